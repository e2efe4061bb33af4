"""A condition taken apart at each `and`, to say which part was false and with what values."""

from collections.abc import Iterator
from contextlib import suppress

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formula_syntax import Node, source_of
from roguelike.content.formulas.checker import split
from roguelike.content.formulas.compiler import build, subject
from roguelike.content.formulas.general_words import FUNCTION_NAMES
from roguelike.content.formulas.to_text import chain, listed
from roguelike.content.keywords import SUBJECTS
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.bodies import acting_cells
from roguelike.engine.model.nodes import Area, Scope
from roguelike.game.debug.state import figure

_LOGIC = ("and", "or", "not")
_MOST_NAMES = 10
_SURROUNDINGS = {
    "by": "the blows were",
    "standing_on": "the ground was",
    "over": "the ground was",
    "has": "the statuses were",
    "state": "the state was",
    "is": "the creature was",
}
"""For the words that ask about a name: how to say which names there were."""


class Clause:
    """One part of a condition, and what was seen each time that it was the false one."""

    def __init__(self, node: Node, context: BuildContext) -> None:
        self.text = source_of(node)
        self.rolls = any(each.rolls for each in node.walk())
        self.times = 0
        self.test = build(node, context)
        self._numbers = {source_of(each): build(each, context) for each in _numbers_in(node)}
        self._spans: dict[str, tuple[float, float]] = {}
        self._asked = [
            (name, subject(prefix, context))
            for prefix, name in (split(each.name) for each in node.walk() if each.operands)
            if name in _SURROUNDINGS and prefix in SUBJECTS
        ]
        self._names: dict[str, dict[str, None]] = {}

    def note(self, scope: Scope) -> None:
        """Count it as false, and keep the values that it read."""
        self.times += 1
        for text, formula in self._numbers.items():
            with suppress(RuleError):
                value = formula.value(scope)
                low, high = self._spans.get(text, (value, value))
                self._spans[text] = min(low, value), max(high, value)
        for word, who in self._asked:
            names = self._names.setdefault(_SURROUNDINGS[word], {})
            names.update(dict.fromkeys(_names_for(word, who, scope)))

    def values(self) -> str:
        """Say what was seen, in brackets after a space, or give ""."""
        said = [f"`{text}` was {_span(text, *span)}" for text, span in self._spans.items()]
        for opening, names in self._names.items():
            shown = [*names][:_MOST_NAMES] + (["..."] if len(names) > _MOST_NAMES else [])
            said.append(f"{opening} {', '.join(shown) or 'none'}")
        return f" ({listed(said)})" if said else ""


class Clauses:
    """The parts of a condition. `area` is that of its rule, which `caught` counts in."""

    def __init__(self, tree: Node, context: BuildContext, area: Area | None = None) -> None:
        self.parts = [Clause(node, context) for node in chain(tree, "and")]
        self._area = area if any(node.name == "caught" for node in tree.walk()) else None

    def blame(self, scope: Scope) -> Clause:
        """Find the part that has just made the condition false. The fight stays as it is."""
        fight = scope.fight
        before = fight.dice, fight.depth, fight.effects, scope.area
        fight.dice = fight.dice.copy()
        try:
            if self._area is not None:
                scope.area = self._area.cells(scope)
            # A roll cannot be repeated, so it is the cause only if no other part is false.
            rolled = [part for part in self.parts if part.rolls]
            false = (part for part in self.parts if not part.rolls and not _holds(part, scope))
            blamed = next(false, (rolled or self.parts)[0])
            blamed.note(scope)
            return blamed
        finally:
            fight.dice, fight.depth, fight.effects, scope.area = before


def _holds(part: Clause, scope: Scope) -> bool:
    try:
        return part.test.holds(scope)
    except RuleError:
        return True


def _numbers_in(node: Node, is_number: bool = False) -> Iterator[Node]:
    """Yield the words that a condition compares or calculates with."""
    if node.number is not None or node.rolls:
        return
    if node.name in _LOGIC or node.is_operator or node.name in FUNCTION_NAMES:
        for operand in node.operands:
            yield from _numbers_in(operand, node.name not in _LOGIC)
    elif is_number:
        yield node


def _span(text: str, low: float, high: float) -> str:
    is_share = split(text)[1] == "health"
    ends = (f"{round(100 * end, 1):g}%" if is_share else figure(end) for end in (low, high))
    return " to ".join(dict.fromkeys(ends))


def _names_for(word: str, who: int, scope: Scope) -> list[str]:
    if word == "by":
        blow = scope.blow
        of_item = [] if blow is None or blow.item is None else blow.item.kind.labels.names()
        return [] if blow is None else [*blow.labels.names(), *of_item]
    creature, fight = scope.subject(who), scope.fight
    if creature is None:
        return []
    if word == "has":
        return [status.kind.id for status in creature.buffs.active]
    if word == "state":
        return [codes.STATE_NAMES[creature.brain.state]]
    if word == "is":
        return [creature.kind.id]
    flown = word == "standing_on" and creature.flags & codes.FLYING
    cells = acting_cells(fight.grid, creature)
    return [fight.ground.at(cell).id + (" (flown over)" if flown else "") for cell in cells]
