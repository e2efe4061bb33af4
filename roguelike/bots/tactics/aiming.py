"""Where to point an ability."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.bots.abilities import UsableAbility
from roguelike.bots.situation import Place, Situation
from roguelike.bots.tactics.positioning import clearance
from roguelike.bots.targeting import Targeting
from roguelike.engine.core import codes
from roguelike.engine.core.cells import sorted_by
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.systems.turns.commands import Command

_RANGE: Final = 8
"""How far from the hero a cell to aim at is looked for."""
_LEAST_RETREAT: Final = 3


class Aim:
    """A way of aiming abilities."""

    def command(self, situation: Situation, usable: UsableAbility, least: float) -> Command | None:
        """Give the command to use an ability, if its score is above `least`."""
        aim = usable.ability.aim
        if aim == codes.AIM_CELL or aim == codes.AIM_CREATURE:
            return self.aimed(situation, usable, least)
        if not usable.beats(situation, situation.target, least):
            return None
        if aim == codes.AIM_ITEM:
            return _on_gear(situation, usable)
        return usable.order(situation, NOWHERE)

    def aimed(self, situation: Situation, usable: UsableAbility, least: float) -> Command | None:
        """Do the same for an ability that needs a cell."""
        raise NotImplementedError


def _on_gear(situation: Situation, usable: UsableAbility) -> Command | None:
    """Use an ability on the weapon in hand, or else on something worn, or else on anything."""
    inventory = situation.hero.inventory
    best: Command | None = None
    best_rank = -1
    for index, item in enumerate(inventory.items):
        rank = int(item.equipped) + int(item is inventory.weapon)
        command = usable.order(situation, NOWHERE, index) if rank > best_rank else None
        if command is not None:
            best = command
            best_rank = rank
    return best


@final
class AtEnemy(Aim):
    """At the target, or at an enemy that stands in the way of it."""

    def __init__(self, targeting: Targeting) -> None:
        self.targeting: Final = targeting

    def aimed(self, situation: Situation, usable: UsableAbility, least: float) -> Command | None:
        target = situation.target
        if target is None or not usable.beats(situation, target, least):
            return None
        if situation.view.clear_shot(situation.here, situation.goal):
            return usable.order(situation, situation.goal)
        for offset in situation.grid.line(situation.here, situation.goal):
            cell = situation.here + offset
            other = situation.view.creature_at(cell)
            if other is not None:
                fair_game = (
                    situation.view.hostile(other)
                    and situation.view.clear_shot(situation.here, cell)
                    and not self.targeting.spares(situation, other)
                )
                worthwhile = fair_game and usable.beats(situation, other, least)
                return usable.order(situation, cell) if worthwhile else None
        return None


class AtCell(Aim):
    """At the best cell in view that a shot would reach."""

    def choices(self, situation: Situation) -> vec[i64]:
        """List the cells to rate."""
        return situation.grid.square(situation.here, _RANGE)

    def rating(self, situation: Situation, cell: i64) -> i64:
        """Rate a cell. One rated 0 or less will not do."""
        raise NotImplementedError

    def aimed(self, situation: Situation, usable: UsableAbility, least: float) -> Command | None:
        if not usable.beats(situation, situation.target, least):
            return None
        view = situation.view
        best: Command | None = None
        best_rating: i64 = 0
        for cell in self.choices(situation):
            rating = self.rating(situation, cell) if view.sees(cell) else i64(0)
            if rating > best_rating and view.clear_shot(situation.here, cell):
                command = usable.order(situation, cell)
                if command is not None:
                    best = command
                    best_rating = rating
        return best


@final
class Away(AtCell):
    """At a safe cell as far from the enemies as can be."""

    def rating(self, situation: Situation, cell: i64) -> i64:
        if not situation.vacant(cell) or situation.danger_cost(cell) > 0:
            return 0
        gap = clearance(situation, cell)
        if gap >= _LEAST_RETREAT and gap > clearance(situation, situation.here):
            return gap
        return 0


@final
class Aside(AtCell):
    """At a free cell near the hero, out of the line between it and the target."""

    def rating(self, situation: Situation, cell: i64) -> i64:
        grid = situation.grid
        here = situation.here
        away = grid.distance(here, cell)
        if away > 2 or not situation.vacant(cell) or situation.goal == NOWHERE:
            return 0
        abreast = abs(grid.alignment(here, situation.goal, cell)) <= 0.5
        return away + (2 if abreast else 0)


@final
class AtPlace(AtCell):
    """At the nearest cell of a place."""

    def __init__(self, place: Place) -> None:
        self.place: Final = place

    def choices(self, situation: Situation) -> vec[i64]:
        listed = self.place.among(situation)
        return super().choices(situation) if listed is None else sorted_by(listed, listed)

    def rating(self, situation: Situation, cell: i64) -> i64:
        if situation.grid.distance(situation.here, cell) > _RANGE:
            return 0
        if not self.place.holds(situation, cell):
            return 0
        return 2 * _RANGE * _RANGE + 1 - situation.grid.squared(situation.here, cell)
