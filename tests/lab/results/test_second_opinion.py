"""The planner is tried where the tactician has no tactics and does badly."""

import pytest

import roguelike
from roguelike.content.catalog import load_text

# Only waiting wins, which the tactician never does beside an enemy.
PATIENCE = """
creatures:
  mirror:
    hp: 50
    damage: 0
    evasion: 0
    rules: {reflect: {when: struck, do: {damage: 100}}}
heroes: {monk: {hp: 5, damage: 1, accuracy: 10, evasion: 0}, nun: {extends: monk}}
campaigns: {vigil: {heroes: [monk], route: {one: {encounter: patience}}}}
encounters:
  patience:
    boss: mirror
    hero: monk
    win: turn >= 2
    arena: {legend: {M: mirror}, map: "####\\n#@M#\\n####"}
"""


@pytest.fixture
def patience(lab, write):
    write(PATIENCE)
    return lambda line: lab(f"{line} --mod mod.yaml --jobs 1 --fights 6")


@pytest.mark.parametrize(("place", "unit"), [("patience", "fights"), ("vigil", "runs")])
def test_sim_leads_with_the_planner_and_keeps_the_tacticians_figures(
    patience, tmp_path, place, unit
):
    page = patience(f"sim {place}").out
    assert page.index(f"The planner wins 6 of 6 {unit}") < page.index("Monk wins 0.0%")
    assert "`bot: planner`" in page
    result = patience(f"sim {place} --json --csv rows.csv").json
    assert (result["bot"], result["wins"], result["planner"]["wins"]) == ("tactician", 0, 6)
    assert "planner" not in (tmp_path / "rows.csv").read_text()


def test_a_page_of_several_matchups_leads_with_the_planner_too(patience):
    both = "--set encounters.patience.heroes=[nun]"
    page = patience(f"sim patience --hero all {both}").out
    assert "The planner wins 12 of 12 fights in the 2 matchups" in page


@pytest.mark.parametrize(
    "options",
    [
        "--bot tactician",
        "--set encounters.patience.bot=tactician",
        "--set 'encounters.patience.tactics={targets: {boss: 5}}'",
        "--set encounters.patience.win_rate=0%..10%",
        "--set heroes.monk.hp=1000",
    ],
)
def test_the_planner_is_not_tried_against_a_choice_or_without_need(patience, options):
    assert patience(f"sim patience --json {options}").json["planner"] is None


def test_the_api_gives_the_same_second_opinion(patience):
    result = roguelike.simulate(load_text(PATIENCE), "patience", fights=6).statistics
    assert result["planner"] == patience("sim patience --json").json["planner"]


def test_check_says_that_the_planner_wins(patience):
    assert "the planner wins 100.0% of 6, and the tactician 0.0%" in patience("check").out


def test_a_rule_that_fails_only_for_the_planner_is_reported_beside_the_result(patience):
    rule = "{when: turn, if: 1 / (hero.hp - 5) > 0, do: {say: Hm}}"
    fault = f"--set 'encounters.patience.rules.late={rule}'"
    assert "The planner was tried too" in patience(f"check {fault}").out
    ran = patience(f"sim patience {fault}")
    assert ran.status == 0
    assert "Monk wins 0.0%" in ran.out
    assert "The planner was tried too, and a fight stopped" in ran.out
