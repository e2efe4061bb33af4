import pytest

from roguelike.engine.core import codes
from roguelike.engine.systems.turns.commands import MOVE, Command, perform
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    CORNER,
    blows,
    bring,
    figures,
    freeze,
    haul,
    hits,
    lair,
    meet,
    near,
    room,
    stat_line,
)

WIKI = {
    "thief_king": figures(
        hp=500, damage=[20, 70], accuracy=25, evasion=28, armor=14, xp=16, resistant={"lightning"}
    ),
    "shadow_bandit": figures(
        hp=200, accuracy=25, evasion=20, armor=20, speed=2, xp=10, resistant=set()
    ),
}
PIT = (6, 3)


def hall():
    return lair("thief_king", "e", "e")


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_the_king_and_two_bandits_appear_when_the_hero_enters_and_all_must_die():
    assert len(lair("thief_king", "e").wait(10).fight.creatures) == 1
    scene = hall()
    king, first, second = scene.one("thief_king"), *scene.all("shadow_bandit")
    assert not scene.kill(king).kill(first).fight.result
    assert scene.kill(second).fight.result == codes.WON


def test_a_tenth_of_his_thrown_knives_poison_and_a_tenth_slow():
    scene = meet("thief_king", AFAR)[0].wait(250)
    throws = len(blows(scene, "thief_king"))
    assert near(len(scene.events("buff", name="poison")), throws, 0.1)
    assert near(len(scene.events("buff", name="slow")), throws, 0.1)


def test_in_melee_he_neither_poisons_nor_slows():
    scene = meet("thief_king", BESIDE)[0].wait(60)
    assert (len(hits(scene, "thief_king")), scene.events("buff")) == (60, [])


def test_five_turns_later_it_takes_a_quarter_of_full_hp_and_each_bandit_heals_an_eighth():
    scene, bandit = meet("shadow_bandit")
    bandit.health.maximum = 50_000
    freeze(scene.wait().one("shadow_bandit"))
    (blast,) = scene.wait(10).events("damage", name="go_off")
    assert (blast["time"] - scene.events("buff")[0]["time"], blast["amount"]) == (5, 25_000)
    assert scene.amounts("heal", target="shadow_bandit") == [12_500]


def test_a_second_bandit_neither_stacks_nor_restarts_it_and_stays():
    scene = room()
    scene.give_status(scene.hero, "countdown", 3)
    bandit = bring(scene, "shadow_bandit", BESIDE)
    assert scene.wait(3).fight.time and bandit.brain.state == codes.HUNTING
    assert [event["time"] for event in scene.wait().events("damage", name="go_off")] == [3]


def test_a_cornered_bandit_turns_to_fight():
    scene, bandit = meet("shadow_bandit", CORNER)
    scene.place(scene.hero, (13, 1)).wait(3)
    assert len(blows(scene, "shadow_bandit")) == 2
    assert bandit.brain.state == codes.HUNTING


def test_the_thieves_fly_over_the_chasms_that_stop_the_hero():
    scene = hall().move("n")
    assert scene.terrain(PIT) == "chasm"
    assert perform(scene.fight, Command(MOVE, scene.cell(PIT))) is not None
    assert all(thief.flags & codes.FLYING for thief in scene.all("thief"))


def test_they_drop_what_the_wiki_says():
    drops = haul("thief_king", 300)
    assert (drops.pop("adamantite_ring"), drops.pop("gold")) == (300, 300)
    assert stat_line("thief_king", ["drops"])["drops"][1]["count"] == [1900, 4000]
    assert all(name.startswith("scroll_of") for name in drops)
    assert near(drops.total(), 300, 0.33)
    assert near(haul("shadow_bandit", 300)["master_thieves_armband"], 300, 0.33)
