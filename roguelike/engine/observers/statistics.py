"""The simulator's observer: it counts, in whole numbers, so that totals add up in any order."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import (
    Ability,
    EffectSource,
    Named,
    ProjectileKind,
    Rule,
    StatusKind,
)
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Blow
from roguelike.engine.model.observer import Observer
from roguelike.engine.observers.counters import Counter, Counters
from roguelike.engine.systems.space.exits import can_escape

FULL: Final = 1000
"""Shares of HP are counted in thousandths."""
SAMPLED_TURNS: Final = [1, *range(5, 61, 5), 80, 100, 150, 200, 300, 500, 1000, 2000, 5000]
"""The hero turns after which the allies' HP and the fight's shown variables are noted."""
_PACING: Final = 3
"""Steps back and forth, with no enemy hurt, from which on the hero counts as pacing."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Watch:
    """A mark that is showing, and what the hero could have done about it."""

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.avoidable = False


def _share(hp: i64, maximum: i64) -> i64:
    """Round up, so that only the dead have nothing left."""
    return (max(0, hp) * FULL + maximum - 1) // maximum


def hero_health(fight: Fight) -> i64:
    """Give the share of its HP that the hero has."""
    return _share(fight.hero.health.hp, fight.hero.health.maximum)


def boss_health(fight: Fight) -> i64:
    """Give the share of their HP that the living bosses have between them."""
    hp: i64 = 0
    maximum: i64 = 0
    for creature in fight.creatures:
        if fight.is_boss(creature):
            hp += creature.health.hp
            maximum += creature.health.maximum
    if maximum == 0:
        return 0 if fight.boss_appeared else FULL
    return _share(hp, maximum)


def sample_key(series: i64, moment: i64) -> i64:
    """Give the key of a sample. Series 0 is the allies' HP, and the variables follow."""
    return series * len(SAMPLED_TURNS) + moment


def _is_ally(fight: Fight, creature: Entity) -> bool:
    """Tell whether a creature is on the hero's side or neutral, as a thing to defend may be."""
    return creature is not fight.hero and not fight.hostile(fight.hero, creature)


def _status_key(bearer: Entity, kind: Named) -> int:
    return bearer.id << 24 | kind.index


def _opened(tables: dict[str, Counters], name: str) -> Counters:
    return tables.setdefault(name, Counters())


@final
class Statistics(Observer):
    """Counts over many fights. Call `begin` before each is made, and `close` when it is over."""

    def __init__(self) -> None:
        super().__init__()
        by_definition: dict[str, Counters] = {}
        by_number: dict[str, Counters] = {}
        self.by_definition: Final = by_definition
        self.by_number: Final = by_number
        # The comment on a table says what its amounts are. Damage leaves out overkill.
        self._taken_by_source: Final = _opened(by_definition, "taken_by_source")  # HP
        self._taken_by_rule: Final = _opened(by_definition, "taken_by_rule")  # HP
        self._dealt_by_source: Final = _opened(by_definition, "dealt_by_source")  # HP
        self._dealt_by_rule: Final = _opened(by_definition, "dealt_by_rule")  # HP
        self._dealt_to: Final = _opened(by_definition, "dealt_to")  # HP
        self._hero_healing: Final = _opened(by_definition, "hero_healing")  # HP
        self._enemy_healing: Final = _opened(by_definition, "enemy_healing")  # HP
        self._swings_at_boss: Final = _opened(by_definition, "swings_at_boss")  # hits
        self._swings_at_hero: Final = _opened(by_definition, "swings_at_hero")  # hits
        self._deaths: Final = _opened(by_definition, "deaths")
        self._one_shots: Final = _opened(by_definition, "one_shots")
        self._enemies: Final = _opened(by_definition, "enemies")  # how many of them died
        self._allies: Final = _opened(by_definition, "allies")
        self._ally_damage: Final = _opened(by_definition, "ally_damage")  # HP
        self._ally_damage_by_rule: Final = _opened(by_definition, "ally_damage_by_rule")  # HP
        self._ally_deaths: Final = _opened(by_definition, "ally_deaths")  # hero turns before it
        self._ally_deaths_by_rule: Final = _opened(by_definition, "ally_deaths_by_rule")
        self._bosses: Final = _opened(by_definition, "bosses")  # ticks alive
        self._phases: Final = _opened(by_definition, "phases")  # hero turns before it
        self._hero_statuses: Final = _opened(by_definition, "hero_statuses")  # ticks
        self._boss_statuses: Final = _opened(by_definition, "boss_statuses")  # ticks
        self._fired: Final = _opened(by_definition, "fired")
        self._used: Final = _opened(by_definition, "used")
        self._consumed: Final = _opened(by_definition, "consumed")  # items
        self._unused: Final = _opened(by_definition, "unused")  # items
        self._drops: Final = _opened(by_definition, "drops")  # items
        self._marks_shown: Final = _opened(by_definition, "marks_shown")
        self._caught: Final = _opened(by_definition, "caught")  # HP
        self._avoidable: Final = _opened(by_definition, "avoidable")  # HP
        self._cornered: Final = _opened(by_definition, "cornered")
        self._results: Final = _opened(by_number, "results")  # ticks
        self._blind_turns: Final = _opened(by_number, "blind_turns")  # hero turns, by result
        self._paced_turns: Final = _opened(by_number, "paced_turns")  # hero turns, by result
        self._win_turns: Final = _opened(by_number, "win_turns")
        self._loss_turns: Final = _opened(by_number, "loss_turns")
        self._timeout_turns: Final = _opened(by_number, "timeout_turns")
        self._hp_left: Final = _opened(by_number, "hp_left")
        self._boss_hp_left: Final = _opened(by_number, "boss_hp_left")
        self._death_cells: Final = _opened(by_number, "death_cells")
        self._samples: Final = _opened(by_number, "samples")  # values, by `sample_key`
        self._last_samples: Final = _opened(by_number, "last_samples")  # the same, by result
        # The rest is about the fight in progress.
        self.number: i64 = 0
        self.taken: i64 = 0
        self.dealt: i64 = 0
        self.blind: i64 = 0
        self.fatal: EffectSource | None = None
        self.curve: list[tuple[int, int]] | None = None
        """The hero's and the bosses' health right after each hero turn."""
        self._watches: list[_Watch] = []
        self._appliers: dict[int, Named] = {}
        """Who or what last applied each status of each creature."""
        self._has_allies = False
        self._moment: i64 = 0
        """How many of `SAMPLED_TURNS` have passed."""
        self._next_sample: i64 = 1
        self._paced: i64 = 0
        self._left_last = NOWHERE
        self._reversals: i64 = 0
        """The hero's steps in a row that went back to the cell before."""
        self._moved_from = NOWHERE
        self._landing: EffectSource | None = None
        self._landing_counters: list[Counter] = []

    def begin(self, number: i64, charted: bool = False) -> None:
        """Start on the fight with this number. A charted fight keeps its `curve`."""
        self.number = number
        self.taken = 0
        self.dealt = 0
        self.blind = 0
        self.fatal = None
        self.curve = [] if charted else None
        self._watches = []
        self._appliers.clear()
        self._has_allies = False
        self._moment = 0
        self._next_sample = SAMPLED_TURNS[0]
        self._paced = 0
        self._left_last = NOWHERE
        self._reversals = 0
        self._moved_from = NOWHERE
        self._landing = None

    def close(self, fight: Fight) -> None:
        """Count how a finished fight ended."""
        number = self.number
        for creature in fight.creatures:
            self._stop_clocks(fight, creature)
        self._results.note(fight.result, number, fight.time)
        self._blind_turns.note(fight.result, number, self.blind)
        self._paced_turns.note(fight.result, number, self._paced)
        self._chart(fight)
        for series, value in self._series(fight):
            self._last_samples.note(sample_key(series, fight.result), number, value)
            # A finished fight stays at its last values, or the long ones would skew the means.
            for moment in range(self._moment, len(SAMPLED_TURNS)):
                self._samples.note(sample_key(series, moment), number, value)
        if fight.result == codes.WON:
            self._win_turns.note(fight.hero_turns, number, 0)
            self._hp_left.note(hero_health(fight), number, 0)
        elif fight.result == codes.LOST:
            self._loss_turns.note(fight.hero_turns, number, 0)
            self._boss_hp_left.note(boss_health(fight), number, 0)
        else:
            self._timeout_turns.note(fight.hero_turns, number, 0)

    def _chart(self, fight: Fight) -> None:
        if self.curve is not None:
            self.curve.append((hero_health(fight), boss_health(fight)))

    def _series(self, fight: Fight) -> list[tuple[int, int]]:
        """List what is followed over time, each with its value now."""
        found: list[tuple[int, int]] = []
        if self._has_allies:
            hp: i64 = 0
            for creature in fight.creatures:
                if _is_ally(fight, creature) and not creature.flags & codes.INVULNERABLE:
                    hp += creature.health.hp
            found.append((0, hp))
        for index, declared in enumerate(fight.encounter.variables):
            if declared.show != codes.SHOW_NOTHING:
                found.append((index + 1, whole(fight.variables.get(declared.slot))))
        return found

    def _sample(self, fight: Fight) -> None:
        for series, value in self._series(fight):
            self._samples.note(sample_key(series, self._moment), self.number, value)
        self._moment += 1
        self._next_sample = SAMPLED_TURNS[self._moment] if self._moment < len(SAMPLED_TURNS) else -1

    def _statuses(self, fight: Fight, bearer: Entity) -> Counters | None:
        if bearer is fight.hero:
            return self._hero_statuses
        return self._boss_statuses if fight.is_boss(bearer) else None

    def _stop_clocks(self, fight: Fight, creature: Entity) -> None:
        # A span is counted as minus its start, plus its end.
        counters = self._statuses(fight, creature)
        if counters is not None:
            for status in creature.buffs.active:
                counters.extend(status.kind.index, fight.time)
            if creature is not fight.hero:
                self._bosses.extend(creature.kind.index, fight.time)

    def spawned(self, fight: Fight, creature: Entity) -> None:
        if creature.faction is not fight.hero.faction:
            self._enemies.note(creature.kind.index, self.number, 0)
        if _is_ally(fight, creature):
            self._has_allies = True
            self._allies.note(creature.kind.index, self.number, 0)
        if creature is not fight.hero and fight.is_boss(creature):
            self._bosses.note(creature.kind.index, self.number, -fight.time)

    def died(
        self, fight: Fight, killer: Entity | None, victim: Entity, cause: EffectSource
    ) -> None:
        self._stop_clocks(fight, victim)
        if victim is fight.hero:
            self.fatal = cause
            if victim.health.hp > 0:
                self._note_taken(killer, victim, cause, victim.health.hp)
            self._deaths.note(cause.index, self.number, 0)
            self._death_cells.note(victim.position.cell, self.number, 0)
            for item in victim.inventory.items:
                if _is_consumable(item):
                    self._unused.note(item.kind.index, self.number, item.count)
        elif victim.faction is not fight.hero.faction:
            self._enemies.extend(victim.kind.index, 1)
        if _is_ally(fight, victim):
            self._ally_deaths.note(victim.kind.index, self.number, fight.hero_turns)
            self._ally_deaths_by_rule.note(cause.index, self.number, 0)

    def left(self, fight: Fight, creature: Entity) -> None:
        self._stop_clocks(fight, creature)

    def attacked(
        self, fight: Fight, attacker: Entity, defender: Entity, blow: Blow, hit: bool
    ) -> None:
        if defender is fight.hero:
            self._swings_at_hero.note(attacker.kind.index, self.number, 1 if hit else 0)
        elif attacker is fight.hero and fight.is_boss(defender):
            self._swings_at_boss.note(defender.kind.index, self.number, 1 if hit else 0)

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        lost = amount + min(0, victim.health.hp)
        if lost <= 0:
            return
        number = self.number
        cause = blow.cause
        if _is_ally(fight, victim):
            self._ally_damage.note(victim.kind.index, number, lost)
            self._ally_damage_by_rule.note(cause.index, number, lost)
            if attacker is not None and fight.hostile(fight.hero, attacker):
                return
        if victim is fight.hero:
            self._note_taken(attacker, victim, cause, lost)
            if cause is self._landing:
                for counter in self._landing_counters:
                    counter.amount += lost
            elif lost >= victim.health.maximum:
                self._one_shots.note(cause.index, number, 0)
        elif victim.faction is not fight.hero.faction:
            source = self._source(attacker, victim, cause)
            item = blow.item
            if attacker is fight.hero:
                source = cause.holder if item is None else item.kind
            self.dealt += lost
            self._dealt_by_source.note(source.index, number, lost)
            self._dealt_by_rule.note(cause.index, number, lost)
            self._dealt_to.note(victim.kind.index, number, lost)

    def _note_taken(
        self, attacker: Entity | None, hero: Entity, cause: EffectSource, lost: i64
    ) -> None:
        self.taken += lost
        self._taken_by_source.note(self._source(attacker, hero, cause).index, self.number, lost)
        self._taken_by_rule.note(cause.index, self.number, lost)

    def _source(self, attacker: Entity | None, victim: Entity, cause: EffectSource) -> Named:
        """Give the attacker, or else whoever applied the status, or else what holds the rule."""
        if attacker is not None:
            return attacker.kind
        holder = cause.holder
        if isinstance(holder, StatusKind):
            return self._appliers.get(_status_key(victim, holder), holder)
        return holder

    def status_applied(
        self,
        fight: Fight,
        source: Entity | None,
        bearer: Entity,
        kind: StatusKind,
        cause: EffectSource,
    ) -> None:
        if kind.trait.triggers:
            # As with blows, the hero's damage goes to the item or ability that caused it.
            applier = self._source(None if source is fight.hero else source, bearer, cause)
            self._appliers[_status_key(bearer, kind)] = applier

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
        if creature is fight.hero:
            self._hero_healing.note(cause.index, self.number, amount)
        elif creature.faction is not fight.hero.faction:
            self._enemy_healing.note(cause.index, self.number, amount)

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        counters = self._statuses(fight, bearer)
        if counters is not None and bearer.alive:
            counters.note(status.kind.index, self.number, -fight.time)

    def status_ended(self, fight: Fight, bearer: Entity, status: Status) -> None:
        counters = self._statuses(fight, bearer)
        if counters is not None and bearer.alive:
            counters.extend(status.kind.index, fight.time)

    def phase_began(self, fight: Fight, creature: Entity) -> None:
        self._phases.note(creature.phase.index, self.number, fight.hero_turns)

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        self._fired.note(rule.index, self.number, 0)

    def used(self, fight: Fight, user: Entity, ability: Ability, item: Item | None) -> None:
        self._used.note(ability.index, self.number, 0)
        # The ability may close a way out that the hero had until now.
        for watch in self._watches:
            self._judge(fight, watch)

    def consumed(self, fight: Fight, item: Item, count: i64) -> None:
        self._consumed.note(item.kind.index, self.number, count)

    def dropped(self, fight: Fight, source: Entity | None, item: Item) -> None:
        self._drops.note(item.kind.index, self.number, item.count)

    def warned(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        if not mark.cause.stand_here:
            self._marks_shown.note(mark.cause.index, self.number, 0)
            self._watches.append(_Watch(mark))

    def shifted(self, fight: Fight, owner: Entity, old: Mark, new: Mark) -> None:
        self.narrowed(fight, old, new)

    def narrowed(self, fight: Fight, old: Mark, new: Mark) -> None:
        for watch in self._watches:
            if watch.mark is old:
                watch.mark = new

    def deflected(self, fight: Fight, creature: Entity, mark: Mark, back: bool) -> None:
        self._watches = [watch for watch in self._watches if watch.mark is not mark]

    def launched(self, fight: Fight, owner: Entity, kind: ProjectileKind, count: i64) -> None:
        self._fired.note(kind.index, self.number, 0)

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        if creature is fight.hero and manner == "step":
            self._reversals = (
                self._reversals + 1 if creature.position.cell == self._left_last else i64(0)
            )
            self._left_last = origin
            # Stepping out of a mark and back is no pacing, nor is a dance that hurts an enemy.
            if self._reversals >= _PACING and fight.memory.history.idle() >= _PACING:
                self._paced += 1
        own_move = creature is fight.hero and creature.brain.next_time <= fight.time
        if own_move and self._watches and self._moved_from == NOWHERE:
            self._moved_from = origin

    def hero_acted(self, fight: Fight) -> None:
        if not fight.memory.enemies:
            self.blind += 1
        self._landing = None
        self._chart(fight)
        if fight.hero_turns == self._next_sample:
            self._sample(fight)
        if any(watch.mark.due < fight.time for watch in self._watches):
            self._watches = [watch for watch in self._watches if watch.mark.due >= fight.time]
        for watch in self._watches:
            self._judge(fight, watch)
        self._moved_from = NOWHERE

    def _judge(self, fight: Fight, watch: _Watch) -> None:
        """Find whether a hero who spends its turn in a mark had a way out."""
        here = fight.hero.position.cell
        if watch.avoidable or not watch.mark.covers(here):
            return
        start = here if self._moved_from == NOWHERE else self._moved_from
        watch.avoidable = can_escape(fight, start, watch.mark)
        if not watch.mark.covers(start):
            # It came here from a mark that it could have left earlier, so it did have a way out.
            for other in self._watches:
                watch.avoidable |= other.avoidable and other.mark.covers(start)

    def released(self, fight: Fight, mark: Mark) -> None:
        index = mark.cause.index
        self._landing = mark.cause
        if self._landing_counters:
            self._landing_counters = []
        if mark.cause.stand_here or not mark.covers(fight.hero.position.cell):
            return
        self._landing_counters.append(self._caught.note(index, self.number, 0))
        for watch in self._watches:
            if watch.mark is mark and self._moved_from != NOWHERE:
                # The hero has run into a projectile, before its action could be judged.
                self._judge(fight, watch)
            if watch.mark is mark and watch.avoidable:
                self._landing_counters.append(self._avoidable.note(index, self.number, 0))
            elif watch.mark is mark:
                self._cornered.note(index, self.number, 0)


def _is_consumable(item: Item) -> bool:
    return any(ability.consumes for ability in item.kind.trait.abilities)
