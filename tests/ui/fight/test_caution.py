"""Rest, travel, attack and fire never lead into harm that the hero can foresee."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roguelike.engine.observers.events import is_hero
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from tests.arenas import drawings, quick
from tests.scenario import content_of
from tests.ui.player import Player, playing

LEGEND = {"^": "poison_trap", "_": "chasm", "F": "foe"}
FOE = "creatures: {foe: {glyph: F, hp: 9999, damage: 4..9, accuracy: 5, speed: 0}}"
SLAM = FOE[:-2] + ", moves: {slam: {windup: 2, area: {radius: 3}, do: {damage: 1}}}}}"
ARCHER = {"gear": {"wand_of_magic_missile": {"equipped": False}}}


def under(status, turns, hp=50):
    steps = [{"set": {"hp": hp}}, {"apply": {"buff": status, "turns": turns, "who": "self"}}]
    return {"hp": 100, "rules": {"begin": {"when": "spawn", "do": steps}}}


def wounds(player):
    return [
        event.name
        for frame in player.session.frames
        for event in frame.events
        if event.event in ("damage", "death") and is_hero(event.target)
    ]


@pytest.mark.parametrize("turns", [2, 30])
def test_rest_stops_before_a_status_that_will_do_harm(turns):
    player = playing("#@.#", hero=under("countdown", turns)).press("R")
    assert wounds(player) == [] and "would harm you" in player.text


def test_rest_stops_before_a_flight_ends_over_a_pit():
    player = playing("#@_.#", LEGEND, mod=FOE, hero=under("levitation", 20)).press("right", "R")
    assert player.picture.turn > 5 and wounds(player) == []


def test_travel_refuses_a_dizzy_step_beside_a_trap():
    drawing = "#^^^^^#\n#@....#\n#^^^^^#"
    player = playing(drawing, LEGEND, mod=FOE, hero=under("vertigo", 30))
    player.press("g", *["right"] * 4, "enter")
    assert player.picture.turn == 0 and "could stumble into the poison trap" in player.text


@pytest.mark.parametrize(("turns", "arrives"), [(8, False), (40, True)])
def test_travel_flies_out_no_further_than_it_can_fly_back(turns, arrives):
    player = playing(f"#@{'_' * 14}.#", LEGEND, mod=FOE, hero=under("levitation", turns))
    player.press("g", *["right"] * 15, "enter")
    assert (player.picture.hero.cell == (16, 0)) == arrives
    if not arrives:
        player.press("g", *["left"] * (player.picture.hero.cell[0] - 1), "enter", *"." * 10)
    assert wounds(player) == []


@quick
@given(
    drawings(".....^_", "@", width=(5, 7), height=(3, 3)),
    st.sampled_from(["vertigo", "levitation", "haste"]),
    st.integers(1, 8),
)
def test_travel_and_rest_do_no_harm_among_known_dangers(drawing, status, turns):
    player = playing(drawing, LEGEND, mod=FOE, hero=under(status, turns, hp=100))
    for goal in ((1, 1), (5, 3), (1, 3)):
        if max(abs(a - b) for a, b in zip(goal, player.picture.hero.cell, strict=True)) > 1:
            player.mouse("click", player.place_of(goal))
        player.press("R")
    assert wounds(player) == []


@pytest.mark.parametrize("keys", [["tab"], ["f", "f"], ["f", "enter"]])
def test_attack_and_fire_stop_on_a_marked_cell(keys):
    player = playing("#@F#", LEGEND, mod=SLAM, hero=ARCHER).press(".", *keys)
    assert player.picture.turn == 1 and "this cell is about to be hit by slam" in player.words
    assert player.press("right").picture.turn == 2


@pytest.mark.parametrize("keys", [["tab"], ["f", "f"]])
@pytest.mark.parametrize(("hp", "turn"), [(9, 0), (10, 1)])
def test_attack_and_fire_stop_when_the_worst_blow_would_kill(keys, hp, turn):
    hero = ARCHER | {"hp": hp, "evasion": 1000, "armor": 50}
    player = playing("#@F#", LEGEND, mod=FOE, hero=hero).press(*keys)
    assert player.picture.turn == turn
    assert ("Foe could kill you this turn" in player.text) == (turn == 0)


def test_attack_does_not_walk_into_a_mark():
    player = playing("#@...F#", LEGEND, mod=SLAM).press(".", "tab")
    assert player.picture.turn == 1 and "You stop short of the slam" in player.text


@pytest.mark.parametrize("encounter", ["goo", "tengu", "dm300", "yeti"])
def test_holding_the_attack_key_never_kills_the_hero(encounter):
    session = Session(content_of(""), FightSetup(encounter, "warrior", 2))
    assert Player(session).press(*["tab"] * 40).picture.hero.hp > 0


def test_attack_walks_into_an_ambush_that_the_hero_cannot_know_of():
    ambush = {"when": "step", "once": True, "do": {"summon": {"creature": "foe", "delay": 0}}}
    player = playing("#@....P#", LEGEND, mod=FOE, rules={"ambush": ambush}).press("tab")
    assert (player.picture.turn, "You stop" in player.text) == (1, False)


def test_attack_is_not_stopped_by_a_chain_of_paralyses_that_only_the_worst_rolls_give():
    stun = {"when": "attack", "chance": "1%", "do": {"apply": {"buff": "paralysis", "turns": 3}}}
    mod = json.dumps({"creatures": {"foe": {"hp": 999, "damage": 5, "rules": {"stun": stun}}}})
    assert playing("#@F#", LEGEND, mod=mod, hero={"hp": 20}).press("tab").picture.turn == 1
    assert "could kill you" in playing("#@F#", LEGEND, mod=mod, hero={"hp": 5}).press("tab").words
