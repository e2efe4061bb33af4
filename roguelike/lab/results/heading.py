"""What results start and end with: what was played, and how the command ran."""

from typing import Self

from roguelike.content.catalog import Content
from roguelike.content.origin import mods_of
from roguelike.game.builds.runs import POOL
from roguelike.lab.simulation.pools import smallest_pool
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial


class TrialIds:
    """Who fought where."""

    def __init__(self, trial: Trial) -> None:
        self.encounter = trial.encounter
        self.hero = trial.hero
        self.bot = trial.bot_name


class ContentUsed:
    """What a result's content was loaded from."""

    def __init__(self, content: Content) -> None:
        self.mods = mods_of(content)
        self.settings = content.settings
        self.mutators = content.mutators
        self.mods_left_out = [
            {"id": one.mod.id, "problem": one.problem} for one in content.left_out
        ]


class CommandResult(ContentUsed):
    """What the result of every command has. Its content and phase are the first trial's."""

    def __init__(self, run_settings: RunSettings, *trials: Trial) -> None:
        self._dispatcher = run_settings.dispatcher
        self.phase = trials[0].phase
        self.layouts = min(filter(None, map(smallest_pool, trials)), default=None)
        self.stage = trials[0].stage if len({trial.stage for trial in trials}) == 1 else None
        self.builds = POOL if any(trial.builds for trial in trials) else None
        ContentUsed.__init__(self, trials[0].content)
        self.seed = run_settings.seed

    def end(self, seconds: float | None = None) -> Self:
        """Add how the command ran. Its fights took so many seconds, or else all so far."""
        dispatcher = self._dispatcher
        seconds = round(dispatcher.seconds if seconds is None else seconds, 6)
        self.partial = dispatcher.interrupted
        self.run = {"seconds": seconds, "jobs": dispatcher.jobs, "compiled": dispatcher.compiled}
        return self


class TrialResult(TrialIds, CommandResult):
    """A result about one trial."""

    def __init__(self, run_settings: RunSettings, trial: Trial, *others: Trial) -> None:
        TrialIds.__init__(self, trial)
        CommandResult.__init__(self, run_settings, trial, *others)
