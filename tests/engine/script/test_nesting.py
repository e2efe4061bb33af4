"""A step that changes the target, area, spot or value gives the old one back when it ends."""

import pytest

from roguelike.engine.core.limits import TURN
from tests.scenario import stage

MOD = """
creatures:
  near: {hp: 999, state: passive}
  far: {hp: 999, state: passive}
  imp: {hp: 9 * level, speed: 0}
items: {pebble: {stacks: true}}
"""
LEGEND = {"N": "near", "F": "far"}
INNER = [
    {"each": {"who": "far", "do": {"heal": 1}}},
    {"each": {"cell": "far", "do": {"heal": 1}}},
    {"value": 1, "area": "far", "heal": 1},
    {"repeat": {"times": 2, "do": {"heal": 1}}},
    {"chain": {"who": "far", "value": 1, "next": 0, "do": {"heal": 1}}},
    {"alert": {"who": "far", "to": "far"}},
]


def run(*steps, drawing="#@N...F#", at=(2, 0), **keys):
    ability = {"aim": "cell", "do": list(steps)} | keys
    hero = {"abilities": {"cast": ability}, "gear": {"pebble": 5}}
    return stage(drawing, LEGEND, mod=MOD, hero=hero).use(None, at=at)


@pytest.mark.parametrize("inner", INNER, ids=lambda step: str(step)[:20])
@pytest.mark.parametrize("keys", [{}, {"area": "spot"}])
def test_the_next_step_has_its_own_target_area_spot_and_value(inner, keys):
    after = [{"damage": "value"}, {"terrain": {"to": "water", "at": "spot"}}]
    scene = run({"value": 7, "do": [inner, *after]}, **keys)
    assert (scene.amounts("damage", target="near"), scene.amounts("damage")) == ([7], [7])
    assert scene.terrain((2, 0)) == "water"


def test_each_cell_is_the_area_of_its_steps():
    scene = run({"each": {"cell": "far", "do": {"damage": 3}}})
    assert scene.amounts("damage", target="far") == scene.amounts("damage") == [3]


def test_a_chain_goes_on_while_its_value_is_one_or_more():
    chain = {"value": 3, "next": "value - 1", "spares_self": True, "do": {"damage": "value"}}
    assert run({"chain": chain}, drawing="#@NFFF#").amounts("damage") == [3, 2, 1]


@pytest.mark.parametrize(("stacking", "turns"), [(None, 9), ("reset", 2), ("add", 11)])
def test_apply_takes_its_own_turns_power_and_stacking(stacking, turns):
    second = {"buff": "cripple", "turns": 2, "power": "value"}
    second |= {"stacking": stacking} if stacking else {}
    scene = run({"apply": {"buff": "cripple", "turns": 9}}, {"value": 4, "apply": second})
    (status,) = scene.one("near").buffs.active
    assert (status.until, status.power) == (turns * TURN, 4)
    assert scene.events("buff", source="hero")


def test_a_summons_takes_its_side_level_and_hp():
    scene = run(
        {"summon": {"creature": "imp", "level": 3}},
        {"summon": {"creature": "imp", "faction": "monsters", "hp": 1}},
    )
    ally, foe = scene.all("imp")
    assert (ally.health.hp, scene.fight.hostile(scene.hero, ally)) == (27, False)
    assert (foe.health.hp, scene.fight.hostile(scene.hero, foe)) == (1, True)


def test_consume_takes_a_named_item():
    assert run({"consume": {"item": "pebble", "count": 2}}).carried("pebble") == 3


def test_a_status_can_change_its_own_time_and_power():
    mod = "buffs: {glow: {rules: {grow: {when: start, do: {add: {turns_left: 3, power: 2}}}}}}"
    scene = stage("#@#", mod=mod).wait(2)
    (status,) = scene.give_status(scene.hero, "glow", 4, 1).hero.buffs.active
    assert (status.until, status.power) == (9 * TURN, 3)


def test_a_push_that_goes_all_the_way_is_not_blocked():
    def blocked(distance):
        return run({"push": {"distance": distance, "blocked": {"damage": 3}}}).amounts("damage")

    assert (blocked(3), blocked(4)) == ([], [3])
