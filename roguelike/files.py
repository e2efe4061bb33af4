"""Writing files so that a failure part way spoils nothing that was there."""

import errno
import os
import secrets
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO


def append_lines(path: Path, lines: Sequence[str], *, sync: bool = False) -> None:
    """Add lines in one write, so that two writers cannot mix theirs. A torn last line is ended."""
    text = "".join(f"{line}\n" for line in lines)
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            text = ("\n" if file.read(1) != b"\n" else "") + text
        file.write(text.encode())
        if sync:
            _sync(file)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def has_contents(path: Path) -> bool:
    """Tell whether there is anything to lose at a path. A device, pipe or empty file has none."""
    return path.is_file() and path.stat().st_size > 0


@contextmanager
def drafting(draft: Path, like: Path) -> Iterator[IO[bytes]]:
    """Put a whole file on the disk, or leave none. It gets the permissions of `like`, if any."""
    old = like.stat() if like.exists() else None
    mode = 0o666 if old is None else stat.S_IMODE(old.st_mode)
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old is not None and sys.platform != "win32":
                # Only root can give a file away, and some file systems have no permissions.
                with suppress(OSError):
                    os.fchown(file.fileno(), old.st_uid, old.st_gid)
                with suppress(OSError):
                    os.fchmod(file.fileno(), mode)
            yield file
            _sync(file)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Open a file for new contents, which it gets whole or not at all. A link to it stays one."""
    if path.exists() and not has_contents(path):
        # Another program may hold it open, and would not see a file that took its name.
        with path.open("wb") as file:
            yield file
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    path = Path(os.path.realpath(path))
    if path.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))
    draft = path.with_name(f"bossrush-{secrets.token_hex(8)}.tmp")
    with drafting(draft, path) as file:
        yield file
    try:
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def replace_file(path: Path, data: bytes) -> None:
    """Give a file new contents, as `replacing` does."""
    with replacing(path) as file:
        file.write(data)
