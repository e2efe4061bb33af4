import random
import re
import signal
import subprocess
import sys

import pytest

pytest.importorskip("termios")

from tests.ui.terminal import TerminalGame

# Starts far sooner than a fight, and takes the terminal over in the same way.
PAGE = (
    "from roguelike.ui.launch import launch; from roguelike.ui.widgets.dialogs import Reader;"
    "launch(Reader('Page', ['Ready']))"
)


def fight(home, *more, **options):
    return TerminalGame(home, "play", "goo", "--seed", 1, "--save-dir", home, *more, **options)


def test_keys_and_clicks_play_turns_and_a_resize_loses_nothing(tmp_path):
    with fight(tmp_path) as game:
        game.expect("Goo", "turn 0", "? help")
        start = game.text.replace("You are @", "").index("@")
        game.send("\x1b[Cl6.")
        y, x = divmod(game.expect("turn 4").index("@"), 81)
        assert y * 81 + x == start + 6
        game.send(f"\x1b[<0;{x + 1};{y - 1}M\x1b[<0;{x + 1};{y - 1}m")
        game.expect("turn 6")
        game.resize(50, 12)
        game.expect("Too small: 50x12")
        game.resize(160, 50)
        game.expect("turn 6", "R rest")
        game.send(b"\xff\xc3?")
        game.expect("Move or attack")
        game.send("\x1bQ")
        assert game.finish() == 0
        assert game.restored


def test_options_with_no_command_open_the_title_screen(tmp_path):
    with TerminalGame(tmp_path, "--save-dir", tmp_path) as game:
        game.expect("Gauntlet", "Practice")
        game.send("q")
        assert game.finish() == 0


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_gives_the_terminal_back(tmp_path, number):
    with TerminalGame(tmp_path, program=("-c", PAGE)) as game:
        game.expect("Ready")
        assert not game.restored
        game.process.send_signal(number)
        assert game.finish() == 128 + number
        assert game.restored and b"Traceback" not in game.output


def test_a_crash_gives_the_terminal_back_before_it_is_reported(tmp_path):
    script = (
        "from roguelike.ui.launch import launch; from roguelike.ui.widgets.screen import Screen;"
        "launch(Screen())"
    )
    with TerminalGame(tmp_path, program=("-c", script)) as game:
        assert game.finish() == 1
        assert game.restored
        assert game.output.index(b"NotImplementedError") > game.output.index(b"?1049l")


def test_the_game_ends_when_its_terminal_is_closed(tmp_path):
    with TerminalGame(tmp_path, program=("-c", PAGE)) as game:
        game.expect("Ready")
        game.hang_up()
        assert game.finish() in (0, 128 + signal.SIGHUP)


def test_without_a_terminal_the_game_says_so_and_saves_nothing(tmp_path):
    command = [sys.executable, "-m", "roguelike", "play", "goo", "--save-dir", tmp_path / "saves"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"needs a terminal" in done.stderr and b"Traceback" not in done.stderr
    assert not (tmp_path / "saves").exists()


def test_no_color_an_ascii_locale_and_ctrl_c_are_obeyed(tmp_path):
    with fight(tmp_path, env={"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}) as game:
        game.expect("turn 0")
        game.send("\x1b[C")
        game.expect("turn 1")
        styles = {
            code
            for found in re.findall(rb"\x1b\[([\d;]*)m", game.output)
            for code in found.split(b";")
        }
        assert b"7" in styles and styles <= {b"", b"0", b"1", b"2", b"7"}
        game.send("\x03")
        assert game.finish() == 128 + signal.SIGINT
        assert game.output.isascii() and game.restored and b"Traceback" not in game.output


def test_random_bytes_and_resizes_never_crash_it(tmp_path):
    rng = random.Random(1)
    # Ctrl-C, Ctrl-Z and Ctrl-\ are signals; Q, and q after Escape, quit.
    harmless = [bytes([byte]) for byte in range(256) if bytes([byte]) not in b"\x03\x1a\x1cQq"]
    sequences = [b"\t", b"\r", b"\x1b[A", b"\x1b[<0;30;8M", b"\x1b[<35;9;9M", b"\x1b[", b"\x1bO"]
    with fight(tmp_path) as game:
        game.expect("turn 0")
        for _ in range(15):
            game.resize(rng.choice([1, 79, 80, 81, 130]), rng.choice([1, 24, 25, 40]))
            game.send(b"".join(rng.choice(rng.choice([harmless, sequences])) for _ in range(12)))
            while game.read():
                pass
        game.process.terminate()
        assert game.finish() in (0, 128 + signal.SIGTERM)
        assert b"Traceback" not in game.output
