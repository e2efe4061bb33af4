"""`check --fights` on a mod's campaigns and classes, and such a class in the shipped campaigns."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.game.campaign.run import hero_for, heroes_of
from tests.lab.debugging.pond import POND

CLASS = """
heroes:
  monk:
    extends: mage
    hp: 5
    rules: {calm: {when: spawn, do: {heal: 1}}, odd: {when: level_up, if: level < 0}}
    abilities: {pray: {do: {heal: 1}}}
"""
CAMPAIGN = (
    POND + "campaigns: {swim: {route: {first: {encounter: pond}, second: {encounter: pond}}}}\n"
)


@pytest.fixture
def check(bossrush, write):
    return lambda mod: bossrush("check", write(mod), "--fights", 1, "--jobs", 1, "--bot", "brawler")


def test_a_mods_class_can_play_the_shipped_campaigns_with_its_parents_gear():
    content = load_text(CLASS + "  stats_only: {hp: 5}")
    for name in ("rush", "gauntlet"):
        plan = content.campaign(name)
        assert heroes_of(content, plan) == [*plan.heroes, "monk"]
        assert hero_for(content, plan, "monk") == "monk"
    monk, mage = (
        [loot.kinds for loot in content.matchup("tengu", hero).outfit.gear]
        for hero in ("monk", "mage")
    )
    assert monk == mage
    assert content.heroes_offered("goo")[-1] == "monk"


def test_a_class_is_run_through_the_campaigns_and_its_own_rules_are_judged(check):
    run = check(CLASS)
    assert run.status == 1
    assert all(f"{name} as monk: won" in run.out for name in ("rush", "gauntlet"))
    assert "heroes.monk.rules.odd: This rule never fired in 2 runs" in run.out
    assert "heroes.monk.abilities.pray: The bot never used this ability" in run.out
    assert run.out.count("See it") == 2


def test_a_campaign_is_run(check):
    assert (
        "swim as wader: won 100.0% of 1 run\nThe fights showed no problems" in check(CAMPAIGN).out
    )
    assert "No run reached second" in check(CAMPAIGN + "patch: {heroes.wader.hp: 3}").out


def test_an_error_in_a_camp_is_found(check):
    run = check(
        CAMPAIGN
        + "patch: {campaigns.swim.catch_up.purse: 1 / camp.wins, campaigns.swim.currency: gold}"
    )
    assert run.status == 1
    assert "campaigns.swim.catch_up.purse" in run.out
