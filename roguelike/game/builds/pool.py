"""The builds of one hero for one fight, and which of them a seed gets."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.placement import Placement, source_of_builds
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.builds.runs import Loadout, SampleRun
from roguelike.game.session.fight_setup import FightSetup

POOL = 32
"""How many builds there are for a fight."""
_TRIES = 8
"""How many runs are tried for one that has not met the fight's boss already."""
_BUILD_DICE = 0xB011D


def build_number(seed: int) -> int:
    """Give the build of the fight with this seed."""
    return derive_seed(seed, _BUILD_DICE) % POOL


class _Runs:
    """One hero's sample runs of a campaign. All its bosses and stages share them."""

    def __init__(
        self, content: Content, mutators: tuple[str, ...], campaign: str, hero: str
    ) -> None:
        self.base, self.mutators, self.campaign, self.hero = content, mutators, campaign, hero
        self._runs: dict[tuple[int, int, str], SampleRun] = {}

    @cached_property
    def content(self) -> Content:
        """A catalog of their own, so that the fight's holds only what the fight needs."""
        return self.base.unchecked_with(self.mutators)

    def loadout(self, encounter: str, stage: int, number: int) -> Loadout:
        stop = self.content.campaign(self.campaign).route.get(encounter)
        # Only the camp before a boss with counters depends on the boss.
        own = stop if stop is not None and stop.counters else None
        for tried in range(number, _TRIES * POOL, POOL):
            key = (tried, stage, encounter) if own else (tried, 0, "")
            try:
                if key not in self._runs:
                    self._runs[key] = SampleRun(self.content, self.campaign, self.hero, tried)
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

    def gives_same_gear(self, other: _Runs) -> bool:
        """Tell whether other content has this hero and all these items unchanged."""
        if (self.campaign, self.hero) != (other.campaign, other.hero):
            return False
        old, new = self.content.resolved.sections, other.content.resolved.sections
        return old["heroes"][self.hero] == new["heroes"][self.hero] and all(
            new[section].get(name) == definition
            for section in ("items", "enchantments")
            for name, definition in old[section].items()
        )


_shared_runs = lru_cache(32)(_Runs)


def _runs_in(content: Content, campaign: str, hero: str) -> _Runs:
    base = content.unmutated
    model = base.model("campaigns", campaign)
    # As in a run, an omen or a stage's mutator is on for the fight and not for the camps.
    brief = {
        name for stage in model.stages for name in (*stage.mutators, *stage.omens, *stage.elites)
    }
    lasting = [*model.mutators, *(name for name in content.mutators if name not in brief)]
    return _shared_runs(base, tuple(dict.fromkeys(lasting)), campaign, hero)


class Builds:
    """Each is worked out when it is first needed. A copy for another process has them all."""

    def __init__(
        self, placement: Placement, find: Callable[[int], Loadout], runs: _Runs | None = None
    ) -> None:
        self.placement = placement
        self._find = find
        self._runs = runs
        self._found: dict[int, Loadout] = {}

    def for_seed(self, seed: int) -> Loadout:
        """Give what the hero brings to the fight with this seed."""
        number = build_number(seed)
        if number not in self._found:
            self._found[number] = self._find(number)
        return self._found[number]

    @cached_property
    def _written(self) -> str:
        return json.dumps([self._find(number) for number in range(POOL)])

    def __reduce__(self) -> tuple[Any, ...]:
        return _read_builds, (self.placement, self._written)

    def __deepcopy__(self, _: object) -> Builds:
        return self


@lru_cache(64)
def _read_builds(placement: Placement, written: str) -> Builds:
    return Builds(placement, json.loads(written).__getitem__)


def builds_for(
    content: Content,
    encounter: str,
    hero: str,
    asked: Placement | None = None,
    like: Builds | None = None,
) -> Builds | None:
    """Give a hero's builds for an encounter, if it takes any.

    `like` are those of a baseline, whose runs serve unless the hero or an item has changed.
    """
    asked = asked or (like.placement if like else None)
    placement = source_of_builds(content, encounter, hero, asked)
    if placement is None:
        return None
    runs = _runs_in(content, placement.campaign, hero)
    if like is not None and like._runs is not None and like._runs.gives_same_gear(runs):
        runs = like._runs
    return Builds(placement, partial(runs.loadout, encounter, placement.stage), runs)


def with_build(content: Content, setup: FightSetup) -> FightSetup:
    """Give a single fight the build of its seed, if it takes one. One from a real run stays."""
    if setup.loadout is not None and not setup.stage:
        return setup
    builds = builds_for(content, setup.encounter, setup.hero)
    if builds is None:
        return setup._replace(loadout=None, stage=0)
    return setup._replace(loadout=builds.for_seed(setup.seed), stage=builds.placement.stage)
