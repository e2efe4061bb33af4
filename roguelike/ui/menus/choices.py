"""Choosing an encounter, a hero and a seed."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from roguelike.content.catalog import Content
from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UserError
from roguelike.game.campaign.modes import fight_names, name_of
from roguelike.game.session.fight_setup import FightSetup
from roguelike.ui.menus.briefing import encounter_outline
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.menus.mutators import MutatorChoice
from roguelike.ui.menus.prompt import NumberPrompt
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.menu import Entry


def _page_or_fault(page: Callable[[], list[Text]]) -> Callable[[], list[Text]]:
    """Work a page out when it is first shown. A fault in a mod takes its place."""

    @cache
    def shown() -> list[Text]:
        try:
            return page()
        except UserError as error:
            return [[(str(error), palette.BAD)]]

    return shown


class EncounterList(ListScreen):
    """The encounters: those of mods first, then the others from the shallowest."""

    def __init__(self, choice: MutatorChoice, title: str, choose: Callable[[str], object]) -> None:
        super().__init__(f"{title}: choose a fight", _encounters(choice.content.unmutated, choose))
        self._choice = choice

    def aside(self) -> Text:
        return [(self._choice.summary(), palette.DIM)]

    def shortcuts(self) -> list[Shortcut]:
        return [self._choice.shortcut(), *super().shortcuts()]


def _encounters(content: Content, choose: Callable[[str], object]) -> list[Entry]:
    written = content.resolved.sections["encounters"]

    def place(name: str) -> tuple[bool, int]:
        depth = written[name].get("depth")
        shipped = ("encounters", name) not in content.resolved.modded
        return shipped, depth if isinstance(depth, int) else 1

    names = sorted(written, key=place)
    return [
        Entry(
            label,
            partial(choose, name),
            detail=_page_or_fault(partial(encounter_outline, content, name)),
        )
        for name, label in zip(names, fight_names(content, names), strict=True)
    ]


class HeroList(ListScreen):
    """Starts a game with a hero, and with a seed if the player has typed one."""

    choose = "begin"

    def __init__(
        self,
        choice: MutatorChoice,
        title: str,
        heroes: Sequence[str],
        encounter: str,
        seed: int | None,
        begin: Callable[[str, int | None], object],
    ) -> None:
        entries = [
            Entry(
                name_of(choice.content, "heroes", hero),
                partial(self._choose, hero),
                detail=partial(self._page, hero, encounter),
            )
            for hero in heroes
        ]
        super().__init__(f"{title}: choose a hero", entries)
        self._choice = choice
        self._pages: dict[tuple[str, tuple[str, ...]], Callable[[], list[Text]]] = {}
        self._seed = seed
        self._begin = begin
        self.usual_seed = "random"
        """What the seed is unless one is typed."""

    def aside(self) -> Text:
        seed = f"Seed: {self.usual_seed if self._seed is None else self._seed}"
        mutators = f"{self._choice.summary()}  " if self._choice.content.mutators else ""
        return [(mutators + seed, palette.DIM)]

    def shortcuts(self) -> list[Shortcut]:
        question = "The same seed gives the same rewards and rolls. Leave it empty for the usual."
        prompt = NumberPrompt("Seed", question, MAX_SEED, self._set_seed)
        mutators = [self._choice.shortcut()] if self._choice.is_open else []
        return [("s", "seed", partial(self.app.push, prompt)), *mutators, *super().shortcuts()]

    def _page(self, hero: str, encounter: str) -> list[Text]:
        content = self._choice.content
        page = _page_or_fault(partial(_hero_page, content, hero, encounter))
        return self._pages.setdefault((hero, content.mutators), page)()

    def _set_seed(self, seed: int | None) -> None:
        self._seed = seed

    def _choose(self, hero: str) -> None:
        self._begin(hero, self._seed)


def _hero_page(content: Content, name: str, encounter: str) -> list[Text]:
    fight = FightSetup(encounter, name, 0).open(content)
    hero, about = fight.hero, Bestiary(content, fight).description(fight.hero.kind)
    page: list[Text] = [[(hero.kind.name, palette.BRIGHT)], *about, ""]
    if hero.inventory.items:
        kit = ", ".join(map(item_name, hero.inventory.items))
        page.append([("Kit: ", palette.DIM), f"{kit}."])
    return page
