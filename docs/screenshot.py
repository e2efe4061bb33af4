"""Make docs/screenshot.png: `python docs/screenshot.py [ENCOUNTER [FILE]]`.

The tactician plays through the real fight screen, and the busiest moment is drawn in the font of
`--window`.
"""

import sys
from pathlib import Path

from roguelike.content.catalog import load
from roguelike.game.frames.picture import Picture
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.backends.font import Font
from roguelike.ui.backends.headless import Headless
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.widgets.screen import App

_SEEDS = range(1, 6)
_MOST_TURNS = 300


def _interest(picture: Picture) -> float:
    bosses = [figure for figure in picture.figures if figure.boss and figure.visible]
    wounded = any(0.25 < boss.hp / boss.max_hp < 0.8 for boss in bosses)
    crowd = min(4, sum(figure.visible for figure in picture.figures))
    marked = any(mark.cells for mark in picture.marks)
    return 5 * marked + 3 * wounded + crowd + bool(picture.gases) + bool(picture.hero.statuses)


def photograph(encounter: str, path: Path) -> None:
    """Play some fights, and save the best screen."""
    content = load(user_mods=False)
    bot = content.make_bot("tactician", encounter)
    backend = Headless(80, 24)
    app = App(backend, Settings(hints=False, animations=False))
    best = -1.0
    for seed in _SEEDS:
        session = Session(content, FightSetup(encounter, content.heroes_for(encounter)[0], seed))
        screen = FightScreen(session, app.quit, app.quit)
        app.reset(screen)
        while not session.over and len(session.frames) < _MOST_TURNS:
            if _interest(session.frame.picture) > best:
                best = _interest(session.frame.picture)
                app.render()
                while screen.tick_delay() is not None:
                    screen.tick()
                    app.render()
            if not screen.play.act(bot.choose(session.view)):
                break
    Font(20).photograph(backend.console).save(path, optimize=True)


if __name__ == "__main__":
    arguments = dict(enumerate(sys.argv))
    photograph(
        arguments.get(1, "descent_dm300"),
        Path(arguments.get(2, Path(__file__).with_suffix(".png"))),
    )
