"""Every command that the hero can give, as far as it knows."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Ability
from roguelike.engine.systems.turns.commands import (
    DISCARD,
    EQUIP,
    MOVE,
    UNEQUIP,
    USE,
    WAITING,
    Command,
    abilities_of,
)


def legal_commands(view: View) -> list[Command]:
    """List the commands that would not be refused, with every aim of every ability.

    A direction is listed once, as the neighbouring cell.
    """
    hero = view.hero
    commands = [WAITING]
    commands += [Command(MOVE, hero.position.cell + offset) for offset in view.grid.around]
    for ability in abilities_of(hero, None):
        commands += _uses(view, -1, ability)
    for index, item in enumerate(hero.inventory.items):
        for ability in abilities_of(hero, item):
            commands += _uses(view, index, ability)
        commands.append(Command(UNEQUIP if item.equipped else EQUIP, NOWHERE, index))
        commands.append(Command(DISCARD, NOWHERE, index))
    return [command for command in commands if view.refusal(command) is None]


def _uses(view: View, index: i64, ability: Ability) -> list[Command]:
    if ability.aim == codes.AIM_NONE:
        return [Command(USE, NOWHERE, index, ability)]
    if ability.aim == codes.AIM_ITEM:
        carried = len(view.hero.inventory.items)
        return [Command(USE, NOWHERE, index, ability, chosen) for chosen in range(carried)]
    if ability.by_direction:
        here = view.hero.position.cell
        return [Command(USE, here + offset, index, ability) for offset in view.grid.around]
    return [
        Command(USE, cell, index, ability)
        for cell in view.arena.cells
        if ability.aim == codes.AIM_CELL or view.creature_at(cell) is not None
    ]
