"""Effects that move or turn a creature."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from roguelike.content.arguments.areas import Area
from roguelike.content.declaring.base import Choice, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, OnOwner, OnVictims, Steps, build_steps, say_steps
from roguelike.content.formulas.formula import Formula, Number
from roguelike.content.formulas.to_text import negated
from roguelike.engine.script.effects import motion

_WAYS = {
    "target": motion.FACE_TOWARD,
    "away": motion.FACE_AWAY,
    "back": motion.FACE_BACK,
    "random": motion.FACE_ANYWHERE,
}


class Step(Effect):
    """The owner takes one step, which takes the time that its speed gives."""

    example: ClassVar[str] = "step: {away_from: target}"
    short: ClassVar[str] = "toward"

    toward: Area | None = key(None, "Towards the nearest cell of this area.", "ahead")
    away_from: Area | None = key(None, "Or away from it.", "target")
    blocked: Steps = key([], "What follows if there is no such step.", "{face: back}")

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.toward is None) == (self.away_from is None):
            raise ValueError("A step has either `toward` or `away_from`.")
        return self

    def build(self, context: BuildContext) -> motion.Walk:
        place = self.toward or self.away_from
        assert place is not None
        blocked = build_steps(self.blocked, context.at("blocked"))
        return motion.Walk(place.build(context), self.toward is None, blocked)

    def sentence(self, victims: str) -> str:
        way = f"towards {self.toward}" if self.toward else f"away from {self.away_from}"
        blocked = say_steps(self.blocked, victims)
        return f"steps {way} (if blocked, {blocked})" if blocked else f"steps {way}"


class Teleport(OnOwner):
    """Moves a creature to a random free cell of an area, which may be written in its place."""

    example: ClassVar[str] = "teleport: {anywhere: true, seen: false}"
    short: ClassVar[str] = "to"

    to: Area = key({"anywhere": True}, "Where.", "{radius: 1, around: hero}")

    @classmethod
    def expand(cls, value: Any) -> Any:
        own_keys = isinstance(value, dict) and (not value or "to" in value or "who" in value)
        return value if own_keys else {"to": value}

    def build(self, context: BuildContext) -> motion.Teleport:
        return motion.Teleport(self.selector(context), self.to.build(context))

    def sentence(self, victims: str) -> str:
        return self.does(f"teleports into {self.to}", f"teleports {{}} into {self.to}")


class Push(OnVictims):
    """Knocks a creature back, onto whatever is there. Walls, ledges and creatures stop it."""

    example: ClassVar[str] = "push: 2"
    short: ClassVar[str] = "distance"

    distance: Number = key(1, "How many cells. A negative number pulls.", "-3")
    origin: Area = key("self", "Away from what.", "spot", "from")
    over: bool = key(False, "Throws it over the origin instead, and that far beyond.", "true")
    blocked: Steps = key([], "What follows if it is stopped short.", "{damage: 3}")

    def build(self, context: BuildContext) -> motion.Push:
        distance = self.distance.build(context)
        effect = motion.Push(self.selector(context), self.origin.build(context), distance)
        effect.over = self.over
        effect.has_attacker = context.cause.has_attacker
        effect.if_blocked = build_steps(self.blocked, context.at("blocked"))
        return effect

    def sentence(self, victims: str) -> str:
        verb, way, distance = "throws", "overhead" if self.over else "back", self.distance
        if not self.over and (pull := negated(distance.tree)):
            verb, way, distance = "pulls", "closer", Formula("", pull)
        blocked = say_steps(self.blocked)
        after = f" (against an obstacle, {blocked})" if blocked else ""
        return f"{verb} {self.whom(victims)} {distance.counting('cell')} {way}{after}"


class Swap(OnVictims):
    """The owner changes places with a creature, or crosses over one that is large or anchored."""

    example: ClassVar[str] = "swap"
    short: ClassVar[str] = "who"

    def build(self, context: BuildContext) -> motion.Swap:
        return motion.Swap(self.selector(context))

    def sentence(self, victims: str) -> str:
        return f"changes places with {self.whom(victims)}"


class Face(OnOwner):
    """Turns a creature. A step turns it too, unless it is `stiff`."""

    example: ClassVar[str] = "face: target"
    short: ClassVar[str] = "way"

    way: Annotated[str, Choice("way to face", _WAYS)] = key(
        "target", "To the `target`, `away` from it, `back` or at `random`.", "back"
    )
    straight: bool = key(False, "Only along rows and columns.", "true")

    def build(self, context: BuildContext) -> motion.Face:
        return motion.Face(self.selector(context), _WAYS[self.way], self.straight)

    def sentence(self, victims: str) -> str:
        way = {"target": "to the target", "random": "at random"}.get(self.way, self.way)
        return self.does(f"turns {way}", f"turns {{}} {way}")
