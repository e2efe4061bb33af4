"""Whole runs whose hero is given some rewards, and is offered none of their block's."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from roguelike.engine.core import codes
from roguelike.engine.core.dice import MAX_SEED, Dice, derive_seed, seeded
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.fight import Fight
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.camp_hero import run_steps
from roguelike.game.campaign.run import WON, start_run
from roguelike.game.session.fight_setup import FightSetup
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.rewards.candidates import may_have
from roguelike.lab.rewards.design import Design
from roguelike.lab.simulation.trials import Trial, bot_for, play_to_end

_WAY, _GIFTS, _CAMP = range(3)


class RewardRow(NamedTuple):
    """How one run went."""

    fight: int
    result: str
    block: int
    given: str
    """The ids of the rewards that it got, with spaces between."""
    fights_won: int
    hp_left: float
    """The mean share of full HP after its fights. One that was lost or not reached has 0."""


@dataclass(frozen=True)
class RewardJob:
    """The runs of a design, block by block."""

    trial: Trial
    design: Design
    needs: dict[str, str]
    seed: int
    """The command's, for errors."""

    def run(self, start: int, stop: int) -> Chunk:
        """Play the runs numbered from `start` up to `stop`."""
        chunk = Chunk()
        for number in range(start, stop):
            block, subset = divmod(number, self.design.runs)
            rewards = self.design.rewards(block)
            # What a reward needs is given to the whole block, unless that is itself being tried.
            needed = [self.needs[name] for name in rewards if name in self.needs]
            gifts = [name for name in dict.fromkeys(needed) if name not in rewards]
            gifts += [name for bit, name in enumerate(rewards) if subset >> bit & 1]
            try:
                chunk.rows.append(self._play(number, block, gifts))
            except RuleError as error:
                variant = f"given {' and '.join(gifts) or 'nothing'}"
                chunk.error = self.trial.fight_error(error, self.seed, number, variant)
                break
        return chunk

    def _play(self, number: int, block: int, gifts: Sequence[str]) -> RewardRow:
        trial, seed = self.trial, self.design.run_seed(block)
        run = start_run(trial.content, trial.encounter, trial.hero, seed)
        progress = run.progress
        # With the same rewards to draw from, a block's runs get the same offers.
        run.camp.withheld = frozenset(self.design.rewards(block))
        waiting, left = sorted(gifts, key=self.needs.__contains__), 0.0

        def dice(purpose: int) -> Dice:
            # One run's extra choice must not shift the later choices of its block.
            return seeded(derive_seed(~seed & MAX_SEED, 3 * len(progress.won) + purpose))

        while (way := choose_way(run, dice(_WAY))) is not None:
            if progress.won:
                waiting = _give(run.camp, waiting, dice(_GIFTS))
            make_camp(run.go(way), dice(_CAMP))
            setup = json.dumps(run.setup()._replace(timed=True))
            fight = _played(trial.with_more_mutators(run.mutators_for(way)), setup)
            if fight.result == codes.WON and not way.stage.optional:
                left += int(fight.hero.health.hp) / int(fight.hero.health.maximum)
            run.conclude(fight)
        stages = max(1, sum(not stage.optional for stage in run.plan.stages))
        given = " ".join(name for name in gifts if name not in waiting)
        result = progress.result or WON
        return RewardRow(number, result, block, given, len(progress.won), round(left / stages, 4))


def _give(camp: Camp, rewards: Sequence[str], dice: Dice) -> list[str]:
    """Give the hero those of some rewards that it could be offered now, and list the others."""
    camp.fight.dice, waiting = dice, []
    for name in rewards:
        if may_have(camp, camp.plan.rewards[name], camp.fight):
            run_steps(camp.fight, camp.plan.rewards[name].rule)
        else:
            waiting.append(name)
    camp.commit()
    return waiting


@lru_cache(32)
def _played(trial: Trial, setup: str) -> Fight:
    """Play a fight. A block's runs are all the same until their rewards are given."""
    fight = FightSetup(*json.loads(setup)).open(trial.content)
    play_to_end(fight, bot_for(trial, fight.encounter.id), stepwise=False)
    return fight
