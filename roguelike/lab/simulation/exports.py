"""The files that fights are written to as they finish: CSV rows and traces."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, Self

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
        self._files: dict[Path, IO[str]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for path, file in self._files.items():
            with self.guarded(path):
                file.close()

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
            with self.guarded(path):
                if path not in self._files:
                    self._files[path] = path.open("w", encoding="utf-8", newline="")
                self._files[path].write(text)

    def write(self, chunk: Chunk, shared: Mapping[str, Any]) -> None:
        """Write a chunk's lines. Each row starts with the columns that they all share."""
        if self.trace is not None:
            self._append(self.trace, chunk.trace)
        if self.rows is not None and chunk.rows:
            text = io.StringIO()
            writer = csv.writer(text, lineterminator="\n")
            if self.rows not in self._files:
                writer.writerow([*shared, *chunk.rows[0]._fields])
            writer.writerows(map(harmless, (*shared.values(), *row)) for row in chunk.rows)
            self._append(self.rows, text.getvalue())
