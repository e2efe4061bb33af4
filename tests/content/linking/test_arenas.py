"""Several maps, drawn cells, generated maps, and a fight that redraws its arena."""

import json
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roguelike.cli.mod_checks import check_content
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.exporting import encounters_in_use, export, load_data
from roguelike.content.generating import placing
from roguelike.content.generating.placing import generate
from roguelike.content.generating.things import Thing
from roguelike.content.linking import arenas
from roguelike.engine.new_fight import new_fight
from roguelike.engine.storage.snapshot import read_fight, write_fight
from roguelike.errors import UserError
from roguelike.game.game import Game
from roguelike.lab.execution.jobs import PackedContent
from tests.scenario import stage

CAST = """
creatures:
  ogre: {hp: 9, size: 2}
  imp: {hp: 9}
encounters:
  den:
    boss: ogre
    arena:
      legend: {O: ogre, i: imp, "?": [floor, wall]}
"""
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def den_text(**arena):
    return CAST + "".join(f"      {k}: {json.dumps(v)}\n" for k, v in arena.items())


def den(**arena):
    return load_text(den_text(**arena))


def walls(arena):
    return "".join("#" if arena.ground.solid(cell) else "." for cell in arena.cells)


def test_each_fight_draws_one_of_the_maps_and_a_save_finds_it_again():
    content = den(maps=["@O.\n...", "@.O.\n....\n...."])
    fights = [new_fight(content.matchup("den"), seed) for seed in range(12)]
    assert {fight.grid.width for fight in fights} == {3, 4}
    assert all(read_fight(content.book, write_fight(one)).arena is one.arena for one in fights)


def test_drawn_cells_never_seal_anyone_in_and_stay_as_saves_know_them():
    layouts = den(map="@?O.\n.?..", layouts=4).encounter("den").arenas
    assert [walls(arena) for arena in layouts] == [".#......", *["........"] * 3]


def test_saved_content_keeps_its_generated_maps(monkeypatch):
    content = den(generate={"kind": "rooms", "place": {"O": 1}}, layouts=3)
    saved = json.loads(json.dumps(export(content, ["den"])))
    monkeypatch.setattr(placing, "generate", None)
    layouts = [list(map(walls, one.encounter("den").arenas)) for one in (content, load_data(saved))]
    assert layouts[0] == layouts[1]
    assert len(set(layouts[0])) == 3


def test_a_drawn_fight_is_exported_without_generating_other_arenas(monkeypatch):
    monkeypatch.setattr(placing, "generate", None)
    content = den(map="@O.\n...")
    content.matchup("den")
    assert encounters_in_use(content) == ["den"]
    assert "x-generated-maps" not in export(content, ["den"])


def test_the_encounters_of_a_campaign_are_in_use_once_it_is_built():
    content = load_text("campaigns: {short: {route: {goo: {}, tengu: {}}}}")
    assert encounters_in_use(content) == []
    content.campaign("short")
    assert sorted(encounters_in_use(content)) == ["goo", "tengu"]


COPIES = "".join(f"  copy{number}: {{extends: den}}\n" for number in range(5))
CAVE = {"kind": "cave", "place": {"O": 1}}
CROWDED = {"kind": "cave", "place": {"ogre": 60}}


def counting(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or function(*given))
    return calls


def test_a_layout_is_generated_only_when_a_fight_draws_it(monkeypatch):
    calls = counting(monkeypatch, placing, "generate")
    content = load_text(den_text(generate=CAVE) + COPIES)
    new_fight(content.matchup("goo"), 1)
    assert calls == []
    fight = new_fight(content.matchup("copy3"), 1)
    assert read_fight(content.book, write_fight(fight)).arena is fight.arena
    assert len(calls) == 1


def test_a_job_takes_along_the_maps_of_its_own_encounters_alone():
    content = load_text(den_text(generate=CAVE, layouts=2) + COPIES)
    content.matchup("copy3")
    arrived = pickle.loads(pickle.dumps(PackedContent(content))).content
    assert [json.loads(key)[0] for key in arrived.resolved.maps] == ["encounters.copy3.arena"]


def test_loading_builds_a_drawn_map_once_however_many_layouts_and_heirs_it_has(monkeypatch):
    calls = counting(monkeypatch, arenas, "lay_ground")
    content = load_text(den_text(map="@.O.\n?...") + COPIES)
    assert len(calls) == 1
    assert len(list(content.encounter("copy3").arenas)) == 16


def test_a_layout_with_a_fault_stops_its_own_fights_and_no_others():
    content = den(generate=CROWDED, layouts=1)
    for _ in range(2):
        with pytest.raises(ContentError, match="generate: What is placed does not fit"):
            new_fight(content.matchup("den"), 1)
    assert new_fight(content.matchup("goo"), 1).hero.alive


@pytest.mark.parametrize("faulty", [0, 1])
def test_a_run_does_not_start_if_any_layout_on_its_route_has_a_fault(tmp_path, monkeypatch, faulty):
    def all_but_one(*given):
        return None if given[-1][1] == faulty else generate(*given)

    monkeypatch.setattr(placing, "generate", all_but_one)
    route = "campaigns: {short: {route: {goo: {}, den: {}}}}"
    content = load_text(den_text(generate=CAVE, layouts=2) + route)
    with pytest.raises(UserError, match="does not fit"):
        Game.campaign(content, tmp_path, content.campaign("short"), "warrior", 1)


@pytest.mark.parametrize(("arena", "message"), [
    ({"generate": {"kind": "cave", "place": {"ogre": 70}}}, "does not fit"),
    ({"generate": {"kind": "cave", "place": {"imp": 1}}}, "`ogre` is not on the map"),
    ({"generate": CAVE, "regions": {"far": [0, 0, 25, 1]}}, "only 25 by 13"),
])  # fmt: skip
def test_a_fault_that_needs_no_generated_map_is_found_at_load(arena, message):
    with pytest.raises(ContentError, match=message):
        den(**arena)


def square(corner, size):
    return {(corner[0] + dx, corner[1] + dy) for dx in range(size) for dy in range(size)}


def swept(start, size, floor):
    """Give the cells that a square can come to cover."""
    corners, waiting = {start}, [start]
    while waiting:
        x, y = waiting.pop()
        for corner in {(x + dx, y + dy) for dx, dy in AROUND} - corners:
            if square(corner, size) <= floor:
                corners.add(corner)
                waiting.append(corner)
    return set().union(*(square(corner, size) for corner in corners))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    kind=st.sampled_from(["cave", "hall", "rooms"]),
    width=st.integers(21, 40),
    height=st.integers(13, 20),
    size=st.integers(1, 4),
    posts=st.integers(0, 8),
    seed=st.integers(0, 10**6),
)
def test_no_body_overlaps_or_is_in_a_wall_and_no_part_is_sealed(
    kind, width, height, size, posts, seed
):
    sizes = {"B": size, "i": 1, "P": 1, "@": 1}
    things = [
        Thing("B", 1, size, creature=True, walks=True),
        Thing("i", 3, creature=True, walks=True),
        Thing("P", posts, creature=True, blocks=True),
        Thing("~", 9, patch=True),
    ]
    rows = generate(kind, width, height, 1, tuple(things), (seed,)).split("\n")
    chars = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    placed = [(cell, char) for cell, char in chars.items() if char in sizes]
    assert sorted(char for _, char in placed) == sorted("@Biii" + "P" * posts)
    filled = [each for cell, char in placed for each in square(cell, sizes[char])]
    assert len(set(filled)) == len(filled)
    assert "#" not in {chars[cell] for cell in filled}
    floor = {cell for cell, char in chars.items() if char not in "#P"}
    for cell, char in placed:
        if char == "P":
            assert floor & {(cell[0] + dx, cell[1] + dy) for dx, dy in AROUND}
    # What one small walker can reach, all that stand on that floor can.
    walkers = {sizes[char]: cell for cell, char in placed if char != "P"}
    for side, cell in walkers.items():
        assert swept(cell, side, floor) == floor


@pytest.mark.parametrize(("arena", "place", "message"), [
    ({"map": "@O#\n..."}, "map", "`ogre` fills 2 by 2 cells from here.*a wall is in the way"),
    ({"map": "@.O"}, "map", "a wall is in the way"),
    ({"maps": ["@O.\n...", "O.\n.@"]}, "maps.1", "someone else is in the way"),
    ({"maps": ["@O.\n...", "@#O.\n.#.."]}, "maps.1", "cannot reach the boss"),
    ({"map": "@" + "?" * 40 + "O.\n" + "#" * 41 + ".."}, "map", "no way through"),
    ({"map": "@O.\n...", "maps": ["@"]}, "", "one of `map` and `maps`"),
    ({}, "", "`map` is missing"),
    ({"generate": {"kind": "cave", "place": {"ogre": 60}}}, "generate", "does not fit"),
    ({"generate": {"kind": "cave", "place": {"oger": 1}}}, "generate.place.oger", "`ogre`"),
    ({"generate": {"kind": "maze"}}, "generate.kind", "cave, hall, rooms"),
    ({"map": "@O.\n...", "layouts": 65}, "layouts", "64"),
])  # fmt: skip
def test_a_bad_arena_gets_a_located_fault(arena, place, message):
    with pytest.raises(ContentError) as raised:
        check_content(den(**arena), (), mods_only=True)
    (fault,) = raised.value.faults
    assert fault.path == f"encounters.den.arena.{place}".rstrip(".")
    assert fault.location is not None
    assert re.search(message, fault.message)


def test_a_redrawn_arena_moves_creatures_and_items_out_of_its_walls():
    hero = {"abilities": {"quake": {"do": {"arena": "??~.?###\n????????"}}}}
    legend = {"O": "ogre", "d": "dart"}
    mod = "creatures: {ogre: {hp: 9, size: 2, state: passive}}"
    scene = stage("@..#.O.d\n........", legend, mod=mod, hero=hero).use(None, "quake")
    assert [scene.terrain((x, 0)) for x in (1, 2, 3, 5, 6)] == [
        "floor",
        "water",
        "floor",
        "wall",
        "wall",
    ]
    assert scene.at(scene.one("ogre")) == (3, 0)
    assert not scene.fight.ground.solid(scene.fight.floor[0].cell)
    assert scene.fight.memory.ground.cells == scene.fight.ground.cells
