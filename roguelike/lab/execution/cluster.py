"""Running tasks on a Dask distributed cluster."""

import functools
import hashlib
import logging
import pickle
import queue
import threading
import time
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

from roguelike.errors import UserError
from roguelike.installation import command_to_add
from roguelike.lab.execution.executor import Task, TaskResult, count_crash, perform_task

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60
"""How long to wait when the cluster has no worker at all."""
_POLL_SECONDS = 0.5
_TASKS_EACH = 2
"""One to run and one on its way, which hides the trip to the scheduler."""
_PACKAGES = ("engine", "bots", "content", "game", "lab")
_ENGINE = threading.Lock()
"""The engine's caches are not made for threads, which could not run in parallel anyway."""


@functools.cache
def _fingerprint() -> str:
    """Identify the code that decides fights. Two checkouts may share a version number."""
    root = Path(__file__).parents[2]
    files = [path for package in _PACKAGES for path in (root / package).rglob("*.py")]
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in files):
        digest.update(f"{name}\0{(root / name).read_text(encoding='utf-8')}".encode())
    return digest.hexdigest()[:12]


def _perform_remotely(packed: bytes, fingerprint: str) -> TaskResult | UserError:
    if fingerprint != _fingerprint():
        return UserError(
            f"A worker runs other bossrush code ({_fingerprint()}) than this machine "
            f"({fingerprint}), so a seed may give other fights. Install the same on every worker."
        )
    with _ENGINE:
        try:
            return perform_task(pickle.loads(packed))
        except UserError as error:
            return UserError(str(error))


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
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, NotImplementedError) as error:
            self._log.setLevel(self._log_level)
            raise UserError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
        self._mismatch = self._version_mismatch()
        self._running: dict[Any, Task] = {}
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._workers = 0
        self._counted = 0.0
        try:
            self._count_workers()
        except UserError:
            self.close()
            raise

    def _version_mismatch(self) -> str:
        """Name the versions that differ. Dask often works across them, so this is no error yet."""
        try:
            versions = self._client.get_versions()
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

    def _count_workers(self) -> None:
        """Ask the scheduler, and so find out too if it or all its workers have gone."""
        self._counted = time.monotonic()
        try:
            if self._client.status != "running":
                raise OSError("the connection closed")
            self._client.wait_for_workers(1, timeout=_WORKER_SECONDS)
            self._workers = max(1, len(self._client.nthreads()))
        except TimeoutError:
            raise UserError(
                f"The Dask scheduler at {self._address} had no worker for {_WORKER_SECONDS} s."
            ) from None
        except OSError as error:
            lost = f"Lost the Dask scheduler at {self._address}: {error}."
            raise UserError(lost + self._mismatch) from None

    def size(self) -> int:
        return self._workers

    def has_room(self) -> bool:
        return len(self._running) < _TASKS_EACH * self._workers

    def submit(self, task: Task) -> None:
        # As bytes, the task is opened by the worker alone, not by the scheduler as well.
        packed = self._dask.protocol.pickle.dumps(task)
        future = self._client.submit(_perform_remotely, packed, _fingerprint(), pure=False)
        self._running[future] = task
        future.add_done_callback(self._finished.put)

    def collect(self) -> list[tuple[Task, TaskResult]]:
        try:
            future = self._finished.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            self._count_workers()
            return []
        task = self._running.pop(future)
        reply = self._fetch(future)
        if reply is None or time.monotonic() > self._counted + _POLL_SECONDS:
            self._count_workers()
        if isinstance(reply, UserError):
            raise reply
        if reply is None:
            count_crash(task, self._mismatch)
            self.submit(task)
            return []
        return [(task, reply)]

    def _fetch(self, future: Any) -> TaskResult | UserError | None:
        """Give a task's reply, or None if it was lost with its worker."""
        try:
            reply: TaskResult | UserError = future.result(timeout=_CONNECT_SECONDS)
        except (self._dask.KilledWorker, CancelledError, OSError):
            return None
        except ImportError as error:
            return UserError(f"Install bossrush on the scheduler and on every worker: {error}")
        finally:
            future.release()
        return reply

    def close(self) -> None:
        # The scheduler drops the tasks of a client that has gone.
        self._client.close()
        self._log.setLevel(self._log_level)
