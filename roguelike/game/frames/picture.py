"""A fight as the player sees it, in plain values.

The fight screen and the replay viewer both draw these. They refer to no definition, so a replay
made of them can be watched whatever becomes of the rules.
"""

from typing import Annotated, Any, NamedTuple

from pydantic import StringConstraints

from roguelike.engine.core.geometry import Point, distance
from roguelike.engine.observers.events import Event

Glyph = Annotated[str, StringConstraints(min_length=1, max_length=1)]
Color = Annotated[str, StringConstraints(pattern=r"^(#[0-9a-fA-F]{6})?$")]


class Appearance(NamedTuple):
    """How a terrain, gas, item or projectile appears."""

    id: str
    name: str
    glyph: Glyph
    color: Color
    background: Color = ""
    flags: tuple[str, ...] = ()
    """Any of `solid`, `opaque`, `pit`, `hazard`, `raised`, `harmful` and `burning`."""


class Layer(NamedTuple):
    """The cells on which one gas, or one kind of item, is."""

    look: Appearance
    cells: tuple[Point, ...]


class SeenStatus(NamedTuple):
    """A status on a creature. One with no `turns` lasts until something ends it."""

    id: str
    name: str
    color: Color
    turns: int | None = None
    harmful: bool = False
    power: float = 0


class Gauge(NamedTuple):
    """A variable that the player sees. `maximum` is 0 if it has none."""

    name: str
    value: int
    maximum: int = 0
    bar: bool = False
    timer: bool = False
    """Whether it is the turns until an item's rule can run, or -1 if it has had its only time."""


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
    """Where it is. Of a large body, the cell that is nearest to the hero."""
    visible: bool = False
    boss: bool = False
    hostile: bool = False
    ally: bool = False
    phase: str = ""
    """The name of its phase, after the first."""
    state: str = ""
    facing: Point | None = None
    """The step that it faces, if it is `stiff`."""
    winding: str = ""
    """The name of the move that it is winding up."""
    statuses: tuple[SeenStatus, ...] = ()
    phases: tuple[float, ...] = ()
    """The fractions of health at which the coming phases of this life start."""
    lives: int = 0
    """How many more lives it has."""
    acts: int = 0
    """How often it acts before the hero does again, if the hero's action takes one turn."""
    body: tuple[Point, ...] = ()
    """The cells of a large body: a square row by row, or a head and then its segments."""
    size: int = 1
    art: tuple[str, ...] = ()
    segment_glyph: Glyph = "o"
    gauges: tuple[Gauge, ...] = ()
    intent: str = ""
    invulnerable: bool = False
    pronoun: str = "it"
    in_doubt: bool = False
    """Whether the hero has seen another like it, and one of them is a double."""

    @property
    def cells(self) -> tuple[Point, ...]:
        """Every cell that it is known to fill."""
        return self.body or (() if self.cell is None else (self.cell,))

    @property
    def dormant(self) -> bool:
        """Whether it is a bystander that has not yet been disturbed."""
        calm = self.state == "passive" and not (self.boss or self.in_doubt or self.winding)
        return calm and self.hp == self.max_hp


class SeenMark(NamedTuple):
    """The cells that a wind-up, a delayed effect or a projectile is about to hit."""

    name: str
    owner: int
    turns: int
    """The actions of one turn each that the hero gets before it lands."""
    cells: tuple[Point, ...]
    projectile: bool = False
    windup: bool = False
    damage: int = 0
    """What it does to the hero, if that is known. Only a fight of announced blows says."""
    landing: tuple[Point, ...] = ()
    """The cells that its owner will come down on. Only such a fight says."""
    spent: int = 0
    """What it takes from the hero's shown variables, besides `damage`. Only such a fight says."""


class SeenProjectile(NamedTuple):
    """Something in the air."""

    look: Appearance
    cell: Point
    heading: Point
    path: tuple[Point, ...]
    """The cells of its next move, in order."""


class Picture(NamedTuple):
    """All that the hero sees and remembers between two commands."""

    title: str
    turn: int
    result: str
    level: int
    """0 for a hero who gains none."""
    terrain: tuple[Appearance, ...]
    ground: tuple[tuple[int, ...], ...]
    """Rows of indexes into `terrain`."""
    lit: tuple[str, ...]
    """Rows with a `1` for each cell in view and a `0` for the others."""
    hero: Figure
    figures: tuple[Figure, ...]
    gases: tuple[Layer, ...]
    items: tuple[Layer, ...]
    marks: tuple[SeenMark, ...]
    projectiles: tuple[SeenProjectile, ...] = ()
    gauges: tuple[Gauge, ...] = ()
    """The fight's own."""
    places: tuple[SeenMark, ...] = ()
    """The marks that say "stand here"."""
    announced: bool = False
    """Whether this is a fight of announced blows: its boss, or a known creature, `announces`."""

    def contains(self, cell: Point) -> bool:
        """Tell whether a cell is in the arena."""
        return 0 <= cell[1] < len(self.lit) and 0 <= cell[0] < len(self.lit[cell[1]])

    def terrain_at(self, cell: Point) -> Appearance:
        """Give the terrain of a cell."""
        return self.terrain[self.ground[cell[1]][cell[0]]]

    def figure(self, entity: int) -> Figure | None:
        """Give the hero or a known creature by its number."""
        return next((one for one in (self.hero, *self.figures) if one.entity == entity), None)

    def maker_of(self, mark: SeenMark) -> Figure | None:
        """Give the creature to show with a mark. The hero owns the arena's, so it is never one."""
        return None if mark.owner == self.hero.entity else self.figure(mark.owner)

    def occupied(self) -> set[Point]:
        """Give the cells that the hero and the creatures are known to fill."""
        return {cell for figure in (self.hero, *self.figures) for cell in figure.cells}

    def marked(self, next_only: bool = False) -> set[Point]:
        """Give the cells of all marks, or of those that land after the next action."""
        marks = (mark for mark in self.marks if mark.turns <= 1 or not next_only)
        return {cell for mark in marks for cell in mark.cells}

    def boss_ids(self) -> set[str]:
        """Give the bosses' ids. A double has its boss's id, while `boss` would give it away."""
        return {figure.id for figure in self.figures if figure.boss}

    def in_view(self) -> list[Figure]:
        """List the creatures in view: enemies first, then the active, then the nearest."""
        bosses = self.boss_ids()
        return sorted(
            (figure for figure in self.figures if figure.visible),
            key=lambda figure: (
                not figure.hostile,
                figure.state == "passive" and figure.id not in bosses,
                distance(figure.cell, self.hero.cell),
            ),
        )


class Frame(NamedTuple):
    """A command, what followed from it, and how things then stood. The first has no command."""

    picture: Picture
    events: tuple[Event, ...] = ()
    command: dict[str, Any] | None = None
