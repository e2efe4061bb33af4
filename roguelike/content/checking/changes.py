"""What mods, settings and mutators change in one campaign."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.loading.extends import TEMPLATE_SECTIONS, Name
from roguelike.content.loading.names import values_under
from roguelike.content.mods.shipped import resolve

_TEXT_KEYS = frozenset(
    {"name", "description", "say", "refusal", "advice", "glyph", "color", "background", "art"}
)


@lru_cache(64)
def changes_id(
    content: Content, campaign: str, hero: str = "", chosen: tuple[str, ...] = ()
) -> str:
    """Give a digest of what changes the rules of a campaign, or an empty string if nothing does.

    `chosen` are mutators besides its own. Only what the user wrote goes in, so the digest is the
    same in a later release, and after an edit to text, colours, tactics or another campaign.
    """
    base = content.unmutated
    resolved = base.resolved
    if not (resolved.modded or resolved.applied or chosen):
        return ""
    # What a mod takes out of a campaign is found in the shipped one.
    used = _used(base, campaign, chosen) | _used_as_shipped(campaign)
    if hero and ("heroes", hero) not in used:
        used |= _with_parents(base, _linked(base, (), [("heroes", hero)]))
    added = [
        [name, _rules_only(resolved.written[name[0]][name[1]])]
        for name in sorted(used - resolved.shipped)
    ]
    patches = [
        [leaf.path, _rules_only(leaf.value)]
        for patch, changed in resolved.applied
        if not used.isdisjoint(resolved.shipped.intersection(changed))
        for leaf in patch.leaves()
        if "tactics" not in leaf.path and not _is_text(leaf.path[-1], leaf.value)
    ]
    if not (added or patches or chosen):
        return ""
    return hashlib.sha256(json.dumps([added, patches, chosen]).encode()).hexdigest()[:16]


def _is_text(key: str, value: object) -> bool:
    return key in _TEXT_KEYS and isinstance(value, str)


def _rules_only(tree: Any) -> Any:
    if isinstance(tree, dict):
        kept = (key for key in tree if key != "tactics" and not _is_text(key, tree[key]))
        return {key: _rules_only(tree[key]) for key in kept}
    return [_rules_only(one) for one in tree] if isinstance(tree, list) else tree


@cache
def _used_as_shipped(campaign: str) -> frozenset[Name]:
    shipped = Content(resolve())
    if campaign not in shipped.ids("campaigns"):
        return frozenset()
    return _with_parents(shipped, _linked(shipped, (), _parts(shipped, campaign)))


@lru_cache(8)
def _used(content: Content, campaign: str, chosen: tuple[str, ...]) -> frozenset[Name]:
    """Give the definitions that a run can meet, under any of its mutators."""
    model = content.model("campaigns", campaign)
    staged = model.fight_mutators
    mutators = tuple(dict.fromkeys([*model.mutators, *model.ranks, *chosen, *staged, *model.kits]))
    parts = _parts(content, campaign)
    used = _linked(content, (), parts) | _linked(content, mutators, parts)
    used.update(("mutators", name) for name in mutators)
    return _with_parents(content, used)


def _parts(content: Content, campaign: str) -> list[Name]:
    plan = content.campaign(campaign)
    fights = [("encounters", stop.encounter) for stop in plan.route.values()]
    return [("campaigns", campaign), *fights, *(("heroes", hero) for hero in plan.heroes)]


def _linked(content: Content, mutators: tuple[str, ...], parts: Sequence[Name]) -> set[Name]:
    # Definitions are linked when first needed, so a fresh catalog ends up with just those.
    fresh = content.unchecked_with(mutators)
    fresh.faults_in(name for name in parts if name[1] in fresh.resolved.sections[name[0]])
    paths = (path.split(".") for path in fresh.book.by_path)
    return {*parts, *((steps[0], steps[1]) for steps in paths if len(steps) == 2)}


def _with_parents(content: Content, names: Iterable[Name]) -> frozenset[Name]:
    """Add all that some definitions, or the rules and moves in them, extend."""
    written = content.resolved.written
    found: set[Name] = set()
    waiting = list(names)
    while waiting:
        section, own_id = name = waiting.pop()
        if name not in found and own_id in written.get(section, ()):
            found.add(name)
            own = [section, "creatures"] if section == "heroes" else [section]
            sections = [*own, *TEMPLATE_SECTIONS]
            for parent in values_under(written[section][own_id], "extends"):
                waiting += [(one, str(parent).casefold()) for one in sections]
    return frozenset(found)
