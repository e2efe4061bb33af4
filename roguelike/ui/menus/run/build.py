"""A hero's build, in brief and in full."""

from collections.abc import Sequence

from roguelike.content.catalog import Content
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.game.campaign.build import Build
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text, flow, pad, width

_WIDEST_HEADING = 16


def build_rows(names: Sequence[tuple[str, list[str]]], columns: int) -> list[Text]:
    """Set the names of a build in lines of a width, beside their headings."""
    margin = min(_WIDEST_HEADING, max((width(heading) for heading, _ in names), default=0)) + 2
    rows: list[Text] = []
    for heading, parts in names:
        listed = [(f"{name},", None) for name in parts[:-1]] + [(parts[-1], None)]
        for number, line in enumerate(flow(listed, columns - margin)):
            rows.append([(pad("" if number else f"{heading} ", margin), palette.INFO), *line])
    return rows


def build_page(content: Content, camp: Fight, build: Build) -> list[Text]:
    """Say what each part of a build does."""
    page: list[Text] = []
    for heading, parts in build:
        page += ["", [(heading, palette.INFO)]]
        for name, subject in parts:
            if isinstance(subject, Item):
                description = Bestiary(content, camp, subject).gist(subject.kind)
            else:
                description = "".join(Bestiary(content, camp).ability(subject))
            page.append(["  ", (f"{name}: " if description else name, palette.BRIGHT), description])
    return page[1:]
