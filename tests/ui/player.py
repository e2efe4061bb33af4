"""A fight screen on the headless back end, driven by keys and read as text."""

import re

from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.backends.headless import Headless
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.toolkit.inputs import Key, Mouse
from roguelike.ui.widgets.screen import App
from tests.scenario import stage

NEXT, LATER = "╳╳", "╱╱"  # noqa: RUF001


def playing(drawing, legend=None, *, settings=None, practice=True, size=(80, 24), **staging):
    """Open the fight screen on a drawn map. See `stage` for the arguments."""
    scene = stage(drawing, legend, **staging)
    setup = FightSetup("test", scene.hero.kind.id, staging.get("seed", 1))
    return Player(Session(scene.content, setup, practice), settings, size)


class Player:
    def __init__(self, session, settings=None, size=(80, 24), reload=None, profile=None):
        self.session = session
        self.backend = Headless(*size)
        self.app = App(self.backend, settings or Settings(hints=False), profile)
        self.calls = []
        end, leave = (lambda: self.calls.append("end")), (lambda: self.calls.append("leave"))
        self.screen = FightScreen(session, end, leave, reload)
        self.app.push(self.screen)
        self.app.render()

    @property
    def lines(self):
        return self.backend.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen with box edges dropped and spaces squeezed, so that wrapping cannot matter."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def picture(self):
        return self.session.frame.picture

    def send(self, event):
        """Give one input, and leave any animation or journey at its start."""
        self.app.send(event)
        if self.app.screens:
            self.app.render()
        return self

    def press(self, *keys):
        for key in keys:
            if self.send(Key(key))._tick(1000, 0.04) and self.app.screens:
                self.app.render()
        return self

    def idle(self, most=1000, pause=0.2):
        """Let all run that the screen does within a pause. The odds wait for a long one."""
        self._tick(most, pause)
        if self.app.screens:
            self.app.render()
        return self

    def _tick(self, most, pause):
        """Count the steps of work that the screen takes."""
        for ticks in range(most):
            delay = self.app.screens[-1].tick_delay() if self.app.screens else None
            if delay is None or delay > pause:
                return ticks
            self.app.screens[-1].tick()
        return most

    @property
    def sidebar(self):
        """Its words, on a screen of 80 columns."""
        return " ".join(" ".join(line[53:] for line in self.lines[:-1]).split())

    @property
    def log(self):
        """Its rows, on a screen of 80 columns."""
        top = next(y for y, line in enumerate(self.lines) if re.match(r"─ .*turn \d", line))
        return [line[:52].strip() for line in self.lines[top + 1 : -1] if line[:52].strip()]

    @property
    def arena(self):
        """The map's text, on a screen of 80 columns."""
        top = next(y for y, line in enumerate(self.lines) if re.match(r"─ .*turn \d", line))
        return "\n".join(line[:52] for line in self.lines[1:top])

    def paper_at(self, cell):
        x, y = self.place_of(cell)
        return tuple(self.backend.console.bg[y, x].tolist())

    def find(self, words):
        """Give the column and row at which some text first shows."""
        return next((line.index(words), y) for y, line in enumerate(self.lines) if words in line)

    def place_of(self, cell):
        (x, y), (hero_x, hero_y) = self.find("@"), self.picture.hero.cell
        return x + 2 * (cell[0] - hero_x), y + cell[1] - hero_y

    def shown_at(self, cell):
        x, y = self.place_of(cell)
        return self.lines[y][x : x + 2]

    def mouse(self, action, place):
        return self.send(Mouse(action, *place)).idle()
