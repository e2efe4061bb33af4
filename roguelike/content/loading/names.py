"""The names that content defines, against which the names that it uses are checked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from roguelike.content.errors import did_you_mean
from roguelike.content.keywords import BUILT_IN_TAGS
from roguelike.content.loading.extends import NAMESPACE_KEY, bare_id
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.numbers import index_numbers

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


class Names:
    """Each kind of name, with those that exist.

    A kind is a section for its ids, `SECTION tags` for its ids and tags, `labels` for all of
    those, `placeable`, `regions`, `actions`, `numbers`, or `creature vars`, `item vars` and
    `fight vars`.
    """

    def __init__(self, resolved: Resolved) -> None:
        sections = self._sections = resolved.sections
        self._abstract, self._written = resolved.abstract, resolved.written
        self._known: dict[str, dict[str, None]] = defaultdict(dict)
        self._add("creatures tags", ["hero"])
        self._add("camp vars", ["par", "carried", "bought", "wins", "turns"])
        self._add("camp vars", ["rank", "damage", "healed", "elite", "elites", "feats"])
        self._add("labels", [*BUILT_IN_TAGS, "hero"])
        for section, definitions in sections.items():
            self._add(section, list(definitions))
            for name, definition in definitions.items():
                self._index("creatures" if section == "heroes" else section, name, definition)
        for section in PLACEABLE:
            self._add("placeable", list(sections[section]))
        self.numbers = index_numbers(sections)
        self._add("numbers", list(self.numbers.declared))
        self.number_readers: set[tuple[str, ...]] = set()
        """The definitions validated so far whose models have a named number's value in them."""
        self._searched = False
        self.unmutated: Names | None = None
        """Asked first for labels and actions, which take a walk of all the content to find."""

    def _add(self, kind: str, names: list[str]) -> None:
        self._known[kind].update(dict.fromkeys(names))

    def _index(self, section: str, name: str, definition: Mapping[str, Any]) -> None:
        labels = [name, *words_in(definition.get("tags"))]
        self._add(f"{section} tags", labels)
        if section in LABELLED:
            self._add("labels", labels)
        prefix = {"creatures": "creature", "items": "item", "encounters": "fight"}.get(section)
        if prefix:
            self._add(f"{prefix} vars", words_in(definition.get("vars")))
        arena = definition.get("arena")
        if isinstance(arena, dict):
            self._add("regions", words_in(arena.get("regions")))
            for regions in values_under(arena.get("legend"), "region"):
                self._add("regions", words_in(regions))

    def of(self, kind: str) -> dict[str, None]:
        """Give the names of one kind, in the order that they were written."""
        return self._known[kind]

    def covers(self, other: "Names") -> bool:
        """Tell whether every name of some other content is here too."""
        return all(self.has(kind, name) for kind, names in other._known.items() for name in names)

    def labels_of(self, section: str, name: str) -> set[str]:
        """Give the id and tags of a definition."""
        return {name, *words_in(self._sections[section][name].get("tags"))}

    def has(self, kind: str, name: str) -> bool:
        """Tell whether a name exists."""
        if kind in ("labels", "actions") and self.unmutated and self.unmutated.has(kind, name):
            return True
        if name not in self._known[kind] and kind == "labels" and not self._searched:
            # Tags on abilities take a walk of all the content to find.
            self._searched = True
            for tags in values_under(dict(self._sections), "tags"):
                self._add("labels", words_in(tags))
        if kind == "actions" and not self._known[kind]:
            for key in ("rules", "moves", "abilities"):
                for entries in values_under(dict(self._sections), key):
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
        for summons in values_under(dict(self._sections), "summon"):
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
