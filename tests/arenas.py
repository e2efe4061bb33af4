"""Generated arenas for property tests."""

from hypothesis import settings
from hypothesis import strategies as st

quick = settings(derandomize=True, deadline=None, database=None, max_examples=25)


@st.composite
def drawings(draw, terrain, things, width=(5, 10), height=(3, 6)):
    """Draw a walled map from the symbols of `terrain`, with each of `things` on it once."""
    columns, rows = draw(st.integers(*width)), draw(st.integers(*height))
    rng = draw(st.randoms(use_true_random=True))
    cells = rng.choices(terrain, k=columns * rows)
    for index, thing in zip(rng.sample(range(len(cells)), len(things)), things, strict=True):
        cells[index] = thing
    lines = ["#" + "".join(cells[row * columns : (row + 1) * columns]) + "#" for row in range(rows)]
    return "\n".join(["#" * (columns + 2), *lines, "#" * (columns + 2)])
