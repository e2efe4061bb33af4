"""YAML text to marked trees.

The trees are composed here, from the parser's events, so that limits are counted before they can
hurt, no tag constructs anything, and only plain numbers, `true`, `false` and `null` are not text.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

import yaml

from roguelike.content.faults import ContentError, Fault, Mark, printable
from roguelike.content.syntax import explain, stray_character
from roguelike.content.tree import (
    MAX_DEPTH,
    MAX_NODES,
    TOO_DEEP,
    MarkedList,
    MarkedMap,
    as_steps,
    count_nodes,
)

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_LINE_BREAK = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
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
_TEXT_KEYS = _ONE_LINE_KEYS | {"description", "map"}
_STRING_TAG = "tag:yaml.org,2002:str"
_MAP_ADVICE = "Write `map: |`, with the bar, and indent the rows under it."
_DECIMAL_COMMA_ADVICE = "A comma is no decimal point: write 1.5, and 1000 with no separator."


@dataclass(slots=True)
class _Anchor:
    value: Any
    mark: Mark
    height: int


def read_documents(text: str, file: str, faults: list[Fault]) -> list[tuple[Any, Mark]]:
    """Read each document of a YAML text, with its place. What is wrong is added to `faults`."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\xa0", " "))
    lines = [line.rstrip(" \t") for line in _LINE_BREAK.split(text)]
    return _Composer(lines, file, faults).documents()


def read_setting(setting: str, start: int, key: str, faults: list[Fault]) -> tuple[Any, Mark]:
    """Read the value of a `--set`, which begins at `start` and is meant for `key`."""
    mark = Mark("--set", 1, start + 1, [setting])
    value = setting[start:].strip()
    if value.startswith("#") or (key == "glyph" and len(value) == 1):
        return printable(value), mark
    composer = _Composer(_LINE_BREAK.split(" " * start + setting[start:]), "--set", faults)
    composer.shown = _LINE_BREAK.split(setting)
    documents = composer.documents(key)
    return documents[0] if documents else (None, mark)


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
        self.anchors: dict[str, _Anchor] = {}
        self.nodes = 0
        self.deepest = 0

    def documents(self, parent: str = "") -> list[tuple[Any, Mark]]:
        found = []
        try:
            self.next_event = _Parser(self._text()).get_event
            while (event := self.next_event()) is not None:
                if isinstance(event, yaml.NodeEvent):
                    found.append(self._node(event, parent, 1))
        except yaml.MarkedYAMLError as error:
            self.faults.append(explain(error, self.file, self.shown))
        except ContentError as error:
            self.faults += error.faults
        return found

    def _text(self) -> str:
        text = "\n".join(self.lines)
        if stray := stray_character(text, self.file, self.shown):
            raise ContentError([stray])
        return text

    def _mark(self, event: Any) -> Mark:
        start = event.start_mark
        return Mark(self.file, start.line + 1, start.column + 1, self.shown)

    def _fault(self, mark: Mark, message: str) -> None:
        self.faults.append(Fault(mark, "", message))

    def _count(self, nodes: int, depth: int, mark: Mark) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            message = f"The file is over the limit of {MAX_NODES:,} nodes, with aliases expanded."
            raise ContentError([Fault(mark, "", message)])
        if depth > self.deepest:
            self.deepest = depth
            if depth > MAX_DEPTH:
                raise ContentError([Fault(mark, "", TOO_DEEP)])

    def _node(self, event: Any, parent: str, depth: int) -> tuple[Any, Mark]:
        mark = self._mark(event)
        if event.anchor is None:
            return self._value(event, mark, parent, depth), mark
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, mark, depth)
        deepest, self.deepest = self.deepest, depth - 1
        value = self._value(event, mark, parent, depth)
        self.anchors[event.anchor] = _Anchor(value, mark, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return value, mark

    def _alias(self, event: Any, mark: Mark, depth: int) -> tuple[Any, Mark]:
        anchor = self.anchors.get(event.anchor)
        if anchor is None:
            message = f"The alias `*{event.anchor}` needs a finished `&{event.anchor}` above it."
            raise ContentError([Fault(mark, "", message)])
        self._count(count_nodes(anchor.value), depth + anchor.height, mark)
        return anchor.value, anchor.mark

    def _value(self, event: Any, mark: Mark, parent: str, depth: int) -> Any:
        if event.tag not in (None, _STRING_TAG):
            self._fault(mark, "YAML tags are not allowed. Put text that starts with ! in quotes.")
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, 0, mark)
            return self._scalar(event, mark, parent)
        self._count(1, depth, mark)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(mark, parent, depth, bool(event.flow_style))
        items = MarkedList(mark)
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            items.put(*self._node(event, parent, depth + 1))
        return items

    def _scalar(self, event: Any, mark: Mark, parent: str) -> Any:
        text = printable(event.value)
        if event.style == ">" and parent == "map":
            self._fault(mark, _MAP_ADVICE)
        if event.style or event.tag:
            return text.strip("\n").replace("\n", " ") if parent in _ONE_LINE_KEYS else text
        if not text:
            if parent in ("color", "glyph") and _COMMENTED_VALUE.match(mark.text, mark.column - 1):
                self._fault(mark, "A # starts a comment in YAML. Put the value in quotes.")
            elif parent == "map":
                self._fault(mark, _MAP_ADVICE)
            return None
        if parent in _TEXT_KEYS:
            removes = text == "null" or (text == "~" and parent != "glyph")
            return None if removes else text.replace("\n", " ")
        if text[0] not in "0123456789+-.":
            return _WORDS.get(text, text)
        if _INTEGER.fullmatch(text):
            return int(text)
        if _DECIMAL_COMMA.fullmatch(text):
            self._fault(mark, _DECIMAL_COMMA_ADVICE)
            return text.replace(",", ".")
        return float(text) if _DECIMAL.fullmatch(text) else text

    def _mapping(self, mark: Mark, parent: str, depth: int, in_braces: bool) -> MarkedMap:
        mapping = MarkedMap(mark)
        merged: list[MarkedMap] = []
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key, key_mark = self._key(event, parent, depth)
            role = parent if key == "<<" else key.rpartition(".")[2] if parent == "patch" else key
            value, value_mark = self._node(self.next_event(), role, depth + 1)
            if key == "<<":
                merged += self._merge_sources(value, value_mark)
            elif key in mapping:
                first = mapping.marks[key][0] or mark
                self._fault(key_mark, f"The key `{key}` is repeated. See line {first.line}.")
            elif in_braces and value is None and self._lacks_colon(event):
                advice = f"`{key}` has no value. Within braces, put text with a comma in quotes."
                self._fault(key_mark, _DECIMAL_COMMA_ADVICE if key[:1].isdigit() else advice)
            else:
                mapping.put(key, as_steps(value, key, parent), key_mark, value_mark)
        return _with_merged(mapping, merged) if merged else mapping

    def _key(self, event: Any, parent: str, depth: int) -> tuple[str, Mark]:
        if isinstance(event, yaml.ScalarEvent) and event.anchor is None and event.tag is None:
            key, mark = printable(event.value), self._mark(event)
            self._count(1, 0, mark)
        else:
            key, mark = self._node(event, "name", depth + 1)
        if isinstance(key, dict | list):
            raise ContentError([Fault(mark, "", "A key must be a word, not a list or mapping.")])
        if parent == "patch":
            return ".".join(split_path(str(key))), mark
        return fold_key(str(key), parent), mark

    def _lacks_colon(self, key: Any) -> bool:
        end = key.end_mark
        return not self.lines[end.line][end.column : end.column + 20].lstrip().startswith(":")

    def _merge_sources(self, value: Any, mark: Mark) -> list[MarkedMap]:
        sources = value if isinstance(value, list) else [value]
        if all(isinstance(source, MarkedMap) for source in sources):
            return sources
        self._fault(mark, "`<<` merges a mapping, or a list of mappings.")
        return []


def _with_merged(own: MarkedMap, sources: list[MarkedMap]) -> MarkedMap:
    mapping = MarkedMap(own.mark)
    for source in sources:
        for key, value in source.items():
            if key not in mapping:
                mapping.put(key, value, *source.marks[key])
    mapping.update(own)
    mapping.marks.update(own.marks)
    return mapping
