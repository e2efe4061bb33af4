"""What a custom bot sees: the hero's view in plain values, and the commands that it can give."""

from collections.abc import Callable
from dataclasses import dataclass, field

from roguelike.bots.bot import Bot
from roguelike.content.errors import did_you_mean
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import steps
from roguelike.engine.knowledge import view
from roguelike.engine.knowledge.disguise import shown_kind
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.entity import Entity
from roguelike.engine.systems import commands
from roguelike.engine.systems.commands import Command
from roguelike.errors import UsageError
from roguelike.runtime import tuned

Cell = tuple[int, int]
"""A column and a row of the map, counted from 0."""


@dataclass(frozen=True)
class Creature:
    """The hero, or a creature in its view."""

    id: str
    cell: Cell
    hp: int
    max_hp: int
    statuses: tuple[str, ...]
    is_boss: bool
    cells: tuple[Cell, ...] = field(default=(), compare=False)
    """Every cell that it fills. `cell` is the nearest of them to the hero."""


@dataclass(frozen=True)
class Item:
    """A stack that the hero carries."""

    id: str
    count: int
    level: int
    charges: int
    equipped: bool
    abilities: tuple[str, ...]


class View:
    """What the hero knows. Its command methods make a `Command`, and change nothing."""

    def __init__(self, inner: view.View, find_bot: Callable[[str], Bot]) -> None:
        self._view = inner
        self._find_bot = find_bot

    def __deepcopy__(self, _memo: object) -> "View":
        """Give a view of this moment, which does not follow the fight."""
        return View(self._view.frozen(), self._find_bot)

    @property
    def turn(self) -> int:
        """How many of the hero's commands have taken time."""
        return self._view.hero_turns

    @property
    def hero(self) -> Creature:
        """The hero."""
        return self._describe(self._view.hero)

    @property
    def enemies(self) -> list[Creature]:
        """The enemies in view, the nearest first."""
        enemies = map(self._describe, self._view.enemies)
        return sorted(enemies, key=lambda enemy: self.distance(enemy.cell))

    @property
    def items(self) -> list[Item]:
        """What the hero carries."""
        hero = self._view.hero
        return [
            Item(
                item.kind.id,
                item.count,
                item.level,
                int(item.charges),
                item.equipped,
                tuple(ability.id for ability in commands.abilities_of(hero, item)),
            )
            for item in hero.inventory.items
        ]

    @property
    def marked(self) -> set[Cell]:
        """The cells that a wind-up, a delayed effect or a projectile is about to hit."""
        return {self._place(cell) for mark in self._view.marks() for cell in mark.cells}

    def distance(self, cell: Cell) -> int:
        """Count the steps from the hero to a cell on open ground."""
        x, y = self._place(self._view.hero.position.cell)
        return max(abs(cell[0] - x), abs(cell[1] - y))

    def terrain(self, cell: Cell) -> str:
        """Give the id of a cell's terrain as the hero knows it."""
        return self._view.terrain(self._index(cell)).id

    def gases(self, cell: Cell) -> list[str]:
        """List the ids of the gases, fire and webs seen on a cell."""
        return [gas.id for gas in self._view.gases(self._index(cell))]

    def steps(self) -> list[Cell]:
        """List the empty neighbouring cells that the hero can step to."""
        inner = self._view
        cells = [inner.hero.position.cell + offset for offset in inner.grid.around]
        return [
            self._place(cell)
            for cell in cells
            if self.refusal(Command(commands.MOVE, cell)) is None and not inner.creature_at(cell)
        ]

    @tuned()
    def refusal(self, command: Command) -> str | None:
        """Say why a command would be refused, or give None."""
        return self._view.refusal(command, in_full=True)

    def wait(self) -> Command:
        """Pass a turn."""
        return Command(commands.WAIT)

    def move(self, cell: Cell) -> Command:
        """Step to a neighbouring cell, or attack the enemy on it."""
        return Command(commands.MOVE, self._index(cell))

    def approach(self, cell: Cell) -> Command:
        """Take a step of the shortest way to a cell, attacking what blocks it, or else wait."""
        inner = self._view
        goal, here = self._index(cell), inner.hero.position.cell
        distances = inner.ground.passability_for(inner.hero.flags).distances(goal)
        around = [here + offset for offset in inner.grid.around]
        nearer = [step for step in around if steps(distances, step) < steps(distances, here)]
        for step in sorted(nearer, key=lambda step: inner.grid.squared(step, goal)):
            if self.refusal(Command(commands.MOVE, step)) is None:
                return Command(commands.MOVE, step)
        return self.wait()

    def use(self, name: str, at: Cell | None = None, on: str | None = None) -> Command:
        """Use `ITEM`, `ITEM.ABILITY` or the hero's own `ABILITY`, at a cell or on an item."""
        hero = self._view.hero
        usable = {own.id: (-1, own) for own in commands.abilities_of(hero, None)}
        for index, item in enumerate(hero.inventory.items):
            for ability in commands.abilities_of(hero, item):
                usable.setdefault(item.kind.id, (index, ability))
                usable.setdefault(f"{item.kind.id}.{ability.id}", (index, ability))
        if name not in usable:
            raise UsageError(f"The hero has no `{name}` to use.{did_you_mean(name, usable)}")
        index, ability = usable[name]
        cell = NOWHERE if at is None else self._index(at)
        return Command(commands.USE, cell, index, ability, -1 if on is None else self._slot(on))

    def equip(self, item: str) -> Command:
        """Wield or wear an item."""
        return Command(commands.EQUIP, item=self._slot(item))

    @tuned()
    def ask(self, bot: str = DEFAULT_BOT) -> Command:
        """Give the command that one of the content's bots would give now."""
        command = self._find_bot(bot).choose(self._view)
        return command if self.refusal(command) is None else self.wait()

    def _slot(self, item: str) -> int:
        carried = [each.kind.id for each in self._view.hero.inventory.items]
        if item not in carried:
            raise UsageError(f"The hero carries no `{item}`.{did_you_mean(item, carried)}")
        return carried.index(item)

    def _index(self, cell: Cell) -> int:
        x, y = map(int, cell)
        if not self._view.grid.contains(x, y):
            raise UsageError(f"The cell ({x}, {y}) is not on the map.")
        return self._view.grid.cell(x, y)

    def _place(self, cell: int) -> Cell:
        return self._view.grid.x(cell), self._view.grid.y(cell)

    def _describe(self, creature: Entity) -> Creature:
        kind = shown_kind(creature)
        return Creature(
            kind.id,
            self._place(self._view.cell_of(creature)),
            *self._view.health(creature),
            tuple(status.kind.id for status in creature.buffs.active if not status.kind.hidden),
            kind.labels.has(self._view.encounter.boss),
            tuple(map(self._place, cells_of(self._view.grid, creature))),
        )


BotFunction = Callable[[View], Command]
"""A custom bot."""
