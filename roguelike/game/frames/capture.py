"""Capturing a fight and its events as the plain values of `picture`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Grid, Point, heading
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.actions import actions_this_turn
from roguelike.engine.knowledge.disguise import (
    Guise,
    in_shown_order,
    lookalikes,
    shown_health,
    shown_kind,
)
from roguelike.engine.knowledge.mark_trials import MarkTrial
from roguelike.engine.knowledge.readings import (
    fight_gauges,
    gauges_of,
    intent_of,
    item_timers,
    mark_turns,
    status_turns,
)
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.bodies import cells_of, square_at
from roguelike.engine.model.definitions import CreatureKind, Gas, ItemKind, Move, Phase, Terrain
from roguelike.engine.model.encounter import Encounter
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import Ground
from roguelike.engine.model.mark import Flight, Mark
from roguelike.engine.observers.events import Event
from roguelike.engine.systems.space.marks import all_marks
from roguelike.game.frames.picture import (
    Appearance,
    Figure,
    Frame,
    Gauge,
    Layer,
    Picture,
    SeenMark,
    SeenProjectile,
    SeenStatus,
)

_MOST_TRIALS = 40
"""The marks whose damage is worked out. Each needs a copy of the fight."""


def frame_of(fight: Fight, events: Iterable[Event], command: dict[str, Any] | None) -> Frame:
    """Capture a fight, with the events that led up to this moment."""
    return Frame(picture_of(fight), tuple(events), command)


def picture_of(fight: Fight) -> Picture:
    """Capture what the hero sees and remembers."""
    view = View(fight)
    hero = fight.hero
    terrain, ground = _ground(view.ground)
    groups, actions = lookalikes(fight), actions_this_turn(view)
    announced = _boss_announces(fight.encounter) or any(
        shown_kind(one).announces for one in view.known_creatures() if view.hostile(one)
    )
    marks, places = view.marks(), view.places_to_stand()
    # The marks are read from the guess, in which a double's are as its original's.
    known = view.apparent_fight() if announced and hero.alive and (marks or places) else None
    return Picture(
        title=fight.encounter.name,
        turn=fight.hero_turns,
        result=codes.RESULT_NAMES[fight.result],
        level=0 if hero.kind.next_level is None else hero.experience.level,
        terrain=terrain,
        ground=ground,
        lit=_lit(fight),
        hero=_hero(fight, announced),
        figures=tuple(
            _seen_figure(
                fight, creature, Guise(fight, creature, groups), actions.get(creature.id, 0)
            )
            if creature.sighting.visible
            else _remembered_figure(fight, creature, Guise(fight, creature, groups))
            for creature in in_shown_order(view.known_creatures(), groups)
        ),
        gases=_gases(fight, view),
        items=_items(view),
        marks=_marks(fight, known, marks, bool(groups)),
        projectiles=tuple(
            _projectile(fight, mark, mark.flight)
            for mark in fight.delayed
            if mark.flight is not None
        ),
        gauges=tuple(Gauge(*reading) for reading in fight_gauges(fight)),
        places=_marks(fight, known, places, bool(groups)),
        announced=announced,
    )


@lru_cache(maxsize=16)
def _boss_announces(encounter: Encounter) -> bool:
    kinds = (named for named in encounter.book.named if isinstance(named, CreatureKind))
    return any(kind.announces and kind.labels.has(encounter.boss) for kind in kinds)


def _hero(fight: Fight, announced: bool) -> Figure:
    hero = fight.hero
    figure = _seen_figure(fight, hero, Guise(fight, hero, {}), 0)
    if not announced:
        return figure
    if not hero.flags & codes.STIFF:
        # There the arrow would only repeat the last step, and hide the ground.
        figure = figure._replace(facing=None)
    gauges = [Gauge(*reading) for reading in gauges_of(fight, hero, by_item=True)]
    gauges += [Gauge(name, turns, timer=True) for name, turns in item_timers(fight)]
    return figure._replace(gauges=tuple(gauges))


def _points(grid: Grid, cells: Iterable[int]) -> tuple[Point, ...]:
    return tuple(map(grid.point, cells))


def _rows(grid: Grid, cells: bytes) -> list[bytes]:
    starts = (grid.cell(0, y) for y in range(grid.height))
    return [cells[start : start + grid.width] for start in starts]


def _flags(**flags: bool) -> tuple[str, ...]:
    return tuple(name for name, is_set in flags.items() if is_set)


def _terrain_look(kind: Terrain) -> Appearance:
    flags = _flags(
        solid=kind.solid,
        opaque=kind.opaque,
        pit=kind.pit,
        hazard=kind.hazard,
        raised=kind.height > 0,
    )
    return Appearance(kind.id, kind.name, kind.glyph, kind.color, kind.background, flags)


@lru_cache(maxsize=4)
def _ground(ground: Ground) -> tuple[tuple[Appearance, ...], tuple[tuple[int, ...], ...]]:
    rows = _rows(ground.grid, ground.cells)
    # Sorted by id, because the codes depend on the order in which content was loaded.
    used = sorted(set(b"".join(rows)), key=lambda code: ground.kinds[code].id)
    indexes = bytes.maketrans(bytes(used), bytes(range(len(used))))
    looks = tuple(_terrain_look(ground.kinds[code]) for code in used)
    return looks, tuple(tuple(row.translate(indexes)) for row in rows)


def _lit(fight: Fight) -> tuple[str, ...]:
    near = fight.memory.radius + 1
    digits = fight.memory.view.translate(b"1" * near + b"0" * (256 - near))
    return tuple(row.decode() for row in _rows(fight.grid, digits))


def _gas_look(gas: Gas) -> Appearance:
    flags = _flags(harmful=gas.harmful, burning=gas.spread == codes.SPREAD_BURN)
    return Appearance(gas.id, gas.name, gas.glyph, gas.color, "", flags)


def _gases(fight: Fight, view: View) -> tuple[Layer, ...]:
    layers = (
        Layer(_gas_look(cloud.gas), _points(view.grid, sorted(filter(view.sees, cloud.cells))))
        for cloud in fight.clouds
    )
    return tuple(sorted(layer for layer in layers if layer.cells))


def _items(view: View) -> tuple[Layer, ...]:
    cells: dict[ItemKind, list[int]] = {}
    for item in view.items():
        cells.setdefault(item.kind, []).append(item.cell)
    return tuple(
        Layer(Appearance(kind.id, kind.name, kind.glyph, kind.color), _points(view.grid, where))
        for kind, where in cells.items()
    )


def _projectile(fight: Fight, mark: Mark, flight: Flight) -> SeenProjectile:
    kind, cell = flight.kind, fight.grid.point(flight.cell)
    path = _points(fight.grid, (ahead for ahead in mark.path() if ahead != flight.cell))
    return SeenProjectile(
        Appearance(kind.id, kind.name, kind.glyph, kind.color or flight.launcher.color),
        cell,
        heading(cell, path[0]) if path else heading((0, 0), (flight.dx, flight.dy)),
        path,
    )


def _marks(
    fight: Fight, known: Fight | None, shown: list[Mark], among_doubles: bool
) -> tuple[SeenMark, ...]:
    if known is not None and len(shown) > _MOST_TRIALS:
        known = None
    marks = [seen for mark in shown for seen in _seen_marks(fight, mark, _trial(known, mark))]
    # An original's wind-up would come before those of its doubles.
    return tuple(sorted(marks, key=lambda mark: mark.cells) if among_doubles else marks)


def _trial(known: Fight | None, mark: Mark) -> MarkTrial | None:
    """Try a guess's version of a mark. It has none of the wind-up of one who was never seen."""
    if known is None:
        return None
    for guessed in all_marks(known):
        alike = (guessed.owner, guessed.due, guessed.cause.id) == (
            mark.owner,
            mark.due,
            mark.cause.id,
        )
        if alike and guessed.cells == mark.cells:
            return MarkTrial(known, guessed)
    return None


def _seen_marks(fight: Fight, mark: Mark, trial: MarkTrial | None) -> list[SeenMark]:
    """Give a mark, and a projectile's burst as a second one, since no arrows show that."""
    seen = SeenMark(
        mark.cause.shown_name(),
        mark.owner,
        mark_turns(fight, mark),
        _points(fight.grid, mark.path()),
        projectile=mark.flight is not None,
        windup=mark.flight is None and isinstance(mark.cause, Move),
        damage=0 if trial is None else trial.damage,
        spent=0 if trial is None else trial.spent,
        landing=() if trial is None else _points(fight.grid, trial.landing),
    )
    if not mark.burst:
        return [seen]
    return [seen, seen._replace(cells=_points(fight.grid, mark.burst), projectile=False)]


@lru_cache(maxsize=256)
def _future(phase: Phase) -> tuple[tuple[float, ...], int]:
    """Give the thresholds left in this life, and the number of lives after it."""
    thresholds: list[float] = []
    lives = 0
    later = phase.next
    while later is not None:
        if later.starts is None:
            lives += 1
        elif lives == 0 and later.threshold >= 0:
            thresholds.append(later.threshold)
        later = later.next
    return tuple(thresholds), lives


def _look(creature: Entity, guise: Guise) -> tuple[str, str, str, tuple[str, ...]]:
    """Give a title, glyph, colour and art. A double changes with its original, where they match."""

    def of(phase: Phase, kind: CreatureKind) -> tuple[Any, ...]:
        return phase.title, phase.glyph, phase.color or kind.color, tuple(phase.art)

    look = of(guise.phase, guise.kind)
    if guise.kind is not creature.kind:
        own, first = (
            of(creature.sighting.phase, creature.kind),
            of(guise.kind.phases[0], guise.kind),
        )
        look = tuple(c if a == b else a for a, b, c in zip(own, first, look, strict=True))
    return look


def _remembered_figure(fight: Fight, creature: Entity, guise: Guise) -> Figure:
    grid, phase, kind, cell = fight.grid, guise.phase, guise.kind, creature.sighting.cell
    phases, lives = _future(phase)
    large = creature.size > 1 and cell != NOWHERE
    title, glyph, color, art = _look(creature, guise)
    return Figure(
        creature.id,
        kind.id,
        title,
        glyph,
        color,
        *shown_health(fight, creature),
        cell=None if cell == NOWHERE else grid.point(cell),
        boss=fight.is_boss(creature),
        hostile=fight.hostile(fight.hero, creature),
        ally=creature.faction is fight.hero.faction,
        phase=phase.name if phase.number else "",
        phases=phases,
        lives=lives,
        body=_points(grid, square_at(grid, cell, creature.size)) if large else (),
        size=creature.size,
        art=art,
        segment_glyph=creature.kind.segment_glyph,
        pronoun=kind.pronoun,
        in_doubt=guise.in_doubt,
    )


def _seen_figure(fight: Fight, creature: Entity, guise: Guise, acts: int) -> Figure:
    grid, position, windup = fight.grid, creature.position, guise.windup
    # The hero's own facing matters only beside a creature that is `stiff`.
    watched = (creature, *fight.memory.visible) if creature is fight.hero else (creature,)
    stiff = any(one.flags & codes.STIFF for one in watched)
    statuses = tuple(
        SeenStatus(
            status.kind.id,
            status.kind.name,
            status.kind.color,
            status_turns(fight, status),
            status.kind.harmful,
            status.power,
        )
        for status in guise.statuses
    )
    return _remembered_figure(fight, creature, guise)._replace(
        cell=grid.point(View(fight).cell_of(creature)),
        body=_points(grid, cells_of(grid, creature)) if creature.large else (),
        visible=True,
        state=codes.STATE_NAMES[creature.brain.state],
        facing=grid.direction(position.facing) if stiff else None,
        winding="" if windup is None else windup.cause.name,
        statuses=statuses,
        acts=acts,
        gauges=tuple(Gauge(*reading) for reading in gauges_of(fight, guise.model)),
        intent=intent_of(fight, guise.model),
        invulnerable=bool(guise.model.flags & codes.INVULNERABLE),
    )
