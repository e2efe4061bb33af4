"""The grammar of formulas. `formulas.checker` looks up their words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from roguelike.engine.core.limits import MAX_NUMBER

MAX_LENGTH = 1000
MAX_HEIGHT = 100

RANGES = ("..", "~")
COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
_STRENGTH = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, 4), **dict.fromkeys(RANGES, 5)}
_STRENGTH |= {"+": 6, "-": 6, "*": 7, "/": 7, "^": 9}
ARITHMETIC = {"+": float.__add__, "-": float.__sub__, "*": float.__mul__, "/": float.__truediv__}
_ROLLING = ("flat", "real", "chance", "damage_roll")
_ASSOCIATIVE = ("+", "*", "and", "or")
_LONGEST_RUN = 40
_NOT_STRENGTH = 3
_SIGN_STRENGTH = 8

_NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,4})?"
_TOKEN = re.compile(
    rf"\s*(?:(?P<number>{_NUMBER}(?:\s*%)?)|(?P<name>[^\W\d]\w*(?:\.[^\W\d]\w*)?)"
    r"|(?P<sign>\.\.(?!\.)|[<>=!]=|\*\*|[-+*/^~<>(),])|(?P<other>\S))"
)
_DASHED_RANGE = re.compile(r"\s*([0-9]+)\s*[-\u2013\u2014]\s*([0-9]+)\s*")
_DECIMAL_COMMA = re.compile(r"\s*-?[0-9]+,[0-9]+\s*%?\s*")
_INSTEAD = {
    "=": "Write `==` to compare.",
    "&": "Write `and`.",
    "|": "Write `or`.",
    "!": "Write `not`.",
    "%": "`%` follows a number; for a remainder write `mod(a, b)`.",
    ":": "A number has no colon in it.",
    "\u2013": "Write `..` for a range, or `-` to subtract.",
    "\u00d7": "Write `*` to multiply.",
}


@dataclass
class Node:
    """A number, a word or an operator, with its operands."""

    name: str
    operands: tuple[Node, ...] = ()
    number: float | None = None
    bracketed: bool = False
    height: int = field(init=False)

    def __post_init__(self) -> None:
        self.height = 1 + max((operand.height for operand in self.operands), default=0)
        if self.height > MAX_HEIGHT:
            raise ValueError(f"A formula can be at most {MAX_HEIGHT} operations deep.")

    def walk(self) -> Iterator[Node]:
        """Yield this node and all below it."""
        yield self
        for operand in self.operands:
            yield from operand.walk()

    @property
    def rolls(self) -> bool:
        """Whether this node itself rolls dice."""
        return self.name in RANGES or self.name.rpartition(".")[2] in _ROLLING

    @property
    def is_fractional(self) -> bool:
        """Whether one of its operands is written as a percentage, or is a fraction."""
        return any(end.name.endswith("%") or (end.number or 0) % 1 for end in self.operands)

    @property
    def is_operator(self) -> bool:
        """Whether it is written between its operands."""
        return self.name in _STRENGTH


def source_of(node: Node) -> str:
    """Write a formula, or a part of one, as it could be typed."""
    operands = [
        f"({source_of(each)})" if _needs_brackets(each, node) else source_of(each)
        for each in node.operands
    ]
    if node.name == "not":
        return f"not {operands[0]}"
    if node.is_operator:
        return (node.name if node.name in RANGES else f" {node.name} ").join(operands)
    return f"{node.name}({', '.join(operands)})" if operands else node.name


def _needs_brackets(operand: Node, holder: Node) -> bool:
    strengths = _STRENGTH | {"not": _NOT_STRENGTH}
    if operand.name not in strengths or holder.name not in strengths:
        return False
    # A minus sign is read as `-1 * x`, which has no brackets of its own.
    after_divisor = holder.name == "/" and operand.name == "*" and operand is holder.operands[1]
    return operand.bracketed or after_divisor or strengths[operand.name] < strengths[holder.name]


def constant(node: Node) -> float | None:
    """Work out plain arithmetic. Give None for a formula that has anything else."""
    if node.name not in ARITHMETIC:
        return node.number
    left, right = map(constant, node.operands)
    return None if left is None or right is None else ARITHMETIC[node.name](left, right)


def literal(number: float, text: str = "") -> Node:
    """Make the node of a number that is within the engine's limit."""
    if not abs(number) <= MAX_NUMBER:
        raise ValueError(f"A number can be at most {MAX_NUMBER:,}.")
    return Node(text or f"{number:g}", number=float(number))


@lru_cache(maxsize=2048)
def parse(text: str) -> Node:
    """Parse a formula, or raise ValueError. The tree is cached, so never change it."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"A formula can be at most {MAX_LENGTH:,} characters long.")
    if dashed := _DASHED_RANGE.fullmatch(text):
        text = "..".join(dashed.groups())
    if _DECIMAL_COMMA.fullmatch(text):
        raise ValueError("A comma in a number is ambiguous. Write a decimal point, or no comma.")
    parser = _Parser(text)
    node = parser.expression(0)
    if re.fullmatch(r"d[0-9]+", parser.ahead):
        raise ValueError("Write dice as a range: `2..12`, or `2~12` for a bell.")
    if parser.ahead:
        raise ValueError(f"The formula should end or have an operator before `{parser.ahead}`.")
    return node


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens: list[tuple[str, str]] = []
        for match in _TOKEN.finditer(text.casefold().replace("\u2212", "-")):
            kind = match.lastgroup or ""
            token = match[kind]
            if kind == "other":
                hint = _INSTEAD.get(token, "")
                raise ValueError(f"`{token}` does not belong in a formula. {hint}".strip())
            self._tokens.append((kind, "^" if token == "**" else token))
        self._tokens.reverse()

    @property
    def ahead(self) -> str:
        return self._tokens[-1][1] if self._tokens else ""

    def _accept(self, token: str) -> bool:
        if self.ahead != token:
            return False
        self._tokens.pop()
        return True

    def expression(self, least: int) -> Node:
        left = self._operand()
        while (strength := _STRENGTH.get(self.ahead, 0)) > least:
            operator = self._tokens.pop()[1]
            # Grouping the rest of a long sum or product keeps the tree shallow, and its value.
            regroups = operator in _ASSOCIATIVE and left.height >= _LONGEST_RUN
            right = self.expression(strength - 1 if operator == "^" or regroups else strength)
            left = Node(operator, (left, right))
            _refuse_ambiguity(left)
        return left

    def _operand(self) -> Node:
        if not self._tokens:
            raise ValueError("The formula ends where a number or a word should follow.")
        kind, token = self._tokens.pop()
        if kind == "number":
            number = float(token.rstrip("% "))
            return literal(number / 100 if token.endswith("%") else number, token)
        if token == "not":
            return Node("not", (self.expression(_NOT_STRENGTH),))
        if token in ("-", "+"):
            return _signed(token, self.expression(_SIGN_STRENGTH))
        if token == "(":
            node = self.expression(0)
            self._close()
            node.bracketed = True
            return node
        if kind != "name" or token in _STRENGTH:
            raise ValueError(f"A number or a word should come before `{token}`.")
        if token in ("true", "false"):
            return literal(float(token == "true"), token)
        return Node(token, self._arguments() if self._accept("(") else ())

    def _arguments(self) -> tuple[Node, ...]:
        if self._accept(")"):
            return ()
        arguments = [self.expression(0)]
        while self._accept(","):
            arguments.append(self.expression(0))
        self._close()
        return tuple(arguments)

    def _close(self) -> None:
        if not self._accept(")"):
            where = f"before `{self.ahead}`" if self.ahead else "at the end"
            raise ValueError(f"A closing bracket is missing {where}.")


def _signed(sign: str, operand: Node) -> Node:
    if sign == "+":
        return operand
    if operand.number is not None:
        return literal(-operand.number, f"-{operand.name}")
    return Node("*", (literal(-1), operand), bracketed=True)


def _refuse_ambiguity(node: Node) -> None:
    loose = [operand.name for operand in node.operands if operand.is_operator > operand.bracketed]
    if node.name in RANGES and loose:
        raise ValueError(
            f"`{node.name}` beside `{loose[0]}` can be read in two ways. "
            "Add brackets, as in `(1..4) + 2` or `1..(4 + 2)`."
        )
    if node.name in COMPARISONS and any(name in COMPARISONS for name in loose):
        raise ValueError("Comparisons do not chain. Join them with `and`.")
