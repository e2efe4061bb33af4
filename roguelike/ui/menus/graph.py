"""The chance of winning over a fight, as columns."""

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
            for x, chance in enumerate(heights.tolist()):
                _draw_column(plot, x, chance, x == self._column(cursor))
        if turning is not None:
            canvas.text(_AXIS + self._column(turning), 0, "▼", palette.BAD)
        canvas.text(_AXIS + self._column(cursor), canvas.height - 1, "▲", palette.BRIGHT)


def _draw_column(plot: Canvas, x: int, chance: float, selected: bool) -> None:
    color = palette.BRIGHT if selected else palette.health_bar(chance)
    whole, half = divmod(round(2 * chance * plot.height), 2)
    for y in range(whole):
        plot.text(x, plot.height - 1 - y, "█", color)
    if half:
        plot.text(x, plot.height - 1 - whole, "▄", color)
