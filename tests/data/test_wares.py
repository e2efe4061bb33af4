"""The camps sell what the bosses' pages count on."""

import pytest

from roguelike.game.campaign import shop
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from tests.data.bosses.duels import room
from tests.game.world import camp_at


def first_camp(campaign, hero):
    run = Run(room().content, RunProgress(campaign=campaign, hero=hero, seed=1))
    return camp_at(run, "goo")


def on_sale(camp):
    return {ware.id: ware for ware in shop.prices(camp)}


@pytest.mark.parametrize("hero", ["warrior", "mage", "rogue", "huntress"])
@pytest.mark.parametrize("campaign", ["rush", "gauntlet"])
def test_the_camp_before_goo_sells_one_dew_vial_that_the_hero_can_afford(campaign, hero):
    camp = first_camp(campaign, hero)
    assert "dew" not in on_sale(camp)
    assert shop.buy(camp, on_sale(camp)["dew_vial"]) is None
    assert "dew_vial" not in on_sale(camp)


def test_dew_is_sold_until_the_vial_is_full():
    camp = first_camp("rush", "warrior")
    find, label = camp.fight.hero.inventory.find, camp.fight.book.label
    find(label("gold")).count = 10**6
    shop.buy(camp, on_sale(camp)["dew_vial"])
    held = [find(label("dew_vial")).charges]
    while "dew" in on_sale(camp):
        assert shop.buy(camp, on_sale(camp)["dew"]) is None
        held.append(find(label("dew_vial")).charges)
    assert held == list(range(5, 101, 5))


@pytest.mark.parametrize(
    ("ware", "items"),
    [
        ("dumpling_bombs", ["dumpling_bomb"]),
        ("spectacles", ["spectacles", "potion_of_mind_vision"]),
    ],
)
def test_the_camp_before_otiluke_sells_the_other_ways_to_beat_him(ware, items):
    content = room().content
    run = Run(content, RunProgress(campaign="gauntlet", hero="huntress", seed=1))
    camp = camp_at(run, "otiluke")
    assert shop.buy(camp, on_sale(camp)[ware]) is None
    assert set(items) <= {item.kind.id for item in camp.fight.hero.inventory.items}
