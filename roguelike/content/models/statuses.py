"""Statuses and damage types."""

from roguelike.content.declaring.base import key
from roguelike.content.effects.statuses import Stacking
from roguelike.content.formulas.formula import Amount
from roguelike.content.models.kinds import Described, Tagged, Traits


class Status(Traits, Tagged):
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


class DamageType(Described):
    """A name for damage, which resistances, immunities and `by()` can refer to."""
