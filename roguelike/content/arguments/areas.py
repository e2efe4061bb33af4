"""Where an effect acts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from pydantic import ConfigDict, Discriminator, Tag, WithJsonSchema, model_validator

from roguelike.content.arguments.drawings import MAX_PATTERN_SIDE, PatternText, offsets_in
from roguelike.content.declaring.base import (
    GasTag,
    Many,
    Model,
    RegionName,
    TerrainTag,
    key,
    refers_to,
)
from roguelike.content.declaring.build_context import SIDES, BuildContext
from roguelike.content.formulas.amounts import say_chance
from roguelike.content.formulas.compiler import subject
from roguelike.content.formulas.formula import (
    Amount,
    Condition,
    Count,
    Formula,
    Number,
    Probability,
    optional,
    up_to,
)
from roguelike.content.formulas.to_text import clause, listed, spoken
from roguelike.content.keywords import COMPASS, SUBJECTS
from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_ARENA_SIDE
from roguelike.engine.model import nodes
from roguelike.engine.script import areas, selectors, shapes

POINTS = {
    "spot": "The cell that the rule is about: aimed at, landed on, entered or left.",
    "ahead": "The cell that the owner faces.",
    "behind": "The cell at the owner's back.",
    "area": "The area of the rule or step; as one cell, its nearest.",
}
"""The places that are not a creature. A creature's id or tag stands for the nearest one."""
_SHAPES = {
    "radius": (shapes.RADIUS, "the cells within {size}", "of"),
    "ring": (shapes.RING, "the ring at a distance of {size}", "from"),
    "cross": (shapes.CROSS, "a cross of {size}", "around"),
    "star": (shapes.STAR, "a star of {size}", "around"),
    "line": (shapes.LINE, "a line of {size} cells", "from"),
    "shot": (shapes.SHOT, "the path of a shot", "from"),
    "cone": (shapes.CONE, "a cone {size} cells long", "from"),
    "nearby": (shapes.NEARBY, "the {size} nearest free cells", "to"),
}
_SHAPE_KEYS = (*_SHAPES, "region", "anywhere", "pattern", "under")
_RAYS = ("line", "shot", "cone")

CellName = Annotated[str, refers_to("creatures tags", (*SUBJECTS, *POINTS, *SIDES))]
Direction = Annotated[str, refers_to("creatures tags", (*SUBJECTS, *POINTS, *SIDES, *COMPASS))]


def build_point(name: str | None, context: BuildContext) -> nodes.Area:
    """Build a place of one cell. None is the owner's, or the spot where a rule has one."""
    name = name or ("spot" if context.around_spot else "self")
    if name in SUBJECTS:
        return areas.Under(subject(name, context))
    if name == "area":
        return areas.Current(build_point(None, context))
    if name == "spot":
        return areas.Spot()
    if name in POINTS:
        return areas.Beside(1 if name == "ahead" else -1)
    return areas.UnderNearest(context.group(name))


def build_pointing(
    toward: str | None, rotate: Formula | None, context: BuildContext
) -> shapes.Pointing:
    """Build a direction. None is at the target, or at the spot where a rule has one."""
    rotation = optional(rotate, context)
    if toward in COMPASS and not context.linker.names.has("creatures tags", toward):
        return shapes.Pointing(None, *COMPASS[toward], rotation)
    place = build_point(toward or ("spot" if context.around_spot else "target"), context)
    return shapes.Pointing(place, 0, 0, rotation)


def say_direction(toward: str | None) -> str:
    """Say where something points."""
    return f"to the {toward}" if toward in COMPASS else f"at {_say_point(toward or 'target')}"


def _radius(size: nodes.Expr, around: nodes.Area) -> nodes.Area:
    return shapes.Shape(shapes.RADIUS, size, around, shapes.Pointing(None, 0, 0, None))


@dataclass(frozen=True)
class _Frame:
    """What the areas within an area take over from it, unless they say otherwise."""

    around: nodes.Area | None = None
    toward: str | None = None
    rotate: Formula | None = None
    eight_ways: bool = False
    nested: bool = False


def _form(value: object) -> str:
    return "(area)" if isinstance(value, dict | Area) else "(word)"


def _say_point(name: str | None) -> str:
    if name is None or name == "self":
        return "it"
    if name in SUBJECTS:
        return SUBJECTS[name].phrase
    if name in ("ahead", "behind"):
        return f"the cell {name}"
    return f"the {name}" if name in POINTS else f"the nearest {spoken(name)}"


class Area(Model):
    """Some cells: one shape, then other areas, then filters. A single word is its `around`."""

    model_config = ConfigDict(json_schema_extra={"x-short-form": {"type": "string"}})

    short: ClassVar[str] = "around"

    radius: Amount | None = key(None, "A square reaching this far, through walls.", "1")
    ring: Amount | None = key(None, "The edge of that square.", "2")
    cross: Amount | None = key(None, "The centre and four straight rays this long.", "1")
    star: Amount | None = key(None, "The centre and eight rays this long.", "3")
    line: Amount | None = key(None, "A ray this long that passes through creatures.", "8")
    shot: Amount | None = key(None, "A ray this long that stops on the first creature.", "8")
    cone: Amount | None = key(None, "A quarter of a circle this deep, stopped by walls.", "3")
    nearby: Amount | None = key(None, "This many of the nearest free cells.", "4")
    region: RegionName | None = key(None, "A region of the arena.", "start")
    anywhere: bool = key(False, "The whole arena.", "true")
    pattern: PatternText | None = key(
        None,
        f"Drawn rows, at most {MAX_PATTERN_SIDE} a side: `@` is the centre and `x` a cell. It is "
        "drawn facing north, and `toward` and `rotate` turn it by eighths.",
        '"x.@.x"',
    )
    under: Annotated[str, refers_to("creatures tags", (*SUBJECTS, *SIDES))] | None = key(
        None, "Every cell that these creatures fill, segments too.", "minion"
    )
    around: (
        Annotated[
            Annotated[CellName, Tag("(word)")] | Annotated[Area, Tag("(area)")],
            Discriminator(_form),
            WithJsonSchema({"type": ["string", "object"]}),
        ]
        | None
    ) = key(
        None,
        "The centre, or where a ray starts: a place, or an area of which each cell is one. "
        "Without it, the owner; but a shape in a `land` rule, a terrain's rule, `later` or an "
        "aimed ability lies around the `spot`. A shape lies around all of a large body.",
        "target",
    )
    toward: Direction | None = key(
        None,
        "Where a line, shot, cone or pattern points: a place, or `north`, `northeast` and so on. "
        "Without it, a ray points at the target or the aim.",
        "ahead",
    )
    rotate: Number | None = key(
        None, "Degrees to turn a ray, cross, star or pattern, clockwise.", "45 * turn"
    )
    eight_ways: bool = key(
        False, "A line, shot or cone takes the nearest of the eight directions.", "true"
    )
    width: Annotated[Count, up_to(MAX_ARENA_SIDE)] | None = key(
        None,
        "How wide a ring, or each ray of a line, shot, cross or star is. A ray that is as wide as "
        "a large body comes from all of it.",
        "3",
    )
    plus: Many[Area] = key(
        [],
        "Areas to add. These, and those of `minus` and `only`, take over `around`, `toward`, "
        "`rotate` and `eight_ways`.",
        "{ring: 3}",
    )
    minus: Many[Area] = key([], "Areas to take away.", "{cross: 2}")
    only: Many[Area] = key([], "Areas that the cells must all be in too.", "{region: start}")
    terrain: TerrainTag | None = key(None, "Only cells with this terrain, solid or not.", "water")
    gas: GasTag | None = key(None, "Only cells that hold this gas.", "fire")
    walls: bool = key(False, "Keep solid cells, which are otherwise left out.", "true")
    free: bool = key(False, "Only cells with nobody on them.", "true")
    seen: bool | None = key(None, "Only cells that the hero sees, or does not.", "false")
    in_view: bool = key(False, "Only cells that the owner would see from the centre.", "true")
    beyond: Amount | None = key(None, "Only cells further than this from the centre.", "0")
    beyond_target: Amount | None = key(None, "Only cells further than this from the target.", "1")
    condition: Condition | None = key(
        None, "Only cells for which, as the `spot`, this holds.", "not spot.is(water)", "if"
    )
    chance: Probability | None = key(None, "Keep each cell with this chance.", "50%")
    pick: Amount | None = key(None, "Keep this many cells, at random.", "4")
    last: bool = key(False, "Keep only the last cell: the end of a ray.", "true")
    otherwise: Area | None = key(None, "The area to use if no cell is left.", "self", "else")

    leave_exit: Amount | None = key(
        None,
        "In the area of a wind-up or of `later`: unmark cells until the hero can reach this many "
        "safe ones in time.",
        "1",
    )

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        stated = [name for name in _SHAPE_KEYS if getattr(self, name)]
        if len(stated) > 1:
            raise ValueError(
                f"An area has one shape, and this has `{'` and `'.join(stated)}`. Put the others"
                " under `plus`."
            )
        return self

    def _shape(self) -> str | None:
        return next((name for name in _SHAPES if getattr(self, name) is not None), None)

    def build(self, context: BuildContext, *, marked: bool = False) -> nodes.Area:
        """Build the engine's area. `marked` says that it is a wind-up's or `later`'s."""
        return self._build(context, _Frame(), marked=marked)

    def _build(self, context: BuildContext, outer: _Frame, *, marked: bool = False) -> nodes.Area:
        if self.leave_exit is not None and not marked:
            context.at("leave_exit").fault(
                "Only a mark can leave an exit: write it in the `area` of a move that has a"
                " `windup`, or in the `area` of `later`."
            )
        frame = replace(
            outer,
            toward=self.toward or outer.toward,
            rotate=self.rotate or outer.rotate,
            eight_ways=self.eight_ways or outer.eight_ways,
        )
        if isinstance(self.around, Area):
            inner = self._within(context, replace(frame, around=areas.Centres()))
            return areas.Around(self.around.build(context.at("around")), inner)
        if self.around is not None:
            frame = replace(frame, around=build_point(self.around, context))
        return self._within(context, frame)

    def _within(self, context: BuildContext, frame: _Frame) -> nodes.Area:
        around = frame.around or build_point("self" if self._shape() in _RAYS else None, context)
        if self.model_fields_set <= {"around"} and self.around not in ("ahead", "behind"):
            return around
        source = self._source(context, frame, around)
        if self.plus or self.minus or self.only:
            frame = replace(frame, nested=True)
            plus, minus, only = (
                [area._build(context.at(name, at), frame) for at, area in enumerate(listed)]
                for name, listed in (
                    ("plus", self.plus),
                    ("minus", self.minus),
                    ("only", self.only),
                )
            )
            bare = source is around and self.around is None and plus
            source = areas.Combined(plus if bare else [source, *plus], minus, only)
        if too_near := self._too_near(context, around):
            source = areas.Combined([source], too_near, [])
        return self._filtered(areas.Filtered(source, around), context)

    def _too_near(self, context: BuildContext, around: nodes.Area) -> list[nodes.Area]:
        """Build what `beyond` and `beyond_target` take away, as `minus` with a `radius` would."""
        near: list[nodes.Area] = []
        if self.beyond is not None:
            near.append(_radius(self.beyond.build(context), around))
        if self.beyond_target is not None:
            body = areas.UnderAll(selectors.Subject(codes.TARGET))
            radius = _radius(self.beyond_target.build(context), areas.Centres())
            near.append(areas.Around(body, radius))
        return near

    def _source(self, context: BuildContext, frame: _Frame, around: nodes.Area) -> nodes.Area:
        if (shape := self._shape()) is not None:
            pointing = build_pointing(frame.toward, frame.rotate, context)
            pointing.eight_ways = frame.eight_ways
            size = getattr(self, shape).build(context)
            built = shapes.Shape(_SHAPES[shape][0], size, around, pointing)
            built.width = optional(self.width, context)
            return built
        if self.pattern is not None:
            pointing = build_pointing(frame.toward or "north", frame.rotate, context)
            return shapes.Pattern(offsets_in(self.pattern), around, pointing)
        if self.under in SUBJECTS:
            return areas.UnderAll(selectors.Subject(subject(self.under, context)))
        if self.under is not None:
            return areas.UnderAll(selectors.FilteredGroup(context.group(self.under)))
        if self.region is not None:
            return areas.InRegion(context.label(self.region))
        only_filters = frame.nested and self.around is None and not self.plus
        if self.anywhere or only_filters:
            return areas.WholeArena(self.walls or self.terrain is not None)
        return around

    def _filtered(self, area: areas.Filtered, context: BuildContext) -> nodes.Area:
        area.terrain = None if self.terrain is None else context.label(self.terrain)
        area.gas = None if self.gas is None else context.label(self.gas)
        area.walls = self.walls
        area.free = self.free
        area.seen = self.seen
        area.in_view = self.in_view
        area.condition = optional(self.condition, context)
        area.chance = optional(self.chance, context)
        area.pick = optional(self.pick, context)
        area.last = self.last
        area.otherwise = None if self.otherwise is None else self.otherwise.build(context)
        return area

    def __str__(self) -> str:
        # With only `plus`, it has no cells of its own.
        has_own = not self.plus or self.model_fields_set & {*_SHAPE_KEYS, "around"}
        own = [self._say_shape()] if has_own else []
        text = listed([*own, *map(str, self.plus)])
        if self.last:
            text = f"the end of {text}"
        elif self.pick is not None:
            text = f"{self.pick} of {text}"
        filters = self._say_filters()
        return f"{text} ({filters})" if filters else text

    def _say_shape(self) -> str:
        around = str(self.around) if isinstance(self.around, Area) else _say_point(self.around)
        if shape := self._shape():
            _, pattern, preposition = _SHAPES[shape]
            text = pattern.format(size=getattr(self, shape))
            return text if around == "it" else f"{text} {preposition} {around}"
        if self.region is not None or self.anywhere:
            return f"the {spoken(self.region or 'arena')}"
        if self.pattern is not None:
            return f"a pattern of {len(offsets_in(self.pattern))} cells around {around}"
        if self.under is not None:
            return "its body" if self.under == "self" else f"every {spoken(self.under)}'s body"
        return "its own cell" if around == "it" else around

    def _say_filters(self) -> str:
        filters = [
            self.width and f"{self.width} wide",
            self.toward in COMPASS and say_direction(self.toward),
            *(f"but not {area}" for area in self.minus),
            *(f"only in {area}" for area in self.only),
            self.leave_exit and "with a way out",
            self.terrain and f"on {spoken(self.terrain)}",
            self.gas and f"with {spoken(self.gas)}",
            self.eight_ways and "in one of eight directions",
            self.seen is not None and f"{'in' if self.seen else 'out of'} the hero's sight",
            self.in_view and "in view",
            self.beyond and f"over {self.beyond} from the centre",
            self.beyond_target and f"over {self.beyond_target} from the target",
            self.condition and f"where {clause(self.condition.tree)}",
            self.chance and f"each {say_chance(self.chance.tree)}",
        ]
        return listed([part for part in filters if part])


def build_place(area: Area | None, context: BuildContext) -> nodes.Area:
    """Build where an effect acts: unless it says, the rule's area, or else one cell."""
    return build_point("area", context) if area is None else area.build(context)


# Until it is built, each model that holds an area makes this large schema again for itself.
Area.model_rebuild()
