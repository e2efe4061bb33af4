"""`bossrush replay --gif`."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from roguelike.game.session.replays import read_replay
from roguelike.ui.gif import _pictures
from tests.lab.debugging.pond import POND


@pytest.fixture
def replay(bossrush, write):
    mod = write(POND + "patch: {creatures.newt.hp: 30}")
    bossrush("sim", "pond", "--mod", mod, "--bot", "brawler", "--only", 0, "--replay", "a.replay")
    return lambda *options: bossrush("replay", "a.replay", *options)


def test_each_picture_is_the_screen_and_stays_for_its_time(replay):
    assert replay("--gif", "a.gif", "--turns", "1..2").out == "Wrote a.gif: turns 1 to 2.\n"
    drawn = list(_pictures(read_replay(Path("a.replay")).frames[:3], 1))
    with Image.open("a.gif") as gif:
        assert (gif.info["loop"], gif.n_frames) == (0, len(drawn))
        for frame, (picture, milliseconds) in zip(ImageSequence.Iterator(gif), drawn, strict=True):
            error = np.abs(np.asarray(frame.convert("RGB"), int) - np.asarray(picture))
            assert (error == 0).mean() > 0.95
            assert error.mean() < 0.5
            assert frame.info["duration"] == milliseconds
    assert np.any(np.asarray(drawn[0][0]) != np.asarray(drawn[-1][0]))


def test_it_replaces_its_own_gif_and_no_other(replay):
    Image.new("P", (1, 1)).save("cat.gif")
    cat = Path("cat.gif").read_bytes()
    assert [replay("--gif", "a.gif", "--turns", "0..0").status for _ in range(2)] == [0, 0]
    assert replay("--gif", "cat.gif").status == 2
    assert Path("cat.gif").read_bytes() == cat


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--gif a.gif --turns 50..60", "has turns 0 to 3"),
        ("--gif a.gif --turns 3..1", "a first and a last turn"),
        ("--gif a.gif --check", "neither --check"),
        ("--turns 1..2", "chooses what --gif writes"),
    ],
)
def test_wrong_options_are_refused_and_write_nothing(replay, options, words):
    ran = replay(*options.split())
    assert (ran.status, Path("a.gif").exists()) == (2, False)
    assert words in ran.err
