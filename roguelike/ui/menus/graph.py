"""The chance of winning over a fight, as a line."""

from itertools import pairwise

import numpy as np

from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Mouse

_AXIS = 5


class ChanceGraph:
    """Steps run from left to right. Between those that are known, the line is straight."""

    def __init__(self, last: int) -> None:
        self._last = max(1, last)
        self._plot = Rect()

    def _column(self, step: int) -> int:
        return round(step * (self._plot.width - 1) / self._last)

    def step_at(self, mouse: Mouse) -> int | None:
        """Give the step that the mouse is over."""
        place = self._plot.locate(mouse)
        return None if place is None else round(place[0] * self._last / (self._plot.width - 1))

    def draw(
        self, canvas: Canvas, chances: dict[int, float], cursor: int, turning: int | None
    ) -> None:
        """Draw the graph, with the turning point above it and the cursor below."""
        plot = canvas.region(_AXIS, 1, rows=canvas.height - 2)
        self._plot = plot.rect
        for y, label in ((1, "100%"), ((plot.height + 1) // 2, " 50%"), (plot.height, "  0%")):
            canvas.text(0, y, label, palette.DIM)
        canvas.region(_AXIS, 0).rule(canvas.height - 1)
        if len(chances) > 1:
            steps = np.linspace(0, self._last, plot.width)
            heights = np.interp(steps, list(chances), list(chances.values()))
            for y in range(plot.height):
                plot.text(self._column(cursor), y, "┊", palette.DIM)
            _draw_line(plot, heights.tolist(), self._column(cursor))
        if turning is not None:
            canvas.text(_AXIS + self._column(turning), 0, "▼", palette.BAD)
        canvas.text(_AXIS + self._column(cursor), canvas.height - 1, "▲", palette.BRIGHT)


def _draw_line(plot: Canvas, chances: list[float], selected: int) -> None:
    rows = [round((1 - chance) * (plot.height - 1)) for chance in chances]
    for x, (before, row) in enumerate(pairwise([rows[0], *rows])):
        chance = chances[x]
        color = palette.GOOD if chance > 0.6 else palette.WARNING if chance > 0.3 else palette.BAD
        strokes = dict.fromkeys(range(min(before, row), max(before, row)), "│")
        leaving, arriving = ("╯", "╭") if row < before else ("╮", "╰")
        strokes |= {row: "─"} if row == before else {before: leaving, row: arriving}
        for y, stroke in strokes.items():
            plot.text(x, y, stroke, color)
    plot.text(selected, rows[selected], "●", palette.BRIGHT)
