"""Signs that a batch measures the bot's limits rather than the boss's strength."""

from collections.abc import Iterator

from roguelike.engine.model.definitions import ItemKind
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.lab.simulation.trials import needs_tactics
from roguelike.lab.stats.formatting import percent
from roguelike.lab.stats.intervals import wilson
from roguelike.lab.stats.totals import Totals

_TIMEOUTS = 0.01
_SEARCHING = 0.25
_PACING = 0.1
_AVOIDABLE = 0.15
_UNUSED_SHARE = 0.5
_FEW_FIGHTS = 20
_HEALING = "heal"
"""The occasion on which an item's `advice` says that it restores HP."""


def diagnose(batch: FightBatch, hero_turns: int) -> list[str]:
    """Warn of each sign. A bot that always wins is not the limit, however it plays."""
    if batch.wins == batch.fights or batch.fights < _FEW_FIGHTS:
        return []
    return [
        *_signs_of_being_stuck(batch, hero_turns),
        *_avoidable_damage(batch.totals),
        *_unused_items(batch),
        *_below_band(batch),
    ]


def _signs_of_being_stuck(batch: FightBatch, hero_turns: int) -> Iterator[str]:
    totals, fights, timeouts = batch.totals, batch.fights, batch.timeouts
    if totals["bosses"] and not totals["bosses"].keys() & totals["dealt_to"].keys():
        yield "The boss never took damage: the bot may not know how to hurt it."
    if timeouts > _TIMEOUTS * fights:
        yield f"{percent(timeouts / fights)} of fights timed out: the bot may be stuck."
    paced = totals.amount("paced_turns")
    if paced > _PACING * hero_turns:
        yield f"The bot paced between two cells for {percent(paced / hero_turns)} of its turns."
    blind = totals.amount("blind_turns")
    if blind > _SEARCHING * hero_turns:
        yield f"The bot had no enemy in view for {percent(blind / hero_turns)} of its turns."


def _avoidable_damage(totals: Totals) -> Iterator[str]:
    avoidable, taken = totals.amount("avoidable"), totals.amount("taken_by_rule")
    if avoidable > _AVOIDABLE * taken:
        yield (
            f"{percent(avoidable / taken)} of the damage taken came from marked cells that the "
            "bot had time to leave."
        )


def _unused_items(batch: FightBatch) -> Iterator[str]:
    totals = batch.totals
    deaths = totals.times("deaths")
    untouched = []
    for path, left in sorted(totals["unused"].items()):
        if wilson(left.fights, deaths)[0] <= _UNUSED_SHARE:
            continue
        if _heals(batch, path):
            share = percent(left.fights / deaths)
            yield f"In {share} of its deaths the bot still held {_name(batch, path)}."
        elif path not in totals["consumed"]:
            untouched.append(_name(batch, path))
    if untouched and batch.interval[1] < 0.5:
        yield f"The bot lost most fights, and never used {', '.join(untouched)}."


def _below_band(batch: FightBatch) -> Iterator[str]:
    trial = batch.trial
    if trial.band is not None and batch.win_rate < trial.band[0] and needs_tactics(trial):
        command = trial.command("solve", batch.seed)
        yield f"It wins less than intended: `{command}` looks for better tactics."


def _name(batch: FightBatch, path: str) -> str:
    return batch.trial.content.book.find(path).name


def _heals(batch: FightBatch, path: str) -> bool:
    kind = batch.trial.content.book.find(path)
    assert isinstance(kind, ItemKind)
    advice = [each for ability in kind.trait.abilities for each in ability.advice]
    return any(each.occasion.name == _HEALING for each in advice)
