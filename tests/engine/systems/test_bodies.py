"""Creatures that fill a square, or trail segments, and those that share their HP."""

from unittest import mock

import pytest

import roguelike
from roguelike.engine.model.bodies import nearest_cell
from roguelike.engine.systems.space import body_pathing
from tests.scenario import stage

MOD = """
creatures:
  giant: {hp: 100, size: 2, damage: 3, accuracy: 1000}
  statue: {hp: 100, size: 2, state: passive}
  worm: {hp: 100, segments: 3, damage: 3, accuracy: 1000}
  twin: {hp: 30, state: passive, shares_hp: twins}
  caller:
    hp: 9
    state: passive
    rules: {call: {when: hurt, do: {summon: {creature: statue, count: 9}}}}
terrain:
  nettles: {symbol: n, hazard: true, rules: {sting: {when: enter, do: {damage: 1}}}}
  hole: {symbol: o, pit: true, rules: {fall: {when: enter, do: kill}}}
"""
LEGEND = {"G": "giant", "S": "statue", "W": "worm", "T": "twin", "C": "caller"}
ABILITIES = {
    "blast": {"aim": "cell", "area": {"radius": 3}, "do": {"damage": 5}},
    "shove": {"aim": "creature", "do": {"push": 2}},
    "swap": {"aim": "creature", "do": "swap"},
    "banish": {"aim": "creature", "do": {"teleport": {"who": "target", "to": {"region": "far"}}}},
}


def room(drawing, **encounter):
    encounter.setdefault("arena", {"regions": {"far": [0, 0, 0, 0]}})
    return stage(drawing, LEGEND, mod=MOD, hero={"abilities": ABILITIES}, **encounter)


def test_a_square_is_attacked_at_any_cell_and_attacks_from_any():
    scene = room("G...\n....\n..@.")
    assert scene.body(scene.one("giant")) == {(0, 0), (1, 0), (0, 1), (1, 1)}
    scene.move("nw")
    assert scene.amounts("damage", target="giant") == [10]
    assert scene.amounts("damage", target="hero") == [3]
    assert scene.at(scene.one("giant")) == (0, 0)


def test_an_area_hits_a_body_once():
    scene = room("@.S.\n....").use(None, "blast", at=(2, 0))
    assert scene.amounts("damage", target="statue") == [5]


def test_a_square_walks_round_a_gap_that_is_too_narrow_for_it():
    scene = room("""
        G..#...
        ......@
        ...#...
        ...#...
        .......
        .......
    """)
    giant, rows = scene.one("giant"), set()
    while not scene.events("damage", target="hero") and scene.fight.hero_turns < 20:
        rows.add(scene.at(giant)[1])
        scene.wait()
    assert max(rows) == 4
    assert scene.events("damage", target="hero")


def test_a_square_that_cannot_get_there_waits_at_the_nearest_place():
    scene = room("G..###\n.....@\n...###").wait(6)
    assert scene.body(scene.one("giant")) >= {(2, 1)}
    assert scene.forget().wait(3).events("move") == []


def test_a_body_is_seen_by_any_of_its_cells():
    scene = room("###S.\n@....")
    assert scene.fight.memory.enemies == [scene.one("statue")]
    assert not room("###S.\n@.#..").fight.memory.enemies


def test_a_square_is_pushed_as_a_whole_until_any_cell_is_stopped():
    scene = room("@S....\n....#.").use(None, "shove", at=(1, 0))
    assert scene.at(scene.one("statue")) == (2, 0)


def test_terrain_acts_once_on_a_square_and_a_pit_takes_it_only_whole():
    scene = room("@S.nn\n...nn").use(None, "shove", at=(1, 0))
    assert scene.amounts("damage", target="statue") == [1]
    assert room("@S..o\n...oo").use(None, "shove", at=(1, 0)).all("statue")
    assert not room("@S.oo\n...oo").use(None, "shove", at=(1, 0)).all("statue")


def test_a_square_teleports_so_as_to_cover_the_cell():
    scene = room("@S.....\n.......", arena={"regions": {"far": [6, 1, 6, 1]}})
    assert scene.use(None, "banish", at=(1, 0)).at(scene.one("statue")) == (5, 0)


def test_a_swap_changes_places_or_crosses_over_a_large_body():
    scene = room("@.T").use(None, "swap", at=(2, 0))
    assert (scene.at(scene.hero), scene.at(scene.one("twin"))) == ((2, 0), (0, 0))
    scene = room("@.S...\n......").use(None, "swap", at=(2, 0))
    assert (scene.at(scene.hero), scene.at(scene.one("statue"))) == ((4, 1), (2, 0))


def test_as_many_squares_are_summoned_as_fit():
    scene = room("@C#####\n#....#.\n#....#.").move("e")
    bodies = [scene.body(statue) for statue in scene.all("statue")]
    assert 1 <= len(bodies) <= 2
    assert len(set().union(*bodies)) == 4 * len(bodies)


def test_segments_follow_the_head_and_can_be_hit():
    scene = room("W......@\n........").wait(6)
    worm = scene.one("worm")
    assert scene.body(worm) == {(6, 0), (5, 0), (4, 0), (3, 0)}
    scene.place(scene.hero, (2, 1)).forget().move("ne")
    assert scene.amounts("damage", target="worm") == [10]
    assert scene.events("attack", source="worm") == []


def test_a_worm_turns_back_over_itself_in_a_tunnel():
    scene = room("..W....@").wait(4)
    scene.place(scene.hero, (0, 0)).forget().wait(7)
    assert scene.events("damage", target="hero")


def test_shared_hp_fall_and_run_out_together():
    scene = room("T@.T").move("w")
    assert [twin.health.hp for twin in scene.all("twin")] == [20, 20]
    assert not scene.move("w", "w").all("twin")
    assert len(scene.events("death", target="twin")) == 2


def test_the_api_gives_every_cell_and_the_nearest():
    fight = roguelike.Fight(room("S..\n...\n..@").content, "test")
    (statue,) = fight.view.enemies
    assert (statue.cell, set(statue.cells)) == ((1, 1), {(0, 0), (1, 0), (0, 1), (1, 1)})


def test_a_tail_can_be_the_nearest_cell():
    scene = room("W......@\n........\n........").wait(6)
    worm = scene.place(scene.hero, (2, 2)).one("worm")
    assert scene.fight.grid.point(nearest_cell(scene.fight.grid, worm, scene.cell((2, 2)))) == (
        3,
        0,
    )


def test_a_square_flees_away_from_the_threat():
    scene = stage("@.G.....\n........", {"G": {"creature": "giant", "state": "fleeing"}}, mod=MOD)
    assert scene.wait(3).at(scene.one("giant")) == (5, 0)


def test_a_square_walks_round_hazards():
    scene = room("G..n...@\n...n....\n........\n........").wait(8)
    assert scene.events("damage", target="hero")
    assert scene.events("damage", target="giant") == []


def large_field(*parts):
    """Draw a map that is too large to search whole, with symbols at (x, y)."""
    rows = [["."] * 70 for _ in range(60)]
    for symbol, cells in parts:
        for x, y in cells:
            rows[y][x] = symbol
    return room("\n".join(map("".join, rows)))


@pytest.mark.parametrize(("barrier", "length"), [("#", 50), ("n", 50), ("P", 12)])
def test_a_square_finds_its_way_round_a_barrier_on_a_large_map(barrier, length):
    scene = large_field(
        ("G", [(20, 0)]), ("@", [(45, 0)]), (barrier, [(25, y) for y in range(length)])
    )
    assert scene.wait(2 * length + 12).events("damage", target="hero")
    assert scene.events("damage", target="giant") == []


def test_a_square_on_a_large_map_goes_as_near_as_it_can_to_a_nook():
    nook = [(x, 1) for x in range(65, 70)]
    scene = large_field(("G", [(5, 50)]), ("@", [(69, 0)]), ("#", nook)).wait(55)
    assert min(scene.wait().distance(scene.one("giant")) for _ in range(10)) == 2


def test_a_step_on_a_large_map_tries_few_places():
    if not body_pathing.__file__.endswith(".py"):
        pytest.skip("Compiled code cannot be patched.")
    scene = large_field(("G", [(0, 0)]), ("@", [(69, 59)]))
    with mock.patch.object(body_pathing, "_passable", wraps=body_pathing._passable) as tried:
        scene.wait(5)
    assert scene.at(scene.one("giant")) == (5, 5)
    assert tried.call_count <= 5 * 8
