"""The four kinds of node that content becomes, and the scope in which they run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.codes import BOSS, HERO, SEEN_BOSS, SELF, TARGET
from roguelike.engine.core.limits import NOWHERE

if TYPE_CHECKING:
    from roguelike.engine.core.labels import Label, Labels
    from roguelike.engine.model.buffs import Status
    from roguelike.engine.model.definitions import EffectSource
    from roguelike.engine.model.entity import Entity
    from roguelike.engine.model.fight import Fight
    from roguelike.engine.model.items import Item


NO_AREA: Final = vec[i64]([NOWHERE])
"""In place of an area, as against an empty one. Compiled code would box a vec that may be None."""
NOBODY: Final[i64] = -2
"""In place of an entity's number."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """An attack, damage or status on its way. Rules may change its amount or cancel it."""

    def __init__(
        self, amount: float, labels: Labels, cause: EffectSource, item: Item | None
    ) -> None:
        self.amount = amount
        self.labels: Final = labels
        self.cause: Final = cause
        self.item: Final = item
        self.surprise = False
        self.cancelled = False

    def by(self, label: Label) -> bool:
        """Tell whether the blow, or the item behind it, has the label."""
        item = self.item
        return self.labels.has(label) or (item is not None and item.kind.labels.has(label))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scope:
    """Who and what the words of a rule refer to while it runs."""

    def __init__(self, fight: Fight, owner: Entity, target: Entity | None) -> None:
        self.fight: Final = fight
        self.owner: Final = owner
        self.target = target
        self.cell = NOWHERE
        """The cell aimed at, landed on or left."""
        self.area = NO_AREA
        self.centres = NO_CELLS
        """While an area is worked out around another: that other's cells."""
        self.blow: Blow | None = None
        self.item: Item | None = None
        self.chosen: Item | None = None
        self.status: Status | None = None
        self.spared = NOBODY
        """The number of a creature that effects on creatures leave out."""
        self.value = 0.0
        self.turns = -1.0
        """The time that a move's first step or attack took, if it made one."""

    def subject(self, who: i64) -> Entity | None:
        """Find the creature that `self`, `target`, `hero`, `boss` or `source` stands for."""
        if who == SELF:
            return self.owner
        if who == TARGET:
            return self.target
        if who == HERO:
            return self.fight.hero
        if who == BOSS:
            return self.fight.first(self.fight.encounter.boss)
        if who == SEEN_BOSS:
            for creature in self.fight.memory.visible:
                if self.fight.is_boss(creature):
                    return creature
            return None
        status = self.status
        return self.fight.find(self.owner.summoner if status is None else status.source)

    def here(self) -> i64:
        """Give the cell that the rule is about, which is the owner's if there is no other."""
        return self.owner.position.cell if self.cell == NOWHERE else self.cell

    def has_area(self) -> bool:
        """Tell whether the rule or step has an area, even an empty one."""
        return len(self.area) != 1 or self.area[0] != NOWHERE

    def area_cells(self) -> vec[i64]:
        """List the cells of the area, if there is one."""
        return self.area if self.has_area() else NO_CELLS

    def may_act_on(self, creature: Entity) -> bool:
        """Tell whether effects on creatures take this one in."""
        return creature.alive and creature.id != self.spared

    def spend(self, turns: float) -> None:
        """Say how long the move took, unless an earlier effect has."""
        if self.turns < 0.0:
            self.turns = turns


class Expr:
    """A formula. A condition is a formula that is true unless it is 0."""

    def value(self, scope: Scope) -> float:
        """Work the formula out."""
        raise NotImplementedError

    def holds(self, scope: Scope) -> bool:
        """Work it out as a condition."""
        return self.value(scope) != 0.0


class Test(Expr):
    """A formula whose natural result is true or false."""

    def value(self, scope: Scope) -> float:
        return 1.0 if self.holds(scope) else 0.0


@final
class Constant(Expr):
    """A plain number."""

    def __init__(self, number: float) -> None:
        self.number: Final = number

    def value(self, scope: Scope) -> float:
        return self.number


ZERO: Final = Constant(0.0)
ONE: Final = Constant(1.0)


class Effect:
    """Something that a rule does."""

    def run(self, scope: Scope) -> None:
        """Do it."""
        raise NotImplementedError

    def harms(self) -> bool:
        """Tell whether it deals damage itself, apart from what its children do."""
        return False

    def children(self) -> vec[Effect]:
        """List the effects that it may run at once."""
        return NO_EFFECTS

    def runs(self, scope: Scope) -> float:
        """Estimate how often each child runs on the scope's target, from what the hero knows."""
        return 1.0

    def reach(self, scope: Scope) -> vec[i64]:
        """List the cells on which it could act on a hero who is not the target."""
        return reach_of(self.children(), scope)


NO_EFFECTS: Final = vec[Effect]()


def in_turn(first: vec[Effect], second: vec[Effect]) -> vec[Effect]:
    """Give one list of effects after another."""
    return first if len(second) == 0 else extend(first[:], second)


def with_children(effects: vec[Effect]) -> list[Effect]:
    """List some effects and all that are within them, in the order written."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        found += with_children(effect.children())
    return found


def reach_of(effects: vec[Effect], scope: Scope) -> vec[i64]:
    """List the cells that some effects could reach. A cell may come more than once."""
    cells = NO_CELLS
    for effect in effects:
        cells = extend(cells, effect.reach(scope))
    return cells


class Selector:
    """The creatures that an effect acts on."""

    def party(self, scope: Scope) -> i64:
        """Give the subject that it stands for here, or -1 if it has to `select`."""
        return -1

    def reach(self, scope: Scope) -> vec[i64]:
        """List the cells on which it could pick a hero who is not the target."""
        return NO_CELLS

    def select(self, scope: Scope) -> list[Entity]:
        """List them in an order that depends only on the fight. Do not change the list."""
        raise NotImplementedError


class Area:
    """The cells that an effect acts on."""

    def cells(self, scope: Scope) -> vec[i64]:
        """List them, each once."""
        raise NotImplementedError

    def centres(self, scope: Scope) -> vec[i64]:
        """List the cells that a shape around it starts from, or none for just its anchor."""
        return NO_CELLS

    def is_shot(self) -> bool:
        """Tell whether all of it is lines, shots or cones from the owner, which a wall stops."""
        return False

    def body(self, scope: Scope) -> Entity | None:
        """Give the creature whose place this is, if it is one."""
        return None

    def anchor(self, scope: Scope) -> i64:
        """Give the cell nearest to the owner, or NOWHERE."""
        grid = scope.fight.grid
        corner = scope.owner.position.cell
        best = NOWHERE
        least: i64 = 0
        for cell in self.cells(scope):
            squared = grid.squared(grid.nearest_in_square(corner, scope.owner.size, cell), cell)
            if best == NOWHERE or squared < least:
                best = cell
                least = squared
        return best
