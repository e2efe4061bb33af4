"""Gymnasium environments, stepped by a player that picks among the legal actions at random."""

import importlib.util
import random

import gymnasium

from peers import Job

_STEPS = 500


def _random_player(env: gymnasium.Env) -> Job:
    dice = random.Random(0)
    every_action = range(env.action_space.n)
    _, info = env.reset(seed=0)

    def work() -> int:
        nonlocal info
        for _ in range(_STEPS):
            legal = info["action_mask"].nonzero()[0] if "action_mask" in info else every_action
            _, _, terminated, truncated, info = env.step(legal[dice.randrange(len(legal))])
            if terminated or truncated:
                _, info = env.reset()
        return _STEPS

    return work


def fight(encounter: str, render_mode: str | None = None) -> Job:
    """Step `bossrush/Fight-v0`. Nothing is drawn, even with a `render_mode`."""
    name = "roguelike.gym:bossrush/Fight-v0"
    return _random_player(gymnasium.make(name, encounter=encounter, render_mode=render_mode))


def nethack() -> Job | None:
    """Step `NetHackScore-v0` with its defaults. Give None if `nle` is not installed."""
    if importlib.util.find_spec("nle") is None:
        return None
    return _random_player(gymnasium.make("nle:NetHackScore-v0"))
