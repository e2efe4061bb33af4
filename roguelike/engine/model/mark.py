"""Cells on which an attack is announced, and the projectile that may be on its way to them."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.cells import NO_CELLS, NO_TABLE, scattered, table_of
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, TURN
from roguelike.engine.model.components import Json
from roguelike.engine.model.definitions import CreatureKind, EffectSource, ProjectileKind
from roguelike.engine.model.rulebook import Rulebook, look_up

_FEW_CELLS: Final = 24
"""Searching this many cells costs less than making a table of them."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Flight:
    """A projectile between two of its moves. Once it is in a mark it never changes."""

    def __init__(self, kind: ProjectileKind, launcher: CreatureKind, faction: Label) -> None:
        self.kind: Final = kind
        self.launcher: Final = launcher
        self.faction: Final = faction
        self.cell = NOWHERE
        self.dx: i64 = 1
        self.dy: i64 = 0
        self.step: i64 = 0
        """How far it is along the line of (dx, dy), which repeats."""
        self.speed: i64 = 1
        """The whole cells of one move."""
        self.fraction: i64 = 0
        """The rest of its speed, in `TURN` parts of a cell."""
        self.carried: i64 = 0
        """The parts that earlier moves have left over."""
        self.interval: i64 = TURN
        """The ticks between two moves."""
        self.range: i64 = 0
        self.left: i64 = 0
        self.bounces: i64 = 0
        self.returning = False
        self.target: i64 = -1
        """The creature that it homes in on."""
        self.struck = vec[i64]()
        """The creatures that it has passed through."""

    def stride(self) -> i64:
        """Count the cells of its next move."""
        return self.speed + (self.carried + self.fraction) // TURN

    def copy(self) -> Flight:
        return self._as_launched_by(self.launcher, self.faction)

    def reflected(self, launcher: CreatureKind, faction: Label, target: i64) -> Flight:
        """Give a new flight from here, the opposite way."""
        back = self._as_launched_by(launcher, faction)
        back.dx = -self.dx
        back.dy = -self.dy
        back.step = 0
        back.left = self.range
        back.returning = False
        back.target = target
        back.struck = vec[i64]()
        return back

    def _as_launched_by(self, launcher: CreatureKind, faction: Label) -> Flight:
        clone = Flight(self.kind, launcher, faction)
        clone.cell = self.cell
        clone.dx = self.dx
        clone.dy = self.dy
        clone.step = self.step
        clone.speed = self.speed
        clone.fraction = self.fraction
        clone.carried = self.carried
        clone.interval = self.interval
        clone.range = self.range
        clone.left = self.left
        clone.bounces = self.bounces
        clone.returning = self.returning
        clone.target = self.target
        clone.struck = self.struck
        return clone

    def write(self, grid: Grid) -> Json:
        return {
            "launcher": self.launcher.path,
            "faction": self.faction.name,
            "cell": grid.write(self.cell),
            "direction": [self.dx, self.dy],
            "step": self.step,
            "speed": self.speed,
            "fraction": self.fraction,
            "carried": self.carried,
            "interval": self.interval,
            "range": self.range,
            "left": self.left,
            "bounces": self.bounces,
            "returning": self.returning,
            "target": self.target,
            "struck": list(self.struck),
        }

    @staticmethod
    def read(data: Json, kind: ProjectileKind, book: Rulebook, grid: Grid) -> Flight:
        launcher = look_up(book, data["launcher"], CreatureKind)
        flight = Flight(kind, launcher, book.label(data["faction"]))
        flight.cell = grid.read(list(data["cell"]))
        flight.dx = int(data["direction"][0])
        flight.dy = int(data["direction"][1])
        if not 0 < max(abs(flight.dx), abs(flight.dy)) <= MAX_ARENA_SIDE:
            raise ValueError(f"{data['direction']} is no direction")
        flight.step = int(data["step"])
        flight.speed = int(data["speed"])
        flight.fraction = int(data["fraction"])
        flight.carried = int(data["carried"])
        flight.interval = int(data["interval"])
        flight.range = int(data["range"])
        flight.left = int(data["left"])
        flight.bounces = int(data["bounces"])
        flight.returning = bool(data["returning"])
        flight.target = int(data["target"])
        flight.struck = vec[i64]([int(number) for number in data["struck"]])
        return flight


def _bit(cell: i64) -> i64:
    """Give one of 32 bits. Near cells mostly get different ones, so most tests end at the bit."""
    return 1 << (scattered(cell) & 31)


def _bits_of(cells: vec[i64]) -> i64:
    bits: i64 = 0
    for cell in cells:
        bits |= _bit(cell)
    return bits


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Mark:
    """Cells on which a wind-up, a delayed effect or a projectile will land. It never changes."""

    def __init__(
        self, cause: EffectSource, owner: i64, due: i64, cells: vec[i64], aim: i64
    ) -> None:
        self.cause: Final = cause
        self.owner = owner
        self.due: Final = due
        self.cells: Final = cells
        self.aim: Final = aim
        self.value = 0.0
        self.owner_hp: i64 = 0
        """The HP that its owner had, which it goes by if the owner dies."""
        self.flight: Flight | None = None
        self.burst = NO_CELLS
        """Those of a projectile's cells that it does not cross, but that its steps may reach."""
        self._bits: Final = _bits_of(cells)
        self._covered: Final = table_of(cells) if len(cells) > _FEW_CELLS else NO_TABLE

    def covers(self, cell: i64) -> bool:
        """Tell whether a cell is marked."""
        return self._bits & _bit(cell) != 0 and self._lists(cell)

    def _lists(self, cell: i64) -> bool:
        if len(self._covered) == 0:
            return cell in self.cells
        return 0 <= cell < len(self._covered) and self._covered[cell] != 0

    def hits_on_entry(self, cell: i64) -> bool:
        """Tell whether a projectile is on a cell, so that a step there does not wait for `due`."""
        return self.flight is not None and self.flight.cell == cell and self.covers(cell)

    def path(self) -> vec[i64]:
        """List its cells, but for those of a projectile's burst."""
        burst = set(self.burst)
        return vec[i64]([cell for cell in self.cells if cell not in burst])

    def without(self, cell: i64) -> Mark:
        """Give the same mark, less one cell."""
        return self.only(vec[i64]([other for other in self.cells if other != cell]))

    def only(self, cells: vec[i64]) -> Mark:
        """Give the same mark on fewer cells."""
        narrowed = Mark(self.cause, self.owner, self.due, cells, self.aim)
        narrowed.value = self.value
        narrowed.owner_hp = self.owner_hp
        narrowed.flight = self.flight
        narrowed.burst = vec[i64]([cell for cell in self.burst if narrowed.covers(cell)])
        return narrowed

    def covers_any(self, cells: vec[i64]) -> bool:
        """Tell whether one of some cells is marked."""
        for cell in cells:  # noqa: SIM110
            if self.covers(cell):
                return True
        return False

    def spares(self, number: i64, faction: Label) -> bool:
        """Tell whether this is a place to stand, or a projectile that does a creature no harm."""
        if self.cause.stand_here:
            return True
        return self.passes(number, faction) and (number == self.owner or len(self.burst) == 0)

    def passes(self, number: i64, faction: Label) -> bool:
        """Tell whether this is a projectile that passes through a creature."""
        flight = self.flight
        if flight is None:
            return False
        return number == self.owner or (flight.kind.spares_allies and faction is flight.faction)

    def write(self, grid: Grid) -> Json:
        return {
            "rule": self.cause.path,
            "owner": self.owner,
            "due": self.due,
            "cells": [grid.write(cell) for cell in self.cells],
            "aim": grid.write(self.aim),
            "value": self.value,
            "owner_hp": self.owner_hp,
            "burst": [grid.write(cell) for cell in self.burst],
            "flight": None if self.flight is None else self.flight.write(grid),
        }

    @staticmethod
    def read(data: Json, book: Rulebook, grid: Grid) -> Mark:
        cause = look_up(book, data["rule"], EffectSource)
        cells = vec[i64]([grid.read(point) for point in data["cells"]])
        mark = Mark(cause, int(data["owner"]), int(data["due"]), cells, grid.read(data["aim"]))
        mark.value = float(data["value"])
        mark.owner_hp = int(data["owner_hp"])
        mark.burst = vec[i64]([grid.read(point) for point in data["burst"]])
        if isinstance(cause, ProjectileKind):
            mark.flight = Flight.read(data["flight"], cause, book, grid)
        return mark
