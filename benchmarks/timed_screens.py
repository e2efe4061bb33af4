"""The seconds that a player waits, up to the bytes for the terminal and with the save written."""

import statistics
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from tcod.console import Console

from inputs import install_mods, riot
from processes import BOSSRUSH, TITLE_TEXT, output, seconds_to_screen
from roguelike.content.catalog import load
from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.game import Game
from roguelike.game.session.replays import read_replay
from roguelike.runtime import interpreter_settings
from roguelike.ui.backends.headless import Headless
from roguelike.ui.backends.painter import FULL_COLOR, Painter
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.menus.router import first_screen
from roguelike.ui.menus.viewer import Viewer
from roguelike.ui.toolkit.inputs import Key
from roguelike.ui.widgets.screen import App

_SAVES = Path("saves")
_IN_A_FIGHT = b"attack"


class _Painting(Headless):
    """Does a terminal's work, short of writing."""

    def __init__(self) -> None:
        super().__init__()
        self._painter = Painter(FULL_COLOR, lambda red, green, blue: 0)

    def present(self, console: Console, settings: Settings) -> None:
        super().present(console, settings)
        self._painter.paint(console).encode()


def _timed(work: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _press(app: App, key: str) -> None:
    app.send(Key(key))
    app.render()


def _turns(encounter: str | int, animations: bool) -> Iterator[tuple[FightScreen, float]]:
    """Attack again and again, or else wait. Yield after each key that took a turn, with its time.

    A number stands for a Descent fight among so many creatures.
    """
    name, mods = (encounter, []) if isinstance(encounter, str) else ("riot", [riot(encounter)])
    app = App(_Painting(), Settings(animations=animations))
    for seed in count(1):
        app.reset(first_screen(mods, [], name, None, seed, None, False, _SAVES))
        app.render()
        screen, key = app.screens[-1], "tab"
        assert isinstance(screen, FightScreen)
        while not screen.session.over:
            app.tidy()
            before = screen.session.frame
            seconds = _timed(_press, app, key)
            key = "." if screen.session.frame is before else "tab"
            if screen.session.frame is not before:
                yield screen, seconds


def _high(seconds: list[float]) -> float:
    """Give the 95th percentile."""
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


@interpreter_settings()
def key(encounter: str | int, keys: int) -> float:
    """Time keys to the next screen, which has one try of each step in its preview."""
    return _high([seconds for _, seconds in islice(_turns(encounter, True), keys)])


@interpreter_settings()
def preview(encounter: str | int, keys: int) -> float:
    """Time keys to the screen whose preview has tried every fall of the dice that it will."""

    def finish(screen: FightScreen) -> None:
        while screen.play.steps is not None and not screen.play.steps.finished:
            screen.tick()
            screen.app.render()

    turns = islice(_turns(encounter, False), keys)
    return _high([seconds + _timed(finish, screen) for screen, seconds in turns])


@interpreter_settings()
def coach(encounter: str | int, turns: int) -> float:
    """Time the coach's key to its advice, on every third turn."""

    def ask(screen: FightScreen) -> None:
        _press(screen.app, screen.app.keymap.key("coach"))
        while any("thinking" in line for line in screen.app.backend.lines()):
            screen.tick()
            screen.app.render()
        assert any("Coach:" in line for line in screen.app.backend.lines())
        screen.app.send(Key(screen.app.keymap.key("coach")))

    ongoing = (screen for screen, _ in _turns(encounter, False) if not screen.session.over)
    return _high([_timed(ask, screen) for screen in islice(ongoing, 0, 3 * turns, 3)])


def start(encounter: str) -> float:
    """Time `bossrush play ENCOUNTER` to the fight."""
    return seconds_to_screen(_IN_A_FIGHT, encounter, "--seed", "1")


def title(mods: int) -> float:
    """Time the start to the title screen, with so many mods installed."""
    install_mods(mods)
    return seconds_to_screen(TITLE_TEXT)


def _run_at(campaign: str, fight: int) -> Game:
    """Start a run's fight of some number. A bot makes camp, and the earlier ones count as won."""
    content, dice = load(), seeded(1)
    plan = content.for_campaign(campaign).campaign(campaign)
    game = Game.campaign(content, _SAVES, plan, plan.heroes[0], 1)
    for _ in range(fight):
        if game.session is not None:
            game.session.fight.result = codes.WON
            game.conclude()
        make_camp(game.run.go(choose_way(game.run, dice)), dice)
        game.set_out()
    return game


@interpreter_settings()
def save(campaign: str, fight: int) -> float:
    """Time the save that each turn makes, in a run's fight of some number."""
    game = _run_at(campaign, fight)
    return _high([_timed(game.save) for _ in range(100)])


def resume(campaign: str, fight: int) -> float:
    """Time `bossrush play --continue` to a run's fight of some number."""
    _run_at(campaign, fight).close()
    return seconds_to_screen(_IN_A_FIGHT, "--continue")


@interpreter_settings()
def replay(encounter: str) -> float:
    """Time opening the replay of the tactician's first fight, and going to its end."""
    output([*BOSSRUSH, *f"sim {encounter} --bot tactician --only 0 --replay a.jsonl".split()])
    app = App(_Painting())

    def watch() -> None:
        app.push(Viewer.of(read_replay(Path("a.jsonl"))))
        app.render()
        _press(app, "end")

    return _timed(watch)
