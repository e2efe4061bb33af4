"""Sight and shots are the same both ways."""

import itertools
import random

import pytest
from hypothesis import given

from roguelike.engine.core.field_of_view import UNSEEN, field_of_view
from roguelike.engine.core.geometry import Grid
from roguelike.engine.systems.space.sight import line_is_clear, sight_distance, trace
from tests.arenas import drawings, quick
from tests.scenario import content_of, shipped, stage


def open_cells(fight):
    return [cell for cell in fight.arena.cells if not fight.ground.solid(cell)]


def one_way(fight, pairs):
    ground = fight.ground
    return [
        (fight.grid.point(a), fight.grid.point(b))
        for a, b in pairs
        if line_is_clear(fight, ground, a, b, False) != line_is_clear(fight, ground, b, a, False)
        or sight_distance(ground, a, b) != sight_distance(ground, b, a)
    ]


@quick
@given(drawings("......#+", "@PP", height=(3, 5), width=(5, 8)))
def test_shots_and_sight_are_symmetric(drawing):
    fight = stage(drawing).fight
    assert one_way(fight, itertools.combinations(open_cells(fight), 2)) == []


@pytest.mark.parametrize("encounter", content_of("").ids("encounters"))
def test_shots_and_sight_are_symmetric_on_the_shipped_maps(encounter):
    fight = shipped(encounter).fight
    cells = open_cells(fight)
    some = random.Random(1).sample(cells, min(len(cells), 60))
    assert one_way(fight, itertools.combinations(some, 2)) == []


def test_a_bolt_flies_where_a_shot_is_said_to_be_clear():
    fight = stage("#######\n#@#...#\n#.....#\n#...#.#\n#######").fight
    for a, b in itertools.permutations(open_cells(fight), 2):
        arrives = b in trace(fight, a, fight.grid.line(a, b), fight.grid.distance(a, b), False)
        assert arrives == line_is_clear(fight, fight.ground, a, b, False)


def test_sight_is_symmetric_far_away():
    grid, rng = Grid(64, 64), random.Random(1)
    cells = [grid.cell(x, y) for x in range(64) for y in range(64)]
    clear = bytearray(grid.size)
    for cell in cells:
        clear[cell] = rng.random() > 0.02
    viewers = rng.sample([cell for cell in cells if clear[cell]], 120)
    views = {cell: field_of_view(grid, bytes(clear), cell) for cell in viewers}
    pairs = [(views[a][b], views[b][a]) for a, b in itertools.combinations(viewers, 2)]
    assert all(there == back for there, back in pairs)
    assert sum(25 < there < UNSEEN for there, _ in pairs) > 100
