"""An idea is one change to an encounter's tactics. A plan is several, applied in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from roguelike.content.paths import value_at
from roguelike.lab.simulation.trials import Trial

Tactics = dict[str, Any]
"""`targets`, `moves`, `avoid` and `cross`, as a mod writes them."""


@dataclass(frozen=True)
class Idea:
    """A change to the tactics, and the sentence that gives it as advice."""

    text: str
    topic: str = field(compare=False)
    """A plan holds one idea on a topic. A move is named after it."""
    changes: Tactics = field(compare=False)
    tempting: bool = field(default=False, compare=False)
    """Whether players would try it, so that it is worth saying if it loses."""
    gives: frozenset[str] = field(default=frozenset(), compare=False)
    needs: str = field(default="", compare=False)
    """An item, a status or a habit that it depends on. It is tried with ideas that give that."""


Plan = tuple[Idea, ...]


def move(
    text: str, topic: str, condition: str, *tactics: Any, priority: int = 0, **notes: Any
) -> Idea:
    """Make the idea of one move. It states every key, since it may replace a move of that name."""
    keys = {"priority": priority, "if": condition or True, "do": list(tactics)}
    return Idea(text, topic, {"moves": {topic: keys}}, **notes)


def extended(plan: Plan, ideas: Plan) -> Plan:
    """Add ideas to a plan, in place of any on the same topics."""
    topics = {idea.topic for idea in ideas}
    return (*(idea for idea in plan if idea.topic not in topics), *ideas)


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Tactics:
    """Merge by key, as a patch does."""
    result = dict(base)
    for key, value in changes.items():
        below = result.get(key)
        both = isinstance(value, Mapping) and isinstance(below, Mapping)
        result[key] = merged(result[key], value) if both else value
    return result


class GivenTactics:
    """The tactics that a trial's hero is given, and where a plan's changes go."""

    def __init__(self, trial: Trial) -> None:
        self.path = f"encounters.{trial.encounter}.tactics"
        written = dict(value_at(trial.content, self.path) or {})
        own = written.pop("heroes", {}).get(trial.hero)
        self._hero = trial.hero
        self._tactics = written if own is None else {**written, "heroes": {trial.hero: own}}
        shared = trial.content.heroes_for(trial.encounter) != [trial.hero]
        self._for_one_hero = shared or own is not None
        self.layers: Sequence[Tactics] = [written, own or {}]

    def changes(self, plan: Plan) -> Tactics:
        """Give a plan as a change to the encounter's `tactics`, which leaves other heroes alone."""
        changes: Tactics = {}
        for idea in plan:
            changes = merged(changes, idea.changes)
        return {"heroes": {self._hero: changes}} if changes and self._for_one_hero else changes

    def with_plan(self, plan: Plan) -> Tactics:
        """Give the whole tactics, after a plan."""
        return merged(self._tactics, self.changes(plan))
