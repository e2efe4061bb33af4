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
from roguelike.content.loading.merge import RESERVED_IDS
from roguelike.content.schema.json_schema import mod_schema
from roguelike.content.schema.template import SCHEMA_FILE, starter
from roguelike.errors import UsageError, UserError
from roguelike.files import replace_file
from roguelike.wording import command_line

_LONGEST_NAME = 60
_HELP = "The boss's name or id. It may start with a folder."


def command(name: Annotated[str, typer.Argument(metavar="NAME", help=_HELP)]) -> None:
    """Write a small boss to start a mod from."""
    wanted = Path(printable(name))
    title = " ".join(re.sub(r"(?i)\.ya?ml$", "", wanted.name).replace("_", " ").split())
    boss = "_".join(re.findall(r"\w+", title.casefold().replace("'", "")))
    path = wanted.parent / f"{boss}.yaml"
    _check_id(boss)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(starter(boss, title.title() if title.islower() else title))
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
    print(f"  bossrush play {boss} --mod {mod}")
    print(f"  bossrush check {mod} --fights 50")
    print(f"  bossrush test {mod}")


def _check_id(boss: str) -> None:
    if not boss[:1].isalpha() or len(boss) > _LONGEST_NAME:
        raise UsageError(f"A name starts with a letter, and has at most {_LONGEST_NAME} of them.")
    if boss in (*RESERVED_IDS, *SUBJECTS, *SIDES, "true", "false", "null"):
        raise UsageError(f"`{boss}` is a word of the rule language. Choose another name.")
    existing = load_unchecked([], []).resolved
    for section in ("creatures", "encounters"):
        if boss in existing.sections[section] or boss in existing.abstract[section]:
            raise UsageError(f"`{section}.{boss}` is already defined. Choose another name.")
