import pytest

from roguelike.content.catalog import load_text
from roguelike.content.describing.rule_text import tell_ability
from roguelike.content.formulas.formula import read_formula
from roguelike.content.formulas.to_text import joined, plural, with_article


@pytest.fixture(scope="module")
def names():
    return load_text("creatures: {leech: {hp: 1, vars: {full: 0}}}").names


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("count(leech) < 4", "there are fewer than 4 leeches"),
        ("count(leech) == 0", "there are no leeches left"),
        ("count(allies) > 0", "there is an ally left"),
        ("2 * count(leech)", "2 x the number of leeches"),
        ("distance <= 3", "its foe is within 3 cells"),
        ("not distance > 1", "its foe is adjacent"),
        ("not hp < max_hp", "it is not wounded"),
        ("not count(leech) == 0", "it is false that there are no leeches left"),
        ("has(poison) or has(slow) or flying", "it has poison or slow or it is flying"),
        ("flying and not rooted", "it is flying and not rooted"),
        ("not flying and not rooted", "it is not flying and not rooted"),
        ("flying and (rooted or dizzy)", "it is flying and (it is rooted or dizzy)"),
        ("flat(0, hp - 1)", "(0 to its HP - 1)"),
        ("full and not target.full", "its full is set and the target's full is not set"),
        ("-hp", "minus its HP"),
    ],
)
def test_a_formula_is_said_with_its_meaning_intact(names, formula, words):
    assert str(read_formula(formula, names)) == words


def test_ids_are_counted_as_english_does():
    assert [plural(name) for name in ("fly", "jar_of_tar", "boots")] == [
        "flies",
        "jars of tar",
        "boots",
    ]
    assert [with_article(name) for name in ("egg", "ring_armor")] == ["an egg", "ring armor"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("do: {delay: 1}", "waits 1 turn."),
        ("do: {delay: {turns: 2, who: boss}}", "lose 2 turns."),
        ("do: {later: {turns: 1, do: {heal: 1}}}", "1 turn later"),
        ("do: {repeat: {times: 1, do: {heal: 1}}}", "1 time."),
        ("range: 1, do: {heal: 1}", "Within 1 cell,"),
    ],
)
def test_a_count_of_one_has_no_plural(keys, words):
    content = load_text(f"items: {{orb: {{abilities: {{rub: {{{keys}}}}}}}}}")
    assert words in tell_ability(content.model("items", "orb").abilities["rub"])


def test_neighbouring_clauses_share_their_opening():
    clauses = ["heals 2", "summons a bat", "summons an owl"]
    assert joined(clauses) == "heals 2 and summons a bat and an owl"
