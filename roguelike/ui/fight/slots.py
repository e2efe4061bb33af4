"""The quick slots: which use each one holds."""

from collections.abc import Sequence

from roguelike.content.catalog import Content
from roguelike.content.tactics import tactics
from roguelike.engine.core import codes
from roguelike.engine.model.fight import Fight
from roguelike.game.session.fight_setup import FightSetup
from roguelike.ui.config.keymap import SLOTS
from roguelike.ui.fight.uses import Use


def called_for(content: Content, setup: FightSetup) -> list[tactics.Use]:
    """List what an encounter's tactics tell a hero to use."""
    advice = content.model("encounters", setup.encounter).tactics
    layers = [] if advice is None else [advice, advice.heroes.get(setup.hero)]
    return [
        entry.declaration
        for layer in filter(None, layers)
        for move in layer.moves.values()
        for entry in move.do or ()
        if isinstance(entry.declaration, tactics.Use)
    ]


class QuickSlots:
    """Slots fill by themselves, and then keep their place even when the stack runs out.

    The first heals. The others take the hero's own abilities in their written order, then what the
    fight calls for, then the rest. One that the player has filled never takes anything else.
    """

    def __init__(self, chosen: dict[str, str]) -> None:
        self.chosen = chosen
        """The path of the ability that the player put in each slot. The profile keeps these."""
        self.wanted: Sequence[tactics.Use] = ()
        self.names: dict[str, str] = {}
        self._paths = {slot: path for slot, path in chosen.items() if slot in SLOTS}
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
        # The first slot comes again: with nothing that heals, it takes what the others left.
        for slot in (*SLOTS, SLOTS[0]):
            best = None if slot in self._paths else self._best_left(slot, uses, fight)
            if best is not None:
                self._paths[slot] = best.ability.path
            use = self.get(slot)
            if use is not None:
                self.names[slot] = (use.ability if use.item is None else use.item.kind).name
            elif slot in self._paths and slot not in self.names:
                self.names[slot] = _name_in(self._paths[slot])

    def _is_wanted(self, use: Use) -> bool:
        labels = [] if use.item is None else use.item.kind.labels.names()
        return any(
            (one.item is None or one.item in labels)
            and (one.ability == use.ability.id or (one.ability is None and _is_main(use)))
            for one in self.wanted
        )

    def _best_left(self, slot: str, uses: list[Use], fight: Fight) -> Use | None:
        held = [use for use in map(self.get, SLOTS) if use is not None]
        left = [
            use
            for use in uses
            if not any(use == other or (use.item and use.item is other.item) for other in held)
            and (use.item is None or use.ability.aim != codes.AIM_ITEM)
            and (use.item is None or _is_main(use) or self._is_wanted(use))
        ]
        if slot == SLOTS[0]:
            # The first slot is pressed in a hurry, so it heals, or at worst only starts to aim.
            spare = [use for use in left if use.aimed and use.item and len(held) == len(SLOTS) - 1]
            heals = [use for use in left if use.item and use.advised("heal")]
            heals.sort(key=lambda use: (not use.ability.consumes, -use.score("heal", fight)))
            return next(iter(heals + spare), None)
        own = next((use for use in left if use.item is None), None)
        aims = any(use.aimed and use.item for use in held)
        return own or max(
            left,
            key=lambda use: (
                self._is_wanted(use),
                use.aimed and not aims and not use.ability.consumes,
                use.advised("attack"),
                bool(use.ability.advice),
            ),
            default=None,
        )


def _is_main(use: Use) -> bool:
    """Tell whether this is what an item is for, as drinking is for a potion that can be thrown."""
    only = use.item is not None and len(use.item.kind.trait.abilities) == 1
    return only or bool(use.ability.advice)


def _name_in(path: str) -> str:
    """Name an ability that the hero does not have now, from a path such as `items.rod...zap`."""
    section, *names = path.split(".")
    return (names or [section])[0 if section == "items" else -1].replace("_", " ")
