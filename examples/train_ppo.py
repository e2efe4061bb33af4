"""Train sb3-contrib's MaskablePPO on a Descent fight, and compare it with the basher.

    pip install '.[gym]' sb3-contrib
    python examples/train_ppo.py descent_goo --hero warrior

docs/gym.md has the result.
"""

import argparse
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import roguelike
import roguelike.gym

Vector = NDArray[np.float32]
Policy = Callable[[Vector, NDArray[np.bool_]], int]
"""From features and a mask to an action."""

_LAYERS = ("open", "hazard", "enemy", "mark", "projectile")
_NEAR = slice(5, -5)
"""The 7 by 7 cells in the middle of the map."""
_ROWS = 4
"""The creatures and the abilities that the policy is told of."""
_AIMS = (60, 121, 122, 123)
"""No aim, and the three creatures after the hero."""
_ACTIONS = np.array([*range(9), *(9 + 129 * row + aim for row in range(_ROWS) for aim in _AIMS)])
_TEST_SEED = 1_000_000
"""No environment in training has this seed."""
_ENVIRONMENTS = 32


class Features(gymnasium.ObservationWrapper):
    """Gives a plain network what it needs: one short vector of numbers near 1."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        layers = env.unwrapped.columns["map"]
        self._layers = [layers.index(name) for name in _LAYERS]
        shape = self.observation(env.observation_space.sample()).shape
        self.observation_space = gymnasium.spaces.Box(-8.0, 8.0, shape, np.float32)

    def observation(self, observation: dict[str, NDArray[Any]]) -> Vector:
        cells = observation["map"][self._layers, _NEAR, _NEAR]
        parts = (cells, observation["creatures"][:_ROWS], observation["abilities"][:_ROWS])
        numbers = np.concatenate([part.ravel() for part in parts], dtype=np.float32)
        return np.sign(numbers) * np.log1p(np.abs(numbers).clip(max=1000))


class FewActions(gymnasium.ActionWrapper):
    """Leaves out aiming at empty cells, which most of the actions are for."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        self.action_space = gymnasium.spaces.Discrete(len(_ACTIONS))

    def action(self, action: int) -> int:
        return int(_ACTIONS[action])

    def action_masks(self) -> NDArray[np.bool_]:
        return self.env.unwrapped.action_masks()[_ACTIONS]


class HealthReward(gymnasium.Wrapper):
    """Adds the change in the hero's lead in health, since a random player almost never wins."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        columns = env.unwrapped.columns["creatures"]
        self._hp, self._max_hp, self._boss = map(columns.index, ("hp", "max_hp", "boss"))
        self._lead = 0.0

    def reset(self, **keywords: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**keywords)
        self._lead = self._lead_in(observation)
        return observation, info

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        before, self._lead = self._lead, self._lead_in(observation)
        return observation, float(reward) + self._lead - before, terminated, truncated, info

    def _lead_in(self, observation: dict[str, NDArray[Any]]) -> float:
        hero, first = observation["creatures"][:2]
        boss = first[self._hp] / first[self._max_hp] if first[self._boss] else 0.0
        return float(hero[self._hp] / hero[self._max_hp] - 2 * boss)


def make_env(encounter: str, hero: str | None) -> gymnasium.Env:
    """Make the environment, with the three wrappers."""
    env = gymnasium.make("bossrush/Fight-v0", encounter=encounter, hero=hero, max_episode_steps=500)
    return FewActions(Features(HealthReward(env)))


def train(encounter: str, hero: str | None, steps: int, seed: int) -> Policy:
    """Train a policy. Only this needs PyTorch."""
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env

    envs = make_vec_env(partial(make_env, encounter, hero), _ENVIRONMENTS, seed)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.95,
        learning_rate=1e-3,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128]},
        seed=seed,
        device="cpu",
        verbose=1,
    )
    model.learn(steps)
    return lambda seen, mask: int(model.predict(seen, action_masks=mask, deterministic=True)[0])


def count_wins(policy: Policy, env: gymnasium.Env, fights: int) -> int:
    """Play the first fights of the test seed. One that is cut short is not won."""
    wins = 0
    for number in range(fights):
        seen, _ = env.reset(seed=None if number else _TEST_SEED)
        terminated = truncated = False
        while not (terminated or truncated):
            seen, _, terminated, truncated, info = env.step(policy(seen, env.action_masks()))
        wins += info.get("result") == "win"
    return wins


def main() -> None:
    """Train, and then let the policy and the basher play the same fights."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("encounter", nargs="?", default="descent_goo")
    parser.add_argument("--hero")
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--fights", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    names = given.encounter, given.hero
    try:
        basher = roguelike.simulate(
            roguelike.load(), *names, bot="basher", fights=given.fights, seed=_TEST_SEED
        )
    except roguelike.UserError as error:
        parser.error(str(error))
    wins = count_wins(train(*names, given.steps, given.seed), make_env(*names), given.fights)
    print(f"Of {given.fights} fights, MaskablePPO won {wins} and the basher won {basher.wins}.")


if __name__ == "__main__":
    main()
