"""Reads a map into an arena, and finds what is wrong with it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.errors import Fault
from roguelike.content.keywords import STATES
from roguelike.content.loading.tree import locate
from roguelike.content.models import encounters
from roguelike.engine.core.limits import MAX_ARENA_SIDE, MAX_CREATURES
from roguelike.engine.model.definitions import CreatureKind, Loot, Terrain
from roguelike.engine.model.encounter import Arena, Placement
from roguelike.engine.model.ground import lay_ground

_START = "@"
_MOST_FAULTS = 20


@dataclass
class _Meaning:
    """What a character of the map puts on its cells."""

    terrain: Terrain
    creatures: list[CreatureKind] = field(default_factory=list)
    loot: Loot | None = None
    state: int = 0
    regions: list[str] = field(default_factory=list)


def build_arena(model: encounters.Arena, context: BuildContext) -> Arena | None:
    """Build an arena, or report its faults and give None."""
    lines = [line.rstrip() for line in model.map.split("\n")]
    top = next((number for number, line in enumerate(lines) if line), 0)
    rows = "\n".join(lines).strip("\n").split("\n")
    if max(len(rows), *map(len, rows)) > MAX_ARENA_SIDE:
        context.at("map").fault(f"An arena can be at most {MAX_ARENA_SIDE} by {MAX_ARENA_SIDE}.")
        return None
    legend = _legend(model, set("".join(rows)), context)
    problems = list(_problems(rows, legend))
    for row, column, message in problems[:_MOST_FAULTS]:
        _fault_in_map(context, top + row, column, message)
    if problems:
        return None
    linker = context.linker
    border = linker.terrain("wall")
    # The arena needs to know which terrain is disguised.
    linker.finish()
    terrain = [[legend[char].terrain for char in row] for row in rows]
    ground = lay_ground(linker.book.terrains, terrain, border)
    chars = {
        ground.grid.cell(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)
    }
    arena = Arena(ground, next(cell for cell, char in chars.items() if char == _START))
    _populate(arena, {cell: legend[char] for cell, char in chars.items()}, model, context)
    return arena


def _legend(model: encounters.Arena, used: set[str], context: BuildContext) -> dict[str, _Meaning]:
    linker = context.linker
    floor = _Meaning(linker.terrain(model.floor))
    legend = {
        char: _Meaning(linker.terrain(name))
        for name, definition in reversed(linker.resolved.sections["terrain"].items())
        for char in used
        if str(definition.get("symbol")) == char
    }
    legend |= {".": floor, _START: floor}
    for char, symbol in model.legend.items():
        meaning = legend[char] = _meaning(symbol, floor, context.at("legend", char))
        if meaning.terrain.solid and (meaning.creatures or char == _START):
            context.at("legend", char).fault(f"Nobody can stand in `{meaning.terrain.id}`.")
        if meaning.creatures and char == _START:
            context.at("legend", char).fault("The hero starts here, so no creature can.")
    return legend


def _meaning(symbol: encounters.Symbol, floor: _Meaning, context: BuildContext) -> _Meaning:
    linker = context.linker
    meaning = replace(floor, creatures=[linker.creature(name) for name in symbol.creature])
    if symbol.id is not None and linker.names.has("creatures", symbol.id):
        meaning.creatures = [linker.creature(symbol.id)]
    elif symbol.id is not None and linker.names.has("terrain", symbol.id):
        meaning.terrain = linker.terrain(symbol.id)
    elif symbol.id is not None:
        meaning.loot = Loot([linker.item(symbol.id)])
    if symbol.terrain is not None:
        meaning.terrain = linker.terrain(symbol.terrain)
    if symbol.item is not None:
        meaning.loot = symbol.item.build(context.at("item"))
    meaning.state = 0 if symbol.state is None else STATES[symbol.state].code
    meaning.regions = symbol.region
    return meaning


def _problems(rows: list[str], legend: dict[str, _Meaning]) -> Iterator[tuple[int, int, str]]:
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
            starts += char == _START
            if char == _START and starts > 1:
                yield y, x, "The map has a second `@`."
            if char not in legend and char not in strays:
                strays.add(char)
                yield y, x, f"{'A space' if char == ' ' else f'`{char}`'} is not in the legend."
    if not starts:
        yield 0, 0, "The map has no `@` for the hero to start on."
    if (
        sum(bool(legend[char].creatures) for row in rows for char in row if char in legend)
        >= MAX_CREATURES
    ):
        yield 0, 0, f"At most {MAX_CREATURES:,} creatures can be alive, the hero among them."


def _fault_in_map(context: BuildContext, row: int, column: int, message: str) -> None:
    section, name, *keys = context.at("map").keys
    location = locate(context.linker.resolved.sections[str(section)][str(name)], keys)
    fault = Fault(location and location.inside(row, column), context.at("map").path, message)
    context.linker.faults[fault] = None


def _populate(
    arena: Arena, meanings: dict[int, _Meaning], model: encounters.Arena, context: BuildContext
) -> None:
    grid = arena.ground.grid
    regions: dict[str, dict[int, None]] = {}
    for name, (left, top, right, bottom) in model.regions.items():
        if not grid.contains(right, bottom):
            context.at("regions", name).fault(f"The map is only {grid.width} by {grid.height}.")
            continue
        columns = range(left, right + 1)
        regions[name] = {grid.cell(x, y): None for y in range(top, bottom + 1) for x in columns}
    for cell, meaning in meanings.items():
        for name in meaning.regions:
            regions.setdefault(name, {})[cell] = None
        if meaning.creatures or meaning.loot is not None:
            placement = Placement(cell, meaning.creatures, meaning.loot)
            placement.state = meaning.state
            arena.placements.append(placement)
    for name, cells in regions.items():
        arena.add_region(context.label(name), list(cells))


def reachable(arena: Arena) -> set[int]:
    """Give the cells that the hero could get to by flying, or by burning a way."""
    ground = arena.ground
    reached = {arena.start}
    frontier = [arena.start]
    while frontier:
        origin = frontier.pop()
        for cell in (origin + offset for offset in ground.grid.around):
            passable = not ground.solid(cell) or ground.at(cell).burns_to is not None
            if passable and cell not in reached and ground.grid.holds(cell):
                reached.add(cell)
                frontier.append(cell)
    return reached
