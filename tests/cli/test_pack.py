import zipfile
from pathlib import Path

import pytest

from tests.lab.duel import DUEL

pytestmark = pytest.mark.usefixtures("no_clash_search")

TEST = "tests: {it_starts: {encounter: bout, expect: %s}}"


@pytest.fixture
def folder(write):
    write("mod: {id: deep, version: 1.2, requires: tides}", "work/mod.yaml")
    write("creatures: {moray: {extends: eel}}", "work/fish/moray.yaml")
    write(DUEL, "work/duel.yaml")
    write(TEST % "boss.alive", "work/tests.yaml")
    write("Hello.", "work/README.md")
    write("{}", "work/bossrush.schema.json")
    return write("mod: {id: tides}\ncreatures: {eel: {hp: 5}}", "tides.yaml").with_name("work")


def test_a_packed_mod_is_checked_and_tested_and_plays_once_installed(bossrush, folder, user_mods):
    run = bossrush("pack", folder, "--mod", "tides.yaml")
    assert (run.status, "1 passed, 0 failed" in run.out) == (0, True)
    names = ["duel.yaml", "mod.yaml", "tests.yaml", "fish/moray.yaml", "README.md"]
    assert zipfile.ZipFile("deep-1.2.zip").namelist() == names
    user_mods.mkdir(parents=True)
    assert bossrush("pack", "tides.yaml", "--out", user_mods / "t.zip").status == 0
    assert bossrush("pack", folder, "--out", user_mods / "d.zip").status == 0
    assert (user_mods / "d.zip").read_bytes() == Path("deep-1.2.zip").read_bytes()
    assert bossrush("sim", "bout", "--fights", 2, "--jobs", 1, "--json").json["fights"] == 2
    assert "1 passed" in bossrush("test").out


def test_nothing_is_written_for_a_fault_or_a_failed_test(bossrush, folder, write):
    assert "requires `tides`, which is missing" in bossrush("pack", folder).err
    write(TEST % "not boss.alive", "work/tests.yaml")
    assert bossrush("pack", folder, "--mod", "tides.yaml").status == 1
    assert not list(Path().glob("*.zip"))


def test_the_command_that_shows_a_failed_test_leaves_out_the_same_mods(bossrush, write):
    mod = write(DUEL + TEST % "not boss.alive, seeds: 2")
    assert "--no-mods --only it_starts" in bossrush("pack", mod, "--no-mods").out


def test_a_mod_cannot_lean_on_an_installed_one_that_it_does_not_require(bossrush, write, user_mods):
    write("creatures: {eel: {hp: 5}}", user_mods / "tides.yaml")
    mod = write("creatures: {moray: {extends: eel}}")
    assert bossrush("check", mod).status == 0
    assert "no `eel`" in bossrush("pack", mod).err


def test_the_zip_cannot_replace_a_file_of_the_mod(bossrush, folder):
    assert bossrush("pack", "tides.yaml", "--out", "tides.yaml").status == 2
    assert "eel" in Path("tides.yaml").read_text()
