"""Items, enchantments, statuses, gases, terrain and damage types."""

from typing import Annotated

from roguelike.content.effects.conditions import Stacking
from roguelike.content.formulas.formula import Amount, Condition, Number, Rating
from roguelike.content.models.base import Among, Color, Glyph, Tag, TerrainId, key, refers_to
from roguelike.content.models.kinds import Described, Reactive, Tagged, Traits, Variables
from roguelike.engine import codes
from roguelike.engine.limits import MAX_NUMBER

SPREADS = {"diffuse": codes.SPREAD_DIFFUSE, "burn": codes.SPREAD_BURN, "none": codes.SPREAD_NONE}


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
    price: int = key(0, "Its price at camp.", "50", ge=0, le=MAX_NUMBER)
    vars: Variables = key({}, "Its variables, with their first values.", "{kills: 0}")


class Enchantment(Traits, Tagged):
    """Traits that an item can be given."""

    weight: float = key(1, "How likely it is to be drawn.", "10", gt=0, le=MAX_NUMBER)


class Buff(Traits, Tagged):
    """A status. Its traits count while it lasts, and its `turn` rules first run at once."""

    turns: Amount | None = key(None, "How long it usually lasts. Without it, until cured.", "10")
    stacking: Stacking = key(
        "longer",
        "What a second dose does to its turns and power: keep the `longer`, `add`, `reset` or "
        "`ignore`.",
        "add",
    )
    harmful: bool = key(False, "It is bad to have.", "true")
    hidden: bool = key(False, "It is not shown.", "true")
    lasting: bool = key(False, "The hero keeps it from one fight to the next.", "true")


class Gas(Reactive, Tagged):
    """Gas, fire, a web: whatever lies over the ground in amounts, and fades."""

    spread: Annotated[str, Among("way to spread", SPREADS)] = key(
        "diffuse", "It can `diffuse` through the air, `burn` along the ground, or `none`.", "burn"
    )
    catches: int = key(4, "The amount with which it burns a next cell.", "2", ge=1, le=1000)
    harmful: bool = key(True, "It is best avoided.", "false")


class Terrain(Reactive, Tagged):
    """A kind of ground or wall."""

    symbol: Glyph | None = key(None, "What stands for it in maps, without a legend.", '"&"')
    background: Color | None = key(None, "The colour behind its glyph.", '"#102040"')
    solid: bool = key(False, "Nobody can be in it.", "true")
    opaque: bool = key(False, "It blocks sight and shots.", "true")
    airtight: bool = key(False, "Gas does not spread into it.", "true")
    pit: bool = key(False, "Only those who fly walk into it, though others can be pushed.", "true")
    hazard: bool = key(False, "Monsters and bots walk round it.", "true")
    height: int = key(0, "Above 0, only those who climb or fly walk onto it.", "1", ge=-9, le=9)
    burns_to: TerrainId | None = key(None, "It can burn, and leaves this.", "floor")
    disguise: TerrainId | None = key(None, "What the hero takes it for.", "floor")
    revealed: TerrainId | None = key(None, "What `reveal` turns it into.", "water")


class DamageType(Described):
    """A name for damage, which resistances, immunities and `by()` can refer to."""
