"""The hero's commands that the entries of a test's `play` stand for."""

from roguelike.content.keywords import COMPASS
from roguelike.content.models.scenarios import ANY_ENEMY, Turn, Use
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.bodies import aimed_cell, gap
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns import commands
from roguelike.engine.systems.turns.commands import Command


class CannotPlayError(Exception):
    """A test asks for something that cannot be done in its fight as that stands."""


def creatures_called(fight: Fight, name: str) -> list[Entity]:
    """List the `hero`, the `boss`, or all with an id or tag. There must be one."""
    label = fight.encounter.boss if name == "boss" else fight.book.label(name)
    found = [creature for creature in fight.creatures if creature.kind.labels.has(label)]
    if name == "hero":
        return [fight.hero]
    if not found:
        raise CannotPlayError(f"No `{label.name}` is alive")
    return found


def command_for(fight: Fight, turn: Turn) -> Command:
    """Give the command of an `attack`, `move`, `use` or `equip`."""
    if turn.attack is not None:
        return _attack(fight, turn.attack)
    if turn.move is not None:
        return Command(
            commands.MOVE, fight.grid.shifted(fight.hero.position.cell, *COMPASS[turn.move])
        )
    if turn.use is not None:
        return _use(fight, turn.use)
    return Command(commands.EQUIP, NOWHERE, _carried(fight, turn.equip))


def _attack(fight: Fight, whom: str) -> Command:
    hero, grid = fight.hero, fight.grid
    wanted = fight.creatures if whom == ANY_ENEMY else creatures_called(fight, whom)
    near = [each for each in wanted if fight.hostile(hero, each) and gap(grid, hero, each) == 1]
    if not near:
        called = "enemy" if whom == ANY_ENEMY else f"hostile `{whom}`"
        raise CannotPlayError(f"No {called} is next to the hero")
    return Command(commands.MOVE, aimed_cell(grid, hero, max(near, key=fight.is_boss)))


def _carried(fight: Fight, name: str | None) -> int:
    if name is None:
        return -1
    item = fight.hero.inventory.find(fight.book.label(name))
    if item is None:
        raise CannotPlayError(f"The hero has no `{name}`. Put `{{do: {{give: {name}}}}}` first")
    return fight.hero.inventory.items.index(item)


def _use(fight: Fight, use: Use) -> Command:
    hero, index = fight.hero, _carried(fight, use.item)
    abilities = commands.abilities_of(hero, hero.inventory.items[index] if use.item else None)
    ability = next((each for each in abilities if use.ability in (None, each.id)), None)
    if ability is None:
        known = ", ".join(each.id for each in abilities) or "none"
        raise CannotPlayError(f"`{use.item or 'hero'}` has no such ability. Its abilities: {known}")
    cell = NOWHERE
    if ability.aim in (codes.AIM_CELL, codes.AIM_CREATURE):
        cell = _aim(fight, use)
    elif use.cell is not None or use.at in COMPASS:
        raise CannotPlayError(f"`{ability.id}` is not aimed at a cell")
    return Command(commands.USE, cell, index, ability, _carried(fight, use.on))


def _aim(fight: Fight, use: Use) -> int:
    hero, grid = fight.hero, fight.grid
    if use.cell is not None:
        x, y = use.cell
        if not (0 <= x < grid.width and 0 <= y < grid.height):
            raise CannotPlayError(f"The map is {grid.width} by {grid.height}, and has no {x},{y}")
        return grid.cell(x, y)
    label = fight.book.label(use.at)
    # As in an area, a creature that has the name of a direction comes first.
    if use.at in COMPASS and fight.first(label) is None:
        return grid.shifted(hero.position.cell, *COMPASS[use.at])
    aimed = min(creatures_called(fight, use.at), key=lambda each: gap(grid, hero, each))
    return aimed_cell(grid, hero, aimed)
