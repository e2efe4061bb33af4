"""The tactician weighs dangers and attacks by the damage to expect."""

import pytest

from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.view import View
from roguelike.engine.storage.snapshot import write_fight
from tests.bots.playing import play, uses
from tests.scenario import shipped, stage

CAST = """
terrain:
  nettle: {hazard: true, rules: {sting: {when: enter, do: {damage: 2}}}}
  mine: {hazard: true, rules: {blow_up: {when: enter, do: {damage: 90}}}}
items:
  elixir: {abilities: {quaff: {consumes: true, do: {heal: max_hp}, advice: {heal: 1}}}}
  twig: {abilities: {flick: {aim: cell, do: {damage: 3}, advice: {attack: 9}}}}
  staff:
    abilities: {blast: {aim: cell, do: {damage: {amount: 30, type: fire}}, advice: {attack: 1}}}
  chisel: {slot: weapon, damage: 1}
creatures:
  archer: {hp: 999, speed: 0, moves: {shoot: {if: distance > 1, do: {damage: 10}}}}
  sniper: {hp: 999, speed: 0, moves: {shoot: {if: distance > 1, do: {damage: 50}}}}
  salamander: {hp: 999, speed: 0, immune: [fire]}
  boulder:
    hp: 999
    speed: 0
    rules: {crack: {when: struck, if: by(chisel), do: {set: {amount: 200}}}}
  biter: {hp: 999, damage: 10, accuracy: 1000000}
  tapper: {hp: 999, speed: 0, moves: {tap: {windup: 1, area: {radius: 1}, do: {damage: 2}}}}
  crusher: {hp: 999, speed: 0, moves: {tap: {windup: 1, area: {radius: 1}, do: {damage: 40}}}}
"""
LEGEND = {"A": "archer", "S": "salamander", "B": "boulder", "b": "biter", "N": "sniper"}


def scene_of(drawing, legend=None, gear=None, **keys):
    hero = {"hp": 100, "gear": gear or {}}
    return stage(drawing, LEGEND | (legend or {}), mod=CAST, hero=hero, **keys)


@pytest.mark.parametrize(
    ("hazard", "enemy", "crosses"),
    [("nettle", "A", True), ("mine", "A", False), ("nettle", "P", False)],
)
def test_a_hazard_is_crossed_only_if_the_detour_would_cost_more(hazard, enemy, crosses):
    drawing = f"#######\n#.....#\n#..^..#\n#..^..#\n#.@^.{enemy}#\n#######"
    trail = play(scene_of(drawing, {"^": hazard}), 2)
    assert any(x == 3 and y > 1 for x, y in trail) == crosses


@pytest.mark.parametrize(("marker", "stays"), [("tapper", True), ("crusher", False)])
def test_a_mark_is_left_only_if_that_saves_more_than_a_turn_costs(marker, stays):
    scene = scene_of("######\n#....#\n#..@M#\n#..b.#\n######", {"M": marker})
    assert (play(scene, 2)[-1] == (3, 2)) == stays


@pytest.mark.parametrize(
    ("drawing", "used"), [("#@P#", ["blast"]), ("#@S#", []), ("#@..S#", ["flick"])]
)
def test_the_attack_that_hurts_this_target_most_is_made(drawing, used):
    scene = scene_of(drawing, gear={"twig": 1, "staff": 1})
    play(scene, 1)
    assert uses(scene) == used


@pytest.mark.parametrize(("drawing", "wielded"), [("#@B#", True), ("#@P#", False)])
def test_another_weapon_is_taken_up_against_what_it_hurts_more(drawing, wielded):
    scene = scene_of(drawing, gear={"chisel": {"equipped": False}})
    play(scene, 2)
    assert scene.item("chisel").equipped == wielded


def test_a_weapon_that_the_tactics_name_stays_in_hand():
    tactics = {"moves": {"arm": {"do": {"equip": "chisel"}}}}
    scene = scene_of("#@P#", gear={"sword": 1, "chisel": {"equipped": False}}, tactics=tactics)
    play(scene, 12)
    assert len(scene.events("equip")) == 1


def test_a_volley_is_expected_before_the_first_shot():
    scene = scene_of("#@....N#", gear={"elixir": 1})
    scene.hero.health.hp = scene.fight.memory.history.hp = 45
    play(scene, 1)
    assert uses(scene) == ["quaff"]


def test_the_basher_drinks_when_low_and_uses_nothing_else():
    scene = scene_of("#@b#", gear={"elixir": 1, "staff": 1})
    play(scene, 30, "basher")
    assert (uses(scene), scene.amounts("heal")) == (["quaff"], [70])


def test_tactics_for_one_hero_come_before_the_shared_ones_and_leave_the_others_alone():
    def victim(hero):
        tactics = {"targets": {"boulder": 9}, "heroes": {hero: {"targets": {"salamander": 50}}}}
        scene = scene_of("#S@B#", tactics=tactics)
        play(scene, 1)
        return scene.events("attack")[0]["target"]

    own = scene_of("#S@B#").hero.kind.id
    assert (victim(own), victim("mage")) == ("salamander", "boulder")


@pytest.mark.parametrize("encounter", ["goo", "fetid_rat", "great_crab"])
def test_an_estimate_is_near_the_exact_odds_and_changes_nothing(encounter):
    scene = shipped(encounter)
    boss, hero, fight = scene.one(encounter), scene.hero, scene.fight
    before = write_fight(fight)
    for attacker, victim in ((hero, boss), (boss, hero)):
        estimate = View(fight).estimate(victim).of_melee(attacker, attacker.inventory.weapon)
        exact = odds.of_melee(fight, attacker, victim)
        assert estimate.damage == pytest.approx(exact.hit * exact.damage.mean, rel=0.15, abs=0.5)
    assert write_fight(fight) == before


SHOVER = """
items:
  ram:
    abilities:
      shove: {aim: creature, do: [{damage: 2}, {push: {distance: 2, blocked: {damage: 5}}}]}
      cut: {aim: creature, do: {attack: {damage: 4, sure: true, hit: {damage: 3}}}}
creatures:
  salamander: {hp: 999, speed: 0}
  ghost: {hp: 9, speed: 0, flags: [invisible]}
"""


def weighed(drawing, ability):
    """Give the exact damage of one of the ram's abilities, and its estimate."""
    hero = {"gear": {"ram": 1}}
    scene = stage(drawing, {"S": "salamander", "G": "ghost"}, mod=SHOVER, hero=hero)
    ram, victim = scene.item("ram"), scene.one("salamander")
    move = next(one for one in ram.kind.trait.abilities if one.id == ability)
    before = write_fight(scene.fight)
    estimate = View(scene.fight).estimate(victim).of_move(scene.hero, move, ram)
    assert write_fight(scene.fight) == before
    return odds.of_move(scene.fight, scene.hero, victim, move, ram).damage.mean, estimate.damage


@pytest.mark.parametrize(
    ("drawing", "ability", "damage"),
    [("#@S#", "shove", 7), ("#@S.P#", "shove", 7), ("#@S..#", "shove", 2), ("#@S#", "cut", 7)],
)
def test_the_odds_and_the_estimate_count_the_steps_within_a_step(drawing, ability, damage):
    assert weighed(drawing, ability) == (damage, damage)


def test_an_estimate_does_not_know_that_something_unseen_stops_a_push():
    assert weighed("#@SG.#", "shove") == (7, 2)
