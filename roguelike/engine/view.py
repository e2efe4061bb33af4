"""What the hero sees and remembers: all that bots and screens may know of a fight."""

from __future__ import annotations

from typing import final

from roguelike.engine.commands import Command, refusal
from roguelike.engine.components import Entity, Item, Pending
from roguelike.engine.definitions import Form, Gas, Terrain
from roguelike.engine.fight import Fight
from roguelike.engine.ground import Ground


@final
class Recollection:
    """A creature that the hero knows of, as it was last seen."""

    def __init__(self, creature: Entity, is_boss: bool, hostile: bool) -> None:
        self.entity = creature.id
        self.form: Form = creature.form
        self.cell = creature.sighting.cell
        """NOWHERE once the hero has seen that it is gone from there."""
        self.hp = creature.sighting.hp
        self.max_hp = creature.health.maximum
        self.visible = creature.sighting.visible
        self.is_boss = is_boss
        self.hostile = hostile


@final
class View:
    """A window on a fight. It follows the fight as that goes on."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self.hero = fight.hero
        self.grid = fight.grid
        self.encounter = fight.encounter

    @property
    def time(self) -> int:
        """The time in ticks."""
        return self._fight.time

    @property
    def hero_turns(self) -> int:
        """The commands so far that took time."""
        return self._fight.hero_turns

    @property
    def result(self) -> int:
        """One of the results in `codes`."""
        return self._fight.result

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

    def sees(self, cell: int) -> bool:
        """Tell whether a cell is in the field of view."""
        memory = self._fight.memory
        return memory.view[cell] <= memory.radius

    def terrain(self, cell: int) -> Terrain:
        """Give what the hero takes a cell to be."""
        return self._fight.memory.ground.at(cell)

    def creature_at(self, cell: int) -> Entity | None:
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

    def gases(self, cell: int) -> list[Gas]:
        """List the gases, fire and webs seen on a cell."""
        if not self.sees(cell):
            return []
        return [cloud.gas for cloud in self._fight.clouds if cloud.amounts[cell] > 0]

    def items(self) -> list[Item]:
        """List the items that the hero has seen on the floor."""
        return [item for item in self._fight.floor if item.seen]

    def marks(self) -> list[Pending]:
        """List the wind-ups and fuses. A warning is fair: it shows wherever its owner is."""
        marks = self._fight.fuses.copy()
        for creature in self._fight.creatures:
            if creature.brain.windup is not None:
                marks.append(creature.brain.windup)
        return marks

    def refusal(self, command: Command) -> str | None:
        """Say why a command would be refused, or give None."""
        return refusal(self._fight, command)
