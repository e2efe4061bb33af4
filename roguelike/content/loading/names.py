"""The names that content defines, against which the names that it uses are checked."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, wraps
from itertools import chain
from operator import is_
from typing import Any, TypeVar, cast

from roguelike.content.errors import did_you_mean
from roguelike.content.keywords import BUILT_IN_TAGS
from roguelike.content.loading.extends import NAMESPACE_KEY, bare_id
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.numbers import Declaration, Keys, find_number, index_numbers

NOUNS = {
    "creatures": "creature",
    "heroes": "hero",
    "items": "item",
    "enchantments": "enchantment",
    "buffs": "status",
    "gases": "gas",
    "terrain": "terrain",
    "damage_types": "damage type",
    "encounters": "encounter",
    "bots": "bot",
    "campaigns": "campaign",
    "mutators": "mutator",
}
_OTHER_NOUNS = {
    "labels": "damage type, status or tag",
    "placeable": "creature, terrain or item",
    "regions": "region",
    "numbers": "named number",
    "actions": "rule, move or ability",
}
LABELLED = ("damage_types", "buffs", "gases", "terrain", "items", "enchantments", "creatures")
PLACEABLE = ("creatures", "terrain", "items")
_VARIABLES = {"creatures": "creature", "items": "item", "encounters": "fight"}
_BUILT_IN = {
    "creatures tags": ["hero"],
    "camp vars": [
        *("par", "carried", "bought", "wins", "turns"),
        *("rank", "damage", "healed", "elite", "elites", "feats"),
    ],
    "labels": [*BUILT_IN_TAGS, "hero"],
}


def words_in(value: Any) -> list[str]:
    """List a word, or the words of a list or mapping, in lower case."""
    members = value if isinstance(value, list | dict) else [value]
    return [member.casefold() for member in members if isinstance(member, str)]


def noun_of(kind: str) -> str:
    """Say what a kind of name is the name of."""
    section, _, detail = kind.partition(" ")
    return (
        f"{section} variable" if detail == "vars" else (NOUNS | _OTHER_NOUNS).get(section, section)
    )


def values_under(tree: Any, wanted: str) -> Iterator[Any]:
    """Yield what is written under a key, at any depth."""
    stack = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, dict):
            if wanted in node:
                yield node[wanted]
            stack.extend(node.values())
        elif isinstance(node, list):
            stack.extend(node)


class _Index:
    """The names that one section defines. Content that leaves the section alone shares it."""

    def __init__(self, section: str, definitions: Mapping[str, Mapping[str, Any]]) -> None:
        self.known: dict[str, dict[str, None]] = defaultdict(dict)
        self._definitions = dict(definitions)
        self._found: dict[str, list[Any]] = {}
        self._add(section, definitions)
        for name, definition in definitions.items():
            self._index("creatures" if section == "heroes" else section, name, definition)
        if section in PLACEABLE:
            self._add("placeable", definitions)
        self.numbers = index_numbers(section, definitions)
        self._add("numbers", self.numbers.declared)

    def under(self, key: str) -> list[Any]:
        """List what is written under a key, at any depth."""
        if key not in self._found:
            self._found[key] = list(values_under(self._definitions, key))
        return self._found[key]

    def _add(self, kind: str, names: Iterable[str]) -> None:
        self.known[kind].update(dict.fromkeys(names))

    def _index(self, section: str, name: str, definition: Mapping[str, Any]) -> None:
        labels = [name, *words_in(definition.get("tags"))]
        self._add(f"{section} tags", labels)
        if section in LABELLED:
            self._add("labels", labels)
        if (prefix := _VARIABLES.get(section)) and "vars" in definition:
            self._add(f"{prefix} vars", words_in(definition["vars"]))
        arena = definition.get("arena")
        if isinstance(arena, dict):
            self._add("regions", words_in(arena.get("regions")))
            for regions in values_under(arena.get("legend"), "region"):
                self._add("regions", words_in(regions))


def _same(one: Mapping[str, object], other: Mapping[str, object]) -> bool:
    return list(one) == list(other) and all(map(is_, one.values(), other.values()))


class _Known(dict[str, dict[str, None]]):
    """The names of each kind, gathered from all sections when the kind is first asked for."""

    def __init__(self, parts: Sequence[Mapping[str, Iterable[str]]]) -> None:
        self._parts = parts

    def __missing__(self, kind: str) -> dict[str, None]:
        self[kind] = dict.fromkeys(chain.from_iterable(one.get(kind, ()) for one in self._parts))
        return self[kind]


Answers = dict[tuple[Callable[..., object], tuple[object, ...]], object]
"""By a method of `Names` and its arguments."""
_Method = TypeVar("_Method", bound=Callable[..., object])


def _noted(ask: _Method) -> _Method:
    @wraps(ask)
    def noted(names: "Names", *about: object) -> object:
        answer = ask(names, *about)
        if names._noted is not None:
            names._noted[ask, about] = answer
        return answer

    return cast(_Method, noted)


class Names:
    """Each kind of name, with those that exist.

    A kind is a section for its ids, `SECTION tags` for its ids and tags, `labels` for all of
    those, `placeable`, `regions`, `actions`, `numbers`, or `creature vars`, `item vars` and
    `fight vars`.
    """

    def __init__(self, resolved: Resolved, parent: "Names | None" = None) -> None:
        self._sections = resolved.sections
        self._abstract, self._written = resolved.abstract, resolved.written
        self._indexes: dict[str, _Index] = {
            section: parent._indexes[section]
            if parent is not None and _same(definitions, parent._sections[section])
            else _Index(section, definitions)
            for section, definitions in self._sections.items()
        }
        self._known = _Known([_BUILT_IN, *(index.known for index in self._indexes.values())])
        self._noted: Answers | None = None
        self._searched = False
        self.unmutated: Names | None = None
        """Asked first for labels and actions, which take a walk of all the content to find."""

    def _add(self, kind: str, names: list[str]) -> None:
        self._known[kind].update(dict.fromkeys(names))

    def _under(self, key: str) -> Iterator[Any]:
        return chain.from_iterable(index.under(key) for index in self._indexes.values())

    @contextmanager
    def noting(self) -> Iterator[Answers]:
        """Note all that a validator asks. Its model serves any content that `answers_alike`."""
        outer, self._noted = self._noted, {}
        try:
            yield self._noted
        finally:
            self._noted = outer

    def answers_alike(self, answers: Answers) -> bool:
        """Tell whether what other names answered holds here too."""
        return all(ask(self, *about) == answer for (ask, about), answer in answers.items())

    @_noted
    def number(self, full_name: str, reader: Keys) -> list[Declaration]:
        """Give the number that a name means in a definition, or two if it is ambiguous."""
        return find_number([one.numbers for one in self._indexes.values()], full_name, reader)

    @_noted
    def is_modified(self, full_name: str) -> bool:
        """Tell whether something modifies a named number."""
        return any(full_name in one.numbers.modified for one in self._indexes.values())

    @_noted
    def of(self, kind: str) -> dict[str, None]:
        """Give the names of one kind, in the order that they were written."""
        return self._known[kind]

    def covers(self, other: "Names") -> bool:
        """Tell whether every name of some other content is here too."""
        changed = (one for at, one in other._indexes.items() if one is not self._indexes[at])
        # Labels and actions that a walk has found are only in `_known`.
        known = (other._known, *(index.known for index in changed))
        lacking = (
            (kind, names.keys() - self._known[kind]) for one in known for kind, names in one.items()
        )
        return all(self.has(kind, name) for kind, names in list(lacking) for name in names)

    def labels_of(self, section: str, name: str) -> set[str]:
        """Give the id and tags of a definition."""
        return {name, *words_in(self._sections[section][name].get("tags"))}

    @_noted
    def has(self, kind: str, name: str) -> bool:
        """Tell whether a name exists."""
        if kind in ("labels", "actions") and self.unmutated and self.unmutated.has(kind, name):
            return True
        if name not in self._known[kind] and kind == "labels" and not self._searched:
            # Tags on abilities take a walk of all the content to find.
            self._searched = True
            for tags in self._under("tags"):
                self._add("labels", words_in(tags))
        if kind == "actions" and not self._known[kind]:
            for key in ("rules", "moves", "abilities"):
                for entries in self._under(key):
                    self._add(kind, words_in(entries))
        return name in self._known[kind]

    def require(self, kind: str, name: str, also: tuple[str, ...] = ()) -> str:
        """Give a name back in lower case. Raise ValueError unless it exists or is in `also`."""
        name = name.casefold()
        if name in also or self.has(kind, name):
            return name
        section, _, detail = kind.partition(" ")
        noun = noun_of(kind) + (" with the id or tag" if detail == "tags" else "")
        hint = did_you_mean(name, [*also, *self._known[kind]], self.bare)
        if name in self._abstract.get(section, ()):
            hint = " That is abstract, and can only be extended."
        raise ValueError(f"There is no {noun} `{name}`.{hint}")

    def bare(self, name: str) -> str:
        """Give an id, a tag or a named number without the prefix of its namespace."""
        first, dot, rest = name.partition(".")
        return self._bare.get(first, first) + dot + rest

    @cached_property
    def _bare(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for name, own in (entry for ids in self._written.values() for entry in ids.items()):
            if NAMESPACE_KEY in own:
                tags = (tag for written in values_under(own, "tags") for tag in words_in(written))
                found |= {each: bare_id(each, own) for each in (name, *tags)}
        return found

    def uses(self, section: str, name: str, word: str) -> bool:
        """Tell whether a definition has a key anywhere in it."""
        return any(True for _ in values_under(self._sections[section][name], word))

    @cached_property
    def summoned(self) -> set[str]:
        """The ids and tags of all the creatures that something summons."""
        found: set[str] = set()
        for summons in self._under("summon"):
            found.update(
                words_in(summons.get("creature") if isinstance(summons, dict) else summons)
            )
        found &= set(self.of("creatures"))
        return {label for name in found for label in self.labels_of("creatures", name)}

    @cached_property
    def excluded_by(self) -> dict[str, list[str]]:
        """For an item's id or tag, the items whose `offer` excludes it."""
        found = defaultdict(list)
        for name, item in self._sections["items"].items():
            if isinstance(offer := item.get("offer"), dict):
                for label in words_in(offer.get("excludes")):
                    found[label].append(name)
        return found

    @cached_property
    def terrain_symbols(self) -> dict[str, str]:
        """The terrain that each character stands for in maps. The first to claim one has it."""
        terrains = reversed(self._sections["terrain"].items())
        return {str(definition.get("symbol")): name for name, definition in terrains}
