"""Refusing, before any work is done, an output file that cannot or must not be written."""

import os
from collections.abc import Sequence
from pathlib import Path

from roguelike.errors import UsageError, UserError
from roguelike.lab.simulation.bot_file import BotFile


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path] = ()) -> None:
    """Refuse an output that cannot be written, is named twice, or is one of the inputs."""
    read = {_identity(path) for path in inputs} if outputs else set()
    written = set()
    for path in outputs:
        if path.is_dir():
            raise UsageError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise UserError(f"Cannot write {path}: there is no folder {path.parent}.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UserError(f"Cannot write {path}: permission denied.")
        identity = _identity(path)
        if identity in read:
            raise UsageError(f"Cannot write {path}: this run reads its content from that file.")
        if identity in written and not path.is_char_device():
            raise UsageError(f"Cannot write {path}: another option names the same file.")
        written.add(identity)


def protect_bot(outputs: Sequence[Path], bot: object) -> None:
    """Refuse an output that would replace a custom bot's file."""
    if isinstance(bot, BotFile):
        check_outputs(outputs, [bot.path])


def _identity(path: Path) -> object:
    """Give what is equal for all the names of one file, hard links included."""
    if not path.exists():
        return os.path.realpath(path)
    status = path.stat()
    return status.st_dev, status.st_ino
