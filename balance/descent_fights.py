"""Descent's single fights at par, against their targets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from roguelike.content.catalog import Content
from roguelike.lab.results.json_form import to_json
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.solver.solve import solve_each
from roguelike.lab.stats.formatting import percent, points
from tables import MOST_GAIN, Result, heading, report, results_of, row

ABILITIES = {
    "warrior": ("shove", "guard", "charge"),
    "mage": ("lightning", "blink", "ice_wall"),
    "rogue": ("swap", "smoke", "cut_deep"),
    "huntress": ("boomerang", "snare", "vault"),
}
_BAND = (0.65, 0.95)
_BASHER = 0.10
_MARKED = 0.60
_LENGTH = (30, 90)
_BLIND = 0.10
_ALL_ABILITIES = 0.20
_ONE_ABILITY = 0.05


def marked_share(result: Result) -> float:
    """Give the share of the damage taken that came from marks and projectiles."""
    taken = result["damage_taken"]
    marked = (one["per_fight"] for path, one in taken["by_rule"].items() if path in result["marks"])
    return float(sum(marked) / taken["per_fight"])


def _faults(result: Result, basher: Result) -> Iterator[str]:
    if not _BAND[0] <= result["win_rate"] <= _BAND[1]:
        yield f"the tactician wins {percent(result['win_rate'])}"
    if basher["win_rate"] > _BASHER:
        yield f"the basher wins {percent(basher['win_rate'])}"
    if marked_share(basher) < _MARKED:
        yield f"{percent(marked_share(basher))} of the basher's damage is marked"
    if not _LENGTH[0] <= result["length"]["median"] <= _LENGTH[1]:
        yield f"the median fight lasts {result['length']['median']} turns"
    if result["no_enemy_in_view"] >= _BLIND:
        yield f"no enemy in view on {percent(result['no_enemy_in_view'])} of turns"


def par_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print the tactician, and the basher in brackets. Tell whether the targets hold."""
    heading("Encounter", *ABILITIES, "Marked", "Turns", "Out of sight")
    misses = []
    for encounter in encounters:
        trials = [trial for hero in ABILITIES for trial in plan_trials(content, encounter, hero)]
        results = results_of(run_settings, trials)
        bashers = results_of(run_settings, [replace(trial, bot="basher") for trial in trials])
        pairs = list(zip(results, bashers, strict=True))
        lengths = [result["length"]["median"] for result in results]
        row(
            f"`{encounter}`",
            *(f"{result['win_rate']:.0%} ({basher['win_rate']:.0%})" for result, basher in pairs),
            f"{min(map(marked_share, bashers)):.0%}",
            f"{min(lengths)} to {max(lengths)}",
            percent(max(result["no_enemy_in_view"] for result in results)),
        )
        for hero, pair in zip(ABILITIES, pairs, strict=True):
            misses += [f"{encounter}, {hero}: {text}" for text in _faults(*pair)]
    return report(misses)


def ability_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print what each class loses without its abilities, and without each where that is most."""

    def rates(hero: str, without: Sequence[str]) -> list[float]:
        changed = content.with_settings(
            [f"heroes.descent_{hero}.abilities.{name}.if=false" for name in without]
        )
        trials = [trial for each in encounters for trial in plan_trials(changed, each, hero)]
        return [result["win_rate"] for result in results_of(run_settings, trials)]

    heading("Class", "All three, pooled", "Each, in the fight where it is worth most")
    misses = []
    for hero, names in ABILITIES.items():
        usual = rates(hero, ())
        pooled = (sum(usual) - sum(rates(hero, names))) / len(encounters)
        if pooled < _ALL_ABILITIES:
            misses.append(f"{hero}: its abilities are worth {points(pooled)}")
        cells = []
        for name in names:
            worths = (full - less for full, less in zip(usual, rates(hero, [name]), strict=True))
            worth, encounter = max(zip(worths, encounters, strict=True))
            cells.append(f"`{name}` {points(worth)} in `{encounter}`")
            if worth < _ONE_ABILITY:
                misses.append(f"{hero}: {name} is worth at most {points(worth)}")
        row(hero, points(pooled), ", ".join(cells))
    return report(misses)


def solve_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print what `solve` gains on the shipped tactics."""
    heading("Encounter", *ABILITIES)
    misses = []
    for encounter in encounters:
        trials = [trial for hero in ABILITIES for trial in plan_trials(content, encounter, hero)]
        results = to_json(solve_each(run_settings, trials, run_settings.size.fights))
        run_settings.require(not run_settings.dispatcher.interrupted)
        gains = [result["win_rate"] - result["baseline_win_rate"] for result in results]
        row(f"`{encounter}`", *map(points, gains))
        for hero, gain, result in zip(ABILITIES, gains, results, strict=True):
            if gain >= MOST_GAIN:
                ideas = "; ".join(idea["text"] for idea in result["ideas"])
                misses.append(f"{encounter}, {hero}: solve gains {points(gain)} by: {ideas}")
            if result["degenerate"]:
                misses.append(f"{encounter}, {hero}: solve finds a degenerate win")
    return report(misses)
