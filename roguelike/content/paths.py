"""Dotted paths into loaded content, and `par.KEY`, which is short for one of them."""

from collections.abc import Sequence
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.loading.numbers import number_at
from roguelike.content.loading.tree import descend


def value_at(content: Content, path: str) -> Any:
    """Give what the resolved content has at a path, or None. A named number gives its value."""
    steps = path.split(".")
    number = number_at(descend(content.resolved.sections, steps[:2]), steps[2:])
    return descend(content.resolved.sections, steps) if number is None else number.value


def model_at(content: Content, path: str) -> Any:
    """Give the model at a path, or None."""
    section, name, *keys = path.split(".")
    node = content.model(section, name) if name in content.ids(section) else None
    for key in keys:
        if isinstance(node, list):
            node = node[int(key)]
        else:
            node = node.get(key) if isinstance(node, dict) else getattr(node, key, None)
    return node


def full_path(content: Content, path: str, encounter: str, hero: str) -> str:
    """Expand `par.KEY` to the part of the encounter's par that decides the key for this hero."""
    if not path.startswith("par."):
        return path
    key, shared = path.removeprefix("par."), f"encounters.{encounter}.par"
    if key.partition(".")[0] == "heroes":
        return f"{shared}.{key}"
    parts = [context.path for _, context in content.par_layers(encounter, hero)[1:]]
    stating = [part for part in parts if value_at(content, f"{part}.{key}") is not None]
    otherwise = shared if shared in parts else f"{shared}.heroes.{hero}"
    return f"{stating[-1] if stating else otherwise}.{key}"


def split_par(settings: Sequence[str]) -> tuple[list[str], list[str]]:
    """Part `PATH=VALUE`s into the plain ones, and those that need an encounter and a hero."""
    par = [setting for setting in settings if setting.strip().casefold().startswith("par.")]
    return [setting for setting in settings if setting not in par], par


def with_par(content: Content, par: Sequence[str], encounter: str, hero: str | None) -> Content:
    """Apply `par.KEY=VALUE`s for one encounter, and its usual hero unless one is given."""
    encounter = content.known("encounters", encounter)
    hero = content.hero_in(encounter, hero)
    changes = (setting.partition("=") for setting in par)
    return content.with_settings(
        [
            f"{full_path(content, path.strip().casefold(), encounter, hero)}={value}"
            for path, _, value in changes
        ]
    )
