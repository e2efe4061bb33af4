"""The `mod` section, in which a mod names itself and says what it needs."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from roguelike.content.declaring.base import Model, Text, key

ANY_VERSION = "*"
BASE = "base"
"""In a mod with a namespace, `base_eel` is the `eel` outside it."""


def _mod_id(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,59}", text):
        raise ValueError("A mod's id is up to 60 letters, digits, `_` and `-`, as in `deep_sea`.")
    return text.casefold()


def _namespace(text: str) -> str:
    if not re.fullmatch(r"[^\W\d_]\w{0,29}(?<!_)", text):
        raise ValueError("A namespace is a word of up to 30 letters, digits and `_`, as in `sea`.")
    if text.casefold() == BASE:
        raise ValueError(f"`{BASE}` stands for what is outside a namespace. Choose another word.")
    return text.casefold()


def _version(text: str) -> str:
    from packaging.version import Version

    try:
        return str(Version(text))
    except ValueError:
        raise ValueError(f"`{text}` is not a version. Write one such as `1.2.0`.") from None


def _versions(text: str) -> str:
    from packaging.specifiers import SpecifierSet

    if text.casefold() in (ANY_VERSION, "any"):
        return ANY_VERSION
    if text[:1].isdigit():
        raise ValueError(f'Say which versions are meant: ">={text}" or "=={text}".')
    try:
        specifiers = SpecifierSet(text)
    except ValueError:
        specifiers = SpecifierSet()
    # Without its quotes, `>1` is an empty text to YAML.
    if not specifiers:
        raise ValueError('Write the versions in quotes, as in ">=1.0", ">=1.2, <2" or "*".')
    return text


def _as_mapping(value: Any) -> Any:
    """Read an id, or a list of ids, as any version of each."""
    if isinstance(value, dict):
        return {name: ANY_VERSION if each is None else each for name, each in value.items()}
    names = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(name, str) and re.fullmatch(r"[\w-]+", name) for name in names):
        raise ValueError('This takes ids with their versions, as in `{tides: ">=1.0"}`.')
    return dict.fromkeys(names, ANY_VERSION)


ModId = Annotated[Text, AfterValidator(_mod_id)]
OtherMods = Annotated[
    dict[ModId, Annotated[Text, AfterValidator(_versions)]],
    BeforeValidator(_as_mapping),
    WithJsonSchema({"type": ["object", "array", "string"]}),
]


class Manifest(Model):
    """What a mod says of itself, under `mod` in one of its files."""

    id: ModId = key(..., "What other mods call it.", "deep_sea")
    version: Annotated[Text, AfterValidator(_version)] | None = key(None, "Its version.", "1.2.0")
    namespace: Annotated[Text, AfterValidator(_namespace)] | None = key(
        None, "The prefix of all its ids, which its own files can leave out.", "sea"
    )
    name: Text = key("", "What the Mods screen calls it, if not by its id.", "The Deep Sea")
    description: Text = key("", "A sentence for the Mods screen.", "Three drowned bosses.")
    author: Text = key("", "Who made it.", "Your name")
    requires: OtherMods = key(
        {}, "The mods that load before it, with their versions, or just ids.", '{tides: ">=1.0"}'
    )
    conflicts: OtherMods = key({}, "The mods that it cannot load with.", '{dry_land: "<2"}')
