"""The sidebar's list of who is in view. Like creatures share a row, and bosses come first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Figure, Picture
from roguelike.ui.fight.display.compass import ARROWS, bearing
from roguelike.ui.fight.display.labels import ACTS, gauge_label, status_label
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, flow, pad, range_text

_STATES = {"sleeping": "asleep", "wandering": "unaware", "fleeing": "fleeing"}
_BOSS_NOTES = 4
_OTHER_NOTES = 2
_GROUP_MARGINS = 7
"""The columns of a row that hold neither a name nor HP."""


class Cost(NamedTuple):
    """What waiting a turn can cost the hero, with the marks under it that land later."""

    damage: int = 0
    is_maximum: bool = False
    can_kill: bool = False
    kills_in_turn: bool = False
    """Whether it can kill with no help from a later mark or from turns that the hero loses."""
    is_exact: bool = False
    spent: int = 0
    """What it takes from the hero's shown variables."""


class Outlook(NamedTuple):
    """What a live fight works out beyond its picture."""

    foe: int = -1
    """The entity that the odds are against."""
    odds: Sequence[Text] = ()
    harms: Mapping[tuple[int, str], int] = {}
    """The most damage that marks will do, by entity and by the mark's name."""
    cost: Cost = Cost()


class _Need(IntEnum):
    """The order in which lines get a row."""

    BOSS = 0
    URGENT = 1
    """A boss's notes, and the row of the nearest enemy or of one that winds up."""
    ODDS = 2
    ROW = 3
    NOTE = 4
    FURTHER_NOTE = 5


class _Line(NamedTuple):
    need: _Need
    group: list[Figure]
    note: Text | None = None


def draw_roster(canvas: Canvas, picture: Picture, outlook: Outlook, cursor: Point | None) -> int:
    """Draw what fits, the least needed left out. Give the rows used."""
    lines = _lines(picture, outlook, canvas.width - 3)
    canvas.rule(0, "In view" if lines else "Nobody in view")
    room = canvas.height - 1
    if sum(line.need <= _Need.ROW for line in lines) > room > 1:
        room -= 1
    kept = set(sorted(range(len(lines)), key=lambda at: lines[at].need)[: max(0, room)])
    y = 1
    for line in (line for at, line in enumerate(lines) if at in kept):
        if line.note is None:
            _draw_group(canvas.region(0, y, rows=1), line.group, cursor)
        else:
            canvas.text(3, y, line.note)
        y += 1
    left_out = (line for at, line in enumerate(lines) if at not in kept and line.note is None)
    rest = [figure for line in left_out for figure in line.group]
    if rest:
        acting = sum(figure.acts > 0 for figure in rest)
        canvas.text_apart(
            y, f"and {len(rest)} more", f"{acting} {ACTS}" if acting > 0 else "", palette.DIM
        )
    return y + bool(rest)


def _lines(picture: Picture, outlook: Outlook, columns: int) -> list[_Line]:
    bosses = picture.boss_ids()
    groups: dict[object, list[Figure]] = {}
    for one in sorted(picture.in_view(), key=lambda figure: figure.id not in bosses):
        dormant = one.dormant and one.id not in bosses
        groups.setdefault((one.id, one.name, one.hostile, one.ally, dormant), []).append(one)
    lines: list[_Line] = []
    for group in groups.values():
        boss = group[0].id in bosses
        foe = any(figure.entity == outlook.foe for figure in group)
        winding = any(figure.winding for figure in group)
        need = _Need.BOSS if boss else _Need.URGENT if foe or winding else _Need.ROW
        lines.append(_Line(need, group))
        for index, row in enumerate(flow(_notes(group, picture, outlook), columns, "  ")):
            urgent = index < _BOSS_NOTES if boss else winding and index == 0
            need = _Need.NOTE if index < _OTHER_NOTES else _Need.FURTHER_NOTE
            lines.append(_Line(_Need.URGENT if urgent else need, group, row))
        lines += [_Line(_Need.ODDS, group, row) for row in outlook.odds if foe]
    return lines


def _notes(group: list[Figure], picture: Picture, outlook: Outlook) -> list[Span]:
    """List what the creatures of a row are about to do, and then how the nearest stands."""
    entities = {figure.entity for figure in group}
    windups = Counter(
        f"{mark.name} {'next!' if mark.turns == 1 else f'in {mark.turns}'}"
        for mark in picture.marks
        if mark.windup and mark.owner in entities
    )
    notes: list[Span] = [
        (words if count == 1 else f"{words} (x{count})", palette.ACCENT)
        for words, count in windups.items()
    ]
    nearest = group[0]
    if len(group) == 1 and nearest.hostile and nearest.facing in ARROWS and picture.announced:
        notes.append((f"faces {bearing((0, 0), nearest.facing)}", palette.TEXT))
    # One that announces is nearly always winding up, so that would hide its intent for good.
    telling = (one for one in group if one.intent and (picture.announced or not one.winding))
    notes += [(one.intent, palette.TEXT) for one in telling]
    notes += [
        (f"{name} will hit {'it' if len(group) == 1 else 'one'}", palette.GOOD)
        for entity, name in outlook.harms
        if entity in entities and group[0].hostile
    ]
    notes += map(gauge_label, nearest.gauges)
    statuses = {status.id: status for one in reversed(group) for status in one.statuses}
    notes += map(status_label, statuses.values())
    if nearest.hostile and nearest.state in _STATES:
        notes.append((_STATES[nearest.state], palette.DIM))
    if nearest.id in picture.boss_ids() and nearest.phase and len(group) == 1:
        notes.append((f"phase: {nearest.phase}", palette.DIM))
    return list(dict.fromkeys(notes))


def _draw_group(row: Canvas, group: list[Figure], cursor: Point | None) -> None:
    first = group[0]
    if any(cursor in figure.cells for figure in group):
        row.text(0, 0, pad(first.glyph, 2), palette.BACKGROUND, palette.TEXT)
    else:
        row.text(0, 0, first.glyph, palette.legible(first.color))
    count = f" x{len(group)}" if len(group) > 1 else ""
    if len(group) > 1 and all(figure.dormant for figure in group):
        row.text(3, 0, f"{first.name}{count}, still", palette.DIM)
        return
    side = "" if first.hostile else " (ally)" if first.ally else " (neutral)"
    low, high = min(figure.hp for figure in group), max(figure.hp for figure in group)
    hp = range_text(low, high)
    if low < high and len(first.name + side + count + hp) > row.width - _GROUP_MARGINS:
        hp = f"{low}+"
    fraction = sum(figure.hp for figure in group) / max(1, sum(one.max_hp for one in group))
    color = palette.BAD_BAR if first.hostile else palette.GOOD_BAR
    if all(figure.invulnerable for figure in group):
        color, hp = palette.EMPTY_BAR, "immune" if first.hostile else ""
    # The name gives way before the count does.
    bar = row.region(2, 0, row.width - 4)
    bar.bar(0, fraction, color, right=hp)
    label = bar.region(1, 0, bar.width - 3 - len(hp))
    x = label.region(0, 0, label.width - len(count)).text(0, 0, first.name + side, palette.BRIGHT)
    label.text(x, 0, count, palette.BRIGHT)
    most = max(figure.acts for figure in group)
    acts = ACTS * max(0, most) if most <= 2 else f"{min(most, 9)}{ACTS}"
    row.text(row.width - 2, 0, acts, palette.ACCENT if most > 1 else palette.TEXT)
