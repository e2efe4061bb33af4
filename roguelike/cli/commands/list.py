"""`bossrush list`."""

import json
from typing import Annotated, Any

import typer
from wcwidth import ljust, width

from roguelike.cli.loading import load_content
from roguelike.cli.options import JsonFlag, Mods, Mutators, NoMods, SaveDir, Settings
from roguelike.content.catalog import Content, load_unchecked
from roguelike.content.describing.naming import title
from roguelike.content.errors import did_you_mean, printable
from roguelike.content.formulas.numbered import before_modifiers
from roguelike.content.loading import sources
from roguelike.content.models.sections import MODELS
from roguelike.content.mods.selection import ON, ModStatus
from roguelike.errors import UsageError

_KINDS = (*MODELS, "mods", "saves")
_COLUMNS = {
    "encounters": ("boss", "depth"),
    "creatures": ("hp", "damage"),
    "items": ("slot",),
    "heroes": ("description",),
    "bots": ("description",),
    "campaigns": ("description",),
    "mutators": ("description",),
}


def command(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(_KINDS)}.")],
    as_json: JsonFlag = False,
    save_dir: SaveDir = None,
    mods: Mods = None,
    settings: Settings = None,
    mutators: Mutators = None,
    no_mods: NoMods = False,
) -> None:
    """List the ids of one kind of content, the mods, or the saved games."""
    kind = kind.casefold()
    if kind not in _KINDS:
        hint = did_you_mean(kind, _KINDS) or f" There are: {', '.join(_KINDS)}."
        raise UsageError(f"There is no kind `{kind}` to list.{hint}")
    if kind == "saves":
        from roguelike.game.storage.saves import list_saves

        rows = list_saves(save_dir)
    elif kind == "mods":
        content = load_unchecked(mods or (), settings or (), user_mods=not no_mods).checked()
        rows = [_mod_row(status) for status in content.mods]
        if not as_json:
            print(_mod_table(content))
            return
    else:
        content = load_content(mods, settings, mutators, no_mods)
        rows = [_row(content, kind, name) for name in content.ids(kind)]
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        print(_table(rows) if rows else f"There are no {kind}.")


def _row(content: Content, section: str, name: str) -> dict[str, Any]:
    columns = _COLUMNS.get(section, ())
    values = content.model(section, name).model_dump(mode="json", include=set(columns))
    if "description" in values:
        values["description"] = before_modifiers(values["description"])
    heading = {"id": name, "name": title(content, section, name)}
    return heading | {column: values.get(column) for column in columns}


def _mod_row(status: ModStatus) -> dict[str, Any]:
    return {
        "id": status.mod.id,
        "version": status.mod.version,
        "enabled": status.state == ON,
        "state": status.state,
        "path": str(status.mod.path),
        "problem": status.problem or None,
    }


def _mod_table(content: Content) -> str:
    columns = ("id", "version", "state", "path")
    rows = [{key: _mod_row(status)[key] for key in columns} for status in content.mods]
    lines = [_table(rows) if rows else "There are no mods."]
    lines += [status.notice() for status in content.left_out]
    return "\n".join(
        [*lines, printable(f"To install a mod, put it in {sources.user_mods_folder()}")]
    )


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "..".join(map(str, value))
    return "" if value is None else printable(str(value))


def _table(rows: list[dict[str, Any]]) -> str:
    keys = list(dict.fromkeys(key for row in rows for key in row))
    lines = [
        [key.upper() for key in keys],
        *([_cell(row.get(key)) for key in keys] for row in rows),
    ]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(ljust, line, widths)).rstrip() for line in lines)
