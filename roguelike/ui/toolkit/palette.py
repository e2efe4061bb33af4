"""The interface's colours, and how any colour is adapted to the eye and the terminal."""

import colorsys
from functools import lru_cache

Color = tuple[int, int, int]

BACKGROUND: Color = (12, 12, 16)
PANEL: Color = (26, 26, 34)
TEXT: Color = (208, 208, 200)
BRIGHT: Color = (255, 255, 255)
DIM: Color = (138, 138, 150)
FAINT: Color = (78, 78, 92)
ACCENT: Color = (255, 208, 96)
INFO: Color = (112, 192, 255)
GOOD: Color = (120, 220, 120)
WARNING: Color = (255, 160, 64)
BAD: Color = (255, 104, 96)

HIGHLIGHT = 96
"""A background with a channel this strong still shows in 16 colours, and reversed in none."""
SELECTED: Color = (48, 72, 136)
GOOD_BAR: Color = (36, 116, 56)
WARNING_BAR: Color = (140, 104, 16)
BAD_BAR: Color = (148, 36, 40)
EMPTY_BAR: Color = (40, 40, 50)
BOSS_BAR: Color = (208, 64, 60)
DANGER: Color = (136, 16, 16)
DANGER_HATCH: Color = (184, 52, 44)
COMING: Color = (112, 68, 8)
COMING_HATCH: Color = (164, 108, 28)
SPENDING: Color = (28, 76, 124)
"""Behind a cost that is not in HP."""
PLACE: Color = (16, 76, 44)
"""Too dark for a highlight, so that without colour it is not taken for a danger."""
LOST_BAR: Color = (88, 44, 48)

_RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN = range(1, 7)

# Red against green becomes orange against blue, after Okabe and Ito.
_COLORBLIND: dict[Color, Color] = {
    GOOD: (86, 180, 233),
    INFO: (190, 190, 255),
    WARNING: (240, 228, 66),
    BAD: (255, 140, 20),
    GOOD_BAR: (0, 100, 170),
    WARNING_BAR: (112, 112, 112),
    BAD_BAR: (164, 76, 0),
    BOSS_BAR: (230, 140, 0),
    DANGER: (132, 56, 0),
    DANGER_HATCH: (200, 104, 16),
    COMING: (84, 68, 124),
    COMING_HATCH: (132, 116, 176),
    SPENDING: (0, 104, 104),
    PLACE: (0, 56, 92),
}


@lru_cache(maxsize=1024)
def parse(code: str, default: Color = TEXT) -> Color:
    """Read `#rrggbb`. Anything else gives the default."""
    try:
        red, green, blue = bytes.fromhex(code.removeprefix("#"))
    except ValueError:
        return default
    return red, green, blue


@lru_cache(maxsize=4096)
def blend(start: Color, end: Color, share: float) -> Color:
    """Give the colour that lies this share of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@lru_cache(maxsize=1024)
def legible(code: str) -> Color:
    """Read a colour from content, lightened if it would be lost on the dark background."""
    color = parse(code)
    lightness = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]
    least = 110
    return color if lightness >= least else blend(color, BRIGHT, 1 - 145 / (255 - lightness))


def backdrop(color: Color) -> Color:
    """Darken a colour until it cannot be taken for a highlight."""
    strongest = max(color)
    return color if strongest < HIGHLIGHT - 16 else blend((0, 0, 0), color, 80 / strongest)


def health_bar(fraction: float) -> Color:
    """Give the colour of a friend's health bar."""
    return GOOD_BAR if fraction > 0.6 else WARNING_BAR if fraction > 0.3 else BAD_BAR


def for_colorblind(color: Color) -> Color:
    """Move what only red and green tell apart onto the axis from yellow to blue."""
    if color in _COLORBLIND:
        return _COLORBLIND[color]
    red, green, blue = color
    return red, green, max(0, min(255, blue + (green - red) * (3 if green > red else 1) // 3))


def basic_foreground(color: Color) -> int:
    """Give the number of one of the 16 colours. It goes by hue, so nothing fades to black."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color))
    if saturation < 0.25:
        return 0 if value < 0.12 else 8 if value < 0.5 else 7 if value < 0.88 else 15
    # Dark blue is unreadable on black in most terminals, so a sky blue counts as cyan.
    number = _CYAN if 160 < hue * 360 < 225 else _basic_hue(hue)
    return number + (8 if value > 0.75 or number == _BLUE else 0)


def basic_background(color: Color) -> int:
    """Give the number of one of the 8 backgrounds: black, unless the colour is a highlight."""
    if max(color) < HIGHLIGHT:
        return 0
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color))
    if saturation < 0.25:
        return 7 if value > 0.6 else _MAGENTA
    return _basic_hue(hue)


def _basic_hue(hue: float) -> int:
    bounds = ((22, _RED), (75, _YELLOW), (160, _GREEN), (202, _CYAN), (262, _BLUE), (335, _MAGENTA))
    return next((number for degrees, number in bounds if hue * 360 < degrees), _RED)
