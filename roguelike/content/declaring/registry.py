"""The words that a `do` list can hold: a rule's effects, or a bot's tactics."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import (
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    create_model,
)

from roguelike.content.declaring.base import Model
from roguelike.content.loading.names import Names


class Entry(Model):
    """One member of a `do` list."""

    declaration: Any = None
    """The declaration that its word names, with its keys filled in."""

    @classmethod
    def keys(cls) -> list[str]:
        """List the keys that may stand beside the word."""
        return [name for name in super().keys() if name != "declaration"]  # noqa: SIM118

    @property
    def word(self) -> str:
        """The word that it is written with."""
        return type(self).model_fields["declaration"].alias or ""


_D = TypeVar("_D", bound=Model)


class Registry(dict[str, type[_D]], Generic[_D]):
    """Declarations by their words. An entry's model is built only when its word is first used."""

    def __init__(self, noun: str, entry: Callable[[], type[Entry]]) -> None:
        self.noun = noun
        self.placeholder = {f"x-{noun}": True}
        """Stands in the JSON Schema for any entry, and for the bare words."""
        self.entry = entry
        self._models: dict[str, type[Entry]] = {}

    def declare(self, declaration: type[_D]) -> None:
        """List a class under its name in snake case, if it has an `example` of its own."""
        if "example" in vars(declaration):
            self[re.sub(r"(?<!^)(?=[A-Z])", "_", declaration.__name__).lower()] = declaration

    def model_of(self, word: str) -> type[Entry]:
        """Give the model of an entry with this word."""
        if word not in self._models:
            base, declaration = self.entry(), (self[word], Field(alias=word))
            name = self[word].__name__ + base.__name__
            self._models[word] = create_model(name, __base__=base, declaration=declaration)
        return self._models[word]

    def annotations(self, word_in: Callable[[Any], str]) -> tuple[object, ...]:
        """Tell pydantic how to read and write an entry. `word_in` finds its word, or raises."""

        def read(value: Any, info: ValidationInfo[Names]) -> Entry:
            if isinstance(value, str):
                value = {value.strip().casefold(): {}}
            word = word_in(value)
            if value[word] is None or value[word] is True:
                value = value | {word: {}}
            return self.model_of(word).model_validate(value, context=info.context)

        schema = WithJsonSchema(self.placeholder)
        return PlainValidator(read), PlainSerializer(_write), schema, EntryOf(self)


@dataclass(frozen=True, eq=False)
class EntryOf:
    """Marks a value as an entry, so that a namespace finds the names in it."""

    registry: Registry[Any]


def _write(entry: Entry) -> Any:
    return entry.model_dump(mode="json", by_alias=True, exclude_unset=True)
