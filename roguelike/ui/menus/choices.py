"""Choosing an encounter, a hero and a seed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.placement import source_of_builds
from roguelike.content.ranks import staged_campaigns
from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UserError
from roguelike.game.campaign.build import build_of, names_in
from roguelike.game.campaign.medals import medals_for
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.game.session.fight_setup import FightSetup
from roguelike.ui.menus.briefing import encounter_outline
from roguelike.ui.menus.kits import KitChoice
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.menus.mutators import MutatorChoice
from roguelike.ui.menus.ranks import RankChoice
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.menu import Entry
from roguelike.ui.widgets.prompt import NumberPrompt
from roguelike.wording import counted

MedalsWon = Mapping[tuple[str, str], set[str]]
"""The ids of medals, by encounter and hero."""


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
    """The encounters: those of mods, then of each staged campaign, then the others by depth."""

    def __init__(
        self, choice: MutatorChoice, title: str, choose: Callable[[str], object], won: MedalsWon
    ) -> None:
        super().__init__(
            f"{title}: choose a fight", _encounters(choice.content.unmutated, choose, won)
        )
        self._choice = choice
        self.menu.index = next((at for at, one in enumerate(self.menu.entries) if one.action), 0)

    def aside(self) -> Text:
        return [(self._choice.summary(), palette.DIM)]

    def shortcuts(self) -> list[Shortcut]:
        return [self._choice.shortcut(), *super().shortcuts()]


def _encounters(content: Content, choose: Callable[[str], object], won: MedalsWon) -> list[Entry]:
    written = content.resolved.sections["encounters"]

    def depth(name: str) -> int:
        return stated if isinstance(stated := written[name].get("depth"), int) else 1

    def entries(names: list[str]) -> Iterator[Entry]:
        for name, label in zip(names, fight_names(content, names), strict=True):
            page = _page_or_fault(partial(_encounter_page, content, name, won))
            count = sum(len(medals) for (fought, _), medals in won.items() if fought == name)
            yield Entry(label, partial(choose, name), note=_medal_count(count), detail=page)

    left = sorted(written, key=depth)
    groups: list[Entry] = []
    for campaign, model in staged_campaigns(content).items():
        if bosses := [name for name in model.bosses if name in left]:
            groups += [_heading(name_of(content, "campaigns", campaign)), *entries(bosses)]
            left = [name for name in left if name not in bosses]
    modded = {name for section, name in content.resolved.modded if section == "encounters"}
    others = list(entries(sorted(left, key=lambda name: name not in modded)))
    own = len(modded.intersection(left))
    heading = [_heading("Other fights")] if groups and others[own:] else []
    return [*others[:own], *groups, *heading, *others[own:]]


def _heading(name: str) -> Entry:
    return Entry([(f"── {name}", palette.ACCENT)])


def _medal_count(count: int) -> Text:
    return [(counted(count, "medal") if count else "", palette.GOOD)]


def _encounter_page(content: Content, name: str, won: MedalsWon) -> list[Text]:
    page = encounter_outline(content, name)
    medals = medals_for(content, name)
    lines: list[Text] = []
    for medal in medals:
        heroes = (hero for (fought, hero), ids in won.items() if fought == name and medal.id in ids)
        holders = ", ".join(name_of(content, "heroes", hero) for hero in heroes)
        earned = (f" Won by: {holders}." if holders else "", palette.GOOD)
        lines.append([(f"{medal.name}: ", palette.INFO), medal.description, earned])
    return [*page[:1], *lines, *([""] if lines else []), *page[1:]]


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
        ranks: RankChoice,
        kits: KitChoice,
        won: MedalsWon,
    ) -> None:
        entries = [
            Entry(
                name_of(choice.content, "heroes", hero),
                partial(self._choose, hero),
                note=(
                    _medal_count(len(won.get((encounter, hero), ())))
                    if choice.is_open
                    else ranks.note(hero)
                ),
                detail=partial(self._page, hero, encounter),
            )
            for hero in heroes
        ]
        super().__init__(f"{title}: choose a hero", entries)
        self._choice = choice
        self._heroes = heroes
        self._ranks = ranks
        self._kits = kits
        self.show_finds: Callable[[], object] | None = None
        self._pages: dict[tuple[str, tuple[str, ...], int], Callable[[], list[Text]]] = {}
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
        ranks: list[Shortcut] = [
            ("left", "lower rank", partial(self._change_rank, -1)),
            ("right", "higher rank", partial(self._change_rank, 1)),
        ]
        ranks = ranks if self._ranks.can_change(self._heroes[self.menu.index]) else []
        seed: Shortcut = ("s", "seed", partial(self.app.push, prompt))
        hero, more = self._heroes[self.menu.index], list[Shortcut]()
        if self._kits.can_change(hero):
            more.append(("tab", "kit", partial(self._kits.change, hero)))
        if self.show_finds is not None:
            more.append(("f", "feats", self.show_finds))
        return [*ranks, *more, seed, *mutators, *super().shortcuts()]

    def _change_rank(self, by: int) -> None:
        hero = self._heroes[self.menu.index]
        self._ranks.change(hero, by)
        self.menu.entries[self.menu.index].note = self._ranks.note(hero)

    def _page(self, hero: str, encounter: str) -> list[Text]:
        def describe() -> list[Text]:
            with_kit = self._kits.applied(content, hero)
            return _hero_page(with_kit, hero, encounter, self._choice.own_kit_in)

        content = self._choice.content
        key = hero, content.mutators, self._kits.of(hero)
        about = self._pages.setdefault(key, _page_or_fault(describe))()
        ranks = [*self._kits.page(hero), *self._ranks.page(hero)]
        return [*about, "", *ranks] if ranks else about

    def _set_seed(self, seed: int | None) -> None:
        self._seed = seed

    def _choose(self, hero: str) -> None:
        self._begin(hero, self._seed)


def _hero_page(content: Content, name: str, encounter: str, campaign: str | None) -> list[Text]:
    if campaign is not None:
        run = Run(content, RunProgress(campaign=campaign, hero=name, seed=0))
        kind, camp = content.hero(name), run.camp.fight
        build, about = names_in(build_of(run.plan, camp)), Bestiary(content, camp).description(kind)
        parts: list[Text] = [
            [(f"{heading}: ", palette.DIM), f"{', '.join(names)}."] for heading, names in build
        ]
        return [[(kind.name, palette.BRIGHT)], *about, "", *parts]
    fight = FightSetup(encounter, name, 0).open(content)
    hero, about = fight.hero, Bestiary(content, fight).description(fight.hero.kind)
    page: list[Text] = [[(hero.kind.name, palette.BRIGHT)], *about, ""]
    if hero.inventory.items:
        kit = ", ".join(map(item_name, hero.inventory.items))
        page.append([("Kit: ", palette.DIM), f"{kit}."])
    if source := source_of_builds(content, encounter, hero.kind.id):
        gains = f"what a simulated run has gained, and its HP, by stage {source.stage}"
        page.append([("Build: ", palette.DIM), f"{gains}. The seed picks the run."])
    return page
