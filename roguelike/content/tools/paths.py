"""Dotted paths into loaded content, and `par.KEY`, which is short for one of them."""

from collections.abc import Sequence
from typing import Any

from roguelike.content.catalog import Content


def value_at(content: Content, path: str) -> Any:
    """Give what the resolved content has at a path, or None."""
    node: Any = content.resolved.sections
    for key in path.split("."):
        if isinstance(node, list) and key.isdecimal() and int(key) < len(node):
            node = node[int(key)]
        elif isinstance(node, dict) and key in node:
            node = node[key]
        else:
            return None
    return node


def full_path(content: Content, path: str, encounter: str, hero: str) -> str:
    """Expand `par.KEY` to the encounter's par, or to this hero's own if that states the key."""
    if not path.startswith("par."):
        return path
    own = f"encounters.{encounter}.par.heroes.{hero}.{path.removeprefix('par.')}"
    return own if value_at(content, own) is not None else f"encounters.{encounter}.{path}"


def split_par(settings: Sequence[str]) -> tuple[list[str], list[str]]:
    """Part `PATH=VALUE`s into the plain ones, and those that need an encounter and a hero."""
    par = [setting for setting in settings if setting.strip().casefold().startswith("par.")]
    return [setting for setting in settings if setting not in par], par


def with_par(content: Content, par: Sequence[str], encounter: str, hero: str | None) -> Content:
    """Apply `par.KEY=VALUE`s for one encounter, and its usual hero unless one is given."""
    encounter = content.known("encounters", encounter)
    listed = content.heroes_for(encounter)
    hero = content.form_of(hero or listed[0], listed)
    changes = (setting.partition("=") for setting in par)
    return content.with_settings(
        [
            f"{full_path(content, path.strip().casefold(), encounter, hero)}={value}"
            for path, _, value in changes
        ]
    )
