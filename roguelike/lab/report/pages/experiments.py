"""The pages of `compare`, `sweep` and `tune`."""

from collections.abc import Iterator, Sequence

import yaml

from roguelike.lab.experiments.axes import number_of
from roguelike.lab.report.page import (
    Block,
    Curves,
    Estimates,
    Facts,
    Heat,
    Note,
    Page,
    Series,
    Snippet,
    Table,
)
from roguelike.lab.report.pages.batch import Result, title_of, win_rate_of
from roguelike.lab.report.pages.matrix import fights_each, series_of
from roguelike.lab.stats.formatting import percent, percent_range, points, points_range, short_name
from roguelike.lab.stats.intervals import margin
from roguelike.wording import counted

_DIFFERENCE = "points of win rate (95% interval)"
_VERDICTS = {
    "higher": "the hero wins more often, by {size} points ({span})",
    "lower": "the hero wins less often, by {size} points ({span})",
    "unclear": "no clear difference in wins; anything from {span} points fits",
    "identical": "no effect; every fight ended exactly as before",
}


def _warnings(result: Result) -> list[Block]:
    return [Note(text, warning=True) for text in result["warnings"]]


def _differences(title: str, named: Sequence[tuple[str, Result]]) -> Estimates:
    values = [result["difference"] for _, result in named]
    series = Series("", values, [tuple(result["difference_interval"]) for _, result in named])
    return Estimates(title, _DIFFERENCE, [name for name, _ in named], series, signed=True)


def _verdict(result: Result) -> str:
    size = points(abs(result["difference"])).lstrip("+")
    span = points_range(result["difference_interval"])
    return _VERDICTS[result["verdict"]].format(size=size, span=span)


def compare_page(result: Result) -> Page:
    """Lay out each variant against the baseline."""
    variants = result["variants"]
    first, *others = variants[0]["matchups"]
    blocks: list[Block] = []
    for variant in variants:
        blocks += _across_matchups(variant) if others else [_in_one_matchup(variant)]
    if others:
        title = f"{counted(len(others) + 1, 'matchup')}, played by {result['bot']}"
    else:
        title = title_of({**result, **first})
        blocks.insert(0, Facts([("Baseline", win_rate_of(first["baseline"]))]))
        blocks.append(_differences("Variants", [(each["variant"], each) for each in variants]))
    subtitle = f"{counted(result['fights'], 'fight')} each on the same seeds, seed {result['seed']}"
    return Page(title, subtitle, blocks)


def _in_one_matchup(variant: Result) -> Facts:
    (matchup,) = variant["matchups"]
    low, high = matchup["length_difference_interval"]
    health = points_range(matchup["hp_left_difference_interval"])
    lines = [
        ("Variant", variant["variant"]),
        ("Win rate", win_rate_of(matchup["changed"])),
        (
            "Length",
            f"{matchup['length_difference']:+z.1f} hero turns ({low:+z.1f} to {high:+z.1f})",
        ),
        ("HP left", f"{points(matchup['hp_left_difference'])} points of full HP ({health})"),
    ]
    before, after = (matchup[side]["timeouts"] for side in ("baseline", "changed"))
    if before or after:
        lines.append(("Timeouts", f"{after:,}, against {before:,}"))
    return Facts([*lines, ("Verdict", _verdict(variant))])


def _across_matchups(variant: Result) -> Iterator[Block]:
    named = [(f"{each['encounter']}: {each['hero']}", each) for each in variant["matchups"]]
    rows = [
        [
            name,
            percent(matchup["baseline"]["win_rate"]),
            percent(matchup["changed"]["win_rate"]),
            points(matchup["difference"]),
            points_range(matchup["difference_interval"]),
            matchup["verdict"],
        ]
        for name, matchup in named
    ]
    yield Facts([("Variant", variant["variant"]), ("Pooled", _verdict(variant))])
    yield Table(["Matchup", "Before", "After", "Change", "95% interval", ""], rows, worded=True)
    yield _differences(variant["variant"], [*named, ("pooled", variant)])


def _curves(path: str, lines: dict[str, list[Result]], target: float | None = None) -> Curves:
    """Chart win rates over the first path. Lines cut short by Ctrl-C are left out."""
    longest = max(lines.values(), key=len)
    labels = [point["labels"][0] for point in longest]
    xs = [float(number) for number in map(number_of, labels) if number is not None]
    ticks = None
    if len(xs) < len(labels) or xs != sorted(xs):
        xs, ticks = [float(place) for place in range(len(labels))], labels
    elif labels[0].endswith("%"):
        xs, path = [100 * x for x in xs], f"{path} (%)"
    elif labels[0].startswith("x"):
        path = f"{path} (factor)"
    series = [series_of(name, line) for name, line in lines.items() if len(line) == len(longest)]
    return Curves("Win rate", path, "win rate (95% interval)", xs, series, ticks, target)


def _value(point: Result, which: int = 0) -> str:
    label, value = point["labels"][which], point["values"][which]
    return label if label == value or len(value) > 12 else f"{label} ({value})"


def _points_table(path: str, tried: Sequence[Result], last: tuple[str, str]) -> Table:
    heading, key = last
    rows = [
        [
            _value(point),
            f"{point[key]:,}",
            f"{point['timeouts']:,}",
            percent_range(point["win_rate_interval"]),
            percent(point["win_rate"]),
        ]
        for point in tried
    ]
    headings = [short_name(path), heading, "Timeouts", "95% interval", "Win rate"]
    return Table(headings, rows, [point["win_rate"] for point in tried])


def sweep_page(results: Sequence[Result]) -> Page:
    """Lay out a sweep of one path, of two, or of one for several heroes."""
    first = results[0]
    path, *second = first["paths"]
    lines: dict[str, list[Result]] = {}
    for result in results:
        for point in result["points"]:
            lines.setdefault(_value(point, 1) if second else result["hero"], []).append(point)
    blocks: list[Block] = [warning for result in results for warning in _warnings(result)]
    if len(lines) == 1 and not second:
        blocks.append(_points_table(path, first["points"], ("Turns", "median_length")))
    else:
        blocks += _grid(path, second[0] if second else "hero", lines)
    blocks.append(_curves(path, lines))
    title = title_of({**first, "hero": ", ".join(result["hero"] for result in results)})
    tried = [point for line in lines.values() for point in line]
    return Page(title, f"{fights_each(tried)} on the same seeds, seed {first['seed']}", blocks)


def _grid(down: str, across: str, lines: dict[str, list[Result]]) -> Iterator[Block]:
    names = [_value(point) for point in max(lines.values(), key=len)]
    cells = [
        [line[row] if row < len(line) else None for line in lines.values()]
        for row in range(len(names))
    ]
    widest = max(margin(point["win_rate_interval"]) for line in lines.values() for point in line)
    yield Note(f"Win rates by {down} (down) and {across} (across).")
    yield Table(
        [short_name(down), *lines],
        [
            [name, *("" if point is None else percent(point["win_rate"]) for point in row)]
            for name, row in zip(names, cells, strict=True)
        ],
    )
    yield Note(f"The widest 95% interval reaches {100 * widest:.1f} points either way.")
    rates = [[None if point is None else point["win_rate"] for point in row] for row in cells]
    yield Heat("Win rate, as a map", across, down, list(lines), names, rates)


def ranking_page(result: Result) -> Page:
    """Lay out the numbers that move the win rate most."""
    ranking = result["ranking"]
    clear = [entry for entry in ranking if entry["verdict"] in ("higher", "lower")]
    blocks: list[Block] = [Facts([("Baseline", win_rate_of(result))])]
    if clear:
        rows = [
            [
                short_name(entry["path"]),
                _ends(entry, result["change"]),
                points_range(entry["difference_interval"]),
                points(entry["difference"]),
            ]
            for entry in clear
        ]
        largest = abs(clear[0]["difference"])
        bars = [abs(entry["difference"]) / largest for entry in clear]
        blocks.append(Table(["Number", "Low to high", "95% interval", "Points"], rows, bars))
        named = [(short_name(entry["path"]), entry) for entry in clear]
        blocks.append(_differences("From the low value to the high", named))
    for verdict, caption in (("unclear", "No clear effect"), ("identical", "No effect at all")):
        if names := [short_name(entry["path"]) for entry in ranking if entry["verdict"] == verdict]:
            blocks.append(Note(f"{caption}: {'; '.join(names)}."))
    subtitle = (
        f"each of the enemies' numbers down and up by {100 * result['change']:g}%, "
        f"{fights_each([result, *ranking])}, seed {result['seed']}"
    )
    return Page(title_of(result), subtitle, blocks)


def _ends(entry: Result, change: float) -> str:
    ends = f"{entry['low']['value']} to {entry['high']['value']}"
    return ends if "(" not in ends else f"x{1 - change:g} to x{1 + change:g}"


def tune_page(result: Result) -> Page:
    """Lay out the search, the value and the patch."""
    path, tried = result["path"], result["points"]
    found = "Value" if result["status"] == "found" else "Nearest"
    facts = [(found, f"{path} = {result['patch'][path]}"), ("Win rate", win_rate_of(result))]
    if result["confirmation_seed"] is not None:
        fresh = f"{counted(result['fights'], 'fresh fight')}, seed {result['confirmation_seed']}"
        low, high = result["win_rate_interval"]
        if result["status"] == "found" and low <= result["target"] <= high:
            facts.append(("Confirmed", f"on {fresh}"))
        else:
            missed = ", whose interval excludes the target" * (not low <= result["target"] <= high)
            facts.append(("Measured", f"on {fresh}{missed}"))
    blocks: list[Block] = [
        _points_table(path, tried, ("Fights", "fights")),
        Facts(facts),
        *_warnings(result),
    ]
    if result["status"] != "out_of_reach":
        patch = yaml.safe_dump({"patch": result["patch"]}, allow_unicode=True, width=2000)
        blocks.append(Snippet("To keep it, paste this into a mod", patch.rstrip()))
    blocks.append(_curves(path, {"": tried}, result["target"]))
    subtitle = f"tuning for a win rate of {100 * result['target']:g}%, seed {result['seed']}"
    return Page(title_of(result), subtitle, blocks)
