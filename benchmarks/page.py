"""Writing figures into the performance page, where two comments enclose the table of each part."""

import re
from collections.abc import Sequence
from pathlib import Path

from figures import Figure

PAGE = Path(__file__).resolve().parents[1] / "docs" / "performance.md"


def _rounded(value: float) -> str:
    return f"{value:.2g}" if value < 1 else f"{value:,.{2 if value < 10 else 0}f}"


def table(figures: Sequence[Figure]) -> str:
    """Give figures in Markdown, without their targets."""
    rows = [("Measure", "Figure", "Detail"), ("---", "--:", "---")]
    for one in figures:
        unit = "\N{MULTIPLICATION SIGN}" if one.unit == "x" else f" {one.unit}"
        value = "" if one.value is None else _rounded(one.value) + unit
        rows.append((one.name.strip(), value, one.detail))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def replaced(page: str, part: str, text: str) -> str:
    """Give the page with new text for a part."""
    between = rf"(?s)(<!-- {part} -->).*?(<!-- end -->)"
    page, found = re.subn(between, lambda old: f"{old[1]}\n\n{text}\n\n{old[2]}", page)
    if found != 1:
        raise SystemExit(f"{PAGE} needs one `<!-- {part} -->`, followed by `<!-- end -->`.")
    return page


def write(part: str, text: str) -> None:
    """Replace the text of a part."""
    PAGE.write_text(replaced(PAGE.read_text(encoding="utf-8"), part, text), encoding="utf-8")
