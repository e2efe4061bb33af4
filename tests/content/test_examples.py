import re

import pytest

from roguelike import simulate
from roguelike.content.catalog import load
from tests.paths import CHECKOUT
from tests.scenario import Scenario

EXAMPLES = CHECKOUT / "examples"


def cistern(*settings):
    content = load([EXAMPLES / "tide_twins.yaml"], ["heroes.pearl_diver.hp=9999", *settings])
    return Scenario(content, "tide_twins", None, seed=1)


def test_the_twins_pass_the_lint(bossrush):
    run = bossrush("check", EXAMPLES / "tide_twins.yaml", "--fights", 20, "--jobs", 1)
    assert (run.status, run.out.count("of 20 fights")) == (0, 1), run.out


def test_the_bellwarden_has_no_warnings_and_uses_all_that_he_has(bossrush, quick_descent):
    mod = EXAMPLES / "bellwarden.yaml"
    assert "warning" not in bossrush("check", mod).out.lower()
    # The lint would play whole runs of Descent too.
    played = ["--bot", "greedy", "--fights", 1, "--set", "heroes.descent_warrior.hp=999"]
    rules = bossrush("sim", "bellwarden", "--mod", mod, *played, "--json").json["rules"]
    names = {path.rpartition(".")[2] for path in rules if path.startswith("creatures.bell")}
    assert names >= {"toll", "swing", "chain", "resonate", "moths", "masonry", "attack"}


def test_the_fen_checks_clean_and_passes_its_tests_of_what_a_run_offers(bossrush, quick_descent):
    mod = EXAMPLES / "fen"
    assert re.fullmatch(r"No faults in \d+ definitions\.\n", bossrush("check", mod).out)
    tested = bossrush("test", mod)
    assert tested.status == 0, tested.out
    offered = set(re.findall(r"passed +a_run_offers_the_([a-z]+)", tested.out))
    assert offered == {"toad", "heron", "angler", "finds"}


def test_the_twins_share_their_wounds_and_their_death():
    fight = cistern()
    fight.hurt(fight.one("ebb"), 30).hurt(fight.one("flow"), 20)
    assert [twin.health.hp for twin in fight.all("twin")] == [130, 130]
    fight.kill(fight.one("flow"))
    assert fight.events("end", name="win")


def test_the_cistern_floods_from_the_outside_in():
    fight = cistern("creatures.tide_twin.state=passive")
    rings = [(8, 1), (8, 2), (8, 3), (8, 4)]
    for expected in (1, 2, 3, 3):
        fight.wait(10)
        flooded = [fight.terrain(cell) == "floodwater" for cell in rings]
        assert flooded == [ring < expected for ring in range(4)]


def test_the_original_stats_change_what_they_name_and_nothing_else():
    wiki = load().resolved.sections["creatures"]
    original = load([EXAMPLES / "original_stats.yaml"]).resolved.sections["creatures"]
    assert original["rooting_hand"] == wiki["rooting_hand"] | {"hp": 200}
    assert original["dwarf_king_tomb"] == wiki["dwarf_king_tomb"] | {"armor": 18, "evasion": 0}
    assert "resistant" in wiki["rat_boss"].keys() - original["rat_boss"].keys()
    assert original["goo"] == wiki["goo"]


@pytest.mark.parametrize("name", ["giant", "worm", "bullets", "crossfire", "stormcaller"])
def test_an_example_of_a_few_words_is_short(name):
    assert len((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8").splitlines()) < 80


@pytest.mark.parametrize(
    ("name", "encounter", "tactic"),
    [
        ("giant", "giant", None),
        ("worm", "worm", None),
        ("bullets", "orrery", None),
        ("crossfire", "crossfire", "{priority: 45, do: redirect}"),
        ("stormcaller", "storm_trial", "{do: {use: {ability: ball_lightning}}}"),
    ],
)
def test_an_example_falls_to_its_trick_and_not_to_walking_up(name, encounter, tactic):
    settings = [f"encounters.{encounter}.tactics.moves.trick={tactic}"] if tactic else []
    content = load([EXAMPLES / f"{name}.yaml"], settings)
    wins = [
        simulate(content, encounter, bot=bot, fights=3, jobs=1).wins
        for bot in ("tactician", "brawler")
    ]
    assert wins[0] > wins[1]
