"""Which changes give a campaign ranks and medals of its own."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.checking.changes import changes_id

RELIC = "items: {reed: {extends: descent_relic, description: A reed., modify: {armor: value + 1}}}"


def descent(mod, hero=""):
    return changes_id(load_text(mod), "descent", hero)


@pytest.mark.parametrize(
    "mod",
    [
        "creatures: {guard: {hp: 5}}",
        "patch: {creatures.goo.hp: 1}",
        "patch: {creatures.descent_goo.name: Slime, creatures.descent_goo.color: '#00ff00'}",
        "patch: {encounters.descent_goo.tactics.targets.descent_lump: 2}",
    ],
)
def test_text_colours_tactics_and_other_fights_are_no_change(mod):
    assert descent(mod) == ""


@pytest.mark.parametrize(
    "mod",
    [
        RELIC,
        "patch: {creatures.descent_goo.hp: 1}",
        "patch: {creatures.descent_boss.armor: 1}",
        "patch: {rules.descent_on_blow.cooldown: 3}",
        "patch: {creatures.descent_rat.hp: 1}",
        "patch: {mutators.descent_rank_3.rules.mend: {when: start, do: {heal: 1}}}",
        "patch: {items.descent_thunder_anklet.tags: []}",
        "patch: {heroes.*.hp: 900}",
    ],
)
def test_a_change_to_anything_that_a_run_can_meet_counts(mod):
    assert descent(mod) != ""


def test_a_mods_numbers_count_and_its_text_and_its_neighbours_do_not():
    assert descent(RELIC) == descent(
        RELIC.replace("A reed", "A rush") + "\ncreatures: {imp: {hp: 1}}"
    )
    assert descent(RELIC) != descent(RELIC.replace("+ 1", "+ 9"))


def test_a_class_that_the_campaign_does_not_list_counts_for_itself_alone():
    mod = "heroes: {giant: {extends: descent_warrior, hp: 900}}"
    assert (descent(mod, "descent_warrior"), bool(descent(mod, "giant"))) == ("", True)


def test_a_digest_is_the_same_in_every_release():
    # Histories hold these. Another digest would hide the ranks of every modded game.
    assert descent(RELIC + "\npatch: {creatures.descent_goo.hp: 1}") == "0b51ec480064ac28"
