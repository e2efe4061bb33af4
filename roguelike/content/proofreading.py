"""Every fault that can be found without fighting."""

import copy
from collections.abc import Iterator

from roguelike.content.catalog import Content
from roguelike.content.faults import ContentError, Fault, Mark
from roguelike.content.merging import Resolved
from roguelike.content.names import Names
from roguelike.content.schema import SECTION_MODELS
from roguelike.content.validation import validate

_UNPLACED = Mark("", 0, 0)


def all_faults(content: Content, *, mods_only: bool) -> list[Fault]:
    """List the faults in the order of their files and lines."""
    # A change to shipped content can break the shipped content that uses it.
    faults = content.faults(everything=not (mods_only and content.resolved.only_adds))
    known = {fault.mark for fault in faults}
    latent = {fault.mark: fault for fault in _in_abstract_definitions(content.resolved)}
    faults += [fault for mark, fault in latent.items() if mark not in known]
    return sorted(faults, key=lambda fault: fault.mark or _UNPLACED)


def _in_abstract_definitions(resolved: Resolved) -> Iterator[Fault]:
    """Find what would be a fault in an heir, though none may inherit it yet."""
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
                # What is missing is for the heir to add.
                yield from (one for one in error.faults if not one.message.endswith("is missing."))
