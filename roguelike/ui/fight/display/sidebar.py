"""The column beside the map: the hero, who is in view, and what the glyphs mean."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Gauge, Picture, SeenStatus
from roguelike.ui.fight.display import marks, tiles
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.fight.display.labels import gauge_label, status_label
from roguelike.ui.fight.display.roster import Outlook, draw_roster
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, flow, pad, width
from roguelike.wording import capitalized, counted

_ROOMY_ROWS = 24
_ROSTER_ROWS = 6
"""What the list of creatures keeps, however many statuses and items the hero has."""


class HeroNotes(NamedTuple):
    """What is shown of the hero beyond the picture."""

    lost: int
    """The damage that it took in the latest turn."""
    gear: Sequence[Text]
    innate: Sequence[SeenStatus]
    """The lasting statuses that it began with. They show only if there is room."""
    empty_counts: Sequence[Gauge]
    """The counts that it began at 0. They show only at another value."""


def draw_sidebar(
    canvas: Canvas, picture: Picture, notes: HeroNotes, outlook: Outlook, cursor: Point | None
) -> None:
    """Draw as much as fits, the most urgent first."""
    hero = picture.hero
    level = f"level {picture.level}" if picture.level else ""
    canvas.text_apart(0, [(hero.name, palette.BRIGHT)], level, palette.DIM)
    coming = sum(harm for (entity, _), harm in outlook.harms.items() if entity == hero.entity)
    _draw_health(canvas.region(0, 1, rows=1), picture, notes.lost, coming)
    y = 2 + _draw_threat(canvas.region(0, 2, rows=1), picture, coming)
    statuses = sorted(hero.statuses, key=lambda status: (not status.harmful, status.turns is None))
    if canvas.height < _ROOMY_ROWS:
        statuses = [status for status in statuses if status not in notes.innate]
    labels = [
        *(gauge_label(gauge) for gauge in hero.gauges if gauge not in notes.empty_counts),
        *map(gauge_label, picture.gauges),
        *map(status_label, statuses),
        *_footing(picture),
    ]
    rows = [*flow(labels, canvas.width, "  ")[: canvas.height // 3], *notes.gear]
    for row in rows[: max(1, canvas.height - y - _ROSTER_ROWS)]:
        canvas.text(0, y, row, palette.DIM)
        y += 1
    y += draw_roster(canvas.region(0, y), picture, outlook, cursor)
    legend = list(_legend(picture)) if y + 1 < canvas.height else []
    if legend:
        canvas.rule(y, "On the map")
        for row_number, line in enumerate(legend[: canvas.height - y], y + 1):
            canvas.text(0, row_number, line, palette.DIM)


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


def _draw_threat(row: Canvas, picture: Picture, coming: int) -> int:
    """Name what is about to hit the hero's cell, with its cost. Give the rows used."""
    under = [mark for mark in picture.marks if picture.hero.cell in mark.cells]
    if not under:
        return 0
    turns, last = min(mark.turns for mark in under), max(mark.turns for mark in under)
    names = {mark.name for mark in under}
    name = capitalized(names.pop()) if len(names) == 1 else f"{len(under)} attacks"
    cost = "" if not coming else "can kill" if coming >= picture.hero.hp else f"up to -{coming}"
    row.fill(marks.field_of(turns).paper)
    when = f" in {turns}-{last}" if last > turns else f" in {turns}" if turns > 1 else " next"
    when += ":" * bool(cost)
    if width(name + when + cost) >= row.width:
        cost = cost.removeprefix("up to ")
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
    fields = [mark for mark in picture.marks if mark.cells and not mark.projectile]
    for turns, name in sorted({(mark.turns, mark.name) for mark in fields}):
        hatch = marks.field_of(turns).hatch * tiles.CELL
        ink = palette.BAD if turns <= 1 else palette.WARNING
        yield [(f"{hatch} ", ink), f"{name} in {counted(turns, 'turn')}"]
    headings = {one.look: one.heading for one in reversed(picture.projectiles)}
    for look, count in Counter(one.look for one in picture.projectiles).items():
        face = pad(look.glyph + ARROWS.get(headings[look], ""), 3)
        yield [(face, palette.legible(look.color)), f"{look.name}{f' x{count}' * (count > 1)}"]
    for layer in picture.gases:
        yield [
            (f"{tiles.cloud_face(layer.look)} ", palette.legible(layer.look.color)),
            layer.look.name,
        ]
    unseen = (f for f in picture.figures if not f.visible and f.cell is not None)
    for (glyph, name), count in Counter((f.glyph, f.name) for f in unseen).items():
        yield f"{glyph}? unseen {name}{f' x{count}' * (count > 1)}"
    for layer in picture.items:
        yield [(f"{layer.look.glyph}  ", palette.legible(layer.look.color)), layer.look.name]
    notable = (look for look in picture.terrain if tiles.sign(look) and look.glyph != "#")
    for look in sorted(notable, key=lambda each: "hazard" not in each.flags):
        yield [(f"{tiles.face(look)} ", palette.legible(look.color)), look.name]
