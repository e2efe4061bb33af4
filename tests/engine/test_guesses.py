"""Fights that are built from what the hero knows."""

from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.turns.commands import WAITING, perform
from tests.scenario import stage

NEST = """
creatures:
  chick: {hp: 1, speed: 0}
  nest: {hp: 9, speed: 0, moves: {hatch: {do: {summon: chick}}}}
"""


def test_creatures_that_appear_in_a_guess_at_a_guess_have_ids_of_their_own():
    fight = stage("@....\n...N.\n.....", {"N": "nest"}, mod=NEST).fight
    for _ in range(2):
        fight = View(fight).guess_fight(0)
        perform(fight, WAITING)
    assert len({creature.id for creature in fight.creatures}) == len(fight.creatures) == 4
