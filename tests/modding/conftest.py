import textwrap

import pytest

from roguelike.content import sources


@pytest.fixture(autouse=True)
def user_mods(tmp_path, monkeypatch):
    folder = tmp_path / "user data" / "mods"
    monkeypatch.setattr(sources, "user_mods_folder", lambda: folder)
    return folder


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="mod.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    return write_file
