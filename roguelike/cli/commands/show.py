"""`bossrush show`."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from typing import Annotated, Any

import typer
import yaml

from roguelike.cli.loading import load_content
from roguelike.cli.options import JsonFlag, Mods, Mutators, NoMods, Settings
from roguelike.content.catalog import Content
from roguelike.content.describing.cast import cast
from roguelike.content.describing.facts import figures
from roguelike.content.describing.naming import title
from roguelike.content.describing.page import page_of
from roguelike.content.describing.to_json import publish
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.numbered import before_modifiers
from roguelike.content.loading.yaml_reader import split_path
from roguelike.content.models.sections import MODELS, SECTION_MODELS
from roguelike.errors import UsageError
from roguelike.wording import capitalized

_WIDEST = 100
_HELP = "An encounter's id, SECTION.ID, or a longer path such as creatures.ID.rules."


def command(
    path: Annotated[str, typer.Argument(metavar="PATH", help=_HELP)],
    as_json: JsonFlag = False,
    mods: Mods = None,
    settings: Settings = None,
    mutators: Mutators = None,
    no_mods: NoMods = False,
) -> None:
    """Show a bestiary page, or the value at a path."""
    content = load_content(mods, settings, mutators, no_mods)
    section, name, *keys = _full_path(content, split_path(path))
    if section == "mutators" and keys[:1] == ["patch"] and keys[1:]:
        keys = ["patch", ".".join(keys[1:])]
    if name in content.resolved.abstract[section]:
        # It may lack required keys, so it has no page and no defaults.
        value = _descend(json.loads(json.dumps(content.resolved.abstract[section][name])), keys)
        print(json.dumps(value, indent=2) if as_json else _as_yaml(value))
    elif as_json:
        print(json.dumps(_descend(publish(content, section, name), keys), indent=2))
    elif keys:
        written = json.loads(json.dumps(content.resolved.sections[section][name]))
        print(_as_yaml(_descend(publish(content, section, name) | written, keys)))
    else:
        creatures = cast(content, name) if section == "encounters" else []
        pages = [(section, name), *(("creatures", creature) for creature in creatures)]
        print("\n\n".join("\n".join(_page(content, *page)) for page in pages))


def _as_yaml(value: Any) -> str:
    text = yaml.safe_dump(value, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return text.removesuffix("...\n").removesuffix("\n")


def _full_path(content: Content, steps: list[str]) -> list[str]:
    first, *rest = steps
    abstract = content.resolved.abstract
    if first in SECTION_MODELS:
        if rest and rest[0] in abstract[first]:
            return steps
        if first not in MODELS:
            problem = f"There is no `{rest[0]}` in `{first}`." if rest else "Add an id."
            hint = did_you_mean(rest[0], abstract[first]) if rest else ""
            raise UsageError(problem + (hint or f" There is: {', '.join(abstract[first])}."))
        if not rest:
            raise UsageError(f"Add an id: `{first}.ID`. `bossrush list {first}` gives them.")
        return [first, content.known(first, rest[0]), *rest[1:]]
    for section in ("encounters", *MODELS):
        if first in content.resolved.sections[section]:
            return [section, *steps]
    for section in SECTION_MODELS:
        if first in abstract[section]:
            return [section, *steps]
    choices = SECTION_MODELS if rest else [name for kind in MODELS for name in content.ids(kind)]
    noun = "section" if rest else "encounter"
    raise UsageError(f"There is no {noun} `{first}`.{did_you_mean(first, choices)}")


def _descend(value: Any, keys: list[str]) -> Any:
    for key in keys:
        inner = {str(at): item for at, item in enumerate(value)} if type(value) is list else value
        known = inner if isinstance(inner, dict) else {}
        if key not in known:
            hint = did_you_mean(key, known) or (known and f" There is: {', '.join(known)}.")
            raise UsageError(f"There is no `{key}` on that path.{hint or ''}")
        value = known[key]
    return value


def _wrapped(text: str, first: str = "  ", later: str = "  ") -> str:
    columns = max(40, min(_WIDEST, shutil.get_terminal_size().columns))
    return textwrap.fill(
        before_modifiers(text),
        columns,
        initial_indent=first,
        subsequent_indent=later,
        break_on_hyphens=False,
    )


def _page(content: Content, section: str, name: str) -> Iterator[str]:
    model = content.model(section, name)
    glyph = f" ({model.glyph})" if getattr(model, "glyph", None) else ""
    yield f"{title(content, section, name)}{glyph}  [{section}.{name}]"
    if getattr(model, "description", ""):
        yield _wrapped(model.description)
    if numbers := figures(model):
        yield _wrapped(capitalized(", ".join(numbers)))
    indent = "  "
    for line in page_of(content, section, name):
        if line.is_heading:
            yield f"  {'Phase: ' if line.path else ''}{line.label}"
            indent = "    "
            continue
        label = ", ".join(filter(None, [line.label, "for players" if line.reworded else ""]))
        text = f"{capitalized(label)}: {line.text}" if label else line.text
        yield _wrapped(text, f"{indent}- ", f"{indent}  ")
    if section == "mutators":
        for path, value in model.patch.items():
            written = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield _wrapped(f"Patch {path}: {written}", "  - ", "    ")
    if section == "encounters":
        yield from _maps(content, name)


def _maps(content: Content, encounter: str) -> Iterator[str]:
    arena = content.model("encounters", encounter).arena
    maps = arena.maps or [arena.map or ""]
    if generated := content.generated_maps(encounter):
        # Building the layout raises its fault, if it has one.
        _ = content.encounter(encounter).arenas[0]
        yield f"\n  One of its {generated.count} generated maps:"
        maps = [generated.text(0)]
    for drawn in maps:
        yield "\n" + textwrap.indent(drawn.strip("\n"), "    ")
