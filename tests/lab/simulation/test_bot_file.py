import pickle
import sys

import pytest

import roguelike
from roguelike.lab.simulation.bot_file import read_bot
from tests.lab.siege import SIEGE
from tests.scenario import content_of

BOTS = """
from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Plan:
    bot: str

def Brawl(view):
    return view.ask(Plan("brawler").bot)

def crash(view):
    return view.enemies[9]

def idle(view):
    return view.wait()
"""
BOT = "My_bots.py:Brawl"


@pytest.fixture(autouse=True)
def bots(write, lab, monkeypatch):
    monkeypatch.setattr("sys.path", sys.path.copy())
    # As Notepad saves it.
    return write(BOTS.replace("\n", "\r\n").encode("utf-8-sig"), "My_bots.py")


def test_a_file_plays_as_the_bot_that_it_asks_on_workers_too(siege):
    own = siege("sim", f"--bot {BOT} --fights 4 --jobs 2 --json").json
    shipped = roguelike.simulate(
        roguelike.load("siege.yaml"), "siege", bot="brawler", fights=4
    ).statistics
    assert own | {"run": None} == shipped | {"run": None, "bot": BOT}


def test_a_fight_as_text_refuses_a_bot_that_has_no_moves_to_show(siege):
    run = siege("sim", f"--bot {BOT} --only 0 --text")
    assert (run.status, run.out) == (2, "")
    assert "no moves to show" in run.err


def test_a_variant_may_name_a_file_and_the_page_keeps_its_name(siege):
    page = siege("compare", "--variant bot=My_bots.py:idle --fights 3").out
    assert "Played by the bot My_bots.py:idle" in page


def test_a_worker_needs_no_copy_of_the_file(bots):
    sent = pickle.dumps(read_bot("My_bots.py:idle"))
    bots.unlink()
    view = roguelike.Fight(content_of(SIEGE), "siege").view
    assert pickle.loads(sent)(view) == view.wait()


def test_a_baseline_runs_no_python_unless_the_user_names_it(lab):
    lab(f"check duel.yaml --fights 2 --jobs 1 --bot {BOT} --save-baseline rates.json")
    unnamed = lab("check duel.yaml --baseline rates.json")
    assert (unnamed.status, "give that as --bot" in unnamed.err) == (2, True)
    assert "Compared 1 win rate" in lab(f"check duel.yaml --baseline rates.json --bot {BOT}").out


def test_no_output_replaces_the_bot(siege, bots):
    before = bots.read_bytes()
    assert siege("sim", f"--bot {BOT} --csv My_bots.py").status == 2
    assert bots.read_bytes() == before


@pytest.mark.parametrize(
    ("bot", "text", "message"),
    [
        ("My_bots.py:crash", "", r"(?s)turn 0: My_bots.py:13: IndexError.*fight 0 of seed 0"),
        ("My_bots.py:idel", "", "no function `idel`. Did you mean `idle`"),
        ("My_bots.py", "", "as in My_bots.py:FUNCTION"),
        ("gone.py:play", "", "Cannot read the bot gone.py"),
        ("bad.py:play", "x = 1\ndef play(:", "bad.py:2: SyntaxError"),
        ("bad.py:play", "\n\nimport nonesuch", "bad.py:3: ModuleNotFoundError"),
        ("bad.py:play", "raise SystemExit(3)", "bad.py:1: SystemExit"),
        ("bad.py:play", "def play(): pass", "bad.py:play: TypeError"),
    ],
)
def test_a_fault_names_its_place(write, bot, text, message):
    write(text, "bad.py")
    with pytest.raises(roguelike.UserError, match=message):
        roguelike.simulate(content_of(SIEGE), "siege", bot=bot, fights=1)
