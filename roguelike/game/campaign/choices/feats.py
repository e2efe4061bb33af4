"""Feats: the optional goal of each fight on offer."""

from collections import Counter

from roguelike.content.describing.live_numbers import fill
from roguelike.content.plans import Feat, Stage
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.game.campaign.camp import FEAT_DICE, Camp
from roguelike.game.campaign.ways import draw_fresh, stage_dice
from roguelike.game.session.goal import Goal


def draw_feats(camp: Camp, stage: Stage, stops: list[str]) -> dict[str, str]:
    """Draw a feat for each of a stage's stops that can have one."""
    dice = stage_dice(camp.progress, stage, FEAT_DICE)
    seen = Counter(name for one in camp.progress.visits.values() for name in one.feats.values())
    feats = {}
    for stop in stops:
        boss = camp.plan.route[stop].encounter
        fitting = (one for one in camp.plan.feats.values() if boss in (one.bosses or [boss]))
        for name in draw_fresh(dice, {one.id: camp.value(one.weight) for one in fitting}, seen, 1):
            feats[stop] = name
            seen[name] += 1
    return feats


def _as_feats_see(camp: Camp, fight: Fight) -> Fight:
    """Copy a fight's hero, time and variables into an empty one of the run's own content.

    A fight under an omen has definitions of its own, which the campaign's formulas cannot read.
    """
    book, known = camp.fight.book, camp.content.names.of("items")
    items = [one.write(fight.book) for one in fight.hero.inventory.items if one.kind.id in known]
    seen = camp.hero_in(camp.progress.loadout | {"items": items})
    seen.time = fight.time
    seen.hero.health.copy_from(fight.hero.health)
    seen.hero.variables.read(fight.hero.variables.write(fight.book), book)
    seen.variables.read(fight.variables.write(fight.book) | seen.variables.write(book), book)
    return seen


def standing(camp: Camp, feat: Feat, fight: Fight) -> Goal:
    """Tell how a feat stands at this moment of a fight."""
    seen = _as_feats_see(camp, fight)
    description, progress = (
        fill(camp.content, text, lambda: Scope(seen, seen.hero, seen.hero))
        for text in (feat.description, feat.progress)
    )
    return Goal(feat.name, description, progress, camp.value(feat.condition, fight=seen) != 0)
