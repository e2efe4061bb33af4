"""Each effect, declared once: its keys, its docs, its sentence and the node that it builds."""

from roguelike.content.effects import (
    control,
    damage,
    ground,
    items,
    launching,
    messages,
    motion,
    statuses,
    summoning,
    variables,
)

__all__ = [
    "control",
    "damage",
    "ground",
    "items",
    "launching",
    "messages",
    "motion",
    "statuses",
    "summoning",
    "variables",
]
