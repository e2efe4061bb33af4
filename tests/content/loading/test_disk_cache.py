import os

import pytest

from roguelike.content.catalog import load
from roguelike.content.errors import ContentError
from roguelike.content.loading import disk_cache, sources
from roguelike.content.loading.tree import LocatedList, LocatedMap
from roguelike.content.mods import shipped_files

NOTES = "creatures:\n  imp:\n    hp: 7\n    tags: [small, red]\n"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def data(write, monkeypatch):
    path = write(NOTES, "data/imp.yaml")
    monkeypatch.setattr(sources, "shipped_folder", lambda: path.parent)
    return path


def started():
    """Read the files as a new process does."""
    shipped_files._read.cache_clear()
    return shipped_files.shipped_files()


def hp_of_imp():
    (source,) = started().values()
    return source.documents[0][0]["creatures"]["imp"]["hp"]


def spelt_out(tree):
    if isinstance(tree, LocatedMap):
        entries = [(key, tree.locations_of(key), spelt_out(one)) for key, one in tree.items()]
        return tree.location, tree.location.text, entries
    if isinstance(tree, LocatedList):
        return tree.location, tree.locations, [spelt_out(one) for one in tree]
    return repr(tree)


def test_the_shipped_data_comes_back_with_every_value_and_place(cache, monkeypatch):
    def all_of(files, prepare):
        documents = ((path, *one) for path, source in files.items() for one in source.documents)
        return [(path, place, spelt_out(prepare(tree))) for path, tree, place in documents]

    parsed = all_of(started(), lambda tree: tree)
    monkeypatch.delattr(sources, "read_bytes")
    assert all_of(started(), lambda tree: tree) == parsed
    assert all_of(started(), lambda tree: tree.copy().copy()) == parsed


def test_an_edit_shows_though_it_keeps_the_files_size_and_time(cache, data):
    assert hp_of_imp() == 7
    before = data.stat()
    data.write_text(NOTES.replace("7", "8"))
    os.utime(data, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert hp_of_imp() == 8


def test_other_code_does_not_use_the_entry(cache, data, monkeypatch):
    started()
    monkeypatch.setattr(shipped_files, "_READER", "a newer release")
    started()
    assert len(list(cache.iterdir())) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda old: old[:-9], lambda old: old.replace(b'"hp":7', b'"hp":9')],
    ids=["empty", "cut short", "changed"],
)
def test_a_damaged_entry_is_made_again(cache, data, damage):
    started()
    (entry,) = cache.iterdir()
    sound = entry.read_bytes()
    assert damage(sound) != sound
    entry.write_bytes(damage(sound))
    assert hp_of_imp() == 7
    assert entry.read_bytes() == sound


def test_the_data_loads_where_no_entry_can_be_written(cache, data):
    cache.write_text("a file in the folder's place")
    assert hp_of_imp() == 7


def test_only_the_latest_entries_are_kept(cache, data):
    for hp in range(disk_cache.KEPT_ENTRIES + 3):
        data.write_text(NOTES.replace("7", str(hp)))
        assert hp_of_imp() == hp
    assert len(list(cache.iterdir())) == disk_cache.KEPT_ENTRIES


@pytest.mark.parametrize("fault", ["hp: lots", "hp: 7\n    hp: 8"])
def test_a_fault_in_the_data_is_named_alike_at_every_start(cache, tmp_path, monkeypatch, fault):
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "imp.yaml").write_text(NOTES.replace("hp: 7", fault))
    monkeypatch.setattr(sources, "shipped_folder", lambda: folder)
    messages = []
    for _ in range(2):
        started()
        with pytest.raises(ContentError) as error:
            load().creature("imp")
        messages.append(str(error.value))
    assert messages[0] == messages[1]
    assert "imp.yaml:" in messages[0]
