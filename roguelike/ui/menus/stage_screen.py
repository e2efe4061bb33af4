"""What the two screens before a stage's fight share: the heading, the build and the pages."""

from collections.abc import Callable
from functools import partial

from roguelike.content.plans import Stop
from roguelike.game.campaign.build import build_of, names_in
from roguelike.game.campaign.modes import name_of
from roguelike.game.campaign.staged_run import StagedRun
from roguelike.ui.menus.briefing import full_briefing
from roguelike.ui.menus.build import build_page, build_rows
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import Shortcut
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.screen import Screen
from roguelike.wording import capitalized


def _term(label: str, ink: palette.Color, name: str, description: str) -> Text:
    return [(f"{label}: ", ink), (f"{capitalized(name)}. ", palette.BRIGHT), description]


class StageScreen(Screen):
    """Calls `leave` for the title screen."""

    def __init__(self, context: MenuContext, run: StagedRun, leave: Callable[[], None]) -> None:
        self.run = run
        self._context = context
        self._leave = leave
        self.measure_hero()

    def measure_hero(self) -> None:
        """Work out the hero and its build, with the picks so far."""
        self._camp = self.run.resting()
        self.bestiary = Bestiary(self.run.content, self._camp)
        self._build = build_of(self.run.plan, self._camp)

    def heading(self, what: str) -> tuple[Text, Text]:
        """Give the two ends of the top row."""
        run, hero = self.run, self._camp.hero
        title = f"{run.plan.name}: {what} {len(run.progress.stages)} of {len(run.plan.stages)}"
        rank = f" · rank {run.progress.rank}" * bool(run.plan.ranks)
        return title, [(f"{hero.kind.name} · {hero.health.maximum} HP{rank}", palette.TEXT)]

    def build_rows(self, columns: int) -> list[Text]:
        """Name the parts of the build."""
        return build_rows(names_in(self._build), columns)

    def stakes(self, stop: Stop) -> list[Text]:
        """Tell a boss's omen and its prize."""
        omen = self.run.visit.omens[stop.id]
        lines = [self._mutator("Omen", omen)] if omen else []
        prizes = self.run.prizes(stop, self._camp)
        return lines + [
            _term("Prize", palette.GOOD, one.name, self.bestiary.gist(one)) for one in prizes
        ]

    def _mutator(self, label: str, name: str) -> Text:
        content = self.run.content
        description = content.model("mutators", name).description
        return _term(label, palette.WARNING, name_of(content, "mutators", name), description)

    def read_about(self, stop: Stop) -> None:
        """Open all that is known of a fight, with the numbers that its mutators give."""
        self._context.attempt(partial(self._read_about, stop))

    def _read_about(self, stop: Stop) -> None:
        run = self.run
        content = run.content.with_more_mutators(run.mutators_for(stop.id))
        ranks = enumerate(run.plan.ranks[: run.progress.rank], 1)
        own = [name for name in run.stage.mutators if name not in run.progress.left_out]
        terms = [
            *self.stakes(stop),
            *(self._mutator("This fight", name) for name in own),
            *(self._mutator(f"Rank {rank}", name) for rank, name in ranks),
        ]
        briefing = full_briefing(content, stop, hero=run.progress.hero)
        page = [*terms, *[""] * bool(terms), *briefing]
        self.app.push(Reader(content.encounter(stop.encounter).name, page))

    def _show_build(self) -> None:
        page = build_page(self.run.content, self._camp, self._build)
        self.app.push(Reader("Your build", page or ["You have no abilities or items."]))

    def shortcuts(self) -> list[Shortcut]:
        """List the keys besides those that choose."""
        return [
            ("v", "build", self._show_build),
            ("escape", "title", self._leave),
            ("Q", "quit", quitting(self.app)),
        ]
