"""Choosing the boss of a stage."""

from collections.abc import Callable
from functools import partial

from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import Way
from roguelike.ui.menus.briefing import advice_for, as_paragraphs
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import Shortcut, key_bar, sheet, take_shortcut
from roguelike.ui.menus.run.run_screen import RunScreen
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.toolkit.text import Text, rows_needed

_KEYS = "abc"
_STEPS = {"left": -1, "h": -1, "4": -1, "up": -1, "right": 1, "l": 1, "6": 1, "down": 1, "tab": 1}
_FRAME_COLUMNS = 4


class BossChoice(RunScreen):
    """The bosses on offer side by side, above the hero's build."""

    def __init__(
        self,
        context: MenuContext,
        run: Run,
        go: Callable[[Way], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, run, leave)
        self._go = go
        self._ways = run.ways()
        self._names = fight_names(run.content, (way.stop.encounter for way in self._ways))
        self._pages = [self._page(way) for way in self._ways]
        self._index = 0
        self._boxes: list[Rect] = []

    def _page(self, way: Way) -> list[Text]:
        description = self.run.content.model("encounters", way.stop.encounter).description
        paragraphs = [*self.stakes(way), *as_paragraphs(description), *advice_for(way.stop)]
        return [text for paragraph in paragraphs for text in ("", paragraph)][1:]

    def shortcuts(self) -> list[Shortcut]:
        way = self._ways[self._index]
        return [
            ("enter", "fight" if self.run.camp.is_skipped else "make camp", partial(self._go, way)),
            ("r", "read more", partial(self.read_about, way)),
            *super().shortcuts(),
        ]

    def draw(self, canvas: Canvas) -> None:
        keys = [("right", "next boss"), *key_bar(self.shortcuts())]
        body = sheet(canvas, *self.heading("choose boss"), keys)
        build = self.build_rows(body.width)
        columns = (body.width + 1) // len(self._ways) - 1
        needed = max(rows_needed(page, columns - _FRAME_COLUMNS) for page in self._pages)
        rows = min(needed + 2, body.height - min(len(build), body.height // 4))
        self._boxes = []
        for index, page in enumerate(self._pages):
            box = body.region(index * (columns + 1), 0, columns, rows)
            self._boxes.append(box.rect)
            chosen = index == self._index
            name = (self._names[index], palette.BRIGHT if chosen else palette.TEXT)
            title: Text = [f"{'> ' if chosen else ''}{_KEYS[index]} ", name]
            box.frame(title, palette.ACCENT if chosen else palette.FAINT).excerpt(page)
        body.region(0, rows + (rows + len(build) < body.height)).excerpt(build)

    def handle(self, event: Input) -> None:
        if take_shortcut(self.shortcuts(), event):
            return
        if isinstance(event, Key) and event.name in _STEPS:
            self._index = (self._index + _STEPS[event.name]) % len(self._ways)
        for index, box in enumerate(self._boxes):
            pointed = event.action if isinstance(event, Mouse) and box.locate(event) else ""
            if pointed == "move":
                self._index = index
            elif pointed == "click" or event == Key(_KEYS[index]):
                self._go(self._ways[index])
