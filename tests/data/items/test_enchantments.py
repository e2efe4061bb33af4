"""Enchantments, glyphs, rings and artifacts."""

import pytest

from roguelike.engine.systems import stats
from tests.data.yard import (
    FAR,
    FULL,
    NEAR,
    WALLED_OFF,
    blows,
    evasion,
    give,
    hit_chance,
    lost,
    put,
    refused,
    turns_of,
    turns_taken,
    use,
    wear,
    yard,
)


def enchanted(enchantment, level=3, target="post"):
    scene = yard()
    wear(scene, "sword", level, enchantment=enchantment)
    return scene, put(scene, target)


@pytest.mark.parametrize(
    ("enchantment", "rule", "chance", "status"),
    [
        ("blazing", "scorch", 4 / 6, "burning"),
        ("venomous", "envenom", 4 / 6, "poison"),
        ("shocking", "shock", 4 / 7, None),
        ("stunning", "stun", 4 / 11, "paralysis"),
        ("chilling", "chill", 4 / 7, "slow"),
        ("eldritch", "horrify", 4 / 8, "terror"),
        ("grim", "reap", 11 / 103, None),
    ],
)
def test_an_enchantment_at_plus_three_works_at_its_chance(enchantment, rule, chance, status):
    scene, _ = enchanted(enchantment)
    blows(scene, 300)
    assert len(scene.events("rule", name=rule)) / 300 == pytest.approx(chance, abs=0.08)
    assert {event["name"] for event in scene.events("buff")} == {status} - {None}


@pytest.mark.parametrize(
    ("enchantment", "rule", "label"),
    [("blazing", "scorch", "fire"), ("shocking", "shock", "lightning"), ("grim", "reap", "grim")],
)
def test_enchantment_damage_carries_the_label_that_bosses_resist(enchantment, rule, label):
    scene, _ = enchanted(enchantment)
    blows(scene, 40)
    assert label in scene.events("damage", name=rule)[0]["tags"]


def test_a_grim_stroke_is_capped_and_does_nothing_to_the_immune():
    scene, _ = enchanted("grim")
    blows(scene, 60)
    assert set(scene.amounts("damage", name="reap")) == {160}
    scene, _ = enchanted("grim", target="warded")
    blows(scene, 60)
    assert not scene.events("damage", name="reap")


def test_shocking_jumps_to_a_neighbour_but_never_the_wielder():
    scene, _ = enchanted("shocking", 10)
    neighbour = put(scene, "post", NEAR)
    blows(scene, 20)
    assert lost(neighbour) > 0
    assert lost(scene.hero) == 0


def test_lucky_rolls_again_past_armor():
    scene, _ = enchanted("lucky", target="plated")
    assert min(blows(scene, 20)) >= 5


def test_vampiric_heals_by_part_of_the_damage_and_less_from_those_who_resist():
    def share(target):
        scene, _ = enchanted("vampiric", 2, target)
        scene.hurt(scene.hero, 50_000, by=None)
        return 1 / sum(blows(scene, 200)) * sum(scene.amounts("heal"))

    assert share("post") == pytest.approx(0.24, abs=0.04)
    assert share("warded") == pytest.approx(0.12, abs=0.04)


def test_unstable_acts_as_the_others():
    scene, _ = enchanted("unstable")
    blows(scene, 200)
    assert {"burning", "poison", "slow"} <= {event["name"] for event in scene.events("buff")}


def test_metabolism_heals_one_blow_in_five():
    scene = yard()
    wear(scene, "cloth_armor", enchantment="metabolism")
    put(scene, "hitter")
    assert len(scene.wait(300).events("heal")) == pytest.approx(60, abs=20)


def test_viscosity_deals_a_blow_one_point_a_turn():
    scene = yard()
    wear(scene, "cloth_armor", enchantment="viscosity")
    hitter = put(scene, "hitter")
    while not scene.events("buff", name="deferred_damage"):
        scene.forget().wait()
    assert scene.amounts("damage", source="hitter") == [0]
    scene.kill(hitter).wait(50)
    assert 37 <= scene.amounts("damage", target="hero").count(1) <= 40


def test_the_ring_of_accuracy_cuts_evasion_and_two_add_up():
    scene = yard("rogue")
    wear(scene, "quarterstaff", 2)
    target = put(scene, "nimble")
    wear(scene, "ring_of_accuracy")
    assert hit_chance(scene, target) == pytest.approx(10 / 30)
    wear(scene, "ring_of_accuracy")
    assert hit_chance(scene, target) == pytest.approx(10 / 22)


def test_the_ring_of_evasion_adds_evasion():
    scene = yard("mage")
    wear(scene, "ring_of_evasion", 1)
    assert evasion(scene) == pytest.approx(5 * 1.21)


def test_furor_quickens_attacks_and_haste_steps():
    scene = yard()
    wear(scene, "ring_of_furor", 1)
    wear(scene, "ring_of_haste", 1)
    put(scene, "post")
    assert turns_taken(scene, lambda: scene.move("e")) == 0.73
    assert turns_taken(scene, lambda: scene.move("w")) == 0.69


def test_the_ring_of_elements_blunts_fire_and_shortens_paralysis():
    scene = yard()
    wear(scene, "ring_of_elements", 1)
    for _ in range(200):
        scene.hurt(scene.hero, 100, "fire", by=None)
    assert lost(scene.hero) == pytest.approx(15_000, rel=0.1)
    assert scene.forget().hurt(scene.hero, 100, by=None).amounts("damage") == [100]
    assert turns_of(scene.give_status(scene.hero, "slow", 12), "slow") == 8


def test_the_ring_of_tenacity_works_better_the_more_hurt_you_are():
    scene = yard()
    wear(scene, "ring_of_tenacity", 3)
    scene.hurt(scene.hero, FULL / 2, by=None).hurt(scene.hero, 100, by=None)
    assert scene.amounts("damage") == [FULL / 2, 81]


def test_the_ring_of_sharpshooting_aims_missiles_and_saves_most_of_them():
    scene = yard("rogue")
    wear(scene, "ring_of_sharpshooting", 1)
    assert hit_chance(scene, put(scene, "nimble", FAR), scene.item("dart")) == 12 / 40
    post = put(scene, "post", NEAR)
    give(scene, "dart", count=90)
    for _ in range(100):
        scene.use("dart", at=post)
    assert len(scene.fight.floor) == pytest.approx(66, abs=12)


def test_only_the_better_ring_of_magic_strengthens_wands():
    scene = yard()
    wear(scene, "ring_of_magic", 29)
    wear(scene, "ring_of_magic", 19)
    post = put(scene, "post", FAR)
    wand = give(scene, "wand_of_magic_missile")
    for _ in range(3):
        scene.use("wand", at=post)
    assert 32 <= min(scene.amounts("damage")) <= max(scene.amounts("damage")) <= 65
    assert wand.charges < 1


def test_the_ring_of_wealth_makes_drops_likelier():
    scene = yard()
    wear(scene, "ring_of_wealth", 7)
    for _ in range(20):
        scene.kill(put(scene, "weakling"))
    assert len(scene.events("drop")) == 20


def test_the_ring_of_frost_freezes_through_walls_in_no_time():
    scene = yard()
    wear(scene, "ring_of_frost", 2)
    hidden = put(scene, "post", WALLED_OFF)
    assert turns_taken(scene, lambda: scene.use("ring_of_frost", "zap")) == 0
    assert 3 <= lost(hidden) <= 9
    assert scene.statuses(hidden) == ["frost"]
    assert refused(scene, "ring_of_frost", "zap")


@pytest.mark.parametrize(("level", "diagonal"), [(4, False), (5, True)])
def test_the_ring_of_disintegration_gains_diagonal_rays_at_five(level, diagonal):
    scene = yard()
    wear(scene, "ring_of_disintegration", level)
    straight, slant = put(scene, "plated", FAR), put(scene, "plated", (9, 0))
    scene.use("ring_of_disintegration", "zap")
    assert lost(straight) >= (level + 1) ** 2
    assert bool(lost(slant)) == diagonal


def test_a_blasting_ring_grows_by_absorbing_scrolls():
    scene = yard()
    ring = give(scene, "ring_of_frost")
    give(scene, "scroll_of_terror", count=4)
    levels = []
    for _ in range(4):
        scene.use("ring_of_frost", "absorb", on="scroll")
        levels.append(ring.level)
    assert (levels, scene.carried("scroll")) == ([1, 2, 3, 3], 0)


def test_the_cloak_hides_for_a_charge_a_turn():
    scene = yard("rogue").use("cloak_of_shadows").wait(3)
    assert scene.statuses() == ["cloaked"]
    assert not scene.wait(3).statuses()
    assert scene.item("cloak_of_shadows").charges < 1


def test_an_attack_from_under_the_cloak_surprises_and_ends_it():
    scene = yard("rogue")
    put(scene, "lurker")
    scene.use("cloak_of_shadows").move("e")
    assert "surprise" in scene.events("attack")[0]["tags"]
    assert not scene.statuses()
    assert refused(scene, "cloak_of_shadows") == "That is ready again in 8 turns."


def test_the_cape_of_thorns_charges_then_turns_blows_back_and_grows():
    scene = yard()
    cape = wear(scene, "cape_of_thorns", charges=0)
    hitter = put(scene, "hitter")
    assert (scene.wait(4).statuses(), lost(hitter)) == ([], 0)
    scene.wait(6)
    assert lost(hitter) > 0
    assert lost(hitter) + lost(scene.hero) == 10 * 40
    assert cape.level > 0


def test_the_armband_picks_the_pockets_of_the_slain():
    scene = yard()
    wear(scene, "master_thieves_armband")
    assert 20 <= scene.kill(put(scene, "post")).carried("gold") <= 42


@pytest.mark.parametrize("name", ["potion_of_mind_vision", "scroll_of_magic_mapping"])
def test_a_clouded_mind_needs_spectacles(name):
    scene = yard()
    give(scene, name)
    assert "Spectacles" in refused(scene.give_status(scene.hero, "clouded"), name)
    wear(scene, "spectacles")
    assert not refused(scene, name)


def test_spectacles_make_mind_vision_last_four_times_as_long():
    scene = yard()
    wear(scene, "spectacles")
    assert turns_of(use(scene, "potion_of_mind_vision"), "mind_vision") == 159


def test_a_torch_lights_the_dark_but_does_not_help_the_blind():
    scene = use(yard(sight=2), "torch")
    assert stats.sight(scene.fight, scene.hero) == 4
    assert stats.sight(scene.give_status(scene.hero, "blindness").fight, scene.hero) == 1
