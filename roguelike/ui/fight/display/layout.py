"""Sharing the screen out between the parts of a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.game.frames.picture import Picture
from roguelike.ui.fight.display import pad
from roguelike.ui.fight.display.bars import MOST_BOSS_ROWS, boss_rows
from roguelike.ui.fight.display.zoom import SMALL, CellSize, largest_fit
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Text, rows_needed

_FEWEST_LOG_ROWS = 5
_ROOMY_LOG_ROWS = 8
"""What the log keeps before the map's cells grow, and what a panel beside it needs."""
_PAD_ROWS = pad.ROWS + 6
"""What the pad and the list of marks under it keep from the log."""
_ROOMY = (100, 29)
_DETAIL_COLUMNS = 50
_MAP_COLUMNS = 60
"""The least that the map keeps before a column goes to the details."""


class Layout(NamedTuple):
    """Where each part goes."""

    bars: Canvas
    arena: Canvas
    cell: CellSize
    sidebar: Canvas
    log: Canvas
    details: Canvas | None
    pad: Canvas | None
    """For the pad and the list of marks, in a fight of announced blows."""


def lay_out(
    canvas: Canvas,
    picture: Picture,
    wants_details: bool,
    briefing: Sequence[Text],
    notice: Sequence[Text],
) -> Layout:
    """Give the map the largest cells that fit, and the details a column or half the log's rows.

    The log takes rows from the map to show a briefing whole, and runs under the sidebar if a
    briefing or a notice needs the room.
    """
    roomy = canvas.width >= _ROOMY[0] and canvas.height >= _ROOMY[1]
    side = 27 if canvas.width < _ROOMY[0] else 29
    left = canvas.width - side - 1
    # There is room for a second boss's bar, so that nothing else moves when it appears.
    above = canvas.height - (MOST_BOSS_ROWS if roomy else 1)
    beside = pad.COLUMNS + 1 if picture.announced else 0
    cell = largest_fit(picture, left - beside, above - _ROOMY_LOG_ROWS) if roomy else SMALL
    across = cell.columns * len(picture.ground[0])
    spare = left - max(_MAP_COLUMNS, across + beside)
    in_column = wants_details and spare >= _DETAIL_COLUMNS + 1
    if in_column:
        left, spare = left - _DETAIL_COLUMNS - 1, spare - _DETAIL_COLUMNS - 1
    extra = max(0, min(spare - 1, 7))
    left, side = left - extra, side + extra

    fewest = _ROOMY_LOG_ROWS if roomy else _FEWEST_LOG_ROWS
    down = max(cell.rows * len(picture.ground), _PAD_ROWS if picture.announced else 0)
    rows = max(fewest, min(above - down, max(10, canvas.height // 3)))
    by_log = wants_details and roomy and not in_column
    columns = canvas.width // 2 if by_log else left
    if _rows(briefing, columns) > max(rows, canvas.height // 2) or _rows(notice, columns) > rows:
        columns, by_log = left + 1 + side, False
    rows = max(rows, min(_rows(briefing, columns), canvas.height // 2))

    top, bottom = boss_rows(picture), canvas.height - rows
    details = canvas.region(columns + 1, bottom) if by_log else None
    # The map and the pad stay side by side, in the middle of what they have.
    margin = max(0, left - beside - across) // 3 if picture.announced else 0
    edge = left - beside - margin
    return Layout(
        bars=canvas.region(0, 0, left, top),
        arena=canvas.region(margin, top, edge - margin, bottom - top),
        cell=cell,
        sidebar=canvas.region(left + 1, 0, side, bottom if by_log or columns > left else None),
        log=canvas.region(0, bottom, columns),
        details=canvas.region(canvas.width - _DETAIL_COLUMNS, 0) if in_column else details,
        pad=canvas.region(edge + 1, top, pad.COLUMNS, bottom - top) if beside else None,
    )


def _rows(texts: Sequence[Text], columns: int) -> int:
    return 1 + rows_needed(texts, columns - 1)
