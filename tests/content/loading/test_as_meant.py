"""What a modder writes takes the effect that they expect."""

import pytest
from jsonschema import Draft7Validator

from roguelike.bots.runner import BotRunner
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.schema.json_schema import mod_schema
from tests.scenario import stage

IMP = """
creatures:
  imp:
    hp: 200
    damage: 2..6
    description: Of some value.
    modify: {speed: value + 1}
    rules: {mend: {when: turn, every: 4, do: {value: 3, heal: 1}}}
  impling: {extends: imp}
"""


def patched(path, value, name="imp"):
    return load_text(IMP, [f"creatures.{name}{path}={value}"]).resolved.sections["creatures"][name]


@pytest.mark.parametrize(
    ("path", "value", "key", "expected"),
    [
        (".hp", "value * 2", "hp", 400),
        (".hp", "value * 110%", "hp", 220),
        ("", "{hp: value - 1}", "hp", 199),
        (".damage", "value + 1", "damage", "(2..6) + 1"),
        (".description", "value", "description", "value"),
        (".modify.speed", "value * 2", "modify", {"speed": "value * 2"}),
    ],
)
@pytest.mark.parametrize("name", ["imp", "impling"])
def test_value_in_a_patch_is_the_old_value(name, path, value, key, expected):
    assert patched(path, value, name)[key] == expected


def test_value_patches_a_whole_number_but_keeps_its_meaning_in_a_step_that_has_one():
    assert patched(".rules.mend.every", "value / 2")["rules"]["mend"]["every"] == 2
    assert (
        patched(".rules.mend.do.heal", "value * 2")["rules"]["mend"]["do"][0]["heal"] == "value * 2"
    )


def test_an_alias_is_read_as_if_it_were_written_where_it_is_used():
    content = load_text("""
x-legend: &legend {B: big, b: small}
x-number: &number 007
creatures: {big: {hp: *number, name: *number}, small: {hp: 1}}
encounters: {den: {boss: big, arena: {legend: *legend, map: "#@bB#"}}}
""")
    big = content.model("creatures", "big")
    assert (big.name, big.hp.number) == ("007", 7)
    assert list(content.model("encounters", "den").arena.legend) == ["B", "b"]


@pytest.mark.parametrize(
    ("targets", "struck"), [({"all": 0, "east": 50}, "east"), ({"all": 0, "west": 50}, "west")]
)
def test_a_target_listed_after_all_still_counts(targets, struck):
    mod = "creatures: {west: {hp: 99, speed: 0}, east: {hp: 99, speed: 0}}"
    scene = stage("#W@E#", {"W": "west", "E": "east"}, mod=mod, tactics={"targets": targets})
    BotRunner(scene.fight, scene.content.make_bot("tactician", "test")).step()
    assert scene.events("damage", target=struck)


def faults(keys):
    with pytest.raises(ContentError) as error:
        load_text(f"creatures: {{imp: {{hp: 9, {keys}}}}}")
    return [fault.message for fault in error.value.faults]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("state: [hunting]", "Choose from: "),
        ("rules: {a: {when: turn, do: {apply: {buff: 3}}}}", "one status, such as: "),
        ("tags: [[a]]", "as in `tags: [fire]`"),
        ("rules: {a: {when: turn, area: {radius:1}}}", "space after the colon: `radius: 1`"),
    ],
)
def test_a_fault_says_what_is_allowed(keys, words):
    assert words in faults(keys)[0]


def test_faults_of_validation_do_not_hide_those_of_linking():
    found = faults(
        "armour: 1, rules: {a: {when: never}, b: {when: turn, do: cancel}}, sequence: [x]"
    )
    assert len(found) == 4


def test_a_faulty_map_does_not_hide_the_faults_of_the_rules():
    encounter = "{boss: goo, arena: {map: '#.#'}, rules: {a: {when: start, do: cancel}}}"
    with pytest.raises(ContentError) as error:
        load_text(f"encounters: {{e: {encounter}}}")
    assert len(error.value.faults) == 2


def test_the_schema_refuses_plain_values_that_check_refuses():
    validator = Draft7Validator(mod_schema())
    assert validator.is_valid({"creatures": {"imp": {"hp": 1, "glyph": "a", "color": "#abc"}}})
    for keys in ({"hp": 0}, {"glyph": "ab"}, {"color": "notacolor"}, {"armor": -1}):
        assert not validator.is_valid({"creatures": {"imp": {"hp": 1} | keys}}), keys
