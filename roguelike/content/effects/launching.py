"""The effects that send projectiles off, and that stop them."""

from typing import Annotated, ClassVar

from roguelike.content.arguments.areas import (
    Area,
    Direction,
    build_place,
    build_pointing,
    say_direction,
)
from roguelike.content.declaring.base import Choice, Color, Glyph, Text, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, Steps, build_steps, say_steps
from roguelike.content.formulas.formula import Amount, Number, optional, up_to
from roguelike.content.formulas.to_text import listed, so_many
from roguelike.engine.core.limits import MAX_FLIGHT, MAX_LAUNCHED
from roguelike.engine.model.definitions import ProjectileKind
from roguelike.engine.script.effects import launching


class Deflect(Effect):
    """Strikes down the other sides' projectiles on some cells, or sends them back."""

    example: ClassVar[str] = "deflect: {at: {radius: 1}, back: true}"
    short: ClassVar[str] = "at"

    at: Area | None = key(None, "Where, if not the rule's area.", "{radius: 1}")
    back: bool = key(
        False, "Each flies back the way that it came, at full range, as the owner's.", "true"
    )

    def build(self, context: BuildContext) -> launching.Deflect:
        return launching.Deflect(build_place(self.at, context.at("at")), self.back)

    def sentence(self, victims: str) -> str:
        where = f" in {self.at}" if self.at else ""
        return f"{'sends back' if self.back else 'strikes down'} the projectiles{where}"


class Launch(Effect):
    """Sends projectiles across the map over turns. Each marks the cells of its next move."""

    example: ClassVar[str] = "launch: {name: boulder, glyph: o, speed: 2, do: {damage: 10}}"

    name: Text = key("", "What one is called, if not by the rule's name.", "boulder")
    glyph: Glyph = key("*", "Its character on the map.", "o")
    color: Color | None = key(None, "Its colour, if not its owner's.", '"#7fbf5f"')
    origin: Area = key("self", "Where from. Each cell of an area launches.", "spot", "from")
    toward: Direction | None = key(
        None, "A place or a point of the compass. Without it, the target or the aim.", "north"
    )
    rotate: Number | None = key(None, "Degrees to turn that direction, clockwise.", "15 * turn")
    eight_ways: bool = key(False, "Each flies along a row, a column or a diagonal.", "true")
    count: Annotated[Amount, up_to(MAX_LAUNCHED)] = key(
        1, f"How many, up to {MAX_LAUNCHED}. Several form a ring, unless they have a `spread`.", "8"
    )
    spread: Amount | None = key(None, "The degrees between two neighbours in a fan.", "20")
    speed: Annotated[Amount, up_to(MAX_FLIGHT)] = key(
        1, "Cells a turn. Under 1, it waits between cells. The hero's first moves at once.", "2"
    )
    range: Annotated[Amount, up_to(MAX_FLIGHT)] = key(
        20, f"The cells that it flies, up to {MAX_FLIGHT:,}.", "8"
    )
    pierce: bool = key(False, "It flies on through those that it hits, and hits each once.", "true")
    bounces: Annotated[Amount, up_to(MAX_FLIGHT)] = key(0, "How often it bounces off walls.", "2")
    returns: bool = key(False, "Where it would end, it turns and flies back to its owner.", "true")
    homing: int = key(
        0, "The degrees that it can turn towards the target after each move.", "45", ge=0, le=180
    )
    hits: Annotated[str, Choice("side", ("others", "enemies"))] = key(
        "others", "Whom it hits: all `others` than its owner, or not its owner's allies.", "enemies"
    )
    do: Steps = key([], "The steps of a hit, with the one hit as the target.", "{damage: 10}")
    land: Steps = key(
        [], "The steps where it ends, as the `spot`.", "{area: {radius: 1}, damage: 5}"
    )

    def build(self, context: BuildContext) -> launching.Launch:
        kind = context.linker.book.add(ProjectileKind(context.path, context.cause.holder))
        kind.id = context.cause.id
        kind.name = self.name or context.cause.name
        kind.has_attacker = context.cause.has_attacker
        kind.named = True
        kind.glyph, kind.color = self.glyph, self.color or ""
        kind.pierces, kind.returns, kind.homing = self.pierce, self.returns, float(self.homing)
        kind.spares_allies = self.hits == "enemies"
        inner = context.replace(
            source=kind, around_spot=True, has=frozenset(), triggers=frozenset()
        )
        kind.effects = build_steps(self.do, inner.at("do"))
        kind.landing = build_steps(self.land, inner.at("land"))
        pointing = build_pointing(self.toward, self.rotate, context)
        pointing.eight_ways = self.eight_ways
        effect = launching.Launch(kind, self.origin.build(context.at("from")), pointing)
        effect.count = self.count.build(context)
        effect.spread = optional(self.spread, context)
        effect.speed = self.speed.build(context)
        effect.range = self.range.build(context)
        effect.bounces = self.bounces.build(context)
        return effect

    @property
    def harms(self) -> bool:
        return True

    def sentence(self, victims: str) -> str:
        shots = so_many([self.name or "shot"], self.count.tree)
        if self.count.number != 1 and self.spread is None:
            text = f"launches a ring of {shots}"
        else:
            text = f"launches {shots} {say_direction(self.toward)}"
        manners = [
            f"flies {self.speed.counting('cell')} a turn",
            self.eight_ways and "goes in one of eight directions",
            self.pierce and "pierces",
            self.bounces.number != 0 and "bounces",
            self.homing and "homes in",
            self.returns and "returns",
            (hit := say_steps(self.do, "whoever is hit")) and hit,
            (landing := say_steps(self.land, "whoever is there")) and f"at the end {landing}",
        ]
        each = "which" if self.count.number == 1 else "each"
        return f"{text} ({each} {listed([str(manner) for manner in manners if manner])})"
