"""What a kill brings: drops, experience and levels."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_LEVEL, whole
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.inventory import put_on_floor, roll_loot
from roguelike.engine.systems.resources import share_health
from roguelike.engine.systems.rules import fire
from roguelike.engine.systems.stats import adjusted


def reward(fight: Fight, killer: Entity | None, victim: Entity) -> None:
    """Leave the drops of a life that has ended, and hand out its experience."""
    hero = fight.hero
    if victim.summoner >= 0 and fight.hostile(hero, victim) and not fight.is_boss(victim):
        # Summons pay only so many times, so that stalling gains nothing.
        if fight.summon_rewards <= 0:
            return
        fight.summon_rewards -= 1
    scope = Scope(fight, victim, killer)
    for loot in victim.phase.drops:
        item = roll_loot(loot, scope, adjusted(fight, hero, codes.LUCK, 1.0))
        if item is not None:
            put_on_floor(fight, item, victim.position.cell)
            fight.observer.dropped(fight, victim, item)
    if fight.hostile(hero, victim):
        xp = whole(victim.phase.xp.value(scope))
        gain_xp(fight, hero, xp)
        if killer is not None and killer is not hero:
            gain_xp(fight, killer, xp)


def gain_xp(fight: Fight, creature: Entity, xp: i64) -> None:
    """Give experience to a creature that has levels."""
    formula = creature.kind.next_level
    if formula is None or xp <= 0:
        return
    experience = creature.experience
    experience.xp += xp
    scope = Scope(fight, creature, None)
    while creature.alive and experience.level < MAX_LEVEL:
        needed = max(1, whole(formula.value(scope)))
        if experience.xp < needed:
            return
        experience.xp -= needed
        before = whole(creature.phase.hp.value(scope))
        experience.level += 1
        creature.stat_cache.forget()
        creature.health.maximum += max(0, whole(creature.phase.hp.value(scope)) - before)
        share_health(fight, creature)
        fight.observer.levelled(fight, creature)
        fire(fight, codes.ON_LEVEL_UP, creature, None)
