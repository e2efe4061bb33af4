"""Creatures that share HP, held against one creature that has all their rules about HP."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from roguelike.engine.knowledge.view import View
from tests.arenas import quick
from tests.scenario import stage

TRAITS = {
    "none": {},
    "saved": {"rules": {"save": {"when": "dying", "once": True, "do": {"heal": 9}}}},
    "spared": {"rules": {"spare": {"when": "dying", "once": True, "do": "cancel"}}},
    "gate": {"phases": {"late": {"starts": "health <= 50%", "gate": True}}},
    "refill": {"phases": {"late": {"starts": "health <= 50%", "hp": 44}}},
    "unskippable": {"phases": {"late": {"starts": "health <= 20%", "unskippable": True}}},
    "life": {"phases": {"late": {"starts": "death", "hp": 25}}},
}
ABILITIES = {
    "nick": {"damage": 7},
    "smash": {"damage": 60},
    "mend": {"heal": {"amount": 6, "who": "target"}},
    "drain": {"set": {"target.hp": 12}},
    "swell": {"add": {"target.max_hp": 10}},
    "slay": "kill",
    "shove": {"push": 1},
}
HERO = {"abilities": {name: {"aim": "creature", "do": do} for name, do in ABILITIES.items()}}


def arena(drawing, **traits):
    base = {"hp": 30, "state": "passive", "tags": ["twin"], "shares_hp": "pair"}
    creatures = {name: base | TRAITS[trait] for name, trait in traits.items()}
    legend = {name[0].upper(): name for name in traits}
    return stage(drawing, legend, mod=repr({"creatures": creatures}), hero=HERO)


def health(scene):
    return {(twin.health.hp, twin.health.maximum) for twin in scene.all("twin")}


@settings(quick, max_examples=60)
@given(
    st.sampled_from(list(TRAITS)),
    st.lists(st.tuples(st.sampled_from(list(ABILITIES)), st.sampled_from([1, 3])), max_size=6),
)
@example("none", [("shove", 1)])
def test_whichever_twin_is_struck_they_fare_as_one_creature(trait, blows):
    pair, one = arena(":S@M:", sun=trait, moon="none"), arena(":S@.:", sun=trait)
    for ability, column in blows:
        if health(one):
            pair.use(None, ability, at=(column, 0))
            one.use(None, ability, at=(1, 0))
            assert health(pair) == health(one)


def test_both_enter_a_phase_that_gives_their_hp_back():
    scene = arena("S@M", sun="refill", moon="refill")
    scene.hurt(scene.one("sun"), 16)
    assert [twin.phase.number for twin in scene.all("twin")] == [1, 1]


def test_both_start_a_further_life():
    scene = arena("S@M", sun="life", moon="life")
    scene.kill(scene.one("moon"))
    assert [(twin.phase.number, twin.health.hp) for twin in scene.all("twin")] == [(1, 25)] * 2


def test_a_guess_gives_a_twin_out_of_sight_the_hp_of_the_one_in_view():
    scene = arena("S@#M", sun="none", moon="none")
    guess = View(scene.hurt(scene.one("sun"), 16).fight).guess_fight(0)
    assert [twin.health.hp for twin in guess.creatures[1:]] == [14, 14]
