"""Medals: awards for the way that a campaign's fight was won by itself."""

from roguelike.content.catalog import Content
from roguelike.content.plans import Medal
from roguelike.content.ranks import campaign_of
from roguelike.engine.core import codes
from roguelike.engine.observers.events import is_hero
from roguelike.engine.storage.clone import copy_fight
from roguelike.game.campaign.camp_hero import evaluate
from roguelike.game.frames.fight_summary import harm_taken
from roguelike.game.session.session import Session


def medals_for(content: Content, encounter: str) -> list[Medal]:
    """List the medals that an encounter can earn."""
    campaign = campaign_of(content, encounter)
    return [] if campaign is None else list(content.campaign(campaign).medals.values())


def medals_earned(session: Session, mode: str) -> list[Medal]:
    """List what a finished fight earned. It must be whole, at par, and changed only by ranks."""
    content, setup = session.content, session.setup
    campaign = campaign_of(content, setup.encounter)
    if campaign is None or session.fight.result != codes.WON:
        return []
    allowed = {*content.mutators_of(mode), *content.campaign(campaign).ranks}
    # A first frame without events stands in for a lost replay, which may have had edits.
    first = session.frames[0]
    if setup.phase or first.picture.turn or not first.events or session.is_edited:
        return []
    is_from_run = setup.loadout is not None and not setup.stage
    if is_from_run or not allowed.issuperset(content.mutators):
        return []
    events = [event for frame in session.frames for event in frame.events]
    on_hero = [one for one in events if is_hero(one.target)]
    words: dict[str, float] = {
        "turns": float(session.fight.hero_turns),
        "damage": sum(total for _, total in harm_taken(session.frames)),
        "healed": sum(one.amount or 0 for one in on_hero if one.event == "heal"),
    }
    paths = {one.rule for one in events if one.event == "use" and one.rule.startswith("items.")}
    used = [content.item(path.split(".")[1]) for path in paths]
    fight = copy_fight(session.fight)
    return [
        medal
        for medal in medals_for(content, setup.encounter)
        if evaluate(fight, medal.condition, None, **words)
        and not any(kind.labels.meets(medal.unused) for kind in used)
    ]
