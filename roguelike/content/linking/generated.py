"""Turns an arena's `generate` into drawn maps."""

import json
import string
import zlib
from dataclasses import astuple, dataclass
from itertools import chain, count

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.generating.things import Thing, may_fit
from roguelike.content.linking.legends import Meaning, build_legend, meaning_of
from roguelike.content.models.arenas import MAX_LAYOUT_CELLS, Arena, Generate, Symbol
from roguelike.engine.core import codes
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.nodes import Constant

_FIRST_IDEOGRAPH = 0x4E00


def layout_count(model: Arena, cells: int, context: BuildContext) -> int:
    """Give how many layouts of so many cells to make."""
    most = max(1, MAX_LAYOUT_CELLS // cells)
    if model.layouts > most and "layouts" in model.model_fields_set:
        context.at("layouts").fault(
            f"All layouts can have at most {MAX_LAYOUT_CELLS:,} cells together: {most} such maps."
        )
    return min(model.layouts, most)


@dataclass(frozen=True)
class GeneratedMaps:
    """The maps of an arena that has `generate`. Each is made when it is first asked for."""

    key: str
    """All that they are made from. Saved content keeps them under it."""
    count: int
    arena: Arena
    """The arena, with a character in its legend for all that is placed."""
    things: tuple[Thing, ...]
    context: BuildContext

    @property
    def characters(self) -> set[str]:
        """The characters that each of the maps has."""
        return {*"#.@", *(thing.symbol for thing in self.things if thing.count)}

    def text(self, number: int) -> str:
        """Give a map, or an empty text if what is placed does not fit."""
        maps = self.context.linker.resolved.maps.setdefault(self.key, {})
        if number not in maps:
            from roguelike.content.generating.placing import generate

            wanted = self.arena.generate
            assert wanted is not None
            seed = zlib.crc32(self.context.path.encode()), number
            maps[number] = generate(*_shape(wanted), self.things, seed) or ""
        return maps[number]


def generated_maps(model: Arena, context: BuildContext) -> GeneratedMaps | None:
    """Find what an arena's maps are made from, but make none. On a fault, give None."""
    wanted = model.generate
    assert wanted is not None
    names = context.linker.names
    legend = build_legend(model, set(), context)
    taken = {*legend, *names.terrain_symbols}
    spare = chain(string.ascii_letters, map(chr, count(_FIRST_IDEOGRAPH)))
    added: dict[str, Symbol] = {}
    counts: dict[str, int] = {}
    for name, number in wanted.place.items():
        # Keys are read in lower case, but those of a legend are not.
        char = name if name in model.legend else name.upper()
        if char not in model.legend:
            try:
                known = names.require("placeable", name)
            except ValueError as error:
                context.at("generate", "place", name).fault(str(error))
                return None
            char = next(each for each in spare if each not in taken)
            added[char] = Symbol.model_validate(known, context=names)
            legend[char] = [meaning_of(known, legend["."][0], context)]
        counts[char] = number
    # The sizes of the creatures are needed.
    context.linker.finish()
    things = tuple(_thing(char, number, legend[char]) for char, number in counts.items())
    if not may_fit(wanted.width, wanted.height, things):
        report_no_room(wanted, context)
        return None
    layouts = layout_count(model, wanted.width * wanted.height, context)
    key = json.dumps([context.path, *_shape(wanted), layouts, *map(astuple, things)])
    arena = model.model_copy(update={"legend": model.legend | added})
    return GeneratedMaps(key, layouts, arena, things, context)


def report_no_room(wanted: Generate, context: BuildContext) -> None:
    """Report that a map cannot be generated."""
    context.at("generate").fault(
        f"What is placed does not fit in {wanted.width} by {wanted.height} with room to pass."
        " Make the arena larger, or place less."
    )


def _shape(wanted: Generate) -> tuple[str, int, int, int]:
    return wanted.kind, wanted.width, wanted.height, wanted.clearance


def _thing(char: str, number: int, meanings: list[Meaning]) -> Thing:
    kinds = [kind for meaning in meanings for kind in meaning.creatures]
    terrains = [meaning.terrain for meaning in meanings]
    rough = any(each.solid or each.pit or each.hazard or each.height > 0 for each in terrains)
    passive = any(meaning.state == codes.PASSIVE for meaning in meanings)
    blocks = (
        rough or passive or any(kind.state == codes.PASSIVE or not _walks(kind) for kind in kinds)
    )
    loose = bool(kinds) or any(meaning.loot for meaning in meanings)
    size = max((kind.size for kind in kinds), default=1)
    # One that starts out passive may be woken, and then has to get about too.
    walks = any(_walks(kind) for kind in kinds)
    return Thing(char, number, size, bool(kinds), blocks, not (loose or blocks), walks)


def _walks(kind: CreatureKind) -> bool:
    speeds = [phase.pace.speed for phase in kind.phases]
    return not all(isinstance(speed, Constant) and speed.number == 0 for speed in speeds)
