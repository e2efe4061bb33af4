import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    blows,
    dismiss,
    figures,
    freeze,
    gaps,
    hand,
    hits,
    lair,
    meet,
    meetings,
    near,
    stat_line,
)

WIKI = {
    "otiluke": figures(hp=7000, damage=250, accuracy=250, evasion=50, armor=9, xp=101),
    "lightning_tower": figures(
        hp=600, accuracy=100, evasion=1000, armor=1000, xp=25,
        resistant={"lightning", "grim", "psionic"}, immune={"confusion_gas", "terror", "toxic_gas"},
    ),
    "guardian": figures(
        hp=511, accuracy=71, evasion=126, armor=62, xp=25, resistant={"grim", "poison", "toxic_gas"}
    ),
}  # fmt: skip
DOOR, EAST_SIDE, CORNER_GUARD, SAFE = (17, 12), (21, 6), (22, 3), (14, 6)


def hall(place=(17, 11), seed=1):
    scene = lair("otiluke", seed=seed)
    return scene.place(scene.hero, place).forget()


def awake(scene):
    return [one for one in scene.all("guardian") if one.brain.state != codes.PASSIVE]


def guardian_at(scene, place):
    return scene.fight.occupants[scene.cell(place)]


def woken(name, place, seed=1):
    scene, creature = meet(name, place, seed)
    return scene.hurt(creature, 100, "tier6").forget(), creature


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_eighty_guardians_eight_towers_and_otiluke_stand_still_until_disturbed():
    scene = hall().wait(30)
    assert [len(scene.all(name)) for name in WIKI] == [1, 8, 80]
    assert {one.brain.state for one in scene.fight.creatures[1:]} == {codes.PASSIVE}


def test_the_iron_key_unlocks_the_hall():
    scene = lair("otiluke")
    assert scene.terrain(DOOR) == "locked_door"
    assert scene.move("n").terrain(DOOR) == "door"


def test_every_guardian_wields_an_enchanted_weapon_of_plus_10_or_more():
    weapons = [one.inventory.weapon for one in hall().all("guardian")]
    assert all(weapon.enchantment is not None for weapon in weapons)
    assert min(weapon.level for weapon in weapons) == 10 < max(weapon.level for weapon in weapons)
    assert len({weapon.kind.id for weapon in weapons}) == 10


def test_a_guardian_fights_with_its_weapons_damage_delay_and_enchantment():
    fights = {}
    for scene, guardian in meetings(60, "guardian"):
        weapon = guardian.inventory.weapon
        if weapon.level == 10:
            fights[weapon.kind.id] = fights[weapon.enchantment.id] = scene, guardian
    scene = {
        name: fights[name][0].hurt(fights[name][1], 1).wait(30) for name in ("dagger", "venomous")
    }
    assert set(scene["dagger"].amounts("damage", source="guardian", name="attack")) <= set(
        range(11, 19)
    )
    assert scene["venomous"].events("buff", name="poison")
    quick, guardian = fights["knuckleduster"]
    assert gaps(blows(quick.hurt(guardian, 1).wait(5), "guardian")) == {0.5}


def test_a_guardian_leaves_its_weapon():
    scene, guardian = meet("guardian")
    weapon = guardian.inventory.weapon
    (left,) = scene.kill(guardian).fight.floor
    assert (left.kind, left.level, left.enchantment) == (
        weapon.kind,
        weapon.level,
        weapon.enchantment,
    )


def test_hurting_a_guardian_wakes_it_and_most_of_its_neighbours_and_no_more():
    neighbours = 0
    for seed in range(12):
        scene = hall(seed=seed)
        guardian = guardian_at(scene, CORNER_GUARD)
        first = awake(scene.hurt(guardian, 1))
        assert guardian in first
        assert all(scene.distance(one, guardian) <= 1 for one in first)
        assert awake(scene.hurt(guardian, 1)) == first
        neighbours += len(first) - 1
    assert near(neighbours, 36, 0.75)


def test_an_awake_guardian_teleports_next_to_the_hero():
    scene = hall((15, 11))
    (jump, *_) = scene.hurt(guardian_at(scene, (28, 3)), 1).wait(5).events("move", name="teleport")
    assert scene.distance(tuple(jump["cells"][1])) == 1


def test_near_death_a_guardian_teleports_away_and_comes_back_later():
    scene = hall(EAST_SIDE)
    guardian = guardian_at(scene, (22, 6))
    scene.hurt(guardian, 400)
    freeze(scene.one("otiluke"), *(one for one in awake(scene) if one is not guardian))
    assert not scene.wait(8).fight.memory.enemies.count(guardian)
    assert scene.wait(20).distance(guardian) == 1


def test_tier_6_weapons_do_double_damage_to_guardians_and_others_are_not_quartered():
    scene, guardian = meet("guardian")
    assert hand(scene, "crom_cruach_axe").attack(guardian).events("rule", name="cleave")
    assert scene.forget().hurt(guardian, 100, "glaive").amounts("damage") == [100]


def test_otiluke_shrugs_off_all_that_zot_does_but_only_resists_vampiric():
    defences = ("resistant", "immune", "statuses")
    expected = stat_line("zot", defences)
    expected["immune"].remove("vampiric")
    expected["resistant"].add("vampiric")
    assert stat_line("otiluke", defences) == expected


def test_he_wakes_when_he_is_hurt_or_a_guardian_falls():
    for victim in ("otiluke", "guardian"):
        scene = hall()
        scene.hurt(scene.one(victim), 600).wait()
        assert scene.one("otiluke").brain.state != codes.PASSIVE


def test_if_the_hero_lingers_near_him_he_wakes_one_or_two_guardians():
    scene = hall(EAST_SIDE)
    while not awake(scene) and scene.fight.hero_turns < 400:
        scene.wait()
    assert len(awake(scene)) in (1, 2)


def test_half_of_his_shadow_bolts_weaken_and_in_melee_he_casts_none():
    scene = woken("otiluke", AFAR)[0].wait(100)
    bolts = hits(scene, "otiluke")
    assert all("shadow" in bolt["tags"] for bolt in bolts)
    assert near(len(scene.events("rule", name="sap")), len(bolts), 0.5)
    assert scene.events("buff", name="weakness")
    fists = hits(woken("otiluke", BESIDE)[0].wait(10), "otiluke")
    assert {"melee" in blow["tags"] for blow in fists} == {True}


def test_a_tower_warns_and_then_usually_kills_outright():
    deaths = 0
    for seed in range(20):
        scene = hall(SAFE, seed).move("w")
        assert scene.events("warn") and not scene.events("damage")
        deaths += scene.wait().fight.result == codes.LOST
    assert deaths > 10


def test_a_hero_who_steps_back_off_the_live_floor_is_safe():
    scene = hall(SAFE).move("w")
    assert scene.terrain(scene.hero) == "live_floor"
    assert scene.move("e").wait(5).events("damage") == []
    assert scene.terrain(scene.hero) == "floor"


def test_nothing_harms_a_tower():
    scene = hall()
    assert scene.kill(scene.one("lightning_tower")).events("damage") == []


def bombed(seed):
    """Give a scene in which a dumpling bomb has gone off on a Tower, and that Tower."""
    scene = hand(hall((14, 10), seed), "dumpling_bomb")
    tower = guardian_at(scene, (10, 10))
    return scene.use("dumpling_bomb", at=(11, 11)).wait(2), tower


def test_a_dumpling_bomb_sends_a_tower_away_and_puts_it_to_sleep():
    scene, tower = bombed(1)
    assert scene.distance(tower, (11, 11)) > 4
    assert scene.statuses(tower) == ["drowsy"]
    assert scene.place(scene.hero, (17, 14)).wait(6).statuses(tower) == ["sleep"]
    x, y = scene.at(tower)
    beside = (x, y + 1 if y < 6 else y - 1)
    scene.place(scene.hero, beside).forget().give_status(scene.hero, "roots").wait(5)
    assert scene.events("warn") == []


@pytest.mark.parametrize("seed", range(20))
def test_the_floor_shows_the_reach_of_a_tower_that_was_moved(seed):
    scene, tower = bombed(seed)
    assert scene.at(tower)[0] >= 14 and scene.at(tower)[1] < 12
    for cell in [(x, y) for x in range(1, 31) for y in range(1, 15)]:
        reached = any(scene.distance(one, cell) <= 3 for one in scene.all("lightning_tower"))
        assert scene.terrain(cell) != ("floor" if reached else "live_floor"), cell


def test_his_death_silences_the_towers_and_the_palantir_then_wins():
    scene = hall(SAFE).move("w")
    assert scene.events("warn")
    scene.kill(scene.one("otiluke")).forget().move("w", "w", "nw", "sw", "w", "w")
    assert not (scene.events("damage") or scene.events("warn") or scene.fight.result)
    assert scene.move("w").fight.result == codes.WON
    assert scene.carried("palantir") == 1


def test_the_palantir_alone_does_not_win():
    scene = dismiss(hall((7, 6)), "lightning_tower").move("w")
    assert (scene.carried("palantir"), scene.fight.result) == (1, codes.ONGOING)


@pytest.mark.parametrize("spectacles", [False, True])
def test_mind_vision_works_only_through_spectacles(spectacles):
    scene = hand(hall(), "spectacles") if spectacles else hall()
    scene.give_status(scene.hero, "mind_vision")
    assert scene.one("otiluke").sighting.visible == spectacles
