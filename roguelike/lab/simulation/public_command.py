"""A custom bot's command in plain values, and its translation to and from the engine's."""

from collections.abc import Sequence
from dataclasses import dataclass

from roguelike.content.errors import did_you_mean
from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Named
from roguelike.engine.systems.turns import commands
from roguelike.errors import UsageError

Cell = tuple[int, int]
"""A column and a row of the map, counted from 0."""

_FIRSTS = (0, 0, 0)


@dataclass(frozen=True, slots=True, repr=False)
class Command:
    """One order to the hero. It names things by id, so it also fits a copy of the fight."""

    action: str
    cell: Cell | None = None
    item: str | None = None
    ability: str | None = None
    on: str | None = None
    """The item that the ability is used on."""
    which: tuple[int, int, int] = _FIRSTS
    """For `item`, `ability` and `on`: which is meant, from 0, if several have that id."""

    def __repr__(self) -> str:
        stated = {"cell": self.cell, "item": self.item, "ability": self.ability, "on": self.on}
        words = [f"{name}={value!r}" for name, value in stated.items() if value is not None]
        words += [f"which={self.which}"] if self.which != _FIRSTS else []
        return f"Command({', '.join([repr(self.action), *words])})"


def cell_index(grid: Grid, cell: Cell) -> int:
    """Give the engine's number for a cell."""
    x, y = map(int, cell)
    if not grid.contains(x, y):
        raise UsageError(f"The cell ({x}, {y}) is not on the map.")
    return grid.cell(x, y)


def from_engine(view: View, command: commands.Command) -> Command:
    """Put a command that the hero has the means for into plain values."""
    action, ability = commands.ACTION_NAMES[command.action], command.ability
    aimed = ability is None or ability.aim in (codes.AIM_CELL, codes.AIM_CREATURE)
    cell = view.grid.point(command.cell) if aimed and command.cell != NOWHERE else None
    if command.action in (commands.WAIT, commands.MOVE):
        return Command(action, cell)
    items = view.hero.inventory.items
    kinds = [item.kind for item in items]
    abilities = commands.abilities_of(view.hero, items[command.item] if command.item >= 0 else None)
    item, stack = _named(kinds, command.item)
    name, among = _named(abilities, -1 if ability is None else abilities.index(ability))
    on, chosen = _named(kinds, command.chosen)
    return Command(action, cell, item, name, on, (stack, among, chosen))


def to_engine(view: View, command: Command) -> commands.Command:
    """Undo `from_engine`. Raise UsageError if the command names what the hero lacks."""
    if not isinstance(command, Command):
        raise UsageError(f"{command!r} is not a Command.")
    if command.action not in commands.ACTION_NAMES:
        hint = did_you_mean(str(command.action), commands.ACTION_NAMES)
        raise UsageError(f"There is no action `{command.action}`.{hint}")
    action = commands.ACTION_NAMES.index(command.action)
    cell = NOWHERE if command.cell is None else cell_index(view.grid, command.cell)
    if action in (commands.WAIT, commands.MOVE):
        return commands.Command(action, cell)
    items = view.hero.inventory.items
    kinds = [item.kind for item in items]
    stack, among, chosen = command.which
    item = _index(kinds, command.item, stack)
    abilities = commands.abilities_of(view.hero, items[item] if item >= 0 else None)
    found = _index(abilities, command.ability, among)
    ability = abilities[found] if found >= 0 else None
    return commands.Command(action, cell, item, ability, _index(kinds, command.on, chosen))


def _named(things: Sequence[Named], index: int) -> tuple[str | None, int]:
    """Give a thing's id, and how many before it have the same."""
    if index < 0:
        return None, 0
    name = things[index].id
    return name, sum(thing.id == name for thing in things[:index])


def _index(things: Sequence[Named], name: str | None, which: int) -> int:
    if name is None:
        return -1
    found = [index for index, thing in enumerate(things) if thing.id == name]
    if not 0 <= which < len(found):
        hint = "" if found else did_you_mean(name, [thing.id for thing in things])
        raise UsageError(f"The hero has no {'further ' if found else ''}`{name}`.{hint}")
    return found[which]
