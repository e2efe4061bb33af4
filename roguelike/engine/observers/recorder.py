"""The observer that builds an event for everything that happens."""

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Point
from roguelike.engine.core.limits import NOWHERE, TURN
from roguelike.engine.model.bodies import aimed_cell
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import (
    Ability,
    EffectSource,
    Move,
    Named,
    ProjectileKind,
    Rule,
    Terrain,
)
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Blow, Scope
from roguelike.engine.model.observer import Handling, Observer
from roguelike.engine.model.templates import Template
from roguelike.engine.observers.events import Event, EventKind, Party, is_hero
from roguelike.engine.systems.space.perception import perceives
from roguelike.engine.systems.space.sight import sees_cell

_UNSEEN: Final = "something"


def _party(fight: Fight, creature: Entity | None) -> Party | None:
    if creature is None:
        return None
    return Party(
        "hero" if creature is fight.hero else creature.kind.id,
        int(creature.id),
        creature.phase.title,
        fight.grid.point(aimed_cell(fight.grid, fight.hero, creature)),
        perceives(fight, creature),
    )


def _called(party: Party | None) -> str:
    return party.title if party is not None and party.seen else _UNSEEN


def _event(fight: Fight, kind: EventKind, source: Entity | None, target: Entity | None) -> Event:
    first = _party(fight, source)
    second = _party(fight, target)
    seen = (first is not None and first.seen) or (second is not None and second.seen)
    return Event(fight.time / TURN, kind, first, second, seen=seen)


def _about(event: Event, named: Named) -> Event:
    return event._replace(name=named.id, rule=named.path, text=named.name)


def _noticed(event: Event, creature: Entity) -> Event:
    """Let the hero know that a creature which it knows of is gone, wherever that was."""
    if event.target is None or event.target.seen or not creature.sighting.known:
        return event
    target = event.target._replace(title=creature.sighting.phase.title, seen=True)
    return event._replace(target=target, seen=True)


def _caused(event: Event, cause: EffectSource) -> Event:
    return event._replace(name=cause.id, rule=cause.path, text=cause.shown_name())


def _of_blow(event: Event, blow: Blow, more_tags: list[str]) -> Event:
    tags = blow.labels.names() + (["surprise"] if blow.surprise else []) + more_tags
    return _caused(event, blow.cause)._replace(tags=tuple(tags))


def _of_status(event: Event, status: Status) -> Event:
    kind = status.kind
    seen = event.target is not None and event.target.seen and not kind.hidden
    return _about(event, kind)._replace(tags=("harmful",) if kind.harmful else (), seen=seen)


def _of_item(event: Event, item: Item, count: i64) -> Event:
    return _about(event, item.kind)._replace(amount=int(count))


def _on_cells(event: Event, fight: Fight, cells: Iterable[int]) -> Event:
    points: list[Point] = []
    seen = event.seen
    for cell in cells:
        if cell != NOWHERE:
            points.append(fight.grid.point(cell))
            seen = seen or sees_cell(fight, fight.hero, cell)
    return event._replace(cells=tuple(points), seen=seen)


def _is_quiet(cause: EffectSource) -> bool:
    return isinstance(cause, Rule) and cause.quiet


def _always_told(event: Event) -> bool:
    hurts_hero = event.event in ("attack", "damage") and is_hero(event.target)
    return hurts_hero or event.event in ("say", "death", "phase", "end")


@final
class Recorder(Observer):
    """Keeps the events until they are drained."""

    def __init__(self, wants_reasons: bool = False) -> None:
        super().__init__()
        self.wants_reasons = wants_reasons
        self.events: list[Event] = []
        self._quiet_rules: i64 = 0

    def _add(self, event: Event, quiet: bool = False) -> None:
        if (quiet or self._quiet_rules > 0) and not _always_told(event):
            event = event._replace(quiet=True)
        self.events.append(event)

    def quieted(self, change: i64) -> None:
        self._quiet_rules += change

    def drain(self) -> list[Event]:
        """Hand over the events so far, and start a new list."""
        events = self.events
        self.events = []
        return events

    def spawned(self, fight: Fight, creature: Entity) -> None:
        event = _event(fight, "spawn", fight.find(creature.summoner), creature)
        cells = (fight.grid.point(creature.position.cell),)
        self._add(event._replace(amount=int(creature.health.hp), cells=cells))

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        event = _event(fight, "move", None, creature)
        event = _on_cells(event, fight, [origin, creature.position.cell])
        seen = perceives(fight, creature) if creature.flags & codes.INVISIBLE else event.seen
        self._add(event._replace(name=manner, seen=seen))

    def attacked(
        self, fight: Fight, attacker: Entity, defender: Entity, blow: Blow, hit: bool
    ) -> None:
        event = _event(fight, "attack", attacker, defender)
        self._add(_of_blow(event, blow, ["hit" if hit else "miss"]))

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        event = _of_blow(_event(fight, "damage", attacker, victim), blow, [])
        self._add(event._replace(amount=int(amount)))

    def blocked(self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
        self._add(_of_blow(_event(fight, "block", attacker, victim), blow, []))

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
        event = _caused(_event(fight, "heal", None, creature), cause)
        self._add(event._replace(amount=int(amount)))

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        self._add(_of_status(_event(fight, "buff", source, bearer), status))

    def status_ended(self, fight: Fight, bearer: Entity, status: Status) -> None:
        self._add(_of_status(_event(fight, "unbuff", None, bearer), status))

    def phase_began(self, fight: Fight, creature: Entity) -> None:
        self._add(_caused(_event(fight, "phase", None, creature), creature.phase))

    def died(
        self, fight: Fight, killer: Entity | None, victim: Entity, cause: EffectSource
    ) -> None:
        self._add(_noticed(_caused(_event(fight, "death", killer, victim), cause), victim))

    def left(self, fight: Fight, creature: Entity) -> None:
        self._add(_noticed(_event(fight, "leave", None, creature), creature))

    def state_changed(self, fight: Fight, creature: Entity) -> None:
        event = _event(fight, "state", None, creature)
        self._add(event._replace(name=codes.STATE_NAMES[creature.brain.state]))

    def levelled(self, fight: Fight, creature: Entity) -> None:
        event = _event(fight, "level", None, creature)
        self._add(event._replace(amount=int(creature.experience.level)))

    def dropped(self, fight: Fight, source: Entity | None, item: Item) -> None:
        event = _of_item(_event(fight, "drop", source, None), item, item.count)
        self._add(_on_cells(event, fight, [item.cell]))

    def handled(self, fight: Fight, creature: Entity, item: Item, action: Handling) -> None:
        self._add(_of_item(_event(fight, action, creature, None), item, item.count))

    def used(self, fight: Fight, user: Entity, ability: Ability, item: Item | None) -> None:
        event = _caused(_event(fight, "use", user, None), ability)
        if item is not None:
            event = event._replace(text=f"{ability.name} the {item.kind.name}")
        self._add(event, ability.quiet)

    def consumed(self, fight: Fight, item: Item, count: i64) -> None:
        self._add(_of_item(_event(fight, "consume", None, None), item, count))

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        kind: EventKind = "act" if isinstance(rule, Move) else "rule"
        self._add(_caused(_event(fight, kind, owner, None), rule), rule.quiet)

    def passed_over(self, scope: Scope, source: EffectSource, reason: str) -> None:
        if isinstance(source, Move):
            event = _event(scope.fight, "pass", scope.owner, None)
            self._add(_caused(event, source)._replace(text=reason))

    def warned(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        if mark.flight is None:
            event = _caused(_event(fight, "warn", owner, None), mark.cause)
            self._add(_on_cells(event, fight, mark.cells), _is_quiet(mark.cause))

    def shifted(self, fight: Fight, owner: Entity, old: Mark, new: Mark) -> None:
        event = _caused(_event(fight, "shift", owner, None), new.cause)
        self._add(_on_cells(event, fight, new.cells))

    def launched(self, fight: Fight, owner: Entity, kind: ProjectileKind, count: i64) -> None:
        event = _caused(_event(fight, "launch", owner, None), kind)
        self._add(event._replace(amount=int(count)))

    def deflected(self, fight: Fight, creature: Entity, mark: Mark, back: bool) -> None:
        event = _caused(_event(fight, "reflect" if back else "deflect", creature, None), mark.cause)
        self._add(_on_cells(event, fight, [mark.aim]))

    def released(self, fight: Fight, mark: Mark) -> None:
        if mark.flight is None:
            event = _caused(_event(fight, "release", fight.find(mark.owner), None), mark.cause)
            self._add(_on_cells(event, fight, mark.cells), _is_quiet(mark.cause))

    def interrupted(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        self._add(_caused(_event(fight, "interrupt", None, owner), mark.cause))

    def swept(self, fight: Fight, owner: Entity, cells: vec[i64], cause: EffectSource) -> None:
        event = _caused(_event(fight, "sweep", owner, None), cause)
        self._add(_on_cells(event, fight, cells))

    def terrain_changed(self, fight: Fight, cell: i64, terrain: Terrain) -> None:
        event = _on_cells(_event(fight, "terrain", None, None), fight, [cell])
        seen = event.seen and terrain.disguise is None
        text = terrain.appearance().name
        self._add(event._replace(name=terrain.id, text=text, seen=seen))

    def said(self, scope: Scope, text: Template) -> None:
        event = _event(scope.fight, "say", scope.owner, scope.target)
        line = text.fill(scope).replace("{self}", _called(event.source))
        line = line.replace("{target}", _called(event.target))
        seen = event.seen or scope.fight.is_boss(scope.owner)
        self._add(event._replace(text=line, seen=seen))

    def ended(self, fight: Fight) -> None:
        event = _event(fight, "end", None, None)
        result = codes.RESULT_NAMES[fight.result]
        self._add(event._replace(name=result, text=fight.outcome, seen=True))
