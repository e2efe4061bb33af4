"""Make docs/animation.gif: `python docs/animation.py [ENCOUNTER [FILE]]`.

The tactician plays through the real fight screen, and the busiest stretch of its wins is drawn in
the font of `--window`.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from roguelike.content.catalog import Content, load
from roguelike.engine.core import codes
from roguelike.game.frames.picture import Picture
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.backends.font import Font
from roguelike.ui.backends.headless import Headless
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.widgets.screen import App

_SEEDS = range(1, 9)
_COMMANDS = 20
_PAUSE_MILLISECONDS = 650
_STEP_MILLISECONDS = 60


def _interest(picture: Picture) -> int:
    crowd = min(3, sum(figure.visible for figure in picture.figures))
    return crowd + 4 * min(2, sum(bool(mark.cells) for mark in picture.marks))


def _stretches(content: Content, encounter: str) -> Iterator[tuple[int, FightSetup, int]]:
    """Give the interest, the fight and the first command of each stretch of each win."""
    bot = content.make_bot("tactician", encounter)
    for seed in _SEEDS:
        session = Session(content, FightSetup(encounter, content.heroes_for(encounter)[0], seed))
        while not session.over:
            session.perform(bot.choose(session.view))
        if session.fight.result == codes.WON:
            interests = [_interest(frame.picture) for frame in session.frames]
            for first in range(len(interests) - _COMMANDS):
                yield sum(interests[first : first + _COMMANDS]), session.setup, first


def _frames(content: Content, setup: FightSetup, first: int) -> Iterator[tuple[Image.Image, int]]:
    """Give each picture of a stretch, and the milliseconds for which it stays."""
    font, backend = Font(16), Headless(80, 24)
    bot = content.make_bot("tactician", setup.encounter)
    session = Session(content, setup)
    app = App(backend, Settings(hints=False))
    screen = FightScreen(session, app.quit, app.quit)
    app.push(screen)
    for number in range(first + _COMMANDS):
        screen.play.act(bot.choose(session.view))
        app.render()
        while screen.tick_delay() is not None:
            if number >= first and screen.play.panel.animating:
                yield font.photograph(backend.console), _STEP_MILLISECONDS
            screen.tick()
            app.render()
        if number >= first:
            yield font.photograph(backend.console), _PAUSE_MILLISECONDS


def animate(encounter: str, path: Path) -> None:
    """Play some fights, and save the best stretch."""
    content = load(user_mods=False)
    _, setup, first = max(_stretches(content, encounter), key=lambda stretch: stretch[0])
    images, durations = zip(*_frames(content, setup, first), strict=True)
    # With one palette for all, each frame holds only what changed, and the file is far smaller.
    strip = Image.fromarray(np.vstack([np.asarray(image.convert("RGB")) for image in images]))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    cover, *rest = (
        image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE) for image in images
    )
    cover.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    arguments = dict(enumerate(sys.argv))
    animate(
        arguments.get(1, "descent_dm300"),
        Path(arguments.get(2, Path(__file__).with_suffix(".gif"))),
    )
