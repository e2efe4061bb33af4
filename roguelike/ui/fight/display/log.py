"""The log: a short paragraph for each command, and the whole of it for a page."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from roguelike.game.frames.picture import Frame
from roguelike.ui.fight.display.digest import digest, fitted, is_headline, set_out
from roguelike.ui.fight.display.narration import Sentence, sentences_of, told_of
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, flow

KEPT = 500
_HEADLINE_COMMANDS = 12
_HEADLINE_ROWS = 2


@dataclass
class _Passage:
    turn: int
    sentences: list[Sentence]
    shorten: Callable[[int], list[Sentence]] | None = None
    times: int = 1
    _short: dict[int, list[Sentence]] = field(default_factory=dict)

    def short(self, columns: int) -> list[Sentence]:
        if columns not in self._short:
            self._short[columns] = self.sentences if self.shorten is None else self.shorten(columns)
        return self._short[columns]

    def text(self, sentences: list[Sentence], fresh: bool) -> list[Span]:
        parts: list[Span] = [
            (words, color if fresh else palette.blend(color, palette.FAINT, 0.5))
            for words, color in sentences
        ]
        if parts and self.times > 1:
            parts[-1] = (f"{parts[-1][0]} (x{self.times})", parts[-1][1])
        return parts


class Log:
    """What has been told. The passages since the latest command are drawn brighter."""

    def __init__(self) -> None:
        self._passages: deque[_Passage] = deque(maxlen=KEPT)
        self._fresh = 0
        self._bosses: frozenset[int] = frozenset()
        self._headlines: list[tuple[_Passage, Sentence]] = []
        self._headline_age = 0

    @property
    def has_news(self) -> bool:
        """Whether a boss changed phase, died or left in the latest frame."""
        return bool(self._headlines) and self._headline_age == 0

    @property
    def has_met_boss(self) -> bool:
        """Whether a boss has been in any frame so far."""
        return bool(self._bosses)

    def add(self, turn: int, sentences: list[Sentence]) -> None:
        """Tell something in full."""
        self._append(_Passage(turn, sentences))

    def tell(self, frame: Frame) -> None:
        """Tell the next frame. If it has a command, all that came before counts as read."""
        if frame.command is not None:
            self._fresh = 0
            self._headline_age += 1
        if self._headline_age >= _HEADLINE_COMMANDS:
            self._headlines = []
        # A boss that has died is no longer in the picture.
        bosses = self._bosses = self._bosses.union(
            figure.entity for figure in frame.picture.figures if figure.boss
        )
        told = told_of(frame)
        self._append(
            _Passage(
                frame.picture.turn,
                sentences_of(told),
                lambda columns: fitted(digest(told, bosses, frame.picture.announced), columns),
            )
        )
        news = [one.sentence for one in told if is_headline(one.event, bosses)]
        if news:
            self._headlines += [(self._passages[-1], sentence) for sentence in news]
            self._headline_age = 0

    def _append(self, passage: _Passage) -> None:
        if not passage.sentences:
            return
        if self._passages and self._passages[-1].sentences == passage.sentences:
            self._passages[-1].times += 1
            self._fresh = max(self._fresh, 1)
        else:
            self._passages.append(passage)
            self._fresh += 1

    def paragraphs(self) -> list[Text]:
        """Give all of it, with turn numbers, for a page."""
        return [
            [
                (f"{passage.turn}:", palette.DIM),
                *((f" {words}", ink) for words, ink in passage.text(passage.sentences, True)),
            ]
            for passage in self._passages
        ]

    def draw(self, canvas: Canvas) -> bool:
        """Draw the latest lines. Tell whether some of the latest turn was left out.

        A boss's change of phase or death stays at the top for a while after it has scrolled off.
        """
        lines: list[Sequence[Span]] = []
        tops: list[tuple[_Passage, int]] = []
        folded = False
        for age, passage in enumerate(reversed(self._passages)):
            if len(lines) > canvas.height:
                break
            short, fresh = passage.short(canvas.width), age < self._fresh
            lines[:0] = set_out(tuple(passage.text(short, fresh)), canvas.width)
            tops.append((passage, len(lines)))
            folded |= fresh and (short != passage.sentences or len(lines) > canvas.height)
        for y, line in enumerate(lines[max(0, len(lines) - canvas.height) :]):
            canvas.text(0, y, line)
        if self._headlines:
            self._draw_headlines(canvas, tops)
        return folded

    def _draw_headlines(self, canvas: Canvas, tops: list[tuple[_Passage, int]]) -> None:
        """`tops` tells how far above the last line each passage starts."""
        whole = [passage for passage, top in tops if top <= canvas.height]
        if all(any(passage is one for one in whole) for passage, _ in self._headlines):
            return
        rows = flow([sentence for _, sentence in self._headlines], canvas.width)
        for y, row in enumerate(rows[-max(1, min(_HEADLINE_ROWS, canvas.height - 2)) :]):
            canvas.region(0, y, rows=1).fill(palette.SELECTED)
            canvas.text(0, y, row)
