"""The statuses on a creature."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.components import Json
from roguelike.engine.model.definitions import StatusKind
from roguelike.engine.model.rulebook import Rulebook, look_up


@final
@mypyc_attr(acyclic=True)
class Status:
    """A status on a creature."""

    def __init__(self, kind: StatusKind, until: i64, power: float, source: i64) -> None:
        self.kind: Final = kind
        self.until = until
        self.power = power
        self.source = source
        self.next_tick = NEVER
        self.active = True

    def copy(self) -> Status:
        clone = Status(self.kind, self.until, self.power, self.source)
        clone.next_tick = self.next_tick
        return clone

    def write(self) -> Json:
        return {
            "buff": self.kind.id,
            "until": None if self.until == NEVER else self.until,
            "next_tick": None if self.next_tick == NEVER else self.next_tick,
            "power": self.power,
            "source": self.source,
        }

    @staticmethod
    def read(data: Json, book: Rulebook) -> Status:
        kind = look_up(book, f"buffs.{data['buff']}", StatusKind)
        until = NEVER if data["until"] is None else int(data["until"])
        status = Status(kind, until, float(data["power"]), int(data["source"]))
        status.next_tick = NEVER if data["next_tick"] is None else int(data["next_tick"])
        return status


_NO_STATUSES: Final[list[Status]] = []


@final
@mypyc_attr(acyclic=True)
class Buffs:
    """A creature's statuses. The list is replaced, never changed, so loops over it are safe."""

    def __init__(self) -> None:
        self.active = _NO_STATUSES
        self.due = NEVER

    def find(self, label: Label) -> Status | None:
        """Give the first status with this id or tag."""
        for status in self.active:
            if status.kind.labels.has(label):
                return status
        return None

    def reschedule(self) -> None:
        """Work out when a status next ticks or ends."""
        due = NEVER
        for status in self.active:
            due = min(due, min(status.until, status.next_tick))  # noqa: PLW3301
        self.due = due

    def copy_from(self, other: Buffs) -> None:
        self.active = [status.copy() for status in other.active] if other.active else _NO_STATUSES
        self.due = other.due

    def write(self) -> Json:
        return {"buffs": [status.write() for status in self.active]}

    def read(self, data: Json, book: Rulebook) -> None:
        self.active = [Status.read(entry, book) for entry in data["buffs"]]
        self.reschedule()
