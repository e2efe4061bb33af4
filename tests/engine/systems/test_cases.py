"""The cases that every boss meets."""

import pytest

from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_CREATURES, RuleError
from tests.scenario import stage

PHASED = """
creatures:
  foe:
    hp: 100
    speed: 0
    rules:
      retaliate: {when: hurt, do: {damage: 1}}
    phases:
      second: {starts: health <= 75%}
      third: {starts: health <= 50%}
      fourth: {starts: health <= 25%, unskippable: UNSKIPPABLE}
"""


def phased(unskippable="false", **hero):
    mod = PHASED.replace("UNSKIPPABLE", unskippable)
    return stage("@F", {"F": "foe"}, mod=mod, hero=hero, boss="foe")


def names(events):
    return [event["name"] for event in events]


def test_at_equal_times_the_hero_acts_then_creatures_by_age_then_statuses_and_gases():
    mod = "creatures: {one: {hp: 99, damage: 1}, two: {hp: 99, damage: 1}}"
    gas = {"fumes": {"when": "start", "do": {"release": {"gas": "toxic_gas", "amount": 99}}}}
    scene = stage("B@A", {"A": "one", "B": "two"}, mod=mod, rules=gas)
    scene.give_status(scene.hero, "poison", 3).move("e")
    blows = scene.events("damage", time=0)
    assert [blow.get("source") or blow["text"] for blow in blows] == [
        "hero",
        "two",
        "one",
        "poison",
        "toxic gas",
    ]


def test_one_blow_enters_each_phase_that_it_crosses_once_and_in_order():
    scene = phased(damage=80).move("e").wait(3)
    assert names(scene.events("phase")) == ["second", "third", "fourth"]


def test_a_killing_blow_enters_no_phase():
    scene = phased(damage=100).move("e")
    assert (scene.events("phase"), scene.fight.result) == ([], codes.WON)


def test_a_killing_blow_stops_at_a_phase_that_cannot_be_skipped():
    scene = phased("true", damage=100).move("e")
    assert names(scene.events("phase")) == ["second", "third", "fourth"]
    assert scene.one("foe").health.hp == 1
    assert scene.move("e").fight.result == codes.WON


def test_poison_crosses_thresholds_and_kills_as_a_blow_does_but_has_no_attacker():
    scene = phased()
    scene.give_status(scene.one("foe"), "poison", 40).wait(10)
    assert names(scene.events("phase")) == ["second", "third", "fourth"]
    assert scene.fight.result == codes.WON
    assert scene.events("damage", target="hero") == []


@pytest.mark.parametrize("when", ["death", "hurt"])
def test_it_is_a_loss_when_the_hero_and_the_last_boss_die_in_one_action(when):
    rule = f"{{when: {when}, do: [{{heal: 9}}, {{damage: 50}}]}}"
    mod = f"creatures: {{foe: {{hp: 1, rules: {{burst: {rule}}}}}}}"
    scene = stage("@F", {"F": "foe"}, mod=mod, hero={"hp": 5}, boss="foe").move("e")
    assert len(scene.events("death")) == 2
    assert names(scene.events("end")) == ["loss"]


def test_a_boss_that_summons_another_as_it_dies_is_not_beaten():
    mod = "creatures: {foe: {hp: 1, rules: {again: {when: death, do: {summon: foe}}}}}"
    scene = stage("@F.", {"F": "foe"}, mod=mod, boss="foe").move("e")
    assert scene.fight.result == codes.ONGOING


def test_a_summons_brings_as_many_as_fit():
    mod = """
    creatures:
      foe: {hp: 9, rules: {call: {when: spawn, do: {summon: {creature: test_post, count: 9}}}}}
    """
    scene = stage("#@F..#.", {"F": "foe"}, mod=mod)
    assert sorted(map(scene.at, scene.all("test_post"))) == [(3, 0), (4, 0)]


def test_a_teleport_with_nowhere_to_go_does_nothing():
    mod = "creatures: {foe: {hp: 9, moves: {blink: {do: teleport}}}}"
    scene = stage("#@F#", {"F": "foe"}, mod=mod).wait(3)
    assert (scene.at(scene.one("foe")), scene.events("move")) == ((2, 0), [])


def test_rules_that_trigger_each_other_stop_with_an_error_that_names_them():
    mod = "creatures: {foe: {hp: 100000, rules: {tit: {when: hurt, do: {damage: 1}}}}}"
    thorns = {"rules": {"tat": {"when": "hurt", "do": {"damage": 1}}}}
    with pytest.raises(RuleError, match=r"64 deep.*foe\.rules\.tit.*test_hero\.rules\.tat"):
        stage("@F", {"F": "foe"}, mod=mod, hero=thorns).move("e")


def test_one_action_runs_a_limited_number_of_effects():
    mod = "creatures: {foe: {hp: 9, moves: {spin: {do: {repeat: {times: 1e9, do: []}}}}}}"
    with pytest.raises(RuleError, match=r"100,000 effects.*foe\.moves\.spin"):
        stage("@F", {"F": "foe"}, mod=mod).wait()


def test_stats_that_depend_on_each_other_stop_with_an_error():
    mod = "creatures: {foe: {hp: 9, armor: evasion, evasion: armor}}"
    with pytest.raises(RuleError, match=r"depend on each other.*creatures\.foe"):
        stage("@F", {"F": "foe"}, mod=mod).move("e")


def test_division_by_zero_names_the_rule():
    mod = "creatures: {foe: {hp: 9, rules: {odd: {when: turn, do: {heal: 1 / (hp - 9)}}}}}"
    with pytest.raises(RuleError, match=r"division by zero in creatures\.foe\.rules\.odd"):
        stage("@F", {"F": "foe"}, mod=mod).wait()


def test_summons_stop_at_the_limit_on_creatures():
    flood = {"when": "start", "do": {"summon": {"creature": "test_post", "count": 5000}}}
    scene = stage("@" + "\n".join(["." * 39, *["." * 40] * 39]), rules={"flood": flood})
    assert len(scene.fight.creatures) == MAX_CREATURES


def test_a_fight_that_nobody_can_win_times_out():
    scene = stage("@.P", hero_turn_limit=20).wait(50)
    assert (scene.fight.result, scene.fight.hero_turns) == (codes.TIMED_OUT, 20)


def test_a_fight_in_which_the_hero_never_acts_times_out():
    scene = stage("@.P", hero={"statuses": ["paralysis"]}, world_turn_limit=200)
    assert (scene.fight.result, scene.fight.hero_turns) == (codes.TIMED_OUT, 0)


def test_an_encounter_is_lost_when_its_formula_holds_even_if_it_is_won_too():
    scene = stage("#@.#", lose="turn >= 3", win="turn >= 3").wait(2)
    assert not scene.events("end")
    assert [event["name"] for event in scene.wait().events("end")] == ["loss"]


def test_a_loss_by_a_count_is_noticed_as_the_creature_dies():
    mod = "creatures: {tower: {hp: 5, faction: hero, state: passive}}"
    scene = stage("#@T#", {"T": "tower"}, mod=mod, lose="count(tower) == 0")
    assert [event["name"] for event in scene.kill(scene.one("tower")).events("end")] == ["loss"]
