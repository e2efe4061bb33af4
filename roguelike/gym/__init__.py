"""Importing this registers `bossrush/Fight-v0` with Gymnasium. See docs/gym.md."""

from roguelike.installation import command_to_add

try:
    import gymnasium
except ImportError as error:
    _command = command_to_add("gym", "gymnasium")
    raise ImportError(f"roguelike.gym needs Gymnasium: {_command}") from error

# Each wrapper would slow every step. The tests run the checker, and `step` itself needs a `reset`.
gymnasium.register(
    "bossrush/Fight-v0",
    entry_point="roguelike.gym.environment:FightEnv",
    order_enforce=False,
    disable_env_checker=True,
)
