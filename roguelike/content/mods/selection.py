"""Choosing the mods that load. An installed one that is broken is left out, and stops nothing."""

import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from roguelike.content.errors import ContentError, Fault
from roguelike.content.mods.mod import Mod
from roguelike.content.mods.requirements import load_order, unmet

ON, OFF, REPLACED, LEFT_OUT = "on", "off", "replaced", "left out"

Check = Callable[[Sequence[Mod]], list[Fault]]
"""Gives the faults of the content with some mods, which are in load order."""


@dataclass
class ModStatus:
    """What became of a mod."""

    mod: Mod
    state: str = ON
    faults: list[Fault] = field(default_factory=list)
    """Why it was left out."""

    @property
    def problem(self) -> str:
        """Its first fault, on one line."""
        return str(self.faults[0]).partition("\n")[0] if self.faults else ""

    def notice(self) -> str:
        """Say that it was left out, and why."""
        more = f" `bossrush check` lists all {len(self.faults)} faults." * (len(self.faults) > 1)
        return f"The mod `{self.mod.id}` was left out: {self.problem}{more}"


class Selection:
    """The installed mods and those that were given by name. A given one is never left out."""

    def __init__(
        self, installed: Sequence[Mod], given: Sequence[Mod], off: Collection[str]
    ) -> None:
        # A mod that is named twice loads once, in its later place.
        given = list({os.path.realpath(mod.path): mod for mod in given[::-1]}.values())[::-1]
        self.statuses = {mod: ModStatus(mod) for mod in [*installed, *given]}
        self._replace(installed, given)
        for mod in installed:
            if mod.id in off:
                self.statuses[mod].state = OFF
            elif self.statuses[mod].state == ON and mod.read_faults:
                self._leave_out(mod, mod.read_faults)
        self._leave_out_older_copies()

    def in_order(self) -> list[Mod]:
        """List the mods to load. Raise ContentError if a given one lacks what it requires."""
        while True:
            problems = _by_mod(self._on(), self._absent())
            broken = [mod for mod in problems if mod.installed]
            if not broken:
                break
            for mod in broken:
                self._leave_out(mod, problems[mod])
        faults = [
            *_repeated_ids(self._on()),
            *(fault for found in problems.values() for fault in found),
        ]
        if faults:
            unread = [fault for mod in self._on() for fault in mod.read_faults]
            raise ContentError([*unread, *faults])
        return load_order(self._on())

    def leave_out_broken(self, check: Check) -> None:
        """Leave out each installed mod that causes a fault, and those that require it."""
        suspects: list[Mod] = []
        while blamed := _blamed(self.in_order(), check):
            suspects += blamed
            for mod, faults in blamed.items():
                self._leave_out(mod, faults)
        # A fault can show in one mod and be the doing of another's patch.
        if len(suspects) > 1 and any(any(mod.sections("patch")) for mod in suspects):
            self._take_back_sound_ones(check)

    def _take_back_sound_ones(self, check: Check) -> None:
        known = set(check(self.in_order()))
        left_out = [mod for mod, status in self.statuses.items() if status.state == LEFT_OUT]
        # Those with fewer requirements come back first, since the others may need them.
        for mod in sorted(left_out, key=lambda each: len(each.requires)):
            trial = [each for each, at in self.statuses.items() if each is mod or at.state == ON]
            if mod.read_faults or _repeated_ids(trial) or _by_mod(trial, {}):
                continue
            faults = [fault for fault in check(load_order(trial)) if fault not in known]
            self.statuses[mod] = ModStatus(mod, LEFT_OUT if faults else ON, faults)

    def _on(self) -> list[Mod]:
        return [mod for mod, status in self.statuses.items() if status.state == ON]

    def _absent(self) -> dict[str, str]:
        reasons = {OFF: "is switched off", LEFT_OUT: "was left out"}
        return {
            mod.id: reasons[at.state] for mod, at in self.statuses.items() if at.state in reasons
        }

    def _leave_out(self, mod: Mod, faults: list[Fault]) -> None:
        self.statuses[mod] = ModStatus(mod, LEFT_OUT, faults)

    def _replace(self, installed: Sequence[Mod], given: Sequence[Mod]) -> None:
        ids, paths = {mod.id for mod in given}, {os.path.realpath(mod.path) for mod in given}
        for mod in installed:
            if mod.id in ids or os.path.realpath(mod.path) in paths:
                self.statuses[mod].state = REPLACED

    def _leave_out_older_copies(self) -> None:
        copies = defaultdict(list)
        for mod in self._on():
            if mod.installed and mod.manifest is not None:
                copies[mod.id].append(mod)
        for mods in (mods for mods in copies.values() if len(mods) > 1):
            from packaging.version import Version

            newest = max(mods, key=lambda mod: Version(mod.version or "0"))
            message = f"It is installed twice, and {newest.path} is used. Delete one of the two."
            for mod in mods:
                if mod is not newest:
                    self._leave_out(mod, [mod.manifest_fault(["id"], message)])


def _by_mod(mods: Sequence[Mod], absent: dict[str, str]) -> dict[Mod, list[Fault]]:
    problems = defaultdict(list)
    for mod, fault in unmet(mods, absent):
        problems[mod].append(fault)
    return problems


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


def _blamed(mods: list[Mod], check: Check) -> dict[Mod, list[Fault]]:
    """Find the installed mods that have faults, or else the first to cause one in shipped data."""
    if not any(mod.installed for mod in mods):
        return {}
    owners = {str(path): mod for mod in mods for path in (mod.path, *mod.sources)}
    found = defaultdict(list)
    for fault in check(mods):
        found[owners.get(fault.location.file if fault.location else fault.path)].append(fault)
    blamed = {mod: faults for mod, faults in found.items() if mod is not None and mod.installed}
    elsewhere = set(found[None])
    if blamed or not elsewhere:
        return blamed
    count = bisect_left(
        range(len(mods)), True, key=lambda taken: not elsewhere.isdisjoint(check(mods[:taken]))
    )
    return {mods[count - 1]: found[None]} if count and mods[count - 1].installed else {}
