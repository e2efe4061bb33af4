"""The bosses' bars, across the top of the map."""

from roguelike.game.frames.picture import Figure, Picture
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, pad, width

MOST_BOSS_ROWS = 2
_NARROWEST = 3


def boss_rows(picture: Picture) -> int:
    """Count the rows that the bars need. More bosses than fit a row each share one."""
    count = sum(figure.boss for figure in picture.figures)
    return count if 1 <= count <= MOST_BOSS_ROWS else 1


def draw_boss_bars(canvas: Canvas, picture: Picture, foe: str) -> None:
    """Draw a bar for each boss that the hero knows of, or else name the foe to come."""
    # A bar is bright while a double is in view too, or it would give the double away.
    in_view = {figure.id for figure in picture.figures if figure.visible and not figure.boss}
    bosses = sorted((figure for figure in picture.figures if figure.boss), key=lambda f: f.id)
    bosses = [boss._replace(visible=boss.visible or boss.id in in_view) for boss in bosses]
    if not bosses:
        canvas.text_centered(0, foe or picture.title, palette.ACCENT)
    elif len(bosses) > MOST_BOSS_ROWS:
        _draw_many(canvas, bosses)
    else:
        for y, boss in enumerate(bosses):
            _draw_boss(canvas.region(0, y, canvas.width - 1, 1), boss, bosses)


def _label(canvas: Canvas, words: str, boss: Figure) -> int:
    label = canvas.region(0, 0, canvas.width // 2)
    return label.text(0, 0, words, palette.legible(boss.color)) + 1


def _draw_boss(row: Canvas, boss: Figure, bosses: list[Figure]) -> None:
    x = _label(row, pad(boss.name, max(width(each.name) for each in bosses)), boss)
    digits = max(len(str(each.max_hp)) for each in bosses)
    figures: list[Span] = [(f" {boss.hp:>{digits}}/{boss.max_hp:<{digits}}", palette.TEXT)]
    if boss.lives:
        lives = "life" if boss.lives == 1 else "lives"
        figures.append((f" +{boss.lives} {lives}", palette.WARNING))
    row.text_right(0, figures)
    _draw_bar(row.region(x, 0, row.width - x - width(figures)), boss)


def _draw_many(row: Canvas, bosses: list[Figure]) -> None:
    name = bosses[0].name if bosses[0].name == bosses[-1].name else "Bosses"
    x = _label(row, f"{name} x{len(bosses)}", bosses[0])
    columns = max(_NARROWEST, (row.width - x) // len(bosses))
    for index, boss in enumerate(bosses[: (row.width - x) // columns]):
        _draw_bar(row.region(x + index * columns, 0, columns - 1), boss._replace(phases=()))


def _draw_bar(bar: Canvas, boss: Figure) -> None:
    filled = bar.filled(boss.hp / max(1, boss.max_hp))
    ink = palette.BOSS_BAR if boss.visible else palette.BAD_BAR
    bar.text(0, 0, [("█" * filled, ink), ("░" * (bar.width - filled), palette.FAINT)])
    for threshold in boss.phases:
        bar.text(min(bar.filled(threshold), bar.width - 1), 0, "┃", palette.BRIGHT)
