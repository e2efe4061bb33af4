"""Effects that decide where, when and how often other steps run."""

from typing import Any, ClassVar, Self

from pydantic import model_validator

from roguelike.content.arguments.areas import Area, build_point
from roguelike.content.declaring.base import Model, Text, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, OnVictims, Steps, build_steps, say_steps
from roguelike.content.formulas.formula import Amount, Number, optional
from roguelike.content.formulas.to_text import listed
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.encounter import Encounter
from roguelike.engine.script.effects import control


class Do(Effect):
    """Runs several steps under one `if`, `chance`, `area` or `value`."""

    example: ClassVar[str] = "{if: health < 50%, do: [{heal: 5}, {become: fleeing}]}"
    short: ClassVar[str] = "steps"

    steps: Steps = key(..., "The steps, which are written in place of this mapping.", "{heal: 5}")

    @classmethod
    def expand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) and "steps" in value else {"steps": value}

    def build(self, context: BuildContext) -> control.Block:
        return control.Block(build_steps(self.steps, context))

    def sentence(self, victims: str) -> str:
        return say_steps(self.steps, victims)


class Each(OnVictims):
    """Runs steps for each of some creatures as the `target`, or each cell as the `spot`."""

    example: ClassVar[str] = "each: {who: allies, do: {heal: {amount: 5, who: target}}}"

    cell: Area | None = key(None, "The cells, in place of `who`.", "{ring: 2}")
    do: Steps = key(..., "The steps.", "{damage: 3}")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.who is not None and self.cell is not None:
            raise ValueError("`each` has either `who` or `cell`.")
        return self

    def build(self, context: BuildContext) -> control.Each | control.EachCell:
        if self.cell is None:
            return control.Each(self.selector(context), build_steps(self.do, context.at("do")))
        steps = build_steps(self.do, context.at("do").replace(around_spot=True))
        return control.EachCell(self.cell.build(context), steps)

    def sentence(self, victims: str) -> str:
        if self.cell is None:
            return say_steps(self.do, self.whom(victims))
        steps = say_steps(self.do, "whoever is there")
        return steps and f"{steps} (at each cell of {self.cell})"


class Repeat(Effect):
    """Runs steps several times. `value` counts from 1."""

    example: ClassVar[str] = "repeat: {times: 3, do: attack}"

    times: Amount = key(..., "How often.", "2..4")
    do: Steps = key(..., "The steps.", "attack")

    def build(self, context: BuildContext) -> control.Repeat:
        return control.Repeat(self.times.build(context), build_steps(self.do, context.at("do")))

    def sentence(self, victims: str) -> str:
        steps = say_steps(self.do, victims)
        return steps and f"{steps}, {self.times.counting('time')}"


class Option(Model):
    """One of the choices of `one_of`."""

    short: ClassVar[str] = "do"

    weight: Amount = key(1, "How likely it is, against the others.", "3")
    do: Steps = key(..., "The steps.", "{heal: 5}")

    @classmethod
    def expand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) and "do" in value else {"do": value}


class OneOf(Effect):
    """Runs one of a list, at random. Each is a step, or has a `weight` and a `do`."""

    example: ClassVar[str] = "one_of: [{apply: slow}, {weight: 3, do: {apply: burning}}]"
    short: ClassVar[str] = "options"

    options: list[Option] = key(..., "The list, written in place of this mapping.", "[{heal: 5}]")

    def build(self, context: BuildContext) -> control.OneOf:
        return control.OneOf(
            [
                control.Block(build_steps(option.do, context.at(index, "do")))
                for index, option in enumerate(self.options)
            ],
            [option.weight.build(context) for option in self.options],
        )

    def sentence(self, victims: str) -> str:
        choices = [say_steps(option.do, victims) for option in self.options]
        if not any(choices):
            return ""
        return "either " + listed([choice or "does nothing more" for choice in choices], "or")


class Later(Effect):
    """Marks cells now and runs the steps there after a delay, even if the owner has died."""

    example: ClassVar[str] = "later: {turns: 2, area: {radius: 1}, do: {damage: 10..20}}"

    turns: Amount = key(..., "After how long.", "2")
    area: Area | None = key(None, "The cells, if not the rule's area.", "{radius: 1}")
    name: Text = key("", "What the log calls it, if not by the rule's name.", "falling rocks")
    do: Steps = key(..., "The steps. They have no attacker, and spare nobody.", "{damage: 10}")
    stand_here: bool = key(
        False,
        "The mark is a place to be, and no danger. The steps can ask `caught(hero)`.",
        "true",
    )

    def build(self, context: BuildContext) -> control.Later:
        cause = context.linker.book.add(EffectSource(context.path, context.cause.holder))
        cause.id = context.cause.id
        cause.name = self.name or context.cause.name
        cause.has_attacker = False
        cause.stand_here = self.stand_here
        # An encounter's name would not tell one of its marks from another.
        own_name = context.cause.has_attacker or isinstance(cause.holder, Encounter)
        cause.named = bool(self.name) or own_name or context.cause.named
        inner = context.replace(
            source=cause, around_spot=True, has=frozenset(), triggers=frozenset()
        )
        cause.effects = build_steps(self.do, inner.at("do"))
        area = None if self.area is None else self.area.build(context.at("area"), marked=True)
        around = None if self.area is None else self.area.around
        spot = build_point(around if isinstance(around, str) else None, context)
        from_owner = around == "self" or not context.around_spot
        cause.shot = area is not None and area.is_shot() and from_owner
        effect = control.Later(cause, self.turns.build(context), area, spot)
        effect.exits = None if self.area is None else optional(self.area.leave_exit, context)
        return effect

    def sentence(self, victims: str) -> str:
        steps = say_steps(self.do, "everyone there")
        place = " as a place to stand" if self.stand_here else ""
        wait = self.turns.counting("turn")
        then = f"and, {wait} later, {steps}" if steps else f"for {wait}"
        return f"marks {self.area or 'the area'}{place} {then}"


class Chain(OnVictims):
    """Runs steps on a creature, then jumps to a neighbour not yet reached, and so on."""

    example: ClassVar[str] = "chain: {value: 12, next: value / 2, do: {damage: value}}"

    value: Number = key(..., "The `value` for the first.", "5..9")
    next: Number = key(..., "The `value` for each next. Under 1, the chain ends.", "value - 2")
    spares_self: bool = key(False, "It never jumps to the owner.", "true")
    do: Steps = key(..., "The steps, with each as the target.", "{damage: value}")

    def build(self, context: BuildContext) -> control.Chain:
        steps = build_steps(self.do, context.at("do"))
        first, then = self.value.build(context), self.next.build(context)
        effect = control.Chain(self.selector(context), first, then, steps)
        effect.spares_owner = self.spares_self
        return effect

    def sentence(self, victims: str) -> str:
        steps = say_steps(self.do, self.whom(victims))
        return steps and f"{steps} (`value` is {self.value}), and jumps on to neighbours"
