"""Running a scenario test on all its seeds, and showing why it failed."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError, Fault
from roguelike.content.models.scenarios import OfferTest, model_of_test
from roguelike.engine.core.dice import MAX_SEED
from roguelike.engine.core.limits import RuleError
from roguelike.game.debug import state
from roguelike.game.debug.transcript import event_text
from roguelike.lab.debugging.offers import OfferCheck
from roguelike.lab.debugging.scenario import Outcome, Scenario
from roguelike.lab.debugging.scenes import WrittenTest
from roguelike.wording import counted

_MOST_EVENTS = 60
_MOST_CREATURES = 20


@dataclass
class Verdict:
    """How a test went on all its seeds."""

    test: WrittenTest
    seeds: int = 0
    passed: int = 0
    faults: list[Fault] = field(default_factory=list)
    """Why it failed, or could not be played."""
    example: Outcome | None = None
    """The first seed on which it failed."""
    details: list[str] = field(default_factory=list)
    is_share: bool = False
    """Whether it asks for a share of its seeds."""

    def summary(self) -> str:
        """Say on one line how it went."""
        share = f" ({self.passed:,} of {counted(self.seeds, 'seed')})" if self.seeds > 1 else ""
        return f"{'FAILED' if self.faults else 'passed'}  {self.test.name}{share}"


def run_test(
    content: Content, test: WrittenTest, seed: int | None = None, seeds: int | None = None
) -> Verdict:
    """Play a test, perhaps from another first seed or on another number of seeds."""
    try:
        if model_of_test(test.written) is OfferTest:
            return Verdict(test, faults=OfferCheck(content, test).failures())
        scenario = Scenario(content, test)
    except ContentError as error:
        return Verdict(test, faults=error.faults)
    own = scenario.test
    # A share is meant for at least the seeds that its test states.
    count = max(own.seeds, seeds or 0) if own.passes else seeds or own.seeds
    verdict = Verdict(test, count, is_share=own.passes is not None)
    low, high = (end.number or 0.0 for end in own.passes) if own.passes else (1.0, 1.0)
    # Where a share is only a least one, a seed that cannot be played counts against the test.
    is_least = low > 0.0 and high == 1.0
    unplayed = 0
    for offset in range(count):
        outcome = scenario.play(((own.seed if seed is None else seed) + offset) % (MAX_SEED + 1))
        verdict.passed += not outcome.failures
        if own.passes and outcome.error and (isinstance(outcome.error, RuleError) or not is_least):
            verdict.example = verdict.example if unplayed else outcome
            unplayed += 1
        elif outcome.failures and verdict.example is None:
            verdict.example = outcome
    share = verdict.passed / count
    if unplayed:
        message = f"It could not be played on {unplayed:,} of {counted(count, 'seed')}."
        verdict.faults.append(test.fault(["passes"], message))
    elif own.passes and not low <= share <= high:
        message = f"It passed on {share:.1%} of {counted(count, 'seed')}."
        verdict.faults.append(test.fault(["passes"], message))
    if (unplayed or share < low) and verdict.example is not None:
        verdict.faults += verdict.example.failures
        verdict.details = list(_details(scenario.content, verdict.example))
    return verdict


def _details(content: Content, outcome: Outcome) -> Iterator[str]:
    lines = [
        f"  > {each}" if isinstance(each, str) else f"      {event_text(each)}"
        for each in outcome.history
    ]
    cut = f", the last {_MOST_EVENTS} of {len(lines):,}" if len(lines) > _MOST_EVENTS else ""
    yield from (f"Events on seed {outcome.seed}{cut}:", *lines[-_MOST_EVENTS:])
    fight = outcome.fight
    if fight is None:
        return
    yield f"Map after {counted(fight.hero_turns, 'turn')}:"
    yield from (f"    {line}" for line in state.map_lines(content, fight))
    yield "Values:"
    for creature in [*dict.fromkeys([fight.hero, *fight.creatures])][:_MOST_CREATURES]:
        yield f"    {state.heading_of(fight, creature)}"
        yield from (
            f"      {key}: {text}" for key, text in state.creature_facts(fight, creature).items()
        )
    yield from (f"    fight {key}: {text}" for key, text in state.fight_facts(fight).items())


def faults_in(content: Content, test: WrittenTest) -> list[Fault]:
    """List what is wrong with how a test is written, without playing it."""
    try:
        (OfferCheck if model_of_test(test.written) is OfferTest else Scenario)(content, test)
    except ContentError as error:
        return error.faults
    return []
