"""Lists of cells, against the plain ways of working them out."""

from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import joined, order_of
from roguelike.engine.core.geometry import Grid, line

GRID = Grid(9, 7)
ALL = list(GRID.square(GRID.cell(0, 0), 9))
CELLS = st.lists(st.sampled_from(ALL), max_size=20)


@given(CELLS, CELLS)
def test_sifting_and_joining_keep_the_order_and_change_neither_list(first, second):
    a, b = vec[i64](first, capacity=64), vec[i64](second)
    assert list(GRID.distinct(a)) == list(dict.fromkeys(first))
    assert list(GRID.without(a, b)) == [cell for cell in first if cell not in second]
    assert list(GRID.among(a, b)) == [cell for cell in first if cell in second]
    both, twice = joined(a, b), joined(a, a)
    assert (list(both), list(twice), list(a)) == (first + second, first + first, first)


@given(st.sets(st.sampled_from(ALL), min_size=1, max_size=3), st.integers(0, 5), st.integers(-1, 5))
def test_growing_gives_the_cells_between_two_distances_the_nearest_first(centres, radius, beyond):
    def away(cell):
        return min(GRID.distance(cell, centre) for centre in centres)

    grown = list(GRID.grown(vec[i64](centres), radius, beyond))
    assert sorted(grown) == [cell for cell in ALL if beyond < away(cell) <= radius]
    assert grown == sorted(grown, key=away)
    if len(centres) == 1:
        assert list(GRID.square(*centres, radius, beyond)) == sorted(grown)


@given(st.lists(st.integers(-3, 3), max_size=60))
def test_equal_ranks_keep_their_order(ranks):
    assert list(order_of(vec[i64](ranks))) == sorted(range(len(ranks)), key=ranks.__getitem__)


def test_a_ray_is_its_line_even_after_another_has_taken_its_slot():
    grid = Grid(256, 256)
    for dx, dy in [(0, 0), (3, 1), (131, 0), (3, 1), (0, 128), (0, 0), (-5, 5), (0, -4)]:
        assert list(grid.ray(dx, dy)) == [
            x + y * grid.stride for x, y in line((0, 0), (dx, dy))[1:]
        ]
