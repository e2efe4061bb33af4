"""Writing files so that a failure part way spoils nothing that was there."""

import os
from collections.abc import Sequence
from pathlib import Path


def append_lines(path: Path, lines: Sequence[str]) -> None:
    """Add lines in one write, so that two writers cannot mix theirs. A torn last line is ended."""
    text = "".join(f"{line}\n" for line in lines)
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            text = "\n" * (file.read(1) != b"\n") + text
        file.write(text.encode())


def replace_file(path: Path, data: bytes) -> None:
    """Give a file new contents, whole or not at all. A symbolic link to it stays one."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
