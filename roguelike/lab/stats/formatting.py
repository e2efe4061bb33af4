"""Shares and amounts as results write them."""

from collections.abc import Sequence


def percent(share: float) -> str:
    """Write a share, never as 0% or 100% unless it is."""
    if 0.0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1.0 else f"{share:.1%}"


def whole_percent(share: float) -> str:
    """Write a share with no decimals, never as 0% or 100% unless it is."""
    if 0.0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1.0 else f"{share:.0%}"


def percent_range(interval: Sequence[float]) -> str:
    """Write the interval of a share."""
    return f"{100 * interval[0]:.1f}-{100 * interval[1]:.1f}%"


def band_text(band: Sequence[float]) -> str:
    """Write a band of win rates."""
    return f"{100 * band[0]:g}-{100 * band[1]:g}%"


def figure(number: float | None) -> str:
    """Write an amount with the decimals that its size calls for."""
    if number is None:
        return "-"
    if 0.0 < number < 0.005:
        return "<0.01"
    return f"{number:,.2f}" if number < 10 else f"{number:,.1f}"


def points(difference: float) -> str:
    """Write a difference of shares in percentage points."""
    return f"{100 * difference:+z.1f}"


def points_range(interval: Sequence[float]) -> str:
    """Write the interval of a difference of shares."""
    return f"{points(interval[0])} to {points(interval[1])}"
