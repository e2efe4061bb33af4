"""Events and commands as sentences for a modder: by id, and with nothing left out."""

from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.events import Event, EventKind, Party
from roguelike.engine.systems.turns import commands
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.debug.state import called, name_of, place_of
from roguelike.wording import counted

FIRINGS: tuple[EventKind, ...] = ("rule", "act", "phase")
"""The events that say that a rule, a move or a phase ran."""

_SENTENCES: dict[EventKind, str] = {
    "spawn": "{target} appears at {cell} with {amount} HP",
    "damage": "{target} takes {amount} from {cause} ({tags})",
    "block": "{target} takes nothing from {cause}: it is stopped ({tags})",
    "heal": "{target} heals {amount} by {name}",
    "buff": "{target} gets the status {name}",
    "unbuff": "{target} loses the status {name}",
    "phase": "{target} enters the phase {name}",
    "death": "{target} dies of {cause}",
    "leave": "{target} leaves",
    "state": "{target} is now {name}",
    "level": "{target} reaches level {amount}",
    "drop": "{amount} {name} drops at {cell}",
    "pickup": "{source} picks up {amount} {name}",
    "equip": "{source} equips {name}",
    "unequip": "{source} takes off {name}",
    "discard": "{source} discards {amount} {name}",
    "use": "{source} uses {rule}",
    "consume": "{amount} {name} is used up",
    "act": "{source} makes the move {name}",
    "rule": "{rule} fires for {source}",
    "pass": "{source} passes over {name}: {text}",
    "warn": "{source} marks {cells} for {name}",
    "shift": "the mark of {name} moves with {source}",
    "deflect": "{source} strikes down {text}",
    "reflect": "{source} sends back {text}",
    "launch": "{source} launches {amount} of {text}",
    "release": "{name} lands on {cells}",
    "interrupt": "{target} loses its wind-up of {name}",
    "sweep": "{name} of {source} covers {cells}",
    "terrain": "{cell} becomes {name}",
    "say": '{source}: "{text}"',
    "end": "the fight ends: {name} {text}",
}
_MOVES = {"step": "steps", "teleport": "teleports", "push": "is pushed"}


def _party(party: Party | None) -> str:
    return "nobody" if party is None else called(party.id, party.entity)


def event_text(event: Event) -> str:
    """Say what happened."""
    source, target = _party(event.source), _party(event.target)
    cell = "{},{}".format(*event.cells[-1]) if event.cells else ""
    if event.event == "move":
        return f"{target} {_MOVES.get(event.name, event.name)} to {cell}"
    if event.event == "attack":
        verb = "hits" if "hit" in event.tags else "misses"
        means = "" if event.name == "attack" else f" with {event.name}"
        how = " by surprise" if "surprise" in event.tags else ""
        return f"{source} {verb} {target}{means}{how}"
    sentence = _SENTENCES.get(event.event, "{event}: {name}")
    return sentence.format_map(
        event._asdict()
        | {"source": source, "target": target, "cell": cell}
        | {"cells": counted(len(event.cells), "cell"), "tags": ", ".join(event.tags) or "no tags"}
        | {"cause": event.rule if event.source is None else f"{source}'s {event.name}"}
    ).rstrip()


def command_text(fight: Fight, command: Command) -> str:
    """Say what a command is for, before it is carried out."""
    items = fight.hero.inventory.items
    item = items[command.item].kind.id if 0 <= command.item < len(items) else ""
    aimed = command.cell != NOWHERE and fight.grid.holds(command.cell)
    occupant = fight.occupants[command.cell] if aimed else None
    aim = place_of(fight, command.cell) if occupant is None else name_of(fight, occupant)
    if command.action == commands.MOVE:
        attacks = occupant is not None and fight.hostile(fight.hero, occupant)
        return f"attack {aim}" if attacks else f"step to {place_of(fight, command.cell)}"
    ability = "" if command.ability is None else command.ability.id
    words = [ability or commands.ACTION_NAMES[command.action], item, f"at {aim}" if aimed else ""]
    return " ".join(filter(None, words))
