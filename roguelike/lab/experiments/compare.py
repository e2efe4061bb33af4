"""`compare`: variants against a baseline, on the same seeds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from roguelike.content.catalog import load
from roguelike.content.errors import did_you_mean
from roguelike.content.paths import split_par
from roguelike.content.placement import has_par
from roguelike.errors import UsageError
from roguelike.lab.execution.jobs import PackedContent
from roguelike.lab.experiments.axes import at_par
from roguelike.lab.experiments.changes import ExplainedPair, PairResult
from roguelike.lab.experiments.pairing import Gaps, PairGroup, run_pairs
from roguelike.lab.experiments.reach import require_reach
from roguelike.lab.results.heading import CommandResult, ContentUsed
from roguelike.lab.simulation.bot_file import names_a_file, read_bot
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, checked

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


class VariantResult(ContentUsed, Gaps):
    """One variant against the baseline, pooled over its matchups."""

    def __init__(self, name: str, group: PairGroup[ExplainedPair], watch: bool) -> None:
        self.variant = name
        ContentUsed.__init__(self, group.pairs[0].variant.trial.content)
        Gaps.__init__(self, group)
        self.matchups = [PairResult(pair, watch) for pair in group.pairs]


class Comparison(CommandResult):
    """The result of `compare`."""

    def __init__(
        self,
        run_settings: RunSettings,
        trials: Sequence[Trial],
        changed: Iterable[Trial],
        fights: int,
        variants: list[VariantResult],
    ) -> None:
        self.bot = trials[0].bot_name if len({trial.bot_name for trial in trials}) == 1 else None
        super().__init__(run_settings, *trials, *changed)
        self.fights = fights
        matchups = [each for variant in variants for each in variant.matchups]
        rates = [side.win_rate.value for one in matchups for side in (one.baseline, one.changed)]
        self.metric = run_settings.metric(trials, rates)
        self.variants = variants


def _on_same_builds(
    trials: Sequence[Trial], variants: dict[str, list[Trial]]
) -> tuple[list[Trial], dict[str, list[Trial]]]:
    """Take the builds from all sides if a variant writes a par, which replaces its own."""
    matchups = []
    for baseline, *changed in zip(trials, *variants.values(), strict=True):
        sides = [baseline, *changed]
        if baseline.builds and any(
            has_par(one.content, one.encounter, one.hero) for one in changed
        ):
            sides = [replace(side, builds=None) for side in sides]
        matchups.append(sides)
    first, *others = map(list, zip(*matchups, strict=True))
    return first, dict(zip(variants, others, strict=True))


def compare(
    run_settings: RunSettings,
    trials: Sequence[Trial],
    variants: dict[str, list[Trial]],
    *,
    watch: bool = False,
) -> Comparison:
    """Run each trial and its named variants. `watch` adds the commands that show flipped fights."""
    trials, variants = _on_same_builds(trials, variants)
    batch = partial(run_settings.batch, keep_rows=True, amounts=True)
    baselines = [batch(trial, "baseline") for trial in trials]
    groups = {}
    for name, changed in variants.items():
        sides = zip(baselines, changed, strict=True)
        groups[name] = PairGroup([ExplainedPair(old, batch(new, name)) for old, new in sides])
    if run_settings.size.precision is None:
        run_settings.dispatcher.expected = (
            run_settings.size.fights * len(trials) * (1 + len(variants))
        )
    run_settings.require(fights := run_pairs(run_settings, groups.values()))
    results = [VariantResult(name, group, watch) for name, group in groups.items()]
    return Comparison(run_settings, trials, chain(*variants.values()), fights, results).end()
