"""The window's font, DejaVu Sans Mono, drawn into tiles as characters are first needed."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from tcod.console import Console
from tcod.tileset import Tileset

from roguelike.ui.toolkit import glyphs
from roguelike.ui.toolkit.text import clusters

_FILE = Path(__file__).with_name("DejaVuSansMono.ttf")
_PRIVATE_USE = 0xF0000


@cache
def _face(points: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(_FILE), points)


class Font:
    """A tileset that can show whatever a console holds."""

    def __init__(self, points: int = 17) -> None:
        self._points = points
        ascent, descent = _face(points).getmetrics()
        self.tileset = Tileset(round(_face(points).getlength("M")), ascent + descent - 1)
        self._tiles: dict[int, int] = {}
        self._block = lru_cache(maxsize=64)(self._make_block)

    def prepare(self, console: Console) -> Console:
        """Make the tiles that a console needs, and give a copy that refers to them."""
        ready = Console(console.width, console.height, buffer=console.rgba.copy())
        codes, places = np.unique(console.ch, return_inverse=True)
        tiles = [self._tiles.get(code) or self._add(code) for code in codes.tolist()]
        ready.ch[:] = np.array(tiles)[places.reshape(console.ch.shape)]
        wide = ((console.ch >= glyphs.FIRST_COMPOSITE) & (console.ch % 2 == 1))[:, :-1]
        ready.ch[:, 1:][wide] = ready.ch[:, :-1][wide] + 1
        return ready

    def _add(self, code: int) -> int:
        width, height = self.tileset.tile_width, self.tileset.tile_height
        part = glyphs.part_of(code)
        if part is None:
            image = self._draw(glyphs.decode(code), 1)
        else:
            x, y = part.x * width, part.y * height
            image = self._block(part.text, part.columns, part.rows)
            image = image.crop((x, y, x + 2 * width, y + height))
        pixels = np.full((height, 2 * width, 4), 255, np.uint8)
        # The font's own full block leaves a seam between rows.
        pixels[..., 3] = 255 if code == ord("█") else np.asarray(image)
        tile = code if code < glyphs.FIRST_COMPOSITE else _PRIVATE_USE + 2 * len(self._tiles)
        self._tiles[code] = tile
        self.tileset[tile] = pixels[:, :width]
        if tile != code and part is None:
            self.tileset[tile + 1] = pixels[:, width:]
        return tile

    def _draw(self, text: str, scale: int) -> Image.Image:
        width, height = self.tileset.tile_width * scale, self.tileset.tile_height * scale
        image = Image.new("L", (2 * width, height))
        face = _face(self._points * scale)
        for column, (cluster, _) in enumerate(clusters(text)):
            ImageDraw.Draw(image).text((column * width, -scale), cluster, 255, face)
        return image

    def _make_block(self, text: str, columns: int, rows: int) -> Image.Image:
        image = self._draw(text, rows)
        return image.resize((columns * self.tileset.tile_width, image.height))

    def photograph(self, console: Console) -> Image.Image:
        """Draw a console as the window would."""
        return Image.fromarray(self.tileset.render(self.prepare(console))).convert("RGB")
