"""The whole state of a fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.codes import ONGOING
from roguelike.engine.components import Entity, Item, Pending, Variables
from roguelike.engine.definitions import Form, Gas
from roguelike.engine.dice import Dice
from roguelike.engine.encounter import Encounter
from roguelike.engine.ground import Ground
from roguelike.engine.impressions import Impressions
from roguelike.engine.labels import Label
from roguelike.engine.sink import Sink


@final
class Cloud:
    """How much of one gas is on each cell."""

    def __init__(self, gas: Gas, amounts: list[int], cells: list[int]) -> None:
        self.gas: Final = gas
        self.amounts: Final = amounts
        self.cells = cells
        """Exactly the cells that hold some."""


@final
class Memory:
    """What the hero remembers of the arena. What it knows of creatures is in their sightings."""

    def __init__(self, ground: Ground, scouted: list[int]) -> None:
        self.ground = ground
        self.stale: list[int] = []
        """Cells that have changed since the hero last saw them."""
        self.scouted = scouted
        """When each of the arena's lookouts was last well in view."""
        self.impressions: Final = Impressions()
        # The rest is what the hero sees now; `perception.perceive` works it out.
        self.view = b""
        self.radius: i64 = 0
        self.visible: list[Entity] = []
        self.enemies: list[Entity] = []


@final
class Fight:
    """Plain data: `copying` copies it and `snapshot` writes it as JSON."""

    def __init__(self, encounter: Encounter, hero: Entity, dice: Dice, sink: Sink) -> None:
        arena = encounter.arena
        self.encounter: Final = encounter
        self.book: Final = encounter.book
        self.grid: Final = arena.ground.grid
        self.sink = sink
        self.dice = dice
        self.time: i64 = 0
        self.next_clock: i64 = 0
        self.hero_turns: i64 = 0
        self.last_command: i64 = 0
        self.result: i64 = ONGOING
        self.outcome = ""
        """A name that a rule gave to the way things went."""
        self.boss_appeared = False
        self.summon_rewards = encounter.summon_rewards
        self.next_id: i64 = 1
        self.hero: Final = hero
        self.creatures: list[Entity] = []
        """The living, in the order they appeared. A death replaces the list."""
        self.ground = arena.ground
        self.clouds: list[Cloud] = []
        self.floor: list[Item] = []
        self.fuses: list[Pending] = []
        self.variables = Variables([])
        self.memory: Final = Memory(arena.appearance, [0] * len(arena.lookouts))
        self.opening_phase: Form | None = None
        """A phase that its creature skips ahead to on appearing."""
        self.timed = True
        """Whether the turn limits apply. A person may take as long as they like."""
        # Indexes over the creatures, kept by `roster`.
        self.occupants: Final[list[Entity | None]] = [None] * self.grid.size
        self.census: Final[list[int]] = []
        self.outsiders: list[Entity] = []
        """Those who are not on the monsters' side."""
        self.awake: list[Entity] = []
        self.awake_stale = True
        self.census_changed = True
        # Counted within one action.
        self.depth: i64 = 0
        self.effects: i64 = 0

    def count(self, label: Label) -> i64:
        """Count the living creatures with this id or tag."""
        return self.census[label.index] if label.index < len(self.census) else 0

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
