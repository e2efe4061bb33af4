"""A turn in a line or two: blows summed, and each sentence ranked so that the least give way."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from roguelike.engine.observers.events import Event, Party, is_hero
from roguelike.ui.fight.display.narration import Sentence, Told, is_adjective, with_count
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Span, flow, wrap
from roguelike.wording import capitalized

_ROWS = 2
_MOST_NAMES = 3


class Rank(IntEnum):
    """When a sentence is shown."""

    NEVER = 0
    ALONE = 1
    """Only if there is nothing else to tell."""
    MINOR = 2
    NOTABLE = 3
    ALWAYS = 4


class Ranked(NamedTuple):
    """A sentence of a digest."""

    sentence: Sentence
    rank: Rank


def is_headline(event: Event, bosses: Collection[int]) -> bool:
    """Tell whether an event is a boss's change of phase, death or escape."""
    return event.event in ("phase", "death", "leave") and _among(event.target, bosses)


def digest(told: Sequence[Told], bosses: Collection[int], announced: bool) -> list[Ranked]:
    """Shorten what a frame has to tell. Where all is `announced`, the map tells of the marks."""
    groups = _grouped(_without_repeated_blocks(told) if announced else told)
    marks = {one.event.rule for one in told if one.marked}
    used = {one.event.rule for one in told if one.event.event == "use"}
    slain = _slain(groups.get("by hero", []), told, bosses)
    ranked: list[Ranked] = []
    for kind, group in groups.items():
        event = group[0].event
        if announced and (event.event in ("warn", "shift", "launch") or _is_pushed(event)):
            continue
        if isinstance(kind, str) and len(group) > 1:
            ranked.append(Ranked(_SUMS[kind](group), Rank.ALWAYS))
        elif len(group) > 1:
            ranked.append(Ranked(_warnings(group), Rank.ALWAYS))
        elif kind == "by hero" and slain:
            whom = slain.title if slain.seen else "something"
            ranked.append(Ranked((f"You kill {whom}.", palette.GOOD), Rank.ALWAYS))
        elif not (slain and event.event == "death" and _among(event.target, [slain.entity])):
            ranked.append(Ranked(group[0].sentence, _rank(event, bosses, marks, used)))
    return [
        Ranked((with_count(words, count), color), rank)
        for ((words, color), rank), count in Counter(ranked).items()
    ]


def fitted(ranked: Sequence[Ranked], columns: int) -> list[Sentence]:
    """Leave out the least of a digest until it fits two rows, or only what must be told is left."""
    kept = [one for one in ranked if one.rank > Rank.ALONE]
    kept = kept or [one for one in ranked if one.rank == Rank.ALONE][:1]
    while len(kept) > 1 and len(set_out(tuple(one.sentence for one in kept), columns)) > _ROWS:
        least = min(reversed(kept), key=lambda one: one.rank)
        if least.rank == Rank.ALWAYS:
            break
        kept.remove(least)
    return [one.sentence for one in kept]


@lru_cache(maxsize=256)
def set_out(sentences: tuple[Span, ...], columns: int) -> Sequence[Sequence[Span]]:
    """Set a turn in rows, all but the first indented. Sentences break only if that saves a row."""
    rows: Sequence[Sequence[Span]] = flow(sentences, columns - 1)
    if len(rows) > _ROWS:
        spaced = [
            ((" " if at > 0 else "") + words, ink) for at, (words, ink) in enumerate(sentences)
        ]
        rows = min(rows, wrap(spaced, columns - 1), key=len)
    return [*rows[:1], *([(" ", None), *row] for row in rows[1:])]


def _without_repeated_blocks(told: Sequence[Told]) -> list[Told]:
    """Keep the first of the hero's blows that each creature stops. One step can make several."""
    kept: dict[object, Told] = {}
    for index, one in enumerate(told):
        event = one.event
        stopped = event.target if event.event == "block" and is_hero(event.source) else None
        kept.setdefault(("block", stopped.entity) if stopped else index, one)
    return list(kept.values())


def _grouped(told: Sequence[Told]) -> dict[object, list[Told]]:
    """Group what is told as one: by the name of a sum, by who warns, or else each by itself."""
    groups: dict[object, list[Told]] = {}
    for index, one in enumerate(told):
        event = one.event
        if _is_fleeting(event, told):
            continue
        if event.event == "warn" and event.source is not None:
            groups.setdefault(("warn", event.source.title), []).append(one)
        else:
            groups.setdefault(_sum_for(event) or index, []).append(one)
    return groups


def _slain(blows: list[Told], told: Sequence[Told], bosses: Collection[int]) -> Party | None:
    """Give the minion that the hero's only blow killed. The kill is told in place of the blow."""
    victim = blows[0].event.target if len(blows) == 1 else None
    if victim is None or victim.entity in bosses:
        return None
    kills = (one.event for one in told if one.event.event == "death" and is_hero(one.event.source))
    return victim if any(_among(kill.target, [victim.entity]) for kill in kills) else None


def _is_pushed(event: Event) -> bool:
    return event.event == "move" and event.name == "push" and not is_hero(event.target)


def _among(party: Party | None, entities: Collection[int]) -> bool:
    return party is not None and party.entity in entities


def _is_fleeting(event: Event, told: Sequence[Told]) -> bool:
    """Tell whether this is a harmless status that both began and ended in the turn."""
    if event.event not in ("buff", "unbuff") or "harmful" in event.tags or event.target is None:
        return False
    same = (one.event for one in told if one.event.rule == event.rule)
    changes = [other.event for other in same if _among(other.target, {event.target.entity})]
    return "buff" in changes and changes[-1] == "unbuff"


def _sum_for(event: Event) -> str:
    """Name the sum that an event belongs in, if any."""
    if event.event == "buff" and is_hero(event.target) and "harmful" in event.tags:
        return "afflictions"
    if event.event != "damage" or not event.amount:
        return ""
    if not is_hero(event.target):
        return "by hero" if is_hero(event.source) else ""
    if event.source is None:
        return "from surroundings"
    return "on hero" if event.source.seen and not is_hero(event.source) else ""


def _total(group: list[Told]) -> int:
    return sum(one.event.amount or 0 for one in group)


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMES:
        names = [names[0], f"{len(names) - 1} others"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _by_hero(group: list[Told]) -> Sentence:
    victims = {one.event.target.entity: one.event.target for one in group if one.event.target}
    first = next(iter(victims.values()))
    whom = f"{len(victims)} creatures" if len(victims) > 1 else first.title
    return f"You hit {whom if first.seen else 'something'} for {_total(group)}.", palette.TEXT


def _on_hero(group: list[Told]) -> Sentence:
    group = sorted(group, key=lambda one: -(one.event.amount or 0))
    names = list(dict.fromkeys(one.event.source.title for one in group if one.event.source))
    if len(names) > 1:
        return f"{capitalized(_listed(names))} hit you for {_total(group)}.", palette.BAD
    means = _listed([one.event.text for one in group if one.event.name != "attack"] or [""])
    times = sum(one.times for one in group)
    often = "twice" if times == 2 else f"{times} times"
    blow = f"{capitalized(names[0])} hits you {often} for {_total(group)}"
    return f"{blow} ({means})." if means else f"{blow}.", palette.BAD


def _from_surroundings(group: list[Told]) -> Sentence:
    causes = _listed([one.event.text for one in group])
    return f"You take {_total(group)} from {causes}.", palette.BAD


def _afflictions(group: list[Told]) -> Sentence:
    names = [one.event.text for one in group]
    if len(set(names)) == 1:
        return group[0].sentence
    if all(map(is_adjective, names)):
        return f"You are {_listed(names)}.", palette.WARNING
    return f"You suffer: {_listed(names)}.", palette.WARNING


def _warnings(group: list[Told]) -> Sentence:
    """Tell what creatures of one name prepare."""
    (words, color), source = group[0].sentence, group[0].event.source
    moves = [one.event.text for one in group]
    if len(set(moves)) == 1 or source is None or not source.seen:
        return with_count(words, len(group)), color
    return f"{capitalized(source.title)} prepares {_listed(moves)}!", color


_SUMS: dict[str, Callable[[list[Told]], Sentence]] = {
    "afflictions": _afflictions,
    "by hero": _by_hero,
    "on hero": _on_hero,
    "from surroundings": _from_surroundings,
}


def _rank_of_blow(event: Event, on_boss: bool, was_marked: bool) -> Rank:
    if is_hero(event.source):
        return Rank.ALWAYS
    if is_hero(event.target):
        return Rank.ALWAYS if event.amount else Rank.ALONE
    if not event.amount:
        return Rank.NEVER
    if was_marked:
        return Rank.ALWAYS if on_boss else Rank.NOTABLE
    if not on_boss:
        return Rank.NEVER
    return Rank.MINOR if event.source is None else Rank.NOTABLE


def _rank(
    event: Event, bosses: Collection[int], marks: Collection[str], used: Collection[str]
) -> Rank:
    by_hero, on_hero = is_hero(event.source), is_hero(event.target)
    on_boss = _among(event.target, bosses)
    match event.event:
        case "attack" | "block" | "damage":
            return _rank_of_blow(event, on_boss, event.rule in marks)
        case "buff" if on_hero:
            return Rank.ALWAYS if "harmful" in event.tags else Rank.NOTABLE
        case "heal" if on_hero and event.rule in used:
            return Rank.ALWAYS
        case "buff" | "unbuff" | "heal" if not (on_hero or on_boss or by_hero):
            return Rank.NEVER
        case "unbuff":
            return Rank.MINOR
        case "death" | "leave" | "phase":
            return Rank.ALWAYS if on_hero or on_boss else Rank.NOTABLE
        case "drop" | "discard" if not by_hero:
            return Rank.NEVER
        case "state":
            return Rank.ALONE
        case "deflect" | "reflect" if not by_hero:
            return Rank.NOTABLE
        case "move":
            return Rank.ALWAYS if on_hero else Rank.NOTABLE
        case "buff" | "heal" | "spawn" | "launch" | "shift" | "interrupt":
            return Rank.NOTABLE
        case "pickup" | "equip" | "unequip" if not by_hero:
            return Rank.MINOR
    return Rank.ALWAYS
