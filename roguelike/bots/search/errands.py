"""Finding a cell that the hero has to go to, such as a lever or a key, by trying it on a copy."""

from typing import Final

from mypy_extensions import i64

from roguelike.bots.search.goals import shielded_kinds
from roguelike.bots.search.threats import LASTING_HP
from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS, REACTIVE
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.movement import teleport, vacant
from roguelike.engine.systems.turns.commands import WAITING, perform
from roguelike.engine.systems.turns.scheduler import check_game_over

_CELLS_TRIED: Final = 6
_OF_EACH_KIND: Final = 3
_PLACES_TRIED: Final = 100
_TURNS_WAITED: Final = 8
_CLEAR_GAIN: Final = 0.08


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
    if goals.out_of_reach or not any(goals.to_kill(one.kind) for one in fight.creatures):
        # With nothing else to do, whatever the fight keeps count of is worth trying.
        for index, visit in enumerate(visits):
            counted = _counts(visit) != _counts(fight)
            if counted and dealt_by_visit(fight, cells[index], valuation) <= 0.0:
                return cells[index]
    return NOWHERE


def place_to_wait(fight: Fight, valuation: Valuation) -> tuple[i64, float]:
    """Give the nearest cell on which the next turns go clearly better, and by how much a turn.

    That may be a leak to stop, or the one place from which the boss would hurt itself.
    """
    goals = valuation.goals
    cells = _candidates(fight) if goals.can_be_lost else []
    # Among many that must die, some cell always does better by luck.
    alone = len([one for one in fight.creatures if goals.to_kill(one.kind)]) == 1
    if goals.out_of_reach and alone:
        cells = _nearest(fight, fight.arena.cells)[:_PLACES_TRIED]
    if not cells:
        return NOWHERE, 0.0
    here = fight.hero.position.cell
    gains = [_gain_by_waiting(fight, cell, valuation) for cell in [here, *cells]]
    best = max(gains)
    index = next(index for index, gain in enumerate(gains) if gain > best - _CLEAR_GAIN / 2.0)
    if best < min(gains) + _CLEAR_GAIN or (index == 0 and not goals.out_of_reach):
        return NOWHERE, 0.0
    return [here, *cells][index], (best - gains[0]) / _TURNS_WAITED


def _gain_by_waiting(fight: Fight, cell: i64, valuation: Valuation) -> float:
    trial = copy_fight(fight)
    cast = trial.creatures.copy()
    trial.hero.health.hp += LASTING_HP
    _visit(trial, cell)
    for _ in range(_TURNS_WAITED):
        perform(trial, WAITING)
    lost = float(trial.result == codes.LOST)
    return valuation.dealt(fight, cast, trial) + valuation.progress(trial) - lost


def _nearest(fight: Fight, cells: list[int]) -> list[int]:
    """List those of some cells that the hero could walk to, the nearest first."""
    hero = fight.hero
    distances = fight.ground.passability_for(hero.flags).distances(hero.position.cell)
    ranked = sorted([(int(steps(distances, cell)), cell) for cell in cells])
    return [cell for away, cell in ranked if away != UNREACHABLE and vacant(fight, cell)]


def trigger(fight: Fight, valuation: Valuation) -> i64:
    """Give the nearest ground with rules, if a blow would not hurt the boss but that might."""
    if valuation.goals.out_of_reach:
        for cell in _candidates(fight):
            if fight.ground.features[cell] & REACTIVE:
                return cell
    return NOWHERE


def dealt_by_visit(fight: Fight, cell: i64, valuation: Valuation) -> float:
    """Value what others would lose if the hero arrived on a cell now."""
    trial = copy_fight(fight)
    cast = trial.creatures.copy()
    _visit(trial, cell)
    return valuation.dealt(fight, cast, trial)


def _counts(fight: Fight) -> list[float]:
    return [fight.variables.get(declared.slot) for declared in fight.encounter.variables]


def _candidates(fight: Fight) -> list[int]:
    """List the nearest items, and the nearest cells of harmless ground that has rules."""
    ground = fight.ground
    cells: list[int] = [item.cell for item in fight.floor]
    cell: i64
    for cell in fight.arena.cells:
        if ground.features[cell] & (REACTIVE | HAZARDOUS) == REACTIVE:
            cells.append(cell)
    nearest: list[int] = []
    kinds: list[int] = []
    for place in _nearest(fight, cells):
        kind = ground.cells[place] if ground.features[place] & REACTIVE else -1
        if kinds.count(kind) < _OF_EACH_KIND:
            nearest.append(place)
            kinds.append(kind)
    return nearest[:_CELLS_TRIED]


def _after_visit(fight: Fight, cell: i64) -> Fight:
    trial = copy_fight(fight)
    _visit(trial, cell)
    return trial


def _visit(fight: Fight, cell: i64) -> None:
    if fight.result == codes.ONGOING and vacant(fight, cell):
        teleport(fight, fight.hero, cell)
        check_game_over(fight)


def _helps(before: Fight, after: Fight, valuation: Valuation) -> bool:
    if after.result != codes.ONGOING:
        return after.result == codes.WON
    if valuation.progress(after) > valuation.progress(before):
        return True
    shielded = len(valuation.goals.shielded)
    return shielded > 0 and len(shielded_kinds(after)) < shielded
