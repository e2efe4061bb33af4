"""A result as JSON. Its keys are its attributes, in the order in which it sets them.

So a result's class is the one statement of its shape, and mypy checks each read of it. An attribute
that keeps its class's default, or that starts with `_`, gives no key. One that the class lists in
`inline` gives its own keys instead.
"""

from typing import Any, get_type_hints

from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.metrics import Metric
from roguelike.wording import seed_keys


def to_json(value: object) -> Any:
    """Turn a result, or a part of one, into plain data."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Metric):
        return value.key
    if isinstance(value, dict):
        return {key: to_json(each) for key, each in value.items()}
    if isinstance(value, list | tuple) and not hasattr(value, "_asdict"):
        return [to_json(each) for each in value]
    keys: dict[str, Any] = {}
    for name, each in (value._asdict() if hasattr(value, "_asdict") else vars(value)).items():
        if isinstance(each, Estimate):
            keys |= {name: each.value, f"{name}_interval": list(each.interval)}
        elif each is None and get_type_hints(type(value)).get(name) == Estimate | None:
            keys |= {name: None, f"{name}_interval": None}
        elif name.endswith("seed"):
            keys |= {name: None, f"{name}_text": None} if each is None else seed_keys(each, name)
        elif name in getattr(value, "inline", ()):
            keys |= to_json(each)
        elif not name.startswith("_"):
            keys[name] = to_json(each)
    return keys
