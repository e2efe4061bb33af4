"""Faults in content: where each was written, and how it is shown."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from roguelike.errors import UserError
from roguelike.wording import counted

_QUOTE_WIDTH = 100
_MESSAGE_WIDTH = 1200
_MOST_SHOWN = 500
_MOST_CHOICES = 2000
_LIKENESS = 60
_LONGEST_WORD = 60
# Words that newcomers bring from other games and formats, with ours for each.
_OTHER_WORDS = {
    foreign: own
    for own, foreigners in {
        "when": "on trigger event",
        "if": "condition",
        "do": "then effects actions",
        "hp": "health",
        "armor": "defense defence",
        "evasion": "dodge",
        "glyph": "char symbol",
        "drops": "loot",
        "turns": "duration",
        "buff": "status",
        "buffs": "statuses",
        "hero": "player",
        "creatures": "monsters bosses enemies",
        "arena": "map legend",
    }.items()
    for foreign in foreigners.split()
}

_ESCAPE_SEQUENCE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def printable(text: str) -> str:
    """Remove whatever a terminal would obey instead of showing. Line feeds stay."""
    if text.isprintable():
        return text
    return _CONTROL.sub("", _ESCAPE_SEQUENCE.sub("", text)).replace("\t", " ")


@dataclass(slots=True, unsafe_hash=True, order=True)
class Location:
    """A place in a file, counted from 1."""

    file: str
    line: int
    column: int
    lines: Sequence[str] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    @property
    def text(self) -> str:
        """The text of the line."""
        return self.lines[self.line - 1] if 0 < self.line <= len(self.lines) else ""

    def inside(self, row: int, column: int) -> "Location":
        """Locate a character, counted from 0, of the map or formula that starts here."""
        opening = self.text[self.column - 1 : self.column]
        if opening == "|":
            first = next((line for line in islice(self.lines, self.line, None) if line), "")
            indent = len(first) - len(first.lstrip(" "))
            return Location(self.file, self.line + 1 + row, indent + column + 1, self.lines)
        column += self.column + (opening in ("'", '"'))
        if row or opening == ">" or column > len(self.text) + 1:
            return self
        return Location(self.file, self.line, column, self.lines)

    def quote(self) -> str:
        """Show the line, or the part of it around the location, over a caret."""
        start = max(0, self.column - _QUOTE_WIDTH * 3 // 4)
        shown = printable(self.text[start : start + _QUOTE_WIDTH])
        before = printable(self.text[start : self.column - 1])
        return f"    {shown}\n    {' ' * len(before)}^" if shown.strip() else ""


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong with content. The path is dotted, as in a patch."""

    location: Location | None
    path: str
    message: str

    def __str__(self) -> str:
        parts = (str(self.location or ""), self.path, self.message)
        heading = printable(": ".join(_shortened(part) for part in parts if part))
        quote = self.location.quote() if self.location else ""
        return f"{heading}\n{quote}" if quote else heading


class ContentError(UserError):
    """Content cannot be used. Holds every fault that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        count = f"{counted(len(self.faults), 'fault')} in the content"
        if len(self.faults) > _MOST_SHOWN:
            count += f". The first {_MOST_SHOWN}:"
        return "\n".join([count, *map(str, self.faults[:_MOST_SHOWN])])


def did_you_mean(
    word: str, choices: Iterable[str], bare: Callable[[str], str] | None = None
) -> str:
    """Suggest the nearest choice as a sentence to append, or give "" if none is near.

    `bare` gives a choice as it is written inside its namespace. Either spelling may be near.
    """
    from rapidfuzz import fuzz, process

    word = unicodedata.normalize("NFKC", word[:_LONGEST_WORD]).casefold()
    # A mod may hold any number of ids and faults; this limit keeps the search fast.
    known = list(islice(choices, _MOST_CHOICES))
    if _OTHER_WORDS.get(word) in known:
        return f" Did you mean `{_OTHER_WORDS[word]}`?"
    spellings = [*known, *map(bare, known)] if bare else known
    nearest = process.extractOne(word, spellings, scorer=fuzz.ratio, score_cutoff=_LIKENESS)
    return f" Did you mean `{known[nearest[2] % len(known)]}`?" if nearest else ""


def _shortened(text: str) -> str:
    if len(text) <= _MESSAGE_WIDTH:
        return text
    return f"{text[: _MESSAGE_WIDTH // 2]}...{text[-_MESSAGE_WIDTH // 2 :]}"
