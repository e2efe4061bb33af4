"""Arenas: drawn maps, and generated ones."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from roguelike.content.arguments.loot import Loot
from roguelike.content.declaring.base import (
    Choice,
    CreatureId,
    Glyph,
    Many,
    Model,
    NameOf,
    Tag,
    TerrainId,
    Text,
    key,
    refers_to,
)
from roguelike.content.effects.statuses import State
from roguelike.engine.core.limits import MAX_ARENA_SIDE, MAX_CREATURES, MAX_SIZE

MAX_LAYOUTS = 64
MAX_LAYOUT_CELLS = 500_000
"""In all the layouts of one arena together."""
_MOST_CHOICES = 32
_LEAST_SIDE = 7
KINDS = ("cave", "hall", "rooms")
_Placed = Annotated[Text, NameOf("placeable")]


class Symbol(Model):
    """What a character of the map stands for. A word, or a list of words, is its `id`."""

    short: ClassVar[str] = "id"

    id: Many[Annotated[str, refers_to("placeable")]] = key(
        [],
        "A creature, or else a terrain, or else an item. From a list, of up to "
        f"{_MOST_CHOICES}, each cell of each layout draws one.",
        "[floor, floor, water]",
    )
    terrain: Many[TerrainId] = key(
        [], "The terrain, if not the arena's floor, or such a list.", "water"
    )
    creature: Many[CreatureId] = key([], "Who starts there, or a list to pick from.", "minion")
    state: State | None = key(None, "The state that it starts in, if not its usual.", "sleeping")
    item: Loot | None = key(None, "What lies there.", "{item: trinket, count: 20}")
    region: Many[Tag] = key([], "The regions that these cells are part of.", "start")

    @model_validator(mode="after")
    def _few_choices(self) -> Self:
        if max(len(self.id), len(self.terrain)) > _MOST_CHOICES:
            raise ValueError(f"A cell can be drawn from at most {_MOST_CHOICES} choices.")
        return self


class Generate(Model):
    """Maps made at random. Everyone placed in one can get to every part of it."""

    kind: Annotated[str, Choice("kind of arena", KINDS)] = key(
        ..., "A `cave`, a `hall` with pillars, or `rooms` with doorways.", "cave"
    )
    width: int = key(25, "Its columns, walls included.", "30", ge=_LEAST_SIDE, le=MAX_ARENA_SIDE)
    height: int = key(13, "Its rows.", "12", ge=_LEAST_SIDE, le=MAX_ARENA_SIDE)
    place: dict[_Placed, Annotated[int, Field(ge=0, lt=MAX_CREATURES)]] = key(
        {},
        "How many of each creature, terrain, item or character of the `legend`. The hero starts "
        "far from the first creature.",
        "{minion: 2, water: 12}",
    )
    clearance: int = key(
        1,
        "The narrowest passage, if that must be wider than those placed in it need.",
        "2",
        ge=1,
        le=MAX_SIZE,
    )


def _box(corners: list[int]) -> list[int]:
    if len(corners) != 4 or corners[0] > corners[2] or corners[1] > corners[3]:
        raise ValueError("A region is `[left, top, right, bottom]`, counted from 0.")
    return corners


class Arena(Model):
    """The map. It has one of `map`, `maps` and `generate`. Each fight draws one of its layouts."""

    map: str | None = key(
        None,
        "Rows of equal length. `@` is the hero, `#` wall, `.` floor and `~` water, and other "
        "terrain has a `symbol` too.",
        '"#@.B#"',
    )
    maps: list[str] = key(
        [], f"Up to {MAX_LAYOUTS} such maps.", '["#@.B#", "#B@#"]', max_length=MAX_LAYOUTS
    )
    generate: Generate | None = key(None, "Or maps made at random.", "{kind: cave}")
    layouts: int = key(
        16,
        "How many layouts are made, if maps are generated or cells are drawn from lists. "
        f"Together they hold at most {MAX_LAYOUT_CELLS:,} cells.",
        "32",
        ge=1,
        le=MAX_LAYOUTS,
    )
    legend: dict[Glyph, Symbol] = key({}, "What other characters stand for.", "{B: minion}")
    floor: TerrainId = key(
        "floor", "What `.` is, and what lies under creatures and items.", "water"
    )
    regions: dict[Tag, Annotated[list[Annotated[int, Field(ge=0)]], AfterValidator(_box)]] = key(
        {}, "Rectangles by name, as `[left, top, right, bottom]` from 0.", "{start: [1, 0, 2, 0]}"
    )

    @property
    def sources(self) -> list[str]:
        """Which of `map`, `maps` and `generate` it has."""
        stated: dict[str, Any] = {
            "map": self.map,
            "maps": self.maps or None,
            "generate": self.generate,
        }
        return [name for name, value in stated.items() if value is not None]
