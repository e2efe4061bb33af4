"""The bots' own hash tables, against a dictionary and a plain search."""

from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from roguelike.bots.mark_index import END, MarkIndex
from roguelike.bots.search.foresight.memo import Memo
from roguelike.engine.model.definitions import EffectSource, Kind
from roguelike.engine.model.mark import Mark

CAUSE = EffectSource("rules.any", Kind("rules"))


@given(st.sets(st.integers(0, 300), max_size=100))
def test_a_memo_keeps_every_value_as_it_grows(numbers):
    memo, keys = Memo(), [number << number % 9 for number in numbers]
    for key in set(keys):
        assert not memo.has(key)
        memo.keep(key, key / 2)
    assert [(memo.has(key), memo.get(key)) for key in keys] == [(True, key / 2) for key in keys]


@given(st.lists(st.sets(st.integers(0, 99), max_size=30), max_size=12))
def test_the_marks_of_a_cell_come_in_their_order(areas):
    marks = [Mark(CAUSE, 1, 0, vec[i64](cells), 0) for cells in areas]
    index = MarkIndex(marks)
    for cell in range(-1, 101):
        found, entry = [], index.first(cell)
        while entry != END:
            found.append(index.mark(entry))
            entry = index.after(entry)
        assert found == [mark for mark in marks if cell in mark.cells]
        assert found == [mark for mark in marks if mark.covers(cell)]
