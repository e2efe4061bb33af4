"""What one mark does, found by landing it alone in a copy of the fight as the hero knows it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.dice import Dice
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge.chosen_rolls import InFull, Scripted
from roguelike.engine.knowledge.outcome import Outcome
from roguelike.engine.model.bodies import cells_of, nearness
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Effect
from roguelike.engine.script.effects.motion import Teleport
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.roster import fill_cells
from roguelike.engine.systems.turns.moves import continue_windup
from roguelike.engine.systems.turns.scheduler import land_delayed

_MOST_ROLLS: Final = 8


@final
class MarkTrial:
    """A mark's damage to a hero who stands in it, and where its owner lands if nobody does."""

    def __init__(self, known: Fight, mark: Mark) -> None:
        self.damage = 0
        self.spent = 0
        """What it takes from the hero's shown variables."""
        self.landing: list[int] = []
        """The cells that its owner is sure to come down on."""
        try:
            outcome = _land(known, mark, _free_cells(known, mark, True)[0], InFull(0.0))
            self.damage, self.spent = outcome.cost, sum(outcome.spent.values())
            if mark.flight is None and _may_teleport(mark.cause.effects):
                self.landing = _certain_landing(known, mark)
        except RuleError:
            # The turn that meets a fault names it.
            pass


def _free_cells(fight: Fight, mark: Mark, inside: bool) -> list[int]:
    """List where the hero could be in a mark, or out of it, the nearest first. Or else its cell."""
    hero = fight.hero
    here = hero.position.cell
    footing = fight.ground.passability_for(hero.flags).open
    ranked = [
        (int(nearness(fight.grid, cell, here)), int(cell))
        for cell in (mark.cells if inside else fight.arena.cells)
        if footing[cell]
        and (cell == here or fight.occupants[cell] is None)
        and mark.covers(cell) == inside
    ]
    return [cell for _, cell in sorted(ranked)] if ranked and not hero.large else [here]


def _land(known: Fight, mark: Mark, hero_cell: i64, rolls: Dice) -> Outcome:
    fight = copy_fight(known)
    outcome = Outcome(fight, False, True)
    fight.dice, fight.observer = rolls, outcome
    land_at_once(fight, mark, hero_cell)
    return outcome


def land_at_once(fight: Fight, mark: Mark, hero_cell: i64) -> None:
    """Land a mark in a copy of its fight, with the hero put on a cell. Nothing else happens."""
    fill_cells(fight, fight.hero, None)
    fight.hero.position.cell = hero_cell
    fill_cells(fight, fight.hero, fight.hero)
    fight.time = max(fight.time, mark.due)
    owner = fight.find(mark.owner)
    if owner is not None and owner.brain.windup is mark:
        continue_windup(fight, owner, mark)
    else:
        land_delayed(fight, fight.delayed.index(mark))


def _may_teleport(effects: vec[Effect]) -> bool:
    return any(isinstance(one, Teleport) or _may_teleport(one.children()) for one in effects)


def _landing(mark: Mark, known: Fight, outcome: Outcome) -> list[int]:
    before, after = known.find(mark.owner), outcome.fight.find(mark.owner)
    if before is None or after is None or before.position.cell == after.position.cell:
        return []
    return list(cells_of(known.grid, after))


def _certain_landing(known: Fight, mark: Mark) -> list[int]:
    """Give the landing, if neither a roll nor where the hero has gone changes it."""
    cells = _free_cells(known, mark, False)
    dice = Scripted({})
    landing = _landing(mark, known, _land(known, mark, cells[-1], dice))
    others = [(cells[-1], {roll: 1}) for roll in range(min(len(dice.rolled), _MOST_ROLLS))]
    if cells[0] not in landing:
        others.append((cells[0], {}))
    for cell, script in others if landing else []:
        if _landing(mark, known, _land(known, mark, cell, Scripted(script))) != landing:
            return []
    return landing
