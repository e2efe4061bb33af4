"""What the fights of `check` showed, and the commands that show it again."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.errors import Fault, Location
from roguelike.content.loading.tree import locate
from roguelike.lab.simulation.run_settings import FightBatch


class Example(NamedTuple):
    """The fight that shows a finding. With no fight number, it is the whole batch."""

    batch: FightBatch
    fight: int | None = None
    budget: int | None = None
    """That of the search, if it takes `solve` to show it."""

    def command(self) -> str:
        """Write the command that shows it again."""
        trial, seed = self.batch.trial, self.batch.seed
        if self.budget is not None:
            return trial.command("solve", seed, "--fights", str(self.budget))
        if self.fight is None:
            return trial.command("sim", seed, "--fights", str(self.batch.fights))
        shown = (
            ["--replay", "run.replay"] if trial.is_campaign else ["--trace", "trace.jsonl", "--why"]
        )
        return trial.command("sim", seed, "--only", str(self.fight), *shown)

    def why_command(self, path: str) -> str:
        """Write the command that says why something did not run."""
        trial = self.batch.trial
        if trial.is_campaign:
            first = next(iter(trial.content.campaign(trial.encounter).route.values()))
            trial = replace(trial, encounter=first.encounter, is_campaign=False)
        return trial.command("why", self.batch.seed, path, "--fights", str(self.batch.fights))


@dataclass(frozen=True)
class Finding:
    """Something that fights showed about the definition at a path."""

    path: str
    message: str
    example: Example
    fails: bool = True
    never_ran: bool = False
    """Whether it is about something that `why` can follow."""

    def fault(self) -> Fault:
        """Say it with the place where that was written."""
        return Fault(
            location_of(self.example.batch.trial.content, self.path), self.path, self.message
        )


def location_of(content: Content, path: str) -> Location | None:
    """Find where the key at a path was written."""
    section, name, *keys = path.split(".")
    steps = [int(key) if key.isdecimal() else key for key in keys]
    return locate(content.resolved.sections[section].get(name), steps, key=True)
