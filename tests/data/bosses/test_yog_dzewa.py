import pytest

from roguelike.engine.core import codes
from roguelike.engine.systems import stats
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    CORNER,
    POND,
    blows,
    bring,
    dismiss,
    dropped,
    figures,
    freeze,
    gaps,
    haul,
    hits,
    lair,
    meet,
    near,
    stat_line,
    wait_until,
)

FISTS = ["burning_fist", "infecting_fist", "pinning_fist", "rotting_fist"]
RUNAWAYS = [("infecting_fist", "poison"), ("pinning_fist", "roots")]
FEARLESS = {"amok", "sleep", "terror", "vertigo"}
LEAN = figures(hp=1000, accuracy=36, evasion=25, armor=25, xp=0)
HEAVY = figures(
    hp=2000, damage=[44, 86], accuracy=36, evasion=25, armor=35, xp=0,
    resistant={"grim", "psionic"}, immune=FEARLESS | {"poison", "toxic_gas"},
)  # fmt: skip
WIKI = {
    "yog_dzewa": figures(
        hp=2000, damage=None, accuracy=0, evasion=25, speed=0, xp=50,
        immune=FEARLESS | {"burning", "charm", "grim", "psionic", "toxic_gas"},
    ),
    "gods_larva": figures(
        hp=25, damage=[15, 20], accuracy=30, evasion=20, armor=8, xp=0,
        resistant=set(), immune=set(),
    ),
    "burning_fist": figures(
        LEAN, damage=[40, 52],
        resistant={"grim"}, immune=FEARLESS | {"fire", "burning", "psionic", "toxic_gas"},
    ),
    "pinning_fist": figures(
        LEAN, damage=[30, 42],
        resistant={"grim", "toxic_gas"}, immune=FEARLESS | {"fire", "burning", "psionic"},
    ),
    "infecting_fist": HEAVY,
    "rotting_fist": HEAVY,
}  # fmt: skip


def halls(seed=1):
    scene = lair("yog_dzewa", "e", seed=seed)
    freeze(*scene.all("fist"))
    return scene, scene.one("yog_dzewa")


def fists(scene):
    return sorted(fist.kind.id for fist in scene.all("fist"))


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_the_first_step_melts_the_cell_and_brings_yog_and_four_distinct_fists():
    assert lair("yog_dzewa").terrain((4, 6)) == "wall"
    scene, _ = halls()
    assert scene.terrain((4, 6)) == "embers"
    assert fists(scene) == FISTS


def test_each_living_fist_adds_30_to_yogs_armor():
    scene, yog = halls()
    armor = [stats.armor(scene.fight, yog)]
    armor += [stats.armor(scene.kill(fist).fight, yog) for fist in scene.all("fist")]
    assert armor == [130, 100, 70, 40, 10]


def test_yog_never_moves_or_attacks_but_can_dodge():
    scene, yog = meet("yog_dzewa")
    scene.attack(yog).wait(20)
    assert scene.events("move", target="yog_dzewa") == blows(scene, "yog_dzewa") == []
    assert "surprise" not in blows(scene, "hero", "yog_dzewa")[0]["tags"]


def test_each_physical_hit_sheds_a_larva_beside_yog_and_magic_none():
    scene, yog = meet("yog_dzewa")
    assert scene.hurt(yog, 10, "magic").all("gods_larva") == []
    spawns = scene.attack(yog).attack(yog).attack(yog).events("spawn", target="gods_larva")
    assert [scene.distance(tuple(spawn["cells"][0]), yog) for spawn in spawns] == [1, 1, 1]


def test_a_blow_on_yog_calls_the_fists():
    scene, yog = halls()
    x, y = scene.at(yog)
    dismiss(scene, "fist").place(scene.hero, (x - 1, y))
    freeze(fist := bring(scene, "rotting_fist", (1, 6)))
    assert scene.attack(yog).cell(scene.hero) == fist.brain.goal


def test_yog_teleports_out_of_sight_at_an_eighth_of_its_health_and_only_once():
    scene, yog = halls()
    assert scene.hurt(yog, 1749).events("move", name="teleport") == []
    assert len(scene.hurt(yog, 1).hurt(yog, 100).events("move", name="teleport")) == 1
    assert not yog.sighting.visible


def test_with_no_fist_alive_the_teleport_brings_back_all_four_and_two_to_four_eyes():
    eyes = set()
    for seed in range(30):
        scene, yog = halls(seed)
        assert fists(dismiss(scene, "fist").hurt(yog, 1750)) == FISTS
        eyes.add(len(scene.all("evil_eye")))
    assert eyes == {2, 3, 4}


def test_with_one_fist_alive_the_teleport_brings_nothing():
    scene, yog = halls()
    assert fists(dismiss(scene, *FISTS[1:]).hurt(yog, 1750)) == FISTS[:1]
    assert scene.all("evil_eye") == []


def test_a_blow_that_kills_from_above_an_eighth_leaves_no_time_to_teleport():
    scene, yog = halls()
    assert scene.kill(yog).events("move", name="teleport") == []


def test_yogs_death_kills_the_fists_drops_the_key_and_wins():
    scene, yog = halls()
    assert fists(scene.kill(yog)) == []
    assert set(dropped(scene)) == {"skeleton_key"}
    assert scene.fight.result == codes.WON


@pytest.mark.parametrize("place", [BESIDE, AFAR])
def test_the_burning_fist_fires_shadow_bolts_at_any_range_and_half_of_them_weaken(place):
    scene = meet("burning_fist", place)[0].wait(200)
    bolts = hits(scene, "burning_fist")
    assert all("shadow" in bolt["tags"] for bolt in bolts)
    assert near(len(scene.events("rule", name="sap")), len(bolts), 0.5)
    assert scene.events("buff", name="weakness")


def test_the_burning_fists_fire_burns_friend_and_foe_but_not_itself():
    scene, _ = meet("burning_fist")
    freeze(bring(scene, "rotting_fist", (9, 4)))
    burning = scene.wait(2).events("buff", name="burning")
    assert {event["target"] for event in burning} == {"hero", "rotting_fist"}


def test_the_infecting_fist_is_surrounded_by_toxic_gas():
    scene, _ = meet("infecting_fist")
    assert scene.wait(3).events("damage", name="choke", target="hero")


def test_the_infecting_fist_poisons_and_flees():
    scene, fist = meet("infecting_fist")
    wait_until(scene, lambda: "poison" in scene.statuses())
    assert fist.brain.state == codes.FLEEING


@pytest.mark.parametrize(("name", "status"), RUNAWAYS)
def test_a_fleeing_fist_comes_back_when_its_affliction_has_worn_off(name, status):
    scene, fist = meet(name)
    fist.brain.state = codes.FLEEING
    scene.give_status(scene.hero, status, turns=2).wait()
    assert fist.brain.state == codes.FLEEING
    assert scene.wait(3).events("state", name="hunting")


@pytest.mark.parametrize(("name", "status"), RUNAWAYS)
def test_a_fleeing_fist_fights_when_cornered(name, status):
    scene, fist = meet(name, CORNER)
    fist.brain.state = codes.FLEEING
    scene.give_status(scene.hero, status, turns=9).place(scene.hero, (13, 1))
    assert blows(scene.wait(2), name)


def test_a_tenth_of_the_pinning_fists_bolts_root_and_then_it_may_flee():
    scene = meet("pinning_fist", AFAR)[0].wait(1000)
    pins = len(scene.events("rule", name="pin"))
    assert near(pins, len(hits(scene, "pinning_fist")), 0.1)
    assert scene.events("buff", name="roots")
    assert 0 < len(scene.events("state", name="fleeing")) < pins


def test_a_third_of_the_rotting_fists_hits_leave_ooze():
    scene = meet("rotting_fist")[0].wait(300)
    assert near(len(scene.events("rule", name="ooze")), len(hits(scene, "rotting_fist")), 1 / 3)
    assert "caustic_ooze" in scene.statuses()


def test_the_rotting_fist_heals_50_a_turn_in_water_and_not_on_land():
    for place, healing in [(POND, [50]), (AFAR, [])]:
        scene, fist = meet("rotting_fist", place)
        assert scene.hurt(fist, 500).wait().amounts("heal") == healing


def test_an_evil_eye_fires_death_rays():
    rays = blows(meet("evil_eye", AFAR)[0].wait(8), "evil_eye")
    assert gaps(rays) == {1.6}
    assert "disintegration" in rays[0]["tags"]


def test_evil_eyes_drop_potions_and_meat():
    counts = haul("evil_eye", 400)
    assert near(counts["potion_of_healing"], 400, 0.1)
    assert near(counts["mystery_meat"], 400, 0.5)
