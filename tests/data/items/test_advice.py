"""The tactician finds a use for what it carries."""

import pytest

from roguelike.bots.runner import play_out
from tests.data.yard import give, wear
from tests.scenario import shipped, stage

HALL = """
..................
............b.....
.@........b.B.....
............b.....
...........b......
"""
BRAWL = """
creatures:
  brute: {hp: 60, damage: 2..6, accuracy: 20}
  chief: {extends: brute, hp: 300}
"""
LEGEND = {"b": "brute", "B": "chief"}


def brawl(**encounter):
    """Start a fight that a warrior loses, but not at once."""
    par = {"level": 12, "strength": 20, "gear": {"dart": 0}}
    return stage(HALL, LEGEND, mod=BRAWL, hero="warrior", boss="chief", par=par, **encounter)


def uses(scene, path):
    play_out(scene.fight, scene.content.make_bot("tactician", "test"))
    return any(event["rule"].startswith(path) for event in scene.events("use"))


CARRIED = """
    armor_kit black_berry blue_berry boomerang cloud_berry cluster_bomb curare_dart dart dew_vial
    dumpling_bomb full_moon_berry incendiary_dart javelin jupiters_wrath moon_berry mr_destructo
    mr_destructo_2 orb_of_zot potion_of_healing potion_of_invisibility potion_of_liquid_flame
    potion_of_mending potion_of_might potion_of_paralytic_gas potion_of_strength potion_of_toxic_gas
    sceptre scroll_of_lullaby scroll_of_magical_infusion scroll_of_rage scroll_of_teleportation
    scroll_of_terror scroll_of_upgrade seeking_cluster_bomb shuriken wand_of_amok wand_of_avalanche
    wand_of_blink wand_of_disintegration wand_of_firebolt wand_of_lightning wand_of_magic_missile
"""
WORN = """
    ares_sword cloak_of_shadows crom_cruach_axe lokis_flail neptunus_trident ring_of_disintegration
    ring_of_frost
"""


@pytest.mark.parametrize("name", [*CARRIED.split(), *WORN.split()])
def test_the_tactician_uses_an_item_in_a_hard_fight(name):
    def tried(scene):
        (wear if name in WORN.split() else give)(scene, name)
        if name in ("black_berry", "blue_berry"):
            scene.hurt(scene.hero, 30, by=None)
        return uses(scene, f"items.{name}.")

    assert any(tried(scene) for scene in brawl().seeds(3))


@pytest.mark.parametrize(
    "status", ["warden", "warrior_armor", "mage_armor", "rogue_armor", "huntress_armor"]
)
def test_the_tactician_uses_a_class_ability_in_a_hard_fight(status):
    scenes = (scene.give_status(scene.hero, status) for scene in brawl().seeds(3))
    assert any(uses(scene, f"buffs.{status}.") for scene in scenes)


@pytest.mark.parametrize(
    ("name", "arrange"),
    [
        ("scroll_of_recharging", lambda scene: give(scene, "wand_of_firebolt", charges=0)),
        ("chainsaw_hand", lambda scene: give(scene, "dew_vial", charges=50)),
        ("potion_of_levitation", lambda scene: scene.give_status(scene.hero, "roots", 20)),
        ("bomb", lambda scene: [scene.give_status(one, "roots", 20) for one in scene.all("brute")]),
        ("meat", lambda scene: scene.hurt(scene.hero, 30, by=None)),
    ],
)
def test_the_tactician_uses_an_item_when_its_moment_comes(name, arrange):
    scene = brawl()
    (wear if name == "chainsaw_hand" else give)(scene, name)
    arrange(scene)
    assert uses(scene, f"items.{name}.")


@pytest.mark.parametrize(("sight", "lit"), [(3, True), (4, False)])
def test_the_tactician_lights_a_torch_only_where_it_would_see_further(sight, lit):
    scene = brawl(sight=sight)
    give(scene, "torch")
    assert uses(scene, "items.torch.") == lit


def test_the_tactician_kills_the_tomb_lord_with_a_bomb():
    def bombed(scene):
        play_out(scene.fight, scene.content.make_bot("tactician", "tomb_lord"))
        deaths = scene.events("death", target="tomb_lord")
        return any(death["rule"].startswith("items.cave_bomb.") for death in deaths)

    armed = ["encounters.tomb_lord.par.heroes.spelunker.gear.cave_bomb=4"]
    assert any(bombed(scene) for scene in shipped("tomb_lord", settings=armed).seeds(100))
