"""Cells on which an attack is announced."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.geometry import Grid, table_of
from roguelike.engine.model.components import Json
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.rulebook import Rulebook, look_up


@final
class Mark:
    """Cells on which a wind-up or a delayed effect will land. A mark never changes."""

    def __init__(
        self, cause: EffectSource, owner: i64, due: i64, cells: list[int], aim: i64
    ) -> None:
        self.cause: Final = cause
        self.owner = owner
        self.due: Final = due
        self.cells: Final = cells
        self.aim: Final = aim
        self.value = 0.0
        self._covered: Final = table_of(cells)

    def covers(self, cell: i64) -> bool:
        """Tell whether a cell is marked."""
        return 0 <= cell < len(self._covered) and self._covered[cell] != 0

    def write(self, grid: Grid) -> Json:
        return {
            "rule": self.cause.path,
            "owner": self.owner,
            "due": self.due,
            "cells": [grid.write(cell) for cell in self.cells],
            "aim": grid.write(self.aim),
            "value": self.value,
        }

    @staticmethod
    def read(data: Json, book: Rulebook, grid: Grid) -> Mark:
        cause = look_up(book, data["rule"], EffectSource)
        cells: list[int] = [grid.read(point) for point in data["cells"]]
        mark = Mark(cause, int(data["owner"]), int(data["due"]), cells, grid.read(data["aim"]))
        mark.value = float(data["value"])
        return mark
