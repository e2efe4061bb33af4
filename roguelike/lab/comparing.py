"""`compare`: variants against a baseline, on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from roguelike.content.catalog import load
from roguelike.content.faults import did_you_mean
from roguelike.errors import UsageError
from roguelike.lab.bench import Bench
from roguelike.lab.pairing import Pair, estimate, run_pairs, verdict
from roguelike.lab.trials import Trial, stage
from roguelike.lab.work import Cargo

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
        cargo = trials[0].cargo
        if self.mods or self.settings:
            cargo = Cargo(load([*mods, *self.mods], [*settings, *self.settings]))
        changed = [replace(trial, cargo=cargo, **self.choices) for trial in trials]
        for trial in changed:
            stage(trial)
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
    bench: Bench, trials: Sequence[Trial], variants: dict[str, list[Trial]]
) -> dict[str, Any]:
    """Run each trial and its named variants, and give the JSON of `compare`."""
    baselines = [bench.batch(trial, "baseline", keep_rows=True) for trial in trials]
    groups = {
        name: [
            Pair(baseline, bench.batch(trial, name, keep_rows=True))
            for baseline, trial in zip(baselines, changed, strict=True)
        ]
        for name, changed in variants.items()
    }
    if bench.size.precision is None:
        bench.runner.expected = bench.size.fights * len(trials) * (1 + len(variants))
    pooled = run_pairs(bench, list(groups.values()))
    bench.require(pooled[0].pairs)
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
        "seed": bench.seed,
        "fights": pooled[0].pairs,
        "variants": results,
        **bench.footing(),
    }
