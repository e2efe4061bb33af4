"""The whole state of a fight."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.codes import ONGOING, RESULT_NAMES
from roguelike.engine.core.dice import Dice
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.labels import Label
from roguelike.engine.model.components import Json, Variables
from roguelike.engine.model.definitions import Gas, Phase
from roguelike.engine.model.encounter import Arena, Encounter
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.ground import Ground
from roguelike.engine.model.hero_history import HeroHistory
from roguelike.engine.model.items import Item
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.observer import Observer
from roguelike.engine.model.rulebook import Rulebook, look_up


@final
class Cloud:
    """How much of one gas is on each cell."""

    def __init__(self, gas: Gas, size: i64) -> None:
        self.gas: Final = gas
        self.amounts: Final = vec[i64]([0] * size)
        self.cells = vec[i64]()
        """Exactly the cells that hold some."""

    def fill(self, cell: i64, amount: i64) -> None:
        """Put some on a cell that has none."""
        self.cells = append(self.cells, cell)
        self.amounts[cell] = amount

    def drop_empty_cells(self) -> None:
        """Bring `cells` up to date after amounts have fallen."""
        amounts = self.amounts
        cells = self.cells
        self.cells = vec[i64]([cell for cell in cells if amounts[cell] > 0], capacity=len(cells))

    def copy_from(self, other: Cloud) -> None:
        for cell in self.cells:
            self.amounts[cell] = 0
        self.cells = other.cells[:]
        for cell in self.cells:
            self.amounts[cell] = other.amounts[cell]

    def write(self, grid: Grid) -> list[list[int]]:
        return [[grid.x(cell), grid.y(cell), self.amounts[cell]] for cell in self.cells]

    def read(self, points: list[list[int]], grid: Grid) -> None:
        for point in points:
            self.fill(grid.read(point), int(point[2]))


@final
class Memory:
    """What the hero remembers of the arena. What it knows of creatures is in their sightings."""

    def __init__(self, ground: Ground, waypoints: i64) -> None:
        self.ground = ground
        self.stale = NO_CELLS
        """Cells that have changed since the hero last saw them."""
        self.scouted = vec[i64]([0] * waypoints)
        """The turn on which each of the arena's waypoints was last clearly in view."""
        self.history: Final = HeroHistory()
        self.attacked = vec[i64]()
        """Whom the hero has attacked within this command."""
        # The rest is what the hero sees now; `perception.perceive` works it out.
        self.view = b""
        self.radius: i64 = 0
        self.visible: list[Entity] = []
        self.enemies: list[Entity] = []

    def copy_from(self, other: Memory) -> None:
        self.ground = other.ground
        self.stale = other.stale
        self.attacked = vec[i64]()
        for index in range(len(other.scouted)):
            self.scouted[index] = other.scouted[index]
        self.history.copy_from(other.history)

    def write(self, arena: Arena) -> Json:
        return {
            "remembered": self.ground.write(arena.appearance),
            "stale": [arena.ground.grid.write(cell) for cell in self.stale],
            "scouted": list(self.scouted),
            "history": self.history.write(),
        }

    def read(self, data: Json, arena: Arena, book: Rulebook) -> None:
        self.ground = arena.appearance.with_written(data["remembered"], book)
        self.stale = vec[i64]([arena.ground.grid.read(point) for point in data["stale"]])
        if len(data["scouted"]) == len(arena.waypoints):
            self.scouted = vec[i64]([int(turn) for turn in data["scouted"]])
        self.history.read(data["history"])


@final
class Fight:
    """Plain data. `storage` adds the creatures, gases and floor items to its copies and saves."""

    def __init__(
        self, encounter: Encounter, arena: Arena, hero: Entity, dice: Dice, observer: Observer
    ) -> None:
        self.encounter: Final = encounter
        self.arena: Final = arena
        self.book: Final = encounter.book
        self.grid: Final = arena.ground.grid
        self.observer = observer
        self.dice = dice
        self.time: i64 = 0
        self.next_clock: i64 = 0
        self.hero_turns: i64 = 0
        self.last_command: i64 = 0
        self.result: i64 = ONGOING
        self.outcome = ""
        """The name that an `outcome` step has given to the fight."""
        self.boss_appeared = False
        self.summon_rewards = encounter.summon_rewards
        self.next_id: i64 = 1
        self.hero: Final = hero
        self.creatures: list[Entity] = []
        """The living, in the order they appeared. A death replaces the list."""
        self.ground = arena.ground
        self.clouds: list[Cloud] = []
        self.floor: list[Item] = []
        self.delayed: list[Mark] = []
        self.departed: list[Entity] = []
        """The gone, whose marks are still to land. Copies of a fight share them and the list."""
        self.variables: Final = Variables()
        self.memory: Final = Memory(arena.appearance, len(arena.waypoints))
        self.opening_phase: Phase | None = None
        """A phase that its creature skips ahead to on appearing."""
        self.timed = True
        """Whether the turn limits apply. A person may take as long as they like."""
        # Indexes over the creatures, kept by `roster`.
        self.occupants: Final[list[Entity | None]] = [None] * self.grid.size
        self.count_by_label = vec[i64]([0] * encounter.book.tallies)
        self.non_monsters: list[Entity] = []
        """The creatures that are not on the monsters' side."""
        self.conditional: list[Entity] = []
        """The creatures that have statuses while a condition holds."""
        self.awake: list[Entity] = []
        self.awake_stale = True
        self.roster_changed = True
        # Counted within one action.
        self.depth: i64 = 0
        self.effects: i64 = 0
        self.landing: Final[list[Entity]] = []
        """Those who have stopped flying, and touch the ground when the action ends."""

    def copy_from(self, other: Fight) -> None:
        self.time = other.time
        self.next_clock = other.next_clock
        self.hero_turns = other.hero_turns
        self.last_command = other.last_command
        self.result = other.result
        self.outcome = other.outcome
        self.boss_appeared = other.boss_appeared
        self.summon_rewards = other.summon_rewards
        self.next_id = other.next_id
        self.timed = other.timed
        self.opening_phase = other.opening_phase
        self.variables.copy_from(other.variables)
        self.ground = other.ground
        if self.delayed or other.delayed:
            self.delayed = other.delayed.copy()
        self.departed = other.departed
        self.memory.copy_from(other.memory)
        self.awake_stale = self.roster_changed = True
        self.depth = self.effects = 0
        if self.landing:
            self.landing.clear()

    def write(self) -> Json:
        return {
            "time": self.time,
            "next_clock": self.next_clock,
            "hero_turns": self.hero_turns,
            "last_command": self.last_command,
            "result": RESULT_NAMES[self.result],
            "outcome": self.outcome,
            "boss_appeared": self.boss_appeared,
            "summon_rewards": self.summon_rewards,
            "next_id": self.next_id,
            "timed": self.timed,
            "opening_phase": None if self.opening_phase is None else self.opening_phase.path,
            "vars": self.variables.write(self.book),
            "terrain": self.ground.write(self.arena.ground),
            "delayed": [mark.write(self.grid) for mark in self.delayed],
            "departed": [owner.write(self.book, self.grid) for owner in self.departed],
            **self.memory.write(self.arena),
        }

    def read(self, data: Json) -> None:
        self.time = int(data["time"])
        self.next_clock = int(data["next_clock"])
        self.hero_turns = int(data["hero_turns"])
        self.last_command = int(data["last_command"])
        self.result = RESULT_NAMES.index(data["result"])
        self.outcome = str(data["outcome"])
        self.boss_appeared = bool(data["boss_appeared"])
        self.summon_rewards = int(data["summon_rewards"])
        self.next_id = int(data["next_id"])
        self.timed = bool(data["timed"])
        if data["opening_phase"] is not None:
            self.opening_phase = look_up(self.book, data["opening_phase"], Phase)
        self.variables.read(data["vars"], self.book)
        self.ground = self.arena.ground.with_written(data["terrain"], self.book)
        self.delayed = [Mark.read(entry, self.book, self.grid) for entry in data["delayed"]]
        self.departed = [Entity.read(entry, self.book, self.grid) for entry in data["departed"]]
        self.memory.read(data, self.arena, self.book)

    def count(self, label: Label) -> i64:
        """Count the living creatures with this id or tag."""
        counts = self.count_by_label
        if 0 <= label.tally < len(counts):
            return counts[label.tally]
        return 0

    def first(self, label: Label) -> Entity | None:
        """Give the oldest living creature with this id or tag."""
        for creature in self.creatures:
            if creature.kind.labels.has(label):
                return creature
        return None

    def find(self, number: i64) -> Entity | None:
        """Give the living creature with this entity number."""
        for creature in self.creatures:
            if creature.id == number:
                return creature
        return None

    def hostile(self, a: Entity, b: Entity) -> bool:
        """Tell whether two creatures fight each other."""
        if a.faction is b.faction:
            return False
        return a.faction is not self.book.neutral and b.faction is not self.book.neutral

    def is_boss(self, creature: Entity) -> bool:
        """Tell whether the encounter is named for this creature."""
        return creature.kind.labels.has(self.encounter.boss)
