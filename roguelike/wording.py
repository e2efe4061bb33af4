"""Small pieces of English that every layer writes."""


def capitalized(text: str) -> str:
    """Put the first letter in capitals, and leave the rest alone."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun: `1 turn`, `2,000 turns`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
