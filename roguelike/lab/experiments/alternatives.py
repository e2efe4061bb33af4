"""`sweep --gear` and `sweep --stats`: changes to the hero, each paired against par and ranked."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Generic, NamedTuple, TypeVar

from roguelike.content.arguments.loot import Gear
from roguelike.content.errors import did_you_mean
from roguelike.content.paths import value_at
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.items import Item
from roguelike.engine.model.observer import SILENT
from roguelike.engine.systems.inventory import may_equip, new_item, worn_in
from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import varied
from roguelike.lab.experiments.pairing import Gaps, Pair, Side, run_against
from roguelike.lab.experiments.scaling import scaled, written
from roguelike.lab.results.summary import BatchResult
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial, resolve_trial

_MODIFIED_STATS = ("damage", "accuracy", "evasion", "armor", "strength", "speed", "attack_delay")
_WHOLE_STATS = ("damage", "armor", "strength")
"""The engine rounds these down, which would make a cut larger than a rise."""


class GearChange(NamedTuple):
    """An item in place of one of par's, or in an empty slot."""

    item: str
    level: int
    replaces: str | None


class StatChange(NamedTuple):
    """One of the hero's stats, scaled."""

    stat: str
    factor: float


HeroChange = TypeVar("HeroChange", GearChange, StatChange)


@dataclass(frozen=True)
class Alternative(Generic[HeroChange]):
    """One change to the hero."""

    change: HeroChange
    """What its entry in the ranking says of it."""
    path: str
    value: Any

    @property
    def setting(self) -> str:
        """Its `--set`."""
        plain = isinstance(self.value, str)
        return f"{self.path}={self.value if plain else json.dumps(self.value, ensure_ascii=False)}"


def gear_alternatives(trial: Trial, slot: str) -> list[Alternative[GearChange]]:
    """List each item that the hero can equip in a slot, in place of each that par puts there."""
    if trial.is_campaign:
        raise UsageError(
            f"--gear is for an encounter: the camps of `{trial.encounter}` issue its gear."
        )
    content = trial.content
    kinds = [content.item(name) for name in content.ids("items")]
    slots = sorted({kind.slot for kind in kinds} - {""})
    if slot not in slots:
        hint = did_you_mean(slot, slots) or f" There are: {', '.join(slots)}."
        raise UsageError(f"--gear: there is no slot `{slot}`.{hint}")
    try:
        fight = resolve_trial(replace(trial, builds=None)).open(0, 0, SILENT)
    except RuleError as error:
        raise trial.fight_error(error, seed=0, number=0) from None
    hero = fight.hero
    gear = f"encounters.{trial.encounter}.par.heroes.{trial.hero}.gear"
    alternatives = []
    for name, worn in _worn_entries(trial, worn_in(hero, slot)) or [(f"new_{slot}", None)]:
        level, replaces = (0, None) if worn is None else (worn.level, worn.kind.id)
        alternatives += [
            Alternative(
                GearChange(kind.id, level, replaces),
                f"{gear}.{name}",
                {"item": kind.id, "count": 1},
            )
            for kind in kinds
            if kind.slot == slot
            and kind.id != replaces
            and hero.kind.slots.get(slot, 1) > 0
            and may_equip(fight, hero, new_item(fight, hero, kind, 1, level))
        ]
    if not alternatives:
        raise UsageError(f"--gear: `{trial.hero}` can equip no other item in the slot `{slot}`.")
    return alternatives


def _worn_entries(trial: Trial, worn: Sequence[Item]) -> list[tuple[str, Item | None]]:
    """Find the name under which the hero's gear, or its par, states each item that it wears."""
    entries: dict[str, Gear] = {}
    for layer, _ in trial.content.par_layers(trial.encounter, trial.hero):
        # As when a fight starts, later gear comes first.
        added = {
            name: entries[name].overlaid(entry) if name in entries else entry
            for name, entry in layer.gear.items()
        }
        entries = added | {name: entry for name, entry in entries.items() if name not in added}
    found: dict[str, Item | None] = {}
    for item in worn:
        for name, entry in entries.items():
            is_worn = entry.equipped and entry.count.number != 0 and name not in found
            if is_worn and item.kind.id in (entry.item or [name]):
                found[name] = item
                break
    return list(found.items())


def stat_alternatives(trial: Trial, change: float) -> list[Alternative[StatChange]]:
    """List each of the hero's stats, with its gear counted in, lowered and raised by a share."""
    share = Decimal(str(change))
    return [each for factor in (1 + share, 1 - share) for each in _scaled_stats(trial, factor)]


def _scaled_stats(trial: Trial, factor: Decimal) -> Iterator[Alternative[StatChange]]:
    content = trial.content.unmutated
    hero = f"heroes.{trial.hero}"
    # A hero cannot have no HP at all.
    hp = scaled(f"{hero}.hp", value_at(content, f"{hero}.hp"), factor, must_move=True)
    yield Alternative(StatChange("hp", float(factor)), f"{hero}.hp", hp if factor else "1")
    modifiers = content.model("heroes", trial.hero).modify
    for stat in _MODIFIED_STATS:
        path = f"{hero}.modify.{stat}"
        if isinstance(value_at(content, path), dict):
            path += ".formula"
        old = f"({value_at(content, path)})" if stat in modifiers else "value"
        formula = f"{old} * {written(factor)}"
        formula = f"round({formula})" if stat in _WHOLE_STATS else formula
        yield Alternative(StatChange(stat, float(factor)), path, formula)


class RankedAlternative(Side, Gaps, Generic[HeroChange]):
    """How one alternative did against par."""

    inline = ("change",)

    def __init__(self, alternative: Alternative[HeroChange], pair: Pair) -> None:
        self.change: HeroChange = alternative.change
        self.patch = {alternative.path: alternative.value}
        self.fights = pair.wins.pairs
        Side.__init__(self, pair.after)
        Gaps.__init__(self, pair)


class HeroRanking(BatchResult, Generic[HeroChange]):
    """Par's rates and the alternatives, best first. `asked` has the slot or the share."""

    inline = ("asked",)

    def __init__(
        self,
        run_settings: RunSettings,
        par: FightBatch,
        entries: Sequence[RankedAlternative[HeroChange]],
        asked: Mapping[str, str | float],
    ) -> None:
        super().__init__(run_settings, par)
        self.metric = metric = run_settings.metric([par.trial], [par.win_rate])
        self.ranking: list[RankedAlternative[HeroChange]] = sorted(
            entries, key=lambda entry: -metric.sign * entry.gap(metric).value
        )
        self.end()
        self.asked = asked


def rank_alternatives(
    run_settings: RunSettings,
    trial: Trial,
    alternatives: Sequence[Alternative[HeroChange]],
    asked: Mapping[str, str | float],
) -> HeroRanking[HeroChange]:
    """Fight with each alternative on par's seeds, and rank them."""
    if any(isinstance(each.change, GearChange) for each in alternatives):
        # An item is written into the par, which replaces the builds.
        trial = replace(trial, builds=None)
    baseline = run_settings.batch(trial, "baseline", keep_rows=True)
    entries = []
    for alternative in alternatives:
        if run_settings.dispatcher.interrupted:
            break
        changed = varied(trial, [alternative.setting])
        batch = run_settings.batch(changed, alternative.setting, keep_rows=True)
        pair = run_against(run_settings, baseline, batch)
        if pair.wins.pairs:
            entries.append(RankedAlternative(alternative, pair))
    return HeroRanking(run_settings, baseline, entries, asked)
