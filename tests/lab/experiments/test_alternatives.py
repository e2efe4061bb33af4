"""`sweep --gear` and `sweep --stats`."""

from pathlib import Path

import pytest
import yaml

ARMORY = """
items:
  stick: {slot: hand, damage: 1 + item.level}
  foil: {slot: hand, damage: 3 + item.level}
  maul: {slot: hand, name: Great Maul, damage: 12 + item.level}
  relic: {slot: hand, damage: 99, equip_if: level > 50}
  bead: {slot: charm}
  knot: {slot: charm}
  totem: {slot: charm, modify: {armor: value + 10 * item.level}}
  helm: {slot: head, modify: {armor: value + 30}}
patch:
  heroes.fencer.next_level: 999
  heroes.fencer.slots: {charm: 2}
  heroes.fencer.gear: {arm: {item: stick}, bead: 1}
  encounters.bout.par.gear: {arm: {item: foil, level: 4}, knot: {level: 3}}
"""


@pytest.fixture
def armed(duel):
    Path("armory.yaml").write_text(ARMORY)
    return lambda command, options: duel(command, f"--mod armory.yaml --fights 40 {options}")


def test_each_item_that_fits_takes_the_place_and_the_level_of_pars(armed):
    result = armed("sweep", "--gear Hand --json").json
    assert [(e["item"], e["replaces"], e["level"], e["verdict"]) for e in result["ranking"]] == [
        ("maul", "foil", 4, "higher"),
        ("stick", "foil", 4, "lower"),
    ]
    stick = result["ranking"][1]
    assert stick["difference"] == pytest.approx(stick["win_rate"] - result["win_rate"])
    assert stick["wins"] == armed("sim", "--set items.foil.damage=5 --json").json["wins"]
    Path("kept.yaml").write_text(yaml.safe_dump({"patch": stick["patch"]}))
    assert stick["wins"] == armed("sim", "--mod kept.yaml --json").json["wins"]
    assert (
        "Fencer gains most from Great Maul in place of Foil +4" in armed("sweep", "--gear hand").out
    )


def test_a_slot_of_two_tries_each_item_in_place_of_each_piece(armed):
    ranking = armed("sweep", "--gear charm --json").json["ranking"]
    assert {(e["item"], e["replaces"], e["level"]): e["verdict"] for e in ranking} == {
        ("totem", "knot", 3): "higher",
        ("bead", "knot", 3): "identical",
        ("totem", "bead", 0): "identical",
        ("knot", "bead", 0): "identical",
    }


def test_a_slot_that_par_leaves_empty_is_filled(armed):
    ((entry,),) = [each["ranking"] for each in armed("sweep", "--gear head --hero all --json").json]
    assert (entry["item"], entry["replaces"], entry["verdict"]) == ("helm", None, "higher")


def test_the_heros_stats_are_scaled_with_its_gear_and_modifiers_counted_in(armed):
    own = "--set 'heroes.fencer.modify.damage=value - 1'"
    ranking = armed("sweep", f"--stats --by 50% {own} --json").json["ranking"]
    differences = [entry["difference"] for entry in ranking]
    assert differences == sorted(differences, reverse=True)
    entries = {(entry["stat"], entry["factor"]): entry for entry in ranking}
    assert len(entries) == 16
    assert entries["strength", 1.5]["verdict"] == "identical"
    # The foil deals 7, which the modifier makes 6.
    for key, same in (
        (("damage", 1.5), "items.foil.damage=10"),
        (("hp", 0.5), "heroes.fencer.hp=13"),
    ):
        assert entries[key]["wins"] == armed("sim", f"{own} --set {same} --json").json["wins"]
