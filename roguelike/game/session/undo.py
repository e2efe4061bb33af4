"""Going back in a fight, by playing its commands again from the nearest checkpoint."""

import copy

from roguelike.engine.model.components import Json
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.clone import copy_fight
from roguelike.game.debug.edits import perform_written

_CHECKPOINT_EVERY = 8


class UndoHistory:
    """A state of a fight and the commands given since. Adding one costs nothing."""

    def __init__(self, origin: Fight) -> None:
        self.commands: list[Json] = []
        self._checkpoints = [copy_fight(origin)]

    def state_at(self, step: int) -> Fight:
        """Give a silent copy of the fight as it was after this many commands."""
        nearest = min(step // _CHECKPOINT_EVERY, len(self._checkpoints) - 1)
        fight = copy_fight(self._checkpoints[nearest])
        for index in range(nearest * _CHECKPOINT_EVERY, step):
            perform_written(fight, self.commands[index])
            if index + 1 == len(self._checkpoints) * _CHECKPOINT_EVERY:
                self._checkpoints.append(copy_fight(fight))
        return fight

    def approach(self, step: int) -> bool:
        """Make one more checkpoint on the way to a step, or tell that `state_at` is now quick."""
        following = len(self._checkpoints) * _CHECKPOINT_EVERY
        if following <= step:
            self.state_at(following)
        return following > step

    def until(self, step: int) -> "UndoHistory":
        """Give a history of only the first commands."""
        shorter = copy.copy(self)
        shorter.commands = self.commands[:step]
        shorter._checkpoints = self._checkpoints[: step // _CHECKPOINT_EVERY + 1]
        return shorter
