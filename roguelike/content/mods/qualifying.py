"""Rewrites a namespaced mod with full ids, so that nothing later has to know of namespaces.

The models' types say which values are names, and of what. All else stays as it is written, for
validation to judge.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from roguelike.content.declaring.base import Model, NameOf
from roguelike.content.declaring.registry import EntryOf
from roguelike.content.errors import Fault
from roguelike.content.formulas.formula import Formula
from roguelike.content.loading.extends import NAMESPACE_KEY, TEMPLATE_SECTIONS
from roguelike.content.loading.patch import APPEND, WILDCARD
from roguelike.content.loading.sources import Source
from roguelike.content.loading.tree import MAX_DEPTH, LocatedList, LocatedMap, dotted
from roguelike.content.loading.yaml_reader import split_path
from roguelike.content.models.sections import SECTION_MODELS
from roguelike.content.mods.namespaces import Namespace

_Rewrite = Callable[["_Qualifier", Any], Any]
"""Gives a value of one type with its names in full."""


def qualified(
    sources: Mapping[Path, Source], name: str, beside: Iterable[Source] = ()
) -> dict[Path, Source]:
    """Give the files of a namespace with full ids. They can name what those `beside` define."""
    documents = (tree for source in (*sources.values(), *beside) for tree, _ in source.documents)
    return rewritten(sources, Namespace(name, documents))


def rewritten(sources: Mapping[Path, Source], namespace: Namespace) -> dict[Path, Source]:
    """Give some files with each name and formula as a namespace writes it."""
    done = {}
    for path, source in sources.items():
        qualifier = _Qualifier(namespace)
        trees = [(qualifier.document(tree), at) for tree, at in source.documents]
        done[path] = Source(trees, source.faults + qualifier.faults)
    return done


class _Qualifier:
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace
        self.faults: list[Fault] = []
        self._depth = 0
        self._in_wildcard = False

    def document(self, tree: Any) -> Any:
        return self.entries(tree, lambda key, body: (key, self._section(key, body)))

    def _section(self, section: str, body: Any) -> Any:
        if section == "patch":
            return self.patch(body)
        if section == "tests":
            from roguelike.content.models.scenarios import model_of_test

            return self.entries(
                body, lambda name, test: (name, self.model(test, model_of_test(test)))
            )
        if section not in SECTION_MODELS:
            return body
        return self.entries(body, partial(self._defined, section))

    def _defined(self, section: str, name: str, written: Any) -> tuple[str, Any]:
        own_id, definition = self._definition(section, self.namespace.full(name), written)
        if isinstance(definition, LocatedMap) and self.namespace.name:
            definition[NAMESPACE_KEY] = self.namespace.name
        return own_id, definition

    def _definition(self, section: str, own_id: str, written: Any) -> tuple[str, Any]:
        self.namespace.start_reading(written)
        definition = self.model(written, SECTION_MODELS[section])
        if isinstance(definition, LocatedMap):
            self._extend(definition, section, own_id)
            # Nothing is a form of itself, so that name is of what lies outside the mod.
            if definition.get("form_of") == own_id:
                definition["form_of"] = written["form_of"]
        return own_id, definition

    def _extend(self, child: LocatedMap, section: str, own_id: str = "") -> None:
        if isinstance(parent := child.get("extends"), str):
            # Nothing extends itself, so that name too is of what lies outside the mod.
            found = self.namespace.find(section, parent)
            found = parent if found == own_id else found
            if section == "heroes" and found == parent:
                found = self.namespace.find("creatures", parent)
            child["extends"] = found

    def model(self, value: Any, model: type[Model]) -> Any:
        fields = _fields(model)
        try:
            expanded = model.expand(value)
        except ValueError:
            return value
        if expanded is not value and len(expanded) == 1:
            ((key, inner),) = expanded.items()
            if inner is value:
                return fields[key](self, value)
        return self.fields(value, fields)

    def fields(self, value: Any, fields: Mapping[str, _Rewrite]) -> Any:
        def field(key: str, inner: Any) -> tuple[str, Any]:
            if key == WILDCARD:
                return key, self._under_any(inner, fields)
            if key == "patch" and key in fields:
                return key, self.patch(inner)
            inner = fields[key](self, inner) if key in fields else inner
            if key in TEMPLATE_SECTIONS and key in fields and isinstance(inner, LocatedMap):
                for entry in inner.values():
                    if isinstance(entry, LocatedMap):
                        self._extend(entry, key)
            return key, inner

        return self.entries(value, field)

    def _under_any(self, value: Any, fields: Mapping[str, _Rewrite]) -> Any:
        """Rewrite what follows a `*` that stands for a key, as the first key that it suits."""
        # Trying each key within each key would take exponential time.
        if self._in_wildcard:
            return value
        self._in_wildcard = True
        value = _first_change(value, (each(self, value) for each in fields.values()))
        self._in_wildcard = False
        return value

    def patch(self, body: Any, start: tuple[str, ...] = ()) -> Any:
        def one(key: str, value: Any) -> tuple[str, Any]:
            path = [*start, *split_path(key)]
            if len(path) == 1:
                return key, self.patch(value, tuple(path))
            sections = SECTION_MODELS if path[0] == WILDCARD else SECTION_MODELS.keys() & path[:1]
            changes = (self._patched(section, path[1:], value) for section in sections)
            steps, value = _first_change((path[1:], value), changes)
            return dotted([path[0], *steps][len(start) :]), value

        return self.entries(body, one)

    def _patched(self, section: str, steps: list[str], value: Any) -> tuple[list[str], Any]:
        """Rewrite a path and its value as the part of a definition that they stand for."""
        for step in reversed(steps[1:]):
            holder = LocatedMap()
            holder[step], value = value, holder
        own_id, value = self._definition(section, self.namespace.find(section, steps[0]), value)
        full = [own_id]
        for _ in steps[1:]:
            ((step, value),) = value.items()
            full.append(step)
        return full, value

    def entries(self, mapping: Any, rewrite: Callable[[str, Any], tuple[str, Any]]) -> Any:
        """Copy a mapping with new keys and values, which keep the places of the old."""
        # Only a patch's path and value together can be this deep, and merging refuses it.
        if not isinstance(mapping, LocatedMap) or self._depth > 2 * MAX_DEPTH:
            return mapping
        self._depth += 1
        copy = LocatedMap(mapping.location)
        for written, old in mapping.items():
            key, value = rewrite(written, old)
            places = mapping.locations_of(written)
            if key in copy:
                message = f"`{written}` repeats an earlier key: both stand for `{key}`."
                self.faults.append(Fault(places[0], "", message))
            copy.put(key, value, *places)
        self._depth -= 1
        return copy


def _first_change(old: Any, candidates: Iterable[Any]) -> Any:
    return next((new for new in candidates if new != old), old)


@cache
def _fields(model: type[Model]) -> dict[str, _Rewrite]:
    return {
        field.alias or name: _rewrite_of(field.annotation, field.metadata)
        for name, field in model.model_fields.items()
    }


def _rewrite_of(kind: Any, notes: Iterable[Any] = ()) -> _Rewrite:
    for note in notes:
        if isinstance(note, NameOf) and note.kind == "numbers":
            return _of_text(_in_formula)
        if isinstance(note, NameOf):
            return _of_text(partial(_in_name, note))
        if isinstance(note, EntryOf):
            return partial(_entry, note)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _rewrite_of(parts[0], parts[1:])
    if origin in (Union, UnionType):
        # The one true union is of a word and a mapping, in that order.
        some = [_rewrite_of(part) for part in parts if part is not type(None)]
        return lambda q, value: some[-1 if isinstance(value, dict) else 0](q, value)
    if origin is list:
        return partial(_list, _rewrite_of(parts[0]))
    if origin is dict:
        return partial(_mapping, _rewrite_of(parts[0]), _rewrite_of(parts[1]))
    if isinstance(kind, type) and issubclass(kind, Model):
        return lambda q, value: q.model(value, kind)
    if kind in (Formula, str):
        return _of_text(_in_formula if kind is Formula else Namespace.in_text)
    return lambda _, value: value


def _in_formula(namespace: Namespace, formula: str) -> str:
    return namespace.in_formula(formula)


def _in_name(note: NameOf, namespace: Namespace, text: str) -> str:
    find = namespace.in_path if note.in_path else namespace.find
    return find(note.kind, text, note.also)


def _of_text(rewrite: Callable[[Namespace, str], str]) -> _Rewrite:
    return lambda q, value: rewrite(q.namespace, value) if isinstance(value, str) else value


def _entry(note: EntryOf, q: _Qualifier, value: Any) -> Any:
    return q.fields(value, _entry_fields(note))


@cache
def _entry_fields(note: EntryOf) -> dict[str, _Rewrite]:
    words = {word: _rewrite_of(model) for word, model in note.registry.items()}
    return _fields(note.registry.entry()) | words


def _list(item: _Rewrite, q: _Qualifier, value: Any) -> Any:
    if isinstance(value, LocatedList):
        copy = value.copy()
        copy[:] = [item(q, each) for each in value]
        return copy
    if isinstance(value, dict) and all(k.isdecimal() or k in (WILDCARD, APPEND) for k in value):
        # A step of a patch's path, after which `+` takes a list too.
        return q.entries(value, lambda k, v: (k, _list(item, q, v) if k == APPEND else item(q, v)))
    return item(q, value)


def _mapping(key: _Rewrite, item: _Rewrite, q: _Qualifier, value: Any) -> Any:
    if not isinstance(value, dict):
        # Some mappings can be written as their keys alone.
        return _list(key, q, value)
    return q.entries(value, lambda name, inner: (key(q, name), item(q, inner)))
