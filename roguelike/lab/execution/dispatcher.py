"""Running batches: cutting them into tasks, and putting the results back in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import Self

from roguelike.lab.execution.batches import Batch, Size
from roguelike.lab.execution.executor import Executor, InProcess, Task, TaskResult, available_cores
from roguelike.lab.execution.interrupts import Abandoned, Interruption, handled_by
from roguelike.lab.execution.pool import Pool, pickled

_TASK_SECONDS = 0.2
"""Much longer than sending a task takes, and short enough for the progress bar and for Ctrl-C."""
_FEW_WORKERS = 16
"""With more workers than this, tasks get longer, so that this process can keep up."""
_TASK_GROWTH = 8
_POOL_SECONDS = 0.5
"""Work shorter than this is over before worker processes would pay for themselves."""
_BACKLOG = 16
"""Tasks for each worker that may wait for an earlier one, which bounds the memory."""


class Dispatcher:
    """Runs batches on an executor. No result depends on the executor, or on the sizes of tasks.

    With no `jobs` it starts in this process, and moves to all cores if the work proves long.
    """

    def __init__(
        self,
        jobs: int | None = None,
        cluster: str | None = None,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> None:
        self._executor: Executor = InProcess() if jobs is None or jobs == 1 else Pool(jobs)
        self._may_start_pool = jobs is None and cluster is None and available_cores() > 1
        if cluster is not None:
            from roguelike.lab.execution.cluster import Cluster

            self._executor = Cluster(cluster)
        self.on_progress = on_progress
        self._planned = 0
        self.expected = 0
        """How many fights a command means to run in all, if it knows, for the progress bar."""
        self.fights = 0
        self.seconds = 0.0
        self.jobs = 1
        self.compiled = True
        """Whether every fight so far ran on the compiled engine."""
        self._interruption = Interruption()
        self._context = ExitStack()

    def __enter__(self) -> Self:
        self._context.enter_context(handled_by(self._interruption))
        return self

    def __exit__(self, *_: object) -> None:
        with self._context:
            self._executor.close()

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C stopped it. Each batch then holds an unbroken run of its first fights."""
        return self._interruption.pressed

    def fill(self, batches: Sequence[Batch], size: Size) -> None:
        """Run each batch until it has the size."""
        while not self.interrupted:
            goals = [(batch, batch.goal(size)) for batch in batches]
            if all(goal <= batch.fights for batch, goal in goals):
                return
            self.run(goals)

    def run(self, goals: Sequence[tuple[Batch, int]]) -> None:
        """Run each batch until it has so many fights, or Ctrl-C is pressed."""
        if self.interrupted or not goals:
            return
        self._planned = self.fights + sum(max(0, goal - batch.fights) for batch, goal in goals)
        self._work_through(goals)

    def _work_through(self, goals: Sequence[tuple[Batch, int]]) -> None:
        tasks = self._cut(goals)
        waiting: deque[tuple[Batch, Task]] = deque()
        arrived: dict[Task, TaskResult] = {}
        clock = time.perf_counter()
        while not self.interrupted:
            executor = self._executor
            while executor.has_room() and len(waiting) < _BACKLOG * executor.size():
                if (cut := next(tasks, None)) is None:
                    break
                waiting.append(cut)
                executor.submit(cut[1])
            if not waiting:
                return
            # Compiled code aborts if Ctrl-C is raised in its arithmetic, so a task here runs out,
            # or gives up between two turns.
            local = isinstance(executor, InProcess)
            with suppress(Abandoned) if local else self._interruption.abandonable():
                arrived.update(executor.collect())
            self.jobs = max(self.jobs, executor.size())
            while waiting and waiting[0][1] in arrived:
                batch, task = waiting.popleft()
                began, clock = clock, time.perf_counter()
                self._accept(batch, task, arrived.pop(task), clock - began)
                self._consider_pool(batch, goals)

    def _cut(self, goals: Sequence[tuple[Batch, int]]) -> Iterator[tuple[Batch, Task]]:
        """Make each task when it is called for, so that its size follows the pace so far."""
        left = self._planned - self.fights
        for batch, goal in goals:
            start = batch.first + batch.fights
            while start < batch.first + goal:
                # The last tasks shrink, so that the workers finish together.
                workers = self._executor.size()
                fair = left if workers == 1 else max(left // workers, batch.task_size // 8, 1)
                stop = min(start + min(batch.task_size, fair), batch.first + goal)
                yield batch, Task(batch.job, start, stop)
                left -= stop - start
                start = stop

    def _accept(self, batch: Batch, task: Task, result: TaskResult, seconds: float) -> None:
        fights = task.stop - task.start
        if batch.listener is not None:
            batch.listener(result.chunk)
        if result.chunk.error is not None:
            raise result.chunk.error
        batch.totals.absorb(result.chunk.totals)
        batch.fights += fights
        batch.seconds += seconds
        self.fights += fights
        self.seconds += seconds
        self.compiled = self.compiled and result.compiled
        batch.fight_seconds = max(result.seconds, 1e-6) / fights
        seconds_each = _TASK_SECONDS * max(1.0, self._executor.size() / _FEW_WORKERS)
        fitting = int(seconds_each / batch.fight_seconds)
        batch.task_size = max(1, min(fitting, max(fights * _TASK_GROWTH, batch.task_size)))
        if self.on_progress is not None:
            self.on_progress(self.fights, max(self._planned, self.expected))

    def _consider_pool(self, batch: Batch, goals: Sequence[tuple[Batch, int]]) -> None:
        # The first fights are slow while the sight caches fill, and say little about the rest.
        if not self._may_start_pool or self.seconds < _TASK_SECONDS:
            return
        ahead = (self._planned - self.fights) * batch.fight_seconds
        if ahead > _POOL_SECONDS or self.seconds > 4 * _POOL_SECONDS:
            self._may_start_pool = False
            if all(pickled(each.job) is not None for each, _ in goals):
                self._executor = Pool(available_cores())
