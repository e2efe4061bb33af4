"""YAML text to trees that remember their locations.

The trees are composed here, from the parser's events, so that limits are checked early, no tag
constructs anything, and only plain numbers, `true`, `false` and `null` are not text.
"""

import re
from collections import ChainMap
from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import Any

import yaml

from roguelike.content.errors import ContentError, Fault, Location, printable
from roguelike.content.loading.tree import (
    MAX_DEPTH,
    MAX_NODES,
    TOO_DEEP,
    LocatedList,
    LocatedMap,
    as_steps,
    count_nodes,
)
from roguelike.content.loading.yaml_errors import explain, stray_character
from roguelike.content.loading.yaml_lines import LINE_BREAK, Parser, clean_lines

_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,18}\.[0-9]{0,30}|\.[0-9]{1,30})")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]+,[0-9]+ ?%?")
_COMMENTED_VALUE = re.compile(r" +#([0-9a-fA-F]{6}\b|[0-9a-fA-F]{3}$|$)")
_WORDS = {
    spelling: value
    for word, value in (("true", True), ("false", False), ("null", None), ("~", None))
    for spelling in (word, word.title(), word.upper())
}
_ONE_LINE_KEYS = frozenset({"name", "glyph", "say"})
TEXT_KEYS = _ONE_LINE_KEYS | {"description", "map"}
_IN_MANIFEST = "<manifest>"
"""Stands for each key under `mod`, where all is text: as a number, version 1.10 would be 1.1."""
_STRING_TAG = "tag:yaml.org,2002:str"
_MAP_ADVICE = "Write `map: |`, with the bar, and indent the rows under it."
_DECIMAL_COMMA_ADVICE = "A comma is no decimal point: write 1.5, and 1000 with no separator."


@dataclass(slots=True)
class _Anchor:
    events: list[Any]
    location: Location
    height: int
    nodes: int
    by_key: dict[str, Any]
    """Its value under each key that it has been used for. The key decides how text is read."""


def read_documents(text: str, file: str, faults: list[Fault]) -> list[tuple[Any, Location]]:
    """Read each document of a YAML text, with its place. What is wrong is added to `faults`."""
    return _Composer(clean_lines(text), file, faults).documents()


def read_setting(setting: str, start: int, key: str, faults: list[Fault]) -> tuple[Any, Location]:
    """Read the value of a `--set`, which begins at `start` and is meant for `key`."""
    location = Location("--set", 1, start + 1, [setting])
    value = setting[start:].strip()
    if value.startswith("#") or (key == "glyph" and len(value) == 1):
        return printable(value), location
    composer = _Composer(LINE_BREAK.split(" " * start + setting[start:]), "--set", faults)
    composer.shown = LINE_BREAK.split(setting)
    documents = composer.documents(key)
    return documents[0] if documents else (None, location)


def fold_key(key: str, parent: str) -> str:
    """Put a key in lower case, unless it is a letter of a map's legend."""
    return key if parent == "legend" and len(key) == 1 else key.casefold()


def split_path(path: str) -> list[str]:
    """Split a dotted path into its keys."""
    steps: list[str] = []
    for step in path.replace("legend..", "legend.\0").split("."):
        steps.append(fold_key(step.strip().replace("\0", "."), steps[-1] if steps else ""))
    return steps


class _Composer:
    def __init__(self, lines: list[str], file: str, faults: list[Fault]) -> None:
        self.lines = lines
        self.shown = lines
        self.file = file
        self.faults = faults
        self.anchors: MutableMapping[str, _Anchor] = {}
        self.nodes = 0
        self.deepest = 0
        self.recorded: list[Any] = []
        self.open_anchors = 0

    def next_event(self) -> Any:
        event = self.source()
        if self.open_anchors:
            self.recorded.append(event)
        return event

    def documents(self, parent: str = "") -> list[tuple[Any, Location]]:
        found = []
        try:
            self.source = Parser(self._text()).get_event
            while (event := self.next_event()) is not None:
                if isinstance(event, yaml.NodeEvent):
                    found.append(self._node(event, parent, 1))
        except yaml.MarkedYAMLError as error:
            self.faults.append(explain(error, self.file, self.shown))
        except ContentError as error:
            self.faults += error.faults
        self.faults[:] = dict.fromkeys(self.faults)
        return found

    def _text(self) -> str:
        text = "\n".join(self.lines)
        if stray := stray_character(text, self.file, self.shown):
            raise ContentError([stray])
        return text

    def _location(self, event: Any) -> Location:
        start = event.start_mark
        return Location(self.file, start.line + 1, start.column + 1, self.shown)

    def _fault(self, location: Location, message: str) -> None:
        self.faults.append(Fault(location, "", message))

    def _count(self, nodes: int, depth: int, location: Location) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            message = f"The file is over the limit of {MAX_NODES:,} nodes, with aliases expanded."
            raise ContentError([Fault(location, "", message)])
        if depth > self.deepest:
            self.deepest = depth
            if depth > MAX_DEPTH:
                raise ContentError([Fault(location, "", TOO_DEEP)])

    def _node(self, event: Any, parent: str, depth: int) -> tuple[Any, Location]:
        location = self._location(event)
        if event.anchor is None:
            return self._value(event, location, parent, depth), location
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, location, parent, depth)
        deepest, self.deepest = self.deepest, depth - 1
        first = len(self.recorded)
        self.open_anchors += 1
        value = self._value(event, location, parent, depth)
        self.open_anchors -= 1
        events = [event, *self.recorded[first:]]
        anchor = _Anchor(events, location, self.deepest - depth, count_nodes(value), {})
        self.anchors[event.anchor] = anchor
        self.deepest = max(deepest, self.deepest)
        return value, location

    def _alias(
        self, event: Any, location: Location, parent: str, depth: int
    ) -> tuple[Any, Location]:
        anchor = self.anchors.get(event.anchor)
        if anchor is None:
            message = f"The alias `*{event.anchor}` needs a finished `&{event.anchor}` above it."
            raise ContentError([Fault(location, "", message)])
        self._count(anchor.nodes, depth + anchor.height, location)
        if parent not in anchor.by_key:
            anchor.by_key[parent] = self._read_again(anchor, parent)
        return anchor.by_key[parent], anchor.location

    def _read_again(self, anchor: _Anchor, parent: str) -> Any:
        """Read an anchor's text as if it had been written under this key."""
        faults: list[Fault] = []
        reader = _Composer(self.lines, self.file, faults)
        reader.shown = self.shown
        reader.anchors = ChainMap({}, self.anchors)
        reader.source = iter(anchor.events[1:]).__next__
        value = reader._value(anchor.events[0], anchor.location, parent, 1)
        self.faults += faults
        return value

    def _value(self, event: Any, location: Location, parent: str, depth: int) -> Any:
        if event.tag not in (None, _STRING_TAG):
            self._fault(
                location, "YAML tags are not allowed. Put text that starts with ! in quotes."
            )
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, 0, location)
            return self._scalar(event, location, parent)
        self._count(1, depth, location)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(location, parent, depth, bool(event.flow_style))
        items = LocatedList(location)
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            items.put(*self._node(event, parent, depth + 1))
        return items

    def _scalar(self, event: Any, location: Location, parent: str) -> Any:
        text = printable(event.value)
        if event.style == ">" and parent == "map":
            self._fault(location, _MAP_ADVICE)
        if event.style or event.tag:
            return text.strip("\n").replace("\n", " ") if parent in _ONE_LINE_KEYS else text
        if not text:
            if parent in ("color", "glyph") and _COMMENTED_VALUE.match(
                location.text, location.column - 1
            ):
                self._fault(location, "A # starts a comment in YAML. Put the value in quotes.")
            elif parent == "map":
                self._fault(location, _MAP_ADVICE)
            return None
        if parent in TEXT_KEYS or parent == _IN_MANIFEST:
            removes = text == "null" or (text == "~" and parent != "glyph")
            return None if removes else text.replace("\n", " ")
        if text[0] not in "0123456789+-.":
            return _WORDS.get(text, text)
        if _INTEGER.fullmatch(text):
            return int(text)
        if _DECIMAL_COMMA.fullmatch(text):
            self._fault(location, _DECIMAL_COMMA_ADVICE)
            return text.replace(",", ".")
        return float(text) if _DECIMAL.fullmatch(text) else text

    def _mapping(self, location: Location, parent: str, depth: int, in_braces: bool) -> LocatedMap:
        mapping = LocatedMap(location)
        merged: list[LocatedMap] = []
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key, key_location = self._key(event, parent, depth)
            role = parent if key == "<<" else key.rpartition(".")[2] if parent == "patch" else key
            if parent == _IN_MANIFEST or (key == "mod" and depth == 1 and not parent):
                role = _IN_MANIFEST
            known_faults = len(self.faults)
            value, value_location = self._node(self.next_event(), role, depth + 1)
            if not parent and key.startswith("x-"):
                # What is kept here is judged where it is used.
                del self.faults[known_faults:]
            if key == "<<":
                merged += self._merge_sources(value, value_location)
            elif key in mapping:
                first = mapping.locations[key][0] or location
                self._fault(key_location, f"The key `{key}` is repeated. See line {first.line}.")
            elif in_braces and value is None and self._lacks_colon(event):
                self._fault(key_location, _advice_on_bare_key(key))
            else:
                mapping.put(key, as_steps(value, key, parent), key_location, value_location)
        return _with_merged(mapping, merged) if merged else mapping

    def _key(self, event: Any, parent: str, depth: int) -> tuple[str, Location]:
        if isinstance(event, yaml.ScalarEvent) and event.anchor is None and event.tag is None:
            key, location = printable(event.value), self._location(event)
            self._count(1, 0, location)
        else:
            key, location = self._node(event, "name", depth + 1)
        if isinstance(key, dict | list):
            raise ContentError(
                [Fault(location, "", "A key must be a word, not a list or mapping.")]
            )
        if parent == "patch":
            return ".".join(split_path(str(key))), location
        return fold_key(str(key), parent), location

    def _lacks_colon(self, key: Any) -> bool:
        end = key.end_mark
        return not self.lines[end.line][end.column : end.column + 20].lstrip().startswith(":")

    def _merge_sources(self, value: Any, location: Location) -> list[LocatedMap]:
        sources = value if isinstance(value, list) else [value]
        if all(isinstance(source, LocatedMap) for source in sources):
            return sources
        self._fault(location, "`<<` merges a mapping, or a list of mappings.")
        return []


def _with_merged(own: LocatedMap, sources: list[LocatedMap]) -> LocatedMap:
    mapping = LocatedMap(own.location)
    for source in sources:
        for key, value in source.items():
            if key not in mapping:
                mapping.put(key, value, *source.locations[key])
    mapping.update(own)
    mapping.locations.update(own.locations)
    return mapping


def _advice_on_bare_key(key: str) -> str:
    if key[:1].isdigit():
        return _DECIMAL_COMMA_ADVICE
    if re.fullmatch(r"\w+:\S.*", key):
        return f"Put a space after the colon: `{key.replace(':', ': ', 1)}`."
    return f"`{key}` has no value. Within braces, put text with a comma in quotes."
