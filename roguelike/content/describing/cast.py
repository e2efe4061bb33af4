"""The creatures that an encounter can bring in, and the statuses that they give."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache

from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model
from roguelike.content.effects.statuses import Apply
from roguelike.content.effects.summoning import Summon
from roguelike.content.models import arenas
from roguelike.content.parts import models_in


@lru_cache(maxsize=64)
def cast(content: Content, encounter: str) -> list[str]:
    """List the creatures that an encounter can bring in: the boss first, summons included."""
    model = content.model("encounters", encounter)
    found: dict[str, None] = {}
    waiting = deque(_creatures_in(model))
    while waiting:
        name = waiting.popleft()
        if name not in found and content.names.has("creatures", name):
            found[name] = None
            waiting += _creatures_in(content.model("creatures", name))
    return sorted(
        found, key=lambda name: model.boss not in content.names.labels_of("creatures", name)
    )


def inflicted(content: Content, names: Iterable[str]) -> list[str]:
    """List the statuses that some creatures' own rules and moves apply."""
    creatures = [content.model("creatures", name) for name in names]
    return list(dict.fromkeys(step.buff for step in models_in(creatures, Apply)))


def _creatures_in(model: Model) -> Iterator[str]:
    for part in models_in(model, Model):
        if isinstance(part, Summon | arenas.Symbol):
            yield from part.creature
        if isinstance(part, arenas.Symbol):
            yield from part.id
        if isinstance(part, arenas.Generate):
            yield from (name.casefold() for name in part.place)
