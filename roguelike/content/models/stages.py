"""The parts of a staged campaign that a campaign with a route lacks."""

from roguelike.content import plans
from roguelike.content.declaring.base import (
    EncounterId,
    ItemTag,
    Many,
    Model,
    MutatorId,
    Some,
    key,
)
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formulas.formula import Condition, deterministic
from roguelike.content.formulas.to_text import spoken
from roguelike.content.models.kinds import Described

MAX_OFFERED = 3


class Stage(Model):
    """One fight of a run, against a boss that the player chooses."""

    bosses: Some[EncounterId] = key(..., "The encounters that are drawn from.", "[lair]")
    offered: int = key(2, "How many are drawn to choose from.", "1", ge=1, le=MAX_OFFERED)
    omens: Many[MutatorId] = key(
        [], "Mutators, of which each boss on offer gets one for its fight.", "[high_stakes]"
    )
    mutators: Many[MutatorId] = key([], "Mutators that are always on for it.", "[thick_hides]")

    def build(self, number: int) -> plans.Stage:
        """Build the stage with this number, counted from 1."""
        bosses, omens = (list(dict.fromkeys(ids)) for ids in (self.bosses, self.omens))
        return plans.Stage(f"stage_{number}", bosses, self.offered, omens, self.mutators)


class Medal(Described):
    """An award for the way that one of a campaign's fights was won in practice."""

    condition: Condition = key(True, "What must hold at the win.", "camp.damage == 0", "if")
    unused: Many[ItemTag] = key([], "Items that the hero must not have used.", "[trinket]")

    def build(self, name: str, context: BuildContext) -> plans.Medal:
        """Build the medal with this id."""
        return plans.Medal(
            name,
            self.name or spoken(name).capitalize(),
            self.description,
            deterministic(self.condition, context.at("if")),
            context.labels(self.unused),
        )
