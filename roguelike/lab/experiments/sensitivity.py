"""`sweep` with no path: which of the enemies' numbers move the win rate most."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any

from roguelike.content.errors import ContentError
from roguelike.content.paths import value_at
from roguelike.lab.experiments.axes import varied
from roguelike.lab.experiments.pairing import Pair, run_pairs
from roguelike.lab.experiments.scaling import as_text, is_literal, scaled
from roguelike.lab.results.summary import rates
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.metrics import (
    DIFFERENCE_KEYS,
    METRICS,
)

DEFAULT_CHANGE = 0.2
USUAL_FIGURES = 40
"""About how many batches a ranking takes. Only its baseline shows which enemies appear."""
_QUANTITIES = frozenset(
    {
        *("hp", "damage", "accuracy", "evasion", "armor", "speed", "attack_delay"),
        *("chance", "cooldown", "amount", "heal", "count", "turns", "power"),
    }
)
"""Keys at which a formula is a quantity, as opposed to a condition, an id or a line of speech."""
_NOT_OF_THE_FIGHT = frozenset(
    {"name", "description", "glyph", "color", "say", "xp", "drops", "priority"}
)


def numbers_in(node: Any, path: str, named: Collection[str] = ()) -> Iterator[tuple[str, Any]]:
    """Find the path and value of each number, range and quantity in a definition."""
    key = path.rpartition(".")[2]
    if isinstance(node, dict):
        named = {*named, *node.get("numbers", ())}
        for name, child in node.items():
            if name not in _NOT_OF_THE_FIGHT:
                yield from numbers_in(child, f"{path}.{name}", named)
    elif is_literal(node) or (isinstance(node, str) and key in _QUANTITIES and node not in named):
        yield path, node
    elif isinstance(node, list):
        for index, child in enumerate(node):
            yield from numbers_in(child, f"{path}.{index}", named)


def rank(run_settings: RunSettings, trial: Trial, change: float) -> dict[str, Any]:
    """Move each number down and up by a share, and give the JSON of the ranking."""
    # A run counts its enemies only along with its amounts.
    (baseline,) = run_settings.fill(
        [run_settings.batch(trial, "baseline", amounts=trial.is_campaign)]
    )
    numbers = [
        number
        for path in sorted(baseline.totals["enemies"])
        for number in numbers_in(value_at(trial.content.unmutated, path), path)
    ]
    run_settings.dispatcher.expected = baseline.fights * (1 + 2 * len(numbers))
    ranking = []
    for path, value in numbers:
        if run_settings.dispatcher.interrupted:
            break
        if entry := _measure(run_settings, trial, path, value, Decimal(str(change))):
            ranking.append(entry)
    metric = run_settings.metric([trial], [baseline.win_rate])
    ranking.sort(key=lambda entry: (-abs(metric.difference(entry)), entry["path"]))
    return {
        **run_settings.heading(trial),
        **rates(baseline),
        "metric": metric.key,
        "change": change,
        "ranking": ranking,
        **run_settings.run_keys(),
    }


def _moved(trial: Trial, path: str, value: Any, factor: Decimal) -> tuple[str, Trial]:
    """Scale one number. It stays as it is where the content allows no such value."""
    text = scaled(path, value, factor, must_move=True)
    try:
        return text, varied(trial, [f"{path}={text}"])
    except ContentError:
        return as_text(value), trial


def _measure(
    run_settings: RunSettings, trial: Trial, path: str, value: Any, change: Decimal
) -> dict[str, Any] | None:
    low, lowered = _moved(trial, path, value, 1 - change)
    high, raised = _moved(trial, path, value, 1 + change)
    if low == high:
        return None
    pair = Pair(
        run_settings.batch(lowered, f"{path}={low}", keep_rows=True),
        run_settings.batch(raised, f"{path}={high}", keep_rows=True),
    )
    run_pairs(run_settings, [[pair]])
    if not pair.wins.pairs:
        return None
    result = pair.describe()
    return {
        "path": path,
        "value": as_text(value),
        "fights": pair.wins.pairs,
        "low": {"value": low, **{key: result["baseline"][key] for key in METRICS}},
        "high": {"value": high, **{key: result["changed"][key] for key in METRICS}},
        **{key: result[key] for key in DIFFERENCE_KEYS},
    }
