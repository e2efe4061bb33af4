"""A fight as the player sees it, in plain values.

The fight screen and the replay viewer both draw these. They refer to no definition, so a replay
made of them can be watched whatever becomes of the rules.
"""

from typing import Annotated, Any, NamedTuple

from pydantic import StringConstraints

Point = tuple[int, int]
Glyph = Annotated[str, StringConstraints(min_length=1, max_length=1)]
Color = Annotated[str, StringConstraints(pattern=r"^(#[0-9a-fA-F]{6})?$")]


class Look(NamedTuple):
    """How a terrain, gas or item appears."""

    id: str
    name: str
    glyph: Glyph
    color: Color
    background: Color = ""
    flags: tuple[str, ...] = ()
    """Any of `solid`, `opaque`, `pit`, `hazard`, `raised`, `harmful` and `burning`."""


class Patch(NamedTuple):
    """The cells on which one gas, or one kind of item, lies."""

    look: Look
    cells: tuple[Point, ...]


class Status(NamedTuple):
    """A status on a creature. One with no `turns` lasts until something ends it."""

    id: str
    name: str
    color: Color
    turns: int | None = None
    harmful: bool = False


class Figure(NamedTuple):
    """A creature, as it is now if it is `visible`, and otherwise as it was last seen."""

    entity: int
    id: str
    name: str
    glyph: Glyph
    color: Color
    hp: int
    max_hp: int
    cell: Point | None = None
    visible: bool = False
    boss: bool = False
    hostile: bool = False
    ally: bool = False
    phase: str = ""
    """The name of its phase, after the first."""
    state: str = ""
    facing: Point | None = None
    """The step that it faces, if it is slow to turn."""
    winding: str = ""
    """The name of the move that it is winding up."""
    statuses: tuple[Status, ...] = ()
    phases: tuple[float, ...] = ()
    """The fractions of health at which the coming phases of this life start."""
    lives: int = 0
    """How many more times it will rise."""
    acts: int = 0
    """How often it acts before the hero does again, if the hero's action takes one turn."""


class Mark(NamedTuple):
    """The cells that a wind-up or a fuse is about to hit."""

    name: str
    owner: int
    turns: int
    """The actions of one turn each that the hero gets before it lands."""
    cells: tuple[Point, ...]


class Picture(NamedTuple):
    """All that the hero sees and remembers between two commands."""

    title: str
    turn: int
    result: str
    level: int
    terrain: tuple[Look, ...]
    ground: tuple[tuple[int, ...], ...]
    """Rows of indexes into `terrain`."""
    lit: tuple[str, ...]
    """Rows with a `1` for each cell in view and a `0` for the others."""
    hero: Figure
    figures: tuple[Figure, ...]
    gases: tuple[Patch, ...]
    items: tuple[Patch, ...]
    marks: tuple[Mark, ...]


class Actor(NamedTuple):
    """A creature as it was at a happening."""

    id: str
    entity: int
    title: str
    cell: Point
    seen: bool = False


class Happening(NamedTuple):
    """An engine `Event`, with the same fields."""

    time: float
    event: str
    source: Actor | None = None
    target: Actor | None = None
    amount: int | None = None
    name: str = ""
    rule: str = ""
    text: str = ""
    tags: tuple[str, ...] = ()
    cells: tuple[Point, ...] = ()
    seen: bool = False


class Frame(NamedTuple):
    """A command, what followed from it, and how things then stood. The first has no command."""

    picture: Picture
    events: tuple[Happening, ...] = ()
    command: dict[str, Any] | None = None
