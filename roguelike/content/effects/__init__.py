"""Each effect, declared once: its keys, its docs, its sentence and the node that it builds."""

from roguelike.content.effects import (
    conditions,
    control,
    ground,
    harm,
    items,
    motion,
    numbers,
    story,
    summoning,
)

__all__ = [
    "conditions",
    "control",
    "ground",
    "harm",
    "items",
    "motion",
    "numbers",
    "story",
    "summoning",
]
