"""The `mutators` section: changes to the game that can be switched on."""

from typing import Any

from roguelike.content.declaring.base import key
from roguelike.content.models.kinds import Described, Reactive


class Mutator(Reactive, Described):
    """A change that can be switched on. Its rules are then an encounter's, in every fight."""

    patch: dict[str, Any] = key(
        {},
        "New values by dotted path, as in a mod's `patch`.",
        "{creatures.*.hp: value * 1.5}",
    )
