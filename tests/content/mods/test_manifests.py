"""Manifests: what they say, what they ask of other mods, and the order that follows."""

import pytest

from roguelike.content.catalog import load
from roguelike.content.errors import ContentError

TIDES = "mod: {id: tides, version: 1.10}\ncreatures: {eel: {hp: 5}}\npatch: {creatures.eel.xp: 1}"


def deep_sea(manifest):
    return f"mod:\n  id: deep_sea\n  {manifest}\npatch: {{creatures.eel.xp: value + 10}}"


def refusal(*mods):
    with pytest.raises(ContentError) as error:
        load(mods)
    return str(error.value)


@pytest.fixture
def tides(write):
    return write(TIDES, "tides.yaml")


def test_a_mod_loads_after_what_it_requires_whatever_the_order_given(write, tides):
    content = load([write(deep_sea('requires: {tides: ">=1.0"}')), tides])
    assert [status.mod.id for status in content.mods] == ["tides", "deep_sea"]
    assert content.model("creatures", "eel").xp.number == 11


@pytest.mark.parametrize(
    "requires",
    ["tides", "[tides]", "{tides: null}", '{Tides: "*"}', '{tides: ">1.9, <2"}', "{tides: ~=1.9}"],
)
def test_ways_to_write_a_requirement(write, tides, requires):
    content = load([write(deep_sea(f"requires: {requires}")), tides])
    assert [status.mod.version for status in content.mods] == ["1.10", None]


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        (
            "requires: [tide]",
            "requires `tide`, which is missing. Install it, or give it with --mod."
            " Did you mean `tides`?",
        ),
        ('requires: {tides: ">=2"}', "tides.yaml is version 1.10."),
        ('conflicts: {tides: "<2"}', "`deep_sea` conflicts with `tides` <2"),
        ("requires: [deep_sea]", "cycle: deep_sea -> deep_sea."),
        ("requires: {tides: 1.10}", 'Say which versions are meant: ">=1.10" or "==1.10".'),
        ("requires: {tides: soon}", "Write the versions in quotes"),
        ("requires: [tides >= 1]", "This takes ids with their versions"),
        ("requires:\n    tides: >1", "Write the versions in quotes"),
        ("requires:\n    tides: >=1.0", "Put a value that starts with `>` or `|` in quotes."),
        ("version: one", "`one` is not a version."),
        ("require: [tides]", "Did you mean `requires`?"),
    ],
)
def test_what_is_wrong_is_named_with_its_place(write, tides, manifest, message):
    text = refusal(tides, write(deep_sea(manifest)))
    assert message in text
    assert "mod.yaml:3:" in text or "mod.yaml:4:" in text


def test_a_conflict_with_other_versions_is_none(write, tides):
    assert len(load([tides, write(deep_sea('conflicts: {tides: "<1.9"}'))]).mods) == 2


def test_a_cycle_is_named_in_the_order_of_its_requirements(write):
    pairs = ("ab", "bc", "ca")
    mods = [write(f"mod: {{id: {one}, requires: {other}}}", f"{one}.yaml") for one, other in pairs]
    assert "a -> b -> c -> a" in refusal(*mods)


def test_a_mod_with_no_manifest_goes_by_its_name_and_has_no_version(write):
    tides = write("creatures: {eel: {hp: 5}}", "tides/eel.yaml").parent
    assert load([write(deep_sea("requires: tides")), tides]).mods[0].mod.id == "tides"
    assert "states no version" in refusal(write(deep_sea('requires: {tides: ">=1"}')), tides)


def test_a_mod_has_one_manifest_and_an_id_has_one_mod(write, tides):
    write("mod: {id: one}", "both/a.yaml")
    assert "has another at" in refusal(write("mod: {id: two}", "both/b.yaml").parent)
    assert "has the id `tides` too" in refusal(tides, write("mod: {id: tides}"))
    assert len(load([tides, tides]).mods) == 1
