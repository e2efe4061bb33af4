import json
import shlex
from typing import NamedTuple

import pytest

from roguelike.cli.main import main
from roguelike.content import sources
from tests.lab.duel import DUEL
from tests.lab.siege import SIEGE


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


@pytest.fixture
def bossrush(tmp_path, monkeypatch, capsys):
    """Run a command line in a folder that has duel.yaml and siege.yaml."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sources, "user_mods_folder", lambda: tmp_path / "no mods")
    (tmp_path / "duel.yaml").write_text(DUEL)
    (tmp_path / "siege.yaml").write_text(SIEGE)

    def run(line):
        arguments = shlex.split(line)
        monkeypatch.setattr("sys.argv", ["bossrush", *arguments])
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return Ran(stop.value.code, *capsys.readouterr())

    return run


def _on(bossrush, encounter, mod):
    def run(command, options=""):
        jobs = "" if "--jobs" in options or "--cluster" in options else "--jobs 1"
        return bossrush(f"{command} {encounter} --mod {mod} --bot brawler {jobs} {options}")

    return run


@pytest.fixture
def duel(bossrush):
    """Run a command on the duel, by default with the brawler in this process."""
    return _on(bossrush, "bout", "duel.yaml")


@pytest.fixture
def siege(bossrush):
    """Run a command on the siege, by default with the brawler in this process."""
    return _on(bossrush, "siege", "siege.yaml")
