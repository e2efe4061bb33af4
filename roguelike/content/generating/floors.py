"""The floor of a cave, a hall or some rooms, as an array that is true where there is no wall."""

from collections.abc import Callable

import numpy as np
import tcod.bsp
import tcod.noise
import tcod.path
import tcod.random
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floor = NDArray[np.bool_]

_CAVE_OPEN = 0.72
_NOISE_SCALE = 0.21
_LEAST_OPEN = 0.4
"""The share of the space inside the outer wall that must be floor."""


def noise(shape: tuple[int, ...], rng: np.random.Generator) -> NDArray[np.float32]:
    """Give smooth noise from -1 to 1, in patches a few cells wide."""
    source = tcod.noise.Noise(2, seed=int(rng.integers(1 << 31)))
    return source[tcod.noise.grid(shape, _NOISE_SCALE, indexing="ij")]


def _cave(height: int, width: int, clearance: int, rng: np.random.Generator) -> Floor:
    rows, columns = np.meshgrid(
        np.linspace(-1, 1, height), np.linspace(-1, 1, width), indexing="ij"
    )
    solidity = noise((height, width), rng) + 0.9 * (rows**4 + columns**4)
    return np.asarray(solidity <= np.quantile(solidity, min(0.9, _CAVE_OPEN + 0.04 * clearance)))


def _hall(height: int, width: int, clearance: int, rng: np.random.Generator) -> Floor:
    """Make one quarter, with a cut corner and pillars on a lattice, and mirror it."""
    floor = np.ones((height, width), dtype=np.bool_)
    rows, columns = np.indices(floor.shape)
    floor[rows + columns < rng.integers(min(height, width) // 3 + 1)] = False
    thick = int(rng.integers(1, 3))
    down, across = clearance + 1 + rng.integers(1, 3), clearance + thick + rng.integers(1, 4)
    for y in range(clearance + rng.integers(2), (height - clearance) // 2, down):
        for x in range(
            clearance + rng.integers(1, 4), (width - clearance) // 2 - thick + 1, across
        ):
            floor[y, x : x + thick] = rng.random() < 0.2
    return floor & floor[::-1] & floor[:, ::-1] & floor[::-1, ::-1]


def _rooms(height: int, width: int, clearance: int, rng: np.random.Generator) -> Floor:
    floor = np.ones((height, width), dtype=np.bool_)
    tree = tcod.bsp.BSP(0, 0, width, height)
    seed = tcod.random.Random(seed=int(rng.integers(1 << 31)))
    tree.split_recursive(12, clearance + 5, clearance + 3, 1.5, 1.5, seed)
    splits = [node for node in tree.pre_order() if node.children]
    # A wall that runs down is a wall that runs across in the transposed array.
    walls = [
        (floor, node.position, node.x, node.width)
        if node.horizontal
        else (floor.T, node.position, node.y, node.height)
        for node in splits
    ]
    for cells, at, first, length in walls:
        cells[at, first : first + length] = False
    door = max(2, clearance)
    for cells, at, first, length in walls:
        clear = cells[at - 1, first : first + length] & cells[at + 1, first : first + length]
        places = np.flatnonzero(sliding_window_view(clear, door).all(axis=1))
        for place in rng.permutation(places)[: 1 + length // 9]:
            cells[at, first + place : first + place + door] = True
    return floor


_KINDS: dict[str, Callable[[int, int, int, np.random.Generator], Floor]] = {
    "cave": _cave,
    "hall": _hall,
    "rooms": _rooms,
}


def make_floor(
    kind: str, width: int, height: int, clearance: int, rng: np.random.Generator
) -> Floor | None:
    """Make a walled floor, all of which a square of `clearance` can walk over, or give None."""
    inside = _KINDS[kind](height - 2, width - 2, clearance, rng)
    corners = sliding_window_view(inside, (clearance, clearance)).all(axis=(2, 3))
    if not corners.any():
        return None
    steps = tcod.path.maxarray(corners.shape)
    steps[tuple(rng.choice(np.argwhere(corners)))] = 0
    tcod.path.dijkstra2d(steps, corners.astype(np.int8), 1, out=steps)
    reached = np.pad(steps < np.iinfo(steps.dtype).max, clearance - 1)
    covered = sliding_window_view(reached, (clearance, clearance)).any(axis=(2, 3))
    return np.pad(covered, 1) if covered.mean() >= _LEAST_OPEN else None
