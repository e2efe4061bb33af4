import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    POND,
    blows,
    bring,
    dismiss,
    figures,
    freeze,
    gaps,
    hand,
    haul,
    hits,
    lair,
    meet,
    near,
    stat_line,
    wait_until,
)

WIKI = {
    "zot": figures(
        hp=10000, damage=[300, 400], accuracy=350, evasion=70, armor=100, speed=2, xp=20,
    ),
    "zot_phase": figures(
        hp=1000, damage=[115, 161], accuracy=100, attack_delay=0.5, evasion=41, armor=4, speed=2,
        xp=36, resistant={"lightning"},
    ),
    "enchanted_evil_eye": figures(
        hp=[404, 407], damage=[50, 100], accuracy=30, attack_delay=1.6, evasion=41, armor=71,
        xp=16, resistant={"disintegration", "grim", "vampiric"}, immune={"terror"},
    ),
}  # fmt: skip
WAY_OUT = ("s", "s")


def caves(seed=1):
    scene = lair("zot", *WAY_OUT, seed=seed)
    return scene, scene.one("zot")


def awake(name, place):
    scene, creature = meet(name, place)
    return scene.hurt(creature, 1).wait(10), creature


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_zot_appears_alone_and_unseen_when_the_hero_leaves_the_centre():
    assert len(lair("zot", "s").wait(60).fight.creatures) == 1
    scene, zot = caves()
    assert scene.fight.creatures == [scene.hero, zot]
    assert not zot.sighting.visible


def test_he_shoots_from_afar_and_a_tenth_of_his_hits_paralyse():
    scene = meet("zot", AFAR)[0].wait(250)
    shots = hits(scene, "zot")
    assert all("ranged" in shot["tags"] for shot in shots)
    assert near(len(scene.events("buff", name="paralysis")), len(shots), 0.1)


def test_he_regenerates_50_to_99_each_action_and_his_phases_never():
    scene, zot = meet("zot", AFAR)
    healed = scene.hurt(zot, 9000, "tier6").wait(60).amounts("heal")
    assert len(healed) >= 60
    assert 50 <= min(healed) < max(healed) <= 99
    assert awake("zot_phase", AFAR)[0].events("heal") == []


def test_after_four_blows_in_melee_he_teleports_anywhere_in_the_caves():
    landings = set()
    for seed in range(30):
        scene, zot = caves(seed)
        scene.place(zot, (13, 9)).wait(8)
        (jump,) = scene.events("move", name="teleport")[:1]
        assert sum(blow["time"] < jump["time"] for blow in blows(scene, "zot")) == 4
        landings.add(tuple(jump["cells"][1]))
    assert len(landings) > 20
    assert {y < 4 for _, y in landings} == {True, False}


def test_each_hit_on_him_conjures_an_eye_or_a_phase():
    scene, zot = meet("zot")
    freeze(zot)
    kinds = []
    for _ in range(60):
        (minion,) = scene.attack(zot).all("conjured")
        kinds.append(minion.kind.id)
        dismiss(scene, "conjured")
    assert set(kinds) == {"enchanted_evil_eye", "zot_phase"}


@pytest.mark.parametrize(("source", "minions"), [("wand", 1), ("poison", 0)])
def test_a_wands_hit_conjures_too_but_lingering_damage_does_not(source, minions):
    scene, zot = meet("zot")
    assert len(scene.hurt(zot, 100, source).all("conjured")) == minions


def test_at_range_he_teleports_only_once_he_has_been_hit():
    scene, zot = meet("zot", AFAR)
    assert scene.wait(10).events("move", target="zot") == []
    assert scene.hurt(zot, 100, "wand").wait().events("move", target="zot", name="teleport")


def test_his_minions_have_no_limit():
    scene, zot = meet("zot")
    freeze(zot)
    for _ in range(40):
        freeze(*scene.attack(zot).all("conjured"))
    assert len(scene.all("conjured")) == 40


def test_phases_appear_by_themselves_however_many_there_are():
    scene, zot = caves()
    freeze(zot)
    for _ in range(10):
        freeze(*scene.wait(25).all("zot_phase"))
    assert len(scene.all("zot_phase")) == 10


def test_otiluke_thanks_the_winner():
    scene, zot = caves()
    assert "Thank you" in scene.kill(zot).events("say")[-1]["text"]


def test_phases_also_appear_by_themselves_asleep():
    scene, zot = caves()
    freeze(zot)
    wait_until(scene, lambda: scene.all("zot_phase"), 30)
    assert scene.one("zot_phase").brain.state == codes.SLEEPING


def test_a_phase_has_zots_name_and_glyph_but_not_his_colour_or_description():
    scene, zot = meet("zot")
    phase = bring(scene, "zot_phase", AFAR)
    assert (phase.phase.title, phase.phase.glyph) == (zot.phase.title, zot.phase.glyph)
    assert phase.phase.color != zot.phase.color
    assert "gold" in zot.kind.description != phase.kind.description


@pytest.mark.parametrize("place", [BESIDE, AFAR])
def test_a_phase_fires_two_lightning_bolts_a_turn(place):
    bolts = blows(awake("zot_phase", place)[0], "zot_phase")
    assert gaps(bolts) == {0.5}
    assert all("lightning" in bolt["tags"] for bolt in bolts)


def test_a_phases_lightning_is_half_as_strong_again_in_water():
    scene, _ = awake("zot_phase", (4, 1))
    assert min(scene.place(scene.hero, POND).forget().wait(10).amounts("damage")) >= 172


def test_an_enchanted_eye_fires_death_rays():
    rays = blows(awake("enchanted_evil_eye", AFAR)[0], "enchanted_evil_eye")
    assert gaps(rays) == {1.6}
    assert "disintegration" in rays[0]["tags"]


@pytest.mark.parametrize(
    ("tags", "taken"),
    [
        (["glaive"], 100),
        (["wand_of_lightning"], 100),
        (["tier6", "spectral_blades"], 100),
        (["tier6", "explosion"], 100),
        (["tier6"], 400),
        (["spork"], 400),
        (["wand_of_firebolt"], 400),
        (["wand_of_disintegration"], 400),
    ],
)
def test_damage_to_him_is_quartered_but_for_tier_6_the_spork_and_two_wands(tags, taken):
    scene, zot = meet("zot")
    assert scene.hurt(zot, 400, *tags).amounts("damage") == [taken]


@pytest.mark.parametrize("name", ["zot_phase", "enchanted_evil_eye"])
def test_damage_to_his_minions_is_not_quartered(name):
    scene, minion = meet(name)
    assert scene.hurt(minion, 400, "glaive").amounts("damage") == [400]


def test_a_wielded_tier_6_weapon_gets_through_where_a_glaive_does_not():
    dealt = {}
    for weapon in ("glaive", "ares_sword"):
        scene, zot = meet("zot")
        freeze(zot)
        hand(scene, weapon, 100).attack(zot)
        dealt[weapon] = 10000 - zot.health.hp
    assert dealt["glaive"] <= 160 < dealt["ares_sword"]


@pytest.mark.parametrize("spectacles", [False, True])
def test_mind_vision_finds_him_only_through_spectacles(spectacles):
    scene, zot = caves()
    freeze(zot)
    if spectacles:
        hand(scene, "spectacles")
    scene.give_status(scene.hero, "mind_vision")
    assert zot.sighting.visible == spectacles


def test_a_trap_in_the_central_room_calls_one_to_three_evil_eyes():
    calls = {len(lair("zot", "n", "n", "n", seed=seed).all("evil_eye")) for seed in range(30)}
    assert calls == {1, 2, 3}


def test_killing_a_phase_wins_nothing_and_zots_death_takes_them_all():
    scene, zot = caves()
    assert not scene.kill(bring(scene, "zot_phase", (10, 5))).fight.result
    bring(scene, "zot_phase", (10, 5))
    bring(scene, "enchanted_evil_eye", (11, 5))
    assert scene.kill(zot).fight.creatures == [scene.hero]
    assert scene.fight.result == codes.WON
    assert scene.carried("pudding_cup") == 1


def test_he_drops_nothing_and_his_minions_drop_at_the_wikis_chances():
    assert haul("zot", 20) == {}
    scrolls = haul("zot_phase", 400)
    assert all(name.startswith("scroll_of") for name in scrolls)
    assert near(scrolls.total(), 400, 0.33)
    potions = haul("enchanted_evil_eye", 600)
    assert set(potions) == {"potion_of_mending"}
    assert near(potions.total(), 600, 0.05)
