"""Allies and the fight's shown variables, in a fight in which nothing is left to chance."""

from pathlib import Path

import pytest

KEEP = """\
creatures:
  ram:
    hp: 999
    damage: 3
    accuracy: 1000000
    targets: [tower]
  tower: {name: <b>tower, hp: 10, state: passive, faction: %s}
heroes:
  warden: {hp: 50, damage: 1}
encounters:
  keep:
    boss: ram
    hero: warden
    lose: count(tower) == 0
    vars: {secret: 4, alarm: {start: 0, show: count}}
    rules:
      ring: {when: turn, do: {add: {fight.alarm: 2}}}
    arena: {legend: {R: ram, T: tower}, map: "@.RT\\n...T"}
"""


@pytest.fixture
def sim(bossrush, write):
    def run(*options, faction="hero"):
        mod = write(KEEP % faction)
        return bossrush("sim", "keep", "--mod", mod, "--bot", "brawler", "--fights", 4, *options)

    return run


@pytest.mark.parametrize("faction", ["hero", "neutral"])
def test_the_json_has_the_allies_damage_and_deaths(sim, faction):
    result = sim("--json", faction=faction).json
    tower = {"appeared": 2, "damage": 20, "died": 2, "mean_death_turn": 6}
    assert result["allies"] == {"creatures.tower": tower}
    assert result["ally_damage"] == {"creatures.ram.attack": 20}
    assert result["ally_deaths"] == {"creatures.ram.attack": 8}
    assert "creatures.tower" not in result["damage_dealt"]["by_target"]


def test_the_json_follows_the_allies_hp_and_the_shown_variables_and_holds_their_last_values(sim):
    assert sim("--json").json["over_time"] == {
        "turns": [1, 5, 10],
        "ally_hp": {"means": [20, 10, 0], "in_wins": None, "in_losses": 0},
        "variables": {
            "encounters.keep.vars.alarm": {"means": [0, 8, 14], "in_wins": None, "in_losses": 14}
        },
    }


def test_the_page_says_why_a_living_hero_lost(sim):
    text = " ".join(sim("--report", "keep.html").out.split())
    assert "The hero was alive in 4 of 4 losses." in text
    assert "an ally's death is Ram (attack): 8 of 8." in text
    assert "Alarm 0.00 8.00 14.0" in text
    html = Path("keep.html").read_text(encoding="utf-8")
    assert "Alarm over time" in html
    assert "&lt;b&gt;tower" in html
    assert "<b>tower" not in html


def test_a_fight_with_neither_has_no_such_tables(siege):
    text = siege("sim", "--bot brawler --fights 4").out
    assert "Ally" not in text
    assert "Mean after turn" not in text
