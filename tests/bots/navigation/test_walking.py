import pytest

from roguelike.engine.core.codes import WON
from roguelike.engine.systems.space.environment import release
from roguelike.engine.systems.space.perception import perceive
from tests.bots.playing import play, victims
from tests.scenario import stage

TRAP = {"^": "poison_trap"}
SLAMMER = """
creatures:
  slammer:
    hp: 100000
    speed: 0
    moves:
      slam: {if: distance <= 1, cooldown: 9, windup: %d, area: {radius: %d}, do: {damage: 50}}
"""
ROOM = """
    #########
    #.......#
    #.......#
    #...@S..#
    #.......#
    #.......#
    #########
"""


def spread(scene, gas, *points):
    for point in points:
        release(scene.fight, scene.content.book.find(f"gases.{gas}"), scene.cell(point), 50)
    perceive(scene.fight)


@pytest.mark.parametrize("bot", ["brawler", "tactician"])
def test_a_bot_walks_out_of_a_pocket_of_traps(bot):
    drawing = """
        #########
        #.......#
        #.^^^...#
        #@..^..P#
        #.^^^...#
        #########
    """
    scene = stage(drawing, TRAP)
    play(scene, 9, bot)
    assert victims(scene) == ["test_post"]
    assert not scene.events("buff")


def test_a_bot_hesitates_and_then_crosses_a_trap_that_bars_the_only_way():
    scene = stage("#######\n#@.^.P#\n#######", TRAP)
    trail = play(scene, 12)
    assert trail[:5] == [(2, 1)] * 5
    assert victims(scene) == ["test_post"]


def test_only_a_wary_bot_walks_round_webs():
    def trail(bot):
        scene = stage("#########\n#.......#\n#@.....P#\n#########")
        spread(scene, "web", (3, 2), (4, 2))
        return play(scene, 5, bot)

    assert {(3, 2), (4, 2)}.isdisjoint(trail("tactician"))
    assert (3, 2) in trail("brawler")


def test_a_bot_walks_round_what_the_tactics_avoid():
    drawing = """
        ###########
        #.........#
        #.........#
        #.........#
        #@...T...P#
        ###########
    """
    tactics = {"avoid": {"near": "tower", "steps": 2}, "targets": {"tower": -1}}
    mod = "creatures: {tower: {hp: 9, state: passive}}"
    scene = stage(drawing, {"T": "tower"}, mod=mod, tactics=tactics)
    trail = play(scene, 14)
    assert all(max(abs(x - 5), abs(y - 4)) > 2 for x, y in trail)
    assert victims(scene) == ["test_post"]


def test_a_bot_cuts_through_an_enemy_that_blocks_a_corridor():
    mod = "creatures: {guard: {hp: 20, speed: 0}}"
    scene = stage("#@.g.P#", {"g": "guard"}, mod=mod, tactics={"targets": {"test_post": 50}})
    play(scene, 6)
    assert victims(scene) == ["guard", "test_post"]


@pytest.mark.parametrize(("windup", "radius"), [(1, 1), (2, 2), (5, 1)])
def test_the_tactician_leaves_marked_cells_in_time_and_the_brawler_does_not(windup, radius):
    def damage(bot):
        scene = stage(ROOM, {"S": "slammer"}, mod=SLAMMER % (windup, radius))
        play(scene, 8, bot)
        assert scene.events("release")
        return scene.amounts("damage", target="hero")

    assert damage("tactician") == []
    assert damage("brawler") == [50]


def test_the_tactician_strikes_on_while_a_long_windup_leaves_it_time():
    scene = stage(ROOM, {"S": "slammer"}, mod=SLAMMER % (5, 1))
    assert play(scene, 4) == [(4, 3)] * 4
    assert len(scene.events("attack", source="hero")) == 4


def test_the_tactician_wastes_no_turn_on_a_mark_that_it_cannot_leave():
    scene = stage(ROOM, {"S": "slammer"}, mod=SLAMMER % (1, 3))
    assert play(scene, 3) == [(4, 3)] * 3


def test_the_tactician_sidesteps_out_of_gas_and_stays_in_reach():
    scene = stage(ROOM.replace("S", "P"))
    spread(scene, "toxic_gas", (4, 3))
    play(scene, 1)
    assert scene.at(scene.hero) != (4, 3)
    assert scene.distance(scene.one("test_post")) == 1


def test_the_tactician_washes_ooze_off_in_water_nearby():
    scene = stage("#~.@P#", depth=5)
    scene.give_status(scene.hero, "caustic_ooze")
    play(scene, 5)
    assert scene.statuses() == []
    assert victims(scene) == ["test_post"]


@pytest.mark.parametrize("bot", ["brawler", "tactician"])
def test_a_bot_finds_a_boss_that_keeps_vanishing_in_the_dark(bot):
    mod = """
    creatures:
      shade:
        hp: 40
        state: passive
        rules: {vanish: {when: hurt, do: {teleport: {anywhere: true, seen: false}}}}
    """
    drawing = """
        ###################
        #@S...#.....#.....#
        #.....#.#.#.#.###.#
        #.###...#.#...#...#
        #...#.#.....#.#.###
        ###################
    """
    first = stage(drawing, {"S": "shade"}, mod=mod, boss="shade", sight=2)
    for scene in first.seeds(5):
        play(scene, 1500, bot)
        assert scene.fight.result == WON


def test_a_bot_leaves_the_start_room_to_wake_a_boss():
    wake = {"when": "step", "if": "not inside(start)", "once": True, "do": {"summon": "lord"}}
    scene = stage(
        "##########\n#@..#....#\n#...+....#\n#...#....#\n##########",
        mod="creatures: {lord: {hp: 10}}",
        boss="lord",
        arena={"regions": {"start": [1, 1, 4, 3]}},
        rules={"wake": wake},
    )
    play(scene, 30)
    assert scene.fight.result == WON


def test_a_bot_takes_a_step_in_a_cell_too_small_to_search():
    assert play(stage("####\n#@.#\n####"), 1) == [(2, 1)]


def test_a_bot_does_not_take_passive_creatures_out_of_sight_for_a_gap():
    drawing = """
        #########
        #.......#
        #.PPPPP.#
        #@P.~.P.#
        #.PPPPP.#
        #.......#
        #########
    """
    tactics = {"moves": {"bathe": {"do": {"go_to": "water"}}}}
    scene = stage(drawing, sight=2, tactics=tactics)
    assert play(scene, 4) == [(1, 3)] * 4
    assert victims(scene) == ["test_post"]


def test_a_bot_walks_over_the_hazards_that_its_tactics_cross():
    def steps_on_the_trap(tactics):
        scene = stage("@^.P\n....", {"^": "poison_trap"}, tactics=tactics)
        return (1, 0) in play(scene, 2)

    assert not steps_on_the_trap({})
    assert steps_on_the_trap({"cross": "poison_trap"})
