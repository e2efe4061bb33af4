"""The progress bar of a long simulation, on standard error."""

import sys
import time
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY_SECONDS = 0.4
_REFRESH_SECONDS = 0.1


class ProgressBar:
    """Shows only on a terminal, and only once the work has proved long."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._due = time.monotonic() + _DELAY_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.stop()

    def update(self, done: int, planned: int) -> None:
        """Show how many of the fights planned so far are done."""
        if time.monotonic() < self._due or not sys.stderr.isatty():
            return
        self._due = time.monotonic() + _REFRESH_SECONDS
        if self._bar is None:
            self._bar = _start_bar()
        self._bar.update(self._bar.task_ids[0], completed=done, total=planned, refresh=True)


def _start_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    # With no thread to refresh it, the process stays safe to fork.
    bar = progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,.0f} of {task.total:,.0f}"),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("")
    bar.start()
    # A hidden cursor would stay hidden if the process were killed.
    bar.console.show_cursor()
    return bar
