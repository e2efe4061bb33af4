"""An encounter or a campaign names the bot that plays it."""

import json

import pytest

import roguelike
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export, load_data
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.solver.solve import solvable
from tests.lab.duel import DUEL

NAMED = f"""{DUEL}
    bot: brawler
  rematch: {{extends: bout, bot: basher}}
  plain: {{extends: bout, bot: null}}
campaigns:
  tour: {{heroes: [fencer], bot: basher, route: {{one: {{encounter: bout}}}}}}
"""


@pytest.fixture
def named(lab, write):
    write(NAMED)
    return lambda line: lab(f"{line} --mod mod.yaml")


@pytest.mark.parametrize(
    ("line", "bot"),
    [
        ("sim bout", "brawler"),
        ("sim bout --bot tactician", "tactician"),
        ("sim plain", "tactician"),
        ("sim tour", "basher"),
        ("compare bout --variant creatures.troll.hp=9", "brawler"),
        ("sweep bout --vary creatures.troll.hp=9,10", "brawler"),
        ("tune bout --vary creatures.troll.hp=9..10 --target 50%", "brawler"),
    ],
)
def test_a_command_plays_the_named_bot_unless_given_another(named, line, bot):
    assert named(f"{line} --fights 2 --json").json["bot"] == bot


def test_why_and_the_api_play_the_named_bot(named):
    assert "played by brawler" in named("why bout approach --fights 1").out
    content = load_text(NAMED)
    assert roguelike.simulate(content, "tour", fights=1).statistics["bot"] == "basher"
    swept = roguelike.sweep(content, "bout", vary={"creatures.troll.hp": [9, 10]}, fights=1)
    assert swept["bot"] == "brawler"


def test_a_mods_test_plays_the_named_bot(lab, write):
    test = "tests: {idles: {encounter: bout, play: [{bot: 2}], expect: boss.hp == 24}}"
    write(f"{DUEL}    bot: idler\nbots: {{idler: {{moves: {{}}}}}}\n{test}")
    assert lab("test mod.yaml --seeds 5").status == 0
    assert lab("test mod.yaml --seeds 5 --set encounters.bout.bot=brawler").status == 1


def test_a_printed_command_keeps_a_bot_that_is_not_the_named_one():
    (trial,) = plan_trials(load_text(NAMED), "bout", None, "tactician")
    assert "--bot tactician" in trial.command("sim", 0)


@pytest.mark.parametrize(
    ("own", "searched"), [("planner", "tactician"), ("brawler", "tactician"), ("keen", "keen")]
)
def test_solve_takes_a_named_bot_only_if_tactics_decide_its_play(own, searched):
    content = load_text(f"{DUEL}    bot: {own}\nbots: {{keen: {{extends: tactician}}}}")
    assert solvable(plan_trials(content, "bout")[0], bot_given=False).bot == searched


def test_a_baseline_keeps_the_bot_of_each_encounter(named, tmp_path):
    assert named("check --fights 2 --jobs 1 --save-baseline rates.json").status == 0
    stored = json.loads((tmp_path / "rates.json").read_text())
    assert (stored["bot"], stored["bots"]) == (
        "tactician",
        {"bout": "brawler", "rematch": "basher"},
    )
    again = named("check --baseline rates.json --set encounters.bout.bot=basher")
    assert again.status == 0
    assert next(line for line in again.out.splitlines() if line.startswith("bout")).endswith(
        "brawler"
    )
    assert named("check --baseline rates.json --bot brawler").status == 2


@pytest.mark.parametrize("name", ["planer", "bots.py:mine"])
def test_a_bot_that_the_content_lacks_is_a_fault(name):
    with pytest.raises(ContentError, match=r"encounters\.bout\.bot: There is no bot"):
        load_text(f"{DUEL}    bot: {name}\n")


def test_content_without_a_planner_still_plays():
    data = export(load_text(DUEL, ["creatures.troll.hp=200"]), ["bout"])
    del data["campaigns"]  # Descent names a bot of its own.
    data["bots"] = {name: data["bots"][name] for name in ("brawler", "basher", "tactician")}
    result = roguelike.simulate(load_data(data), "bout", fights=5).statistics
    assert (result["bot"], result["wins"], result["planner"]) == ("tactician", 0, None)
