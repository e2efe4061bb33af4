"""The installed mods that load are the largest set that is sound, in one order on every system."""

import json
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from roguelike.content.catalog import load, load_opened
from roguelike.content.loading.sources import read_text
from roguelike.content.models.manifest import Manifest
from roguelike.content.mods.mod import Mod

TOAD = "mod: {id: toad, version: %s}\ncreatures: {toad: {%s: 20}}"


@dataclass(frozen=True)
class Plan:
    """A mod in outline, so that a test can tell without the loader whether some are sound."""

    id: str
    version: int = 1
    defines: str = ""
    has_typo: bool = False
    requires: str = ""
    conflicts: str = ""
    extends: str = ""
    """A creature that it leans on without requiring its mod. It uses that one's variable."""
    strips: str = ""
    """A creature whose variable its patch removes."""

    def mod(self, name):
        creatures = {f"own_{name}": {"hpp" if self.has_typo else "hp": 1}}
        if self.defines:
            creatures[self.defines] = {"hp": 1, "vars": {"mood": 0}}
        if self.extends:
            creatures[f"heir_{name}"] = {"extends": self.extends, "vars": {}, "armor": "mood"}
        patch = {f"creatures.{self.strips}.vars": {"mood": None}} if self.strips else None
        path = Path(f"{name}.yaml")
        text = json.dumps({"creatures": creatures, "patch": patch})
        mod = Mod(path, True, {path: read_text(text, str(path))})
        stated = {"id": self.id, "version": str(self.version)}
        others = {"requires": self.requires or None, "conflicts": self.conflicts or None}
        mod.manifest = Manifest.model_validate(stated | others)
        return mod


def is_sound(plans):
    by_id = {plan.id: plan for plan in plans}
    defined = [plan.defines for plan in plans if plan.defines]
    with_mood = set(defined) - {plan.strips for plan in plans}

    def has_all_it_requires(plan, depth=0):
        needed = by_id.get(plan.requires)
        if needed is None or depth > len(plans):
            return not plan.requires
        return has_all_it_requires(needed, depth + 1)

    return (len(by_id), len(set(defined))) == (len(plans), len(defined)) and all(
        not plan.has_typo
        and has_all_it_requires(plan)
        and (plan.conflicts == plan.id or plan.conflicts not in by_id)
        and (not plan.strips or plan.strips in defined)
        # Any creature's variable can be named, so one is enough.
        and (not plan.extends or (plan.extends in defined and with_mood))
        for plan in plans
    )


def rarely(values):
    return st.sampled_from(["", "", *values])


PLANS = st.builds(
    Plan,
    st.sampled_from("pqrstu"),
    st.integers(1, 2),
    rarely(["eel", "eel"]),
    st.sampled_from([False, False, False, True]),
    st.just("") | rarely("pqr"),
    st.just("") | rarely("pqr"),
    rarely(["eel"]),
    st.just("") | rarely(["eel"]),
)
EEL, HEIR = Plan("p", defines="eel"), Plan("q", extends="eel")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(PLANS, min_size=2, max_size=6), st.permutations("abcdef"))
@example([Plan("p", conflicts="q"), Plan("q", has_typo=True)], "abcdef")
@example([EEL, Plan("q", defines="eel"), Plan("r", requires="q")], "abcdef")
@example([EEL, HEIR, Plan("r", extends="eel"), Plan("s", strips="eel")], "fbcade")
@example([Plan("p"), Plan("q", conflicts="p"), Plan("r", conflicts="p")], "abcdef")
def test_the_mods_that_load_are_the_largest_sound_set_whatever_their_names(plans, names):
    mods = {plan.mod(name): plan for name, plan in sorted(zip(names, plans, strict=False))}
    content = load_opened(list(mods), [], []).checked()
    loaded = [mods[status.mod] for status in content.mods if status.state == "on"]
    sets = (some for size in range(len(plans) + 1) for some in combinations(plans, size))
    assert is_sound(loaded)
    assert len(loaded) == max(map(len, filter(is_sound, sets)))
    assert all(status.problem for status in content.left_out)


@pytest.fixture
def install(write, user_mods):
    return lambda **mods: [write(text, user_mods / f"{name}.yaml") for name, text in mods.items()]


def loaded(content):
    return [status.mod.path.stem for status in content.mods if status.state == "on"]


def test_the_order_ignores_letter_case_and_how_an_accent_is_stored(install):
    names = ["apple", "Banana", "cherry", "fig", "e\u0301clair"]
    install(**dict.fromkeys(names, "patch: {creatures.goo.hp: 5}"))
    assert loaded(load()) == names


def test_an_older_copy_loads_in_place_of_a_broken_newer_one(install):
    _, old = install(new=TOAD % (1.1, "hpp"), old=TOAD % (1.0, "hp"))
    content = load()
    assert loaded(content) == ["old"]
    (notice,) = content.notices
    assert "new.yaml:2:" in notice
    assert notice.endswith(f"Did you mean `hp`? {old} is used instead.")


def test_an_older_copy_loads_if_another_mod_needs_it(install, write):
    install(new=TOAD % (2, "hp"), old=TOAD % (1, "hp"))
    needs_old = 'mod: {id: pond, requires: {toad: "<2"}}'
    assert loaded(load([write(needs_old)])) == ["old", "mod"]
    install(pond=needs_old)
    content = load()
    assert loaded(content) == ["old", "pond"]
    assert "`pond` requires `toad` <2" in content.left_out[0].problem


def test_what_a_given_mod_requires_loads_though_two_others_must_go(install, write):
    rivals = {name: f"mod: {{id: {name}, conflicts: toad}}" for name in "ab"}
    install(toad=TOAD % (1, "hp"), **rivals)
    assert loaded(load()) == ["a", "b"]
    assert loaded(load([write("mod: {id: pond, requires: toad}")])) == ["toad", "mod"]


def test_every_sound_copy_loads_when_there_are_too_many_sets_to_try(install):
    text = "mod: {id: m%s, version: %s}\ncreatures: {c%s: {%s: 1}}"
    for n in range(8):
        install(**{f"new{n}": text % (n, 2, n, "hpp"), f"old{n}": text % (n, 1, n, "hp")})
    assert loaded(load()) == [f"old{n}" for n in range(8)]


def test_a_given_mod_that_shares_only_a_file_name_loads_beside_the_installed_one(install, write):
    install(boss="creatures: {eel: {hp: 5}}")
    content = load([write("creatures: {imp: {hp: 2}}", "work/boss.yaml")])
    assert {"eel", "imp"} <= set(content.ids("creatures"))


def test_a_working_copy_with_no_manifest_replaces_the_installed_one_and_says_so(
    install, write, bossrush
):
    install(tough="patch: {creatures.goo.hp: 7}")
    copy = write("patch: {creatures.goo.hp: value * 2}", "work/tough.yaml")
    run = bossrush("show", "creatures.goo", "--json", "--mod", copy)
    assert run.json["hp"] == 2 * load(user_mods=False).model("creatures", "goo").hp.number
    assert f"The installed mod `tough` is not loaded. {copy} is used instead." in run.err
