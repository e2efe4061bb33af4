"""Importing this registers `bossrush/Fight-v0` with Gymnasium. See docs/gym.md."""

from roguelike.installation import command_to_add

try:
    import gymnasium
except ImportError as error:
    _command = command_to_add("gym", "gymnasium")
    raise ImportError(f"roguelike.gym needs Gymnasium: {_command}") from error

gymnasium.register("bossrush/Fight-v0", entry_point="roguelike.gym.environment:FightEnv")
