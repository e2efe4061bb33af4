"""Content as plain data, for saves and for other processes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.errors import Location
from roguelike.content.loading import merge
from roguelike.content.loading.sources import Source
from roguelike.content.loading.tree import from_plain
from roguelike.content.models.sections import DEFAULT_NUMBERS
from roguelike.content.mods.hidden_words import hidden_words, with_variables_marked

_MUTATORS_KEY = "x-mutators"
"""In exported content: the mutators that are on."""
_MARKED_KEY = "x-hidden-words"
"""The words that variables hid when it was written. Any other word is newer than the content."""


def export(content: Content, encounters: Iterable[str] | None = None) -> dict[str, Any]:
    """Give the content as one mod in plain JSON data, which `load_data` takes.

    Generating maps is slow, so `encounters` can name the only ones whose maps are to be kept.
    """
    # Mutators are not applied and `extends` is kept, so that others can be switched on later.
    written = content.unmutated.resolved.written
    sections = {name: found for name, found in written.items() if found}
    exported: dict[str, Any] = json.loads(json.dumps(sections))
    # A save must find its layout again, whatever a later tcod or numpy would generate.
    encounters = content.ids("encounters") if encounters is None else encounters
    wanted = [name for name in encounters if content.names.uses("encounters", name, "generate")]
    generated = filter(None, map(content.generated_maps, wanted))
    if maps := {each.key: list(map(each.text, range(each.count))) for each in generated}:
        exported[merge.MAPS_KEY] = maps
    if words := hidden_words([sections]):
        exported[_MARKED_KEY] = sorted(words)
    return exported | {_MUTATORS_KEY: list(content.mutators)} if content.mutators else exported


def encounters_in_use(content: Content) -> list[str]:
    """List the encounters that have been asked for, and those of the campaigns that have."""
    plans = [
        content.campaign(name) for section, name in content.asked_for if section == "campaigns"
    ]
    stops = {stop.encounter for plan in plans for stop in plan.route.values()}
    return [
        name
        for name in content.ids("encounters")
        if name in stops or ("encounters", name) in content.asked_for
    ]


def load_data(data: Mapping[str, Any]) -> Content:
    """Load what `export` gave, and nothing else."""
    if hidden_words([data]).difference(marked := data.get(_MARKED_KEY, ())):
        stored = {Path(): Source([(from_plain(data), Location("", 0, 0))], [])}
        data = with_variables_marked(stored, marked)[Path()].documents[0][0]
    resolved = merge.resolve_data(data, defaults=DEFAULT_NUMBERS)
    return Content(resolved).checked().with_mutators(data.get(_MUTATORS_KEY, ()))
