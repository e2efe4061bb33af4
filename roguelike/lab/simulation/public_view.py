"""What a custom bot sees: the hero's view in plain values, and the commands that it can give."""

from collections.abc import Callable

from roguelike.bots.bot import Bot
from roguelike.content.errors import did_you_mean
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import steps
from roguelike.engine.knowledge import view
from roguelike.engine.knowledge.legal_commands import legal_commands
from roguelike.engine.systems.turns import commands
from roguelike.errors import UsageError
from roguelike.lab.execution.jobs import PackedContent
from roguelike.lab.simulation.public_command import (
    Cell,
    Command,
    cell_index,
    from_engine,
    to_engine,
)
from roguelike.lab.simulation.public_values import (
    Creature,
    Item,
    Stats,
    describe_creature,
    describe_item,
    describe_stats,
)
from roguelike.runtime import interpreter_settings


class View:
    """What the hero knows. Its command methods make a `Command`, and change nothing."""

    def __init__(
        self, inner: view.View, packed_content: PackedContent, find_bot: Callable[[str], Bot]
    ) -> None:
        self._view = inner
        self._packed_content = packed_content
        self._find_bot = find_bot

    def __deepcopy__(self, _memo: object) -> "View":
        """Give a view of this moment, which does not follow the fight."""
        return View(self._view.frozen(), self._packed_content, self._find_bot)

    @property
    def turn(self) -> int:
        """How many of the hero's commands have taken time."""
        return self._view.hero_turns

    @property
    def size(self) -> tuple[int, int]:
        """The map's width and height."""
        return self._view.grid.width, self._view.grid.height

    @property
    def hero(self) -> Creature:
        """The hero."""
        return describe_creature(self._view, self._view.hero)

    @property
    def enemies(self) -> list[Creature]:
        """The enemies in view, the nearest first."""
        view = self._view
        enemies = (describe_creature(view, enemy) for enemy in view.in_shown_order(view.enemies))
        return sorted(enemies, key=lambda enemy: self.distance(enemy.cell))

    @property
    def allies(self) -> list[Creature]:
        """The others in view that are no enemies, such as what is to be defended, nearest first."""
        view = self._view
        seen = (one for one in view.in_shown_order(view.creatures) if not view.hostile(one))
        allies = (describe_creature(view, ally) for ally in seen)
        return sorted(allies, key=lambda ally: self.distance(ally.cell))

    @property
    def gauges(self) -> dict[str, int]:
        """The fight's variables that the screen shows."""
        return {name: value for name, value, _, _ in self._view.gauges(None)}

    @property
    def items(self) -> list[Item]:
        """What the hero carries."""
        return [describe_item(self._view, item) for item in self._view.hero.inventory.items]

    @property
    def floor_items(self) -> list[Item]:
        """The items that the hero has seen on the floor."""
        return [describe_item(self._view, item, item.cell) for item in self._view.items()]

    @property
    def marked(self) -> set[Cell]:
        """The cells that a wind-up, a delayed effect or a projectile is about to hit."""
        return {self._view.grid.point(cell) for mark in self._view.marks() for cell in mark.cells}

    @property
    def places_to_stand(self) -> set[Cell]:
        """The cells that are marked as a place to be."""
        marks = self._view.places_to_stand()
        return {self._view.grid.point(cell) for mark in marks for cell in mark.cells}

    @interpreter_settings()
    def stats(self, creature: Creature) -> Stats:
        """Give the numbers of the hero, or of a creature in view, as they are now."""
        if not self._view.hero.alive:
            raise UsageError("The hero is dead, and so sees no stats.")
        for seen in (self._view.hero, *self._view.creatures):
            if describe_creature(self._view, seen) == creature:
                return describe_stats(self._view, seen)
        raise UsageError(
            "`stats` takes this turn's `view.hero`, or one of its `view.enemies` or `view.allies`."
        )

    def distance(self, cell: Cell) -> int:
        """Count the steps from the hero to a cell on open ground."""
        x, y = self._view.grid.point(self._view.hero.position.cell)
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
            inner.grid.point(cell)
            for cell in cells
            if self._can_move(cell) and not inner.creature_at(cell)
        ]

    @interpreter_settings()
    def commands(self) -> list[Command]:
        """List every command that would not be refused, with each aim of each ability."""
        return [from_engine(self._view, command) for command in legal_commands(self._view)]

    @interpreter_settings()
    def refusal(self, command: Command) -> str | None:
        """Say why a command would be refused, or give None."""
        try:
            return self._view.refusal(to_engine(self._view, command), in_full=True)
        except UsageError as error:
            return str(error)

    def wait(self) -> Command:
        """Pass a turn."""
        return Command("wait")

    def move(self, cell: Cell) -> Command:
        """Step to a neighbouring cell, or attack the enemy on it."""
        return Command("move", self._view.grid.point(self._index(cell)))

    def approach(self, cell: Cell) -> Command:
        """Take a step of the shortest way to a cell, attacking what blocks it, or else wait."""
        inner = self._view
        goal, here = self._index(cell), inner.hero.position.cell
        distances = inner.ground.passability_for(inner.hero.flags).distances(goal)
        around = [here + offset for offset in inner.grid.around]
        nearer = [step for step in around if steps(distances, step) < steps(distances, here)]
        for step in sorted(nearer, key=lambda step: inner.grid.squared(step, goal)):
            if self._can_move(step):
                return Command("move", inner.grid.point(step))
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
        chosen = -1 if on is None else self._slot(on)
        return from_engine(self._view, commands.Command(commands.USE, cell, index, ability, chosen))

    def equip(self, item: str) -> Command:
        """Wield or wear an item."""
        return from_engine(self._view, commands.Command(commands.EQUIP, item=self._slot(item)))

    @interpreter_settings()
    def ask(self, bot: str = DEFAULT_BOT) -> Command:
        """Give the command that one of the content's bots would give now."""
        command = self._find_bot(bot).choose(self._view)
        return self.wait() if self._view.refusal(command) else from_engine(self._view, command)

    def _can_move(self, cell: int) -> bool:
        return self._view.refusal(commands.Command(commands.MOVE, cell)) is None

    def _slot(self, item: str) -> int:
        carried = [each.kind.id for each in self._view.hero.inventory.items]
        if item not in carried:
            raise UsageError(f"The hero carries no `{item}`.{did_you_mean(item, carried)}")
        return carried.index(item)

    def _index(self, cell: Cell) -> int:
        return cell_index(self._view.grid, cell)


BotFunction = Callable[[View], Command]
"""A custom bot."""
