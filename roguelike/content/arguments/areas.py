"""Where an effect acts."""

from __future__ import annotations

from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from roguelike.content.declaring.base import Model, RegionName, TerrainTag, key, refers_to
from roguelike.content.declaring.build_context import SIDES, BuildContext
from roguelike.content.formulas.compiler import subject
from roguelike.content.formulas.formula import Amount, Condition, Probability, optional
from roguelike.content.formulas.to_text import listed, spoken
from roguelike.content.keywords import SUBJECTS
from roguelike.engine.model import nodes
from roguelike.engine.script import areas

POINTS = {
    "spot": "The cell that the rule is about: aimed at, landed on, entered or left.",
    "ahead": "The cell that the owner faces.",
    "behind": "The cell at the owner's back.",
    "area": "The area of the rule or step; as one cell, its nearest.",
}
"""The places that are not a creature. A creature's id or tag stands for the nearest one."""
_SHAPES = {
    "radius": (areas.RADIUS, "the cells within {size} of {around}"),
    "ring": (areas.RING, "the ring {size} from {around}"),
    "cross": (areas.CROSS, "a cross of {size} around {around}"),
    "star": (areas.STAR, "a star of {size} around {around}"),
    "line": (areas.LINE, "a line of {size} from {around}"),
    "shot": (areas.SHOT, "the path of a shot from {around}"),
    "cone": (areas.CONE, "a cone of {size} from {around}"),
    "nearby": (areas.NEARBY, "the {size} free cells nearest to {around}"),
}

CellName = Annotated[str, refers_to("creatures tags", (*SUBJECTS, *POINTS, *SIDES))]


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


def _say_point(name: str | None) -> str:
    if name is None or name == "self":
        return "it"
    if name in SUBJECTS:
        return SUBJECTS[name].phrase
    if name in ("ahead", "behind"):
        return f"the cell {name}"
    return f"the {name}" if name in POINTS else f"the nearest {spoken(name)}"


class Area(Model):
    """Some cells: one shape, then any filters. A single word is the one cell of `around`."""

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
    around: CellName | None = key(
        None,
        "The centre, or where a ray starts. Without it, the owner; but a shape in a `land` rule, "
        "a terrain's rule, `later` or an aimed ability lies around the `spot`.",
        "target",
    )
    toward: CellName | None = key(
        None, "Where a line, shot or cone points. Without it, the target or the aim.", "ahead"
    )
    terrain: TerrainTag | None = key(None, "Only cells with this terrain, solid or not.", "water")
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

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        shapes = [name for name in (*_SHAPES, "region", "anywhere") if getattr(self, name)]
        if len(shapes) > 1:
            raise ValueError(f"An area has one shape, and this has `{'` and `'.join(shapes)}`.")
        return self

    def _shape(self) -> str | None:
        return next((name for name in _SHAPES if getattr(self, name) is not None), None)

    def build(self, context: BuildContext) -> nodes.Area:
        """Build the engine's area."""
        shape = self._shape()
        is_ray = shape in ("line", "shot", "cone")
        around = build_point(self.around or ("self" if is_ray else None), context)
        if shape is not None:
            toward = build_point(
                self.toward or ("spot" if context.around_spot else "target"), context
            )
            size = getattr(self, shape).build(context)
            source: nodes.Area = areas.Shape(_SHAPES[shape][0], size, around, toward)
        elif self.region is not None:
            source = areas.InRegion(context.label(self.region))
        elif self.anywhere:
            source = areas.WholeArena()
        elif self.model_fields_set <= {"around"} and self.around not in ("ahead", "behind"):
            return around
        else:
            source = around
        return self._filtered(areas.Filtered(source, around), context)

    def _filtered(self, area: areas.Filtered, context: BuildContext) -> nodes.Area:
        area.terrain = None if self.terrain is None else context.label(self.terrain)
        area.walls = self.walls
        area.free = self.free
        area.seen = self.seen
        area.in_view = self.in_view
        area.beyond = optional(self.beyond, context)
        area.beyond_target = optional(self.beyond_target, context)
        area.condition = optional(self.condition, context)
        area.chance = optional(self.chance, context)
        area.pick = optional(self.pick, context)
        area.last = self.last
        area.otherwise = None if self.otherwise is None else self.otherwise.build(context)
        return area

    def __str__(self) -> str:
        shape = self._shape()
        around = _say_point(self.around)
        if shape is not None:
            text = _SHAPES[shape][1].format(size=getattr(self, shape), around=around)
        elif self.region is not None or self.anywhere:
            text = f"the {spoken(self.region or 'arena')}"
        else:
            text = "its own cell" if around == "it" else around
        filters = [
            self.terrain and f"on {spoken(self.terrain)}",
            self.seen is not None and f"{'in' if self.seen else 'out of'} the hero's sight",
            self.in_view and "in view",
            self.beyond_target and f"over {self.beyond_target} from the target",
            self.condition and f"where {self.condition}",
            self.chance and f"each with a chance of {self.chance}",
        ]
        if self.pick is not None or self.last:
            text = f"the end of {text}" if self.last else f"{self.pick} of {text}"
        kept = listed([part for part in filters if part])
        return f"{text} ({kept})" if kept else text


def build_place(area: Area | None, context: BuildContext) -> nodes.Area:
    """Build where an effect acts: unless it says, the rule's area, or else one cell."""
    return build_point("area", context) if area is None else area.build(context)
