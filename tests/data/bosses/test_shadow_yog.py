import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    blows,
    dismiss,
    dropped,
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
)

WIKI = {
    "shadow_yog": figures(
        damage=[45, 125], accuracy=50, speed=2, evasion=32, armor=35, xp=100,
        immune={"amok", "burning", "charm", "grim", "psionic", "sleep", "terror", "toxic_gas",
                "vertigo"},
    ),
    "spectral_rat": figures(
        hp=[150, 255], damage=[17, 35], accuracy=50, speed=4, evasion=32, armor=10, xp=1,
        resistant=set(),
    ),
    "grey_oni": figures(
        hp=500, damage=[55, 115], accuracy=55, attack_delay=1.5, evasion=35, armor=32, xp=22,
        immune={"amok", "terror"},
    ),
}  # fmt: skip


def empty_den(seed=1, hero="sturdy"):
    return dismiss(lair("shadow_yog", seed=seed, hero=hero), "denizen")


def den(seed=1, hero="sturdy"):
    scene = dismiss(empty_den(seed, hero).move("s", "s"), "denizen")
    freeze(*scene.all("shadow_yog"))
    return scene.forget()


def hidden_traps(scene):
    cells = [(x, y) for x in range(29) for y in range(14)]
    return [cell for cell in cells if scene.terrain(cell) == "hidden_summoning_trap"]


def step_on_a_trap(scene):
    x, y = next((x, y) for x, y in hidden_traps(scene) if scene.terrain((x - 1, y)) == "floor")
    return dismiss(scene, "shadow_yog").place(scene.hero, (x - 1, y)).move("e")


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_rats_and_oni_attack_before_the_hero_has_left_the_middle_room():
    scene = lair("shadow_yog").wait(5)
    assert blows(scene, "spectral_rat")
    assert blows(dismiss(scene, "spectral_rat").wait(15), "grey_oni")
    assert scene.all("shadow_yog") == []


def test_the_first_step_outside_brings_ten_asleep_and_unseen():
    assert empty_den().move("s").all("shadow_yog") == []
    yogs = empty_den().move("s", "s").all("shadow_yog")
    assert [(yog.brain.state, yog.sighting.visible) for yog in yogs] == [
        (codes.SLEEPING, False)
    ] * 10


@pytest.mark.parametrize("hero", ["sturdy", "warrior"])
def test_each_has_50_hp_for_each_of_the_heros_levels(hero):
    scene = den(hero=hero)
    assert {yog.health.hp for yog in scene.all("shadow_yog")} == {50 * scene.hero.experience.level}


def test_a_levitating_hero_does_not_bring_them_until_it_walks():
    scene = empty_den()
    scene.give_status(scene.hero, "levitation", 4).move("s", "s", "s").wait(3)
    assert scene.all("shadow_yog") == []
    assert len(scene.move("e").all("shadow_yog")) == 10


def test_one_floor_cell_in_twenty_is_a_trap_that_looks_like_floor_until_it_is_mapped():
    assert near(sum(len(hidden_traps(empty_den(seed))) for seed in range(10)), 2160, 0.05)
    scene = empty_den()
    cells = [scene.cell(trap) for trap in hidden_traps(scene)]
    assert {scene.fight.memory.ground.at(cell).id for cell in cells} == {"floor"}
    hand(scene, "scroll_of_magic_mapping").use("scroll_of_magic_mapping")
    assert {scene.fight.memory.ground.at(cell).id for cell in cells} == {"summoning_trap"}


def test_a_trap_calls_one_to_three_rats_and_oni_once():
    calls, kinds = set(), set()
    for seed in range(25):
        scene = empty_den(seed)
        scene = step_on_a_trap(scene)
        assert scene.terrain(scene.hero) == "spent_trap"
        calls.add(len(scene.all("denizen")))
        kinds |= {one.kind.id for one in scene.all("denizen")}
    assert (calls, kinds) == ({1, 2, 3}, {"spectral_rat", "grey_oni"})


def test_the_traps_in_plain_view_in_the_middle_room_work_too():
    assert empty_den().move("n", "n", "n").all("denizen")


def test_a_levitating_hero_sets_off_no_trap():
    scene = empty_den()
    assert step_on_a_trap(scene.give_status(scene.hero, "levitation")).all("denizen") == []


def test_more_denizens_arrive_over_time():
    assert len(empty_den().wait(41).all("denizen")) == 2


def test_at_an_eighth_of_its_health_half_of_its_wounds_make_it_teleport_and_summon():
    jumps, kinds = 0, set()
    for seed in range(12):
        scene = den(seed)
        for yog in scene.all("shadow_yog"):
            assert scene.forget().hurt(yog, 43).events("move") == []
            jumped = len(scene.hurt(yog, 1).events("move", name="teleport"))
            assert all(jumped and scene.distance(one, yog) == 1 for one in scene.all("denizen"))
            kinds |= {one.kind.id for one in scene.all("denizen")}
            jumps += jumped
            dismiss(scene, "denizen")
    assert near(jumps, 120, 0.5)
    assert kinds == {"spectral_rat", "grey_oni"}


def test_a_killing_blow_summons_nothing():
    scene = den()
    for yog in scene.all("shadow_yog")[1:]:
        scene.kill(yog)
    assert scene.events("spawn") == []


def test_their_teleports_call_denizens_however_many_there_are():
    scene = den()
    for yog in scene.all("shadow_yog"):
        scene.hurt(yog, 44).hurt(yog, 1).hurt(yog, 1)
    assert len(scene.all("denizen")) > 20


def test_only_the_last_drops_the_orb_and_takes_the_denizens_with_it():
    scene = lair("shadow_yog", "s", "s")
    *others, last = scene.all("shadow_yog")
    for yog in others:
        scene.kill(yog)
    assert scene.all("denizen")
    assert not (scene.fight.result or dropped(scene))
    assert scene.kill(last).fight.creatures == [scene.hero]
    assert (scene.fight.result, dropped(scene)["orb_of_zot"]) == (codes.WON, 1)


def test_a_fifth_of_a_rats_shadow_bolts_weaken_and_its_bites_never():
    scene = meet("spectral_rat", AFAR)[0].wait(150)
    bolts = hits(scene, "spectral_rat")
    assert all("shadow" in bolt["tags"] for bolt in bolts)
    assert near(len(scene.events("rule", name="sap")), len(bolts), 0.2)
    assert scene.events("buff", name="weakness")
    assert meet("spectral_rat", BESIDE)[0].wait(40).events("buff") == []


def test_an_oni_strikes_twice_in_three_turns():
    assert gaps(blows(meet("grey_oni")[0].wait(10), "grey_oni")) == {1.5}


def test_rats_drop_meat_half_the_time_and_oni_nothing():
    assert near(haul("spectral_rat", 200)["meat"], 200, 0.5)
    assert haul("grey_oni", 20) == {}
