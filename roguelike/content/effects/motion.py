"""Effects that bring in, move or turn a creature."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from roguelike.content.effects.base import (
    Effect,
    OnOwner,
    OnVictims,
    Steps,
    build_steps,
    say_steps,
)
from roguelike.content.effects.conditions import State
from roguelike.content.formulas.formula import Amount, Count, Number, optional
from roguelike.content.formulas.phrasing import counted
from roguelike.content.models.base import Among, CreatureId, Some, Tag, key
from roguelike.content.models.places import Area, build_point
from roguelike.content.site import Site
from roguelike.content.words import STATES
from roguelike.engine.effects import motion, summoning

_WAYS = {
    "target": motion.FACE_TOWARD,
    "away": motion.FACE_AWAY,
    "back": motion.FACE_BACK,
    "random": motion.FACE_ANYWHERE,
}


class Summon(Effect):
    """Brings in creatures, as many as fit, on the owner's side."""

    example: ClassVar[str] = "summon: {creature: minion, count: 4, at: {cross: 1}}"
    short: ClassVar[str] = "creature"

    creature: Some[CreatureId] = key(..., "The creature, or a list to pick each from.", "minion")
    count: Amount = key(1, "How many.", "2..3")
    at: Area | None = key(None, "On random free cells of this area, not the nearest.", "{ring: 2}")
    state: State | None = key(None, "The state that they start in, if not their usual.", "sleeping")
    delay: Amount = key(2, "The turns before their first action.", "0")
    faction: Tag | None = key(None, "Their side: `hero`, `monsters` or any other.", "hero")
    hp: Count | None = key(None, "Their HP, if they are not unhurt.", "hp / 2")
    level: Count | None = key(None, "Their level.", "hero.level")
    regular: bool = key(
        False, "They are not `summoned`, so `summon_rewards` does not cap their drops.", "true"
    )
    do: Steps = key([], "What follows for each, as the target.", "{apply: slow}")

    def build(self, site: Site) -> summoning.Summon:
        kinds = [site.linker.creature(name) for name in self.creature]
        near = build_point(None, site)
        effect = summoning.Summon(site.cause, kinds, near, self.delay.build(site))
        effect.count = self.count.build(site)
        effect.place = None if self.at is None else self.at.build(site)
        effect.state = 0 if self.state is None else STATES[self.state].code
        effect.faction = None if self.faction is None else site.label(self.faction)
        effect.hp = optional(self.hp, site)
        effect.level = optional(self.level, site)
        effect.regular = self.regular
        effect.effects = build_steps(self.do, site.at("do"))
        return effect

    def sentence(self, victims: str) -> str:
        text = counted(self.creature, self.count.tree)
        after = say_steps(self.do, "each")
        return f"summons {text}{f' in {self.at}' * bool(self.at)}{f' and {after}' * bool(after)}"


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

    def build(self, site: Site) -> motion.Walk:
        place = self.toward or self.away_from
        assert place is not None
        blocked = build_steps(self.blocked, site.at("blocked"))
        return motion.Walk(place.build(site), self.toward is None, blocked)

    def sentence(self, victims: str) -> str:
        way = f"towards {self.toward}" if self.toward else f"away from {self.away_from}"
        blocked = say_steps(self.blocked, victims)
        return f"steps {way}{f' (if it cannot, {blocked})' * bool(blocked)}"


class Teleport(OnOwner):
    """Moves a creature to a random free cell of an area, which may be written in its place."""

    example: ClassVar[str] = "teleport: {anywhere: true, seen: false}"
    short: ClassVar[str] = "to"

    to: Area = key({"anywhere": True}, "Where.", "{radius: 1, around: hero}")

    @classmethod
    def expand(cls, value: Any) -> Any:
        own_keys = isinstance(value, dict) and (not value or "to" in value or "who" in value)
        return value if own_keys else {"to": value}

    def build(self, site: Site) -> motion.Teleport:
        return motion.Teleport(self.selector(site), self.to.build(site))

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

    def build(self, site: Site) -> motion.Push:
        distance = self.distance.build(site)
        effect = motion.Push(self.selector(site), self.origin.build(site), distance)
        effect.over = self.over
        effect.if_blocked = build_steps(self.blocked, site.at("blocked"))
        return effect

    def sentence(self, victims: str) -> str:
        way = "over its head, by" if self.over else "back by"
        blocked = say_steps(self.blocked)
        after = f" (against an obstacle, {blocked})" * bool(blocked)
        return f"throws {self.whom(victims)} {way} {self.distance}{after}"


class Face(OnOwner):
    """Turns a creature. A step turns it too, unless it is `stiff`."""

    example: ClassVar[str] = "face: target"
    short: ClassVar[str] = "way"

    way: Annotated[str, Among("way to face", _WAYS)] = key(
        "target", "To the `target`, `away` from it, `back` or at `random`.", "back"
    )
    straight: bool = key(False, "Only along rows and columns.", "true")

    def build(self, site: Site) -> motion.Face:
        return motion.Face(self.selector(site), _WAYS[self.way], self.straight)

    def sentence(self, victims: str) -> str:
        way = {"target": "to its foe", "random": "at random"}.get(self.way, self.way)
        return self.does(f"turns {way}", f"turns {{}} {way}")
