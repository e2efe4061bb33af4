"""Effects on the arena: its gases and terrain."""

from typing import ClassVar

from roguelike.content.arguments.areas import build_place
from roguelike.content.arguments.drawings import MapText, rows_of
from roguelike.content.declaring.base import GasId, GasTag, Glyph, Some, TerrainId, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, OnCells
from roguelike.content.formulas.formula import Amount
from roguelike.content.formulas.to_text import listed, spoken
from roguelike.engine.script.effects import ground

_KEPT = "?"


class Release(OnCells):
    """Puts gas, fire or a web on cells."""

    example: ClassVar[str] = "release: {gas: toxic_gas, amount: 30}"

    gas: GasId = key(..., "The gas.", "fire")
    amount: Amount = key(..., "How much on each cell. For fire and webs, it is turns.", "30")

    def build(self, context: BuildContext) -> ground.Release:
        gas = context.linker.gas(self.gas)
        return ground.Release(build_place(self.at, context), gas, self.amount.build(context))

    def sentence(self, victims: str) -> str:
        return f"releases {spoken(self.gas)} ({self.amount}){self.where()}"

    @property
    def harms(self) -> bool:
        return True


class Clear(OnCells):
    """Takes gases off cells."""

    example: ClassVar[str] = "clear: {gas: fire, at: {radius: 2}}"
    short: ClassVar[str] = "gas"

    gas: Some[GasTag] = key(..., "Their ids or tags.", "[fire]")

    def build(self, context: BuildContext) -> ground.Clear:
        return ground.Clear(build_place(self.at, context), context.labels(self.gas))

    def sentence(self, victims: str) -> str:
        return f"clears {listed([spoken(name) for name in self.gas])}{self.where()}"


class Terrain(OnCells):
    """Changes the terrain of cells. Whoever is there enters it, and no wall closes on them."""

    example: ClassVar[str] = "terrain: {to: water, at: {radius: 2}}"
    short: ClassVar[str] = "to"

    to: TerrainId = key(..., "The new terrain.", "water")

    def build(self, context: BuildContext) -> ground.Reshape:
        effect = ground.Reshape(build_place(self.at, context), context.linker.terrain(self.to))
        effect.spares_spot = "enter" in context.triggers
        return effect

    def sentence(self, victims: str) -> str:
        return f"turns {self.at or 'the ground'} into {spoken(self.to)}"


class Arena(Effect):
    """Redraws the terrain. Whoever stands where a wall comes is moved to the nearest free cell."""

    example: ClassVar[str] = 'arena: "~~???~"'
    short: ClassVar[str] = "map"

    map: MapText = key(
        ...,
        "Rows of terrain symbols, laid over the middle of the arena. `?` keeps a cell as it is.",
        '"~~???~"',
    )
    legend: dict[Glyph, TerrainId] = key({}, "What other characters stand for.", "{w: water}")

    def build(self, context: BuildContext) -> ground.Redraw:
        names = context.linker.names.terrain_symbols | {_KEPT: ""} | self.legend
        terrains = {
            char: context.linker.terrain(names[char])
            for char in sorted(set(self.map))
            if names.get(char)
        }
        rows = rows_of(self.map)
        for char in sorted(set("".join(rows)) - names.keys()):
            context.at("map").fault(f"`{char}` is no terrain's symbol, and not in the `legend`.")
        return ground.Redraw([[terrains.get(char) for char in row] for row in rows])

    def sentence(self, victims: str) -> str:
        return "reshapes the arena"
