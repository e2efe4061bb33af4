"""What happened, as plain values: for the screen, traces, replays and tests."""

from typing import Literal, NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.engine.model.components import Json
from roguelike.engine.model.observer import Handling

EventKind = (
    Literal["spawn", "move", "state", "phase", "level", "death", "leave"]
    | Literal["attack", "block", "damage", "heal", "buff", "unbuff"]
    | Literal["rule", "act", "pass", "warn", "release", "interrupt", "sweep", "shift", "launch"]
    | Literal["deflect", "reflect", "use", "consume", "drop", "terrain", "say", "end"]
    | Handling
)
"""At run time these are plain strings, as traces and replays have them."""


class Party(NamedTuple):
    """A creature as it was at an event."""

    id: str
    entity: int
    title: str
    cell: Point
    seen: bool = False


class Event(NamedTuple):
    """One thing that happened. The creature that it happened to is the `target`.

    `name` is the id of the rule, status, phase, item, state or result, and `rule` is the dotted
    path of its definition. `text` is its name on screen, or the line that was said. `seen` tells
    whether the hero could tell that it happened, and `quiet` that the log leaves it out.
    """

    time: float
    event: EventKind
    source: Party | None = None
    target: Party | None = None
    amount: int | None = None
    name: str = ""
    rule: str = ""
    text: str = ""
    tags: tuple[str, ...] = ()
    cells: tuple[Point, ...] = ()
    seen: bool = False
    quiet: bool = False


def is_hero(party: Party | None) -> bool:
    """Tell whether a party to an event is the hero."""
    return party is not None and party.id == "hero"


def trace_line(event: Event) -> Json:
    """Give an event as a line of a trace, without the keys that do not apply."""
    data: Json = {"time": event.time, "event": event.event}
    for role, party in (("source", event.source), ("target", event.target)):
        if party is not None:
            data[role] = party.id
            data[role + "_entity"] = party.entity
    if event.amount is not None:
        data["amount"] = event.amount
    for key, text in (("name", event.name), ("rule", event.rule), ("text", event.text)):
        if text:
            data[key] = text
    if event.tags:
        data["tags"] = list(event.tags)
    if event.cells:
        data["cells"] = [[x, y] for x, y in event.cells]
    return data
