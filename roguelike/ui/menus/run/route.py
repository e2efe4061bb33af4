"""Choosing the way, where more than one stage is open."""

from collections.abc import Callable
from functools import partial

from roguelike.content.plans import Stage
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import Way, has_key, stages_ahead
from roguelike.ui.menus.briefing import as_paragraphs
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.menus.run.run_screen import RunScreen
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import confirmation
from roguelike.ui.widgets.menu import Entry, Menu


class RouteList(RunScreen, ListScreen):
    """The whole route: what was won, what is open now, and what lies ahead."""

    choose = "make camp"

    def __init__(
        self,
        context: MenuContext,
        run: Run,
        go: Callable[[Way], None],
        retire: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        RunScreen.__init__(self, context, run, leave)
        ListScreen.__init__(self, f"{run.plan.name}: choose your way")
        self._go = go
        self._retire = retire
        self._ways = run.ways()
        rows = [way for stage in run.plan.stages for way in self._known_of(stage)]
        names = fight_names(run.content, (way.stop.encounter for way in rows))
        self._names = [name for name, way in zip(names, rows, strict=True) if way in self._ways]
        self.menu = Menu(list(map(self._entry, rows, names)), rows.index(self._ways[0]))

    def _known_of(self, stage: Stage) -> list[Way]:
        """List a stage's boss if it was fought, or those on offer, or else all that it may draw."""
        visit = self.run.progress.visits.get(stage.id)
        stops = stage.bosses if visit is None else [visit.stop] if visit.stop else [*visit.omens]
        return [Way(stage, self.run.plan.route[stop]) for stop in stops]

    def aside(self) -> Text:
        return [(f"Score {self.run.score():,}", palette.DIM)]

    def shortcuts(self) -> list[Shortcut]:
        question = confirmation("End the run here, as a win?", self._retire)
        retire: Shortcut = ("r", "retire", partial(self.app.push, question))
        return [retire, *super().shortcuts()] if self.run.may_retire else super().shortcuts()

    def _entry(self, way: Way, name: str) -> Entry:
        label = f"  {name}" if way.stage.optional else name
        action = partial(self._choose, way) if way in self._ways else None
        return Entry(label, action, note=[self._standing(way)], detail=partial(self._page, way))

    def _standing(self, way: Way) -> tuple[str, palette.Color]:
        progress = self.run.progress
        if way.stage.id in progress.fought():
            return "won", palette.GOOD
        if way in self._ways:
            return "optional" if way.stage.optional else "onward", palette.ACCENT
        if way.stage not in stages_ahead(self.run.plan, progress):
            return "passed", palette.DIM
        return "" if has_key(progress, way.stage) else "locked", palette.DIM

    def _left_behind(self, way: Way) -> str:
        if way.stage.optional or way not in self._ways:
            return ""
        named = zip(self._names, self._ways, strict=True)
        return ", ".join(name for name, other in named if other.stage.optional)

    def _page(self, way: Way) -> list[Text]:
        stage, encounter = way.stage, self.run.content.encounter(way.stop.encounter)
        page: list[Text] = [
            [(encounter.name, palette.BRIGHT)],
            *as_paragraphs(encounter.description),
            "",
        ]
        if way in self._ways:
            page += self.stakes(way)
        if stage.promise:
            page.append([("To gain: ", palette.GOOD), stage.promise])
        if stage.optional:
            page.append("Optional: one more camp and reward, and one more risk of death.")
        if stage.needs is not None and not has_key(self.run.progress, stage):
            page.append(
                [(f"Needs the {stage.needs.name}. ", palette.WARNING), stage.needs.description]
            )
        if behind := self._left_behind(way):
            page.append([("Leaves behind: ", palette.WARNING), f"{behind}."])
        return page

    def _choose(self, way: Way) -> None:
        if behind := self._left_behind(way):
            self.app.push(confirmation(f"Go on, and give up {behind}?", partial(self._go, way)))
        else:
            self._go(way)
