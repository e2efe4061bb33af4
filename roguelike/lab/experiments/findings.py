"""What the fights of `check` showed, and the commands that show it again."""

from dataclasses import dataclass
from typing import NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.errors import Fault, Location
from roguelike.content.loading.tree import locate
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.wording import command_line


class Example(NamedTuple):
    """The fight that shows a finding. With no fight number, it is the whole batch."""

    batch: FightBatch
    fight: int | None = None
    solves: bool = False
    """Whether it takes `solve` to show it."""

    def command(self) -> str:
        """Write the command that shows it again, without the options for the content."""
        trial = self.batch.trial
        words = ["bossrush", "solve" if self.solves else "sim", trial.encounter]
        words += ["--hero", trial.hero, "--bot", trial.bot_name]
        words += ["--seed", str(self.batch.seed)]
        if self.solves:
            return command_line(words)
        if self.fight is None:
            return command_line([*words, "--fights", str(self.batch.fights)])
        shown = (
            ["--replay", "run.replay"] if trial.is_campaign else ["--trace", "trace.jsonl", "--why"]
        )
        return command_line([*words, "--only", str(self.fight), *shown])

    def why_command(self, path: str) -> str:
        """Write the command that says why something did not run, likewise."""
        trial = self.batch.trial
        encounter = trial.encounter
        if trial.is_campaign:
            encounter = next(iter(trial.content.campaign(encounter).route.values())).encounter
        words = ["bossrush", "why", encounter, path, "--hero", trial.hero, "--bot", trial.bot_name]
        return command_line([*words, "--seed", str(self.batch.seed)])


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
