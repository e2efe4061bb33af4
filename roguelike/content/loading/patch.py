"""`patch` and `--set`: changes to definitions, addressed by dotted paths."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from roguelike.content.errors import ContentError, Fault, Location, printable
from roguelike.content.loading.relative import is_relative
from roguelike.content.loading.tree import LocatedMap, dotted
from roguelike.content.loading.yaml_reader import read_setting, split_path
from roguelike.errors import UsageError

WILDCARD = "*"
APPEND = "+"


def is_sign(path: Sequence[str], at: int, sign: str) -> bool:
    """Tell whether a step is WILDCARD or APPEND. In a legend, each is a letter of the map."""
    return path[at] == sign and (at == 0 or path[at - 1] != "legend")


def has_wildcard(path: Sequence[str]) -> bool:
    """Tell whether a path stands for many."""
    return any(is_sign(path, at, WILDCARD) for at in range(len(path)))


@dataclass(frozen=True)
class Patch:
    """A new value for one path."""

    path: list[str]
    value: Any
    path_location: Location | None
    value_location: Location | None

    @property
    def appends(self) -> bool:
        """Whether it adds to the end of a list."""
        return is_sign(self.path, len(self.path) - 1, APPEND)

    def leaves(self) -> Iterator["Patch"]:
        """Split a patch that gives a mapping into one patch for each value in it."""
        if not isinstance(self.value, LocatedMap):
            yield self
            return
        for key, value in self.value.items():
            yield from Patch([*self.path, key], value, *self.value.locations_of(key)).leaves()

    def refusal(self, message: str) -> ContentError:
        """Make the error for a patch that cannot be applied."""
        return ContentError([Fault(self.path_location, dotted(self.path), message)])


def patches_in(mapping: LocatedMap, prefix: tuple[str, ...] = ()) -> Iterator[Patch]:
    """Read a `patch` section. A section's name may hold its ids as a nested mapping."""
    for key, value in mapping.items():
        path = [*prefix, *split_path(key)]
        if len(path) == 1 and isinstance(value, LocatedMap):
            yield from patches_in(value, tuple(path))
        else:
            yield Patch(path, value, *mapping.locations_of(key))


def parse_setting(setting: str) -> Patch:
    """Read one `--set PATH=VALUE`."""
    written_path, _, text = setting.partition("=")
    location = Location("--set", 1, 1, [setting])
    if not text.strip():
        raise UsageError(
            f"`{printable(setting)}` has no value. Write PATH=VALUE, such as creatures.ID.hp=300."
            " The value `null` removes a key."
        )
    faults: list[Fault] = []
    path = split_path(written_path)
    value, value_location = read_setting(setting, len(written_path) + 1, path[-1], faults)
    if faults:
        raise ContentError(faults)
    return Patch(path, value, location, value_location)


def overridden(patches: list[Patch]) -> Iterator[Fault]:
    """Warn of each patch that replaces what a patch in another file set."""
    earlier: dict[str, Patch] = {}
    for patch in (leaf for whole in patches for leaf in whole.leaves()):
        path, here = dotted(patch.path), patch.path_location
        other, earlier[path] = earlier.get(path), patch
        there = other and other.path_location
        if not (other and here and there) or here.file == there.file:
            continue
        if other.value != patch.value and not is_relative(patch.value) and not patch.appends:
            message = (
                f"This replaces the patch at {there}, which now does nothing. Remove one, or"
                " build on it, as in `value * 2`."
            )
            yield Fault(here, path, message)
