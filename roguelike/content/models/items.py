"""Items and enchantments."""

from typing import Annotated

from roguelike.content.declaring.base import CreatureTag, ItemTag, Many, Model, Tag, key, refers_to
from roguelike.content.formula_syntax import Node, literal
from roguelike.content.formulas.formula import Amount, Condition, Formula, Number, Rating
from roguelike.content.loading.names import Names
from roguelike.content.models.kinds import Tagged, Traits, Variables
from roguelike.engine.core.limits import MAX_NUMBER


class ItemOffer(Model):
    """How a campaign's `picks` offer an item."""

    condition: Condition | None = key(None, "It is offered only if this holds.", "level > 5", "if")
    heroes: Many[CreatureTag] = key([], "Only to these heroes, by id or tag.", "hero", "for")
    excludes: Many[ItemTag] = key(
        [],
        "Never to a hero who carries one of these, nor those to one who carries this.",
        "trinket",
    )
    weight: Amount = key(1, "How often it is among those offered.", "2")
    appeal: Number = key(1, "How much a bot wants it. It takes the highest.", "2")

    def whole_condition(self, item: str, names: Names) -> Formula:
        """Join `if`, `for` and `excludes`, with what other items exclude."""
        rivals = [*self.excludes]
        for label in sorted(names.labels_of("items", item)):
            rivals += names.excluded_by.get(label, [])
        parts = [Node("not", (Node("carries", (Node(rival),)),)) for rival in rivals]
        if self.heroes:
            parts.append(_joined("or", [Node("is", (Node(hero),)) for hero in self.heroes]))
        parts.append(self.condition.tree if self.condition else literal(1))
        return Formula("", _joined("and", parts))


def _joined(operator: str, parts: list[Node]) -> Node:
    """Join by halves, since a formula can be only so deep."""
    half = len(parts) // 2
    if not half:
        return parts[0]
    return Node(operator, (_joined(operator, parts[:half]), _joined(operator, parts[half:])))


class Item(Traits, Tagged):
    """An item. Its traits count while it is equipped or, if it has no slot, carried."""

    slot: Tag | None = key(None, "Where it is equipped: `weapon`, `armor` or any other.", "weapon")
    stacks: bool = key(False, "Several of it share one place in the pack.", "true")
    binds: bool = key(False, "Once equipped, it never comes off. The game asks first.", "true")
    equip_if: Condition | None = key(None, "Who can equip it.", "level >= 5")
    equip_time: Amount = key(1, "The turns to put it on or take it off.", "2")
    damage: Rating | None = key(
        None,
        "Makes it a weapon, with this bell roll. A weapon's rules and modifiers about attacks "
        "count only for those made with it.",
        "(3 + item.level)..(16 + 3 * item.level)",
    )
    accuracy: Amount = key(1, "A weapon's factor on accuracy.", "1.2")
    attack_delay: Amount = key(1, "A weapon's factor on the time of an attack.", "0.5")
    strength: Number = key(0, "The strength that it needs, for `item.burden`.", "14 - item.level")
    charges: Amount | None = key(None, "The most charges that it holds.", "2 + item.level")
    recharge: Amount | None = key(None, "The turns for one charge to return.", "40")
    enchantment: Annotated[str, refers_to("enchantments")] | None = key(
        None, "One that it always has.", "gleaming"
    )
    price: int = key(
        0, "Its worth, for `show`. A ware has its own `price`.", "50", ge=0, le=MAX_NUMBER
    )
    offer: ItemOffer = key({}, "How a campaign's `picks` offer it.", "{weight: 2}")
    vars: Variables = key({}, "Its variables, with their first values.", "{kills: 0}")


class Enchantment(Traits, Tagged):
    """Traits that an item can be given."""

    weight: float = key(1, "How likely it is to be drawn.", "10", gt=0, le=MAX_NUMBER)
