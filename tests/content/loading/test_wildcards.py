"""`*`, `value` and `+` in a patch."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.loading import wildcards
from roguelike.content.loading.merge import resolve_data
from roguelike.content.models.sections import DEFAULT_NUMBERS
from roguelike.content.mods.shipped import resolve_text

FAMILY = """\
rules:
  mend: {when: turn, chance: 20%, do: [{heal: 1}]}
creatures:
  grandchild: {extends: child}
  elder:
    hp: 10
    tags: [old]
    rules:
      first: {extends: mend}
      second: {when: hit, do: [{damage: 2}, {heal: 3}]}
  child: {extends: elder}
  rebel: {extends: elder, hp: 7, speed: 3, tags: young, rules: {first: null}}
  loner: {hp: 4..6}
"""
IDS = ("elder", "child", "grandchild", "rebel", "loner")


def resolved(*changes):
    return resolve_data(yaml.safe_load(FAMILY), changes, DEFAULT_NUMBERS)


def each(key, *changes):
    found = resolved(*changes)
    assert found.faults == []
    return [found.sections["creatures"][name].get(key) for name in IDS]


def test_an_inherited_value_is_scaled_once():
    assert each("hp", "creatures.*.hp=value * 2") == [20, 20, 20, 14, "(4..6) * 2"]


def test_a_mapping_scales_each_of_its_values_once():
    assert each("hp", "creatures.*={hp: value + 1, xp: 5}")[:4] == [11, 11, 11, 8]


def test_a_later_patch_on_a_parent_still_reaches_its_heirs():
    assert each("hp", "creatures.*.hp=value * 2", "creatures.elder.hp=5")[:4] == [5, 5, 5, 14]


def test_value_is_the_default_where_nothing_is_written():
    assert each("speed", "creatures.*.speed=value * 2") == [2, 2, 2, 6, 2]
    assert each("speed", "creatures.child.speed=value * 2") == [None, 2, 2, 3, None]


def test_a_definition_with_no_old_value_or_no_such_rule_is_passed_over():
    elder, child, _, rebel, loner = each("rules", "creatures.*.rules.*.chance=value * 2")
    assert elder["first"]["chance"] == child["first"]["chance"] == 0.4
    assert "chance" not in elder["second"]
    assert (list(rebel), loner) == (["second"], None)
    assert list(each("rules", "creatures.*.rules.first.once=true")[3]) == ["second"]


def test_a_number_stops_at_the_end_of_its_range():
    assert each("hp", "creatures.*.hp=value - 8")[:4] == [2, 2, 2, 1]
    assert each("rules", "creatures.*.rules.*.chance=value * 9")[0]["first"]["chance"] == 1


def test_a_wildcard_goes_through_a_list():
    assert each("rules", "creatures.*.rules.*.do.*.heal=value * 2")[2]["second"]["do"] == [
        {"damage": 2},
        {"heal": 6},
    ]
    assert each("rules", "creatures.*.rules.second.do.*=null")[2]["second"]["do"] == []


def test_appending_adds_once_to_a_list_to_a_lone_item_or_to_nothing():
    assert each("tags", "creatures.*.tags.+=big") == [
        *[["old", "big"]] * 3,
        ["young", "big"],
        ["big"],
    ]


def test_appending_to_an_inherited_list_leaves_the_parent_alone():
    assert each("tags", "creatures.child.tags.+=[a, b]")[:3] == [["old"], *[["old", "a", "b"]] * 2]


def test_in_a_legend_the_signs_are_letters():
    data = {"encounters": {"pond": {"arena": {"legend": {"a": "x"}}}}}
    found = resolve_data(
        data, ["encounters.*.arena.legend.*=y", "encounters.pond.arena.legend.+=z"]
    )
    assert found.sections["encounters"]["pond"]["arena"]["legend"] == {"a": "x", "*": "y", "+": "z"}


@pytest.mark.parametrize("times", [8, 20])
def test_a_formula_that_outgrows_its_limit_is_a_fault(times):
    with pytest.raises(ContentError, match="1,000 characters"):
        load_text(FAMILY, ["creatures.loner.hp=value + value"] * times)


def _some(**keys):
    return st.fixed_dictionaries({}, optional=keys)


NUMBER = st.integers(1, 9)
TAGS = st.lists(st.sampled_from("ab"), max_size=2)
RULE = _some(cooldown=NUMBER, extends=st.just("named"), do=st.just([{"heal": 1}, {"heal": 2}]))
RULES = st.dictionaries(st.sampled_from(["first", "second"]), RULE | st.none())
CREATURE = _some(
    hp=NUMBER, speed=NUMBER | st.none(), tags=TAGS | st.none(), rules=RULES | st.none()
)
PATCHES = [
    "creatures.*.hp=value * 2",
    "creatures.*.speed=value + 1",
    "creatures.*={hp: value + 1, speed: value * 3}",
    "creatures.*.tags.+=c",
    "creatures.*.rules.*.cooldown=value * 2",
    "creatures.*.rules.*.cooldown=7",
    "creatures.*.rules.*.cooldown=null",
    "creatures.*.rules.*.do.+={say: hi}",
    "creatures.*.rules.*.do.*.heal=value + 5",
    "creatures.*.rules.*.do.0=null",
    "creatures.*.rules.third={cooldown: 1}",
    "creatures.*.rules.first=null",
]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(CREATURE, min_size=3, max_size=3),
    st.permutations(range(3)),
    st.lists(st.sampled_from(PATCHES), min_size=1, max_size=3),
)
def test_a_wildcard_gives_what_it_would_if_nothing_were_inherited(line, order, changes):
    heirs = {f"c{at}": line[at] | ({"extends": f"c{at - 1}"} if at else {}) for at in order}
    data = {"rules": {"named": {"cooldown": 3, "do": [{"heal": 4}]}}, "creatures": heirs}
    flat = json.loads(json.dumps({"creatures": resolve_data(data).sections["creatures"]}))
    inherited, stated = (resolve_data(one, changes, DEFAULT_NUMBERS) for one in (data, flat))
    assert inherited.sections == stated.sections


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ("creatures.*.hpp: value * 2", "matches nothing. Did you mean `hp`?"),
        ("creatures.*.rules.frist.chance: 1", "matches nothing. Did you mean `first`?"),
        ("creature.*.hp: 1", "Did you mean `creatures`?"),
        ("creatures.eld*.hp: 1", "a whole step"),
        ("creatures.elder.hp.+: 30", "is no list"),
        ("creatures.elder.tags.+: null", "takes what to append"),
        ("creatures.elder.+.tags: a", "ends the path of a list"),
        ("creatures.*: 3", "Name a key"),
    ],
)
def test_a_bad_path_is_one_located_fault(patch, cause):
    (fault,) = resolve_text(f"{FAMILY}patch:\n  {patch}").faults
    assert str(fault.location) == "mod.yaml:15:3"
    assert cause in fault.message


@pytest.mark.parametrize(("limit", "unit"), [("MAX_MATCHES", "places"), ("MAX_NODES", "nodes")])
def test_the_limits_count_all_the_patches_together(monkeypatch, limit, unit):
    monkeypatch.setattr(wildcards, limit, 400)
    assert resolved("creatures.*.xp=1").faults == []
    (fault,) = resolved(*["creatures.*.xp=1"] * 100).faults
    assert "more than the limit" in fault.message
    assert unit in fault.message
