"""Switching mutators on, in loaded and in saved content."""

import json

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.checking.check import all_faults
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export, load_data
from roguelike.content.loading import mutators
from roguelike.engine.systems.turns.commands import WAITING, perform
from roguelike.errors import UsageError
from roguelike.game.session.fight_setup import FightSetup

MOD = """\
rules:
  leak: {when: turn, do: {damage: {amount: 1, who: hero}}}
creatures:
  beast: {abstract: true, hp: 10, state: passive}
  ogre: {extends: beast}
heroes:
  knight: {hp: 50}
encounters:
  den: {boss: ogre, hero: knight, arena: {map: "@.O", legend: {O: ogre}}}
  damp_den: {extends: den, rules: {drip: {extends: leak}}}
mutators:
  stout: {patch: {creatures.*.hp: value * 1.5}}
  padded: {patch: {creatures.beast.hp: value + 10}}
  quick: {patch: {creatures.*.speed: value * 2}}
  gushing: {patch: {rules.leak.do.damage.amount: 5}}
  wet: {rules: {drip: {extends: leak}}}
  stout_and_wet: {extends: stout, rules: {drip: {extends: leak}}}
  counted:
    patch: {encounters.*.vars.turns_so_far: 0}
    rules: {tick: {when: turn, do: {add: {fight.turns_so_far: 1}}}}
"""


@pytest.fixture(scope="module")
def loaded():
    return load_text(MOD)


def saved(content):
    return load_data(json.loads(json.dumps(export(content))))


def ogre_hp(content):
    return content.resolved.sections["creatures"]["ogre"]["hp"]


def after_a_turn(content, encounter="den"):
    fight = FightSetup(encounter, "knight", 1).open(content)
    perform(fight, WAITING)
    return fight


@pytest.mark.parametrize(
    ("names", "hp"),
    [
        ([], 10),
        (["stout"], 15),
        (["Stout", "stout"], 15),
        (["stout", "padded"], 25),
        (["padded", "stout"], 30),
        (["stout_and_wet"], 15),
    ],
)
def test_mutators_apply_in_order_and_once_each(loaded, names, hp):
    assert ogre_hp(loaded.with_mutators(names)) == hp
    assert ogre_hp(loaded) == 10


def test_another_set_replaces_the_one_that_is_on_and_is_kept(loaded):
    stout = loaded.with_mutators(["stout"])
    assert stout.with_mutators(["padded"]) is loaded.with_mutators(["padded"])
    assert stout.with_mutators([]) is loaded


@pytest.mark.parametrize("names", [[], ["stout"], ["padded", "quick", "gushing", "wet"]])
def test_saved_content_takes_any_mutators_as_loaded_content_does(loaded, names):
    restored = saved(loaded.with_mutators(["stout"]))
    assert (restored.mutators, ogre_hp(restored)) == (("stout",), 15)
    expected = loaded.with_mutators(names).resolved.sections
    assert restored.with_mutators(names).resolved.sections == expected


def test_a_setting_comes_before_the_mutators_whenever_it_is_given(loaded):
    assert ogre_hp(loaded.with_mutators(["stout"]).with_settings(["creatures.ogre.hp=100"])) == 150


def test_a_setting_reaches_a_mutators_own_patch(loaded):
    changed = loaded.with_settings(["mutators.stout.patch.creatures.*.hp=value * 3"])
    assert ogre_hp(changed.with_mutators(["stout_and_wet"])) == 30


@pytest.mark.parametrize(
    ("encounter", "names", "hp"),
    [
        ("den", [], 50),
        ("den", ["wet"], 49),
        ("damp_den", ["gushing"], 45),
        ("damp_den", ["wet", "stout_and_wet"], 47),
    ],
)
def test_its_rules_fire_beside_others_of_the_same_name(loaded, encounter, names, hp):
    assert after_a_turn(loaded.with_mutators(names), encounter).hero.health.hp == hp


def test_its_rules_can_use_a_variable_that_its_patch_adds(loaded):
    fight = after_a_turn(loaded.with_mutators(["counted"]))
    assert fight.variables.get(fight.book.slot("turns_so_far")) == 1


def test_an_unknown_mutator_gets_a_suggestion(loaded):
    with pytest.raises(UsageError, match=r"no mutator `stuot`\. Did you mean `stout`"):
        loaded.with_mutators(["stuot"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{patch: {creatures.ogr.hp: 1}}", "Did you mean `ogre`?"),
        ("{patch: {creatures.ogre.hpp: 1}}", "Did you mean `hp`?"),
        ("{patch: {creatures.ogre.hp: value / 0}}", "divides by zero"),
        ("{patch: {mutators.wet.name: Dry}}", "cannot patch a mutator"),
        ("{patch: {campaigns.rush.mutators: [wet]}}", "cannot switch others on"),
    ],
)
def test_a_bad_patch_is_located_by_check_and_when_it_is_switched_on(body, cause):
    content = load_text(f"creatures: {{ogre: {{hp: 1}}}}\nmutators:\n  wet: {{}}\n  bad: {body}")
    with pytest.raises(ContentError) as refused:
        content.with_mutators(["bad"])
    (checked,) = all_faults(content, mods_only=True)
    assert checked.message.startswith("With `bad` on: ")
    for fault in (*refused.value.faults, checked):
        assert fault.location.line == 4
        assert cause in fault.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mutators: {bad: {patch: [1]}}", "keys with values"),
        ("mutators: {bad: {rules: {a: {when: trun}}}}", "Did you mean `turn`?"),
        ("campaigns: {bad: {mutators: [thick_hide]}}", "Did you mean `thick_hides`?"),
    ],
)
def test_a_bad_definition_is_refused_at_load(text, cause):
    with pytest.raises(ContentError) as refused:
        load_text(text)
    (fault,) = refused.value.faults
    assert fault.location.line == 1
    assert cause in fault.message


CLASH = """\
creatures: {ogre: {hp: 1, rules: {roar: {when: hit}}}}
mutators:
  mute: {patch: {creatures.ogre.rules.roar: null}}
  rare: {patch: {creatures.ogre.rules.roar.chance: 1%}}
"""


@pytest.mark.parametrize(
    ("campaign", "asked"),
    [("campaigns: {both: {mutators: [mute, rare]}}", []), ("", ["mute", "rare"])],
)
def test_check_finds_mutators_that_clash_only_together(campaign, asked):
    assert all_faults(load_text(CLASH), mods_only=True) == []
    (fault,) = all_faults(load_text(CLASH + campaign), asked, mods_only=True)
    assert fault.message.startswith("With `mute` and `rare` on: `when` is missing")


def test_too_many_mutators_are_refused():
    with pytest.raises(ContentError, match="at most 256 mutators"):
        load_text("mutators:\n" + "".join(f"  m{at}: {{}}\n" for at in range(257)))


def test_rules_cannot_be_copied_into_encounters_without_end(monkeypatch):
    content = load_text(MOD)
    monkeypatch.setattr(mutators, "MAX_INHERITED_NODES", 100)
    with pytest.raises(ContentError, match=r"mod.yaml:16:3: mutators.wet: .* pass the limit"):
        content.with_mutators(["wet"])


def test_check_builds_the_rules_of_a_mutator_that_has_no_patch():
    content = load_text("mutators:\n  odd: {rules: {stop: {when: start, do: cancel}}}")
    (fault,) = all_faults(content, mods_only=True)
    assert fault.location.line == 2
    assert fault.message.startswith("With `odd` on: `cancel` means something only")


def test_check_switches_on_a_mutator_that_has_only_rules(monkeypatch):
    content = load_text("mutators: {chatty: {rules: {talk: {when: turn, do: {say: Hm.}}}}}")
    monkeypatch.setattr(mutators, "MAX_INHERITED_NODES", 100)
    (fault,) = all_faults(content, mods_only=True)
    assert fault.message.startswith("With `chatty` on: Copied into each encounter")
