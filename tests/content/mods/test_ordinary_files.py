"""Files as people save and share them: each loads, or the message names the cause."""

import gzip
import io
import shutil
import sys
import zipfile

import pytest

from roguelike.content.catalog import load
from roguelike.content.errors import ContentError

pytestmark = pytest.mark.usefixtures("no_clash_search")

TOAD = "creatures: {toad: {hp: 20}}"
SITE = {
    "_config.yml": "theme: jekyll-theme-cayman\ntitle: Toad",
    "docs/_config.yml": "remote_theme: pages-themes/slate",
    "docs/_data/navigation.yml": "- name: Home",
    "mkdocs.yml": "site_name: Toad\nemoji: !!python/name:material.emoji ''",
}


def zipped(name, text):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, text)
    return buffer.getvalue()


def test_the_files_of_a_web_site_are_no_part_of_the_mod(write, bossrush, tmp_path):
    for name, text in (SITE | {"toad.yaml": TOAD}).items():
        write(text, f"toad/{name}")
    download = shutil.make_archive(tmp_path / "toad-main", "zip", tmp_path, "toad")
    assert bossrush("check", download).out == "No faults in 1 definition.\n"
    assert "with 1 file: toad.yaml." in bossrush("pack", "toad").out


def test_a_file_with_a_section_loads_whatever_its_name(write):
    assert "toad" in load([write(TOAD, "toad/_config.yml").parent]).ids("creatures")


def test_any_other_file_with_no_section_is_named_with_the_way_out(write):
    write("colour: green", "toad/notes.yaml")
    with pytest.raises(ContentError, match=r"notes\.yaml: This file has no section.*with a dot"):
        load([write(TOAD, "toad/toad.yaml").parent])


@pytest.mark.parametrize("name", ["toad.yaml.txt", "toad.YML.TXT", "toad/a.yaml.txt", "toad.txt"])
def test_a_mod_that_notepad_saved_as_text_loads(write, user_mods, name):
    write(TOAD, user_mods / name)
    write("Mods to try: the toad.", user_mods / "notes.txt")
    content = load()
    assert "toad" in content.ids("creatures")
    assert [status.mod.id.removesuffix(".txt") for status in content.mods] == ["toad"]


def test_check_counts_the_definitions_of_a_text_file_in_a_mod(write, bossrush):
    write("mod: {id: toad}", "toad/mod.yaml")
    write(TOAD, "toad/toad.yaml.txt")
    assert bossrush("check", "toad").out == "No faults in 1 definition.\n"


@pytest.mark.parametrize(("name", "data", "cause"), [
    ("toad.yaml.rtf", rb"{\rtf1\ansi creatures:}", "rich text"),
    ("toad.yaml", rb"{\rtf1\ansi creatures:}", "rich text"),
    ("toad.yaml", b"\n<!DOCTYPE html>\n<html>", "a web page"),
    ("toad.yaml.docx", zipped("word/document.xml", ""), "word processor"),
    ("toad.rar", b"Rar!\x1a\x07\x00", "Unpack it"),
    ("toad.7z", b"7z\xbc\xaf\x27\x1c", "Unpack it"),
    ("toad.tar.gz", gzip.compress(b"toad", mtime=0), "Unpack it"),
    ("toad.zip", zipped("toad.zip", zipped("toad.yaml", TOAD)), "holds a zip"),
    ("toad/toad.zip", zipped("toad.yaml", TOAD), "holds a zip"),
], ids=lambda value: value if isinstance(value, str) else "")  # fmt: skip
def test_an_installed_file_that_is_no_yaml_is_named_with_its_cause(
    write, user_mods, name, data, cause
):
    write(data, user_mods / name)
    (status,) = load().left_out
    assert cause in status.problem


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such names")
@pytest.mark.parametrize("name", ["a: toad.yaml", "pond/a: toad.yaml"])
def test_check_takes_the_zip_that_pack_wrote(write, bossrush, name):
    write(TOAD, name)
    assert bossrush("pack", name.split("/")[0], "--out", "out.zip").status == 0
    assert bossrush("check", "out.zip").out == "No faults in 1 definition.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such names")
@pytest.mark.parametrize("name", ["a\\..\\toad.yaml", "b:/toad.yaml", "caf\udce9.yaml"])
def test_pack_refuses_a_name_that_a_zip_cannot_hold(write, bossrush, name):
    write(TOAD, f"pond/{name}")
    run = bossrush("pack", "pond")
    assert (run.status, "Rename it." in run.err) == (1, True)
