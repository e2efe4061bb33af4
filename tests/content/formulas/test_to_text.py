import pytest

from roguelike.content.catalog import load_text
from roguelike.content.describing.rule_text import tell, terms
from roguelike.content.formulas.formula import read_formula
from roguelike.content.formulas.to_text import clause, joined, plural, with_article


@pytest.fixture(scope="module")
def names():
    return load_text("creatures: {leech: {hp: 1, vars: {full: 0}}}").names


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("count(leech) < 4", "there are fewer than 4 leeches"),
        ("count(leech) == 0", "there are no leeches left"),
        ("count(allies) > 0", "there is an ally left"),
        ("2 * count(leech) > hp", "`2 * count(leech)` is over HP"),
        ("distance <= 3", "the target is within 3 cells"),
        ("not distance > 1", "the target is adjacent"),
        ("not hp < max_hp", "not wounded"),
        ("not count(leech) == 0", "`not count(leech) == 0`"),
        ("has(poison) or has(slow) or flying", "affected by poison, affected by slow or flying"),
        ("flying and not rooted", "flying and not rooted"),
        ("not flying and not rooted", "not flying and not rooted"),
        ("flying and (rooted or dizzy)", "flying and (rooted or dizzy)"),
        ("target.flying and rooted", "rooted and the target is flying"),
        ("full and not target.full", "full is set and the target's full is not set"),
    ],
)
def test_a_condition_is_said_with_its_meaning_intact(names, formula, words):
    assert clause(read_formula(formula, names).tree) == words


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("3~8", "3-8"),
        ("1500000", "1500000"),
        ("(1 + level) * 2", "{(1 + level) * 2}"),
        ("flat(0, amount - 1)", "`flat(0, amount - 1)`"),
    ],
)
def test_an_amount_is_a_number_or_else_a_formula(names, formula, words):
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
        ("do: {delay: 1}", "Waits 1 turn."),
        ("do: {delay: {turns: 2, who: boss}}", "lose 2 turns."),
        ("do: {later: {turns: 1, do: {heal: 1}}}", "1 turn later"),
        ("do: {repeat: {times: 1, do: {heal: 1}}}", "1 time."),
        ("range: 1, do: {heal: 1}", "Reaches 1 cell."),
    ],
)
def test_a_count_of_one_has_no_plural(keys, words):
    content = load_text(f"items: {{orb: {{abilities: {{rub: {{{keys}}}}}}}}}")
    orb = content.model("items", "orb")
    assert words in tell(orb.abilities["rub"], orb, "you") + terms(orb.abilities["rub"])


def test_neighbouring_clauses_share_their_opening():
    clauses = ["heals 2", "summons a bat", "summons an owl"]
    assert joined(clauses) == "heals 2 and summons a bat and an owl"
