"""Markdown tables on stdout, and the targets that they miss."""

from collections.abc import Sequence


def row(*cells: str) -> None:
    """Print one row."""
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(*cells: str) -> None:
    """Begin a table."""
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def report(misses: Sequence[str]) -> bool:
    """Print the missed targets, and tell whether there are none."""
    print("".join(f"\nMISSED: {miss}" for miss in misses))
    return not misses
