"""The pages of creatures that need not be in the fight: one, or all that an encounter has."""

from roguelike.content.catalog import Content
from roguelike.content.describing.cast import cast, inflicted
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.fight import Fight
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.wording import capitalized


def introduction(content: Content, fight: Fight, kind: CreatureKind) -> list[Text]:
    """Give a creature's glyph, name and description."""
    glyph = (f"{kind.glyph} ", palette.legible(kind.color))
    double = (" (a double)" if kind.disguise is not None else "", palette.DIM)
    description = Bestiary(content, fight, owner=kind).description(kind)
    return [[glyph, (kind.name, palette.BRIGHT), double], *description]


def kind_page(content: Content, fight: Fight, kind: CreatureKind) -> list[Text]:
    """Give a creature's description, numbers and behaviour."""
    bestiary = Bestiary(content, fight, owner=kind)
    return [*introduction(content, fight, kind), *bestiary.figures(kind), *bestiary.details(kind)]


def cast_pages(content: Content, fight: Fight, encounter: str) -> list[Text]:
    """Describe the boss, its minions, and the statuses that they give. Each starts with a gap."""
    names = cast(content, encounter)
    page: list[Text] = []
    for name in names:
        page += ["", *kind_page(content, fight, content.creature(name))]
    statuses = (content.status(name) for name in inflicted(content, names))
    bestiary = Bestiary(content, fight)
    explained: list[Text] = [
        [(f"{capitalized(kind.name)}: ", palette.WARNING), bestiary.fill(kind.description)]
        for kind in statuses
        if kind.harmful and kind.description and not kind.hidden
    ]
    return [*page, "", [("Statuses", palette.BRIGHT)], *explained] if explained else page
