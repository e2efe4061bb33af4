"""A line of a page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Line:
    """A sentence or two, perhaps after a label. It may hold formulas, for `live_numbers`."""

    text: str
    label: str = ""
    hidden: bool = False
    """Whether players' pages leave it out. `bossrush show` prints every line."""
    reworded: bool = False
    """Whether it is what players read in place of a hidden line."""
    is_heading: bool = False
    only_if: str = ""
    """A formula that tells whether the line is for this hero."""
    path: str = ""
    """Of the rule, move, ability or phase that it tells."""


def reworded(exact: Line, text: str, label: str | None = None) -> Iterator[Line]:
    """Yield a line, and then what players read in its place, if that is another text or none."""
    if exact.text:
        yield replace(exact, hidden=text != exact.text)
    if text and text != exact.text:
        yield replace(
            exact, text=text, label=exact.label if label is None else label, reworded=True
        )
