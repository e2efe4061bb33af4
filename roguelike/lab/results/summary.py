"""A batch's totals as the result of `sim`. All but `run` follows from the seed alone."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from roguelike.engine.core import codes
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.observers.statistics import FULL
from roguelike.lab.execution.jobs import FightError
from roguelike.lab.results.diagnosis import diagnose
from roguelike.lab.results.heading import TrialResult
from roguelike.lab.results.objectives import OverTime, allies_in
from roguelike.lab.results.rates import Rates
from roguelike.lab.results.second_opinion import Opinion
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.stats.distributions import Spread, binned, merged, quantile, round_step
from roguelike.lab.stats.totals import Count, Table, Totals

_LENGTH_BINS = 30
_HEALTH_BINS = 20
_LENGTH_TABLES = ("win_turns", "loss_turns", "timeout_turns")
_MARK_TABLES = {"shown": "marks_shown", "caught": "caught", "avoidable": "avoidable"}
_T = TypeVar("_T")


def lengths_of(totals: Totals) -> Table:
    """Count the fights of each length, whatever their result."""
    return merged(totals[name] for name in _LENGTH_TABLES)


class BatchResult(TrialResult, Rates):
    """What a result about one batch starts with. `sim` adds a second opinion."""

    planner: Rates | None = None
    planner_error: str | None = None

    def __init__(self, run_settings: RunSettings, batch: FightBatch) -> None:
        TrialResult.__init__(self, run_settings, batch.trial)
        Rates.__init__(self, batch)

    def add_opinion(self, opinion: Opinion | None) -> None:
        """Add how the planner did, if it was tried."""
        self.planner = Rates(opinion) if isinstance(opinion, FightBatch) else None
        self.planner_error = str(opinion) if isinstance(opinion, FightError) else None


class Summary(BatchResult):
    """All that `sim` knows of a batch that has at least one fight."""

    def __init__(self, run_settings: RunSettings, batch: FightBatch) -> None:
        super().__init__(run_settings, batch)
        totals, fights, lengths = batch.totals, batch.fights, lengths_of(batch.totals)
        self.band = batch.trial.band
        self.outcomes = _ranked(totals["outcomes"], lambda count: count.times)
        self.hero_turns = sum(turns * count.times for turns, count in lengths.items())
        self.length = _Length(totals, lengths)
        self.hp_left = _Health(totals["hp_left"]) if totals["hp_left"] else None
        self.boss_hp_left = _Health(totals["boss_hp_left"]) if totals["boss_hp_left"] else None
        self.hit_rate = _mean(totals, "swings_at_boss")
        self.enemy_hit_rate = _mean(totals, "swings_at_hero")
        self.no_enemy_in_view = ratio(totals.amount("blind_turns"), self.hero_turns)
        self.damage_taken = _Damage(batch, "taken")
        self.damage_dealt = _Damage(batch, "dealt")
        self.healing = _Healing(
            _divided(totals["hero_healing"], fights), _divided(totals["enemy_healing"], fights)
        )
        self.deaths = _ranked(totals["deaths"], lambda count: count.times)
        self.one_shots = _ranked(totals["one_shots"], lambda count: count.times)
        self.marks = {
            path: {key: totals.count(table, path).times for key, table in _MARK_TABLES.items()}
            for path in sorted(totals["marks_shown"])
        }
        self.phases = _phases(batch)
        self.enemies = _ranked(
            totals["enemies"],
            lambda count: {"appeared": count.times / fights, "died": count.amount / fights},
        )
        self.allies = allies_in(batch)
        self.ally_damage = _divided(totals["ally_damage_by_rule"], fights)
        self.ally_deaths = _ranked(totals["ally_deaths_by_rule"], lambda count: count.times)
        self.over_time = OverTime(batch, quantile(lengths, 90))
        self.uptime = {
            "hero": _divided(totals["hero_statuses"], totals.amount("results")),
            "boss": _divided(totals["boss_statuses"], totals.amount("bosses")),
        }
        self.consumables = {
            path: _Consumable(
                totals.count("consumed", path).amount / fights,
                ratio(totals.count("unused", path).amount, totals.times("deaths")),
            )
            for path in sorted({*totals["consumed"], *totals["unused"]})
        }
        self.abilities = _frequencies(totals["used"], fights)
        self.rules = _frequencies(totals["fired"], fights)
        self.drops = _frequencies(totals["drops"], fights)
        self.notable = _notable(totals, lengths)
        self.warnings = diagnose(batch, self.hero_turns)
        self.end(batch.seconds)


def ratio(part: int, whole: int) -> float | None:
    """Divide, unless there is nothing to divide by."""
    return part / whole if whole else None


def _mean(totals: Totals, name: str) -> float | None:
    return ratio(totals.amount(name), totals.times(name))


def _ranked(table: Table, value: Callable[[Count], _T]) -> dict[str, _T]:
    """Describe each count, the largest first. Ties go by path, never by order of arrival."""
    paths = sorted(table, key=lambda path: (-table[path].amount, -table[path].times, path))
    return {path: value(table[path]) for path in paths}


def _divided(table: Table, whole: int) -> dict[str, float]:
    return _ranked(table, lambda count: ratio(count.amount, whole) or 0.0)


class _Histogram(NamedTuple):
    start: int
    width: int
    wins: list[int]
    losses: list[int]
    timeouts: list[int]


class _Length(Spread):
    def __init__(self, totals: Totals, lengths: Table) -> None:
        super().__init__(lengths)
        # A few very long fights would squeeze all the others into one bin.
        low, high = min(lengths), quantile(lengths, 99)
        width = round(round_step(max(1, (high - low + 1) / _LENGTH_BINS)))
        start = low - low % width
        bins = (high - start) // width + 1
        layers = (binned(totals[name], start, width, bins) for name in _LENGTH_TABLES)
        self.histogram = _Histogram(start, width, *layers)


class _Health(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table, FULL)
        self.histogram = binned(table, 0, FULL // _HEALTH_BINS, _HEALTH_BINS)


class _Blows(NamedTuple):
    per_fight: float
    hits: float
    largest: int


class _Damage:
    def __init__(self, batch: FightBatch, side: Literal["taken", "dealt"]) -> None:
        totals, fights = batch.totals, batch.fights
        self.per_fight = totals.amount(f"{side}_by_rule") / fights
        self.by_source = _divided(totals[f"{side}_by_source"], fights)
        self.by_rule = _ranked(
            totals[f"{side}_by_rule"],
            lambda count: _Blows(count.amount / fights, count.times / fights, count.peak),
        )
        if side == "dealt":
            self.by_target = _divided(totals["dealt_to"], fights)


class _Healing(NamedTuple):
    hero: dict[str, float]
    enemies: dict[str, float]


class _Consumable(NamedTuple):
    used: float
    left_at_death: float | None


class _Reached(NamedTuple):
    fights: int
    mean_turn: float | None


def _phases(batch: FightBatch) -> dict[str, _Reached]:
    """List the phases of each enemy that appeared, in order, reached or not."""
    phases = {}
    for path in sorted(batch.totals["enemies"]):
        kind = batch.trial.content.book.find(path)
        assert isinstance(kind, CreatureKind)
        for phase in kind.phases[1:]:
            count = batch.totals.count("phases", phase.path)
            phases[phase.path] = _Reached(count.fights, ratio(count.amount, count.times))
    return phases


class _Frequency(NamedTuple):
    per_fight: float
    fights: int


def _frequencies(table: Table, fights: int) -> dict[str, _Frequency]:
    return _ranked(table, lambda one: _Frequency((one.amount or one.times) / fights, one.fights))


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
