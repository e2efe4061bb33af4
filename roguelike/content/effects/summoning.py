"""The effect that brings creatures into a fight."""

from typing import ClassVar

from roguelike.content.arguments.areas import Area, build_point
from roguelike.content.declaring.base import CreatureId, Some, Tag, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, Steps, build_steps, say_steps
from roguelike.content.effects.statuses import State
from roguelike.content.formulas.formula import Amount, Count, HitPoints, optional
from roguelike.content.formulas.to_text import so_many
from roguelike.content.keywords import STATES
from roguelike.engine.script.effects import summoning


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
    hp: HitPoints | None = key(None, "Their HP, if they are not unhurt.", "hp / 2")
    level: Count | None = key(None, "Their level.", "hero.level")
    regular: bool = key(
        False, "They are not `summoned`, so `summon_rewards` does not cap their drops.", "true"
    )
    do: Steps = key([], "What follows for each, as the target.", "{apply: slow}")

    def build(self, context: BuildContext) -> summoning.Summon:
        kinds = [context.linker.creature(name) for name in self.creature]
        near = build_point(None, context)
        effect = summoning.Summon(context.cause, kinds, near, self.delay.build(context))
        effect.count = self.count.build(context)
        effect.place = None if self.at is None else self.at.build(context)
        effect.state = 0 if self.state is None else STATES[self.state].code
        effect.faction = None if self.faction is None else context.label(self.faction)
        effect.hp = optional(self.hp, context)
        effect.level = optional(self.level, context)
        effect.regular = self.regular
        effect.effects = build_steps(self.do, context.at("do"))
        return effect

    def sentence(self, victims: str) -> str:
        text = so_many(self.creature, self.count.tree)
        after = say_steps(self.do, "each")
        text += f" in {self.at}" if self.at else ""
        return f"summons {text} and {after}" if after else f"summons {text}"
