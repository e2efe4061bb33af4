"""The window's font, DejaVu Sans Mono, drawn into tiles as characters are first needed."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from tcod.console import Console
from tcod.tileset import Tileset

from roguelike.ui.toolkit import glyphs

_FILE = Path(__file__).with_name("DejaVuSansMono.ttf")
_PRIVATE_USE = 0xE000


class Font:
    """A tileset that can show whatever a console holds."""

    def __init__(self, points: int = 17) -> None:
        self._face = ImageFont.truetype(str(_FILE), points)
        ascent, descent = self._face.getmetrics()
        self.tileset = Tileset(round(self._face.getlength("M")), ascent + descent - 1)
        self._tiles: dict[int, int] = {}

    def prepare(self, console: Console) -> Console:
        """Make the tiles that a console needs, and give a copy that refers to them."""
        ready = Console(console.width, console.height, buffer=console.rgba.copy())
        for code in np.unique(console.ch).tolist():
            if code not in self._tiles:
                self._add(code)
            if code >= glyphs.FIRST_COMPOSITE:
                heads = console.ch == code
                ready.ch[heads] = self._tiles[code]
                if code % 2:
                    ready.ch[:, 1:][heads[:, :-1]] = self._tiles[code] + 1
        return ready

    def _add(self, code: int) -> None:
        width, height = self.tileset.tile_width, self.tileset.tile_height
        image = Image.new("L", (2 * width, height))
        ImageDraw.Draw(image).text((0, -1), glyphs.decode(code), 255, self._face)
        pixels = np.full((height, 2 * width, 4), 255, np.uint8)
        # The font's own full block leaves a seam between rows.
        pixels[..., 3] = 255 if code == ord("█") else np.asarray(image)
        tile = code if code < glyphs.FIRST_COMPOSITE else _PRIVATE_USE + 2 * len(self._tiles)
        self._tiles[code] = tile
        self.tileset[tile] = pixels[:, :width]
        if tile != code:
            self.tileset[tile + 1] = pixels[:, width:]

    def photograph(self, console: Console) -> Image.Image:
        """Draw a console as the window would."""
        return Image.fromarray(self.tileset.render(self.prepare(console))).convert("RGB")
