"""Time: who acts next, and when the fight is over.

At equal times the hero acts first, then creatures in the order they appeared, then statuses,
delayed effects, gases and whatever else runs by the clock. The marks of creatures that announce
land straight after the hero's action.
"""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import TURN
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems import stats
from roguelike.engine.systems.delayed import land, owner_of
from roguelike.engine.systems.inventory import recharge
from roguelike.engine.systems.movement import arrive
from roguelike.engine.systems.projectiles import fly
from roguelike.engine.systems.roster import awake
from roguelike.engine.systems.rules import fire, run_ground, run_place
from roguelike.engine.systems.space.environment import update_cloud
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.statuses import follow_conditions, tick_statuses
from roguelike.engine.systems.turns.ai import take_turn
from roguelike.engine.systems.turns.announcing import lands_first
from roguelike.engine.systems.turns.moves import continue_windup


def finish(fight: Fight, result: i64) -> None:
    """End the fight. A win runs the encounter's `end` rules first."""
    fight.result = result
    if result == codes.WON:
        run_place(fight.encounter, codes.ON_END, fight, fight.hero, fight.hero.position.cell)
    if not fight.hero.alive:
        fight.result = codes.LOST
    fight.observer.ended(fight)


def check_game_over(fight: Fight) -> bool:
    """End an action: settle statuses and landings, and tell whether the fight is over."""
    may_end = fight.roster_changed or not fight.encounter.ends_by_counts
    if may_end or fight.result != codes.ONGOING or fight.conditional or fight.landing:
        return _settle(fight)
    return False


def _settle(fight: Fight) -> bool:
    if fight.conditional:
        follow_conditions(fight)
    while fight.landing:
        creature = fight.landing.pop(0)
        if not creature.flags & codes.FLYING:
            arrive(fight, creature)
    if fight.result != codes.ONGOING:
        finish(fight, fight.result if fight.hero.alive else codes.LOST)
        return True
    encounter = fight.encounter
    if encounter.ends_by_counts and not fight.roster_changed:
        return False
    fight.roster_changed = False
    lose = encounter.lose
    if not fight.hero.alive or (lose is not None and lose.holds(Scope(fight, fight.hero, None))):
        finish(fight, codes.LOST)
        return True
    if encounter.win is None:
        won = fight.boss_appeared and fight.count(encounter.boss) == 0
    else:
        won = encounter.win.holds(Scope(fight, fight.hero, None))
    if won:
        finish(fight, codes.WON)
    return won


def advance(fight: Fight) -> None:
    """Run the world until the hero can act or the fight is over."""
    hero = fight.hero
    while True:
        if hero.brain.next_time <= fight.time:
            fight.effects = 0
            fire(fight, codes.ON_TURN, hero, None)
            if check_game_over(fight) or not hero.flags & codes.HELPLESS:
                break
            stats.spend(fight, hero, 1.0)
        if _run_moment(fight) or _advance_clock(fight):
            break
    perceive(fight)


def _run_moment(fight: Fight) -> bool:
    """Run all that is due now, and tell whether the fight is over."""
    now = fight.time
    if fight.book.has_announcers and _land_announced(fight):
        return True
    while True:
        for creature in awake(fight):
            if creature.brain.next_time <= now and creature.alive and creature is not fight.hero:
                fight.effects = 0
                take_turn(fight, creature)
                if check_game_over(fight):
                    return True
        if not fight.awake_stale:
            break
    for creature in awake(fight):
        if creature.buffs.due <= now and creature.alive:
            fight.effects = 0
            tick_statuses(fight, creature)
            if check_game_over(fight):
                return True
    if fight.delayed and _run_delayed(fight, False):
        return True
    return fight.next_clock <= now and _run_clock(fight)


def _land_announced(fight: Fight) -> bool:
    for creature in awake(fight):
        windup = creature.brain.windup
        if windup is None or not (creature.alive and creature.kind.announces):
            continue
        if max(windup.due, creature.brain.next_time) <= fight.time:
            fight.effects = 0
            continue_windup(fight, creature, windup)
            if check_game_over(fight):
                return True
    return _run_delayed(fight, True)


def _run_delayed(fight: Fight, announced_only: bool) -> bool:
    waiting = fight.delayed
    index: i64 = 0
    while index < len(waiting):
        mark = waiting[index]
        if mark.due > fight.time or (announced_only and not lands_first(mark)):
            index += 1
            continue
        land_delayed(fight, index)
        if check_game_over(fight):
            return True
        # Landing one mark may replace or end another, which replaces the list.
        if fight.delayed is not waiting:
            waiting = fight.delayed
            index = 0
    return False


def land_delayed(fight: Fight, index: i64) -> None:
    """Run the delayed effect at a place in the fight's list, or move that projectile on."""
    owner = owner_of(fight, fight.delayed[index])
    mark = fight.delayed.pop(index)
    fight.effects = 0
    if mark.flight is None:
        land(fight, owner, mark)
    else:
        fly(fight, owner, mark, mark.flight)


def _run_clock(fight: Fight) -> bool:
    fight.next_clock += TURN
    for cloud in fight.clouds:
        if len(cloud.cells) > 0:
            update_cloud(fight, cloud)
            if check_game_over(fight):
                return True
    for creature in awake(fight):
        if creature.alive:
            fight.effects = 0
            if creature.inventory.recharges:
                recharge(fight, creature)
            fire(fight, codes.ON_CLOCK, creature, creature.brain.enemy)
    if fight.book.terrain_ticks:
        for creature in fight.creatures:
            if creature.alive:
                run_ground(fight, creature, codes.ON_CLOCK)
    run_place(fight.encounter, codes.ON_CLOCK, fight, fight.hero, fight.hero.position.cell)
    return check_game_over(fight)


def _advance_clock(fight: Fight) -> bool:
    """Set the time to whatever is due next, and tell whether time has run out."""
    soonest = fight.next_clock
    for creature in awake(fight):
        soonest = min(soonest, creature.brain.next_time)
        soonest = min(soonest, creature.buffs.due)
    for mark in fight.delayed:
        soonest = min(soonest, mark.due)
    if soonest <= fight.time:
        return False
    encounter = fight.encounter
    # Even a person's fight times out if the hero never gets to act again.
    passed = soonest if fight.timed else soonest - fight.last_command
    if passed >= encounter.world_turn_limit * TURN:
        finish(fight, codes.TIMED_OUT)
        return True
    fight.time = soonest
    fight.effects = 0
    return False
