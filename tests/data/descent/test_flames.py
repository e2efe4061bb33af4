"""A cell that burns behind the hero does so for as long as its text says."""

import pytest

from tests.data.descent.hall import give, lost, numbers
from tests.scenario import Scenario, stage


def with_live_coal():
    return give(stage("@....P", hero="descent_warrior"), "live_coal"), numbers("live_coal").turns


def with_embers():
    content = stage("@....P", hero="descent_warrior").content
    scene = Scenario(content.with_mutators(["descent_elite_embers"]), "test", None, 1)
    return scene, numbers("elite_embers", section="mutators").turns


@pytest.mark.parametrize("start", [with_live_coal, with_embers])
def test_a_cell_that_was_left_burns_for_its_turns(start):
    _, turns = start()
    burnt = [
        lost(start()[0].move("e").wait(waits).move("w").hero) > 0 for waits in range(turns + 1)
    ]
    assert burnt == [True] * turns + [False]
