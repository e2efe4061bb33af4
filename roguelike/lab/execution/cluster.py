"""Running tasks on a Dask distributed cluster."""

import asyncio
import logging
import pickle
import queue
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from roguelike.errors import UserError
from roguelike.installation import command_to_add
from roguelike.lab.execution.cluster_worker import RemoteCall
from roguelike.lab.execution.executor import Task, TaskResult, count_crash
from roguelike.lab.execution.heartbeats import Heartbeats

_CONNECT_SECONDS = 10
_ANSWER_SECONDS = 20
"""How long the scheduler may take to answer."""
_BRIEF_SECONDS = 2
"""How long to wait for what a run can do without."""
_WORKER_SECONDS = 60
"""How long to wait when the cluster has no worker at all."""
_POLL_SECONDS = 0.5
_TASKS_EACH = 2
"""One to run and one on its way, which hides the trip to the scheduler."""


class Cluster:
    """The workers of a Dask scheduler, which may come and go during a run."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            command = command_to_add("cluster", "distributed")
            raise UserError(f"--cluster needs Dask: {command}") from None
        self._dask: Any = distributed
        self._address = address
        # It logs tracebacks for a lost connection, which is reported here in a sentence.
        self._log = logging.getLogger("distributed.client")
        self._log_level = self._log.level
        self._log.setLevel(logging.CRITICAL)
        try:
            # A client that fails on a malformed address hangs when it is collected.
            self._dask.comm.get_address_host_port(address)
            # In a thread, since a notebook runs an event loop in this one already.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, self._try_to_connect()).result()
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except Exception as error:
            self._log.setLevel(self._log_level)
            cause = str(error).rstrip(".") or f"no answer in {_CONNECT_SECONDS} s"
            raise UserError(
                f"Cannot reach a Dask scheduler at {address}: {cause}. Give the address that"
                " `dask scheduler` prints, and not a worker's or the dashboard's."
            ) from None
        self._running: dict[Any, Task] = {}
        """By future. A task whose worker fell silent has a second one."""
        self._repeated: set[Any] = set()
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._heartbeats = Heartbeats()
        self._checked = 0.0
        self._mismatch = self._version_mismatch()
        try:
            self._check_workers()
        except UserError:
            self.close()
            raise

    async def _try_to_connect(self) -> None:
        """Connect and leave. Dask's timeout misses a server that accepts and never answers."""
        client = self._dask.Client(
            self._address, asynchronous=True, timeout=_CONNECT_SECONDS, set_as_default=False
        )
        try:
            # A little later, so that Dask's own error comes first if it has one.
            await asyncio.wait_for(client, _CONNECT_SECONDS + _POLL_SECONDS)
        finally:
            await client.close()

    def _version_mismatch(self) -> str:
        """Name the versions that differ. Dask often works across them, so this is no error yet."""
        try:
            # It asks every worker, and would wait minutes for one that has stopped.
            versions = self._client.sync(self._client.get_versions, callback_timeout=_BRIEF_SECONDS)
        except (OSError, TypeError):
            return ""
        own = versions["client"]["packages"]
        workers = [("a worker", worker) for worker in versions["workers"].values()]
        for host, found in [("the scheduler", versions["scheduler"]), *workers]:
            for package in ("distributed", "dask"):
                theirs = found["packages"].get(package)
                if theirs != own[package]:
                    return (
                        f" The likely cause: {host} has {package} {theirs}, and this machine "
                        f"{own[package]}. Install the same version everywhere."
                    )
        return ""

    def _ask(self, question: Callable[[Any], Any]) -> Any:
        """Ask the scheduler something, and so find out too if it has gone."""
        try:
            if self._client.status != "running":
                raise OSError("the connection closed")
            return self._client.sync(
                lambda: question(self._client.scheduler), callback_timeout=_ANSWER_SECONDS
            )
        except OSError as error:
            cause = (
                f"no answer in {_ANSWER_SECONDS} s" if isinstance(error, TimeoutError) else error
            )
            lost = f"Lost the Dask scheduler at {self._address}: {cause}."
            raise UserError(lost + self._mismatch) from None

    def _check_workers(self) -> None:
        """Wait until there is a worker, and give the tasks of silent ones to the others too."""
        deadline = time.monotonic() + _WORKER_SECONDS
        while not self._heartbeats.update(self._ask(lambda scheduler: scheduler.identity())):
            if time.monotonic() > deadline:
                raise UserError(
                    f"The Dask scheduler at {self._address} had no worker for {_WORKER_SECONDS} s."
                )
            time.sleep(_POLL_SECONDS)
        self._checked = time.monotonic()
        if self._heartbeats.silent and self._heartbeats.answering:
            held = self._ask(lambda scheduler: scheduler.processing())
            keys = {key for worker in self._heartbeats.silent for key in held.get(worker, ())}
            # The first try goes on, as its worker may only be busy with a long fight.
            for future in [one for one in self._running.keys() - self._repeated if one.key in keys]:
                self._repeated.add(future)
                self.submit(self._running[future])

    def size(self) -> int:
        return max(1, len(self._heartbeats.answering))

    def has_room(self) -> bool:
        return len(self._running) - len(self._repeated) < _TASKS_EACH * self.size()

    def submit(self, task: Task) -> None:
        call = pickle.dumps(RemoteCall(self._dask.protocol.pickle.dumps(task)))
        workers = self._heartbeats.answering if self._heartbeats.silent else []
        future = self._client.submit(
            pickle.loads,
            call,
            pure=False,
            workers=workers or None,
            allow_other_workers=bool(workers),
        )
        self._running[future] = task
        future.add_done_callback(self._finished.put)

    def collect(self) -> list[tuple[Task, TaskResult]]:
        if time.monotonic() > self._checked + _POLL_SECONDS:
            self._check_workers()
        try:
            future = self._finished.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return []
        if future not in self._running:
            return []
        task = self._running[future]
        try:
            # An error of the task's own comes in the reply, so all that is raised is the cluster's.
            reply: TaskResult | Exception = future.result(timeout=_CONNECT_SECONDS)
        except (self._dask.KilledWorker, CancelledError, OSError) as error:
            self._check_workers()
            # Dask has itself tried a task several times before it reports a death.
            count_crash(task, self._mismatch, 1 + getattr(error, "allowed_failures", 0))
            self._forget(task)
            self.submit(task)
            return []
        except ImportError as error:
            lacking = f"A worker cannot import this release of bossrush: {error}."
            raise UserError(f"{lacking} Install it on every worker.") from None
        except Exception as error:
            failed = f"The Dask cluster could not run a task: {type(error).__name__}: {error}"
            raise UserError(failed + self._mismatch) from None
        self._forget(task)
        if isinstance(reply, Exception):
            raise reply
        return [(task, reply)]

    def _forget(self, task: Task) -> None:
        for future in [one for one, its in self._running.items() if its is task]:
            del self._running[future]
            self._repeated.discard(future)
            future.release()

    def close(self) -> None:
        # The scheduler drops the tasks of a client that has gone.
        with suppress(TimeoutError):
            self._client.close(timeout=_BRIEF_SECONDS)
        self._log.setLevel(self._log_level)
