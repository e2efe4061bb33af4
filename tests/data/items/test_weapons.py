"""Melee weapons, relics, missiles and armor."""

import pytest

from roguelike.engine.systems.turns import commands
from tests.data.yard import (
    FAR,
    GRASS,
    NEAR,
    armor,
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


@pytest.mark.parametrize(
    ("name", "strength", "low", "high", "delay", "accuracy"),
    [
        ("knuckleduster", 8, 3, 7, 0.5, 1),
        ("dagger", 8, 3, 10, 1, 1.2),
        ("short_sword", 9, 3, 14, 1, 1),
        ("quarterstaff", 10, 4, 16, 1, 1),
        ("spear", 10, 4, 22, 1.5, 1),
        ("mace", 12, 5, 18, 0.8, 1),
        ("sword", 12, 5, 22, 1, 1),
        ("battle_axe", 14, 6, 26, 1, 1.2),
        ("longsword", 14, 6, 30, 1, 1),
        ("war_hammer", 16, 7, 34, 1, 1.2),
        ("glaive", 16, 7, 40, 1, 1),
        ("spork", 12, 5, 9, 0.25, 1.2),
        ("chainsaw_hand", 8, 3, 8, 0.75, 1.2),
        ("pickaxe", 14, 10, 22, 1, 1),
        ("ares_sword", 18, 8, 52, 1, 1),
    ],
)
def test_a_weapon_at_plus_two_has_its_numbers(name, strength, low, high, delay, accuracy):
    scene = yard("rogue")
    scene.hero.experience.strength = strength
    wear(scene, name, 2)
    target = put(scene, "nimble", NEAR)
    assert hit_chance(scene, target) == pytest.approx(10 * accuracy / 40)
    put(scene, "post")
    assert turns_taken(scene, lambda: scene.move("e")) == delay
    dealt = blows(scene, 120)
    margin = (high - low) / 5
    assert low <= min(dealt) <= low + margin
    assert high - margin <= max(dealt) <= high


def test_a_weapon_two_points_too_heavy_is_slow_and_wild():
    scene = yard("rogue")
    wear(scene, "quarterstaff")
    assert hit_chance(scene, put(scene, "nimble")) == pytest.approx(4 / 40)
    assert turns_taken(scene, lambda: scene.move("e")) == 1.44


@pytest.mark.parametrize(("name", "most"), [("knuckleduster", 15), ("pickaxe", 22)])
def test_spare_strength_adds_to_damage_except_with_the_pickaxe(name, most):
    scene = yard()
    wear(scene, name)
    put(scene, "post")
    assert most - 2 <= max(blows(scene, 150)) <= most


@pytest.mark.parametrize(("name", "factors"), [("spork", {1, 2, 3, 4}), ("sword", {1})])
def test_the_spork_does_up_to_four_times_its_damage_to_a_thick_hide(name, factors):
    assert hide_factors(name) == factors


def test_relics_do_double_to_a_thick_hide_and_jupiters_wrath_four_times():
    assert hide_factors("lokis_flail") == {2}
    assert hide_factors("jupiters_wrath") == {4}


def hide_factors(name):
    """Compare a first blow on a bare post and on one with the hide, before it blunts the blow."""
    factors = set()
    for seed in range(40):
        amounts = []
        for hide in (False, True):
            scene = yard(settings=["buffs.thick_hide.rules=null"]).again(seed)
            post = put(scene, "post")
            if hide:
                scene.give_status(post, "thick_hide")
            if name == "jupiters_wrath":
                use(scene, name, "throw", at=post)
            else:
                wear(scene, name)
                scene.move("e")
            amounts.append(scene.amounts("damage", source="hero")[0])
        factors.add(amounts[1] / amounts[0])
    return factors


def test_the_chainsaw_hand_never_comes_off():
    scene = yard()
    wear(scene, "chainsaw_hand")
    give(scene, "sword")
    assert commands.refusal(scene.fight, commands.Command(commands.UNEQUIP, item=0))
    assert commands.refusal(scene.fight, commands.Command(commands.EQUIP, item=1))


def test_the_running_chainsaw_spends_a_dew_on_each_extra_cut():
    scene = yard()
    wear(scene, "chainsaw_hand")
    vial = give(scene, "dew_vial")
    put(scene, "plated")
    assert not scene.move("e").events("damage", name="rend")
    scene.use("chainsaw_hand", "start").move("e", "e")
    cuts = scene.amounts("damage", name="rend")
    assert len(cuts) == 100 - vial.charges > 2
    assert min(cuts) >= 1
    assert not scene.use("chainsaw_hand", "stop").forget().move("e").events("damage", name="rend")


def test_a_relic_gains_its_level_in_charge_each_turn_and_needs_a_thousand():
    scene = yard()
    relic = wear(scene, "lokis_flail", 10, charges=0)
    assert refused(scene.wait(99), "lokis_flail", "invoke")
    scene.wait().use("lokis_flail", "invoke")
    assert "invisibility" in scene.statuses()
    assert relic.charges < 30


def test_the_ares_sword_drains_nearby_enemies_but_not_passive_ones_and_regenerates():
    scene = yard()
    wear(scene, "ares_sword", 2)
    put(scene, "post")
    near, dormant = put(scene, "lurker", FAR), put(scene, "post", NEAR)
    scene.hurt(scene.hero, 1000, by=None)
    blows(scene, 5)
    assert lost(near) == sum(scene.amounts("heal")) > 0
    assert lost(dormant) == 0
    assert turns_of(scene.use("ares_sword", "invoke"), "regeneration") == 13


def test_crom_cruachs_axe_cuts_through_armor_and_wards_off_fire():
    scene = yard()
    wear(scene, "crom_cruach_axe")
    put(scene, "plated")
    assert min(blows(scene, 10)) >= 6
    scene.use("crom_cruach_axe", "invoke").give_status(scene.hero, "burning")
    assert scene.statuses() == ["warded"]


def test_lokis_pestilence_works_beside_poison():
    scene = yard()
    wear(scene, "lokis_flail", 50)
    post = put(scene, "post")
    scene.give_status(post, "poison", 20).move("e", "e")
    assert scene.statuses(post) == ["poison", "pestilence"]


def test_the_trident_arcs_without_killing_and_floods_the_floor():
    scene = yard()
    wear(scene, "neptunus_trident", 10)
    post, frail = put(scene, "post"), put(scene, "lurker", FAR)
    scene.use("neptunus_trident", "invoke")
    assert (scene.terrain(post), scene.terrain(NEAR)) == ("water", "floor")
    assert scene.statuses(post) == ["slow"]
    frail.health.hp = 9
    blows(scene, 10)
    assert frail.health.hp == 2


def test_jupiters_wrath_returns_and_explodes_around_the_hero():
    scene = yard()
    near, far = put(scene, "post", NEAR), put(scene, "post", FAR)
    use(scene, "jupiters_wrath", "invoke", level=6)
    assert 32 <= lost(near) <= 128
    assert lost(far) == lost(scene.hero) == 0
    assert scene.use("jupiters_wrath", "throw", at=near).carried("jupiters_wrath") == 1


@pytest.mark.parametrize(
    ("name", "low", "high", "delay", "status"),
    [
        ("dart", 1, 4, 1, None),
        ("incendiary_dart", 1, 2, 1, "burning"),
        ("shuriken", 2, 6, 0.5, None),
        ("curare_dart", 1, 3, 1, "paralysis"),
        ("javelin", 2, 15, 1, "cripple"),
    ],
)
def test_a_missile_that_hits_does_its_work_and_is_used_up(name, low, high, delay, status):
    scene = yard()
    post = put(scene, "post", FAR)
    assert turns_taken(scene, lambda: use(scene, name, at=post, count=2)) == delay
    assert low <= scene.amounts("damage", source="hero")[0] <= high
    assert scene.statuses(post) == [status] * bool(status)
    assert (scene.carried(name), scene.fight.floor) == (1, [])


def test_a_missile_that_hits_nobody_lies_where_it_fell():
    scene = use(yard(), "dart", at=FAR)
    assert [item.cell for item in scene.fight.floor] == [scene.cell(FAR)]


def test_an_incendiary_dart_lights_the_grass_that_it_falls_on():
    assert use(yard(), "incendiary_dart", at=GRASS).gas("fire", GRASS)


def test_missiles_have_half_accuracy_at_point_blank():
    scene = yard("rogue")
    dart = scene.item("dart")
    assert hit_chance(scene, put(scene, "nimble", FAR), dart) == pytest.approx(10 / 40)
    assert hit_chance(scene, put(scene, "nimble"), dart) == pytest.approx(5 / 40)


def test_the_boomerang_returns_and_grows_with_upgrades():
    scene = yard()
    post = put(scene, "post", FAR)
    give(scene, "boomerang", 10)
    for _ in range(20):
        scene.use("boomerang", at=post)
    assert 11 <= min(scene.amounts("damage")) < max(scene.amounts("damage")) <= 24


@pytest.mark.parametrize(
    ("name", "tier"), [("cloth", 1), ("leather", 2), ("mail", 3), ("scale", 4), ("plate", 5)]
)
def test_armor_gains_its_tier_with_each_upgrade_and_a_glyph(name, tier):
    scene = yard()
    wear(scene, f"{name}_armor", 3)
    assert armor(scene) == 5 * tier
    wear(scene, f"{name}_armor", 3, enchantment="viscosity")
    assert armor(scene) == 6 * tier


def test_armor_two_points_too_heavy_drags():
    scene = yard("warrior")
    wear(scene, "mail_armor")
    assert evasion(scene) == pytest.approx(5 / 1.5**2)
    assert speed(scene) == pytest.approx(1 / 1.3**2)
