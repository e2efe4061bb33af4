"""A replay as an animated GIF, drawn in the window's font."""

from collections.abc import Iterator, Sequence
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from roguelike.game.frames.picture import Frame
from roguelike.ui.backends.font import Font
from roguelike.ui.backends.headless import Headless
from roguelike.ui.fight.display.panel import FightPanel
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.widgets.screen import App, Screen

_STEP_MILLISECONDS = 60
_TURN_MILLISECONDS = 650
_END_MILLISECONDS = 2000
_UNCHANGED = 255
"""The index of the transparent colour, through which the picture before shows."""
_KEEP = 1
"""The way of disposing of a picture that leaves it in place."""

_Pixels = NDArray[np.uint32]


class _PanelOnly(Screen):
    def __init__(self) -> None:
        self.panel = FightPanel()

    def draw(self, canvas: Canvas) -> None:
        self.panel.draw(canvas)


def _pictures(frames: Sequence[Frame], first: int) -> Iterator[tuple[Image.Image, int]]:
    """Give each picture from a frame on, and the milliseconds for which it stays."""
    font, backend, screen = Font(16), Headless(), _PanelOnly()
    app = App(backend)
    app.push(screen)
    screen.panel.reset(frames[: first + 1])
    for index in range(first, len(frames)):
        if index > first:
            screen.panel.show(frames[index])
        while screen.panel.animating:
            app.render()
            yield font.photograph(backend.console), _STEP_MILLISECONDS
            screen.panel.step()
        app.render()
        is_last = index == len(frames) - 1
        yield font.photograph(backend.console), _END_MILLISECONDS if is_last else _TURN_MILLISECONDS


def _changes(pixels: _Pixels, before: _Pixels | None) -> Image.Image:
    """Give the pixels that changed. The commonest colours stay exact, so no ground flickers."""
    changed = np.ones(pixels.shape, bool) if before is None else pixels != before
    changed[0, 0] = True
    packed, places, counts = np.unique(pixels[changed], return_inverse=True, return_counts=True)
    colors = packed.view(np.uint8).reshape(-1, 4)[:, :3]
    palette = colors[np.argsort(-counts, kind="stable")[:_UNCHANGED]]
    gaps = colors[:, None].astype(np.int32) - palette[None]
    indexes = np.full(pixels.shape, _UNCHANGED, np.uint8)
    indexes[changed] = (gaps * gaps).sum(axis=2).argmin(axis=1)[places]
    image = Image.fromarray(indexes)
    image.putpalette(palette.tobytes().ljust(3 * 256, b"\0"))
    return image


def write_gif(file: IO[bytes], frames: Sequence[Frame], first: int = 0) -> None:
    """Write the frames from `first` on, a picture at a time, since `Image.save` would hold all."""
    before = None
    for picture, milliseconds in _pictures(frames, first):
        pixels = np.asarray(picture.convert("RGBA")).view(np.uint32)[..., 0]
        image = _changes(pixels, before)
        if before is None:
            about = {"loop": 0, "comment": "A bossrush replay", "optimize": False}
            file.writelines(GifImagePlugin.getheader(image.copy(), info=about)[0])
        file.writelines(
            GifImagePlugin.getdata(
                image,
                duration=milliseconds,
                transparency=_UNCHANGED,
                disposal=_KEEP,
                include_color_table=True,
            )
        )
        before = pixels
    file.write(b";")
