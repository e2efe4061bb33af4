"""What the hero sees and remembers: all that bots and screens may know of a fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.codes import PASSIVE
from roguelike.engine.commands import Command, refusal
from roguelike.engine.components import Entity, Item, Pending
from roguelike.engine.copying import copy_fight
from roguelike.engine.definitions import Form, Gas, Terrain
from roguelike.engine.fight import Fight
from roguelike.engine.ground import Ground
from roguelike.engine.imagination import imagine
from roguelike.engine.impressions import Impressions
from roguelike.engine.labels import Label
from roguelike.engine.limits import NOWHERE
from roguelike.engine.nodes import Scope
from roguelike.engine.roster import awake
from roguelike.engine.sight import line_is_clear
from roguelike.engine.stats import duration, speed
from roguelike.engine.traits import immune

_NO_MARKS: Final[list[Pending]] = []
_NOBODY: Final[list[Entity]] = []
_NO_CELLS: Final = bytearray()


@final
class Recollection:
    """A creature that the hero knows of, as it was last seen."""

    def __init__(self, creature: Entity, is_boss: bool, hostile: bool) -> None:
        self.entity: Final = creature.id
        self.form: Final[Form] = creature.form
        self.cell: Final = creature.sighting.cell
        """NOWHERE once the hero has seen that it is gone from there."""
        self.hp: Final = creature.sighting.hp
        self.max_hp: Final = creature.health.maximum
        self.visible: Final = creature.sighting.visible
        self.is_boss: Final = is_boss
        self.hostile: Final = hostile


@final
class View:
    """A window on a fight. It follows the fight as that goes on."""

    def __init__(self, fight: Fight) -> None:
        self._fight: Final = fight
        self.hero: Final = fight.hero
        self.grid: Final = fight.grid
        self.encounter: Final = fight.encounter

    @property
    def time(self) -> i64:
        """The time in ticks."""
        return self._fight.time

    @property
    def hero_turns(self) -> i64:
        """The commands so far that took time."""
        return self._fight.hero_turns

    @property
    def result(self) -> i64:
        """One of the results in `codes`."""
        return self._fight.result

    @property
    def boss_appeared(self) -> bool:
        """Whether the boss has been in the fight."""
        return self._fight.boss_appeared

    @property
    def ground(self) -> Ground:
        """The terrain as the hero remembers it."""
        return self._fight.memory.ground

    @property
    def creatures(self) -> list[Entity]:
        """The other creatures that the hero sees or senses."""
        return self._fight.memory.visible

    @property
    def enemies(self) -> list[Entity]:
        """Those of them that are hostile."""
        return self._fight.memory.enemies

    @property
    def impressions(self) -> Impressions:
        """How the fight has been going."""
        return self._fight.memory.impressions

    @property
    def scouted(self) -> list[int]:
        """The turn on which each of the arena's lookouts was last well in view."""
        return self._fight.memory.scouted

    def sees(self, cell: i64) -> bool:
        """Tell whether a cell is in the field of view."""
        memory = self._fight.memory
        return memory.view[cell] <= memory.radius

    def terrain(self, cell: i64) -> Terrain:
        """Give what the hero takes a cell to be."""
        return self._fight.memory.ground.at(cell)

    def creature_at(self, cell: i64) -> Entity | None:
        """Give the creature seen on a cell, which may be the hero."""
        occupant = self._fight.occupants[cell]
        if occupant is not None and (occupant.sighting.visible or occupant is self.hero):
            return occupant
        return None

    def known(self) -> list[Recollection]:
        """List the other creatures that the hero knows to be in the fight, seen now or not."""
        fight = self._fight
        return [
            Recollection(creature, fight.is_boss(creature), fight.hostile(self.hero, creature))
            for creature in fight.creatures
            if creature.sighting.known and creature is not self.hero
        ]

    def suspects(self) -> list[Entity]:
        """List the creatures that `misses` could be true of. Do not change the list.

        This is `known` for those who cannot afford it. Of one that is missed, only the id, kind,
        form and sighting may be read, and of any other nothing may matter.
        """
        fight = self._fight
        return _NOBODY if len(fight.memory.visible) == len(fight.creatures) - 1 else fight.creatures

    def misses(self, creature: Entity) -> bool:
        """Tell whether a creature is a known enemy that is out of sight."""
        sighting = creature.sighting
        return sighting.known and not sighting.visible and self.hostile(creature)

    def fixtures(self) -> bytearray:
        """Mark the cells, out of sight now, on which creatures of a passive kind were seen.

        The table is empty if there are none. Do not change it.
        """
        marked = _NO_CELLS
        for creature in self._fight.creatures:
            sighting = creature.sighting
            if creature.kind.state == PASSIVE and not sighting.visible and sighting.cell != NOWHERE:
                if marked is _NO_CELLS:
                    marked = bytearray(self.grid.size)
                marked[sighting.cell] = 1
        return marked

    def whereabouts(self, label: Label) -> list[int]:
        """List the cells on which the creatures with an id or tag are, or were last seen."""
        return [
            creature.sighting.cell
            for creature in self._fight.creatures
            if creature.sighting.cell != NOWHERE and creature.kind.labels.has(label)
        ]

    def hostile(self, creature: Entity) -> bool:
        """Tell whether a creature is an enemy of the hero."""
        return self._fight.hostile(self.hero, creature)

    def noxious(self, cell: i64) -> bool:
        """Tell whether a gas, fire or web that would harm the hero is seen on a cell."""
        for cloud in self._fight.clouds:
            gas = cloud.gas
            if cloud.amounts[cell] > 0 and gas.harmful and not immune(self.hero, gas.labels):
                return self.sees(cell)
        return False

    def gases(self, cell: i64) -> list[Gas]:
        """List the gases, fire and webs seen on a cell."""
        if not self.sees(cell):
            return []
        return [cloud.gas for cloud in self._fight.clouds if cloud.amounts[cell] > 0]

    def items(self) -> list[Item]:
        """List the items that the hero has seen on the floor."""
        return [item for item in self._fight.floor if item.seen]

    def loot(self, label: Label | None) -> list[int]:
        """List the cells on which an item with an id or tag, or any if None, has been seen."""
        return [
            item.cell
            for item in self._fight.floor
            if item.seen and (label is None or item.kind.labels.has(label))
        ]

    def marks(self) -> list[Pending]:
        """List the wind-ups and fuses. Do not change the list.

        A warning is fair: it shows wherever its owner is.
        """
        marks = self._fight.fuses or _NO_MARKS
        for creature in awake(self._fight):
            if creature.brain.windup is not None:
                marks = [*marks, creature.brain.windup]
        return marks

    def step_ticks(self) -> i64:
        """Give the ticks that a step takes the hero, or 0 if it cannot step."""
        pace = speed(self._fight, self.hero)
        return duration(self._fight, self.hero, 1.0 / pace) if pace > 0.0 else 0

    def clear_shot(self, start: i64, aim: i64) -> bool:
        """Tell whether a shot would get from one cell to another, as far as the hero knows."""
        return line_is_clear(self._fight, self.ground, start, aim, True)

    def refusal(self, command: Command) -> str | None:
        """Say why a command would be refused, or give None."""
        return refusal(self._fight, command)

    def scope(self, target: Entity | None) -> Scope:
        """Make the scope for a bot's formula, which can name nothing hidden."""
        return Scope(self._fight, self.hero, target)

    def frozen(self) -> View:
        """Give a view of this moment that stays as it is while the fight goes on."""
        return View(copy_fight(self._fight))

    def imagine(self, seed: int) -> Fight:
        """Build a fight that agrees with this view, with guesses for the rest and new dice."""
        return imagine(self._fight, seed)
