"""The runs that builds are taken from. A bot plays their camps, and their fights count as won."""

from typing import Any, NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.plans import Stop
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run

Loadout = dict[str, Any]
_SEED = 0xB011D
"""Not a likely seed of a batch, whose runs would then be these."""


class Arrival(NamedTuple):
    """A hero as it sets out for a fight."""

    stage: int
    """From 1."""
    loadout: Loadout
    beaten: tuple[str, ...]
    """The stops before it."""


class SampleRun:
    """One run, which is played only as far as it is asked for."""

    def __init__(self, content: Content, campaign: str, hero: str, number: int) -> None:
        ranks = content.campaign(campaign).ranks
        off = (index for index, name in enumerate(ranks) if name not in content.mutators)
        seed = derive_seed(_SEED, number)
        progress = RunProgress(campaign=campaign, hero=hero, seed=seed, rank=next(off, len(ranks)))
        # A formula that fails is passed over, as in a person's run.
        self.run = Run(content, progress, on_fault=lambda _: None)
        self._dice = seeded(seed)
        self._arrivals: list[Arrival] = []

    def arrival(self, stage: int, stop: Stop | None = None) -> Arrival:
        """Give the hero at a stage, or as near as the run comes. It camps there for any `stop`."""
        while not self._arrivals or self._arrivals[-1].stage < stage:
            if not self._advance(stage, stop):
                break
        return next((one for one in self._arrivals if one.stage >= stage), self._arrivals[-1])

    def _advance(self, stage: int, stop: Stop | None) -> bool:
        run = self.run
        if run.progress.stage:
            self._win()
        if run.progress.result or (way := choose_way(run, self._dice)) is None:
            return False
        if stop is not None and way.stage.number + 1 >= stage:
            way = way._replace(stop=stop)
        make_camp(run.go(way), self._dice)
        loadout = run.setup().loadout
        assert loadout is not None
        self._arrivals.append(Arrival(way.stage.number + 1, loadout, tuple(run.progress.won)))
        return True

    def _win(self) -> None:
        run = self.run
        # One seed means one layout to generate.
        fight = run.setup()._replace(seed=0).open(run.content)
        fight.result = codes.WON
        run.conclude(fight)
