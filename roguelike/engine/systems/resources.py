"""Numbers that are kept and spent: variables with a maximum, costs, and shared HP."""

from mypy_extensions import i64

from roguelike.engine.model.components import Variables
from roguelike.engine.model.definitions import Cost, Kind, Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope


def start_variables(kind: Kind, variables: Variables, scope: Scope) -> None:
    """Give the variables of a creature, an item or a fight their first values."""
    for declared in kind.variables:
        value = declared.first.value(scope)
        if declared.maximum is not None:
            value = max(0.0, min(value, declared.maximum.value(scope)))
        variables.set(declared.slot, value)


def within_bounds(kind: Kind, slot: i64, value: float, scope: Scope, holder: Entity) -> float:
    """Keep a new value from 0 up to the variable's maximum, if it has one."""
    for declared in kind.variables:
        if declared.slot == slot and declared.maximum is not None:
            own = Scope(scope.fight, holder, None)
            own.item = scope.item
            return max(0.0, min(value, declared.maximum.value(own)))
    return value


def unaffordable(move: Move, scope: Scope) -> Cost | None:
    """Give the first cost of a move or an ability that its owner cannot pay."""
    for cost in move.costs:
        if cost.held.value(scope) - cost.kept + 1e-9 < cost.amount.value(scope):
            return cost
    return None


def pay(move: Move, scope: Scope) -> None:
    """Spend what a move or an ability costs."""
    for cost in move.costs:
        cost.payment.run(scope)


def sharing_with(fight: Fight, creature: Entity) -> list[Entity]:
    """List the others that share a creature's HP."""
    pool = creature.kind.pool
    return [
        other
        for other in fight.creatures
        if other.kind.pool is pool and other.faction is creature.faction and other is not creature
    ]


def pool_of(fight: Fight, creature: Entity) -> list[Entity]:
    """List a creature, and then those that share its HP."""
    return [creature] if creature.kind.pool is None else [creature, *sharing_with(fight, creature)]


def share_health(fight: Fight, creature: Entity) -> None:
    """Pass a change in a living creature's HP on to those that share them."""
    if creature.kind.pool is not None and creature.alive:
        for other in sharing_with(fight, creature):
            other.health.copy_from(creature.health)
            other.stat_cache.forget()


def set_hp(fight: Fight, creature: Entity, hp: i64) -> None:
    """Set the HP of a creature, and of those that share them."""
    creature.health.hp = hp
    if creature.kind.pool is not None:
        share_health(fight, creature)
