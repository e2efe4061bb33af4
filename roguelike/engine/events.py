"""What happened, as objects: for the screen, traces, replays and tests."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from roguelike.engine import codes
from roguelike.engine.components import Buff, Entity, Item, Pending
from roguelike.engine.definitions import Ability, Cause, Move, Rule, Terrain
from roguelike.engine.fight import Fight
from roguelike.engine.limits import NOWHERE, TURN
from roguelike.engine.nodes import Blow
from roguelike.engine.perception import perceives
from roguelike.engine.sight import sees_cell
from roguelike.engine.sink import Sink

_UNSEEN: Final = "something"


@final
class Party:
    """A creature as it was at an event."""

    def __init__(self, fight: Fight, creature: Entity) -> None:
        self.id: Final = "hero" if creature is fight.hero else creature.kind.id
        self.entity: Final = creature.id
        self.title: Final = creature.form.title
        self.cell: Final = (
            fight.grid.x(creature.position.cell),
            fight.grid.y(creature.position.cell),
        )
        self.seen: Final = perceives(fight, creature)


@final
class Event:
    """One thing that happened. The creature that it happened to is the `target`."""

    def __init__(self, time: float, event: str, source: Party | None, target: Party | None) -> None:
        self.time: Final = time
        self.event: Final = event
        self.source: Final = source
        self.target: Final = target
        self.amount: int | None = None
        self.name = ""
        """The id of the rule, status, phase, item, state or result."""
        self.rule = ""
        """The dotted path of the definition behind it."""
        self.text = ""
        """What to call `name` on screen, or the line that was said."""
        self.tags: list[str] = []
        self.cells: Final[list[tuple[int, int]]] = []
        self.seen = (source is not None and source.seen) or (target is not None and target.seen)
        """Whether the hero could tell that it happened."""

    def as_json(self) -> dict[str, Any]:
        """Give the event as a line of a trace, without the keys that do not apply."""
        data: dict[str, Any] = {"time": self.time, "event": self.event}
        for role, party in (("source", self.source), ("target", self.target)):
            if party is not None:
                data[role] = party.id
                data[role + "_entity"] = party.entity
        if self.amount is not None:
            data["amount"] = self.amount
        for key, text in (("name", self.name), ("rule", self.rule), ("text", self.text)):
            if text:
                data[key] = text
        if self.tags:
            data["tags"] = self.tags
        if self.cells:
            data["cells"] = [[x, y] for x, y in self.cells]
        return data


def _called(party: Party | None) -> str:
    return party.title if party is not None and party.seen else _UNSEEN


@final
class Recorder(Sink):
    """Builds an event for everything that it is told."""

    def __init__(self, curious: bool = False) -> None:
        super().__init__()
        self.curious = curious
        self.events: list[Event] = []

    def drain(self) -> list[Event]:
        """Hand over the events so far, and start a new list."""
        events = self.events
        self.events = []
        return events

    def _add(self, fight: Fight, name: str, source: Entity | None, target: Entity | None) -> Event:
        event = Event(
            fight.time / TURN,
            name,
            None if source is None else Party(fight, source),
            None if target is None else Party(fight, target),
        )
        self.events.append(event)
        return event

    def _blame(self, event: Event, cause: Cause) -> Event:
        event.name = cause.id
        event.rule = cause.path
        event.text = cause.name if cause.personal else cause.holder.name
        return event

    def _strike(self, event: Event, blow: Blow) -> Event:
        event.tags = blow.labels.names()
        if blow.surprise:
            event.tags.append("surprise")
        return self._blame(event, blow.cause)

    def _status(self, event: Event, buff: Buff) -> None:
        event.name = buff.kind.id
        event.rule = buff.kind.path
        event.text = buff.kind.name
        event.tags = ["harmful"] if buff.kind.harmful else []
        event.seen = event.target is not None and event.target.seen and not buff.kind.hidden

    def _goods(self, event: Event, item: Item) -> Event:
        event.name = item.kind.id
        event.rule = item.kind.path
        event.text = item.kind.name
        event.amount = item.count
        return event

    def _mark(self, fight: Fight, event: Event, cells: list[int]) -> None:
        for cell in cells:
            if cell != NOWHERE:
                event.cells.append((fight.grid.x(cell), fight.grid.y(cell)))
                event.seen = event.seen or sees_cell(fight, fight.hero, cell)

    def spawned(self, fight: Fight, creature: Entity) -> None:
        event = self._add(fight, "spawn", fight.find(creature.summoner), creature)
        event.amount = creature.health.hp
        self._mark_own(fight, event, creature)

    def _mark_own(self, fight: Fight, event: Event, creature: Entity) -> None:
        cell = creature.position.cell
        event.cells.append((fight.grid.x(cell), fight.grid.y(cell)))

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        event = self._add(fight, "move", None, creature)
        event.name = manner
        self._mark(fight, event, [origin, creature.position.cell])
        if creature.flags & codes.INVISIBLE:
            event.seen = perceives(fight, creature)

    def attacked(
        self, fight: Fight, attacker: Entity, defender: Entity, blow: Blow, hit: bool
    ) -> None:
        event = self._strike(self._add(fight, "attack", attacker, defender), blow)
        event.tags.append("hit" if hit else "miss")

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        self._strike(self._add(fight, "damage", attacker, victim), blow).amount = amount

    def blocked(self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
        self._strike(self._add(fight, "block", attacker, victim), blow)

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: Cause) -> None:
        self._blame(self._add(fight, "heal", None, creature), cause).amount = amount

    def buffed(self, fight: Fight, source: Entity | None, bearer: Entity, buff: Buff) -> None:
        self._status(self._add(fight, "buff", source, bearer), buff)

    def unbuffed(self, fight: Fight, bearer: Entity, buff: Buff) -> None:
        self._status(self._add(fight, "unbuff", None, bearer), buff)

    def phase_began(self, fight: Fight, creature: Entity) -> None:
        self._blame(self._add(fight, "phase", None, creature), creature.form)

    def died(self, fight: Fight, killer: Entity | None, victim: Entity, cause: Cause) -> None:
        self._blame(self._add(fight, "death", killer, victim), cause)

    def left(self, fight: Fight, creature: Entity) -> None:
        self._add(fight, "leave", None, creature)

    def state_changed(self, fight: Fight, creature: Entity) -> None:
        self._add(fight, "state", None, creature).name = codes.STATE_NAMES[creature.brain.state]

    def levelled(self, fight: Fight, creature: Entity) -> None:
        self._add(fight, "level", None, creature).amount = creature.progress.level

    def dropped(self, fight: Fight, source: Entity | None, item: Item) -> None:
        self._mark(fight, self._goods(self._add(fight, "drop", source, None), item), [item.cell])

    def handled(self, fight: Fight, creature: Entity, item: Item, action: str) -> None:
        self._goods(self._add(fight, action, creature, None), item)

    def used(self, fight: Fight, user: Entity, ability: Ability, item: Item | None) -> None:
        event = self._blame(self._add(fight, "use", user, None), ability)
        if item is not None:
            event.text = f"{ability.name} {item.kind.name}"

    def consumed(self, fight: Fight, item: Item, count: i64) -> None:
        self._goods(self._add(fight, "consume", None, None), item).amount = count

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        self._blame(
            self._add(fight, "act" if isinstance(rule, Move) else "rule", owner, None), rule
        )

    def passed_over(self, fight: Fight, owner: Entity, move: Move, reason: str) -> None:
        self._blame(self._add(fight, "pass", owner, None), move).text = reason

    def warned(self, fight: Fight, owner: Entity, pending: Pending) -> None:
        event = self._blame(self._add(fight, "warn", owner, None), pending.cause)
        self._mark(fight, event, pending.cells)

    def released(self, fight: Fight, pending: Pending) -> None:
        event = self._add(fight, "release", fight.find(pending.owner), None)
        self._mark(fight, self._blame(event, pending.cause), pending.cells)

    def interrupted(self, fight: Fight, owner: Entity, pending: Pending) -> None:
        self._blame(self._add(fight, "interrupt", None, owner), pending.cause)

    def swept(self, fight: Fight, owner: Entity, cells: list[int], cause: Cause) -> None:
        self._mark(fight, self._blame(self._add(fight, "sweep", owner, None), cause), cells)

    def terrain_changed(self, fight: Fight, cell: i64, terrain: Terrain) -> None:
        event = self._add(fight, "terrain", None, None)
        event.name = terrain.id
        event.text = terrain.appearance().name
        self._mark(fight, event, [cell])
        event.seen = event.seen and terrain.disguise is None

    def said(self, fight: Fight, owner: Entity, target: Entity | None, text: str) -> None:
        event = self._add(fight, "say", owner, target)
        event.text = text.replace("{self}", _called(event.source))
        event.text = event.text.replace("{target}", _called(event.target))
        event.seen = event.seen or fight.is_boss(owner)

    def ended(self, fight: Fight) -> None:
        event = self._add(fight, "end", None, None)
        event.name = codes.RESULT_NAMES[fight.result]
        event.text = fight.outcome
        event.seen = True
