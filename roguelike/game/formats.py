"""What saves, replays and the history have in common: JSON that names its format and version."""

import json
from pathlib import Path
from typing import Any

from roguelike.errors import UserError

VERSION = 1
Json = dict[str, Any]
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
"""What reading data of the wrong shape raises."""


class NewerFormatError(UserError):
    """A file that only a later release can read."""


def encode(data: object) -> str:
    """Write compact JSON on one line."""
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def heading(kind: str) -> Json:
    """Give the keys that open a file of this kind."""
    return {"format": f"bossrush-{kind}", "version": VERSION}


def decode(kind: str, text: str | bytes, path: Path) -> Json:
    """Read JSON that has a `heading`. Raise one of `DAMAGE` if it is not of this kind."""
    data: Json = json.loads(text)
    version = data["version"]
    if version > VERSION:
        raise NewerFormatError(
            f"{path} is a {kind} of version {version}, from a newer bossrush; this one reads"
            f" version {VERSION}. The file is unchanged: upgrade bossrush to open it."
        )
    if data["format"] != heading(kind)["format"]:
        raise ValueError(f"not a {kind}")
    return data
