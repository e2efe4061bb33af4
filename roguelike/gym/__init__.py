"""Importing this registers `bossrush/Fight-v0` with Gymnasium. See docs/gym.md."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError("roguelike.gym needs Gymnasium: pip install 'bossrush[gym]'") from error

gymnasium.register("bossrush/Fight-v0", entry_point="roguelike.gym.environment:FightEnv")
