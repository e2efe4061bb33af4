"""What `check`, `test` and `pack` share: listing a mod's faults, and running its tests."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from roguelike.content.catalog import Content
from roguelike.content.checking.check import all_faults, in_file_order
from roguelike.content.checking.warnings import all_warnings
from roguelike.content.errors import ContentError, printable
from roguelike.content.mods.mod import Mod
from roguelike.errors import UserError
from roguelike.wording import command_line, counted

if TYPE_CHECKING:
    from roguelike.lab.debugging.scenes import WrittenTest


def check_content(
    content: Content, mutators: Sequence[str], *, mods_only: bool, tested: Sequence[Mod] = ()
) -> Content:
    """Raise ContentError for all faults, or else print the warnings. Give it with the mutators.

    A test of `tested` that cannot be played is a warning, since its mod still works.
    """
    if faults := all_faults(content, mutators, mods_only=mods_only):
        raise ContentError(faults)
    content = content.with_mutators(mutators)
    resolved = content.resolved
    checked = len(resolved.modded) if mods_only else sum(map(len, resolved.sections.values()))
    warnings = all_warnings(content, mods_only=mods_only)
    if any(any(mod.sections("tests")) for mod in tested):
        from roguelike.lab.debugging.scenes import tests_in
        from roguelike.lab.debugging.verdicts import faults_in

        in_tests = (fault for test in tests_in(tested) for fault in faults_in(content, test))
        warnings = in_file_order([*warnings, *in_tests])
    for warning in warnings:
        print(f"Warning: {warning}")
    also = f" {counted(len(warnings), 'warning')}." if warnings else ""
    print(f"No faults in {counted(checked, 'definition')}.{also}", flush=True)
    return content


def run_tests(
    content: Content,
    tests: Sequence[WrittenTest],
    options: Sequence[str],
    seed: int | None = None,
    seeds: int | None = None,
) -> None:
    """Print how each test went, and raise UserError if any failed. `options` load the content."""
    from roguelike.lab.debugging.verdicts import run_test

    failed = 0
    for test in tests:
        verdict = run_test(content, test, seed, seeds)
        lines = [verdict.summary(), *map(str, verdict.faults), *verdict.details]
        if verdict.details and verdict.example and verdict.seeds > 1 and not verdict.is_share:
            again = ["--only", test.name, "--seed", str(verdict.example.seed), "--seeds", "1"]
            lines.append(f"See it: {command_line(['bossrush', 'test', *options, *again])}")
        print(printable("\n".join(lines)) + ("\n" if verdict.faults else ""), flush=True)
        failed += bool(verdict.faults)
    print(f"{len(tests) - failed} passed, {failed} failed", flush=True)
    if failed:
        raise UserError(f"{counted(failed, 'test')} failed.")
