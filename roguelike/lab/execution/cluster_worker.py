"""What runs on a worker of a Dask cluster."""

import functools
import hashlib
import pickle
import threading
from pathlib import Path
from typing import Any

from roguelike.errors import UserError
from roguelike.lab.execution.executor import TaskResult, reply_to

_PACKAGES = ("engine", "bots", "content", "game", "lab")
_ENGINE = threading.Lock()
"""The engine's caches are not made for threads, which could not run in parallel anyway."""


class RemoteCall:
    """A task that is performed when a worker unpickles it. The scheduler sees only bytes."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed

    def __reduce__(self) -> tuple[Any, ...]:
        return _perform, (self._packed, _fingerprint())


@functools.cache
def _fingerprint() -> str:
    """Identify the code that decides fights. Two checkouts may share a version number."""
    root = Path(__file__).parents[2]
    files = [path for package in _PACKAGES for path in (root / package).rglob("*.py")]
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in files):
        digest.update(f"{name}\0{(root / name).read_text(encoding='utf-8')}".encode())
    return digest.hexdigest()[:12]


def _perform(packed: bytes, fingerprint: str) -> TaskResult | Exception:
    if fingerprint != _fingerprint():
        return UserError(
            f"A worker runs other bossrush code ({_fingerprint()}) than this machine "
            f"({fingerprint}), so a seed may give other fights. Install the same on every worker."
        )
    with _ENGINE:
        return reply_to(lambda: pickle.loads(packed))
