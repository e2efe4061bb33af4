"""What is told of a fight before it starts."""

from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.plans import Stop
from roguelike.engine.model.definitions import Outfit
from roguelike.game.campaign.camp_hero import empty_fight
from roguelike.game.session.fight_setup import bosses_of
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.creatures import cast_pages, introduction
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.wording import capitalized


def as_paragraphs(description: str) -> list[Text]:
    """Give a description as a paragraph, or as none if it is empty."""
    return [description] if description else []


def encounter_outline(content: Content, name: str) -> list[Text]:
    """Describe an encounter in brief, with the numbers for its usual hero at par."""
    encounter, matchup = content.encounter(name), content.matchup(name)
    fight = empty_fight(content, name, matchup.hero.id, matchup.outfit, None)
    description = Bestiary(content, fight).description(encounter)
    page: list[Text] = [[(encounter.name, palette.BRIGHT)], *description]
    for boss in bosses_of(encounter):
        page += ["", *introduction(content, fight, boss)]
    return page


def advice_for(stop: Stop) -> list[Text]:
    """Give the counters to a boss, and the advice on it."""
    page: list[Text] = [
        [(f"{capitalized(counter.name)}: ", palette.GOOD), counter.why] for counter in stop.counters
    ]
    return [*page, stop.advice] if stop.advice else page


def full_briefing(content: Content, stop: Stop, hero: str, loadout: dict[str, Any]) -> list[Text]:
    """Tell all that is known of a stop's fight: the advice, the place and each creature."""
    fight = empty_fight(content, stop.encounter, hero, Outfit(), loadout)
    encounter, bestiary = content.encounter(stop.encounter), Bestiary(content, fight)
    place = [*bestiary.description(encounter), *advice_for(stop), *bestiary.details(encounter)]
    return [*place, *cast_pages(content, fight, stop.encounter)[not place :]]
