"""Finding a cell that the hero has to go to, such as a lever or a key, by trying it on a copy."""

from typing import Final

from mypy_extensions import i64

from roguelike.bots.search.goals import Goals, shielded_kinds
from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS, REACTIVE
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.movement import teleport, vacant
from roguelike.engine.systems.turns.scheduler import check_game_over

_CELLS_TRIED: Final = 6
_OF_EACH_KIND: Final = 3


def errand(fight: Fight, valuation: Valuation) -> i64:
    """Give the nearest cell whose visit brings a goal nearer, or makes another's do so."""
    goals = valuation.goals
    if not (goals.counters or goals.shielded):
        return NOWHERE
    cells = _candidates(fight)
    visits = [_after_visit(fight, cell) for cell in cells]
    for index, visit in enumerate(visits):
        if _helps(fight, visit, valuation):
            return cells[index]
    for index, visit in enumerate(visits):
        for cell in cells:
            if cell != cells[index] and _helps(fight, _after_visit(visit, cell), valuation):
                return cells[index]
    if not any(_can_be_hurt(fight, one, goals) for one in fight.creatures):
        # With nothing else to do, whatever the fight keeps count of is worth trying.
        for index, visit in enumerate(visits):
            if _counts(visit) != _counts(fight):
                return cells[index]
    return NOWHERE


def _can_be_hurt(fight: Fight, creature: Entity, goals: Goals) -> bool:
    wanted = goals.to_kill(creature.kind) and fight.hostile(fight.hero, creature)
    return wanted and creature.kind not in goals.shielded


def _counts(fight: Fight) -> list[float]:
    return [fight.variables.get(declared.slot) for declared in fight.encounter.variables]


def _candidates(fight: Fight) -> list[int]:
    """List the nearest items, and the nearest cells of harmless ground that has rules."""
    ground = fight.ground
    distances = ground.passability_for(fight.hero.flags).distances(fight.hero.position.cell)
    cells: list[int] = [item.cell for item in fight.floor]
    cell: i64
    for cell in fight.arena.cells:
        if ground.features[cell] & (REACTIVE | HAZARDOUS) == REACTIVE:
            cells.append(cell)
    nearest: list[int] = []
    kinds: list[int] = []
    for away, place in sorted([(int(steps(distances, cell)), int(cell)) for cell in cells]):
        kind = ground.cells[place] if ground.features[place] & REACTIVE else -1
        if away != UNREACHABLE and vacant(fight, place) and kinds.count(kind) < _OF_EACH_KIND:
            nearest.append(place)
            kinds.append(kind)
    return nearest[:_CELLS_TRIED]


def _after_visit(fight: Fight, cell: i64) -> Fight:
    trial = copy_fight(fight)
    if trial.result == codes.ONGOING and vacant(trial, cell):
        teleport(trial, trial.hero, cell)
        check_game_over(trial)
    return trial


def _helps(before: Fight, after: Fight, valuation: Valuation) -> bool:
    if after.result != codes.ONGOING:
        return after.result == codes.WON
    if valuation.progress(after) > valuation.progress(before):
        return True
    shielded = len(valuation.goals.shielded)
    return shielded > 0 and len(shielded_kinds(after)) < shielded
