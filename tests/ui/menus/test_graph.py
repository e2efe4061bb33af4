from roguelike.ui.menus.graph import ChanceGraph
from roguelike.ui.toolkit import glyphs
from roguelike.ui.toolkit.canvas import Canvas


def test_the_chance_of_winning_is_one_unbroken_line_with_the_cursor_on_it():
    canvas = Canvas.blank(13, 7)
    chances = dict(enumerate([0.5, 0.5, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]))
    ChanceGraph(7).draw(canvas, chances, 3, 4)
    assert ["".join(map(glyphs.decode, row)).rstrip() for row in canvas.ch.tolist()] == [
        "         ▼",
        "100%   ╭●─╮",
        "       │┊ │",
        " 50% ──╯┊ │",
        "        ┊ │",
        "  0%    ┊ ╰──",
        "     ───▲────",
    ]
