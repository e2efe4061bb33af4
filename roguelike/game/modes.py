"""The modes on offer. They are read as written, so that the title screen need build nothing."""

from typing import NamedTuple

from roguelike.content.catalog import Content

PRACTICE = "practice"
"""The mode of `bossrush play ENCOUNTER`."""
_LAST = 100


class Mode(NamedTuple):
    """A campaign, as the title screen lists it."""

    order: float
    id: str
    name: str
    description: str


def name_of(content: Content, section: str, name: str) -> str:
    """Give what a definition is called, be it there or not."""
    definition = content.resolved.sections[section].get(name)
    return str((definition and definition.get("name")) or name.replace("_", " ").capitalize())


def modes(content: Content) -> list[Mode]:
    """List the campaigns in their order."""
    return sorted(
        Mode(
            order if isinstance(order := written.get("order"), int) else _LAST,
            name,
            name_of(content, "campaigns", name),
            str(written.get("description", "")),
        )
        for name, written in content.resolved.sections["campaigns"].items()
    )
