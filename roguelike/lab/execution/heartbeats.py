"""Which workers of a Dask cluster still answer. Dask itself waits five minutes for one."""

import logging
import time
from typing import Any

SILENT_SECONDS = 10
_WORKERS_A_SECOND = 100
"""Heartbeats are further apart in a large cluster, so so many workers add a second."""

_log = logging.getLogger(__name__)


class Heartbeats:
    """Follows the times at which the scheduler last heard from each worker."""

    def __init__(self) -> None:
        self.answering: list[str] = []
        self.silent: list[str] = []
        self._latest = 0.0
        """The last heartbeat of any worker, by the scheduler's clock."""
        self._changed = time.monotonic()
        self._told: set[str] = set()

    def update(self, identity: dict[str, Any]) -> bool:
        """Take in what the scheduler says of itself, and tell whether it has a worker."""
        heard = {
            address: worker["last_seen"]
            for address, worker in identity["workers"].items()
            if worker["status"] == "running"
        }
        if (latest := max(heard.values(), default=0.0)) > self._latest:
            self._latest, self._changed = latest, time.monotonic()
        # This machine's clock may differ from the scheduler's, so only its pace is used.
        now = self._latest + time.monotonic() - self._changed
        limit = SILENT_SECONDS + len(heard) / _WORKERS_A_SECOND
        self.answering = [address for address in heard if now - heard[address] <= limit]
        self.silent = [address for address in heard if now - heard[address] > limit]
        outcome = "The others take its fights." if self.answering else "Waiting for it."
        for address in self.silent:
            self._tell(
                f"The Dask worker at {address} has not answered for {limit:.0f} s. {outcome}"
            )
        if not heard:
            self._tell("The Dask scheduler has no worker. Waiting for one.")
        return bool(heard)

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            _log.warning("bossrush: %s", message)
