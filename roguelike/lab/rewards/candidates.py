"""Which of a campaign's rewards a hero can be offered, and what each needs first."""

from dataclasses import dataclass

from roguelike.content.catalog import Content
from roguelike.content.mods.shipped import resolve
from roguelike.content.plans import Offer
from roguelike.engine.model.fight import Fight
from roguelike.errors import UsageError
from roguelike.game.builds.runs import SampleRuns
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import carried, run_steps, set_camp_words
from roguelike.game.campaign.progress import RunProgress
from roguelike.lab.simulation.trials import Trial

_SAMPLE_RUNS = 2


@dataclass(frozen=True)
class Candidates:
    """The rewards that are studied, by id."""

    studied: tuple[str, ...]
    usual: tuple[str, ...]
    """If only some are studied, others of their kinds to set them against."""
    needs: dict[str, str]
    """For one that is offered only to a hero who has another, that other."""
    never_offered: tuple[str, ...]
    """Those that were asked for, and that this hero cannot get."""


def may_have(camp: Camp, offer: Offer, hero: Fight) -> bool:
    """Tell whether a hero could be offered a reward now."""
    has_it = offer.id in camp.plan.items and carried(hero, camp.content.item(offer.id))
    return not has_it and camp.allows(offer, hero) and camp.value(offer.weight, fight=hero) > 0


def find_candidates(trial: Trial, only_added: bool) -> Candidates:
    """Find the rewards to study: all that the hero can get, or those that mods add."""
    if not trial.is_campaign:
        raise UsageError(f"--rewards is for a campaign, and `{trial.encounter}` is an encounter.")
    plan = trial.content.campaign(trial.encounter)
    asked = [name for name in plan.rewards if not only_added or _is_added(trial, name)]
    if not asked:
        whose = " that a mod adds" if plan.rewards else ""
        raise UsageError(f"--rewards: `{plan.id}` has no rewards{whose}.")
    offered, needs = _on_offer(trial)
    studied = [name for name in asked if name in offered]
    pools = [{one.id for one in pool.items} for pool in plan.pools]
    others = [name for name in offered if name not in asked and name not in needs]
    alike = [name for name in others if any(name in ids and ids & {*studied} for ids in pools)]
    never = [name for name in asked if name not in offered]
    return Candidates(tuple(studied), tuple(alike or others), needs, tuple(never))


def _is_added(trial: Trial, name: str) -> bool:
    """Tell whether a mod adds a reward's item, or writes a reward that is no item."""
    content = trial.content
    plan = content.campaign(trial.encounter)
    if name in plan.items:
        return ("items", name) not in content.resolved.shipped
    if ("campaigns", plan.id) not in content.resolved.shipped:
        return True
    return name not in Content(resolve()).campaign(plan.id).rewards


def _on_offer(trial: Trial) -> tuple[list[str], dict[str, str]]:
    """List the rewards that a hero can get, and what those that it cannot at first need."""
    runs = SampleRuns(trial.content.unmutated, trial.content.mutators, trial.encounter, trial.hero)
    progress = RunProgress(campaign=trial.encounter, hero=trial.hero, seed=0)
    camp = Camp(runs.content, progress, lambda: None, lambda _: None)
    offers = camp.plan.rewards

    def hero_at(stage: int, number: int = 0) -> Fight:
        hero = camp.hero_in(runs.loadout("", stage, number))
        set_camp_words(hero, wins=max(1, stage - 1))
        return hero

    def open_to(hero: Fight) -> list[str]:
        return [name for name, offer in offers.items() if may_have(camp, offer, hero)]

    at_first = open_to(hero_at(1))
    needs: dict[str, str] = {}
    for name in filter(camp.plan.items.__contains__, at_first):
        hero = hero_at(1)
        with camp.skipping_faults():
            run_steps(hero, offers[name].rule)
        needs |= {opened: name for opened in open_to(hero) if opened not in (*at_first, *needs)}
    found = {*at_first, *needs}
    for stage in range(2, len(camp.plan.stages) + 1):
        found.update(name for run in range(_SAMPLE_RUNS) for name in open_to(hero_at(stage, run)))
    return [name for name in offers if name in found], needs
