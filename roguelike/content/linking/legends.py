"""What the characters of a map stand for."""

from dataclasses import dataclass, field, replace

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.keywords import STATES
from roguelike.content.models.arenas import Arena, Symbol
from roguelike.engine.model.definitions import CreatureKind, Loot, Terrain

START = "@"


@dataclass
class Meaning:
    """What a character of the map puts on a cell."""

    terrain: Terrain
    creatures: list[CreatureKind] = field(default_factory=list)
    loot: Loot | None = None
    state: int = 0
    regions: list[str] = field(default_factory=list)


Legend = dict[str, list[Meaning]]
"""Each cell draws one of its character's meanings."""


def build_legend(model: Arena, used: set[str], context: BuildContext) -> Legend:
    """Give the meanings of the legend's characters, and of the terrain symbols that are used."""
    linker = context.linker
    floor = Meaning(linker.terrain(model.floor))
    symbols = linker.names.terrain_symbols
    legend = {
        char: [Meaning(linker.terrain(symbols[char]))] for char in sorted(used & symbols.keys())
    }
    legend |= {".": [floor], START: [floor]}
    for char, symbol in model.legend.items():
        legend[char] = _meanings(symbol, floor, context.at("legend", char))
        for meaning in legend[char]:
            if meaning.terrain.solid and (meaning.creatures or char == START):
                context.at("legend", char).fault(f"Nobody can stand in `{meaning.terrain.id}`.")
            if meaning.creatures and char == START:
                context.at("legend", char).fault("The hero starts here, so no creature can.")
    return legend


def meaning_of(name: str, plain: Meaning, context: BuildContext) -> Meaning:
    """Add the creature, or else the terrain, or else the item with an id."""
    linker = context.linker
    if linker.names.has("creatures", name):
        return replace(plain, creatures=[linker.creature(name)])
    if linker.names.has("terrain", name):
        return replace(plain, terrain=linker.terrain(name))
    return replace(plain, loot=Loot([linker.item(name)]))


def _meanings(symbol: Symbol, floor: Meaning, context: BuildContext) -> list[Meaning]:
    linker = context.linker
    plain = Meaning(
        floor.terrain,
        [linker.creature(name) for name in symbol.creature],
        state=0 if symbol.state is None else STATES[symbol.state].code,
        regions=symbol.region,
    )
    meanings = [meaning_of(name, plain, context) for name in symbol.id] or [plain]
    if symbol.item is not None:
        loot = symbol.item.build(context.at("item"))
        meanings = [replace(meaning, loot=loot) for meaning in meanings]
    terrains = [linker.terrain(name) for name in symbol.terrain]
    return [replace(one, terrain=terrain) for one in meanings for terrain in terrains] or meanings
