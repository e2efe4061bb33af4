"""What each single fight added to some of the totals, so that `compare` can pair those too."""

from dataclasses import dataclass, field

from roguelike.engine.model.rulebook import Rulebook
from roguelike.engine.observers.statistics import Statistics
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.stats.layouts import Played

Amounts = dict[tuple[str, str], list[int]]
"""For each measure and path, one amount for each of some consecutive fights."""

MEASURES = {
    "damage_taken_by_rule": "taken_by_rule",
    "damage_taken_by_source": "taken_by_source",
    "damage_dealt_by_rule": "dealt_by_rule",
    "damage_dealt_by_source": "dealt_by_source",
    "hero_healing": "hero_healing",
    "enemy_healing": "enemy_healing",
    "deaths": "deaths",
    "supplies": "consumed",
}
"""Each measure's name in results, and its table in `Statistics`."""


@dataclass
class ChunkWithAmounts(Chunk):
    """A chunk that also has its fights' amounts, if they were asked for."""

    amounts: Amounts = field(default_factory=dict)
    played: list[Played] = field(default_factory=list)
    """One for each run, or for each fight if the arena's layouts are generated."""


class AmountLog:
    """Reads an observer's running totals after each fight."""

    def __init__(self, statistics: Statistics) -> None:
        self._tables = statistics.by_definition
        self._fights = 0
        self._running: dict[str, dict[int, list[int]]] = {measure: {} for measure in MEASURES}

    def note(self) -> None:
        """Take in the fight that has just ended."""
        for measure, table in MEASURES.items():
            running = self._running[measure]
            for index, line in self._tables[table].lines().items():
                if index not in running:
                    running[index] = [0] * (self._fights + 1)
                # A death is counted, and has no amount.
                running[index].append(line[0] if measure == "deaths" else line[1])
        self._fights += 1

    def amounts(self, book: Rulebook) -> Amounts:
        """Give what each fight added."""
        return {
            (measure, book.named[index].path): list(map(int.__sub__, totals[1:], totals))
            for measure, running in self._running.items()
            for index, totals in running.items()
        }


def append_amounts(amounts: Amounts, before: int, added: Amounts, count: int) -> None:
    """Add the amounts of `count` more fights to those of the fights `before` them."""
    for key in added.keys() - amounts.keys():
        amounts[key] = [0] * before
    for key, column in amounts.items():
        column.extend(added.get(key) or [0] * count)
