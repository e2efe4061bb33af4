"""A box that asks for a number."""

from collections.abc import Callable

from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input, Key
from roguelike.ui.widgets.dialogs import cancels
from roguelike.ui.widgets.screen import Screen


class NumberPrompt(Screen):
    """Gives `accept` the number typed, or None if Enter is pressed on an empty line."""

    overlay = True

    def __init__(
        self, title: str, question: str, most: int, accept: Callable[[int | None], object]
    ) -> None:
        self._title = title
        self._question = question
        self._most = most
        self._accept = accept
        self._digits = ""
        self._complaint = ""

    def draw(self, canvas: Canvas) -> None:
        box = canvas.centered(60, 9).frame(self._title)
        box.region(0, 0, rows=2).excerpt([self._question])
        box.text(0, 3, [("> ", palette.ACCENT), f"{self._digits}_"], palette.BRIGHT)
        box.text(0, 4, self._complaint, palette.WARNING)
        box.keys(box.height - 1, [("enter", "accept"), ("escape", "back")])

    def handle(self, event: Input) -> None:
        if cancels(event):
            self.app.pop()
        elif event == Key("enter"):
            self.app.pop()
            self._accept(int(self._digits) if self._digits else None)
        elif event == Key("backspace"):
            self._digits, self._complaint = self._digits[:-1], ""
        elif isinstance(event, Key):
            self._type(event.name)

    def _type(self, key: str) -> None:
        if not (key.isascii() and key.isdigit()):
            self._complaint = "Type digits."
        elif int(self._digits + key) > self._most:
            self._complaint = f"The most is {self._most}."
        else:
            self._digits, self._complaint = str(int(self._digits + key)), ""
