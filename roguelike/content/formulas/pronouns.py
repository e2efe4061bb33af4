"""Generated sentences call their subject "it". These functions make that "he", "she" or "you"."""

import re

PRONOUNS = {
    "it": ("it", "it", "its", "itself"),
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
}
"""As a subject, an object, an owner and a reflexive."""
_YOU = ("you", "you", "your", "yourself")
_IT = re.compile(r"\b(?:(of|from|to|at|around|behind|on|with|hits|takes) )?([Ii]t)(s|self)?\b")
_IRREGULAR = {"is": "are", "has": "have", "does": "do", "flies": "fly"}
_VERBS = (
    "adds appears attacks calls changes clears deals dies does drops enchants ends equips fires "
    "flies gains gets gives has heads heals hits holds ignores interrupts is kills launches "
    "leaves loses makes marks misses multiplies notices prevents pushes releases removes repeats "
    "reshapes resists reveals rids rises runs sets shares shoots starts steps summons swaps takes "
    "teleports throws turns uses waits"
).replace(" ", "|")
_AFTER_YOU = re.compile(rf"\b([Yy]ou (?:either )?)({_VERBS})\b")
_NEXT_VERB = re.compile(rf"\([^()]*\)|((?:,| and| or| then) )({_VERBS})\b")


def _plain_verb(verb: str) -> str:
    return _IRREGULAR.get(verb) or re.sub(r"(?<=ch|sh|ss)es$|s$", "", re.sub(r"ies$", "ys", verb))


def _conjugated(found: re.Match[str]) -> str:
    return found[0] if found[2] is None else found[1] + _plain_verb(found[2])


def with_pronoun(text: str, pronoun: str) -> str:
    """Say a sentence about "it" of one of PRONOUNS, or of "you"."""
    forms = PRONOUNS.get(pronoun, _YOU)

    def replaced(found: re.Match[str]) -> str:
        before, it, ending = found.groups()
        word = forms[{"s": 2, "self": 3}.get(ending, before is not None)]
        return f"{before} {word}" if before else word.capitalize() if it == "It" else word

    text = _IT.sub(replaced, text)
    if pronoun in PRONOUNS:
        return text
    return _NEXT_VERB.sub(_conjugated, _AFTER_YOU.sub(_conjugated, text))


def as_you(text: str, *nouns: str) -> str:
    """Put "you" in place of some names for the hero, such as "the target"."""
    named = "|".join(nouns)
    text = re.sub(rf"\b(?:{named})'s", "your", text)
    return _AFTER_YOU.sub(_conjugated, re.sub(rf"\b(?:{named})\b", "you", text))
