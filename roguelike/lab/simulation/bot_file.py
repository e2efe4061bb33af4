"""A custom bot that is named as `FILE.py:FUNCTION`.

Only the user's own words go through `read_bot`: no mod or stored file may make Python run.
"""

import hashlib
import re
import sys
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import cast

from roguelike.content.errors import did_you_mean
from roguelike.errors import UsageError, UserError
from roguelike.lab.simulation.public_command import Command
from roguelike.lab.simulation.public_view import BotFunction, View

_NAME = re.compile(r"(?P<file>.+\.py)(?::(?P<function>[^:/\\]*))?", re.IGNORECASE)


class BotFile:
    """A function in a file. It carries the file's text, so a worker needs no copy of the file."""

    def __init__(self, file: str, function: str) -> None:
        self.__name__ = f"{file}:{function}"
        self.path = Path(file).expanduser().absolute()
        self._file = file
        self._function = function
        try:
            self._source = self.path.read_bytes()
        except OSError as error:
            raise UsageError(f"Cannot read the bot {file}: {error.strerror}.") from None
        self._find()

    def __call__(self, view: View) -> Command:
        function = self._find()
        try:
            return function(view)
        except (Exception, SystemExit) as error:
            raise UsageError(self._located(error)) from error

    def _find(self) -> BotFunction:
        try:
            names = vars(_run(self.path, self._source))
        except (Exception, SystemExit) as error:
            raise UserError(f"Cannot load the bot {self._located(error)}") from error
        if not callable(names.get(self._function)):
            functions = [name for name, value in names.items() if callable(value)]
            hint = did_you_mean(self._function, functions)
            raise UsageError(f"{self._file} has no function `{self._function}`.{hint}")
        return cast(BotFunction, names[self._function])

    def _located(self, error: BaseException) -> str:
        """Give an error with the last line of the file that it passed through."""
        path = str(self.path)
        if isinstance(error, SyntaxError) and error.filename == path:
            return f"{self._file}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f"{self._file}:{frame.lineno}" for frame in frames if frame.filename == path]
        kind = "" if isinstance(error, UserError) else f"{type(error).__name__}: "
        return f"{lines[-1] if lines else self.__name__}: {kind}{error}"


@cache
def _run(path: Path, source: bytes) -> ModuleType:
    """Run a file's text as a module, once in each process."""
    module = ModuleType(f"bossrush_bot_{hashlib.sha256(source).hexdigest()[:12]}")
    module.__file__ = str(path)
    # Dataclasses look their module up by its name.
    sys.modules[module.__name__] = module
    # As a script does, it may import the files beside it.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(compile(source, str(path), "exec"), vars(module))
    return module


def names_a_file(bot: str) -> bool:
    """Tell whether a bot's name is that of a Python file, and not an id."""
    return _NAME.fullmatch(bot.strip()) is not None


def read_bot(bot: str | BotFunction | None) -> str | BotFunction | None:
    """Load a bot that is named as `FILE.py:FUNCTION`. Give anything else back as it is."""
    parts = _NAME.fullmatch(bot.strip()) if isinstance(bot, str) else None
    if parts is None:
        return bot
    if not parts["function"]:
        raise UsageError(f"Name the bot's function too, as in {parts['file']}:FUNCTION.")
    return BotFile(parts["file"], parts["function"])
