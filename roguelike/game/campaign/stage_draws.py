"""What a stage offers: its bosses, their omens, and the picks of its camp."""

from roguelike.content.plans import Offer, Plan
from roguelike.engine.core.dice import Dice, derive_seed, seeded
from roguelike.engine.model.fight import Fight
from roguelike.game.campaign.base_run import BaseRun
from roguelike.game.campaign.campsite import draw, evaluate
from roguelike.game.campaign.progress import Progress, StageVisit


def stage_dice(progress: Progress, stage: int, purpose: int) -> Dice:
    """Give dice that depend on nothing but the run's seed, a stage's index and a number."""
    return seeded(derive_seed(derive_seed(progress.seed, 2 * stage + 1), purpose))


def draw_stage(run: BaseRun, camp: Fight) -> StageVisit:
    """Draw all that the next stage offers. The first stage has no camp, and so no picks."""
    plan, progress = run.plan, run.progress
    index = len(progress.stages)
    camp.dice = stage_dice(progress, index, 1)
    return StageVisit(
        omens=_draw_bosses(plan, progress, stage_dice(progress, index, 0)),
        offers=_draw_offers(run, camp) if index else {},
    )


def _draw_bosses(plan: Plan, progress: Progress, dice: Dice) -> dict[str, str]:
    stage = plan.stages[len(progress.stages)]
    bosses = [boss for boss in stage.bosses if boss not in progress.won] or stage.bosses
    met = {visit.omens[visit.boss] for visit in progress.stages}
    omens: dict[str, str] = {}
    for boss in draw(dice, bosses, [1.0] * len(bosses), stage.offered):
        barred = {*plan.route[boss].without, *progress.left_out}
        allowed = [omen for omen in stage.omens if omen not in barred]
        fresh = [omen for omen in allowed if omen not in met] or allowed
        pool = [omen for omen in fresh if omen not in omens.values()] or fresh
        omens[boss] = pool[dice.flat(0, len(pool) - 1)] if pool else ""
    return omens


def _draw_offers(run: BaseRun, camp: Fight) -> dict[str, list[str]]:
    def is_offered(offer: Offer) -> bool:
        with run.skipping_faults():
            return is_open(camp, offer)
        return False

    def weight(offer: Offer) -> float:
        with run.skipping_faults():
            return evaluate(camp, offer.weight)
        return 0.0

    taken = {item.kind.id for item in camp.hero.inventory.items}
    offers = {}
    for group in run.plan.picks.values():
        pool = [one for one in group.items if one.id not in taken and is_offered(one)]
        drawn = draw(camp.dice, pool, [weight(one) for one in pool], group.choices)
        taken.update(one.id for one in drawn)
        drawn += filter(is_offered, group.always)
        if drawn:
            offers[group.id] = [one.id for one in drawn]
    return offers


def is_open(camp: Fight, offer: Offer) -> bool:
    """Tell whether an offer's condition holds for the hero."""
    return offer.rule.condition is None or evaluate(camp, offer.rule.condition) != 0
