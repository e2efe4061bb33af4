"""What a played fight cost its hero, to be charged for fights that are not played."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from roguelike.bots.runner import play_out
from roguelike.engine.core import codes
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.inventory import consume
from roguelike.game.campaign.run import Run

_MOST_TURNS = 300
"""A bot that is stuck must not hold up the start of a fight."""


@dataclass(frozen=True)
class Wear:
    """How a fight went. Its time and variables decide feats."""

    lost: bool
    hp: int
    """Lost, less any healing."""
    charges: dict[str, float]
    """Spent, by item."""
    items: Counter[str]
    """Used up."""
    time: int
    hero_variables: dict[str, Any]
    fight_variables: dict[str, Any]

    def charge(self, fight: Fight) -> None:
        """End a fight that has just begun as a win at this cost."""
        hero, used = fight.hero, self.items.copy()
        hero.health.hp = max(1, min(hero.health.maximum, hero.health.hp - self.hp))
        for item in hero.inventory.items.copy():
            item.charges = max(0.0, item.charges - self.charges.get(item.kind.id, 0.0))
            if count := min(item.count, used[item.kind.id]):
                used[item.kind.id] -= count
                consume(fight, hero, item, count)
        hero.variables.read(self.hero_variables, fight.book)
        fight.variables.read(self.fight_variables, fight.book)
        fight.time, fight.result = self.time, codes.WON


def wear_of(run: Run) -> Wear:
    """Let a bot play the fight that a run is camped before. The run stays as it is."""
    content = run.content.with_more_mutators(run.way.stage.mutators)
    setup = run.setup()._replace(timed=True)
    fight = setup.open(content)
    hero = fight.hero
    hp, charges, counts = hero.health.hp, _charges(fight), _counts(fight)
    bot = content.make_bot(content.quick_bot("campaigns", run.plan.id), setup.encounter)
    play_out(fight, bot, _MOST_TURNS)
    return Wear(
        fight.result == codes.LOST,
        hp - hero.health.hp,
        {item: max(0.0, charges.get(item, 0.0) - left) for item, left in _charges(fight).items()},
        counts - _counts(fight),
        fight.time,
        hero.variables.write(fight.book),
        fight.variables.write(fight.book),
    )


def _charges(fight: Fight) -> dict[str, float]:
    return {item.kind.id: item.charges for item in fight.hero.inventory.items}


def _counts(fight: Fight) -> Counter[str]:
    counts = Counter[str]()
    for item in fight.hero.inventory.items:
        counts[item.kind.id] += item.count
    return counts
