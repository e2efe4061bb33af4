"""The numbered actions: waiting, the eight moves, and each row of abilities with each aim."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.rows import MAX_ABILITIES, MAX_OTHERS, AbilityRow, known_cell
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.turns.commands import (
    MOVE,
    USE,
    WAITING,
    Command,
    aim_at,
    why_not_there,
)

_FIRST_USE: Final = 9
_AIM_RADIUS: Final = 5
_AIM_SIDE: Final = 2 * _AIM_RADIUS + 1
_CELL_AIMS: Final = _AIM_SIDE * _AIM_SIDE
"""The cells round the hero, row by row. The aims after them are the rows of creatures."""
_NO_AIM: Final = _CELL_AIMS // 2
"""The hero's own cell."""
_AIMS: Final = _CELL_AIMS + MAX_OTHERS
ACTION_COUNT: Final = _FIRST_USE + MAX_ABILITIES * _AIMS


def command_of(
    view: View, others: list[Entity], abilities: list[AbilityRow], action: i64
) -> Command:
    """Give the command of an action that the mask allows."""
    here = view.hero.position.cell
    if action < _FIRST_USE:
        return WAITING if action == 0 else Command(MOVE, here + view.grid.around[action - 1])
    row = abilities[(action - _FIRST_USE) // _AIMS]
    aim = (action - _FIRST_USE) % _AIMS
    cell = NOWHERE
    if aim >= _CELL_AIMS:
        cell = known_cell(view, others[aim - _CELL_AIMS])
    elif aim != _NO_AIM:
        dx = aim % _AIM_SIDE - _AIM_RADIUS
        cell = view.grid.shifted(here, dx, aim // _AIM_SIDE - _AIM_RADIUS)
    return Command(USE, cell, row.index, row.ability)


def fill_mask(mask: vec[u8], view: View, others: list[Entity], abilities: list[AbilityRow]) -> None:
    """Put a 1 for each action that would not be refused. Waiting is always allowed."""
    # Rows of abilities are only ever added, so the rest has never been written.
    for action in range(_FIRST_USE + len(abilities) * _AIMS):
        mask[action] = 0
    mask[0] = 1
    around = view.grid.around
    for direction in range(len(around)):
        if view.refusal(Command(MOVE, view.hero.position.cell + around[direction])) is None:
            mask[1 + direction] = 1
    for number, row in enumerate(abilities):
        if row.ready and view.result == codes.ONGOING:
            _mask_aims(view, others, row, mask, _FIRST_USE + number * _AIMS)


def _allows(view: View, row: AbilityRow, cell: i64) -> bool:
    return view.refusal(Command(USE, cell, row.index, row.ability)) is None


def _mask_aims(
    view: View, others: list[Entity], row: AbilityRow, mask: vec[u8], first: i64
) -> None:
    if row.ability.aim == codes.AIM_NONE:
        if _allows(view, row, NOWHERE):
            mask[first + _NO_AIM] = 1
        return
    for number, creature in enumerate(others):
        if _allows(view, row, known_cell(view, creature)):
            mask[first + _CELL_AIMS + number] = 1
    if row.ability.aim == codes.AIM_CELL:
        _mask_cells(view, row, mask, first)


def _mask_cells(view: View, row: AbilityRow, mask: vec[u8], first: i64) -> None:
    """Allow the cells in reach. This is most of a step's work, so all share one scope."""
    grid = view.grid
    here = view.hero.position.cell
    ability = row.ability
    anywhere = ability.reach is None and ability.condition is None and not ability.by_direction
    scope = view.scope(None)
    scope.item = row.item
    left, top, right, bottom = grid.extent(here, _AIM_RADIUS)
    for dy in range(top, bottom + 1):
        for dx in range(left, right + 1):
            cell = here + dy * grid.stride + dx
            if cell != here and (anywhere or _fits(ability, scope, cell)):
                mask[first + _NO_AIM + dy * _AIM_SIDE + dx] = 1


def _fits(ability: Ability, scope: Scope, cell: i64) -> bool:
    aim_at(scope, cell)
    return why_not_there(ability, scope) is None
