"""`--vary`: a path, and the values that `sweep` and `tune` try there."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from roguelike.content.loading.patch import has_wildcard
from roguelike.content.loading.relative import uses_old_value
from roguelike.content.paths import full_path, value_at, with_par
from roguelike.errors import UsageError
from roguelike.lab.execution.jobs import PackedContent, with_settings
from roguelike.lab.experiments.scaling import NUMBER, as_text, scaled, takes_fractions, written
from roguelike.lab.simulation.trials import Trial, checked
from roguelike.lab.stats.distributions import round_step

_VALUE = re.compile(rf"(x?)({NUMBER})(%?)")
_SPAN = re.compile(rf"(x?{NUMBER}%?)\s*\.\.\s*(x?{NUMBER}%?)(?:\s*:\s*x?({NUMBER})%?)?")
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^()\[\]{}]*[)\]}])")
_FORMS = "Write PATH=LOW..HIGH, PATH=LOW..HIGH:STEP, PATH=A,B,C or, to scale, PATH=x0.5..x2."


class Span(NamedTuple):
    """The ends of a range as the user would write them, and its step if one is given."""

    first: str
    last: str
    step: str | None = None


class Vary(NamedTuple):
    """A path and the values that were asked for there."""

    path: str
    values: Span | list[str]

    @property
    def is_par(self) -> bool:
        """Whether it is about the par of whichever hero is fighting."""
        return self.path.startswith("par.") and not self.path.startswith("par.heroes.")


def read_vary(text: str) -> Vary:
    """Read one `--vary`."""
    path, _, values = (part.strip() for part in text.partition("="))
    if not path or not values:
        raise UsageError(f"--vary: cannot read `{text}`. {_FORMS}")
    return Vary(path.casefold(), read_values(values))


def read_values(text: str) -> Span | list[str]:
    """Read a range, or values with commas between them."""
    if span := _SPAN.fullmatch(text.strip()):
        return Span(*span.groups())
    return [part.strip() for part in _COMMA_OUTSIDE_BRACKETS.split(text) if part.strip()]


@dataclass(frozen=True)
class _Range:
    """Evenly spaced values, of which the last is the end of the range. There may be billions."""

    low: Decimal
    high: Decimal
    step: Decimal
    pattern: str
    descends: bool

    def __len__(self) -> int:
        return math.ceil((self.high - self.low) / self.step) + 1

    def __getitem__(self, index: int) -> str:
        way = min(index * self.step, self.high - self.low)
        return self.pattern.format(written(self.high - way if self.descends else self.low + way))


@dataclass(frozen=True)
class Axis:
    """A path and its values, as the user would write them: `300`, `25%` or `x1.5`."""

    path: str
    labels: _Range | list[str]
    original: str | None
    """What the content has at the path."""

    def __len__(self) -> int:
        return len(self.labels)

    def value(self, index: int) -> str:
        """Give the value to set, which for a factor is the original scaled by it."""
        label = self.labels[index]
        parts = _VALUE.fullmatch(label)
        if parts is None or not parts[1]:
            return label
        factor = Decimal(parts[2]) / (100 if parts[3] else 1)
        steps, relative = self.path.split("."), f"value * {written(factor)}"
        if has_wildcard(steps) and uses_old_value(relative, steps[2:]):
            return relative
        if self.original is None:
            raise UsageError(f"--vary: there is no value at `{self.path}` to scale.")
        return scaled(self.path, self.original, factor)

    def setting(self, index: int) -> str:
        """Give the `--set` for a value."""
        return f"{self.path}={self.value(index)}"


def number_of(label: str) -> int | float | None:
    """Give the number, fraction or factor that a label stands for, if it is one."""
    parts = _VALUE.fullmatch(label)
    if parts is None:
        return None
    if parts[3]:
        return float(Decimal(parts[2]) / 100)
    return float(parts[2]) if "." in parts[2] else int(parts[2])


def varied(trial: Trial, settings: Sequence[str]) -> Trial:
    """Give a trial on changed content, which is checked now."""
    return all_varied([trial], settings)[0]


def all_varied(trials: Sequence[Trial], settings: Sequence[str]) -> list[Trial]:
    """Change several trials alike. Those that share their content still do afterwards."""
    sharing = {trial.packed_content: trial for trial in trials}
    changed = {packed: _changed(each, settings) for packed, each in sharing.items()}
    return [checked(replace(each, packed_content=changed[each.packed_content])) for each in trials]


def _changed(trial: Trial, settings: Sequence[str]) -> PackedContent:
    content = trial.content
    if not trial.is_campaign:
        return with_settings(trial.packed_content, settings)
    # A setting may change which mutators the campaign has.
    own = content.mutators_of(trial.encounter)
    others = content.with_mutators(name for name in content.mutators if name not in own)
    return PackedContent(others.with_settings(settings).for_campaign(trial.encounter))


def at_par(trial: Trial, par: Sequence[str]) -> Trial:
    """Give a trial with `par.KEY=VALUE`s applied to its own encounter and hero."""
    if not par:
        return trial
    _refuse_par_of_campaign(trial)
    content = with_par(trial.content, par, trial.encounter, trial.hero)
    return checked(replace(trial, packed_content=PackedContent(content)))


def _refuse_par_of_campaign(trial: Trial) -> None:
    if trial.is_campaign:
        raise UsageError(
            f"`par.KEY` is for an encounter, and `{trial.encounter}` is a campaign. "
            "Write encounters.ID.par.KEY."
        )


def axis_of(
    vary: Vary,
    trial: Trial,
    intervals: int | None,
    *,
    own_par: bool = False,
    may_descend: bool = False,
) -> Axis:
    """List the values. A range gets about so many intervals, or with None the finest step.

    With `own_par`, a `par.` path leaves the other heroes' par alone.
    """
    if vary.path.startswith("par."):
        _refuse_par_of_campaign(trial)
    path = full_path(trial.content, vary.path, trial.encounter, trial.hero)
    # Mutators follow settings, so a setting builds on the value from before them.
    original = value_at(trial.content.unmutated, path)
    if isinstance(original, dict):
        keys = ", ".join(original)
        raise UsageError(f"--vary: `{path}` is a mapping. Add one of its keys: {keys}.")
    if own_par and vary.is_par:
        key = vary.path.removeprefix("par.")
        path = f"encounters.{trial.encounter}.par.heroes.{trial.hero}.{key}"
    labels: _Range | list[str]
    if isinstance(vary.values, Span):
        fractional = takes_fractions(path) or isinstance(original, float)
        labels = _steps(vary.values, fractional, intervals, may_descend)
    else:
        labels = list(dict.fromkeys(vary.values))
    if len(labels) < 2:
        raise UsageError(f"--vary: `{vary.path}` needs two values or more. {_FORMS}")
    return Axis(path, labels, None if original is None else as_text(original))


def refuse_repeated_paths(axes: Sequence[Axis]) -> None:
    """Raise UsageError if two `--vary` options name one path."""
    paths = [axis.path for axis in axes]
    for path in paths:
        if paths.count(path) > 1:
            raise UsageError(f"--vary: `{path}` is given twice.")


def _steps(span: Span, fractional: bool, intervals: int | None, may_descend: bool) -> _Range:
    text = f"{span.first}..{span.last}" + (f":{span.step}" if span.step else "")
    first, last = _VALUE.fullmatch(span.first), _VALUE.fullmatch(span.last)
    if first is None or last is None:
        raise UsageError(f"--vary: the ends of the range `{text}` must be numbers.")
    low, high = sorted([Decimal(first[2]), Decimal(last[2])])
    descends = Decimal(first[2]) > low
    if descends and not may_descend:
        raise UsageError(f"--vary: the range `{text}` runs backwards.")
    prefix, suffix = first[1] or last[1], first[3] or last[3]
    if prefix and low < 0:
        raise UsageError(f"--vary: a factor in `{text}` is negative.")
    if span.step is not None:
        step = Decimal(span.step)
        if step <= 0 or (high - low) / step > 10**15:
            raise UsageError(f"--vary: the step in `{text}` is too small.")
    elif low == high:
        step = Decimal(1)
    else:
        step = Decimal(f"{round_step(float(high - low) / (intervals or 500)):.1g}")
        if not (fractional or prefix or suffix or "." in first[2] + last[2]):
            step = Decimal(1) if intervals is None else max(step, Decimal(1))
    return _Range(low, high, step, f"{prefix}{{}}{suffix}", descends)
