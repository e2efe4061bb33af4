"""A share of things that come in groups, such as the turns of fights, and its interval."""

from collections.abc import Sequence

from roguelike.lab.stats.intervals import Z95, Estimate, wilson
from roguelike.lab.stats.layouts import student


def grouped_share(groups: Sequence[tuple[int, int]], things: int) -> Estimate:
    """Give the share that the groups' parts are of their wholes. With nothing, that is 0.

    Things in one group are alike, so they count for less: Korn and Graubard's effective sample
    size, which is from one for each group to one for each of the `things`.
    """
    groups = [(part, whole) for part, whole in groups if whole]
    total, count = sum(whole for _, whole in groups), len(groups)
    if not total:
        return Estimate(0.0, (0.0, 1.0))
    share = sum(part for part, _ in groups) / total
    size = float(count)
    if count > 1 and 0.0 < share < 1.0:
        squares = sum((part - share * whole) ** 2 for part, whole in groups)
        variance = squares * count / (count - 1) / total**2
        worth = min(things, share * (1.0 - share) / variance) if variance else things
        size = max(size, worth * (Z95 / student(Z95, count - 1)) ** 2)
    return Estimate(share, wilson(share * size, size))
