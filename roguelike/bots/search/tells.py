"""Telling an original from its doubles by what can be seen of them."""

from typing import Final

from mypy_extensions import i64

from roguelike.engine.knowledge.disguise import lookalikes
from roguelike.engine.knowledge.doubles import each_as_original
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import WAITING, perform

_TURNS: Final = 3
"""Enough to see a wind-up end, during which a creature may not turn."""


def likeliest(view: View) -> View:
    """Take each lookalike for the original in turn, and wait to see if they carry on as they are.

    If that singles none out, each double is taken for what it passes for.
    """
    guesses = each_as_original(view.guess_fight(0))
    surprises = [_surprises(guess) for guess in guesses]
    least = min(surprises)
    if len(guesses) > 1 and surprises.count(least) == 1:
        return View(guesses[surprises.index(least)])
    return View(view.apparent_fight())


def _surprises(guess: Fight) -> int:
    """Count the lookalikes that would turn round, or change their state, if the hero waited."""
    alike = [one for group in lookalikes(guess).values() for one in group if one.sighting.visible]
    later = copy_fight(guess)
    changed: set[int] = set()
    for _ in range(_TURNS):
        perform(later, WAITING)
        for creature in alike:
            after = later.find(creature.id)
            if after is not None and _manner(guess, creature) != _manner(later, after):
                changed.add(creature.id)
    return len(changed)


def _manner(fight: Fight, creature: Entity) -> i64:
    cell = creature.position.cell
    ahead = cell + creature.position.facing
    facing_hero = fight.grid.alignment(cell, ahead, fight.hero.position.cell) > 0.0
    return 2 * creature.brain.state + int(facing_hero)
