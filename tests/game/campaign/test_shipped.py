import re
from functools import cache

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.engine.systems.turns.scheduler import finish
from roguelike.game.campaign import pack
from roguelike.game.campaign.camp_bot import make_camp
from roguelike.game.campaign.modes import modes
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.game.session.fight_setup import FightSetup, bosses_of
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.trials import plan_runs
from tests.game.world import camp_at
from tests.paths import CHECKOUT

HEROES = ["warrior", "mage", "rogue", "huntress"]


@cache
def shipped():
    return load(user_mods=False)


def camps(campaign, hero):
    """Give each camp of the route in turn, as if every fight were won without a blow."""
    run = Run(shipped(), RunProgress(campaign=campaign, hero=hero, seed=1))
    for stop in run.plan.route:
        camp = camp_at(run, stop)
        make_camp(camp, seeded(0))
        yield camp
        fight = run.setup().open(run.content)
        finish(fight, codes.WON)
        run.conclude(fight)


def test_the_title_offers_the_modes_in_order():
    expected = ["descent", "rush", "gauntlet", "practice", "daily_descent", "daily"]
    assert [mode.id for mode in modes(shipped().resolved)] == expected


def test_rush_is_the_six_great_bosses_and_daily_is_rush():
    six = ["goo", "tengu", "dm300", "dwarf_king", "yog_dzewa", "zot"]
    assert list(shipped().campaign("rush").route) == six
    assert list(shipped().campaign("daily").route) == six


def test_gauntlet_has_each_of_the_dungeons_fights():
    dungeon = {one for one in shipped().ids("encounters") if shipped().heroes_for(one)[0] in HEROES}
    assert set(shipped().campaign("gauntlet").route) == dungeon
    assert len(dungeon) == 16


def test_each_key_of_the_gauntlet_is_sold_or_found_before_its_fight():
    stops = shipped().campaign("gauntlet").stages
    found = {"hideout_key": "tengu", "palantir": "otiluke"}
    keys = [(stop.needs.id, stops[: stop.number]) for stop in stops if stop.needs]
    assert len(keys) == 5
    for key, earlier in keys:
        assert any(key in one.wares or one.id == found.get(key) for one in earlier), key
    for key, name in found.items():
        fight = FightSetup(name, "warrior", 0).open(shipped())
        phases = [phase for boss in bosses_of(fight.encounter) for phase in boss.phases]
        drops = [kind for phase in phases for loot in phase.drops for kind in loot.kinds]
        assert shipped().item(key) in drops + [item.kind for item in fight.floor]


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("campaign", ["rush", "gauntlet"])
def test_each_camp_offers_three_rewards_and_sends_the_hero_out_near_par(campaign, hero):
    for camp in camps(campaign, hero):
        own = camp.fight.hero
        par = FightSetup(camp.stop.encounter, hero, 0).open(shipped()).hero
        assert len(camp.visit.offers["reward"]) == 3
        assert own.experience.level >= 0.6 * par.experience.level
        assert (own.inventory.weapon.kind, pack.unworn(camp)) == (par.inventory.weapon.kind, [])


def test_the_camp_hands_over_the_pickaxe_a_tier_6_weapon_and_the_spectacles():
    label = shipped().book.label
    packs = {camp.stop.id: camp.fight.hero.inventory for camp in camps("rush", "warrior")}
    assert packs["dwarf_king"].count(label("pickaxe")) == 1
    assert packs["zot"].weapon.kind.labels.has(label("tier6"))
    assert packs["zot"].find(label("spectacles")).equipped


@pytest.mark.parametrize("hero", HEROES)
def test_the_camp_names_each_item_that_it_takes_off(hero):
    worn, told = set(), 0
    for camp in camps("rush", hero):
        items = camp.fight.hero.inventory.items
        for kind in worn & {item.kind for item in items} - {i.kind for i in items if i.equipped}:
            told += 1
            assert any(kind.name in line for line in camp.visit.gear_changes)
        worn = {item.kind for item in items if item.equipped}
    assert told


def test_the_campaign_in_the_docs_runs():
    page = (CHECKOUT / "docs" / "campaigns.md").read_text(encoding="utf-8")
    (mod,) = re.findall(r"```yaml\n(campaigns:.*?)```", page, re.DOTALL)
    content = load_text(mod, ["heroes.warrior={hp: 9999, accuracy: 999}"])
    runs = CampaignJob(plan_runs(content, "rematch")[0], 0, rows=True)
    assert [(row.result, row.fights_won) for row in runs.run(0, 1).rows] == [("win", 3)]
