"""Every fault that can be found without fighting."""

import copy
from collections.abc import Iterable, Iterator

from roguelike.content.catalog import Content
from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault, Location
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.names import Names
from roguelike.content.tools.schema import SECTION_MODELS

_NO_LOCATION = Location("", 0, 0)


def all_faults(content: Content, *, mods_only: bool) -> list[Fault]:
    """List the faults in the order of their files and lines."""
    # A change to shipped content can break the shipped content that uses it.
    faults = content.faults(everything=not (mods_only and content.resolved.only_adds))
    known = {fault.location for fault in faults}
    latent = {fault.location: fault for fault in _in_abstract_definitions(content.resolved)}
    faults += [fault for location, fault in latent.items() if location not in known]
    return in_file_order(faults)


def in_file_order(faults: Iterable[Fault]) -> list[Fault]:
    """Sort faults by file and line."""
    return sorted(faults, key=lambda fault: fault.location or _NO_LOCATION)


def _in_abstract_definitions(resolved: Resolved) -> Iterator[Fault]:
    """Find what would be a fault in a child definition, even if there is none yet."""
    concrete = copy.copy(resolved)
    concrete.sections = {
        section: resolved.abstract[section] | definitions
        for section, definitions in resolved.sections.items()
    }
    names = Names(concrete)
    for section, definitions in resolved.abstract.items():
        for name, definition in definitions.items():
            try:
                validate(SECTION_MODELS[section], definition, (section, name), names)
            except ContentError as error:
                # What is missing is for the child to add.
                yield from (one for one in error.faults if not one.message.endswith("is missing."))
