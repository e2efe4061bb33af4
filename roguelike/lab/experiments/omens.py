"""`sweep --omens`: each boss under each omen that it can get, against the same fights without."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from roguelike.content.placement import Placement, usual_placement
from roguelike.errors import UsageError
from roguelike.lab.experiments.pairing import Gaps, Pair, PairGroup, Side, run_pairs
from roguelike.lab.results.heading import TrialResult
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, checked


class Omened(NamedTuple):
    """A boss at a stage, and the omens that it can get there."""

    trial: Trial
    omens: list[str]


def _omens_at(trial: Trial, placement: Placement, boss: str) -> list[str]:
    plan = trial.content.campaign(placement.campaign)
    barred = plan.route[boss].without if boss in plan.route else []
    stage = plan.stages[placement.stage - 1]
    return [omen for omen in stage.all_omens if omen not in barred]


def _placements(trial: Trial) -> dict[str, Placement]:
    """Give each boss's last stage that has omens for it, or the stage that was asked for."""
    if trial.placement is not None:
        return {trial.encounter: trial.placement}
    campaign = trial.encounter
    if not trial.is_campaign:
        if (usual := usual_placement(trial.content, trial.encounter)) is None:
            raise UsageError(f"`{trial.encounter}` is in no campaign's stages. Give a stage.")
        campaign = usual.campaign
    return {
        boss: placement
        for stage in trial.content.campaign(campaign).stages
        for placement in [Placement(campaign, stage.number + 1)]
        for boss in stage.bosses
        if (trial.is_campaign or boss == trial.encounter) and _omens_at(trial, placement, boss)
    }


def omened_fights(trial: Trial) -> list[Omened]:
    """List the bosses of a campaign's trial that get omens, or the boss of an encounter's."""
    fights = [
        Omened(checked(replace(trial, encounter=boss, is_campaign=False, placement=at)), omens)
        for boss, at in _placements(trial).items()
        if (omens := _omens_at(trial, at, boss))
    ]
    if not fights:
        there = " at that stage" if trial.placement else ""
        raise UsageError(f"--omens: `{trial.encounter}` gets no omens{there}.")
    return fights


class UnderOmen(Side, Gaps):
    """How one boss went under one omen."""

    def __init__(self, pair: Pair) -> None:
        Side.__init__(self, pair.after)
        Gaps.__init__(self, pair)


class BossUnderOmens(Side):
    """One boss with no omen, and under each."""

    def __init__(self, trial: Trial, pairs: dict[str, Pair]) -> None:
        self.encounter, self.stage = trial.encounter, trial.stage
        super().__init__(next(iter(pairs.values())).before)
        self.omens = {omen: UnderOmen(pair) for omen, pair in pairs.items()}


class PooledOmen(Gaps):
    """One omen, over all the bosses that get it."""

    def __init__(self, omen: str, group: PairGroup[Pair]) -> None:
        self.omen = omen
        super().__init__(group)


class OmenTable(TrialResult):
    """The result of `sweep --omens`. The hardest omen comes first."""

    def __init__(
        self,
        run_settings: RunSettings,
        asked: Trial,
        fights: int,
        bosses: list[BossUnderOmens],
        omens: list[PooledOmen],
        played: Sequence[Trial],
    ) -> None:
        super().__init__(run_settings, asked, *played)
        self.fights = fights
        rates = [boss.win_rate.value for boss in bosses]
        self.metric = metric = run_settings.metric([asked], rates)
        self.ranking = sorted(omens, key=lambda omen: metric.sign * omen.gap(metric).value)
        self.bosses = bosses


def sweep_omens(run_settings: RunSettings, asked: Trial, fights: Sequence[Omened]) -> OmenTable:
    """Play each boss with no omen and under each, on the same seeds and builds."""
    by_boss: list[dict[str, Pair]] = []
    by_omen: dict[str, list[Pair]] = {}
    for trial, omens in fights:
        plain = run_settings.batch(trial, "baseline", keep_rows=True)
        by_boss.append({})
        for omen in omens:
            under = run_settings.batch(trial.with_more_mutators((omen,)), omen, keep_rows=True)
            by_boss[-1][omen] = pair = Pair(plain, under)
            by_omen.setdefault(omen, []).append(pair)
    groups = list(map(PairGroup, by_omen.values()))
    run_settings.require(count := run_pairs(run_settings, groups))
    trials = [fight.trial for fight in fights]
    bosses = list(map(BossUnderOmens, trials, by_boss))
    ranking = list(map(PooledOmen, by_omen, groups))
    return OmenTable(run_settings, asked, count, bosses, ranking, trials).end()
