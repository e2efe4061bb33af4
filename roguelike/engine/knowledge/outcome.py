"""What a command would do, found by giving it in a copy of the fight as the hero knows it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice
from roguelike.engine.core.limits import NEVER, TURN
from roguelike.engine.knowledge.chosen_rolls import InFull
from roguelike.engine.knowledge.readings import gauges_of, mark_turns
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import EffectSource, Rule, StatusKind, Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Blow
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.space.marks import all_marks
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.turns.commands import WAITING, Command, perform

_MOST_LOST_TURNS: Final = 20
"""On the worst rolls, whatever can paralyse does so again and again."""
_MOST_WAITS: Final = 20
_UNDER_ATTACK: Final = (codes.ON_ATTACKED, codes.ON_STRUCK, codes.ON_TAKING_DAMAGE)


class _Done(Exception):  # noqa: N818
    """Ends a try early."""


@final
class Outcome(Observer):
    """The fight after one try of a command, and what happened on the way."""

    def __init__(self, fight: Fight, stops_at_once: bool, others_act: bool) -> None:
        super().__init__()
        self.fight: Final = fight
        self.cells: Final[list[int]] = []
        """The cells that something reached."""
        self.pushed: Final[dict[int, list[int]]] = {}
        """For each creature that was pushed, the cells on which it came down."""
        self.damage: Final[dict[tuple[int, str], int]] = {}
        """The damage by the victim's id and the name of its cause."""
        self.catches_hero = False
        """Whether anything harmful reached the hero's cell, if only as a mark or a gas."""
        self.harms: Final[list[str]] = []
        """The names of what dealt the hero damage, and of the harmful statuses that it gained."""
        self.afflictions: Final[list[str]] = []
        """The names of those statuses alone."""
        self.deaths: Final[list[int]] = []
        """The ids of all who died."""
        self.shrugged: Final[list[int]] = []
        """The ids of the others on whom a blow of the hero's was stopped."""
        self.cost = 0
        """The damage that the hero took."""
        self.spent: Final[dict[str, int]] = {}
        """What the hero's shown variables lost to blows, by their names."""
        self.cost_in_turn = 0
        """The part of the damage that came before the hero was due to act again."""
        self.killer = ""
        """The name of what killed the hero, if anything did."""
        self.killed_in_turn = False
        self.cut_short = False
        """Whether the hero lost more turns than were tried."""
        self._stops_at_once: Final = stops_at_once
        self._others_act = others_act
        self._first_due: i64 = NEVER
        self._due: i64 = NEVER
        self._before_blow: dict[str, int] | None = None

    def hold_others(self) -> None:
        """From now on, let the others do no more than finish their wind-ups."""
        self._others_act = False
        for creature in self.fight.creatures:
            if creature is not self.fight.hero and creature.brain.windup is None:
                creature.brain.next_time = NEVER

    def cover(self, cells: Iterable[int], harmful: bool) -> None:
        """Note that something reached some cells."""
        self.cells.extend(cells)
        if harmful and self.fight.hero.position.cell in cells:
            self.catches_hero = True

    def _in_turn(self) -> bool:
        fight, due = self.fight, self._first_due
        return fight.time < due or fight.hero.brain.next_time == due

    def hero_acted(self, fight: Fight) -> None:
        if self._stops_at_once:
            raise _Done
        self._due = fight.hero.brain.next_time
        self._first_due = min(self._first_due, self._due)

    def spawned(self, fight: Fight, creature: Entity) -> None:
        if not self._others_act:
            creature.brain.next_time = NEVER

    def released(self, fight: Fight, mark: Mark) -> None:
        owner = fight.find(mark.owner)
        if self._others_act or owner is None or owner is fight.hero:
            return
        if owner.brain.windup is None:
            owner.brain.next_time = NEVER

    def swept(self, fight: Fight, owner: Entity, cells: vec[i64], cause: EffectSource) -> None:
        self.cover(cells, False)

    def warned(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        self.cover(mark.cells, not mark.cause.stand_here)

    def terrain_changed(self, fight: Fight, cell: i64, terrain: Terrain) -> None:
        self.cover([cell], False)

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        if manner == "push":
            self.pushed[creature.id] = list(cells_of(fight.grid, creature))
        if creature is fight.hero:
            self.cover([creature.position.cell], False)

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        if owner is fight.hero and self._before_blow is None and _answers_a_blow(fight, rule):
            self._before_blow = _shown_values(fight)

    def _blow_ended(self, fight: Fight, victim: Entity) -> None:
        before = self._before_blow
        if before is not None and victim is fight.hero:
            self._before_blow = None
            after = _shown_values(fight)
            for name, value in before.items():
                if value > after.get(name, 0):
                    self.spent[name] = self.spent.get(name, 0) + value - after.get(name, 0)

    def attacked(
        self, fight: Fight, attacker: Entity, defender: Entity, blow: Blow, hit: bool
    ) -> None:
        self._blow_ended(fight, defender)

    def blocked(self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
        self._blow_ended(fight, victim)
        if attacker is fight.hero and victim is not attacker:
            self.shrugged.append(int(victim.id))

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        self._blow_ended(fight, victim)
        self.cover([victim.position.cell], True)
        if amount <= 0:
            return
        key = (int(victim.id), blow.cause.shown_name())
        self.damage[key] = self.damage.get(key, 0) + int(amount)
        if victim is fight.hero:
            self.harms.append(_name(attacker, blow.cause))
            self.cost += int(amount)
            if self._in_turn():
                self.cost_in_turn = self.cost

    def status_applied(
        self,
        fight: Fight,
        source: Entity | None,
        bearer: Entity,
        kind: StatusKind,
        cause: EffectSource,
    ) -> None:
        holds = bearer is fight.hero and kind.trait.flags & codes.HELPLESS != 0
        if holds and fight.time - self._due > _MOST_LOST_TURNS * TURN:
            self.cut_short = True
            raise _Done

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        harmful = status.kind.harmful
        if harmful or bearer is not fight.hero:
            self.cover([bearer.position.cell], harmful)
        if harmful and bearer is fight.hero:
            self.harms.append(status.kind.name)
            self.afflictions.append(status.kind.name)

    def died(
        self, fight: Fight, killer: Entity | None, victim: Entity, cause: EffectSource
    ) -> None:
        self.deaths.append(int(victim.id))
        if victim is fight.hero:
            self.killer = _name(killer, cause)
            self.killed_in_turn = self._in_turn()
            self.harms.append(self.killer)


def _answers_a_blow(fight: Fight, rule: Rule) -> bool:
    hero = fight.hero
    traits = [hero.phase.trait, fight.encounter.trait]
    traits += [item.kind.trait for item in hero.inventory.working]
    traits += [status.kind.trait for status in hero.buffs.active]
    return any(rule in trait.rules[trigger] for trait in traits for trigger in _UNDER_ATTACK)


def _shown_values(fight: Fight) -> dict[str, int]:
    return {reading[0]: reading[1] for reading in gauges_of(fight, fight.hero, True)}


def _name(attacker: Entity | None, cause: EffectSource) -> str:
    return cause.shown_name() if attacker is None else attacker.kind.name


def try_command(
    known: Fight, command: Command, rolls: Dice, waits: int = 0, others_act: bool = False
) -> Outcome:
    """Give a command in a copy of a guess at the fight, and then wait for some turns.

    With `others_act`, everyone takes the turn that follows the command. In all other turns they
    only finish their wind-ups. With neither that nor `waits`, the try ends with the hero's action.
    """
    fight = copy_fight(known)
    stops_at_once = waits == 0 and not others_act
    outcome = Outcome(fight, stops_at_once, others_act)
    fight.dice, fight.observer = rolls, outcome
    try:
        if not (others_act or stops_at_once):
            outcome.hold_others()
        perform(fight, command)
        for _ in range(waits):
            outcome.hold_others()
            perform(fight, WAITING)
    except _Done:
        perceive(fight)
    fight.observer = SILENT
    if stops_at_once:
        _cover_new_gas(outcome, known)
    return outcome


def _cover_new_gas(outcome: Outcome, before: Fight) -> None:
    amounts = {cloud.gas.id: cloud for cloud in before.clouds}
    for cloud in outcome.fight.clouds:
        old = amounts.get(cloud.gas.id)
        cells = [
            int(at) for at in cloud.cells if old is None or cloud.amounts[at] > old.amounts[at]
        ]
        outcome.cover(cells, cloud.gas.harmful)


def waits_to_land(fight: Fight, marks: list[Mark]) -> int:
    """Count the waits, after one command, by which some marks have all landed."""
    return min(_MOST_WAITS, max([int(mark_turns(fight, mark)) for mark in marks], default=1) - 1)


def mark_harms(known: Fight, command: Command = WAITING) -> dict[tuple[int, str], int]:
    """Give the most damage that marks do if nobody moves after a command, as in `Outcome.damage`.

    Whether a rule's chance adds to the damage or takes from it is not known, so both are tried.
    """
    after = try_command(known, command, InFull()).fight
    marks = [
        mark
        for mark in all_marks(after)
        if any(after.occupants[cell] is not None for cell in mark.cells)
    ]
    names = {mark.cause.shown_name() for mark in marks}
    most: dict[tuple[int, str], int] = {}
    for least_chance in [0.0, 1.0] if marks else []:
        waits = max(1, waits_to_land(after, marks))
        for key, amount in try_command(known, command, InFull(least_chance), waits).damage.items():
            if key[1] in names:
                most[key] = max(amount, most.get(key, 0))
    return most
