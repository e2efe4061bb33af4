import pytest

from tests.data.bosses.duels import (
    AFAR,
    blows,
    figures,
    gaps,
    hand,
    haul,
    lair,
    meet,
    meetings,
    near,
    stat_line,
)
from tests.scenario import stage

WIKI = figures(hp=50, damage=[3, 10], accuracy=16, evasion=0, xp=6)


def wounds(scene):
    return scene.events("damage", target="great_crab")


def test_the_stat_line_is_the_wikis():
    assert stat_line("great_crab", WIKI) == WIKI


@pytest.mark.parametrize("item", ["dart", "wand_of_magic_missile"])
@pytest.mark.parametrize("hidden", [False, True])
def test_missiles_and_wands_get_through_only_by_surprise(item, hidden):
    scene, crab = meet("great_crab", AFAR)
    if hidden:
        scene.give_status(scene.hero, "invisibility")
    hand(scene, item).wait().use(item, at=crab)
    assert (len(wounds(scene)), len(scene.events("block"))) == (hidden, not hidden)


@pytest.mark.parametrize(
    ("wand", "status"),
    [("wand_of_firebolt", "burning"), ("wand_of_avalanche", "paralysis"), ("wand_of_amok", "amok")],
)
@pytest.mark.parametrize("hidden", [False, True])
def test_a_wand_gives_it_a_status_only_by_surprise(wand, status, hidden):
    given = 0
    for scene, crab in meetings(12, "great_crab", AFAR):
        if hidden:
            scene.give_status(scene.hero, "invisibility")
        hand(scene, wand).wait().use(wand, at=crab)
        given += len(scene.events("buff", target="great_crab", name=status))
    assert bool(given) == hidden


def test_a_wand_gets_through_while_it_is_paralysed():
    scene, crab = meet("great_crab", AFAR)
    hand(scene, "wand_of_firebolt").wait().give_status(crab, "paralysis")
    assert scene.use("wand_of_firebolt", at=crab).events("buff", name="burning")


@pytest.mark.parametrize(
    "drawing",
    ["#######\n#@+..C#\n#######", "######\n##.###\n#@#.C#\n######"],
    ids=["door", "corner"],
)
def test_one_blow_gets_through_as_it_comes_into_view(drawing):
    scene = stage(drawing, {"C": "great_crab"})
    crab = scene.one("great_crab")
    while scene.distance(crab) > 1:
        scene.wait()
    scene.attack(crab).attack(crab)
    assert (len(wounds(scene)), len(scene.events("block"))) == (1, 1)


def test_it_steps_every_other_turn_but_attacks_every_turn_from_the_next():
    scene = meet("great_crab", (14, 4))[0].wait(20)
    steps, snips = scene.events("move", name="step"), blows(scene, "great_crab")
    assert gaps(steps) == {2}
    assert gaps([steps[-1], *snips]) == {1}


def test_in_its_cistern_the_hero_can_tell_where_it_is_through_a_wall():
    scene = lair("great_crab")
    crab = scene.one("great_crab")
    assert scene.place(scene.hero, (7, 3)).place(crab, (9, 3)).fight.memory.enemies == [crab]


def test_it_drops_mystery_meat_half_the_time():
    assert near(haul("great_crab", 200)["mystery_meat"], 200, 0.5)
