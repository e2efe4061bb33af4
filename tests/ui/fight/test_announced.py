"""The rest of the screen in a fight of announced blows: marks, aiming, the log, hints, items."""

import json

import pytest

from roguelike.game.frames.deltas import plain, read_picture
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.display.marks import damage_labels
from tests.ui.announced import ROOM, SLAM, announced, pad
from tests.ui.player import LATER, NEXT, playing

AROUND_YOU = {"radius": 1, "around": "target"}
WIDE = "#.........#\n#.........#\n#...@....O#\n#.........#\n#.........#"


def ogre_who(**move):
    return {"moves": {"slam": SLAM["moves"]["slam"] | move}}


def test_the_list_says_whose_each_mark_is_its_damage_and_its_turns():
    ogre = ogre_who(windup=2, do={"damage": 11})
    player = announced("#r.@..O#", ogre=ogre, rat=SLAM).press(".")
    assert f"{NEXT} r W slam -8" in player.words and f"{LATER[0]}2 O slam -11 in 2" in player.words


def test_an_encounters_mark_goes_by_its_rules_name_alone():
    later = {"turns": 3, "area": {"radius": 0, "around": "hero"}, "do": {"damage": 4}}
    rules = {"hail": {"when": "turn", "once": True, "do": {"later": later}}}
    mod = json.dumps({"creatures": {"ogre": {"hp": 9, "speed": 0, "announces": True}}})
    player = playing("#.@..O#", {"O": "ogre"}, mod=mod, rules=rules).press(".")
    assert "hail -4" in player.words
    assert "Hail lands here in 3 turns, for 4." in player.press("x", "h", "h", "h").words


def test_an_encounters_mark_is_not_labelled_as_the_heros():
    later = {"turns": 3, "area": {"radius": 3, "around": "hero"}, "do": {"damage": 4}}
    rules = {"hail": {"when": "turn", "once": True, "do": {"later": later}}}
    mod = json.dumps({"creatures": {"ogre": {"hp": 9, "speed": 0, "announces": True}}})
    picture = playing(WIDE, {"O": "ogre"}, mod=mod, rules=rules).press(".").picture
    assert [label.glyph for label in damage_labels(picture, 4)] == ["-4"]


def test_many_statuses_leave_room_for_what_each_enemy_will_do():
    buffs = {f"charm_of_the_{number}th_hour": {} for number in range(20)}
    hero = {"statuses": {name: {} for name in buffs}}
    foes = {"ogre": SLAM, "rat": SLAM, "bat": SLAM}
    player = announced("#r.b.@..O#", hero, {"buffs": buffs}, **foes).press(".")
    assert player.text.count("slam next!") == 3


def test_a_long_name_stays_whole_in_the_list():
    player = announced("#.@..O#", ogre=ogre_who(windup=2, name="whirlpool")).press(".")
    assert f"{LATER[0]}2 O whirlpool -8" in player.words


def test_like_projectiles_share_a_row_though_one_has_a_creature_ahead():
    launch = {"count": 3, "spread": 45, "hits": "enemies", "speed": 1, "do": {"damage": 4}}
    ogre = {"moves": {"blow": {"once": True, "do": {"launch": launch}}}}
    player = announced("#......#\n#@..rO.#\n#......#", ogre=ogre, rat={}).press(".")
    assert {mark.damage for mark in player.picture.marks} == {0, 4}
    assert "O blow x3 -4" in player.words


def test_like_marks_of_unlike_owners_have_a_row_each():
    words = announced("#r.b.b.@..O#", ogre={}, rat=SLAM, bat=SLAM).press(".").words
    assert f"{NEXT} r W slam -8" in words and f"{NEXT} b slam x2 -8" in words


def test_looking_at_a_creature_shows_its_marks_alone():
    ray = ogre_who(area={"line": 2})
    player = announced("#r..@...O#", ogre=ray, rat=ray).press(".", "x")
    assert player.shown_at((3, 0)) == NEXT and player.shown_at((6, 0)) == ". "
    assert "slam lands in 1 turn, for 8." in player.words


def test_a_leap_shows_where_it_comes_down_unless_dice_decide():
    def leap(to):
        ogre = ogre_who(windup=2, area=AROUND_YOU, do=[{"damage": 8}, {"teleport": to}])
        return announced(WIDE, ogre=ogre).press(".", "h")

    player = leap("spot")
    assert player.shown_at((4, 2)) == "▼▼" and "▼▼ O lands here" in player.words
    assert player.press("h").picture.figures[0].cell == (4, 2)
    assert "▼" not in leap("area").text
    # It cannot land on the hero, who has yet to step off.
    ogre = ogre_who(area=AROUND_YOU, do={"teleport": "spot"})
    assert announced(WIDE, ogre=ogre).press(".").picture.marks[0].landing == ((4, 2),)


def test_a_cell_under_two_marks_shows_both_and_ground_shows_under_one():
    foes = {"ogre": ogre_who(windup=2, area={"line": 3}), "rat": ogre_who(area={"line": 8})}
    player = announced("#r@....~O#", **foes).press(".")
    assert player.shown_at((5, 0)) == NEXT[0] + "2"
    assert player.shown_at((7, 0)) == "~" + NEXT[0]


def test_every_cell_of_a_later_mark_has_its_countdown():
    player = announced("#.@.~.O#", ogre=ogre_who(windup=3, area={"line": 4})).press(".")
    assert [player.shown_at((x, 0)) for x in (2, 3, 4)] == ["@3", LATER[0] + "3", "~3"]


FACING = {"when": "turn", "do": {"face": "target"}}
LARGE = {"size": 2, "art": "(00)\n|##|"}


def test_a_projectile_leaves_a_large_body_its_art():
    launch = {"glyph": "o", "count": 3, "spread": 45, "do": {"damage": 1}}
    ogre = LARGE | {"moves": {"blow": {"once": True, "do": {"launch": launch}}}}
    player = announced("#......#\n#@...O.#\n#......#", ogre=ogre).press(".")
    assert player.picture.projectiles[0].cell in player.picture.figures[0].cells
    assert "(00)" in player.text and "|##|" in player.text and "O blow x3" in player.words


@pytest.mark.parametrize(
    ("drawing", "way", "art"),
    [
        ("#@...O.#\n#......#", "west", "←00)←##|"),
        ("#@.#\n#..#\n#..#\n#O.#\n#..#", "north", "↑00↑|##|"),
        ("#O...#\n#....#\n#....#\n#...@#", "south-east", "(00)|##↘"),
    ],
)
def test_a_large_body_has_arrows_on_the_side_that_it_faces(drawing, way, art):
    ogre = LARGE | {"flags": ["stiff", "vigilant"], "rules": {"turn": FACING}}
    player = announced(drawing, ogre=ogre).press(".", ".")
    assert "".join(map(player.shown_at, player.picture.figures[0].body)) == art
    assert f"faces {way}" in player.sidebar and player.shown_at(player.picture.hero.cell) == "@ "


def test_in_larger_cells_the_arrows_run_along_that_side():
    ogre = LARGE | {"flags": ["stiff", "vigilant"], "rules": {"turn": FACING}}
    player = announced("#@.#\n#..#\n#..#\n#O.#\n#..#", ogre=ogre, size=(120, 40)).press(".", ".")
    assert "↑" * 12 in player.text


def test_an_intent_shows_beside_a_windup():
    player = announced(ROOM, ogre=SLAM | {"intent": ["is sulking"]}).press(".")
    assert "slam next! is sulking" in player.sidebar


def test_the_log_tells_once_of_a_steps_blows_that_are_stopped():
    jab = {"when": "step", "do": {"damage": {"amount": 1, "who": "enemies"}}}
    hard = {"rules": {"hard": {"when": "taking_damage", "do": "cancel"}}}
    player = announced(ROOM, {"rules": {"jab": jab, "poke": jab}}, ogre=hard).press("l")
    assert player.words.count("shrugs off") == 1
    assert player.press("m").words.count("shrugs off") >= 2


def test_ground_shows_through_a_gas():
    mist = {"gases": {"mist": {"glyph": "'", "spread": "none", "harmful": False}}}
    ogre = {
        "moves": {"puff": {"area": {"line": 2}, "do": {"release": {"gas": "mist", "amount": 9}}}}
    }
    assert announced("#@..~O#", None, mist, ogre=ogre).press(".").shown_at((4, 0)) == "~'"


def with_a_place():
    later = {"turns": 3, "name": "haven", "stand_here": True, "area": {"line": 2}, "do": []}
    return announced(ROOM, ogre={"moves": {"call": {"once": True, "do": {"later": later}}}})


def test_a_place_to_stand_has_its_own_look_and_countdown():
    player = with_a_place().press(".")
    assert (player.shown_at((5, 1)), player.shown_at((6, 1))) == ("{3", "{}")
    assert "{} haven in 3" in player.words and not player.picture.marks
    assert player.press(".").shown_at((5, 1)) == "{2"


def test_a_replay_keeps_places_and_damage():
    for player in (with_a_place().press("."), announced(ROOM, ogre=SLAM).press(".")):
        assert read_picture(json.loads(json.dumps(plain(player.picture)))) == player.picture
        assert player.picture.places or player.picture.marks[0].damage == 8


BOLT = {"aim": "direction", "range": 6, "area": {"line": 6}, "do": {"damage": 7}}
JAB = {"aim": "creature", "range": 1, "do": {"damage": 7}}


def test_aiming_shows_each_direction_and_one_key_uses_it():
    player = announced(ROOM, {"abilities": {"bolt": BOLT}}, ogre={}).press("S")
    squares = pad(player)
    assert squares.pop("l") == ("safe", "O7") and set(squares.values()) == {("safe", "")}
    assert "East: Ogre takes 7. You are not hurt." in player.words
    assert player.press("l").picture.figures[0].hp == 92 and player.picture.hero.cell == (2, 1)


def test_the_mouse_aims_along_the_nearest_direction():
    player = announced(ROOM, {"abilities": {"bolt": BOLT}}, ogre={}).press("S")
    assert "North-west:" in player.mouse("move", player.place_of((1, 0))).words
    assert player.mouse("click", player.place_of((6, 0))).picture.figures[0].hp == 92


def test_a_range_of_1_takes_one_key_in_any_fight_and_a_refusal_costs_nothing():
    player = playing("#.@P#", hero={"abilities": {"jab": JAB}}).press("S", "h")
    assert "You see nobody there." in player.words and player.picture.turn == 0
    assert player.press("l").picture.figures[0].hp == 100_000 - 7


def test_the_log_of_a_crowd_that_misses_and_marks_again_is_left_to_the_map():
    player = announced("#r.b.@...c.O#\n#...........#", ogre=SLAM, rat=SLAM, bat=SLAM, cat=SLAM)
    before = player.log
    assert player.press(".", "l").log == before
    assert player.press(".").log == [*before, "Rat and 3 others hit you for 32."]
    assert "Nobody" not in player.press("m").words and "Bat prepares slam!" in player.words


@pytest.mark.parametrize(
    ("back", "told"), [(False, "strike the dart down"), (True, "send the dart back")]
)
def test_the_log_tells_of_a_projectile_that_is_stopped(back, told):
    dart = {"name": "dart", "speed": 1, "do": {"damage": 2}}
    ogre = {"moves": {"throw": {"once": True, "do": {"launch": dart}}}}
    parry = {"do": {"deflect": {"at": {"radius": 9, "around": "self"}, "back": back}}}
    player = announced(ROOM, {"abilities": {"parry": parry}}, ogre=ogre).press(".", "S")
    assert f"You {told}." in player.words


def test_hints_teach_the_heros_step_and_then_marks():
    player = announced(ROOM, ogre=SLAM, settings=Settings())
    assert "You are @. Step up to strike." in player.words
    assert "Every attack marks its cells first" in player.press(".").words
    assert not any("Walk into" in player.press(key).words for key in "jkjkjkjkjkjk")


ITEMS = {
    "items": {
        "bolt": {"name": "Bolt", "description": "It burns a line.", "abilities": {"bolt": BOLT}},
        "axe": {"name": "Axe", "abilities": {"axe": JAB | {"advice": {"attack": True}}}},
        "bell": {
            "name": "Bell",
            "rules": {"ring": {"when": "turn", "every": 3, "do": {"say": "Dong."}}},
        },
        "spur": {"name": "Spur", "rules": {"jab": {"when": "step", "cooldown": 3, "do": []}}},
        "seal": {"name": "Seal", "rules": {"crack": {"when": "step", "once": True, "do": []}}},
        "jar": {"name": "Jar", "vars": {"fill": {"start": 1, "max": 3, "show": "count"}}},
    }
}


def equipped():
    return announced(ROOM, {"gear": dict.fromkeys(ITEMS["items"], 1)}, ITEMS, ogre={})


def test_an_item_that_is_an_ability_goes_by_one_name_and_keeps_its_place():
    player = equipped()
    assert "S Bolt D Axe" in player.sidebar
    assert "Bolt Bolt" not in player.press("a").words and "a Bolt [S]" in player.words
    assert "You use Bolt." in player.press("enter", "l").words
    assert "Bolt: It burns a line." in player.press("@").words


def test_relics_show_their_timers_and_counts():
    player = equipped()
    assert all(
        one in player.sidebar for one in ("Bell in 3", "Spur ready", "Seal ready", "Jar 1/3")
    )
    player.press("l")
    assert all(one in player.sidebar for one in ("Bell in 2", "Spur in 2", "Seal used"))
    assert "Bell in 1" in player.press(".").sidebar and "Dong." not in player.words
    assert "Dong." in player.press(".").words and "Spur ready" in player.sidebar
