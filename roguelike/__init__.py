"""bossrush: a roguelike boss rush to play, mod and simulate.

The names here are the whole public API, which docs/api.md describes. Each is imported when it
is first used, so that the `bossrush` command starts quickly.
"""

import importlib
from typing import TYPE_CHECKING, Any

_HOMES = {
    "Command": "engine.systems.commands",
    "Content": "content.catalog",
    "Creature": "lab.simulation.public_view",
    "Fight": "lab.api",
    "Item": "lab.simulation.public_view",
    "Result": "lab.api",
    "UserError": "errors",
    "View": "lab.simulation.public_view",
    "load": "lab.api",
    "simulate": "lab.api",
}

if TYPE_CHECKING:
    from roguelike.content.catalog import Content as Content
    from roguelike.engine.systems.commands import Command as Command
    from roguelike.errors import UserError as UserError
    from roguelike.lab.api import Fight as Fight
    from roguelike.lab.api import Result as Result
    from roguelike.lab.api import load as load
    from roguelike.lab.api import simulate as simulate
    from roguelike.lab.simulation.public_view import Creature as Creature
    from roguelike.lab.simulation.public_view import Item as Item
    from roguelike.lab.simulation.public_view import View as View
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
