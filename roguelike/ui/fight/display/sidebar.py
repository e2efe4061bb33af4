"""The column beside the map: the hero, who is in view, and what the glyphs mean."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Gauge, Picture, SeenMark, SeenStatus
from roguelike.ui.fight.display import marks, tiles
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.fight.display.labels import cost_label, gauge_label, status_label
from roguelike.ui.fight.display.mark_list import place_rows
from roguelike.ui.fight.display.roster import Cost, Outlook, draw_roster
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, flow, pad, spans, width
from roguelike.wording import capitalized, counted

_ROSTER_ROWS = 6
"""What the list of creatures keeps, however many statuses and items the hero has."""
_ANNOUNCED_ROSTER_ROWS = 9
"""More, since what enemies will do next is what the player plans by."""


class HeroNotes(NamedTuple):
    """What is shown of the hero beyond the picture."""

    lost: int
    """The damage that it took in the latest turn."""
    gear: Sequence[Text]
    innate: Sequence[SeenStatus]
    """The lasting statuses that it began with. They come last."""
    empty_counts: Sequence[Gauge]
    """The counts that it began at 0. They show only at another value."""


def draw_sidebar(
    canvas: Canvas, picture: Picture, notes: HeroNotes, outlook: Outlook, cursor: Point | None
) -> None:
    """Draw as much as fits, the most urgent first."""
    hero = picture.hero
    level = f"level {picture.level}" if picture.level else ""
    canvas.text_apart(0, [(hero.name, palette.BRIGHT)], level, palette.DIM)
    under = [mark for mark in picture.marks if hero.cell in mark.cells]
    cost = outlook.cost
    if picture.announced and (cost.damage or any(mark.turns <= 1 for mark in under)):
        # There the cost is that of this turn alone, as on the pad.
        under = [mark for mark in under if mark.turns <= 1]
    coming = cost.damage if under or cost.kills_in_turn or picture.announced else 0
    _draw_health(canvas.region(0, 1, rows=1), picture, notes.lost, coming)
    y = 2 + _draw_threat(canvas.region(0, 2, rows=1), under, cost)
    innate = {status.id for status in notes.innate}
    statuses = sorted(
        hero.statuses, key=lambda one: (not one.harmful, one.turns is None, one.id in innate)
    )
    gauges = [gauge for gauge in hero.gauges if gauge not in notes.empty_counts]
    labels = [
        *(gauge_label(gauge) for gauge in gauges if not gauge.timer),
        *map(gauge_label, picture.gauges),
        *_footing(picture),
        *map(status_label, statuses),
        *(gauge_label(gauge) for gauge in gauges if gauge.timer),
    ]
    kept = _ANNOUNCED_ROSTER_ROWS if picture.announced else _ROSTER_ROWS
    room = max(1, canvas.height - y - kept)
    rows = [*_fitted(labels, canvas.width, room), *notes.gear]
    for row in rows[:room]:
        canvas.text(0, y, row, palette.DIM)
        y += 1
    y += draw_roster(canvas.region(0, y), picture, outlook, cursor)
    legend = list(_legend(picture)) if y + 1 < canvas.height else []
    if legend:
        canvas.rule(y, "On the map")
        for row_number, line in enumerate(legend[: canvas.height - y], y + 1):
            canvas.text(0, row_number, line, palette.DIM)


def _fitted(labels: list[Span], columns: int, room: int) -> Sequence[Text]:
    """Set labels in rows. If some do not fit, end with how many."""
    kept = len(labels)
    rows = flow(labels, columns, "  ")
    while len(rows) > room and kept > 0:
        kept -= 1
        rows = flow([*labels[:kept], (f"+{len(labels) - kept} more", palette.DIM)], columns, "  ")
    return rows


def _draw_health(bar: Canvas, picture: Picture, lost: int, coming: int) -> None:
    """Draw the hero's bar, with what was just lost after its end and what will be before it."""
    hp, full = picture.hero.hp, max(1, picture.hero.max_hp)
    label = f"HP -{lost}" if lost else "HP"
    figures = f"{hp}/{picture.hero.max_hp}"
    bar.bar(0, hp / full, palette.health_bar(hp / full), label, figures)
    end = bar.filled(hp / full)
    if lost:
        bar.bg[:, end : max(end + 1, bar.filled((hp + lost) / full))] = palette.LOST_BAR
    if coming and end:
        start = min(end - 1, bar.filled((hp - coming) / full))
        bar.bg[:, start:end] = palette.DANGER
        start, end = max(start, len(label) + 2), min(end, bar.width - len(figures) - 2)
        bar.text(start, 0, marks.NEXT.hatch * (end - start), palette.DANGER_HATCH)


def _cost_words(cost: Cost) -> str:
    if cost.can_kill:
        return "can kill"
    if cost.is_exact or (cost.spent and not cost.damage):
        return cost_label(cost.damage, cost.spent)
    return f"{'up to' if cost.is_maximum else 'about'} -{cost.damage}" if cost.damage else ""


def _draw_threat(row: Canvas, under: list[SeenMark], waiting: Cost) -> int:
    """Name the marks under the hero with the cost of waiting, or warn of death. Give the rows."""
    cost = _cost_words(waiting)
    if not under:
        if waiting.can_kill:
            row.fill((marks.NEXT if waiting.kills_in_turn else marks.LATER).paper)
            when = "This turn:" if waiting.kills_in_turn else "If you lose turns:"
            row.text_apart(0, [(when, palette.BRIGHT)], cost, palette.BRIGHT)
        return int(waiting.can_kill)
    turns, last = min(mark.turns for mark in under), max(mark.turns for mark in under)
    names = {mark.name for mark in under}
    name = capitalized(names.pop()) if len(names) == 1 else f"{len(under)} attacks"
    row.fill(marks.field_of(turns).paper)
    when = f" in {turns}-{last}" if last > turns else f" in {turns}" if turns > 1 else " next"
    when += ":" if cost else ""
    if width(name + when + cost) >= row.width:
        cost = cost.removeprefix("up to ").replace("about ", "~")
    x = row.region(0, 0, row.width - len(when + cost) - 1).text(0, 0, name, palette.BRIGHT)
    row.text(x, 0, when, palette.BRIGHT)
    row.text_right(0, cost, palette.BRIGHT)
    return 1


def _footing(picture: Picture) -> list[Span]:
    """Name the ground under the hero when its facing hides that on the map."""
    hero = picture.hero
    if hero.facing is None or hero.cell is None:
        return []
    look = picture.terrain_at(hero.cell)
    return [(f"On {look.name}", palette.legible(look.color))] if tiles.sign(look) else []


def _legend(picture: Picture) -> Iterator[Text]:
    # A fight of announced blows lists its marks beside the map.
    listed = () if picture.announced else picture.marks
    fields = [mark for mark in listed if mark.cells and not mark.projectile]
    for turns, name in sorted({(mark.turns, mark.name) for mark in fields}):
        hatch = marks.field_of(turns).hatch * tiles.CELL
        ink = palette.BAD if turns <= 1 else palette.WARNING
        yield [(f"{hatch} ", ink), f"{name} in {counted(turns, 'turn')}"]
    for place, when in () if picture.announced else place_rows(picture):
        yield [*spans(place), f" {when}"]
    in_list = {mark.name for mark in picture.marks if picture.announced}
    flying = (one.look for one in picture.projectiles if one.look.name not in in_list)
    headings = {one.look: one.heading for one in reversed(picture.projectiles)}
    for look, count in Counter(flying).items():
        face = pad(look.glyph + ARROWS.get(headings[look], ""), 3)
        name = f"{look.name} x{count}" if count > 1 else look.name
        yield [(face, palette.legible(look.color)), name]
    for layer in picture.gases:
        yield [
            (f"{tiles.cloud_face(layer.look)} ", palette.legible(layer.look.color)),
            layer.look.name,
        ]
    unseen = (f for f in picture.figures if not f.visible and f.cell is not None)
    for (glyph, name), count in Counter((f.glyph, f.name) for f in unseen).items():
        yield f"{glyph}? unseen {name}{f' x{count}' if count > 1 else ''}"
    for layer in picture.items:
        yield [(f"{layer.look.glyph}  ", palette.legible(layer.look.color)), layer.look.name]
    notable = (look for look in picture.terrain if tiles.sign(look) and look.glyph != "#")
    for look in sorted(notable, key=lambda each: "hazard" not in each.flags):
        yield [(f"{tiles.face(look)} ", palette.legible(look.color)), look.name]
