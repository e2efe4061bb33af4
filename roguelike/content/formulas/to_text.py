"""Says ids, lists and formulas in words, for the bestiary."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from roguelike.content.formula_syntax import COMPARISONS, RANGES, Node
from roguelike.content.formulas.checker import split, word_of
from roguelike.content.keywords import SUBJECTS

_OPERATORS = {
    "<": "is under",
    "<=": "is at most",
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    ">": "is over",
    "*": "x",
}
_IDIOMS = {
    ("distance", "<=", "1"): "its foe is adjacent",
    ("distance", "==", "1"): "its foe is adjacent",
    ("distance", ">", "1"): "its foe is not adjacent",
    ("distance", ">=", "2"): "its foe is not adjacent",
    ("angle", "==", "0"): "its foe is straight ahead",
    ("angle", "<=", "45"): "its foe is in front of it",
    ("angle", ">", "45"): "its foe is not in front of it",
    ("angle", "<=", "90"): "its foe is not behind it",
    ("angle", ">", "90"): "its foe is behind it",
    ("hp", "<", "max_hp"): "it is wounded",
    ("health", "<", "1"): "it is wounded",
    ("health", "==", "1"): "it is unhurt",
}
_DISTANCES = {"<=": "within {} cells", ">": "over {} cells away", "==": "{} cells away"}
_COUNTS = {"<": "fewer than", "<=": "at most", "==": "exactly", ">=": "at least", ">": "more than"}
_ROLLS = (*RANGES, "flat")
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


def spoken(name: str) -> str:
    """Say an id."""
    return name.replace("_", " ")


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
    return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {spoken(name)}"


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
    several, number = listed([say(name) for name in names], "or"), phrase(count)
    return f"{several} (as many as {number})" if " " in number else f"{number} {several}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    """Join words as a sentence does."""
    return f" {joint} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def joined(clauses: Sequence[str], joint: str = "and") -> str:
    """Join clauses, saying only once the words that neighbours start with."""
    parts = []
    for _, run in groupby(clauses, key=_opening):
        words = [said.split(" ") for said in run]
        columns = zip(*(said[:-1] for said in words), strict=False)
        shared = [same[0] for same in takewhile(lambda column: len(set(column)) == 1, columns)]
        while shared and shared[-1] in ("a", "an", "the", "its", "of", "not", "every"):
            shared.pop()
        rests = [" ".join(said[len(shared) :]) for said in words]
        parts.append(" ".join([*shared, listed(rests, joint)]))
    return listed(parts, joint)


def _opening(said: str) -> object:
    """Give what neighbours must have in common to be said as one."""
    words = said.split(" ")
    if words[0] == "gives":
        return words[:3]
    return words[:2] if words[0] == "it" else words[0] if words[0] in _TRANSITIVE else said


def whose(prefix: str) -> str:
    """Say `self`, `target`, `fight` and so on as an owner."""
    if prefix in ("self", "item"):
        return "its"
    return f"{SUBJECTS[prefix].phrase}'s" if prefix in SUBJECTS else "the"


def phrase(node: Node) -> str:
    """Say a number as a noun, and a condition as a clause."""
    if node.number is not None:
        return node.name
    if node.name == "not":
        return _denied(node.operands[0])
    if node.name in _ROLLS:
        low, high = map(phrase, node.operands)
        return f"({low} to {high})" if " " in low + high else f"{low}-{high}"
    if not node.is_operator:
        return _word(node)
    if node.name in ("and", "or"):
        text = joined([clause(operand) for operand in chain(node, node.name)], node.name)
    elif node.name in COMPARISONS and (said := idiom(node)):
        return said
    elif (opposite := negated(node)) is not None:
        return f"minus {phrase(opposite)}"
    else:
        left, right = map(phrase, node.operands)
        text = f"{left} {_OPERATORS.get(node.name, node.name)} {right}"
    return f"({text})" if node.bracketed else text


def clause(node: Node) -> str:
    """Say a formula that is used as a condition."""
    if split(node.name)[1] == "modified" and node.operands:
        return f"{number_phrase(node.operands[0].name)} is set"
    is_variable = not (node.is_operator or node.name == "not" or node.number is not None)
    return f"{phrase(node)} is set" if is_variable and word_of(node) is None else phrase(node)


def negated(node: Node) -> Node | None:
    """Give what a minus sign stands before, if the formula is one."""
    if node.number is not None:
        return Node(node.name[1:], number=-node.number) if node.number < 0 else None
    return node.operands[1] if node.name == "*" and node.operands[0].number == -1 else None


def odds(chance: Node) -> str:
    """Say how often something with this chance happens."""
    if chance.name.endswith("%") or chance.name == "some":
        return f"{chance.name} of the time"
    if chance.number is not None:
        return f"{100 * chance.number:g}% of the time"
    if chance.name == "/" and all(operand.number for operand in chance.operands):
        times, out_of = chance.operands
        return f"{times.name} time{'s' * (times.number != 1)} in {out_of.name}"
    return f"with a chance of {phrase(chance)}"


def chain(node: Node, operator: str) -> list[Node]:
    """List the parts that an operator joins."""
    if node.name != operator:
        return [node]
    return [link for operand in node.operands for link in chain(operand, operator)]


def idiom(comparison: Node) -> str:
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
        return f"its foe is {_DISTANCES[sign].format(right.name)}"
    return ""


def _denied(node: Node) -> str:
    text = clause(node)
    if node.name in ("and", "or"):
        return f"it is false that {text}"
    verbs = (("is not", "is"), ("is", "is not"), ("has", "does not have"), ("can", "cannot"))
    for verb, denial in verbs:
        if f" {verb} " in text:
            return text.replace(f" {verb} ", f" {denial} ", 1)
    return f"it is false that {text}" if node.is_operator else f"{text} is 0"


def _word(node: Node) -> str:
    prefix, name = split(node.name)
    word = word_of(node)
    if word is None:
        return f"{whose(prefix)} {spoken(name)}"
    arguments = [phrase(operand) for operand in node.operands[1:]]
    first = ""
    if node.operands:
        first = node.operands[0].name
        say_first = clause if word.parameters[0] == "condition" else phrase
        say = plural if word.phrase.startswith("the number of") else spoken
        arguments.insert(0, say(first) if word.takes_name else say_first(node.operands[0]))
    if len(arguments) > len(word.parameters):
        arguments = [", ".join(arguments[:-1]), arguments[-1]]
    who = SUBJECTS[prefix].phrase if prefix in SUBJECTS and prefix != "self" else "it"
    return word.phrase.format(*arguments, who=who, whose=whose(prefix), a0=with_article(first))
