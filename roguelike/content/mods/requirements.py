"""What mods ask of each other, and the load order that follows from it."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from roguelike.content.errors import Fault, did_you_mean
from roguelike.content.models.manifest import ANY_VERSION
from roguelike.content.mods.mod import Mod


def unmet(mods: Sequence[Mod], absent: Mapping[str, str]) -> Iterator[tuple[Mod, Fault]]:
    """Yield each mod that cannot load with these, and why.

    `absent` says, by id, why a mod that exists is not among them.
    """
    by_id = {mod.id: mod for mod in mods}
    for mod in mods:
        for name, versions in mod.requires.items():
            if problem := _why_unmet(name, versions, by_id, absent):
                message = f"`{mod.id}` requires {_called(name, versions)}, {problem}"
                yield mod, mod.manifest_fault(["requires", name], message)
        for name, versions in mod.conflicts.items():
            other = by_id.get(name)
            if other is not None and other is not mod and _matches(other, versions):
                message = f"`{mod.id}` conflicts with {_called(name, versions)}, at {other.path}."
                # A mod that was asked for by name comes before one that is merely installed.
                loser = other if other.installed and not mod.installed else mod
                yield loser, mod.manifest_fault(["conflicts", name], message)
    try:
        _sorter(mods).prepare()
    except CycleError as error:
        cycle = [mods[index] for index in reversed(error.args[1])]
        message = f"The requirements go round in a cycle: {' -> '.join(one.id for one in cycle)}."
        for mod, needed in pairwise(cycle):
            yield mod, mod.manifest_fault(["requires", needed.id], message)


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


def _sorter(mods: Sequence[Mod]) -> TopologicalSorter[int]:
    index_of = {mod.id: index for index, mod in enumerate(mods)}
    return TopologicalSorter(
        {
            index: [index_of[name] for name in mod.requires if name in index_of]
            for index, mod in enumerate(mods)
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
    name: str, versions: str, by_id: Mapping[str, Mod], absent: Mapping[str, str]
) -> str:
    other = by_id.get(name)
    if other is None and name in absent:
        return f"which {absent[name]}."
    if other is None:
        return f"which is missing. Install it, or give it with --mod.{did_you_mean(name, by_id)}"
    if _matches(other, versions):
        return ""
    found = "states no version" if other.version is None else f"is version {other.version}"
    return f"but {other.path} {found}."
