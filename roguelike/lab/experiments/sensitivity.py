"""`sweep` with no path: which of the enemies' numbers move the win rate most."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any

from roguelike.content.errors import ContentError
from roguelike.content.paths import value_at
from roguelike.lab.experiments.axes import varied
from roguelike.lab.experiments.pairing import Gaps, Pair, PairGroup, Side, run_pairs
from roguelike.lab.experiments.scaling import as_text, is_literal, scaled
from roguelike.lab.results.summary import BatchResult
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial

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


class _End:
    def __init__(self, value: str, side: Side) -> None:
        self.value, self.win_rate, self.hp_lost = value, side.win_rate.value, side.hp_lost.value


class RankedNumber(Gaps):
    """What one number does, from its low value to its high one."""

    def __init__(self, path: str, value: str, low: str, high: str, pair: Pair) -> None:
        self.path, self.value, self.fights = path, value, pair.wins.pairs
        self.low, self.high = _End(low, Side(pair.before)), _End(high, Side(pair.after))
        super().__init__(pair)


class NumberRanking(BatchResult):
    """The baseline's rates, and the enemies' numbers with the largest effect first."""

    def __init__(
        self, run_settings: RunSettings, batch: FightBatch, change: float, found: list[RankedNumber]
    ) -> None:
        super().__init__(run_settings, batch)
        self.metric = metric = run_settings.metric([batch.trial], [batch.win_rate])
        self.change = change
        self.ranking = sorted(found, key=lambda one: (-abs(one.gap(metric).value), one.path))


def rank(run_settings: RunSettings, trial: Trial, change: float) -> NumberRanking:
    """Move each number down and up by a share, and rank them."""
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
    return NumberRanking(run_settings, baseline, change, ranking).end()


def _moved(trial: Trial, path: str, value: Any, factor: Decimal) -> tuple[str, Trial]:
    """Scale one number. It stays as it is where the content allows no such value."""
    text = scaled(path, value, factor, must_move=True)
    try:
        return text, varied(trial, [f"{path}={text}"])
    except ContentError:
        return as_text(value), trial


def _measure(
    run_settings: RunSettings, trial: Trial, path: str, value: Any, change: Decimal
) -> RankedNumber | None:
    low, lowered = _moved(trial, path, value, 1 - change)
    high, raised = _moved(trial, path, value, 1 + change)
    if low == high:
        return None
    pair = Pair(
        run_settings.batch(lowered, f"{path}={low}", keep_rows=True),
        run_settings.batch(raised, f"{path}={high}", keep_rows=True),
    )
    fights = run_pairs(run_settings, [PairGroup([pair])])
    return RankedNumber(path, as_text(value), low, high, pair) if fights else None
