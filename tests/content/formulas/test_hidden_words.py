"""A mod's variable hides the word of its name, in that mod alone."""

import json

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.content.checking.warnings import all_warnings
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export, load_data
from tests.scenario import Scenario, stage

# The imp's `distance` is a variable. The `shoot` that it inherits has `distance > 1`.
IMP = """
creatures:
  imp:
    hp: 50
    damage: 1
    accuracy: 1000000
    vars: {distance: 0, cooldown: 4, height: 9}
    statuses: [towering]
    moves:
      shoot: {extends: shoot, cost: {height: 2}}
buffs:
  towering:
    rules:
      loom:
        when: hit
        if: distance(hero) == 3 and not has(flying) and cooldown(shoot) == 0
        do: [{damage: height + cooldown + self.distance}, {say: "{height} high"}]
  flying: {}
"""


def imp_fight():
    return stage("@..I", {"I": "imp"}, mod=IMP)


def test_the_mod_reads_its_variables_and_what_it_inherits_keeps_the_word():
    scene = imp_fight().wait()
    assert sorted(scene.amounts("damage", target="hero")) == [1, 7 + 4]


def test_a_save_keeps_the_variable_and_the_word_apart():
    content = load_data(json.loads(json.dumps(export(imp_fight().content, []))))
    scene = Scenario(content, "test", "test_hero", 1).wait()
    assert sorted(scene.amounts("damage", target="hero")) == [1, 11]


def test_content_that_was_stored_before_the_word_existed_keeps_its_variable():
    stored = export(load_text("creatures: {imp: {hp: 1}}"), [])
    stored["creatures"]["imp"] |= {"vars": {"cornered": 3}, "damage": "cornered + 1"}
    assert load_data(stored).model("creatures", "imp").damage.text == "cornered_ + 1"


def test_another_mod_keeps_the_word_and_a_patch_can_add_the_variable(tmp_path):
    one, other = tmp_path / "one.yaml", tmp_path / "other.yaml"
    one.write_text("patch: {creatures.goo.vars.height: 3, creatures.goo.armor: height}")
    other.write_text("creatures: {imp: {hp: 1, armor: height}}")
    content = load([one, other], user_mods=False)
    armors = [content.model("creatures", name).armor.text for name in ("goo", "imp")]
    assert armors == ["height_", "height"]


def test_check_warns_of_each_word_that_is_hidden():
    mod = IMP + "items: {bag: {vars: {count: 1, height: 1}, numbers: {depth: 2}}}"
    assert [warning.path for warning in all_warnings(load_text(mod), mods_only=True)] == [
        "creatures.imp.vars.distance",
        "creatures.imp.vars.height",
        "items.bag.vars.count",
        "items.bag.numbers.depth",
    ]


@pytest.mark.parametrize("name", ["hp", "amount", "value", "not"])
def test_what_set_and_the_grammar_need_cannot_be_hidden(name):
    with pytest.raises(ContentError, match="Give the variable another name"):
        load_text(f"creatures: {{imp: {{hp: 1, vars: {{{name}: 1}}}}}}")
