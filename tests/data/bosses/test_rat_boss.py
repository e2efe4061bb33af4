import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import AFAR, blows, figures, haul, lair, meet, near, stat_line

WIKI = {
    "rat_boss": figures(
        hp=[14, 17], damage=[3, 9], accuracy=12, evasion=5, armor=1, xp=20,
        resistant={"grim", "poison", "psionic", "toxic_gas"},
    ),
    "marsupial_rat": figures(hp=[9, 11], damage=[1, 6], accuracy=6, evasion=3, armor=1, xp=1),
}  # fmt: skip


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_it_calls_a_rat_to_each_side_when_it_sees_the_hero():
    scene, boss = meet("rat_boss", AFAR)
    rats = scene.wait().all("marsupial_rat")
    assert {scene.at(rat) for rat in rats} == {(10, 4), (12, 4), (11, 3), (11, 5)}
    assert scene.at(boss) == AFAR


def test_it_calls_no_rats_until_it_sees_the_hero_and_calls_only_once():
    scene, _ = meet("rat_boss", AFAR)
    assert scene.give_status(scene.hero, "invisibility", 5).wait(4).all("marsupial_rat") == []
    scene.wait(30).give_status(scene.hero, "invisibility", 20).forget().wait(60)
    assert len(scene.all("marsupial_rat")) == 4
    assert scene.events("state", name="hunting")


def test_the_pack_attacks():
    assert blows(meet("rat_boss", AFAR)[0].wait(10), "marsupial_rat")


def test_its_death_wins_though_the_pack_lives():
    scene = lair("rat_boss", "e", "e", "e").wait(30)
    assert scene.kill(scene.one("rat_boss")).fight.result == codes.WON
    assert scene.all("marsupial_rat")


def test_it_drops_a_berry_half_the_time_and_regrowth_one_time_in_ten():
    drops = haul("rat_boss")
    assert near(drops.pop("scroll_of_regrowth"), 400, 0.1)
    assert set(drops) == {"black_berry", "blue_berry", "cloud_berry", "moon_berry"}
    assert near(drops.total(), 400, 0.5)
