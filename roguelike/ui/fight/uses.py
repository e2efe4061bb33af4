"""What the hero can use: the abilities of its items, class and statuses, and the quick slots."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from roguelike.engine import codes
from roguelike.engine.commands import USE, Command, abilities_of, ability_scope, unready
from roguelike.engine.components import Item
from roguelike.engine.definitions import Ability
from roguelike.engine.fight import Fight
from roguelike.engine.limits import NOWHERE, RuleError
from roguelike.ui.items import charges, item_name
from roguelike.ui.keymap import SLOTS
from roguelike.ui.text import capitalized


@contextmanager
def peeking(fight: Fight) -> Iterator[None]:
    """Work formulas out without changing the fight, though they may roll."""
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
    def title(self) -> str:
        """Such as `Drink potion (2 left)`: `x2` would read as an order to drink both."""
        verb = capitalized(self.ability.name)
        if self.item is None:
            return verb
        left = f" ({self.item.count} left)" if self.item.count > 1 else ""
        return f"{verb} {item_name(self.item, counted=False)}{left}"

    def called(self, verb: str) -> bool:
        """Tell whether the ability has this id or tag."""
        return verb == self.ability.id or verb in self.ability.labels.names()

    def advised(self, occasion: str) -> bool:
        """Tell whether the content recommends it for an occasion."""
        return any(advice.occasion.name == occasion for advice in self.ability.advice)

    def command(self, fight: Fight, cell: int = NOWHERE, chosen: int = -1) -> Command:
        """Give the command that uses it."""
        index = -1 if self.item is None else fight.hero.inventory.items.index(self.item)
        return Command(USE, cell, index, self.ability, chosen)

    def obstacle(self, fight: Fight) -> str | None:
        """Say why it cannot be used now, wherever it is aimed."""
        try:
            with peeking(fight):
                return unready(self.ability, ability_scope(fight, self.item, NOWHERE))
        except RuleError as error:
            return f"A fault in the rules: {error}"

    def supply(self, fight: Fight) -> str:
        """Say how much of it is left."""
        if self.item is None:
            return ""
        stock = f"x{self.item.count}" if self.item.kind.stacks else ""
        with suppress(RuleError), peeking(fight):
            return charges(fight, self.item) or stock
        return stock


def _offered(fight: Fight, use: Use) -> bool:
    offered = use.ability.offered
    with suppress(RuleError), peeking(fight):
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


class QuickSlots:
    """Slots fill by themselves, and then keep their place even when the stack runs out."""

    def __init__(self, chosen: dict[str, str]) -> None:
        self.chosen = chosen
        """The path of the ability that the player put in each slot. The profile keeps these."""
        self.names: dict[str, str] = {}
        self._paths: dict[str, str] = {}
        self._uses: dict[str, Use] = {}

    def get(self, slot: str) -> Use | None:
        """Give what a slot holds, unless it is empty or used up."""
        return self._uses.get(self._paths.get(slot, ""))

    def holding(self, use: Use) -> str:
        """Give the slot that holds a use, or an empty string."""
        return next((slot for slot in SLOTS if self.get(slot) == use), "")

    def assign(self, slot: str, use: Use) -> None:
        """Put a use in a slot, and in no other."""
        for table in (self.chosen, self._paths):
            for other in [other for other, path in table.items() if path == use.ability.path]:
                del table[other]
                self.names.pop(other, None)
            table[slot] = use.ability.path

    def refresh(self, uses: list[Use]) -> None:
        """Take in what the hero has now."""
        self._uses = {use.ability.path: use for use in reversed(uses)}
        for slot, path in self.chosen.items():
            if slot in SLOTS and slot not in self._paths and path in self._uses:
                self._paths[slot] = path
        for slot in (*SLOTS, SLOTS[0]):
            best = None if slot in self._paths else self._best_left(slot, uses)
            if best is not None:
                self._paths[slot] = best.ability.path
            use = self.get(slot)
            if use is not None:
                self.names[slot] = (use.ability if use.item is None else use.item.kind).name

    def _best_left(self, slot: str, uses: list[Use]) -> Use | None:
        held = [use for use in map(self.get, SLOTS) if use is not None]
        left = [
            use
            for use in uses
            if use.ability.aim != codes.AIM_ITEM
            and (use.item is None or use.ability.advice or len(use.item.kind.trait.abilities) == 1)
            and not any(use == other or (use.item and use.item is other.item) for other in held)
        ]
        if slot == SLOTS[0]:
            # The key that is hit in a panic heals, or at worst only starts to aim.
            spare = [use for use in left if use.aimed and use.item and len(held) == len(SLOTS) - 1]
            return next(iter([use for use in left if use.advised("heal")] + spare), None)
        aims = any(use.aimed for use in held)
        return max(
            left,
            key=lambda use: (
                use.aimed and not aims and not use.ability.consumes,
                use.item is None,
                bool(use.ability.advice),
            ),
            default=None,
        )
