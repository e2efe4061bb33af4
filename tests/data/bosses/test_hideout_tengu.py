import pytest

from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    blows,
    figures,
    freeze,
    gaps,
    haul,
    lair,
    meet,
    near,
    stat_line,
)

CLAN = figures(speed=2, resistant={"grim", "poison", "psionic", "toxic_gas"})
WIKI = {
    "hideout_tengu": figures(
        CLAN, hp=400, damage=[15, 25], accuracy=28, evasion=30, armor=20, xp=20
    ),
    "shinobi": figures(
        CLAN, hp=[35, 50], damage=[10, 23], attack_delay=0.75, accuracy=25, evasion=15, armor=5,
        xp=10,
    ),
}  # fmt: skip
LOOT = {"egg", "mr_destructo", "seeking_cluster_bomb", "gold"}
BERRIES = {"black_berry", "blue_berry", "cloud_berry", "moon_berry"}


def woken(seed=1):
    scene = lair("hideout_tengu", "e", "e", "e", "e", seed=seed)
    tengu = scene.one("hideout_tengu")
    return scene.hurt(tengu, 1).forget(), tengu


def jumps(scene):
    return scene.events("move", name="teleport")


def without_shinobi(scene, turns):
    for _ in range(turns):
        freeze(*scene.wait().all("shinobi"))
    return scene


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_asleep_he_stays_where_he_is():
    assert jumps(lair("hideout_tengu").wait(20)) == []


def test_awake_he_teleports_every_five_turns_and_walks_too():
    scene = without_shinobi(woken()[0], 60)
    assert gaps(jumps(scene)) == {5}
    assert len({tuple(jump["cells"][1]) for jump in jumps(scene)}) > 8
    assert scene.events("move", name="step", target="hideout_tengu")


def test_paralysis_stops_his_teleports():
    scene, tengu = woken()
    assert jumps(scene.give_status(tengu, "paralysis").wait(12)) == []


def test_each_teleport_brings_a_shinobi_up_to_seven_and_the_dead_are_replaced():
    scene = without_shinobi(woken()[0], 10)
    assert len(scene.all("shinobi")) == len(jumps(scene)) < 7
    assert len(without_shinobi(scene, 40).all("shinobi")) == 7
    assert len(scene.kill(scene.one("shinobi")).wait(5).all("shinobi")) == 7


def test_his_shuriken_ignite_slow_and_paralyse():
    scene = without_shinobi(woken()[0], 200)
    statuses = {event["name"] for event in scene.events("buff", source="hideout_tengu")}
    assert statuses == {"burning", "slow", "paralysis"}


def test_a_fifth_of_a_shinobis_shuriken_slow_and_its_blows_never():
    scene = meet("shinobi", AFAR)[0].wait(80)
    throws = blows(scene, "shinobi")
    assert gaps(throws) == {0.75}
    assert near(len(scene.events("rule", name="numbing_blades")), len(throws), 0.2)
    assert scene.events("buff", name="slow")
    assert meet("shinobi", BESIDE)[0].wait(40).events("buff") == []


def test_he_drops_an_adamantite_ring_and_gold():
    assert haul("hideout_tengu", 20) == {"adamantite_ring": 20, "gold": 20}
    assert stat_line("hideout_tengu", ["drops"])["drops"][1]["count"] == [1900, 4000]


def test_a_chest_beside_the_rat_king_opens_once_when_stepped_on():
    scene = lair("hideout_tengu")
    freeze(scene.one("hideout_tengu"))
    scene.place(scene.hero, (18, 3)).move("nw", "se", "nw")
    assert len(scene.events("pickup")) == 1
    assert scene.distance(scene.one("rat_king")) <= 3


def test_the_four_chests_are_the_winners_and_hold_the_wikis_loot():
    found = set()
    for seed in range(25):
        scene = lair("hideout_tengu", seed=seed)
        loot = scene.kill(scene.one("hideout_tengu")).events("pickup")
        assert len(loot) == 4
        assert all(1 <= item["amount"] <= 5 for item in loot)
        found |= {item["name"] for item in loot}
    assert found == LOOT | BERRIES
