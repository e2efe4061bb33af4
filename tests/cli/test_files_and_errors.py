"""No output replaces an input, nothing ends in a traceback, and what is written can be read."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from roguelike.game.session.replays import read_replay
from roguelike.wording import command_line
from tests.lab.duel import DUEL

SIM = "sim bout --bot brawler --fights 2 --jobs 1"


@pytest.mark.parametrize(
    ("command", "target"),
    [
        (f"{SIM} --mod folder --csv", "folder/duel.yaml"),
        (f"{SIM} --mod folder/duel --trace", "folder/duel.yaml"),
        (f"{SIM} --mod folder --report", "link.html"),
        (f"{SIM} --mod folder --only 0 --replay", "folder/duel.yaml"),
        (f"{SIM} --mod folder --csv", "user data/mods/own.yaml"),
        ("compare bout --mod folder --variant mod=other.yaml --csv", "other.yaml"),
    ],
)
def test_no_output_replaces_a_mod(lab, write, command, target):
    os.link(write(DUEL, "folder/duel.yaml"), "link.html")
    write("items: {pebble: {}}", "user data/mods/own.yaml")
    write("patch: {creatures.troll.hp: 1}", "other.yaml")
    before = Path(target).read_bytes()
    run = lab(f"{command} {shlex.quote(target)}")
    assert (run.status, f"Cannot write {target}" in run.err) == (2, True)
    assert Path(target).read_bytes() == before


@pytest.mark.parametrize("options", ["--mod loop", "--mod duel.yaml --csv loop"])
def test_a_loop_of_symbolic_links_is_a_plain_error(lab, options):
    Path("loop").symlink_to("loop")
    run = lab(f"{SIM} {options}")
    assert (run.status, "loop" in run.err) == (1, True)


@pytest.mark.parametrize("lost", [{"phase": "creatures.troll.phases.gone"}, {"encounter": "gone"}])
def test_checking_a_replay_names_what_the_content_lacks(lab, lost):
    lab(f"{SIM} --mod duel.yaml --only 0 --replay fight.jsonl")
    header, *lines = Path("fight.jsonl").read_text().splitlines()
    Path("fight.jsonl").write_text("\n".join([json.dumps(json.loads(header) | lost), *lines]))
    run = lab("replay fight.jsonl --check --mod duel.yaml")
    assert (run.status, "gone" in run.err, "--mod" in run.err) == (1, True, True)


def program(*arguments, **environment):
    usual = {key: value for key, value in os.environ.items() if not key.startswith(("LC_", "LANG"))}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=usual | environment, capture_output=True, check=False)


@pytest.mark.parametrize("environment", [{"PYTHONIOENCODING": "cp1252"}, {"LANG": "C"}])
def test_text_that_the_output_cannot_encode_is_escaped(write, environment):
    mod = write("creatures: {bell: {name: 鐘, hp: 10}}")
    run = program("-m", "roguelike", "show", "bell", "--mod", mod, **environment)
    assert (run.returncode, run.stdout.isascii(), b"\\u9418" in run.stdout) == (0, True, True)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_while_the_libraries_load_prints_nothing():
    script = f"""
import os, sys
sys.addaudithook(
    lambda event, about: event == "import" and about[0] == "pydantic"
    and os.kill(os.getpid(), {int(signal.SIGINT)})
)
from roguelike.cli.main import main
main(["list"])
"""
    run = program("-c", script)
    assert (run.returncode, run.stderr) == (130, b"")


def test_the_version_is_printed(bossrush):
    assert re.fullmatch(r"bossrush \d+\.\d+\S*\n", bossrush("--version").out)


def test_a_large_seed_is_also_written_as_text(duel):
    seed = str(2**60 + 1)
    result = duel("sim", f"--seed {seed} --only 0 --json --trace trace --replay replay").json
    trace, replay = (
        json.loads(Path(name).read_text().split("\n")[0]) for name in ("trace", "replay")
    )
    assert result["seed_text"] == trace["seed_text"] == seed
    assert replay["seed_text"] == str(read_replay(Path("replay")).setup.seed)
    assert (
        duel("compare", f"--seed {seed} --variant bot=tactician --fights 2 --json").json[
            "seed_text"
        ]
        == seed
    )


def test_the_ids_in_a_report_are_unique_and_all_references_find_one(duel):
    duel("sim", "--fights 30 --report page.html")
    page = Path("page.html").read_text(encoding="utf-8")
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids)) > 100
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', page)) <= set(ids)


def test_a_printed_command_is_quoted_for_the_systems_shell(monkeypatch):
    words = ["sim", "--mod", "C:\\my mods\\", "--set", "a.if=hp<3", "C:\\plain.yaml"]
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(words) == 'sim --mod "C:\\my mods\\\\" --set "a.if=hp<3" C:\\plain.yaml'
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(command_line(words)) == words


def test_par_paths_work_in_set_and_in_variants(lab):
    goo = "goo --fights 4 --jobs 1 --json"
    full = lab(f"sim {goo} --set encounters.goo.par.heroes.warrior.level=30").json
    assert lab(f"sim {goo} --set par.level=30").json["length"] == full["length"]
    (variant,) = lab(f"compare {goo} --variant par.level=30").json["variants"]
    assert variant["matchups"][0]["changed"]["wins"] == full["wins"]
    assert variant["verdict"] != "identical"
    assert "encounters.ID.par" in lab("check --set par.level=3").err


def test_a_delayed_effect_goes_by_its_own_name(duel):
    later = "{later: {turns: 1, name: smoke bomb, area: {radius: 3}, do: {damage: 1}}}"
    run = duel("sim", f"--fights 3 --set 'creatures.troll.moves.lob={{once: true, do: {later}}}'")
    assert "Troll: smoke bomb (later)" in run.out
