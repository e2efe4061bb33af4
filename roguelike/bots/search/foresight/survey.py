"""Looking far ahead: go to a cell, do one thing there, wait, and compare with staying put.

If that changes a feature, the same is tried from there, so a plan may have several legs.
"""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.bots.search.candidates import blows, uses
from roguelike.bots.search.foresight.features import Feature, features_of, is_prop, state_of
from roguelike.bots.search.foresight.outlook import LEAD, Errand, Outlook, Threat, steps_to
from roguelike.bots.search.foresight.trials import Trial, Trials
from roguelike.bots.search.foresight.walks import Walks, is_beside, nearest, special_cells
from roguelike.bots.search.goals import shielded_kinds
from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER, NOWHERE, TURN
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.roster import remove_creature
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command

_HORIZON: Final = 7
_BUDGET: Final = 600
"""The turns that all its trials may take."""
_LASTS: Final = 4
"""The turns for which its outlook is used."""
_PUZZLE_HORIZON: Final = 14
_PUZZLE_BUDGET: Final = 4000
_PUZZLE_LASTS: Final = 3
_IF_STUCK: Final = 3
"""By how much the budget grows while there is no way at all to get on."""
_CLEAR_GAIN: Final = 0.04
_LATE: Final = 0.85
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
        self.is_first: Final[bool] = before is not None and before.before is None
        self.cell: Final = cell
        self.acts: Final = acts
        self.trial: Final = trial
        """The position at its end."""
        self.causes = acts
        """Whether it may itself have caused what came with it. If not, the hero was just there."""
        self.is_new = False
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
        self.outlook: Final = Outlook(root, self._puzzle)
        self._props: Final = vec[i64](
            [one.id for one in root.creatures if is_prop(root, one) or goals.is_shielded(one.kind)]
        )
        """Those on whom commands are tried: the props, and whom a blow does not simply hurt."""
        self._features: list[Feature] = []
        self._last_moment: i64 = 0
        """The turn on which something can still be done about the first harm to come."""
        self._states: Final[set[int]] = set()
        self._hope = False
        """Whether some plan is known to gain."""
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
            if self._gain(leg, usual) >= self._least_gain():
                self._hope = True
            elif leg.is_new:
                yield from self._try_from(trials, leg)
        self._conclude(usual)
        trials.close()

    def _stay(self, trials: Trials, start: _Leg) -> None:
        """Wait on the spot. A feature that then changes by itself says nothing of a plan."""
        fight = start.trial.fight
        features = features_of(fight, special_cells(fight))
        if not self._puzzle:
            # Every ability changes some of these, and the tree sees to abilities.
            features = [one for one in features if one.owner != fight.hero.id or one.is_items]
        start.later = trials.copy(start.trial)
        while start.later.turns < self._horizon:
            trials.play(start.later, WAITING)
            later = start.later.fight
            if later.result == codes.ONGOING and len(later.non_monsters) >= len(fight.non_monsters):
                features = [one for one in features if one.read(later) == one.read(fight)]
        trials.run(start.later, self._horizon)
        self._features = features
        scores = start.later.scores
        harms = [turn for turn in range(len(scores)) if scores[turn] < scores[0] - _CLEAR_GAIN]
        self._last_moment = harms[0] - 2 if harms and self._valuation.goals.can_be_lost else 0
        self._states.add(state_of(fight, features))

    def _spent(self, trials: Trials) -> bool:
        if not self._far:
            return len(self._legs) >= _GLANCE
        return trials.played >= self._budget * (_IF_STUCK if self._stuck and not self._hope else 1)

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
        at_once = Walks(trials, before.trial, False) if self._far else walks
        first = before.before is None
        state = state_of(fight, self._features)
        cells = special = special_cells(fight)
        near: list[int] = []
        if self._far:
            near = nearest(fight, fight.arena.cells, self._horizon - 1)
            by_props = [cell for cell in near if is_beside(fight, cell, self._props)]
            # With little time, the cells that are tried should lie all over the arena.
            rest = near[::2] + near[1::2] if first else []
            cells = list(dict.fromkeys(special + by_props + rest))
        for cell in cells:
            if self._spent(trials):
                return
            arrived = walks.to(cell)
            if arrived.fight.hero.position.cell != cell:
                continue
            leg = _Leg(before, cell, False, arrived)
            if cell in special:
                visit = at_once.to(cell)
                changed = state_of(visit.fight, self._features) != state
                leg.causes = changed or _paid(visit, before.trial)
            leg.changes = leg.causes and state_of(arrived.fight, self._features) != state
            if self._is_new(leg) or first or (leg.causes and _paid(arrived, before.trial)):
                self._keep(trials, leg)
            if self._far and (found := _uses_of_found(fight, arrived.fight)):
                self._act(trials, leg, arrived, found)
            if self._far and is_beside(arrived.fight, cell, self._props):
                self._act(trials, before, arrived, _aimed_at(arrived.fight, self._props))
                for behind in _run_ups(arrived.fight, near, self._props):
                    self._act(trials, before, walks.to(behind), [Command(MOVE, cell)])
                if first and arrived.turns < self._last_moment:
                    self._act_late(trials, before, arrived)
            yield None

    def _act(self, trials: Trials, before: _Leg, start: Trial, commands: list[Command]) -> None:
        """Keep each command that does something which waiting would not."""
        idle = _after(trials, start, WAITING)
        state = state_of(idle.fight, self._features)
        for command in commands:
            trial = _after(trials, start, command)
            leg = _Leg(before, start.fight.hero.position.cell, True, trial)
            leg.changes = state_of(trial.fight, self._features) != state
            marks = len(trial.fight.delayed) > len(idle.fight.delayed)
            if self._is_new(leg) or _paid(trial, idle) or (marks and not leg.changes):
                self._keep(trials, leg)

    def _act_late(self, trials: Trials, before: _Leg, arrived: Trial) -> None:
        """Wait for the last moment before harm comes, and act then. Till then, only stay near."""
        start = trials.copy(arrived)
        while start.turns < self._last_moment:
            trials.play(start, WAITING)
        for command in _aimed_at(start.fight, self._props):
            leg = _Leg(before, arrived.fight.hero.position.cell, True, arrived)
            leg.later = trials.run(_after(trials, start, command), self._horizon)
            leg.causes = False
            self._legs.append(leg)

    def _is_new(self, leg: _Leg) -> bool:
        """Tell whether a leg is the first to reach its state."""
        count = len(self._states)
        if leg.changes:
            self._states.add(state_of(leg.trial.fight, self._features))
        leg.is_new = len(self._states) > count
        return leg.is_new

    def _keep(self, trials: Trials, leg: _Leg) -> None:
        trial = leg.trial
        shielded = len(self._valuation.goals.shielded)
        if leg.changes and shielded > 0 and len(shielded_kinds(trial.fight)) < shielded:
            leg.bonus = _UNSHIELDED
        if trial.turns < self._horizon:
            leg.later = trials.run(trials.copy(trial), self._horizon)
        self._legs.append(leg)

    def _usual(self, start: _Leg) -> Trial:
        """Give what a gain is measured from: staying put, or the median cell if that is worse."""
        waits = [leg.later for leg in self._legs if not leg.acts]
        if not (self._far and waits):
            return start.later
        median = sorted(waits, key=_last_score)[len(waits) // 2]
        return min(start.later, median, key=_last_score)

    def _gain(self, leg: _Leg, usual: Trial) -> float:
        """Value how much better a leg ends. What comes long after it is less sure."""
        total = leg.bonus
        lead = 0.0
        weight = 1.0
        for turn in range(max(leg.later.turns, usual.turns) + 1):
            was, lead = lead, leg.later.score(turn) - usual.score(turn)
            weight *= _LATE if turn > leg.trial.turns + LEAD else 1.0
            total += weight * (lead - was)
        # A gain that the usual course makes up for later is none.
        return min(total, lead + leg.bonus)

    def _least_gain(self) -> float:
        return _ANY_GAIN if self._stuck or not self._far else _CLEAR_GAIN * self._valuation.urgency

    def _conclude(self, usual: Trial) -> None:
        least = self._least_gain()
        for leg in self._legs:
            leg.gain = self._gain(leg, usual)
            leg.rate = leg.gain / float(leg.trial.turns + LEAD)
        waiting = {leg.cell: leg.gain for leg in self._legs if not leg.acts and leg.is_first}
        found: list[_Leg] = []
        for leg in self._legs:
            # A command gets no credit for what just being there would bring.
            anyway = waiting.get(leg.trial.fight.hero.position.cell, 0.0) if leg.acts else 0.0
            if leg.gain >= max(least, 2.0 * anyway):
                found.append(leg)
        found.sort(key=_slowest_last)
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
        if turn > arrival or not leg.causes:
            return self._root.time + turn * TURN
        return usual.fight.time if usual.fight.result == codes.LOST else NEVER

    def _add_errands(self, last: _Leg, gain: float, due: i64) -> None:
        features = self.outlook.features
        errands: list[Errand] = []
        leg = last
        while (before := leg.before) is not None:
            rest = last.trial.turns - leg.trial.turns + int(leg.acts)
            errands.append(
                Errand(state_of(before.trial.fight, features), leg.cell, rest, gain, due)
            )
            leg = before
        errands.reverse()
        end = state_of(last.trial.fight, features)
        # Using up what was fetched leaves the features as they were at the start.
        if last.changes and end != errands[0].state:
            errands.append(Errand(end, NOWHERE, 0, gain, due))
        self.outlook.errands.extend(errands)

    def _threats(self, trials: Trials) -> list[Threat]:
        """List the enemies without which the fight would be further from lost."""
        root = self._root
        harm = _harm(trials, -1)
        found: list[Threat] = []
        # The latest to appear are the likeliest to have been sent for something.
        enemies = [one for one in root.creatures if root.hostile(root.hero, one)]
        for enemy in enemies[-_ENEMIES_TRIED:] if harm > 0.0 else []:
            if not self._valuation.goals.is_shielded(enemy.kind) and not root.is_boss(enemy):
                saved = harm - _harm(trials, enemy.id)
                if saved > 0.0:
                    found.append(Threat(enemy.id, min(_MOST_GAIN, saved) / _THREAT_TURNS))
        return sorted(found, key=_least_last)


def _harm(trials: Trials, absent: i64) -> float:
    trial = trials.copy(trials.start)
    enemy = trial.fight.find(absent)
    if enemy is not None:
        remove_creature(trial.fight, enemy)
    before = trials.safety(trial.fight)
    trials.run(trial, _THREAT_TURNS)
    lost = trial.scores[0] - trial.scores[-1] if trial.fight.result == codes.LOST else 0.0
    return max(lost, before - trials.safety(trial.fight))


def _after(trials: Trials, before: Trial, command: Command) -> Trial:
    trial = trials.copy(before)
    trials.play(trial, command)
    return trial


def _paid(trial: Trial, other: Trial) -> bool:
    return trial.scores[-1] > other.scores[-1] + _ANY_GAIN


def _aimed_at(fight: Fight, props: vec[i64]) -> list[Command]:
    """List the blows and abilities that are aimed at one of some creatures, or at nothing."""
    commands: list[Command] = []
    for command in blows(fight) + uses(fight, 1, 0):
        occupant = None if command.cell == NOWHERE else fight.occupants[command.cell]
        if command.cell == NOWHERE or (occupant is not None and occupant.id in props):
            commands.append(command)
    return commands


def _uses_of_found(before: Fight, after: Fight) -> list[Command]:
    """List the uses of the items that the hero has picked up on the way."""
    held = len(before.hero.inventory.items)
    if len(after.hero.inventory.items) <= held:
        return []
    return [command for command in uses(after, 1, 0) if command.item >= held]


def _run_ups(fight: Fight, cells: list[int], props: vec[i64]) -> list[int]:
    """List those of some cells from which a step to the hero's leads straight up to a prop."""
    here = fight.hero.position.cell
    found: list[int] = []
    for offset in fight.grid.around if fight.hero.triggers & (1 << codes.ON_STEP) else []:
        ahead = fight.occupants[here + offset]
        if ahead is not None and ahead.id in props and here - offset in cells:
            found.append(here - offset)
    return found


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
