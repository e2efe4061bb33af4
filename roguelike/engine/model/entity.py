"""An entity, which is a fixed set of components, and the component that chooses its actions."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.codes import STATE_NAMES
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.buffs import Buffs
from roguelike.engine.model.components import (
    Experience,
    Health,
    Json,
    Position,
    Sighting,
    StatCache,
    Variables,
)
from roguelike.engine.model.definitions import CreatureKind, Phase
from roguelike.engine.model.items import Inventory
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.rulebook import Rulebook, look_up

_STATES: Final = {name: state for state, name in STATE_NAMES.items()}
_NO_ROLLS: Final[list[float]] = []


@final
class Brain:
    """What a creature is doing, and when it next acts."""

    def __init__(self, state: i64, next_time: i64) -> None:
        self.state = state
        self.next_time = next_time
        self.enemy: Entity | None = None
        self.goal = NOWHERE
        self.aware = False
        """Whether it saw its enemy on its latest turn. If not, an attack surprises it."""
        self.noticed = False
        self.alarmed = False
        self.windup: Mark | None = None
        self.sequence: i64 = 0
        self.blocked: i64 = 0
        """The steps in a row that have not brought it nearer to its goal. See `pathing`.

        For a large creature, the fewest steps that it has been from there. See `body_pathing`.
        """

    def copy_from(self, other: Brain) -> None:
        """Copy all but the enemy, which belongs to the other fight."""
        self.enemy = None
        self.state = other.state
        self.next_time = other.next_time
        self.goal = other.goal
        self.aware = other.aware
        self.noticed = other.noticed
        self.alarmed = other.alarmed
        self.windup = other.windup
        self.sequence = other.sequence
        self.blocked = other.blocked

    def write(self, grid: Grid) -> Json:
        return {
            "state": STATE_NAMES[self.state],
            "next_time": self.next_time,
            "enemy": None if self.enemy is None else self.enemy.id,
            "goal": grid.write(self.goal),
            "aware": self.aware,
            "noticed": self.noticed,
            "alarmed": self.alarmed,
            "windup": None if self.windup is None else self.windup.write(grid),
            "sequence": self.sequence,
            "blocked": self.blocked,
        }

    def read(self, data: Json, book: Rulebook, grid: Grid) -> None:
        """Read all but the enemy, which may not have been read yet."""
        self.state = _STATES[data["state"]]
        self.next_time = int(data["next_time"])
        self.goal = grid.read(data["goal"])
        self.aware = bool(data["aware"])
        self.noticed = bool(data["noticed"])
        self.alarmed = bool(data["alarmed"])
        self.windup = None if data["windup"] is None else Mark.read(data["windup"], book, grid)
        self.sequence = int(data["sequence"])
        self.blocked = int(data["blocked"])


@final
class Entity:
    """A hero, monster, turret or pet."""

    def __init__(self, number: i64, kind: CreatureKind, faction: Label, cell: i64) -> None:
        phase = kind.phases[0]
        self.id: Final = number
        self.kind: Final = kind
        self.faction: Final = faction
        self.size: Final = kind.size
        self.large: Final = kind.size > 1 or kind.segments > 0
        """Whether it may fill more than one cell."""
        self.alive = True
        self.summoner: i64 = -1
        self.rolled = _NO_ROLLS
        """Its rolls for the ranges in its stats. The list is replaced, never changed."""
        self.health: Final = Health(1, 1)
        self.position: Final = Position(cell, 1)
        self.brain: Final = Brain(kind.state, 0)
        self.buffs: Final = Buffs()
        self.inventory: Final = Inventory()
        self.experience: Final = Experience(1, 0, 0)
        self.variables: Final = Variables()
        self.sighting: Final = Sighting(number, kind)
        self.phase = phase
        self.accuracy = phase.accuracy
        self.armor = phase.armor
        self.pace = phase.pace
        self.resistances = phase.trait.resistances
        # Bit sets over its phase, statuses and gear. `stats.refresh` computes them.
        self.triggers: i64 = 0
        self.lent_triggers: i64 = 0
        """The triggers that come from its statuses, its gear or the encounter."""
        self.stats: i64 = 0
        self.flags: i64 = 0
        self.stat_cache: Final = StatCache()

    def set_phase(self, phase: Phase) -> None:
        """Swap in the components that a phase defines."""
        self.phase = phase
        self.accuracy = phase.accuracy
        self.armor = phase.armor
        self.pace = phase.pace
        self.resistances = phase.trait.resistances

    def copy(self) -> Entity:
        """Copy the creature for another fight. `stats.refresh` must follow."""
        return self.copy_as(self)

    def copy_as(self, model: Entity) -> Entity:
        """Copy where the creature is and what it is doing, and take all else from `model`."""
        clone = Entity(self.id, model.kind, self.faction, self.position.cell)
        clone.copy_from(self, model)
        return clone

    def copy_from(self, other: Entity, model: Entity) -> None:
        """Become that copy of another creature."""
        self.alive = other.alive
        self.summoner = other.summoner
        self.position.copy_from(other.position)
        self.brain.copy_from(other.brain)
        self.sighting.copy_from(other.sighting)
        if self.phase is not model.phase:
            self.set_phase(model.phase)
        self.rolled = model.rolled
        self.variables.copy_from(model.variables)
        self.health.copy_from(model.health)
        self.buffs.copy_from(model.buffs)
        self.inventory.copy_from(model.inventory)
        self.experience.copy_from(model.experience)
        # Or else `refresh` could take it to have just stopped flying.
        self.flags = 0

    def write(self, book: Rulebook, grid: Grid) -> Json:
        return {
            "id": self.id,
            "kind": self.kind.path,
            "faction": self.faction.name,
            "phase": self.phase.number,
            "alive": self.alive,
            "summoner": self.summoner,
            "rolled": self.rolled.copy(),
            "vars": self.variables.write(book),
            **self.health.write(),
            **self.position.write(grid),
            **self.brain.write(grid),
            **self.buffs.write(),
            **self.inventory.write(book),
            **self.experience.write(),
            **self.sighting.write(grid),
        }

    @staticmethod
    def read(data: Json, book: Rulebook, grid: Grid) -> Entity:
        """Undo `write`. `recompute_inventory` must follow."""
        kind = look_up(book, data["kind"], CreatureKind)
        creature = Entity(int(data["id"]), kind, book.label(data["faction"]), NOWHERE)
        creature.set_phase(kind.phases[data["phase"]])
        creature.alive = bool(data["alive"])
        creature.summoner = int(data["summoner"])
        creature.rolled = [float(number) for number in data["rolled"]]
        creature.variables.read(data["vars"], book)
        creature.health.read(data)
        creature.position.read(data, grid)
        creature.brain.read(data, book, grid)
        creature.buffs.read(data, book)
        creature.inventory.read(data, book)
        creature.experience.read(data)
        creature.sighting.read(data, grid)
        return creature
