"""Statuses and shown variables in a few words."""

from roguelike.game.frames.picture import Gauge, SeenStatus
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Span
from roguelike.wording import capitalized, counted

ACTS = "»"
_LONGEST_GAUGE = 8


def status_label(status: SeenStatus) -> Span:
    """Give a status with its strength and its turns left."""
    words = f"{status.name} x{round(status.power, 1):g}" if status.power else status.name
    if status.turns is not None:
        words += f" ({counted(status.turns, 'turn')})" if status.power else f" {status.turns}"
    if status.harmful:
        return capitalized(words), palette.WARNING
    # One that lasts is a state rather than a boon. It may be hunger.
    lasting = status.turns is None and status.color
    return capitalized(words), palette.legible(status.color) if lasting else palette.INFO


def cost_label(damage: int, spent: int) -> str:
    """Give the HP that harm costs, and in brackets what it takes from shown variables."""
    if not damage:
        return f"(-{spent})" if spent else ""
    return f"-{damage}({spent})" if spent else f"-{damage}"


def gauge_figures(gauge: Gauge) -> str:
    """Give a variable's value, and its maximum if it has one."""
    if gauge.timer:
        return "used" if gauge.value < 0 else f"in {gauge.value}" if gauge.value else "ready"
    return f"{gauge.value}/{gauge.maximum}" if gauge.maximum else str(gauge.value)


def gauge_label(gauge: Gauge) -> Span:
    """Give a variable as a count, or as a bar: of one block a point, if that is short."""
    shown, waits = gauge_figures(gauge), gauge.timer and gauge.value != 0
    if gauge.bar and gauge.maximum > 0:
        length = min(gauge.maximum, _LONGEST_GAUGE)
        filled = max(0, min(length, gauge.value * length // gauge.maximum))
        shown = f"{'■' * filled}{'·' * (length - filled)} {shown}"
    return f"{capitalized(gauge.name)} {shown}", palette.DIM if waits else palette.ACCENT
