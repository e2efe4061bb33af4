"""A number for a position, by which commands that lead to the same one are merged."""

from typing import Final

from mypy_extensions import i64

from roguelike.engine.model.components import Variables
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark

_MASK: Final[i64] = (1 << 42) - 1
_FACTOR: Final[i64] = 1_000_003


def mix(total: i64, number: i64) -> i64:
    """Add a number to a fingerprint."""
    # Masked, so that compiled code never wraps.
    mixed = ((total ^ (number & _MASK)) * _FACTOR) & _MASK
    return mixed ^ (mixed >> 19)


def _mix_variables(total: i64, variables: Variables) -> i64:
    values = variables.values
    for slot in range(len(values)):
        if values[slot] != 0.0:
            total = mix(mix(total, slot), int(values[slot] * 64.0))
    return total


def _mix_mark(total: i64, mark: Mark) -> i64:
    total = mix(mix(total, mark.due), mark.cause.index)
    cell: i64
    for cell in mark.cells:
        total = mix(total, cell)
    return total


def fingerprint(fight: Fight) -> i64:
    """Sum a position up. It depends on the order of loading, so only compare it with others."""
    total = _mix_variables(mix(fight.time, fight.result), fight.variables)
    for creature in fight.creatures:
        total = mix(mix(total, creature.position.cell), creature.health.hp)
        total = mix(mix(total, creature.position.facing), creature.brain.next_time)
        total = _mix_variables(mix(total, creature.brain.state), creature.variables)
        for status in creature.buffs.active:
            total = mix(mix(total, status.kind.index), status.until)
        if creature.brain.windup is not None:
            total = _mix_mark(total, creature.brain.windup)
    for item in fight.hero.inventory.items:
        total = mix(mix(total, item.count), int(item.charges * 64.0))
        total = mix(total, 2 * item.level + int(item.equipped))
    for mark in fight.delayed:
        total = _mix_mark(total, mark)
    for cloud in fight.clouds:
        for cell in cloud.cells:
            total = mix(total, cell)
    # Python's hash of bytes differs between processes, but never between equal maps.
    return mix(mix(total, len(fight.floor)), hash(fight.ground.cells))
