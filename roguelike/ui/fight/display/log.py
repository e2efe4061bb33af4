"""The log: a paragraph for each command, with repeats folded."""

from collections import deque
from dataclasses import dataclass

from roguelike.ui.fight.display.narration import Sentence
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, flow

KEPT = 500


@dataclass
class _Passage:
    turn: int
    sentences: list[Sentence]
    times: int = 1

    def text(self, fresh: bool) -> list[Span]:
        parts: list[Span] = [
            (words, color if fresh else palette.blend(color, palette.FAINT, 0.5))
            for words, color in self.sentences
        ]
        return parts if self.times == 1 else [*parts, (f"(x{self.times})", palette.DIM)]


class Log:
    """What has been told. The passages since the latest command are drawn brighter."""

    def __init__(self) -> None:
        self._passages: deque[_Passage] = deque(maxlen=KEPT)
        self._fresh = 0

    def age(self) -> None:
        """Count all that is there as read."""
        self._fresh = 0

    def add(self, turn: int, sentences: list[Sentence]) -> None:
        """Tell something."""
        if not sentences:
            return
        if self._passages and self._passages[-1].sentences == sentences:
            self._passages[-1].times += 1
            self._fresh = max(self._fresh, 1)
        else:
            self._passages.append(_Passage(turn, sentences))
            self._fresh += 1

    def paragraphs(self) -> list[Text]:
        """Give all of it, with turn numbers, for a page."""
        return [
            [
                (f"{passage.turn}:", palette.DIM),
                *((f" {words}", ink) for words, ink in passage.text(True)),
            ]
            for passage in self._passages
        ]

    def draw(self, canvas: Canvas) -> bool:
        """Draw the latest lines. Tell whether fresh ones were left out."""
        lines: list[Text] = []
        fresh_lines = 0
        for age, passage in enumerate(reversed(self._passages)):
            if len(lines) > canvas.height:
                break
            lines[:0] = flow(passage.text(age < self._fresh), canvas.width)
            if age < self._fresh:
                fresh_lines = len(lines)
        for y, line in enumerate(lines[max(0, len(lines) - canvas.height) :]):
            canvas.text(0, y, line)
        return fresh_lines > canvas.height
