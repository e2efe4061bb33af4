"""The page of `sim` for one matchup."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from roguelike.lab.report.names import Names, in_words
from roguelike.lab.report.page import Block, Facts, Histogram, Note, Page, Table
from roguelike.lab.report.pages.objectives import losses_alive, objective_blocks
from roguelike.lab.results.rates import Figures
from roguelike.lab.results.summary import Summary
from roguelike.lab.stats.formatting import band_text, figure, percent, percent_range
from roguelike.lab.stats.intervals import Estimate, Interval
from roguelike.lab.stats.metrics import HP_LOST, Metric
from roguelike.wording import counted

BOT_WARNING = "The bot may be the limit."
_T = TypeVar("_T")


def measured(share: Estimate, of_what: str = "") -> str:
    """Write a share with its interval."""
    return f"{percent(share.value)}{of_what}  (95% interval {percent_range(share.interval)})"


def hp_lost_fact(result: Figures) -> tuple[str, str]:
    """Give the labelled HP lost."""
    return "HP lost", measured(result.hp_lost, " of full HP")


def figure_facts(result: Figures, metric: Metric, label: str) -> list[tuple[str, str]]:
    """Give a labelled win rate, and the HP lost too if that is the metric."""
    lost = [hp_lost_fact(result)] if metric == HP_LOST else []
    return [(label, measured(result.win_rate)), *lost]


def band_verdict(share: Estimate, band: Interval) -> str:
    """Say where a figure lies against a band."""
    low, high = band
    if low <= share.value <= high:
        return "inside"
    side = "below" if share.value < low else "above"
    return side if share.interval[1] < low or share.interval[0] > high else f"just {side}"


def batch_page(result: Summary, names: Names) -> Page:
    """Lay out one matchup's statistics."""
    blocks: list[Block] = [Facts([*_results(result), *_course(result)])]
    blocks += [Note(f"{BOT_WARNING} {text}", warning=True) for text in result.warnings]
    blocks += _histograms(result)
    blocks += objective_blocks(result, names)
    tables = [
        *_damage_tables(result, names),
        *_death_tables(result, names),
        *_other_tables(result, names),
    ]
    blocks += [replace(table, detail=True) for table in tables if table.rows]
    subtitle = f"{counted(result.fights, 'fight')}, seed {result.seed}"
    return Page(names.title(result), subtitle, blocks, _answer(result, names))


def _answer(result: Summary, names: Names) -> str:
    answer = f"{names.hero(result.hero)} wins {percent(result.win_rate.value)} of fights"
    if result.band is not None:
        answer += (
            f", {band_verdict(result.win_rate, result.band)} the intended {band_text(result.band)}"
        )
    lines = [f"{answer}.", losses_alive(result, names)]
    if result.deaths:
        cause, deaths = next(iter(result.deaths.items()))
        share = f"{deaths:,} of {sum(result.deaths.values()):,}"
        lines.append(f"The most common cause of death is {names.cause(cause)}: {share}.")
    return "\n".join(filter(None, lines))


def _results(result: Summary) -> Iterator[tuple[str, str]]:
    yield "Win rate", measured(result.win_rate)
    counts = [
        counted(result.wins, "win"),
        counted(result.losses, "loss", "losses"),
        counted(result.timeouts, "timeout"),
    ]
    yield "Results", ", ".join(counts)
    yield hp_lost_fact(result)
    yield "Won unhurt", measured(result.unhurt)
    if result.outcomes:
        shares = [(name, count / result.fights) for name, count in result.outcomes.items()]
        yield "Outcomes", ", ".join(f"{in_words(name)} {percent(share)}" for name, share in shares)


def _course(result: Summary) -> Iterator[tuple[str, str]]:
    length = result.length
    yield (
        "Length",
        f"median {length.median} hero turns; 80% last {length.p10} to {length.p90}",
    )
    healths = ("HP left", result.hp_left, "wins"), ("Boss HP", result.boss_hp_left, "losses")
    for label, health, when in healths:
        if health is not None:
            usual = f"80% have {health.p10:.0%} to {health.p90:.0%}"
            yield label, f"median {health.median:.0%} in {when}; {usual}"
    sides = (("hero on boss", result.hit_rate), ("enemies on hero", result.enemy_hit_rate))
    if hits := [f"{side} {percent(rate)}" for side, rate in sides if rate is not None]:
        yield "Hit rate", ", ".join(hits)
    if result.no_enemy_in_view is not None:
        yield "Searching", f"no enemy in view on {percent(result.no_enemy_in_view)} of turns"
    one_shots = sum(result.one_shots.values())
    yield "One-shots", f"{counted(one_shots, 'kill')} from full health by one unmarked blow"
    notable = [(key, fight) for key, fight in result.notable.items() if fight is not None]
    yield "To watch", ", ".join(f"{in_words(key)} #{fight}" for key, fight in notable)


def _histograms(result: Summary) -> Iterator[Histogram]:
    bins = result.length.histogram
    layers = {"wins": bins.wins, "losses": bins.losses, "timeouts": bins.timeouts}
    layers = {name: counts for name, counts in layers.items() if any(counts)}
    yield Histogram("Fight length", "hero turns", bins.start, bins.width, layers)
    healths = ("Hero", result.hp_left, "wins"), ("Boss", result.boss_hp_left, "losses")
    for who, health, layer in healths:
        if health is not None:
            width = 100 // len(health.histogram)
            yield Histogram(f"{who}'s HP left", "% of full HP", 0, width, {layer: health.histogram})


def _named(by_path: Mapping[str, _T], names: Names) -> Iterator[tuple[str, _T]]:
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


def _damage_tables(result: Summary, names: Names) -> Iterator[Table]:
    for side, damage in (("taken", result.damage_taken), ("dealt", result.damage_dealt)):
        yield _amounts(f"Damage {side}, by source", damage.by_source, names)
        rows = {
            path: (rule.per_fight, [figure(rule.per_fight), f"{rule.largest:,}"])
            for path, rule in damage.by_rule.items()
        }
        yield _shares([f"Damage {side}, by rule", "HP/fight", "Largest"], rows, names)
    yield _amounts("Damage to allies, by rule", result.ally_damage, names)
    yield _amounts("Healing of the hero", result.healing.hero, names)
    yield _amounts("Healing of enemies", result.healing.enemies, names)


def _death_tables(result: Summary, names: Names) -> Iterator[Table]:
    rows = {
        path: (deaths, [f"{deaths:,}", f"{result.one_shots.get(path, 0):,}"])
        for path, deaths in result.deaths.items()
    }
    yield _shares(["Cause of death", "Deaths", "One-shots"], rows, names)
    rows = {path: (deaths, [f"{deaths:,}"]) for path, deaths in result.ally_deaths.items()}
    yield _shares(["Cause of an ally's death", "Deaths"], rows, names)
    yield Table(
        ["Marked attack, per fight", "Shown", "Caught", "Avoidable"],
        [
            [name, *(figure(times / result.fights) for times in mark.values())]
            for name, mark in _named(result.marks, names)
        ],
    )


def _other_tables(result: Summary, names: Names) -> Iterator[Table]:
    fights = result.fights
    if phases := result.phases:
        shares = [phase.fights / fights for phase in phases.values()]
        rows = [
            [name, figure(phase.mean_turn), percent(share)]
            for (name, phase), share in zip(_named(phases, names), shares, strict=True)
        ]
        rows.append(["Victory", "", percent(result.win_rate.value)])
        yield Table(["Phase", "Mean turn", "Reached"], rows, [*shares, result.win_rate.value])
    for bearer, uptimes in result.uptime.items():
        rows = [[name, percent(share)] for name, share in _named(uptimes, names)]
        yield Table([f"Status on the {bearer}", "Uptime"], rows, list(uptimes.values()))
    yield Table(
        ["Consumable", "Used/fight", "Left at death"],
        [
            [name, figure(item.used), figure(item.left_at_death)]
            for name, item in _named(result.consumables, names)
        ],
    )
    for title, counts in (("Hero's ability", result.abilities), ("Drop", result.drops)):
        rows = [
            [name, figure(each.per_fight), percent(each.fights / fights)]
            for name, each in _named(counts, names)
        ]
        yield Table([title, "Per fight", "Of fights"], rows)
