"""Random keys, clicks and sizes on every screen that they can reach."""

import random

import pytest

from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.backends.headless import Headless
from roguelike.ui.config.keymap import BINDINGS
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.router import Router
from roguelike.ui.toolkit.inputs import NAMED_KEYS, Key, Mouse
from roguelike.ui.widgets.screen import App
from tests.scenario import content_of

KEYS = [
    *(binding.keys[0] for binding in BINDINGS.values()),
    *NAMED_KEYS,
    *"abcdey-=7é",
    *["enter"] * 16,
    *["tab"] * 16,
    *["escape"] * 5,
]
ACTIONS = ("move", "click", "click", "right_click", "wheel_up", "wheel_down")
SIZES = ((80, 24), (80, 24), (81, 25), (100, 24), (80, 60), (160, 50), (147, 31), (79, 24), (1, 1))


def monkey(start, seed, inputs):
    """Give random inputs, starting again whenever they quit. Name the screens that were shown."""
    rng, backend = random.Random(seed), Headless()
    app, shown = App(backend), set()
    for _ in range(inputs):
        if not app.screens:
            app.push(start())
        if rng.random() < (0.04 if backend.columns >= 80 else 0.5):
            backend.columns, backend.rows = rng.choice(SIZES)
        app.render()
        assert "".join(backend.lines()).isprintable()
        shown.add(type(app.screens[-1]).__name__)
        place = rng.randrange(backend.columns + 2), rng.randrange(backend.rows + 2)
        app.send(
            Key(rng.choice(KEYS)) if rng.random() < 0.85 else Mouse(rng.choice(ACTIONS), *place)
        )
        if app.screens and app.screens[-1].tick_delay() is not None and rng.random() < 0.2:
            app.screens[-1].tick()
    app.quit()
    return shown


@pytest.mark.parametrize("encounter", content_of("").ids("encounters"))
def test_random_input_never_crashes_a_fight(encounter):
    content = content_of("")
    heroes = content.heroes_for(encounter)
    session = Session(content, FightSetup(encounter, random.Random(encounter).choice(heroes), 1))
    shown = monkey(lambda: FightScreen(session, session.restart, session.restart), encounter, 60)
    assert "FightScreen" in shown and len(shown) > 1


def test_random_input_never_crashes_the_menus(tmp_path):
    assert (
        len(
            monkey(lambda: Router(MenuContext(lambda: content_of(""), tmp_path, 1)).title(), 1, 250)
        )
        >= 4
    )
