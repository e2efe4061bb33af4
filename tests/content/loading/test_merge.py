import json

import pytest

from roguelike.content.loading.merge import SECTIONS, resolve_data
from roguelike.content.loading.tree import locate
from roguelike.content.mods.shipped import resolve_text
from roguelike.errors import UsageError

FAMILY = """\
rules:
  mend: {when: turn, if: hp < 5, do: [{heal: 1}]}
creatures:
  elder:
    hp: 10
    xp: 1
    rules:
      first: {extends: mend, chance: 50%}
      second: {when: hit, do: [{damage: {amount: 2, type: fire}}]}
  heir:
    extends: elder
    xp: 2
  other_heir: {extends: elder}
"""


def creatures(text="", settings=()):
    resolved = resolve_text(FAMILY + text, settings)
    assert resolved.faults == []
    return resolved.sections["creatures"]


@pytest.mark.parametrize("section", SECTIONS)
def test_every_kind_of_definition_extends_by_key(section):
    resolved = resolve_text(
        f"{section}:\n  child: {{extends: Base, deep: {{b: 3, c: null}}}}\n"
        "  base: {top: 1, deep: {a: 1, b: 2, c: 3}}"
    )
    found = resolved.sections[section] | resolved.abstract[section]
    assert found["child"] == {"top": 1, "deep": {"a": 1, "b": 3}}
    assert found["base"] == {"top": 1, "deep": {"a": 1, "b": 2, "c": 3}}


def test_inherited_keys_keep_their_order_and_new_ones_follow():
    young = creatures("  young: {extends: heir, rules: {third: {}, first: {chance: 1}}}")["young"]
    assert list(young["rules"]) == ["first", "second", "third"]


@pytest.mark.parametrize(
    "setting",
    [
        "creatures.young.rules.seconds=null",
        "creatures.young.rules={seconds: null}",
        "creatures.young={rules: {seconds: null}}",
        "creatures.*.rules={seconds: null}",
    ],
)
def test_a_patch_removes_an_heirs_own_key_that_is_like_an_inherited_one(setting):
    young = creatures("  young: {extends: heir, rules: {seconds: {}}}", [setting])["young"]
    assert list(young["rules"]) == ["first", "second"]


def test_a_rule_removes_a_key_of_its_named_rule_that_is_like_an_inherited_one():
    text = (
        "  a: {rules: {b: {iff: 1}}}\n  young: {extends: a, rules: {b: {extends: mend, if: null}}}"
    )
    assert list(creatures(text)["young"]["rules"]["b"]) == ["iff", "when", "do"]


@pytest.mark.parametrize("rest", [".1.b=null", ".1={b: null}"])
def test_a_patch_removes_an_inherited_key_under_a_key_that_is_a_digit(rest):
    text = "  a: {deep: {'1': {b: 1, c: 2}}}\n  young: {extends: a}"
    assert creatures(text, [f"creatures.young.deep{rest}"])["young"]["deep"] == {"1": {"c": 2}}


def test_a_named_rule_is_filled_in_and_an_heir_can_remove_its_keys():
    found = creatures("  young: {extends: heir, rules: {first: {if: null}}}")
    assert found["young"]["rules"]["first"] == {
        "when": "turn",
        "do": [{"heal": 1}],
        "chance": "50%",
    }
    assert found["elder"]["rules"]["first"]["if"] == "hp < 5"


def test_an_abstract_definition_is_left_out_but_its_heirs_are_not():
    found = creatures(settings=["creatures.elder.abstract=true"])
    assert "elder" not in found
    assert set(found["heir"]) == {"hp", "xp", "rules"}


def test_a_hero_may_extend_a_creature_even_of_its_own_id():
    resolved = resolve_text(FAMILY + "heroes: {elder: {extends: elder, xp: 9}}")
    hero = resolved.sections["heroes"]["elder"]
    assert (hero["hp"], hero["xp"]) == (10, 9)


def test_a_patch_on_a_parent_or_named_rule_reaches_its_heirs():
    child = creatures("patch: {creatures.elder.hp: 30, rules.mend.do.0.heal: 7}")["heir"]
    assert (child["hp"], child["rules"]["first"]["do"]) == (30, [{"heal": 7}])


def test_a_patch_on_an_inherited_list_changes_only_that_heir():
    path = "rules.second.do.0.damage.amount"
    found = creatures(
        settings=[
            f"creatures.elder.{path}=3",
            "creatures.heir.rules.second.do.1={heal: 1}",
            f"creatures.elder.{path}=4",
        ]
    )
    amounts = {
        each: found[each]["rules"]["second"]["do"][0]["damage"]["amount"]
        for each in ("elder", "heir", "other_heir")
    }
    assert amounts == {"elder": 4, "heir": 3, "other_heir": 4}
    assert len(found["elder"]["rules"]["second"]["do"]) == 1


@pytest.mark.parametrize(
    ("setting", "effects"),
    [
        ("do.0.damage.type=null", [{"damage": {"amount": 2}}]),
        ("do.0.damage={type: null}", [{"damage": {"amount": 2}}]),
        ("do.0=null", []),
        ("DO.0.Damage={amount: 4..6}", [{"damage": {"amount": "4..6", "type": "fire"}}]),
        ("do=[{say: No}]", [{"say": "No"}]),
    ],
)
def test_a_setting_is_yaml_and_reaches_into_lists(setting, effects):
    child = creatures(settings=[f"creatures.heir.rules.second.{setting}"])["heir"]
    assert child["rules"]["second"]["do"] == effects


def test_a_setting_needs_no_quotes_for_a_colour_or_glyph():
    child = creatures(settings=["creatures.heir.color=#ff0000", "creatures.heir.glyph=@"])["heir"]
    assert (child["color"], child["glyph"]) == ("#ff0000", "@")


def test_a_path_keeps_the_case_of_a_legends_letter():
    resolved = resolve_text(
        "encounters: {pond: {}}\npatch: {Encounters.Pond.arena.Legend.W: a}",
        ["encounters.pond.arena.legend..=b"],
    )
    assert resolved.sections["encounters"]["pond"] == {"arena": {"legend": {"W": "a", ".": "b"}}}


def test_a_value_is_located_where_it_was_written():
    child = creatures("patch:\n  creatures.elder.hp: 30", ["creatures.heir.speed=2"])["heir"]
    paths = [["xp"], ["hp"], ["rules", "first", "do", 0, "heal"], ["speed"], ["absent"]]
    assert [str(locate(child, path)) for path in paths] == [
        "mod.yaml:12:9",
        "mod.yaml:15:23",
        "mod.yaml:2:46",
        "--set:1:22",
        "mod.yaml:10:3",
    ]


def test_further_settings_leave_the_original_as_it_was():
    original = resolve_text(FAMILY, ["creatures.elder.rules.second.do.0.damage.amount=5"])
    before = json.dumps(original.sections)
    changed = original.with_settings(["creatures.elder.rules.second.do.0.damage.amount=6"])
    assert changed.sections["creatures"]["heir"]["rules"]["second"]["do"][0]["damage"] == {
        "amount": 6,
        "type": "fire",
    }
    assert json.dumps(original.with_settings([]).sections) == before


def test_a_change_marks_heirs_as_modded_but_not_parents():
    data = {"creatures": {"a": {"hp": 1}, "b": {"extends": "a"}, "c": {"extends": "b"}}}
    modded = resolve_data(data, ["creatures.b.hp=2"]).modded
    assert modded == {("creatures", "b"), ("creatures", "c")}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  young: {extends: eldr}", "Did you mean `elder`?"),
        ("  young: {extends: [elder]}", "one id"),
        ("  young: {rules: {a: {extends: mnd}}}", "Did you mean `mend`?"),
        ("  young: {extends: heir, rules: {secnd: null}}", "Did you mean `second`?"),
        ("  a: {extends: b}\n  b: {extends: a}\n  c: {extends: a}", "cycle: a -> b -> a"),
        ("  hero: {}", "reserved"),
        ("  a.b: {}", "dot"),
        ("  young: 3", "mapping of keys"),
        ("creature: {}", "Did you mean `creatures`?"),
        ("heroes: [a]", "mapping of ids"),
        ("patch: {creatures.eldr.hp: 1}", "Did you mean `elder`?"),
        ("patch: {elder.hp: 1}", "Did you mean `creatures.elder`?"),
        ("patch: {creatures.heir.rules.secnd.chance: 1}", "Did you mean `second`?"),
        ("patch: {creatures.heir.hp.max: 1}", "single value `10`"),
        ("patch: {creatures.heir.rules.second.do.5.heal: 1}", "list of 1"),
        ("patch: {creatures.heir: 5}", "Name a key"),
    ],
)
def test_a_bad_merge_is_one_located_fault(text, cause):
    (fault,) = resolve_text(FAMILY + text).faults
    assert fault.location.line == 14
    assert cause in fault.message


def test_an_id_defined_twice_suggests_extends_and_patch():
    (fault,) = resolve_text(FAMILY + "---\ncreatures: {elder: {}}").faults
    assert "already defined at mod.yaml:4:3" in fault.message
    assert "`extends: elder`" in fault.message
    assert "`patch`" in fault.message


@pytest.mark.parametrize("setting", ["=3", "creatures.heir.hp=[", "a..b=1"])
def test_a_malformed_setting_is_a_fault(setting):
    (fault,) = resolve_text(FAMILY, [setting]).faults
    assert fault.location.file == "--set"


def test_a_setting_with_no_value_is_wrong_usage():
    with pytest.raises(UsageError, match="PATH=VALUE"):
        resolve_text(FAMILY, ["creatures.heir.hp"])


def test_a_lone_step_is_replaced_rather_than_merged_and_needs_no_index():
    found = creatures(
        "  a: {rules: {warn: {when: hit, do: {heal: 1}}}}\n"
        "  b: {extends: a, rules: {warn: {do: {cancel: }}}}\n"
        "  c: {extends: a}\n"
        "  d: {extends: a}\n",
        ["creatures.c.rules.warn.do.heal=2", "creatures.d.rules.warn.do={damage: 3}"],
    )
    steps = [found[each]["rules"]["warn"]["do"] for each in "abcd"]
    assert steps == [[{"heal": 1}], [{"cancel": None}], [{"heal": 2}], [{"damage": 3}]]


def test_shipped_patches_are_part_of_the_game_and_can_be_patched_again():
    shipped = resolve_text("")
    assert not (shipped.modded or shipped.applied or shipped.patches)
    changed = resolve_text("", ["encounters.tengu.tactics.moves.duck.if=false"])
    duck = changed.sections["encounters"]["tengu"]["tactics"]["moves"]["duck"]
    assert duck["if"] is False
    assert duck["do"] == shipped.sections["encounters"]["tengu"]["tactics"]["moves"]["duck"]["do"]
