"""The modes, and the names in the menus. They are read as written, so a list builds nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of

PRACTICE = "practice"
"""The mode of `bossrush play ENCOUNTER`."""
_LAST = 100


class Mode(NamedTuple):
    """A campaign, as the title screen lists it."""

    order: float
    id: str
    name: str
    description: str


def boss_of(content: Content, encounter: str) -> str:
    """Give what an encounter's boss is called, or the encounter if its boss is a whole group."""
    written = content.resolved.sections["encounters"][encounter].get("boss")
    for name in (str(written).casefold(), encounter):
        if name in content.resolved.sections["creatures"]:
            return name_of(content, "creatures", name)
    return name_of(content, "encounters", encounter)


def fight_names(content: Content, encounters: Iterable[str]) -> list[str]:
    """Name each encounter by its boss, or by its place if that boss has come up before."""
    names: list[str] = []
    for encounter in encounters:
        boss = boss_of(content, encounter)
        names.append(name_of(content, "encounters", encounter) if boss in names else boss)
    return names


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
