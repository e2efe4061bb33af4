import json
import shlex
import signal
import textwrap
from dataclasses import dataclass

import pytest

from roguelike.cli.main import main
from roguelike.content.loading import sources
from roguelike.runtime import interpreter_settings
from tests.lab.duel import DUEL
from tests.lab.siege import SIEGE

# A run in the background of a shell inherits an ignored Ctrl-C, and would pass it on to the
# programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.memory"]


@pytest.fixture(autouse=True)
def user_mods(tmp_path, monkeypatch):
    folder = tmp_path / "user data" / "mods"
    monkeypatch.setattr(sources, "user_mods_folder", lambda: folder)
    return folder


@pytest.fixture
def quick_descent(monkeypatch):
    """Let the brawler play the first fights behind builds, since the novice takes seconds."""
    monkeypatch.setattr("roguelike.content.catalog.Content.quick_bot", lambda *_: "brawler")


@pytest.fixture
def no_clash_search(monkeypatch):
    """Spare `check` its search for clashes in Descent, where a test's mod has no part in it."""
    monkeypatch.setattr("roguelike.content.checking.check._clashes_in_runs", lambda *_, **__: [])


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="mod.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    return write_file


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


@pytest.fixture
def bossrush(tmp_path, monkeypatch, capsys):
    """Run the command line in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Ran(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def lab(bossrush, tmp_path, monkeypatch):
    """Run a command line, given as one string, in a folder that has duel.yaml and siege.yaml."""
    (tmp_path / "duel.yaml").write_text(DUEL)
    (tmp_path / "siege.yaml").write_text(SIEGE)
    monkeypatch.delenv("COLUMNS")

    def run(line):
        arguments = shlex.split(line)
        monkeypatch.setattr("sys.argv", ["bossrush", *arguments])
        return bossrush(*arguments)

    return run


def _on(lab, encounter, mod):
    def run(command, options=""):
        jobs = "" if "--jobs" in options or "--cluster" in options else "--jobs 1"
        return lab(f"{command} {encounter} --mod {mod} --bot brawler {jobs} {options}")

    return run


@pytest.fixture
def duel(lab):
    """Run a command on the duel, by default with the brawler in this process."""
    return _on(lab, "bout", "duel.yaml")


@pytest.fixture
def siege(lab):
    """Run a command on the siege, by default with the brawler in this process."""
    return _on(lab, "siege", "siege.yaml")


@pytest.fixture(autouse=True, scope="session")
def _as_the_program_runs():
    """Tests call the engine directly, so they need the settings that the command line makes."""
    with interpreter_settings():
        yield
