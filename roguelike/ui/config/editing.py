"""Changing one option in the text of a config file, in the style that the file is written in."""

import json
import re
from typing import Any

from roguelike.content.loading.sources import read_text

_VALUE = re.compile(r"""(:\s*)("[^"]*"|'[^']*'|[^\s,#}]+)""")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|[\r\n]|\Z)")


def with_option(text: str, name: str, value: bool | int | str) -> str:
    """Give the text with an option set, and all else kept. Raise ValueError if that cannot be."""
    options = _options(text)
    changed = _edited(text, options, name, value)
    if _options(changed) != {**options, name: value}:
        raise ValueError("the change does not read back")
    return changed


def _options(text: str) -> Any:
    source = read_text(text, "")
    options: Any = next((tree for tree, _ in source.documents if tree is not None), {})
    if source.faults or not isinstance(options, dict):
        raise ValueError("the file has faults")
    return options


def _edited(text: str, options: Any, name: str, value: bool | int | str) -> str:
    def offset(location: Any) -> int:
        return int(sum(map(len, _LINE.findall(text)[: location.line - 1])) + location.column - 1)

    mapping = getattr(options, "location", None)
    in_braces = mapping is not None and text[offset(mapping)] == "{"
    written = json.dumps(value) if in_braces else str(value).lower()
    if name in options:
        start = offset(options.locations_of(name)[0])
        return text[:start] + _VALUE.sub(rf"\g<1>{written}", text[start:], count=1)
    if in_braces:
        start = offset(mapping) + 1
        return f'{text[:start]}"{name}": {written}{"," if options else ""}{text[start:]}'
    newline = "\r\n" if "\r\n" in text else "\n"
    indent = " " * (0 if mapping is None else mapping.column - 1)
    body = text.rstrip().removesuffix(f"{newline}...")
    return f"{body}{newline if body else ''}{indent}{name}: {written}{newline}"
