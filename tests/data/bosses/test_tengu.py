from collections import Counter

from roguelike.engine.core import codes
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.systems import stats
from roguelike.engine.systems.space.sight import sight_distance
from tests.data.bosses.duels import (
    AFAR,
    blows,
    dropped,
    figures,
    freeze,
    lair,
    meet,
    near,
    stat_line,
    wait_until,
)

DOOR = (4, 4)


def cell(seed=1):
    scene = lair("tengu", "e", "e", seed=seed)
    return scene, scene.one("tengu")


def second_life(seed=1):
    scene, tengu = cell(seed)
    return scene.kill(tengu).forget(), tengu


def armed(scene):
    return len(scene.events("terrain", name="poison_trap"))


def corner(scene, tengu):
    """Put the hero next to him, on the rim, where there are no traps."""
    return scene.place(scene.hero, (5, 4)).place(tengu, (5, 3))


def test_the_stat_line_is_the_wikis():
    wiki = figures(hp=300, damage=[15, 18], accuracy=20, evasion=30, armor=10, speed=2, xp=20)
    wiki["resistant"] = {"grim", "poison", "psionic", "toxic_gas"}
    assert stat_line("tengu", wiki) == wiki


def test_stepping_in_brings_tengu_and_locks_the_door_until_his_first_death():
    assert lair("tengu", "e").all("tengu") == []
    scene, tengu = cell()
    assert scene.terrain(DOOR) == "locked_door"
    assert scene.kill(tengu).terrain(DOOR) == "door"


def test_shuriken_ignite_slow_and_paralyse():
    statuses = Counter()
    for seed in range(600):
        scene, _ = meet("tengu", AFAR, seed)
        statuses.update({event["name"] for event in scene.wait().events("buff")})
    assert near(statuses["burning"], 600, 0.2)
    assert near(statuses["slow"], 600, 0.1)
    assert near(statuses["paralysis"], 600, 0.05)


def test_his_blade_gives_no_statuses():
    scene, _ = meet("tengu")
    assert blows(scene.wait(4), "tengu")[0]["tags"][0] == "melee"
    assert scene.events("rule", name="coated_blades") == []


def test_he_strikes_four_times_and_then_teleports_out_of_reach():
    scene, tengu = cell()
    corner(scene, tengu).forget().wait(4)
    assert (len(blows(scene, "tengu")), scene.distance(tengu)) == (4, 1)
    assert scene.wait().events("move", name="teleport")
    assert scene.distance(tengu) > 1


def test_in_his_first_life_he_stays_put_while_the_hero_keeps_away():
    scene, _ = cell()
    assert len(blows(scene.wait(12), "tengu")) >= 10
    assert scene.events("move", target="tengu") == []


def test_he_never_walks():
    scene, _ = cell()
    scene.give_status(scene.hero, "invisibility").wait(20)
    assert scene.events("move", target="tengu") == []


def test_he_teleports_when_his_line_is_blocked():
    scene, _ = cell()
    assert scene.place(scene.hero, (2, 4)).wait(2).events("move", target="tengu", name="teleport")


def test_every_teleport_arms_one_to_four_poison_traps():
    counts = set()
    for seed in range(40):
        traps = corner(*cell(seed)).wait(5).events("terrain", name="poison_trap")
        counts.update(Counter(trap["time"] for trap in traps).values())
    assert counts == {1, 2, 3, 4}


def test_an_armed_trap_poisons_for_nine_turns():
    scene, tengu = cell()
    x, y = corner(scene, tengu).wait(5).events("terrain", name="poison_trap")[0]["cells"][0]
    freeze(tengu)
    scene.place(tengu, (11, 7)).place(scene.hero, (x - 1, y)).forget().move("e").wait(12)
    assert sum(scene.amounts("damage", name="sicken")) == 29


def test_he_rises_on_the_same_cell_with_100_hp_and_armor_15():
    scene, tengu = cell()
    place = scene.at(tengu)
    assert not scene.kill(tengu).fight.result
    assert (scene.at(tengu), tengu.health.hp, tengu.health.maximum) == (place, 100, 100)
    assert stats.armor(scene.fight, tengu) == 15


def test_only_his_first_life_gives_xp():
    scene = lair("tengu", "e", "e", hero="warrior")
    tengu, experience = scene.one("tengu"), scene.hero.experience
    scene.kill(tengu)
    assert experience.xp == 20
    scene.kill(tengu)
    assert experience.xp == 20


def test_his_first_death_drops_the_key_the_page_and_the_tome():
    scene, tengu = cell()
    assert set(dropped(scene.kill(tengu))) == {"skeleton_key", "sokoban_page_2", "tome_of_mastery"}


def test_a_hero_with_a_subclass_gets_the_egg_instead_of_the_tome():
    scene, tengu = cell()
    scene.give_status(scene.hero, "gladiator").kill(tengu)
    assert set(dropped(scene)) == {"skeleton_key", "sokoban_page_2", "egg"}


def test_killed_again_before_his_fifth_teleport_he_leaves_the_hideout_key():
    scene, tengu = second_life()
    wait_until(scene, lambda: scene.variable("jumps", tengu) == 4)
    assert set(dropped(scene.kill(tengu))) == {"hideout_key"}
    assert (scene.fight.result, scene.fight.outcome) == (codes.WON, "routed")


def test_his_fifth_teleport_ends_the_fight_with_no_key():
    scene, _ = second_life()
    assert len(scene.wait(60).events("move", name="teleport")) == 5
    assert (scene.fight.result, scene.fight.outcome) == (codes.WON, "escaped")
    assert not dropped(scene)
    assert armed(scene) >= 5


def test_very_rarely_he_teleports_out_of_the_room():
    outside = 0
    for seed in range(120):
        scene, _ = second_life(seed)
        jumps = scene.wait(40).events("move", name="teleport")
        outside += any(jump["cells"][1][0] <= DOOR[0] for jump in jumps)
    assert 0 < outside < 24


def test_wherever_he_stands_the_cell_has_cover_from_him():
    scene, _ = cell()
    ground = scene.fight.ground
    cells = [scene.cell((x, y)) for x in range(5, 12) for y in range(1, 8)]
    floor = [one for one in cells if not ground.solid(one)]
    for his in floor:
        assert any(sight_distance(ground, his, yours) == UNSEEN for yours in floor)
