"""Executors run tasks. The simplest is this process; `pool` and `cluster` add workers."""

import os
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from roguelike.engine.systems.turns import scheduler
from roguelike.errors import UserError
from roguelike.lab.execution.jobs import Chunk, Job
from roguelike.runtime import interpreter_settings

MAX_CRASHES = 5
"""How often a task is tried when its worker keeps crashing."""


@dataclass(eq=False)
class Task:
    """Some consecutive fights."""

    job: Job
    start: int
    stop: int
    crashes: int = 0


@dataclass
class TaskResult:
    """A finished task."""

    chunk: Chunk
    seconds: float
    compiled: bool


class Executor(Protocol):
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

    def collect(self) -> list[tuple[Task, TaskResult]]:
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


def perform_task(task: Task) -> TaskResult:
    """Run a task here."""
    began = time.perf_counter()
    with interpreter_settings():
        chunk = task.job.run(task.start, task.stop)
    return TaskResult(chunk, time.perf_counter() - began, is_compiled())


def reply_to(receive: Callable[[], Task]) -> TaskResult | Exception:
    """Open and run a task on a worker. An error is given back, to be raised by the sender."""
    try:
        task = receive()
    except Exception as error:
        return UserError(
            f"A worker cannot load the bot: {type(error).__name__}: {error}. Every worker must be"
            " able to import its module, and all that this imports."
        )
    try:
        return perform_task(task)
    except UserError as error:
        return UserError(str(error))
    except (Exception, SystemExit):
        return RuntimeError(f"in a worker process:\n{traceback.format_exc()}")


def count_crash(task: Task, cause: str = "", crashes: int = 1) -> None:
    """Note that a task's worker crashed, and give up on the task after too many crashes."""
    task.crashes += crashes
    if task.crashes >= MAX_CRASHES:
        raise UserError(
            f"{task.crashes} workers in a row died on fights {task.start} to {task.stop - 1}."
            + (cause or " The machine may be out of memory.")
        )


class InProcess:
    """No workers: tasks run in this process."""

    def __init__(self) -> None:
        self._tasks: list[Task] = []

    def size(self) -> int:
        return 1

    def has_room(self) -> bool:
        return not self._tasks

    def submit(self, task: Task) -> None:
        self._tasks.append(task)

    def collect(self) -> list[tuple[Task, TaskResult]]:
        task = self._tasks.pop()
        return [(task, perform_task(task))]

    def close(self) -> None:
        self._tasks.clear()
