"""A monster's or ally's turn: sleeping, wandering, hunting, fleeing or standing by."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.bodies import aimed_cell, gap, gap_to, squared_gap
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems import stats
from roguelike.engine.systems.combat import melee
from roguelike.engine.systems.movement import immobile, walk
from roguelike.engine.systems.phases import check_phases
from roguelike.engine.systems.roster import end_dormancy
from roguelike.engine.systems.rules import fire
from roguelike.engine.systems.space.pathing import step_away, step_toward
from roguelike.engine.systems.space.sight import sees
from roguelike.engine.systems.turns.announcing import (
    is_free,
    make_moves,
    steps_this_turn,
    take_steps,
)
from roguelike.engine.systems.turns.moves import NO_MOVES, continue_windup, try_moves


def set_state(fight: Fight, creature: Entity, state: i64) -> None:
    """Change what a creature is doing."""
    brain = creature.brain
    if brain.state == state or creature is fight.hero:
        return
    end_dormancy(fight, creature)
    brain.state = state
    if not state & (codes.HUNTING | codes.FLEEING):
        brain.aware = False
        brain.noticed = False
        brain.goal = NOWHERE
    if state == codes.PASSIVE:
        fight.awake_stale = True
    fight.observer.state_changed(fight, creature)


def take_turn(fight: Fight, creature: Entity) -> None:
    """Act once, and charge the creature for it."""
    brain = creature.brain
    fire(fight, codes.ON_TURN, creature, brain.enemy)
    if creature.phase.next is not None:
        check_phases(fight, creature)
    if not creature.alive:
        return
    if creature.flags & codes.HELPLESS:
        brain.aware = False
        stats.spend(fight, creature, 1.0)
        return
    target = None if brain.state == codes.PASSIVE else _look(fight, creature)
    if brain.state == codes.SLEEPING and target is not None and _wakes(fight, creature, target):
        _engage(fight, creature, target)
        stats.spend(fight, creature, 1.0)
        return
    engaged = brain.state & (codes.HUNTING | codes.FLEEING) != 0
    brain.aware = False
    if target is not None and (engaged or _notices(fight, creature, target)):
        _engage(fight, creature, target)
        if not (creature.alive and target.alive) or brain.next_time > fight.time:
            stats.spend(fight, creature, 1.0)
            return
    brain.alarmed = False
    windup = brain.windup
    if windup is not None and continue_windup(fight, creature, windup):
        return
    situation = brain.state
    if creature.flags & codes.AFRAID and situation != codes.PASSIVE:
        situation = codes.FLEEING
    elif situation == codes.HUNTING and target is None:
        situation = codes.SEARCHING
    if creature.kind.announces:
        _step_and_announce(fight, creature, situation, target)
    elif not creature.phase.moves or try_moves(fight, creature, situation, NO_MOVES) is None:
        stats.spend(fight, creature, _by_default(fight, creature, situation, target))


def _step_and_announce(
    fight: Fight, creature: Entity, situation: i64, target: Entity | None
) -> None:
    """Use a whole turn at any speed, so that its marks always land right after the hero acts."""
    if situation == codes.HUNTING and target is not None:
        take_steps(fight, creature, target)
    make_moves(fight, creature, situation)
    if situation != codes.HUNTING:
        for _step in range(steps_this_turn(fight, creature)):
            if is_free(fight, creature):
                _by_default(fight, creature, situation, target)
    if creature.brain.next_time <= fight.time:
        stats.spend(fight, creature, 1.0)


def _look(fight: Fight, creature: Entity) -> Entity | None:
    """Give the enemy that a creature sees, keeping to the one that it has if it can."""
    enemy = creature.brain.enemy
    if creature.flags & codes.BERSERK:
        if enemy is not None and enemy is not fight.hero and sees(fight, creature, enemy):
            return enemy
        victim = _pick_enemy(fight, creature, fight.creatures[1:], True)
        if victim is not None:
            return victim
    if creature.phase.targets:
        wanted = _most_wanted(fight, creature)
        if wanted is not None:
            creature.brain.enemy = wanted
            return wanted
    if enemy is not None and fight.hostile(creature, enemy) and sees(fight, creature, enemy):
        if enemy.flags & codes.INVULNERABLE:
            return _pick_enemy(fight, creature, fight.creatures, False) or enemy
        return enemy
    if creature.faction is not fight.book.monsters:
        return _pick_enemy(fight, creature, fight.creatures, False)
    if len(fight.non_monsters) == 1 and enemy is fight.hero:
        return None
    return _pick_enemy(fight, creature, fight.non_monsters, False)


def _most_wanted(fight: Fight, creature: Entity) -> Entity | None:
    """Give the nearest of the first kind in `targets` that is there, in sight or not."""
    for label in creature.phase.targets:
        best: Entity | None = None
        least: i64 = 0
        for other in fight.creatures:
            named = other.kind.labels.has(label) and other.faction is not creature.faction
            if named and not other.flags & codes.INVISIBLE:
                distance = squared_gap(fight.grid, creature, other)
                if best is None or distance < least:
                    best = other
                    least = distance
        if best is not None:
            return best
    return None


def _pick_enemy(fight: Fight, creature: Entity, among: list[Entity], anyone: bool) -> Entity | None:
    """Pick the nearest creature in sight that is worth fighting."""
    best: Entity | None = None
    best_distance = 0
    for other in among:
        if other is creature or not _worth_fighting(other):
            continue
        if not (anyone or fight.hostile(creature, other)):
            continue
        distance = squared_gap(fight.grid, creature, other)
        if (best is None or distance < best_distance) and sees(fight, creature, other):
            best = other
            best_distance = distance
    if best is not None:
        creature.brain.enemy = best
    return best


def _spots(fight: Fight, target: Entity, difficulty: i64) -> bool:
    odds = stats.adjusted(fight, target, codes.STEALTH, 0.0) + float(difficulty)
    return odds <= 1.0 or fight.dice.chance(1.0 / odds)


def _wakes(fight: Fight, creature: Entity, target: Entity) -> bool:
    distance = gap(fight.grid, creature, target)
    return _spots(fight, target, distance + (2 if target.flags & codes.FLYING else 0))


def _notices(fight: Fight, creature: Entity, target: Entity) -> bool:
    if creature.brain.state != codes.WANDERING:
        return False
    if creature.brain.alarmed or creature.faction is fight.book.heroes:
        return True
    distance = gap(fight.grid, creature, target)
    return _spots(fight, target, distance // 2)


def _engage(fight: Fight, creature: Entity, target: Entity) -> None:
    brain = creature.brain
    if not brain.state & (codes.HUNTING | codes.FLEEING):
        set_state(fight, creature, codes.HUNTING)
    brain.aware = True
    brain.goal = aimed_cell(fight.grid, creature, target)
    if not brain.noticed:
        brain.noticed = True
        fire(fight, codes.ON_NOTICE, creature, target)


def _by_default(fight: Fight, creature: Entity, situation: i64, target: Entity | None) -> float:
    """Do what a creature does when it has no move to make, and give the turns that it took."""
    if situation == codes.HUNTING and target is not None:
        return _close_in(fight, creature, target)
    if situation == codes.FLEEING:
        return _flee(fight, creature)
    if situation == codes.SEARCHING:
        return _search(fight, creature)
    if situation == codes.WANDERING:
        return _wander(fight, creature)
    return 1.0


def _close_in(fight: Fight, creature: Entity, target: Entity) -> float:
    """Step towards an enemy or attack it. If neither is possible, turn to another."""
    if gap(fight.grid, creature, target) > 1:
        cell = step_toward(fight, creature, aimed_cell(fight.grid, creature, target))
        if cell != NOWHERE and not immobile(fight, creature):
            return walk(fight, creature, cell)
        target = _next_enemy(fight, creature, target)
        creature.brain.enemy = target
        if gap(fight.grid, creature, target) > 1:
            return 1.0
    if creature.phase.damage is None and creature.inventory.weapon is None:
        return 1.0
    return melee(fight, creature, target)


def _next_enemy(fight: Fight, creature: Entity, current: Entity) -> Entity:
    """Give an adjacent enemy, or else the next in view, so that each gets tried in turn."""
    among = fight.non_monsters if creature.faction is fight.book.monsters else fight.creatures
    first: Entity | None = None
    following: Entity | None = None
    for other in among:
        if other is current or not fight.hostile(creature, other) or not _worth_fighting(other):
            continue
        if sees(fight, creature, other):
            if gap(fight.grid, creature, other) == 1:
                return other
            first = first or other
            if following is None and other.id > current.id:
                following = other
    return following or first or current


def _worth_fighting(creature: Entity) -> bool:
    return creature.brain.state != codes.PASSIVE and not creature.flags & codes.INVULNERABLE


def _flee(fight: Fight, creature: Entity) -> float:
    threat = creature.brain.goal
    cell = step_away(fight, creature, fight.hero.position.cell if threat == NOWHERE else threat)
    if cell == NOWHERE:
        fire(fight, codes.ON_CORNERED, creature, creature.brain.enemy)
    return walk(fight, creature, cell)


def _step_to_goal(fight: Fight, creature: Entity, detours: bool = True) -> i64:
    goal = creature.brain.goal
    if goal == NOWHERE:
        return NOWHERE
    beside = gap_to(fight.grid, creature, goal) <= 1
    if beside and (fight.occupants[goal] is not None or fight.ground.at(goal).hazard):
        return NOWHERE
    return step_toward(fight, creature, goal, detours)


def _search(fight: Fight, creature: Entity) -> float:
    cell = _step_to_goal(fight, creature)
    if cell == NOWHERE:
        set_state(fight, creature, codes.WANDERING)
    return walk(fight, creature, cell)


def _wander(fight: Fight, creature: Entity) -> float:
    brain = creature.brain
    if creature.faction is fight.book.heroes:
        brain.goal = fight.hero.position.cell
        return walk(fight, creature, _step_to_goal(fight, creature))
    cell = _step_to_goal(fight, creature, False)
    waypoints = fight.arena.waypoints
    # The small chance of giving up frees one that paces in front of a blocked way.
    if len(waypoints) > 0 and (cell == NOWHERE or fight.dice.chance(0.02)):
        brain.goal = waypoints[fight.dice.flat(0, len(waypoints) - 1)]
    return walk(fight, creature, cell)
