import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import plain, width, wrap

SCRIPTS = ["沼の魔女", "Ведьма", "दलदल की चुड़ैल", "แม่มดหนองน้ำ", "👩‍🚀 astronaut", "Sorcie\u0300re"]


def rows(canvas):
    glyphs.mend(canvas.console.ch)
    return ["".join(map(glyphs.decode, row)) for row in canvas.console.ch.tolist()]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=30), st.integers(-3, 12))
def test_any_text_stays_inside_its_region_and_holds_no_control_character(text, x):
    canvas = Canvas.blank(14, 3)
    canvas.text(0, 1, "|            |")
    canvas.region(1, 1, 12, 1).text(x, 0, text)
    above, row, below = rows(canvas)
    assert above == below == " " * 14
    assert row[0] == row[-1] == "|"
    assert row.replace("\u200d", "").replace("\u200c", "").isprintable()


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_name_in_any_script_keeps_what_follows_it_in_its_column(name):
    canvas = Canvas.blank(30, 1)
    end = canvas.text(0, 0, name)
    canvas.text(20, 0, "#")
    assert end == width(name)
    assert width(rows(canvas)[0].partition("#")[0]) == 20


def test_half_of_a_wide_character_is_never_left_behind():
    canvas = Canvas.blank(6, 1)
    canvas.text(0, 0, "魔女魔")
    canvas.text(1, 0, "ab")
    assert rows(canvas) == [" ab 魔"]


def test_text_that_is_cut_short_ends_in_an_ellipsis():
    canvas = Canvas.blank(6, 2)
    canvas.text(0, 0, "abcdef")
    canvas.text(0, 1, ["abcdef", ("g", palette.BAD)])
    assert rows(canvas) == ["abcdef", "abcde…"]


@pytest.mark.parametrize("text", [*SCRIPTS, "one two three four five six", "x" * 40])
def test_wrapping_fits_the_width_and_loses_nothing(text):
    lines = wrap(f"{text} {text}", 7)
    assert all(width(line) <= 7 for line in lines)
    assert "".join(map(plain, lines)).replace(" ", "") == (text * 2).replace(" ", "")


def test_wrapping_keeps_colours_and_hangs_a_list_item():
    lines = wrap(["- take ", ("seven damage", palette.BAD), " now"], 12)
    assert [plain(line) for line in lines] == ["- take seven", "  damage now"]
    assert ("damage", palette.BAD) in lines[1]


@pytest.mark.parametrize(
    ("fraction", "filled"), [(0, 0), (0.001, 1), (0.5, 5), (0.999, 9), (1, 10)]
)
def test_a_bar_looks_empty_or_full_only_when_it_is(fraction, filled):
    assert Canvas.blank(10, 1).filled(fraction) == filled


def test_ascii_mode_keeps_the_layout():
    canvas = Canvas.blank(12, 1)
    canvas.text(0, 0, "é魔→█│x")
    glyphs.to_ascii(canvas.ch)
    assert rows(canvas) == ["e? >#|x     "]
