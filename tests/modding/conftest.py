import textwrap
from dataclasses import dataclass

import pytest

from roguelike.cli.main import main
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


@dataclass
class Run:
    status: int
    out: str
    err: str


@pytest.fixture
def bossrush(tmp_path, monkeypatch, capsys):
    """Run the command line in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code, *capsys.readouterr())

    return run
