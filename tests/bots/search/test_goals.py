"""The planner reads what a fight asks of it from the rules. No fight here has tactics."""

import pytest

from roguelike.bots.runner import play_out
from roguelike.bots.search.goals import Goals
from roguelike.engine.core.codes import LOST, WON
from tests.bots.playing import bot_for, play, uses, victims
from tests.scenario import stage

CAST = """
terrain:
  lever:
    glyph: "/"
    rules: {pull: {when: enter, if: is(hero), do: [{add: {fight.pulled: 1}}, {terrain: floor}]}}
  lock:
    glyph: "0"
    rules: {open: {when: enter, if: carries(test_key), do: {set: {fight.pulled: 2}}}}
  test_bell:
    glyph: "b"
    rules:
      ring:
        when: enter
        do: [{terrain: floor}, {damage: {amount: fight.pulled, type: fire, who: boss}}]
  leak: {glyph: L, rules: {plug: {when: enter, do: {terrain: floor}}}}
items:
  test_key: {}
  gourd: {charges: 2, abilities: {sip: {charges: 1, do: {heal: 40}}}}
buffs:
  test_ward: {flags: [invulnerable]}
creatures:
  idol: {hp: 30, speed: 0, statuses: {test_ward: {while: fight.pulled < 2}}}
  golem:
    hp: 30
    speed: 0
    rules: {hard: {when: taking_damage, if: fight.pulled < 2, do: cancel}}
  sleeper:
    hp: 30
    speed: 0
    flags: [invulnerable]
    phases: {awake: {starts: fight.pulled >= 2, flags: []}}
  chief: {hp: 120, speed: 0}
  king:
    hp: 20
    damage: 1
    phases: {tomb: {starts: death, hp: 80, do: {summon: {creature: keeper, count: 2}}}}
  keeper: {hp: 30, damage: 1}
  eye:
    hp: 60
    speed: 0
    phases:
      alone:
        starts: count(fist) == 0
        rules: {doom: {when: turn, every: 6, do: {damage: {amount: 999, who: hero}}}}
  double: {hp: 1, speed: 0, disguise: chief}
  gazer: {hp: 120, speed: 0, rules: {look: {when: turn, do: {face: target}}}}
  shy:
    hp: 1
    speed: 0
    disguise: gazer
    rules: {look: {when: turn, do: {face: away}}}
  ringer:
    hp: 30
    speed: 0
    rules:
      defer: {when: taking_damage, if: not by(fire), do: [{add: {fight.pulled: amount}}, cancel]}
  fist: {hp: 10, speed: 0}
  tower: {hp: 40, speed: 0, faction: hero}
  ward: {extends: tower, rules: {fall: {when: death, do: {finish: loss}}}}
  sapper: {hp: 20, damage: 4, speed: 0}
  brute: {hp: 100, damage: 12, speed: 0}
"""
LEGEND = {
    "/": "lever", "0": "lock", "k": {"item": "test_key"}, "I": "idol", "G": "golem",
    "Z": "sleeper", "C": "chief", "K": "king", "E": "eye", "f": "fist", "T": "tower", "W": "ward",
    "s": "sapper", "B": "brute", "d": "double",
    "b": "test_bell", "L": "leak", "H": "ringer", "O": "gazer", "o": "shy",
}  # fmt: skip


def staged(drawing, boss, hero=None, **encounter):
    hero = {"hp": 100, "sight": 30} | (hero or {})
    encounter |= {"vars": {"pulled": 0}, "hero_turn_limit": 70}
    return stage(drawing, LEGEND, mod=CAST, hero=hero, boss=boss, **encounter)


def result(scene, name):
    play_out(scene.fight, bot_for(scene, name))
    return scene.fight.result


@pytest.mark.parametrize("evasion", [0, 5])
@pytest.mark.parametrize(("boss", "glyph"), [("idol", "I"), ("golem", "G"), ("sleeper", "Z")])
def test_it_pulls_the_far_levers_that_make_a_boss_mortal(boss, glyph, evasion):
    scene = staged(f"#/.....@...../#\n#......{glyph}......#", boss, {"evasion": evasion})
    assert result(scene, "planner") == WON


def test_it_fetches_the_key_that_a_lock_needs():
    scene = staged("#k.....@.....0#\n#......I......#", "idol")
    assert result(scene.again(1), "brawler") != WON
    assert result(scene, "planner") == WON


def test_it_reads_a_win_that_is_in_an_else():
    check = {"when": "turn", "do": {"if": "fight.pulled < 1", "do": [], "else": {"finish": "win"}}}
    scene = staged("#/..........@C#", "chief", rules={"check": check})
    assert [(one.start, one.goal, one.wanted) for one in Goals(scene.fight).counters] == [
        (0, 1, True)
    ]


def test_it_goes_where_the_fight_is_won():
    scene = staged("#/..........@C#", "chief", win="fight.pulled >= 1")
    assert (result(scene, "planner"), victims(scene)) == (WON, [])


@pytest.mark.parametrize(
    ("glyph", "encounter"),
    [
        ("T", {"lose": "count(tower) == 0"}),
        ("T", {"rules": {"fall": {"when": "death", "who": "tower", "do": {"finish": "loss"}}}}),
        (
            "T",
            {
                "rules": {
                    "fall": {"when": "turn", "if": "count(tower) < 1", "do": {"finish": "loss"}}
                }
            },
        ),
        ("W", {}),
    ],
)
@pytest.mark.parametrize("evasion", [0, 5])
def test_it_leaves_the_boss_to_save_what_must_not_fall(glyph, encounter, evasion):
    scene = staged(f"#{glyph}s.....@C#", "chief", {"evasion": evasion}, **encounter)
    assert result(scene.again(1), "tactician") == LOST
    assert (result(scene, "planner"), victims(scene)) == (WON, ["sapper", "chief"])


def test_it_ends_a_life_although_the_next_has_more_hp():
    scene = staged("#.....#\n#.@K..#\n#.....#", "king")
    play(scene, 2, "planner")
    assert scene.one("king").phase.id == "tomb"


def test_it_spares_a_minion_whose_death_only_starts_the_next_phase():
    scene = staged("#f@..E#", "eye")
    assert (result(scene, "planner"), victims(scene)) == (WON, ["eye"])


def test_it_drinks_with_no_advice_and_only_when_low():
    scene = staged("#@B#", "brute", {"gear": {"gourd": 1}})
    assert result(scene.again(1), "tactician") == LOST
    play(scene, 3, "planner")
    assert uses(scene) == []
    assert result(scene, "planner") == WON
    assert scene.amounts("heal") in ([40], [40, 40])


def test_it_heeds_tactics_for_a_plan_that_it_cannot_see():
    scene = staged("#f@..C#", "chief", tactics={"targets": {"fist": -1}})
    assert (result(scene, "planner"), victims(scene)) == (WON, ["chief"])
    scene = staged("#f@..C#", "chief")
    assert (result(scene, "planner"), victims(scene)) == (WON, ["fist", "chief"])


def test_it_takes_a_double_for_its_original_unless_the_tactics_know_the_tell():
    def first_victim(drawing, **encounter):
        scene = staged(drawing, "chief", **encounter)
        play(scene, 1, "planner")
        return victims(scene)

    assert {*first_victim("#d@C#"), *first_victim("#C@d#")} == {"chief", "double"}
    tell = {"targets": {"double": -1}}
    assert first_victim("#d@C#", tactics=tell) == first_victim("#C@d#", tactics=tell) == ["chief"]


@pytest.mark.parametrize("drawing", ["#o@O#", "#O@o#"])
def test_it_reads_a_tell_that_shows_in_how_they_face(drawing):
    scene = staged(drawing, "gazer").wait()
    play(scene, 1, "planner")
    assert victims(scene) == ["gazer"]


def test_it_stores_up_harm_before_it_sets_it_off():
    scene = staged("#b...@H#", "ringer")
    assert result(scene, "planner") == WON
    assert scene.amounts("damage", target="ringer") == [30]


def test_it_leaves_the_boss_to_stop_what_would_lose_the_fight_in_time():
    drain = {
        "each": {"cell": {"anywhere": True, "terrain": "leak"}, "do": {"add": {"fight.pulled": -1}}}
    }
    scene = staged(
        "#L........@C#",
        "chief",
        lose="abs(fight.pulled) >= 11",
        rules={"drain": {"when": "turn", "do": drain}},
    )
    assert result(scene.again(1), "tactician") == LOST
    assert result(scene, "planner") == WON
