"""The charts of a report that need more than the JSON: HP over time, and where heroes die."""

from collections.abc import Mapping

import numpy as np

from roguelike.engine.core.geometry import Point
from roguelike.engine.model.definitions import Kind
from roguelike.engine.model.encounter import Arena
from roguelike.engine.observers.statistics import FULL
from roguelike.lab.execution.jobs import Curve
from roguelike.lab.report.page import ArenaMap, Block, Curves, Series
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.lab.simulation.trials import resolve_trial
from roguelike.wording import counted

_MOST_POINTS = 250


def fight_charts(batch: FightBatch) -> list[Block]:
    """Chart a batch that kept its curves."""
    blocks: list[Block] = [_health(batch.curves)] if batch.curves else []
    # The cells of several layouts cannot be shown on one map.
    arenas = resolve_trial(batch.trial).matchup.encounter.arenas
    if batch.totals["death_cells"] and len(arenas) == 1:
        blocks.append(_deaths(batch, arenas[0]))
    return blocks


def _health(curves: list[Curve]) -> Curves:
    """Chart the median HP. A finished fight stays at its last HP, or survivors would skew it."""
    horizon = int(np.percentile([len(curve) for curve in curves], 95))
    turns = np.unique(np.linspace(0, horizon, _MOST_POINTS).astype(int))
    health = np.array([curve[np.minimum(turns, len(curve) - 1)] for curve in curves])
    low, median, high = np.percentile(health / FULL, [25, 50, 75], axis=0)
    series = [
        Series(name, median[:, side].tolist(), list(zip(low[:, side], high[:, side], strict=True)))
        for side, name in enumerate(("hero", "boss"))
    ]
    going = [sum(len(curve) - 1 > turn for curve in curves) / len(curves) for turn in turns]
    series.append(Series("fights still going", going, []))
    label = f"hero turns (the first {counted(len(curves), 'fight')})"
    return Curves("HP over time", label, "HP: median and middle half", turns.tolist(), series)


def _deaths(batch: FightBatch, arena: Arena) -> ArenaMap:
    point = arena.ground.grid.point
    deaths = {point(cell): count.times for cell, count in batch.totals["death_cells"].items()}
    return arena_map("Where the hero dies", arena, deaths, "deaths")


def arena_map(title: str, arena: Arena, counts: Mapping[Point, int], label: str) -> ArenaMap:
    """Draw counts over an arena as it is at the start."""
    ground = arena.appearance
    grid = ground.grid
    kinds: dict[int, Kind] = {cell: ground.at(cell) for cell in arena.cells}
    kinds |= {each.cell: each.creatures[0] for each in arena.placements if each.creatures}
    glyphs = {
        grid.point(cell): kind.glyph for cell, kind in kinds.items() if not ground.solid(cell)
    }
    glyphs[grid.point(arena.start)] = "@"
    walls = [[ground.solid(grid.cell(x, y)) for x in range(grid.width)] for y in range(grid.height)]
    return ArenaMap(title, walls, glyphs, counts, label)
