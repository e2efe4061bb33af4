"""A boss beside its peers: the other bosses of a stage of its campaign."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from statistics import fmean

from roguelike.content.placement import Placement, placement_at
from roguelike.errors import UsageError
from roguelike.lab.experiments.pairing import Gaps, Pair, PairGroup, Side, run_pairs
from roguelike.lab.experiments.search import Target
from roguelike.lab.results.heading import TrialResult
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial, checked
from roguelike.lab.stats.metrics import HP_LOST, Metric

PEERS = "peers"
"""The word for them as a target of `tune`."""


def _placed(trial: Trial, stage: int) -> Trial:
    """Give a trial at a stage, with that stage's builds."""
    if trial.is_campaign:
        raise UsageError(f"Peers are a boss's, and `{trial.encounter}` is a campaign.")
    placement = placement_at(trial.content, trial.encounter, trial.hero, stage)
    return checked(replace(trial, placement=placement, builds=None))


def at_each_stage(trial: Trial) -> list[Trial]:
    """Give a trial at each stage of its campaign that has another boss, or at the one asked for."""
    stages = [trial.placement.stage] if trial.placement else range(1, _stage_count(trial) + 1)
    found = [each for stage in stages if _other_bosses(each := _placed(trial, stage))]
    if not found:
        raise UsageError(f"`{trial.encounter}` has no peers: no other boss is at its stage.")
    return found


def at_own_stage(trial: Trial) -> Trial:
    """Give a trial at the stage that was asked for, or else at its boss's last."""
    campaign = _placement(_placed(trial, 1)).campaign
    stages = trial.content.campaign(campaign).stages
    own = [stage.number + 1 for stage in stages if trial.encounter in stage.bosses]
    if trial.placement is None and not own:
        raise UsageError(f"`{trial.encounter}` is in no stage of `{campaign}`. Give a stage.")
    return at_each_stage(trial if trial.placement else _placed(trial, own[-1]))[0]


def _placement(trial: Trial) -> Placement:
    assert trial.placement is not None
    return trial.placement


def _stage_count(trial: Trial) -> int:
    return len(trial.content.campaign(_placement(_placed(trial, 1)).campaign).stages)


def _other_bosses(trial: Trial) -> list[str]:
    campaign, stage = _placement(trial)
    bosses = trial.content.campaign(campaign).stages[stage - 1].bosses
    return [boss for boss in bosses if boss != trial.encounter]


def peers_of(trial: Trial) -> list[Trial]:
    """Give the same hero and bot against each other boss of a trial's stage."""
    other = replace(trial, phase=None, builds=None)
    return [checked(replace(other, encounter=boss)) for boss in _other_bosses(trial)]


def peers_target(run_settings: RunSettings, trials: Sequence[Trial], metric: Metric) -> Target:
    """Measure the mean figure of some trials' peers."""
    batches = [run_settings.batch(peer, PEERS) for trial in trials for peer in peers_of(trial)]
    filled = run_settings.fill(batches)
    mean = round(fmean(batch.figure(metric) for batch in filled), 3)
    return Target(mean, mean, metric, tuple(_other_bosses(trials[0])))


class Peer(Side):
    """How one of the other bosses did."""

    def __init__(self, pair: Pair) -> None:
        self.encounter = pair.baseline.trial.encounter
        super().__init__(pair.before)


class AmongPeers(Side, Gaps):
    """One hero against the boss at one stage, and how that differs from the mean of its peers."""

    def __init__(self, group: PairGroup[Pair]) -> None:
        self.hero = group.pairs[0].variant.trial.hero
        Side.__init__(self, group.pairs[0].after)
        Gaps.__init__(self, group)
        self.peers = list(map(Peer, group.pairs))


class StageAmongPeers(Gaps):
    """The boss at one stage, against its peers, over all the heroes."""

    def __init__(self, stage: int, heroes: list[PairGroup[Pair]], pooled: PairGroup[Pair]) -> None:
        self.stage = stage
        super().__init__(pooled)
        self.heroes = list(map(AmongPeers, heroes))


class PeerRating(TrialResult):
    """The result of `rate --peers`."""

    def __init__(
        self,
        run_settings: RunSettings,
        trials: Sequence[Trial],
        fights: int,
        stages: list[StageAmongPeers],
    ) -> None:
        super().__init__(run_settings, trials[0], *trials[1:])
        self.hero = "all" if stages[0].heroes[1:] else self.hero
        self.mutators = trials[0].content.mutators if self.stage else self._shared(trials)
        self.campaign = _placement(trials[0]).campaign
        self.fights = fights
        self.nearest_stage = min(stages, key=lambda one: abs(one.gap(HP_LOST).value)).stage
        self.stages = stages

    @staticmethod
    def _shared(trials: Sequence[Trial]) -> tuple[str, ...]:
        first = trials[0].content.mutators
        return tuple(name for name in first if all(name in one.content.mutators for one in trials))


def matchups_with_peers(trials: Sequence[Trial]) -> list[Trial]:
    """List all that `rate_among_peers` plays for some trials that are at their stages."""
    return [each for trial in trials for each in (trial, *peers_of(trial))]


def rate_among_peers(run_settings: RunSettings, trials: Sequence[Trial]) -> PeerRating:
    """Play trials that are at their stages, and their peers, on the same seeds and builds."""

    def batch(trial: Trial) -> FightBatch:
        return run_settings.batch(trial, f"stage {trial.stage}", keep_rows=True)

    run_settings = replace(run_settings, size=replace(run_settings.size, metric=HP_LOST))
    stages: dict[int, list[PairGroup[Pair]]] = {}
    for trial in trials:
        own = batch(trial)
        group = PairGroup([Pair(batch(peer), own) for peer in peers_of(trial)])
        stages.setdefault(_placement(trial).stage, []).append(group)
    # A pair counts its fights once, so the pooled figure needs pairs of its own.
    pooled = [
        PairGroup([Pair(one.baseline, one.variant) for group in heroes for one in group.pairs])
        for heroes in stages.values()
    ]
    run_settings.require(fights := run_pairs(run_settings, [*chain(*stages.values()), *pooled]))
    results = list(map(StageAmongPeers, stages, stages.values(), pooled))
    return PeerRating(run_settings, trials, fights, results).end()
