"""What the hero can be told to do. A command succeeds, or is refused at no cost."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import is_one_of_eight
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, whole
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Blow, Scope
from roguelike.engine.systems import stats
from roguelike.engine.systems.combat import melee
from roguelike.engine.systems.inventory import (
    consume,
    displaced,
    has_room,
    may_equip,
    put_on,
    put_on_floor,
    recompute_inventory,
    split_off,
)
from roguelike.engine.systems.movement import immobile, swap, walk
from roguelike.engine.systems.resources import pay, unaffordable
from roguelike.engine.systems.rules import fire, on_cooldown, start_cooldown
from roguelike.engine.systems.space.exits import marks_on_hero, open_exits
from roguelike.engine.systems.space.perception import perceive, reveal
from roguelike.engine.systems.turns import refusals
from roguelike.engine.systems.turns.moves import carry_out
from roguelike.engine.systems.turns.scheduler import advance, check_game_over, finish

WAIT: Final = 0
MOVE: Final = 1
"""Step to a neighbouring cell, attack the enemy on it, or swap places with an ally."""
USE: Final = 2
EQUIP: Final = 3
UNEQUIP: Final = 4
DISCARD: Final = 5
ACTION_NAMES: Final = ("wait", "move", "use", "equip", "unequip", "discard")


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Command:
    """One order to the hero. Items are given by their place in the inventory."""

    def __init__(
        self,
        action: i64,
        cell: i64 = NOWHERE,
        item: i64 = -1,
        ability: Ability | None = None,
        chosen: i64 = -1,
    ) -> None:
        self.action: Final = action
        self.cell: Final = cell
        self.item: Final = item
        self.ability: Final = ability
        self.chosen: Final = chosen
        """The item that the ability is used on."""

    def same_as(self, other: "Command") -> bool:
        """Tell whether two commands say the same."""
        return (
            self.action == other.action
            and self.cell == other.cell
            and self.item == other.item
            and self.ability is other.ability
            and self.chosen == other.chosen
        )


WAITING: Final = Command(WAIT)


def _item_at(hero: Entity, index: i64) -> Item | None:
    return hero.inventory.items[index] if 0 <= index < len(hero.inventory.items) else None


def abilities_of(hero: Entity, item: Item | None) -> list[Ability]:
    """List the abilities of an item, or else those of the hero and its statuses."""
    if item is not None:
        if item.enchantment is None or not item.enchantment.trait.abilities:
            return item.kind.trait.abilities
        return item.kind.trait.abilities + item.enchantment.trait.abilities
    abilities = hero.phase.trait.abilities
    for status in hero.buffs.active:
        if status.kind.trait.abilities:
            abilities = abilities + status.kind.trait.abilities
    return abilities


def ability_scope(fight: Fight, item: Item | None, cell: i64) -> Scope:
    """Make the scope of an ability aimed at a cell. Its target is whoever is seen there."""
    scope = Scope(fight, fight.hero, None)
    scope.item = item
    aim_at(scope, cell)
    return scope


def aim_at(scope: Scope, cell: i64) -> None:
    """Turn the scope of an ability to another cell."""
    fight = scope.fight
    occupant = fight.hero if cell == NOWHERE else fight.occupants[cell]
    seen = occupant is fight.hero or (occupant is not None and occupant.sighting.visible)
    scope.target = occupant if seen else None
    scope.cell = cell


def _aim_along(ability: Ability, scope: Scope) -> None:
    """Make the spot the next cell towards the aim, and the target the first one seen that way."""
    fight = scope.fight
    cell = fight.hero.position.cell
    scope.cell = fight.grid.closest_neighbour(cell, scope.cell)
    step = scope.cell - cell
    scope.target = None
    reach = i64(MAX_ARENA_SIDE) if ability.reach is None else whole(ability.reach.value(scope))
    for _step in range(reach):
        cell += step
        if fight.memory.ground.solid(cell):
            return
        occupant = fight.occupants[cell]
        if occupant is not None and occupant.sighting.visible:
            scope.target = occupant
            return


def why_unready(ability: Ability, scope: Scope, in_full: bool = False) -> str | None:
    """Say why an ability cannot be used now, wherever it is aimed."""
    if ability.offered is not None and not ability.offered.holds(scope):
        return _unmet(ability, scope, in_full)
    if on_cooldown(ability, scope):
        return refusals.cooling_down(ability, scope) if in_full else "That is not ready yet."
    item = scope.item
    if item is not None and item.charges + 1e-9 < ability.charges.value(scope):
        return refusals.too_few_charges(ability, item, scope) if in_full else "It lacks charge."
    cost = unaffordable(ability, scope)
    if cost is not None:
        return refusals.too_costly(cost, scope) if in_full else "It costs more than you have."
    return None


def why_not_there(ability: Ability, scope: Scope, in_full: bool = False) -> str | None:
    """Say why an ability that is ready cannot be used as it is aimed."""
    if scope.cell != NOWHERE and ability.reach is not None:
        reach = whole(ability.reach.value(scope))
        distance = scope.fight.grid.distance(scope.owner.position.cell, scope.cell)
        if distance > reach:
            return refusals.too_far(distance, reach) if in_full else "That is too far."
    if ability.by_direction and scope.cell != NOWHERE:
        dx, dy = scope.fight.grid.between(scope.owner.position.cell, scope.cell)
        if not is_one_of_eight(dx, dy):
            return "Aim along a row, a column or a diagonal."
        _aim_along(ability, scope)
        if scope.fight.memory.ground.solid(scope.cell):
            return "The way is blocked."
    if ability.aim == codes.AIM_CREATURE and scope.target is None:
        return "You see nobody there."
    if ability.condition is not None and not ability.condition.holds(scope):
        return _unmet(ability, scope, in_full)
    return None


def _unmet(ability: Ability, scope: Scope, in_full: bool) -> str:
    brief = "You cannot do that now."
    return refusals.failed_condition(ability, scope, brief) if in_full else brief


def refusal(fight: Fight, command: Command, in_full: bool = True) -> str | None:
    """Say why the hero knows that a command cannot work, or give None. This changes nothing.

    Bots turn `in_full` off, so that no text is formatted in a turn.
    """
    if fight.result != codes.ONGOING:
        return "The fight is over."
    if command.action == WAIT:
        return None
    if command.action == MOVE:
        return _refuse_move(fight, command.cell, True, in_full)
    item = _item_at(fight.hero, command.item)
    if command.action == USE and (item is not None or command.item < 0):
        return _refuse_use(fight, command, item, in_full)
    if item is None:
        return "You do not have that."
    if command.action == EQUIP:
        return _refuse_equip(fight, item)
    if command.action == UNEQUIP and not item.equipped:
        return "That is not equipped."
    return "It will not come off." if item.equipped and item.kind.binds else None


def _refuse_move(fight: Fight, cell: i64, as_known: bool, in_full: bool = False) -> str | None:
    hero = fight.hero
    if not fight.grid.holds(cell) or fight.grid.distance(hero.position.cell, cell) != 1:
        return "You cannot go there."
    occupant = fight.occupants[cell]
    if as_known and occupant is not None and not occupant.sighting.visible:
        occupant = None
    if occupant is not None and fight.hostile(hero, occupant):
        return None
    if immobile(fight, hero):
        return refusals.held_in_place(hero) if in_full else "You cannot move."
    ground = fight.memory.ground if as_known else fight.ground
    if not ground.passability_for(hero.flags).open[cell]:
        return "The way is blocked." if ground.solid(cell) else "You would fall."
    if occupant is not None and not _gives_way(fight, occupant):
        return "Someone is in the way."
    return None


def _gives_way(fight: Fight, other: Entity) -> bool:
    footing = fight.ground.passability_for(other.flags).open[fight.hero.position.cell] != 0
    movable = not (other.large or other.flags & codes.ANCHORED != 0)
    return footing and movable and other.faction is fight.hero.faction


def _refuse_equip(fight: Fight, item: Item) -> str | None:
    hero = fight.hero
    if item.equipped:
        return "That is already equipped."
    if not may_equip(fight, hero, item):
        return "Your hero cannot equip that." if item.kind.slot else "That is not worn or wielded."
    if not has_room(hero, item.kind.slot) and displaced(hero, item) is None:
        return "What you have there will not come off."
    return None


def _refuse_use(fight: Fight, command: Command, item: Item | None, in_full: bool) -> str | None:
    ability = command.ability
    hero = fight.hero
    if ability is None or ability not in abilities_of(hero, item):
        return "You cannot do that."
    aimed = ability.aim == codes.AIM_CELL or ability.aim == codes.AIM_CREATURE
    if aimed and (not fight.grid.holds(command.cell) or command.cell == hero.position.cell):
        return "Aim somewhere else."
    scope = ability_scope(fight, item, command.cell if aimed else NOWHERE)
    reason = why_unready(ability, scope, in_full) or why_not_there(ability, scope, in_full)
    if reason is not None:
        return reason
    if ability.aim == codes.AIM_ITEM:
        scope.item = _item_at(hero, command.chosen)
        if scope.item is None or scope.item is item:
            return "Choose another item."
        if ability.accepts is not None and not ability.accepts.holds(scope):
            return "It does not work on that."
    return None


def _works_unexpectedly(fight: Fight, command: Command) -> bool:
    """Tell whether a step meets something hidden, such as a false wall or an invisible enemy."""
    ongoing = fight.result == codes.ONGOING
    return ongoing and command.action == MOVE and _refuse_move(fight, command.cell, False) is None


def perform(fight: Fight, command: Command) -> str | None:
    """Carry a command out and run the world to the hero's next turn, or say why not."""
    reason = refusal(fight, command)
    if reason is not None and not _works_unexpectedly(fight, command):
        return reason
    fight.effects = 0
    fight.last_command = fight.time
    turns = _execute(fight, command)
    timed = turns > 0.0 or command.action == MOVE or fight.hero.flags & codes.HELPLESS != 0
    if timed:
        fight.hero_turns += 1
        stats.spend(fight, fight.hero, turns)
        fight.observer.hero_acted(fight)
    if check_game_over(fight) or not timed:
        perceive(fight)
        return None
    if fight.encounter.leaves_exit:
        accepted = marks_on_hero(fight)
        advance(fight)
        open_exits(fight, accepted)
    else:
        advance(fight)
    out_of_turns = fight.timed and fight.hero_turns >= fight.encounter.hero_turn_limit
    if out_of_turns and fight.result == codes.ONGOING:
        finish(fight, codes.TIMED_OUT)
    return None


def _execute(fight: Fight, command: Command) -> float:
    if command.action == MOVE:
        return _move(fight, command.cell)
    hero = fight.hero
    item = _item_at(hero, command.item)
    if command.action == USE and command.ability is not None:
        return _use(fight, command, command.ability, item)
    if command.action == WAIT or item is None:
        return 1.0
    if command.action == DISCARD:
        fight.observer.handled(fight, hero, item, "discard")
        put_on_floor(fight, split_off(fight, hero, item, item.count), hero.position.cell)
        return 1.0
    fight.observer.handled(fight, hero, item, "equip" if command.action == EQUIP else "unequip")
    equip(fight, item, command.action == EQUIP)
    return stats.item_number(fight, hero, item, item.kind.equip_time)


def equip(fight: Fight, item: Item, worn: bool) -> None:
    """Put an item on, in place of another if need be, or take it off."""
    if worn:
        put_on(fight, fight.hero, item)
    else:
        item.equipped = False
        recompute_inventory(fight, fight.hero)


def _move(fight: Fight, cell: i64) -> float:
    hero = fight.hero
    occupant = fight.occupants[cell]
    # A hidden obstacle costs a turn. A free refusal would let the hero find it for nothing.
    if occupant is None:
        return walk(fight, hero, NOWHERE if fight.ground.solid(cell) else cell)
    if fight.hostile(hero, occupant):
        return melee(fight, hero, occupant)
    if not _gives_way(fight, occupant):
        reveal(occupant)
        return 1.0
    pace = stats.speed(fight, hero)
    swap(fight, hero, occupant)
    return 1.0 / pace


def _use(fight: Fight, command: Command, ability: Ability, item: Item | None) -> float:
    hero = fight.hero
    aimed = ability.aim == codes.AIM_CELL or ability.aim == codes.AIM_CREATURE
    scope = ability_scope(fight, item, command.cell if aimed else NOWHERE)
    if ability.by_direction:
        _aim_along(ability, scope)
    scope.chosen = _item_at(hero, command.chosen)
    fight.observer.used(fight, hero, ability, item)
    start_cooldown(ability, scope)
    pay(ability, scope)
    if item is not None:
        item.charges = max(0.0, item.charges - max(0.0, ability.charges.value(scope)))
        if ability.consumes:
            consume(fight, hero, item, 1)
    fire(fight, codes.ON_USE, hero, scope.target, Blow(0.0, ability.labels, ability, item))
    if ability.area is not None:
        scope.area = ability.area.cells(scope)
    return carry_out(ability, scope)
