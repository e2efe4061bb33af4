import random
import re
import signal
from itertools import product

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


def test_without_a_terminal_the_game_says_so_and_saves_nothing(bossrush, tmp_path, monkeypatch):
    monkeypatch.setenv("BOSSRUSH_CONFIG", str(tmp_path / "config.yaml"))
    ran = bossrush("play", "goo", "--save-dir", tmp_path / "saves")
    assert (ran.status, ran.out) == (1, "") and "needs a terminal" in ran.err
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
    # Ctrl-C, Ctrl-Z and Ctrl-\ are signals; Q, and q after Escape, quit; Ctrl-L ends a batch.
    harmless = [bytes([byte]) for byte in range(256) if byte not in b"\x03\x1a\x1cQq\x0c"]
    sequences = [b"\t", b"\r", b"\x1b[A", b"\x1b[<0;30;8M", b"\x1b[<35;9;9M", b"\x1b[", b"\x1bO"]
    sizes = [size for size in product([1, 79, 80, 81, 130], [1, 24, 25, 40]) if size != (80, 24)]
    with fight(tmp_path) as game:
        game.expect("turn 0")
        for size in rng.sample(sizes, 15):
            keys = b"".join(rng.choice(rng.choice([harmless, sequences])) for _ in range(12))
            # The tildes end any unfinished sequence, and Ctrl-L shows that all has been handled.
            running = game.redraws_after(game.resize, *size)
            if not (running and game.redraws_after(game.send, keys + b"~~~\x0c")):
                break
        # Some keys quit from the pause menu. A signal on the way out would change the status.
        status = 128 + signal.SIGTERM if game.process.poll() is None else 0
        game.process.terminate()
        assert game.finish() == status
        assert game.restored and b"Traceback" not in game.output
