"""The files that fights are written to as they finish: CSV rows and traces."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, Self

from roguelike.files import has_contents, replacing
from roguelike.lab.execution.jobs import Chunk

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def harmless(cell: object) -> object:
    """Keep a spreadsheet from taking text for a formula."""
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS):
        return "'" + cell
    return cell


class Exports:
    """Opens each file at its first line, so that a refused command overwrites nothing."""

    def __init__(self, rows: Path | None = None, trace: Path | None = None) -> None:
        self.rows = rows
        self.trace = trace
        self.failures: dict[Path, str] = {}
        """Why files were given up. The fights go on, so that a full disk costs no result."""
        self._files: dict[Path, IO[bytes]] = {}
        self._closing: dict[Path, ExitStack] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for path, closing in self._closing.items():
            with self.guarded(path):
                closing.close()

    @contextmanager
    def guarded(self, path: Path) -> Iterator[None]:
        """Put a failure to write a file among the `failures`."""
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            self.failures.setdefault(path, f"Cannot write {path}: {error.strerror or error}.")

    def _append(self, path: Path, text: str) -> None:
        if path not in self.failures:
            # A failure unwinds the stack, which drops the draft and keeps the old file.
            with self.guarded(path), self._closing.pop(path, ExitStack()) as closing:
                if path not in self._files:
                    # A new file is written in place, so that it can be read as it grows.
                    opened = replacing(path) if has_contents(path) else path.open("wb")
                    self._files[path] = closing.enter_context(opened)
                self._files[path].write(text.encode())
                self._closing[path] = closing.pop_all()

    def write(self, chunk: Chunk, shared: Mapping[str, Any], mods: str) -> None:
        """Write a chunk's lines. A row starts with the shared columns and ends with the mods."""
        if self.trace is not None:
            self._append(self.trace, chunk.trace)
        if self.rows is not None and chunk.rows:
            text = io.StringIO()
            writer = csv.writer(text, lineterminator="\n")
            if self.rows not in self._files:
                writer.writerow([*shared, *chunk.rows[0]._fields, "mods"])
            writer.writerows(map(harmless, (*shared.values(), *row, mods)) for row in chunk.rows)
            self._append(self.rows, text.getvalue())
