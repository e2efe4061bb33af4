"""Installed mods: one that is broken is left out, and stops nothing else."""

import pytest

import roguelike
from roguelike.content.catalog import load
from roguelike.content.errors import ContentError
from roguelike.content.mods.installed import switch

EEL = "mod: {id: tides, version: %s}\ncreatures: {eel: {hp: %s, vars: {mood: 0}, armor: mood}}"
NEEDS_EEL = "mod: {id: deep, requires: tides}\ncreatures: {moray: {extends: eel}}"


@pytest.fixture
def install(write, user_mods):
    return lambda **mods: [write(text, user_mods / f"{name}.yaml") for name, text in mods.items()]


def states(content):
    return {status.mod.path.stem: status.state for status in content.mods}


@pytest.mark.parametrize(
    "broken",
    [
        "creatures: {imp: {hp: 1}",
        b"\xff\xfe\xfd",
        "creatures: {imp: {hp: lots}}",
        "creatures: {eel: {hp: 1}}",
        "patch: {creatures.nobody.hp: 1}",
        "patch: {buffs.poison: null}",
        "patch: {creatures.eel.vars: null}",
        "mod: {id: z, requires: missing}",
        "mod: {id: z, conflicts: tides}",
    ],
)
def test_a_broken_mod_is_left_out_and_the_others_load(install, broken):
    install(a=EEL % (1, 5), z=broken)
    content = load()
    assert states(content) == {"a": "on", "z": "left out"}
    assert content.left_out[0].problem
    assert content.model("creatures", "eel").hp.number == 5


def test_those_that_need_a_broken_mod_are_left_out_with_it(install):
    install(a=NEEDS_EEL, b=EEL % (1, "lots"), c="mod: {id: c, requires: deep}")
    problems = [status.problem for status in load().left_out]
    assert len(problems) == 3
    assert "requires `deep`, which was left out" in problems[2]
    assert "requires `tides`, which was left out" in problems[0]


def test_a_given_mod_is_never_left_out(install, write):
    install(a=EEL % (1, "lots"))
    with pytest.raises(ContentError, match="requires `tides`, which was left out"):
        load([write(NEEDS_EEL)])
    with pytest.raises(ContentError, match=r"mod\.yaml:1") as error:
        load([write("creatures: {imp: {hp: many}}")])
    assert len(error.value.faults) == 1


def test_a_given_mod_takes_the_place_of_its_installed_copy(install, write):
    install(a=NEEDS_EEL, b=EEL % (1, 5), imp="creatures: {imp: {hp: 1}}")
    content = load([write(EEL % (2, 7)), write("creatures: {imp: {hp: 2}}", "work/imp.yaml")])
    assert [content.model("creatures", name).hp.number for name in ("moray", "imp")] == [7, 2]
    assert [status.state for status in content.mods] == ["on"] * 3 + ["replaced"] * 2


def test_a_given_mod_puts_out_an_installed_one_that_it_conflicts_with(install, write):
    install(a=EEL % (1, 5))
    assert states(load([write("mod: {id: dry, conflicts: tides}")])) == {
        "a": "left out",
        "mod": "on",
    }


def test_of_two_installed_copies_the_newer_is_used(install):
    install(a=EEL % ("1.10", 7), b=EEL % ("1.9", 5))
    assert states(load()) == {"a": "on", "b": "left out"}


def test_a_mod_that_is_switched_off_stays_off(install):
    install(a=NEEDS_EEL, b=EEL % (1, 5))
    switch("tides", on=False)
    content = load()
    assert states(content) == {"a": "left out", "b": "off"}
    assert "which is switched off" in content.left_out[0].problem
    switch("tides", on=True)
    assert "moray" in load().ids("creatures")


def test_the_lab_says_so_on_stderr_and_in_its_json(install, duel):
    install(bad="creatures: {imp: {hp: lots}}")
    for command, options in (("sim", ""), ("compare", "--variant bot=basher")):
        run = duel(command, f"--fights 2 --json {options}")
        assert run.status == 0
        assert "The mod `bad` was left out: " in run.err
        assert [mod["id"] for mod in run.json["mods_left_out"]] == ["bad"]
    clean = duel("sim", "--fights 2 --json --no-mods")
    assert (clean.json["mods_left_out"], "bad" in clean.err) == ([], False)
    with pytest.warns(UserWarning, match="`bad` was left out"):
        roguelike.load()


def test_check_fails_for_a_broken_installed_mod_unless_it_is_about_another(
    install, bossrush, write
):
    install(bad="creatures: {imp: {hp: lots}}")
    assert (bossrush("check").status, bossrush("check", write(EEL % (1, 5))).status) == (1, 0)


def test_list_mods(install, bossrush, user_mods):
    install(a=EEL % ("1.2.0", 5), bad="{")
    rows = [
        (row["id"], row["version"], row["enabled"])
        for row in bossrush("list", "mods", "--json").json
    ]
    assert rows == [("tides", "1.2.0", True), ("bad", None, False)]
    text = bossrush("list", "mods").out
    assert "The mod `bad` was left out" in text
    assert str(user_mods) in text
    assert bossrush("list", "mods", "--json", "--no-mods").json == []
