import random
import re

import pytest

from roguelike.engine.systems.turns.commands import USE, Command
from roguelike.errors import UsageError
from roguelike.game.storage.history import read_history
from roguelike.ui.menus.router import first_screen
from roguelike.ui.toolkit.inputs import NAMED_KEYS, Key, Mouse
from tests.game.world import CLIMB, climb
from tests.ui.menus.player import Player


def at_start(root, *settings):
    return Player(climb(*settings), root).choose("Climb").choose("Porter")


def at_second_choice(root, *settings):
    return at_start(root, *settings).press("a").fight_out().press("enter")


def in_camp(root):
    return at_second_choice(root).press("b")


def cleared(root):
    player = in_camp(root).press("a", "e", "f").fight_out().press("enter")
    return player.press("a", "d", "f").fight_out()


def test_the_bosses_stand_side_by_side_with_their_omens_and_prizes(tmp_path):
    settings = ("campaigns.climb.briefings.lynx.prize=ram_horn",)
    text = at_second_choice(tmp_path, *settings).text
    assert re.search("> a Eagle .* b Lynx", text)
    assert re.search(r"Omen: Hail\. You start .* Omen: Frost\. Every", text)
    assert re.search(r"│ │ Prize: Ram horn\. A horn", text)


def test_the_first_fight_has_no_camp_and_a_single_boss_no_choice(tmp_path):
    assert at_start(tmp_path).press("right", "enter").top.session.setup.encounter == "ram"
    assert at_start(tmp_path).press(Mouse("click", 5, 3)).top.session.setup.encounter == "ibex"
    assert at_start(tmp_path, "campaigns.climb.stages.0.offered=1").top.session


def test_the_camp_shows_the_build_and_undoes_the_picks_and_then_the_boss(tmp_path):
    player = in_camp(tmp_path)
    fresh = player.text
    text = player.press("a", "g").text
    for row in ("48 HP", "Abilities  Jab", "Keepsake   Stout heart", "Carried    Canteen 3/3"):
        assert row in text
    assert "Stout heart: Eight more HP." in player.press("v").text
    player.press("escape", "escape")
    player = Player(climb(), tmp_path).press("c")
    assert "Canteen 2/2" in player.press("U").text
    assert player.press("U").text == fresh
    assert "choose boss 2 of 3" in player.press("U").text


def test_another_boss_keeps_the_picks_and_leaving_without_one_asks_first(tmp_path):
    player = in_camp(tmp_path).press("a", "n", "a")
    assert "Next: Eagle" in player.text
    assert "Keepsake   Stout heart" in player.text
    assert "You have picked nothing from: Training." in player.press("f").text


def test_the_briefing_has_the_numbers_that_the_fights_mutators_give(tmp_path):
    player = in_camp(tmp_path).press("a", "e", "f").fight_out().press("enter", "r")
    assert "30 HP" in player.text
    assert "This fight: Thin air." in player.text


def test_the_end_shows_the_route_build_rank_and_seed_and_opens_a_rank_for_that_hero(tmp_path):
    player = cleared(tmp_path).press("enter")
    for row in ("Porter · rank 0 · seed 1", "2. Lynx  Frost  won", "Stout heart, Spur"):
        assert row in player.text
    assert "Rank 1 is now open to the Porter." in player.text
    assert "Porter, rank 0" in player.press("escape", "s").text
    player.press("escape").choose("Climb")
    assert "Rank 1: Every beast hits harder." in player.press("right").text
    assert "Rank 1:" not in player.press("left").text
    assert "Seer · 40 HP · rank 0" in player.press("down", "right", "enter").text
    player.press("escape").choose("Climb")
    assert "Porter · 40 HP · rank 1" in player.press("enter").text


def test_practice_lists_the_campaigns_fights_and_keeps_each_heros_medals(tmp_path):
    player = Player(climb(), tmp_path).choose("Practice")
    assert re.search("── Climb .*\n > Ram", player.text)
    player.choose("Ram").choose("Seer").press(".")
    session = player.top.session
    player.top.play.act(sip(session))
    assert "Medals: Quick." in player.fight_out().text
    player.press("escape").choose("Practice")
    assert "Quick: Win within 6 turns. Won by: Seer." in player.text
    assert re.search("Seer +1 medal", player.press("enter").text)
    assert read_history(tmp_path)[0].medals == ["quick"]


def sip(session):
    canteen = session.fight.hero.inventory.items[0]
    return Command(USE, -1, 0, canteen.kind.trait.abilities[0])


def test_the_command_line_gives_a_heros_form_and_any_rank(tmp_path):
    def start(name, rank):
        first = first_screen([CLIMB], [], name, "porter", 1, None, False, tmp_path, rank=rank)
        return Player(None, tmp_path, first=first)

    assert "Porter · 30 HP · rank 2" in start("climb", 2).text
    assert start("lynx", 1).top.session.content.mutators == ("steep",)
    with pytest.raises(UsageError, match="has no rank 3"):
        start("climb", 3)


@pytest.mark.parametrize("start", [at_second_choice, in_camp])
def test_random_keys_clicks_and_resizes_never_crash_a_screen(tmp_path, start):
    chance = random.Random(1)
    keys = [*(key for key in NAMED_KEYS if key != "escape"), *"abcdegnrvU", *["enter"] * 4]
    player = start(tmp_path)
    seen = set()
    for _ in range(80):
        player.backend.columns, player.backend.rows = chance.choice([(80, 24), (121, 41)])
        mouse = Mouse(chance.choice(["click", "move"]), chance.randrange(80), chance.randrange(20))
        player.press(mouse if chance.random() < 0.2 else Key(chance.choice(keys)))
        seen.add(player.text)
        assert "That did not work" not in player.text
    assert len(seen) > 3
