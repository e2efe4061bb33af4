"""A batch gives the same result however it is run, and survives what happens to its workers."""

import gc
import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

from roguelike.bots.runner import BotRunner
from roguelike.content.catalog import Content, load, load_text
from roguelike.errors import UserError
from roguelike.lab.execution import pool
from roguelike.lab.execution.batches import Batch, Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.execution.executor import Task, perform_task
from roguelike.lab.execution.jobs import Chunk, PackedContent, with_settings
from roguelike.lab.simulation import trials
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from tests.lab.duel import DUEL
from tests.paths import CHECKOUT

posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")
RUNAWAY = """
patch:
  creatures.troll.rules.spite: {when: hurt, if: hp == 13, do: {damage: {amount: 1 / (hp - 13)}}}
"""


def without_run(result):
    return {key: value for key, value in result.items() if key != "run"}


def outputs(siege, options):
    result = siege("sim", f"--bot tactician --fights 40 --json --csv r --trace t {options}").json
    return json.dumps(without_run(result)), Path("r").read_text(), Path("t").read_text()


@dataclass(frozen=True)
class Mortal:
    """Work whose fight 25 kills its worker, each time or until a file shows that it has."""

    tombstone: Path | None

    def run(self, start, stop):
        chunk = Chunk(rows=list(range(start, stop)))
        if 25 in chunk.rows and not (self.tombstone and self.tombstone.exists()):
            if self.tombstone:
                self.tombstone.touch()
            os._exit(9)
        return chunk


def heard_from(dispatcher, work):
    heard = []
    dispatcher.fill([Batch(work, listener=lambda chunk: heard.extend(chunk.rows))], Size(100))
    return heard


def test_json_rows_and_trace_are_the_same_for_any_number_of_jobs(siege):
    seed = f"--seed {2**64 - 1}"
    alone = outputs(siege, f"{seed} --jobs 1")
    assert alone == outputs(siege, f"{seed} --jobs 3")
    assert alone != outputs(siege, "--seed 1 --jobs 1")


def test_precision_stops_at_the_same_fight_for_any_number_of_jobs(duel):
    one, two = (duel("sim", f"--precision 4% --json --jobs {jobs}").json for jobs in (1, 2))
    assert (one["run"]["jobs"], two["run"]["jobs"]) == (1, 2)
    assert without_run(one) == without_run(two)


def test_fight_k_alone_is_fight_k_of_the_batch(siege):
    siege("sim", "--fights 12 --seed 5 --trace all")
    siege("sim", "--only 9 --seed 5 --trace one")
    ninth = [line for line in Path("all").read_text().splitlines() if '"fight": 9,' in line]
    assert len(ninth) > 10
    assert Path("one").read_text().splitlines() == ninth


def test_a_worker_is_sent_the_generated_maps_of_its_own_encounter_only():
    mods = [CHECKOUT / "examples" / name for name in ("worm.yaml", "stormcaller.yaml")]
    (trial,) = plan_trials(load(mods, user_mods=False), "worm")
    (key,) = pickle.loads(pickle.dumps(trial)).content.resolved.maps
    assert "encounters.worm." in key


def test_a_small_batch_starts_no_workers(lab):
    ran = lab("sim bout --mod duel.yaml --bot brawler --fights 1 --json")
    assert ran.json["run"]["jobs"] == 1


def test_a_failing_rule_is_named_with_the_seed_and_its_first_fight(duel):
    Path("bad.yaml").write_text(RUNAWAY)
    one, two = (duel("sim", f"--mod bad.yaml --seed 3 --jobs {jobs}") for jobs in (1, 2))
    assert (one.status, one.out, one.err) == (1, "", two.err)
    assert "creatures.troll.rules.spite" in one.err
    fight = int(one.err.split("in fight ")[1].split(" of seed 3")[0])
    assert duel("sim", f"--mod bad.yaml --seed 3 --fights {fight}").status == 0
    assert duel("sim", f"--mod bad.yaml --seed 3 --only {fight} --trace t").err == one.err
    assert json.loads(Path("t").read_text().splitlines()[-1])["name"] == "spite"


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork can import this file")
def test_a_worker_that_dies_costs_no_fights(tmp_path):
    with Dispatcher(jobs=2) as dispatcher:
        assert heard_from(dispatcher, Mortal(tmp_path / "died")) == list(range(100))
    assert (tmp_path / "died").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork can import this file")
def test_fights_that_kill_every_worker_end_in_an_error():
    with Dispatcher(jobs=2) as dispatcher, pytest.raises(UserError, match="workers in a row died"):
        heard_from(dispatcher, Mortal(None))


def endless_sim(jobs):
    """Start a batch that would take days, and wait until it has written some rows."""
    line = f"sim bout --mod duel.yaml --bot brawler --fights 1000000000 --json --jobs {jobs}"
    process = subprocess.Popen(
        [sys.executable, "-m", "roguelike", *line.split(), "--csv", "rows"],
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )
    while process.poll() is None and not (Path("rows").exists() and Path("rows").stat().st_size):
        time.sleep(0.02)
    return process


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_is_done_marked_as_partial(duel, jobs):
    process = endless_sim(jobs)
    os.killpg(process.pid, signal.SIGINT)
    partial = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, partial["partial"]) == (130, True)
    assert len(Path("rows").read_text().splitlines()) == partial["fights"] + 1
    whole = duel("sim", f"--fights {partial['fights']} --json").json
    assert without_run(partial) == without_run(whole) | {"partial": True}


@posix
def test_ctrl_c_is_not_raised_inside_a_task_that_runs_in_this_process():
    class Interrupted:
        def run(self, start, stop):
            signal.raise_signal(signal.SIGINT)
            return Chunk(rows=list(range(start, stop)))

    with Dispatcher(1) as dispatcher:
        assert heard_from(dispatcher, Interrupted())[:1] == [0]
    assert dispatcher.interrupted


@pytest.mark.parametrize(
    ("command", "options", "key"),
    [
        ("sweep", "--vary creatures.troll.hp=1..30:1", "points"),
        ("sweep", "", "ranking"),
        ("tune", "--vary creatures.troll.hp=1..999 --target 50%", "points"),
    ],
)
def test_ctrl_c_between_batches_loses_nothing(duel, monkeypatch, command, options, key):
    stop_at = {"sweep": 16 if options else 5, "tune": 10}[command]
    calls, with_settings = itertools.count(1), Content.with_settings

    def interrupt_once(content, settings):
        if next(calls) == stop_at:
            signal.raise_signal(signal.SIGINT)
        return with_settings(content, settings)

    monkeypatch.setattr(Content, "with_settings", interrupt_once)
    ran = duel(command, f"{options} --fights 5 --json")
    assert (ran.status, ran.json["partial"]) == (130, True)
    assert len(ran.json[key]) >= 2


@posix
def test_workers_leave_when_the_command_is_killed(duel):
    process = endless_sim(2)
    process.kill()
    # The workers share the command's stdout, which closes when the last of them has gone.
    assert process.communicate(timeout=60)[0] == b""


def test_a_task_collects_garbage_seldom_and_restores_the_callers_setting():
    class Probe:
        def run(self, start, stop):
            return gc.get_threshold()[0]

    usual = gc.get_threshold()
    gc.set_threshold(700)
    try:
        assert perform_task(Task(Probe(), 0, 1)).chunk >= 10_000
        assert gc.get_threshold()[0] == 700
    finally:
        gc.set_threshold(*usual)


def test_spawned_workers_are_sent_nothing_until_they_have_started(monkeypatch):
    monkeypatch.setattr(pool, "_START_METHOD", "spawn")
    workers, done = pool.Pool(2), []
    try:
        for start in range(2):
            # Far more than a pipe holds, so that sending it would wait for the worker.
            workers.submit(Task(Mortal(Path("x" * 2_000_000)), start, start + 1))
        assert not any(worker.ready for worker in workers._workers)
        while len(done) < 2:
            done += [result.chunk.rows for _, result in workers.collect()]
    finally:
        workers.close()
    assert sorted(done) == [[0], [1]]


def test_many_workers_are_waited_on_in_groups_that_windows_allows(monkeypatch):
    monkeypatch.setattr(pool, "wait", lambda pipes, _: pipes if len(pipes) <= 61 else [])
    assert pool._readable(list(range(200))) == list(range(200))


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from roguelike.lab.execution import pool\n"
        "pool._START_METHOD = 'spawn'\n"
        "workers = pool.Pool(1)\n"
        "workers.submit(pool.Task(None, 0, 1))\n"
        "while True: workers.collect()\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert '`if __name__ == "__main__":`' in run.stderr.splitlines()[-1]


def test_ctrl_c_stops_a_searching_bot_between_two_turns(monkeypatch):
    turns = []

    def pressing(fight, bot):
        def step():
            turns.append(BotRunner(fight, bot).step())
            signal.raise_signal(signal.SIGINT)

        return SimpleNamespace(step=step)

    monkeypatch.setattr(trials, "BotRunner", pressing)
    (trial,) = trials.plan_trials(load_text(DUEL), "bout", None, "greedy")
    with Dispatcher(jobs=1) as dispatcher:
        batch = RunSettings(dispatcher).batch(trial)
        dispatcher.run([(batch, 5)])
    assert (dispatcher.interrupted, len(turns), batch.fights) == (True, 1, 0)


def test_variants_arrive_with_their_settings_and_share_one_base():
    base = PackedContent(load_text(DUEL))
    settings = ["creatures.troll.hp=value * 2"], ["creatures.troll.hp=7"]
    doubled, small = (pickle.loads(pickle.dumps(with_settings(base, one))) for one in settings)
    hp = [one.content.model("creatures", "troll").hp.number for one in (base, doubled, small)]
    assert hp[1:] == [2 * hp[0], 7]
    assert doubled.content.model("creatures", "goo") is small.content.model("creatures", "goo")
