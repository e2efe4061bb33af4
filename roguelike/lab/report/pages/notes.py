"""What every page says of its results, whichever command they come from."""

from collections.abc import Iterator, Sequence

from roguelike.content.models.arenas import MAX_LAYOUTS
from roguelike.content.origin import mods_sentence
from roguelike.lab.experiments.compare import Comparison
from roguelike.lab.report.page import Note
from roguelike.lab.results.heading import CommandResult


def mod_notes(results: Sequence[CommandResult]) -> Iterator[Note]:
    """Name the mods that shaped some results, and those of each variant that has others."""
    first = results[0]
    if first.mods:
        yield Note(mods_sentence(first.mods))
    for variant in first.variants if isinstance(first, Comparison) else ():
        if variant.mods != first.mods:
            yield Note(mods_sentence(variant.mods, f"Mods of {variant.variant}"))


def layout_notes(results: Sequence[CommandResult]) -> Iterator[Note]:
    """Say why more fights may not narrow the intervals, if that is so."""
    if builds := max(result.builds or 0 for result in results):
        yield Note(
            f"The hero brings one of {builds} builds from simulated runs up to the fight's stage. "
            "The intervals allow for there being no more."
        )
    if count := min(filter(None, (result.layouts for result in results)), default=None):
        more = f" `layouts: {MAX_LAYOUTS}` in the arena does." if count < MAX_LAYOUTS else ""
        yield Note(
            f"The intervals allow for a generated arena having only {count} layouts. "
            f"More fights do not reduce that part of the error.{more}"
        )
