"""Effects that make, move, change and use up items."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.dice import draw_from
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.bodies import acting_cell
from roguelike.engine.model.definitions import Enchantment, Loot
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import ZERO, Area, Effect, Expr, Scope, Selector
from roguelike.engine.script.effects.base import OnCreatures
from roguelike.engine.script.effects.damage import Attack
from roguelike.engine.systems.inventory import (
    consume,
    displaced,
    has_room,
    may_equip,
    pick_enchantment,
    put_on,
    put_on_floor,
    receive,
    recompute_inventory,
    roll_loot,
    split_off,
)
from roguelike.engine.systems.rules import run_effects, run_item, run_place
from roguelike.engine.systems.space.sight import trace


@final
class Give(OnCreatures):
    """Puts a new item in a creature's pack."""

    def __init__(self, who: Selector, loot: Loot) -> None:
        super().__init__(who)
        self.loot: Final = loot

    def act(self, scope: Scope, creature: Entity) -> None:
        item = roll_loot(self.loot, scope, 1.0)
        if item is not None:
            receive(scope.fight, creature, item)


@final
class Drop(Effect):
    """Puts a new item on a random cell of an area."""

    def __init__(self, place: Area, loot: Loot) -> None:
        self.place: Final = place
        self.loot: Final = loot

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        cells = self.place.cells(scope)
        item = roll_loot(self.loot, scope, 1.0) if len(cells) > 0 else None
        if item is not None:
            put_on_floor(fight, item, cells[fight.dice.flat(0, len(cells) - 1)])
            fight.observer.dropped(fight, scope.owner, item)


@final
class Consume(Effect):
    """Uses up the rule's item, or some of the owner's items with an id or tag."""

    def __init__(self, label: Label | None, count: Expr) -> None:
        self.label: Final = label
        self.count: Final = count

    def run(self, scope: Scope) -> None:
        item = scope.item if self.label is None else scope.owner.inventory.find(self.label)
        if item is not None:
            consume(scope.fight, scope.owner, item, whole(self.count.value(scope)))


@final
class Disarm(OnCreatures):
    """Makes a creature drop its items that have an id or tag, or else its weapon."""

    def __init__(self, who: Selector, label: Label | None) -> None:
        super().__init__(who)
        self.label: Final = label

    def act(self, scope: Scope, creature: Entity) -> None:
        fight = scope.fight
        weapon = creature.inventory.weapon
        for item in creature.inventory.items:
            named = item is weapon if self.label is None else item.kind.labels.has(self.label)
            if named and item.count > 0 and not (item.equipped and item.kind.binds):
                fight.observer.handled(fight, creature, item, "discard")
                put_on_floor(
                    fight, split_off(fight, creature, item, item.count), creature.position.cell
                )


@final
class Equip(Effect):
    """Makes the owner wear or wield the rule's item, if it can."""

    def run(self, scope: Scope) -> None:
        holder = scope.owner
        item = scope.item
        if item is None or item.equipped or item not in holder.inventory.items:
            return
        fits = has_room(holder, item.kind.slot) or displaced(holder, item) is not None
        if fits and may_equip(scope.fight, holder, item):
            scope.fight.observer.handled(scope.fight, holder, item, "equip")
            put_on(scope.fight, holder, item)


@final
class Throw(Effect):
    """Sends one of the rule's item along a line of fire, to strike and to land."""

    def __init__(self, aim: Area, attack: Attack) -> None:
        self.aim: Final = aim
        self.attack: Final = attack
        self.returns = False
        self.survives: Expr = ZERO
        """The chance that one which hits is not used up."""

    def harms(self) -> bool:
        return True

    def children(self) -> vec[Effect]:
        return self.attack.children()

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        thrower = scope.owner
        held = scope.item
        aim = self.aim.anchor(scope)
        if held is None or held.count <= 0 or aim == NOWHERE:
            return
        start = acting_cell(fight.grid, thrower, aim)
        offsets = fight.grid.line(start, aim)
        path = trace(fight, start, offsets, len(offsets), False)
        cell = path[-1] if len(path) > 0 else start
        item = held if self.returns else split_off(fight, thrower, held, 1)
        fight.observer.swept(fight, thrower, path, self.attack.cause)
        scope.item = item
        struck = fight.occupants[cell] if len(path) > 0 else None
        self._strike(scope, item, struck)
        scope.item = held
        if item.count > 0 and not self.returns:
            _land(scope, item, cell, struck)

    def _strike(self, scope: Scope, item: Item, struck: Entity | None) -> None:
        if struck is None or (item.kind.damage is None and self.attack.strike.damage is None):
            return
        hit = self.attack.make(scope, struck, item)
        if hit and not self.returns and not scope.fight.dice.chance(self.survives.value(scope)):
            consume(scope.fight, scope.owner, item, 1)


def _land(scope: Scope, item: Item, cell: i64, struck: Entity | None) -> None:
    fight = scope.fight
    landing = Scope(fight, scope.owner, struck)
    landing.cell = cell
    run_item(item, codes.ON_LAND, landing)
    if item.count > 0:
        run_place(fight.ground.at(cell), codes.ON_LAND, fight, scope.owner, cell, item)
    if item.count > 0 and not fight.ground.at(cell).pit:
        put_on_floor(fight, item, cell)


@final
class Enchant(Effect):
    """Gives the rule's item one of some enchantments."""

    def __init__(self, choices: list[Enchantment]) -> None:
        self.choices: Final = choices

    def run(self, scope: Scope) -> None:
        if scope.item is not None:
            scope.item.enchant(pick_enchantment(scope.fight, self.choices))
            recompute_inventory(scope.fight, scope.owner)


@final
class WithItem(Effect):
    """Runs effects with each of some of the owner's items as the rule's item."""

    def __init__(self, effects: vec[Effect]) -> None:
        self.effects: Final = effects
        self.chosen = False
        self.label: Label | None = None
        self.condition: Expr | None = None
        self.pick: Expr | None = None

    def children(self) -> vec[Effect]:
        return self.effects

    def run(self, scope: Scope) -> None:
        before = scope.item
        items = [item for item in scope.owner.inventory.items if self._fits(scope, item)]
        scope.item = before
        if self.pick is not None:
            items = draw_from(scope.fight.dice, items, whole(self.pick.value(scope)))
        for item in items:
            scope.item = item
            run_effects(self.effects, scope)
        scope.item = before

    def _fits(self, scope: Scope, item: Item) -> bool:
        if self.chosen and item is not scope.chosen:
            return False
        if self.label is not None and not item.kind.labels.has(self.label):
            return False
        scope.item = item
        return self.condition is None or self.condition.holds(scope)
