"""Which key does what in a fight."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roguelike.content.keywords import COMPASS
from roguelike.ui.toolkit.inputs import Input, Key, key_label


class Binding(NamedTuple):
    """An action's default keys, and its line on the help page."""

    keys: tuple[str, ...]
    purpose: str


BINDINGS = {
    "north": Binding(("up", "k", "8"), "step or attack north"),
    "south": Binding(("down", "j", "2"), "step or attack south"),
    "west": Binding(("left", "h", "4"), "step or attack west"),
    "east": Binding(("right", "l", "6"), "step or attack east"),
    "northwest": Binding(("y", "7", "home"), "step or attack north-west"),
    "northeast": Binding(("u", "9", "pageup"), "step or attack north-east"),
    "southwest": Binding(("b", "1", "end"), "step or attack south-west"),
    "southeast": Binding(("n", "3", "pagedown"), "step or attack south-east"),
    "wait": Binding((".", "5", "center"), "wait a turn"),
    "rest": Binding(("R",), "rest until healed or in danger"),
    "attack": Binding(("tab",), "attack or chase the nearest foe"),
    "fire": Binding(("f",), "shoot or throw the same again"),
    "look": Binding(("x", ";"), "look: odds and abilities"),
    "believe": Binding(("w",), "say which lookalike is real"),
    "travel": Binding(("g", "_"), "go to a cell"),
    "inventory": Binding(("i",), "inventory"),
    "drink": Binding(("q",), "drink"),
    "read": Binding(("r",), "read"),
    "throw": Binding(("t",), "throw"),
    "zap": Binding(("z",), "zap"),
    "equip": Binding(("e",), "equip or take off"),
    "abilities": Binding(("a",), "all that you can use"),
    "slot_1": Binding(("A", "f1"), "quick slot 1"),
    "slot_2": Binding(("S", "f2"), "quick slot 2"),
    "slot_3": Binding(("D", "f3"), "quick slot 3"),
    "slot_4": Binding(("F", "f4"), "quick slot 4"),
    "slot_5": Binding(("G", "f5"), "quick slot 5"),
    "hero": Binding(("@",), "your stats and statuses"),
    "boss": Binding(("v",), "read about this fight"),
    "log": Binding(("m", "ctrl+p"), "scroll the log"),
    "coach": Binding(("c",), "ask the coach (Practice)"),
    "undo": Binding(("U", "backspace"), "undo (Practice)"),
    "debug": Binding(("&", "f9"), "debug page (Practice)"),
    "help": Binding(("?",), "help"),
    "menu": Binding(("escape",), "menu and options"),
    "quit": Binding(("Q",), "save and quit"),
}
STEPS = COMPASS
"""The actions that step, each with its offset."""
SLOTS = ("slot_1", "slot_2", "slot_3", "slot_4", "slot_5")


class Keymap:
    """The default keys with the player's own laid over them. A key has one action."""

    def __init__(self, rebound: Mapping[str, Sequence[str]] | None = None) -> None:
        rebound = rebound or {}
        taken = {key for keys in rebound.values() for key in keys}
        self._keys = {
            action: tuple(rebound.get(action, [key for key in binding.keys if key not in taken]))
            for action, binding in BINDINGS.items()
        }
        self._actions = {key: action for action, keys in self._keys.items() for key in keys}

    def action(self, event: Input) -> str:
        """Give the action of a key, or an empty string."""
        return self._actions.get(event.name, "") if isinstance(event, Key) else ""

    def keys(self, action: str) -> tuple[str, ...]:
        """List the keys of an action."""
        return self._keys[action]

    def key(self, action: str) -> str:
        """Give the first key of an action, or an empty string."""
        return next(iter(self._keys[action]), "")

    def label(self, action: str) -> str:
        """Write the first key of an action for the player."""
        return key_label(self.key(action)) or "(no key)"
