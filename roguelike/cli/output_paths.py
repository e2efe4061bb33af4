"""Refusing, before any work is done, an output file that cannot or must not be written."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from roguelike.errors import UsageError, UserError
from roguelike.files import has_contents

_HEAD_BYTES = 65_536


class Kind(NamedTuple):
    """A kind of output. It replaces no file but an earlier one of its kind."""

    name: str
    matches: Callable[[Path], bool]

    def may_replace(self, path: Path) -> bool:
        """Tell whether a path has nothing to lose but such an output."""
        return not has_contents(path) or self.matches(path)


def _starts_with(pattern: bytes) -> Callable[[Path], bool]:
    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            return re.match(pattern, file.read(_HEAD_BYTES), re.DOTALL) is not None

    return matches


def _is_unedited_tactics(path: Path) -> bool:
    from roguelike.lab.solver.mod_text import is_unedited

    return is_unedited(path)


def _is_packed(path: Path) -> bool:
    from roguelike.content.mods.packing import is_packed

    return is_packed(path)


_COLUMNS = rb"encounter,hero,bot,[\w,]*,fight,result,[\w,]*,(killed_by|rewards|stages|mods)\r?\n"
ROWS = Kind("CSV file", _starts_with(_COLUMNS))
TRACE = Kind("trace", _starts_with(rb'\{"fight": \d+, "event": "fight", "time": '))
REPORT = Kind("report", _starts_with("<!doctype html>.* · bossrush</title>".encode()))
REPLAY = Kind("replay", _starts_with(rb'\{"format":"bossrush-replay",'))
GIF = Kind("GIF", _starts_with(rb"GIF89a.{0,900}A bossrush replay"))
SCHEMA = Kind("schema", _starts_with(rb'\{\s*"\$schema": "[^"]*",\s*"title": "A bossrush mod",'))
TACTICS = Kind("mod of tactics", _is_unedited_tactics)
ZIP = Kind("zip", _is_packed)


def check_outputs(outputs: Sequence[tuple[Path, Kind]], inputs: Sequence[Path] = ()) -> None:
    """Refuse an output that cannot be written, is named twice, or would cost the user a file."""
    read = {_identity(path) for path in inputs} if outputs else set()
    written = set()
    for path, kind in outputs:
        check_writable(path)
        identity = _identity(path)
        if identity in read:
            raise UsageError(f"Cannot write {path}: this run reads its content from that file.")
        if identity in written and not path.is_char_device():
            raise UsageError(f"Cannot write {path}: another option names the same file.")
        if not kind.may_replace(path):
            raise UsageError(
                f"Cannot write {path}: that file is not a {kind.name} as bossrush wrote it, so it"
                " was not replaced. Delete it, or name another."
            )
        written.add(identity)


def check_writable(path: Path) -> None:
    """Refuse a path at which no file can be written."""
    if path.is_dir():
        raise UsageError(f"Cannot write {path}: it is a folder.")
    if not path.parent.is_dir():
        raise UserError(f"Cannot write {path}: there is no folder {path.parent}.")
    needed = [path if path.exists() else path.parent]
    if has_contents(path):
        # The new file is written beside the old one.
        needed.append(path.resolve().parent)
    if not all(os.access(one, os.W_OK) for one in needed):
        raise UserError(f"Cannot write {path}: permission denied.")


def _identity(path: Path) -> object:
    """Give what is equal for all the names of one file, hard links included."""
    if not path.exists():
        return os.path.realpath(path)
    status = path.stat()
    return status.st_dev, status.st_ino
