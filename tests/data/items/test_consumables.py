"""Potions, scrolls, food, dew and the Ankh, and what statuses do to a pack."""

import pytest

from roguelike.engine.systems.inventory import new_item, put_on_floor
from tests.data.yard import (
    BESIDE,
    FAR,
    FULL,
    NEAR,
    SHRUB,
    START,
    TRAP,
    WALLED_OFF,
    armor,
    blows,
    give,
    lost,
    put,
    refused,
    turns_of,
    turns_taken,
    use,
    yard,
)
from tests.scenario import stage


def wounded(amount=FULL - 1, hero=None):
    scene = yard(hero)
    return scene.hurt(scene.hero, amount, by=None).forget()


@pytest.mark.parametrize(
    ("name", "healed"), [("potion_of_healing", FULL - 1), ("potion_of_mending", FULL / 4)]
)
def test_healing_potions_heal_and_cure(name, healed):
    scene = wounded()
    for status in ("cripple", "weakness", "poison", "slow"):
        scene.give_status(scene.hero, status, 9)
    assert use(scene, name).amounts("heal") == [healed]
    assert (scene.statuses(), scene.carried(name)) == (["slow"], 0)


@pytest.mark.parametrize(("name", "hp"), [("potion_of_strength", 20), ("potion_of_might", 25)])
def test_strength_and_might_last(name, hp):
    hero = use(yard("mage"), name).hero
    assert (hero.experience.strength, hero.health.hp, hero.health.maximum) == (11, hp, hp)


@pytest.mark.parametrize(
    ("name", "ability", "status", "turns"),
    [
        ("potion_of_invisibility", "drink", "invisibility", 14),
        ("potion_of_levitation", "drink", "levitation", 19),
        ("potion_of_purification", "drink", "purity", 9),
        ("potion_of_mind_vision", "drink", "mind_vision", 39),
    ],
)
def test_a_potion_gives_its_status(name, ability, status, turns):
    assert turns_of(use(yard(), name, ability), status) == turns


def test_mind_vision_senses_through_walls():
    scene = yard()
    hidden = put(scene, "post", WALLED_OFF)
    assert not hidden.sighting.visible
    use(scene, "potion_of_mind_vision")
    assert hidden.sighting.visible


@pytest.mark.parametrize(
    ("name", "gas"),
    [
        ("potion_of_levitation", "confusion_gas"),
        ("potion_of_liquid_flame", "fire"),
        ("potion_of_paralytic_gas", "paralytic_gas"),
        ("potion_of_toxic_gas", "toxic_gas"),
    ],
)
def test_a_thrown_flask_shatters_into_its_gas(name, gas):
    scene = use(yard(), name, "throw", at=FAR)
    assert scene.gas(gas, (10, 2))
    assert not scene.gas(gas, START)
    assert not scene.fight.floor


def test_liquid_flame_burns_shrubs_beside_where_it_lands():
    assert use(yard(), "potion_of_liquid_flame", at=(4, 3)).wait(3).terrain(SHRUB) == "embers"


def test_a_potion_of_frost_freezes():
    scene = yard()
    post = put(scene, "post", FAR)
    assert use(scene, "potion_of_frost", at=(10, 1)).statuses(post) == ["frost"]


def test_purification_shields_from_gas_when_drunk_and_clears_it_when_thrown():
    scene = use(yard(), "potion_of_purification", "drink")
    use(scene, "potion_of_toxic_gas", at=BESIDE).wait(2)
    assert scene.gas("toxic_gas", START)
    assert lost(scene.hero) == 0
    assert not use(scene, "potion_of_purification", "throw", at=BESIDE).gas("toxic_gas", START)


def test_upgrades_stop_at_fifteen_unless_reinforced_or_with_adamantite():
    scene = yard()
    sword = give(scene, "sword", 14, enchantment="lucky")
    give(scene, "spork", 15)
    give(scene, "pickaxe")
    use(scene, "scroll_of_upgrade", on="sword", count=2)
    assert (sword.level, sword.enchantment.id) == (15, "lucky")
    assert refused(scene, "scroll", on="sword")
    assert refused(scene, "scroll", on="pickaxe")
    assert not refused(scene, "scroll", on="spork")
    give(scene, "adamantite_weapon")
    assert not refused(scene, "scroll", on="sword")


@pytest.mark.parametrize(
    ("name", "tag"), [("sword", "weapon"), ("mail_armor", "armor"), ("chainsaw_hand", "bloodlust")]
)
def test_infusion_upgrades_past_fifteen_and_enchants(name, tag):
    scene = yard()
    item = give(scene, name, 15)
    give(scene, "ares_sword")
    use(scene, "scroll_of_magical_infusion", on=name, count=2)
    assert item.level == 16
    assert item.enchantment.labels.has(scene.fight.book.label(tag))
    assert refused(scene, "scroll", on="ares_sword")


def test_recharging_fills_every_wand():
    scene = yard()
    wands = [give(scene, name, 2, charges=0) for name in ("wand_of_blink", "wand_of_amok")]
    use(scene, "scroll_of_recharging")
    assert [wand.charges for wand in wands] == [4, 4]


def test_a_psionic_blast_strikes_all_in_view_and_its_reader():
    scene = yard()
    seen, immune = put(scene, "plated", FAR), put(scene, "warded")
    hidden = put(scene, "post", WALLED_OFF)
    use(scene, "scroll_of_psionic_blast")
    assert [lost(one) for one in (seen, immune, hidden, scene.hero)] == [28, 0, 0, FULL / 2]
    assert [event["name"] for event in scene.events("buff")] == ["paralysis", "blindness"]


@pytest.mark.parametrize(
    ("name", "status"),
    [("scroll_of_terror", "terror"), ("scroll_of_lullaby", "drowsy"), ("scroll_of_rage", "amok")],
)
def test_a_scroll_afflicts_every_enemy_in_view(name, status):
    scene = yard()
    seen, hidden = put(scene, "post", FAR), put(scene, "post", WALLED_OFF)
    use(scene, name)
    assert (scene.statuses(seen), scene.statuses(hidden), scene.statuses()) == ([status], [], [])


@pytest.mark.parametrize("name", ["scroll_of_magic_mapping", "scroll_of_regrowth", "blue_berry"])
def test_mapping_uncovers_hidden_traps(name):
    hidden = ["terrain.poison_trap.disguise=floor", "terrain.poison_trap.revealed=gas_trap"]
    assert use(yard(settings=hidden), name).terrain(TRAP) == "gas_trap"


def test_teleportation_goes_far_but_never_behind_a_wall():
    for scene in yard().seeds(10):
        use(scene, "scroll_of_teleportation")
        assert scene.distance(START) > 4
        assert scene.at(scene.hero)[0] < 12


def test_regrowth_covers_the_floor_in_high_grass():
    assert use(yard(), "scroll_of_regrowth").terrain(FAR) == "high_grass"


def test_the_blind_cannot_read():
    scene = yard()
    give(scene, "scroll_of_terror")
    assert "blind" in refused(scene.give_status(scene.hero, "blindness"), "scroll")


def test_burning_destroys_scrolls_and_nothing_else():
    scene = yard()
    give(scene, "scroll_of_terror", count=3)
    give(scene, "potion_of_healing")
    scene.give_status(scene.hero, "burning").wait(30)
    assert (scene.carried("scroll"), scene.carried("potion")) == (0, 1)


def test_frost_bursts_a_potion():
    scene = yard()
    give(scene, "potion_of_healing", count=3)
    assert scene.give_status(scene.hero, "frost", 2).carried("potion") == 2


def test_weakness_drains_a_charge_from_each_wand():
    scene = yard()
    wand = give(scene, "wand_of_blink")
    scene.give_status(scene.hero, "weakness")
    assert wand.charges == 1


def test_charm_stops_melee_attacks():
    scene = yard()
    post = put(scene, "post")
    scene.give_status(scene.hero, "charm", 2).move("e")
    assert lost(post) == 0


def test_a_black_berry_heals_over_time_and_takes_three_turns_to_eat():
    scene = wounded(60_000)
    assert turns_taken(scene, lambda: use(scene, "black_berry")) == 3
    assert scene.amounts("heal") == [2001, 2000, 2000]


def test_a_cloud_berry_hastes_and_two_in_five_levitate():
    eaten = [use(scene, "cloud_berry").statuses() for scene in yard().seeds(100)]
    assert all("haste" in statuses for statuses in eaten)
    assert sum("levitation" in statuses for statuses in eaten) == pytest.approx(40, abs=12)


@pytest.mark.parametrize(("name", "uses"), [("moon_berry", 1), ("full_moon_berry", 6)])
def test_moon_berries_quadruple_the_next_blows(name, uses):
    scene = use(yard(), name)
    put(scene, "post")
    assert blows(scene, 8) == [40] * uses + [10] * (8 - uses)


def test_moon_strength_quadruples_one_zap_for_all_that_it_hits():
    scene = use(yard(), "moon_berry")
    posts = [put(scene, "post", place) for place in (BESIDE, NEAR)]
    use(scene, "wand_of_disintegration", at=NEAR)
    assert all(lost(post) >= 8 and lost(post) % 4 == 0 for post in posts)
    assert "moon_strength" not in scene.statuses()


def test_half_of_moon_berries_give_barkskin_that_wears_off():
    armors = [armor(use(scene, "moon_berry")) for scene in yard("mage").seeds(40)]
    assert set(armors) == {2, 2 + 37}
    assert armors.count(2) == pytest.approx(20, abs=8)


def test_meat_heals_and_mystery_meat_usually_disagrees():
    assert use(wounded(), "meat").amounts("heal") == [FULL / 5]
    eaten = [use(scene, "mystery_meat") for scene in yard().seeds(40)]
    ailments = {event["name"] for scene in eaten for event in scene.events("buff")}
    assert ailments == {"burning", "roots", "poison", "slow"}


@pytest.mark.parametrize(
    ("name", "dew", "healed"),
    [("dewdrop", 1, 3), ("yellow_dew", 2, 4), ("red_dew", 5, 7), ("violet_dew", 50, 4)],
)
def test_dew_heals_unless_there_is_room_in_a_vial(name, dew, healed):
    scene = wounded()
    drop = new_item(scene.fight, scene.hero, scene.content.item(name), 1, 0)
    put_on_floor(scene.fight, drop, scene.cell(BESIDE))
    assert scene.move("e").amounts("heal") == [healed]
    vial = give(scene, "dew_vial", charges=0)
    give(scene, name, count=2)
    assert (vial.charges, scene.carried("dew")) == (2 * dew, 0)


@pytest.mark.parametrize(
    ("ability", "held", "healed", "left"),
    [("drink", 25, FULL - 1, 15), ("drink", 5, FULL / 4, 0), ("sip", 5, 9, 2)],
)
def test_the_dew_vial_heals(ability, held, healed, left):
    scene = use(wounded(), "dew_vial", ability, charges=held)
    assert (scene.amounts("heal"), scene.item("dew_vial").charges) == ([healed], left)


def test_a_splash_of_dew_hastes_hides_and_lifts_in_no_time():
    scene = yard()
    assert turns_taken(scene, lambda: use(scene, "dew_vial", "splash", charges=39)) == 0
    assert scene.statuses() == ["haste", "invisibility", "levitation"]
    assert refused(scene, "dew_vial", "splash")


@pytest.mark.parametrize(
    "trap", ["poison_trap", "gas_trap", "spear_trap", "eye_trap", "hidden_summoning_trap"]
)
def test_a_splash_carries_the_hero_over_a_trap(trap):
    scene = stage("@^.", {"^": trap})
    use(scene, "dew_vial", "splash", charges=30).move("e", "e")
    assert (scene.terrain((1, 0)), scene.events("damage")) == (trap, [])


def test_a_splash_lifts_nobody_where_a_potion_of_levitation_would_not():
    scene = use(stage("@.", depth=51), "dew_vial", "splash", charges=30)
    assert scene.statuses() == ["haste", "invisibility"]


def test_a_full_vial_blesses_an_item_up_to_a_level():
    scene = yard()
    sword = give(scene, "sword", 7)
    use(scene, "dew_vial", "bless", on="sword")
    assert (sword.level, scene.item("dew_vial").charges) == (8, 10)
    scene.item("dew_vial").charges = 100.0
    assert refused(scene, "dew_vial", "bless", on="sword")


def test_each_ankh_undoes_one_death():
    scene = yard()
    give(scene, "ankh", count=2)
    assert (lost(scene.kill(scene.hero).hero), scene.carried("ankh")) == (0, 1)
    assert scene.kill(scene.hero).hero.alive
    assert not scene.kill(scene.hero).hero.alive


def test_a_golden_key_opens_a_chest_once_no_enemy_is_left():
    scene = yard()
    post = put(scene, "post")
    give(scene, "golden_key")
    assert refused(scene, "golden_key")
    scene.kill(post).use("golden_key")
    assert scene.carried("ring") + scene.carried("wand") == 1
