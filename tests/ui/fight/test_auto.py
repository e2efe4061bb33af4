import itertools

from roguelike.content.catalog import load
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.toolkit.inputs import Key
from tests.ui.player import Player, playing

FOE = "creatures: {foe: {glyph: F, hp: 100, damage: 1, accuracy: 10}}"
HALL = """
    #########
    #.......#
    #@..a...#
    #.......#
    #########
"""


def cells_walked(player):
    return [frame.picture.hero.cell for frame in player.session.frames]


def test_a_click_travels_to_a_cell_round_a_trap():
    player = playing(HALL, {"a": "poison_trap"})
    player.mouse("click", player.place_of((7, 2)))
    assert cells_walked(player)[-1] == (7, 2)
    assert (4, 2) not in cells_walked(player) and player.picture.turn == 6


def test_travel_stops_short_of_a_trap_that_it_cannot_go_round():
    player = playing("#@..a..#", {"a": "poison_trap"}).press("g", *["right"] * 5, "enter")
    assert (
        player.picture.hero.cell == (3, 0) and "You stop short of the poison trap." in player.text
    )


def test_travel_stops_when_an_enemy_comes_into_view():
    mod = FOE.replace("damage", "speed: 0, damage")
    player = playing(f"#@{'.' * 20}F#", {"F": "foe"}, mod=mod)
    player.mouse("click", player.place_of((20, 0)))
    assert player.picture.hero.cell == (14, 0) and "You stop: Foe is in view." in player.text


def test_any_key_stops_a_journey():
    player = playing(f"#@{'.' * 20}#").press("g", *["right"] * 9).send(Key("enter")).press("left")
    assert player.picture.hero.cell == (2, 0)


def test_a_step_onto_a_known_trap_must_be_asked_for_twice():
    player = playing("#@a.#", {"a": "poison_trap"}).press("right")
    assert player.picture.turn == 0 and "That step is onto the poison trap." in player.text
    assert player.press("right").picture.hero.cell == (2, 0)


def resting_hero(**rules):
    wound = {"when": "spawn", "do": {"set": {"hp": 5}}}
    mend = {"when": "turn", "if": "turn > 0", "do": {"heal": 1}}
    return {"hp": 12, "rules": {"wound": wound, "mend": mend, **rules}}


def test_resting_goes_on_until_healed():
    player = playing("#@.#", hero=resting_hero()).press("R")
    assert (player.picture.hero.hp, player.picture.turn) == (12, 7)


def test_resting_stops_at_a_wound_that_could_not_be_foreseen():
    sting = {"when": "turn", "if": "turn == 3", "do": {"damage": {"amount": 2, "who": "hero"}}}
    mod = f"creatures: {{hag: {{hp: 9, speed: 0, flags: [invisible], rules: {{sting: {sting}}}}}}}"
    player = playing("#@.#H#", {"H": "hag"}, mod=mod, hero=resting_hero()).press("R")
    assert player.picture.turn == 4 and "you are hurt" in player.text


def test_there_is_no_resting_with_an_enemy_in_view():
    player = playing("#@...F#", {"F": "foe"}, mod=FOE, hero=resting_hero()).press("R")
    assert player.picture.turn == 0 and "cannot rest with Foe in view" in player.text


def test_one_key_walks_up_to_the_nearest_enemy_and_attacks_it():
    mod = FOE.replace("damage", "speed: 0, damage")
    player = playing("#F....@..F#", {"F": "foe"}, mod=mod).press("tab", "tab", "tab")
    assert [figure.hp for figure in player.picture.figures] == [100, 90]


def test_the_same_key_waits_out_roots_which_count_down_to_one():
    mod = FOE.replace("damage", "speed: 0, damage")
    rules = {
        "snare": {"when": "start", "do": {"apply": {"buff": "roots", "turns": 2, "who": "hero"}}}
    }
    player = playing("#@...F#", {"F": "foe"}, mod=mod, rules=rules)
    for left in (3, 2, 1):
        assert f"Rooted {left}" in player.text
        assert "You cannot move, and wait." in player.press("tab").text
    assert "Rooted" not in player.text and player.picture.hero.cell == (1, 0)
    assert player.press("tab").picture.hero.cell == (2, 0)


def test_the_same_key_does_not_pace_round_a_crowd_that_is_half_in_view():
    player = Player(Session(load(user_mods=False), FightSetup("otiluke", "warrior", 1)))
    walked = cells_walked(player.press(*["tab"] * 34))
    steps = [cell for cell, _ in itertools.groupby(walked)]
    assert len(steps) == len(set(steps)) > 1


def test_the_same_key_takes_the_step_that_a_boss_is_waiting_for():
    player = Player(Session(load(user_mods=False), FightSetup("yog_dzewa", "warrior", 1)))
    assert player.press("tab").session.fight.boss_appeared


def test_the_same_key_searches_for_an_enemy_that_was_never_seen():
    mod = FOE.replace("damage", "state: passive, damage")
    rules = {
        "hide": {
            "when": "start",
            "do": {"summon": {"creature": "foe", "at": {"anywhere": True, "terrain": "water"}}},
        }
    }
    player = playing(f"#@{'.' * 24}~#", mod=mod, rules=rules)
    assert not player.picture.figures
    assert "You hit Foe" in player.press(*["tab"] * 25).text
