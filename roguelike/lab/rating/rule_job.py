"""Whether a rule of the boss changes what the planner does: it is asked again with the rule off."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from roguelike.content.catalog import Content
from roguelike.content.paths import value_at
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import CreatureKind, Phase, Rule
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import ZERO
from roguelike.engine.model.rulebook import look_up
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.script.effects.messages import Say
from roguelike.engine.systems.turns.commands import perform
from roguelike.lab.execution.interrupts import abandon_if_pressed
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.rating.recording import Recording
from roguelike.lab.simulation.trials import ResolvedTrial, Trial, resolve_trial
from roguelike.lab.stats.totals import Totals

ENOUGH_POSITIONS = 80
_ENOUGH_IF_REPEATED = 20
_SHORTEST = 10
"""The commands in a stretch, at least."""
_LEAD = 3
"""A stretch starts so many commands before the rule acts, as the planner may prepare for it."""


@dataclass(frozen=True)
class RuleTest:
    """What switching one rule off did."""

    rule: str
    positions: int
    """How many different ones the planner was asked in. The first changed command ends a test."""
    changed: bool
    is_idle: bool = False
    """Whether no command changed, in enough positions for that to be evidence."""


@dataclass
class RuleChunk(Chunk):
    """The tests of some rules."""

    tests: list[RuleTest] = field(default_factory=list)


def _rules_in(phase: Phase) -> list[Rule]:
    return [*(rule for rules in phase.trait.rules for rule in rules), *phase.moves]


def rules_to_test(content: Content, totals: Totals) -> list[str]:
    """List the rules and moves of the bosses of some fights that a player is meant to heed."""
    bosses = [look_up(content.book, path, CreatureKind) for path in sorted(totals["bosses"])]
    rules = {one.path: one for boss in bosses for phase in boss.phases for one in _rules_in(phase)}
    return [
        path
        for path, rule in rules.items()
        if not value_at(content, f"{path}.hidden")
        and not (value_at(content, f"{path}.rare") and path not in totals["fired"])
        and not (rule.effects and all(isinstance(effect, Say) for effect in rule.effects))
    ]


@contextmanager
def _switched_off(rule: Rule) -> Iterator[None]:
    # Loading the content again without the rule would cost more than the whole test.
    condition = rule.condition
    rule.condition = ZERO
    try:
        yield
    finally:
        rule.condition = condition


@dataclass(frozen=True)
class RuleJob:
    """Tests some rules on the planner's fights. What a job calls fight `k` is rule `k`."""

    trial: Trial
    recordings: list[Recording]
    rules: list[str]
    positions: int
    """The most to ask in, for one rule."""
    repeats: bool
    """Whether the same few fights came again and again, so that there are no other positions."""

    def run(self, start: int, stop: int) -> Chunk:
        """Test the rules numbered from `start` up to `stop`."""
        resolved = resolve_trial(self.trial)
        book = self.trial.content.book
        return RuleChunk(
            tests=[self._test(resolved, look_up(book, one, Rule)) for one in self.rules[start:stop]]
        )

    def _test(self, resolved: ResolvedTrial, rule: Rule) -> RuleTest:
        asked = 0
        for recording, start, stop in self._stretches(resolved, rule):
            # A rule can act as the fight opens, before any command.
            fight = recording.position(resolved, start) if start else None
            with _switched_off(rule):
                try:
                    fight = fight or recording.position(resolved, 0)
                    for command in recording.between(fight, start, stop):
                        if fight.result != codes.ONGOING:
                            break
                        abandon_if_pressed()
                        asked += 1
                        if not resolved.bot.choose(View(fight)).same_as(command):
                            return RuleTest(rule.path, asked, changed=True)
                        perform(fight, command)
                except RuleError:
                    # Other rules run away without it, so it is far from idle.
                    return RuleTest(rule.path, asked, changed=True)
        enough = _ENOUGH_IF_REPEATED if self.repeats else ENOUGH_POSITIONS
        return RuleTest(rule.path, asked, changed=False, is_idle=asked >= enough)

    def _stretches(self, resolved: ResolvedTrial, rule: Rule) -> list[tuple[Recording, int, int]]:
        """Spread some runs of commands over the times that a rule acted, or else could have."""
        acted: list[tuple[Recording, int]] = []
        held: list[tuple[Recording, int]] = []
        for recording in self.recordings:
            recorder = Recorder()
            fight = recording.position(resolved, 0, recorder)
            for index, command in enumerate(recording.between(fight, 0)):
                if _boss_has(fight, rule):
                    held.append((recording, index))
                perform(fight, command)
                if any(event.rule == rule.path for event in recorder.drain()):
                    acted.append((recording, index))
        # What acts as the fight ends leaves nothing to do otherwise.
        moments = [(one, index) for one, index in acted or held if index < len(one.commands) - 1]
        length = max(_SHORTEST, self.positions // max(1, len(moments)))
        stretches = list(_apart(moments, length))
        count = min(self.positions // length, len(stretches))
        return [stretches[number * len(stretches) // count] for number in range(count)]


def _boss_has(fight: Fight, rule: Rule) -> bool:
    return any(fight.is_boss(one) and rule in _rules_in(one.phase) for one in fight.creatures)


def _apart(
    moments: Iterable[tuple[Recording, int]], length: int
) -> Iterator[tuple[Recording, int, int]]:
    """Give a stretch for each moment that no earlier stretch holds."""
    latest, stop = None, 0
    for recording, index in moments:
        start = max(0, index - _LEAD)
        if recording is not latest or start >= stop:
            latest, stop = recording, start + length
            yield recording, start, stop
