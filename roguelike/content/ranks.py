"""Which campaign an encounter belongs to, and the mutators of its ranks."""

from __future__ import annotations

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


def rank_mutators(content: Content, name: str, rank: int) -> list[str]:
    """List a rank's mutators, for a campaign or for an encounter of one of its stages."""
    if not rank:
        return []
    base, name = content.unmutated, name.casefold()
    encounters, modes = base.ids("encounters"), base.ids("campaigns")
    if name not in encounters + modes:
        hint = did_you_mean(name, encounters + modes)
        raise UsageError(f"There is no encounter or campaign `{name}`.{hint}")
    campaign = campaign_of(base, name) if name in encounters else name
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
