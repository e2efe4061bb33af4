"""Rewrites a rule for a player: names for ids, live numbers for formulas, and no bookkeeping."""

from dataclasses import dataclass
from typing import Any, TypeVar

from roguelike.content.arguments.areas import POINTS
from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model
from roguelike.content.declaring.build_context import SIDES
from roguelike.content.effects.base import EffectEntry
from roguelike.content.effects.control import Chain, Repeat
from roguelike.content.effects.damage import Cancel
from roguelike.content.effects.ground import Release
from roguelike.content.effects.variables import Assigning, Set
from roguelike.content.formula_syntax import RANGES, Node
from roguelike.content.formulas import plain
from roguelike.content.formulas.checker import split
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import spoken
from roguelike.content.keywords import SUBJECTS

_M = TypeVar("_M", bound=Model)
_NAMED_BY_KEY = {
    "buff": ("buffs",),
    "creature": ("creatures",),
    "gas": ("gases",),
    "group": ("creatures",),
    "around": ("creatures",),
    "item": ("items",),
    "terrain": ("terrain",),
    "to": ("terrain", "creatures"),
    "type": ("damage_types", "buffs", "gases"),
}
_SECTIONS = ("creatures", "heroes", "buffs", "gases", "terrain", "items", "damage_types")
_WORDS = {*SUBJECTS, *SIDES, *POINTS, "chosen", "weapon"}
_CONDITIONS = ("condition", "abort_if", "offered", "starts", "during", "win", "equip_if")
_UNTOLD = ("advice", "accepts", "refusals", "warn", "weight", "rotate")
_ON_SCREEN = ("hp", "max_hp", "strength", "xp", "level", "charges")
_SEVERAL = 2.0
"""What a live number counts as while its sentence is made, so that its noun is plural."""


def name_of(content: Content, name: str, sections: tuple[str, ...] = _SECTIONS) -> str | None:
    """Give what an id is called, or None if it is only a tag."""
    for section in sections:
        definition = content.resolved.sections[section].get(name)
        if definition is not None:
            proper = section in ("creatures", "heroes")
            return str(definition.get("name") or (spoken(name).title() if proper else spoken(name)))
    return None


def braced(tree: Node) -> str:
    """Write an amount for a description: as it is if it is a whole number, or else in braces."""
    if tree.number is not None:
        return f"{round(tree.number, 2):g}"
    if tree.name in RANGES and all(end.number is not None for end in tree.operands):
        return "-".join(map(braced, tree.operands))
    return f"{{{plain.written(tree)}}}"


def _saying(words: str) -> Formula:
    return Formula(words, Node(words, number=_SEVERAL))


@dataclass(frozen=True)
class _Words:
    """Stands in for an effect that is told in fixed words."""

    words: str

    def sentence(self, _: str) -> str:
        return self.words


class Plain:
    """Copies models so that their sentences suit a player, and notes what had to stay vague."""

    def __init__(self, content: Content, shown: set[str]) -> None:
        self._content = content
        self._shown = {*shown, *_ON_SCREEN}
        self._value: Node | None = None
        self.shortcomings: list[str] = []

    def copy(self, model: _M) -> _M:
        """Give the player's copy of a rule, or of any part of one."""
        outer = self._value
        if isinstance(model, Chain | Repeat):
            self._value = None
        changes: dict[str, Any] = {}
        if isinstance(model, EffectEntry) and model.value is not None:
            self._value, changes["value"] = self._with_value(model.value.tree), None
        if isinstance(model, Release):
            # An amount of gas means nothing to a player.
            changes["amount"] = _saying("")
        for key, value in vars(model).items():
            if key not in changes and key not in _UNTOLD:
                changes[key] = self._part(key, value)
        self._value = outer
        return model.model_copy(update=changes)

    def _part(self, key: str, value: Any) -> Any:
        if isinstance(value, Formula):
            if key in _CONDITIONS:
                return self.condition(value)
            return self._chance(value) if key == "chance" else self.amount(value)
        if isinstance(value, Assigning):
            return self._assignment(value)
        if isinstance(value, Cancel):
            self.shortcomings.append("it cancels something")
        if isinstance(value, Model):
            return self.copy(value)
        if key == "cost":
            return self._on_screen(value)
        if isinstance(value, list):
            return [self._part(key, inner) for inner in value]
        if isinstance(value, str) and key == "region":
            self.shortcomings.append(f"`{value}` is a region")
            return "part of the arena"
        return self._name(key, value) if isinstance(value, str) and key in _NAMED_BY_KEY else value

    def _name(self, key: str, name: str) -> str:
        if name in _WORDS:
            return name
        called = name_of(self._content, name, _NAMED_BY_KEY[key])
        if called is None:
            self.shortcomings.append(f"`{name}` is a tag")
        return called or name

    def condition(self, formula: Formula) -> Formula:
        """Give a condition that reads as words."""
        tree = plain.in_plain_words(formula.tree, self._called, self._shown)
        if tree is None:
            self.shortcomings.append(f"`{formula.text}` has no plain words")
        return _saying("the time is right") if tree is None else Formula(formula.text, tree)

    def _called(self, name: str) -> str | None:
        return name if name in _WORDS else name_of(self._content, name)

    def amount(self, formula: Formula) -> Formula:
        """Give an amount that reads as a number or a range."""
        tree = self._with_value(formula.tree)
        if not plain.is_steady(tree):
            self.shortcomings.append(f"`{formula.text}` changes from turn to turn")
        if not plain.can_work_out(tree):
            return _saying("some")
        if tree.number is not None:
            return Formula(formula.text, Node(braced(tree), number=tree.number))
        return Formula("", tree) if "{" not in braced(tree) else _saying(braced(tree))

    def _chance(self, formula: Formula) -> Formula:
        tree = formula.tree
        if tree.number is not None:
            return formula
        hundredfold = Node("*", (Node("100", number=100), tree))
        percent = self.amount(Formula(formula.text, Node("round", (hundredfold,))))
        return _saying(f"{percent}%" if "{" in percent.text else "some")

    def _with_value(self, node: Node) -> Node:
        if node.name == "value" and self._value is not None:
            return self._value
        return Node(node.name, tuple(map(self._with_value, node.operands)), node.number)

    def _on_screen(self, numbers: dict[str, Formula]) -> dict[str, Formula]:
        seen = (path for path in numbers if split(path)[1] in self._shown)
        return {path: self.amount(numbers[path]) for path in seen}

    def _assignment(self, effect: Assigning) -> Assigning | _Words:
        if "amount" in effect.numbers:
            tree = effect.numbers["amount"].tree
            factors = [one for one in tree.operands if one.name != "amount"]
            if isinstance(effect, Set) and tree.name == "*" and len(factors) == 1:
                return _Words(f"multiplies the amount by {self.amount(Formula('', factors[0]))}")
            self.shortcomings.append("it changes `amount`")
            return _Words("changes the amount")
        numbers = self._on_screen(effect.numbers)
        return effect.model_copy(update={"numbers": numbers}) if numbers else _Words("")
