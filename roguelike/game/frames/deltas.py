"""Pictures as JSON: whole for a keyframe, and otherwise as what changed since the last."""

from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter

from roguelike.engine.core.geometry import Point
from roguelike.engine.model.components import Json
from roguelike.engine.observers.events import Event, EventKind, Party
from roguelike.game.frames.picture import Figure, Picture

_LISTS = ("ground", "lit", "figures")
"""Long fields of which a turn changes few entries."""
_REQUIRED = object()


def plain(value: Any) -> Any:
    """Turn picture values into JSON data, leaving out the fields that are at their defaults."""
    if not isinstance(value, tuple):
        return value
    defaults = getattr(value, "_field_defaults", None)
    if defaults is None:
        return [plain(each) for each in value] if value and isinstance(value[0], tuple) else value
    return {
        name: plain(field)
        for name, field in zip(value._fields, value, strict=True)  # type: ignore[attr-defined]
        if field != defaults.get(name, _REQUIRED)
    }


def write_changes(before: Picture, after: Picture) -> Json:
    """Describe how a picture differs from the one before."""
    return {
        name: _write_entries(old, new) if name in _LISTS else plain(new)
        for name, old, new in zip(Picture._fields, before, after, strict=True)
        if old != new
    }


def _write_entries(before: Any, after: Any) -> Json:
    changed = {
        str(index): plain(entry)
        for index, entry in enumerate(after)
        if index >= len(before) or entry != before[index]
    }
    return {"length": len(after), "at": changed}


@cache
def _reader(field: str) -> TypeAdapter[Any]:
    return TypeAdapter(Picture.__annotations__[field])


def read_event(data: Json) -> Event:
    """Undo `plain` for an event. Pydantic cannot: compiling a class erases its field types."""
    return Event(
        time=float(data["time"]),
        source=_read_party(data.get("source")),
        target=_read_party(data.get("target")),
        amount=None if data.get("amount") is None else int(data["amount"]),
        event=cast(EventKind, str(data["event"])),
        name=str(data.get("name", "")),
        rule=str(data.get("rule", "")),
        text=str(data.get("text", "")),
        tags=tuple(map(str, data.get("tags", ()))),
        cells=tuple((int(x), int(y)) for x, y in data.get("cells", ())),
        seen=bool(data.get("seen")),
        quiet=bool(data.get("quiet")),
    )


def _read_party(data: Json | None) -> Party | None:
    if data is None:
        return None
    x, y = map(int, data["cell"])
    seen = bool(data.get("seen"))
    return Party(str(data["id"]), int(data["entity"]), str(data["title"]), (x, y), seen)


def read_picture(data: Json) -> Picture:
    """Read a keyframe's picture."""
    data = Picture._field_defaults | data
    fields = (_reader(name).validate_python(data[name]) for name in Picture._fields)
    return _checked(Picture(*fields), new_ground=True)


def read_changes(before: Picture, data: Json) -> Picture:
    """Undo `write_changes`. What did not change is shared with the picture before."""
    changes: Json = {
        name: _read_entries(name, getattr(before, name), data[name])
        if name in _LISTS
        else _reader(name).validate_python(data[name])
        for name in Picture._fields
        if name in data
    }
    return _checked(before._replace(**changes), new_ground="ground" in data or "terrain" in data)


def _read_entries(name: str, before: tuple[Any, ...], data: Json) -> tuple[Any, ...]:
    entries = _reader(name).validate_python(list(data["at"].values()))
    changed = dict(zip(map(int, data["at"]), entries, strict=True))
    return tuple(changed[at] if at in changed else before[at] for at in range(data["length"]))


def _checked(picture: Picture, new_ground: bool) -> Picture:
    """Refuse a picture that could not be drawn."""
    width, height = len(picture.ground[0]), len(picture.ground)
    rows = picture.ground + picture.lit
    if len(picture.lit) != height or any(len(row) != width for row in rows):
        raise ValueError("the map is ragged")
    known = set(range(len(picture.terrain)))
    if new_ground and not all(known.issuperset(row) for row in picture.ground):
        raise ValueError("the map has an unknown terrain")
    if picture.hero.cell is None:
        raise ValueError("the hero is nowhere")
    if not all(0 <= x < width and 0 <= y < height for x, y in _points(picture)):
        raise ValueError("something is off the map")
    return picture


def _points(picture: Picture) -> list[Point]:
    figures: tuple[Figure, ...] = (picture.hero, *picture.figures)
    points = [figure.cell for figure in figures if figure.cell is not None]
    points += (point for figure in figures for point in figure.body)
    points += (point for one in picture.projectiles for point in (one.cell, *one.path))
    layers = picture.gases + picture.items
    points += (point for layer in layers for point in layer.cells)
    marks = picture.marks + picture.places
    points += (point for mark in marks for point in (*mark.cells, *mark.landing))
    return points
