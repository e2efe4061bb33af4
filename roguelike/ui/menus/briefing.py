"""What is told of a fight before it starts."""

from roguelike.content.catalog import Content
from roguelike.content.plans import Stop
from roguelike.content.tools.bestiary import cast, figures
from roguelike.engine.model.definitions import CreatureKind
from roguelike.game.session.fight_setup import bosses_of
from roguelike.ui.pages.bestiary import bestiary_text
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.wording import capitalized


def told(description: str) -> list[Text]:
    """Give a description as a paragraph, or as none if it is empty."""
    return [description] if description else []


def encounter_outline(content: Content, name: str) -> list[Text]:
    """Describe an encounter in brief."""
    encounter = content.encounter(name)
    page: list[Text] = [[(encounter.name, palette.BRIGHT)], *told(encounter.description)]
    for boss in bosses_of(encounter):
        page += ["", *_introduction(boss)]
    return page


def _introduction(kind: CreatureKind) -> list[Text]:
    glyph = (f"{kind.glyph} ", palette.legible(kind.color))
    return [[glyph, (kind.name, palette.BRIGHT)], *told(kind.description)]


def advice_for(stop: Stop) -> list[Text]:
    """Give the counters to a boss, and the advice on it."""
    page: list[Text] = [
        [(f"{capitalized(counter.name)}: ", palette.GOOD), counter.why] for counter in stop.counters
    ]
    return [*page, stop.advice] if stop.advice else page


def full_briefing(content: Content, stop: Stop) -> list[Text]:
    """Tell all that is known of a stop's fight: the advice, the place and each creature."""
    encounter = content.encounter(stop.encounter)
    place = [*told(encounter.description), *advice_for(stop), *bestiary_text(content, encounter)]
    creatures = (creature_page(content, name) for name in cast(content, stop.encounter))
    return [text for page in (place, *creatures) if page for text in (*page, "")][:-1]


def creature_page(content: Content, name: str) -> list[Text]:
    """Give a creature's description, numbers and behaviour."""
    kind = content.creature(name)
    numbers = ", ".join(f"{label} {value}" for label, value in figures(content, "creatures", name))
    return [*_introduction(kind), [(numbers, palette.DIM)], *bestiary_text(content, kind)]
