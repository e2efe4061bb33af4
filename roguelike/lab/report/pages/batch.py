"""The page of `sim` for one matchup."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from roguelike.lab.report.page import Block, Facts, Histogram, Note, Page, Table
from roguelike.lab.stats.formatting import percent, percent_range, short_name
from roguelike.wording import counted

Result = Mapping[str, Any]
Names = Mapping[str, str]
"""What to call rules, by path, where that is not their id."""

BOT_WARNING = "The bot may be the limit."
_NOTABLE = ("quickest_loss", "median", "closest_win", "first_timeout")


def title_of(result: Result) -> str:
    """Say who fought whom."""
    title = f"{result['encounter']}: {result['hero']}, played by {result['bot']}"
    return f"{title}, from phase {result['phase']}" if result["phase"] else title


def win_rate_of(result: Result) -> str:
    """Write a win rate with its interval."""
    interval = percent_range(result["win_rate_interval"])
    return f"{percent(result['win_rate'])}  (95% interval {interval})"


def band_verdict(result: Result) -> str:
    """Say where the win rate lies against the band that the encounter states."""
    low, high = result["band"]
    if low <= result["win_rate"] <= high:
        return "inside"
    side = "below" if result["win_rate"] < low else "above"
    interval = result["win_rate_interval"]
    return side if interval[1] < low or interval[0] > high else f"just {side}"


def batch_page(result: Result, names: Names) -> Page:
    """Lay out one matchup's statistics."""
    blocks: list[Block] = [Facts([*_results(result), *_course(result)])]
    blocks += [Note(f"{BOT_WARNING} {text}", warning=True) for text in result["warnings"]]
    blocks += _histograms(result)
    tables = [*_damage_tables(result, names), *_death_tables(result, names), *_other_tables(result)]
    blocks += [replace(table, detail=True) for table in tables if table.rows]
    subtitle = f"{counted(result['fights'], 'fight')}, seed {result['seed']}"
    return Page(title_of(result), subtitle, blocks)


def _results(result: Result) -> Iterator[tuple[str, str]]:
    yield "Win rate", win_rate_of(result)
    counts = [
        counted(result["wins"], "win"),
        counted(result["losses"], "loss", "losses"),
        counted(result["timeouts"], "timeout"),
    ]
    yield "Results", ", ".join(counts)
    if result["band"] is not None:
        low, high = result["band"]
        yield "Band", f"{band_verdict(result)} the intended {100 * low:g}-{100 * high:g}%"
    if result["outcomes"]:
        shares = [(name, count / result["fights"]) for name, count in result["outcomes"].items()]
        yield "Outcomes", ", ".join(f"{name} {percent(share)}" for name, share in shares)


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


def _figure(number: float | None) -> str:
    if number is None:
        return "-"
    if 0.0 < number < 0.005:
        return "<0.01"
    return f"{number:,.2f}" if number < 10 else f"{number:,.1f}"


def _shares(
    headings: list[str], rows: Mapping[str, tuple[float, list[str]]], names: Names
) -> Table:
    """Make a table whose rows are parts of a whole: a name, figures, a share and a bar."""
    whole = sum(part for part, _ in rows.values()) or 1.0
    return Table(
        [*headings, "Share"],
        [
            [short_name(path, names), *cells, percent(part / whole)]
            for path, (part, cells) in rows.items()
        ],
        [part / whole for part, _ in rows.values()],
    )


def _amounts(title: str, amounts: Mapping[str, float], names: Names) -> Table:
    rows = {path: (amount, [_figure(amount)]) for path, amount in amounts.items()}
    return _shares([title, "HP/fight"], rows, names)


def _damage_tables(result: Result, names: Names) -> Iterator[Table]:
    for side in ("taken", "dealt"):
        damage = result[f"damage_{side}"]
        yield _amounts(f"Damage {side}, by source", damage["by_source"], names)
        rows = {
            path: (rule["per_fight"], [_figure(rule["per_fight"]), f"{rule['largest']:,}"])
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
            [short_name(path, names), *(_figure(mark[key] / result["fights"]) for key in keys)]
            for path, mark in result["marks"].items()
        ],
    )


def _other_tables(result: Result) -> Iterator[Table]:
    fights = result["fights"]
    if phases := result["phases"]:
        shares = [phase["fights"] / fights for phase in phases.values()]
        rows = [
            [short_name(path), _figure(phase["mean_turn"]), percent(share)]
            for (path, phase), share in zip(phases.items(), shares, strict=True)
        ]
        rows.append(["victory", "", percent(result["win_rate"])])
        yield Table(["Phase", "Mean turn", "Reached"], rows, [*shares, result["win_rate"]])
    for bearer, uptimes in result["uptime"].items():
        rows = [[short_name(path), percent(share)] for path, share in uptimes.items()]
        yield Table([f"Status on the {bearer}", "Uptime"], rows, list(uptimes.values()))
    yield Table(
        ["Consumable", "Used/fight", "Left at death"],
        [
            [short_name(path), _figure(item["used"]), _figure(item["left_at_death"])]
            for path, item in result["consumables"].items()
        ],
    )
    for title, key in (("Hero's ability", "abilities"), ("Drop", "drops")):
        rows = [
            [short_name(path), _figure(each["per_fight"]), percent(each["fights"] / fights)]
            for path, each in result[key].items()
        ]
        yield Table([title, "Per fight", "Of fights"], rows)
