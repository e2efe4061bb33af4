"""The bestiary's sentences about a definition, as paragraphs for a page."""

from functools import lru_cache

from roguelike.content.catalog import Content
from roguelike.engine.model.definitions import Kind
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text


@lru_cache(maxsize=256)
def bestiary_text(content: Content, kind: Kind) -> tuple[Text, ...]:
    """List what a creature, item, status, gas, terrain or encounter does."""
    from roguelike.content.tools.bestiary import passages

    section, _, name = kind.path.partition(".")
    page: list[Text] = []
    for passage in passages(content, section, name):
        if passage.heading:
            page.append([(passage.heading, palette.ACCENT)])
        page += [f"- {sentence}" for sentence in passage.sentences]
    return tuple(page)
