"""`check` warns of a description that a patch has made false."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.checking.warnings import all_warnings

IMP = """
creatures:
  imp:
    hp: 9
    moves:
      slam: {description: Deals 11 within 2., area: {radius: 2}, cooldown: 2, do: {damage: 11}}
      jab: {numbers: {hurt: 3}, description: "It deals {hurt}.", do: {damage: hurt}}
  big_imp: {extends: imp}
"""
MOVES = "creatures.imp.moves"


def warnings(text, *settings):
    return all_warnings(load_text(text, settings), mods_only=True)


@pytest.mark.parametrize(
    ("setting", "says"),
    [
        (f"{MOVES}.slam.do.0.damage=20", "`11`"),
        ("creatures.big_imp.moves.slam.do.0.damage=20", "`11`"),
        (f"{MOVES}.jab.do=[{{damage: 5}}]", "`{hurt}`"),
        (f"{MOVES}.jab.do.0.damage=depth", "`{hurt}`"),
    ],
)
def test_a_number_that_a_patch_replaced_is_named(setting, says):
    (warning,) = warnings(IMP, setting)
    assert f"still says {says}" in warning.message
    assert warning.path.endswith(".description")


@pytest.mark.parametrize(
    "settings",
    [
        [f"{MOVES}.slam.cooldown=5"],
        [f"{MOVES}.slam.do.0.damage=20", f"{MOVES}.slam.description=It deals 20."],
        [f"{MOVES}.jab.do.0.damage=20"],
        [f"{MOVES}.jab.numbers.hurt=20"],
        [f"{MOVES}.jab.do=[{{heal: 1}}, {{damage: hurt}}]"],
    ],
)
def test_a_description_that_is_still_true_gets_no_warning(settings):
    assert warnings(IMP, *settings) == []


def test_a_mutators_patch_counts_too():
    mutator = f"mutators: {{cruel: {{patch: {{{MOVES}.slam.do.0.damage: value + 1}}}}}}"
    (warning,) = warnings(IMP + mutator)
    assert "`11`, which the mutator `cruel` has replaced" in warning.message
