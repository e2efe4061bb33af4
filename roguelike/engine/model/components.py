"""The small components. Each one that can change has its copying and saving beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.codes import STAT_COUNT
from roguelike.engine.core.geometry import DIRECTIONS, Grid
from roguelike.engine.core.labels import Labels
from roguelike.engine.core.limits import NOWHERE, bounded

if TYPE_CHECKING:
    from roguelike.engine.model.definitions import CreatureKind, Phase
    from roguelike.engine.model.nodes import Expr
    from roguelike.engine.model.rulebook import Rulebook

Json = dict[str, Any]


_NO_VALUES: Final = vec[float]()


@final
@mypyc_attr(acyclic=True)
class Variables:
    """Numbers that rules keep, by slot. One that was never set is 0."""

    def __init__(self) -> None:
        self.values = _NO_VALUES
        self._shared = False
        """Whether a copy may hold the same values, so that they must be copied before a change."""

    def get(self, slot: i64) -> float:
        """Read a variable."""
        return self.values[slot] if slot < len(self.values) else 0.0

    def set(self, slot: i64, value: float) -> None:
        """Write a variable."""
        lacking = slot + 1 - len(self.values)
        if lacking > 0 or self._shared:
            values = extend(vec[float](capacity=len(self.values) + max(0, lacking)), self.values)
            self.values = extend(values, vec[float]([0.0] * max(0, lacking)))
            self._shared = False
        self.values[slot] = bounded(value)

    def copy_from(self, other: Variables) -> None:
        self.values = other.values
        self._shared = other._shared = True

    def write(self, book: Rulebook) -> Json:
        named = {book.slot_names[slot]: value for slot, value in enumerate(self.values) if value}
        return dict(sorted(named.items()))

    def read(self, data: Json, book: Rulebook) -> None:
        self.values = _NO_VALUES
        for name, value in data.items():
            self.set(book.slot(name), float(value))


@final
@mypyc_attr(acyclic=True)
class Health:
    """Hit points."""

    def __init__(self, hp: i64, maximum: i64) -> None:
        self.hp = hp
        self.maximum = maximum

    def copy_from(self, other: Health) -> None:
        self.hp = other.hp
        self.maximum = other.maximum

    def write(self) -> Json:
        return {"hp": self.hp, "max_hp": self.maximum}

    def read(self, data: Json) -> None:
        self.hp = int(data["hp"])
        self.maximum = int(data["max_hp"])


@final
class Accuracy:
    """The two sides of the hit roll, before modifiers."""

    def __init__(self, attack: Expr, evasion: Expr) -> None:
        self.attack: Final = attack
        self.evasion: Final = evasion


@final
class Armor:
    """The most that is taken off a physical hit, before modifiers."""

    def __init__(self, rating: Expr) -> None:
        self.rating: Final = rating


@final
class Pace:
    """How fast a creature steps and strikes, before modifiers."""

    def __init__(self, speed: Expr, attack_delay: Expr) -> None:
        self.speed: Final = speed
        self.attack_delay: Final = attack_delay


@final
class Resistances:
    """What does no harm, and what does half as much on average."""

    def __init__(self, immune: Labels, resistant: Labels) -> None:
        self.immune: Final = immune
        self.resistant: Final = resistant


@final
@mypyc_attr(acyclic=True)
class Position:
    """A cell, and the offset of the neighbouring cell that the creature faces."""

    def __init__(self, cell: i64, facing: i64) -> None:
        self.cell = cell
        self.facing = facing
        self.tail = NO_CELLS
        """The cells of its segments, from the head back."""

    def copy_from(self, other: Position) -> None:
        self.cell = other.cell
        self.facing = other.facing
        self.tail = other.tail

    def write(self, grid: Grid) -> Json:
        facing = grid.direction(self.facing)
        tail = [grid.write(cell) for cell in self.tail]
        return {"cell": grid.write(self.cell), "facing": list(facing), "tail": tail}

    def read(self, data: Json, grid: Grid) -> None:
        self.cell = grid.read(list(data["cell"]))
        self.facing = grid.around[DIRECTIONS.index(tuple(data["facing"]))]
        self.tail = vec[i64]([grid.read(list(point)) for point in data["tail"]])


@final
@mypyc_attr(acyclic=True)
class Sighting:
    """What the hero knows of a creature."""

    def __init__(self, entity: i64, kind: CreatureKind) -> None:
        self.entity: Final = entity
        self.kind: Final = kind
        self.visible = False
        self.known = False
        self.cell = NOWHERE
        """Where it was last seen, until the hero sees that it has gone from there."""
        self.hp: i64 = 0
        self.max_hp: i64 = 0
        self.phase = kind.phases[0]
        self.invisible = False
        """Whether it was invisible when last noticed, so that an empty cell proves nothing."""

    def update(self, health: Health, phase: Phase) -> None:
        """Take in what seeing the creature shows."""
        self.hp = health.hp
        self.max_hp = health.maximum
        self.phase = phase

    def copy_from(self, other: Sighting) -> None:
        self.known = other.known
        self.cell = other.cell
        self.hp = other.hp
        self.max_hp = other.max_hp
        self.phase = other.phase
        self.invisible = other.invisible

    def write(self, grid: Grid) -> Json:
        return {
            "known": self.known,
            "seen_at": grid.write(self.cell),
            "seen_hp": self.hp,
            "seen_max_hp": self.max_hp,
            "seen_phase": self.phase.number,
            "seen_invisible": self.invisible,
        }

    def read(self, data: Json, grid: Grid) -> None:
        self.known = bool(data["known"])
        self.cell = grid.read(data["seen_at"])
        self.hp = int(data["seen_hp"])
        self.max_hp = int(data["seen_max_hp"])
        self.phase = self.kind.phases[data["seen_phase"]]
        self.invisible = bool(data["seen_invisible"])


@final
@mypyc_attr(acyclic=True)
class Experience:
    """What grows with experience."""

    def __init__(self, level: i64, xp: i64, strength: i64) -> None:
        self.level = level
        self.xp = xp
        self.strength = strength

    def copy_from(self, other: Experience) -> None:
        self.level = other.level
        self.xp = other.xp
        self.strength = other.strength

    def write(self) -> Json:
        return {"level": self.level, "xp": self.xp, "strength": self.strength}

    def read(self, data: Json) -> None:
        self.level = int(data["level"])
        self.xp = int(data["xp"])
        self.strength = int(data["strength"])


@final
@mypyc_attr(acyclic=True)
class StatCache:
    """Cached stats. They are valid until gear, a status, a level or a variable changes."""

    def __init__(self) -> None:
        self.known: i64 = 0
        self.volatile: i64 = 0
        self.values = _NO_VALUES
        self.sight: i64 = -1
        """Cached separately as a whole number, because every action reads it."""

    def keep(self, stat: i64, value: float) -> float:
        """Cache a stat, unless it could change at any moment, and give it back."""
        if not self.volatile & (1 << stat):
            if len(self.values) == 0:
                self.values = vec[float]([0.0] * STAT_COUNT)
            self.values[stat] = value
            self.known |= 1 << stat
        return value

    def forget(self) -> None:
        """Empty the cache, because something that stats depend on has changed."""
        self.known = 0
        self.sight = -1
