"""What is told of a fight before it starts."""

from roguelike.content.catalog import Content
from roguelike.content.plans import Stop
from roguelike.game.terms import bosses_of
from roguelike.ui import palette
from roguelike.ui.lore import lore
from roguelike.ui.text import Text, capitalized


def encounter_outline(content: Content, name: str) -> list[Text]:
    """Describe an encounter in brief."""
    encounter = content.encounter(name)
    page: list[Text] = [[(encounter.name, palette.BRIGHT)], encounter.description]
    for boss in bosses_of(encounter):
        glyph = (f"{boss.glyph} ", palette.legible(boss.color))
        page += ["", [glyph, (boss.name, palette.BRIGHT)], boss.description]
    return page


def counsel(stop: Stop) -> list[Text]:
    """Give the counters to a boss, and the advice on it."""
    page: list[Text] = [
        [(f"{capitalized(counter.name)}: ", palette.GOOD), counter.why] for counter in stop.counters
    ]
    return [*page, stop.advice] if stop.advice else page


def full_briefing(content: Content, stop: Stop) -> list[Text]:
    """Tell all that is known of a stop's fight: the counsel, the place and each boss."""
    encounter = content.encounter(stop.encounter)
    page: list[Text] = [encounter.description, "", *counsel(stop), *lore(content, encounter)]
    for boss in bosses_of(encounter):
        page += ["", [(boss.name, palette.ACCENT)], boss.description, *lore(content, boss)]
    return page
