"""Each effect, declared once: its keys, its docs, its sentence and the node that it builds."""

from roguelike.content.effects import (  # noqa: F401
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
