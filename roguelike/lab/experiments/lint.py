"""Lint by simulation: what never happens in an encounter, and what should not."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.errors import Location
from roguelike.content.loading.merge import SECTIONS
from roguelike.content.loading.tree import dotted
from roguelike.engine.core import codes
from roguelike.lab.execution.jobs import FightError
from roguelike.lab.experiments.findings import Example, Finding, location_of
from roguelike.lab.experiments.reach import involved
from roguelike.lab.simulation.pools import pool_size
from roguelike.lab.simulation.public_view import BotFunction
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial, plan_runs, plan_trials
from roguelike.wording import counted

STALEMATES_ALLOWED = 0.01
"""Up to this share of fights, stalemates are a warning and no failure."""
CORNERINGS_ALLOWED = 0.1
"""The same, for the share of a move's marks that the hero could not leave."""

_SURROUNDINGS = ("buffs", "gases", "terrain")
_COMPLAINTS = {
    "rules": "This rule never fired",
    "moves": "This move was never made",
    "phases": "This phase was never reached",
}
_PATH = re.compile(rf"\b(?:{'|'.join(SECTIONS)})\.[^\s,]+")


class Lint:
    """Fights encounters, and gathers what is odd about them."""

    def __init__(
        self,
        content: Content,
        run_settings: RunSettings,
        bot_for: Callable[[str], str | BotFunction | None],
        *,
        mods_only: bool,
    ) -> None:
        self.batches: list[FightBatch] = []
        self.runs: list[FightBatch] = []
        """Those of campaigns."""
        self.stopped: set[str] = set()
        """The encounters in which a fight stopped with an error."""
        self._content = content
        self._run_settings = run_settings
        self._bot_for = bot_for
        """Gives the bot that was asked for in an encounter or a campaign, if any was."""
        self._mods_only = mods_only
        self._mod_files = {"--set", *content.resolved.mod_files}
        self._findings: list[Finding] = []
        # These go by where a rule is written: one that is inherited need fire for only one child.
        self._missed: dict[Location | str, Finding] = {}
        self._seen: set[Location | str] = set()

    def fight(self, encounter: str, *, always: bool = False) -> None:
        """Simulate an encounter with each hero that can play it.

        One that no mod touches gets only the heroes that mods add, unless `always` is set.
        """
        met, own = self._met(encounter), self._content.heroes_for(encounter)
        trials = [
            trial
            for hero in self._content.heroes_offered(encounter)
            if met or always or hero not in own
            for trial in plan_trials(self._content, encounter, hero, self._bot_for(encounter))
        ]
        batches = self._play(trials, f"encounters.{encounter}")
        if not batches:
            return
        self.batches += batches
        for batch in batches:
            stalemates = _stalemates(batch, f"encounters.{encounter}")
            if batch.trial.hero in own:
                self._findings += [*stalemates, *_band(batch)]
            else:
                # The encounter was not made for this hero, and promises it nothing.
                self._findings += [replace(finding, fails=False) for finding in stalemates]
        self._findings += _cornerings([batch for batch in batches if batch.trial.hero in own])
        for section, name in met:
            path, model = f"{section}.{name}", self._content.model(section, name)
            if example := self._presence(section, name, batches):
                for part, seen, shown in _expectations(path, model, batches, example):
                    self._note(part, seen, shown, batches)

    def run_campaigns(self) -> None:
        """Run the mods' campaigns with all their heroes, and the others with the mods' classes."""
        content, resolved = self._content, self._content.resolved
        classes = content.mod_classes()
        for campaign in content.ids("campaigns"):
            name = ("campaigns", campaign)
            is_modded = name in resolved.modded
            if not (is_modded or classes):
                continue
            model = content.model(*name)
            repeats_another = model.daily and name in resolved.shipped
            if repeats_another or not (model.route or model.stages):
                continue
            if is_modded:
                self._run(campaign, "all", f"campaigns.{campaign}")
            for hero in classes if model.any_class and not is_modded else ():
                self._run(campaign, hero, f"heroes.{hero}")
        for hero in classes:
            self._judge_class(hero, [batch for batch in self.runs if batch.trial.hero == hero])

    def _run(self, campaign: str, hero: str, path: str) -> None:
        trials = plan_runs(self._content, campaign, hero, self._bot_for(campaign))
        batches = self._play(trials, path)
        self.runs += batches
        for batch in batches:
            self._findings += _stalemates(batch, path)
        if batches and hero == "all":
            self._findings += _unreached_stops(batches)

    def _judge_class(self, hero: str, batches: list[FightBatch]) -> None:
        if not batches:
            return
        path, model = f"heroes.{hero}", self._content.model("heroes", hero)
        example = Example(batches[0], 0)
        for name, ability in model.abilities.items():
            part = dotted([path, "abilities", name])
            if not (ability.rare or _first(batches, "fired", part) or self._is_inherited(part)):
                message = "The bot never used this ability. Its `advice` tells a bot when to."
                self._findings.append(Finding(part, message, example, fails=False))
        for name, rule in model.rules.items():
            part = dotted([path, "rules", name])
            self._note(part, bool(rule.rare or _first(batches, "fired", part)), example, batches)

    def findings(self) -> list[Finding]:
        """List all that was found."""
        missed = [finding for place, finding in self._missed.items() if place not in self._seen]
        return [*self._findings, *missed]

    def _met(self, encounter: str) -> list[tuple[str, str]]:
        resolved, heroes = self._content.resolved, self._content.heroes_for(encounter)
        if not self._mods_only or ("encounters", encounter) in resolved.modded:
            return involved(self._content, encounter, heroes)
        met = [] if resolved.only_adds else involved(self._content, encounter, heroes)
        return [] if resolved.modded.isdisjoint(met) else met

    def _play(self, trials: list[Trial], blamed: str) -> list[FightBatch]:
        """Fill a batch for each trial. An error that names no rule is put down to `blamed`."""
        batches = [self._run_settings.batch(trial, amounts=trial.is_campaign) for trial in trials]
        for batch in batches:
            try:
                self._run_settings.dispatcher.fill([batch], self._run_settings.size)
            except FightError as error:
                named = _PATH.search(error.reason)
                path = named[0] if named else blamed
                message = f"A fight stopped: {error.reason}."
                self._findings.append(Finding(path, message, Example(batch, error.fight)))
                self.stopped.add(batch.trial.encounter)
                return []
            if self._run_settings.dispatcher.interrupted:
                raise KeyboardInterrupt
        return batches

    def _presence(self, section: str, name: str, batches: list[FightBatch]) -> Example | None:
        """Find a fight in which a definition's rules had their chance, if they are to be judged."""
        if section == "creatures":
            # If it never came, the finding is the rule that would have summoned it.
            return _first(batches, "enemies", f"{section}.{name}")
        is_modded = self._mods_only and (section, name) in self._content.resolved.modded
        judged = section == "encounters" or (section in _SURROUNDINGS and is_modded)
        return Example(batches[0], 0) if judged else None

    def _is_inherited(self, path: str) -> bool:
        location = location_of(self._content, path)
        return location is not None and location.file not in self._mod_files

    def _note(self, path: str, seen: bool, example: Example, batches: list[FightBatch]) -> None:
        place = location_of(self._content, path) or path
        is_run = batches[0].trial.is_campaign
        if seen:
            self._seen.add(place)
        elif not ((self._mods_only or is_run) and self._is_inherited(path)):
            played = counted(sum(batch.fights for batch in batches), batches[0].trial.unit)
            complaint = _COMPLAINTS[path.split(".")[-2]]
            message = f"{complaint} in {played}. If it is just rare, say why with `rare:`."
            self._missed.setdefault(place, Finding(path, message, example, never_ran=True))


def _first(batches: list[FightBatch], table: str, path: str) -> Example | None:
    counts = ((batch, batch.totals.count(table, path)) for batch in batches)
    return next((Example(batch, count.first) for batch, count in counts if count.fights), None)


def _expectations(
    owner: str, model: Any, batches: list[FightBatch], example: Example
) -> Iterator[tuple[str, bool, Example]]:
    """Yield each rule, move and phase, whether it happened or is marked `rare`, and an example."""
    for group in ("rules", "moves"):
        for key, action in getattr(model, group, {}).items():
            path = dotted([owner, group, key])
            yield path, bool(action.rare or _first(batches, "fired", path)), example
    for key, phase in getattr(model, "phases", {}).items():
        path = dotted([owner, "phases", key])
        entry = _first(batches, "phases", path)
        yield path, bool(entry or phase.rare), example
        if entry is None:
            return
        example = entry
        yield from _expectations(path, phase, batches, example)


def _stalemates(batch: FightBatch, path: str) -> Iterator[Finding]:
    count = batch.totals.count("results", codes.TIMED_OUT)
    is_run = batch.trial.is_campaign
    fights = (
        sum(each.times for each in batch.totals["reached"].values()) if is_run else batch.fights
    )
    if count.times:
        yield Finding(
            path,
            f"Stalemate: {count.times:,} of {fights:,} fights as {batch.trial.hero}"
            f"{f' in {batch.trial.encounter}' if is_run else ''} ran to the turn limit.",
            Example(batch, count.first),
            fails=count.times > STALEMATES_ALLOWED * fights,
        )


def _unreached_stops(batches: list[FightBatch]) -> Iterator[Finding]:
    trial = batches[0].trial
    route = trial.content.campaign(trial.encounter).route
    if missed := [stop for stop in route if not _first(batches, "reached", stop)]:
        message = f"No run reached {', '.join(missed)}, so the check says nothing of that part."
        yield Finding(f"campaigns.{trial.encounter}", message, Example(batches[0]), fails=False)


def _band(batch: FightBatch) -> Iterator[Finding]:
    trial, band = batch.trial, batch.trial.band
    # The band is for the game as it is played, on the layouts that it has.
    low, high = batch.pool_interval
    pool = pool_size(trial.content, trial.encounter)
    # Only an interval that is wholly outside counts, so that luck seldom fails a check.
    if band is not None and (high < band[0] or low > band[1]):
        yield Finding(
            f"encounters.{trial.encounter}.win_rate",
            f"The win rate as {trial.hero} is {batch.win_rate:.1%} ({low:.1%} to {high:.1%}"
            f"{f' on its {pool} layouts' if pool else ''}),"
            f" outside the band of {band[0]:.0%} to {band[1]:.0%}.",
            Example(batch),
        )


def _is_excused(content: Content, path: str) -> bool:
    """Look for `inescapable` on the rule or move that a path is in. A `later` has a longer path."""
    node: Any = content.resolved.sections
    for key in path.split("."):
        node = node.get(key) if isinstance(node, dict) else None
        if isinstance(node, dict) and isinstance(node.get("inescapable"), str):
            return True
    return False


def _cornerings(batches: list[FightBatch]) -> Iterator[Finding]:
    for path in dict.fromkeys(path for batch in batches for path in batch.totals["cornered"]):
        times, marks = (
            sum(batch.totals.count(table, path).times for batch in batches)
            for table in ("cornered", "marks_shown")
        )
        example = _first(batches, "cornered", path)
        if example and not _is_excused(example.batch.trial.content, path):
            message = f"{times:,} of its {marks:,} marks left the hero no cell to escape to."
            yield Finding(path, message, example, fails=times > CORNERINGS_ALLOWED * marks)
