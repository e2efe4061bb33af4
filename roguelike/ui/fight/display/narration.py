"""The log's sentences for what happened in a frame. Only what the hero could tell is told."""

from collections import Counter
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from roguelike.content.formulas.to_text import plural, with_article
from roguelike.engine.observers.events import Event, EventKind, Party, is_hero
from roguelike.game.frames.picture import Frame
from roguelike.ui.fight.display.compass import bearing
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.palette import Color
from roguelike.wording import capitalized

Sentence = tuple[str, Color]

_HANDLING: dict[EventKind, str] = {
    "pickup": "pick up",
    "equip": "equip",
    "unequip": "take off",
    "discard": "drop",
}
_STATES = {"fleeing": "flees", "sleeping": "falls asleep", "hunting": "starts hunting"}
_ENDINGS = {
    "win": ("You have won!", palette.GOOD),
    "loss": ("You have lost.", palette.BAD),
    "timeout": ("Time has run out.", palette.WARNING),
}


class Told(NamedTuple):
    """An event, or several like ones added up, and its sentence."""

    event: Event
    times: int
    sentence: Sentence
    marked: bool
    """Whether it came of a mark that landed."""


def told_of(frame: Frame) -> list[Told]:
    """Tell a frame event by event."""
    narrator = _Narrator(frame)
    marks = {event.rule for event in frame.events if event.event == "release"}
    return [
        Told(event, times, (capitalized(sentence[0]), sentence[1]), event.rule in marks)
        for event, times in _merged(_with_doubles_alike(frame))
        if (sentence := narrator.tell(event, times)) is not None
    ]


def sentences_of(told: list[Told]) -> list[Sentence]:
    """Give the whole of what is told. A sentence that repeats is counted."""
    counts = Counter(one.sentence for one in told)
    return [(with_count(words, count), color) for (words, color), count in counts.items()]


def with_count(words: str, count: int) -> str:
    """Add to a sentence how often it happened, if more than once."""
    stem = words.rstrip(".!")
    return words if count == 1 else f"{stem} (x{count}){words[len(stem) :]}"


def _merged(events: tuple[Event, ...]) -> list[tuple[Event, int]]:
    merged: dict[object, tuple[Event, int]] = {}
    for index, event in enumerate(_causes_first(events)):
        if event.quiet or not event.seen:
            continue
        key: object = index
        if event.event in ("damage", "heal") and event.target is not None:
            source = event.source and (event.source.title, event.source.seen)
            key = (event.event, source, event.target.entity, event.rule)
        earlier, times = merged.get(key, (event._replace(amount=0), 0))
        merged[key] = (
            earlier._replace(amount=(earlier.amount or 0) + (event.amount or 0)),
            times + 1,
        )
    return list(merged.values())


def _causes_first(events: tuple[Event, ...]) -> list[Event]:
    """Tell a blow before what it sets off, though the rules on a hit run before its damage."""
    hits: dict[object, int] = {}
    places: list[int] = []
    for index, event in enumerate(events):
        blow = (event.rule, *(party and party.entity for party in (event.source, event.target)))
        if event.event == "attack" and "hit" in event.tags:
            hits[blow] = index
        places.append(hits.pop(blow, index) if event.event in ("damage", "block") else index)
    return [events[index] for index in sorted(range(len(events)), key=places.__getitem__)]


def _with_doubles_alike(frame: Frame) -> tuple[Event, ...]:
    """Give lookalikes one name, and order what they prepare by cell: an original acts first."""
    names = {figure.entity: figure.name for figure in frame.picture.figures if figure.in_doubt}
    if not names:
        return frame.events

    def renamed(party: Party | None) -> Party | None:
        return party and party._replace(title=names.get(party.entity, party.title))

    events = [
        event._replace(source=renamed(event.source), target=renamed(event.target))
        for event in frame.events
    ]
    cells = {
        index: event.source.cell
        for index, event in enumerate(events)
        if event.event == "warn" and event.source and event.source.entity in names
    }
    moved = dict(zip(cells, sorted(cells, key=cells.__getitem__), strict=True))
    return tuple(events[moved.get(index, index)] for index in range(len(events)))


def _verb(party: Party | None, plain: str) -> str:
    if is_hero(party):
        return plain
    first, space, rest = plain.partition(" ")
    return f"{first}{'es' if first.endswith(('s', 'ch')) else 's'}{space}{rest}"


def _is(party: Party | None) -> str:
    return "are" if is_hero(party) else "is"


def is_adjective(status: str) -> bool:
    """Tell `rooted` and `burning` from `poison` and `speed`."""
    endings = ("ed", "en", "ing", "ible", "able", "ous", "less", "gry", "zzy", "sty", "eepy")
    return status.endswith(endings) and not status.endswith("eed")


def _own_doing(events: tuple[Event, ...]) -> list[Event]:
    """List the jumps and leavings that are part of an ability, or of the jumper's wind-up."""
    found: list[Event] = []
    released = set()
    for event in events:
        if event.event == "release" and event.source is not None:
            released.add(event.source.entity)
        elif event.name == "teleport" and event.target and event.target.entity in released:
            found.append(event._replace(amount=0))
    if events and events[0].event == "use":
        for event in takewhile(lambda each: each.source is None or is_hero(each.source), events):
            if event.event == "leave" or (event.name == "teleport" and is_hero(event.target)):
                found.append(event._replace(amount=0))
    return found


class _Narrator:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.times = 1
        self.used = {event.rule for event in frame.events if event.event == "use"}
        self.own_doing = _own_doing(frame.events)
        self.tellers: dict[EventKind, Callable[[Event], Sentence | None]] = {
            "attack": self._miss,
            "damage": self._damage,
            "block": self._block,
            "heal": self._heal,
            "buff": self._gain,
            "unbuff": self._lose,
            "warn": self._warn,
            "release": self._release,
            "use": self._use,
            "deflect": self._deflect,
            "reflect": self._deflect,
            **dict.fromkeys(_HANDLING, self._handle),
        }

    def tell(self, event: Event, times: int) -> Sentence | None:
        self.times = times
        # "You use Leap." has told it, and better than "You teleport." would.
        if event in self.own_doing:
            return None
        return self.tellers.get(event.event, self._change)(event)

    def _name(self, party: Party | None) -> str:
        if is_hero(party):
            return "you"
        if party is None or party.seen:
            return "something" if party is None else party.title
        direction = bearing(self.frame.picture.hero.cell or party.cell, party.cell)
        return f"something to the {direction}" if direction else "something"

    def _recognised(self, party: Party | None) -> Party | None:
        """Count one that was seen to vanish as seen, if the hero knows it."""
        known = party and any(f.entity == party.entity for f in self.frame.picture.figures)
        return party._replace(seen=True) if party and known else party

    def _does(self, party: Party | None, verb: str) -> str:
        return f"{self._name(party)} {_verb(party, verb)}"

    def _means(self, event: Event) -> str:
        """Name the move or rule behind something, unless the log has just done so."""
        notes = [] if event.name == "attack" or event.rule in self.used else [event.text]
        if "surprise" in event.tags and is_hero(event.source):
            notes.append("by surprise")
        return f" ({', '.join(notes)})" if any(notes) else ""

    def _miss(self, event: Event) -> Sentence | None:
        if "miss" not in event.tags:
            return None
        return (
            f"{self._does(event.source, 'miss')} {self._name(event.target)}{self._means(event)}.",
            palette.DIM,
        )

    def _damage(self, event: Event) -> Sentence | None:
        color = palette.BAD if is_hero(event.target) and event.amount else palette.TEXT
        if event.source is None:
            cause = " damage" if event.rule in self.used else f" from {event.text}"
            words = f"{self._does(event.target, 'take')} {event.amount}{cause}."
            return (words, color) if event.amount else None
        if is_hero(event.source) and is_hero(event.target):
            return (
                (f"Your own {event.text} hurts you for {event.amount}.", color)
                if event.amount
                else None
            )
        times = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
        blow = f"{self._does(event.source, 'hit')} {self._name(event.target)}{times}"
        return f"{blow} for {event.amount or 'no harm'}{self._means(event)}.", color

    def _block(self, event: Event) -> Sentence | None:
        if event.source is None:
            return None
        whose = "your" if is_hero(event.source) else f"{self._name(event.source)}'s"
        color = palette.WARNING if is_hero(event.source) else palette.DIM
        return f"{self._does(event.target, 'shrug off')} {whose} {event.text or 'attack'}.", color

    def _heal(self, event: Event) -> Sentence | None:
        if is_hero(event.target):
            # The trickle of regeneration is on the bar; in the log it would drown the rest.
            return (f"You heal {event.amount}.", palette.GOOD) if event.amount != 1 else None
        return (
            f"{self._does(event.target, 'heal')} {event.amount}{self._means(event)}.",
            palette.WARNING,
        )

    def _gain(self, event: Event) -> Sentence | None:
        if self.frame.command is None and is_hero(event.target):
            return None
        name, harmful = self._name(event.target), "harmful" in event.tags
        color = palette.WARNING if harmful == is_hero(event.target) else palette.INFO
        if is_adjective(event.text):
            return f"{name} {_is(event.target)} {event.text}.", color
        if harmful:
            return f"{event.text} afflicts {name}.", color
        return f"{self._does(event.target, 'gain')} {capitalized(event.text)}.", color

    def _lose(self, event: Event) -> Sentence | None:
        name, own = self._name(event.target), is_hero(event.target)
        color = palette.INFO if own else palette.DIM
        if is_adjective(event.text):
            return f"{name} {_is(event.target)} no longer {event.text}.", color
        return f"{event.text} ends{'' if own else f' for {name}'}.", color

    def _warn(self, event: Event) -> Sentence | None:
        if event.source is None or is_hero(event.source):
            return None
        if event.text == event.source.title:
            return (f"Beware: {event.text}!", palette.ACCENT) if event.cells else None
        return f"{self._does(event.source, 'prepare')} {event.text}!", palette.ACCENT

    def _release(self, event: Event) -> Sentence | None:
        reached = (later.target for later in self.frame.events if later.rule == event.rule)
        if not event.cells or any(reached) or not is_hero(event.source):
            return None
        return f"{event.text} goes off, and hits nobody.", palette.TEXT

    def _deflect(self, event: Event) -> Sentence | None:
        verb, way = ("send", "back") if event.event == "reflect" else ("strike", "down")
        color = palette.GOOD if is_hero(event.source) else palette.WARNING
        return f"{self._does(event.source, verb)} the {event.text} {way}.", color

    def _use(self, event: Event) -> Sentence | None:
        verb, _, item = event.text.partition(" the ")
        if verb.casefold() == item.casefold():
            return f"You use {capitalized(item)}.", palette.TEXT
        if event.rule.startswith(("items.", "enchantments.")):
            # The text of an item's ability starts with its verb.
            return f"You {event.text[:1].lower()}{event.text[1:]}.", palette.TEXT
        return f"You use {capitalized(event.text)}.", palette.TEXT

    def _handle(self, event: Event) -> Sentence | None:
        goods = _goods(event) if (event.amount or 1) > 1 else f"the {event.text}"
        return f"{self._does(event.source, _HANDLING[event.event])} {goods}.", palette.INFO

    def _change(self, event: Event) -> Sentence | None:
        name, target = self._name(event.target), event.target
        match event.event:
            case "say":
                return event.text, palette.ACCENT
            case "launch" if not is_hero(event.source):
                return f"{self._does(event.source, 'launch')} {_several(event)}.", palette.WARNING
            case "shift":
                return f"{self._name(event.source)}'s {event.text} shifts with it.", palette.GOOD
            case "end":
                return _ENDINGS.get(event.name)
            case "drop" if not is_hero(event.source) and event.source is not None:
                return f"{self._name(event.source)} drops {_goods(event)}.", palette.INFO
            case "phase":
                return f"{name} enters a new phase: {event.text}!", palette.ACCENT
            case "death":
                color = palette.BAD if is_hero(target) else palette.GOOD
                return f"{self._does(target, 'die')}.", color
            case "level":
                return f"{self._does(target, 'gain')} a level: {event.amount}!", palette.GOOD
            case "interrupt":
                return f"{name} breaks off {event.text}.", palette.GOOD
            case "leave":
                return f"{name} is gone.", palette.TEXT
            case "spawn" if self.frame.command is not None and target is not None and target.seen:
                return f"{name} appears.", palette.WARNING
            case "move" if event.name == "teleport":
                return f"{self._does(self._recognised(target), 'teleport')}.", palette.INFO
            case "move" if event.name == "push":
                return f"{name} {_is(target)} sent flying.", palette.TEXT
            case "state" if event.name in _STATES and self.frame.command is not None:
                return f"{name} {_STATES[event.name]}.", palette.DIM
        return None


def _goods(event: Event) -> str:
    return f"{event.text} x{event.amount}" if (event.amount or 1) > 1 else event.text


def _several(event: Event) -> str:
    count = event.amount or 1
    return with_article(event.text) if count == 1 else f"{count} {plural(event.text)}"
