"""Which damage the screen had shown before the hero's last command."""

import pytest

from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.observers.statistics import Statistics
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import MOVE, USE, WAITING, Command, perform
from roguelike.lab.rating.hits import hits_after
from tests.scenario import stage

THINGS = """
buffs:
  sting: {rules: {ache: {when: turn, do: {damage: 1}}}}
  curse: {extends: sting, hidden: true}
gases:
  fumes: {spread: none, rules: {choke: {when: turn, if: is(hero), do: {damage: 1}}}}
terrain:
  nails: {rules: {prick: {when: enter, do: {damage: 2}}}}
  hidden_nails: {extends: nails, disguise: floor}
  nettles: {rules: {prick: {when: enter, do: {apply: {buff: sting, turns: 3}}}}}
"""
MARK = "windup: 1, area: {radius: 1, around: hero}"
SLOW = {"speed": 0.25}


def scene_with(imp, drawing="@.I", hero=None, **legend):
    mod = f"{THINGS}creatures: {{imp: {{hp: 9, speed: 0, accuracy: 1000, {imp}}}}}"
    return stage(drawing, {"I": "imp", **legend}, mod=mod, hero=hero)


def judged(scene, command=WAITING):
    """Give each hit of the next command as its rule's last word, and whether it was announced."""
    recorder, statistics = Recorder(), Statistics()
    for observer in (recorder, statistics):
        perform(copy_fight(scene.fight, observer), command)
    hits = hits_after(scene.fight, recorder.events, statistics.taken)
    return [(hit.rule.rpartition(".")[2], hit.announced) for hit in hits]


def east(scene):
    return Command(MOVE, scene.hero.position.cell + 1)


def test_an_ordinary_blow_is_unannounced():
    assert judged(scene_with("damage: 3", "@I")) == [("attack", False)]


def test_an_unmarked_shot_is_unannounced():
    assert judged(scene_with("moves: {zap: {do: {damage: 3}}}")) == [("zap", False)]


def test_a_mark_over_the_hero_is_announced():
    scene = scene_with(f"moves: {{zap: {{{MARK}, do: {{damage: 3}}}}}}").wait()
    assert judged(scene) == [("zap", True)]


def test_a_mark_that_the_hero_pushes_over_itself_is_announced():
    push = {"push": {"distance": 1, "who": "enemies"}}
    shove = {"rules": {"shove": {"when": "step", "do": push}}}
    zap = "moves: {zap: {windup: 1, follows: true, area: {ring: 2}, do: {damage: 3}}}"
    scene = scene_with(zap, "@.I...", hero=shove).wait()
    assert judged(scene, east(scene)) == [("zap", True)]


def test_a_mark_that_an_ability_moves_over_the_hero_is_announced():
    gust = {"abilities": {"gust": {"do": {"push": {"distance": 1, "who": "enemies"}}}}}
    zap = "moves: {zap: {windup: 1, follows: true, area: {ring: 2}, do: {damage: 3}}}"
    scene = scene_with(zap, ".@I...", hero=gust).wait()
    assert judged(scene, scene.use_command(None, "gust")) == [("zap", True)]


def test_a_wind_up_that_marks_no_cell_is_unannounced():
    scene = scene_with("moves: {zap: {windup: 1, do: {damage: 3}}}").wait()
    assert judged(scene) == [("zap", False)]


def test_of_two_landings_in_one_slow_step_only_the_shown_one_is_announced():
    imp = "moves: {zap: {windup: 1, area: {radius: 2, around: hero}, do: {damage: 3}}}"
    scene = scene_with(imp, "@..I", SLOW).wait()
    assert judged(scene, east(scene)) == [("zap", True), ("zap", False)]


def test_a_delayed_effect_is_announced_only_if_a_command_came_between():
    imp = "moves: {zap: {once: true, do: {later: {turns: 2, area: {radius: 2, around: hero}, "
    imp += "do: {damage: {amount: 3, who: hero}}}}}}"
    slow = scene_with(imp, "@...I", SLOW)
    assert judged(slow, east(slow)) == [("later", False)]
    assert judged(scene_with(imp, "@...I").wait(2)) == [("later", True)]


def test_a_projectile_is_announced_only_if_it_was_shown_over_the_cell():
    imp = "moves: {zap: {once: true, do: {launch: {speed: 3, do: {damage: 3}}}}}"
    assert judged(scene_with(imp, "@..I").wait()) == [("launch", True)]
    slow = scene_with(imp, "@..I", SLOW)
    assert judged(slow, east(slow)) == [("launch", False)]


@pytest.mark.parametrize(
    ("ground", "hit"),
    [("nails", ("prick", True)), ("hidden_nails", ("prick", False)), ("nettles", ("ache", True))],
)
def test_ground_is_announced_if_it_shows(ground, hit):
    scene = scene_with("damage: 1", "@^..I", {"speed": 0.5}, **{"^": ground})
    assert set(judged(scene, east(scene))) == {hit}


@pytest.mark.parametrize(("buff", "shows"), [("sting", True), ("curse", False)])
def test_a_status_is_announced_if_it_shows(buff, shows):
    scene = scene_with("damage: 1")
    scene.give_status(scene.hero, buff)
    assert set(judged(scene.wait())) == {("ache", shows)}


def test_gas_is_unannounced_as_it_appears_and_announced_once_it_lies_there():
    scene = scene_with(
        "moves: {puff: {once: true, area: {radius: 0, around: hero}, "
        "do: {release: {gas: fumes, amount: 9}}}}"
    )
    assert judged(scene) == [("choke", False)]
    assert judged(scene.wait()) == [("choke", True)]


@pytest.mark.parametrize(("mark", "announced"), [(MARK, True), ("if: turn > 2", False)])
def test_what_a_blow_brings_with_it_is_as_announced_as_the_blow(mark, announced):
    imp = (
        "damage: 3, rules: {barb: {when: hit, do: [{damage: 1}, {apply: {buff: sting}}]}}, "
        f"moves: {{zap: {{{mark}, once: true, do: attack}}}}"
    )
    scene = scene_with(imp, "@..I", SLOW).wait()
    hits = judged(scene, east(scene))
    assert set(hits) == {("zap", announced), ("barb", announced), ("ache", announced)}


def test_the_price_of_the_heros_own_ability_is_announced():
    hero = {"abilities": {"strain": {"do": {"damage": {"amount": 2, "who": "self"}}}}}
    scene = scene_with("damage: 1", hero=hero)
    (strain,) = scene.hero.phase.trait.abilities
    assert judged(scene, Command(USE, ability=strain)) == [("strain", True)]


@pytest.mark.parametrize("step", ["{damage: 500}", "{kill: hero}"])
def test_a_death_costs_the_hp_that_the_hero_had(step):
    scene = scene_with(f"moves: {{zap: {{do: {step}}}}}", hero={"hp": 7})
    recorder, statistics = Recorder(), Statistics()
    for observer in (recorder, statistics):
        perform(copy_fight(scene.fight, observer), WAITING)
    (hit,) = hits_after(scene.fight, recorder.events, statistics.taken)
    assert (hit.amount, hit.cell, hit.announced) == (7, scene.at(scene.hero), False)


def test_the_ordinary_blow_of_one_that_announces_is_announced():
    assert judged(scene_with("damage: 3, announces: true", "@I").wait()) == [("attack", True)]


def test_a_place_to_stand_announces_the_harm_to_a_hero_who_is_not_on_it():
    steps = "{if: not caught(hero), damage: {amount: 3, who: hero}}"
    toll = f"{{later: {{turns: 1, area: self, stand_here: true, do: {steps}}}}}"
    scene = scene_with(f"moves: {{toll: {{once: true, do: {toll}}}}}").wait()
    assert [announced for _, announced in judged(scene)] == [True]
