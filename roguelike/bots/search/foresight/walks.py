"""Taking the hero of a trial to other cells, and which cells are worth it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u16

from roguelike.bots.search.foresight.features import is_prop
from roguelike.bots.search.foresight.trials import Trial, Trials
from roguelike.engine.core import codes
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.bodies import gap_to
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS, REACTIVE
from roguelike.engine.systems.movement import relocate, vacant
from roguelike.engine.systems.turns.commands import WAITING
from roguelike.engine.systems.turns.scheduler import check_game_over

_SPECIAL_CELLS: Final = 8
_OF_EACH_KIND: Final = 4


@final
class Walks:
    """The walks from one position, which share their first steps.

    The hero is put on each cell in turn, so its steps attack nobody and nobody bars its way.
    """

    def __init__(self, trials: Trials, start: Trial, timed: bool) -> None:
        self._trials: Final = trials
        self._start: Final = start
        self._timed: Final = timed
        """Whether the fight goes on meanwhile."""
        self._distances: Final = _distances(start.fight)
        self._reached: Final[dict[int, Trial]] = {start.fight.hero.position.cell: start}

    def to(self, cell: i64) -> Trial:
        """Give the position on arriving at a cell that can be walked to. Do not change it."""
        way: list[int] = []
        while cell not in self._reached:
            way.append(cell)
            cell = self._before(cell) if self._timed else self._start.fight.hero.position.cell
        trial = self._reached[cell]
        while way:
            cell = way.pop()
            trial = self._reached[cell] = self._stepped(trial, cell)
        return trial

    def _before(self, cell: i64) -> i64:
        """Give the cell before another on the way, on plain ground if that can be."""
        fight = self._start.fight
        best = fight.hero.position.cell
        least: i64 = 1 << 30
        for offset in fight.grid.around:
            other: i64 = cell + offset
            if steps(self._distances, other) < steps(self._distances, cell):
                cost = fight.grid.squared(other, fight.hero.position.cell)
                if fight.ground.features[other] & REACTIVE or fight.occupants[other] is not None:
                    cost += 1 << 20
                if cost < least or other == fight.hero.position.cell:
                    best = other
                    least = cost
        return best

    def _stepped(self, before: Trial, cell: i64) -> Trial:
        trial = self._trials.copy(before)
        fight = trial.fight
        if fight.result == codes.ONGOING and vacant(fight, cell):
            relocate(fight, fight.hero, cell, "step")
            check_game_over(fight)
        if self._timed and fight.result == codes.ONGOING:
            self._trials.play(trial, WAITING)
        else:
            trial.add(self._trials.score(fight))
        return trial


def _distances(fight: Fight) -> vec[u16]:
    return fight.ground.passability_for(fight.hero.flags).distances(fight.hero.position.cell)


def nearest(fight: Fight, cells: vec[i64], most_steps: i64 = UNREACHABLE - 1) -> list[int]:
    """List those of some cells that the hero could walk to in safety, the nearest first."""
    distances = _distances(fight)
    ranked: list[int] = []
    for cell in cells:
        away = steps(distances, cell)
        occupant = fight.occupants[cell]
        free = occupant is None or not is_prop(fight, occupant)
        if away <= most_steps and free and not fight.ground.features[cell] & HAZARDOUS:
            ranked.append(away * fight.grid.size + cell)
    return [rank % fight.grid.size for rank in sorted(ranked)]


def special_cells(fight: Fight) -> list[int]:
    """List the nearest items, and the nearest cells of ground that has rules."""
    ground = fight.ground
    cells = vec[i64]([item.cell for item in fight.floor])
    for cell in fight.arena.cells:
        if ground.features[cell] & REACTIVE and fight.occupants[cell] is None:
            cells = append(cells, cell)
    found: list[int] = []
    kinds: list[int] = []
    for place in nearest(fight, cells):
        kind = ground.cells[place] if ground.features[place] & REACTIVE else -1
        if kinds.count(kind) < _OF_EACH_KIND and place not in found:
            found.append(place)
            kinds.append(kind)
    return found[:_SPECIAL_CELLS]


def is_beside(fight: Fight, cell: i64, numbers: vec[i64]) -> bool:
    """Tell whether a cell is next to a creature with one of some entity numbers."""
    return any(gap_to(fight.grid, one, cell) == 1 for one in fight.creatures if one.id in numbers)
