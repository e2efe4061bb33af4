"""What the hero can use: the abilities of its items, class and statuses."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE, RuleError, whole
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.templates import number_text
from roguelike.engine.systems.rules import turns_until_ready
from roguelike.engine.systems.turns.commands import (
    USE,
    Command,
    abilities_of,
    ability_scope,
    why_unready,
)
from roguelike.ui.pages.items import charges, item_name
from roguelike.wording import capitalized


@contextmanager
def without_side_effects(fight: Fight) -> Iterator[None]:
    """Evaluate formulas without changing the fight, even if they roll dice."""
    dice, effects = fight.dice, fight.effects
    fight.dice, fight.effects = dice.copy(), 0
    try:
        yield
    finally:
        fight.dice, fight.effects, fight.depth = dice, effects, 0


class Use(NamedTuple):
    """An ability, and the item that has it, if any."""

    ability: Ability
    item: Item | None

    @property
    def aimed(self) -> bool:
        """Whether it needs a cell."""
        return self.ability.aim in (codes.AIM_CELL, codes.AIM_CREATURE)

    @property
    def is_own(self) -> bool:
        """Whether it is the hero's own, or an item that is no more than an ability of its name."""
        return self.item is None or self.item.kind.name.casefold() == self.ability.name.casefold()

    @property
    def name(self) -> str:
        """What a quick slot calls it."""
        return (self.ability if self.item is None else self.item.kind).name

    def reach(self, fight: Fight, cell: int = NOWHERE) -> int | None:
        """Give its range, if it has one."""
        reach = self.ability.reach
        with suppress(RuleError), without_side_effects(fight):
            scope = ability_scope(fight, self.item, cell)
            return None if reach is None else int(whole(reach.value(scope)))
        return None

    def by_direction(self, fight: Fight) -> bool:
        """Tell whether one direction key can say all of its aim."""
        return self.aimed and (self.ability.by_direction or self.reach(fight) == 1)

    @property
    def title(self) -> str:
        """Such as `Drink potion (2 left)`: `x2` would read as an order to drink both."""
        verb = capitalized(self.ability.name)
        if self.item is None:
            return verb
        if self.is_own:
            return capitalized(item_name(self.item))
        left = f" ({self.item.count} left)" if self.item.count > 1 else ""
        return f"{verb} {item_name(self.item, counted=False)}{left}"

    def called(self, verb: str) -> bool:
        """Tell whether the ability has this id or tag."""
        return verb == self.ability.id or verb in self.ability.labels.names()

    def advised(self, occasion: str) -> bool:
        """Tell whether the content recommends it for an occasion."""
        return any(advice.occasion.name == occasion for advice in self.ability.advice)

    def score(self, occasion: str, fight: Fight) -> float:
        """Give how strongly the content recommends it for an occasion, as things stand."""
        with suppress(RuleError), without_side_effects(fight):
            scope = ability_scope(fight, self.item, NOWHERE)
            advice = [one for one in self.ability.advice if one.occasion.name == occasion]
            return max((one.condition.value(scope) for one in advice), default=0.0)
        return 0.0

    def command(self, fight: Fight, cell: int = NOWHERE, chosen: int = -1) -> Command:
        """Give the command that uses it."""
        index = -1 if self.item is None else fight.hero.inventory.items.index(self.item)
        return Command(USE, cell, index, self.ability, chosen)

    def obstacle(self, fight: Fight) -> str | None:
        """Say why it cannot be used now, wherever it is aimed."""
        try:
            with without_side_effects(fight):
                scope = ability_scope(fight, self.item, NOWHERE)
                return why_unready(self.ability, scope, in_full=True)
        except RuleError as error:
            return f"A fault in the rules: {error}"

    def cost(self, fight: Fight) -> str:
        """Say what it spends of the hero's resources, such as `3 charge`."""
        with suppress(RuleError), without_side_effects(fight):
            scope = ability_scope(fight, self.item, NOWHERE)
            costs = ((one.amount.value(scope), one.name) for one in self.ability.costs)
            return ", ".join(f"{number_text(amount)} {name}" for amount, name in costs if amount)
        return ""

    def wait(self, fight: Fight) -> str:
        """Say how long its cooldown still runs, such as `in 3`."""
        turns = turns_until_ready(fight, fight.hero, self.ability)
        return "" if not turns else "used" if self.ability.cooldown is None else f"in {turns}"

    def supply(self, fight: Fight) -> str:
        """Say how much of it is left."""
        if self.item is None:
            return ""
        stock = f"x{self.item.count}" if self.item.kind.stacks else ""
        with suppress(RuleError), without_side_effects(fight):
            return charges(fight, self.item) or stock
        return stock


def _offered(fight: Fight, use: Use) -> bool:
    offered = use.ability.offered
    with suppress(RuleError), without_side_effects(fight):
        return offered is None or offered.holds(ability_scope(fight, use.item, NOWHERE))
    # Listed, so that `obstacle` gets to name the fault.
    return True


def uses_of(fight: Fight, item: Item | None) -> list[Use]:
    """List what is offered by an item, or by the hero itself."""
    uses = (Use(ability, item) for ability in abilities_of(fight.hero, item))
    return [use for use in uses if _offered(fight, use)]


def all_uses(fight: Fight) -> list[Use]:
    """List all that is offered, the hero's own first."""
    return [use for item in (None, *fight.hero.inventory.items) for use in uses_of(fight, item)]
