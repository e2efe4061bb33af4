import pytest

from roguelike.engine.core.codes import WON
from tests.bots.playing import play, uses, victims
from tests.scenario import stage

CAST = """
creatures:
  lord: {hp: 30, speed: 0}
  pawn: {hp: 10, state: passive}
  thug: {hp: 100000, damage: 1, accuracy: 1}
  warded:
    extends: lord
    rules: {shield: {when: taking_damage, if: count(pawn) > 0, do: cancel}}
  parrier:
    hp: 30
    damage: 1
    rules: {parry: {when: attacked, if: not unaware, do: cancel}}
items:
  maul: {slot: weapon, damage: 20}
  firebrand:
    abilities:
      toss: {aim: cell, consumes: true, do: {release: {gas: fire, amount: 2, at: spot}}}
"""
LEGEND = {"L": "lord", "p": "pawn", "t": "thug", "W": "warded", "C": "parrier", ")": "maul"}


def staged(drawing, **keys):
    return stage(drawing, LEGEND, mod=CAST, **keys)


def doing(*tactics, **keys):
    return {"moves": {"special": {"do": list(tactics), **keys}}}


def test_a_bot_fights_the_enemy_fewest_steps_away_by_default():
    scene = staged("#######\n#p#@..L\n#.#.###\n#...###\n#######")
    play(scene, 20)
    assert victims(scene) == ["lord", "pawn"]


@pytest.mark.parametrize(("worth", "first"), [(2, "lord"), (5, "pawn")])
def test_an_enemy_is_fought_first_if_its_worth_covers_the_extra_steps(worth, first):
    scene = staged("#L@....p#", tactics={"targets": {"pawn": worth}})
    play(scene, 6)
    assert victims(scene)[0] == first


def test_the_brawler_ignores_an_encounters_tactics():
    scene = staged("#L@....p#", tactics={"targets": {"pawn": 50}})
    play(scene, 1, "brawler")
    assert victims(scene) == ["lord"]


def test_an_enemy_worth_less_than_nothing_is_left_alone():
    worth = "if(count(pawn) > 1, 20, -1)"
    scene = staged("#ppp..#\n#@...L#", boss="lord", tactics={"targets": {"pawn": worth}})
    play(scene, 20)
    assert scene.fight.result == WON
    assert len(scene.all("pawn")) == 1


def test_the_tactician_turns_from_a_boss_that_it_cannot_hurt():
    scene = staged("#W@.....p#", boss="warded")
    play(scene, 30)
    assert scene.fight.result == WON


def test_a_move_with_the_name_of_the_bots_own_changes_only_the_keys_given():
    drawing = "#@.....P#"
    assert play(staged(drawing, tactics={"moves": {"approach": {"if": "turn < 2"}}}), 4) == [
        (2, 0),
        (3, 0),
        (3, 0),
        (3, 0),
    ]


def test_a_bot_holds_a_place_until_its_patience_runs_out():
    scene = staged("#~.@...P#", tactics=doing({"hold": {"place": "water", "patience": 6}}))
    trail = play(scene, 8)
    assert trail == [(2, 0), *[(1, 0)] * 5, (2, 0), (3, 0)]


def test_a_bot_that_holds_a_chokepoint_faces_one_enemy_at_a_time():
    drawing = """
        ##########
        ####....t#
        #....@..t#
        ####....t#
        ##########
    """
    scene = staged(drawing, tactics=doing({"hold": "chokepoint"}))
    play(scene, 15)
    attackers = {event["source_entity"] for event in scene.events("attack", target="hero")}
    assert len(attackers) == 1
    assert len(scene.events("attack", source="hero")) >= 8


def test_a_bot_lures_an_enemy_out_of_the_water():
    hold = {"hold": {"place": {"lure": {"not": "water"}}, "within": 4}}
    scene = staged("#...@~~t#", tactics=doing(hold))
    play(scene, 8)
    assert scene.terrain(scene.one("thug")) == "floor"
    assert victims(scene) == ["thug"]


def test_a_bot_surprises_an_enemy_from_ambush():
    drawing = """
        #########
        #.......#
        #.@.#..C#
        #.......#
        #########
    """
    ambush = doing({"hold": {"place": "ambush", "within": 4}}, **{"if": "not target.unaware"})
    scene = staged(drawing, boss="parrier", tactics=ambush)
    play(scene, 25)
    assert scene.fight.result == WON


def test_a_bot_keeps_away_until_it_is_cornered():
    scene = staged("#...@t#", tactics=doing({"keep_away": 2}))
    assert play(scene, 5) == [(3, 0), (2, 0), (1, 0), (1, 0), (1, 0)]
    assert victims(scene) == ["thug"]


def test_a_bot_fetches_and_equips_a_weapon():
    fetch = doing({"equip": "maul"}, {"go_to": {"item": "maul"}})
    scene = staged("#)....@P#", tactics=fetch)
    play(scene, 12)
    assert scene.amounts("damage", target="test_post") == [20]


def test_a_bot_burns_its_way_through_a_shrub():
    burn = doing({"use": {"item": "firebrand", "at": "shrub"}})
    scene = staged("#@..%..L#", boss="lord", hero={"gear": {"firebrand": 1}}, tactics=burn)
    play(scene, 30)
    assert uses(scene) == ["toss"]
    assert scene.fight.result == WON


def test_a_bot_goes_to_a_region():
    go = doing({"go_to": "nook"}, **{"if": "not inside(nook)"})
    scene = staged("#...@P#", tactics=go, arena={"regions": {"nook": [1, 0, 1, 0]}})
    assert play(scene, 3)[-1] == (1, 0)


def test_a_bot_keeps_out_from_in_front_of_a_creature():
    scene = staged("#......#\n#......#\n#@...L.#", tactics={"avoid": {"faced_by": "lord"}})
    trail = play(scene, 6)
    assert {(4, 1), (4, 2)}.isdisjoint(trail)
    assert victims(scene) == ["lord"]


def test_the_tactician_meets_a_crowd_in_a_corridor_unbidden():
    drawing = """
        #########
        ####...t#
        #...@..t#
        ####...t#
        #########
    """

    def attackers(bot):
        scene = staged(drawing)
        play(scene, 10, bot)
        return len({event["source_entity"] for event in scene.events("attack", target="hero")})

    assert attackers("tactician") == 1 < attackers("brawler")


BELL = """
creatures:
  bell:
    hp: 9999
    speed: 0
    moves:
      toll:
        once: true
        do:
          later:
            turns: 5
            area: {anywhere: true, terrain: water}
            stand_here: true
            do: {if: not caught(hero), damage: {amount: 7, who: hero}}
"""


@pytest.mark.parametrize("drawing", ["B@..~", "B@~..", "B..@~"])
def test_the_tactician_is_on_a_place_to_stand_when_it_lands_and_then_fights_on(drawing):
    scene = stage(drawing, {"B": "bell"}, mod=BELL)
    trail = play(scene, 10)
    assert (scene.terrain(trail[5]), trail[-1]) == ("water", (1, 0))
    assert scene.events("release")
    assert not scene.events("damage", target="hero")


@pytest.mark.parametrize(("drawing", "shots"), [("@...I", 1), ("@....\n....I", 0)])
def test_the_tactician_aims_a_direction_only_at_a_target_in_line(drawing, shots):
    bolt = {"aim": "direction", "range": 5, "do": {"damage": 30}, "advice": {"attack": 1}}
    mod = "creatures: {imp: {hp: 999, speed: 0}}"
    scene = stage(drawing, {"I": "imp"}, mod=mod, hero={"abilities": {"bolt": bolt}})
    play(scene, 1)
    assert (len(scene.events("use")), len(scene.events("damage"))) == (shots, shots)
