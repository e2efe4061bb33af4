"""How a fight went for the hero."""

from collections import Counter
from collections.abc import Iterable

from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.observers.events import Event, EventKind, is_hero
from roguelike.game.frames.picture import Frame


def _on_hero(events: Iterable[Event], name: EventKind) -> list[Event]:
    return [one for one in events if one.event == name and is_hero(one.target)]


def _blame(event: Event) -> str:
    """Name the cause of some damage: `Witch`, `Witch's scalding wave` or `poison`."""
    if event.source is None:
        return event.text
    if is_hero(event.source):
        return f"your own {event.text}"
    title = event.source.title
    return title if event.name == "attack" or event.text == title else f"{title}'s {event.text}"


def cause_of_death(frame: Frame) -> str:
    """Name what killed the hero in this frame, if anything did."""
    return next(map(_blame, _on_hero(frame.events, "death")), "")


def unused_healing(hero: Entity) -> list[Item]:
    """List the stacks in a hero's pack that a bot would have healed with."""
    return [
        item
        for item in hero.inventory.items
        if any(
            ability.consumes and advice.occasion.name == "heal"
            for ability in item.kind.trait.abilities
            for advice in ability.advice
        )
    ]


def harm_taken(frames: Iterable[Frame]) -> list[tuple[str, int]]:
    """Add up the damage to the hero by its cause, the greatest first."""
    totals: Counter[str] = Counter()
    for frame in frames:
        for event in _on_hero(frame.events, "damage"):
            totals[_blame(event)] += event.amount or 0
    return (+totals).most_common()
