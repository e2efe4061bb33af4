"""The inventory and the other menus of things to use, and the start of using one."""

from collections.abc import Callable, Sequence
from functools import partial

from roguelike.engine.core import codes
from roguelike.engine.model.items import Item
from roguelike.engine.systems.turns.commands import DISCARD, EQUIP, UNEQUIP, Command
from roguelike.ui.config.keymap import SLOTS
from roguelike.ui.fight.cursor import commit
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.pointing import aim
from roguelike.ui.fight.uses import Use, uses_of, without_side_effects
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.items import charges, item_brief, item_label, item_name, item_page
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Chooser, Reader, confirmation
from roguelike.ui.widgets.menu import Entry
from roguelike.wording import capitalized

VERBS = ("drink", "read", "throw", "zap")
"""Each is an action with a key, and offers the abilities that have it as their id or a tag."""
# No j or k: they move the cursor, and must never use up the tenth item.
_LETTERS = "abcdefghilmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


def _choose(play: Play, title: str, entries: Sequence[Entry], if_none: str) -> None:
    for entry, letter in zip(entries, _LETTERS, strict=False):
        entry.key = letter
    if entries:
        play.app.push(Chooser(title, entries))
    else:
        play.note(if_none)


def _item_entry(play: Play, item: Item, action: Callable[[], object] | None) -> Entry:
    with without_side_effects(play.known):
        notes = [charges(play.known, item), "equipped" if item.equipped else ""]
    slots = (play.slots.holding(use) for use in play.uses if use.item is item)
    notes += [f"[{play.app.keymap.label(slot)}]" for slot in slots if slot]

    def detail() -> list[Text]:
        content = play.session.content
        return item_brief(content, play.known, item) or item_page(content, play.known, item)

    return Entry(
        item_label(item),
        action,
        note=[(" ".join(filter(None, notes)), palette.INFO)],
        detail=detail,
    )


def open_inventory(play: Play) -> None:
    """List all that the hero carries, what is equipped first."""
    items = sorted(play.known.hero.inventory.items, key=lambda item: not item.equipped)
    entries = [_item_entry(play, item, partial(open_item, play, item)) for item in items]
    _choose(play, "Inventory", entries, "You carry nothing.")


def open_item(play: Play, item: Item) -> None:
    """Show an item's page, with all that can be done with it."""
    uses = uses_of(play.known, item)
    index = play.known.hero.inventory.items.index(item)
    offers: list[tuple[str, Callable[[], object]]] = [
        (use.ability.name.lower(), partial(begin, play, use)) for use in uses
    ]
    if item.kind.slot:
        offers.append(("take off" if item.equipped else "equip", partial(change_gear, play, item)))
    actions: list[tuple[str, str, Callable[[], object]]] = []
    for purpose, action in offers:
        free = [key for key in purpose + _LETTERS if key in _LETTERS]
        taken = {key for key, _, _ in actions}
        actions.append((next((key for key in free if key not in taken), ""), purpose, action))
    actions.append(("-", "drop", partial(play.act, Command(DISCARD, item=index))))
    if uses:
        actions.append(("=", "quick slot", partial(_choose_for_slot, play, uses)))
    play.app.push(
        Reader(
            capitalized(item_name(item)), item_page(play.session.content, play.known, item), actions
        )
    )


def open_gear(play: Play) -> None:
    """List what can be equipped or taken off."""
    gear = [item for item in play.known.hero.inventory.items if item.kind.slot]
    entries = [_item_entry(play, item, partial(change_gear, play, item)) for item in gear]
    _choose(play, "Equip or take off what?", entries, "You have nothing to equip.")


def change_gear(play: Play, item: Item) -> None:
    """Equip an item or take it off. One that would never come off again asks first."""
    index = play.known.hero.inventory.items.index(item)
    command = Command(UNEQUIP if item.equipped else EQUIP, item=index)
    if item.kind.binds and play.refusal(command) is None:
        question = f"{item.kind.name} can never be taken off. Equip it?"
        play.app.push(confirmation(question, partial(play.act, command)))
    else:
        play.act(command)


def _use_entry(play: Play, use: Use, action: Callable[[], object]) -> Entry:
    entry = Entry(use.title, action) if use.item is None else _item_entry(play, use.item, action)
    obstacle = use.obstacle(play.known)
    bestiary = Bestiary(play.session.content, play.known, use.item)
    more = entry.detail

    def detail() -> list[Text]:
        ability, item = bestiary.ability(use.ability), more() if more else []
        # An item that is an ability says what it does, and its ability only what it costs.
        return [*item, *ability] if use.is_own else [*ability, *item]

    entry.detail = detail
    slot = play.slots.holding(use)
    key = f" [{play.app.keymap.label(slot)}]" if slot else ""
    if obstacle is not None:
        entry.note = [(obstacle, palette.DIM)]
    elif cost := use.cost(play.known):
        entry.note = [(cost + key, palette.INFO)]
    return entry


def open_uses(play: Play, verb: str) -> None:
    """List the abilities of one verb, those that are meant for it first."""
    uses = sorted(
        (use for use in play.uses if use.called(verb)), key=lambda use: not use.ability.advice
    )
    entries = [_use_entry(play, use, partial(begin, play, use)) for use in uses]
    for entry, use in zip(entries, uses, strict=True):
        if sum(other.item is use.item for other in uses) > 1:
            entry.label = use.title
    _choose(play, f"{capitalized(verb)} what?", entries, f"You have nothing to {verb}.")


def open_abilities(play: Play) -> None:
    """List all that can be used, the class's abilities and the unusual ones first."""
    uses = sorted(play.uses, key=lambda use: any(map(use.called, VERBS)))
    entries = [_use_entry(play, use, partial(begin, play, use)) for use in uses]
    for entry, use in zip(entries, uses, strict=True):
        entry.label = use.title
    _choose(play, "Use what?", entries, "You have nothing to use.")


def fire(play: Play) -> None:
    """Aim what was aimed last, or else the first quick slot's that is aimed, or else ask."""
    aimed = [use for use in play.uses if use.aimed]
    slotted = [use for use in map(play.slots.get, SLOTS) if use in aimed and use is not None]
    slotted.sort(key=lambda use: use.is_own)
    ready = [use for use in aimed if use.ability.path == play.last_aimed] + slotted
    ready = [use for use in ready if use.obstacle(play.known) is None]
    if ready:
        play.mode = aim(play, ready[0], by_fire_key=True)
    else:
        entries = [_use_entry(play, use, partial(begin, play, use)) for use in aimed]
        _choose(play, "Aim what?", entries, "You have nothing to shoot or throw.")


def use_slot(play: Play, slot: str) -> None:
    """Use what is in a quick slot. An empty one asks what to put there."""
    use = play.slots.get(slot)
    if use is not None:
        begin(play, use)
    elif slot in play.slots.names:
        play.note(f"You have no {play.slots.names[slot]} left.")
    else:
        entries = [Entry(use.title, partial(_assign, play, slot, use)) for use in play.uses]
        _choose(play, "Put what in the quick slot?", entries, "You have nothing for a quick slot.")


def choose_for_slot(play: Play) -> None:
    """Ask what to put in a quick slot, and in which."""
    _choose_for_slot(play, play.uses)


def _choose_for_slot(play: Play, uses: Sequence[Use]) -> None:
    if len(uses) == 1:
        _choose_slot(play, uses[0])
    else:
        entries = [Entry(use.title, partial(_choose_slot, play, use)) for use in uses]
        _choose(play, "Put what in a quick slot?", entries, "You have nothing for a quick slot.")


def _choose_slot(play: Play, use: Use) -> None:
    entries = [
        Entry(
            play.slots.names.get(slot, "empty"),
            partial(_assign, play, slot, use),
            play.app.keymap.key(slot),
        )
        for slot in SLOTS
    ]
    play.app.push(Chooser("Which slot?", entries, [use.title]))


def _assign(play: Play, slot: str, use: Use) -> None:
    play.slots.assign(slot, use)
    play.slots.refresh(play.uses, play.known)
    play.app.profile.save()


def begin(play: Play, use: Use) -> None:
    """Use an ability, first asking for the cell or the item that it needs."""
    fight = play.known
    obstacle = "The fight is over." if play.session.over else use.obstacle(fight)
    if obstacle is not None:
        play.note(obstacle)
    elif use.aimed:
        play.mode = aim(play, use)
    elif use.ability.aim == codes.AIM_ITEM:
        items = fight.hero.inventory.items
        commands = [use.command(fight, chosen=index) for index in range(len(items))]
        entries = [
            _item_entry(play, item, partial(commit, play, use, command))
            for item, command in zip(items, commands, strict=True)
            if play.refusal(command) is None
        ]
        _choose(play, f"{use.title}: on what?", entries, "You have nothing that it works on.")
    else:
        commit(play, use, use.command(fight))
