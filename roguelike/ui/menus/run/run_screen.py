"""What the screens between fights share: the heading, the build and the pages."""

from collections.abc import Callable
from functools import partial

from roguelike.content.describing.naming import name_of
from roguelike.engine.model.items import Item
from roguelike.game.campaign.build import build_of, names_in
from roguelike.game.campaign.progress import Change
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.spoils import elite_picks, pay, prizes
from roguelike.game.campaign.ways import Way
from roguelike.ui.menus.briefing import full_briefing
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import Shortcut
from roguelike.ui.menus.run.build import build_page, build_rows
from roguelike.ui.menus.run.services import purse
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.screen import Screen
from roguelike.wording import capitalized


def _term(label: str, ink: palette.Color, name: str, description: str) -> Text:
    return [(f"{label}: ", ink), (f"{capitalized(name)}. ", palette.BRIGHT), description]


def _said(change: Change) -> str:
    name = f"{change.name} {change.level:+}" if change.level else change.name
    return name if change.count == 1 else f"{name} x{change.count:,}"


class RunScreen(Screen):
    """Calls `leave` for the title screen."""

    def __init__(self, context: MenuContext, run: Run, leave: Callable[[], None]) -> None:
        self.run = run
        self._context = context
        self._leave = leave
        self.measure_hero()

    def measure_hero(self) -> None:
        """Work out the hero and its build, as it would leave for the fight."""
        self.rested = self.run.camp.rested()
        self.bestiary = Bestiary(self.run.content, self.rested)
        self.build = build_of(self.run.plan, self.rested)

    def heading(self, what: str) -> tuple[Text, Text]:
        """Give the two ends of the top row."""
        plan, progress, hero = self.run.plan, self.run.progress, self.rested.hero
        total = "" if any(stage.optional for stage in plan.stages) else f" of {len(plan.stages)}"
        rank = f" · rank {progress.rank}" if plan.ranks else ""
        title = f"{plan.name}: {what} {len(progress.fights) + 1}{total}"
        facts = [hero.kind.name, f"{hero.health.maximum} HP"]
        if plan.keeps_hp:
            # What carries is what there is to weigh between fights, so it takes the rank's place.
            facts[1:] = [f"{hero.health.hp}/{hero.health.maximum} HP", *self._charges()]
            title, rank = title + rank, ""
        about = f"{' · '.join(facts)}{rank}{' · ' if plan.currency else ''}"
        return title, [(about, palette.TEXT), purse(self.run.camp)]

    def _charges(self) -> list[str]:
        """Name the first item whose charges do not come back by themselves."""
        parts = (part for _, parts in self.build for part in parts)
        items = ((name, one.kind) for name, one in parts if isinstance(one, Item))
        return [name for name, kind in items if kind.charges and not kind.recharge][:1]

    def spoils(self) -> list[Text]:
        """Tell what the last fight brought."""
        spoils = ", ".join(map(_said, self.run.progress.spoils))
        return [[("Collected: ", palette.INFO), f"{spoils}."]] if spoils else []

    def build_rows(self, columns: int) -> list[Text]:
        """Name the parts of the build."""
        return build_rows(names_in(self.build), columns)

    def build_page(self) -> list[Text]:
        """Say what each part of the build does."""
        return build_page(self.run.content, self.rested, self.build)

    def stakes(self, way: Way) -> list[Text]:
        """Tell a fight's omen, its prizes and its feat."""
        run, omen, feat = self.run, self.run.omen(way), self.run.feat(way)
        lines = [self._mutator("Elite" if run.is_elite(way) else "Omen", omen)] if omen else []
        if run.is_elite(way):
            gains = [self._money(pay(run.camp, True) - pay(run.camp, False), " more")]
            gains += [f"an extra pick ({group.name.lower()})" for group in elite_picks(run.camp)]
            if said := ", and ".join(filter(None, gains)):
                lines.append([("Prize: ", palette.GOOD), f"{capitalized(said)}."])
        lines += [
            _term("Prize", palette.GOOD, one.name, self.bestiary.gist(one))
            for one in prizes(way, self.rested)
        ]
        if feat is not None:
            money = self._money(run.camp.count(feat.pays) or 0)
            label = f"Feat, for {money}" if money else "Feat"
            lines.append(
                _term(label, palette.INFO, feat.name, self.bestiary.fill(feat.description))
            )
        return lines

    def _money(self, amount: int, more: str = "") -> str:
        currency = self.run.plan.currency
        return f"{amount}{more} {currency.name}" if currency and amount > 0 else ""

    def _mutator(self, label: str, name: str) -> Text:
        content = self.run.content
        description = content.model("mutators", name).description
        return _term(label, palette.WARNING, name_of(content, "mutators", name), description)

    def read_about(self, way: Way) -> None:
        """Open all that is known of a fight, with the numbers that its mutators give."""
        self._context.attempt(partial(self._read_about, way))

    def _read_about(self, way: Way) -> None:
        run, mutators = self.run, self.run.mutators_for(way)
        content = run.content.with_more_mutators(mutators)
        ranks = enumerate(run.plan.ranks[: run.progress.rank], 1)
        terms = [
            *self.stakes(way),
            *(self._mutator("This fight", name) for name in way.stage.mutators if name in mutators),
            *(self._mutator(f"Rank {rank}", name) for rank, name in ranks),
        ]
        briefing = full_briefing(
            content, way.stop, run.progress.hero, run.camp.loadout_of(self.rested)
        )
        page = [*terms, "", *briefing] if terms else briefing
        self.app.push(Reader(content.encounter(way.stop.encounter).name, page))

    def _show_build(self) -> None:
        self.app.push(
            Reader(
                "Gear and build" if self.run.plan.catches_up else "Your build",
                self.build_page() or ["You have no abilities or items."],
            )
        )

    def shortcuts(self) -> list[Shortcut]:
        """List the keys besides those that choose."""
        return [
            ("v", "build", self._show_build),
            ("escape", "title", self._leave),
            ("Q", "quit", quitting(self.app)),
        ]
