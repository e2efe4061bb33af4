"""Entities and their components. These hold data; the systems are functions elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.engine.codes import STAT_COUNT
from roguelike.engine.geometry import table_of
from roguelike.engine.limits import NEVER, NOWHERE, bounded

if TYPE_CHECKING:
    from roguelike.engine.definitions import (
        BuffKind,
        Cause,
        CreatureKind,
        Enchantment,
        Form,
        ItemKind,
    )
    from roguelike.engine.labels import Label, Labels
    from roguelike.engine.nodes import Expr


@final
@mypyc_attr(acyclic=True)
class Variables:
    """Numbers that rules keep, by slot. One that was never set is 0."""

    def __init__(self, values: list[float]) -> None:
        self.values = values

    def get(self, slot: i64) -> float:
        """Read a variable."""
        return self.values[slot] if slot < len(self.values) else 0.0

    def set(self, slot: i64, value: float) -> None:
        """Write a variable."""
        while len(self.values) <= slot:
            self.values.append(0.0)
        self.values[slot] = bounded(value)


@final
@mypyc_attr(acyclic=True)
class Health:
    """Hit points."""

    def __init__(self, hp: i64, maximum: i64) -> None:
        self.hp = hp
        self.maximum = maximum


@final
class Accuracy:
    """The two sides of the hit roll, before modifiers."""

    def __init__(self, attack: Expr, evasion: Expr) -> None:
        self.attack: Final = attack
        self.evasion: Final = evasion


@final
class Armor:
    """The most that is taken off a physical hit, before modifiers."""

    def __init__(self, rating: Expr) -> None:
        self.rating: Final = rating


@final
class Pace:
    """How fast a creature steps and strikes, before modifiers."""

    def __init__(self, speed: Expr, attack_delay: Expr) -> None:
        self.speed: Final = speed
        self.attack_delay: Final = attack_delay


@final
class Resistances:
    """What does no harm, and what does half as much on average."""

    def __init__(self, immune: Labels, resistant: Labels) -> None:
        self.immune: Final = immune
        self.resistant: Final = resistant


@final
@mypyc_attr(acyclic=True)
class Position:
    """A cell, and the offset of the neighbouring cell that the creature faces."""

    def __init__(self, cell: i64, facing: i64) -> None:
        self.cell = cell
        self.facing = facing


@final
class Buff:
    """A status on a creature."""

    def __init__(self, kind: BuffKind, until: i64, power: float, source: i64) -> None:
        self.kind: Final = kind
        self.until = until
        self.power = power
        self.source = source
        self.next_tick = NEVER
        self.active = True


@final
class Buffs:
    """A creature's statuses. The list is replaced, never changed, so loops over it are safe."""

    def __init__(self, active: list[Buff]) -> None:
        self.active = active
        self.due = NEVER

    def find(self, label: Label) -> Buff | None:
        """Give the first status with this id or tag."""
        for buff in self.active:
            if buff.kind.labels.has(label):
                return buff
        return None


@final
class Item:
    """A stack of items, carried or on the floor."""

    def __init__(self, kind: ItemKind, count: i64, level: i64) -> None:
        self.kind: Final = kind
        self.count = count
        self.level = level
        self.enchantment = kind.enchantment
        self.equipped = False
        self.charges = 0.0
        self.variables = Variables([])
        self.cell = NOWHERE
        self.seen = False

    def enchant(self, enchantment: Enchantment | None) -> None:
        """Replace the enchantment, unless the item comes with its own."""
        if self.kind.enchantment is None:
            self.enchantment = enchantment


@final
class Inventory:
    """What a creature carries. The lists are replaced, never changed."""

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        # The rest follows from the items; `inventory.take_stock` works it out.
        self.weapon: Item | None = None
        self.working: list[Item] = items
        """Those whose rules and modifiers apply."""
        self.triggers: i64 = 0
        self.stats: i64 = 0
        self.volatile: i64 = 0
        self.flags: i64 = 0
        self.recharges = False

    def count(self, label: Label) -> i64:
        """Count the items with this id or tag."""
        total = 0
        for item in self.items:
            if item.kind.labels.has(label):
                total += item.count
        return total

    def find(self, label: Label) -> Item | None:
        """Give the first item with this id or tag."""
        for item in self.items:
            if item.kind.labels.has(label):
                return item
        return None


@final
class Pending:
    """Effects that will land on marked cells: a wind-up or a fuse. It never changes."""

    def __init__(self, cause: Cause, owner: i64, due: i64, cells: list[int], aim: i64) -> None:
        self.cause: Final = cause
        self.owner = owner
        self.due: Final = due
        self.cells: Final = cells
        self.aim: Final = aim
        self.value = 0.0
        self._covered: Final = table_of(cells)

    def covers(self, cell: i64) -> bool:
        """Tell whether a cell is marked."""
        return 0 <= cell < len(self._covered) and self._covered[cell] != 0


@final
class Brain:
    """What a creature is doing, and when it next acts."""

    def __init__(self, state: i64, next_time: i64) -> None:
        self.state = state
        self.next_time = next_time
        self.enemy: Entity | None = None
        self.goal = NOWHERE
        self.aware = False
        """Whether it saw its enemy on its latest turn. If not, an attack surprises it."""
        self.noticed = False
        self.alarmed = False
        self.windup: Pending | None = None
        self.sequence: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Sighting:
    """What the hero knows of a creature."""

    def __init__(self) -> None:
        self.visible = False
        self.known = False
        self.cell = NOWHERE
        """Where it was last seen, until the hero sees that it has gone from there."""
        self.hp: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Progress:
    """What grows with experience."""

    def __init__(self, level: i64, xp: i64, strength: i64) -> None:
        self.level = level
        self.xp = xp
        self.strength = strength


@final
@mypyc_attr(acyclic=True)
class Memo:
    """Stats as last worked out. They hold until gear, a status, a level or a variable changes."""

    def __init__(self) -> None:
        self.known: i64 = 0
        self.volatile: i64 = 0
        self.figures: list[float] = []
        self.sight: i64 = -1
        """Asked for at every action, so it is kept ready as a whole number."""

    def keep(self, stat: i64, figure: float) -> float:
        """Remember a stat, unless it could change at any moment, and give it back."""
        if not self.volatile & (1 << stat):
            if not self.figures:
                self.figures = [0.0] * STAT_COUNT
            self.figures[stat] = figure
            self.known |= 1 << stat
        return figure

    def forget(self) -> None:
        """Note that something which stats depend on has changed."""
        self.known = 0
        self.sight = -1


@final
class Entity:
    """A hero, monster, turret or pet."""

    def __init__(self, number: i64, kind: CreatureKind, faction: Label, cell: i64) -> None:
        form = kind.forms[0]
        self.id = number
        self.kind: Final = kind
        self.faction: Final = faction
        self.alive = True
        self.summoner: i64 = -1
        self.rolled: list[float] = []
        self.health: Final = Health(1, 1)
        self.position: Final = Position(cell, 1)
        self.brain: Final = Brain(kind.state, 0)
        self.buffs: Final = Buffs([])
        self.inventory: Final = Inventory([])
        self.progress: Final = Progress(1, 0, 0)
        self.variables = Variables([])
        self.sighting: Final = Sighting()
        self.form = form
        self.accuracy = form.accuracy
        self.armor = form.armor
        self.pace = form.pace
        self.resistances = form.trait.resistances
        # Unions over its form, statuses and gear; `traits.refresh` works them out.
        self.triggers: i64 = 0
        self.lent_triggers: i64 = 0
        """Those that come from anything but its form."""
        self.stats: i64 = 0
        self.flags: i64 = 0
        self.memo: Final = Memo()

    def take_form(self, form: Form) -> None:
        """Swap in the components that a phase defines."""
        self.form = form
        self.accuracy = form.accuracy
        self.armor = form.armor
        self.pace = form.pace
        self.resistances = form.trait.resistances
