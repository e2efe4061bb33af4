"""`bossrush new`."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.output_paths import SCHEMA
from roguelike.content.catalog import load_unchecked
from roguelike.content.declaring.build_context import SIDES
from roguelike.content.errors import printable
from roguelike.content.keywords import SUBJECTS
from roguelike.content.loading.merge import RESERVED_IDS, SECTIONS
from roguelike.content.loading.sources import read_text
from roguelike.content.schema.json_schema import mod_schema
from roguelike.content.schema.template import SCHEMA_FILE, campaigns_with, starter
from roguelike.errors import UsageError, UserError
from roguelike.files import replace_file
from roguelike.wording import command_line

_LONGEST_NAME = 60
_KINDS = ("boss", "class", "relic")
_COMMAND = re.compile(r"^# \w+ it: +(bossrush .*?)(?:  +\(.*)?$", re.MULTILINE)
"""A starter's first lines say what to do with it."""

Name = Annotated[
    str, typer.Argument(metavar="NAME", help="Its name or id. It may start with a folder.")
]
Kind = Annotated[str, typer.Option("--kind", metavar="|".join(_KINDS), help="What to write.")]
Campaign = Annotated[
    str | None,
    typer.Option("--campaign", metavar="ID", help="Write it for this campaign, and put it there."),
]


def command(name: Name, kind: Kind = "boss", campaign: Campaign = None) -> None:
    """Write a small boss, class or relic to start a mod from."""
    wanted = Path(printable(name))
    title = " ".join(re.sub(r"(?i)\.ya?ml$", "", wanted.name).replace("_", " ").split())
    own_id = "_".join(re.findall(r"\w+", title.casefold().replace("'", "")))
    path = wanted.parent / f"{own_id}.yaml"
    kind = kind.casefold()
    campaign = _campaign_for(kind, campaign)
    _check_id(own_id)
    text = starter(own_id, title.title() if title.islower() else title, kind, campaign)
    _check_unused(text)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise UserError(f"{path} already exists, and was left as it is.") from None
    schema, also = path.with_name(SCHEMA_FILE), ""
    if SCHEMA.may_replace(schema):
        replace_file(schema, f"{json.dumps(mod_schema())}\n".encode())
        also = f", and {SCHEMA_FILE} for your editor"
    else:
        print(f"bossrush: {schema} is no schema of mods, and was left as it is.", file=sys.stderr)
    mod = command_line([str(path)])
    print(f"Wrote {path}{also}. Next:")
    for line in _COMMAND.findall(text):
        print(f"  {line.replace(path.name, mod)}")


def _campaign_for(kind: str, wanted: str | None) -> str | None:
    """Only a boss can do without a campaign."""
    if kind not in _KINDS:
        raise UsageError(printable(f"There is no kind `{kind}`. Choose from: {', '.join(_KINDS)}."))
    known = campaigns_with(kind)
    if wanted is None:
        return None if kind == "boss" else known[0]
    if wanted.casefold() not in known:
        choices = ", ".join(known)
        raise UsageError(
            printable(f"`{wanted}` has no {kind} to start from. Choose from: {choices}.")
        )
    return wanted.casefold()


def _check_id(own_id: str) -> None:
    if not own_id[:1].isalpha() or len(own_id) > _LONGEST_NAME:
        raise UsageError(f"A name starts with a letter, and has at most {_LONGEST_NAME} of them.")
    if own_id in (*RESERVED_IDS, *SUBJECTS, *SIDES, "true", "false", "null"):
        raise UsageError(f"`{own_id}` is a word of the rule language. Choose another name.")


def _check_unused(text: str) -> None:
    existing = load_unchecked([], []).resolved
    ((written, _),) = read_text(text, "starter").documents
    for section in SECTIONS:
        for name in written.get(section, ()):
            if name in existing.sections[section] or name in existing.abstract[section]:
                raise UsageError(f"`{section}.{name}` is already defined. Choose another name.")
