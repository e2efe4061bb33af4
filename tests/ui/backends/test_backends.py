import random

import blessed
import pyte
import pytest

from roguelike.ui.backends.font import Font
from roguelike.ui.backends.keyboard import Keyboard
from roguelike.ui.backends.painter import FULL_COLOR, Painter
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Key, Mouse


@pytest.fixture(scope="module")
def device():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("NO_COLOR", raising=False)
        terminal = blessed.Terminal(kind="xterm-256color", force_styling=True)
    terminal.number_of_colors = 256
    return terminal


def heard(device, text):
    keyboard = Keyboard(device)
    keyboard.pending = text
    events = []
    while keyboard.pending:
        events.append(keyboard.take())
    return [event for event in events if event is not None]


@pytest.mark.parametrize(
    ("sent", "names"),
    [
        ("\x1b[A\x1bOB\x1b[D\x1bOC", ["up", "down", "left", "right"]),
        ("\x1b[H\x1b[1~\x1b[4~\x1b[5~\x1b[6~", ["home", "home", "end", "pageup", "pagedown"]),
        ("\x1bOw\x1bOu\x1b[E\x1bOM", ["7", "5", "center", "enter"]),
        ("\r\n\t\x1b[Z \x7f\x10", ["enter", "tab", "backtab", "space", "backspace", "ctrl+p"]),
        ("\x1bOP\x1b[15~é?", ["f1", "f5", "é", "?"]),
        ("\x1bi\x1b\x1b[A", ["escape", "i", "escape", "up"]),
    ],
)
def test_a_terminals_sequences_become_named_keys(device, sent, names):
    assert heard(device, sent) == [Key(name) for name in names]


def test_an_unknown_sequence_or_a_late_answer_presses_no_key(device):
    assert heard(device, "\x1b[99;99q\x1bP1+r524742\x1b\\\x1b[24;80R\x1b[?62;4c.") == [Key(".")]
    assert heard(device, "\x1b[1;1R\x1b[1;2R\x1b[2;1R") == []


def test_both_ways_of_reporting_the_mouse_are_read(device):
    sent = '\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<35;6;3M\x1b[<64;1;1M\x1b[M"&$'
    assert heard(device, sent) == [
        Mouse("click", 4, 2),
        Mouse("move", 5, 2),
        Mouse("wheel_up", 0, 0),
        Mouse("right_click", 5, 3),
    ]


def test_painting_only_the_changes_leaves_the_terminal_showing_the_console(device):
    screen = pyte.Screen(30, 6)
    stream = pyte.Stream(screen)
    stream.feed("\x1b[?7l")
    painter, canvas, rng = (
        Painter(FULL_COLOR, device.rgb_downconvert),
        Canvas.blank(30, 6),
        random.Random(1),
    )
    for _ in range(200):
        words = rng.choice(["Goo", "魔女", "█░", "   ", "é"])
        ink = rng.choice([palette.BAD, palette.GOOD])
        canvas.text(
            rng.randrange(30), rng.randrange(6), words, ink, rng.choice([None, palette.DANGER])
        )
        glyphs.mend(canvas.ch)
        stream.feed(painter.paint(canvas.console))
        for y, row in enumerate(canvas.ch.tolist()):
            for x, code in enumerate(row):
                if code != glyphs.TAIL:
                    cell = screen.buffer[y][x]
                    assert (cell.data, cell.bg) == (
                        glyphs.decode(code),
                        bytes(canvas.bg[y, x]).hex(),
                    )
    assert painter.paint(canvas.console) == ""


@pytest.mark.parametrize(
    ("colors", "style"),
    [
        (FULL_COLOR, "38;2;255;255;255;48;2;136;16;16"),
        (256, "38;5;231;48;5;88"),
        (16, "0;97;41"),
        (8, "0;1;37;41"),
        (0, "0;7"),
    ],
)
def test_a_danger_cell_stands_out_at_every_colour_depth(device, colors, style):
    canvas = Canvas.blank(1, 1)
    canvas.text(0, 0, "!", palette.BRIGHT, palette.DANGER)
    assert Painter(colors, device.rgb_downconvert).paint(canvas.console).endswith(f"\x1b[{style}m!")


def test_no_interface_colour_turns_black_or_dark_blue_in_sixteen_colours():
    inks = (
        palette.FAINT,
        palette.DIM,
        palette.TEXT,
        palette.GOOD,
        palette.BAD,
        palette.legible("#000000"),
    )
    faded = palette.blend(palette.INFO, palette.FAINT, 0.5)
    assert not {0, 4} & set(map(palette.basic_foreground, (*inks, faded, (0, 0, 140))))


def test_the_colour_blind_palette_parts_good_from_bad_by_blue():
    for good, bad in (
        (palette.GOOD, palette.BAD),
        (palette.GOOD_BAR, palette.BAD_BAR),
        ((0, 200, 0), (200, 0, 0)),
    ):
        assert palette.for_colorblind(good)[2] - palette.for_colorblind(bad)[2] > 150


def test_the_windows_font_draws_each_character_differently():
    canvas = Canvas.blank(8, 1)
    canvas.text(0, 0, "@G→█»Ж…")
    font = Font()
    image, step = font.photograph(canvas.console), font.tileset.tile_width
    tiles = {image.crop((x * step, 0, (x + 1) * step, image.height)).tobytes() for x in range(8)}
    assert len(tiles) == 8
