"""What all declarations share: how a key is declared, and the types of plain values."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError
from pydantic_core.core_schema import (
    no_info_before_validator_function,
    with_info_before_validator_function,
)

from roguelike.content.errors import did_you_mean
from roguelike.content.loading.names import Names, noun_of

MAX_TEXT = 2000
_EXAMPLES = 12
_T = TypeVar("_T")


def key(default: Any, doc: str, example: str, alias: str | None = None, **limits: Any) -> Any:
    """Declare a key. A default of `...` makes it required. The example is its value, in YAML."""
    extra: dict[str, Any] = {"example": example}
    return Field(default, description=doc, alias=alias, json_schema_extra=extra, **limits)


class Model(BaseModel):
    """A mapping in a mod. Validate it with the content's `Names` as the context."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, validate_default=True)

    short: ClassVar[str] = ""
    """The key that a value written in place of the whole mapping goes to."""

    @classmethod
    def keys(cls) -> list[str]:
        """List the keys as they are written."""
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def expand(cls, value: Any) -> Any:
        """Write a shorthand out as a mapping."""
        return {cls.short: value} if cls.short and not isinstance(value, dict) else value

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, value: Any, handler: Any) -> Any:
        return _with_hints(cls, cls.expand(value), handler)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        schema = handler(core_schema)
        if cls.short:
            handler.resolve_ref_schema(schema)["x-short"] = cls.short
        return schema


def _with_hints(model: type[Model], value: Any, handler: Any) -> Any:
    """Validate, and add the known keys to each error about an unknown one."""
    try:
        return handler(value)
    except ValidationError as failure:
        errors: list[Any] = []
        for error in failure.errors(include_url=False):
            kind, text = error["type"], error["msg"]
            if kind == "extra_forbidden" and len(error["loc"]) == 1:
                name = str(error["loc"][0])
                known = model.keys()
                hint = did_you_mean(name, known) or f" The keys here are: {', '.join(known)}."
                kind, text = "unknown_key", f"There is no key `{name}` here.{hint}"
            if kind == "string_type":
                kind, text = "word", _about_key(model, error["loc"])
            custom = PydanticCustomError(kind, "{text}", {"text": text})
            errors.append({"type": custom, "loc": error["loc"], "input": error["input"]})
        raise ValidationError.from_exception_data(model.__name__, errors) from None


def _about_key(model: type[Model], place: tuple[int | str, ...]) -> str:
    """Say what a key takes, for a value that should have been a word or text."""
    for name, field in model.model_fields.items():
        if (field.alias or name,) == place[:1] and isinstance(field.json_schema_extra, dict):
            example = field.json_schema_extra["example"]
            return f"This takes a word or text, as in `{place[0]}: {example}`."
    return "This takes a word or text."


class _OneOrMore:
    def __get_pydantic_json_schema__(
        self, core_schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        schema = handler(core_schema)
        return {"anyOf": [schema, schema["items"]]}


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Many = Annotated[list[_T], BeforeValidator(_as_list), _OneOrMore()]
"""A list, or its one member."""
Some = Annotated[list[_T], Field(min_length=1), BeforeValidator(_as_list), _OneOrMore()]
"""The same, but never empty."""


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError("This takes text. Put it in quotes if it has a colon or braces in it.")
    if isinstance(value, str) and len(value) > MAX_TEXT:
        raise ValueError(f"Text can be at most {MAX_TEXT:,} characters long.")
    return " ".join(str(value).split()) if isinstance(value, str | int | float) else value


def _glyph(text: str) -> str:
    if len(text) != 1 or not text.isprintable() or unicodedata.combining(text):
        raise ValueError("A glyph is one character.")
    return text


def _color(value: Any) -> str:
    match = re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", str(value).strip().lower())
    if match is None or not isinstance(value, str):
        raise ValueError('A colour is written in quotes, as in "#7fbf5f".')
    return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))


def _word(text: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w*", text):
        raise ValueError("This is one word, of letters, digits and `_`.")
    return text.casefold()


def _name(text: str) -> str:
    if not text or "." in text:
        raise ValueError("A name cannot be empty or hold a dot, since paths are split at dots.")
    return text.casefold()


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
Text = Annotated[str, BeforeValidator(_as_text), _SCALAR]
_ONE_CHARACTER = {"type": "string", "minLength": 1, "maxLength": 1}
_DIGIT = {"type": "integer", "minimum": 0, "maximum": 9}
_HEX_COLOR = r"^\s*(#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})\s*$"
Glyph = Annotated[Text, AfterValidator(_glyph), WithJsonSchema({"anyOf": [_ONE_CHARACTER, _DIGIT]})]
Color = Annotated[
    str, BeforeValidator(_color), WithJsonSchema({"type": "string", "pattern": _HEX_COLOR})
]
Tag = Annotated[str, AfterValidator(_word)]
"""A word that formulas can use."""
Name = Annotated[Text, AfterValidator(_name)]
"""What a rule, move or phase is under: a step of a dotted path."""


@dataclass(frozen=True)
class NameOf:
    """Marks a word as one that a namespace applies to. `Names` lists the kinds."""

    kind: str
    also: tuple[str, ...] = ()
    """The words that it takes besides names."""
    in_path: bool = False
    """Whether the name is only the start of a dotted path."""


class _Reference(NameOf):
    def _validate(self, name: Any, info: ValidationInfo[Names]) -> str:
        if not isinstance(name, str):
            some = ", ".join(islice(chain(self.also, info.context.of(self.kind)), _EXAMPLES))
            raise ValueError(f"This takes one {noun_of(self.kind)}, such as: {some}.")
        return info.context.require(self.kind, name.strip(), self.also)

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return with_info_before_validator_function(self._validate, handler(source))


def refers_to(kind: str, also: Collection[str] = ()) -> NameOf:
    """Mark a word as a name, and check that it exists."""
    return _Reference(kind, tuple(also))


class Choice:
    """Checks that a word is one of some choices."""

    def __init__(self, noun: str, choices: Collection[str]) -> None:
        self._noun = noun
        self._choices = choices

    def _validate(self, value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(
                f"This takes one {self._noun}. Choose from: {', '.join(self._choices)}."
            )
        word = value.strip().casefold()
        if word not in self._choices:
            hint = did_you_mean(word, self._choices) or f" Choose from: {', '.join(self._choices)}."
            raise ValueError(f"There is no {self._noun} `{word}`.{hint}")
        return word

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return no_info_before_validator_function(self._validate, handler(source))

    def __get_pydantic_json_schema__(
        self, core_schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"type": "string", "enum": list(self._choices)}


CreatureId = Annotated[str, refers_to("creatures")]
HeroId = Annotated[str, refers_to("heroes")]
ItemId = Annotated[str, refers_to("items")]
StatusId = Annotated[str, refers_to("buffs")]
GasId = Annotated[str, refers_to("gases")]
TerrainId = Annotated[str, refers_to("terrain")]
EncounterId = Annotated[str, refers_to("encounters")]
MutatorId = Annotated[str, refers_to("mutators")]
BotId = Annotated[str, refers_to("bots")]
CreatureTag = Annotated[str, refers_to("creatures tags")]
ItemTag = Annotated[str, refers_to("items tags")]
GasTag = Annotated[str, refers_to("gases tags")]
TerrainTag = Annotated[str, refers_to("terrain tags")]
EnchantmentTag = Annotated[str, refers_to("enchantments tags")]
RegionName = Annotated[str, refers_to("regions")]
AnyLabel = Annotated[str, refers_to("labels")]
NewLabel = Annotated[Tag, NameOf("labels")]
"""A tag that need not be in use elsewhere."""
