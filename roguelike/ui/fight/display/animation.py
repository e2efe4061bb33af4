"""Short animations for the blows, shots, blasts and deaths of a frame, played over its picture."""

from collections.abc import Iterator
from typing import NamedTuple

from roguelike.engine.core.geometry import Point, distance, heading, line
from roguelike.engine.observers.events import Event, Party, is_hero
from roguelike.game.frames.picture import Frame, Picture
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.palette import Color

STEP_SECONDS = 0.03
_LONGEST_FLIGHT = 6
_LATEST_START = 8
_MOST_EFFECTS = 24
_CAPTION_STEPS = 8
_STROKES = {(1, 0): "--", (0, 1): "|", (1, 1): "\\", (1, -1): "/"}
_REMAINS = ("**", "**", "++", "++", "::", "··")
_BLAST: Color = (176, 96, 16)
_WARP: Color = (112, 48, 176)
_STRUCK: Color = (224, 224, 224)


class Overlay(NamedTuple):
    """Something drawn on a cell for one step. With no glyph it lights up what is there."""

    cell: Point
    glyph: str
    color: Color
    on_top: bool = False
    """Whether it may hide a creature or a mark."""
    caption: bool = False
    """Whether it is text that may run past its cell."""


Animation = list[list[Overlay]]


def animate(before: Picture, frame: Frame) -> Animation:
    """Lay a frame's effects out in steps, each starting a little after the one before."""
    # A status shows on all lookalikes, so its damage must not show on one.
    doubted = {figure.entity for figure in frame.picture.figures if figure.in_doubt}
    frame = frame._replace(events=tuple(e for e in frame.events if not _status_hurts(e, doubted)))
    steps = _flights(before, frame.picture)
    start = 0
    for event, effect in list(_effects(before, frame))[:_MOST_EFFECTS]:
        if event.event == "death" and event.target is not None:
            # It is gone from the picture, but has to stand there until its turn comes.
            _add(steps, 0, [_standing(before, event.target)] * start)
        _add(steps, start, effect)
        start = min(start + max(0, len(effect) - 2), _LATEST_START)
    _add(steps, 0, [_amounts(frame)] * _CAPTION_STEPS)
    while steps and not steps[-1]:
        steps.pop()
    return steps


def _status_hurts(event: Event, entities: set[int]) -> bool:
    by_status = event.event == "damage" and event.rule.startswith("buffs.")
    return by_status and event.target is not None and event.target.entity in entities


def _add(steps: Animation, start: int, effect: Animation) -> None:
    for index, overlays in enumerate(effect, start):
        steps += [[] for _ in range(index + 1 - len(steps))]
        steps[index] += overlays


def trails(frame: Frame) -> list[Overlay]:
    """Trace each unseen attacker's shot back from the hero. These stay until the next command."""
    shots = {
        (event.source.cell, event.target.cell)
        for event in frame.events
        if event.event in ("attack", "damage", "block")
        and event.source is not None
        and event.target is not None
        and is_hero(event.target)
        and not event.source.seen
        and not _of_mark(frame, event)
    }
    return [
        Overlay(cell, _stroke(start, goal), palette.BAD)
        for start, goal in sorted(shots)
        for cell in _line(frame.picture, start, goal)[:-1]
    ]


def _of_mark(frame: Frame, event: Event) -> bool:
    """Tell whether a blow came from a mark, and so not along a line."""
    return any(
        other.event == "release" and other.cells and other.rule == event.rule
        for other in frame.events
    )


def _effects(before: Picture, frame: Frame) -> Iterator[tuple[Event, Animation]]:
    shown: set[tuple[str, int]] = set()
    flying = {projectile.look.name for projectile in before.projectiles}
    for event in frame.events:
        origin = (event.rule, -1 if event.source is None else event.source.entity)
        if not event.seen:
            continue
        if event.event in ("sweep", "release") and event.cells and origin not in shown:
            shown.add(origin)
            yield event, _sweep(frame.picture, event)
        elif event.event in ("attack", "damage") and origin not in shown:
            shown.add(origin)
            yield event, [] if event.text in flying else _shot(frame.picture, event)
        elif event.event == "move" and event.name == "teleport":
            cells = _in_view(frame.picture, _teleport_cells(frame.picture, event))
            yield event, [[Overlay(cell, "", _WARP) for cell in cells]] * 4
        elif event.event == "move" and event.name == "push" and len(event.cells) == 2:
            yield event, _streak(frame.picture, event.cells[0], event.cells[1], palette.TEXT)
        if event.target is None or not event.target.seen:
            continue
        if event.event == "damage" and event.amount:
            color = palette.DANGER if is_hero(event.target) else _STRUCK
            yield (
                event,
                [[Overlay(cell, "", color) for cell in _cells(frame.picture, event.target)]] * 2,
            )
        elif event.event == "death" and not is_hero(event.target):
            cells = _in_view(frame.picture, _cells(before, event.target))
            yield event, [[Overlay(cell, face, palette.BAD) for cell in cells] for face in _REMAINS]


def _teleport_cells(picture: Picture, event: Event) -> tuple[Point, ...]:
    """Give the two ends of a teleport. One that lands among its doubles lights them all."""
    doubted = {one.entity: one for one in picture.figures if one.in_doubt}
    if event.target is None or event.target.entity not in doubted:
        return event.cells
    return tuple(one.cell for one in doubted.values() if one.visible and one.cell)


def _cells(picture: Picture, party: Party) -> tuple[Point, ...]:
    bodies = (figure.body for figure in picture.figures if figure.entity == party.entity)
    return next(bodies, ()) or (party.cell,)


def _standing(before: Picture, party: Party) -> list[Overlay]:
    return [
        Overlay(cell, figure.glyph, palette.legible(figure.color))
        for figure in before.figures
        if figure.entity == party.entity and figure.visible
        for cell in _cells(before, party)
    ]


def _amounts(frame: Frame) -> list[Overlay]:
    """Write each creature's loss on a free cell above or below it."""
    picture = frame.picture
    losses: dict[int, tuple[Party, int]] = {}
    for event in frame.events:
        if event.event == "damage" and event.amount and event.target and event.target.seen:
            earlier = losses.get(event.target.entity, (event.target, 0))[1]
            losses[event.target.entity] = (event.target, earlier + event.amount)
    if not losses:
        return []
    taken = picture.occupied() | picture.marked()
    captions = []
    for party, amount in losses.values():
        words, cells = f"-{amount}", _cells(picture, party)
        (x, top), (_, bottom) = min(cells, key=lambda c: c[1]), max(cells, key=lambda c: c[1])
        for y in (top - 1, bottom + 1):
            needed = {(x + offset, y) for offset in range((len(words) + 1) // 2)}
            if taken.isdisjoint(needed):
                taken |= needed
                ink = palette.BAD if is_hero(party) else palette.BRIGHT
                captions.append(Overlay((x, y), words, ink, caption=True))
                break
    return captions


def _flights(before: Picture, now: Picture) -> Animation:
    """Run each projectile that has moved along the cells that it had marked."""
    steps: Animation = []
    staying = {(projectile.cell, projectile.path) for projectile in now.projectiles}
    for projectile in before.projectiles:
        if (projectile.cell, projectile.path) not in staying:
            glyph, ink = projectile.look.glyph, palette.legible(projectile.look.color)
            cells = (projectile.cell, *projectile.path)
            stride = -(-len(cells) // _LONGEST_FLIGHT)
            _add(steps, 0, [[Overlay(cell, glyph, ink)] for cell in cells[::stride]])
    return steps


def _in_view(picture: Picture, cells: tuple[Point, ...]) -> list[Point]:
    return [(x, y) for x, y in cells if picture.contains((x, y)) and picture.lit[y][x] == "1"]


def _line(picture: Picture, start: Point, goal: Point) -> list[Point]:
    if not (picture.contains(start) and picture.contains(goal)):
        return []
    return line(start, goal)[1:]


def _stroke(start: Point, goal: Point) -> str:
    dx, dy = heading(start, goal)
    return _STROKES.get((dx, dy)) or _STROKES.get((-dx, -dy), "*")


def _shot(picture: Picture, event: Event) -> Animation:
    if event.source is None or event.target is None or not event.target.seen:
        return []
    color = palette.INFO if is_hero(event.source) else palette.WARNING
    return _streak(picture, event.source.cell, event.target.cell, color)


def _streak(picture: Picture, start: Point, goal: Point, color: Color) -> Animation:
    path = _line(picture, start, goal)[:-1]
    stride = max(1, -(-len(path) // _LONGEST_FLIGHT))
    return [
        [Overlay(cell, _stroke(start, goal), color) for cell in path[index : index + stride]]
        for index in range(0, len(path), stride)
    ]


def _sweep(picture: Picture, event: Event) -> Animation:
    """Light the cells up in a wave that runs away from whoever caused it."""
    cells = _in_view(picture, event.cells)
    if not cells:
        return []
    origin = cells[0] if event.source is None else event.source.cell
    distances = [distance(cell, origin) for cell in cells]
    nearest, depth = min(distances), max(distances) - min(distances) + 1
    waves = min(depth, _LONGEST_FLIGHT)
    steps: Animation = [[] for _ in range(waves + 2)]
    color = palette.SELECTED if is_hero(event.source) else _BLAST
    for cell, away in zip(cells, distances, strict=True):
        arrival = (away - nearest) * waves // depth
        for overlays in steps[arrival : arrival + 3]:
            overlays.append(Overlay(cell, "", color))
    return steps
