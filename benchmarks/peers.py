"""The yardsticks: C and C++ game engines, stepped from Python by a random player."""

import importlib
import importlib.util
import random
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

Job = Callable[[], int]
"""Does a slice of work, and says how many steps that was."""

_STEPS = 2000


def nethack() -> Job | None:
    """Step NetHack, observing only its status line. Give None if `nle` is not installed."""
    if importlib.util.find_spec("nle") is None:
        return None
    from nle import nethack as game

    engine = game.Nethack(observation_keys=("blstats",), ttyrec=None)
    dice = random.Random(0)

    def start_again() -> None:
        engine.set_initial_seeds(dice.getrandbits(32), dice.getrandbits(32))
        engine.reset()

    start_again()
    # Without Enter the game stops at its first prompt, and then ignores keys ten times as fast.
    keys = [*map(int, game.CompassDirection), int(game.MiscAction.MORE)]
    script = dice.choices(keys, k=_STEPS)

    def work() -> int:
        for key in script:
            if engine.step(key)[1]:
                start_again()
        return _STEPS

    return work


def griddly(game_name: str) -> Job | None:
    """Step the first level of a Griddly game, with no observer. Give None if it is missing."""
    package = importlib.util.find_spec("griddly")
    if package is None or package.origin is None:
        return None
    # The C++ module is used directly: the package would add Gym's wrapper to every step.
    home = Path(package.origin).parent
    sys.path.append(str(home / "libs"))
    library = importlib.import_module("python_griddly")
    folders = [str(home / "resources" / name) for name in ("games", "images", "shaders")]
    rules = library.GDYReader(*folders).load(f"{folders[0]}/Single-Player/GVGAI/{game_name}.yaml")
    game = rules.create_game("None")
    game.load_level(0)
    player = game.register_player("Player", "None")
    game.init(False)
    game.reset()
    inputs = rules.get_action_input_mappings()
    names = rules.get_action_names()
    actions = [
        np.array([[number, int(key)] if len(names) > 1 else [int(key)]], np.int32)
        for number, name in enumerate(names)
        for key in inputs[name]["InputMappings"]
    ]
    script = random.Random(0).choices(actions, k=_STEPS)

    def work() -> int:
        for action in script:
            if player.step_multi(action, True)[1]:
                game.reset()
        return _STEPS

    return work
