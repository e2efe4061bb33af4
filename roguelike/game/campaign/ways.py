"""Where a run can go next: the stages that are open, and the bosses and omens drawn for them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from librt.vecs import vec

from roguelike.content.plans import Plan, Stage, Stop
from roguelike.engine.core.dice import Dice, derive_seed, seeded
from roguelike.game.campaign.progress import RunProgress, Visit

_T = TypeVar("_T")


class Way(NamedTuple):
    """A fight that can be chosen."""

    stage: Stage
    stop: Stop


def stages_ahead(plan: Plan, progress: RunProgress) -> list[Stage]:
    """List the stages that have been neither fought nor passed by."""
    fought = progress.fought()
    passed = (stage.number for stage in plan.stages if stage.id in fought and not stage.optional)
    return [stage for stage in plan.stages[max(passed, default=-1) + 1 :] if stage.id not in fought]


def has_key(progress: RunProgress, stage: Stage) -> bool:
    """Tell whether the hero carries what a stage needs."""
    items = progress.loadout["items"]
    return stage.needs is None or any(item["item"] == stage.needs.id for item in items)


def open_stages(plan: Plan, progress: RunProgress) -> list[Stage]:
    """List the stages that can come next: the next that must be fought, and those before."""
    stages: list[Stage] = []
    for stage in stages_ahead(plan, progress):
        if stage.id in progress.visits and progress.visits[stage.id].offers is not None:
            # Its camp has shown what it offers, so only its boss can still be changed.
            return [stage]
        if has_key(progress, stage) and all(one.optional for one in stages):
            stages.append(stage)
    return stages


def stage_dice(progress: RunProgress, stage: Stage, purpose: int) -> Dice:
    """Give dice that depend on nothing but the run's seed, a stage's index and a number."""
    return seeded(derive_seed(derive_seed(progress.seed, 2 * stage.number + 1), purpose))


def has_rolled(dice: Dice, before: Dice) -> bool:
    """Tell whether dice have been rolled since a copy of them was made."""
    return (dice.a, dice.b, dice.c, dice.d) != (before.a, before.b, before.c, before.d)


def draw(dice: Dice, choices: Sequence[_T], weights: Sequence[float], count: int) -> list[_T]:
    """Draw up to so many different choices by their weights."""
    left = list(weights)
    drawn: list[_T] = []
    while len(drawn) < count and (index := dice.weighted(vec[float](left))) >= 0:
        drawn.append(choices[index])
        left[index] = 0.0
    return drawn


def draw_fresh(
    dice: Dice, weights: Mapping[str, float], seen: Mapping[str, int], count: int
) -> list[str]:
    """Draw up to so many ids by their weights. None comes again while a rarer one is left."""
    drawn: list[str] = []
    for times in sorted({seen.get(name, 0) for name in weights}):
        pool = [name for name in weights if seen.get(name, 0) == times]
        drawn += draw(dice, pool, [weights[name] for name in pool], count - len(drawn))
    return drawn


def draw_bosses(plan: Plan, progress: RunProgress, stage: Stage) -> Visit:
    """Draw the stops that a stage offers, each with its omen, and which of them is an elite."""
    dice = stage_dice(progress, stage, 0)
    bosses = [boss for boss in stage.bosses if boss not in progress.won] or stage.bosses
    met = {visit.omens[visit.stop] for visit in progress.fought().values()}
    omens: dict[str, str] = {}
    drawn, elite = draw(dice, bosses, [1.0] * len(bosses), stage.offered), ""
    for boss in drawn:
        barred = {*plan.route[boss].without, *progress.left_out}
        allowed = [omen for omen in stage.omens if omen not in barred]
        harsher = [omen for omen in stage.elites if omen not in barred]
        if harsher and boss == drawn[-1] and omens:
            allowed, elite = harsher, boss
        fresh = [omen for omen in allowed if omen not in met] or allowed
        pool = [omen for omen in fresh if omen not in omens.values()] or fresh
        omens[boss] = pool[dice.flat(0, len(pool) - 1)] if pool else ""
    return Visit(omens=omens, elite=elite)


def bosses_ahead(plan: Plan, progress: RunProgress, stage: Stage) -> list[str]:
    """List the stops that a stage will offer, or all that it may if that is not yet decided."""
    if stage.id in progress.visits:
        return list(progress.visits[stage.id].omens)
    others = (one for one in stages_ahead(plan, progress) if one.number < stage.number)
    if any(boss in one.bosses for one in others for boss in stage.bosses):
        return [boss for boss in stage.bosses if boss not in progress.won] or stage.bosses
    return list(draw_bosses(plan, progress, stage).omens)
