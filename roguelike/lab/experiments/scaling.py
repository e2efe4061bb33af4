"""Reading a value from content by its path, and scaling it: a number, a range or a formula."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

NUMBER = r"-?(?:\d{1,15}(?:\.\d{1,15})?|\.\d{1,15})"
_PLAIN = re.compile(rf"({NUMBER})\s*(%?)")
_RANGE = re.compile(rf"({NUMBER})\s*(?:\.\.|[-\N{{EN DASH}}])\s*({NUMBER})")
_FRACTIONAL_KEYS = ("speed", "attack_delay", "chance", "time", "equip_time", "weight")
"""Where 1 is just a value among the fractions. Elsewhere a whole number counts something."""


def takes_fractions(path: str) -> bool:
    """Tell whether fractions make sense at a path even where whole numbers are written."""
    key = path.rpartition(".")[2]
    return key in _FRACTIONAL_KEYS or (path.startswith("items.") and key == "accuracy")


def written(number: Decimal) -> str:
    """Write a number with no exponent and no trailing zeros."""
    return f"{number.normalize():f}"


def is_literal(value: Any) -> bool:
    """Tell whether a value is a plain number, percentage or range."""
    return any(form.fullmatch(as_text(value)) for form in (_PLAIN, _RANGE))


def as_text(value: Any) -> str:
    """Write a value as it would be given to `--set`."""
    if isinstance(value, list) and len(value) == 2:
        return "..".join(map(str, value))
    return written(Decimal(repr(value))) if isinstance(value, float) else str(value).strip()


def scaled(path: str, value: Any, factor: Decimal, *, must_move: bool = False) -> str:
    """Multiply a value. Whole numbers stay whole; with `must_move` they change by at least 1."""

    def times(text: str, is_whole: bool, must_move: bool) -> str:
        number = Decimal(text)
        product = number * factor
        if not is_whole or "." in text:
            return written(product)
        rounded = product.to_integral_value(ROUND_HALF_UP)
        if must_move and rounded == number:
            # Going from 1 to 0 would remove a thing, which is more than a small change to it.
            rounded = (number + (product - number).compare(0)) or number
        return written(rounded)

    text = as_text(value)
    is_whole = not takes_fractions(path)
    if plain := _PLAIN.fullmatch(text):
        number, unit = plain.groups()
        product = times(number, is_whole and not unit, must_move)
        if path.endswith(".chance"):
            product = written(min(Decimal(product), Decimal(100 if unit else 1)))
        return product + unit
    if ends := _RANGE.fullmatch(text):
        low, high = times(ends[1], is_whole, False), times(ends[2], is_whole, must_move)
        return f"{min(low, high, key=Decimal)}..{high}"
    return text if factor == 1 else f"({text}) * {written(factor)}"
