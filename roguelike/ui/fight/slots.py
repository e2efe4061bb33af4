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

    @property
    def offered(self) -> list[Use]:
        """All that the hero can use, in a slot or not."""
        return list(reversed(self._uses.values()))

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
                self.names[slot] = use.name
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
        own = [use for use in uses if use.is_own and use not in held]
        of_items = [use for use in uses if not use.is_own and self._suits(use, held)]
        if slot == SLOTS[0]:
            return _for_first_slot(of_items, len(held) == len(SLOTS) - 1, fight)
        if own:
            return own[0]
        needs_aimed = not any(use.aimed and use.item for use in held)

        def worth(use: Use) -> tuple[bool, ...]:
            is_first_aimed = needs_aimed and use.aimed and not use.ability.consumes
            is_advised = bool(use.ability.advice)
            return self._is_wanted(use), is_first_aimed, use.advised("attack"), is_advised

        return max(of_items, key=worth, default=None)

    def _suits(self, use: Use, held: list[Use]) -> bool:
        """Tell whether an item's use may fill a slot. One item fills only one."""
        if use.ability.aim == codes.AIM_ITEM or any(use.item is other.item for other in held):
            return False
        return _is_main(use) or self._is_wanted(use)


def _for_first_slot(uses: list[Use], others_are_full: bool, fight: Fight) -> Use | None:
    """Choose what heals, or at worst only starts to aim, as this slot is pressed in a hurry."""
    if heals := [use for use in uses if use.advised("heal")]:
        return max(heals, key=lambda use: (bool(use.ability.consumes), use.score("heal", fight)))
    return next((use for use in uses if use.aimed and others_are_full), None)


def _is_main(use: Use) -> bool:
    """Tell whether this is what an item is for, as drinking is for a potion that can be thrown."""
    only = use.item is not None and len(use.item.kind.trait.abilities) == 1
    return only or bool(use.ability.advice)


def _name_in(path: str) -> str:
    """Name an ability that the hero does not have now, from a path such as `items.rod...zap`."""
    section, *names = path.split(".")
    return (names or [section])[0 if section == "items" else -1].replace("_", " ")
