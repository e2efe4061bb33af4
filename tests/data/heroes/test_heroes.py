"""The classes, their subclasses and their armor."""

import pytest

from roguelike.engine.storage.loadout import write_loadout
from roguelike.engine.systems.rewards import gain_xp
from roguelike.engine.systems.turns import commands
from tests.data.yard import (
    BESIDE,
    FAR,
    START,
    WALLED_OFF,
    blows,
    evasion,
    give,
    hit_chance,
    lost,
    put,
    refused,
    speed,
    turns_of,
    turns_taken,
    use,
    wear,
    yard,
)

PATHS = {
    "warrior": ["gladiator", "berserker"],
    "mage": ["battlemage", "warlock"],
    "rogue": ["assassin", "freerunner"],
    "huntress": ["sniper", "warden"],
}


def trained(status, hero=None):
    scene = yard(hero)
    return scene.give_status(scene.hero, status)


@pytest.mark.parametrize(
    ("hero", "strength", "worn", "carried"),
    [
        ("warrior", 11, {"short_sword"}, {"dart": 8}),
        ("mage", 10, {"knuckleduster"}, {"wand_of_magic_missile": 1}),
        ("rogue", 10, {"dagger", "cloak_of_shadows"}, {"dart": 10, "bomb": 1}),
        ("huntress", 10, {"dagger"}, {"boomerang": 1}),
    ],
)
def test_each_class_starts_with_its_kit(hero, strength, worn, carried):
    hero = yard(hero).hero
    items = hero.inventory.items
    assert (hero.health.hp, hero.experience.strength) == (20, strength)
    assert {item.kind.id for item in items if item.equipped} == worn | {"cloth_armor"}
    assert {item.kind.id: item.count for item in items if not item.equipped} == carried


def test_a_level_takes_five_more_xp_than_the_last_adds_five_hp_and_heals():
    scene = yard("mage")
    gain_xp(scene.hurt(scene.hero, 9, by=None).fight, scene.hero, 10 + 15 + 19)
    assert (scene.hero.experience.level, scene.hero.health.hp, evasion(scene)) == (3, 30, 7)


def test_a_hero_heals_one_hp_in_ten_turns():
    scene = yard("mage")
    assert lost(scene.hurt(scene.hero, 9, by=None).wait(30).hero) == 6


@pytest.mark.parametrize(("hero", "accuracy"), [("warrior", 1), ("mage", 2), ("huntress", 6)])
def test_missiles_are_heavier_for_the_warrior_and_lighter_for_the_huntress(hero, accuracy):
    scene = yard(hero)
    chance = hit_chance(scene, put(scene, "nimble", FAR), give(scene, "shuriken"))
    assert chance == accuracy / 40


@pytest.mark.parametrize(
    ("hero", "amounts"), [("warrior", {3, 4, 5, 6}), ("mage", {1, 2}), ("rogue", {2, 3, 4})]
)
def test_food_heals_each_class_its_own_amount(hero, amounts):
    eaten = [use(one.hurt(one.hero, 19, by=None), "cloud_berry") for one in yard(hero).seeds(30)]
    assert {scene.amounts("heal")[0] for scene in eaten} == amounts


def test_eating_charges_the_mages_wands():
    scene = yard("mage")
    wand = give(scene, "wand_of_blink", charges=0)
    use(scene, "meat")
    assert int(wand.charges) == 1


@pytest.mark.parametrize(("hero", "allowed"), [("mage", True), ("warrior", False)])
def test_only_the_mage_wields_wands(hero, allowed):
    scene = yard(hero)
    wand = give(scene, "wand_of_blink")
    command = commands.Command(commands.EQUIP, item=scene.hero.inventory.items.index(wand))
    assert (commands.refusal(scene.fight, command) is None) == allowed


def test_the_rogue_dodges_better_in_light_armor():
    scene = yard("rogue")
    scene.hero.experience.strength = 13
    assert evasion(scene) == 5 + 4


def test_the_huntress_senses_through_walls_and_gets_more_from_dew():
    scene = yard("huntress")
    hidden = put(scene.place(scene.hero, FAR), "post", (13, 2))
    assert hidden.sighting.visible
    give(scene.hurt(scene.hero, 9, by=None), "dewdrop")
    assert scene.amounts("heal") == [4]


@pytest.mark.parametrize(("hero", "paths"), PATHS.items())
def test_the_tome_offers_two_paths_once_and_the_choice_lasts(hero, paths):
    scene = yard(hero)
    give(scene, "tome_of_mastery")
    every = [path for two in PATHS.values() for path in two]
    assert [path for path in every if not refused(scene, "tome_of_mastery", path)] == paths
    assert turns_taken(scene, lambda: scene.use("tome_of_mastery", paths[1])) == 10
    assert list(write_loadout(scene.fight)["statuses"]) == [paths[1]]
    give(scene, "tome_of_mastery")
    assert refused(scene, "tome_of_mastery", paths[0])


def test_the_gladiators_combo_grows_until_its_window_closes():
    scene = trained("gladiator")
    put(scene, "post")
    assert blows(scene, 7) == [10, 10, 12, 14, 16, 10, 10]


def test_the_berserker_hits_harder_at_two_fifths_health():
    scene = trained("berserker")
    put(scene, "post")
    assert blows(scene.hurt(scene.hero, 59_999, by=None), 1) == [10]
    assert blows(scene.hurt(scene.hero, 1, by=None), 1) == [15]


def test_the_battlemages_blows_charge_his_wand_and_add_its_charges():
    scene = trained("battlemage", "mage")
    wand = wear(scene, "wand_of_blink", 12, charges=0)
    put(scene, "post")
    dealt = blows(scene, 30)
    assert wand.charges == 14
    assert 5 + 14 <= min(dealt[14:]) <= max(dealt) <= 27 + 14


def test_the_warlock_feeds_on_kills():
    scene = trained("warlock")
    wand = give(scene, "wand_of_blink", charges=0)
    scene.hurt(scene.hero, 9, by=None).kill(put(scene, "post"))
    assert (scene.amounts("heal"), wand.charges) == ([3], 1)


@pytest.mark.parametrize(("target", "damage"), [("dozer", 13), ("post", 10)])
def test_the_assassins_surprise_attacks_do_a_third_more(target, damage):
    scene = trained("assassin")
    put(scene, target)
    assert blows(scene, 1) == [damage]


def test_the_freerunner_is_fast_unless_armor_drags():
    scene = trained("freerunner", "rogue")
    assert speed(scene) == 1.5
    assert speed(scene.give_status(scene.hero, "invisibility")) == 4
    wear(scene, "leather_armor")
    assert speed(scene) == pytest.approx(1 / 1.3)


def test_the_sniper_ignores_armor_and_follows_up_in_half_the_time():
    scene = trained("sniper")
    target = put(scene, "plated", FAR)
    give(scene, "boomerang")
    times = [turns_taken(scene, lambda: scene.use("boomerang", at=target)) for _ in range(4)]
    assert times == [1, 0.5, 1, 0.5]
    assert min(scene.amounts("damage")) >= 1


def test_the_warden_gets_barkskin_from_high_grass_once_or_by_will():
    scene = trained("warden", "huntress")
    assert turns_of(scene.place(scene.hero, (3, 3)).move("s"), "barkskin") == 5
    assert not turns_of(scene.wait(6).move("n", "s"), "barkskin")
    assert turns_of(scene.use(None, "harden"), "barkskin") == 5


@pytest.mark.parametrize("hero", PATHS)
def test_the_armor_kit_gives_an_ability_that_costs_a_third_of_current_hp(hero):
    scene = use(yard(hero), "armor_kit")
    assert list(write_loadout(scene.fight)["statuses"]) == [f"{hero}_armor"]
    put(scene, "post", (7, 0))
    scene.use(None, "special", at=FAR)
    assert scene.hero.health.hp == 14
    assert not scene.events("damage", target="hero")
    assert refused(scene.hurt(scene.hero, 12, by=None), None, "special", at=START)


def test_the_heroic_leap_stops_short_of_a_creature_and_paralyses_it():
    scene = trained("warrior_armor")
    post = put(scene, "post", FAR)
    assert scene.use(None, at=post).at(scene.hero) == (10, 2)
    assert (scene.statuses(post), scene.statuses()) == (["paralysis"], ["warrior_armor"])


def test_molten_earth_burns_and_roots_all_in_view():
    scene = trained("mage_armor")
    seen, hidden = put(scene, "post", FAR), put(scene, "post", WALLED_OFF)
    scene.use(None)
    assert (scene.statuses(seen), scene.statuses(hidden)) == (["burning", "roots"], [])


def test_the_smoke_bomb_blinds_enemies_and_moves_the_hero():
    scene = trained("rogue_armor")
    enemy = put(scene, "hitter")
    assert scene.use(None, at=(1, 1)).at(scene.hero) == (1, 1)
    assert scene.statuses(enemy) == ["blindness"]
    assert scene.events("state", name="wandering")


def test_spectral_blades_strike_all_in_view_with_the_weapon_and_its_enchantment():
    scene = trained("huntress_armor")
    wear(scene, "knuckleduster", 90, enchantment="venomous")
    posts = [put(scene, "post", place) for place in (BESIDE, FAR, WALLED_OFF)]
    assert turns_taken(scene, lambda: scene.use(None)) == 0.5
    assert [scene.statuses(post) for post in posts] == [["poison"], ["poison"], []]


def test_a_hero_regenerates_until_hungry_and_again_after_a_meal():
    scene = yard("mage")
    scene.hurt(scene.hero, 15, by=None).wait(200)
    assert scene.amounts("heal") == [1, 1, 1]
    assert [status.kind.id for status in scene.hero.buffs.active] == ["hungry"]
    use(scene, "mystery_meat")
    assert "hungry" not in [status.kind.id for status in scene.hero.buffs.active]
    assert len(scene.wait(200).events("heal", name="regenerate")) == 6
