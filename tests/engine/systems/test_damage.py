"""Immunities hold, and what follows from damage follows from the HP really lost."""

import pytest

from tests.scenario import stage

WOUNDED = {"wounded": {"when": "spawn", "do": {"set": {"hp": 1}}}}
LEECH = {
    "strength": 20,
    "gear": {"sword": {"level": 10, "enchantment": "vampiric"}},
    "rules": WOUNDED,
}


def drained(**victim):
    mod = f"creatures: {{victim: {victim | {'state': 'passive'}}}}"
    scenes = stage("#@V#", {"V": "victim"}, mod=mod, hero=LEECH).seeds(30)
    return [scene.move("e").hero.health.hp - 1 for scene in scenes]


def test_nothing_is_drained_from_the_immune_or_the_invulnerable():
    assert max(drained(hp=5000)) > 5
    assert set(drained(hp=5000, immune=["vampiric"])) == {0}
    assert set(drained(hp=5000, flags=["invulnerable"])) == {0}


def test_no_more_is_drained_than_the_victim_had():
    assert max(drained(hp=3)) in (1, 2, 3)


COUNTER = """
creatures:
  victim:
    hp: 7
    state: passive
    vars: {times: 0, total: 0}
    rules:
      count: {when: hurt, do: {add: {times: 1, total: amount}}}
      survive: {when: dying, do: cancel}
"""


@pytest.mark.parametrize(("blow", "times", "total"), [(0, 0, 0), (1, 1, 1), (50, 1, 7)])
def test_hurt_fires_only_on_a_loss_of_hp_and_gives_that_loss(blow, times, total):
    scene = stage("#@V#", {"V": "victim"}, mod=COUNTER)
    victim = scene.one("victim")
    scene.hurt(victim, blow)
    assert (scene.variable("times", victim), scene.variable("total", victim)) == (times, total)
