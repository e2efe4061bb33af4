"""Who plays the fights: this process, or local worker processes. `cluster` adds Dask."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Protocol

from roguelike.engine import scheduler
from roguelike.errors import UserError
from roguelike.lab.interrupts import handled_by
from roguelike.lab.work import Chunk, Work

MAX_DEATHS = 5
"""How many workers one task may outlive before the task itself is blamed."""
_ALLOCATIONS_PER_COLLECTION = 50_000
"""At Python's own setting, the collector keeps walking fights that are still being played."""


@dataclass(eq=False)
class Task:
    """Some consecutive fights."""

    work: Work
    start: int
    stop: int
    deaths: int = 0


@dataclass
class Delivery:
    """A finished task."""

    chunk: Chunk
    seconds: float
    compiled: bool


class Crew(Protocol):
    """Runs tasks, and runs again any whose worker dies."""

    def size(self) -> int:
        """Count the workers."""
        ...

    def has_room(self) -> bool:
        """Tell whether another task can be taken on now."""
        ...

    def submit(self, task: Task) -> None:
        """Take a task on."""
        ...

    def collect(self) -> list[tuple[Task, Delivery]]:
        """Wait a while, and give the tasks that have finished."""
        ...

    def close(self) -> None:
        """Abandon what is running, and release the workers."""
        ...


def is_compiled() -> bool:
    """Tell whether this process runs the compiled engine."""
    return not scheduler.__file__.endswith(".py")


def available_cores() -> int:
    """Count the cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def perform_task(task: Task) -> Delivery:
    """Run a task here."""
    began = time.perf_counter()
    usual = gc.get_threshold()
    gc.set_threshold(max(usual[0], _ALLOCATIONS_PER_COLLECTION))
    try:
        chunk = task.work.run(task.start, task.stop)
    finally:
        gc.set_threshold(*usual)
    return Delivery(chunk, time.perf_counter() - began, is_compiled())


def count_death(task: Task) -> None:
    """Note that a task's worker died, and give up on a task that keeps killing them."""
    task.deaths += 1
    if task.deaths >= MAX_DEATHS:
        raise UserError(
            f"{MAX_DEATHS} workers in a row died on fights {task.start} to {task.stop - 1}. "
            "The machine may be out of memory."
        )


class Solo:
    """No workers: tasks run in this process."""

    def __init__(self) -> None:
        self._tasks: list[Task] = []

    def size(self) -> int:
        return 1

    def has_room(self) -> bool:
        return not self._tasks

    def submit(self, task: Task) -> None:
        self._tasks.append(task)

    def collect(self) -> list[tuple[Task, Delivery]]:
        task = self._tasks.pop()
        return [(task, perform_task(task))]

    def close(self) -> None:
        self._tasks.clear()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


def _serve(pipe: Connection) -> None:
    """Be a worker. Ctrl-C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    while True:
        reply: Delivery | Exception
        try:
            reply = perform_task(pipe.recv())
        except UserError as error:
            reply = UserError(str(error))
        except Exception:
            reply = RuntimeError(f"in a worker process:\n{traceback.format_exc()}")
        try:
            pipe.send(reply)
        except OSError:
            return


class _Worker:
    """A process with a pipe of its own."""

    def __init__(self) -> None:
        # A fork starts in milliseconds, with the imports done and the sight caches warm.
        context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with handled_by(signal.SIG_IGN):
            self.process.start()
        far_end.close()
        self.task: Task | None = None

    def stop(self) -> None:
        """End the process, even in the middle of a compiled loop."""
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    """Local worker processes.

    The standard pools share one result queue, which a worker killed in mid-write leaves stuck.
    With a pipe each, a death is an end of file, and costs one task's time.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._workers: list[_Worker] = []

    def size(self) -> int:
        return self._size

    def has_room(self) -> bool:
        return sum(worker.task is not None for worker in self._workers) < self._size

    def submit(self, task: Task) -> None:
        message = pickle.dumps(task)
        worker = next((each for each in self._workers if each.task is None), None)
        if worker is None:
            worker = _Worker()
            self._workers.append(worker)
        worker.task = task
        try:
            worker.pipe.send_bytes(message)
        except OSError:
            self._replace(worker, task)

    def collect(self) -> list[tuple[Task, Delivery]]:
        busy = {each.pipe: (each, each.task) for each in self._workers if each.task is not None}
        finished = []
        for pipe in wait(list(busy), timeout=0.5):
            worker, task = busy[pipe]
            try:
                reply = worker.pipe.recv()
            except (EOFError, OSError):
                self._replace(worker, task)
                continue
            if isinstance(reply, Exception):
                raise reply
            worker.task = None
            finished.append((task, reply))
        return finished

    def _replace(self, worker: _Worker, task: Task) -> None:
        worker.stop()
        self._workers.remove(worker)
        count_death(task)
        self.submit(task)

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()
