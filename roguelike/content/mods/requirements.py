"""What mods ask of each other, and the load order that follows from it."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from roguelike.content.errors import Fault, did_you_mean
from roguelike.content.models.manifest import ANY_VERSION
from roguelike.content.mods.mod import Mod

Unmet = Iterator[tuple[list[Mod], Fault]]
"""Faults, each with the mods of which one must go. The one that is best left out comes first."""


def unmet(mods: Sequence[Mod], absent: Mapping[str, str]) -> Unmet:
    """Yield what the manifests of some mods ask for, and do not get.

    `absent` says, by id, why a mod that exists is not among them.
    """
    yield from missing(mods, absent)
    by_id = _by_id(mods)
    for mod in mods:
        for name, versions in mod.conflicts.items():
            for other in by_id.get(name, ()):
                if other is not mod and _matches(other, versions):
                    called = _called(name, versions)
                    message = f"`{mod.id}` conflicts with {called}, at {other.path}."
                    yield [mod, other], mod.manifest_fault(["conflicts", name], message)
    yield from cycles(mods)


def missing(mods: Sequence[Mod], absent: Mapping[str, str]) -> Unmet:
    """Yield the requirements that none of the mods meets."""
    by_id = _by_id(mods)
    for mod in mods:
        for name, versions in mod.requires.items():
            if problem := _why_unmet(name, versions, by_id, absent):
                message = f"`{mod.id}` requires {_called(name, versions)}, {problem}"
                yield [mod], mod.manifest_fault(["requires", name], message)


def cycles(mods: Sequence[Mod]) -> Unmet:
    """Yield the requirements of one cycle, if there is any."""
    try:
        _sorter(mods).prepare()
    except CycleError as error:
        cycle = [mods[index] for index in reversed(error.args[1])]
        message = f"The requirements go round in a cycle: {' -> '.join(one.id for one in cycle)}."
        for mod, needed in pairwise(cycle):
            yield cycle[1:], mod.manifest_fault(["requires", needed.id], message)


def load_order(mods: Sequence[Mod]) -> list[Mod]:
    """Keep the order given, but hold each mod back until those that it requires have loaded."""
    sorter = _sorter(mods)
    sorter.prepare()
    ready: list[int] = []
    order = []
    while sorter.is_active():
        for index in sorter.get_ready():
            heapq.heappush(ready, index)
        index = heapq.heappop(ready)
        order.append(mods[index])
        sorter.done(index)
    return order


def required_by(wanted: Sequence[Mod], others: Sequence[Mod]) -> list[Mod]:
    """List those of the others that some mods require, directly or not."""
    found: set[Mod] = set()
    asking = list(wanted)
    while asking:
        requires = asking.pop().requires
        more = [mod for mod in others if mod.id in requires and mod not in found]
        found.update(more)
        asking += more
    return [mod for mod in others if mod in found]


def _by_id(mods: Sequence[Mod]) -> dict[str, list[Mod]]:
    """Group mods by id. One with no manifest may share its id with another."""
    by_id: dict[str, list[Mod]] = {}
    for mod in mods:
        by_id.setdefault(mod.id, []).append(mod)
    return by_id


def _sorter(mods: Sequence[Mod]) -> TopologicalSorter[int]:
    by_id, index_of = _by_id(mods), {mod: index for index, mod in enumerate(mods)}
    return TopologicalSorter(
        {
            index: [index_of[other] for name in mod.requires for other in by_id.get(name, ())]
            for mod, index in index_of.items()
        }
    )


def _called(name: str, versions: str) -> str:
    return f"`{name}`" if versions == ANY_VERSION else f"`{name}` {versions}"


def _matches(mod: Mod, versions: str) -> bool:
    from packaging.specifiers import SpecifierSet

    if versions == ANY_VERSION:
        return True
    return mod.version is not None and SpecifierSet(versions).contains(mod.version, True)


def _why_unmet(
    name: str, versions: str, by_id: Mapping[str, list[Mod]], absent: Mapping[str, str]
) -> str:
    others = by_id.get(name)
    if others is None and name in absent:
        return f"which {absent[name]}."
    if others is None:
        return f"which is missing. Install it, or give it with --mod.{did_you_mean(name, by_id)}"
    if any(_matches(other, versions) for other in others):
        return ""
    other = others[0]
    found = "states no version" if other.version is None else f"is version {other.version}"
    return f"but {other.path} {found}."
