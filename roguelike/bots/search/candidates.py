"""The commands that are worth comparing by rollouts."""

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.items import Item
from roguelike.engine.systems.commands import MOVE, USE, WAITING, Command, abilities_of


def every_command(view: View, own: Command) -> list[Command]:
    """List the steps, blows and uses of abilities that the hero could make instead of `own`."""
    here = view.hero.position.cell
    commands = [WAITING] + [Command(MOVE, here + offset) for offset in view.grid.around]
    for index, item in enumerate(view.hero.inventory.items):
        commands += _uses(view, index, item)
    commands += _uses(view, -1, None)
    return [each for each in commands if not each.same_as(own) and view.refusal(each) is None]


def _uses(view: View, index: int, item: Item | None) -> list[Command]:
    """List the uses of the abilities that give advice. An aimed one goes at the nearest enemy."""
    here = view.hero.position.cell
    nearest = NOWHERE
    for enemy in view.enemies:
        cell = view.cell_of(enemy)
        if nearest == NOWHERE or view.grid.squared(here, cell) < view.grid.squared(here, nearest):
            nearest = cell
    return [
        Command(USE, NOWHERE if ability.aim == codes.AIM_NONE else nearest, index, ability)
        for ability in abilities_of(view.hero, item)
        if ability.advice and ability.aim != codes.AIM_ITEM
    ]
