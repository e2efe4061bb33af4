"""The lantern is the hero's to keep, so no ability or omen may break it."""

import pytest

from roguelike.engine.systems.turns.commands import perform
from roguelike.game.campaign.camp_hero import grant
from tests.data.descent.hall import lost
from tests.scenario import Scenario, content_of, stage

CONTENT = content_of("")
ITEMS = CONTENT.resolved.sections["items"]
ABILITIES = [name for name in ITEMS if "descent_ability" in ITEMS[name].get("tags", [])]
LANTERN = {"L": "descent_lantern"}


@pytest.mark.parametrize("row", ["..@L....", "..@.L..."])
@pytest.mark.parametrize("ability", ABILITIES)
def test_no_ability_or_upgrade_hurts_the_lantern(ability, row):
    hero = CONTENT.model("items", ability).offer.heroes[0]
    start = stage(f"........\n{row}\n...P....", LANTERN, hero=hero)
    condition = f"carries({ability})"
    upgrades = [name for name in ITEMS if ITEMS[name].get("offer", {}).get("if") == condition]
    assert upgrades
    for upgrade in upgrades:
        scene = start.again(1)
        for name in (ability, upgrade):
            if not scene.carried(name):
                grant(scene.fight, scene.content.item(name))
        perform(scene.fight, scene.use_command(ability, at=(3, 1)))
        assert lost(scene.wait(3).one("descent_lantern")) == 0


def test_the_flood_hurts_the_hero_in_water_and_spares_the_lantern():
    legend = {"L": {"creature": "descent_lantern", "terrain": "water"}}
    flooded = stage("@~.L", legend).content.with_mutators(["descent_flood"])
    numbers = flooded.resolved.sections["mutators"]["descent_flood"]["numbers"]
    scene = Scenario(flooded, "test", None, 1).move("e").wait(numbers["pace"] + numbers["turns"])
    assert (lost(scene.hero), lost(scene.one("descent_lantern"))) == (numbers["hurt"], 0)
