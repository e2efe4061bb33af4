"""What a hazard, a gas or a mark costs the hero, in steps of detour."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from roguelike.bots.threat import usual_turn
from roguelike.engine.core.limits import whole
from roguelike.engine.knowledge.estimate import Estimate
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Gas, Kind, Named, Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.mark import Mark

# The cost of a danger whose harm is not all damage.
GAS_COST: Final[i64] = 3
MARK_COST: Final[i64] = 10
HAZARD_COST: Final[i64] = 24
_DEADLY_COST: Final[i64] = 96

_LEAST_STEP_IN_GAS: Final = 0.01
"""The share of its HP that the hero pays to save a step. Gas spreads, so a long detour fails."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Costs:
    """Weighs the damage of each danger against what a turn under attack costs. It lasts a turn."""

    def __init__(self, view: View) -> None:
        self._view: Final = view
        self._step = -1.0
        self._known_costs = vec[i64](capacity=8)
        """The index of each danger that has been weighed, and after it its cost."""

    def of_hazard(self, terrain: Terrain) -> i64:
        """Give the cost of stepping onto a hazard."""
        return self._of_place(terrain, HAZARD_COST, _DEADLY_COST)

    def of_gas(self, gas: Gas) -> i64:
        """Give the cost of a turn in a gas. It is less than a hazard may cost."""
        return self._of_place(gas, GAS_COST, HAZARD_COST - 1)

    def of_mark(self, mark: Mark) -> i64:
        """Give the cost of being caught by a mark."""
        cost = self._known(mark.cause)
        if cost > 0:
            return cost
        view = self._view
        owner = _seen(view, mark.owner)
        if owner is None:
            return MARK_COST
        harm = view.estimate(view.hero).of_effects(owner, mark.cause.effects, mark.value)
        return self._keep(mark.cause, harm, MARK_COST, MARK_COST)

    def _of_place(self, place: Kind, usual: i64, most: i64) -> i64:
        cost = self._known(place)
        if cost > 0:
            return cost
        return self._keep(place, self._view.estimate(self._view.hero).of_place(place), usual, most)

    def _known(self, danger: Named) -> i64:
        for place in range(0, len(self._known_costs), 2):
            if self._known_costs[place] == danger.index:
                return self._known_costs[place + 1]
        return 0

    def _keep(self, danger: Named, harm: Estimate, usual: i64, most: i64) -> i64:
        hp = float(self._view.hero.health.hp)
        if self._step < 0.0:
            self._step = usual_turn(self._view)
        gas = isinstance(danger, Gas)
        step = max(self._step, _LEAST_STEP_IN_GAS * hp if gas else 1e-3)
        cost = min(most if gas else usual, 1 + whole(harm.damage / step))
        # A high roll is about twice the average.
        if 2.0 * harm.damage >= hp:
            cost = most
        if harm.incomplete or harm.damage == 0.0:
            cost = max(cost, usual)
        self._known_costs = append(append(self._known_costs, danger.index), cost)
        return cost


def _seen(view: View, number: i64) -> Entity | None:
    for creature in view.creatures:
        if creature.id == number:
            return creature
    return view.hero if view.hero.id == number else None
