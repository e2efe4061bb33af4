"""A file that is replaced is whole, and keeps its permissions."""

import os
import stat

import pytest

from roguelike.content.mods.installed import SWITCHED_OFF, switch
from roguelike.files import replace_file
from roguelike.ui.config.profile import Profile
from tests.game.world import play, saved_game

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs permission bits")


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize("mode", [0o600, 0o666, 0o750])
def test_the_permissions_stay(file, mode):
    file.chmod(mode)
    replace_file(file, b"new")
    assert (file.read_bytes(), mode_of(file)) == (b"new", mode)


def test_the_new_contents_are_on_the_disk_before_the_old_go(file, monkeypatch):
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda n: seen.append((os.fstat(n).st_size, file.read_bytes()))
    )
    replace_file(file, b"newer")
    assert seen == [(5, b"old")]


def test_a_read_only_file_is_not_replaced(file, monkeypatch):
    # No permission stops root, so the answer is imitated.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(PermissionError):
        replace_file(file, b"new")
    assert file.read_bytes() == b"old"


def test_a_symbolic_link_stays_one(file):
    link = file.with_name("link")
    link.symlink_to(file)
    replace_file(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")


def test_a_save_keeps_its_permissions(tmp_path):
    game = saved_game(tmp_path, 1)
    (game.folder.path / "save.json").chmod(0o600)
    play(game.session, 2)
    assert {mode_of(path) for path in game.folder.path.glob("save*")} == {0o600}


def test_the_list_of_mods_that_are_off_survives_a_full_disk(user_mods, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    user_mods.mkdir(parents=True)
    switch("toad", False)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        switch("newt", False)
    assert [(one.name, one.read_text()) for one in user_mods.iterdir()] == [
        (SWITCHED_OFF, "toad\n")
    ]


@pytest.mark.parametrize("text", ['{"name": "Mine"}', '{"version": 1, "name": "Mine"}', "notes"])
def test_another_programs_profile_in_the_save_folder_is_not_replaced(file, text):
    file.write_text(text)
    Profile(file).save()
    assert file.read_text() == text


@pytest.mark.parametrize("text", ["", '{"version": 1, "hints": ["sta', "\0\0\0"])
def test_a_damaged_profile_is_replaced(file, text):
    file.write_text(text)
    profile = Profile(file)
    profile.hints = ["marks"]
    profile.save()
    assert Profile(file).hints == ["marks"]


def test_deleting_a_game_removes_no_file_of_the_users(tmp_path):
    game = saved_game(tmp_path, 1)
    (game.folder.path / "notes.txt").write_text("Mine.")
    game.folder.delete()
    assert [path.name for path in game.folder.path.iterdir()] == ["notes.txt"]
