"""Which campaign an encounter belongs to, and the mutators of its ranks and kits."""

from __future__ import annotations

from itertools import takewhile

from roguelike.content.catalog import Content
from roguelike.content.errors import did_you_mean
from roguelike.content.models import campaigns
from roguelike.errors import UsageError


def staged_campaigns(content: Content) -> dict[str, campaigns.Campaign]:
    """Give the campaigns that have stages, ranks or medals, in the order of the title screen."""
    written = content.resolved.sections["campaigns"]
    models = {
        one: content.model("campaigns", one)
        for one in written
        if any(map(written[one].get, ("stages", "ranks", "medals")))
    }
    return dict(sorted(models.items(), key=lambda entry: entry[1].order))


def campaign_of(content: Content, encounter: str) -> str | None:
    """Give the first campaign that has an encounter in a stage."""
    staged = staged_campaigns(content)
    return next((name for name in staged if encounter in staged[name].bosses), None)


def _campaign_named(content: Content, name: str) -> str | None:
    """Give the campaign that an id stands for: itself, or the one that has that encounter."""
    base, name = content.unmutated, name.casefold()
    encounters, modes = base.ids("encounters"), base.ids("campaigns")
    if name not in encounters + modes:
        hint = did_you_mean(name, encounters + modes)
        raise UsageError(f"There is no encounter or campaign `{name}`.{hint}")
    return campaign_of(base, name) if name in encounters else name


def rank_mutators(content: Content, name: str, rank: int) -> list[str]:
    """List a rank's mutators, for a campaign or for an encounter of one of its stages."""
    if not rank:
        return []
    base, name, campaign = content.unmutated, name.casefold(), _campaign_named(content, name)
    ranks: list[str] = [] if campaign is None else base.model("campaigns", campaign).ranks
    if not ranks:
        raise UsageError(f"`{name}` has no ranks.")
    if not 0 < rank <= len(ranks):
        raise UsageError(f"`{name}` has no rank {rank}. Its ranks are 0 to {len(ranks)}.")
    return ranks[:rank]


def at_rank(content: Content, name: str, rank: int) -> Content:
    """Give the content with a rank's mutators on, before those that are on already."""
    ranks = rank_mutators(content, name, rank)
    return content.with_mutators([*ranks, *content.mutators]) if ranks else content


def rank_in(content: Content, campaign: str) -> int:
    """Give the highest rank of a campaign whose mutators are all on."""
    return len(list(takewhile(content.mutators.__contains__, content.campaign(campaign).ranks)))


def kits_of(content: Content, campaign: str, hero: str) -> list[str]:
    """List the mutators of a hero's kits, from kit 2 on. Kit 1 is its own gear."""
    kits = content.unmutated.model("campaigns", campaign).kits
    return [name for name, kit in kits.items() if kit.hero == hero]


def kit_mutators(content: Content, name: str, hero: str | None, kit: int) -> list[str]:
    """List what gives a kit in a campaign or one of its encounters, to one hero or to `all`."""
    if kit == 1:
        return []
    base, campaign = content.unmutated, _campaign_named(content, name)
    model = None if campaign is None else base.model("campaigns", campaign)
    if campaign is None or model is None or not model.kits:
        raise UsageError(f"`{name}` has no kits.")
    heroes = model.heroes or base.heroes_for(model.bosses[0])
    mutators = []
    for one in heroes if hero == "all" else [base.form_of(hero or heroes[0], heroes)]:
        kits = kits_of(base, campaign, one)
        if not 1 < kit <= len(kits) + 1:
            has = f"Its kits are 1 to {len(kits) + 1}." if kits else "It has only one."
            raise UsageError(f"`{one}` has no kit {kit}. {has}")
        mutators.append(kits[kit - 2])
    return mutators


def with_kit(content: Content, name: str, hero: str | None, kit: int) -> Content:
    """Give the content with a kit's mutators on, before those that are on already."""
    kits = kit_mutators(content, name, hero, kit)
    return content.with_mutators([*kits, *content.mutators]) if kits else content
