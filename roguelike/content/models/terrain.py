"""Terrain, and the gases that lie over it."""

from typing import Annotated

from roguelike.content.declaring.base import Choice, Color, Glyph, TerrainId, key
from roguelike.content.models.kinds import Reactive, Tagged
from roguelike.engine.core import codes

SPREADS = {"diffuse": codes.SPREAD_DIFFUSE, "burn": codes.SPREAD_BURN, "none": codes.SPREAD_NONE}


class Gas(Reactive, Tagged):
    """Gas, fire, a web: whatever lies over the ground in amounts, and fades."""

    spread: Annotated[str, Choice("way to spread", SPREADS)] = key(
        "diffuse", "It can `diffuse` through the air, `burn` along the ground, or `none`.", "burn"
    )
    catches: int = key(4, "The amount with which it burns a next cell.", "2", ge=1, le=1000)
    harmful: bool = key(True, "It is best avoided.", "false")


class Terrain(Reactive, Tagged):
    """A kind of ground or wall."""

    symbol: Glyph | None = key(None, "What stands for it in maps, without a legend.", '"&"')
    background: Color | None = key(None, "The colour behind its glyph.", '"#102040"')
    solid: bool = key(False, "Nobody can be in it.", "true")
    opaque: bool = key(False, "It blocks sight and shots.", "true")
    airtight: bool = key(False, "Gas does not spread into it.", "true")
    pit: bool = key(False, "Only those who fly walk into it, though others can be pushed.", "true")
    hazard: bool = key(False, "Monsters and bots walk round it.", "true")
    height: int = key(0, "Above 0, only those who climb or fly walk onto it.", "1", ge=-9, le=9)
    burns_to: TerrainId | None = key(None, "It can burn, and leaves this.", "floor")
    disguise: TerrainId | None = key(None, "The terrain that the hero sees in its place.", "floor")
    revealed: TerrainId | None = key(None, "What `reveal` turns it into.", "water")
