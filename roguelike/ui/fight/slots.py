"""The quick slots: which use each one holds."""

from roguelike.engine.core import codes
from roguelike.engine.model.fight import Fight
from roguelike.ui.config.keymap import SLOTS
from roguelike.ui.fight.uses import Use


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

    def refresh(self, uses: list[Use], fight: Fight) -> None:
        """Take in what the hero has now."""
        self._uses = {use.ability.path: use for use in reversed(uses)}
        for slot, path in list(self.chosen.items()):
            if slot in SLOTS and self._paths.get(slot) != path and path in self._uses:
                self.assign(slot, self._uses[path])
        for slot in (*SLOTS, SLOTS[0]):
            best = None if slot in self._paths else self._best_left(slot, uses, fight)
            if best is not None:
                self._paths[slot] = best.ability.path
            use = self.get(slot)
            if use is not None:
                self.names[slot] = (use.ability if use.item is None else use.item.kind).name

    def _best_left(self, slot: str, uses: list[Use], fight: Fight) -> Use | None:
        held = [use for use in map(self.get, SLOTS) if use is not None]
        left = [
            use
            for use in uses
            if use.ability.aim != codes.AIM_ITEM
            and (use.item is None or use.ability.advice or len(use.item.kind.trait.abilities) == 1)
            and not any(use == other or (use.item and use.item is other.item) for other in held)
        ]
        if slot == SLOTS[0]:
            # The first slot is pressed in a hurry, so it heals, or at worst only starts to aim.
            spare = [use for use in left if use.aimed and use.item and len(held) == len(SLOTS) - 1]
            heals = [use for use in left if use.advised("heal")]
            heals.sort(key=lambda use: (not use.ability.consumes, -use.score("heal", fight)))
            return next(iter(heals + spare), None)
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
