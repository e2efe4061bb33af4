"""The JSON Schema of a mod, made from the models that validate it."""

from typing import Any

from pydantic.json_schema import models_json_schema

from roguelike.content.declaring.base import Model
from roguelike.content.effects.base import EFFECTS
from roguelike.content.loading.extends import TEMPLATE_SECTIONS
from roguelike.content.models.manifest import Manifest
from roguelike.content.models.rules import Move, Rule
from roguelike.content.models.scenarios import OfferTest, Test
from roguelike.content.models.sections import SECTION_MODELS
from roguelike.content.tactics.tactics import TACTICS

Schema = dict[str, Any]


_REGISTRIES = (EFFECTS, TACTICS)
_DEFINITIONS = "#/$defs/"
_DROPPED = ("$ref", "title", "example")
_NULL = {"type": "null"}
_EXTENDS = {"type": "string", "description": "The id of a definition to start from."}
_ABSTRACT = {"type": "boolean", "description": "It exists only to be extended."}
_PATCH = {
    "type": ["object", "null"],
    "description": "New values for existing definitions, by dotted path: `creatures.ID.hp: 300`. "
    "A step `*` matches every key, and a last step `+` appends to a list.",
}


def mod_schema() -> Schema:
    """Describe the files of a mod, as they are written: before `extends` and `patch`."""
    steps = [each.model_of(word) for each in _REGISTRIES for word in each]
    models: list[type[Model]] = [Manifest, Test, OfferTest]
    models += dict.fromkeys([*SECTION_MODELS.values(), *steps])
    references, whole = models_json_schema([(model, "validation") for model in models])
    builder = _Builder(whole["$defs"])
    for each in _REGISTRIES:
        entries = {word: references[each.model_of(word), "validation"] for word in each}
        builder.add_registry(each.noun, entries)
    sections = {
        section: builder.section(references[model, "validation"], section in TEMPLATE_SECTIONS)
        for section, model in SECTION_MODELS.items()
    }
    test = {
        "if": {"type": "object", "required": ["campaign"]},
        "then": builder.whole(references[OfferTest, "validation"]),
        "else": builder.whole(references[Test, "validation"]),
    }
    others = {
        "patch": _PATCH,
        "mod": builder.whole(references[Manifest, "validation"]),
        "tests": {"type": ["object", "null"], "additionalProperties": test},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A bossrush mod",
        "type": "object",
        "properties": sections | others,
        "patternProperties": {"^x-": {"description": "A place to keep YAML anchors."}},
        "additionalProperties": False,
        "definitions": builder.finished(),
    }


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _name_in(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix(_DEFINITIONS)


class _Builder:
    """Turns pydantic's schema of resolved definitions into one of what a modder may write."""

    def __init__(self, models: dict[str, Schema]) -> None:
        self._models = models
        self._done: dict[str, Schema] = {}

    def finished(self) -> dict[str, Schema]:
        return dict(sorted(self._done.items()))

    def add_registry(self, name: str, references: dict[str, Schema]) -> None:
        """Describe every step as one mapping, so that editors can offer all the effects."""
        keys: dict[str, Schema] = {}
        bare_words = []
        for word, reference in references.items():
            beside = dict(self._models[_name_in(reference)]["properties"])
            effect = self._models[_name_in(beside[word])]
            forms = [self._written(beside.pop(word), merged=False)]
            if not effect.get("required"):
                bare_words.append(word)
                forms.append({"enum": [None, True]})
            keys[word] = {"description": effect["description"], "anyOf": forms}
            keys |= {key: self._written(value, merged=False) for key, value in beside.items()}
        mapping = {
            "type": "object",
            "properties": keys,
            "additionalProperties": False,
            "oneOf": [{"required": [word]} for word in references],
        }
        self._done[name] = {"anyOf": [{"enum": bare_words}, mapping]}

    def section(self, reference: Schema, always_abstract: bool) -> Schema:
        """Describe a section. Only a definition that stands alone must have its required keys."""
        model = self._models[_name_in(reference)]
        definition = self._mapping(model, merged=True)
        definition["properties"] |= {"extends": _EXTENDS, "abstract": _ABSTRACT}
        if not always_abstract:
            definition["if"] = {"anyOf": [{"required": ["extends"]}, {"required": ["abstract"]}]}
            definition["else"] = self._demands(model, ())
        return {"type": ["object", "null"], "additionalProperties": definition}

    def whole(self, reference: Schema) -> Schema:
        """Describe a mapping that extends nothing."""
        return self._model(_name_in(reference), merged=False)

    def _written(self, schema: Any, merged: bool) -> Any:
        """Convert a schema. Mappings outside lists are `merged`: any key may be absent or null."""
        if not isinstance(schema, dict):
            return schema
        for registry in _REGISTRIES:
            if registry.placeholder.items() <= schema.items():
                return _reference(registry.noun)
        result = {key: value for key, value in schema.items() if key not in _DROPPED}
        if "$ref" in schema:
            target = self._model(_name_in(schema), merged)
            return {**result, "allOf": [target]} if result else target
        if "anyOf" in schema:
            result["anyOf"] = [self._written(form, merged) for form in schema["anyOf"]]
        if "items" in schema:
            result["items"] = self._written(schema["items"], merged=False)
        if isinstance(schema.get("additionalProperties"), dict):
            result["additionalProperties"] = self._value(schema["additionalProperties"], merged)
        return result

    def _value(self, schema: Schema, merged: bool) -> Schema:
        written: Schema = self._written(schema, merged)
        if not merged or _NULL in written.get("anyOf", ()):
            return written
        notes: Schema = {
            key: written.pop(key) for key in ("description", "default") if key in written
        }
        forms = written["anyOf"] if written.keys() == {"anyOf"} else [written]
        return {**notes, "anyOf": [*forms, _NULL]}

    def _model(self, name: str, merged: bool) -> Schema:
        model = self._models[name]
        name = f"{name}Changes" if merged else name
        if name not in self._done:
            self._done[name] = {}
            mapping = self._mapping(model, merged)
            if model["title"] in (Rule.__name__, Move.__name__):
                mapping["properties"]["extends"] = _EXTENDS
            short = model.get("x-short-form") or mapping["properties"].get(model.get("x-short"))
            self._done[name] = {"anyOf": [mapping, short]} if short else mapping
        return _reference(name)

    def _mapping(self, model: Schema, merged: bool) -> Schema:
        keys = {
            key: self._value(value, merged) for key, value in model.get("properties", {}).items()
        }
        mapping = {
            "description": model.get("description", ""),
            "type": "object",
            "properties": keys,
            "additionalProperties": False,
        }
        return mapping if merged else mapping | {"required": model.get("required", [])}

    def _demands(self, schema: Schema, within: tuple[str, ...]) -> Schema:
        """Give the keys that are required in a mapping, and in the mappings under it."""
        if "$ref" in schema:
            name = _name_in(schema)
            demands = {} if name in within else self._demands(self._models[name], (*within, name))
            return demands and {"if": {"required": ["extends"]}, "else": demands}
        demands = {"required": schema.get("required")}
        if isinstance(schema.get("additionalProperties"), dict):
            demands["additionalProperties"] = self._demands(schema["additionalProperties"], within)
        demands["properties"] = {
            key: inner
            for key, value in schema.get("properties", {}).items()
            if (inner := self._demands(value, within))
        }
        return {key: value for key, value in demands.items() if value}
