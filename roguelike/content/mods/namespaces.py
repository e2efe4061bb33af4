"""A mod's namespace: the full ids of the names that the mod writes bare."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from roguelike.content.formulas.checker import PREFIXES, WORDS
from roguelike.content.formulas.templates import BRACES
from roguelike.content.formulas.word import ALSO, PARAMETERS
from roguelike.content.keywords import SUBJECTS
from roguelike.content.loading.merge import SECTIONS
from roguelike.content.loading.names import LABELLED, PLACEABLE, words_in
from roguelike.content.loading.numbers import declared_in, holders
from roguelike.content.models.manifest import BASE

_ARGUMENTS = {word.name: word.parameters[0] for word in WORDS if word.takes_name}
_CALL = re.compile(r"([\w.]+)(\s*\(\s*)(\w+)(?=\s*[,)])")
_NAMED_NUMBER = re.compile(r"\b([^\W\d]\w*)(\.\w+)\b(?!\s*\()")


class Namespace:
    """What the documents of one mod define, by the kinds of name that `Names` has."""

    def __init__(self, name: str, documents: Iterable[Any]) -> None:
        self.name = name
        self._prefix = f"{name}_"
        self._own: dict[str, set[str]] = defaultdict(set)
        self._of_entries: set[str] = set()
        """The named numbers of its rules, moves and abilities, whose names have no prefix."""
        self._in_reader: set[str] = set()
        """Those of them in the definition that is being read, where they come first."""
        on_top: set[str] = set()
        tags = []
        for document in documents:
            for section in SECTIONS:
                body = document.get(section) if isinstance(document, dict) else None
                for bare, definition in body.items() if isinstance(body, dict) else ():
                    self._define(section, self.full(bare))
                    self._of_entries |= _numbers_of_entries(definition)
                    on_top.update(one.full_name for one in declared_in(definition, (bare,)))
                    for _, holder in holders(definition, ()):
                        tags += [(section, tag) for tag in words_in(holder.get("tags"))]
        # As without a namespace, a definition's number comes before that of a move elsewhere.
        self._of_entries -= on_top
        # A tag is shared by all mods, unless it is written with the prefix or is an id here.
        self._own["labels"].update(tag for _, tag in tags if tag.startswith(self._prefix))
        for section, tag in tags:
            if self.full(tag) in self._own["labels"]:
                self._own[_tags_of(section)].add(self.full(tag))

    def _define(self, section: str, full: str) -> None:
        kinds = [section, _tags_of(section), "ids"]
        if section in (*LABELLED, "heroes"):
            kinds.append("labels")
        if section in PLACEABLE:
            kinds.append("placeable")
        for kind in kinds:
            self._own[kind].add(full)

    def start_reading(self, definition: Any) -> None:
        """Note the definition in which the next formulas stand."""
        self._in_reader = _numbers_of_entries(definition)

    def full(self, name: str) -> str:
        """Give the id of what the mod defines under a name."""
        has_prefix = name in ("", self.name) or name.startswith(self._prefix)
        return name if has_prefix else self._prefix + name

    def find(self, kind: str, written: str, also: Collection[str] = ()) -> str:
        """Give the id or tag that a name stands for. A word in `also` is no name."""
        name = written.strip().casefold()
        if name in also or (name == "hero" and kind in ("creatures tags", "labels")):
            return written
        if self.full(name) in self._own[kind]:
            return self.full(name)
        return name.removeprefix(f"{BASE}_") if name.startswith(f"{BASE}_") else written

    def in_path(self, kind: str, path: str, also: Collection[str] = ()) -> str:
        """Give a dotted path that starts with a name, or with a section and a name, in full."""
        steps = path.split(".")
        at = int(steps[0].casefold() in SECTIONS)
        if at < len(steps) - 1:
            steps[at] = self.find(steps[0].casefold() if at else kind, steps[at], also)
        return ".".join(steps)

    def in_formula(self, formula: str) -> str:
        """Give a formula with its names in full. Nothing else in it changes."""
        return _CALL.sub(self._in_call, _NAMED_NUMBER.sub(self._in_number, formula))

    def _in_number(self, number: re.Match[str]) -> str:
        name = number[0].casefold()
        if name in self._in_reader or name in self._of_entries:
            return number[0]
        return self.find("ids", number[1], PREFIXES) + number[2]

    def _in_call(self, call: re.Match[str]) -> str:
        word, bracket, name = call.groups()
        prefix, _, last = word.casefold().rpartition(".")
        parameter = _ARGUMENTS.get(
            word.casefold(), _ARGUMENTS.get(last) if prefix in SUBJECTS else None
        )
        if parameter is None:
            return call[0]
        return word + bracket + self.find(PARAMETERS[parameter], name, ALSO.get(parameter, ()))

    def in_text(self, text: str) -> str:
        """Give a text with the names in its `{formulas}` in full."""
        return BRACES.sub(lambda braces: self.in_formula(braces[0]), text)


def _numbers_of_entries(definition: Any) -> set[str]:
    entries = ((keys, holder) for keys, holder in holders(definition, ()) if keys)
    return {one.full_name for keys, holder in entries for one in declared_in(holder, keys)}


def _tags_of(section: str) -> str:
    return "creatures tags" if section == "heroes" else f"{section} tags"
