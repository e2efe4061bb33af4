"""Words about the fight, the blow, status or item at hand, and mathematics."""

from roguelike.content.declaring.build_context import SIDES
from roguelike.content.formulas.word import Builder, Call, Word
from roguelike.engine.model.nodes import Constant, Expr
from roguelike.engine.script import areas, groups
from roguelike.engine.script.formulas import arithmetic, places, rolls, situation


def _fact(fact: int) -> Builder:
    return lambda _: situation.ScopeValue(fact)


def _item(fact: int) -> Builder:
    return lambda call: situation.ItemFact(fact, call.context.path)


def _ground(place: areas.OneCell) -> Builder:
    return lambda call: places.GroundIs(place, call.label, call.context.hero_knowledge_only)


def _count(call: Call) -> Expr:
    if call.name in SIDES:
        return situation.Count(call.group)
    return (
        situation.KnownLabelCount if call.context.hero_knowledge_only else situation.LabelCount
    )(call.label)


def _count_seen(call: Call) -> Expr:
    group = call.group
    return situation.Count(groups.Group(group.side, group.label, seen_only=True))


def _operation(operation: int) -> Builder:
    return lambda call: arithmetic.Calculation(
        operation, call.numbers[0], call.numbers[1], call.context.path
    )


def _rounding(manner: int) -> Builder:
    return lambda call: arithmetic.Rounding(manner, call.numbers[0])


def _root(call: Call) -> Expr:
    return arithmetic.Calculation(
        arithmetic.POWER, call.numbers[0], Constant(0.5), call.context.path
    )


# fmt: off
FIGHT_WORDS = [
    Word("count(GROUP)", "How many of those are alive.", "count(allies) < 4", "the number of {0}",
         _count),
    Word("count_seen(GROUP)", "How many of those the hero sees or senses.",
         "count_seen(enemies) > 0", "the number of {0} in the hero's view", _count_seen),
    Word("caught(GROUP)", "How many of those are in the rule's area.", "caught(enemies) >= 2",
         "the number of {0} caught", lambda call: situation.Caught(call.group)),
    Word("cell_count", "How many cells the rule's area has.", "3 * cell_count",
         "the number of cells", lambda _: situation.CellCount()),
    Word("spot.is(TERRAIN)", "Whether the cell that the rule is about has the terrain.",
         "spot.is(water)", "the spot is {0}", _ground(areas.Spot())),
    Word("ahead.is(TERRAIN)", "The same for the cell that the owner faces.", "ahead.is(wall)",
         "the cell ahead is {0}", _ground(areas.Beside(1))),
    Word("behind.is(TERRAIN)", "The same for the cell at the owner's back.", "behind.is(wall)",
         "the cell behind is {0}", _ground(areas.Beside(-1))),
    Word("depth", "The encounter's depth.", "5 + depth", "the depth", _fact(situation.DEPTH)),
    Word("turn", "Whole turns since the fight began.", "turn > 100", "the turn",
         _fact(situation.TIME)),
    Word("appeared", "Whether the boss has been in the fight.", "appeared and count(enemies) == 0",
         "the boss is out", _fact(situation.APPEARED)),
]

RULE_WORDS = [
    Word("amount", "The damage on its way, or the turns of the status being gained.",
         "amount >= 6", "the amount", _fact(situation.AMOUNT), "blow"),
    Word("by(TAG)",
         "Whether the blow has the damage type or tag. It has those of its source and its weapon, "
         "and an attack is `melee` or `ranged`, and `physical` or `magic`.",
         "by(fire) or by(ranged)", "the cause is {0}", lambda call: situation.By(call.label),
         "blow"),
    Word("value", "In `modify`, the stat so far. In a step, the nearest `value`, `repeat` or "
         "`chain` number.", "value * 2", "the value", _fact(situation.VALUE)),
    Word("power", "The power of the status that has the rule.", "1 + power / 25", "its power",
         _fact(situation.POWER), "status"),
    Word("turns_left", "The turns left to the status that has the rule.", "turns_left / 2 + 1",
         "the turns left", _fact(situation.TURNS_LEFT), "status"),
    Word("item.level", "The item's upgrades.", "3 + item.level", "the item's level",
         _item(situation.ITEM_LEVEL), "item"),
    Word("item.count", "How many are in the stack.", "item.count", "their number",
         _item(situation.ITEM_COUNT), "item"),
    Word("item.charges", "The item's charges.", "item.charges >= 1", "the item's charge",
         _item(situation.ITEM_CHARGES), "item"),
    Word("item.max_charges", "The most charges that it holds.", "item.max_charges",
         "the item's full charge", _item(situation.ITEM_CAPACITY), "item"),
    Word("item.equipped", "Whether it is worn or wielded.", "item.equipped",
         "the item is equipped", _item(situation.ITEM_EQUIPPED), "item"),
    Word("item.enchanted", "Whether it has an enchantment.", "item.enchanted",
         "the item is enchanted", _item(situation.ITEM_ENCHANTED), "item"),
    Word("item.burden", "The strength that it needs, less its holder's.",
         "1.5 ^ max(0, item.burden)", "the strength lacking", _item(situation.ITEM_BURDEN), "item"),
    Word("item.is(ITEM)", "Whether it has the id or tag.", "item.is(weapon)", "the item is {a0}",
         lambda call: situation.ItemIs(call.label), "item"),
]

FUNCTIONS = [
    Word("min(a, b)", "The least of two or more numbers.", "min(hp, 10)",
         "the lesser of {0} and {1}", _operation(arithmetic.LEAST)),
    Word("max(a, b)", "The greatest of two or more numbers.", "max(1, hp / 2)",
         "the greater of {0} and {1}", _operation(arithmetic.GREATEST)),
    Word("mod(a, b)", "The remainder of a division.", "mod(turn, 5) == 0",
         "the remainder of {0} over {1}", _operation(arithmetic.REMAINDER)),
    Word("floor(a)", "Rounded down.", "floor(depth / 5)", "({0})", _rounding(arithmetic.FLOOR)),
    Word("ceil(a)", "Rounded up.", "ceil(hp / 3)", "({0}, rounded up)",
         _rounding(arithmetic.CEILING)),
    Word("round(a)", "Rounded to the nearest, halves up.", "round(hp / 4)", "({0}, rounded)",
         _rounding(arithmetic.ROUND)),
    Word("abs(a)", "Without its sign.", "abs(hp - target.hp)", "the size of {0}",
         _rounding(arithmetic.ABSOLUTE)),
    Word("sqrt(a)", "The square root.", "sqrt(level)", "the square root of {0}", _root),
    Word("if(condition, a, b)", "One number or the other.", "if(flying, 2, 1)",
         "({1} if {0}, else {2})", lambda call: arithmetic.Choice(*call.numbers)),
    Word("flat(low, high)", "A whole number, each as likely, even within `damage`.",
         "flat(1, 2 + level)", "{0}-{1}",
         lambda call: rolls.Roll(call.numbers[0], call.numbers[1], False),
         bots_may_use=False),
    Word("real(low, high)", "Any number in the range.", "real(1, 1.5)", "{0} to {1}",
         lambda call: rolls.RealRoll(*call.numbers), bots_may_use=False),
    Word("chance(probability)", "True that often.", "chance(25%)", "a chance of {0} comes up",
         lambda call: rolls.Chance(*call.numbers), bots_may_use=False),
]
# fmt: on
FUNCTION_NAMES = {word.name for word in FUNCTIONS}
