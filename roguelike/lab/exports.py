"""The files that fights are written to as they finish: CSV rows and traces."""

import csv
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any, Self

from roguelike.lab.work import Chunk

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
        self._files: dict[Path, IO[str]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for file in self._files.values():
            file.close()

    def _file(self, path: Path) -> IO[str]:
        if path not in self._files:
            self._files[path] = path.open("w", encoding="utf-8", newline="")
        return self._files[path]

    def write(self, chunk: Chunk, shared: Mapping[str, Any]) -> None:
        """Write a chunk's lines. Each row starts with the columns that they all share."""
        if self.trace is not None:
            self._file(self.trace).write(chunk.trace)
        if self.rows is not None and chunk.rows:
            is_new = self.rows not in self._files
            writer = csv.writer(self._file(self.rows), lineterminator="\n")
            if is_new:
                writer.writerow([*shared, *chunk.rows[0]._fields])
            writer.writerows(map(harmless, (*shared.values(), *row)) for row in chunk.rows)
