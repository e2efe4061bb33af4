"""The player's config file: keys, colours and other options."""

import contextlib
import errno
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import platformdirs

from roguelike.content.errors import Fault, did_you_mean
from roguelike.content.loading.sources import read_file
from roguelike.content.loading.tree import dotted, locate
from roguelike.errors import UserError
from roguelike.files import replace_file
from roguelike.ui.config.editing import with_option
from roguelike.ui.config.keymap import BINDINGS, Keymap
from roguelike.ui.toolkit.inputs import NAMED_KEYS, is_key_name

_SWITCH = (False, True)
_SWITCH_WORDS = dict.fromkeys(("yes", "on", "1"), "true") | dict.fromkeys(
    ("no", "off", "0"), "false"
)
CHOICES: dict[str, tuple[bool | int | str, ...]] = {
    "colors": ("auto", "full", 256, 16, "none"),
    "colorblind": _SWITCH,
    "ascii": _SWITCH,
    "animations": _SWITCH,
    "hints": _SWITCH,
    "mouse": _SWITCH,
}

_NEVER_ARRIVE = {
    "ctrl+c": "takes Ctrl-C to quit",
    "ctrl+h": "sends Ctrl-H as Backspace",
    "ctrl+i": "sends Ctrl-I as Tab",
    "ctrl+j": "sends Ctrl-J as Enter",
    "ctrl+m": "sends Ctrl-M as Enter",
    "ctrl+z": "takes Ctrl-Z to suspend the game",
}

_Problem = tuple[tuple[str, ...], str]


@dataclass
class Settings:
    """What the config file says, or the defaults."""

    colors: int | str = "auto"
    colorblind: bool = False
    ascii: bool = False
    animations: bool = True
    hints: bool = True
    mouse: bool = True
    keys: dict[str, list[str]] = field(default_factory=dict)
    path: Path | None = None
    terminal_warnings: list[str] = field(default_factory=list)
    """What in the file works only in the window."""

    def keymap(self) -> Keymap:
        """Give the keys in force."""
        return Keymap(self.keys)

    def change(self, name: str, value: bool | int | str) -> None:
        """Set an option, and its line in the file, whose other lines stay. May raise OSError."""
        setattr(self, name, value)
        if self.path is None:
            return
        data = _template().encode()
        with contextlib.suppress(FileNotFoundError):
            data = self.path.read_bytes()
        encoding = json.detect_encoding(data)
        try:
            text = with_option(data.decode(encoding), name, value)
        except ValueError:
            raise OSError(errno.EINVAL, "the config file has to be changed by hand") from None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(self.path, text.encode(encoding))


def config_path() -> Path:
    """Find the config file, which need not exist."""
    chosen = os.environ.get("BOSSRUSH_CONFIG")
    if chosen:
        return Path(chosen)
    return platformdirs.user_config_path("bossrush", appauthor=False) / "config.yaml"


def load_settings(path: Path) -> Settings:
    """Read a config file, if there is one. Raise UserError with all that is wrong in it."""
    if not path.exists():
        return Settings(path=path)
    source = read_file(path)
    tree: Any = next((tree for tree, _ in source.documents if tree is not None), {})
    faults = source.faults + [
        Fault(locate(tree, place), dotted(place), message) for place, message in _problems(tree)
    ]
    if faults:
        raise UserError("\n".join([f"The config file {path} has faults.", *map(str, faults)]))
    keys = {action: _key_list(keys) for action, keys in (tree.get("keys") or {}).items()}
    settings = Settings(
        **{name: _choice(name, tree[name]) for name in CHOICES if name in tree},
        keys=keys,
        path=path,
    )
    settings.terminal_warnings = [
        f"{locate(tree, ('keys', action))}: a terminal {_NEVER_ARRIVE[name]}, so `{name}` cannot"
        f" be the key for `{action}`. Choose another."
        for action, names in keys.items()
        for name in names
        if name in _NEVER_ARRIVE
    ]
    return settings


def _choice(name: str, value: object) -> Any:
    """Find the choice that a value means, with or without quotes and in any letter case."""
    text = "" if value is None else str(value).strip().casefold()
    if CHOICES[name] is _SWITCH:
        text = _SWITCH_WORDS.get(text, text)
    return next((one for one in CHOICES[name] if str(one).casefold() == text), None)


def _key_list(value: object) -> list[str]:
    names = [str(name) for name in (value if isinstance(value, list) else [value])]
    return [] if value is None else [name if len(name) == 1 else name.lower() for name in names]


def _problems(tree: object) -> Iterator[_Problem]:
    if not isinstance(tree, dict):
        yield (), "Write one option a line, such as `ascii: true`."
        return
    for name, value in tree.items():
        if name == "keys":
            yield from _key_problems(value or {})
        elif name not in CHOICES:
            yield (name,), f"There is no such option.{did_you_mean(name, [*CHOICES, 'keys'])}"
        elif _choice(name, value) is None:
            yield (name,), f"Use one of: {', '.join(map(str, CHOICES[name])).lower()}."


def _key_problems(bindings: object) -> Iterator[_Problem]:
    if not isinstance(bindings, dict):
        yield ("keys",), "List actions with their keys, such as `wait: [w, space]`."
        return
    owners: dict[str, str] = {}
    for action, value in bindings.items():
        place = ("keys", action)
        if action not in BINDINGS:
            yield place, f"There is no such action.{did_you_mean(action, BINDINGS)}"
        for name in _key_list(value):
            if not is_key_name(name):
                yield place, f"There is no key called `{name}`.{did_you_mean(name, NAMED_KEYS)}"
            elif owners.setdefault(name, action) != action:
                yield place, f"The key `{name}` is already given to `{owners[name]}`."


def _template() -> str:
    defaults = Settings()
    lines = [f"{name}: {str(getattr(defaults, name)).lower()}" for name in CHOICES]
    lines += ["", "# Remove the # before an action to give it other keys.", "keys:"]
    lines += [f"  # {action}: {list(binding.keys)}" for action, binding in BINDINGS.items()]
    return "\n".join([*lines, ""])
