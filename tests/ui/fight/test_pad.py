"""In a fight of announced blows, the pad says what each step costs and hits, and is right."""

import json
import random
import re

import pytest

from roguelike.engine.core.dice import seeded
from roguelike.engine.observers.events import is_hero
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import perform
from roguelike.game.session.fight_setup import FightSetup, bosses_of
from roguelike.game.session.session import Session
from roguelike.ui.config.keymap import SLOTS
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.display.marks import FAINT
from tests.scenario import content_of
from tests.ui.announced import KEYS, LUNGER, ROOM, SLAM, announced, pad
from tests.ui.player import LATER, NEXT, Player, playing

CONTENT = content_of("")
FIGHTS = [one for one in CONTENT.ids("encounters") if one.startswith("descent")]
MATCHUPS = [(fight, hero) for fight in FIGHTS for hero in CONTENT.heroes_for(fight)]
TURNS = 12


def really(fight, command, seed):
    """Give a command on other dice. Give the fight, and the damage that the hero took."""
    recorder = Recorder()
    trial = copy_fight(fight, recorder)
    trial.dice = seeded(seed)
    assert perform(trial, command) is None
    blows = (one for one in recorder.events if one.event == "damage" and is_hero(one.target))
    return trial, sum(one.amount for one in blows)


def check(player, forecasts, seed):
    """Compare each square of the pad with the real turn. Give the keys of the safe ones."""
    fight, squares = player.session.fight, pad(player)
    assert squares.keys() == {KEYS[way] for way in forecasts}
    for way, forecast in forecasts.items():
        trial, cost = really(fight, forecast.command, seed)
        verdict = squares[KEYS[way]][0]
        where = f"{KEYS[way]} cost {cost}:\n{player.text}"
        if not (verdict.startswith(("die", "lose")) or forecast.meets_unknown_mark):
            said = int(match[1]) if (match := re.match(r"-(\d+)", verdict)) else 0
            assert trial.hero.alive and cost <= said, where
    return [key for key, (verdict, _) in squares.items() if verdict == "safe"]


@pytest.mark.parametrize(("encounter", "hero"), MATCHUPS)
def test_no_turn_costs_more_than_the_pad_said(encounter, hero):
    dice = random.Random(f"{encounter} {hero}")
    bosses = bosses_of(CONTENT.matchup(encounter, hero).encounter)
    phase = dice.choice(["", *(one.path for boss in bosses for one in boss.phases[1:])])
    session = Session(CONTENT, FightSetup(encounter, hero, dice.randrange(1000), phase=phase))
    player = Player(session, Settings(hints=False, animations=False))
    play = player.screen.play
    assert player.picture.announced
    for turn in range(TURNS):
        if session.over:
            break
        if dice.random() < 0.25:
            player.press(player.app.keymap.key(dice.choice(SLOTS[1:3])))
        choices = getattr(play.mode, "choices", None)
        if choices is None or not choices.forecasts:
            play.mode, choices = None, play.steps
            del player.app.screens[1:]
        if not session.over:
            safe = check(player.idle(pause=0), choices.forecasts, turn)
            play.act(choices.forecasts[way_of(dice.choice(safe or list(pad(player))))].command)
            play.mode = None


def way_of(key):
    return next(way for way in KEYS if KEYS[way] == key)


def test_the_pad_gives_each_steps_cost_and_hits():
    player = announced("#####\n#.@.#\n#...#\n#.O.#\n#####", ogre=SLAM).press(".")
    assert pad(player) == {
        "h": ("safe", ""),
        ".": ("-8", ""),
        "l": ("safe", ""),
        "b": ("safe", "O3"),
        "j": ("safe", "O3"),
        "n": ("safe", "O3"),
    }
    assert player.shown_at((1, 2)) == ". " and "Slam next: -8" in player.sidebar


def test_a_marked_step_is_safe_if_it_kills_the_marks_owner():
    wide = {"moves": {"slam": SLAM["moves"]["slam"] | {"area": {"radius": 2, "around": "target"}}}}
    player = announced("#.@.r..O#", ogre={}, rat=wide | {"hp": 3}).press(".")
    assert pad(player) == {"h": ("-8", ""), ".": ("-8", ""), "l": ("safe", "r✗")}


def test_a_hit_that_no_step_changes_is_in_every_square():
    ray = {"moves": {"slam": SLAM["moves"]["slam"] | {"area": {"line": 2}}}}
    player = announced("#.@.b...rO#", ogre=ray, rat={}, bat={}).press(".")
    assert pad(player) == {"h": ("safe", "r8"), ".": ("safe", "r8"), "l": ("safe", "b3 r8")}


def test_a_blow_that_does_no_damage_shows_as_struck():
    gong = {"rules": {"hard": {"when": "taking_damage", "do": "cancel"}}}
    assert pad(announced("#@.g..O#", ogre={}, gong=gong))["l"] == ("safe", "g*")


@pytest.mark.parametrize(("hp", "shown"), [(3, "O3 ✗✗"), (9, "O3 …")])
def test_a_crowded_square_keeps_the_bosss_damage(hp, shown):
    blast = {"when": "step", "do": {"damage": {"amount": 3, "who": "enemies"}}}
    player = announced("#@.rr.O#", {"rules": {"blast": blast}}, ogre={}, rat={"hp": hp})
    assert pad(player)["l"] == ("safe", shown)


def test_the_pad_counts_what_a_pushed_mark_and_the_ground_do_to_enemies():
    rules = {
        "lunge": LUNGER["rules"]["lunge"] | {"do": {"push": {"distance": 1, "who": "enemies"}}}
    }
    terrain = {"tacks": {"glyph": "^", "rules": {"prick": {"when": "enter", "do": {"damage": 6}}}}}
    player = announced("#@.O^#", {"rules": rules}, {"terrain": terrain}, {"^": "tacks"}, ogre={})
    assert pad(player)["l"] == ("safe", "O6")
    slam = SLAM["moves"]["slam"] | {"follows": True, "area": {"line": 1, "toward": "east"}}
    foes = {"ogre": {"moves": {"slam": slam}}, "rat": {"flags": ["anchored"]}}
    assert pad(announced("#@.O.r#", {"rules": rules}, **foes).press("."))["l"] == ("safe", "r8")


def test_a_step_that_leaves_no_way_out_of_a_later_mark_says_so():
    slow = SLAM["moves"]["slam"] | {"windup": 2, "area": {"radius": 1, "around": "target"}}
    player = announced("#.@.....O#", ogre={"moves": {"slam": slow}}).press(".")
    assert pad(player) == {"h": ("stuck", ""), ".": ("stuck", ""), "l": ("safe", "")}
    assert player.shown_at((1, 0)) == LATER[0] + "2"


def test_the_map_flags_a_harmful_step_that_no_mark_shows():
    thorn = {"when": "step", "do": {"damage": {"amount": 2, "who": "self"}}}
    player = announced("#~@..O#", {"rules": {"thorn": thorn}}, ogre={})
    assert [player.shown_at((x, 0)) for x in (1, 3, 4)] == ["~!", ".!", ". "]


def warded(ward, holder):
    """A hero, or its item, with a shown variable that is spent before HP are."""
    name = "ward" if holder == "hero" else "item.ward"
    take = [{"add": {name: "-value", "amount": "-value"}}, {"if": "amount == 0", "do": "cancel"}]
    soak = {"when": "taking_damage", "do": {"value": f"min({name}, amount)", "do": take}}
    keys = {"vars": {"ward": {"start": ward, "show": "count"}}, "rules": {"soak": soak}}
    if holder == "hero":
        return announced("#.@...O#", keys, ogre=SLAM).press(".")
    mod = {"items": {"talisman": keys | {"name": "ward"}}}
    return announced("#.@...O#", {"gear": {"talisman": 1}}, mod, ogre=SLAM).press(".")


@pytest.mark.parametrize("holder", ["hero", "item"])
@pytest.mark.parametrize(("ward", "cost"), [(9, "(-8)"), (5, "-3(5)")])
def test_what_a_blow_takes_from_a_shown_variable_is_a_cost(ward, cost, holder):
    player = warded(ward, holder)
    assert pad(player) == {"h": ("safe", ""), ".": (cost, ""), "l": ("safe", "")}
    assert "( ) is ward" in player.words and f"O slam {cost}" in player.words
    assert f"Slam next: {cost}" in player.sidebar and f".{cost:>5}" in player.text


def test_attack_does_not_spend_a_shown_variable_on_a_blow():
    soak = {"when": "taking_damage", "do": [{"add": {"ward": -1}}, "cancel"]}
    hero = {"vars": {"ward": {"start": 3, "show": "count"}}}
    hero["rules"] = LUNGER["rules"] | {"soak": soak}
    lane = {"moves": {"slam": SLAM["moves"]["slam"] | {"area": {"line": 2}}}}
    player = announced("#.@.O#", hero, ogre=lane).press(".")
    assert pad(player)["l"] == ("(-1)", "O3") and player.shown_at((3, 0)) == NEXT
    assert player.press("tab").picture.hero.cell == (1, 0)


def test_what_a_step_itself_uses_up_is_no_harm():
    tire = {"when": "step", "do": {"add": {"breath": -1}}}
    hero = {"vars": {"breath": {"start": 3, "show": "count"}}, "rules": {"tire": tire}}
    wide = {"moves": {"slam": SLAM["moves"]["slam"] | {"area": {"line": 2}}}}
    squares = pad(announced("#.@.O#", hero, ogre=wide).press("."))
    assert (squares["h"][0], squares["l"][0]) == ("safe", "-8")


def test_a_cost_that_dice_decide_is_the_worst_and_not_called_certain():
    fickle = SLAM["moves"]["slam"] | {"do": {"damage": "9 - (1..4)"}}
    player = announced("#@..O#", ogre={"moves": {"slam": fickle}}).press(".").idle()
    assert pad(player)["."] == ("-8?", "")


def test_the_pad_names_death_a_status_and_a_win():
    assert pad(announced("#@..O#", {"hp": 8}, ogre=SLAM).press("."))["."][0] == "die"
    assert pad(announced("#@.O#", ogre={"hp": 3}))["l"] == ("win", "O✗")
    stun = SLAM["moves"]["slam"] | {"do": {"apply": {"buff": "tied", "turns": 3}}}
    mod = {"buffs": {"tied": {"harmful": True}}}
    player = announced("#@..O#", None, mod, ogre={"moves": {"slam": stun}}).press(".")
    assert pad(player)["."][0] == "tied"


def test_the_mark_of_one_never_seen_is_not_called_safe():
    ghost = SLAM | {"flags": ["invisible"]}
    player = announced("#g.@..O#", ogre={}, ghost=ghost).press(".")
    assert pad(player)["."][0] == "-?" and pad(player)["l"][0] == "safe"


@pytest.mark.parametrize("how", ["windup", "later"])
def test_the_screen_is_the_same_whichever_is_the_original(how):
    def hex_of(steps):
        area = {"line": 3}
        if how == "windup":
            return {"moves": {"hex": {"windup": 1, "area": area, "do": steps}}}
        return {"moves": {"hex": {"do": {"later": {"turns": 1, "area": area, "do": steps}}}}}

    shade = hex_of([]) | {"name": "Ogre", "glyph": "O", "hp": 1, "disguise": "ogre"}
    one, other = (
        announced(drawing, ogre=hex_of({"damage": 7}), shade=shade).press(".").idle()
        for drawing in ("#O..@..s#", "#s..@..O#")
    )
    assert one.lines == other.lines
    assert pad(one) == {"h": ("-7?", ""), ".": ("-7", ""), "l": ("-7?", "")}
    for costs in (["-7", "-7", "safe"], ["safe", "-7", "-7"], ["-7?", "-7", "-7?"]):
        assert one.press("w").idle().lines == other.press("w").idle().lines
        assert (one.backend.console.rgb == other.backend.console.rgb).all()
        assert [cost for cost, _ in pad(one).values()] == costs


def among_doubles(drawing, **ogre):
    line = {"windup": 1, "area": {"line": 2}}
    shade = {"name": "Ogre", "glyph": "O", "hp": 1, "disguise": "ogre"}
    shade["moves"] = {"hex": line | {"do": []}}
    ogre["moves"] = {"hex": line | {"do": {"damage": 7}}}
    return announced(drawing, ogre=ogre, shade=shade)


@pytest.mark.parametrize("drawing", ["#O..@..s#", "#s..@..O#"])
def test_the_map_and_the_list_go_by_a_belief(drawing):
    player = among_doubles(drawing).press(".", "w")
    assert "If O W is real" in player.words and "O W hex -7" in player.words
    assert "O E hex" not in player.words and player.picture.turn == 1
    assert [player.shown_at((x, 0)) for x in (1, 3, 5, 7)] == ["O*", NEXT, FAINT, "o*"]


@pytest.mark.parametrize("drawing", ["#O.@.s#", "#s.@.O#"])
@pytest.mark.parametrize(("keys", "cell"), [("w", (2, 0)), ("ww", (4, 0))])
def test_attack_strikes_the_one_believed_in(drawing, keys, cell):
    player = among_doubles(drawing).press(*keys)
    assert sorted(hit for _, hit in pad(player).values()) == ["", "O3", "double"]
    assert player.press("tab").picture.hero.cell == cell


@pytest.mark.parametrize("keys", ["w", "ww"])
def test_a_belief_lasts_until_one_of_the_lookalikes_teleports(keys):
    hop = {"when": "turn", "if": "turn == 1", "do": {"teleport": {"ring": 1}}}
    player = among_doubles("#.O....@....s.#", rules={"hop": hop}).press(*keys, ".")
    assert "is real ─" in player.words
    assert "Your steps" in player.press(".").words


@pytest.mark.parametrize(("keys", "title"), [("w", "If O W is real"), ("www", "Your steps")])
def test_a_belief_outlasts_the_death_of_another_lookalike(keys, title):
    player = among_doubles("#.O..s...@.s#").press(*keys, "l")
    assert [one.visible for one in player.picture.figures if one.in_doubt] == [True, True]
    assert title in player.words


def test_the_list_gives_no_owner_for_a_mark_of_the_heros():
    rockfall = {"when": "spawn", "area": {"radius": 0}}
    rockfall["do"] = {"later": {"turns": 2, "do": {"damage": {"amount": 4, "who": "self"}}}}
    player = announced("#.@...O#", {"rules": {"rockfall": rockfall}}, ogre={})
    assert f"{LATER[0]}3 rockfall" in player.words


def test_a_click_on_the_pad_makes_that_step():
    player = announced(ROOM, ogre={})
    x, y = player.picture.hero.cell
    assert player.mouse("click", player.find("y safe")).picture.hero.cell == (x - 1, y - 1)


def test_a_classic_fight_has_no_pad_though_an_announcer_is_defined():
    mod = json.dumps({"creatures": {"ogre": {"hp": 9, "announces": True}}})
    assert "Your steps" not in playing("#@.P#", mod=mod).text


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (200, 60)])
def test_the_largest_shipped_arena_shows_whole_beside_the_pad(size):
    player = announced("\n".join(["#" * 15, "#@" + "." * 11 + "O#", "#" * 15]), ogre={}, size=size)
    assert "Your steps" in player.text and len(pad(player)) == 2
    assert re.search(r"#.*@.*O.*#", player.text)


def test_attack_prefers_the_step_that_hits_to_walking_into_an_enemy():
    hero = {
        "damage": 9,
        "rules": {
            "cut": {
                "when": "step",
                "do": {"damage": {"amount": 2, "who": {"group": "enemies", "stepped": "past"}}},
            }
        },
    }
    player = announced("#...#\n#@O.#", hero, ogre={}).press("tab")
    assert player.picture.hero.cell != (1, 1) and player.picture.figures[0].hp == 97


def test_attack_makes_no_step_that_costs_hp():
    lane = {"moves": {"slam": SLAM["moves"]["slam"] | {"area": {"line": 2}}}}
    player = announced("#.@.O#", ogre=lane).press(".", "tab")
    assert player.picture.hero.cell == (1, 0) and player.picture.hero.hp == 40
    player = announced("#@.O#", ogre=lane).press(".", "tab")
    assert player.picture.turn == 1 and "No step is safe" in player.words
