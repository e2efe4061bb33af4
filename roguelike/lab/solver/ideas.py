"""All the ideas for one fight."""

from collections.abc import Iterator

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.solver.idea import GivenTactics, Idea, Plan
from roguelike.lab.solver.item_ideas import item_ideas
from roguelike.lab.solver.place_ideas import place_ideas
from roguelike.lab.solver.survey import Survey
from roguelike.lab.solver.target_ideas import target_ideas
from roguelike.lab.stats.totals import Totals

MAX_IDEAS = 600
_ESSENTIAL = ("attack", "approach", "search", "survive")
"""The moves without which a bot does not fight."""


class Ideas:
    """Makes a fight's ideas, and more of them as later parts of it are reached."""

    def __init__(self, trial: Trial, given: GivenTactics) -> None:
        self._trial = trial
        self._given = given
        self._valid: dict[Idea, bool] = {}
        self._scratch = Content(trial.content.resolved)

    def candidates(self, totals: Totals) -> list[Plan]:
        """List each idea by itself, or with one that gives what it needs."""
        survey = Survey(self._trial, totals)
        made = [
            *target_ideas(survey, self._given),
            *self._dropping(),
            *place_ideas(survey),
            *item_ideas(survey),
        ]
        ideas = [idea for idea in list(dict.fromkeys(made))[:MAX_IDEAS] if self._is_valid(idea)]
        pairs = [
            (giver, idea)
            for idea in ideas
            for giver in ideas
            if idea.needs in giver.gives and giver.topic != idea.topic
        ]
        return [*((idea,) for idea in ideas), *pairs[: MAX_IDEAS // 4]]

    def _dropping(self) -> Iterator[Idea]:
        own = self._trial.content.model("bots", self._trial.advised_bot).moves
        stated = [name for layer in self._given.layers for name in layer.get("moves", {})]
        for name in dict.fromkeys([*stated, *own]):
            if name not in _ESSENTIAL:
                yield Idea(f"Do without the move `{name}`", name, {"moves": {name: {"if": False}}})

    def _is_valid(self, idea: Idea) -> bool:
        """Tell whether a bot can be built with an idea. Not every id can stand in a formula."""
        if idea not in self._valid:
            trial = self._trial
            try:
                tactics = self._given.with_plan((idea,))
                self._scratch.make_bot(trial.advised_bot, trial.encounter, tactics)
                self._valid[idea] = True
            except ContentError:
                # A catalog keeps its faults.
                self._scratch = Content(trial.content.resolved)
                self._valid[idea] = False
        return self._valid[idea]
