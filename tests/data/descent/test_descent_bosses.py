"""Each boss's own idea."""

import pytest

from roguelike.engine.knowledge.view import View
from tests.data.descent.hall import lost
from tests.scenario import content_of, stage

ROOM = """
    ###############
    #.............#
    #.............#
    #.............#
    #....@B.......#
    #.............#
    #.............#
    #.............#
    ###############
"""


def meet(boss, *settings, room=ROOM, **legend):
    """Put a sturdy hero, whose blows count as a class's, beside a boss."""
    legend = {"B": f"descent_{boss}"} | {key: f"descent_{name}" for key, name in legend.items()}
    hero = {"tags": ["descent_blow"]}
    changes = [f"creatures.descent_{boss}.{setting}" for setting in settings]
    scene = stage(room, legend, hero=hero, boss=f"descent_{boss}", settings=changes)
    return scene, scene.one(f"descent_{boss}")


def test_a_lump_crawls_back_and_heals_goo():
    scene, goo = meet("goo", "moves=null")
    scene.hurt(goo, 24)
    assert len(scene.all("descent_lump")) == 1
    scene.wait(12)
    assert (scene.all("descent_lump"), lost(goo)) == ([], 14)


@pytest.mark.parametrize(("between", "left"), [(".", 10), ("#", 7)])
def test_tengu_heals_while_a_wall_hides_the_hero(between, left):
    room = f"#######\n#@.{between}.B#\n#######"
    scene, tengu = meet("tengu", "intent=null", "moves=null", "speed=0", room=room)
    scene.hurt(tengu, 10).wait(3)
    assert lost(tengu) == left


def test_tengu_lands_in_the_middle_of_his_mark_and_leaves_spikes():
    scene, tengu = meet("tengu", "moves.fan=null", "moves.slash=null", "speed=0")
    start = scene.at(tengu)
    marked = scene.wait().marked()
    scene.wait(2)
    assert scene.at(tengu) in marked
    assert scene.terrain(start) == "descent_spikes"


def test_icicles_hit_the_yeti_king_too():
    scene, _ = meet("yeti", "moves.roar.do.0.later.area.chance=100%", "moves.throw=null")
    assert lost(scene.wait(3).one("descent_yeti")) == 9


def test_the_tricksters_darts_grow_until_it_is_reached():
    others = (f"moves.{move}=null" for move in ("tumble", "volley", "ricochet"))
    scene, gnoll = meet("gnoll", "moves.dart.chance=100%", *others)
    scene.place(gnoll, (9, 4)).wait(4)
    assert scene.amounts("damage") == [1, 2, 3, 4]
    assert scene.place(gnoll, (6, 4)).wait().variable("aim", gnoll) == 0


def test_printers_blunt_blows_on_dm300_and_break_under_its_charge():
    room = ROOM.replace("#....@B", "#P.P.@B")
    scene, machine = meet("dm300", room=room, P="printer")
    assert lost(scene.move("e").one("descent_dm300")) == 8
    printer = scene.one("descent_printer")
    scene.hurt(printer, 5, "descent_dm300", by=machine)
    assert lost(printer) == 10


def test_the_tomb_lord_takes_half_from_the_front():
    scene, lord = meet("tomb_lord", "moves=null", "speed=0")
    scene.wait().move("e")
    assert lost(lord) == 5
    scene.place(scene.hero, (8, 4)).move("w")
    assert lost(lord) == 15


def test_the_surge_hits_the_crab_king_in_water():
    room = ROOM.replace("@B..", "@B~.")
    scene, king = meet("crab_king", "moves=null", "speed=0", room=room)
    scene.wait(12)
    assert lost(king) == 14


def test_a_skeleton_bursts_on_its_king():
    scene, king = meet("skeleton_king", "moves=null", room=ROOM.replace("@B.", "@Bs"), s="skeleton")
    scene.kill(scene.one("descent_skeleton")).wait(3)
    assert lost(king) == 14


@pytest.mark.parametrize(("hero_at", "liches"), [((1, 1), 1), ((10, 4), 0)])
def test_the_dwarf_king_raises_a_lich_unless_his_pedestal_is_taken(hero_at, liches):
    room = ROOM.replace("@B....", "@B..._")
    scene, _ = meet("dwarf_king", "moves.decree.chance=0", room=room, _="pedestal")
    scene.place(scene.hero, hero_at).wait(12)
    assert len(scene.all("descent_lich")) == liches


def test_the_eye_opens_when_one_fist_is_left():
    room = ROOM.replace("#....@B", "#F.F.@B")
    scene, eye = meet("yog", room=room, F="rotting_fist")
    assert lost(scene.wait().hurt(eye, 5).one("descent_yog")) == 0
    scene.kill(scene.one("descent_fist")).wait().hurt(eye, 5)
    assert lost(eye) == 5


def test_with_no_fist_left_the_eye_uses_one_power_at_a_time():
    scene, _ = meet("yog", "moves=null", room=ROOM.replace(".@B", "F@B"), F="rotting_fist")
    assert scene.move(*"wwww").all("descent_fist") == []
    used = []
    for _ in range(6):
        rules = [event["rule"].split(".")[-1] for event in scene.forget().wait().events("rule")]
        used.append([rule for rule in rules if rule in ("fire", "seeds", "tide")])
    assert sorted(filter(None, used)) == [["fire"], ["seeds"], ["tide"]]


def test_only_the_heros_own_blows_hurt_the_last_fist():
    scene, eye = meet("yog", "moves=null", room=ROOM.replace(".@B", "F@B"), F="rotting_fist")
    fist = scene.one("descent_fist")
    assert lost(scene.hurt(fist, 14, by=eye).one("descent_fist")) == 0
    assert lost(scene.move("w").one("descent_fist")) == 10


@pytest.mark.parametrize("room", [ROOM, ROOM.replace("#....@B", "#P...@B")])
def test_dm300_overheats_with_one_printer(room):
    scene, machine = meet("dm300", room=room, P="printer")
    assert len(scene.hurt(machine, 999).all("descent_printer")) == 1


def test_only_the_true_zot_looks_at_the_hero():
    scene, zot = meet("zot", "moves=null", "speed=0")
    scene = scene.wait()
    grid, hero = scene.fight.grid, scene.cell(scene.hero)

    def looks(one):
        ahead = scene.cell(one) + one.position.facing
        return grid.distance(ahead, hero) < scene.distance(one)

    assert looks(zot)
    assert [looks(double) for double in scene.all("descent_double")] == [False, False]
    assert len({View(scene.fight).health(one) for one in (zot, *scene.all("descent_double"))}) == 1


def test_each_boss_has_a_prize_of_its_own():
    content = content_of("")
    route = content.campaign("descent").route
    assert len({prize.id for stop in route.values() for prize in stop.prizes}) == len(route) == 11
