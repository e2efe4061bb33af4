"""Content that is changed from other content shares its models, where they would be the same."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError

MOD = """
buffs:
  hex: {numbers: {hurt: 3}, tags: [curse]}
  boost: {}
creatures:
  imp:
    hp: 9
    immune: [curse]
    rules: {bite: {when: turn, do: {damage: hex.hurt}}}
  wight: {hp: 20}
"""


def imp_of(content):
    return content.model("creatures", "imp")


def test_a_model_is_shared_while_all_that_it_reads_stays():
    content = load_text(MOD)
    changed = content.with_settings(["creatures.wight.hp=30", "buffs.boost.numbers.more=1"])
    assert imp_of(changed) is imp_of(content)
    assert changed.model("creatures", "wight").hp.number == 30


def test_a_namespaced_definition_without_a_name_is_shared():
    content = load_text("{mod: {id: sea, namespace: sea}, creatures: {eel: {hp: 2}}}")
    changed = content.with_settings(["creatures.goo.hp=30"])
    assert changed.model("creatures", "sea_eel") is content.model("creatures", "sea_eel")


@pytest.mark.parametrize(
    "setting", ["buffs.hex.numbers.hurt=5", "buffs.boost.modify={hex.hurt: value * 2}"]
)
def test_a_model_follows_a_number_of_another_definition(setting):
    content = load_text(MOD)
    changed = imp_of(content.with_settings([setting]))
    assert changed == imp_of(load_text(MOD, [setting])) != imp_of(content)


def test_a_name_that_is_taken_away_is_missed_by_a_definition_that_stays():
    content = load_text(MOD)
    with pytest.raises(ContentError, match="`curse`"):
        imp_of(content.with_settings(["buffs.hex.tags=[]"]))


@pytest.mark.parametrize(
    ("patch", "path"),
    [
        ("campaigns.descent.sites_offered: many", "campaigns.descent.sites_offered"),
        ("campaigns.descent.ranks.+: descent_rank_1", "campaigns.descent.ranks"),
        ("creatures.wight.hp: -1", "creatures.wight.hp"),
    ],
)
def test_an_inherited_fault_is_named_under_the_definition_that_states_it(patch, path):
    child_first = "creatures: {ghoul: {extends: wight}, wight: {hp: 20}}"
    with pytest.raises(ContentError) as error:
        load_text(f"{child_first}\npatch:\n  {patch}")
    assert [fault.path for fault in error.value.faults] == [path]
