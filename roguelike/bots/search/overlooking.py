"""A view from which some marks are missing, for a bot that stands for a beginner."""

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.mark import Mark


def without_some_marks(view: View, share: float) -> View:
    """Give the view of a hero who overlooks each mark with this chance, for as long as it lasts."""
    if share <= 0.0:
        return view
    overlooked = [mark for mark in view.marks() if _overlooks(mark, share)]
    if not overlooked:
        return view
    guess = view.guess_fight(0)
    guess.delayed = [mark for mark in guess.delayed if mark not in overlooked]
    for creature in guess.creatures:
        windup = creature.brain.windup
        if windup is not None and windup in overlooked:
            creature.brain.windup = Mark(
                windup.cause, windup.owner, windup.due, NO_CELLS, windup.aim
            )
    return View(guess)


def _overlooks(mark: Mark, share: float) -> bool:
    return seeded(derive_seed(mark.due, sum(mark.cells))).chance(share)
