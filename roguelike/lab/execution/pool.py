"""Running tasks on local worker processes."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from multiprocessing.connection import Connection, wait
from typing import Any

from roguelike.errors import UsageError, UserError
from roguelike.lab.execution.executor import Task, TaskResult, count_crash, reply_to
from roguelike.lab.execution.interrupts import handled_by

_READY = "ready"
_MOST_WAITED_ON = 60
"""Windows waits on at most 63 handles at once."""
_START_METHOD = "fork" if sys.platform == "linux" else "spawn"
"""A fork starts in milliseconds, with the imports done and the sight caches warm."""
_NO_START = (
    "A worker process failed as it started. Here each worker imports your script again, so a "
    'script must call `simulate` under `if __name__ == "__main__":`. Or use jobs=1.'
)


def pickled(work: object) -> bytes | None:
    """Give the bytes to send to a worker, or None if a bot in them has no name to import it by."""
    try:
        return pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError):
        return None


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


def _serve(pipe: Connection) -> None:
    """Be a worker. Ctrl-C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    pipe.send(_READY)
    while True:
        try:
            pipe.send(reply_to(pipe.recv))
        except OSError:
            return


class _Worker:
    """A process with a pipe of its own."""

    def __init__(self) -> None:
        context: Any = multiprocessing.get_context(_START_METHOD)
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with handled_by(signal.SIG_IGN):
            self.process.start()
        far_end.close()
        self.task: Task | None = None
        self.ready = False
        """Until it has started, a task would fill its pipe and hold up the start of the others."""
        self.message = b""

    def stop(self) -> None:
        """End the process, even in the middle of a compiled loop."""
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _readable(pipes: list[Any]) -> list[Any]:
    groups = [pipes[at : at + _MOST_WAITED_ON] for at in range(0, len(pipes), _MOST_WAITED_ON)]
    timeout = 0.5 if len(groups) == 1 else 0.002
    return [pipe for group in groups for pipe in wait(group, timeout)]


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
        message = pickled(task)
        if message is None:
            raise UsageError(
                "Worker processes cannot be sent this bot. Define it at the top level of a "
                "module, or run one job."
            )
        worker = next((each for each in self._workers if each.task is None), None)
        if worker is None:
            worker = _Worker()
            self._workers.append(worker)
        worker.task, worker.message = task, message
        if worker.ready:
            self._send(worker, task)

    def _send(self, worker: _Worker, task: Task) -> None:
        try:
            worker.pipe.send_bytes(worker.message)
        except OSError:
            self._replace(worker, task)

    def collect(self) -> list[tuple[Task, TaskResult]]:
        busy = {each.pipe: (each, each.task) for each in self._workers if each.task is not None}
        finished = []
        for pipe in _readable(list(busy)):
            worker, task = busy[pipe]
            try:
                reply = worker.pipe.recv()
            except (EOFError, OSError):
                self._replace(worker, task)
                continue
            if not worker.ready:
                worker.ready = True
                self._send(worker, task)
                continue
            if isinstance(reply, Exception):
                raise reply
            worker.task = None
            finished.append((task, reply))
        return finished

    def _replace(self, worker: _Worker, task: Task) -> None:
        if not worker.ready:
            worker.process.join(timeout=5)
        worker.stop()
        self._workers.remove(worker)
        # A negative exit code is a signal, as from a lack of memory.
        if not worker.ready and worker.process.exitcode > 0:
            raise UserError(_NO_START)
        count_crash(task)
        self.submit(task)

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()
