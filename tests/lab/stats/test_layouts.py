"""An interval is about the boss, and not about the few layouts that its arena happens to have."""

import pytest

from tests.lab.stats import made_up

# Nobody rolls dice. The hero reaches the boss in time, or not, by where the layout puts the two.
RACE = """
creatures:
  post: {hp: 1, speed: 0, evasion: 0, state: passive}
heroes:
  runner: {hp: 9, damage: 1, accuracy: 1000000, sight: 40}
encounters:
  dash:
    boss: post
    hero: runner
    hero_turn_limit: 14
    arena: {generate: {kind: cave, width: 21, height: 12, place: {post: 1}}}
  drawn:
    extends: dash
    hero_turn_limit: 2
    arena: {generate: null, legend: {P: post}, maps: ["@P....", "@....P"]}
campaigns:
  relay: {route: {first: {encounter: dash}}}
"""


@pytest.fixture
def race(lab, write):
    write(RACE)
    return lambda line: lab(f"{line} --mod mod.yaml --jobs 1")


def width(interval):
    return interval[1] - interval[0]


@pytest.mark.parametrize("name", ["dash", "relay"])
def test_fights_that_repeat_sixteen_layouts_count_as_about_sixteen(race, name):
    result = race(f"sim {name} --fights 300 --json").json
    assert 0.1 < result["win_rate"] < 0.9
    assert width(result["win_rate_interval"]) > 0.3
    assert result["layouts"] == 16
    if name == "relay":
        assert result["survival"]["first"]["share_interval"] == result["win_rate_interval"]


def test_more_layouts_narrow_the_interval(race):
    few, many = (
        race(f"sim dash --fights 300 --json --set encounters.dash.arena.layouts={count}").json
        for count in (16, 64)
    )
    assert width(many["win_rate_interval"]) < 0.7 * width(few["win_rate_interval"])


def test_sixteen_layouts_that_are_all_won_do_not_prove_that_all_would_be(race):
    result = race("sim dash --fights 300 --json --set encounters.dash.hero_turn_limit=99").json
    assert result["win_rate"] == 1 and result["win_rate_interval"][0] < 0.85


def test_maps_that_are_drawn_by_hand_are_all_that_there_is(race):
    result = race("sim drawn --fights 300 --json").json
    assert result["layouts"] is None and width(result["win_rate_interval"]) < 0.12


def test_a_comparison_allows_for_the_layouts(race):
    line = "compare dash --variant encounters.dash.hero_turn_limit=99 --fights 300 --json"
    (variant,) = race(line).json["variants"]
    (matchup,) = variant["matchups"]
    assert width(variant["difference_interval"]) > 0.3
    assert matchup["difference_interval"] == variant["difference_interval"]
    assert width(matchup["baseline"]["win_rate_interval"]) > 0.3
    (damage,) = matchup["changes"]["damage_dealt_by_source"].values()
    assert width(damage["difference_interval"]) > 0.3


def test_solve_allows_for_the_layouts(race):
    assert width(race("solve dash --fights 1000 --json").json["baseline_win_rate_interval"]) > 0.3


def test_a_precision_that_the_layouts_rule_out_ends_and_the_page_says_why(race):
    assert "16 layouts" in race("sim dash --precision 10%").out


@pytest.mark.parametrize(("rate", "likeness"), [(0.6, 1.0), (0.6, 0.2), (0.6, 0.02), (0.6, 0.0)])
def test_the_interval_covers_the_rate_over_all_layouts(rate, likeness):
    assert 0.93 <= made_up.rate_coverage(rate, likeness, fights=300, batches=500) <= 0.99


@pytest.mark.parametrize("likeness", [0.2, 0.6])
def test_the_interval_covers_a_small_difference_that_few_layouts_make(likeness):
    assert made_up.difference_coverage(0.05, likeness, fights=300, batches=400) >= 0.93
