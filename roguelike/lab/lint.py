"""Lint by simulation: what never happens in an encounter, and what should not."""

import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.faults import Fault, Mark
from roguelike.content.merging import SECTIONS
from roguelike.content.tree import dotted, locate
from roguelike.engine import codes
from roguelike.lab.bench import Bench, FightBatch
from roguelike.lab.totals import Count
from roguelike.lab.trials import plan_trials
from roguelike.lab.work import FightError

STALEMATES_ALLOWED = 0.01
"""Up to this share of fights, stalemates are a warning and no failure."""
CORNERINGS_ALLOWED = 0.1
"""The same, for the share of a move's marks that the hero could not leave."""
_SURROUNDINGS = ("buffs", "gases", "terrain")


@dataclass(frozen=True)
class Finding:
    """Something that fights showed, with the `sim` arguments that show it again."""

    fault: Fault
    arguments: str
    fails: bool = True


@dataclass
class Lint:
    """Fights some encounters, and gathers what is odd about them."""

    content: Content
    bench: Bench
    bot: str
    mods_only: bool
    """Whether to leave out the rules that mods only inherit or meet."""
    batches: list[FightBatch] = field(default_factory=list)
    _findings: list[Finding] = field(default_factory=list)
    _unseen: dict[Mark | str, Finding] = field(default_factory=dict)
    _seen: set[Mark | str] = field(default_factory=set)

    def fight(self, encounter: str) -> None:
        """Simulate an encounter with each hero that it is meant for, unless no mod touches it."""
        resolved = self.content.resolved
        if (
            self.mods_only
            and resolved.only_adds
            and ("encounters", encounter) not in resolved.modded
        ):
            return
        met = involved(self.content, encounter)
        if self.mods_only and resolved.modded.isdisjoint(met):
            return
        trials = plan_trials(self.content, encounter, "all", self.bot)
        batches = [self.bench.batch(trial) for trial in trials]
        try:
            for batch in batches:
                self.bench.runner.fill([batch], self.bench.size)
        except FightError as error:
            named = re.search(rf"\b(?:{'|'.join(SECTIONS)})\.[^\s,]+", error.reason)
            path = tuple(named[0].split(".")) if named else ("encounters", encounter)
            message = f"A fight stopped: {error.reason}."
            self._findings.append(self._finding(path, message, batch, error.fight))
            return
        if self.bench.runner.interrupted:
            raise KeyboardInterrupt
        self.batches += batches
        for batch in batches:
            self._findings += [*self._stalemates(batch), *self._band(batch)]
        self._findings += self._cornerings(batches)
        for name in met:
            self._look_for_unseen(name, batches)

    def findings(self) -> list[Finding]:
        """List what was found. A rule that several creatures inherit need fire for only one."""
        unseen = [finding for place, finding in self._unseen.items() if place not in self._seen]
        return [*self._findings, *unseen]

    def _mark(self, path: tuple[str, ...]) -> Mark | None:
        steps = [int(step) if step.isdecimal() else step for step in path[2:]]
        return locate(self.content.resolved.sections[path[0]].get(path[1]), steps, key=True)

    def _finding(
        self, path: tuple[str, ...], message: str, batch: FightBatch, fight: int, fails: bool = True
    ) -> Finding:
        trial = batch.trial
        words = [trial.encounter, "--hero", trial.hero, "--bot", self.bot, "--seed", batch.seed]
        words += ["--only", fight] if fight >= 0 else ["--fights", batch.fights]
        fault = Fault(self._mark(path), dotted(path), message)
        return Finding(fault, shlex.join(map(str, words)), fails)

    def _stalemates(self, batch: FightBatch) -> Iterator[Finding]:
        count = batch.totals.count("results", codes.TIMED_OUT)
        if count.times:
            message = (
                f"Stalemate: {count.times:,} of {batch.fights:,} fights as {batch.trial.hero}"
                " ran to the turn limit."
            )
            fails = count.times > STALEMATES_ALLOWED * batch.fights
            path = ("encounters", batch.trial.encounter)
            yield self._finding(path, message, batch, count.first, fails)

    def _band(self, batch: FightBatch) -> Iterator[Finding]:
        band = self.content.model("encounters", batch.trial.encounter).band
        low, high = batch.interval
        # Only an interval that is wholly outside counts, so that luck does not fail a check.
        if band is not None and (high < band[0] or low > band[1]):
            message = (
                f"The win rate as {batch.trial.hero} is {batch.win_rate:.1%}"
                f" ({low:.1%} to {high:.1%}), outside the band of {band[0]:.0%} to {band[1]:.0%}."
            )
            yield self._finding(
                ("encounters", batch.trial.encounter, "win_rate"), message, batch, -1
            )

    def _cornerings(self, batches: list[FightBatch]) -> Iterator[Finding]:
        for path in dict.fromkeys(path for batch in batches for path in batch.totals["cornered"]):
            times, marks = (
                sum(batch.totals.count(table, path).times for batch in batches)
                for table in ("cornered", "marks")
            )
            message = f"{times:,} of its {marks:,} marks left the hero no cell to escape to."
            batch, count = _first(batches, "cornered", path) or (batches[0], Count())
            fails = times > CORNERINGS_ALLOWED * marks
            yield self._finding(tuple(path.split(".")), message, batch, count.first, fails)

    def _look_for_unseen(self, name: tuple[str, str], batches: list[FightBatch]) -> None:
        section = name[0]
        model = self.content.model(*name)
        start = (batches[0], Count(first=0))
        if section == "creatures":
            # If it never came, the rule that would have summoned it is the finding.
            if arrival := _first(batches, "enemies", dotted(name)):
                self._check_actions(name, model, batches, arrival)
                self._check_phases(name, model, batches, arrival)
        elif section == "encounters" or (
            section in _SURROUNDINGS and self.mods_only and name in self.content.resolved.modded
        ):
            self._check_actions(name, model, batches, start)

    def _check_actions(
        self,
        owner: tuple[str, ...],
        model: Any,
        batches: list[FightBatch],
        example: tuple[FightBatch, Count],
    ) -> None:
        for group, complaint in (
            ("rules", "This rule never fired"),
            ("moves", "This move was never made"),
        ):
            for key, action in getattr(model, group, {}).items():
                path = (*owner, group, key)
                seen = bool(action.rare or _first(batches, "fired", dotted(path)))
                self._expect(path, seen, complaint, batches, example)

    def _check_phases(
        self,
        owner: tuple[str, ...],
        model: Any,
        batches: list[FightBatch],
        example: tuple[FightBatch, Count],
    ) -> None:
        for key, phase in model.phases.items():
            path = (*owner, "phases", key)
            entry = _first(batches, "phases", dotted(path))
            self._expect(
                path, bool(entry or phase.rare), "This phase was never reached", batches, example
            )
            if entry is None:
                return
            example = entry
            self._check_actions(path, phase, batches, example)

    def _expect(
        self,
        path: tuple[str, ...],
        seen: bool,
        complaint: str,
        batches: list[FightBatch],
        example: tuple[FightBatch, Count],
    ) -> None:
        mark = self._mark(path)
        place = mark or dotted(path)
        if seen:
            self._seen.add(place)
        elif not self.mods_only or self._is_in_mod(mark):
            fights = sum(batch.fights for batch in batches)
            message = f"{complaint} in {fights:,} fights. If that is meant, say why with `rare:`."
            self._unseen.setdefault(
                place, self._finding(path, message, example[0], example[1].first)
            )

    def _is_in_mod(self, mark: Mark | None) -> bool:
        files = {os.path.realpath(path) for path in self.content.resolved.files}
        return mark is None or mark.file == "--set" or os.path.realpath(mark.file) in files


def _first(batches: list[FightBatch], table: str, key: str) -> tuple[FightBatch, Count] | None:
    counts = ((batch, batch.totals.count(table, key)) for batch in batches)
    return next((pair for pair in counts if pair[1].fights), None)


def involved(content: Content, encounter: str) -> list[tuple[str, str]]:
    """List the definitions that an encounter's fights can meet."""
    # Definitions are linked when first needed, so a fresh catalog ends up with just those.
    fresh = Content(content.resolved)
    for hero in fresh.heroes_for(encounter):
        fresh.matchup(encounter, hero)
    paths = (path.split(".") for path in fresh.book.by_path)
    return [(steps[0], steps[1]) for steps in paths if len(steps) == 2]
