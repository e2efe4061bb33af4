"""Sharing the screen out between the parts of a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.game.frames.picture import Picture
from roguelike.ui.fight.display.bars import boss_rows
from roguelike.ui.fight.display.tiles import CELL
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Text, wrap

_SIGHT_ROWS = 17
"""What the usual sight radius of 8 needs."""
_FEWEST_LOG_ROWS = 5
_DETAIL_COLUMNS = 50
_MAP_COLUMNS = range(60, 73)
"""What the map keeps, by the arena's width, before any goes to the details."""


class Layout(NamedTuple):
    """Where each part goes."""

    bars: Canvas
    arena: Canvas
    sidebar: Canvas
    log: Canvas
    details: Canvas | None


def lay_out(
    canvas: Canvas, picture: Picture, wants_details: bool, briefing: Sequence[Text]
) -> Layout:
    """Put the log under the map alone if it has more room that way, or else across the screen.

    The log takes rows from the map to show a briefing whole.
    """
    side = 27 if canvas.width < 100 else 34
    left = canvas.width - side - 1
    needed = max(_MAP_COLUMNS[0], min(CELL * len(picture.ground[0]), _MAP_COLUMNS[-1]))
    detailed = wants_details and left - _DETAIL_COLUMNS - 2 >= needed
    if detailed:
        left -= _DETAIL_COLUMNS + 2
    top = boss_rows(picture)
    # A second boss's bar comes out of the map, so that nothing else moves when it appears.
    spare = canvas.height - 1 - len(picture.ground)
    across = max(_FEWEST_LOG_ROWS, min(canvas.height - 1 - _SIGHT_ROWS, max(spare, 8)))
    across = min(across, max(_FEWEST_LOG_ROWS, canvas.height // 4))
    beside = min(spare, max(10, canvas.height // 3))
    narrow = (beside - 1) * left >= min((across - 1) * canvas.width, 6 * 80)
    log_columns = left if narrow else canvas.width
    wanted = 1 + sum(len(wrap(text, log_columns)) for text in briefing)
    log_rows = max(beside if narrow else across, min(wanted, canvas.height // 2))
    log = canvas.region(0, canvas.height - log_rows, log_columns)
    columns = canvas if narrow else canvas.region(0, 0, rows=canvas.height - log_rows)
    return Layout(
        bars=canvas.region(0, 0, left, top),
        arena=canvas.region(0, top, left, canvas.height - top - log.height),
        sidebar=columns.region(left + 1, 0, side),
        log=log,
        details=columns.region(canvas.width - _DETAIL_COLUMNS, 0) if detailed else None,
    )
