"""Gains that lie further off than the tree can see. No fight here has tactics."""

import pytest

from roguelike.bots.runner import BotRunner, play_out
from roguelike.bots.search.foresight.landings import Landings
from roguelike.bots.search.recollection import Recollection
from roguelike.engine.core.codes import WON
from roguelike.engine.knowledge.view import View
from tests.bots.playing import bot_for, play
from tests.scenario import stage

CAST = """
terrain:
  stake: {glyph: "^"}
  perch: {glyph: "p"}
  hatch:
    glyph: "h"
    rules: {drop: {when: enter, if: is(boulder), do: {kill: self}}}
  grindstone:
    glyph: "g"
    rules: {hone: {when: enter, if: is(hero), do: {apply: honed}}}
buffs:
  honed: {}
items:
  horn:
    abilities: {blow: {consumes: true, do: {damage: {amount: 300, who: giant}}}}
  pebble: {}
creatures:
  leaper:
    hp: 400
    speed: 0
    sight: 30
    moves:
      leap:
        if: turn >= 5
        once: true
        windup: 2
        area: {radius: 1, around: hero}
        do:
          - damage: 20
          - each: {cell: {around: area, terrain: stake}, do: {damage: {amount: 150, who: self}}}
  acrobat:
    hp: 400
    speed: 0
    rules:
      vault:
        when: turn
        once: true
        do:
          later:
            turns: 6
            stand_here: true
            area: {anywhere: true, terrain: perch}
            do: {if: caught(hero), damage: {amount: 150, who: self}}
  boulder:
    hp: 50
    speed: 0
    rules: {roll: {when: taking_damage, do: [{push: {who: self, from: hero}}, cancel]}}
  walker:
    hp: 10
    faction: hero
    vars: {stopped: 0}
    moves:
      walk:
        while: any
        time: 3
        area: {line: 1, toward: west}
        do:
          - {if: caught(allies), set: {stopped: 1}}
          - {if: not stopped, teleport: {around: area, free: true}}
          - {if: over(stake), kill: self}
  chief: {hp: 170, speed: 0}
  giant: {hp: 400, speed: 0}
  knight:
    hp: 400
    speed: 0
    rules: {plate: {when: taking_damage, do: {set: {amount: "if(hero.has(honed), 50, 1)"}}}}
"""
LEGEND = {
    "^": "stake", "p": "perch", "h": "hatch", "L": "leaper", "A": "acrobat", "O": "boulder",
    "w": "walker", "C": "chief", "G": "giant", "H": {"item": "horn"}, "*": {"item": "pebble"},
    "g": "grindstone", "K": "knight",
}  # fmt: skip
LURE = "#^.......#\n#.....@L.#\n#........#\n#........#"


def staged(drawing, boss, **encounter):
    hero = {"hp": 100, "sight": 30}
    return stage(drawing, LEGEND, mod=CAST, hero=hero, boss=boss, hero_turn_limit=40, **encounter)


@pytest.mark.parametrize(("name", "lured"), [("planner", True), ("greedy", False)])
def test_it_is_beside_the_stake_when_the_leap_is_aimed(name, lured):
    scene = staged(LURE, "leaper")
    play(scene, 9, name)
    assert (150 in scene.amounts("damage", target="leaper")) == lured
    assert scene.amounts("damage", target="hero") == [] or not lured


@pytest.mark.parametrize(("name", "goes"), [("planner", True), ("novice", True), ("greedy", False)])
def test_it_leaves_the_boss_for_a_place_to_stand(name, goes):
    scene = staged("#p....@A#\n#.......#", "acrobat").wait()
    play(scene, 7, name)
    assert (150 in scene.amounts("damage", target="acrobat")) == goes


@pytest.mark.parametrize(("glyph", "fetched"), [("H", True), ("*", False)])
def test_it_leaves_the_boss_for_an_item_that_has_an_ability(glyph, fetched):
    scene = staged(f"#{glyph}....@G#", "giant")
    play(scene, 7, "planner")
    assert (scene.fight.floor == []) == fetched
    assert (300 in scene.amounts("damage", target="giant")) == fetched


@pytest.mark.parametrize(("name", "wins"), [("planner", True), ("novice", False)])
def test_it_gives_up_weak_blows_to_fetch_what_makes_them_strong(name, wins):
    scene = staged("#g...@K#\n#......#", "knight")
    play(scene, 30, name)
    assert (scene.fight.result == WON) == wins


def test_a_plan_is_dropped_when_its_turns_are_taken_back():
    late, early = staged("#g...@K#", "knight").wait(9), staged("#g...@K#", "knight")
    recollection = Recollection(early.hero)
    recollection.keep_plan(early.fight, [])
    assert recollection.is_for(View(early.fight))
    assert not recollection.is_for(View(late.fight))
    recollection.keep_plan(late.fight, [])
    assert not recollection.is_for(View(early.fight))


def test_a_mark_is_worth_what_it_would_do():
    def worth(drawing):
        scene = staged(drawing, "leaper").wait(6)
        view = View(scene.fight)
        valuation = bot_for(scene, "greedy").begin(view).valuation
        landings, (mark,) = Landings(valuation), view.marks()
        hp = landings.value(scene.fight) / valuation.worth(scene.fight, scene.one("leaper")).hp
        return hp, landings.on_hero(scene.fight, mark)

    assert worth("#^.@..L#") == (0.0, pytest.approx(-0.2))
    assert worth("#.^@..L#") == (pytest.approx(0.8 * 150), pytest.approx(-0.2))


def test_it_pushes_from_one_side_and_then_from_another():
    drawing = "#.......#\n#.....O.#\n#.h.....#\n#.......#\n#@......#"
    scene = staged(drawing, "boulder")
    play(scene, 18, "planner")
    assert scene.fight.result == WON


def test_it_leaves_the_boss_in_time_to_stand_in_the_way():
    scene = staged("#^...w....#\n#.......@C#", "chief", lose="count(walker) == 0")
    play_out(scene.fight, bot_for(scene, "planner"))
    assert scene.fight.result == WON


def test_nothing_of_one_fight_is_carried_into_the_next():
    def cells(scene, bot):
        runner = BotRunner(scene.fight, bot)
        return [runner.step().cell for _ in range(3)]

    used, fresh = staged(LURE, "leaper"), staged(LURE, "leaper")
    bot = bot_for(used, "planner")
    other = staged("#.......^#\n#.....@L.#\n#........#\n#........#", "leaper")
    BotRunner(other.fight, bot).step()
    assert cells(used, bot) == cells(fresh, bot_for(fresh, "planner"))
