"""The YAML parser's errors, put in a modder's words."""

import re
from collections.abc import Sequence

import yaml

from roguelike.content.errors import Fault, Location
from roguelike.content.loading.tree import TOO_DEEP

_INDENT = "Check that the indentation lines up with the lines above."
_ADVICE = {
    "mapping values are not allowed": f"Put text that holds `: ` in quotes. {_INDENT}",
    "cannot start any token": "Put a value that starts with this character in quotes.",
    "expected ':'": "A key needs a colon and a space after it.",
    "expected key": _INDENT,
    "expected '-'": _INDENT,
    "expected ',' or '}'": "Close the brace, and put text with `:`, `[` or `{` in quotes.",
    "expected ',' or ']'": "Close the bracket, and put text with `:`, `[` or `{` in quotes.",
    "end of stream": "Close the quotation mark.",
    "alphabetic or numeric": "Put a value that starts with `*` or `&` in quotes.",
    "sequence entries are not allowed": "Start the list on a new line, or put the `-` in quotes.",
    "expected comment or line break": "Put a value that starts with `>` or `|` in quotes.",
    "indentation indicator": "Put a value that starts with `>` or `|` in quotes.",
    "unknown escape": "Within double quotes, write a backslash twice.",
}
# These are noticed only later in the file; the cause is where the construct opened.
_OPENED_EARLIER = ("expected ':'", "expected ',' or", "end of stream")
_STRAY = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CRAMPED_KEY = re.compile(r" *\w+:(?=\S)")
_FALSE_INDENT = re.compile(r"^ *\u3000", re.MULTILINE)


def stray_character(text: str, file: str, lines: Sequence[str]) -> Fault | None:
    """Find an invisible character that YAML would refuse or misread."""
    if found := _STRAY.search(text):
        message = f"Remove the control character U+{ord(found[0]):04X}."
    elif not text.isascii() and (found := _FALSE_INDENT.search(text)):
        message = "This line is indented with a wide space. YAML needs plain ones."
    else:
        return None
    before = text[: found.end() - 1]
    location = Location(file, before.count("\n") + 1, len(before) - before.rfind("\n"), lines)
    return Fault(location, "", message)


def explain(error: yaml.MarkedYAMLError, file: str, lines: Sequence[str]) -> Fault:
    """Turn a syntax error into a fault that says what to do."""
    problem = error.problem or "it cannot be read"
    place = error.problem_mark
    if error.context_mark and any(words in problem for words in _OPENED_EARLIER):
        place = error.context_mark
    line, column = (place.line + 1, place.column + 1) if place else (1, 1)
    location = Location(file, line, column, lines)
    indentation = location.text[: len(location.text) - len(location.text.lstrip())]
    if "\t" in indentation:
        location.column = indentation.index("\t") + 1
        return Fault(location, "", "It is not clear how far this tab indents. Use spaces.")
    # A key with no space after its colon reads as text, which runs on into the next line.
    for suspect in (Location(file, line - 1, 1, lines), location):
        if cramped := _CRAMPED_KEY.match(suspect.text):
            suspect.column = cramped.end()
            return Fault(suspect, "", "A key needs a space after its colon.")
    if "nesting depth" in problem:
        return Fault(location, "", TOO_DEEP)
    advice = next((advice for words, advice in _ADVICE.items() if words in problem), "")
    return Fault(location, "", f"This is not valid YAML: {problem}. {advice}".rstrip())
