import re

import pytest

from roguelike.bots.runner import BotRunner
from roguelike.content.declaring.advice import OCCASIONS
from roguelike.content.formulas.bot_words import BOT_WORDS
from roguelike.content.tactics.places import PLACES
from roguelike.content.tactics.tactics import TACTICS
from roguelike.engine.core.codes import ONGOING
from roguelike.engine.new_fight import new_fight
from roguelike.engine.storage.clone import copy_fight
from tests.paths import CHECKOUT
from tests.scenario import content_of

MANUAL = (CHECKOUT / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("encounter", content_of("").ids("encounters"))
def test_a_bot_carries_nothing_between_turns_or_fights_and_is_never_refused(encounter):
    content = content_of("")
    veteran, novice = (content.make_bot("tactician", encounter) for _ in range(2))
    matchup = content.matchup(encounter)
    runner, elsewhere = (BotRunner(new_fight(matchup, seed), veteran) for seed in (1, 2))
    while runner.fight.result == ONGOING and runner.fight.hero_turns < 30:
        expected = novice.choose(BotRunner(copy_fight(runner.fight), novice).view)
        assert runner.view.refusal(expected) is None
        assert runner.step().same_as(expected)
        if elsewhere.fight.result == ONGOING:
            elsewhere.step()


def test_the_manual_lists_the_tacticians_moves_with_their_priorities():
    moves = content_of("").model("bots", "tactician").moves
    listed = re.findall(r"^\| (-?\d+) \| `(\w+)` \|", MANUAL, re.MULTILINE)
    assert listed == [(str(move.priority), name) for name, move in moves.items()]


def test_the_manual_names_every_tactic_place_occasion_and_word():
    words = [*TACTICS, *PLACES, *OCCASIONS, *(word.name for word in BOT_WORDS)]
    assert [word for word in words if not re.search(rf"`{word}\b", MANUAL)] == []
