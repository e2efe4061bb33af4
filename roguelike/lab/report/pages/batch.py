"""The page of `sim` for one matchup."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from roguelike.lab.report.names import Names, in_words
from roguelike.lab.report.page import Block, Facts, Histogram, Note, Page, Table
from roguelike.lab.stats.formatting import band_text, figure, percent, percent_range
from roguelike.lab.stats.metrics import (
    HP_LOST,
    WIN_RATE,
    Metric,
)
from roguelike.wording import counted

Result = Mapping[str, Any]

BOT_WARNING = "The bot may be the limit."
_NOTABLE = ("quickest_loss", "median", "closest_win", "first_timeout")


def win_rate_of(result: Result) -> str:
    """Write a win rate with its interval."""
    interval = percent_range(result["win_rate_interval"])
    return f"{percent(result['win_rate'])}  (95% interval {interval})"


def hp_lost_of(result: Result) -> str:
    """Write the HP lost with its interval."""
    interval = percent_range(result["hp_lost_interval"])
    return f"{percent(result['hp_lost'])} of full HP  (95% interval {interval})"


def figure_facts(result: Result, metric: Metric, label: str) -> list[tuple[str, str]]:
    """Give a labelled win rate, and the HP lost too if that is the metric."""
    lost = [("HP lost", hp_lost_of(result))] if metric == HP_LOST else []
    return [(label, win_rate_of(result)), *lost]


def band_verdict(result: Result, metric: Metric = WIN_RATE) -> str:
    """Say where a result's figure lies against its band."""
    low, high = result["band"]
    if low <= metric.of(result) <= high:
        return "inside"
    side = "below" if metric.of(result) < low else "above"
    interval = metric.interval(result)
    return side if interval[1] < low or interval[0] > high else f"just {side}"


def batch_page(result: Result, names: Names) -> Page:
    """Lay out one matchup's statistics."""
    blocks: list[Block] = [Facts([*_results(result), *_course(result)])]
    blocks += [Note(f"{BOT_WARNING} {text}", warning=True) for text in result["warnings"]]
    blocks += _histograms(result)
    tables = [
        *_damage_tables(result, names),
        *_death_tables(result, names),
        *_other_tables(result, names),
    ]
    blocks += [replace(table, detail=True) for table in tables if table.rows]
    subtitle = f"{counted(result['fights'], 'fight')}, seed {result['seed']}"
    return Page(names.title(result), subtitle, blocks, _answer(result, names))


def _answer(result: Result, names: Names) -> str:
    answer = f"{names.hero(result['hero'])} wins {percent(result['win_rate'])} of fights"
    if result["band"] is not None:
        answer += f", {band_verdict(result)} the intended {band_text(result['band'])}"
    if not result["deaths"]:
        return f"{answer}."
    cause, deaths = next(iter(result["deaths"].items()))
    share = f"{deaths:,} of {sum(result['deaths'].values()):,}"
    return f"{answer}.\nThe most common cause of death is {names.cause(cause)}: {share}."


def _results(result: Result) -> Iterator[tuple[str, str]]:
    yield "Win rate", win_rate_of(result)
    counts = [
        counted(result["wins"], "win"),
        counted(result["losses"], "loss", "losses"),
        counted(result["timeouts"], "timeout"),
    ]
    yield "Results", ", ".join(counts)
    yield "HP lost", hp_lost_of(result)
    interval = percent_range(result["unhurt_interval"])
    yield "Won unhurt", f"{percent(result['unhurt'])}  (95% interval {interval})"
    if result["outcomes"]:
        shares = [(name, count / result["fights"]) for name, count in result["outcomes"].items()]
        yield "Outcomes", ", ".join(f"{in_words(name)} {percent(share)}" for name, share in shares)


def _course(result: Result) -> Iterator[tuple[str, str]]:
    length = result["length"]
    yield (
        "Length",
        f"median {length['median']} hero turns; 80% last {length['p10']} to {length['p90']}",
    )
    for label, key, when in (("HP left", "hp_left", "wins"), ("Boss HP", "boss_hp_left", "losses")):
        if (health := result[key]) is not None:
            usual = f"80% have {health['p10']:.0%} to {health['p90']:.0%}"
            yield label, f"median {health['median']:.0%} in {when}; {usual}"
    sides = (("hero on boss", result["hit_rate"]), ("enemies on hero", result["enemy_hit_rate"]))
    if hits := [f"{side} {percent(rate)}" for side, rate in sides if rate is not None]:
        yield "Hit rate", ", ".join(hits)
    if result["no_enemy_in_view"] is not None:
        yield "Searching", f"no enemy in view on {percent(result['no_enemy_in_view'])} of turns"
    one_shots = sum(result["one_shots"].values())
    yield "One-shots", f"{counted(one_shots, 'kill')} from full health by one unmarked blow"
    notable = [(key.replace("_", " "), result["notable"][key]) for key in _NOTABLE]
    named = ", ".join(f"{name} #{fight}" for name, fight in notable if fight is not None)
    yield "To watch", named


def _histograms(result: Result) -> Iterator[Histogram]:
    bins = result["length"]["histogram"]
    layers = {name: bins[name] for name in ("wins", "losses", "timeouts") if any(bins[name])}
    yield Histogram("Fight length", "hero turns", bins["start"], bins["width"], layers)
    for title, key, layer in (
        ("Hero's HP left", "hp_left", "wins"),
        ("Boss's HP left", "boss_hp_left", "losses"),
    ):
        if result[key] is not None:
            counts = result[key]["histogram"]
            yield Histogram(title, "% of full HP", 0, 100 // len(counts), {layer: counts})


def _named(by_path: Mapping[str, Any], names: Names) -> Iterator[tuple[str, Any]]:
    return zip(names.of_all(by_path), by_path.values(), strict=True)


def _shares(
    headings: list[str], rows: Mapping[str, tuple[float, list[str]]], names: Names
) -> Table:
    """Make a table whose rows are parts of a whole: a name, figures, a share and a bar."""
    whole = sum(part for part, _ in rows.values()) or 1.0
    return Table(
        [*headings, "Share"],
        [[name, *cells, percent(part / whole)] for name, (part, cells) in _named(rows, names)],
        [part / whole for part, _ in rows.values()],
    )


def _amounts(title: str, amounts: Mapping[str, float], names: Names) -> Table:
    rows = {path: (amount, [figure(amount)]) for path, amount in amounts.items()}
    return _shares([title, "HP/fight"], rows, names)


def _damage_tables(result: Result, names: Names) -> Iterator[Table]:
    for side in ("taken", "dealt"):
        damage = result[f"damage_{side}"]
        yield _amounts(f"Damage {side}, by source", damage["by_source"], names)
        rows = {
            path: (rule["per_fight"], [figure(rule["per_fight"]), f"{rule['largest']:,}"])
            for path, rule in damage["by_rule"].items()
        }
        yield _shares([f"Damage {side}, by rule", "HP/fight", "Largest"], rows, names)
    yield _amounts("Healing of the hero", result["healing"]["hero"], names)
    yield _amounts("Healing of enemies", result["healing"]["enemies"], names)


def _death_tables(result: Result, names: Names) -> Iterator[Table]:
    rows = {
        path: (deaths, [f"{deaths:,}", f"{result['one_shots'].get(path, 0):,}"])
        for path, deaths in result["deaths"].items()
    }
    yield _shares(["Cause of death", "Deaths", "One-shots"], rows, names)
    keys = ("shown", "caught", "avoidable")
    yield Table(
        ["Marked attack, per fight", "Shown", "Caught", "Avoidable"],
        [
            [name, *(figure(mark[key] / result["fights"]) for key in keys)]
            for name, mark in _named(result["marks"], names)
        ],
    )


def _other_tables(result: Result, names: Names) -> Iterator[Table]:
    fights = result["fights"]
    if phases := result["phases"]:
        shares = [phase["fights"] / fights for phase in phases.values()]
        rows = [
            [name, figure(phase["mean_turn"]), percent(share)]
            for (name, phase), share in zip(_named(phases, names), shares, strict=True)
        ]
        rows.append(["Victory", "", percent(result["win_rate"])])
        yield Table(["Phase", "Mean turn", "Reached"], rows, [*shares, result["win_rate"]])
    for bearer, uptimes in result["uptime"].items():
        rows = [[name, percent(share)] for name, share in _named(uptimes, names)]
        yield Table([f"Status on the {bearer}", "Uptime"], rows, list(uptimes.values()))
    yield Table(
        ["Consumable", "Used/fight", "Left at death"],
        [
            [name, figure(item["used"]), figure(item["left_at_death"])]
            for name, item in _named(result["consumables"], names)
        ],
    )
    for title, key in (("Hero's ability", "abilities"), ("Drop", "drops")):
        rows = [
            [name, figure(each["per_fight"]), percent(each["fights"] / fights)]
            for name, each in _named(result[key], names)
        ]
        yield Table([title, "Per fight", "Of fights"], rows)
