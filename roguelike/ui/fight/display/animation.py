"""Short animations for the shots, beams and blasts of a frame, played over its picture."""

from collections.abc import Iterator
from typing import NamedTuple

from roguelike.engine.core.geometry import Point, heading, line
from roguelike.engine.observers.events import Event, is_hero
from roguelike.game.frames.picture import Frame, Picture
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.palette import Color

STEP_SECONDS = 0.03
_LONGEST_FLIGHT = 6
_LATEST_START = 8
_MOST_EFFECTS = 24
_STROKES = {(1, 0): "--", (0, 1): "|", (1, 1): "\\", (1, -1): "/"}
_BLAST: Color = (176, 96, 16)
_WARP: Color = (112, 48, 176)
_STRUCK: Color = (224, 224, 224)


class Overlay(NamedTuple):
    """Something drawn on a cell for one step. With no glyph it lights up what is there."""

    cell: Point
    glyph: str
    color: Color


Animation = list[list[Overlay]]


def animate(frame: Frame) -> Animation:
    """Lay a frame's effects out in steps, each starting a little after the one before."""
    steps: Animation = []
    start = 0
    for _, effect in zip(range(_MOST_EFFECTS), _effects(frame), strict=False):
        for index, overlays in enumerate(effect, start):
            steps += [[] for _ in range(index + 1 - len(steps))]
            steps[index] += overlays
        start = min(start + max(0, len(effect) - 2), _LATEST_START)
    return steps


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
    }
    return [
        Overlay(cell, _stroke(start, goal), palette.BAD)
        for start, goal in sorted(shots)
        for cell in _line(frame.picture, start, goal)[:-1]
    ]


def _effects(frame: Frame) -> Iterator[Animation]:
    shown: set[tuple[str, int]] = set()
    for event in frame.events:
        origin = (event.rule, -1 if event.source is None else event.source.entity)
        if not event.seen:
            continue
        if event.event in ("sweep", "release") and event.cells and origin not in shown:
            shown.add(origin)
            yield _sweep(frame.picture, event)
        elif event.event in ("attack", "damage") and origin not in shown:
            shown.add(origin)
            yield _shot(frame.picture, event)
        elif event.event == "move" and event.name == "teleport":
            yield [[Overlay(cell, "", _WARP) for cell in _in_view(frame.picture, event.cells)]] * 4
        if event.event == "damage" and event.amount and event.target and event.target.seen:
            color = palette.DANGER if is_hero(event.target) else _STRUCK
            yield [[Overlay(event.target.cell, "", color)]] * 2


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
    start, goal = event.source.cell, event.target.cell
    path = _line(picture, start, goal)[:-1]
    color = palette.INFO if is_hero(event.source) else palette.WARNING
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
    x, y = cells[0] if event.source is None else event.source.cell
    distances = [max(abs(cell[0] - x), abs(cell[1] - y)) for cell in cells]
    nearest, depth = min(distances), max(distances) - min(distances) + 1
    waves = min(depth, _LONGEST_FLIGHT)
    steps: Animation = [[] for _ in range(waves + 2)]
    color = palette.SELECTED if is_hero(event.source) else _BLAST
    for cell, distance in zip(cells, distances, strict=True):
        arrival = (distance - nearest) * waves // depth
        for overlays in steps[arrival : arrival + 3]:
            overlays.append(Overlay(cell, "", color))
    return steps
