"""Validates a definition, and turns pydantic's errors into located faults in a modder's words."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from roguelike.content.declaring import scope
from roguelike.content.declaring.base import Model
from roguelike.content.errors import ContentError, Fault
from roguelike.content.loading.names import Names
from roguelike.content.loading.tree import dotted, locate

_M = TypeVar("_M", bound=Model)
_WHOLE = "This takes a whole number."
_MAPPING = "This takes keys with values, as in `{key: value}`."
_MESSAGES = {
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "list_type": "This takes a list, as in `[one, two]`.",
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "float_type": "This takes a number.",
    "float_parsing": "This takes a number.",
    "bool_type": "This takes `true` or `false`.",
    "bool_parsing": "This takes `true` or `false`.",
}


def validate(model: type[_M], definition: Any, keys: Sequence[str], names: Names | None) -> _M:
    """Give the definition at `keys` as a model, or raise ContentError with all that is wrong."""
    try:
        with scope.within(scope.NameScope(tuple(keys[:2]))):
            return model.model_validate(scope.placed(definition, tuple(keys)), context=names)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        # A misspelt key is one mistake, though the right one is then missing too.
        hints = {error["msg"].rpartition("Did you mean")[2] for error in errors}
        raise ContentError(
            _fault(error, definition, keys)
            for error in errors
            if not (error["type"] == "missing" and f" `{error['loc'][-1]}`?" in hints)
        ) from None


def _fault(error: ErrorDetails, definition: Any, keys: Sequence[str]) -> Fault:
    place = error["loc"]
    message = _MESSAGES.get(error["type"], error["msg"].removeprefix("Value error, "))
    if error["type"] == "missing":
        message = f"`{place[-1]}` is missing."
    at_key = error["type"] == "unknown_key" or "[key]" in place
    message = re.sub(r"^(Input|Dictionary|List) should", "This must", message)
    message = message.replace(" after validation", "")
    return fault_at(
        definition, keys, place, message.rstrip(".") + ("" if message[-1] == "?" else "."), at_key
    )


def fault_at(
    definition: Any,
    keys: Sequence[str | int],
    place: Sequence[str | int],
    message: str,
    at_key: bool = False,
) -> Fault:
    """Make a fault within the definition at `keys`, without the steps that shorthands skip."""
    written: list[str | int] = []
    node = definition
    for step in place:
        in_list = isinstance(node, list) and isinstance(step, int) and step < len(node)
        if in_list or (isinstance(node, dict) and step in node):
            node = node[step]
            written.append(step)
    return Fault(locate(definition, written, at_key), dotted([*keys, *written]), message)
