"""The runs that builds are taken from.

A bot plays their camps. Playing their fights would take too long, so each counts as won, and costs
what one of a few first fights that were played did.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.plans import Stop
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.builds.wear import Wear, wear_of
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.run import start_run

Loadout = dict[str, Any]
POOL = 32
"""How many builds there are for a fight."""
_PLAYED = 8
"""How many first fights give their wear."""
_TRIES_TO_WIN = 3
_TRIES_TO_MISS = 8
"""How many runs are tried for one that has not met a boss already."""
_SEED = 0xB011D
"""Not a likely seed of a batch, whose runs would then be these."""


class _Arrival(NamedTuple):
    """A hero as it sets out for a fight."""

    stage: int
    """From 1."""
    loadout: Loadout
    beaten: tuple[str, ...]
    """The stops before it."""


class SampleRun:
    """One run, which goes only as far as it is asked to."""

    def __init__(self, runs: SampleRuns, number: int) -> None:
        seed = derive_seed(_SEED, number)
        # A formula that fails is passed over, as in a person's run.
        self.run = start_run(runs.content, runs.campaign, runs.hero, seed, lambda _: None)
        self._wear = partial(runs.wear, number % _PLAYED)
        self._dice = seeded(seed)
        self._arrivals: list[_Arrival] = []

    def arrival(self, stage: int, stop: Stop | None = None) -> _Arrival:
        """Give the hero at a stage, or as near as the run comes. It camps there for any `stop`."""
        while not self._arrivals or self._arrivals[-1].stage < stage:
            if not self._advance(stage, stop):
                break
        return next((one for one in self._arrivals if one.stage >= stage), self._arrivals[-1])

    def _advance(self, stage: int, stop: Stop | None) -> bool:
        run = self.run
        if run.progress.stage:
            # One seed means one layout to generate.
            fight = run.setup()._replace(seed=0).open(run.content)
            self._wear().charge(fight)
            run.conclude(fight)
        if (way := choose_way(run, self._dice)) is None:
            return False
        if stop is not None and way.stage.number + 1 >= stage:
            way = way._replace(stop=stop)
        make_camp(run.go(way), self._dice)
        loadout = run.setup().loadout
        assert loadout is not None
        self._arrivals.append(_Arrival(way.stage.number + 1, loadout, tuple(run.progress.won)))
        return True


class SampleRuns:
    """One hero's runs of a campaign. All its bosses and stages share them."""

    def __init__(
        self,
        base: Content,
        mutators: tuple[str, ...],
        campaign: str,
        hero: str,
        wear: Callable[[int], Wear] | None = None,
    ) -> None:
        self._base, self._mutators = base, mutators
        self.campaign, self.hero = campaign, hero
        self.wear = wear or cache(self._play_first_fight)
        self._runs: dict[tuple[int, int, str], SampleRun] = {}

    @cached_property
    def content(self) -> Content:
        """A catalog of their own, so that the fight's holds only what the fight needs."""
        return self._base.unchecked_with(self._mutators)

    def _play_first_fight(self, number: int) -> Wear:
        """Give the wear of a fight that was not lost, if a few tries find one."""
        for tried in range(number, _TRIES_TO_WIN * _PLAYED, _PLAYED):
            sample = SampleRun(self, tried)
            sample.arrival(1)
            if not (wear := wear_of(sample.run)).lost:
                break
        return wear

    def loadout(self, encounter: str, stage: int, number: int) -> Loadout:
        """Give one of the builds for a fight at a stage."""
        stop = self.content.campaign(self.campaign).route.get(encounter)
        # Only the camp before a boss with counters depends on the boss.
        own = stop if stop is not None and stop.counters else None
        for tried in range(number, _TRIES_TO_MISS * POOL, POOL):
            key = (tried, stage, encounter) if own else (tried, 0, "")
            try:
                if key not in self._runs:
                    self._runs[key] = SampleRun(self, tried)
                arrival = self._runs[key].arrival(stage, own)
            except RuleError as error:
                self._runs.pop(key, None)
                raise UserError(
                    f"{error}\n  in the run of `{self.campaign}` that gives `{self.hero}` its build"
                    f" for `{encounter}`"
                ) from None
            if encounter not in arrival.beaten:
                break
        return arrival.loadout

    def for_variant(self, variant: SampleRuns) -> SampleRuns:
        """Give the runs to use in place of a variant's own, to be as like these as can be."""
        if (self.campaign, self.hero) != (variant.campaign, variant.hero):
            return variant
        old, new = self.content.resolved.sections, variant.content.resolved.sections
        if old["heroes"][self.hero] == new["heroes"][self.hero] and all(
            new[section].get(name) == definition
            for section in ("items", "enchantments")
            for name, definition in old[section].items()
        ):
            return self
        # A loadout holds the hero's HP and its items' charges, which may be what has changed.
        return SampleRuns(variant._base, variant._mutators, self.campaign, self.hero, self.wear)
