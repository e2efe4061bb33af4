"""The seconds that the Python API and the Gymnasium environment take, with loading."""

import random
import time
from typing import Any

import roguelike


def call(function: str, encounter: str, **keywords: Any) -> float:
    """Time `roguelike.FUNCTION(roguelike.load(), encounter, ...)`."""
    work, load = getattr(roguelike, function), roguelike.load
    start = time.perf_counter()
    work(load(), encounter, **keywords)
    return time.perf_counter() - start


def load(mods: int) -> float:
    """Time `roguelike.load()` with so many mods installed."""
    from inputs import install_mods

    install_mods(mods)
    work = roguelike.load
    start = time.perf_counter()
    content = work()
    elapsed = time.perf_counter() - start
    assert len(content.mods) == mods and not content.left_out, content.notices
    return elapsed


def custom_bot(encounter: str, fights: int) -> float:
    """Time a batch that a Python function plays."""

    def bot(view: roguelike.View) -> roguelike.Command:
        safe = [cell for cell in view.steps() if cell not in view.marked]
        return view.move(safe[0]) if safe and view.hero.cell in view.marked else view.ask("brawler")

    return call("simulate", encounter, bot=bot, fights=fights)


def environment(encounter: str, steps: int, render_mode: str | None = None) -> float:
    """Time making the environment, and random legal steps. With a mode, each step is rendered."""
    import gymnasium

    import roguelike.gym  # noqa: F401

    dice = random.Random(0)
    start = time.perf_counter()
    env = gymnasium.make("bossrush/Fight-v0", encounter=encounter, render_mode=render_mode)
    _, info = env.reset(seed=0)
    for _ in range(steps):
        _, _, ended, cut_off, info = env.step(dice.choice(info["action_mask"].nonzero()[0]))
        if render_mode:
            env.render()
        if ended or cut_off:
            _, info = env.reset()
    return time.perf_counter() - start
