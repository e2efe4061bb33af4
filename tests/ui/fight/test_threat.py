"""No turn costs more than the sidebar's "up to", and it says "can kill" whenever a turn can."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roguelike.bots.assist import attack_command
from roguelike.engine.core.dice import seeded
from roguelike.engine.knowledge.outcome import mark_harms
from roguelike.engine.observers.events import is_hero
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import WAITING, perform
from roguelike.game.frames.capture import frame_of
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from tests.arenas import drawings, quick
from tests.scenario import content_of
from tests.ui.player import Player, playing

CONTENT = content_of("")
UNDER_YOU = {"radius": 0, "around": "target"}
SLAM = {"windup": 1, "cooldown": 9, "area": UNDER_YOU, "do": {"damage": 2}}
STUN = {"apply": {"buff": "paralysis", "turns": 2}}
FOES = {
    "biter": {"damage": "1..4", "accuracy": 10, "speed": 1},
    "quick": {"damage": 2, "attack_delay": 0.5, "speed": 2},
    "gust": {"moves": {"gust": SLAM | {"cooldown": 3, "do": [{"damage": 2}, {"push": 1}]}}},
    "ring": {"moves": {"ring": SLAM | {"cooldown": 0, "area": {"ring": 1, "around": "target"}}}},
    "fickle": {
        "moves": {
            "tap": {"chance": "50%", "do": {"damage": 1}},
            "poke": {"weight": 3, "do": {"damage": 2}},
            "smash": {"weight": 1, "do": {"damage": "9 - (1..4)"}},
        }
    },
    "poisoner": {
        "moves": {"spit": {"chance": "50%", "do": {"apply": {"buff": "poison", "turns": 4}}}}
    },
    "archer": {"moves": {"dart": {"do": {"launch": {"count": 1, "do": {"damage": "2..5"}}}}}},
    "warper": {
        "moves": {
            "warp": {"do": {"teleport": {"who": "target", "to": {"radius": 1, "around": "target"}}}}
        }
    },
    "stunner": {"moves": {"stun": {"cooldown": 9, "chance": "50%", "do": STUN}}},
}


def scene(drawing, hero=None, **foes):
    """Each foe is on the map as its first letter."""
    creatures = {name: {"hp": 99, "speed": 0} | keys for name, keys in foes.items()}
    legend = {name[0]: name for name in foes}
    mod = json.dumps({"creatures": creatures})
    return playing(drawing, legend, mod=mod, hero={"hp": 100} | (hero or {}))


def waited(fight, seed):
    """Wait on other dice. Give the cost, whether it killed, and whether the unseen had a part."""
    recorder = Recorder()
    trial = copy_fight(fight, recorder)
    trial.dice = seeded(seed)
    perform(trial, WAITING)
    hidden = {one.id for one in fight.creatures[1:] if not one.sighting.visible}
    events = [event for event in recorder.events if is_hero(event.target)]
    cost = sum(event.amount for event in events if event.event == "damage")
    unseen = any(event.source and event.source.entity in hidden for event in events)
    return cost, not trial.hero.alive, unseen


def shown_with(player, hp):
    session = player.session
    session.fight.hero.health.hp = hp
    session.frames[-1] = frame_of(session.fight, (), session.frame.command)
    player.screen.play.show_frame()
    player.app.render()
    return player.idle().lines[2][53:]


def check(player):
    """Compare the sidebar with real waits, and again at the HP that the worst of them takes."""
    fight = player.session.fight
    hp = fight.hero.health.hp
    real = [cost for cost, _, unseen in (waited(fight, seed) for seed in range(12)) if not unseen]
    worst = max(real, default=0)
    if promise := re.search(r":\s+(?:up to )?-(\d+)", shown_with(player, hp)):
        assert worst <= int(promise[1])
    if worst:
        row = shown_with(player, min(hp, worst))
        waits = (waited(fight, seed) for seed in range(12))
        assert "can kill" in row or not any(died and not unseen for _, died, unseen in waits)
    fight.hero.health.hp = hp


@pytest.mark.parametrize("descent", [True, False])
@settings(quick, max_examples=20)
@given(data=st.data())
def test_the_cost_holds_in_shipped_fights(descent, data):
    names = [one for one in CONTENT.ids("encounters") if one.startswith("descent") == descent]
    encounter = data.draw(st.sampled_from(names))
    hero = data.draw(st.sampled_from(CONTENT.heroes_for(encounter)))
    session = Session(CONTENT, FightSetup(encounter, hero, data.draw(st.integers(0, 99))))
    least = data.draw(st.integers(2, 12))
    for turn in range(least + 8):
        picture = session.frame.picture
        if session.over or (turn >= least and picture.hero.cell in picture.marked()):
            break
        session.perform(attack_command(session.view, -1) or WAITING)
    if not session.over:
        check(Player(session))


@quick
@given(st.data(), st.lists(st.sampled_from(sorted(FOES)), min_size=2, max_size=4, unique=True))
def test_the_cost_holds_in_drawn_scenes(data, names):
    foes = {name: FOES[name] for name in names} | {
        "maul": {"moves": {"slam": SLAM | {"cooldown": 2}}}
    }
    drawing = data.draw(drawings(".", ["@", *(name[0] for name in foes)], (4, 5), (3, 4)))
    player = scene(drawing, {"evasion": 10}, **foes)
    for _ in range(3):
        if not player.press(".").session.over:
            check(player)


def test_the_cost_adds_a_blow_to_the_mark():
    player = scene("#b@.m#", maul={"moves": {"slam": SLAM}}, biter={"damage": 3}).press(".")
    assert "Slam next: up to -5" in player.idle().sidebar
    assert "HP -5" in player.press(".").sidebar


def test_the_cost_follows_a_push_into_another_mark():
    gust = SLAM | {"do": [{"damage": 2}, {"push": 1}]}
    ring = SLAM | {"area": {"ring": 1, "around": "target"}, "do": {"damage": 30}}
    player = scene("#g.@...r#", gust={"moves": {"gust": gust}}, ring={"moves": {"ring": ring}})
    assert "Gust next: up to -32" in player.press(".").idle().sidebar
    assert "HP -32" in player.press(".").sidebar


def test_the_cost_is_that_of_the_worst_move_and_the_worst_end_of_a_range():
    player = scene("#f@.m#", maul={"moves": {"slam": SLAM}}, fickle=FOES["fickle"]).press(".")
    assert "Slam next: up to -10" in player.idle().sidebar


def test_the_cost_finds_a_roll_that_is_worst_in_its_middle():
    # A blow of 8 or more makes the hero safe from the slam.
    safe = {"apply": {"buff": "safe", "turns": 1, "who": "self"}}
    foes = {"biter": {"damage": "1..9"}, "maul": {"moves": {"slam": SLAM | {"do": {"damage": 5}}}}}
    mod = {
        "creatures": {name: {"hp": 99, "speed": 0} | keys for name, keys in foes.items()},
        "buffs": {"safe": {"flags": ["invulnerable"]}},
    }
    hero = {"rules": {"flinch": {"when": "hurt", "if": "amount >= 8", "do": safe}}}
    player = playing("#b@.m#", {"b": "biter", "m": "maul"}, mod=json.dumps(mod), hero=hero)
    assert "up to -12" in player.press(".").idle().sidebar


def test_the_cost_counts_armor_as_stopping_nothing():
    slam = SLAM | {"do": {"damage": {"amount": 9, "armor": True}}}
    player = scene("#@.m#", {"armor": 5}, maul={"moves": {"slam": slam}}).press(".")
    assert "up to -9" in player.idle().sidebar


@pytest.mark.parametrize(("hp", "warned"), [(4, True), (5, False)])
def test_can_kill_needs_no_mark(hp, warned):
    sidebar = scene("#@b#", {"hp": hp}, biter={"damage": "1..4"}).idle().sidebar
    assert ("This turn: can kill" in sidebar) == warned


def test_a_death_in_lost_turns_is_told_apart():
    player = scene("#s@b#", {"hp": 8}, stunner=FOES["stunner"], biter={"damage": 3})
    assert "If you lose turns: can kill" in player.idle().sidebar


def test_with_an_enemy_out_of_sight_the_cost_is_not_called_the_most():
    foes = {"maul": {"moves": {"slam": SLAM}}, "ghost": {"flags": ["invisible"], "damage": 1}}
    assert "Slam next: about -" in scene("#g@.m#", **foes).press(".").idle().sidebar


def test_attack_stops_before_a_move_that_is_drawn_by_weight():
    player = scene("#@f#", {"hp": 8}, fickle=FOES["fickle"]).press("tab")
    assert player.picture.turn == 0 and "Fickle could kill you" in player.words


def test_what_a_mark_can_do_to_an_enemy_counts_armor_as_stopping_nothing():
    slam = SLAM | {"area": {"radius": 1}, "do": {"damage": {"amount": 9, "armor": True}}}
    player = scene("#@.bm#", maul={"moves": {"slam": slam}}, biter={"armor": 5}).press(".")
    assert list(mark_harms(player.screen.play.known).values()) == [9]
