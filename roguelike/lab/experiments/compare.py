"""`compare`: variants against a baseline, on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from roguelike.content.catalog import load
from roguelike.content.errors import did_you_mean
from roguelike.content.paths import split_par
from roguelike.errors import UsageError
from roguelike.lab.execution.jobs import PackedContent
from roguelike.lab.experiments.axes import at_par
from roguelike.lab.experiments.changes import ExplainedPair
from roguelike.lab.experiments.pairing import run_pairs
from roguelike.lab.experiments.reach import require_reach
from roguelike.lab.simulation.bot_file import names_a_file, read_bot
from roguelike.lab.simulation.pools import smallest_pool
from roguelike.lab.simulation.run_settings import RunSettings, content_keys
from roguelike.lab.simulation.trials import Trial, checked
from roguelike.wording import seed_keys

_CHOICES = ("hero", "bot", "phase")
_WORDS = (*_CHOICES, "mod", "mutator", "name")


@dataclass
class Variant:
    """What differs from the baseline."""

    name: str
    choices: dict[str, Any] = field(default_factory=dict)
    mods: list[Path] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
    mutators: list[str] = field(default_factory=list)
    is_named: bool = False
    """Whether its name was given, rather than being the text of its changes."""

    def applied(
        self,
        trials: Sequence[Trial],
        mods: Sequence[Path],
        settings: Sequence[str],
        mutators: Sequence[str],
        no_mods: bool = False,
    ) -> list[Trial]:
        """Change each of the baseline's trials, whose content came from these options."""
        plain, par = split_par([*settings, *self.settings])
        packed_content = trials[0].packed_content
        if self.mods or self.settings or self.mutators or par:
            content = load(
                [*mods, *self.mods], plain, [*mutators, *self.mutators], user_mods=not no_mods
            )
            if trials[0].is_campaign:
                content = content.for_campaign(trials[0].encounter)
            packed_content = PackedContent(content)
        choices = self.choices.copy()
        if "bot" in choices:
            choices["bot"] = read_bot(choices["bot"])
        changed = [
            checked(at_par(replace(trial, packed_content=packed_content, **choices), par))
            for trial in trials
        ]
        require_reach(trials[0].content, changed, self.settings)
        return changed


def parse_variant(text: str) -> Variant:
    """Read `WORD=VALUE`s and `PATH=VALUE`s, joined by `;`."""
    variant = Variant(text.strip())
    for change in [part for part in text.split(";") if part.strip()] or [text]:
        key, _, value = (part.strip() for part in change.partition("="))
        if not value or not (key in _WORDS or "." in key):
            raise UsageError(
                f"--variant: cannot read `{change.strip()}`.{did_you_mean(key, _WORDS)}"
                " Write hero=ID, bot=ID, phase=ID, mod=PATH, mutator=ID or PATH=VALUE,"
                " joined by `;`."
            )
        if key in _CHOICES:
            keeps_case = key == "phase" or names_a_file(value)
            variant.choices[key] = value if keeps_case else value.casefold()
        elif key == "name":
            variant.name, variant.is_named = value, True
        elif key == "mutator":
            variant.mutators.append(value.casefold())
        elif key == "mod":
            variant.mods.append(Path(value).expanduser())
        else:
            variant.settings.append(f"{key}={value}")
    return variant


def compare(
    run_settings: RunSettings, trials: Sequence[Trial], variants: dict[str, list[Trial]]
) -> dict[str, Any]:
    """Run each trial and its named variants, and give the JSON of `compare`."""
    batch = partial(run_settings.batch, keep_rows=True, amounts=True)
    baselines = [batch(trial, "baseline") for trial in trials]
    groups = {
        name: [
            ExplainedPair(baseline, batch(trial, name))
            for baseline, trial in zip(baselines, changed, strict=True)
        ]
        for name, changed in variants.items()
    }
    if run_settings.size.precision is None:
        run_settings.dispatcher.expected = (
            run_settings.size.fights * len(trials) * (1 + len(variants))
        )
    pooled = run_pairs(run_settings, list(groups.values()))
    run_settings.require(pooled[0].wins.pairs)
    results = []
    win_rates: list[float] = []
    for (name, pairs), gaps in zip(groups.items(), pooled, strict=True):
        matchups = [
            {
                "encounter": pair.baseline.trial.encounter,
                "hero": pair.baseline.trial.hero,
                "bot": pair.baseline.trial.bot_name,
                **pair.describe(),
            }
            for pair in pairs
        ]
        win_rates += [
            each[side]["win_rate"] for each in matchups for side in ("baseline", "changed")
        ]
        identical = all(matchup["verdict"] == "identical" for matchup in matchups)
        results.append(
            {
                "variant": name,
                **content_keys(variants[name][0].content),
                **gaps.describe(identical=identical, matchups=len(pairs)),
                "matchups": matchups,
            }
        )
    return {
        "bot": trials[0].bot_name if len({trial.bot_name for trial in trials}) == 1 else None,
        "phase": trials[0].phase,
        "layouts": min(
            filter(None, map(smallest_pool, chain(trials, *variants.values()))), default=None
        ),
        **content_keys(trials[0].content),
        **seed_keys(run_settings.seed),
        "fights": pooled[0].wins.pairs,
        "metric": run_settings.metric(trials, win_rates).key,
        "variants": results,
        **run_settings.run_keys(),
    }
