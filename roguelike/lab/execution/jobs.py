"""What a worker is sent, and what it sends back."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from roguelike.bots.bot import Bot
from roguelike.content.catalog import Content
from roguelike.content.exporting import encounters_in_use, export, load_data
from roguelike.errors import UserError
from roguelike.lab.stats.totals import Totals

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Curve: TypeAlias = "NDArray[np.uint16]"
"""A row for each hero turn of a fight: the hero's health, and the boss's."""
KEPT_SETS_OF_MUTATORS = 256
"""In one process. A campaign needs one for each omen of each stage."""


class PackedContent:
    """Content that travels with a job, as resolved data. A worker needs no mod files."""

    def __init__(self, content: Content | bytes) -> None:
        self._source = content
        self.linked: dict[tuple[str, str], Bot] = {}

    @cached_property
    def content(self) -> Content:
        """The content, loaded on arrival when it is first needed."""
        if isinstance(self._source, bytes):
            return load_data(json.loads(zlib.decompress(self._source)))
        return self._source

    def bot(self, name: str, encounter: str) -> Bot:
        """Give a bot with an encounter's tactics, built once."""
        if (name, encounter) not in self.linked:
            self.linked[name, encounter] = self.content.make_bot(name, encounter)
        return self.linked[name, encounter]

    @cached_property
    def _packed(self) -> bytes:
        # A job's trial is resolved before it is sent, so its encounters are in use by now.
        exported = export(self.content, encounters_in_use(self.content))
        return zlib.compress(json.dumps(exported).encode(), level=1)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self._packed,)

    def __deepcopy__(self, _: object) -> "PackedContent":
        # Content never changes, so copies share it.
        return self


class _Mutated(PackedContent):
    """It travels as its base and the mutators, so a worker loads the base once for all of them."""

    def __init__(self, base: PackedContent, names: tuple[str, ...]) -> None:
        super().__init__(base.content.with_more_mutators(names))
        self._recipe = base, names

    def __reduce__(self) -> tuple[Any, ...]:
        return with_more_mutators, self._recipe


class _Changed(PackedContent):
    """It travels as its base and the settings, so a worker loads the base once for a sweep."""

    def __init__(self, base: PackedContent, settings: tuple[str, ...]) -> None:
        super().__init__(base.content.with_settings(settings))
        self._recipe = base, settings

    def __reduce__(self) -> tuple[Any, ...]:
        content = self.content
        # A setting may change a generated map, and a worker must not draw another by itself.
        if any(
            content.names.uses("encounters", one, "generate") for one in encounters_in_use(content)
        ):
            return super().__reduce__()
        return _changed_on_arrival, self._recipe


def with_settings(packed: PackedContent, settings: Sequence[str]) -> PackedContent:
    """Give content with further `PATH=VALUE` changes."""
    return _Changed(packed, tuple(settings))


@lru_cache(maxsize=4)
def _changed_on_arrival(packed: PackedContent, settings: tuple[str, ...]) -> PackedContent:
    return with_settings(packed, settings)


@lru_cache(maxsize=KEPT_SETS_OF_MUTATORS)
def with_more_mutators(packed: PackedContent, names: tuple[str, ...]) -> PackedContent:
    """Give content with a fight's own mutators on. It is kept, with all that fights link in it."""
    return _Mutated(packed, names)


@lru_cache(maxsize=4)
def _unpack(packed: bytes) -> PackedContent:
    return PackedContent(packed)


class FightError(UserError):
    """Content did something impossible. The message names the rule, the seed and the fight."""

    def __init__(self, reason: str, where: str, seed: int, fight: int) -> None:
        super().__init__(reason, where, seed, fight)
        self.reason = reason
        self.where = where
        self.seed = seed
        self.fight = fight

    def __str__(self) -> str:
        return f"{self.reason}\n  in fight {self.fight} of seed {self.seed} ({self.where})"


@dataclass
class Chunk:
    """The outcome of some consecutive fights."""

    totals: Totals = field(default_factory=Totals)
    rows: list[Any] = field(default_factory=list)
    """One for each fight, if they were asked for."""
    curves: list[Curve] = field(default_factory=list)
    trace: str = ""
    error: FightError | None = None
    """What stopped the chunk short. It is raised once all earlier fights are in."""


class Job(Protocol):
    """An endless series of fights or runs, each decided by its number. It can be pickled."""

    def run(self, start: int, stop: int) -> Chunk:
        """Play those numbered from `start` up to, but not including, `stop`."""
        ...
