"""The end of a run: its ending, route, build, rank and seed."""

from collections.abc import Sequence
from pathlib import Path

from roguelike.game.storage.history import Record
from roguelike.ui.menus.list_screen import Shortcut, key_bar, sheet, take_shortcut
from roguelike.ui.menus.run.build import build_rows
from roguelike.ui.menus.scores import route_rows
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.menu import Paragraphs
from roguelike.ui.widgets.screen import Screen


class RunSummary(Screen):
    """`news` comes first. `onward` lists what can be done next."""

    def __init__(
        self, record: Record, news: Sequence[Text], file: Path, onward: Sequence[Shortcut]
    ) -> None:
        ending: list[Text] = [[(record.ending, palette.BRIGHT)], ""] if record.ending else []
        self._where: list[Text] = (
            ["", [(f"To share: {file}", palette.DIM)]] if file.exists() else []
        )
        self._record = record
        self._news = [*ending, *news]
        self._onward = onward
        self._page = Paragraphs([])
        self._columns = 0

    def _shortcuts(self) -> list[Shortcut]:
        return [*self._onward, ("Q", "quit", quitting(self.app))]

    def draw(self, canvas: Canvas) -> None:
        record = self._record
        rank = "" if record.rank is None else f" · rank {record.rank}"
        aside = [(f"{record.hero_name}{rank} · seed {record.seed}", palette.TEXT)]
        body = sheet(canvas, f"{record.mode_name}: the run", aside, key_bar(self._shortcuts()))
        if self._columns != body.width:
            self._columns = body.width
            build = build_rows(record.build, body.width - 2)
            self._page = Paragraphs(
                [*self._news, "", *route_rows(record), "", *build, *self._where]
            )
        self._page.draw(body)

    def handle(self, event: Input) -> None:
        if not take_shortcut(self._shortcuts(), event):
            self._page.handle(event)
