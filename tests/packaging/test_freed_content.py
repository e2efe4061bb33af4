"""Compiled code keeps no reference that would stop content from being freed."""

import gc

from roguelike.bots.runner import play_out
from roguelike.engine.model.definitions import CreatureKind
from roguelike.game.session.fight_setup import FightSetup
from tests.scenario import content_of


def test_the_rules_of_finished_fights_are_freed():
    def kinds_left_after_a_fight():
        content = content_of("").with_more_mutators(["descent_flood"])
        fight = FightSetup("descent_goo", "descent_mage", 0).open(content)
        play_out(fight, content.make_bot("tactician", "descent_goo"))
        gc.collect()
        return sum(isinstance(one, CreatureKind) for one in gc.get_objects())

    counts = [kinds_left_after_a_fight() for _ in range(4)]
    assert 0 < counts[-1] <= counts[1]
