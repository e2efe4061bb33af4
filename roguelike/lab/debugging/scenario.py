"""A scenario test, built once and then played on each of its seeds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from roguelike.bots.runner import BotRunner
from roguelike.content.catalog import Content
from roguelike.content.effects.base import build_steps
from roguelike.content.effects.variables import assignment
from roguelike.content.errors import ContentError, Fault
from roguelike.content.formulas.formula import Formula
from roguelike.content.models.scenarios import Expectation, Turn
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError, whole
from roguelike.engine.model.definitions import EffectSource, Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.new_fight import new_fight
from roguelike.engine.observers.events import Event
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.systems.rules import run_named
from roguelike.engine.systems.turns.commands import WAITING, Command, perform
from roguelike.errors import UsageError
from roguelike.game.debug import edits
from roguelike.game.debug.state import name_of
from roguelike.game.debug.transcript import FIRINGS, command_text
from roguelike.game.session.fight_setup import find_phase
from roguelike.lab.debugging.clauses import Clauses
from roguelike.lab.debugging.orders import CannotPlayError, command_for, creatures_called
from roguelike.lab.debugging.paths import entries_in, matching, no_such_entry
from roguelike.lab.debugging.scenes import SceneContext, WrittenTest, set_up
from roguelike.wording import counted

_Keys = tuple[str | int, ...]


@dataclass
class Outcome:
    """How a test went on one seed."""

    seed: int
    fight: Fight | None = None
    history: list[Event | str] = field(default_factory=list)
    """The events, and before those of each command what it was."""
    failures: list[Fault] = field(default_factory=list)
    error: CannotPlayError | RuleError | None = None
    """What kept the test from being played as far as its checks."""


_Action = Callable[[Fight, Outcome], None]


class Scenario:
    """A test that is ready to play. Making one raises ContentError if it is written wrongly."""

    def __init__(self, base: Content, written: WrittenTest) -> None:
        self.written = written
        self.content, self.test = set_up(base, written)
        test, content = self.test, self.content
        self._matchup = content.matchup(test.encounter, test.hero)
        try:
            self._phase = find_phase(content, self._matchup.encounter, test.phase)
        except UsageError as error:
            raise ContentError([written.fault(["phase"], str(error))]) from None
        self._cause = content.book.add(EffectSource(f"tests.{written.name}", self._matchup.hero))
        self._cause.id = self._cause.name = "test"
        self._context = SceneContext(
            content.context().linker, ("tests", written.name), source=self._cause, test=written
        )
        self._actions: list[tuple[_Keys, _Action]] = [
            (("given", path), self._setting(path, value)) for path, value in test.given.items()
        ]
        for index, turn in enumerate(test.play):
            self._actions.append((("play", index), self._turn(turn, ("play", index))))
        self._actions.append((("expect",), self._checks(test.expect, ("expect",))))
        content.finish()
        self._fired = {name: self._paths("fired", name) for name in test.fired}
        self._not_fired = [self._paths("not_fired", name) for name in test.not_fired]

    def play(self, seed: int) -> Outcome:
        """Play it on one seed."""
        outcome, recorder = Outcome(seed), Recorder()
        keys: _Keys = ()
        try:
            fight = outcome.fight = new_fight(self._matchup, seed, recorder, None, self._phase)
            for keys, action in self._actions:
                action(fight, outcome)
                if outcome.failures and keys != ("expect",):
                    break
            else:
                _note(fight, outcome)
                outcome.failures += self._wrong_ending(fight, outcome)
        except (CannotPlayError, RuleError) as error:
            # A check of a creature that is not there is a check that fails.
            if isinstance(error, RuleError) or keys[-1:] != ("expect",) or keys[0] == "given":
                outcome.error = error
            outcome.failures.append(self.written.fault(keys, f"{str(error).rstrip('.')}."))
        outcome.history += recorder.drain()
        return outcome

    def _place_of(self, key: str, name: str) -> _Keys:
        """Find a name under `fired` or `not_fired`, which may be in a list or a mapping."""
        written = self.written.written[key]
        names = [str(each) for each in written] if isinstance(written, list) else []
        return key, names.index(name) if name in names else name

    def _paths(self, key: str, name: str) -> list[str]:
        entries = entries_in(self.content)
        if found := matching(name, entries):
            return found
        raise ContentError(
            [self.written.fault(self._place_of(key, name), no_such_entry(name, entries))]
        )

    def _wrong_ending(self, fight: Fight, outcome: Outcome) -> Iterator[Fault]:
        events = (each for each in outcome.history if isinstance(each, Event))
        counts = Counter(event.rule for event in events if event.event in FIRINGS)
        for name, wanted in self.test.fired.items():
            times = sum(counts[path] for path in self._fired[name])
            low, high = (wanted and wanted.span) or (1, max(1, times))
            if not low <= times <= high:
                ran = f"ran {counted(times, 'time')}" if times else "never ran"
                expected = "" if wanted is None else f", and should have run {wanted.text} times"
                yield self.written.fault(
                    self._place_of("fired", name), f"`{name}` {ran}{expected}."
                )
        for name, paths in zip(self.test.not_fired, self._not_fired, strict=True):
            if times := sum(counts[path] for path in paths):
                message = f"`{name}` ran {counted(times, 'time')}."
                yield self.written.fault(self._place_of("not_fired", name), message)
        result = codes.RESULT_NAMES[fight.result]
        if self.test.result not in (None, result):
            yield self.written.fault(["result"], f"The result is `{result}`.")

    def _setting(self, path: str, value: Formula) -> _Action:
        who, _, name = path.rpartition(".")
        context = self._context.at("given", path)
        if name == "hp" and value.span is not None and value.span[0] < 1:
            context.fault("HP is set in points, from 1 up. For a share, write `max_hp / 2`.")
        number = value.build(context)
        effect = assignment(path if who == "fight" else name, value, context, adds=False)

        def run(fight: Fight, outcome: Outcome) -> None:
            for creature in creatures_called(fight, "hero" if who in ("", "fight") else who):
                scope = Scope(fight, creature, None)
                if name == "hp" and who != "fight":
                    edits.set_hp(fight, creature, whole(number.value(scope)))
                else:
                    effect.run(scope)
                    edits.end_edit(fight)

        return run

    def _checks(self, expectations: Sequence[Expectation], keys: _Keys) -> _Action:
        contexts = [self._context.at(*keys, index) for index in range(len(expectations))]
        tests = [each.that.build(at) for each, at in zip(expectations, contexts, strict=True)]

        def run(fight: Fight, outcome: Outcome) -> None:
            for each, context, test in zip(expectations, contexts, tests, strict=True):
                for creature in creatures_called(fight, each.of):
                    if not test.holds(scope := _scope(fight, creature)):
                        part = Clauses(each.that.tree, context).blame(scope)
                        whose = "" if each.of == "hero" else f" of {name_of(fight, creature)}"
                        message = f"`{part.text}` is false{whose}{part.values()}."
                        outcome.failures.append(self.written.fault(context.keys[2:], message))
                        break

        return run

    def _turn(self, turn: Turn, keys: _Keys) -> _Action:
        if turn.expect is not None:
            return self._checks(turn.expect, (*keys, "expect"))
        action = self._one_turn(turn, keys)

        def repeat(fight: Fight, outcome: Outcome) -> None:
            for _ in range(turn.times * (turn.wait or 1)):
                if fight.result == codes.ONGOING:
                    fight.effects = 0
                    action(fight, outcome)
                elif self.test.result is not None:
                    return
                else:
                    result = codes.RESULT_NAMES[fight.result]
                    raise CannotPlayError(
                        f"The fight was over before this. If that is meant, add `result: {result}`"
                    )

        return repeat

    def _one_turn(self, turn: Turn, keys: _Keys) -> _Action:
        if turn.bot is not None:
            name = self.test.bot or self.content.own_bot("encounters", self.test.encounter)
            bot = self.content.make_bot(name, self.test.encounter)

            def let_bot_play(fight: Fight, outcome: Outcome) -> None:
                runner = BotRunner(fight, bot)
                for _ in range(turn.bot or 0):
                    if fight.result != codes.ONGOING:
                        return
                    command = bot.choose(runner.view)
                    _note(fight, outcome, command_text(fight, command))
                    runner.obey(command)

            return let_bot_play
        if turn.do is not None:
            effects = build_steps(turn.do, self._context.at(*keys, "do"))

            def run_steps(fight: Fight, outcome: Outcome) -> None:
                _note(fight, outcome, "do")
                run_named(self._cause, effects, _scope(fight, fight.hero))
                edits.end_edit(fight)

            return run_steps
        return partial(_force, turn.force) if turn.force else partial(_give, turn)


def _scope(fight: Fight, owner: Entity) -> Scope:
    boss = fight.first(fight.encounter.boss)
    return Scope(fight, owner, boss if owner is fight.hero else fight.hero)


def _note(fight: Fight, outcome: Outcome, *lines: str) -> None:
    assert isinstance(fight.observer, Recorder)
    outcome.history += [*fight.observer.drain(), *lines]


def _give(turn: Turn, fight: Fight, outcome: Outcome) -> None:
    command: Command = WAITING if turn.wait else command_for(fight, turn)
    _note(fight, outcome, command_text(fight, command))
    if refusal := perform(fight, command):
        raise CannotPlayError(f"The hero's command was refused: {refusal}")


def _force(name: str, fight: Fight, outcome: Outcome) -> None:
    creatures = sorted(fight.creatures, key=lambda each: not fight.is_boss(each))
    moves: list[tuple[Entity, Move]] = [
        (one, move) for one in creatures for move in one.phase.moves
    ]
    for creature, move in moves:
        if move.id == name:
            _note(fight, outcome, f"wait, and force {name}")
            edits.force_move(fight, creature, move)
            return
    known = ", ".join(dict.fromkeys(move.id for _, move in moves)) or "none"
    raise CannotPlayError(f"No creature has a move `{name}` now. The moves are: {known}")
