"""Fills in a creature's body, and how it is drawn."""

from roguelike.content.arguments.drawings import rows_of
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.models.creatures import Creature
from roguelike.engine.model.definitions import CreatureKind

ART_COLUMNS = 2
"""The characters of art for each cell."""


def fill_body(kind: CreatureKind, model: Creature, context: BuildContext) -> None:
    """Give a creature its size, segments and shared HP."""
    stated = [name for name in ("size", "segments") if getattr(model, name) not in (1, None)]
    if stated and context.keys[0] == "heroes":
        context.at(stated[0]).fault("A hero fills one cell.")
    elif len(stated) > 1:
        context.at("segments").fault("Segments follow a head of one cell, so leave `size` out.")
    elif model.segments is not None:
        kind.segments, kind.segment_glyph = model.segments.count, model.segments.glyph
    else:
        kind.size = model.size
    kind.pool = None if model.shares_hp is None else context.label(model.shares_hp)


def read_art(text: str, size: int, context: BuildContext) -> list[str]:
    """Give the rows of a creature's art, each filled up to its full width."""
    from wcwidth import wcwidth

    rows, width = rows_of(text), ART_COLUMNS * size
    if size == 1:
        context.fault("Art is for a creature with a `size` of 2 or more. Give this one a `glyph`.")
    elif len(rows) != size or max(map(len, rows)) > width:
        context.fault(f"At size {size}, art has {size} rows of at most {width} characters.")
    elif any(wcwidth(char) != 1 for char in "".join(rows)):
        context.fault("Each character of art must be one column wide.")
    return [row.ljust(width) for row in rows]
