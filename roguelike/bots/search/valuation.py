"""What a change of position is worth to the hero. The unit is its full HP."""

import math
from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.goals import Goals
from roguelike.bots.search.supplies import Supplies
from roguelike.bots.search.weights import Weights
from roguelike.bots.situation import Situation
from roguelike.bots.targeting import Targeting
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER, TURN
from roguelike.engine.model.definitions import CreatureKind, Phase
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.space.exits import is_marked
from roguelike.engine.systems.space.marks import marks_against

_LOSS: Final = 2.0
_LEAST_WOUND: Final = 0.1
"""A graze counts as this share of the hero's HP, since it takes a shield or luck to make one."""
_MOST_USES: Final = 2.0
_MOST_HASTE: Final = 4.0
_PATIENCE: Final = 4
"""Turns without progress that are no stalling yet."""
_WITHOUT_GOAL: Final = 3.0
"""While nobody has to die, killing every enemy is worth one such part of a fight."""
_LONG_FIGHT: Final = 150.0
_LONGEST_STATUS: Final = 5.0
_LONGEST_COOLDOWN: Final = 20.0


@final
class Worth:
    """What it is worth to take HP from a kind of creature, and to kill it."""

    def __init__(self, kind: CreatureKind, hostile: bool) -> None:
        self.kind: Final = kind
        self.hostile: Final = hostile
        self.hp = 0.0
        self.death = 0.0
        self.goal = False


@final
class Valuation:
    """Prices for one decision, set from the position in which it is made."""

    def __init__(
        self, fight: Fight, targeting: Targeting, situation: Situation, weights: Weights
    ) -> None:
        self.goals: Final = Goals(fight)
        self._weights: Final = weights
        self.supplies: Final = Supplies(fight, [] if weights.race else fight.floor)
        self._targeting: Final = targeting
        self._situation: Final = situation
        self._worths: Final[list[Worth]] = []
        self._full: Final = float(fight.hero.health.maximum)
        self.urgency: Final = _urgency(fight, self.goals, situation.idle, weights)
        self._side_share: Final = _LONG_FIGHT / (_LONG_FIGHT + float(fight.hero_turns))
        """Enemies that are no goal count for less as a fight drags on: they may have no end."""
        health = float(fight.hero.health.hp) / self._full
        self.reserve: Final = health + self.supplies.worth(fight.hero)
        """The hero's HP, with those that its supplies stand for."""
        self._stake: Final = self.reserve if weights.race else 1.0
        self.win: Final = weights.win * self.urgency * self._stake
        work = _work(fight, self.goals, weights.race)
        self._per_hp: Final = weights.goal * self.urgency * self._stake / work

    def worth(self, fight: Fight, creature: Entity) -> Worth:
        """Give the prices for a creature other than the hero."""
        hostile = fight.hostile(fight.hero, creature)
        for worth in self._worths:
            if worth.kind is creature.kind and worth.hostile == hostile:
                return worth
        worth = self._price(fight, creature, hostile)
        self._worths.append(worth)
        return worth

    def _price(self, fight: Fight, creature: Entity, hostile: bool) -> Worth:
        weights = self._weights
        kind = creature.kind
        worth = Worth(kind, hostile)
        share = 1.0 / float(creature.health.maximum)
        priority = self._targeting.priority(self._situation, kind) if hostile else 0.0
        if self.goals.to_protect(kind):
            worth.hp = -weights.protected * share
            worth.death = -weights.protected / 3.0
        elif self.goals.to_kill(kind):
            worth.goal = True
            worth.hp = self._per_hp * (0.1 if priority < 0.0 else 1.0)
            worth.death = 0.0 if fight.is_boss(creature) else weights.kill * self.urgency
        elif hostile:
            spared = priority < 0.0 or (priority == 0.0 and self.goals.to_spare(kind))
            target = self._situation.target
            weight = weights.fought if target and target.kind is kind else weights.minion
            weight = weights.spared if spared else weights.target if priority > 1.0 else weight
            weight *= self._side_share
            worth.hp = weight * self._per_hp
            worth.death = weight * weights.kill * self.urgency
        elif creature.faction is fight.hero.faction and creature.summoner != fight.hero.id:
            worth.hp = -weights.ally * share
        return worth

    def standing(self, fight: Fight) -> float:
        """Value all of a position but the HP of other creatures, which `dealt` compares."""
        weights = self._weights
        hero = fight.hero
        health = float(hero.health.hp) / self._full
        total = health + self.supplies.worth(hero)
        if fight.result == codes.WON:
            return total + self.win + self.progress(fight) + self._spared_work(fight)
        if fight.result != codes.ONGOING:
            return -self.win if weights.race else -_LOSS
        # The last HP are worth the most, which is what makes the hero drink.
        missing = max(0.0, 1.0 - health)
        total -= weights.last_hp * missing * missing * missing
        total += _readiness(fight, weights) + _afflictions(fight, weights.affliction)
        return total + self.progress(fight)

    def pain(self, before: Fight, after: Fight) -> float:
        """Give what a wound that was announced costs beyond its HP.

        It fades as progress gets urgent. Other wounds have none, or the hero would hide from them.
        """
        lost = before.hero.health.hp - after.hero.health.hp
        if lost <= 0:
            return 0.0
        cell = after.hero.position.cell
        hazard = before.ground.features[cell] & HAZARDOUS != 0
        gas = any(cloud.gas.harmful and cloud.amounts[cell] > 0 for cloud in before.clouds)
        if hazard or gas or is_marked(marks_against(before, before.hero), cell):
            return self._weights.pain * max(_LEAST_WOUND, float(lost) / self._full) / self.urgency
        return 0.0

    def _spared_work(self, fight: Fight) -> float:
        """Value a boss that a win has left alive as if it were dead."""
        total = 0.0
        for creature in fight.creatures:
            if fight.is_boss(creature) or self.goals.to_kill(creature.kind):
                total += max(0.0, self.worth(fight, creature).hp * hp_left(fight, creature))
        return total

    def progress(self, fight: Fight) -> float:
        """Value how the numbers that the goals name have moved."""
        total = 0.0
        for counter in self.goals.counters:
            total += counter.share(fight) * (self.urgency if counter.wanted else -_LOSS)
        return total * self._weights.counter * self._stake

    def dealt(self, before: Fight, cast: list[Entity], after: Fight) -> float:
        """Value what others have lost. `cast` is the copies in `after` of the creatures before."""
        total = 0.0
        new_phase = False
        for index, was in enumerate(before.creatures):
            now = cast[index]
            if now.health.hp != was.health.hp or now.phase is not was.phase:
                new_phase = new_phase or now.phase is not was.phase
                if now is not after.hero:
                    worth = self.worth(before, was)
                    lost = hp_left(before, was) - hp_left(after, now)
                    healed = lost < 0.0 and worth.goal and now.phase is was.phase
                    total += worth.hp * lost * (self._weights.setback if healed else 1.0)
                    total += 0.0 if now.alive else worth.death
                    if worth.goal and now.phase is not was.phase:
                        total += self._new_phase(now.phase)
        if after.next_id != before.next_id:
            for creature in after.creatures:
                if creature.id >= before.next_id:
                    total += self._newcomer(after, creature, new_phase)
        return total

    def _new_phase(self, phase: Phase) -> float:
        """Make up for a later phase being more dangerous, if there is no way round it."""
        share = 1.0 if phase.starts is None else 0.25 if phase.threshold >= 0.0 else 0.0
        return share * self._weights.life * self.urgency

    def _newcomer(self, fight: Fight, creature: Entity, new_phase: bool) -> float:
        worth = self.worth(fight, creature)
        total = worth.hp * float(creature.health.maximum - creature.health.hp)
        # Those who come with a phase cannot be avoided, only put off.
        if worth.hostile and not (new_phase or worth.goal):
            total -= 0.5 * max(0.0, worth.death)
        return total


def hp_left(fight: Fight, creature: Entity) -> float:
    """Give a creature's HP, with those of the lives that it has to come."""
    if creature.health.hp <= 0:
        return 0.0
    total = float(creature.health.hp)
    phase = creature.phase.next
    while phase is not None:
        if phase.starts is None:
            total += _full_hp(fight, creature, phase)
        phase = phase.next
    return total


def _full_hp(fight: Fight, creature: Entity, phase: Phase) -> float:
    # A range is not rolled until its phase begins.
    if len(phase.rolls) > len(creature.rolled):
        return float(creature.health.maximum)
    return phase.hp.value(Scope(fight, creature, None))


def hp_to_kill(fight: Fight, goals: Goals) -> tuple[float, float]:
    """Give the HP that those who must die have left, and those that they have lost."""
    left = 0.0
    lost = 0.0
    for creature in fight.creatures:
        if goals.to_kill(creature.kind):
            left += hp_left(fight, creature)
            lost += float(creature.health.maximum - creature.health.hp)
    return left, lost


def _urgency(fight: Fight, goals: Goals, idle: i64, weights: Weights) -> float:
    """Give how much more progress counts, because there has been none or time is short."""
    left, lost = hp_to_kill(fight, goals)
    haste = weights.turns_needed * left / max(1.0, left + lost) / goals.turns_left()
    return max(1.0, min(_MOST_HASTE, haste)) + weights.idle * float(max(0, idle - _PATIENCE))


def _work(fight: Fight, goals: Goals, race: bool) -> float:
    """Give the HP that count as a whole fight: between what the enemies have left and had."""
    wanted = 0.0
    others = float(fight.hero.health.maximum)
    for creature in fight.creatures:
        if goals.to_kill(creature.kind):
            lost = float(creature.health.maximum - creature.health.hp)
            wanted += hp_left(fight, creature) + (0.0 if race else 0.5 * lost)
        elif fight.hostile(fight.hero, creature):
            others += _WITHOUT_GOAL * float(creature.health.hp)
    return wanted if wanted > 0.0 else others


def _readiness(fight: Fight, weights: Weights) -> float:
    """Value the hero's cooldowns and resources a little, so that it spends neither for nothing."""
    hero = fight.hero
    now = float(fight.time) / TURN
    scope = Scope(fight, hero, hero)
    items = hero.inventory.items
    counted = ""
    total = 0.0
    for index in range(-1, len(items)):
        trait = hero.phase.trait if index < 0 else items[index].kind.trait
        for ability in trait.abilities:
            if ability.timer >= 0:
                left = hero.variables.get(ability.timer) - now
                total -= weights.cooldown * max(0.0, min(_LONGEST_COOLDOWN, left))
            for cost in ability.costs:
                if cost.name != counted:
                    counted = cost.name
                    uses = cost.held.value(scope) / max(1.0, cost.amount.value(scope))
                    total += weights.resource * math.sqrt(max(0.0, min(_MOST_USES, uses)))
    return total


def _afflictions(fight: Fight, weight: float) -> float:
    """Value the harmful statuses that will go on working after the search ends."""
    total = 0.0
    for creature in fight.creatures:
        for status in creature.buffs.active:
            if status.kind.harmful and status.until != NEVER:
                turns: i64 = (status.until - fight.time) // TURN
                harm = weight * min(_LONGEST_STATUS, float(turns))
                total += harm if fight.hostile(fight.hero, creature) else -harm
    return total
