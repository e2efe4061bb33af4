"""What each step and ability hits. It hits each `D` in a drawing, and spares each `d`."""

import pytest

from roguelike.engine.systems.rules import turns_until_ready
from roguelike.engine.systems.turns.commands import perform
from tests.data.descent.hall import DUMMY, give, line_up, lost, numbers
from tests.scenario import Scenario, content_of, stage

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
    give(scene, ability)
    x, y = scene.at(scene.hero)
    scene.use(item, at=(x + 1, y))
    assert_hits(
        dummies, DEFINED["terrain" if ability == "snare" else "items"][item]["numbers"]["hurt"]
    )


@pytest.mark.parametrize(
    ("hero", "ability", "upgrade", "drawing"),
    [
        ("warrior", "shove", "crush", "@D......."),
        ("warrior", "whirl", "long_haft", "@..D"),
        ("rogue", "knives", "bandolier", "@..D"),
        ("huntress", "volley", "full_quiver", "@....D"),
        ("mage", "lightning", "overload", "@.D"),
    ],
)
def test_an_upgrade_doubles_its_ability_and_makes_it_ready_sooner(hero, ability, upgrade, drawing):
    scene, item, n = (
        line_up(hero, drawing, ability, upgrade),
        f"descent_{ability}",
        numbers(ability),
    )
    assert lost(scene.wait().use(item, at=(1, 0)).one("dummy")) == 2 * n.hurt
    used = scene.use_command(item, at=(1, 0)).ability
    assert turns_until_ready(scene.fight, scene.hero, used) == n.pace - numbers(upgrade).sooner - 1


def test_a_swap_strikes_from_behind_for_double():
    scene, dummies = draw("rogue", "d@.Dd")
    scene.use("descent_swap", at=(2, 0))
    assert scene.at(scene.hero) == (3, 0)
    assert_hits(dummies, 2 * DEFINED["items"]["descent_swap"]["numbers"]["hurt"])


@pytest.mark.parametrize(
    ("hero", "items"),
    [
        ("warrior", "shove"),
        ("warrior", "shove shoulder"),
        ("warrior", "hook"),
        ("warrior", "hammer"),
        ("rogue", "cut_deep"),
        ("mage", "lightning"),
        ("mage", "fireball"),
    ],
)
def test_an_ability_that_only_strikes_is_not_spent_on_nothing(hero, items):
    scene = line_up(hero, "..D@......", *items.split())
    item = f"descent_{items.split()[0]}"
    assert "Nobody is" in perform(scene.fight, scene.use_command(item, at=(4, 0)))
    assert lost(scene.use(item, at=(2, 0)).one("dummy")) > 0


def test_a_shoulder_reaches_an_enemy_that_is_not_straight_ahead():
    scene = line_up("warrior", ".D....\n@.....", "shoulder").use("descent_shove", at=(1, 1))
    assert lost(scene.one("dummy")) >= 2 * numbers("shove").hurt


@pytest.mark.parametrize("ability", ["lightning", "fireball"])
def test_a_refusal_does_not_tell_what_is_in_the_dark(ability):
    scene = line_up("mage", "......@...D", ability, sight=3)
    assert perform(scene.fight, scene.use_command(f"descent_{ability}", at=(5, 0))) is None


@pytest.mark.parametrize(
    ("hero", "ability", "lands"), [("mage", "gust", (1, 0)), ("huntress", "snare", (6, 0))]
)
def test_a_second_kit_can_leave_a_corner_over_an_enemy(hero, ability, lands):
    kit = line_up(hero, "..D@D...").content.with_mutators([f"descent_{hero}_kit"])
    scene = Scenario(kit, "test", None, 1).use(f"descent_{ability}", at=(4, 0))
    assert scene.at(scene.hero) == lands
