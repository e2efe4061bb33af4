"""The effects that write numbers."""

from typing import Annotated, Any, ClassVar

from librt.vecs import vec
from pydantic import AfterValidator, ValidationInfo

from roguelike.content.declaring.base import key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect
from roguelike.content.formula_syntax import Node, literal
from roguelike.content.formulas.amounts import say_amount
from roguelike.content.formulas.checker import split, variable_kind
from roguelike.content.formulas.compiler import build, subject, variable
from roguelike.content.formulas.formula import Amount, Formula, Number, deterministic
from roguelike.content.formulas.to_text import listed, negated, owned, spoken
from roguelike.content.loading.names import Names
from roguelike.engine.model import nodes
from roguelike.engine.model.definitions import Cost
from roguelike.engine.script.effects import control, variables

_OF_CREATURE = {
    "hp": variables.HP,
    "max_hp": variables.MAX_HP,
    "strength": variables.STRENGTH,
    "xp": variables.XP,
}
_OF_ITEM = {"level": variables.ITEM_LEVEL, "charges": variables.ITEM_CHARGES}
_OF_RULE = {
    "amount": (variables.AMOUNT, "blow"),
    "power": (variables.POWER, "status"),
    "turns_left": (variables.TURNS_LEFT, "status"),
}
BUILT_IN = (*_OF_CREATURE, *_OF_ITEM, *_OF_RULE)
"""What can be set, and is no variable."""


def _writable(path: str, info: ValidationInfo[Names]) -> str:
    prefix, name = split(path)
    kind = variable_kind(prefix)
    if prefix == "camp":
        raise ValueError(f"`{path}` can be read, but not set.")
    built_in = {"creature vars": (*_OF_CREATURE,), "item vars": (*_OF_ITEM,)}.get(kind, ())
    info.context.require(kind, name, (*built_in, *_OF_RULE) if path == name else built_in)
    return path


class Assigning(Effect):
    """The keys of `set` and `add`."""

    short: ClassVar[str] = "numbers"

    numbers: dict[Annotated[str, AfterValidator(_writable)], Number] = key(
        ...,
        "Written in place of this mapping: a variable (`x`, `target.x`, `fight.x`, `item.x`); a "
        "creature's `hp`, `max_hp`, `strength` or `xp`; `amount`, `power`, `turns_left`, "
        "`item.level` or `item.charges`.",
        "{hp: 10}",
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        spelt_out = isinstance(value, dict) and isinstance(value.get("numbers"), dict)
        return value if spelt_out else {"numbers": value}

    def assignments(self, context: BuildContext, adds: bool) -> nodes.Effect:
        """Build the engine's nodes, which write in the order given."""
        effects = [
            assignment(path, formula, context.at(path), adds)
            for path, formula in self.numbers.items()
        ]
        return effects[0] if len(effects) == 1 else control.Block(vec[nodes.Effect](effects))


def assignment(path: str, formula: Formula, context: BuildContext, adds: bool) -> nodes.Effect:
    """Build the effect that sets one number, or adds to it."""
    prefix, name = split(path)
    value = formula.build(context)
    slot_of = context.linker.book.slot
    if path in _OF_RULE:
        context.need(_OF_RULE[path][1], path)
        return variables.SetOnFight(_OF_RULE[path][0], value, adds)
    if prefix == "fight":
        return variables.SetOnFight(slot_of(name), value, adds)
    if prefix == "item":
        context.need("item", path)
        return variables.SetOnItem(_OF_ITEM.get(name) or slot_of(name), value, adds)
    slot = _OF_CREATURE.get(name) or slot_of(name)
    return variables.SetOnCreature(subject(prefix, context), slot, value, adds)


def _spendable(path: str, info: ValidationInfo[Names]) -> str:
    prefix, name = split(path)
    if prefix not in ("self", "fight", "item"):
        raise ValueError("A cost is paid from `hp`, or a variable: `x`, `fight.x` or `item.x`.")
    info.context.require(variable_kind(prefix), name, ("hp",) if prefix == "self" else ())
    return path.casefold()


Costs = dict[Annotated[str, AfterValidator(_spendable)], Amount]


def build_costs(costs: Costs, context: BuildContext) -> list[Cost]:
    """Build what a move or an ability costs."""
    built = []
    for path, amount in costs.items():
        inner = context.at("cost", path)
        less = Formula("", Node("*", (literal(-1), amount.tree)))
        is_hp = split(path)[1] == "hp"
        held = build(Node(path), inner) if is_hp else variable(path, inner)
        payment = assignment(path, less, inner, adds=True)
        cost = Cost(_noun(path), deterministic(amount, inner), held, payment)
        cost.kept = float(is_hp)
        built.append(cost)
    return built


def say_costs(costs: Costs, charges: str = "") -> str:
    """Say what a move or an ability costs, or give ""."""
    numbers = [f"{amount} {_noun(path)}" for path, amount in costs.items()]
    return listed([charges, *numbers] if charges else numbers)


def _noun(path: str) -> str:
    """Say what a number that can be set or spent counts."""
    name = split(path)[1]
    return {"hp": "HP", "max_hp": "full HP", "xp": "XP"}.get(name) or spoken(name)


def _say(path: str) -> str:
    return "the amount" if path == "amount" else owned(path, _noun(path))


class Set(Assigning):
    """Sets numbers. HP that is set stays at 1 or more, and is neither damage nor healing."""

    example: ClassVar[str] = "set: {hp: max_hp / 2}"

    def build(self, context: BuildContext) -> nodes.Effect:
        return self.assignments(context, adds=False)

    def sentence(self, victims: str) -> str:
        return "sets " + listed([f"{_say(path)} to {to}" for path, to in self.numbers.items()])


class Add(Assigning):
    """Adds to numbers."""

    example: ClassVar[str] = "add: {max_hp: 5, hp: 5}"

    def build(self, context: BuildContext) -> nodes.Effect:
        return self.assignments(context, adds=True)

    def sentence(self, victims: str) -> str:
        changes = [(_say(path), by, negated(by.tree)) for path, by in self.numbers.items()]
        return listed(
            [
                f"adds {by} to {what}" if less is None else f"takes {say_amount(less)} from {what}"
                for what, by, less in changes
            ]
        )
