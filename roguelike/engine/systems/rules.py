"""The rule interpreter: finds the rules for a trigger, and runs them within the limits."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core.codes import ON_CLOCK, WEAPON_TRIGGERS
from roguelike.engine.core.limits import (
    MAX_EFFECTS,
    MAX_NUMBER,
    MAX_RULE_DEPTH,
    TURN,
    RuleError,
    ticks,
    whole,
)
from roguelike.engine.model.bodies import acting_cells, cells_of
from roguelike.engine.model.definitions import EffectSource, Kind, Rule, Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import NO_AREA, NOBODY, Blow, Effect, Scope
from roguelike.engine.model.observer import (
    CANCELLED,
    CHANCE_FAILED,
    CONDITION_FALSE,
    NOT_DUE,
    ON_COOLDOWN,
)
from roguelike.engine.systems.stats import immune

_TOO_MANY: Final = f"one action ran more than {MAX_EFFECTS:,} effects"
_TOO_DEEP: Final = f"rules trigger each other more than {MAX_RULE_DEPTH} deep"


class RunawayError(RuleError):
    """Rules went past a limit. Each enclosing rule adds its path."""

    def __init__(self, limit: str) -> None:
        super().__init__(limit)
        self.limit: Final = limit
        self.paths: Final[list[str]] = []

    def __str__(self) -> str:
        return f"{self.limit}: {', '.join(dict.fromkeys(reversed(self.paths)))}"


def count_effects(fight: Fight, count: i64) -> None:
    """Count work towards the limit of one action."""
    fight.effects += count
    if fight.effects > MAX_EFFECTS:
        raise RunawayError(_TOO_MANY)


def run_effects(effects: vec[Effect], scope: Scope) -> None:
    """Run effects in order."""
    count_effects(scope.fight, max(1, len(effects)))
    for effect in effects:
        effect.run(scope)


def run_named(cause: EffectSource, effects: vec[Effect], scope: Scope) -> None:
    """Run effects one level deeper, under a name for errors."""
    fight = scope.fight
    fight.depth += 1
    try:
        if fight.depth > MAX_RULE_DEPTH:
            raise RunawayError(_TOO_DEEP)
        run_effects(effects, scope)
    except RunawayError as error:
        error.paths.append(cause.path)
        raise
    fight.depth -= 1


def on_cooldown(rule: Rule, scope: Scope) -> bool:
    """Tell whether a rule is on its cooldown, or has had its one time."""
    if rule.timer < 0:
        return False
    ready = float(scope.fight.time) / TURN
    if rule.listens_to is not None:
        return scope.fight.variables.get(rule.timer) > ready
    return scope.owner.variables.get(rule.timer) > ready


def timed_actions(creature: Entity) -> list[Rule]:
    """List all that has a cooldown on a creature, with the abilities of its items and statuses."""
    actions = creature.phase.timed.copy()
    for item in creature.inventory.items:
        _add_timed(actions, item.kind.trait)
        if item.enchantment is not None:
            _add_timed(actions, item.enchantment.trait)
    for status in creature.buffs.active:
        _add_timed(actions, status.kind.trait)
    return actions


def _add_timed(actions: list[Rule], trait: Trait) -> None:
    for ability in trait.abilities:
        if ability.timer >= 0 and not any(action is ability for action in actions):
            actions.append(ability)


def turns_until_ready(fight: Fight, owner: Entity, rule: Rule) -> i64:
    """Count the turns, begun or whole, that a creature's cooldown has left."""
    left = 0.0 if rule.timer < 0 else owner.variables.get(rule.timer) - float(fight.time) / TURN
    return max(0, -whole(-left))


def start_cooldown(rule: Rule, scope: Scope) -> None:
    """Start a rule's cooldown, if it has one. An encounter's rules keep theirs on the fight."""
    if rule.timer < 0:
        return
    cooldown = rule.cooldown
    fight = scope.fight
    ready = float(MAX_NUMBER)
    if cooldown is not None:
        ready = float(fight.time + ticks(cooldown.value(scope))) / TURN
    keeper = scope.owner.variables if rule.listens_to is None else fight.variables
    keeper.set(rule.timer, ready)


def obstacle(rule: Rule, scope: Scope) -> str | None:
    """Test a rule's cooldown and condition, then roll its chance. Say which of them stops it."""
    if rule.timer >= 0 and on_cooldown(rule, scope):
        return ON_COOLDOWN
    condition = rule.condition
    if condition is not None and not condition.holds(scope):
        return CONDITION_FALSE
    chance = rule.chance
    return None if chance is None or scope.fight.dice.chance(chance.value(scope)) else CHANCE_FAILED


def _run_rule(rule: Rule, scope: Scope) -> None:
    if rule.timer >= 0:
        start_cooldown(rule, scope)
    area = rule.area
    scope.area = NO_AREA if area is None else area.cells(scope)
    scope.fight.observer.fired(scope.fight, scope.owner, rule)
    run_named(rule, rule.effects, scope)
    scope.area = NO_AREA


def run_trait(trait: Trait, trigger: i64, scope: Scope) -> None:
    """Run one trait's rules for a trigger, until one cancels the blow."""
    for rule in trait.rules[trigger]:
        listens_to = rule.listens_to
        if listens_to is not None and not scope.owner.kind.labels.has(listens_to):
            continue
        blow = scope.blow
        reason: str | None
        if blow is not None and blow.cancelled:
            reason = CANCELLED
        elif rule.every > 1 and (scope.fight.time // TURN + 1) % rule.every:
            reason = NOT_DUE
        else:
            reason = obstacle(rule, scope)
        if reason is None:
            _run_rule(rule, scope)
        elif scope.fight.observer.wants_reasons:
            scope.fight.observer.passed_over(scope, rule, reason)


def run_item(item: Item, trigger: i64, scope: Scope) -> None:
    """Run the rules of an item, and of its enchantment unless the one attacked is immune to it."""
    bit = 1 << trigger
    scope.item = item
    if item.kind.trait.triggers & bit:
        run_trait(item.kind.trait, trigger, scope)
    enchantment = item.enchantment
    if enchantment is not None and enchantment.trait.triggers & bit:
        target = scope.target
        if not (
            bit & WEAPON_TRIGGERS and target is not None and immune(target, enchantment.labels)
        ):
            run_trait(enchantment.trait, trigger, scope)
    scope.item = None


def run_place(
    place: Kind, trigger: i64, fight: Fight, creature: Entity, cell: i64, item: Item | None = None
) -> None:
    """Run the rules of a terrain, gas or encounter on a creature, or on an item that it threw."""
    if place.trait.triggers & (1 << trigger):
        scope = Scope(fight, creature, creature)
        scope.cell = cell
        scope.item = item
        run_trait(place.trait, trigger, scope)


def run_ground(fight: Fight, creature: Entity, trigger: i64) -> None:
    """Run the rules of the terrain under a creature."""
    if creature.large:
        run_terrains(fight, creature, trigger, cells_of(fight.grid, creature))
    else:
        cell = creature.position.cell
        run_place(fight.ground.at(cell), trigger, fight, creature, cell)


def run_terrains(fight: Fight, creature: Entity, trigger: i64, cells: vec[i64]) -> None:
    """Run the rules of the terrain in some cells of a body.

    Each cell reacts, but one terrain acts on the creature once. A square falls into a pit only if
    all of it is over one, and a creature with segments only if its head is.
    """
    corner = creature.position.cell
    ground = fight.ground
    done = vec[i64]()
    for cell in cells:
        terrain = ground.at(cell)
        if not terrain.trait.triggers & (1 << trigger) or fight.ground.at(cell) is not terrain:
            continue
        if not (creature.alive and creature.position.cell == corner):
            return
        if not (terrain.pit and _held_up(fight, creature)):
            scope = Scope(fight, creature, creature)
            scope.cell = cell
            scope.spared = creature.id if terrain.code in done else NOBODY
            done = append(done, terrain.code)
            run_trait(terrain.trait, trigger, scope)


def _held_up(fight: Fight, creature: Entity) -> bool:
    return any(not fight.ground.at(cell).pit for cell in acting_cells(fight.grid, creature))


def run_trigger(trigger: i64, scope: Scope) -> None:
    """Run what the owner has for a trigger: its gear, its phase, its statuses, the encounter."""
    owner = scope.owner
    bit = 1 << trigger
    by_weapon = bit & WEAPON_TRIGGERS != 0
    blow = scope.blow
    if by_weapon and blow is not None and blow.item is not None:
        run_item(blow.item, trigger, scope)
    if owner.inventory.triggers & bit:
        for item in owner.inventory.working:
            applies = item.count > 0 and not (by_weapon and item.kind.damage is not None)
            if applies and item.triggers() & bit:
                run_item(item, trigger, scope)
    if owner.phase.trait.triggers & bit:
        run_trait(owner.phase.trait, trigger, scope)
    if trigger == ON_CLOCK:
        # Statuses keep their own time, and the encounter's clock rules run once, not for each.
        return
    for status in owner.buffs.active:
        if status.kind.trait.triggers & bit and status.active:
            scope.status = status
            run_trait(status.kind.trait, trigger, scope)
            scope.status = None
    if scope.fight.encounter.trait.triggers & bit:
        run_trait(scope.fight.encounter.trait, trigger, scope)


def fire(
    fight: Fight, trigger: i64, owner: Entity, target: Entity | None, blow: Blow | None = None
) -> None:
    """Run the owner's rules for a trigger. This costs almost nothing if it has none."""
    if owner.triggers & (1 << trigger):
        _fire(Scope(fight, owner, target), trigger, blow)


def _fire(scope: Scope, trigger: i64, blow: Blow | None) -> None:
    if blow is not None:
        scope.blow = blow
    if scope.owner.lent_triggers & (1 << trigger) or blow is not None:
        run_trigger(trigger, scope)
    else:
        run_trait(scope.owner.phase.trait, trigger, scope)


def fire_at(fight: Fight, trigger: i64, owner: Entity, cell: i64) -> None:
    """Run the owner's rules for a trigger that is about a cell."""
    if owner.triggers & (1 << trigger):
        scope = Scope(fight, owner, owner.brain.enemy)
        scope.cell = cell
        run_trigger(trigger, scope)
