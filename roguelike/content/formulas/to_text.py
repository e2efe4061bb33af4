"""Says ids, lists and formulas in words, for pages."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, takewhile

from roguelike.content.formula_syntax import COMPARISONS, Node
from roguelike.content.formulas.amounts import as_code, say_amount
from roguelike.content.formulas.checker import split, word_of
from roguelike.content.keywords import FLAGS, SUBJECTS

_OPERATORS = {
    "<": "is under",
    "<=": "is at most",
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    ">": "is over",
}
_IDIOMS = {
    ("distance", "<=", "1"): "the target is adjacent",
    ("distance", "==", "1"): "the target is adjacent",
    ("distance", ">", "1"): "the target is not adjacent",
    ("distance", ">=", "2"): "the target is not adjacent",
    ("angle", "==", "0"): "the target is straight ahead",
    ("angle", "<=", "45"): "the target is in front",
    ("angle", ">", "45"): "the target is not in front",
    ("angle", "<=", "90"): "the target is not behind",
    ("angle", ">", "90"): "the target is behind",
    ("hp", "<", "max_hp"): "it is wounded",
    ("health", "<", "1"): "it is wounded",
    ("health", "==", "1"): "it is unhurt",
}
_DISTANCES = {"<=": "within {} cells", ">": "over {} cells away", "==": "{} cells away"}
_COUNTS = {"<": "fewer than", "<=": "at most", "==": "exactly", ">=": "at least", ">": "more than"}
_OWNERS = {
    "": ("", ""),
    "it": ("it is ", "its "),
    "he": ("he is ", "his "),
    "she": ("she is ", "her "),
    "you": ("you are ", "your "),
}
_PLAIN_FACTS = {"alive", "unaware", "winding_up", "sees_target", "clear_shot", "cornered", *FLAGS}
_FACTS_WITH_A_NAME = {"is", "has", "carries", "wields", "standing_on", "over", "in_gas"}
_PLAIN_NUMBERS = {"hp", "health", "level", "strength", "distance", "charges"}
_WORD = re.compile(r"(?:\{[^{}]*\}|`[^`]*`|\S)+")
"""A formula counts as one word."""
_TRANSITIVE = ("summons", "kills", "ends", "drops", "is")
_ONE_OF = {
    "hero": "the hero",
    "spot": "the spot",
    "allies": "an ally",
    "enemies": "an enemy",
    "others": "another",
}
_UNCOUNTED = ("armor", "everyone", "dew", "s")
_ORDINALS = ("first ", "second ", "third ", "fourth ")
_HEAP = 20
"""An item that comes in amounts this large, such as money, is written without a plural."""


class NamedId(str):
    """An id that is said by its name. In all else it is the id, so a formula still has that."""

    name: str

    def __new__(cls, text: str, name: str) -> "NamedId":
        """Give an id its name."""
        named = super().__new__(cls, text)
        named.name = name
        return named


def spoken(name: str) -> str:
    """Say an id."""
    return name.name if isinstance(name, NamedId) else name.replace("_", " ")


def number_phrase(full_name: str) -> str:
    """Say a named number such as `shove.hurt`."""
    return spoken(full_name).replace(".", "'s ")


def with_article(name: str) -> str:
    """Say an id as one of its kind."""
    if name in _ONE_OF:
        return _ONE_OF[name]
    noun = spoken(name).partition(" of ")[0]
    if noun.endswith(_UNCOUNTED) and not noun.endswith("ss"):
        return spoken(name)
    if noun.startswith(_ORDINALS):
        return f"the {spoken(name)}"
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {spoken(name)}"


def plural(name: str) -> str:
    """Say an id as several of its kind."""
    noun, of, rest = spoken(name).partition(" of ")
    if noun.endswith(("ss", "ch", "sh", "x")):
        noun += "es"
    elif noun.endswith("y") and noun[-2:-1] not in "aeiou":
        noun = f"{noun[:-1]}ies"
    elif not noun.endswith(_UNCOUNTED):
        noun += "s"
    return f"{noun}{of}{rest}"


def so_many(names: Sequence[str], count: Node) -> str:
    """Say so many of one of some ids."""
    if count.number == 1:
        return listed([with_article(name) for name in names], "or")
    say = spoken if any((node.number or 0) >= _HEAP for node in count.walk()) else plural
    return f"{say_amount(count)} {listed([say(name) for name in names], 'or')}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    """Join words as a sentence does."""
    return f" {joint} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def joined(clauses: Sequence[str], joint: str = "and") -> str:
    """Join clauses, saying only once the words that neighbours start with."""
    parts = []
    for _, run in groupby(clauses, key=_opening):
        words = [_WORD.findall(said) for said in run]
        columns = zip(*(said[:-1] for said in words), strict=False)
        shared = [same[0] for same in takewhile(lambda column: len(set(column)) == 1, columns)]
        while shared and shared[-1] in ("a", "an", "the", "its", "of", "not", "every"):
            shared.pop()
        rests = [" ".join(said[len(shared) :]) for said in words]
        parts.append(" ".join([*shared, listed(rests, joint)]))
    return listed(parts, joint)


def _opening(said: str) -> object:
    """Give what neighbours must have in common to be said as one."""
    words = _WORD.findall(said)
    if words[0] == "gives" or words[:2] == ["the", "cause"]:
        return words[:3]
    return words[:2] if words[0] == "it" else words[0] if words[0] in _TRANSITIVE else said


def owned(path: str, noun: str) -> str:
    """Say a number of `target`, `fight` and so on. The rule's owner goes without saying."""
    return f"{_whose(split(path)[0])} {noun}".removeprefix("its ")


def _whose(prefix: str) -> str:
    if prefix in ("self", "item"):
        return "its"
    return f"{SUBJECTS[prefix].phrase}'s" if prefix in SUBJECTS else "the"


def clause(node: Node, owner: str = "") -> str:
    """Say a condition. Its owner is left out, as in "flying", unless a pronoun is given."""
    is_, whose = _OWNERS[owner]
    return re.sub(r"\bit is |\bits ", lambda it: whose if it[0] == "its " else is_, _clause(node))


def _clause(node: Node) -> str:
    if node.name == "not":
        return _denied(node)
    if node.name in ("and", "or"):
        # The owner's clauses go first, or they would seem to share an earlier clause's subject.
        clauses = sorted(map(_clause, chain(node, node.name)), key=lambda one: one[:6] != "it is ")
        text = joined(clauses, node.name)
        return f"({text})" if node.bracketed else text
    if node.name in COMPARISONS:
        left, right = map(_phrase, node.operands)
        return _idiom(node) or f"{left} {_OPERATORS[node.name]} {right}"
    if split(node.name)[1] == "modified" and node.operands:
        return f"{number_phrase(node.operands[0].name)} is set"
    is_variable = not node.is_operator and node.number is None and word_of(node) is None
    return f"{_phrase(node)} is set" if is_variable else _phrase(node)


def _phrase(node: Node) -> str:
    """Say a number or a word. Arithmetic has no words."""
    if node.number is not None:
        return node.name
    return as_code(node) if node.is_operator or node.name in ("not", "value") else _word(node)


def has_plain_words(condition: Node, variables: Collection[str], tags: bool = False) -> bool:
    """Tell whether a player can check a condition, with these variables on screen.

    Unless `tags` are allowed, all that it names must be a `NamedId`.
    """
    name, operands = split(condition.name)[1], condition.operands
    if name in ("and", "or", "not"):
        is_code = name == "not" and _denied(condition) == as_code(condition)
        return not is_code and all(has_plain_words(one, variables, tags) for one in operands)
    if name in COMPARISONS:
        left, right = operands
        if _idiom(condition):
            return tags or all(map(_is_named, left.operands))
        known = split(left.name)[1] in {*_PLAIN_NUMBERS, *variables} and not left.operands
        return known and right.number is not None
    if name in _FACTS_WITH_A_NAME and operands:
        return tags or _is_named(operands[0])
    return name in {*_PLAIN_FACTS, "state"} or condition.number is not None


def _is_named(node: Node) -> bool:
    return isinstance(node.name, NamedId) or node.name in (*_ONE_OF, "weapon")


def negated(node: Node) -> Node | None:
    """Give what a minus sign stands before, if the formula is one."""
    if node.number is not None:
        return Node(node.name[1:], number=-node.number) if node.number < 0 else None
    return node.operands[1] if node.name == "*" and node.operands[0].number == -1 else None


def chain(node: Node, operator: str) -> list[Node]:
    """List the parts that an operator joins."""
    if node.name != operator:
        return [node]
    return [link for operand in node.operands for link in chain(operand, operator)]


def _idiom(comparison: Node) -> str:
    """Say a comparison as people would, or give "" if there is no such way."""
    (left, right), sign = comparison.operands, comparison.name
    if left.name == "count" and right.number is not None:
        group = left.operands[0].name
        if right.number == 0 and sign in ("==", ">"):
            some = f"is {with_article(group)}" if sign == ">" else f"are no {plural(group)}"
            return f"there {some} left"
        if sign in _COUNTS and right.number != 1:
            return f"there are {_COUNTS[sign]} {right.name} {plural(group)}"
    if (left.name, sign, right.name) == ("caught", ">", "0"):
        return f"that would catch {with_article(left.operands[0].name)}"
    if left.operands or right.operands:
        return ""
    if said := _IDIOMS.get((left.name, sign, right.name)):
        return said
    if left.name == "distance" and sign in _DISTANCES and right.number is not None:
        return f"the target is {_DISTANCES[sign].format(right.name)}"
    return ""


def _denied(denial: Node) -> str:
    text = _clause(denial.operands[0])
    if denial.operands[0].name in ("and", "or") or " is " not in text:
        return as_code(denial)
    return text.replace(*((" is not ", " is ") if " is not " in text else (" is ", " is not ")), 1)


def _word(node: Node) -> str:
    prefix, name = split(node.name)
    word = word_of(node)
    if word is None:
        return f"{_whose(prefix)} {spoken(name)}".rstrip()
    arguments = [_phrase(operand) for operand in node.operands[1:]]
    first = ""
    if node.operands:
        first = node.operands[0].name
        say_first = _clause if word.parameters[0] == "condition" else _phrase
        say = plural if word.phrase.startswith("the number of") else spoken
        arguments.insert(0, say(first) if word.takes_name else say_first(node.operands[0]))
    if len(arguments) > len(word.parameters):
        arguments = [", ".join(arguments[:-1]), arguments[-1]]
    who = SUBJECTS[prefix].phrase if prefix in SUBJECTS and prefix != "self" else "it"
    return word.phrase.format(*arguments, who=who, whose=_whose(prefix), a0=with_article(first))
