import pytest
import yaml

from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from tests.scenario import stage

MOD = """
creatures:
  foe:
    hp: 40
    armor: 3
    level: 2
    tags: [big]
    vars: {result: 0, three: 3}
    statuses: [cripple]
    gear: {gold: 7}
"""


def worked_out(formula):
    """Give a formula's value for a creature in water, three steps from the hero."""
    mod = yaml.safe_load(MOD)
    rule = {"when": "turn", "once": True, "do": {"set": {"result": formula}}}
    mod["creatures"]["foe"]["rules"] = {"work": rule}
    legend = {"F": {"creature": "foe", "terrain": "water", "region": "pool"}}
    scene = stage("@..FP", legend, mod=yaml.safe_dump(mod), depth=5, vars={"tide": 6})
    scene.hurt(scene.one("foe"), 10).wait()
    return scene.variable("result", scene.one("foe"))


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 + 3 * 4 - 1", 13),
        ("(2 + three) * -4", -20),
        ("2 ^ three ^ 2", 512),
        ("-three ^ 2", -9),
        ("10 - three - 2", 5),
        ("7 / 2 + 25%", 3.75),
        ("min(4, three, 9) + max(1, 2) + mod(7, three) + abs(-1) + sqrt(9)", 10),
        ("floor(2.7) + ceil(2.1) + round(2.5)", 8),
        ("if(not 1 > 2 and (0 or three == 3), 5, 1 / (three - 3))", 5),
        pytest.param("1+" * 499 + "1", 500, id="longest sum"),
        pytest.param("hp" + "-1+2" * 200, 230, id="long mixed sum"),
        ("7-7", 7),
        ("7\u20137", 7),
        ("HP + Max_HP + health", 70.75),
        ("armor + speed + level + depth + fight.tide", 16.5),
        ("distance + distance(test_post) + hero.distance", 7),
        ("count(big) + count(allies) + count(enemies) + count(others) + near(others, 1)", 6),
        ("standing_on(water) + hero.standing_on(water) + inside(pool)", 2),
        ("spot.is(water) + 2 * ahead.is(floor) + 4 * behind.is(water)", 3),
        ("distance(spot) + 10 * hero.distance(spot) + source.distance(spot)", 30 + 9999),
        ("has(cripple) + target.has(cripple) + carries(gold) + is(big) + target.is(hero)", 10),
        ("sees_target + clear_shot + state(hunting)", 3),
        ("source.hp + source.alive", 0),
        ("1e9 ^ 1e9", 1e9),
    ],
)
def test_a_formula_has_its_value(formula, value):
    assert worked_out(formula) == value


@pytest.mark.parametrize(
    ("formula", "complaint"),
    [
        ("1 +", "ends where"),
        ("(1 + 2", "closing bracket"),
        ("hp = 3", "Write `==`"),
        ("helth < 50%", "Did you mean `health`"),
        ("count(fo)", "Did you mean `foe`"),
        ("has", r"written `has\(STATUS\)`"),
        ("enemy.hp", "names nobody"),
        ("spot.is(gold)", "no terrain with the id or tag `gold`"),
        ("count(spot)", "no creature with the id or tag `spot`"),
        ("9..2", "backward"),
        ("1..4 + 2", "two ways"),
        ("1 < hp < 3", "do not chain"),
        ("0.5~2", "whole numbers"),
        ("1,5", "decimal point"),
        ("1:30", "no colon"),
        ("hp / 0", "divides by zero"),
        ("99999999999", "at most"),
        ("1 + " * 300 + "1", "1,000 characters"),
        ("(" * 499 + "1" + ")" * 499 + "+", "ends where"),
        ("amount", "only in a rule about an attack"),
        ("item.level", "only in an item"),
        ("__import__('os')", "does not belong"),
    ],
)
def test_a_bad_formula_is_refused_with_its_cause(formula, complaint):
    with pytest.raises(ContentError, match=complaint):
        worked_out(formula)


@pytest.mark.parametrize("formula", ["10%..90%", "0%..100%", "0.1..0.9"])
def test_a_range_of_fractions_rolls_any_number_in_it(formula):
    assert 0 < worked_out(formula) < 1


@pytest.mark.parametrize(
    ("cell", "degrees"),
    [
        ((0, 2), 0),
        ((2, 1), 45),
        ((0, 3), 19),
        ((3, 0), 90),
        ((4, 0), 117),
        ((5, 0), 135),
        ((6, 2), 180),
    ],
)
def test_the_angle_to_the_other_party_is_rounded_up(cell, degrees):
    rule = "{when: turn, do: {set: {result: angle}}}"
    mod = f"creatures: {{foe: {{hp: 9, speed: 0, vars: {{result: -1}}, rules: {{note: {rule}}}}}}}"
    scene = stage(".......\n.......\n@..F...\n.......", {"F": "foe"}, mod=mod)
    scene.place(scene.hero, cell).wait()
    assert scene.variable("result", scene.one("foe")) == degrees


@pytest.mark.parametrize(
    "keys",
    [
        "hp: 150%",
        "hp: 9, damage: 50%..80%",
        "hp: 9, accuracy: 80%",
        "hp: 9, phases: {big: {starts: death, hp: 200%}}",
        "hp: 9, moves: {jab: {do: {attack: 50%}}}",
    ],
)
def test_a_stat_in_points_cannot_be_a_bare_percentage(keys):
    with pytest.raises(ContentError, match=r"%` of what\?"):
        load_text(f"creatures: {{foe: {{{keys}}}}}")


@pytest.mark.parametrize("effect", ["heal", "damage"])
@pytest.mark.parametrize(("bare", "share"), [("10%", "10%"), ("10%..20%", "(10%..20%)")])
def test_hp_gained_or_lost_cannot_be_a_bare_percentage(effect, bare, share):
    mod = "creatures: {foe: {hp: 9, rules: {it: {when: hit, do: {%s: %s}}}}}"
    with pytest.raises(ContentError) as failure:
        load_text(mod % (effect, bare))
    assert f"`{share} * max_hp`" in str(failure.value)
    load_text(mod % (effect, f"{share} * max_hp"))


def test_a_stat_that_is_a_rate_or_a_share_of_something_can_be_a_percentage():
    content = load_text("creatures: {foe: {hp: 50% * hero.max_hp, speed: 150%}}")
    assert content.model("creatures", "foe").speed.number == 1.5
