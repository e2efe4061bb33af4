"""Reads maps into the layouts of an arena, and finds what is wrong with them."""

from collections.abc import Iterator

from librt.vecs import vec
from mypy_extensions import u8

from roguelike.content.arguments.drawings import rows_of
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.errors import Fault
from roguelike.content.linking.boss_check import BossCheck
from roguelike.content.linking.generated import generated_maps, layout_count, report_no_room
from roguelike.content.linking.layouts import Layouts
from roguelike.content.linking.legends import START, Legend, Meaning, build_legend
from roguelike.content.loading.tree import locate
from roguelike.content.models import arenas
from roguelike.engine.core.cells import blank_table
from roguelike.engine.core.dice import seeded
from roguelike.engine.core.limits import MAX_ARENA_SIDE, MAX_CREATURES
from roguelike.engine.core.map_cache import UNREACHABLE, distance_map, steps
from roguelike.engine.model.bodies import square_at
from roguelike.engine.model.definitions import Terrain
from roguelike.engine.model.encounter import Arena, Placement
from roguelike.engine.model.ground import lay_ground

_MOST_FAULTS = 20
_DRAWS = 20
"""How often the cells of a layout are drawn again, while they seal someone in."""

_Problem = tuple[int, int, str]
"""A row, a column and what is wrong there."""


def build_arenas(
    model: arenas.Arena, context: BuildContext, boss: BossCheck | None, *, known_sound: bool = False
) -> Layouts | None:
    """Give the layouts of an arena, or report its faults and give None.

    Each drawn map is built once for its faults, unless it is `known_sound`. None is generated.
    """
    if len(model.sources) != 1:
        both = "` and `".join(model.sources)
        context.fault(
            f"An arena has one of `{both}`. Remove one that is inherited with `null`."
            if both
            else "`map` is missing. An arena needs `map`, `maps` or `generate`."
        )
        return None
    if model.generate is not None:
        return _generated_layouts(model, model.generate, context, boss)
    texts = model.maps or [model.map or ""]
    legend, border = _terms(model, set("".join(texts)), context)
    maps = [
        _Map(text, legend, _map_context(model, index, context)) for index, text in enumerate(texts)
    ]
    cells = sum(each.cells for each in maps)
    if len(maps) > 1 and cells > arenas.MAX_LAYOUT_CELLS:
        context.at("maps").fault(
            f"All maps together can have at most {arenas.MAX_LAYOUT_CELLS:,} cells."
        )
        return None
    if not (known_sound or all([each.is_readable() for each in maps])):  # noqa: C419
        return None
    rounds = 1
    if any(each.varies for each in maps):
        rounds = max(1, layout_count(model, cells // len(maps), context) // len(maps))

    def build(number: int) -> Arena | None:
        return maps[number % len(maps)].build(number, border, model, context, boss)

    layouts = Layouts(len(maps) * rounds, build, context.linker)
    return layouts if known_sound or layouts.check(range(len(maps)), keep=True) else None


def _generated_layouts(
    model: arenas.Arena, wanted: arenas.Generate, context: BuildContext, boss: BossCheck | None
) -> Layouts | None:
    maps = generated_maps(model, context)
    if maps is None:
        return None
    legend, border = _terms(maps.arena, maps.characters, context)

    def build(number: int) -> Arena | None:
        if not (text := maps.text(number)):
            report_no_room(wanted, context)
            return None
        drawn = _Map(text, legend, context.at("generate"))
        return drawn.build(number, border, model, context, boss) if drawn.is_readable() else None

    placed = (meaning for char in maps.characters for meaning in legend.get(char, ()))
    has_boss = boss is None or boss.appears(kind for each in placed for kind in each.creatures)
    fits = _regions_fit(model, wanted.width, wanted.height, context)
    return Layouts(maps.count, build, context.linker) if has_boss and fits else None


def _terms(model: arenas.Arena, used: set[str], context: BuildContext) -> tuple[Legend, Terrain]:
    """Give the legend, and the terrain round the map."""
    legend, border = build_legend(model, used, context), context.linker.terrain("wall")
    # An arena needs to know which terrain is disguised, and how large the creatures are.
    context.linker.finish()
    return legend, border


def _map_context(model: arenas.Arena, layout: int, context: BuildContext) -> BuildContext:
    """Give the place at which the map of a layout is written."""
    if model.maps:
        return context.at("maps", layout % len(model.maps))
    return context.at(model.sources[0])


class _Map:
    """One drawn map."""

    def __init__(self, text: str, legend: Legend, context: BuildContext) -> None:
        self.rows = rows_of(text)
        self.cells = sum(map(len, self.rows))
        self._top = next((at for at, line in enumerate(text.split("\n")) if line.strip()), 0)
        self._legend = legend
        self._context = context

    @property
    def varies(self) -> bool:
        return any(len(self._legend[char]) > 1 for char in set("".join(self.rows)))

    def is_readable(self) -> bool:
        if max(len(self.rows), *map(len, self.rows)) > MAX_ARENA_SIDE:
            self._context.fault(f"An arena can be at most {MAX_ARENA_SIDE} by {MAX_ARENA_SIDE}.")
            return False
        return self._report(list(_problems(self.rows, self._legend)))

    def build(
        self,
        layout: int,
        border: Terrain,
        model: arenas.Arena,
        context: BuildContext,
        boss: BossCheck | None,
    ) -> Arena | None:
        """Draw each cell's meaning. Saves name a layout by its number, so this must not change."""
        dice, varies = seeded(layout), self.varies
        for _ in range(_DRAWS):
            choices = [[self._legend[char] for char in row] for row in self.rows]
            meanings = [[each[dice.flat(0, len(each) - 1)] for each in row] for row in choices]
            arena = self._arena(meanings, border, model, context)
            problems = list(_misfits(arena))
            if varies and not problems:
                problems = list(_sealed_in(arena, choices))
            if not (varies and problems):
                break
        fits = _regions_fit(model, len(self.rows[0]), len(self.rows), context)
        sound = self._report(problems) and (boss is None or boss.passes(arena, self._context))
        return arena if sound and fits else None

    def _arena(
        self,
        meanings: list[list[Meaning]],
        border: Terrain,
        model: arenas.Arena,
        context: BuildContext,
    ) -> Arena:
        terrain = [[meaning.terrain for meaning in row] for row in meanings]
        ground = lay_ground(context.linker.book.terrains, terrain, border)
        start = next((row.index(START), y) for y, row in enumerate(self.rows) if START in row)
        arena = Arena(ground, ground.grid.cell(*start))
        by_cell = {
            ground.grid.cell(x, y): meaning
            for y, row in enumerate(meanings)
            for x, meaning in enumerate(row)
        }
        _populate(arena, by_cell, model, context)
        return arena

    def _report(self, problems: list[_Problem]) -> bool:
        context = self._context
        section, name, *keys = context.keys
        location = locate(context.linker.resolved.sections[str(section)][str(name)], keys)
        for row, column, message in problems[:_MOST_FAULTS]:
            place = location and location.inside(self._top + row, column)
            context.linker.faults[Fault(place, context.path, message)] = None
        return not problems


def _misfits(arena: Arena) -> Iterator[_Problem]:
    """Find the large bodies that stand in a wall, over the edge or on someone else."""
    grid = arena.ground.grid
    placed = [placement for placement in arena.placements if placement.creatures]
    taken = {arena.start, *(placement.cell for placement in placed)}
    for placement in placed:
        kind = max(placement.creatures, key=lambda kind: kind.size)
        for cell in square_at(grid, placement.cell, kind.size)[1:]:
            walled = not grid.holds(cell) or arena.ground.solid(cell)
            if walled or cell in taken:
                message = (
                    f"`{kind.id}` fills {kind.size} by {kind.size} cells from here, to the right"
                    f" and down, and {'a wall' if walled else 'someone else'} is in the way."
                )
                yield grid.y(placement.cell), grid.x(placement.cell), message
                break
            taken.add(cell)


def _sealed_in(arena: Arena, choices: list[list[list[Meaning]]]) -> Iterator[_Problem]:
    """Find those whom the hero cannot walk to only because of how the cells were drawn."""
    grid = arena.ground.grid
    could_be_open = blank_table(grid.size)
    for y, row in enumerate(choices):
        for x, meanings in enumerate(row):
            could_be_open[grid.cell(x, y)] = any(
                not (m.terrain.solid or m.terrain.pit) for m in meanings
            )
    at_best = distance_map(grid, could_be_open, arena.start)
    as_drawn = distance_map(grid, vec[u8](arena.ground.climbing.open), arena.start)
    for placement in arena.placements:
        if steps(at_best, placement.cell) < steps(as_drawn, placement.cell) == UNREACHABLE:
            message = "The cells that are drawn from a list keep leaving no way through to here."
            yield grid.y(placement.cell), grid.x(placement.cell), message


def _problems(rows: list[str], legend: Legend) -> Iterator[_Problem]:
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)
    strays: set[str] = set()
    starts = 0
    for y, row in enumerate(rows):
        if len(row) != width:
            yield (
                y,
                min(width, len(row)),
                f"The map is ragged: this row is {len(row)} long, not {width}.",
            )
        for x, char in enumerate(row):
            starts += char == START
            if char == START and starts > 1:
                yield y, x, "The map has a second `@`."
            if char not in legend and char not in strays:
                strays.add(char)
                yield y, x, f"{'A space' if char == ' ' else f'`{char}`'} is not in the legend."
    if not starts:
        yield 0, 0, "The map has no `@` for the hero to start on."
    peopled = {
        char for char, meanings in legend.items() if any(each.creatures for each in meanings)
    }
    if sum(char in peopled for row in rows for char in row) >= MAX_CREATURES:
        yield 0, 0, f"At most {MAX_CREATURES:,} creatures can be alive, the hero among them."


def _regions_fit(model: arenas.Arena, width: int, height: int, context: BuildContext) -> bool:
    outside = [name for name, box in model.regions.items() if box[2] >= width or box[3] >= height]
    for name in outside:
        context.at("regions", name).fault(f"The map is only {width} by {height}.")
    return not outside


def _populate(
    arena: Arena, meanings: dict[int, Meaning], model: arenas.Arena, context: BuildContext
) -> None:
    grid = arena.ground.grid
    regions: dict[str, dict[int, None]] = {}
    for name, (left, top, right, bottom) in model.regions.items():
        if grid.contains(right, bottom):
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            regions[name] = {grid.cell(x, y): None for y in rows for x in columns}
    for cell, meaning in meanings.items():
        for name in meaning.regions:
            regions.setdefault(name, {})[cell] = None
        if meaning.creatures or meaning.loot is not None:
            placement = Placement(cell, meaning.creatures, meaning.loot)
            placement.state = meaning.state
            arena.add_placement(placement)
    for name, cells in regions.items():
        arena.add_region(context.label(name), list(cells))
