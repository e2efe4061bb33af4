from roguelike.bots.runner import MAX_FREE_COMMANDS, BotRunner
from roguelike.engine.core.codes import TIMED_OUT
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command
from tests.bots.playing import bot_for, choice, play, uses
from tests.scenario import stage

KIT = """
creatures:
  ogre: {hp: 100000, damage: 28, accuracy: 1000000}
  imp: {hp: 100000, speed: 0}
  gun: {hp: 10, faction: hero, state: passive}
items:
  elixir: {abilities: {quaff: {consumes: true, do: {heal: max_hp}, advice: {heal: 2}}}}
  salve: {abilities: {dab: {consumes: true, do: {heal: 1}, advice: {heal: 1}}}}
  antidote:
    abilities: {sip: {consumes: true, do: {cure: poison}, advice: {cure: has(poison)}}}
  rod:
    charges: 2
    abilities:
      zap: {aim: cell, charges: 1, range: 4, do: {damage: 3}, advice: {attack: distance > 1}}
  amulet:
    abilities:
      blink: {aim: cell, consumes: true, do: {teleport: spot}, advice: {escape: true}}
  tripod:
    abilities:
      set_up:
        {aim: cell, consumes: true, do: {summon: {creature: gun, at: spot}}, advice: {deploy: true}}
  honing_oil:
    abilities: {hone: {aim: item, consumes: true, do: {say: Zing.}, advice: {prepare: true}}}
  blade: {slot: weapon, damage: 5}
  curse: {abilities: {utter: {consumes: true, do: {say: Woe.}, advice: {desperate: true}}}}
  rattle: {abilities: {shake: {time: 0, do: {say: Rattle.}, advice: {buff: true}}}}
"""
LEGEND = {"O": "ogre", "i": "imp"}


def carrying(drawing, *items, **keys):
    hero = {"hp": 100, "gear": dict.fromkeys(items, 1)}
    return stage(drawing, LEGEND, mod=KIT, hero=hero, **keys)


def test_the_tactician_heals_on_the_last_turn_that_it_can():
    scene = carrying("#@O#", "elixir")
    play(scene, 4)
    assert scene.amounts("heal") == [84]


def test_the_highest_advice_wins_wherever_the_item_is_in_the_pack():
    scene = carrying("#@O#", "salve", "elixir")
    play(scene, 4)
    assert uses(scene) == ["quaff"]


def test_desperate_measures_wait_until_nothing_heals():
    scene = carrying("#@O#", "curse", "elixir")
    play(scene, 20)
    assert uses(scene) == ["quaff", "utter"]


def test_the_brawler_uses_nothing():
    scene = carrying("#@..O#", "elixir", "rod")
    play(scene, 20, "brawler")
    assert not scene.hero.alive
    assert uses(scene) == []


def test_a_cure_is_kept_for_what_it_cures():
    scene = carrying("#@P#", "antidote")
    play(scene.give_status(scene.hero, "slow", 5), 1)
    assert uses(scene) == []
    play(scene.give_status(scene.hero, "poison", 5), 1)
    assert uses(scene) == ["sip"]


def test_a_wand_is_zapped_from_its_range_until_it_is_empty():
    scene = carrying("#@......P#", "rod")
    assert play(scene, 6) == [(2, 0), (3, 0), (4, 0), (4, 0), (4, 0), (5, 0)]
    assert uses(scene) == ["zap", "zap"]


def test_a_shot_at_a_screened_target_goes_to_the_enemy_in_the_way():
    scene = carrying("#@.i.P#", "rod", tactics={"targets": {"test_post": 50}})
    play(scene, 1)
    assert scene.amounts("damage", target="imp") == [3]


def test_no_shot_is_fired_through_an_enemy_that_is_left_alone():
    scene = carrying("#@.i.P#", "rod", tactics={"targets": {"imp": -1}})
    play(scene, 1)
    assert uses(scene) == []


def test_an_escape_is_aimed_far_from_the_enemy():
    scene = carrying("#......@O#", "amulet")
    assert play(scene, 4)[-1] == (1, 0)


def test_an_ally_is_deployed_out_of_the_line_of_fire():
    scene = carrying("#.......#\n#..@...P#\n#.......#", "tripod")
    play(scene, 1)
    assert scene.at(scene.one("gun"))[1] != 1


def test_an_ability_for_an_item_goes_to_the_weapon():
    scene = carrying("#@..P#", "salve", "honing_oil", "blade")
    assert scene.hero.inventory.items[choice(scene).chosen].kind.id == "blade"


def test_endless_free_commands_cannot_stop_time():
    scene = carrying("#@P#", "rattle")
    play(scene, MAX_FREE_COMMANDS + 4)
    assert scene.fight.hero_turns == 2


def test_a_refused_command_becomes_a_wait():
    scene = carrying("#@P#", hero_turn_limit=5)
    runner = BotRunner(scene.fight, bot_for(scene, "brawler"))
    into_the_wall = Command(MOVE, scene.hero.position.cell - 1)
    assert [runner.obey(into_the_wall) for _ in range(5)] == [WAITING] * 5
    assert (scene.fight.result, scene.fight.hero_turns) == (TIMED_OUT, 5)
