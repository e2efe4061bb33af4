"""A batch's totals as the JSON of `sim`. Every key follows from the seed, and from nothing else."""

from collections.abc import Callable
from typing import Any

from roguelike.engine.core import codes
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.observers.statistics import FULL
from roguelike.lab.execution.batches import Batch
from roguelike.lab.results.diagnosis import diagnose
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.distributions import binned, merged, quantile, round_step, spread
from roguelike.lab.stats.totals import Count, Table, Totals

_LENGTH_BINS = 30
_HEALTH_BINS = 20
_LENGTH_TABLES = {"wins": "win_turns", "losses": "loss_turns", "timeouts": "timeout_turns"}


def rates(batch: Batch) -> dict[str, Any]:
    """Give the counts of results, and the win rate and the harm with their intervals."""
    return {
        "fights": batch.fights,
        "wins": batch.wins,
        "losses": batch.totals.count("results", codes.LOST).times,
        "timeouts": batch.totals.count("results", codes.TIMED_OUT).times,
        "win_rate": batch.win_rate,
        "win_rate_interval": list(batch.interval),
        "hp_lost": batch.hp_lost,
        "hp_lost_interval": list(batch.hp_lost_interval),
        "unhurt": batch.unhurt,
        "unhurt_interval": list(batch.unhurt_interval),
    }


def lengths_of(totals: Totals) -> Table:
    """Count the fights of each length, whatever their result."""
    return merged(totals[name] for name in _LENGTH_TABLES.values())


def summarize(run_settings: RunSettings, batch: FightBatch) -> dict[str, Any]:
    """Give all that `sim` knows of a batch that has at least one fight."""
    totals = batch.totals
    lengths = lengths_of(totals)
    hero_turns = sum(turns * count.times for turns, count in lengths.items())
    return {
        **run_settings.heading(batch.trial),
        **rates(batch),
        "band": _band(batch.trial),
        "outcomes": _ranked(totals["outcomes"], lambda count: count.times),
        "hero_turns": hero_turns,
        "length": _length(totals, lengths),
        "hp_left": _health(totals["hp_left"]),
        "boss_hp_left": _health(totals["boss_hp_left"]),
        "hit_rate": _ratio(totals.amount("swings_at_boss"), totals.times("swings_at_boss")),
        "enemy_hit_rate": _ratio(totals.amount("swings_at_hero"), totals.times("swings_at_hero")),
        "no_enemy_in_view": _ratio(totals.amount("blind_turns"), hero_turns),
        **_damage(totals, batch.fights),
        "phases": _phases(batch),
        **_events(totals, batch.fights),
        "notable": _notable(totals, lengths),
        "warnings": diagnose(batch, hero_turns),
        **run_settings.run_keys(batch),
    }


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _ranked(table: Table, value: Callable[[Count], Any]) -> dict[str, Any]:
    """Describe each count, the largest first. Ties go by path, never by order of arrival."""
    paths = sorted(table, key=lambda path: (-table[path].amount, -table[path].times, path))
    return {path: value(table[path]) for path in paths}


def _band(trial: Trial) -> list[float] | None:
    band = trial.content.model("encounters", trial.encounter).band
    return None if band is None else list(band)


def _length(totals: Totals, lengths: Table) -> dict[str, Any]:
    # A few very long fights would squeeze all the others into one bin.
    low, high = min(lengths), quantile(lengths, 99)
    width = round(round_step(max(1, (high - low + 1) / _LENGTH_BINS)))
    start = low - low % width
    bins = (high - start) // width + 1
    layers = {name: binned(totals[key], start, width, bins) for name, key in _LENGTH_TABLES.items()}
    return {**spread(lengths), "histogram": {"start": start, "width": width, **layers}}


def _health(table: Table) -> dict[str, Any] | None:
    if not table:
        return None
    return {
        **spread(table, FULL),
        "histogram": binned(table, 0, FULL // _HEALTH_BINS, _HEALTH_BINS),
    }


def _damage(totals: Totals, fights: int) -> dict[str, Any]:
    def per_fight(name: str) -> dict[str, Any]:
        return _ranked(totals[name], lambda count: count.amount / fights)

    def blows(count: Count) -> dict[str, Any]:
        return {
            "per_fight": count.amount / fights,
            "hits": count.times / fights,
            "largest": count.peak,
        }

    def damage(side: str) -> dict[str, Any]:
        return {
            "per_fight": totals.amount(f"{side}_by_rule") / fights,
            "by_source": per_fight(f"{side}_by_source"),
            "by_rule": _ranked(totals[f"{side}_by_rule"], blows),
        }

    return {
        "damage_taken": damage("taken"),
        "damage_dealt": {**damage("dealt"), "by_target": per_fight("dealt_to")},
        "healing": {"hero": per_fight("hero_healing"), "enemies": per_fight("enemy_healing")},
        "deaths": _ranked(totals["deaths"], lambda count: count.times),
        "one_shots": _ranked(totals["one_shots"], lambda count: count.times),
        "marks": {
            path: {
                "shown": totals["marks_shown"][path].times,
                **{key: totals.count(key, path).times for key in ("caught", "avoidable")},
            }
            for path in sorted(totals["marks_shown"])
        },
    }


def _phases(batch: FightBatch) -> dict[str, Any]:
    """List the phases of each enemy that appeared, in order, reached or not."""
    phases = {}
    for path in sorted(batch.totals["enemies"]):
        kind = batch.trial.content.book.find(path)
        assert isinstance(kind, CreatureKind)
        for phase in kind.phases[1:]:
            count = batch.totals.count("phases", phase.path)
            phases[phase.path] = {
                "fights": count.fights,
                "mean_turn": _ratio(count.amount, count.times),
            }
    return phases


def _events(totals: Totals, fights: int) -> dict[str, Any]:
    def uptime(name: str, ticks: int) -> dict[str, Any]:
        return _ranked(totals[name], lambda count: count.amount / ticks if ticks else 0.0)

    def frequency(count: Count) -> dict[str, Any]:
        return {"per_fight": (count.amount or count.times) / fights, "fights": count.fights}

    return {
        "enemies": _ranked(
            totals["enemies"],
            lambda count: {"appeared": count.times / fights, "died": count.amount / fights},
        ),
        "uptime": {
            "hero": uptime("hero_statuses", totals.amount("results")),
            "boss": uptime("boss_statuses", totals.amount("bosses")),
        },
        "consumables": {
            path: {
                "used": totals.count("consumed", path).amount / fights,
                "left_at_death": _ratio(
                    totals.count("unused", path).amount, totals.times("deaths")
                ),
            }
            for path in sorted({*totals["consumed"], *totals["unused"]})
        },
        "abilities": _ranked(totals["used"], frequency),
        "rules": _ranked(totals["fired"], frequency),
        "drops": _ranked(totals["drops"], frequency),
    }


def _notable(totals: Totals, lengths: Table) -> dict[str, int | None]:
    """Name the fights worth watching. Of equals, the first is taken."""

    def least(table: Table) -> int | None:
        return table[min(table)].first if table else None

    timeouts = totals["results"].get(codes.TIMED_OUT)
    return {
        "quickest_loss": least(totals["loss_turns"]),
        "median": lengths[quantile(lengths, 50)].first,
        "closest_win": least(totals["hp_left"]),
        "first_timeout": None if timeouts is None else timeouts.first,
    }
