"""Who plays the fights. The simplest crew is this process; `pool` and `cluster` add workers."""

import gc
import os
import time
from dataclasses import dataclass
from typing import Protocol

from roguelike.engine import scheduler
from roguelike.errors import UserError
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
