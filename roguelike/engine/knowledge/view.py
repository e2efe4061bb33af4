"""What the hero sees and remembers: all that bots and screens may know of a fight."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr, u8

from roguelike.engine.core.cells import NO_CELLS, NO_TABLE, blank_table
from roguelike.engine.core.codes import ANCHORED, PASSIVE
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.disguise import Guise, in_shown_order, lookalikes, shown_health
from roguelike.engine.knowledge.doubles import as_they_appear
from roguelike.engine.knowledge.estimate import Estimate
from roguelike.engine.knowledge.hero_guess import guess_fight
from roguelike.engine.knowledge.readings import (
    Reading,
    fight_gauges,
    gauges_of,
    intent_of,
    mark_turns,
    status_turns,
)
from roguelike.engine.model.bodies import cells_of, nearest_cell, nearness, square_at
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.components import Sighting
from roguelike.engine.model.definitions import Ability, Gas, Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import Ground
from roguelike.engine.model.hero_history import HeroHistory
from roguelike.engine.model.items import Item
from roguelike.engine.model.mark import Flight, Mark
from roguelike.engine.model.nodes import Scope
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.pushes import Slide, foresee
from roguelike.engine.systems.rules import turns_until_ready
from roguelike.engine.systems.space.marks import NO_MARKS, marks_against
from roguelike.engine.systems.space.sight import line_is_clear
from roguelike.engine.systems.stats import duration, immune, speed
from roguelike.engine.systems.turns.commands import Command, ability_scope, refusal, why_unready

_NOBODY: Final = vec[Sighting]()


@final
@mypyc_attr(free_list_len=1)
class View:
    """What the hero knows of a fight. It stays current as the fight goes on."""

    def __init__(self, fight: Fight) -> None:
        self._fight: Final = fight
        self.hero: Final = fight.hero
        self.grid: Final = fight.grid
        self.encounter: Final = fight.encounter
        self.arena: Final = fight.arena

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
    def history(self) -> HeroHistory:
        """How the fight has been going."""
        return self._fight.memory.history

    @property
    def scouted(self) -> vec[i64]:
        """The turn on which each of the arena's waypoints was last clearly in view."""
        return self._fight.memory.scouted

    def sees(self, cell: i64) -> bool:
        """Tell whether a cell is in the field of view."""
        memory = self._fight.memory
        return memory.view[cell] <= memory.radius

    def field_of_view(self) -> tuple[bytes, i64]:
        """Give a table and a limit, for many cells at once. A cell within the limit is seen."""
        return self._fight.memory.view, self._fight.memory.radius

    def terrain(self, cell: i64) -> Terrain:
        """Give a cell's terrain as the hero knows it."""
        return self._fight.memory.ground.at(cell)

    def creature_at(self, cell: i64) -> Entity | None:
        """Give the creature seen on a cell, which may be the hero."""
        occupant = self._fight.occupants[cell]
        if occupant is not None and (occupant.sighting.visible or occupant is self.hero):
            return occupant
        return None

    def cell_of(self, creature: Entity) -> i64:
        """Give the cell at which to reach a creature in view: its nearest that shows."""
        if not creature.large:
            return creature.position.cell
        here = self.hero.position.cell
        best = nearest_cell(self.grid, creature, here)
        for cell in cells_of(self.grid, creature):
            nearer = nearness(self.grid, cell, here) < nearness(self.grid, best, here)
            if self.sees(cell) and (nearer or not self.sees(best)):
                best = cell
        return best

    def known_creatures(self) -> list[Entity]:
        """List the others that the hero knows of. Of one out of sight, read only the sighting."""
        return [one for one in self._fight.creatures if one.sighting.known and one is not self.hero]

    def unseen_enemies(self) -> vec[Sighting]:
        """List the known enemies that are out of sight."""
        fight = self._fight
        if len(fight.memory.visible) == len(fight.creatures) - 1:
            return _NOBODY
        unseen = vec[Sighting](capacity=len(fight.creatures))
        for creature in fight.creatures:
            sighting = creature.sighting
            if sighting.known and not sighting.visible and self.hostile(creature):
                unseen = append(unseen, sighting)
        return unseen

    def remembered_obstacles(self) -> vec[u8]:
        """Mark the cells, out of sight now, on which creatures of a passive kind were seen.

        The table is empty if there are none. Do not change it.
        """
        marked = NO_TABLE
        for creature in self._fight.creatures:
            sighting = creature.sighting
            if creature.kind.state == PASSIVE and not sighting.visible and sighting.cell != NOWHERE:
                if len(marked) == 0:
                    marked = blank_table(self.grid.size)
                marked[sighting.cell] = 1
                # A hall can hold dozens of these, too many to make a list for each.
                if creature.size > 1:
                    for cell in square_at(self.grid, sighting.cell, creature.size):
                        marked[cell] = 1
        return marked

    def last_known_cells(self, label: Label) -> vec[i64]:
        """List the cells on which the creatures with an id or tag are, or were last seen."""
        cells = NO_CELLS
        for creature in self._fight.creatures:
            sighting = creature.sighting
            if sighting.cell != NOWHERE and creature.kind.labels.has(label):
                if creature.large and sighting.visible:
                    cells = extend(cells, cells_of(self.grid, creature))
                else:
                    cells = append(cells, sighting.cell)
        return cells

    def hostile(self, creature: Entity) -> bool:
        """Tell whether a creature is an enemy of the hero."""
        return self._fight.hostile(self.hero, creature)

    def health(self, creature: Entity) -> tuple[int, int]:
        """Give a creature's HP and full HP as the hero knows them."""
        return shown_health(self._fight, creature)

    def guise(self, creature: Entity) -> Guise:
        """Give what shows of a creature, which may be a double or have one."""
        return Guise(self._fight, creature, lookalikes(self._fight))

    def _model(self, creature: Entity) -> Entity:
        return creature if creature.kind.disguise is None else self.guise(creature).model

    def in_shown_order(self, creatures: list[Entity]) -> list[Entity]:
        """Order creatures so that their order does not tell a double from its original."""
        return in_shown_order(creatures, lookalikes(self._fight))

    def gauges(self, creature: Entity | None) -> list[Reading]:
        """List the shown variables of a creature in view, or with None those of the fight."""
        if creature is None:
            return fight_gauges(self._fight)
        return gauges_of(self._fight, self._model(creature))

    def intent(self, creature: Entity) -> str:
        """Give the line on what a creature in view is about to do."""
        return intent_of(self._fight, self._model(creature))

    def status_turns(self, status: Status) -> int | None:
        """Count the turns left to a status, if it ends by itself."""
        return status_turns(self._fight, status)

    def mark_turns(self, mark: Mark) -> i64:
        """Count the hero's turns before a mark lands."""
        return mark_turns(self._fight, mark)

    def harmful_gas(self, cell: i64) -> Gas | None:
        """Give a gas, fire or web that would harm the hero and is seen on a cell."""
        for cloud in self._fight.clouds:
            gas = cloud.gas
            if cloud.amounts[cell] > 0 and gas.harmful and not immune(self.hero, gas.labels):
                return gas if self.sees(cell) else None
        return None

    def has_harmful_gas(self, cell: i64) -> bool:
        """Tell whether there is such a gas on a cell."""
        return self.harmful_gas(cell) is not None

    def gases(self, cell: i64) -> list[Gas]:
        """List the gases, fire and webs seen on a cell."""
        if not self.sees(cell):
            return []
        return [cloud.gas for cloud in self._fight.clouds if cloud.amounts[cell] > 0]

    def seen_gases(self) -> list[tuple[Gas, vec[i64]]]:
        """List each gas, fire or web with the cells on which it is seen, if any."""
        return [(cloud.gas, self._seen(cloud.cells)) for cloud in self._fight.clouds]

    def _seen(self, cells: vec[i64]) -> vec[i64]:
        return vec[i64]([cell for cell in cells if self.sees(cell)], capacity=len(cells))

    def items(self) -> list[Item]:
        """List the items that the hero has seen on the floor."""
        return [item for item in self._fight.floor if item.seen]

    def loot(self, label: Label | None) -> vec[i64]:
        """List the cells on which an item with an id or tag, or any if None, has been seen."""
        cells = NO_CELLS
        for item in self._fight.floor:
            if item.seen and (label is None or item.kind.labels.has(label)):
                cells = append(cells, item.cell)
        return cells

    def marks(self) -> list[Mark]:
        """List the marks that would hit the hero on their cells. Do not change the list.

        A mark is shown even if its owner is out of sight.
        """
        return marks_against(self._fight, self.hero)

    def places_to_stand(self) -> list[Mark]:
        """List the marks that say "stand here". Do not change the list."""
        if not any(mark.cause.stand_here for mark in self._fight.delayed):
            return NO_MARKS
        return [mark for mark in self._fight.delayed if mark.cause.stand_here]

    def projectiles(self) -> list[Flight]:
        """List the projectiles in the air, the hero's own too."""
        return [mark.flight for mark in self._fight.delayed if mark.flight is not None]

    def pushed_by(self, creature: Entity, origin: i64, distance: i64) -> i64:
        """Give the offset by which a push from a cell should move a creature in view."""
        fight = self._fight
        slide = Slide(fight, creature, origin, distance)
        if slide.heading == 0 or creature.flags & ANCHORED:
            return 0
        foresee(fight, slide)
        return slide.corner - creature.position.cell

    def step_ticks(self) -> i64:
        """Give the ticks that a step takes the hero, or 0 if it cannot step."""
        pace = speed(self._fight, self.hero)
        return duration(self._fight, self.hero, 1.0 / pace) if pace > 0.0 else i64(0)

    def clear_shot(self, start: i64, aim: i64) -> bool:
        """Tell whether a shot would get from one cell to another, as far as the hero knows."""
        return line_is_clear(self._fight, self.ground, start, aim, True)

    def refusal(self, command: Command, in_full: bool = False) -> str | None:
        """Say why a command would be refused, as far as the hero knows, or give None."""
        return refusal(self._fight, command, in_full)

    def is_ready(self, ability: Ability, item: Item | None) -> bool:
        """Tell whether the hero can use an ability now, given the right aim."""
        return why_unready(ability, ability_scope(self._fight, item, NOWHERE)) is None

    def cooldown(self, ability: Ability) -> i64:
        """Count the turns that the cooldown of one of the hero's abilities has left."""
        return turns_until_ready(self._fight, self.hero, ability)

    def scope(self, target: Entity | None) -> Scope:
        """Make the scope for a bot's formula, which can name nothing hidden."""
        return Scope(self._fight, self.hero, target)

    def estimate(self, victim: Entity, worst: bool = False) -> Estimate:
        """Start an estimate of the harm to the hero, or to a creature in view."""
        return Estimate(self._fight, victim, worst)

    def frozen(self) -> View:
        """Give a view of this moment that stays as it is while the fight goes on."""
        return View(copy_fight(self._fight))

    def guess_fight(self, seed: int) -> Fight:
        """Build a fight that agrees with this view, with guesses for the rest and new dice."""
        return guess_fight(self._fight, seed)

    def apparent_fight(self) -> Fight:
        """Build a guess in which each double is what it passes for. What is shown comes from it."""
        return as_they_appear(guess_fight(self._fight, 0))
