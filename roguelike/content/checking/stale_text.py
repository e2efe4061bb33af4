"""Finds the descriptions that still state a number which a patch has replaced."""

import re
from collections import ChainMap
from collections.abc import Container, Iterator, Mapping
from typing import Any

from roguelike.content.declaring.validation import fault_at
from roguelike.content.errors import Fault
from roguelike.content.formulas.templates import BRACES
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.numbers import formulas_in, holders
from roguelike.content.loading.tree import descend

_NUMERAL = re.compile(r"(?<!\w)[0-9]+(?:\.[0-9]+)?%?")
_WORD = re.compile(r"(?<![\w.])[^\W\d]\w*")


def stale_descriptions(before: Resolved, after: Resolved, cause: str) -> Iterator[Fault]:
    """Warn of each description that stayed as it was while a number in it changed."""
    for section, name in sorted(after.modded):
        old_whole, whole = before.sections[section].get(name), after.sections[section][name]
        for keys, new in holders(whole, ()) if whole != old_whole else ():
            old, text = descend(old_whole, keys), new.get("description")
            if not isinstance(text, str) or descend(old, ["description"]) != text:
                continue
            around = [descend(whole, [*keys[:at], "numbers"]) or {} for at in range(len(keys) + 1)]
            if stale := _stale(text, old, new, ChainMap(*around)):
                message = (
                    f"This description still says `{stale[0]}`, which {cause} has replaced. Keep"
                    " the number under `numbers` and patch it there, or patch the description too."
                )
                yield fault_at(whole, (section, name), (*keys, "description"), message)


def _stale(
    text: str, old: Mapping[str, Any], new: Mapping[str, Any], named: Container[str]
) -> list[str]:
    """List a text's typed numbers that its rules have lost, and names that a changed key had."""
    was, now = list(formulas_in(old)), dict(formulas_in(new))
    changed = " ".join(formula for keys, formula in was if now.get(keys) != formula)
    lost = set(_NUMERAL.findall(changed)) - set(_NUMERAL.findall(" ".join(now.values())))
    typed = [number for number in _NUMERAL.findall(BRACES.sub("", text)) if number in lost]
    # A step that has only moved in its list still uses its number.
    kept = set(now.values())
    replaced = " ".join(formula for _, formula in was if formula not in kept)
    unused = {name for name in _WORD.findall(replaced) if name in named}
    in_braces = _WORD.findall(" ".join(BRACES.findall(text)))
    return [*typed, *(f"{{{name}}}" for name in in_braces if name in unused)]
