"""A description takes its damage, healing and durations from the rules, by name."""

import re

import pytest

from roguelike.content.catalog import load
from roguelike.content.formulas.templates import BRACES
from roguelike.content.loading.names import values_under

NUMBER = r"\d+(?:-\d+)?"
TYPED = re.compile(
    rf"{NUMBER} (?:more |less )?(?:HP|damage|turns?)\b"
    rf"|\b(?:deals?|heals?|hits for|does|loses?|takes?) {NUMBER}(?![\d%]| favour)"
    rf"|\bfor {NUMBER}(?:[.,]| \(| and)"
)


def typed_numbers(text):
    return TYPED.findall(BRACES.sub("N", text))


def test_no_classic_description_has_a_typed_damage_healing_or_duration():
    texts = [
        text
        for definitions in load(user_mods=False).resolved.written.values()
        for definition in definitions.values()
        if "descent" not in definition.location.file.rpartition("data")[2]
        for key in ("description", "goal")
        for text in values_under(definition, key)
    ]
    assert len(texts) > 300
    assert [text for text in texts if typed_numbers(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "It deals 11 there.",
        "For 5-30 damage.",
        "You regain 1 HP.",
        "After 8 turns.",
        "Blind for 6.",
    ],
)
def test_a_typed_number_is_found(text):
    assert typed_numbers(text)
