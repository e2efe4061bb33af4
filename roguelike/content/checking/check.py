"""Every fault that can be found without fighting."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from roguelike.content.catalog import Content
from roguelike.content.checking.changes import changes_id
from roguelike.content.checking.clashes import clashes
from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault, Location
from roguelike.content.formulas.to_text import listed
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.names import Names
from roguelike.content.models.sections import SECTION_MODELS
from roguelike.content.ranks import staged_campaigns

_NO_LOCATION = Location("", 0, 0)


def all_faults(content: Content, mutators: Sequence[str] = (), *, mods_only: bool) -> list[Fault]:
    """List the faults in the order of their files and lines, with those that `mutators` cause."""
    # A change to shipped content can break the shipped content that uses it.
    faults = content.faults(everything=not (mods_only and content.resolved.only_adds), layouts=True)
    known = {fault.location for fault in faults}
    latent = {fault.location: fault for fault in _in_abstract_definitions(content.resolved)}
    faults += [fault for location, fault in latent.items() if location not in known]
    # With faults in the content, a mutator would only show the same ones again.
    return in_file_order(faults or _with_mutators(content, mutators, mods_only=mods_only))


def in_file_order(faults: Iterable[Fault]) -> list[Fault]:
    """Sort faults by file and line."""
    return sorted(faults, key=lambda fault: fault.location or _NO_LOCATION)


def _with_mutators(content: Content, asked: Sequence[str], *, mods_only: bool) -> list[Fault]:
    """Switch on each mutator alone, then each campaign's together, those asked for, and a run's."""

    def ids(section: str) -> list[str]:
        modded = content.resolved.modded
        return [name for name in content.ids(section) if not mods_only or (section, name) in modded]

    alone = [(name,) for name in ids("mutators")]
    together = [
        tuple(dict.fromkeys([*content.mutators_of(name), *content.model("campaigns", name).ranks]))
        for name in ids("campaigns")
    ]
    together.append(tuple(dict.fromkeys(content.known("mutators", name) for name in asked)))
    found: dict[object, Fault] = {}

    def note(names: Sequence[str], faults: Iterable[Fault]) -> None:
        for fault in faults:
            message = f"With {listed([f'`{name}`' for name in names])} on: {fault.message}"
            key = fault.location or fault.path, fault.message
            found.setdefault(key, replace(fault, message=message))

    for names in filter(None, dict.fromkeys([*alone, *together])):
        note(names, _faults_with(content, names))
    for clash in _clashes_in_runs(content, mods_only=mods_only):
        note(*clash)
    return list(found.values())


def _clashes_in_runs(
    content: Content, *, mods_only: bool
) -> Iterator[tuple[Sequence[str], list[Fault]]]:
    """Try each staged campaign's fights with their omens, at its lowest rank and its highest."""
    tried = []
    staged = staged_campaigns(content)
    for name in sorted(staged, key=lambda one: content.resolved.generation(("campaigns", one))):
        model = staged[name]
        # A daily campaign is often another one over again.
        rules = model.mutators, model.ranks, model.stages, model.heroes, model.picks, model.sites
        if rules in tried:
            continue
        tried.append(rules)
        if mods_only and not changes_id(content, name):
            continue
        plan = content.campaign(name)
        for ranks in dict.fromkeys([(), tuple(model.ranks)]):
            on = tuple(dict.fromkeys([*model.mutators, *ranks]))
            ranked = content.unmutated.unchecked_with(on) if on else content.unmutated
            hero = plan.heroes[0] if plan.heroes else None
            for clash in clashes(ranked, plan, hero, mods_only=mods_only):
                yield (*on, *clash.mutators), clash.faults


def _faults_with(content: Content, mutators: Sequence[str]) -> list[Fault]:
    mutated = content.unmutated.unchecked_with(tuple(mutators))
    if not any(content.model("mutators", name).patch for name in mutators):
        # Every encounter gets the same rules, so one is enough to show their faults.
        return mutated.faults_in(("encounters", name) for name in mutated.ids("encounters")[:1])
    # What a mutator takes away may be missed by a definition that it left alone.
    return mutated.faults(everything=not mutated.names.covers(content.names), layouts=True)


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
