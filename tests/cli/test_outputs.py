"""An output replaces only an earlier one of its kind: whole, and with its permissions."""

import os
import shlex
import zipfile
from pathlib import Path

import pytest

from roguelike.lab.solver.solve import LEAST_BUDGET
from tests.game.world import CLIMB, MOD

pytestmark = pytest.mark.usefixtures("no_clash_search")

DUEL = "bout --mod duel.yaml --bot brawler --jobs 1"
SIM = f"sim {DUEL} --fights 2"
COMPARE = f"compare {DUEL} --fights 2 --variant creatures.troll.hp=3"
SWEEP = f"sweep {DUEL} --fights 2 --vary creatures.troll.hp=3,4"
TUNE = f"tune {DUEL} --fights 20 --vary creatures.troll.hp=1..200 --target 50%"
SOLVE = f"solve bout --mod duel.yaml --jobs 1 --fights {LEAST_BUDGET}"
RUNS = "--bot brawler --jobs 1 --fights 2 --csv"
OUTPUTS = [
    f"{SIM} --csv",
    f"{SIM} --trace",
    f"{SIM} --report",
    f"{SIM} --only 0 --replay",
    f"{COMPARE} --csv",
    f"sim climb --mod {shlex.quote(str(CLIMB))} {RUNS}",
    f"sim trail --mod {shlex.quote(str(MOD))} {RUNS}",
    f"{SOLVE} --out",
    "pack duel.yaml --out",
    "check duel.yaml --fights 2 --jobs 1 --save-baseline",
]
OTHERS = [
    f"{SOLVE} --report",
    *(f"{one} --{kind}" for one in (COMPARE, SWEEP, TUNE) for kind in ("csv", "trace", "report")),
]
OUT = Path("out.zip")
"""`pack` needs this suffix, and no other command minds it."""


@pytest.mark.parametrize("command", [*OUTPUTS, *OTHERS])
def test_a_file_of_the_users_is_not_replaced(lab, command):
    OUT.write_text("items: {pebble: {}}\n")
    run = lab(f"{command} {OUT}")
    assert (run.status > 0, str(OUT) in run.err, "Delete it" in run.err) == (True, True, True)
    assert OUT.read_text() == "items: {pebble: {}}\n"


@pytest.mark.parametrize("command", OUTPUTS)
def test_an_earlier_output_is_replaced_whole_and_keeps_its_permissions(lab, command, monkeypatch):
    lab(f"{command} {OUT}")
    OUT.chmod(0o600)
    before, mode = OUT.read_bytes(), OUT.stat().st_mode

    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        run = lab(f"{command} {OUT}")
    assert (run.status, "No space left" in run.err, OUT.read_bytes()) == (1, True, before)
    os.utime(OUT, (0, 0))
    lab(f"{command} {OUT}")
    assert (OUT.stat().st_mtime > 0, OUT.stat().st_mode) == (True, mode)
    assert list(Path().glob("*.tmp")) == []


def test_an_output_of_another_kind_is_not_replaced(lab):
    lab(f"{SIM} --csv rows")
    before = Path("rows").read_bytes()
    assert lab(f"{SIM} --trace rows").status == 2
    assert Path("rows").read_bytes() == before


def test_an_empty_file_is_written_in_place_for_whoever_holds_it_open(lab):
    with Path("rows").open("w+") as held:
        assert lab(f"{SIM} --csv rows").status == 0
        assert len(held.readlines()) == 3


def test_tactics_that_were_edited_by_hand_are_not_replaced(lab):
    mod = Path("tactics.yaml")
    lab(f"{SOLVE} --out {mod}")
    mod.write_bytes(mod.read_bytes().replace(b"\n", b"\r\n"))
    assert lab(f"{SOLVE} --out {mod}").status == 0
    mod.write_text(edited := mod.read_text() + "items: {pebble: {}}\n")
    assert (lab(f"{SOLVE} --out {mod}").status, mod.read_text()) == (2, edited)


def test_a_zip_that_was_added_to_is_not_replaced(lab):
    lab("pack duel.yaml")
    with zipfile.ZipFile("duel.zip", "a") as archive:
        archive.write("siege.yaml")
    before = Path("duel.zip").read_bytes()
    assert (lab("pack duel.yaml").status, Path("duel.zip").read_bytes()) == (2, before)


def test_new_replaces_its_own_schema_and_no_other_file(lab):
    schema = Path("bossrush.schema.json")
    lab("new toad")
    os.utime(schema, (0, 0))
    assert (lab("new newt").status, schema.stat().st_mtime > 0) == (0, True)
    schema.write_text('{"title": "Mine"}')
    run = lab("new frog")
    assert (schema.read_text(), str(schema) in run.err) == ('{"title": "Mine"}', True)
    assert Path("frog.yaml").exists()
