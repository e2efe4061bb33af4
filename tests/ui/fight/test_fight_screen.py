import pytest

from roguelike.ui.config.profile import Profile
from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import Key
from tests.ui.player import LATER, Player, playing

ROOM = """
    #######
    #.....#
    #..@..#
    #.....#
    #######
"""
OGRE = """
    creatures:
      ogre:
        glyph: O
        hp: 100
        damage: 3
        accuracy: 10
        phases:
          angry: {starts: health <= 50%}
          risen: {starts: death, hp: 40}
"""


def creature(keys):
    return f"creatures: {{foe: {{glyph: F, hp: 100, accuracy: 10, {keys}}}}}"


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        (("up", "k", "8"), (3, 1)),
        (("down", "j", "2"), (3, 3)),
        (("left", "h", "4"), (2, 2)),
        (("right", "l", "6"), (4, 2)),
        (("y", "7", "home"), (2, 1)),
        (("u", "9", "pageup"), (4, 1)),
        (("b", "1", "end"), (2, 3)),
        (("n", "3", "pagedown"), (4, 3)),
        ((".", "5", "center"), (3, 2)),
    ],
)
def test_arrow_vi_and_keypad_keys_take_the_same_step(keys, cell):
    for key in keys:
        picture = playing(ROOM).press(key).picture
        assert (picture.hero.cell, picture.turn) == (cell, 1)


def test_a_refused_step_says_why_and_takes_no_turn():
    player = playing(ROOM).press("up", "up")
    assert "The way is blocked." in player.text
    assert player.picture.turn == 1


def test_a_boss_bar_shows_health_phase_marks_and_further_lives():
    player = playing("#@O#", {"O": "ogre"}, mod=OGRE, boss="ogre").press("right", "right")
    top = player.lines[0]
    assert top.startswith("Ogre █") and "80/100 +1 life" in top
    bar = top[5:].split()[0]
    assert bar.index("┃") == round(len(bar) / 2)
    assert bar.index("░") == round(len(bar) * 0.8)


def test_many_bosses_share_a_row_and_dormant_crowds_a_line():
    legend = {"O": {"creature": "ogre", "state": "passive"}}
    player = playing("#OOOO@PPPP#", legend, mod=OGRE, boss="ogre").press("right")
    assert player.lines[0].startswith("Ogre x4 █") and player.lines[0].count(" █") == 4
    assert "Test Post x3, still" in player.text and "99990" in player.text


def test_the_sidebar_has_the_variables_that_the_encounter_shows():
    rules = {"rise": {"when": "turn", "do": {"add": {"fight.tide_level": 2}}}}
    player = playing(ROOM, rules=rules, vars={"tide_level": 5, "secret": 1}, shown="tide_level")
    assert "Tide level 7" in player.press(".").text and "ecret" not in player.text


def test_a_badly_hurt_hero_is_told_the_key_that_heals():
    hero = {"hp": 10, "gear": {"potion_of_healing": 2}}
    player = playing(
        "#@F#", {"F": "foe"}, mod=creature("damage: 3"), hero=hero, settings=Settings()
    )
    assert "badly hurt" not in player.press(".").text
    assert "You are badly hurt. A: Drink potion of healing (2 left)." in player.press(".").words
    assert "badly hurt" not in player.press("A").text


def test_a_status_shows_its_turns_left():
    mod = creature(
        "damage: 1, rules: {hex: {when: hit, once: true, do: {apply: {buff: weakness, turns: 6}}}}"
    )
    player = playing("#@F#", {"F": "foe"}, mod=mod).press(".")
    assert "Weakness 6" in player.text
    assert "Weakness 5" in player.press(".").text


def test_the_sidebar_says_who_acts_before_the_next_turn():
    mod = "creatures: {hare: {hp: 1, speed: 2}, snail: {hp: 1, state: passive}, mule: {hp: 1}}"
    player = playing("#@.....HSM#", {"H": "hare", "S": "snail", "M": "mule"}, mod=mod)
    rows = {name: player.lines[player.find(name)[1]][-2:] for name in ("Hare", "Snail", "Mule")}
    assert rows == {"Hare": "»»", "Snail": "  ", "Mule": "» "}


@pytest.mark.parametrize("turns", [0.4, 1, 1.4, 2])
def test_a_stunned_enemy_has_the_sign_just_when_it_will_act(turns):
    mod = f"""
        buffs: {{dazed: {{flags: [helpless], turns: {turns}}}}}
        creatures:
          hare:
            hp: 999
            damage: 1
            accuracy: 9999
            modify: {{action_time: value * 0.7}}
            rules: {{reel: {{when: hurt, do: {{apply: {{buff: dazed, who: self}}}}}}}}
    """
    player = playing("#@H#", {"H": "hare"}, mod=mod)
    for _ in range(4):
        player.press("right")
        for _ in range(3):
            (hare,) = (one for one in player.picture.figures if one.name == "Hare")
            hp = player.picture.hero.hp
            assert hp - player.press(".").picture.hero.hp == hare.acts


def test_marked_cells_count_down_the_heros_own_actions():
    slam = "{windup: 2, cooldown: 9, area: {radius: 1, around: target}, do: {damage: 9}}"
    mod = creature(f"moves: {{slam: {slam}}}")
    player = playing("#...@...F#", {"F": "foe"}, mod=mod).press(".")
    assert [player.shown_at((x, 0)) for x in (2, 3, 4)] == [". ", LATER, "@2"]
    assert "Foe prepares slam!" in player.text
    assert player.press(".").shown_at((4, 0)) == "@1"
    assert "Foe hits you for 9 (slam)." in player.press(".").text


def test_gas_fire_traps_and_plants_differ_without_colour():
    rules = {
        "fumes": {
            "when": "start",
            "do": {
                "release": {
                    "gas": "toxic_gas",
                    "amount": 9,
                    "at": {"anywhere": True, "terrain": "water"},
                }
            },
        },
        "flames": {
            "when": "start",
            "do": {
                "release": {
                    "gas": "fire",
                    "amount": 9,
                    "at": {"anywhere": True, "terrain": "embers"},
                }
            },
        },
    }
    legend = {"a": "poison_trap", "b": "spent_trap", "e": "embers"}
    player = playing("#@.ab~e.%#", legend, rules=rules)
    assert [player.shown_at((x, 0)) for x in (3, 4, 5, 6, 8)] == ["^!", "_ ", "%░", "▲▲", "♣♣"]


def test_a_creature_that_is_slow_to_turn_shows_its_facing():
    mod = creature("flags: [stiff], rules: {turn: {when: turn, do: {face: target}}}, speed: 0")
    player = playing("#@..F.#", {"F": "foe"}, mod=mod).press(".")
    assert player.shown_at((4, 0)) == "F←"
    assert "facing west" in player.press("x").text


def test_the_camera_follows_the_hero_and_points_at_a_boss_off_screen():
    player = playing(
        f"#@{'.' * 70}O#", {"O": {"creature": "ogre", "state": "passive"}}, mod=OGRE, boss="ogre"
    )
    assert "O→" in player.text
    player.press(*["right"] * 30)
    assert player.picture.hero.cell == (31, 0)
    assert player.find("@")[0] == 26


def test_an_unseen_attackers_shot_shows_where_it_came_from():
    mod = creature("sight: 20, moves: {snipe: {do: {attack: {damage: 4}}}}")
    player = playing("#@......F#", {"F": "foe"}, mod=mod, sight=2).press(".")
    assert "Something to the east hits you for 4 (snipe)." in player.text
    assert "@ ------------F?" in player.text


def test_the_log_folds_repeats_and_can_be_scrolled():
    player = playing("#F@F#", {"F": "foe"}, mod=creature("damage: 2")).press(".", ".", ".")
    assert "Foe hits you twice for 4. (x3)" in player.text
    player.press(*["right", "."] * 4, *["up", "."] * 20, "m")
    assert "│ 1: Foe" not in player.text
    assert "│ 1: Foe hits you twice for 4. (x3)" in player.press("home").text


def test_a_shot_flies_and_any_key_skips_it_and_still_counts():
    mod = creature("moves: {snipe: {do: {attack: {damage: 4}}}}")
    player = playing("#@.....F#", {"F": "foe"}, mod=mod).send(Key("."))
    assert player.shown_at((6, 0)) == "--"
    player.screen.tick()
    player.app.render()
    assert (player.shown_at((5, 0)), player.shown_at((6, 0))) == ("--", ". ")
    player.send(Key("x"))
    assert "--" not in player.text and "read more" in player.text


def test_look_mode_gives_the_odds_both_ways_and_the_abilities_in_sentences():
    mod = creature("damage: 4..6, evasion: 10, armor: 2, flags: [vigilant], immune: [fire]")
    player = playing(
        "#@..F#", {"F": "foe"}, mod=mod, hero={"accuracy": 20, "evasion": 20, "hp": 30}
    )
    player.press("x")
    assert "You: 75% hit, 8-10 dmg (avg 9.0), kills in 10+" in player.text
    assert "It: 25% hit, 4-6 dmg (avg 5.0), kills in 5+" in player.text
    assert "immune to fire" in player.press("enter").words.lower()
    assert player.press("escape", "escape").picture.turn == 0


def test_a_wide_screen_shows_the_nearest_enemys_page_unasked():
    player = playing("#@..F#", {"F": "foe"}, mod=creature("damage: 4"), size=(160, 50))
    assert "It: 100% hit, 4 dmg" in player.idle().text


def test_hints_show_once_and_swallow_no_key(tmp_path):
    mod = creature("damage: 1, rules: {goo: {when: hit, do: {apply: caustic_ooze}}}")
    session = playing("#@F#", {"F": "foe"}, mod=mod).session
    player = Player(session, Settings(), profile=Profile(tmp_path / "profile.json"))
    assert "Hint: You are @" in player.text
    player.press(".")
    assert player.picture.turn == 1
    assert "It takes up to 1 HP a turn" in player.words
    again = Player(session, Settings(), profile=Profile(tmp_path / "profile.json"))
    assert "You are @" not in again.text and "eats at you" not in again.words


def test_a_hint_counts_only_the_creatures_that_the_hero_knows_of():
    mod = """
creatures: {owl: {hp: 5, speed: 0}}
buffs: {watched: {harmful: true, description: '{count(owl)} in sight.'}}
"""
    summon = {"summon": {"creature": "owl", "at": {"anywhere": True, "terrain": "water"}}}
    hoot = {"do": [summon, {"apply": {"buff": "watched", "who": "self"}}]}
    hero = {"abilities": {"hoot": hoot}}
    player = playing("#P@o#~#", {"o": "owl"}, mod=mod, hero=hero, settings=Settings()).press("S")
    assert len(player.session.fight.creatures) == 4
    assert "Watched: 1 in sight." in player.words


def test_the_opening_names_a_boss_yet_to_appear_and_shows_the_whole_briefing():
    rules = {"late": {"when": "turn", "if": "turn > 9", "do": {"summon": "ogre"}}}
    hall = "\n".join(["#...#"] * 30 + ["#.@.#"])
    briefing = f"Start here. {'And so on. ' * 40}End here."
    player = playing(
        hall, mod=OGRE, boss="ogre", rules=rules, description=briefing, settings=Settings()
    )
    assert "Ogre" in player.lines[0] and "#. @ . #" in player.text
    assert "Start here." in player.text and "End here." in player.words


def test_undo_is_for_practice_only():
    assert playing(ROOM).press("up", "left", "U").picture.hero.cell == (3, 1)
    player = playing(ROOM, practice=False).press("up", "U")
    assert player.picture.hero.cell == (3, 1) and "Only Practice" in player.text


def test_a_key_still_held_down_does_not_skip_the_result():
    player = playing("#@F#", {"F": "foe"}, mod="creatures: {foe: {hp: 1}}", boss="foe")
    player.press("right", "right", "tab")
    assert "Victory!" in player.text and player.calls == []
    assert player.press("enter").calls == ["end"]


def test_a_warning_about_saving_is_shown():
    player = playing(ROOM)
    player.session.warnings.append("The disk is full.")
    assert "The disk is full." in player.press(".").text


def test_too_small_a_screen_takes_no_key_until_it_grows():
    player = playing(ROOM, size=(60, 20)).press("up")
    assert "Too small: 60x20" in player.text and player.picture.turn == 0
    player.backend.columns, player.backend.rows = 80, 24
    assert player.press("up").picture.turn == 1


def test_help_shows_the_keys_in_force():
    player = playing(ROOM, settings=Settings(keys={"rest": ["w"]})).press("?")
    assert "w   rest until" in player.text


def test_the_options_change_the_screen_at_once():
    player = playing("#@O#", {"O": "ogre"}, mod=OGRE, boss="ogre")
    player.press("escape", "o", "down", "enter", "down", "enter", "escape")
    assert player.text.isascii()
    backgrounds = set(map(tuple, player.backend.console.bg.reshape(-1, 3).tolist()))
    assert palette.for_colorblind(palette.GOOD_BAR) in backgrounds
    assert palette.GOOD_BAR not in backgrounds


def test_wide_names_and_glyphs_keep_the_sidebar_in_line():
    mod = f"creatures: {{foe: {{name: {'沼の魔女' * 4}, glyph: 魔, hp: 77, state: passive}}}}"
    player = playing("#@.F.#", {"F": "foe"}, mod=mod, boss="foe")
    assert "@ . 魔. ##" in player.text
    row = next(y for y, line in enumerate(player.lines) if y and " 77 " in line)
    assert "".join(map(chr, player.backend.console.ch[row, 75:77])) == "77"


@pytest.mark.parametrize("key", ["д", "λ", "ך"])
def test_letter_keys_work_in_another_alphabet(key):
    assert playing("#@..#").press(key).picture.hero.cell == (2, 0)


def test_a_letter_of_another_alphabet_can_have_an_action_of_its_own():
    player = playing("#@..#", settings=Settings(keys={"wait": ["д"]})).press("д")
    assert (player.picture.hero.cell, player.picture.turn) == ((1, 0), 1)
