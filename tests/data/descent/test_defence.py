"""Block, Guard and the flask, where they meet each other and the relics."""

import pytest

from tests.data.descent.hall import STRIKE, give, line_up, lost, numbers, order, set_block

BLOW = 2


def guard_east(scene):
    for dummy in scene.all("dummy"):
        dummy.variables.set(scene.fight.book.slot("order"), float(STRIKE))
    return scene.use("descent_guard", at=(2, 0))


@pytest.mark.parametrize(("row", "block", "turned"), [(".@D", 5, BLOW), ("D@.", 5 - BLOW, 0)])
def test_block_takes_only_the_blow_that_guard_does_not_turn(row, block, turned):
    scene = guard_east(set_block(line_up("warrior", row, "guard"), 5))
    assert scene.variable("block", scene.hero) == block
    assert (lost(scene.hero), lost(scene.one("dummy"))) == (0, turned)


@pytest.mark.parametrize(("row", "turned"), [(".@D", True), ("D@.", False)])
def test_thorn_mail_answers_only_the_blow_that_guard_does_not_turn(row, turned):
    scene = guard_east(set_block(line_up("warrior", row, "guard", "thorn_mail"), 5))
    assert lost(scene.one("dummy")) == (BLOW if turned else numbers("thorn_mail").hurt)


def test_block_is_spent_before_hp():
    scene = set_block(line_up("warrior", "@D"), BLOW + 1)
    assert lost(order(scene, scene.one("dummy"), STRIKE).hero) == 0
    assert lost(order(scene, scene.one("dummy"), STRIKE).hero) == BLOW - 1


@pytest.mark.parametrize("relics", [("thorn_mail", "rams_horn"), ("rams_horn", "thorn_mail")])
def test_the_blow_that_spends_the_last_block_still_met_block(relics):
    scene = set_block(line_up("warrior", "@D", *relics), 1)
    dummy, thorns = scene.one("dummy"), numbers("thorn_mail").hurt
    order(scene, dummy, STRIKE)
    assert (lost(scene.hero), lost(dummy)) == (BLOW - 1, thorns)
    order(scene, dummy, STRIKE)
    assert (lost(scene.hero), lost(dummy)) == (2 * BLOW - 1 + numbers("rams_horn").price, thorns)


def test_a_draught_heals_at_least_1():
    scene = line_up("warrior", "@..D", settings=["items.descent_flask.numbers.heals=1"])
    give(scene, "firewater", "heart_stone").hurt(scene.hero, 10, by=None)
    assert lost(scene.use("descent_flask").hero) == 9
