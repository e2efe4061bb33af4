"""A fight as its number and its commands, which is enough to go back to any position in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.storage.snapshot import read_command
from roguelike.engine.systems.turns.commands import Command, perform
from roguelike.lab.simulation.trials import ResolvedTrial


@dataclass(frozen=True)
class Recording:
    """One fight of a batch."""

    seed: int
    number: int
    commands: list[dict[str, Any]]
    """From `write_command`, so that they can go to another process."""

    def position(self, resolved: ResolvedTrial, index: int, observer: Observer = SILENT) -> Fight:
        """Give the fight as it was before the command with this index."""
        fight = resolved.open(self.seed, self.number, observer)
        for command in self.between(fight, 0, index):
            perform(fight, command)
        return fight

    def between(self, fight: Fight, start: int, stop: int | None = None) -> Iterator[Command]:
        """Give some of the commands, for a fight to perform."""
        return (read_command(fight, command) for command in self.commands[start:stop])
