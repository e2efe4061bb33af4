"""The page of `compare`."""

from collections.abc import Iterator, Sequence

from roguelike.lab.experiments.changes import Change, PairResult
from roguelike.lab.experiments.compare import Comparison, Variant, VariantResult
from roguelike.lab.experiments.pairing import Gaps
from roguelike.lab.report.names import Names, in_words
from roguelike.lab.report.page import Block, Estimates, Facts, Note, Page, Series, Snippet, Table
from roguelike.lab.report.pages.batch import measured
from roguelike.lab.report.pages.runs import survival_chart
from roguelike.lab.stats.formatting import figure, percent, points, points_range
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric
from roguelike.wording import capitalized, counted

CLEAR = ("higher", "lower")
"""The verdicts on a difference whose interval leaves out 0."""
_SHOWN = 3
"""How many changes of each measure a page shows."""
_SLIGHT = 0.2
"""A page leaves out a change that is under this share of its measure's largest."""
_NO_EFFECT = "no effect; every {unit} ended exactly as before"
_VERDICTS = {
    WIN_RATE: {
        "higher": "the hero wins more often, by {size} points ({span})",
        "lower": "the hero wins less often, by {size} points ({span})",
        "unclear": "no clear difference in wins; anything from {span} points fits",
        "identical": _NO_EFFECT,
    },
    HP_LOST: {
        "higher": "the hero loses more HP, by {size} points of full HP ({span})",
        "lower": "the hero loses less HP, by {size} points of full HP ({span})",
        "unclear": "no clear difference in HP lost; anything from {span} points fits",
        "identical": _NO_EFFECT,
    },
}
_MEASURES = {
    "lost_at": "Lost at",
    "deaths": "Killed by",
    "damage_taken_by_rule": "Damage taken, by rule",
    "damage_taken_by_source": "Damage taken, by source",
    "damage_dealt_by_rule": "Damage dealt, by rule",
    "damage_dealt_by_source": "Damage dealt, by source",
    "hero_healing": "Healing of the hero",
    "enemy_healing": "Healing of enemies",
    "supplies": "Supplies used",
}
_SHARES = ("lost_at", "deaths")
_FLIPS = {"to_win": "a win", "to_loss": "a loss"}


def in_points(difference: Estimate, of_what: str = "") -> str:
    """Write a difference of shares with its interval."""
    return f"{points(difference.value)} points{of_what} ({points_range(difference.interval)})"


def differences_chart(title: str, named: Sequence[tuple[str, Gaps]], metric: Metric) -> Estimates:
    """Chart some paired differences."""
    series = Series.of("", [result.gap(metric) for _, result in named])
    label = f"points of {metric.name} (95% interval)"
    return Estimates(title, label, [name for name, _ in named], series, signed=True)


def compare_page(result: Comparison, changes: Sequence[Variant], names: Names) -> Page:
    """Lay out each variant against the baseline."""
    first, *others = matchups = result.variants[0].matchups
    variants = [
        (_label(change, first.encounter, names), variant)
        for variant, change in zip(result.variants, changes, strict=True)
    ]
    unit, metric = names.unit(first), result.metric
    heroes = [each.hero for each in matchups]
    page = Page(
        names.who(first, heroes) + names.conditions(result.mutators, result.phase, result.stage),
        f"{counted(result.fights, unit)} each on the same seeds, seed {result.seed}",
        answer="\n".join(f"{name}: {_answer(each, names, metric)}" for name, each in variants),
    )
    if others:
        labels = list(map(names.hero, heroes))
        if any(each.encounter != first.encounter for each in others):
            page.title = f"{counted(len(matchups), 'matchup')}, {names.players(matchups)}"
            labels = names.matchups(matchups)
        for name, variant in variants:
            named = list(zip(labels, variant.matchups, strict=True))
            page.blocks += _across_matchups(name, named, names, metric)
            chart = differences_chart(name, [*named, ("All, pooled", variant)], metric)
            if variants[1:]:
                page.blocks.append(chart)
            else:
                page.chart = chart
        return page
    for name, variant in variants:
        (matchup,) = variant.matchups
        page.blocks += [_facts(name, matchup), *_reasons(matchup, names)]
    if unit == "run" and metric == WIN_RATE:
        changed = [(name, each.matchups[0].changed) for name, each in variants]
        stops = names.stops(first.encounter)
        page.chart = survival_chart([("Baseline", first.baseline), *changed], stops)
    else:
        page.chart = differences_chart("Against the baseline", variants, metric)
    return page


def _label(variant: Variant, encounter: str, names: Names) -> str:
    if variant.is_named:
        return variant.name
    choices = variant.choices
    parts = [f"as {names.hero(choices['hero'])}"] if "hero" in choices else []
    parts += [f"played by the {names.bot(choices['bot'])}"] if "bot" in choices else []
    parts += [f"from the phase {in_words(choices['phase'])}"] if "phase" in choices else []
    parts += [f"with {mod}" for mod in variant.mods]
    parts += [f"with {names.mutator(name)}" for name in variant.mutators]
    for setting in variant.settings:
        path, _, value = setting.partition("=")
        parts.append(names.setting(path.casefold(), value, encounter))
    return capitalized(", ".join(parts))


def _answer(variant: VariantResult, names: Names, metric: Metric) -> str:
    """Give the verdict on a variant and, in one matchup, where its losses changed most."""
    first, *others = variant.matchups
    unit = names.unit(first)
    size = points(abs(variant.gap(metric).value)).lstrip("+")
    span = points_range(variant.gap(metric).interval)
    verdict = _VERDICTS[metric][variant.verdict_on(metric)].format(size=size, span=span, unit=unit)
    answer = f"{verdict}."
    changes = first.changes["lost_at" if unit == "run" else "deaths"]
    causes = [
        (path, change)
        for path, change in changes.items()
        if change.verdict in CLEAR and change.difference.value * variant.difference.value < 0
    ]
    if others or not causes or variant.verdict not in CLEAR:
        return answer
    path, change = causes[0]
    if unit == "run":
        cause = f"Losses at {names.stops(first.encounter)[path]}"
    else:
        cause = f"Deaths from {names.cause(path)}"
    shares = f"{percent(change.baseline)} to {percent(change.changed)} of {unit}s"
    return f"{answer}\n{cause} go from {shares}."


def _facts(variant: str, matchup: PairResult) -> Facts:
    before, after = matchup.baseline, matchup.changed
    turns, (low, high) = matchup.length_difference
    lost = f"{percent(before.hp_lost.value)} to {percent(after.hp_lost.value)}"
    lines = [
        ("Variant", variant),
        ("Before", measured(before.win_rate)),
        ("After", measured(after.win_rate)),
        ("HP lost", f"{lost}: {in_points(matchup.hp_lost_difference)}"),
        ("Length", f"{turns:+z.1f} hero turns ({low:+z.1f} to {high:+z.1f})"),
    ]
    if matchup.hp_left_difference is not None:
        lines.append(("HP left", in_points(matchup.hp_left_difference, " of full HP")))
    if before.timeouts or after.timeouts:
        lines.append(("Timeouts", f"{after.timeouts:,}, against {before.timeouts:,}"))
    flips = [f"{matchup.flipped[key].fights:,} to {text}" for key, text in _FLIPS.items()]
    return Facts([*lines, ("Flipped", ", ".join(flips))])


def _across_matchups(
    variant: str, named: Sequence[tuple[str, PairResult]], names: Names, metric: Metric
) -> Iterator[Block]:
    rows = [
        [
            name,
            percent(matchup.baseline.figure(metric).value),
            percent(matchup.changed.figure(metric).value),
            points(matchup.gap(metric).value),
            points_range(matchup.gap(metric).interval),
            matchup.verdict_on(metric),
        ]
        for name, matchup in named
    ]
    headings = [variant, "Before", "After", "Change", "95% interval", ""]
    yield Table(headings, rows, worded=True)
    name, matchup = max(
        named, key=lambda each: (abs(each[1].gap(metric).value), each[1].verdict != "identical")
    )
    if matchup.verdict != "identical":
        yield Note(f"The {metric.name} moved most for {name}, so the rest is about that matchup.")
        yield from _reasons(matchup, names)


def _clear_changes(matchup: PairResult, measure: str, names: Names) -> list[tuple[str, Change]]:
    """Name a measure's largest changes that luck cannot explain."""
    changes = matchup.changes.get(measure, {})
    clear = [path for path, change in changes.items() if change.verdict in CLEAR][:_SHOWN]
    sizes = {path: abs(changes[path].difference.value) for path in clear}
    clear = [path for path in clear if sizes[path] >= _SLIGHT * max(sizes.values())]
    labels = names.of_all(clear)
    if measure == "lost_at" and clear:
        labels = [names.stops(matchup.encounter)[stop] for stop in clear]
    return [(label, changes[path]) for label, path in zip(labels, clear, strict=True)]


def _reasons(matchup: PairResult, names: Names) -> Iterator[Block]:
    """Give the changes that luck cannot explain, and the commands to watch a flipped fight."""
    unit = names.unit(matchup)
    rows: list[list[str]] = []
    groups = {}
    for measure, heading in _MEASURES.items():
        clear = _clear_changes(matchup, measure, names)
        if clear:
            groups[len(rows)] = heading
        rows += [[label, *_figures(change, is_share=measure in _SHARES)] for label, change in clear]
    if rows:
        headings = [f"What changed, per {unit}", "Before", "After", "Change", "95% interval"]
        yield Table(headings, rows, groups=groups)
        if unit == "run":
            yield Note("A run that ends sooner has less of all damage, healing and supplies.")
    elif matchup.verdict != "identical":
        yield Note("Damage, healing, deaths and supplies show no clear change.")
    for key, text in _FLIPS.items():
        if watch := matchup.flipped[key].watch:
            flipped = f"{unit} {matchup.flipped[key].first} flipped to {text}"
            what = "how it ends" if unit == "run" else "it"
            caption = f"{capitalized(flipped)}. To watch {what}, before and after"
            yield Snippet(caption, "\n".join(watch.values()))


def _figures(change: Change, *, is_share: bool) -> list[str]:
    ends = change.baseline, change.changed
    difference, interval = change.difference
    if is_share:
        return [*map(percent, ends), points(difference), points_range(interval)]
    signed = f"{{:+z,.{2 if max(ends) < 10 else 1}f}}".format
    return [*map(figure, ends), signed(difference), " to ".join(map(signed, interval))]
