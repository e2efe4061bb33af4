"""The column beside the map: the hero, who is in view, and what the glyphs mean."""

from collections import Counter
from collections.abc import Iterator, Sequence

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Figure, Gauge, Picture, SeenStatus
from roguelike.ui.fight.display import tiles
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, flow, pad
from roguelike.wording import capitalized, counted

ACTS = "»"
_ROOMY_ROWS = 24
_LONGEST_GAUGE = 8
_CROWD = 3
"""So many dormant creatures of a kind share one row."""
_STATES = {"sleeping": "asleep", "wandering": "unaware", "fleeing": "fleeing"}


def status_label(status: SeenStatus) -> Span:
    """Give a status with its turns left."""
    words = status.name if status.turns is None else f"{status.name} {status.turns}"
    return capitalized(words), palette.WARNING if status.harmful else palette.INFO


def gauge_figures(gauge: Gauge) -> str:
    """Give a variable's value, and its maximum if it has one."""
    return f"{gauge.value}/{gauge.maximum}" if gauge.maximum else str(gauge.value)


def gauge_label(gauge: Gauge) -> Span:
    """Give a variable as a count, or as a bar: of one block a point, if that is short."""
    shown = gauge_figures(gauge)
    if gauge.bar and gauge.maximum > 0:
        length = min(gauge.maximum, _LONGEST_GAUGE)
        filled = max(0, min(length, gauge.value * length // gauge.maximum))
        shown = f"{'■' * filled}{'·' * (length - filled)} {shown}"
    return f"{capitalized(gauge.name)} {shown}", palette.ACCENT


def draw_sidebar(
    canvas: Canvas,
    picture: Picture,
    gear: Sequence[Text],
    innate: Sequence[SeenStatus],
    cursor: Point | None,
) -> None:
    """Draw as much as fits, the most urgent first. Innate statuses show only if there is room."""
    hero = picture.hero
    fraction = hero.hp / max(1, hero.max_hp)
    canvas.text_apart(0, [(hero.name, palette.BRIGHT)], f"level {picture.level}", palette.DIM)
    canvas.bar(1, fraction, palette.health_bar(fraction), "HP", f"{hero.hp}/{hero.max_hp}")
    statuses = sorted(hero.statuses, key=lambda status: (not status.harmful, status.turns is None))
    if canvas.height < _ROOMY_ROWS:
        statuses = [status for status in statuses if status not in innate]
    labels = [
        *map(gauge_label, hero.gauges + picture.gauges),
        *map(status_label, statuses),
        *_footing(picture),
    ]
    y = 2
    for row in flow(labels, canvas.width, "  ")[: canvas.height // 3]:
        canvas.text(0, y, row)
        y += 1
    for line in gear:
        canvas.text(0, y, line, palette.DIM)
        y += 1
    y = _draw_creatures(canvas, y, picture, cursor)
    if y + 1 < canvas.height:
        canvas.rule(y, "On the map")
        for row_number, line in enumerate(_legend(picture), y + 1):
            canvas.text(0, row_number, line, palette.DIM)


def _footing(picture: Picture) -> list[Span]:
    """Name the ground under the hero when its facing hides that on the map."""
    hero = picture.hero
    if hero.facing is None or hero.cell is None:
        return []
    look = picture.terrain_at(hero.cell)
    return [(f"On {look.name}", palette.legible(look.color))] if tiles.sign(look) else []


def _notes(figure: Figure, picture: Picture) -> list[Span]:
    notes: list[Span] = []
    if figure.winding:
        turns = next(
            (
                mark.turns
                for mark in picture.marks
                if mark.owner == figure.entity and mark.name == figure.winding
            ),
            1,
        )
        notes.append(
            (f"{figure.winding} {'next!' if turns == 1 else f'in {turns}'}", palette.ACCENT)
        )
    elif figure.intent:
        notes.append((figure.intent, palette.TEXT))
    notes += map(gauge_label, figure.gauges)
    notes += map(status_label, figure.statuses)
    if figure.hostile and figure.state in _STATES:
        notes.append((_STATES[figure.state], palette.DIM))
    return notes


def _draw_creatures(canvas: Canvas, y: int, picture: Picture, cursor: Point | None) -> int:
    figures = picture.in_view()
    canvas.rule(y, "In view" if figures else "Nobody in view")
    y += 1
    idle = Counter(figure.id for figure in figures if figure.dormant)
    crowds = {f.id: f for f in figures if f.dormant and idle[f.id] >= _CROWD}
    for figure in list(crowds.values())[: max(0, canvas.height - y - 2)]:
        glyph = (pad(figure.glyph, 3), palette.legible(figure.color))
        canvas.text(0, y, [glyph, f"{figure.name} x{idle[figure.id]}, still"], palette.DIM)
        y += 1
    figures = [f for f in figures if not (f.dormant and f.id in crowds)]
    for index, figure in enumerate(figures):
        if y >= canvas.height - 1 and index < len(figures) - 1:
            rest = figures[index:]
            acting = sum(each.acts > 0 for each in rest)
            canvas.text_apart(
                y, f"and {len(rest)} more", f"{acting} {ACTS}" * (acting > 0), palette.DIM
            )
            return y + 1
        _draw_creature(canvas.region(0, y, rows=1), figure)
        if cursor in figure.cells:
            canvas.text(0, y, pad(figure.glyph, 2), palette.BACKGROUND, palette.TEXT)
        y += 1
        # Another creature's row matters more than a note, but not more than a wind-up.
        waiting = len(figures) - 1 - index
        room = canvas.height - y - (min(waiting, 1) if figure.winding else waiting)
        for row in flow(_notes(figure, picture), canvas.width - 3, "  ")[: max(0, min(room, 2))]:
            canvas.text(2, y, [("└", palette.DIM), *row])
            y += 1
    return y


def _draw_creature(row: Canvas, figure: Figure) -> None:
    row.text(0, 0, figure.glyph, palette.legible(figure.color))
    color = palette.BAD_BAR if figure.hostile else palette.GOOD_BAR
    name = (
        figure.name if figure.hostile else f"{figure.name} ({'ally' if figure.ally else 'neutral'})"
    )
    bar = row.region(2, 0, row.width - 4)
    bar.bar(0, figure.hp / max(1, figure.max_hp), color, name, str(figure.hp))
    acts = ACTS * max(0, figure.acts) if figure.acts <= 2 else f"{min(figure.acts, 9)}{ACTS}"
    row.text(row.width - 2, 0, acts, palette.ACCENT if figure.acts > 1 else palette.TEXT)


def _legend(picture: Picture) -> Iterator[Text]:
    for layer in picture.projectiles:
        yield [(f"{pad(layer.look.glyph, 2)} ", palette.legible(layer.look.color)), layer.look.name]
    marks = [mark for mark in picture.marks if mark.cells and not mark.projectile]
    for name, turns in dict.fromkeys((mark.name, mark.turns) for mark in marks):
        sign = "!" if turns <= 1 else min(turns, 9)
        yield [(f".{sign} ", palette.BAD), f"{name} in {counted(turns, 'turn')}"]
    for patch in picture.gases:
        yield [
            (f"{tiles.cloud_face(patch.look)} ", palette.legible(patch.look.color)),
            patch.look.name,
        ]
    unseen = (f for f in picture.figures if not f.visible and f.cell is not None)
    for (glyph, name), count in Counter((f.glyph, f.name) for f in unseen).items():
        yield f"{glyph}? unseen {name}{f' x{count}' * (count > 1)}"
    for patch in picture.items:
        yield [(f"{patch.look.glyph}  ", palette.legible(patch.look.color)), patch.look.name]
    notable = (look for look in picture.terrain if tiles.sign(look) and look.glyph != "#")
    for look in sorted(notable, key=lambda each: "hazard" not in each.flags):
        yield [(f"{tiles.face(look)} ", palette.legible(look.color)), look.name]
