"""The numbers that stand for ids in observations."""

from roguelike.content import catalog
from roguelike.content.catalog import Content
from roguelike.content.mods.selection import ON

_NUMBERED = (("creatures", "heroes"), ("terrain",), ("gases",), ("buffs",), ("items",))
"""The sections whose ids are numbered together."""


def numbered_ids(content: Content) -> dict[str, int]:
    """Give each definition's number by its path. No mod renumbers what is listed before it.

    The shipped ids come first, then those of each given mod, and last those of installed mods.
    """
    shipped = catalog.load(user_mods=False)
    mods = [status.mod for status in content.mods if status.state == ON]
    mods.sort(key=lambda mod: mod.installed)
    place = {path: index for index, mod in enumerate(mods) for path in mod.defined}
    ids: dict[str, int] = {}
    for sections in _NUMBERED:
        own = sorted(_paths(content, sections), key=lambda path: place.get(path, len(mods)))
        paths = dict.fromkeys([*_paths(shipped, sections), *own])
        ids |= {path: number for number, path in enumerate(paths, 1)}
    return ids


def _paths(content: Content, sections: tuple[str, ...]) -> list[str]:
    return [f"{section}.{name}" for section in sections for name in content.ids(section)]
