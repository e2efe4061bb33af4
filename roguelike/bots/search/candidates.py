"""The commands that are worth trying in a position."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.cells import USUAL_CELLS, sorted_by
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.bodies import nearest_cell
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.turns.commands import (
    EQUIP,
    MOVE,
    USE,
    WAITING,
    Command,
    abilities_of,
    ability_scope,
    aim_at,
    refusal,
    why_not_there,
    why_unready,
)

FEW_CELLS: Final = 2
_LONGEST_AIM: Final[i64] = 8
"""How far from the hero an empty cell is aimed at."""


def blows(fight: Fight) -> list[Command]:
    """List the ordinary attacks."""
    return _moves(fight, True)


def steps(fight: Fight) -> list[Command]:
    """List waiting, and the steps."""
    return [WAITING, *_moves(fight, False)]


def _moves(fight: Fight, attacking: bool) -> list[Command]:
    hero = fight.hero
    commands: list[Command] = []
    for offset in fight.grid.around:
        cell = hero.position.cell + offset
        occupant = fight.occupants[cell]
        if attacking == (occupant is not None and fight.hostile(hero, occupant)):
            command = Command(MOVE, cell)
            if refusal(fight, command, False) is None:
                commands.append(command)
    return commands


def changes_of_gear(fight: Fight) -> list[Command]:
    """List what can be put on, and the uses of abilities on what is worn."""
    items = fight.hero.inventory.items
    commands: list[Command] = []
    for index, item in enumerate(items):
        if item.kind.slot and not item.equipped:
            commands.append(Command(EQUIP, NOWHERE, index))
        for ability in abilities_of(fight.hero, item):
            if ability.aim == codes.AIM_ITEM:
                worn = [place for place in range(len(items)) if items[place].equipped]
                commands += [Command(USE, NOWHERE, index, ability, place) for place in worn]
    return [command for command in commands if refusal(fight, command, False) is None]


def uses(fight: Fight, creatures: i64, cells: i64) -> list[Command]:
    """List the uses of abilities, each aimed at up to so many creatures and empty cells."""
    commands: list[Command] = []
    aims = _creature_cells(fight)
    for ability in abilities_of(fight.hero, None):
        commands += _uses_of(fight, -1, None, ability, aims, creatures, cells)
    for index, item in enumerate(fight.hero.inventory.items):
        for ability in abilities_of(fight.hero, item):
            commands += _uses_of(fight, index, item, ability, aims, creatures, cells)
    return commands


def _creature_cells(fight: Fight) -> vec[i64]:
    """List a cell of each creature in view, the nearest first."""
    grid = fight.grid
    here = fight.hero.position.cell
    cells = vec[i64]([nearest_cell(grid, creature, here) for creature in fight.memory.visible])
    return sorted_by(cells, vec[i64]([grid.squared(here, cell) for cell in cells]))


def _uses_of(
    fight: Fight,
    index: i64,
    item: Item | None,
    ability: Ability,
    aims: vec[i64],
    creatures: i64,
    cells: i64,
) -> list[Command]:
    scope = ability_scope(fight, item, NOWHERE)
    commands: list[Command] = []
    if ability.aim == codes.AIM_ITEM or why_unready(ability, scope) is not None:
        return commands
    if ability.aim == codes.AIM_NONE:
        if why_not_there(ability, scope) is None:
            commands.append(Command(USE, NOWHERE, index, ability))
        return commands
    if ability.by_direction:
        for cell in _directions(fight, ability, scope, aims[:creatures], cells):
            if _reaches(ability, scope, cell):
                commands.append(Command(USE, cell, index, ability))
        return commands
    for cell in aims:
        if len(commands) < creatures and _reaches(ability, scope, cell):
            commands.append(Command(USE, cell, index, ability))
    if ability.aim == codes.AIM_CELL and cells > 0:
        commands += [Command(USE, cell, index, ability) for cell in _spread(ability, scope, cells)]
    return commands


def _directions(
    fight: Fight, ability: Ability, scope: Scope, aims: vec[i64], cells: i64
) -> vec[i64]:
    """List the neighbouring cells towards some creatures, or all eight if many cells are wanted."""
    grid = fight.grid
    here = fight.hero.position.cell
    if cells > FEW_CELLS:
        return vec[i64]([here + offset for offset in grid.around])
    reach: i64 = _LONGEST_AIM if ability.reach is None else whole(ability.reach.value(scope))
    near = vec[i64]([cell for cell in aims if grid.distance(here, cell) <= reach + 1])
    return grid.distinct(vec[i64]([here + grid.heading(here, cell) for cell in near]))


def _reaches(ability: Ability, scope: Scope, cell: i64) -> bool:
    aim_at(scope, cell)
    return why_not_there(ability, scope) is None


def _spread(ability: Ability, scope: Scope, count: i64) -> vec[i64]:
    """Pick empty cells from all over an ability's range. Each turn picks others."""
    fight = scope.fight
    memory = fight.memory
    reach: i64 = _LONGEST_AIM
    if ability.reach is not None:
        reach = min(reach, whole(ability.reach.value(scope)))
    cells = vec[i64](capacity=USUAL_CELLS)
    for cell in fight.grid.square(fight.hero.position.cell, reach):
        empty = fight.occupants[cell] is None and not fight.ground.solid(cell)
        if empty and memory.view[cell] <= memory.radius and _reaches(ability, scope, cell):
            cells = append(cells, cell)
    total: i64 = len(cells)
    if total <= count:
        return cells
    shift = 7 * fight.hero_turns
    return vec[i64]([cells[(shift + number * total // count) % total] for number in range(count)])
