"""bossrush: a roguelike boss rush to play, mod and simulate.

The names here are the whole public API, which docs/api.md describes. Each is imported when it
is first used, so that the `bossrush` command starts quickly.
"""

import importlib
from typing import TYPE_CHECKING, Any

_HOMES = {
    "Command": "lab.simulation.public_command",
    "Content": "content.catalog",
    "Creature": "lab.simulation.public_values",
    "Fight": "lab.simulation.public_fight",
    "Item": "lab.simulation.public_values",
    "Result": "lab.api",
    "Stats": "lab.simulation.public_values",
    "UserError": "errors",
    "View": "lab.simulation.public_view",
    "compare": "lab.experiments.public_experiments",
    "load": "lab.api",
    "simulate": "lab.api",
    "solve": "lab.experiments.public_experiments",
    "sweep": "lab.experiments.public_experiments",
    "tune": "lab.experiments.public_experiments",
}

if TYPE_CHECKING:
    from roguelike.content.catalog import Content as Content
    from roguelike.errors import UserError as UserError
    from roguelike.lab.api import Result as Result
    from roguelike.lab.api import load as load
    from roguelike.lab.api import simulate as simulate
    from roguelike.lab.experiments.public_experiments import compare as compare
    from roguelike.lab.experiments.public_experiments import solve as solve
    from roguelike.lab.experiments.public_experiments import sweep as sweep
    from roguelike.lab.experiments.public_experiments import tune as tune
    from roguelike.lab.simulation.public_command import Command as Command
    from roguelike.lab.simulation.public_fight import Fight as Fight
    from roguelike.lab.simulation.public_values import Creature as Creature
    from roguelike.lab.simulation.public_values import Item as Item
    from roguelike.lab.simulation.public_values import Stats as Stats
    from roguelike.lab.simulation.public_view import View as View
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
