"""What each step and ability hits. It hits each `D` in a drawing, and spares each `d`."""

import pytest

from roguelike.game.campaign.camp_hero import grant
from tests.data.descent.hall import DUMMY, lost
from tests.scenario import content_of, stage

DEFINED = content_of("").resolved.sections


def draw(hero, drawing):
    legend = {"D": "dummy", "d": "dummy"}
    rows = drawing.split()
    scene = stage("\n".join(rows), legend, mod=DUMMY, hero=f"descent_{hero}", boss="dummy").wait()
    dummies = scene.all("dummy")
    return scene, {one: rows[scene.at(one)[1]][scene.at(one)[0]] == "D" for one in dummies}


def assert_hits(dummies, amount):
    assert [lost(one) for one in dummies] == [amount * is_hit for is_hit in dummies.values()]


@pytest.mark.parametrize(
    ("hero", "rule", "drawing", "steps", "times"),
    [
        ("warrior", "lunge", "d@.D.", "e", 1),
        ("rogue", "cut", "..D.. d@..d", "e", 1),
        ("huntress", "arrow", "D.@..Dd ....d..", "e", 1),
        ("mage", "sparks", "D@..d", "e w", 1),
    ],
)
def test_a_step_hits(hero, rule, drawing, steps, times):
    scene, dummies = draw(hero, drawing)
    scene.move(*steps.split())
    assert_hits(
        dummies, times * DEFINED["heroes"][f"descent_{hero}"]["rules"][rule]["numbers"]["hurt"]
    )


@pytest.mark.parametrize(
    ("hero", "ability", "drawing"),
    [
        ("warrior", "shove", "d@D......."),
        ("warrior", "charge", "d@..Dd"),
        ("warrior", "whirl", "d@.D...d"),
        ("warrior", "hook", "d@..Dd"),
        ("warrior", "hammer", "..D d@D ..D"),
        ("rogue", "cut_deep", "d.@Dd"),
        ("rogue", "knives", "...D. d@..d ...D."),
        ("huntress", "vault", "D@.....d"),
        ("huntress", "snare", "@..D....d"),
        ("huntress", "volley", "d.@.D"),
        ("mage", "lightning", "d@.D.D"),
        ("mage", "ice_wall", "d@.D.d"),
        ("mage", "gust", "d@D..."),
    ],
)
def test_an_ability_that_is_aimed_east_hits(hero, ability, drawing):
    scene, dummies = draw(hero, drawing)
    item = f"descent_{ability}"
    if not scene.carried(item):
        grant(scene.fight, scene.content.item(item))
    x, y = scene.at(scene.hero)
    scene.use(item, at=(x + 1, y))
    assert_hits(
        dummies, DEFINED["terrain" if ability == "snare" else "items"][item]["numbers"]["hurt"]
    )


def test_a_swap_strikes_from_behind_for_double():
    scene, dummies = draw("rogue", "d@.Dd")
    scene.use("descent_swap", at=(2, 0))
    assert scene.at(scene.hero) == (3, 0)
    assert_hits(dummies, 2 * DEFINED["items"]["descent_swap"]["numbers"]["hurt"])
