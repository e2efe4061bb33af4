"""The builds of one hero for one fight, and which of them a seed gets."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.placement import Placement, source_of_builds
from roguelike.engine.core.dice import derive_seed
from roguelike.game.builds.runs import POOL, Loadout, SampleRuns
from roguelike.game.session.fight_setup import FightSetup

_BUILD_DICE = 0xB011D


def build_number(seed: int) -> int:
    """Give the build of the fight with this seed."""
    return derive_seed(seed, _BUILD_DICE) % POOL


_shared_runs = lru_cache(32)(SampleRuns)


def _runs_in(content: Content, campaign: str, hero: str) -> SampleRuns:
    base = content.unmutated
    model = base.model("campaigns", campaign)
    # As in a run, an omen or a stage's mutator is on for the fight and not for the camps.
    brief = model.fight_mutators
    lasting = [*model.mutators, *(name for name in content.mutators if name not in brief)]
    return _shared_runs(base, tuple(dict.fromkeys(lasting)), campaign, hero)


class Builds:
    """Each is worked out when it is first needed. A copy for another process has them all."""

    def __init__(
        self, placement: Placement, find: Callable[[int], Loadout], runs: SampleRuns | None = None
    ) -> None:
        self.placement = placement
        self._find = cache(find)
        self._runs = runs

    def for_seed(self, seed: int) -> Loadout:
        """Give what the hero brings to the fight with this seed."""
        return self._find(build_number(seed))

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

    `like` are those of a baseline, whose runs a variant follows.
    """
    asked = asked or (like.placement if like else None)
    placement = source_of_builds(content, encounter, hero, asked)
    if placement is None:
        return None
    runs = _runs_in(content, placement.campaign, hero)
    if like is not None and like._runs is not None:
        runs = like._runs.for_variant(runs)
    return Builds(placement, partial(runs.loadout, encounter, placement.stage), runs)


def with_build(content: Content, setup: FightSetup) -> FightSetup:
    """Give a single fight the build of its seed, if it takes one. One from a real run stays."""
    if setup.loadout is not None and not setup.stage:
        return setup
    builds = builds_for(content, setup.encounter, setup.hero)
    if builds is None:
        return setup._replace(loadout=None, stage=0)
    return setup._replace(loadout=builds.for_seed(setup.seed), stage=builds.placement.stage)
