"""The stage of a campaign at which one of its fights is played by itself."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.loading.names import words_in
from roguelike.content.models import campaigns
from roguelike.content.ranks import staged_campaigns
from roguelike.errors import UsageError


class Placement(NamedTuple):
    """A stage of a campaign."""

    campaign: str
    stage: int
    """From 1."""


def _with_stages(content: Content) -> dict[str, campaigns.Campaign]:
    return {name: one for name, one in staged_campaigns(content.unmutated).items() if one.stages}


def _admits(content: Content, campaign: campaigns.Campaign, hero: str) -> bool:
    """Tell whether a hero is one of a campaign's classes, or is built on the same hero."""
    players = campaign.heroes or content.heroes_for(campaign.bosses[0])
    if campaign.any_class and hero in content.mod_classes():
        return True
    return not _lineage(content, [hero]).isdisjoint(_lineage(content, players))


def _lineage(content: Content, heroes: Sequence[str]) -> set[str]:
    """Give some heroes, and all the heroes that they extend."""
    written = content.unmutated.resolved.written["heroes"]
    found: set[str] = set()
    waiting = list(heroes)
    while waiting:
        # A hero may extend the creature that has its own id.
        if (hero := waiting.pop()) in written and hero not in found:
            found.add(hero)
            waiting += words_in(written[hero].get("extends"))
    return found


def usual_placement(content: Content, encounter: str) -> Placement | None:
    """Give the last stage that has an encounter, in the first campaign that has it."""
    for name, campaign in _with_stages(content).items():
        numbers = [at for at, stage in enumerate(campaign.stages, 1) if encounter in stage.bosses]
        if numbers:
            return Placement(name, numbers[-1])
    return None


def placement_at(content: Content, encounter: str, hero: str, stage: int) -> Placement:
    """Check a stage that was asked for. An encounter in no campaign is tried in its hero's."""
    staged, usual = _with_stages(content), usual_placement(content, encounter)
    of_hero = (
        name for name in staged if staged[name].heroes and _admits(content, staged[name], hero)
    )
    name = usual.campaign if usual else next(of_hero, None)
    if name is None:
        raise UsageError(f"Neither `{encounter}` nor `{hero}` is in a campaign with stages.")
    return checked_placement(content, name, stage)


def checked_placement(content: Content, campaign: str, stage: int) -> Placement:
    """Raise UsageError unless a campaign has a stage with this number."""
    count = len(content.unmutated.model("campaigns", campaign).stages)
    if not count:
        raise UsageError(f"`{campaign}` has no `stages`.")
    if not 0 < stage <= count:
        raise UsageError(f"`{campaign}` has no stage {stage}. Its stages are 1 to {count}.")
    return Placement(campaign, stage)


def stage_mutators(content: Content, placement: Placement) -> tuple[str, ...]:
    """List the mutators that a run has on at a stage, but for its rank's and its omen."""
    campaign = content.unmutated.model("campaigns", placement.campaign)
    return (*campaign.mutators, *campaign.stages[placement.stage - 1].mutators)


def has_par(content: Content, encounter: str, hero: str) -> bool:
    """Tell whether an encounter's par says anything of what a hero brings."""
    layers = content.par_layers(encounter, hero)[1:]
    return any(layer.model_fields_set - {"heroes"} for layer, _ in layers)


def source_of_builds(
    content: Content, encounter: str, hero: str, asked: Placement | None = None
) -> Placement | None:
    """Give the stage whose builds a hero brings. With None, it brings its own gear and the par."""
    if has_par(content, encounter, hero):
        return None
    placement = asked or usual_placement(content, encounter)
    if placement is None or placement.stage == 1:
        return None
    campaign = content.unmutated.model("campaigns", placement.campaign)
    # Catch-up raises the hero to a par, so its runs cannot stand in for one.
    return placement if _admits(content, campaign, hero) and not campaign.catches_up else None
