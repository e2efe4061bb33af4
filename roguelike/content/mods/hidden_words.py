"""A mod's variable hides a word of the same name, so that a new word breaks no mod.

The mod's own formulas are rewritten to read `height_`, which is always the variable. Other mods,
and what the mod inherits, keep the word.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from roguelike.content.formulas.checker import WORDS, hidden_word, split
from roguelike.content.keywords import SUBJECTS
from roguelike.content.loading.names import words_in
from roguelike.content.loading.patch import patches_in
from roguelike.content.loading.sources import Source
from roguelike.content.loading.tree import LocatedMap, descend
from roguelike.content.mods.namespaces import Namespace
from roguelike.content.mods.qualifying import rewritten

_TAKE_NAMES = "|".join(re.escape(split(word.name)[1]) for word in WORDS if word.takes_name)
_NAME = re.compile(
    rf"(?<![\w.])(?:\w+\.)?(?:{_TAKE_NAMES})\s*\(\s*\w+"
    r"|(?<!\w)([^\W\d]\w*(?:\.[^\W\d]\w*)?)\b(?!\s*\()",
    re.IGNORECASE,
)
"""Group 1 is a name that is neither called nor the id that a word takes."""


class _Hiding(Namespace):
    """Leaves ids as they are, and marks the variables."""

    def __init__(self, words: Collection[str]) -> None:
        super().__init__("", ())
        self._words = words

    def full(self, name: str) -> str:
        return name

    def find(self, kind: str, written: str, also: Collection[str] = ()) -> str:
        return written

    def in_formula(self, formula: str) -> str:
        return _NAME.sub(self._marked, formula)

    def _marked(self, match: re.Match[str]) -> str:
        path = (match[1] or "").casefold()
        prefix, name = split(path)
        return f"{match[0]}_" if (name if prefix in SUBJECTS else path) in self._words else match[0]


def hidden_words(documents: Iterable[Any]) -> set[str]:
    """Give the words that the variables of some documents hide, be they defined or patched in."""
    declared = []
    for document in documents:
        for section in ("creatures", "heroes", "items"):
            definitions = descend(document, [section])
            for definition in definitions.values() if isinstance(definitions, dict) else ():
                declared += [(section, name) for name in words_in(descend(definition, ["vars"]))]
        if isinstance(patches := descend(document, ["patch"]), LocatedMap):
            paths = (leaf.path for patch in patches_in(patches) for leaf in patch.leaves())
            declared += [(path[0], path[3]) for path in paths if path[2:3] == ["vars"] and path[3:]]
    return {word for section, name in declared if (word := hidden_word(section, name))}


def with_variables_marked(
    sources: Mapping[Path, Source], marked: Collection[str] = ()
) -> dict[Path, Source]:
    """Tell a mod's variables apart from the words that they hide, unless `marked` already."""
    trees = (tree for source in sources.values() for tree, _ in source.documents)
    words = hidden_words(trees).difference(marked)
    return rewritten(sources, _Hiding(words)) if words else dict(sources)
