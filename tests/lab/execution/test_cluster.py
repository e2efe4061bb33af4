"""A Dask cluster on this machine gives the local result, or soon names what is wrong."""

import logging
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

import roguelike
from roguelike.errors import UserError
from roguelike.lab.execution.dispatcher import Dispatcher
from tests.lab.execution.test_workers import Mortal, heard_from, outputs, posix

distributed = pytest.importorskip("distributed")

WITHOUT_BOSSRUSH = "import sys; sys.modules['roguelike'] = None; "


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as local:
        yield local


@pytest.mark.parametrize("address", ["bogus://127.0.0.1", "127.0.0.1:port", "127.0.0.1"])
def test_a_malformed_cluster_address_is_named(duel, address):
    ran = duel("sim", f"--cluster {address}")
    assert (ran.status, f"scheduler at {address}:" in ran.err) == (1, True)


def test_an_address_at_which_no_scheduler_answers_is_named(cluster, duel, monkeypatch):
    monkeypatch.setattr("roguelike.lab.execution.cluster._CONNECT_SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for address in (cluster.workers[0].worker_address, f"127.0.0.1:{silent.getsockname()[1]}"):
            ran = duel("sim", f"--cluster {address}")
            assert (ran.status, "not a worker's or the dashboard's" in ran.err) == (1, True)


def test_a_cluster_gives_the_local_result_though_a_worker_dies(cluster, siege, tmp_path):
    address = cluster.scheduler_address
    assert outputs(siege, f"--cluster {address}") == outputs(siege, "--jobs 1")
    with Dispatcher(cluster=address) as dispatcher:
        assert heard_from(dispatcher, Mortal(tmp_path / "died")) == list(range(100))
    assert (tmp_path / "died").exists()


def test_a_worker_on_other_code_is_refused(cluster, duel, monkeypatch):
    monkeypatch.setattr("roguelike.lab.execution.cluster_worker._fingerprint", lambda: "edited")
    level = logging.getLogger("distributed.client").level
    ran = duel("sim", f"--cluster {cluster.scheduler_address}")
    assert (ran.status, "runs other bossrush code" in ran.err) == (1, True)
    assert logging.getLogger("distributed.client").level == level


def test_a_lost_scheduler_of_another_version_is_named_as_such(cluster, duel, monkeypatch):
    async def get_versions(client):
        await client._close()
        return versions

    def having(version):
        return {"packages": {"distributed": version, "dask": version}}

    versions = {"client": having("2"), "scheduler": having("1"), "workers": {}}
    monkeypatch.setattr("distributed.Client.get_versions", get_versions)
    ran = duel("sim", f"--cluster {cluster.scheduler_address}")
    assert "the scheduler has distributed 1, and this machine 2" in ran.err


@pytest.mark.parametrize("error", [FileNotFoundError, ImportError, SystemExit])
def test_a_bots_own_error_is_named(cluster, error):
    def bot(view):
        raise error("no weights.npz")

    with pytest.raises(RuntimeError, match=f"{error.__name__}: no weights.npz"):
        roguelike.simulate(roguelike.load(), "goo", bot=bot, cluster=cluster.scheduler_address)


def test_a_bots_module_that_workers_lack_is_named(cluster, write, monkeypatch):
    monkeypatch.syspath_prepend(write("def bot(view): pass", "only_here.py").parent)
    bot = __import__("only_here").bot
    with pytest.raises(UserError, match=r"cannot load the bot: .*No module named 'only_here'"):
        roguelike.simulate(roguelike.load(), "goo", bot=bot, cluster=cluster.scheduler_address)


@pytest.fixture
def dask(tmp_path):
    """Start Dask's own programs, each in a process that a test can stop."""
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(program, *options, first=""):
            script = f"{first}from distributed.cli.dask_{program} import main; main()"
            shared = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", file]
            command = [sys.executable, "-c", script, *shared, *options]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        def start_all(*workers):
            """Start a scheduler without bossrush, and a worker after each line of Python."""
            ports = ["--port", "0", "--dashboard-address", "127.0.0.1:0"]
            processes = [start("scheduler", *ports, first=WITHOUT_BOSSRUSH)]
            for first in workers:
                processes.append(start("worker", "--no-nanny", "--nthreads", "1", first=first))
            with distributed.Client(scheduler_file=file, timeout=60) as client:
                client.wait_for_workers(len(workers), timeout=60)
                return client.scheduler.address, processes

        yield start_all


def test_a_worker_without_bossrush_is_named(dask, duel):
    address, _ = dask(WITHOUT_BOSSRUSH)
    ran = duel("sim", f"--cluster {address}")
    assert (ran.status, "A worker cannot import this release of bossrush" in ran.err) == (1, True)


@posix
def test_a_stopped_worker_or_scheduler_holds_nothing_up(dask, duel, monkeypatch, caplog):
    address, (scheduler, worker, _) = dask("", "")
    monkeypatch.setattr("roguelike.lab.execution.heartbeats.SILENT_SECONDS", 2)
    monkeypatch.setattr("roguelike.lab.execution.cluster._BRIEF_SECONDS", 0.2)
    os.kill(worker.pid, signal.SIGSTOP)
    options = "--fights 50 --json"
    assert (
        duel("sim", f"{options} --cluster {address}").json["wins"]
        == duel("sim", options).json["wins"]
    )
    assert "has not answered for 2 s. The others take its fights." in caplog.text

    with Dispatcher(cluster=address) as dispatcher:
        monkeypatch.setattr("roguelike.lab.execution.cluster._ANSWER_SECONDS", 0.2)
        os.kill(scheduler.pid, signal.SIGSTOP)
        with pytest.raises(UserError, match=r"Lost the Dask scheduler .*: no answer in"):
            heard_from(dispatcher, Mortal(None))
