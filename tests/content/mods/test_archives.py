"""Zips load as folders do, and no entry leads outside one."""

import stat
import zipfile

import pytest

from roguelike.content.catalog import load
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export
from roguelike.content.mods import archives

FILES = {
    "z/deep/b.yml": "patch: {creatures.eel.hp: value * 10}",
    "z.yaml": "mod: {id: sea, version: 2.0}\npatch: {creatures.eel.hp: value + 1}",
    "a.YAML": "creatures: {eel: {hp: 5}}",
    "notes.txt": "{",
}


@pytest.fixture
def zipped(tmp_path):
    def make(files, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / "sea.zip", "w", method) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return tmp_path / "sea.zip"

    return make


def refusal(path):
    with pytest.raises(ContentError) as error:
        load([path])
    return str(error.value)


@pytest.mark.parametrize("top", ["", "The Sea/", "The Sea\\"])
def test_a_zip_loads_as_its_folder_does_however_a_desktop_made_it(write, zipped, tmp_path, top):
    for name, text in FILES.items():
        write(text, f"sea/{name}")
    litter = {"__MACOSX/The Sea/._a.yaml": b"\0\5\x16\7", f"{top}.git/c.yaml": "{", "dir.yaml/": ""}
    content = load([zipped({top + name: text for name, text in FILES.items()} | litter)])
    assert content.model("creatures", "eel").hp.number == 60
    assert export(content) == export(load([tmp_path / "sea"]))
    assert content.resolved.files == [tmp_path / "sea.zip"]


def test_a_fault_in_a_zip_has_its_entry_and_line(zipped):
    assert "sea.zip/top/a.yaml:2:13:" in refusal(
        zipped({"top/a.yaml": "creatures:\n  eel: {hp: x}"})
    )


@pytest.mark.parametrize(
    "name", ["../a.yaml", "/a.yaml", "top/../../a.txt", "C:\\a.yaml", "..\\a.yaml"]
)
def test_no_entry_may_lead_outside(zipped, name):
    assert "leads outside the zip" in refusal(zipped({"a.yaml": "", name: ""}))


def test_a_link_is_refused(zipped):
    link = zipfile.ZipInfo("a.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(zipped({link: "../private.yaml"}))


def test_the_limits_are_named(zipped, monkeypatch):
    assert "over the 4 MB limit" in refusal(zipped({"a.yaml": " " * 5_000_000}))
    assert "over the 16 MB limit" in refusal(
        zipped({f"{n}.yaml": " " * 4_000_000 for n in range(5)})
    )
    monkeypatch.setattr(archives, "MAX_ENTRIES", 3)
    assert "limit of 3 entries" in refusal(zipped(FILES))


def test_a_zip_that_cannot_be_read_says_why(zipped, write):
    assert "holds no .yaml" in refusal(zipped({"notes.txt": ""}))
    assert "other than Deflate" in refusal(zipped(FILES, zipfile.ZIP_BZIP2))
    whole = zipped(FILES).read_bytes()
    for damaged in (b"", whole[:-30], whole[:45] + b"\xff" * 20 + whole[65:]):
        assert "damaged or incomplete" in refusal(write(damaged, "sea.zip"))
