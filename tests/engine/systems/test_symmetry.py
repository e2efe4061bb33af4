"""A mirrored or turned scene gives the mirrored or turned result."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.arenas import quick
from tests.scenario import stage

SIDE = 13
MIDDLE = (6, 6)
LAST = SIDE - 1
CHANGES = {
    "mirrored": lambda x, y: (LAST - x, y),
    "flipped": lambda x, y: (x, LAST - y),
    "turned": lambda x, y: (LAST - y, x),
}
PUSHES = {
    "push": {"distance": 2},
    "pull": {"distance": -3},
    "throw": {"distance": 3, "over": True},
}
SIZES = {"a": 1, "b": 2, "c": 3, "d": 4}
SQUARES = {name: {"hp": 99, "state": "passive", "size": size} for name, size in SIZES.items()}
WORM = {"hp": 99, "state": "passive", "segments": 3}


def square(x, y, size):
    return {(x + across, y + down) for across in range(size) for down in range(size)}


def drawn(things, change):
    """Draw things that are given as a symbol and cells. A symbol goes in the top left cell."""
    rows = [["."] * SIDE for _ in range(SIDE)]
    for symbol, cells in things:
        x, y = min(change(*cell) for cell in cells)
        rows[y][x] = symbol
    return "\n".join(map("".join, rows))


def staged(things, change, creatures, hero=None):
    legend = {name.upper(): name for name in creatures} | {"^": "high_ledge"}
    return stage(drawn(things, change), legend, mod=repr({"creatures": creatures}), hero=hero)


def unchanged(x, y):
    return x, y


@st.composite
def crowds(draw, first):
    things, filled = [first], set(first[1])
    places = st.tuples(st.sampled_from("AAAAABBCDW#^"), st.integers(2, 9), st.integers(2, 9))
    for symbol, x, y in draw(st.lists(places, min_size=4, max_size=14)):
        cells = square(x, y, SIZES.get(symbol.lower(), 1))
        if not cells & filled:
            things.append((symbol, cells))
            filled |= cells
    return things


def gust(push):
    return {"area": {"radius": 5}, "do": {"push": PUSHES[push] | {"blocked": {"damage": 5}}}}


def outcome(scene, change):
    return sorted(
        (one.kind.id, one.health.hp, sorted(change(*cell) for cell in scene.body(one)))
        for one in scene.fight.creatures
    )


ROW = [("@", {MIDDLE}), *(("A", {(x, 6)}) for x in (4, 5, 7, 8))]


@settings(quick, max_examples=60)
@given(crowds(("@", {MIDDLE})), st.sampled_from(list(PUSHES)), st.sampled_from(list(CHANGES)))
@example(ROW, "push", "mirrored")
def test_the_heros_push_on_a_crowd(things, push, how):
    hero = {"abilities": {"gust": gust(push)}}
    plain, changed = (
        staged(things, change, SQUARES | {"w": WORM}, hero).use(None, "gust")
        for change in (unchanged, CHANGES[how])
    )
    assert outcome(plain, CHANGES[how]) == outcome(changed, unchanged)


@settings(quick, max_examples=40)
@given(st.data(), st.integers(1, 4), st.sampled_from(list(PUSHES)), st.sampled_from(list(CHANGES)))
def test_a_large_creatures_push_on_a_crowd(data, size, push, how):
    things = [*data.draw(crowds(("G", square(5, 5, size)))), ("@", {(0, 0)})]
    giant = {"hp": 9, "size": size, "speed": 0, "moves": {"gust": gust(push) | {"while": "any"}}}
    plain, changed = (
        staged(things, change, SQUARES | {"w": WORM, "g": giant}).wait()
        for change in (unchanged, CHANGES[how])
    )
    assert outcome(plain, CHANGES[how]) == outcome(changed, unchanged)


def test_those_in_front_make_way_for_those_behind():
    scene = staged(ROW, unchanged, SQUARES, {"abilities": {"gust": gust("push")}}).use(None, "gust")
    assert sorted(scene.at(one)[0] for one in scene.all("a")) == [2, 3, 9, 10]
    assert scene.events("damage") == []


def test_a_large_creature_throws_over_all_of_itself():
    move = {"do": {"push": {"distance": 2, "over": True}}}
    giant = {"hp": 9, "size": 2, "moves": {"throw": move}}
    scene = staged([("G", square(5, 5, 2)), ("@", {(4, 5)})], unchanged, {"g": giant}).wait()
    assert scene.at(scene.hero) == (8, 5)


@pytest.mark.parametrize("how", CHANGES)
@pytest.mark.parametrize("aim", [(9, 5), (9, 9)])
@pytest.mark.parametrize(("size", "width"), [(1, 3), (2, 2), (2, 4), (3, 3)])
def test_a_charge_down_a_wide_lane(size, width, aim, how):
    charge = {"windup": 1, "area": {"line": 4, "width": width}}
    charge["do"] = {"teleport": {"around": "area", "last": True}} if width == size else []
    # On a diagonal the scene is its own mirror image, so two places to stop are equally good.
    if aim == (9, 9):
        charge["do"] = []
    giant = {"hp": 9, "size": size, "moves": {"charge": charge}}
    things = [("G", square(5, 5, size)), ("@", {aim})]
    change = CHANGES[how]
    plain, changed = (staged(things, each, {"g": giant}).wait() for each in (unchanged, change))
    assert plain.marked()
    assert {change(*cell) for cell in plain.marked()} == changed.marked()
    assert outcome(plain.wait(), change) == outcome(changed.wait(), unchanged)


@pytest.mark.parametrize("drawing", ["P.@P.", ".P@.P"])
def test_an_area_reaches_the_nearest_first(drawing):
    blast = {"area": {"radius": 2}, "do": {"damage": 1}}
    scene = stage(drawing, hero={"abilities": {"blast": blast}}).use(None, "blast")
    hit = [scene.fight.find(event["target_entity"]) for event in scene.events("damage")]
    assert [scene.distance(one) for one in hit] == [1, 2]
