"""The reference manual, made from the declarations. Run this module to print it."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, get_args

from pydantic.fields import FieldInfo

from roguelike.content.arguments.areas import POINTS, Area
from roguelike.content.arguments.selectors import Who
from roguelike.content.declaring.advice import OCCASIONS
from roguelike.content.declaring.base import Model
from roguelike.content.effects.base import EFFECTS, EffectEntry
from roguelike.content.formulas.bot_words import BOT_WORDS
from roguelike.content.formulas.creature_words import CREATURE_WORDS
from roguelike.content.formulas.general_words import FIGHT_WORDS, FUNCTIONS, RULE_WORDS
from roguelike.content.formulas.word import Word
from roguelike.content.keywords import FLAGS, SITUATIONS, STATS, SUBJECTS, TRIGGERS, Term
from roguelike.content.models.manifest import Manifest
from roguelike.content.models.scenarios import OfferTest, Test
from roguelike.content.models.sections import SECTION_MODELS
from roguelike.content.tactics.tactics import TACTICS

NOTATION = [
    ("A number", "0.5"),
    ("A percentage: the number over 100", "25%"),
    ("A range of whole numbers, each as likely; in `damage` of an attack, a bell", "4..14"),
    ("The same, if it is the whole value", "4-14"),
    ("A bell: likelier near the middle", "4~14"),
    ("Arithmetic: `+`, `-`, `*`, `/` and `^`, with brackets", "2 + 3 * (depth - 1) ^ 2"),
    ("Comparisons: `<`, `<=`, `==`, `!=`, `>=` and `>`. True is 1 and false is 0", "hp != max_hp"),
    ("`and`, `or` and `not`. Any number but 0 is true", "not flying and (hp < 9 or turn > 50)"),
    ("A creature's variable, declared under its `vars`", "combo + target.combo"),
    ("A variable of the encounter's", "fight.charge"),
]
"""The grammar of formulas, each rule with an example."""

_INTRODUCTION = """\
# Reference

Every word of the mod format. [Modding](modding.md) explains how they fit together. This page is
generated from the declarations that validate mods: `make reference` writes it.

[Definitions](#definitions) | [Triggers](#triggers) | [Effects](#effects) |
[Selectors](#selectors) | [Formulas](#formulas) | [Stats, flags and states](#stats-flags-and-states)
| [Words for bots](#words-for-bots)

A key that takes a number takes any [formula](#formulas), unless it counts something fixed, such as
`priority`. A key that takes a list also takes its one member. The examples suppose a creature
`minion`, an item `trinket` with a number `hurt`, an enchantment `gleaming`, a region `start` and an
encounter `lair`."""


def reference() -> str:
    """Write the reference, in Markdown."""
    chapters = (_definitions, _triggers, _effects, _selectors, _formulas, _qualities, _bots)
    return "\n\n".join([_INTRODUCTION, *(part for write in chapters for part in write())]) + "\n"


def documented_models() -> list[type[Model]]:
    """List the mappings that definitions are made of, each after the first that holds it."""
    found: dict[type[Model], None] = {}

    def visit(model: type[Model]) -> None:
        if model not in found:
            found[model] = None
            for field in model.model_fields.values():
                for inner in _models_in(field.annotation):
                    visit(inner)

    for model in (*SECTION_MODELS.values(), *EFFECTS.values()):
        visit(model)
    visit(Manifest)
    visit(Test)
    visit(OfferTest)
    return [model for model in found if model not in EFFECTS.values()]


def keys_of(model: type[Model]) -> dict[str, FieldInfo]:
    """Give a model's keys as they are written, the required ones first."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    return {
        key: fields[key] for key in sorted(model.keys(), key=lambda k: not fields[k].is_required())
    }


def example_of(field: FieldInfo) -> str:
    """Give the value, in YAML, that a key was declared with as its example."""
    extra: Any = field.json_schema_extra
    return str(extra["example"])


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _title(model: type[Model]) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", " ", model.__name__.removesuffix("Model")).capitalize()


def _link(model: type[Model]) -> str:
    return f"[{_title(model)}](#{_title(model).lower().replace(' ', '-')})"


def _doc(model: type[Model]) -> str:
    return " ".join((model.__doc__ or "").split())


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    cells = ([cell.replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.default
    if value is None or value in ("", [], {}):
        return ""
    text = str(value).replace("'", "").replace("True", "true").replace("False", "false")
    return f"`{text}`"


def _keys(fields: Mapping[str, FieldInfo]) -> str:
    rows = []
    for key, field in fields.items():
        links = [f"See {_link(model)}." for model in dict.fromkeys(_models_in(field.annotation))]
        meaning = " ".join([field.description or "", *links])
        rows.append([f"`{key}`", meaning, _default(field), f"`{example_of(field)}`"])
    return _table(["Key", "Meaning", "Default", "Example"], rows)


def _definitions() -> Iterator[str]:
    yield "## Definitions"
    yield (
        "A mod maps sections to ids, and ids to definitions. Any definition may also have "
        "`extends: ID` and `abstract: true`, and `patch` stands beside the sections, as do "
        f"`mod` (a {_link(Manifest)}) and `tests` (each a {_link(Test)} or an {_link(OfferTest)})."
    )
    rows = ([f"`{section}`", _link(model)] for section, model in SECTION_MODELS.items())
    yield _table(["Section", "Each definition is"], rows)
    first_with: dict[tuple[str, str | None], type[Model]] = {}
    for model in documented_models():
        if model in (Area, Who):
            continue
        own: dict[str, FieldInfo] = {}
        shared: dict[type[Model], list[str]] = {}
        for key, field in keys_of(model).items():
            first = first_with.setdefault((key, field.description), model)
            if first is model:
                own[key] = field
            else:
                shared.setdefault(first, []).append(f"`{key}`")
        yield f"### {_title(model)}"
        yield _doc(model)
        if own:
            yield _keys(own)
        yield from (f"As in {_link(first)}: {', '.join(keys)}." for first, keys in shared.items())


def _triggers() -> Iterator[str]:
    yield "## Triggers"
    yield "What a rule's `when` can name. In one with a blow, `amount`, `by()` and `cancel` work."
    rows = (
        [
            f"`{name}`",
            one.doc,
            ", ".join(one.holders),
            "yes" if one.has_blow else "",
            f"`{one.example}`",
        ]
        for name, one in TRIGGERS.items()
    )
    yield _table(["Trigger", "When", "In the rules of", "Blow", "Example"], rows)


def _declarations(declared: Mapping[str, Any]) -> Iterator[str]:
    yield ", ".join(f"`{word}`" for word in sorted(declared)) + "."
    for word, model in sorted(declared.items()):
        yield f"### `{word}`"
        yield _doc(model) + (f" A single value is its `{model.short}`." if model.short else "")
        yield f"```yaml\n{model.example}\n```"
        if model.model_fields:
            yield _keys(keys_of(model))


def _effects() -> Iterator[str]:
    yield "## Effects"
    yield _doc(EffectEntry)
    yield _keys(keys_of(EffectEntry))
    yield from _declarations(EFFECTS)


def _terms(heading: str, terms: Mapping[str, Term]) -> str:
    rows = ([f"`{name}`", term.doc, f"`{term.example}`"] for name, term in terms.items())
    return _table([heading, "Meaning", "Example"], rows)


def _glossary(heading: str, docs: Mapping[str, str]) -> str:
    return _table([heading, "Meaning"], ([f"`{name}`", doc] for name, doc in docs.items()))


def _selectors() -> Iterator[str]:
    yield "## Selectors"
    yield "Each of these names one creature: in `who`, as a place, and before a dot in a formula."
    yield _glossary("Word", {name: term.doc for name, term in SUBJECTS.items()})
    for model in (Who, Area):
        yield from (f"### {_title(model)}", _doc(model), _keys(keys_of(model)))
    yield "A place is one of the creatures above, the nearest with an id or tag, or one of these."
    yield _glossary("Place", POINTS)


def _words(words: Iterable[Word]) -> str:
    rows = ([f"`{word.signature}`", word.doc, f"`{word.example}`"] for word in words)
    return _table(["Word", "Meaning", "Example"], rows)


def _formulas() -> Iterator[str]:
    yield "## Formulas"
    yield "A condition, such as an `if`, is a formula too."
    yield _table(["Notation", "Example"], ([doc, f"`{example}`"] for doc, example in NOTATION))
    yield "### About a creature"
    yield (
        "These are about the rule's owner, or with a [prefix](#selectors) about another: "
        "`target.hp`. A parameter in capitals is an id or a tag. A GROUP may also be `enemies`, "
        "`allies`, `others` or `everyone`."
    )
    yield _words(CREATURE_WORDS)
    yield from ("### About the fight", _words(FIGHT_WORDS))
    yield from ("### About the blow, status or item", _words(RULE_WORDS))
    yield from ("### Functions", _words(FUNCTIONS))


def _qualities() -> Iterator[str]:
    yield "## Stats, flags and states"
    yield from ("What `modify` can change:", _terms("Stat", STATS))
    yield from ("What `flags` can hold:", _terms("Flag", FLAGS))
    yield "What a monster can be doing. The last two are only for a move's `while`."
    yield _terms("State", SITUATIONS)


def _bots() -> Iterator[str]:
    yield "## Words for bots"
    yield from ("[Bots](bots.md) explains these. Their formulas also have:", _words(BOT_WORDS))
    yield from ("An ability's `advice` is asked on these:", _glossary("Occasion", OCCASIONS))
    yield "The `do` of a bot's move holds tactics:"
    yield from _declarations(TACTICS)


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode())
