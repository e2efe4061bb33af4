"""The Gymnasium environment: one encounter, with a fight for each episode."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from roguelike.engine.core import codes
from roguelike.engine.core.dice import MAX_SEED
from roguelike.engine.core.limits import MAX_NUMBER, RuleError
from roguelike.engine.learning.actions import ACTION_COUNT
from roguelike.engine.learning.episode import Episode
from roguelike.engine.learning.map_layers import LAYERS, SIDE
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.learning.rows import MAX_ABILITIES, MAX_OTHERS
from roguelike.engine.learning.tables import ABILITY_COLUMNS, CREATURE_COLUMNS, FIGHT_COLUMNS
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.errors import UsageError
from roguelike.gym.numbering import numbered_ids
from roguelike.lab.api import StrPath, load
from roguelike.lab.execution.executor import is_compiled
from roguelike.lab.execution.jobs import FightError
from roguelike.lab.simulation.arguments import one_encounter, whole
from roguelike.lab.simulation.public_command import Command, from_engine
from roguelike.lab.simulation.trials import resolve_trial
from roguelike.runtime import interpreter_settings

if TYPE_CHECKING:
    from roguelike.gym.rendering import Renderer

Observation = dict[str, NDArray[Any]]

_MAP = (len(LAYERS), SIDE, SIDE)
_CREATURES = (1 + MAX_OTHERS, len(CREATURE_COLUMNS))
_ABILITIES = (MAX_ABILITIES, len(ABILITY_COLUMNS))

_FIGHT = (len(FIGHT_COLUMNS),)

_REWARDS = {codes.WON: 1.0, codes.LOST: -1.0}
# Only interpreted rules need the deeper stack, and setting it costs a good part of a compiled step.
_take = Episode.take if is_compiled() else interpreter_settings()(Episode.take)


def _numbers(shape: tuple[int, ...]) -> spaces.Box:
    return spaces.Box(-MAX_NUMBER, MAX_NUMBER, shape, np.int32)


class _Arrays:
    """An episode's buffers as arrays. Copying one costs less than making one."""

    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        layers, creatures, abilities, fight = episode.buffers()
        self._map = np.ndarray(_MAP, np.uint8, memoryview(layers))
        self._creatures = np.ndarray(_CREATURES, np.int32, memoryview(creatures))
        self._abilities = np.ndarray(_ABILITIES, np.int32, memoryview(abilities))
        self._fight = np.ndarray(_FIGHT, np.int32, memoryview(fight))
        # `Discrete.sample` takes a mask of this type only.
        self.mask = np.ndarray(ACTION_COUNT, np.int8, memoryview(episode.mask))

    def read(self) -> tuple[Observation, dict[str, Any]]:
        """Give the observation and the info."""
        episode = self.episode
        episode.observe()
        observation = {
            "map": self._map.copy(),
            "creatures": self._creatures.copy(),
            "abilities": self._abilities.copy(),
            "fight": self._fight.copy(),
        }
        info: dict[str, Any] = {"action_mask": self.mask.copy()}
        if episode.result != codes.ONGOING:
            info["result"] = codes.RESULT_NAMES[episode.result]
        return observation, info


class FightEnv(gymnasium.Env[Observation, SupportsIndex]):
    """After `reset(seed=N)`, its episodes are the fights of a batch with that seed, in order."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    @interpreter_settings()
    def __init__(
        self,
        encounter: str,
        hero: str | None = None,
        mods: StrPath | Iterable[StrPath] = (),
        *,
        settings: Mapping[str, Any] | None = None,
        mutators: str | Iterable[str] = (),
        installed_mods: bool = True,
        phase: str | None = None,
        rank: int = 0,
        stage: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise UsageError(f"`render_mode` must be ansi or rgb_array, not {render_mode!r}.")
        content = load(mods, settings, mutators, installed_mods=installed_mods)
        self._trial = one_encounter(content, encounter, hero, phase, rank, stage)
        self._resolved = resolve_trial(self._trial)
        self.ids = numbered_ids(self._trial.content)
        """The number that stands for each definition in an observation, by its path."""
        self.columns = {
            "map": list(LAYERS),
            "creatures": list(CREATURE_COLUMNS),
            "abilities": list(ABILITY_COLUMNS),
            "fight": list(FIGHT_COLUMNS),
        }
        """The names of the map's layers, and of the other arrays' columns."""
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            map=spaces.Box(0, 255, _MAP, np.uint8),
            creatures=_numbers(_CREATURES),
            abilities=_numbers(_ABILITIES),
            fight=_numbers(_FIGHT),
        )
        self.action_space = spaces.Discrete(ACTION_COUNT)
        self.render_mode = render_mode
        self._numbering = Numbering(self.ids.copy())
        self._arrays: _Arrays | None = None
        self._seed = self._number = 0
        self._actions: list[int] = []
        """The episode's so far. Copies and pictures come from playing them again."""
        self._renderer: Renderer | None = None

    def __getstate__(self) -> dict[str, Any]:
        """Leave the engine's objects out, which cannot be pickled once they are compiled."""
        left_out = {"_resolved": None, "_numbering": None, "_renderer": None}
        begun = self._arrays is not None
        return vars(self) | left_out | {"_arrays": begun, "_actions": self._actions.copy()}

    @interpreter_settings()
    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _arrays=None)
        self._resolved = resolve_trial(self._trial)
        self._numbering = Numbering(self.ids.copy())
        if state["_arrays"]:
            self._arrays = _Arrays(self._open(SILENT))
            for action in self._actions:
                self._arrays.episode.take(action)

    @interpreter_settings()
    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start the next fight, or with a seed the first."""
        seed = None if seed is None else whole("seed", seed)
        super().reset(seed=seed)
        if seed is None and self._arrays is None:
            seed = int(self.np_random.integers(MAX_SEED, dtype=np.uint64))
        self._seed, self._number = (self._seed, self._number + 1) if seed is None else (seed, 0)
        self._actions = []
        if self._renderer is not None:
            self._renderer.forget()
        try:
            self._arrays = _Arrays(self._open(SILENT))
            return self._arrays.read()
        except RuleError as error:
            raise self._located(error) from None

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take an action. One that is masked out changes nothing, and takes no time."""
        arrays = self._started()
        episode = arrays.episode
        was_over = episode.result != codes.ONGOING
        number = _checked(action)
        try:
            _take(episode, number)
            if not was_over:
                self._actions.append(number)
            observation, info = arrays.read()
        except RuleError as error:
            raise self._located(error) from None
        result = episode.result
        reward = 0.0 if was_over else _REWARDS.get(result, 0.0)
        return observation, reward, result in _REWARDS, result == codes.TIMED_OUT, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell for each action whether it is allowed now."""
        return self._started().mask.astype(np.bool_)

    def command(self, action: SupportsIndex) -> Command | None:
        """Give what an action means now, or None if it is masked out."""
        episode = self._started().episode
        command = episode.command(_checked(action))
        return None if command is None else from_engine(episode.view, command)

    @interpreter_settings()
    def render(self) -> Any:
        """Give the fight screen as text or as an image, as `render_mode` says."""
        if self.render_mode is None:
            return None
        self._started()
        if self._renderer is None:
            from roguelike.gym import rendering

            self._renderer = rendering.Renderer()
        self._renderer.catch_up(self._open, self._actions)
        return self._renderer.text() if self.render_mode == "ansi" else self._renderer.image()

    def _open(self, observer: Observer) -> Episode:
        return Episode(self._resolved.open(self._seed, self._number, observer), self._numbering)

    def _started(self) -> _Arrays:
        if self._arrays is None:
            raise gymnasium.error.ResetNeeded("Call `reset` first.")
        return self._arrays

    def _located(self, error: RuleError) -> FightError:
        where = f"{self._trial.encounter}, {self._trial.hero}"
        return FightError(str(error), where, self._seed, self._number)


def _checked(action: SupportsIndex) -> int:
    number = operator.index(action)
    if not 0 <= number < ACTION_COUNT:
        raise UsageError(f"An action is from 0 to {ACTION_COUNT - 1}, not {number}.")
    return number
