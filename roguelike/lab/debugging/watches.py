"""Following one rule, move, phase or bot's move through fights, and saying what stopped it."""

from collections import Counter
from collections.abc import Iterator

from roguelike.content.catalog import Content
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import listed
from roguelike.content.paths import model_at
from roguelike.engine.core import codes
from roguelike.engine.knowledge.view import View
from roguelike.engine.model import observer
from roguelike.engine.model.definitions import (
    Ability,
    CreatureKind,
    EffectSource,
    Move,
    Named,
    Phase,
    Rule,
)
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.model.rulebook import look_up
from roguelike.engine.observers.probe import Probe
from roguelike.lab.debugging.bot_choice import policy_of
from roguelike.lab.debugging.clauses import Clauses
from roguelike.lab.simulation.trials import Trial, resolve_trial
from roguelike.wording import counted

_ABSENT = {
    "creatures": "`{}` never appeared",
    "heroes": "The hero was not `{}`",
    "buffs": "Nobody had the status `{}`",
    "items": "Nobody carried `{}`",
    "enchantments": "Nobody carried an item with `{}`",
    "encounters": "The encounter was not `{}`",
}


class Watch:
    """What the fights showed of one thing. It is told of each fight and each hero's turn."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.observer = observer.SILENT
        self.ran = 0
        self.reasons: Counter[str] = Counter()
        """Sentences, each with a `{}` for how often it was so."""
        self.clauses: Clauses | None = None

    def look(self, fight: Fight) -> None:
        """Look at a fight before the bot's next command."""

    def sentences(self) -> Iterator[str]:
        """Say how often it had its chance, and what stopped it."""
        raise NotImplementedError

    def stops(self, total: int) -> Iterator[str]:
        """Say what stopped it in how many of its chances, the most frequent first."""
        found = [(times, *text.rpartition("{}")[::2]) for text, times in self.reasons.items()]
        for part in [] if self.clauses is None else self.clauses.parts:
            found.append((part.times, f"`{part.text}` was false in ", f"{part.values()}."))
        for times, before, after in sorted(found, key=lambda each: -each[0]):
            if times:
                yield f"{before}{'all ' if times == total > 1 else ''}{times:,}{after}"

    @property
    def stopped(self) -> int:
        """How often something stopped it."""
        parts = [] if self.clauses is None else self.clauses.parts
        return self.reasons.total() + sum(part.times for part in parts)


class RuleWatch(Watch):
    """Follows a rule, a creature's move, a phase or an ability."""

    def __init__(self, content: Content, path: str) -> None:
        super().__init__(path)
        self._model = model_at(content, path)
        self._source = source = look_up(content.book, path, EffectSource)
        self.observer = self._probe = Probe(source, self._passed_over, self._other_move)
        self._carried: set[Named] = set()
        self._book = content.book
        condition = self._model.starts if isinstance(source, Phase) else self._model.condition
        if condition is not None:
            context = content.context(*path.split(".")).having("blow", "item", "status")
            area = source.area if isinstance(source, Rule) else None
            self.clauses = Clauses(condition.tree, context, area)

    def look(self, fight: Fight) -> None:
        self.ran = self._probe.ran
        for item in (item for each in fight.creatures for item in each.inventory.items):
            self._carried.update(filter(None, (item.kind, item.enchantment)))
        self._carried.add(fight.encounter)

    def _other_move(self, move: Move) -> None:
        self.reasons[f"The move `{move.id}` was chosen instead in {{}}."] += 1

    def _passed_over(self, scope: Scope, reason: str) -> None:
        if reason != observer.CONDITION_FALSE:
            self.reasons[self._sentence(reason)] += 1
        elif self.clauses is not None:
            self.clauses.blame(scope)

    def _sentence(self, reason: str) -> str:
        model = self._model
        match reason:
            case observer.ON_COOLDOWN if model.once:
                return "It has `once`, and had already run, in {}."
            case observer.ON_COOLDOWN:
                return f"It was on its `cooldown` of {model.cooldown.text} in {{}}."
            case observer.CHANCE_FAILED:
                return f"Its `chance` of {model.chance.text} failed in {{}}."
            case observer.WRONG_STATE:
                return f"Its owner was not {' or '.join(model.situations)} (see `while`) in {{}}."
            case observer.OUT_OF_SEQUENCE:
                return "It was not next in the `sequence` in {}."
            case observer.ALREADY_MADE:
                return "Its owner had already made it that turn in {}."
            case observer.CANNOT_PAY:
                cost = listed([f"{amount.text} {name}" for name, amount in model.cost.items()])
                return f"Its owner could not pay its `cost` of {cost} in {{}}."
            case observer.NOT_DUE:
                return f"With `every: {model.every}`, it was not due in {{}}."
        return "An earlier rule had cancelled the blow in {}."

    def sentences(self) -> Iterator[str]:
        source, probe = self._source, self._probe
        total = self.stopped + (probe.chosen if isinstance(source, Move) else self.ran)
        if not (total or self.ran) and (absence := self._absence()):
            yield f"{absence}, so it had no chance to run."
            return
        if isinstance(source, Ability):
            yield f"It was used {_times(self.ran)}. A bot goes by an ability's `advice`."
        elif isinstance(source, Phase):
            yield from self._of_phase(total)
        elif isinstance(source, Move):
            yield from self._of_move(total)
        else:
            triggers = " or ".join(f"`{name}`" for name in self._model.when)
            yield f"{triggers} came {_times(total)}." if total else f"{triggers} never came."
            yield from self.stops(total)
            yield f"It fired {_times(self.ran)}." if self.ran else "It never fired."

    def _of_move(self, total: int) -> Iterator[str]:
        probe = self._probe
        yield f"Its owner chose what to do {_times(total)} while it had this move."
        yield from self.stops(total)
        if self._model.windup is not None and probe.chosen:
            lost = f", and was lost {_times(probe.lost_windups)}" if probe.lost_windups else ""
            yield f"Its wind-up began {_times(probe.chosen)}{lost}."
        yield f"It was made {_times(self.ran)}." if self.ran else "It was never made."

    def _of_phase(self, total: int) -> Iterator[str]:
        if self.clauses is None:
            yield "It starts when the life before it ends."
        else:
            yield f"Its `starts` was tested {_times(total)}: on each turn and after each wound."
            yield from self.stops(total)
        yield f"It was entered {_times(self.ran)}." if self.ran else "It was never entered."
        if self.clauses is not None and not (self.ran or self._model.unskippable):
            yield "A killing blow enters no phase, unless that has `gate` or `unskippable`."

    def _absence(self) -> str:
        """Name what never was in a fight, and without which it cannot run."""
        section, name, *keys = self.path.split(".")
        met = self._probe.met | self._carried
        if section in _ABSENT and self._source.holder not in met:
            return _ABSENT[section].format(name)
        needed = self._book.by_path.get(".".join([section, name, *keys[:2]]))
        if not isinstance(needed, Phase):
            return ""
        if needed is self._source:
            if needed.starts is None or needed.number == 1:
                return ""
            needed = look_up(self._book, f"{section}.{name}", CreatureKind).phases[
                needed.number - 1
            ]
        return "" if needed in met else f"The phase `{needed.id}` was never entered"


class BotWatch(Watch):
    """Follows one of the bot's moves."""

    def __init__(self, trial: Trial, path: str, layers: list[str]) -> None:
        super().__init__(path)
        self._name = path.rpartition(".")[2]
        self._policy = policy_of(resolve_trial(trial).bot)
        # Each layer that names the move changes only the keys that it writes.
        for layer in (each for each in layers if each.rpartition(".")[2] == self._name):
            condition: Formula | None = model_at(trial.content, layer).condition
            if condition is not None:
                context = trial.content.context(*layer.split("."))
                self.clauses = Clauses(condition.tree, context.replace(hero_knowledge_only=True))

    def look(self, fight: Fight) -> None:
        if fight.result == codes.ONGOING and (reason := self._why_not(View(fight))):
            self.reasons[reason] += 1

    def _why_not(self, view: View) -> str:
        policy = self._policy.for_hero(view)
        situation = policy.assess(view)
        if not any(move.name == self._name for move in policy.usable):
            return "The hero had no item or ability for its `do` in {}."
        for move in policy.usable:
            made = move.attempt(situation) is not None
            if move.name != self._name:
                if made:
                    return f"The move `{move.name}` came first in {{}}."
            elif made:
                self.ran += 1
                break
            elif self.clauses and move.condition and not move.condition.holds(situation.scope):
                self.clauses.blame(situation.scope)
                break
            else:
                return "Nothing in its `do` gave a command in {}."
        return ""

    def sentences(self) -> Iterator[str]:
        total = self.stopped + self.ran
        yield f"The bot chose what to do {_times(total)}."
        yield from self.stops(total)
        yield f"It chose this move {_times(self.ran)}." if self.ran else "It never chose this move."


def _times(count: int) -> str:
    return "once" if count == 1 else counted(count, "time")
