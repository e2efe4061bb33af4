"""Descent's events, feats, kits and endings."""

from functools import cache

import pytest

from roguelike.content.catalog import load
from roguelike.content.ranks import with_kit
from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.camp_hero import grant
from roguelike.game.campaign.choices import sites
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from tests.paths import CHECKOUT

content = cache(lambda: load(user_mods=False))
PLAN = content().campaign("descent")


def count_as_won(run):
    fight = run.setup().open(run.content)
    fight.result = codes.WON
    run.conclude(fight)


def at_event(name, seed=0):
    """Put a hurt hero with gold, a relic and one draught at an event."""
    run = Run(content(), RunProgress(campaign="descent", hero="descent_warrior", seed=seed))
    run.go(run.ways()[0])
    count_as_won(run)
    camp = run.go(run.ways()[0])
    grant(camp.fight, PLAN.currency, 50)
    grant(camp.fight, content().item(PLAN.picks["relic"].items[0].id))
    camp.fight.hero.health.hp = 20
    camp.fight.hero.inventory.find(camp.fight.book.label("descent_flask")).charges = 1.0
    camp.commit()
    # The others count as met, so this one is drawn.
    visit = run.progress.visits["stage_1"]
    for other in PLAN.events.keys() - {name}:
        run.progress.visits[other] = visit.model_copy(update={"event": other})
    run.progress.sites["stage_2"] = ["event"]
    assert sites.enter(camp, PLAN.sites["event"]) is None
    assert camp.visit.event == name
    return run


@pytest.mark.parametrize("event", PLAN.events)
def test_each_option_of_an_event_can_be_taken_and_changes_the_hero(event):
    for option in PLAN.events[event].options:
        run = at_event(event)
        camp, before = run.camp, run.progress.loadout
        deal = next(x for x in sites.deals(camp, sites.place(camp)) if x.offer is option.offer)
        assert sites.take(camp, deal) is None
        assert (run.progress.loadout == before) == (option.offer.id == "walk_on")
        assert run.setup().open(run.content).result == codes.ONGOING


def given(name):
    run = at_event("barber")
    run.camp.visit.option = "walk_on"
    grant(run.camp.fight, content().item(name))
    run.camp.commit()
    return run


@pytest.mark.parametrize(("gold", "paid", "hurt"), [(25, 25, 0), (24, 0, 5)])
def test_a_debt_takes_gold_or_else_hp(gold, paid, hurt):
    run = given("descent_debt")
    run.camp.fight.hero.inventory.find(run.camp.fight.book.label("gold")).count = gold
    run.camp.commit()
    fight = run.setup().open(run.content)
    left = fight.hero.inventory.count(fight.book.label("gold"))
    assert (gold - left, 20 - fight.hero.health.hp) == (paid, hurt)


@pytest.mark.parametrize(("item", "fights"), [("descent_late_start", 1), ("descent_blessing", 2)])
def test_what_an_event_gives_for_some_fights_is_gone_after_them(item, fights):
    run = given(item)
    for _ in range(fights):
        assert item in [one["item"] for one in run.setup().loadout["items"]]
        count_as_won(run)
        run.go(run.ways()[0])
    assert item not in [one["item"] for one in run.setup().loadout["items"]]


def test_each_boss_has_a_feat_of_its_own_and_each_last_boss_an_ending():
    own = {feat.bosses[0] for feat in PLAN.feats.values() if len(feat.bosses) == 1}
    assert own == set(PLAN.route)
    assert all(PLAN.route[boss].ending for boss in PLAN.stages[-1].bosses)


@pytest.mark.parametrize("hero", PLAN.heroes)
def test_a_second_kit_has_two_other_abilities(hero):
    kits = []
    for kit in (1, 2):
        start = RunProgress(campaign="descent", hero=hero, seed=0)
        fight = Run(with_kit(content(), "descent", hero, kit), start).camp.fight
        label = fight.book.label("descent_ability")
        kits.append(
            {one.kind.id for one in fight.hero.inventory.items if one.kind.labels.has(label)}
        )
    assert (len(kits[0]), len(kits[1]), kits[0] & kits[1]) == (2, 2, set())


def test_a_class_with_no_abilities_or_upgrades_to_offer_gets_through_every_camp():
    marsh = load([CHECKOUT / "tests" / "release_2" / "marsh.yaml"], user_mods=False)
    visited = set()
    for seed in range(6):
        run, dice = (
            Run(marsh, RunProgress(campaign="descent", hero="marsh_warden", seed=seed)),
            seeded(seed),
        )
        while not run.progress.result:
            make_camp(run.go(choose_way(run, dice)), dice)
            visited.add(run.camp.visit.site)
            count_as_won(run)
        assert len(run.progress.won) == 6
    assert {"smith", "shop", "event"} <= visited
