"""A file's text as the lines that YAML is given: without what editors and copying add to it."""

import re
import unicodedata
from typing import Any

import yaml

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

LINE_BREAK = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_FENCE = re.compile(r"```\w*")
_TABBED = re.compile(r"^ *\t[ \t]*")
_TAB_WIDTHS = (2, 4, 8)


def clean_lines(text: str) -> list[str]:
    """Split a text into lines. Each keeps its number, so that faults point to the file."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\xa0", " "))
    lines = [line.rstrip(" \t") for line in LINE_BREAK.split(text)]
    if "```" in text:
        lines = ["" if _FENCE.fullmatch(line) else line for line in lines]
    return _with_spaces(lines) if "\t" in text and _meaning(lines) is None else lines


def _with_spaces(lines: list[str]) -> list[str]:
    """Indent with spaces in place of tabs, unless what the file means depends on a tab's width."""
    readings = {}
    for width in _TAB_WIDTHS:
        spaced = [_expanded(line, width) for line in lines]
        readings[_meaning(spaced)] = spaced
    readings.pop(None, None)
    return readings.popitem()[1] if len(readings) == 1 else lines


def _expanded(line: str, width: int) -> str:
    return _TABBED.sub(lambda indent: indent[0].expandtabs(width), line)


def _meaning(lines: list[str]) -> tuple[object, ...] | None:
    """Give the structure and the values, or None if the lines are not YAML."""
    try:
        events = yaml.parse("\n".join(lines), Parser)
        return tuple(getattr(event, "value", type(event)) for event in events)
    except yaml.YAMLError:
        return None
