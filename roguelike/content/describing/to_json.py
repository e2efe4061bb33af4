"""A resolved definition as JSON, in the shape that it was written in."""

from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import title


def publish(content: Content, section: str, name: str) -> dict[str, Any]:
    """Give every key of a definition: numbers as numbers, ranges as pairs, formulas as written."""
    name = content.known(section, name)
    model = content.model(section, name)
    written = content.resolved.sections[section][name]
    stated = model.model_dump(mode="json", by_alias=True, exclude_unset=True)
    keys = model.model_dump(mode="json", by_alias=True)
    for key in written.keys() & stated.keys():
        is_plural = isinstance(stated[key], list) and not isinstance(written[key], list)
        keys[key] = stated[key] if is_plural else _shaped(stated[key], written[key])
    return {"id": name, **keys, "name": title(content, section, name)}


def _shaped(value: Any, written: Any) -> Any:
    """Undo the spelling out of shorthands, which validation does."""
    if isinstance(value, dict):
        if isinstance(written, dict) and written.keys() <= value.keys():
            return {key: _shaped(value[key], inner) for key, inner in written.items()}
        # A list of statuses stands for a mapping that has them as its keys.
        shorthand = len(value) == 1 and written not in (*value, list(value))
        return _shaped(next(iter(value.values())), written) if shorthand else written
    if isinstance(value, list):
        if isinstance(written, list) and len(written) == len(value):
            return [_shaped(*pair) for pair in zip(value, written, strict=True)]
        return _shaped(value[0], written) if len(value) == 1 else value
    return written if value is None else value
