"""Looking far ahead: go to a cell, do one thing there, wait, and compare with staying put.

If that changes a feature, the same is tried from there, so a plan may have several legs.
"""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.candidates import blows, uses
from roguelike.bots.search.foresight.features import Feature, features_of, is_prop, state_of
from roguelike.bots.search.foresight.outlook import LEAD, Errand, Outlook, Threat, steps_to
from roguelike.bots.search.foresight.trials import Trial, Trials
from roguelike.bots.search.foresight.walks import Walks, beside_prop, nearest, special_cells
from roguelike.bots.search.goals import shielded_kinds
from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER, NOWHERE, TURN
from roguelike.engine.model.bodies import gap_to
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.roster import remove_creature
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command, refusal

_HORIZON: Final = 7
_BUDGET: Final = 600
"""The turns that all its trials may take."""
_LASTS: Final = 4
"""The turns for which its outlook is used."""
_PUZZLE_HORIZON: Final = 14
_PUZZLE_BUDGET: Final = 4000
_PUZZLE_LASTS: Final = 3
_CLEAR_GAIN: Final = 0.04
_PLANS_KEPT: Final = 12
_GLANCE: Final = 60
"""The cells that are tried at a glance."""
_THREAT_TURNS: Final = 10
_ENEMIES_TRIED: Final = 8
_ANY_GAIN: Final = 0.01
_UNSHIELDED: Final = 0.3
_MOST_GAIN: Final = 2.0


@final
class _Leg:
    """A walk to a cell and perhaps a command there, after the legs before it."""

    def __init__(self, before: "_Leg | None", cell: i64, acts: bool, trial: Trial) -> None:
        self.before: Final = before
        self.cell: Final = cell
        self.acts: Final = acts
        self.trial: Final = trial
        """The position at its end."""
        self.changes = False
        """Whether it changed a feature, so that the hero need not stay."""
        self.later = trial
        """The same after waiting."""
        self.bonus = 0.0
        self.gain = 0.0
        self.rate = 0.0


@final
class Survey:
    """Fills an outlook. At a glance, no time passes on the way, and only ground is tried."""

    def __init__(self, root: Fight, valuation: Valuation, seed: int, effort: i64) -> None:
        """`effort` is 0 for a glance, and 1 at the planner's strength."""
        self.outlook: Final = Outlook(root.time)
        self._root: Final = root
        self._valuation: Final = valuation
        self._seed: Final = seed
        self._far: Final = effort > 0
        goals = valuation.goals
        self._stuck: Final = goals.out_of_reach or not any(
            goals.to_kill(one.kind) for one in root.creatures
        )
        """Whether there is nobody whom it would help to hit."""
        self._puzzle: Final = self._stuck or goals.can_be_lost or len(goals.counters) > 0
        horizon = _PUZZLE_HORIZON if self._puzzle else _HORIZON
        self._horizon: Final[i64] = horizon if self._far else 0
        self._budget: Final[i64] = effort * (_PUZZLE_BUDGET if self._puzzle else _BUDGET)
        self._features: list[Feature] = []
        self._states: Final[set[int]] = set()
        self._legs: Final[list[_Leg]] = []

    def steps(self) -> Iterator[None]:
        """Do the work, in short steps."""
        root = self._root
        goals = self._valuation.goals
        if not (self._far or self._puzzle or goals.shielded):
            return
        trials = Trials(root, self._valuation, self._seed)
        if goals.can_be_lost:
            self.outlook.threats = self._threats(trials)
            yield None
        if self._far:
            self.outlook.until = root.time + (_PUZZLE_LASTS if self._puzzle else _LASTS) * TURN
        start = _Leg(None, NOWHERE, False, trials.start)
        self._stay(trials, start)
        yield from self._try_from(trials, start)
        usual = self._usual(start)
        index = 0
        while index < len(self._legs) and self._goes_on(trials, usual):
            leg = self._legs[index]
            index += 1
            if leg.changes and self._gain(leg, usual) < self._least_gain():
                yield from self._try_from(trials, leg)
        self._conclude(usual)

    def _stay(self, trials: Trials, start: _Leg) -> None:
        """Wait on the spot. A feature that then changes by itself says nothing of a plan."""
        fight = start.trial.fight
        features = features_of(fight, special_cells(fight))
        start.later = start.trial.copy()
        while start.later.turns < self._horizon:
            trials.play(start.later, WAITING)
            later = start.later.fight
            if later.result == codes.ONGOING and len(later.non_monsters) >= len(fight.non_monsters):
                features = [one for one in features if one.read(later) == one.read(fight)]
        trials.run(start.later, self._horizon)
        self._features = features
        self._states.add(state_of(fight, features))

    def _spent(self, trials: Trials) -> bool:
        return trials.played >= self._budget if self._far else len(self._legs) >= _GLANCE

    def _goes_on(self, trials: Trials, usual: Trial) -> bool:
        """Tell whether plans of more legs are needed, as blows will not do and nothing else has."""
        if self._spent(trials):
            return False
        if self._stuck and self._far:
            return True
        harm = usual.scores[0] - usual.scores[-1]
        if not (self._puzzle and (harm > _CLEAR_GAIN or not self._far)) or self.outlook.threats:
            return False
        return all(self._gain(leg, usual) < max(_ANY_GAIN, harm / 2.0) for leg in self._legs)

    def _try_from(self, trials: Trials, before: _Leg) -> Iterator[None]:
        fight = before.trial.fight
        walks = Walks(trials, before.trial, self._far)
        first = before.before is None
        state = state_of(fight, self._features)
        cells = special_cells(fight)
        if self._far:
            near = nearest(fight, fight.arena.cells, self._horizon - 1)
            by_props = [cell for cell in near if beside_prop(fight, cell)]
            # With little time, the cells that are tried should lie all over the arena.
            rest = near[::2] + near[1::2] if first else []
            cells = list(dict.fromkeys(cells + by_props + rest))
        for cell in cells:
            if self._spent(trials):
                return
            arrived = walks.to(cell)
            if arrived.fight.hero.position.cell != cell:
                continue
            self._take(trials, _Leg(before, cell, False, arrived), state, first)
            if self._far and beside_prop(arrived.fight, cell):
                self._act(trials, before, walks, cell, state)
            yield None

    def _act(self, trials: Trials, before: _Leg, walks: Walks, cell: i64, state: i64) -> None:
        """Try what can be done to a prop from a cell, and a step up to it from the one behind."""
        arrived = walks.to(cell)
        fight = arrived.fight
        for command in blows(fight) + uses(fight, 1, 0):
            occupant = None if command.cell == NOWHERE else fight.occupants[command.cell]
            if command.cell == NOWHERE or (occupant is not None and is_prop(fight, occupant)):
                self._take(
                    trials, _Leg(before, cell, True, _after(trials, arrived, command)), state
                )
        if not fight.hero.triggers & (1 << codes.ON_STEP):
            return
        for offset in fight.grid.around:
            occupant = fight.occupants[cell + offset]
            behind: i64 = cell - offset
            if occupant is None or not is_prop(fight, occupant):
                continue
            if gap_to(fight.grid, occupant, behind) > 1 and nearest(before.trial.fight, [behind]):
                start = walks.to(behind)
                step = Command(MOVE, cell)
                if start.fight.hero.position.cell == behind and not refusal(
                    start.fight, step, False
                ):
                    self._take(
                        trials, _Leg(before, behind, True, _after(trials, start, step)), state
                    )

    def _take(self, trials: Trials, leg: _Leg, state: i64, waits: bool = False) -> None:
        """Keep a leg if it reached a new state, did some good, or is to be waited on anyway."""
        trial = leg.trial
        reached = state_of(trial.fight, self._features)
        new = reached not in self._states
        leg.changes = reached != state
        paid = trial.turns > 0 and trial.scores[-1] > trial.scores[-2] + _ANY_GAIN
        launched = leg.acts and _launched(trial.fight)
        if not (new or paid or launched or (waits and not leg.changes)):
            return
        self._states.add(reached)
        shielded = len(self._valuation.goals.shielded)
        if new and shielded > 0 and len(shielded_kinds(trial.fight)) < shielded:
            leg.bonus = _UNSHIELDED
        if trial.turns < self._horizon:
            leg.later = trials.run(trial.copy(), self._horizon)
        self._legs.append(leg)

    def _usual(self, start: _Leg) -> Trial:
        """Give what a gain is measured from: staying put, or the median cell if that is worse."""
        waits = [leg.later for leg in self._legs if not leg.acts]
        if not (self._far and waits):
            return start.later
        median = sorted(waits, key=_last_score)[len(waits) // 2]
        return min(start.later, median, key=_last_score)

    def _gain(self, leg: _Leg, usual: Trial) -> float:
        return leg.later.scores[-1] - usual.scores[-1] + leg.bonus

    def _least_gain(self) -> float:
        return _ANY_GAIN if self._stuck or not self._far else _CLEAR_GAIN * self._valuation.urgency

    def _conclude(self, usual: Trial) -> None:
        least = self._least_gain()
        for leg in self._legs:
            leg.gain = self._gain(leg, usual)
            leg.rate = leg.gain / float(leg.trial.turns + LEAD)
        found = sorted([leg for leg in self._legs if leg.gain >= least], key=_slowest_last)
        found = found[:_PLANS_KEPT]
        if not found:
            return
        outlook = self.outlook
        outlook.features = [one for one in self._features if _changes(found, one)]
        most = _MOST_GAIN * self._valuation.urgency
        scale = min(1.0, most / max([leg.gain for leg in found]))
        for leg in found:
            self._add_errands(leg, scale * leg.gain, self._due(leg, usual))
        turns = found[0].trial.turns if self._far else 2 * steps_to(self._root, found[0].cell)
        outlook.pace(scale * found[0].gain, turns)

    def _due(self, leg: _Leg, usual: Trial) -> i64:
        """Give the time at which a gain comes, unless it starts to as the hero arrives."""
        arrival = turn = leg.trial.turns
        before = leg.later.score(max(0, turn - 1)) - usual.score(max(0, turn - 1))
        least = max(0.0, before) + min(_CLEAR_GAIN, (leg.gain - max(0.0, before)) / 2.0)
        while leg.later.score(turn) - usual.score(turn) + leg.bonus < min(least, leg.gain):
            turn += 1
        if turn > arrival:
            return self._root.time + turn * TURN
        return usual.fight.time if usual.fight.result == codes.LOST else NEVER

    def _add_errands(self, last: _Leg, gain: float, due: i64) -> None:
        features = self.outlook.features
        errands: list[Errand] = []
        if last.changes:
            errands.append(Errand(state_of(last.trial.fight, features), NOWHERE, 0, gain, due))
        leg = last
        while (before := leg.before) is not None:
            rest = last.trial.turns - leg.trial.turns + int(leg.acts)
            errands.append(
                Errand(state_of(before.trial.fight, features), leg.cell, rest, gain, due)
            )
            leg = before
        self.outlook.errands.extend(reversed(errands))

    def _threats(self, trials: Trials) -> list[Threat]:
        """List the enemies without which the fight would be further from lost."""
        root = self._root
        harm = _harm(trials, -1)
        found: list[Threat] = []
        # The latest to appear are the likeliest to have been sent for something.
        enemies = [one for one in root.creatures if root.hostile(root.hero, one)]
        for enemy in enemies[-_ENEMIES_TRIED:] if harm > 0.0 else []:
            if enemy.kind not in self._valuation.goals.shielded and not root.is_boss(enemy):
                saved = harm - _harm(trials, enemy.id)
                if saved > 0.0:
                    found.append(Threat(enemy.id, min(_MOST_GAIN, saved) / _THREAT_TURNS))
        return sorted(found, key=_least_last)


def _harm(trials: Trials, absent: i64) -> float:
    trial = trials.start.copy()
    enemy = trial.fight.find(absent)
    if enemy is not None:
        remove_creature(trial.fight, enemy)
    before = trials.safety(trial.fight)
    trials.run(trial, _THREAT_TURNS)
    lost = trial.scores[0] - trial.scores[-1] if trial.fight.result == codes.LOST else 0.0
    return max(lost, before - trials.safety(trial.fight))


def _after(trials: Trials, before: Trial, command: Command) -> Trial:
    trial = before.copy()
    trials.play(trial, command)
    return trial


def _launched(fight: Fight) -> bool:
    """Tell whether something of the hero's, or of a prop's, is on its way."""
    for mark in fight.delayed:
        owner = fight.find(mark.owner)
        if owner is fight.hero or (mark.flight is not None and owner is None):
            return True
    return False


def _changes(legs: list[_Leg], feature: Feature) -> bool:
    for last in legs:
        leg = last
        while (before := leg.before) is not None:
            if feature.read(leg.trial.fight) != feature.read(before.trial.fight):
                return True
            leg = before
    return False


def _last_score(trial: Trial) -> float:
    return trial.scores[-1]


def _slowest_last(leg: _Leg) -> float:
    return -leg.rate


def _least_last(threat: Threat) -> float:
    return -threat.per_turn
