"""Choosing the way, where a route has more than one."""

from collections.abc import Callable
from functools import partial

from roguelike.content.plans import Stop
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.run import Run
from roguelike.game.game import Game
from roguelike.ui.menus.briefing import as_paragraphs
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import confirmation
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.menu import Entry, Menu


class RouteList(ListScreen):
    """The whole route: what was won, what is open now, and what lies ahead."""

    choose = "make camp"

    def __init__(
        self,
        game: Game,
        run: Run,
        go: Callable[[Stop], None],
        retire: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(f"{run.plan.name}: choose your way")
        self._game = game
        self._run = run
        self._go = go
        self._retire = retire
        self._leave = leave
        self._ways = run.ways()
        stops = list(run.plan.route.values())
        self._names = fight_names(game.content, (stop.encounter for stop in stops))
        self.menu = Menu([self._entry(stop) for stop in stops], self._ways[0].number)

    def aside(self) -> Text:
        return [(f"Score {self._run.score():,}", palette.DIM)]

    def shortcuts(self) -> list[Shortcut]:
        question = confirmation("End the run here, as a win?", self._retire)
        retire: Shortcut = ("r", "retire", partial(self.app.push, question))
        leave: list[Shortcut] = [
            ("escape", "title", self._leave),
            ("Q", "quit", quitting(self.app)),
        ]
        return [retire] * self._run.may_retire + leave

    def _name(self, stop: Stop) -> str:
        return self._names[stop.number]

    def _entry(self, stop: Stop) -> Entry:
        label = f"{'  ' * stop.optional}{self._name(stop)}"
        word, color = self._standing(stop)
        action = partial(self._choose, stop) if stop in self._ways else None
        return Entry(label, action, note=[(word, color)], detail=partial(self._page, stop))

    def _standing(self, stop: Stop) -> tuple[str, palette.Color]:
        run = self._run
        if stop.id in run.progress.won:
            return "won", palette.GOOD
        if stop in self._ways:
            return "optional" if stop.optional else "onward", palette.ACCENT
        if stop not in run.ahead():
            return "passed", palette.DIM
        return "" if run.has_key(stop) else "locked", palette.DIM

    def _left_behind(self, stop: Stop) -> str:
        skipped = [] if stop.optional or stop not in self._ways else self._ways[:-1]
        return ", ".join(map(self._name, skipped))

    def _page(self, stop: Stop) -> list[Text]:
        encounter = self._game.content.encounter(stop.encounter)
        page: list[Text] = [
            [(encounter.name, palette.BRIGHT)],
            *as_paragraphs(encounter.description),
            "",
        ]
        if stop.promise:
            page.append([("To gain: ", palette.GOOD), stop.promise])
        if stop.optional:
            page.append("Optional: one more camp and reward, and one more risk of death.")
        if stop.needs is not None and not self._run.has_key(stop):
            page.append(
                [(f"Needs the {stop.needs.name}. ", palette.WARNING), stop.needs.description]
            )
        if behind := self._left_behind(stop):
            page.append([("Leaves behind: ", palette.WARNING), f"{behind}."])
        return page

    def _choose(self, stop: Stop) -> None:
        if behind := self._left_behind(stop):
            self.app.push(confirmation(f"Go on, and give up {behind}?", partial(self._go, stop)))
        else:
            self._go(stop)
