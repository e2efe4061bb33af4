"""Where an effect acts, and on whom."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from roguelike.content.formulas.building import subject
from roguelike.content.formulas.formula import Amount, Condition, Probability, optional
from roguelike.content.formulas.phrasing import listed, spoken
from roguelike.content.models.base import Among, Model, RegionName, TerrainTag, key, refers_to
from roguelike.content.site import SIDES, Site
from roguelike.content.words import SUBJECTS
from roguelike.engine import areas, nodes, selectors

POINTS = {
    "spot": "The cell that the rule is about: aimed at, landed on, entered or left.",
    "ahead": "The cell that the owner faces.",
    "behind": "The cell at the owner's back.",
    "area": "The area of the rule or step; as one cell, its nearest.",
}
"""The places that are not a creature. A creature's id or tag stands for the nearest one."""
_FIGURES = {
    "radius": (areas.RADIUS, "the cells within {size} of {around}"),
    "ring": (areas.RING, "the ring {size} from {around}"),
    "cross": (areas.CROSS, "a cross of {size} around {around}"),
    "star": (areas.STAR, "a star of {size} around {around}"),
    "line": (areas.LINE, "a line of {size} from {around}"),
    "shot": (areas.SHOT, "the path of a shot from {around}"),
    "cone": (areas.CONE, "a cone of {size} from {around}"),
    "nearby": (areas.NEARBY, "the {size} free cells nearest to {around}"),
}
_ORDERS = {
    "oldest": selectors.OLDEST,
    "nearest": selectors.NEAREST,
    "weakest": selectors.WEAKEST,
}

Point = Annotated[str, refers_to("creatures tags", (*SUBJECTS, *POINTS, *SIDES))]


def build_point(name: str | None, site: Site) -> nodes.Area:
    """Build a place of one cell. None is the owner's, or the spot where a rule has one."""
    name = name or ("spot" if site.on_spot else "self")
    if name in SUBJECTS:
        return areas.Under(subject(name, site))
    if name == "area":
        return areas.Current(build_point(None, site))
    if name == "spot":
        return areas.Spot()
    if name in POINTS:
        return areas.Beside(1 if name == "ahead" else -1)
    return areas.UnderNearest(site.group(name))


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
    around: Point | None = key(
        None,
        "The centre, or where a ray starts. Without it, the owner; but a shape in a `land` rule, "
        "a terrain's rule, a fuse or an aimed ability lies around the `spot`.",
        "target",
    )
    toward: Point | None = key(
        None, "Where a line, shot or cone points. Without it, the target or the aim.", "ahead"
    )
    terrain: TerrainTag | None = key(None, "Only cells with this terrain, solid or not.", "water")
    walls: bool = key(False, "Keep solid cells, which are otherwise left out.", "true")
    free: bool = key(False, "Only cells with nobody on them.", "true")
    seen: bool | None = key(None, "Only cells that the hero sees, or does not.", "false")
    in_view: bool = key(False, "Only cells that the owner would see from the centre.", "true")
    beyond: Amount | None = key(None, "Only cells further than this from the centre.", "0")
    beyond_target: Amount | None = key(None, "Only cells further than this from the target.", "1")
    chance: Probability | None = key(None, "Keep each cell with this chance.", "50%")
    pick: Amount | None = key(None, "Keep this many cells, at random.", "4")
    last: bool = key(False, "Keep only the last cell: the end of a ray.", "true")
    otherwise: Area | None = key(None, "The area to use if no cell is left.", "self", "else")

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        shapes = [name for name in (*_FIGURES, "region", "anywhere") if getattr(self, name)]
        if len(shapes) > 1:
            raise ValueError(f"An area has one shape, and this has `{'` and `'.join(shapes)}`.")
        return self

    def _figure(self) -> str | None:
        return next((name for name in _FIGURES if getattr(self, name) is not None), None)

    def build(self, site: Site) -> nodes.Area:
        """Build the engine's area."""
        figure = self._figure()
        is_ray = figure in ("line", "shot", "cone")
        around = build_point(self.around or ("self" if is_ray else None), site)
        if figure is not None:
            toward = build_point(self.toward or ("spot" if site.on_spot else "target"), site)
            size = getattr(self, figure).build(site)
            source: nodes.Area = areas.Shape(_FIGURES[figure][0], size, around, toward)
        elif self.region is not None:
            source = areas.InRegion(site.label(self.region))
        elif self.anywhere:
            source = areas.WholeArena()
        elif self.model_fields_set <= {"around"} and self.around not in ("ahead", "behind"):
            return around
        else:
            source = around
        return self._filtered(areas.Filtered(source, around), site)

    def _filtered(self, area: areas.Filtered, site: Site) -> nodes.Area:
        area.terrain = None if self.terrain is None else site.label(self.terrain)
        area.walls = self.walls
        area.free = self.free
        area.seen = self.seen
        area.in_view = self.in_view
        area.beyond = optional(self.beyond, site)
        area.beyond_target = optional(self.beyond_target, site)
        area.chance = optional(self.chance, site)
        area.pick = optional(self.pick, site)
        area.last = self.last
        area.otherwise = None if self.otherwise is None else self.otherwise.build(site)
        return area

    def __str__(self) -> str:
        figure = self._figure()
        around = _say_point(self.around)
        if figure is not None:
            text = _FIGURES[figure][1].format(size=getattr(self, figure), around=around)
        elif self.region is not None or self.anywhere:
            text = f"the {spoken(self.region or 'arena')}"
        else:
            text = "its own cell" if around == "it" else around
        filters = [
            self.terrain and f"on {spoken(self.terrain)}",
            self.seen is not None and f"{'in' if self.seen else 'out of'} the hero's sight",
            self.in_view and "in view",
            self.beyond_target and f"over {self.beyond_target} from the target",
            self.chance and f"each with a chance of {self.chance}",
        ]
        if self.pick is not None or self.last:
            text = f"the end of {text}" if self.last else f"{self.pick} of {text}"
        kept = listed([part for part in filters if part])
        return f"{text} ({kept})" if kept else text


def build_place(area: Area | None, site: Site) -> nodes.Area:
    """Build where an effect acts: unless it says, the rule's area, or else one cell."""
    return build_point("area", site) if area is None else area.build(site)


class Who(Model):
    """Some creatures. A single word is all of that group."""

    short: ClassVar[str] = "group"

    group: Annotated[str, refers_to("creatures tags", (*SUBJECTS, *SIDES, "area"))] = key(
        "everyone",
        "`self`, `target`, `hero`, `boss` or `source`; `enemies`, `allies`, `others` or "
        "`everyone`; `area` for everyone in the rule's area; or a creature's id or tag.",
        "allies",
    )
    inside: Area | None = key(None, "Only those in these cells.", "{radius: 2}", "in")
    within: Amount | None = key(None, "Only those within this many steps of the owner.", "3")
    in_view: bool = key(False, "Only those that the owner sees.", "true")
    condition: Condition | None = key(
        None, "Only those for whom, as `target`, this holds.", "target.health < 50%", "if"
    )
    pick: Amount | None = key(None, "Only this many, at random. With `prefer` alone, one.", "2")
    prefer: Annotated[str, Among("order", _ORDERS)] | None = key(
        None, "Pick the `oldest`, `nearest` or `weakest` ones, not at random.", "nearest"
    )

    @model_validator(mode="after")
    def _one_needs_no_filter(self) -> Self:
        if self.group in SUBJECTS and self.group != "hero" and self.model_fields_set != {"group"}:
            raise ValueError(f"`{self.group}` is one creature. Put an `if` on the step instead.")
        return self

    def build(self, site: Site) -> nodes.Selector:
        """Build the engine's selector."""
        if self.group in SUBJECTS and self.model_fields_set == {"group"}:
            return selectors.Subject(subject(self.group, site))
        crowd = selectors.Crowd(site.group("everyone" if self.group == "area" else self.group))
        if self.group == "area" or self.inside is not None:
            crowd.area = build_place(self.inside, site)
        crowd.within = optional(self.within, site)
        crowd.in_view = self.in_view
        crowd.condition = optional(self.condition, site)
        crowd.pick = optional(self.pick, site) or (nodes.ONE if self.prefer else None)
        crowd.order = selectors.AT_RANDOM if self.prefer is None else _ORDERS[self.prefer]
        return crowd

    def __str__(self) -> str:
        if self.group in SUBJECTS:
            return SUBJECTS[self.group].phrase
        sides = {"area": "everyone there", "others": "everyone else", "everyone": "everyone"}
        text = sides.get(self.group) or f"{'its' if self.group in SIDES else 'every'} {self.group}"
        parts: list[Any] = [
            (self.prefer or self.pick) and f"{self.pick or 1} ({self.prefer or 'random'}) of",
            spoken(text),
            self.inside and f"in {self.inside}",
            self.within and f"within {self.within}",
            self.in_view and "in view",
            self.condition and f"where {self.condition}",
        ]
        return " ".join(part for part in parts if part)
