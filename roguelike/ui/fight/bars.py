"""The bosses' bars, across the top of the map."""

from roguelike.game.picture import Figure, Picture
from roguelike.ui import palette
from roguelike.ui.canvas import Canvas
from roguelike.ui.text import Span, pad, width

_MOST_ROWS = 2
_NARROWEST = 9
_ROOMY = 36


def boss_rows(picture: Picture) -> int:
    """Count the rows that the bars need."""
    return max(1, min(_MOST_ROWS, sum(figure.boss for figure in picture.figures)))


def draw_boss_bars(canvas: Canvas, picture: Picture, foe: str) -> None:
    """Draw a bar for each boss that the hero knows of. Many share a row."""
    bosses = [figure for figure in picture.figures if figure.boss]
    if not bosses:
        canvas.text_centered(0, foe or picture.title, palette.ACCENT)
        return
    bosses.sort(key=lambda boss: boss.id)
    longest = max(width(boss.name) for boss in bosses)
    across = max(1, min(-(-len(bosses) // canvas.height), canvas.width // _NARROWEST))
    columns = canvas.width // across
    for index, boss in enumerate(bosses[: across * canvas.height]):
        row, column = divmod(index, across)
        _draw_bar(canvas.region(column * columns, row, columns - 1, 1), boss, longest)


def _draw_bar(canvas: Canvas, boss: Figure, longest: int) -> None:
    roomy = canvas.width >= _ROOMY
    label = canvas.region(0, 0, canvas.width // 2)
    x = (
        label.text(
            0, 0, pad(boss.name, longest) if roomy else boss.glyph, palette.legible(boss.color)
        )
        + 1
    )
    figures: list[Span] = []
    if roomy:
        figures.append((f" {boss.hp:>{len(str(boss.max_hp))}}/{boss.max_hp}", palette.TEXT))
    if roomy and boss.lives:
        figures.append(
            (f" +{boss.lives} {'life' if boss.lives == 1 else 'lives'}", palette.WARNING)
        )
    canvas.text_right(0, figures)
    bar = canvas.region(x, 0, canvas.width - x - width(figures))
    filled = bar.filled(boss.hp / max(1, boss.max_hp))
    ink = palette.BOSS_BAR if boss.visible else palette.BAD_BAR
    bar.text(0, 0, [("█" * filled, ink), ("░" * (bar.width - filled), palette.FAINT)])
    for threshold in boss.phases:
        bar.text(min(bar.filled(threshold), bar.width - 1), 0, "┃", palette.BRIGHT)
