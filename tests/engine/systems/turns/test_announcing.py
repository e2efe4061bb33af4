"""Creatures that announce, where they step, and whom they go for."""

import pytest

from roguelike.content.errors import ContentError
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.actions import actions_this_turn
from roguelike.engine.knowledge.threat import Threat
from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.turns.commands import WAITING
from tests.scenario import stage

ROOM = "......\n@....I\n......"
SHOVE = {"abilities": {"shove": {"aim": "direction", "range": 1, "do": {"push": 1}}}}


def scene_with(keys="", drawing=ROOM, more="", hero=None, **legend):
    imp = f"{{hp: 50, damage: 4, accuracy: 1000000, announces: true, {keys}}}"
    mod = f"creatures: {{imp: {imp}, {more}}}"
    return stage(drawing, {"I": "imp", **legend}, mod=mod, hero=hero)


def taken(scene):
    return scene.amounts("damage", target="hero")


def test_it_steps_and_marks_in_one_turn_and_strikes_after_the_heros_next():
    scene = scene_with(drawing="@.I").wait()
    assert (scene.at(scene.one("imp")), scene.marked(), taken(scene)) == ((1, 0), {(0, 0)}, [])
    assert (taken(scene.wait()), scene.marked()) == ([4], {(0, 0)})


def test_a_hero_who_steps_away_is_missed_followed_and_marked_again():
    scene = scene_with(drawing="..@I").wait().move("w")
    assert (scene.at(scene.one("imp")), scene.marked(), taken(scene)) == ((2, 0), {(1, 0)}, [])


def test_its_mark_lands_before_anyone_steps_onto_it_or_off_it():
    # The rat is older than the imp, so it would act first.
    rat = "rat: {hp: 50, moves: {run: {if: turn > 0, do: {step: {away_from: hero}}}}}"
    slam = "speed: 0, moves: {slam: {windup: 1, area: {radius: 1}, do: {damage: 3}}}"
    scene = scene_with(slam, "@..R..\n..I...", rat, R="rat")
    scene.wait().place(scene.one("rat"), (3, 0)).wait()
    assert scene.amounts("damage", target="rat") == [3]
    assert scene.at(scene.one("rat"))[0] == 4


def test_its_delayed_effects_land_before_anyone_steps_too():
    rocks = "speed: 0, moves: {rocks: {do: {later: {turns: 1, area: rat, do: {damage: 3}}}}}"
    scene = scene_with(rocks, "@......RI", "rat: {hp: 50}", R="rat").wait(2)
    assert scene.amounts("damage", target="rat") == [3]


def test_a_push_moves_the_ordinary_attack_off_the_hero():
    scene = scene_with(drawing="@I..", hero=SHOVE).wait().use(None, at=(1, 0))
    assert [event["cells"] for event in scene.events("release")] == [[[1, 0]]]
    assert taken(scene) == []


@pytest.mark.parametrize(
    ("key", "damage"), [("fixed: true", [3]), ("follows: true", []), ("fixed: false", [])]
)
def test_only_a_fixed_mark_stays_where_it_was_when_its_owner_is_pushed(key, damage):
    slam = f"moves: {{attack: {{windup: 1, {key}, area: target, do: {{damage: 3}}}}}}"
    scene = scene_with(slam, "@I..", hero=SHOVE).wait().use(None, at=(1, 0))
    assert taken(scene) == damage


def test_a_helpless_one_loses_its_mark():
    scene = scene_with(drawing="@I").wait()
    assert taken(scene.give_status(scene.one("imp"), "paralysis", 3).wait(2)) == []


def test_a_stated_time_is_a_rest_after_the_blow():
    slam = "moves: {attack: {windup: 1, time: 1, area: target, do: {damage: 3}}}"
    scene = scene_with(slam, "@I").wait(2)
    assert (taken(scene), scene.marked()) == ([3], set())


@pytest.mark.parametrize(("speed", "columns"), [(0, [5, 5]), (0.5, [5, 4]), (2, [3, 1])])
def test_its_speed_is_its_steps_a_turn(speed, columns):
    scene = scene_with(f"speed: {speed}")
    assert [scene.wait().at(scene.one("imp"))[0] for _ in columns] == columns


@pytest.mark.parametrize("state", ["hunting", "fleeing", "wandering"])
def test_it_keeps_to_whole_turns_whatever_it_is_doing(state):
    scene = scene_with(f"speed: 1.5, sight: 2, state: {state}", "@...........I........")
    for _ in range(4):
        assert scene.wait().one("imp").brain.next_time == scene.fight.time


@pytest.mark.parametrize("state", ["hunting", "fleeing"])
def test_a_move_that_takes_no_time_is_made_once_a_turn(state):
    hum = f"hum: {{while: {state}, time: 0, do: {{add: {{hums: 1}}}}}}"
    idle = "a: {if: false}, b: {if: false}"
    scene = scene_with(f"state: {state}, vars: {{hums: 0}}, moves: {{{hum}, {idle}}}", "@I...")
    assert scene.wait(2).variable("hums", scene.one("imp")) == 2
    assert bool(scene.marked()) == (state == "hunting")


def test_a_phase_can_give_up_the_ordinary_attack():
    scene = scene_with("phases: {calm: {starts: hp < 50, without: [attack]}}", "@I")
    assert scene.wait().marked()
    assert not scene.hurt(scene.one("imp"), 1).wait(2).marked()


def test_the_ordinary_attack_comes_with_the_first_phase_that_has_damage():
    mod = "creatures: {egg: {hp: 9, announces: true, phases: {out: {starts: hp < 9, damage: 2}}}}"
    scene = stage("@E", {"E": "egg"}, mod=mod)
    assert not scene.wait().marked()
    assert scene.hurt(scene.one("egg"), 1).wait().marked() == {(0, 0)}


def test_the_screens_figures_give_its_blow_and_no_count_of_actions():
    scene = scene_with(drawing="@I").wait()
    view, imp = View(scene.fight), scene.one("imp")
    assert actions_this_turn(view) == {}
    assert Threat(view, WAITING).search().cost == 4
    assert odds.of_move(scene.fight, imp, scene.hero, imp.phase.moves[-1]).damage.high == 4


def test_a_save_in_the_middle_of_an_ordinary_attack_plays_on_alike():
    scene = scene_with(drawing="@I").wait()
    loaded = scene.reloaded()
    assert loaded.marked() == {(0, 0)}
    assert taken(loaded.wait()) == [4]
    assert loaded.written() == scene.wait().written()


@pytest.mark.parametrize(
    ("approach", "start", "end"),
    [("3", 5, 3), ("3", 1, 1), ("{distance: 3, retreats: true}", 1, 3), ("0", 5, 1)],
)
def test_approach_says_how_near_it_goes(approach, start, end):
    scene = scene_with(f"approach: {approach}", "@" + "." * (start - 1) + "I...").wait(6)
    assert scene.at(scene.one("imp")) == (end, 0)


@pytest.mark.parametrize(("drawing", "end"), [("@..I..~.~", 6), ("@..I.....", 1)])
def test_approach_goes_onto_the_nearest_cell_of_a_place_or_else_to_the_target(drawing, end):
    scene = scene_with("approach: {distance: 0, to: {anywhere: true, terrain: water}}", drawing)
    assert scene.wait(5).at(scene.one("imp")) == (end, 0)


def test_a_phase_keeps_the_approach_that_it_does_not_state():
    scene = scene_with("approach: 3, phases: {hurt: {starts: hp < 50}}")
    assert scene.hurt(scene.one("imp"), 1).wait(5).distance(scene.one("imp")) == 3


def test_approach_without_announces_is_a_fault():
    with pytest.raises(ContentError, match="needs `announces: true`"):
        stage("@I", {"I": "imp"}, mod="creatures: {imp: {hp: 1, approach: 2}}")


@pytest.mark.parametrize("announces", [True, False])
@pytest.mark.parametrize("faction", ["hero", "neutral"])
def test_it_goes_for_the_first_of_its_targets_even_out_of_sight_and_then_the_next(
    announces, faction
):
    imp = f"{{hp: 50, damage: 4, accuracy: 9999, announces: {announces}, targets: [well, hero]}}"
    mod = f"creatures: {{imp: {imp}, well: {{hp: 8, state: passive, faction: {faction}}}}}"
    scene = stage("@I.#W\n.....", {"I": "imp", "W": "well"}, mod=mod).wait(12)
    victims = [event["target"] for event in scene.events("damage")]
    assert victims[:3] == ["well", "well", "hero"]
