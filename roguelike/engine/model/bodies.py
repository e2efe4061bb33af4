"""Where a creature's body is. All distances between creatures are measured here.

A body is a square, of which `position.cell` is the top left cell, or a head with a tail of
segments. It can be reached at any cell, and acts from its square or its head.
"""

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import joined
from roguelike.engine.core.geometry import Grid
from roguelike.engine.model.entity import Entity


def square_at(grid: Grid, corner: i64, size: i64) -> vec[i64]:
    """List the cells of a square, row by row from its top left."""
    cells = vec[i64]([0] * (size * size))
    for row in range(size):
        for column in range(size):
            cells[row * size + column] = corner + row * grid.stride + column
    return cells


def acting_cells(grid: Grid, creature: Entity) -> vec[i64]:
    """List the cells of a creature's square, or its head."""
    return square_at(grid, creature.position.cell, creature.size)


def cells_of(grid: Grid, creature: Entity) -> vec[i64]:
    """List the cells that a creature fills, `position.cell` first."""
    position = creature.position
    if len(position.tail) > 0:
        return grid.distinct(joined(vec[i64]([position.cell]), position.tail))
    return acting_cells(grid, creature)


def acting_cell(grid: Grid, creature: Entity, aim: i64) -> i64:
    """Give the cell from which a creature acts on another cell."""
    return grid.nearest_in_square(creature.position.cell, creature.size, aim)


def edge_cell(grid: Grid, creature: Entity, dx: i64, dy: i64) -> i64:
    """Give the cell from which a creature acts in a direction."""
    last = creature.size - 1
    longer = max(1, max(abs(dx), abs(dy)))  # noqa: PLW3301
    across = (last * (longer + dx) + longer - 1) // (2 * longer)
    down = (last * (longer + dy) + longer - 1) // (2 * longer)
    return creature.position.cell + across + grid.stride * down


def nearness(grid: Grid, a: i64, b: i64) -> i64:
    """Rank two cells by the steps between them, and then by the straight line."""
    return grid.distance(a, b) << 20 | grid.squared(a, b)


def nearest_cell(grid: Grid, creature: Entity, origin: i64) -> i64:
    """Give the cell of a creature that is nearest to another cell."""
    if not creature.large:
        return creature.position.cell
    best = acting_cell(grid, creature, origin)
    for segment in creature.position.tail:
        if nearness(grid, segment, origin) < nearness(grid, best, origin):
            best = segment
    return best


def aimed_cell(grid: Grid, actor: Entity, other: Entity) -> i64:
    """Give the cell of one creature that is nearest to where another acts from."""
    if not other.large:
        return other.position.cell
    best = acting_cell(grid, other, acting_cell(grid, actor, other.position.cell))
    for segment in other.position.tail:
        if nearness_to(grid, actor, segment) < nearness_to(grid, actor, best):
            best = segment
    return best


def nearness_to(grid: Grid, actor: Entity, cell: i64) -> i64:
    """Rank a cell by how near it is to where a creature acts from."""
    return nearness(grid, acting_cell(grid, actor, cell), cell)


def gap_to(grid: Grid, actor: Entity, cell: i64) -> i64:
    """Count the steps from a creature to a cell on open ground."""
    return grid.distance(acting_cell(grid, actor, cell), cell)


def gap(grid: Grid, actor: Entity, other: Entity) -> i64:
    """Count the steps from one creature to another on open ground. Neighbours are 1 apart."""
    if actor.large or other.large:
        return gap_to(grid, actor, aimed_cell(grid, actor, other))
    return grid.distance(actor.position.cell, other.position.cell)


def squared_gap(grid: Grid, actor: Entity, other: Entity) -> i64:
    """Give the square of the straight line from one creature to another."""
    cell = aimed_cell(grid, actor, other)
    return grid.squared(acting_cell(grid, actor, cell), cell)
