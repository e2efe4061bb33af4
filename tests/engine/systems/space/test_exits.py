"""An encounter with `leave_exit` never leaves the hero without a way out."""

import pytest

from roguelike.engine.core.limits import TURN
from roguelike.engine.systems.space.exits import landing_at
from roguelike.engine.systems.space.marks import marks_against
from tests.scenario import stage

CAST = """
creatures:
  slammer:
    hp: 99
    speed: 0
    moves:
      slam: {cooldown: 99, windup: 2, area: {radius: 2, around: target}, do: {damage: 5}}
  quaker:
    hp: 99
    speed: 0
    moves:
      quake: {cooldown: 99, windup: 1, area: {anywhere: true}, do: {damage: 5}}
  thrower:
    hp: 99
    speed: 0
    moves:
      throw: {cooldown: 99, do: {launch: {speed: 9, range: 9, do: {damage: 5}}}}
"""
LEGEND = {"S": "slammer", "Q": "quaker", "T": "thrower"}


def after_a_turn(drawing, leave_exit=True):
    return stage(drawing, LEGEND, mod=CAST, leave_exit=leave_exit).wait()


@pytest.mark.parametrize("drawing", ["#Q.@.#", "#T.@.#", "#QT.@.#"])
def test_windups_and_projectiles_give_up_a_cell_beside_the_hero(drawing):
    def harm(scene, step):
        return scene.move(step).amounts("damage", target="hero")

    assert all(harm(after_a_turn(drawing, leave_exit=False), step) for step in "ew")
    assert sorted(bool(harm(after_a_turn(drawing), step)) for step in "ew") == [False, True]


def test_a_hero_who_is_boxed_in_is_spared_where_it_stands():
    assert after_a_turn("#Q@#").wait().amounts("damage", target="hero") == []


def test_a_hero_who_stays_in_a_mark_for_too_long_gets_no_help():
    scene = after_a_turn("#S.....@.....#")
    marked = scene.marked()
    assert len(marked) == 4
    assert scene.wait().marked() == marked


@pytest.mark.parametrize(("leave_exit", "harm"), [(False, [5]), (True, [])])
@pytest.mark.parametrize(
    "pull",
    [
        "{when: turn, if: turn > 0, do: {push: -2}}",
        "{when: turn, once: true, do: {later: {turns: 1, area: hero, do: {push: -2}}}}",
    ],
)
def test_a_hero_who_is_pulled_into_a_mark_as_it_lands_is_spared(pull, leave_exit, harm):
    mod = f"""
    creatures:
      puller:
        hp: 99
        speed: 0
        rules:
          pull: {pull}
          mark:
            when: turn
            once: true
            do: {{later: {{turns: 1, area: {{ring: 1}}, do: {{damage: 5}}}}}}
    """
    scene = stage("#P..@#", {"P": "puller"}, mod=mod, leave_exit=leave_exit).wait(2)
    assert scene.distance(scene.one("puller")) == 1
    assert scene.amounts("damage", target="hero") == harm


def test_marks_land_together_only_if_no_turn_of_the_hero_lies_between():
    scene = after_a_turn("#S.....@.....#")
    (mark,) = marks_against(scene.fight, scene.fight.hero)
    assert landing_at(scene.fight, mark.due, mark.due + TURN - 1) == [mark]
    assert landing_at(scene.fight, mark.due, mark.due - 1) == []
