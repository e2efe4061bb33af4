"""A player's ranks, kits and medals. They belong to the content that they were won in."""

from collections.abc import Sequence

from roguelike.content.catalog import Content
from roguelike.content.checking.changes import changes_id
from roguelike.content.ranks import campaign_of, kits_of
from roguelike.game.storage.history import Record

CHANGED_IN_PLAY = "changed in play"
"""The `changes` of a game whose rules were not the same throughout. No content has these."""


def run_changes(content: Content, campaign: str, hero: str) -> str:
    """Identify what the player has changed in a run. Any mutator that is on counts."""
    return changes_id(content, campaign, hero, content.mutators)


def fight_changes(content: Content, mode: str, encounter: str, hero: str) -> str:
    """Identify what the player has changed in a fight that can earn medals, or in its campaign."""
    base = content.unmutated
    campaign = campaign_of(base, encounter)
    if campaign is None or hero not in base.names.of("heroes"):
        return ""
    return changes_id(base, campaign, hero, tuple(base.mutators_of(mode)))


def _counts(record: Record, changes: str) -> bool:
    # Release 2 did not note the content, and what it stored counts wherever it did then.
    return record.changes is None or record.changes == changes != CHANGED_IN_PLAY


def open_rank(records: Sequence[Record], mode: str, hero: str, changes: str) -> int:
    """Give the rank after the highest at which a hero has won a mode, or 0 before any win."""
    won = (one for one in records if (one.mode, one.hero, one.result) == (mode, hero, "win"))
    return max(((one.rank or 0) + 1 for one in won if _counts(one, changes)), default=0)


def rank_opened(records: Sequence[Record], record: Record, highest: int) -> int | None:
    """Give the rank that a run opened, if it opened one."""
    if record.result != "win" or record.rank is None or record.changes == CHANGED_IN_PLAY:
        return None
    earlier = [one for one in records if one.id != record.id]
    was_open = open_rank(earlier, record.mode, record.hero, record.changes or "")
    return record.rank + 1 if was_open <= record.rank < highest else None


def runs_in(records: Sequence[Record], content: Content, campaign: str) -> list[Record]:
    """List the runs with feats or finds that count in a campaign, in any mode with its rules."""
    heroes = content.names.of("heroes")
    runs = (one for one in records if (one.feats or one.found) and one.hero in heroes)
    return [one for one in runs if _counts(one, run_changes(content, campaign, one.hero))]


def open_kits(records: Sequence[Record], content: Content, campaign: str, hero: str) -> list[int]:
    """List the kits that a hero has opened, its own first."""
    kits, own = content.model("campaigns", campaign).kits, kits_of(content, campaign, hero)
    runs = runs_in([one for one in records if one.hero == hero and own], content, campaign)
    done = {None, *(feat for one in runs for feat in one.feats)}
    return [1, *(number for number, name in enumerate(own, 2) if kits[name].feat in done)]


def kits_opened(records: Sequence[Record], record: Record, content: Content) -> list[str]:
    """List the mutators of the kits that a run opened."""
    kits, own = (
        content.model("campaigns", record.mode).kits,
        kits_of(content, record.mode, record.hero),
    )
    earlier = (one for one in records if one.id != record.id and one.hero == record.hero)
    done = {feat for one in earlier if _counts(one, record.changes or "") for feat in one.feats}
    new = set() if record.changes == CHANGED_IN_PLAY else set(record.feats) - done
    return [name for name in own if kits[name].feat in new]


def medals_won(
    records: Sequence[Record], content: Content, mode: str
) -> dict[tuple[str, str], set[str]]:
    """Gather the medals that were won in some content, by encounter and hero."""
    won: dict[tuple[str, str], set[str]] = {}
    for record in records:
        if record.medals and record.fights:
            who = record.fights[0].encounter, record.hero
            if _counts(record, fight_changes(content, mode, *who)):
                won.setdefault(who, set()).update(record.medals)
    return won
