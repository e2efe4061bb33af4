"""The sidebar: the HP bar, the creatures in view, the odds and the quick slots."""

import pytest

from roguelike.ui.config.profile import Profile
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import Key
from tests.ui.player import Player, playing

CAST = """
    creatures:
      ogre:
        hp: 100
        damage: 4..6
        accuracy: 10
        evasion: 10
        speed: 0
        flags: [vigilant]
        vars: {rage: {start: 2, max: 4, show: bar}}
        intent: {text: "leaps in {9 - turn}"}
      rat: {hp: 20, damage: 1, accuracy: 10, speed: 0}
      slammer:
        hp: 100
        speed: 0
        moves:
          slam: {windup: 2, cooldown: 9, area: {radius: 1, around: target}, do: {damage: 5..9}}
    items:
      tonic:
        stacks: true
        abilities: {drink: {consumes: true, do: {heal: 5}, advice: {heal: 1}}}
      rod: {abilities: {zap: {aim: cell, do: {damage: 7}, advice: {attack: 1}}}}
      bell: {abilities: {ring: {do: {heal: 1}}, polish: {do: {heal: 1}}}}
"""
LEGEND = {"O": "ogre", "r": "rat", "S": "slammer"}
MAGE = {
    "vars": {"mana": {"start": 3, "max": 5, "show": "bar"}},
    "abilities": {
        "ward": {"cooldown": 4, "do": {"heal": 1}},
        "bolt": {"aim": "cell", "cost": {"mana": 2}, "do": {"damage": 1}},
        "nova": {"cost": {"mana": 1}, "cooldown": 3, "do": {"heal": 1}},
        "blink": {"aim": "cell", "do": {"teleport": "spot"}},
    },
    "gear": {"rod": 1, "tonic": 1},
}


def cast(drawing, **staging):
    return playing(drawing, LEGEND, mod=CAST, **staging)


def papers(player, y):
    return [tuple(paper) for paper in player.backend.console.bg[y, 53:].tolist()]


def test_the_hp_bar_shows_what_the_last_turn_cost_until_the_next():
    player = cast("#rrr#\n#.@.#\n#...#\n#...#", hero={"hp": 9}).press(".")
    assert "HP -3 6/9" in player.sidebar and papers(player, 1).count(palette.LOST_BAR) == 9
    assert "HP 6/9" in player.press("down").sidebar


def test_the_hp_bar_shows_the_most_that_the_mark_under_the_hero_will_cost():
    player = cast("#...@..S#", hero={"hp": 27}).send(Key("."))
    assert "Slam in 2: up to -9" in player.sidebar
    assert papers(player, 1).count(palette.DANGER) == 9
    assert "Slam next: up to -9" in player.press("left").sidebar
    assert "up to" not in player.press("left").sidebar


def test_a_mark_that_can_kill_says_so():
    assert "Slam in 2: can kill" in cast("#@..S#", hero={"hp": 9}).press(".").sidebar


def test_the_cost_of_a_mark_counts_a_shield_only_if_it_lasts_until_then():
    def cost(turns):
        mod = CAST + "    buffs: {shield: {flags: [invulnerable]}}"
        start = {
            "when": "spawn",
            "do": {"apply": {"buff": "shield", "turns": turns, "who": "self"}},
        }
        return (
            playing("#@..S#", LEGEND, mod=mod, hero={"rules": {"start": start}}).press(".").sidebar
        )

    assert "up to -9" in cost(1)
    assert "Slam in 2" in cost(9) and "up to" not in cost(9)


def test_a_boss_shows_its_intent_counters_and_odds_at_80_columns():
    player = cast("#@..O#", boss="ogre", hero={"accuracy": 20, "evasion": 20}).press(".").idle()
    assert "leaps in 8 Rage ■■·· 2/4 You 75% hit, 10 dmg It 25% hit, 4-6 dmg" in player.sidebar


def test_odds_are_worked_out_after_the_key_and_give_way_to_the_next():
    player = cast("#@..O#").send(Key("."))
    assert "You …" in player.sidebar
    player.backend.inputs.append(Key("."))
    assert "You …" in player.idle(3).sidebar
    player.backend.inputs.clear()
    assert "You 99% hit" in player.idle().sidebar


def test_looking_shows_the_creature_at_once_and_its_odds_when_no_key_waits():
    player = cast("#@..O#")
    player.backend.inputs.append(Key("."))
    assert "Working out the odds" in player.send(Key("x")).text and "100/100 HP" in player.text
    player.backend.inputs.clear()
    assert "kills in 10+" in player.idle().text and "Working" not in player.text


def test_a_count_that_the_hero_began_without_shows_only_while_it_has_some():
    hero = {
        "vars": {
            "block": {"max": 12, "show": "count"},
            "darts": {"start": 1, "show": "count"},
            "rage": {"max": 2, "show": "bar"},
        },
        "abilities": {"brace": {"do": {"add": {"block": 3, "darts": -1}}}},
    }
    player = cast("#@.#", hero=hero)
    assert "Block" not in player.sidebar and "Darts 1 Rage ·· 0/2" in player.sidebar
    assert "Block 3/12 Darts 0" in player.press("S").sidebar


def test_like_enemies_share_a_row():
    sidebar = cast("#rr@rr#").press("right").sidebar
    assert "Rat x4 10-20" in sidebar and sidebar.count("Rat") == 1


def test_a_crowd_of_all_kinds_never_pushes_the_boss_out():
    letters = "abcdefghijklmnopqstuvwxy"
    imps = "".join(f"      imp_{one}: {{hp: 5, speed: 0}}\n" for one in letters)
    mod = CAST.replace("    items:", f"{imps}    items:")
    drawing = f"#{letters[:12]}#\n#.....@.....O#\n#{letters[12:]}#"
    legend = LEGEND | {one: f"imp_{one}" for one in letters}
    sidebar = playing(drawing, legend, mod=mod, boss="ogre").idle().sidebar
    assert "─ O Ogre 100 » leaps in 9 Rage" in sidebar
    assert "You 100% hit" in sidebar and " more" in sidebar


def test_own_abilities_fill_the_slots_in_order_with_their_costs_and_waits():
    player = cast("#@.#", hero=MAGE)
    slots = "A Tonic x1 S Ward ready D Bolt 2 mana F Nova 1 mana G Blink"
    assert player.sidebar.endswith(slots)
    assert "S Ward in 2 D Bolt 2 mana F Nova 1 mana, in 2" in player.press("S", "F").sidebar
    assert "Bolt, costs 2 mana" in player.press("D").text


def test_the_slots_take_what_the_fight_calls_for_first():
    hero = {"gear": {"rod": 1, "bell": 1}}
    assert cast("#@.#", hero=hero).sidebar.endswith("─ S Rod")
    tactics = {"moves": {"wake": {"do": {"use": {"item": "bell", "ability": "polish"}}}}}
    player = cast("#@.#", hero=hero, tactics=tactics)
    assert player.sidebar.endswith("S Bell D Rod")
    assert "You polish the bell." in player.press("S").text


def test_a_slot_that_the_player_filled_takes_nothing_else_in_a_fight_without_the_item():
    profile = Profile()
    profile.slots = {"test_hero": {"slot_2": "items.rod.abilities.zap"}}
    session = cast("#@.#", hero={"abilities": {"ward": {"do": {"heal": 1}}}}).session
    player = Player(session, profile=profile).press("S")
    assert player.sidebar.endswith("S Rod none D Ward") and player.picture.turn == 0


def test_a_shared_row_gives_up_its_highest_hp_before_its_name():
    mod = """
    creatures:
      shade: {name: Shadow Yog, speed: 0, hp: 3000}
    """
    player = playing("#s@.s#", {"s": "shade"}, mod=mod).press("left")
    assert "Shadow Yog x2 2990+" in player.sidebar


def afflicted(*applied, **staging):
    buffs = "".join(f"      curse_{n}: {{harmful: true}}\n" for n in range(50))
    mod = f"{CAST}    buffs:\n      aggro: {{}}\n      stacks: {{harmful: true}}\n{buffs}"
    rule = {"when": "start", "do": [{"apply": {"who": "hero"} | one} for one in applied]}
    return playing("#@.r.r#", LEGEND, mod=mod, rules={"begin": rule}, **staging).sidebar


def test_a_status_shows_with_its_strength_and_even_if_it_never_ends():
    sidebar = afflicted({"buff": "aggro"}, {"buff": "stacks", "power": 9, "turns": 4})
    assert "Stacks x9 (5 turns) Aggro" in sidebar


def test_statuses_that_do_not_fit_are_counted():
    sidebar = afflicted(*({"buff": f"curse_{n}"} for n in range(50)))
    shown = sidebar.count("Curse")
    assert shown >= 20 and f"+{50 - shown} more" in sidebar and "Rat x2" in sidebar


def test_an_enemy_shows_all_its_statuses_while_there_is_room():
    curses = ({"buff": f"curse_{n}", "who": "rat"} for n in range(9))
    assert afflicted(*curses).count("Curse") == 9


def test_a_shared_row_shows_a_status_of_one_that_is_not_the_nearest():
    assert "Aggro" in afflicted({"buff": "aggro", "who": {"group": "rat", "in": {"ring": 4}}})


@pytest.mark.parametrize(
    ("keys", "sign"),
    [
        ("speed: 2, moves: {throw: {do: {attack: {ranged: true}}}}", "»"),
        ("speed: 1, moves: {throw: {time: 0.5, do: {damage: 1}}}", "»»"),
        ("speed: 2", "»»"),
    ],
)
def test_the_actions_of_a_creature_are_counted_by_what_it_would_do(keys, sign):
    mod = f"creatures: {{imp: {{hp: 9, damage: 1, {keys}}}}}"
    assert f"Imp 9 {sign} " in playing("#@....i#", {"i": "imp"}, mod=mod).sidebar
