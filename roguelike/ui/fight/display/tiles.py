"""The terrain of a picture as arrays of screen cells, lit and remembered."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.game.frames.picture import Appearance, Picture
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.palette import Color
from roguelike.ui.toolkit.text import width

CELL = 2
"""Columns to a map cell: it looks square, and has room for a glyph and a sign beside it."""
HAZE = "░"

_FLOOR: Color = (26, 26, 30)
_SHADOW: Color = (14, 14, 28)
_BARE = (".", "·", " ", ",")


class Tiles(NamedTuple):
    """The whole arena, two columns a cell. Colours are indexed by [lit, y, x]."""

    ch: glyphs.Codes
    fg: NDArray[np.uint8]
    bg: NDArray[np.uint8]


def sign(look: Appearance) -> str:
    """Give what shows beside a creature that stands on this, if it is worth showing."""
    return "" if look.glyph in _BARE or width(look.glyph) != 1 else look.glyph


def face(look: Appearance) -> str:
    """Give the two columns of a terrain. What fills a cell fills both."""
    if width(look.glyph) == CELL:
        return look.glyph
    glyph = look.glyph if width(look.glyph) == 1 else " "
    if "hazard" in look.flags:
        return f"{glyph}!"
    return glyph * CELL if {"solid", "raised", "pit"} & set(look.flags) else f"{glyph} "


def cloud_face(look: Appearance) -> str:
    """Give the two columns of a gas. No terrain looks like it, even without colour."""
    if width(look.glyph) == CELL:
        return look.glyph
    glyph = look.glyph if width(look.glyph) == 1 else "?"
    return glyph * CELL if "burning" in look.flags else glyph + HAZE


def colors(look: Appearance) -> tuple[Color, Color]:
    """Give the ink and the background of a terrain in view."""
    ink = palette.parse(look.color)
    if {"hazard", "pit"} & set(look.flags):
        ink = palette.legible(look.color)
    if look.background:
        return ink, palette.backdrop(palette.parse(look.background))
    if "pit" in look.flags:
        return ink, (0, 0, 0)
    share = 0.35 if {"solid", "raised"} & set(look.flags) else 0.0
    return ink, palette.backdrop(palette.blend(_FLOOR, ink, share))


def remembered(color: Color) -> Color:
    """Give a colour as it looks out of sight."""
    return palette.blend(color, _SHADOW, 0.62)


def lay_tiles(picture: Picture) -> Tiles:
    """Work the arrays out. Wall that borders on no open cell is left blank."""
    shades = [colors(look) for look in picture.terrain] + [(palette.BACKGROUND,) * 2]
    faces = np.array(
        [glyphs.encode(face(look)) for look in picture.terrain] + [glyphs.encode("  ")]
    )
    dark = [(remembered(ink), remembered(paper)) for ink, paper in shades[:-1]] + [shades[-1]]
    table = np.array([dark, shades], np.uint8)
    ground = np.array(picture.ground, np.intp)
    solid = np.array(["solid" in look.flags for look in picture.terrain])[ground]
    around = np.lib.stride_tricks.sliding_window_view(
        np.pad(solid, 1, constant_values=True), (3, 3)
    )
    ground[around.all(axis=(2, 3))] = len(picture.terrain)
    shown = table[:, ground.repeat(CELL, axis=1)]
    return Tiles(faces[ground].reshape(len(ground), -1), shown[..., 0, :], shown[..., 1, :])
