"""What loads, but does not do what its author meant. Each warning says where, and how to fix it."""

import json
import re
from collections.abc import Iterator
from functools import cached_property

from roguelike.content.arguments.areas import Area
from roguelike.content.catalog import Content
from roguelike.content.checking.check import in_file_order
from roguelike.content.checking.idle_steps import why_idle
from roguelike.content.checking.promises import broken_promises
from roguelike.content.checking.stale_text import stale_descriptions
from roguelike.content.declaring.validation import fault_at
from roguelike.content.describing.cast import cast
from roguelike.content.errors import Fault
from roguelike.content.formulas.checker import hidden_word
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.numbered import Numbered
from roguelike.content.keywords import BUILT_IN_TAGS
from roguelike.content.loading.names import values_under
from roguelike.content.loading.patch import overridden
from roguelike.content.models.kinds import Traits
from roguelike.content.models.sections import MODELS
from roguelike.content.parts import Part, parts

_Finding = tuple[tuple[str | int, ...], str]


def all_warnings(content: Content, *, mods_only: bool) -> list[Fault]:
    """List the warnings about content that has no faults, in the order of files and lines."""
    resolved, checks = content.resolved, _Checks(content)
    found = list(overridden(resolved.patches))
    found += stale_descriptions(resolved.unpatched(), resolved, "a patch")
    for name in content.ids("mutators"):
        if not mods_only or ("mutators", name) in resolved.modded:
            mutated = resolved.with_mutators([name])
            found += stale_descriptions(resolved, mutated, f"the mutator `{name}`")
    findings = list(broken_promises(content, mods_only=mods_only))
    for section in MODELS:
        for name in content.ids(section):
            if not mods_only or (section, name) in resolved.modded:
                findings += checks.of(section, name)
    for keys, message in findings:
        definition = resolved.sections[str(keys[0])][str(keys[1])]
        found.append(fault_at(definition, keys[:2], keys[2:], message))
    return in_file_order(resolved.distinct(found))


class _Checks:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.sections = content.resolved.sections

    def _parts(self, section: str, name: str) -> Iterator[Part]:
        return parts(self.content.model(section, name), (section, name))

    def of(self, section: str, name: str) -> Iterator[_Finding]:
        for part in self._parts(section, name):
            if message := why_idle(part.value, part):
                yield part.keys, message
            if isinstance(part.value, Traits):
                yield from self._idle_resistances(part)
            if isinstance(part.value, Numbered):
                yield from _hidden_words(section, part)
        if section == "encounters":
            yield from self._missing_regions(name)
        if section == "terrain":
            yield from self._taken_symbol(name)

    def _missing_regions(self, encounter: str) -> Iterator[_Finding]:
        arena = self.content.model("encounters", encounter).arena
        known = {*arena.regions, *(name for one in arena.legend.values() for name in one.region)}
        users = [("creatures", name) for name in cast(self.content, encounter)]
        for section, name in [("encounters", encounter), *users]:
            for part in self._parts(section, name):
                for region in sorted(_regions_in(part.value) - known):
                    message = (
                        f"The arena of `{encounter}` has no region `{region}`, so this finds no"
                        " cells there. Add it under `arena.regions`."
                    )
                    yield part.keys, message

    @cached_property
    def _first_with_symbol(self) -> dict[str, str]:
        names = reversed(self.content.ids("terrain"))
        return {self.content.model("terrain", name).symbol: name for name in names}

    def _taken_symbol(self, name: str) -> Iterator[_Finding]:
        symbol = self.content.model("terrain", name).symbol
        first = self._first_with_symbol[symbol]
        # A terrain that extends another inherits its symbol, and is placed by a legend.
        written = (self.sections["terrain"][one].locations_of("symbol") for one in (name, first))
        if symbol is not None and first != name and len(set(written)) > 1:
            message = (
                f"In maps, `{symbol}` already stands for `{first}`. Choose another symbol, or name"
                " this terrain in the map's `legend`."
            )
            yield ("terrain", name, "symbol"), message

    def _labels(self, section: str, *keys: str) -> set[str]:
        """Give the ids and tags of a section: with `keys`, of the definitions that use one."""
        names = self.content.names
        return {
            label
            for name in self.sections[section]
            if not keys or any(names.uses(section, name, key) for key in keys)
            for label in names.labels_of(section, name)
        }

    @cached_property
    def _damage_labels(self) -> set[str]:
        """The labels that damage can carry, or that a formula asks about."""
        labels = {*BUILT_IN_TAGS, "hero", *self._labels("creatures"), *self._labels("heroes")}
        for section in ("buffs", "gases", "terrain", "items", "enchantments"):
            labels |= self._labels(section, "damage", "attack", "throw")
        types = json.dumps(list(values_under(dict(self.sections), "type")), ensure_ascii=False)
        text = json.dumps(self.sections, ensure_ascii=False).casefold()
        asked = re.findall(r"(?:resists|immune)\( *(\w+)", text)
        return {
            *labels,
            *self.sections["damage_types"],
            *re.findall(r"\w+", types.casefold()),
            *asked,
        }

    @cached_property
    def _immunity_labels(self) -> set[str]:
        return self._damage_labels.union(*map(self._labels, ("buffs", "gases", "enchantments")))

    def _idle_resistances(self, part: Part) -> Iterator[_Finding]:
        for index, name in enumerate(part.value.resistant):
            if name not in self._damage_labels:
                message = (
                    f"`resistant` lessens damage, and no damage is by `{name}`. List it under"
                    " `immune`, or shorten it in a `gaining` rule."
                )
                yield (*part.keys, "resistant", index), message
        for index, name in enumerate(part.value.immune):
            if name not in self._immunity_labels:
                message = (
                    f"No damage, status, gas or enchantment is by `{name}`. List the status or the"
                    " damage type that it causes."
                )
                yield (*part.keys, "immune", index), message


def _hidden_words(section: str, part: Part) -> Iterator[_Finding]:
    for name in getattr(part.value, "vars", ()):
        if word := hidden_word(section, name):
            message = (
                f"This variable hides the word `{word}` in this mod's formulas. Elsewhere it is"
                f" `{word}_`. Rename it to use both."
            )
            yield (*part.keys, "vars", name), message
    for name in part.value.numbers:
        if hidden_word("", name) or name in getattr(part.value, "vars", ()):
            message = (
                f"This number hides the word or variable `{name}` here. Rename it to use both."
            )
            yield (*part.keys, "numbers", name), message


def _regions_in(value: object) -> set[str]:
    if isinstance(value, Area):
        return {value.region} if value.region and value.otherwise is None else set()
    nodes = value.tree.walk() if isinstance(value, Formula) else ()
    return {node.operands[0].name for node in nodes if node.name.rpartition(".")[2] == "inside"}
