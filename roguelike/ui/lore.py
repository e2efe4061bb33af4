"""The bestiary's sentences about a definition, as paragraphs for a page."""

from roguelike.content.catalog import Content
from roguelike.engine.definitions import Kind
from roguelike.ui.text import Text


def lore(content: Content, kind: Kind) -> list[Text]:
    """List what a creature, item, status, gas, terrain or encounter does."""
    return []
