"""What keeps a set of mods from loading together, and which installed ones could be to blame."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from roguelike.content.errors import Fault
from roguelike.content.mods import requirements
from roguelike.content.mods.mod import Mod

Check = Callable[[tuple[Mod, ...]], list[Fault]]
"""Gives the faults of the content with some mods, which are in load order."""


@dataclass
class Problem:
    """Faults that last until one of some installed mods is left out."""

    suspects: list[Mod]
    """The one that is best left out comes first."""
    faults: list[Fault]


def problems(mods: Sequence[Mod], absent: Mapping[str, str], check: Check) -> list[Problem]:
    """List the problems of some mods. Their content is merged only if nothing simpler is wrong.

    `absent` says, by id, why a mod that exists is not among them.
    """
    installed = [mod for mod in mods if mod.installed]
    if not installed:
        return []
    found = [
        Problem(suspects, [fault])
        for among, fault in [
            *older_copies(installed),
            *requirements.unmet(mods, absent),
            *_defined_twice(installed),
        ]
        if (suspects := [mod for mod in among if mod.installed])
    ]
    return found or list(_in_content(requirements.load_order(mods), check))


def older_copies(mods: Sequence[Mod]) -> Iterator[tuple[list[Mod], Fault]]:
    """Yield each mod whose manifest's id a newer one states too, with that one."""
    copies = defaultdict(list)
    for mod in mods:
        if mod.manifest is not None:
            copies[mod.id].append(mod)
    for same in (same for same in copies.values() if len(same) > 1):
        from packaging.version import Version

        same.sort(key=lambda mod: Version(mod.version or "0"), reverse=True)
        for newer, older in pairwise(same):
            message = "It is installed twice. Delete one of the two."
            yield [older, newer], older.manifest_fault(["id"], message)


def _defined_twice(mods: Sequence[Mod]) -> Iterator[tuple[list[Mod], Fault]]:
    first: dict[str, Mod] = {}
    for mod in mods:
        for path, place in mod.defined.items():
            other = first.setdefault(path, mod)
            if other is not mod and not mod.shares_a_file_with(other):
                message = (
                    f"It is also defined at {other.defined[path]}. Switch one of the two mods"
                    " off, or give one a `namespace` in its manifest."
                )
                yield [mod, other], Fault(place, path, message)


def _in_content(mods: list[Mod], check: Check) -> Iterator[Problem]:
    owners = {str(path): mod for mod in mods for path in (mod.path, *mod.sources)}
    by_owner = defaultdict(list)
    for fault in check(tuple(mods)):
        by_owner[owners.get(fault.location.file if fault.location else fault.path)].append(fault)
    if None in by_owner:
        given = set(check(tuple(mod for mod in mods if not mod.installed)))
        by_owner[None] = [fault for fault in by_owner[None] if fault not in given]
    for owner, faults in by_owner.items():
        # A given mod's faults are for the command to report.
        if faults and (owner is None or owner.installed):
            suspects = _patchers_behind(faults, owner, mods, check) + ([owner] if owner else [])
            yield Problem(suspects or [mod for mod in mods[::-1] if mod.installed], faults)


def _patchers_behind(
    faults: list[Fault], owner: Mod | None, mods: list[Mod], check: Check
) -> list[Mod]:
    """Find whose patches cause faults that show in another mod, or in the shipped data."""
    patchers = [mod for mod in mods if mod.installed and mod.patched and mod is not owner]

    def shows_with(chosen: Collection[Mod]) -> bool:
        others = set(patchers).difference(chosen)
        trial = tuple(mod.without_patches if mod in others else mod for mod in mods)
        return not set(faults).isdisjoint(check(trial))

    if shows_with([]):
        return []
    last = bisect_left(range(len(patchers)), True, key=lambda at: shows_with(patchers[: at + 1]))
    return [patchers[last]] if shows_with([patchers[last]]) else patchers[last::-1]
