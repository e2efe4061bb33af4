"""Choosing the mods that load: the given ones, and as many installed ones as are sound together."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from roguelike.content.errors import ContentError, Fault, printable
from roguelike.content.mods import requirements
from roguelike.content.mods.mod import Mod
from roguelike.content.mods.problems import Check, Problem, older_copies, problems

ON, OFF, REPLACED, LEFT_OUT = "on", "off", "replaced", "left out"
MAX_TRIED_SETS = 50
"""After so many, the best set so far is taken, and any mod that still fits is added to it."""


@dataclass
class ModStatus:
    """What became of a mod."""

    mod: Mod
    state: str = ON
    faults: list[Fault] = field(default_factory=list)
    """Why it was left out."""
    instead: Mod | None = None
    """The other copy that loads in its place."""

    @property
    def problem(self) -> str:
        """Its first fault, on one line."""
        return str(self.faults[0]).partition("\n")[0] if self.faults else ""

    def notice(self) -> str:
        """Say why a mod that is switched on does not load. For any other, give an empty text."""
        used = "" if self.instead is None else printable(f" {self.instead.path} is used instead.")
        if self.state == REPLACED:
            return used and f"The installed mod `{self.mod.id}` is not loaded.{used}"
        count = len(self.faults)
        more = f" `bossrush check` lists all {count} faults." if count > 1 else ""
        return self.problem and f"The mod `{self.mod.id}` was left out: {self.problem}{more}{used}"


def select(
    installed: Sequence[Mod], given: Sequence[Mod], off: Collection[str], check: Check
) -> list[ModStatus]:
    """Say what becomes of each mod, with those that load first, in their order.

    A given one is never left out. Raise ContentError if it lacks what it requires.
    """
    # A mod that is named twice loads once, in its later place.
    given = list({os.path.realpath(mod.path): mod for mod in given[::-1]}.values())[::-1]
    statuses = {mod: _first_status(mod, given, off) for mod in installed}
    statuses |= {mod: ModStatus(mod) for mod in given}
    reasons = {OFF: "is switched off", ON: "was left out", LEFT_OUT: "was left out"}
    absent = {mod.id: reasons[at.state] for mod, at in statuses.items() if at.state in reasons}
    candidates = [mod for mod, status in statuses.items() if status.state == ON]
    search = _Search(candidates, absent, cache(check))
    # A cycle among the given mods leaves no order in which to try the others with them.
    kept = frozenset(candidates) if any(requirements.cycles(given)) else search.largest()
    mods = search.listed(kept)
    faults = [*_repeated_ids(given), *(fault for _, fault in requirements.unmet(mods, absent))]
    if faults:
        raise ContentError([*(fault for mod in mods for fault in mod.read_faults), *faults])
    statuses |= {mod: search.left_out(mod, kept) for mod in candidates if mod not in kept}
    return [statuses[mod] for mod in dict.fromkeys([*requirements.load_order(mods), *statuses])]


def _first_status(mod: Mod, given: Sequence[Mod], off: Collection[str]) -> ModStatus:
    if mod.id in off:
        return ModStatus(mod, OFF)
    if any(os.path.realpath(other.path) == os.path.realpath(mod.path) for other in given):
        return ModStatus(mod, REPLACED)
    if copy := next(filter(mod.is_copy_of, given), None):
        return ModStatus(mod, REPLACED, instead=copy)
    return ModStatus(mod, LEFT_OUT, mod.read_faults) if mod.read_faults else ModStatus(mod)


class _Search:
    """Branch and bound: a set with a problem is tried again without each suspect in turn."""

    def __init__(self, mods: list[Mod], absent: dict[str, str], check: Check) -> None:
        self._mods = mods
        self._absent = absent
        self._check = check

    def listed(self, mods: Collection[Mod]) -> list[Mod]:
        return [mod for mod in self._mods if mod in mods]

    def largest(self) -> frozenset[Mod]:
        """Give the largest set with no problem. Of equal ones, the first that is found."""
        best, best_score = frozenset[Mod](), (-float("inf"), 0)
        waiting, tried = [frozenset(self._mods)], set[frozenset[Mod]]()
        while waiting and (len(tried) < MAX_TRIED_SETS or best_score[0] == -float("inf")):
            mods = waiting.pop()
            if mods in tried or self._score(mods) <= best_score:
                continue
            tried.add(mods)
            found = self._problems(mods)
            if not found:
                best, best_score = mods, self._score(mods)
            elif self._score(mods, _least_left_out(found)) > best_score:
                certain = {one.suspects[0] for one in found if len(one.suspects) == 1}
                choices = [certain] if certain else [{mod} for mod in found[0].suspects]
                waiting += [mods - choice for choice in reversed(choices)]
        return self._filled(best)

    def left_out(self, mod: Mod, kept: frozenset[Mod]) -> ModStatus:
        """Say why a mod cannot join those that load."""
        same = (other for other in kept if other.installed and other.manifest and mod.manifest)
        used = next((other for other in same if other.id == mod.id), None)
        found: list[Problem] = []
        # A newer copy needs a better reason than that the older one is there.
        if used is not None and next(older_copies(self.listed({mod, used})))[0][0] is used:
            found = self._problems(kept - {used} | {mod})
        found = found or self._problems(kept | {mod})
        if used is not None:
            found = [one for one in found if used not in one.suspects] or found[:1]
        return ModStatus(mod, LEFT_OUT, [fault for one in found for fault in one.faults], used)

    def _problems(self, mods: frozenset[Mod]) -> list[Problem]:
        return problems(self.listed(mods), self._absent, self._check)

    def _score(self, mods: frozenset[Mod], fewer: int = 0) -> tuple[float, int]:
        """Score a set. What the given mods require counts for more than any number of others."""
        lacking = requirements.missing(self.listed(mods), self._absent)
        return -sum(not among[0].installed for among, _ in lacking), len(mods) - fewer

    def _filled(self, kept: frozenset[Mod]) -> frozenset[Mod]:
        """Add the mods that fit after all: a fault can show in one mod, and be another's doing."""
        while True:
            before = kept
            for mod in self._mods:
                if mod not in kept and not self._problems(kept | {mod}):
                    kept |= {mod}
            if kept == before:
                return kept


def _least_left_out(found: Iterable[Problem]) -> int:
    """Count problems that share no suspect, since each of them costs a mod."""
    counted, count = set[Mod](), 0
    for problem in sorted(found, key=lambda one: len(one.suspects)):
        if counted.isdisjoint(problem.suspects):
            counted.update(problem.suspects)
            count += 1
    return count


def _repeated_ids(mods: Sequence[Mod]) -> list[Fault]:
    """Find the manifests that state an id which another file's manifest has."""
    first: dict[str, Mod] = {}
    faults = []
    for mod in (mod for mod in mods if mod.manifest is not None):
        other = first.setdefault(mod.id, mod)
        files = {os.path.realpath(each.written_manifest.location.file) for each in (mod, other)}
        if len(files) > 1:
            message = f"{other.path} has the id `{mod.id}` too. Give only one of the two."
            faults.append(mod.manifest_fault(["id"], message))
    return faults
