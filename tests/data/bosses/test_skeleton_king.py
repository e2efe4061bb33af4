import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    blows,
    bring,
    figures,
    haul,
    lair,
    meet,
    meetings,
    near,
    stat_line,
)

BONES = figures(accuracy=25, evasion=30, xp=10, immune={"fire", "burning"})
HAND = figures(BONES, hp=300, damage=[10, 30], armor=15)
WIKI = {
    "skeleton_king": figures(BONES, hp=550, damage=[20, 40], armor=25),
    "burning_hand": HAND,
    "rooting_hand": HAND,
}
CURSES = {"skeleton_king": "weakness", "burning_hand": "burning", "rooting_hand": "roots"}
HEDGE = (5, 5)


def cursed(name):
    """Meet a creature and wait until its curse has landed."""
    scene, creature = meet(name)
    while not scene.events("buff", name=CURSES[name]):
        scene.wait()
    return scene, creature


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_the_flask_on_the_floor_burns_the_way_in_and_all_three_rise():
    scene = lair("skeleton_king", "e").wait(20)
    assert scene.terrain(HEDGE) == "shrub"
    scene.use("potion_of_liquid_flame", at=HEDGE).wait(10).move("e", "e", "e", "e")
    assert scene.fight.creatures == [scene.hero]
    assert {one.kind.id for one in scene.move("e").fight.creatures[1:]} == set(WIKI)


def test_a_hero_without_fire_is_not_shut_out_for_ever():
    assert lair("skeleton_king").wait(50).terrain(HEDGE) == "embers"


def test_the_king_shoots_and_the_hands_do_not():
    ranged = {
        name: "ranged" in blows(meet(name, AFAR)[0].wait(5), name)[0]["tags"] for name in WIKI
    }
    assert ranged == {"skeleton_king": True, "burning_hand": False, "rooting_hand": False}


@pytest.mark.parametrize(("name", "curse"), CURSES.items())
def test_half_of_its_hits_curse_and_then_it_flees(name, curse):
    curses = 0
    for scene, creature in meetings(120, name):
        landed = bool(scene.wait().events("buff", name=curse))
        assert landed == (creature.brain.state == codes.FLEEING)
        curses += landed
    assert near(curses, 120, 0.5)


@pytest.mark.parametrize("name", CURSES)
def test_it_keeps_away_until_its_curse_has_ended(name):
    scene, _ = cursed(name)
    (end, *_) = scene.forget().wait(60).events("unbuff", name=CURSES[name])
    assert blows(scene, name)[0]["time"] >= end["time"]


def test_cornered_the_king_does_not_fight_back():
    scene, king = cursed("skeleton_king")
    scene.place(king, (14, 0)).place(scene.hero, (13, 1)).forget().wait(10)
    assert blows(scene, "skeleton_king") == []


def test_when_one_hand_curses_both_flee_but_the_king_stays():
    scene, _ = meet("rooting_hand", BESIDE)
    other, king = bring(scene, "burning_hand", (14, 0)), bring(scene, "skeleton_king", (14, 8))
    scene.give_status(other, "roots").give_status(other, "sleep").give_status(king, "sleep")
    while "roots" not in scene.statuses():
        scene.wait()
    assert (other.brain.state, king.brain.state) == (codes.FLEEING, codes.HUNTING)


def test_the_king_drops_adamantite_and_gold():
    drops = haul("skeleton_king", 30)
    assert (drops["adamantite_weapon"], drops["gold"]) == (30, 30)
    assert stat_line("skeleton_king", ["drops"])["drops"][1]["count"] == [1900, 4000]


@pytest.mark.parametrize("name", WIKI)
def test_each_drops_liquid_flame_one_time_in_ten(name):
    assert near(haul(name)["potion_of_liquid_flame"], 400, 0.1)
