"""Each cell of a large body counts as a small creature's cell does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.systems.roster import fill_cells
from roguelike.engine.systems.space.environment import set_terrain
from tests.arenas import quick
from tests.scenario import stage

BODIES = [{"size": 2}, {"size": 3}, {"size": 4}, {"segments": 3}]
STEPS = [{"damage": 3}, {"apply": "damp"}, [{"terrain": "water"}, {"damage": 2}]]
HERO = {"abilities": {"shove": {"aim": "creature", "do": {"push": 5}}}}
FIELD = "\n".join(["@....B............", *["." * 18] * 3])


def field(body, when, do):
    mod = {
        "creatures": {"beast": {"hp": 50, "state": "passive"} | body},
        "buffs": {"damp": {"turns": 9}},
        "terrain": {"odd": {"symbol": "o", "rules": {"react": {"when": when, "do": do}}}},
    }
    scene = stage(FIELD, {"B": "beast", "o": "odd"}, mod=repr(mod), hero=HERO)
    beast = scene.one("beast")
    if "segments" in body:
        beast.position.tail = vec[i64]([scene.cell((x, 0)) for x in (4, 3, 2)])
        fill_cells(scene.fight, beast, beast)
    return scene, beast


def lay(scene, cells):
    set_terrain(scene.fight, vec[i64](map(scene.cell, cells)), scene.fight.book.find("terrain.odd"))


def trial(body, when, do, how, picks):
    """Put the terrain at some cells of a body, and give what became of both."""
    scene, beast = field(body, when, do)
    under = sorted(scene.body(beast))
    cells = sorted({under[pick % len(under)] for pick in picks})
    if how == "pushed onto it":
        cells = [(x + 5, y) for x, y in cells]
    lay(scene, cells)
    if how == "left standing":
        scene.wait()
    else:
        scene.use(None, "shove", at=(5, 0))
    return beast.health.hp, scene.statuses(beast), {scene.terrain(cell) for cell in cells}


@settings(quick, max_examples=100)
@given(
    st.sampled_from(BODIES),
    st.sampled_from(["enter", "exit", "turn"]),
    st.sampled_from(STEPS),
    st.sampled_from(["left standing", "pushed onto it", "pushed off it"]),
    st.lists(st.integers(0, 15), min_size=1, max_size=3),
)
def test_terrain_treats_any_cells_of_a_body_as_it_does_a_small_creature(body, when, do, how, picks):
    assert trial(body, when, do, how, picks) == trial({}, when, do, how, picks)


@pytest.mark.parametrize("drawing", ["@B.\n.^.", "@B^\n..."])
def test_a_square_is_as_high_as_its_highest_cell(drawing):
    mod = """
    creatures:
      beast: {hp: 9, size: 2, speed: 0, moves: {shout: {do: {damage: height}}}}
    terrain:
      mound: {symbol: m, height: 2}
    """
    scene = stage(drawing.replace("^", "."), {"B": "beast", "m": "mound"}, mod=mod)
    y, x = divmod(drawing.index("^"), 4)
    set_terrain(scene.fight, vec[i64]([scene.cell((x, y))]), scene.fight.book.find("terrain.mound"))
    assert scene.wait().amounts("damage", target="hero") == [2]
