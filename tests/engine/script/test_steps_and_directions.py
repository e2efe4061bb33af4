"""Words for fights of position: what a step went by, the eight directions, and deflecting."""

from collections import defaultdict

import pytest

from roguelike.content.errors import ContentError
from roguelike.engine.core.cells import blank_table
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.legal_commands import legal_commands
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.actions import ACTION_COUNT, command_of, fill_mask
from roguelike.engine.learning.map_layers import LAYERS, SIDE, MapLayers
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.learning.rows import update_abilities
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import USE, WAITING, perform, refusal
from tests.scenario import stage


def cutting(way):
    who = {"group": "everyone", "stepped": way}
    return {"rules": {"cut": {"when": "step", "do": {"damage": {"amount": 1, "who": who}}}}}


def hurt(scene):
    return [event["target"] for event in scene.events("damage")]


def having(**ability):
    return {"abilities": {"it": ability}}


POSTS = "creatures: {a: &it {hp: 9, state: passive}, b: *it, c: *it}"
ABC = {"A": "a", "B": "b", "C": "c"}


@pytest.mark.parametrize(("way", "victim"), [("away", "a"), ("past", "b"), ("toward", "c")])
def test_stepped_picks_those_that_a_step_left_passed_or_came_to(way, victim):
    assert hurt(stage("A@.C\n.B..", ABC, mod=POSTS, hero=cutting(way)).move("e")) == [victim]


def test_changing_places_is_a_step_past():
    mod = "creatures: {pet: {hp: 9, faction: hero, state: passive}}"
    assert hurt(stage("@A", {"A": "pet"}, mod=mod, hero=cutting("past")).move("e")) == ["pet"]


@pytest.mark.parametrize(("way", "victims"), [("past", ["a"]), ("away", ["b"]), ("toward", [])])
def test_a_large_body_steps_past_what_is_beside_any_of_it(way, victims):
    giant = f"giant: {{hp: 9, size: 2, rules: {cutting(way)['rules']}}}}}"
    mod = POSTS.removesuffix("}") + ", " + giant
    scene = stage("@....G.#\n.......B\n######A#", ABC | {"G": "giant"}, mod=mod).wait()
    assert (scene.at(scene.one("giant")), hurt(scene)) == ((4, 0), victims)


def test_stepped_outside_a_step_is_a_fault():
    rules = {"cut": cutting("past")["rules"]["cut"] | {"when": "turn"}}
    with pytest.raises(ContentError, match="`stepped` works in"):
        stage("@.", hero={"rules": rules})


def caster(move, drawing):
    mod = f"creatures: {{imp: {{hp: 50, speed: 0, moves: {{it: {{once: true, {move}}}}}}}}}"
    return stage(drawing, {"I": "imp"}, mod=mod).wait()


OFF_LINE = "I....\n....@\n.....\n....."


@pytest.mark.parametrize(
    ("area", "cells"),
    [
        ("line: 4", {(1, 0), (2, 0), (3, 0), (4, 0)}),
        ("line: 2, rotate: 40", {(1, 1), (2, 2)}),
        ("plus: [{line: 4}]", {(1, 0), (2, 0), (3, 0), (4, 0)}),
    ],
)
def test_eight_ways_holds_a_ray_to_a_row_a_column_or_a_diagonal(area, cells):
    assert caster(f"windup: 2, area: {{{area}, eight_ways: true}}", OFF_LINE).marked() == cells


def test_eight_ways_holds_each_projectile_of_a_fan():
    fan = "do: {launch: {count: 2, spread: 80, eight_ways: true, speed: 2, do: {damage: 1}}}"
    scene = caster(fan, ".....\n.....\nI....\n....@\n.....")
    assert scene.marked() == {(1, 1), (2, 0), (1, 3), (2, 4)}


@pytest.mark.parametrize(
    ("drawing", "holds"), [("I..@", True), ("I..\n...\n..@", True), (OFF_LINE, False)]
)
def test_in_line(drawing, holds):
    assert hurt(caster("if: in_line, do: {damage: 1}", drawing)) == ["hero"] * holds


def test_an_area_can_keep_to_a_gas_and_count_its_cells():
    mod = "gases: {mist: {spread: none, harmful: false}}"
    steps = [
        {"area": {"line": 2}, "release": {"gas": "mist", "amount": 9}},
        {"area": {"anywhere": True, "gas": "mist"}, "damage": "10 * cell_count"},
    ]
    hero = having(aim="direction", do=steps)
    scene = stage("@.AB", ABC, mod=f"{mod}\n{POSTS}", hero=hero).use(None, at=(1, 0))
    assert (hurt(scene), scene.amounts("damage")) == (["a"], [20])


BOLT = having(aim="direction", do={"damage": 3})
FIELD = "@.AB\n..C.\n#..."


@pytest.mark.parametrize("aim", [(1, 0), (3, 0)])
def test_a_direction_takes_the_first_creature_that_way_from_any_cell_along_it(aim):
    assert hurt(stage(FIELD, ABC, mod=POSTS, hero=BOLT).use(None, at=aim)) == ["a"]


@pytest.mark.parametrize(("drawing", "keys"), [("@.A", {"range": 1}), ("@.#A", {}), ("@...", {})])
def test_a_direction_has_no_target_beyond_its_range_a_wall_or_the_map(drawing, keys):
    hero = having(aim="direction", do={"damage": 3}, **keys)
    assert hurt(stage(drawing, ABC, mod=POSTS, hero=hero).use(None, at=(1, 0))) == []


def test_the_spot_of_a_direction_is_the_next_cell():
    hero = having(aim="direction", do={"teleport": "spot"})
    scene = stage("@...", hero=hero).use(None, at=(3, 0))
    assert scene.at(scene.hero) == (1, 0)


def test_an_aim_off_the_eight_directions_or_into_a_wall_is_refused():
    scene = stage("@..\n#..", hero=BOLT)
    reasons = [refusal(scene.fight, scene.use_command(None, at=aim)) for aim in [(2, 1), (0, 1)]]
    assert reasons == ["Aim along a row, a column or a diagonal.", "The way is blocked."]


def test_the_legal_commands_have_each_open_direction_once():
    scene = stage(FIELD, ABC, mod=POSTS, hero=BOLT)
    aims = [one.cell for one in legal_commands(View(scene.fight)) if one.action == USE]
    assert sorted(map(scene.fight.grid.point, aims)) == [(0, 1), (1, 0), (1, 1)]


def test_the_action_mask_allows_just_the_cells_along_open_directions():
    scene = stage(FIELD, ABC, mod=POSTS, hero=BOLT)
    view, rows = View(scene.fight), []
    update_abilities(view, rows)
    mask = blank_table(ACTION_COUNT)
    fill_mask(mask, view, [], rows)
    allowed = [command_of(view, [], rows, one) for one in range(9, len(mask)) if mask[one]]
    cells = {(1, 0), (2, 0), (3, 0), (1, 1), (2, 2), (0, 1), (0, 2)}
    assert scene.points(command.cell for command in allowed) == cells


def test_a_direction_has_odds():
    scene = stage(FIELD, ABC, mod=POSTS, hero=BOLT)
    ability = scene.use_command(None, at=(1, 0)).ability
    assert odds.of_move(scene.fight, scene.hero, scene.one("a"), ability).damage.high == 3


def parrying(drawing, back=True, keys=""):
    dart = f"{{once: true, do: {{launch: {{range: 9, {keys} do: {{damage: 5}}}}}}}}"
    mod = f"creatures: {{imp: {{hp: 50, speed: 0, moves: {{dart: {dart}}}}}}}"
    hero = having(do={"deflect": {"at": {"radius": 1}, "back": back}})
    return stage(drawing, {"I": "imp"}, mod=mod, hero=hero)


def test_a_projectile_that_is_struck_down_hits_nobody():
    scene = parrying("@...I", back=False).wait(4).use(None).wait(5)
    assert (hurt(scene), len(scene.events("deflect")), scene.fight.delayed) == ([], 1, [])


def test_a_projectile_outside_the_cells_flies_on():
    assert hurt(parrying("@...I").wait(2).use(None).wait(3)) == ["hero"]


@pytest.mark.parametrize(("drawing", "turns"), [("@...I.", 4), ("@I.", 1), ("@I", 1)])
def test_a_projectile_that_is_sent_back_hits_its_launcher_as_the_heros(drawing, turns):
    scene = parrying(drawing).wait(turns).use(None)
    assert scene.marked() == set()
    hits = scene.wait(5).events("damage")
    assert [(hit["source"], hit["target"], hit["amount"]) for hit in hits] == [("hero", "imp", 5)]


def test_a_projectile_of_ones_own_side_is_not_deflected():
    dart = {"launch": {"toward": "east", "do": {"damage": 5}}}
    hero = having(do=[dart, {"deflect": {"at": {"radius": 3}}}])
    assert hurt(stage("@..A", ABC, mod=POSTS, hero=hero).use(None).wait(3)) == ["a"]


def test_a_reflected_projectile_flies_on_in_a_save_a_copy_and_a_guess():
    scene = parrying("@.....I").wait(6).use(None)
    assert scene.fight.delayed
    fights = [scene.reloaded().fight, copy_fight(scene.fight), View(scene.fight).guess_fight(0)]
    for fight in [*fights, scene.fight]:
        for _ in range(5):
            perform(fight, WAITING)
        assert [one.health.maximum - one.health.hp for one in fight.creatures] == [0, 5]


BELL = (
    "do: {later: {turns: 3, area: {anywhere: true, terrain: water}, stand_here: true,"
    " do: {if: not caught(hero), damage: {amount: 7, who: hero}}}}"
)


@pytest.mark.parametrize(("steps", "damage"), [(["e"], []), ([], [7])])
def test_a_place_to_stand_is_no_danger_and_its_steps_can_ask_who_is_on_it(steps, damage):
    scene = caster(BELL, "@~.I").reloaded()
    assert scene.marked() == set()
    assert [scene.points(mark.cells) for mark in View(scene.fight).places_to_stand()] == [{(1, 0)}]
    assert scene.move(*steps).wait(3).amounts("damage") == damage


def test_a_place_to_stand_has_a_layer_of_its_own_in_the_observation():
    layers = MapLayers(View(caster(BELL, "@~.I").fight), Numbering(defaultdict(int)))
    layers.fill()
    east = SIDE * SIDE // 2 + 1
    turns = [layers.data[LAYERS.index(name) * SIDE * SIDE + east] for name in ("mark", "stand")]
    assert turns == [0, 3]


def test_an_abilitys_condition_counts_those_caught_in_its_area():
    swing = having(aim="direction", area={"line": 2}, do={"damage": 1}, **{"if": "caught(others)"})
    scene = stage("..@.P", hero=swing)
    assert refusal(scene.fight, scene.use_command(None, at=(1, 0)))
    assert hurt(scene.use(None, at=(3, 0))) == ["test_post"]


@pytest.mark.parametrize(
    "area", [{"ring": 1, "pick": 1}, {"ring": "1..2"}, {"plus": {"ring": 1, "chance": "50%"}}]
)
def test_an_area_that_an_abilitys_condition_counts_cannot_be_random(area):
    with pytest.raises(ContentError, match="This area cannot be random"):
        stage("@P", hero=having(area=area, do={"damage": 1}, **{"if": "caught(others)"}))
