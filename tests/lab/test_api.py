import copy
import re
import subprocess
import sys

import numpy as np
import pytest

import roguelike
from tests.paths import CHECKOUT

API = (CHECKOUT / "docs/api.md").read_text(encoding="utf-8")


@pytest.fixture
def content(lab):
    return roguelike.load("siege.yaml")


def charger(view):
    return view.approach(view.enemies[0].cell)


def test_the_examples_in_the_docs_run(lab, capsys):
    examples = re.findall(r"```python\n(.*?)```", API, re.DOTALL)
    exec("\n".join(examples), {})
    assert "between" in capsys.readouterr().out


def test_the_docs_name_all_that_is_public():
    names = [*roguelike.__all__, *vars(roguelike.View), *vars(roguelike.Fight)]
    assert [n for n in names if n[0] != "_" and not re.search(rf"`{n}\b", API)] == []


def test_importing_the_package_loads_nothing_else():
    probe = "import sys, roguelike; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert [name for name in modules if name.startswith(("roguelike.", "numpy"))] == []


def test_simulate_gives_what_sim_prints(siege):
    content = roguelike.load(["siege.yaml"], {"creatures.warlock.hp": np.int64(30)})
    result = roguelike.simulate(content, "siege", bot="brawler", fights=np.int64(20), seed=4)
    printed = siege("sim", "--set creatures.warlock.hp=30 --fights 20 --seed 4 --json").json
    assert result.statistics | {"run": None} == printed | {"run": None}


def test_a_function_that_asks_a_bot_plays_as_that_bot(content):
    def delegate(view):
        return view.ask("tactician")

    results = [
        roguelike.simulate(content, "siege", bot=bot, fights=15, rows=True)
        for bot in (delegate, "tactician")
    ]
    assert results[0] == results[1]


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork can import this file")
def test_a_custom_bot_gives_the_same_result_on_workers(content):
    one, two = (
        roguelike.simulate(content, "siege", bot=charger, fights=20, jobs=jobs, rows=True)
        for jobs in (1, 2)
    )
    assert one == two
    with pytest.raises(roguelike.UserError, match="top level"):
        roguelike.simulate(content, "siege", bot=lambda view: view.wait(), jobs=2)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (lambda view: view.move((5, 3)), "turn 0 was refused"),
        (lambda view: view.use("tonic"), "turn 1: The hero has no `tonic`"),
        (lambda _: None, "not a Command"),
    ],
)
def test_a_bots_mistake_names_the_fight(content, bot, message):
    with pytest.raises(roguelike.UserError, match=rf"(?s){message}.*fight 0 of seed 7"):
        roguelike.simulate(content, "siege", bot=bot, seed=7)


def test_the_view_shows_the_fight_in_plain_values(content):
    fight = roguelike.Fight(content, "siege")
    view = fight.view
    assert view.hero == roguelike.Creature("knight", (1, 2), 40, 40, (), False)
    assert view.enemies == [roguelike.Creature("warlock", (4, 2), 40, 40, (), True)]
    assert view.items == [roguelike.Item("tonic", 1, 0, 0, False, ("drink",))]
    assert sorted(view.steps()) == [(1, 1), (1, 3), (2, 1), (2, 2), (2, 3)]
    assert (view.terrain((0, 0)), view.gases((2, 2)), view.distance((4, 2))) == ("wall", [], 3)

    events = fight.step(view.use("tonic"))
    assert [event["event"] for event in events][:2] == ["use", "consume"]
    assert (view.turn, view.items, view.marked, fight.result) == (1, [], {(1, 2)}, None)


def test_a_refused_command_changes_nothing(content):
    fight = roguelike.Fight(content, "siege")
    events = list(fight.events)
    with pytest.raises(roguelike.UserError, match="blocked"):
        fight.step(fight.view.move((0, 2)))
    with pytest.raises(roguelike.UserError, match="Did you mean `tonic`"):
        fight.view.use("tonik")
    assert (fight.view.turn, fight.events) == (0, events)


def test_using_the_library_leaves_the_interpreters_settings_alone():
    script = (
        "import gc, sys, roguelike\n"
        "before = sys.getrecursionlimit(), gc.get_threshold()\n"
        "roguelike.simulate(roguelike.load(), 'goo', fights=1)\n"
        "sys.exit(before != (sys.getrecursionlimit(), gc.get_threshold()))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_fight_plays_on_by_itself(content, copier):
    fight = roguelike.Fight(content, "siege")
    events = len(fight.events)
    twin = copier(fight)
    twin.step(twin.view.wait())
    assert (fight.view.turn, len(fight.events)) == (0, events)
