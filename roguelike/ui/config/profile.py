"""What the interface remembers between games: the hints shown, and the quick slots."""

import contextlib
import json
import re
from pathlib import Path

from roguelike.files import replace_file

FILE_NAME = "profile.json"
_VERSION = 1
_START = re.compile(rb'\W*"version":\s*\d+,\s*"hints"')


class Profile:
    """Nothing here matters enough to stop a game for, so a bad file counts as none."""

    def __init__(self, path: Path | None = None) -> None:
        self.hints: list[str] = []
        self.slots: dict[str, dict[str, str]] = {}
        """For each hero, the path of the ability that the player put in each quick slot."""
        self._path = path
        if path is not None:
            with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
                self._read(path)

    def _read(self, path: Path) -> None:
        text = path.read_bytes()
        # `--save-dir` may name a folder where another program keeps a file of this name.
        if text.strip(b"\0") and not _START.match(text):
            self._path = None
        data = json.loads(text)
        if data["version"] > _VERSION:
            self._path = None
            return
        self.hints = [str(hint) for hint in data["hints"]]
        self.slots = {
            hero: {slot: str(ability) for slot, ability in slots.items()}
            for hero, slots in data["slots"].items()
        }

    def save(self) -> None:
        """Write the file, if that can be done."""
        if self._path is not None:
            data = {"version": _VERSION, "hints": self.hints, "slots": self.slots}
            with contextlib.suppress(OSError):
                replace_file(self._path, json.dumps(data).encode())
