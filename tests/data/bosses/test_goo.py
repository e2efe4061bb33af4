import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    CORNER,
    POND,
    bring,
    dismiss,
    dropped,
    figures,
    freeze,
    haul,
    hits,
    lair,
    meet,
    meetings,
    near,
    stat_line,
    wait_until,
)

WARDS = {"resistant": {"grim", "psionic", "toxic_gas"}, "immune": {"roots"}}
WIKI = {
    "goo": figures(
        hp=200, damage=[2, 12], accuracy=15, evasion=12, armor=2, speed=1, xp=10, **WARDS
    ),
    "poison_goo": figures(
        hp=50, damage=[1, 10], accuracy=5, evasion=12, armor=2, speed=2, xp=10, **WARDS
    ),
}


def lone_goo(place=BESIDE, seed=1):
    scene, goo = meet("goo", place, seed)
    return dismiss(scene.wait(), "poison_goo"), goo


def pumping_goo():
    scene, goo = lone_goo()
    return wait_until(scene, lambda: goo.brain.windup), goo


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_goo_buds_four_poison_goos_in_a_cross_once_it_sees_the_hero():
    scene, _ = meet("goo", AFAR)
    buds = scene.wait().events("spawn", target="poison_goo")
    assert sorted(bud["cells"][0] for bud in buds) == [[10, 4], [11, 3], [11, 5], [12, 4]]
    assert len(scene.wait(20).events("spawn", target="poison_goo")) == 4


def test_a_third_of_goos_turns_beside_the_hero_start_a_pump_up():
    scene = lone_goo()[0].forget().wait(900)
    pumps, calm = len(scene.events("warn")), len(scene.events("attack", name="attack"))
    assert near(pumps, pumps + calm, 1 / 3)


def test_a_pump_up_marks_all_within_two_cells_and_strikes_two_turns_later():
    scene, _ = pumping_goo()
    (warning,) = scene.events("warn")
    (blow,) = scene.wait(2).events("attack", name="pump_up")
    assert len(warning["cells"]) == 24
    assert blow["time"] - warning["time"] == 2


def test_a_pumped_blow_deals_5_to_30_with_accuracy_30():
    scene, _ = lone_goo()
    scene.give_status(scene.hero, "levitation").wait(900)
    amounts = scene.amounts("damage", name="pump_up")
    assert 5 <= min(amounts) < 10
    assert 25 < max(amounts) <= 30
    pump_up = scene.content.model("creatures", "goo").moves["pump_up"]
    assert pump_up.do[0].declaration.accuracy.number == 30


def test_getting_three_cells_away_wastes_a_pump_up():
    scene, _ = pumping_goo()
    assert scene.move("w", "w").events("interrupt")
    assert not scene.events("attack", name="pump_up")


def test_a_third_of_goos_hits_leave_ooze():
    scene = lone_goo()[0].forget().wait(900)
    assert near(len(scene.events("rule", name="ooze")), len(hits(scene, "goo")), 1 / 3)
    assert "caustic_ooze" in scene.statuses()


def test_water_washes_the_ooze_off():
    scene, goo = lone_goo()
    wait_until(scene, lambda: "caustic_ooze" in scene.statuses())
    freeze(goo)
    assert scene.forget().wait(5).amounts("damage") == [1] * 5
    assert scene.place(scene.hero, POND).wait().statuses() == []


def test_a_poison_goo_stings_and_flees_leaving_webs():
    scene, goo = meet("poison_goo")
    assert scene.wait(2).statuses() == ["poison"]
    assert goo.brain.state == codes.FLEEING
    assert scene.gas("web", BESIDE) > 0


def test_a_poison_goo_comes_back_when_the_poison_has_gone():
    scene, goo = meet("poison_goo")
    scene.wait().give_status(goo, "paralysis")
    while "poison" in scene.statuses():
        assert goo.brain.state == codes.FLEEING
        scene.wait()
    assert scene.wait().one("poison_goo").brain.state == codes.HUNTING


def test_a_cornered_poison_goo_fights():
    scene, _ = meet("poison_goo", CORNER)
    assert len(hits(scene.place(scene.hero, (13, 1)).wait(4), "poison_goo")) >= 2


def split(scene, lump):
    freeze(*scene.all("sludge"))
    return [goo.health.hp for goo in scene.attack(lump).all("poison_goo")]


def test_a_blow_splits_a_poison_goo_and_shares_what_is_left():
    scene, lump = meet("poison_goo")
    bring(scene, "goo", CORNER)
    halves = split(scene, lump)
    assert len(halves) == 2
    assert sum(halves) == 50 - scene.amounts("damage", source="hero")[0]


def test_only_the_first_four_poison_goos_drop_potions():
    scene, _ = meet("goo", AFAR)
    lump = scene.wait().one("poison_goo")
    assert len(split(scene.place(lump, (6, 4)), lump)) == 5
    for goo in scene.all("poison_goo"):
        scene.kill(goo)
    assert dropped(scene)["potion_of_mending"] == 4


def test_the_last_goo_of_either_kind_drops_the_key_and_ends_the_fight():
    scene = lair("goo")
    lump = bring(scene, "poison_goo", (2, 3))
    assert not scene.kill(scene.one("goo")).fight.result
    assert "skeleton_key" not in dropped(scene)
    assert scene.kill(lump).fight.result == codes.WON
    assert dropped(scene)["skeleton_key"] == 1


def test_goo_drops_its_page_and_each_prize_half_of_the_time():
    counts = haul("goo", 400)
    assert counts["sokoban_page_1"] == counts["skeleton_key"] == 400
    assert near(counts["mr_destructo"], 400, 0.5)
    assert near(counts["chainsaw_hand"], 400, 0.5)


def test_a_poison_goo_drops_100_to_199_gold():
    kills = (scene.kill(goo) for scene, goo in meetings(100, "poison_goo"))
    gold = [scene.amounts("drop", name="gold")[0] for scene in kills]
    assert 100 <= min(gold) < 110
    assert 190 < max(gold) <= 199
