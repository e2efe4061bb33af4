from tests.data.bosses.duels import (
    BESIDE,
    figures,
    haul,
    hits,
    meet,
    meetings,
    near,
    stat_line,
)

WIKI = figures(hp=20, damage=[1, 7], accuracy=12, evasion=5, armor=2, xp=4)
DIAGONAL = (8, 5)


def turns_until_paralysed(place):
    scene, _ = meet("fetid_rat", place)
    return scene.wait(8).events("buff", name="paralysis", target="hero")[0]["time"]


def test_the_stat_line_is_the_wikis():
    assert stat_line("fetid_rat", WIKI) == WIKI


def test_its_stench_paralyses_a_hero_on_its_diagonal_turns_later_than_one_beside_it():
    assert turns_until_paralysed(BESIDE) == 1
    assert turns_until_paralysed(DIAGONAL) == 4


def test_a_hero_who_steps_out_of_the_stench_at_once_is_spared():
    scene, _ = meet("fetid_rat")
    assert scene.wait().gas("stench", scene.hero) > 0
    assert scene.move("n").events("buff", name="paralysis") == []


def test_a_paralysed_hero_gets_to_act_again():
    scene, _ = meet("fetid_rat")
    assert scene.wait(10).fight.hero_turns == 10
    assert scene.events("unbuff", name="paralysis")


def test_its_own_stench_does_nothing_to_it():
    assert meet("fetid_rat")[0].wait(5).events("buff", target="fetid_rat") == []


def test_a_third_of_its_bites_leave_ooze():
    scenes = [scene.wait() for scene, _ in meetings(200, "fetid_rat")]
    assert all(len(hits(scene, "fetid_rat")) == 1 for scene in scenes)
    assert near(sum("caustic_ooze" in scene.statuses() for scene in scenes), 200, 1 / 3)


def test_it_drops_nothing():
    assert haul("fetid_rat", 30) == {}
