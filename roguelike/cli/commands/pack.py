"""`bossrush pack`."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli import options
from roguelike.cli.loading import report_left_out
from roguelike.cli.mod_checks import check_content, run_tests
from roguelike.cli.output_paths import ZIP, check_outputs
from roguelike.content.catalog import load_opened
from roguelike.content.errors import printable
from roguelike.content.mods.installed import installed_mods
from roguelike.content.mods.mod import ZIP_SUFFIX, open_mod
from roguelike.content.mods.packing import packed
from roguelike.content.mods.requirements import required_by
from roguelike.content.origin import content_options
from roguelike.errors import UsageError
from roguelike.files import replace_file
from roguelike.lab.debugging.scenes import tests_in
from roguelike.wording import counted

Out = Annotated[
    Path | None, typer.Option(metavar="FILE.zip", help="Where to write it, if not ID-VERSION.zip.")
]


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The mod's folder or file.")],
    out: Out = None,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    no_mods: options.NoMods = False,
) -> None:
    """Check a mod, run its tests, and write it as a zip to share."""
    mod, others = open_mod(folder), [open_mod(path) for path in mods or ()]
    if mod.path.suffix.lower() == ZIP_SUFFIX and mod.path.is_file():
        raise UsageError(f"{mod.path} is packed already. `bossrush check` checks it.")
    if out is not None and out.suffix.lower() != ZIP_SUFFIX:
        raise UsageError(f"--out: {out} would not load, since a zip's name must end in `.zip`.")
    # It must work for someone who has only what it requires.
    available = [*([] if no_mods else installed_mods()), *others]
    needed = required_by([mod], available)
    installed = [each for each in needed if each.installed]
    given = [*(each for each in needed if not each.installed), mod]
    content = load_opened(installed, given, settings or ())
    report_left_out(content)
    content = check_content(content, mutators or (), mods_only=True)
    if tests := tests_in([mod]):
        paths = [each.path for each in given]
        run_tests(content, tests, content_options(paths, settings or (), mutators or (), no_mods))
    out = out or Path("-".join(filter(None, [mod.id, mod.version])) + ZIP_SUFFIX)
    inputs = [file for each in available if each.id != mod.id for file in each.files]
    check_outputs([(out, ZIP)], inputs)
    data, names = packed(mod)
    replace_file(out, data)
    print(printable(f"Wrote {out}, with {counted(len(names), 'file')}: {', '.join(names)}."))
    if mod.manifest is None:
        print("It has no manifest, so no other mod can ask for a version of it. To give it one:")
        print("  mod: {id: ID, version: 1.0.0}")
