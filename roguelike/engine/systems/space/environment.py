"""Changes to the arena: terrain, and gases, fire and webs."""

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.cells import NO_CELLS, joined
from roguelike.engine.core.limits import MAX_NUMBER, NOWHERE
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.definitions import Gas, Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Cloud, Fight
from roguelike.engine.model.ground import AIRY
from roguelike.engine.systems.rules import run_place, run_terrains
from roguelike.engine.systems.space.marks import stop_rays
from roguelike.engine.systems.stats import immune


def set_terrain(fight: Fight, cells: vec[i64], terrain: Terrain, spared: i64 = NOWHERE) -> None:
    """Change some cells, all at once. No wall closes on a creature.

    Whoever stands on a changed cell enters the new terrain, unless that is the `spared` cell.
    """
    changes = [(int(cell), terrain) for cell in cells if fight.ground.at(cell) is not terrain]
    if changes:
        change_terrain(fight, changes, spared)


def change_terrain(fight: Fight, changes: list[tuple[int, Terrain]], spared: i64) -> None:
    """Do the same with a terrain for each cell."""
    changed: list[tuple[int, Terrain]] = []
    cells = vec[i64](capacity=len(changes))
    walls = NO_CELLS
    for cell, terrain in changes:
        blocked = terrain.solid and fight.occupants[cell] is not None
        if fight.ground.at(cell) is not terrain and not blocked:
            changed.append((cell, terrain))
            cells = append(cells, cell)
            if terrain.solid and not fight.ground.solid(cell):
                walls = append(walls, cell)
    ground = fight.ground = fight.ground.with_changes(changed)
    if len(walls) > 0:
        stop_rays(fight, walls)
    fight.memory.stale = joined(fight.memory.stale, fight.grid.without(cells, fight.memory.stale))
    occupied = NO_CELLS
    for cell in cells:
        fight.observer.terrain_changed(fight, cell, ground.at(cell))
        if fight.occupants[cell] is not None and cell != spared:
            occupied = append(occupied, cell)
    if len(occupied) > 0:
        _enter_changed(fight, occupied)


def _enter_changed(fight: Fight, cells: vec[i64]) -> None:
    ground = fight.ground
    # Those who enter are listed first, since a fall moves one of them to another cell.
    occupants = [fight.occupants[cell] for cell in cells]
    for first, occupant in enumerate(occupants):
        if occupant is None or (occupant.large and occupants.index(occupant) < first):
            continue
        entered = NO_CELLS
        for index, cell in enumerate(cells):
            stayed = occupants[index] is occupant and fight.occupants[cell] is occupant
            if stayed and fight.ground.at(cell) is ground.at(cell):
                entered = append(entered, cell)
        run_terrains(fight, occupant, codes.ON_ENTER, entered)


def cloud_of(fight: Fight, gas: Gas) -> Cloud:
    """Give the layer for a gas. Layers are kept in the order of their ids."""
    place = 0
    for cloud in fight.clouds:
        if cloud.gas is gas:
            return cloud
    for cloud in fight.clouds:
        if cloud.gas.id < gas.id:
            place += 1
    cloud = Cloud(gas, fight.grid.size)
    fight.clouds = [*fight.clouds[:place], cloud, *fight.clouds[place:]]
    return cloud


def release(fight: Fight, gas: Gas, cell: i64, amount: i64) -> None:
    """Put gas on a cell. Gas adds up, a web keeps the greater amount, fire is not topped up."""
    kindles = gas.spread == codes.SPREAD_BURN and fight.ground.at(cell).burns_to is not None
    if amount <= 0 or (fight.ground.solid(cell) and not kindles):
        return
    cloud = cloud_of(fight, gas)
    present = cloud.amounts[cell]
    if present == 0:
        cloud.fill(cell, amount)
    elif gas.spread == codes.SPREAD_DIFFUSE:
        cloud.amounts[cell] = min(MAX_NUMBER, present + amount)
    elif gas.spread == codes.SPREAD_NONE:
        cloud.amounts[cell] = max(present, amount)


def disperse(cloud: Cloud, cells: vec[i64]) -> None:
    """Take a gas off some cells."""
    for cell in cells:
        cloud.amounts[cell] = 0
    cloud.drop_empty_cells()


def update_cloud(fight: Fight, cloud: Cloud) -> None:
    """Let a gas act on whoever is in it, then spread and thin out."""
    gas = cloud.gas
    if gas.trait.triggers:
        for creature in fight.creatures:
            cell = _thickest(fight, cloud, creature) if creature.large else creature.position.cell
            if cloud.amounts[cell] > 0 and creature.alive and not immune(creature, gas.labels):
                run_place(gas, codes.ON_CLOCK, fight, creature, cell)
    if gas.spread == codes.SPREAD_DIFFUSE:
        _diffuse(fight, cloud)
    elif gas.spread == codes.SPREAD_BURN:
        _burn(fight, cloud)
    else:
        _fade(cloud, len(cloud.cells))


def _thickest(fight: Fight, cloud: Cloud, creature: Entity) -> i64:
    """Give the cell of a body that holds the most of a gas."""
    best = creature.position.cell
    for cell in cells_of(fight.grid, creature):
        if cloud.amounts[cell] > cloud.amounts[best]:
            best = cell
    return best


def _diffuse(fight: Fight, cloud: Cloud) -> None:
    amounts = cloud.amounts
    features = fight.ground.features
    cross = fight.grid.cross
    reached = cloud.cells[:]
    for origin in cloud.cells:
        for offset in cross:
            # -1 marks an empty cell as already listed.
            if features[origin + offset] & AIRY and amounts[origin + offset] == 0:
                amounts[origin + offset] = -1
                reached = append(reached, origin + offset)
    means = vec[i64]([_mean(amounts, features, cell, cross) for cell in reached])
    for index in range(len(reached)):
        amounts[reached[index]] = max(0, means[index] - 1)
    cloud.cells = reached
    cloud.drop_empty_cells()


def _mean(amounts: vec[i64], features: bytes, centre: i64, cross: vec[i64]) -> i64:
    if not features[centre] & AIRY:
        return 0
    total: i64 = max(0, amounts[centre])
    count: i64 = 1
    for offset in cross:
        cell = centre + offset
        if features[cell] & AIRY:
            total += max(0, amounts[cell])
            count += 1
    return total // count


def _fade(cloud: Cloud, oldest: i64) -> None:
    """Reduce the gas by 1 in its oldest cells."""
    emptied = False
    for index in range(oldest):
        cell = cloud.cells[index]
        cloud.amounts[cell] -= 1
        emptied = emptied or cloud.amounts[cell] == 0
    if emptied:
        cloud.drop_empty_cells()


def _burn(fight: Fight, cloud: Cloud) -> None:
    burning = cloud.cells[:]
    for cell in burning:
        for offset in fight.grid.cross:
            if fight.ground.at(cell + offset).burns_to is not None:
                release(fight, cloud.gas, cell + offset, cloud.gas.catches)
    _fade(cloud, len(burning))
    for cell in burning:
        ashes = fight.ground.at(cell).burns_to
        if ashes is not None and cloud.amounts[cell] == 0:
            set_terrain(fight, vec[i64]([cell]), ashes)
