"""The modes, and the names in the menus. They are read as written, so a list builds nothing."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from roguelike.content.loading.merge import Resolved

if TYPE_CHECKING:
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


def boss_of(content: Content, encounter: str) -> str:
    """Give what an encounter's boss is called, or the encounter if its boss is a whole group."""
    written = content.resolved.sections["encounters"][encounter].get("boss")
    for name in (str(written).casefold(), encounter):
        if name in content.resolved.sections["creatures"]:
            return content.resolved.name_of("creatures", name)
    return content.resolved.name_of("encounters", encounter)


def fight_names(content: Content, encounters: Iterable[str]) -> list[str]:
    """Name each encounter by its boss, or by its place if that boss has come up before."""
    names: list[str] = []
    for encounter in encounters:
        boss = boss_of(content, encounter)
        names.append(content.resolved.name_of("encounters", encounter) if boss in names else boss)
    return names


def modes(resolved: Resolved) -> list[Mode]:
    """List the campaigns in their order."""
    return sorted(
        Mode(
            order if isinstance(order := written.get("order"), int) else _LAST,
            name,
            resolved.name_of("campaigns", name),
            str(written.get("description", "")),
        )
        for name, written in resolved.sections["campaigns"].items()
    )
