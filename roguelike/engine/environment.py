"""The arena's own life: changing terrain, and gases, fire and webs."""

from roguelike.engine import codes
from roguelike.engine.definitions import Gas, Terrain
from roguelike.engine.fight import Cloud, Fight
from roguelike.engine.geometry import includes
from roguelike.engine.limits import MAX_NUMBER
from roguelike.engine.rules import run_place
from roguelike.engine.traits import immune


def set_terrain(fight: Fight, cell: int, terrain: Terrain) -> None:
    """Change a cell. No wall closes on a creature."""
    if fight.ground.at(cell) is terrain or (terrain.solid and fight.occupants[cell] is not None):
        return
    fight.ground = fight.ground.changed(cell, terrain)
    if not includes(fight.memory.stale, cell):
        fight.memory.stale.append(cell)
    fight.sink.terrain_changed(fight, cell, terrain)


def cloud_of(fight: Fight, gas: Gas) -> Cloud:
    """Give the layer for a gas. Layers are kept in the order of their ids."""
    place = 0
    for cloud in fight.clouds:
        if cloud.gas is gas:
            return cloud
    for cloud in fight.clouds:
        if cloud.gas.id < gas.id:
            place += 1
    cloud = Cloud(gas, [0] * fight.grid.size, [])
    fight.clouds = [*fight.clouds[:place], cloud, *fight.clouds[place:]]
    return cloud


def release(fight: Fight, gas: Gas, cell: int, amount: int) -> None:
    """Put gas on a cell. Gas adds up, a web keeps the greater amount, fire is not topped up."""
    terrain = fight.ground.at(cell)
    kindles = gas.spread == codes.SPREAD_BURN and terrain.burns_to is not None
    if amount <= 0 or (fight.ground.solid(cell) and not kindles):
        return
    cloud = cloud_of(fight, gas)
    present = cloud.amounts[cell]
    if present == 0:
        cloud.cells.append(cell)
        cloud.amounts[cell] = amount
    elif gas.spread == codes.SPREAD_DIFFUSE:
        cloud.amounts[cell] = min(MAX_NUMBER, present + amount)
    elif gas.spread == codes.SPREAD_NONE:
        cloud.amounts[cell] = max(present, amount)


def disperse(cloud: Cloud, cells: list[int]) -> None:
    """Take a gas off some cells."""
    for cell in cells:
        cloud.amounts[cell] = 0
    cloud.cells = [cell for cell in cloud.cells if cloud.amounts[cell] > 0]


def update_cloud(fight: Fight, cloud: Cloud) -> None:
    """Let a gas act on whoever is in it, then spread and thin out."""
    gas = cloud.gas
    if gas.trait.triggers:
        for creature in fight.creatures:
            cell = creature.position.cell
            if cloud.amounts[cell] > 0 and creature.alive and not immune(creature, gas.labels):
                run_place(gas, codes.ON_CLOCK, fight, creature, cell)
    if gas.spread == codes.SPREAD_DIFFUSE:
        _diffuse(fight, cloud)
    else:
        _fade(fight, cloud)


def _holds_gas(fight: Fight, cell: int) -> bool:
    ground = fight.ground
    return not ground.solid(cell) and not ground.at(cell).airtight


def _diffuse(fight: Fight, cloud: Cloud) -> None:
    amounts = cloud.amounts
    cross = fight.grid.cross
    reached = cloud.cells.copy()
    for cell in cloud.cells:
        for offset in cross:
            # -1 marks an empty cell as already listed.
            if amounts[cell + offset] == 0 and _holds_gas(fight, cell + offset):
                amounts[cell + offset] = -1
                reached.append(cell + offset)
    means: list[int] = []
    for cell in reached:
        total = max(0, amounts[cell])
        count = 1
        for offset in cross:
            if _holds_gas(fight, cell + offset):
                total += max(0, amounts[cell + offset])
                count += 1
        means.append(total // count if _holds_gas(fight, cell) else 0)
    cloud.cells = []
    for index, cell in enumerate(reached):
        amounts[cell] = max(0, means[index] - 1)
        if means[index] > 1:
            cloud.cells.append(cell)


def _fade(fight: Fight, cloud: Cloud) -> None:
    amounts = cloud.amounts
    burns = cloud.gas.spread == codes.SPREAD_BURN
    before = cloud.cells
    cloud.cells = []
    if burns:
        for cell in before:
            for offset in fight.grid.cross:
                if fight.ground.at(cell + offset).burns_to is not None:
                    release(fight, cloud.gas, cell + offset, cloud.gas.catches)
    for cell in before:
        amounts[cell] -= 1
        if amounts[cell] > 0:
            cloud.cells.append(cell)
        elif burns:
            ashes = fight.ground.at(cell).burns_to
            if ashes is not None:
                set_terrain(fight, cell, ashes)
