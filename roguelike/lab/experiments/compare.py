"""`compare`: variants against a baseline, on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from roguelike.content.catalog import load
from roguelike.content.errors import did_you_mean
from roguelike.content.tools.paths import split_par
from roguelike.errors import UsageError
from roguelike.lab.execution.jobs import PackedContent
from roguelike.lab.experiments.axes import at_par
from roguelike.lab.experiments.pairing import Pair, estimate, run_pairs, verdict
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, resolve_trial
from roguelike.wording import seed_keys

_CHOICES = ("hero", "bot", "phase")
_WORDS = (*_CHOICES, "mod", "name")


@dataclass
class Variant:
    """What differs from the baseline."""

    name: str
    choices: dict[str, Any] = field(default_factory=dict)
    mods: list[Path] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)

    def applied(
        self, trials: Sequence[Trial], mods: Sequence[Path], settings: Sequence[str]
    ) -> list[Trial]:
        """Change each of the baseline's trials, whose content came from these mods and settings."""
        plain, par = split_par([*settings, *self.settings])
        packed_content = trials[0].packed_content
        if self.mods or self.settings or par:
            packed_content = PackedContent(load([*mods, *self.mods], plain))
        changed = [
            at_par(replace(trial, packed_content=packed_content, **self.choices), par)
            for trial in trials
        ]
        for trial in changed:
            resolve_trial(trial)
        return changed


def parse_variant(text: str) -> Variant:
    """Read `hero=ID`, `bot=ID`, `phase=ID`, `mod=PATH`, `PATH=VALUE` and `name=TEXT`."""
    variant = Variant(text.strip())
    for change in [part for part in text.split(";") if part.strip()] or [text]:
        key, _, value = (part.strip() for part in change.partition("="))
        if not value or not (key in _WORDS or "." in key):
            raise UsageError(
                f"--variant: cannot read `{change.strip()}`.{did_you_mean(key, _WORDS)}"
                " Write hero=ID, bot=ID, phase=ID, mod=PATH or PATH=VALUE, joined by `;`."
            )
        if key in _CHOICES:
            variant.choices[key] = value
        elif key == "name":
            variant.name = value
        elif key == "mod":
            variant.mods.append(Path(value).expanduser())
        else:
            variant.settings.append(f"{key}={value}")
    return variant


def compare(
    run_settings: RunSettings, trials: Sequence[Trial], variants: dict[str, list[Trial]]
) -> dict[str, Any]:
    """Run each trial and its named variants, and give the JSON of `compare`."""
    baselines = [run_settings.batch(trial, "baseline", keep_rows=True) for trial in trials]
    groups = {
        name: [
            Pair(baseline, run_settings.batch(trial, name, keep_rows=True))
            for baseline, trial in zip(baselines, changed, strict=True)
        ]
        for name, changed in variants.items()
    }
    if run_settings.size.precision is None:
        run_settings.dispatcher.expected = (
            run_settings.size.fights * len(trials) * (1 + len(variants))
        )
    pooled = run_pairs(run_settings, list(groups.values()))
    run_settings.require(pooled[0].pairs)
    results = []
    for (name, pairs), differences in zip(groups.items(), pooled, strict=True):
        matchups = [
            {
                "encounter": pair.baseline.trial.encounter,
                "hero": pair.baseline.trial.hero,
                **pair.describe(),
            }
            for pair in pairs
        ]
        identical = all(matchup["verdict"] == "identical" for matchup in matchups)
        results.append(
            {
                "variant": name,
                **estimate("difference", differences, len(pairs)),
                "verdict": verdict(differences, identical),
                "matchups": matchups,
            }
        )
    return {
        "bot": trials[0].bot_name,
        "phase": trials[0].phase,
        **seed_keys(run_settings.seed),
        "fights": pooled[0].pairs,
        "variants": results,
        **run_settings.run_keys(),
    }
