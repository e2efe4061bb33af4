"""The stored formats: JSON that names its format and version, and is upgraded as it is read."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from roguelike.engine.model.components import Json
from roguelike.errors import UserError
from roguelike.game.storage import upgrades

DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
"""What reading data of the wrong shape raises."""


class NewerFormatError(UserError):
    """A file that only a later release can read."""


def encode(data: object) -> str:
    """Write compact JSON on one line."""
    return json.dumps(data, separators=(",", ":"), check_circular=False)


@dataclass(frozen=True)
class Format:
    """A kind of stored file. Adding an upgrade step raises its version."""

    kind: str
    upgrades: tuple[Callable[[Json], Json], ...] = ()
    """The first step turns version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        """The version that this release writes."""
        return len(self.upgrades) + 1

    def header(self) -> Json:
        """Give the keys that open a file of this kind."""
        return {"format": f"bossrush-{self.kind}", "version": self.version}

    def version_of(self, header: Json, path: Path) -> int:
        """Read the version from a header. Raise one of `DAMAGE` if it is not of this kind."""
        version = header["version"]
        if header["format"] != self.header()["format"] or type(version) is not int or version < 1:
            raise ValueError(f"not a {self.kind}")
        if version > self.version:
            raise NewerFormatError(
                f"{path} is a {self.kind} of version {version}, from a newer bossrush; this one"
                f" reads up to version {self.version}. The file is unchanged: upgrade bossrush to"
                " open it."
            )
        return version

    def upgrade(self, data: Json, version: int) -> Json:
        """Bring data that was written at a version up to the current one."""
        for step in self.upgrades[version - 1 :]:
            data = step(data)
        return data


SAVE = Format(
    "save", (upgrades.save_1_to_2, upgrades.save_2_to_3, upgrades.save_3_to_4, upgrades.save_4_to_5)
)
CONTENT = Format("content")
REPLAY = Format("replay")
"""Its steps are given each line: the header, which has `format`, and then the frames."""
RECORD = Format("record")
BASELINE = Format("baseline", (upgrades.baseline_1_to_2,))
