"""No ability hurts an ally, a mod's included, and no omen may break the lantern."""

import pytest

from roguelike.engine.systems.turns.commands import perform
from roguelike.game.campaign.camp_hero import grant
from tests.data.descent.hall import lost
from tests.scenario import Scenario, content_of, stage

CONTENT = content_of("")
ITEMS = CONTENT.resolved.sections["items"]
ABILITIES = [name for name in ITEMS if "descent_ability" in ITEMS[name].get("tags", [])]
ALLIES = {"L": "descent_lantern", "F": "friend"}
FRIEND = "creatures: {friend: {hp: 30, faction: hero, state: passive}}"


@pytest.mark.parametrize("row", ["..@L....", "..@.L...", "..@F....", "..@.F..."])
@pytest.mark.parametrize("ability", ABILITIES)
def test_no_ability_or_upgrade_hurts_an_ally(ability, row):
    hero = CONTENT.model("items", ability).offer.heroes[0]
    start = stage(f"........\n{row}\n...P....", ALLIES, mod=FRIEND, hero=hero)
    condition = f"carries({ability})"
    upgrades = [name for name in ITEMS if ITEMS[name].get("offer", {}).get("if") == condition]
    assert upgrades
    for upgrade in upgrades:
        scene = start.again(1)
        for name in (ability, upgrade):
            if not scene.carried(name):
                grant(scene.fight, scene.content.item(name))
        ally = scene.one(ALLIES[row.strip(".@")])
        perform(scene.fight, scene.use_command(ability, at=(3, 1)))
        assert scene.statuses(ally) == []
        scene.wait(3)
        assert lost(ally) == 0


def test_a_snare_does_not_catch_an_ally():
    scene = stage("x.@F", ALLIES | {"x": "descent_snare"}, mod=FRIEND, hero="descent_huntress")
    scene.move("w", "w")
    friend = scene.place(scene.one("friend"), (1, 0)).one("friend")
    scene.move("e")
    assert (scene.at(friend), lost(friend), lost(scene.hero)) == ((0, 0), 0, 0)


def test_the_flood_hurts_the_hero_in_water_and_spares_the_lantern():
    legend = {"L": {"creature": "descent_lantern", "terrain": "water"}}
    flooded = stage("@~.L", legend).content.with_mutators(["descent_flood"])
    numbers = flooded.resolved.sections["mutators"]["descent_flood"]["numbers"]
    scene = Scenario(flooded, "test", None, 1).move("e").wait(numbers["pace"] + numbers["turns"])
    assert (lost(scene.hero), lost(scene.one("descent_lantern"))) == (numbers["hurt"], 0)
