"""What an effect's declaration is, and the steps of a `do` list that hold them."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from librt.vecs import vec

from roguelike.content.arguments.areas import Area
from roguelike.content.arguments.selectors import Who
from roguelike.content.declaring.base import Many, Model, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.declaring.registry import Entry, Registry
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.amounts import say_chance
from roguelike.content.formulas.formula import Condition, Number, Probability, optional
from roguelike.content.formulas.to_text import clause, joined
from roguelike.engine.core.codes import SELF
from roguelike.engine.model import nodes
from roguelike.engine.script import selectors
from roguelike.engine.script.effects import control

EFFECTS: Registry[Effect] = Registry("step", lambda: EffectEntry)
"""By the word that a step names it with. Declaring one, with an `example`, lists it here."""


class Effect(Model):
    """A declaration. The class name, in snake case, is its word."""

    example: ClassVar[str]
    """A whole step, in YAML."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        EFFECTS.declare(cls)

    def build(self, context: BuildContext) -> nodes.Effect:
        """Build the engine's node."""
        raise NotImplementedError

    def sentence(self, victims: str) -> str:
        """Say what the owner does, as in "heals 2 HP". `victims` are those hit by default."""
        raise NotImplementedError

    @property
    def harms(self) -> bool:
        """Whether it is done against others. A page tells such rules first."""
        return False


class OnVictims(Effect):
    """An effect on everyone else in the area, or else on the other party."""

    who: Who | None = key(
        None, "On whom, if not everyone else in the area, or else the other party.", "enemies"
    )

    def selector(self, context: BuildContext) -> nodes.Selector:
        """Build whom it acts on."""
        return (
            selectors.Victims(context.cause.has_attacker)
            if self.who is None
            else self.who.build(context)
        )

    def whom(self, victims: str) -> str:
        """Say whom it acts on."""
        return str(self.who or victims)

    @property
    def harms(self) -> bool:
        # With a `do` list, that is up to the steps in it.
        return not hasattr(self, "do") and (self.who is None or self.who.group != "self")


class OnOwner(Effect):
    """An effect on the rule's owner."""

    who: Who | None = key(None, "On whom, if not the rule's owner.", "allies")

    def selector(self, context: BuildContext) -> nodes.Selector:
        """Build whom it acts on."""
        return selectors.Subject(SELF) if self.who is None else self.who.build(context)

    def does(self, itself: str, to_others: str) -> str:
        """Say it of the owner, or of those in `who`, who take the place of `{}`."""
        if self.who is None or self.who.group == "self":
            return itself
        return to_others.replace("{}", str(self.who))


class OnCells(Effect):
    """An effect on the rule's area, or else on one cell."""

    at: Area | None = key(
        None, "Where, if not the rule's area, or else its owner's cell or spot.", "{radius: 1}"
    )

    def where(self) -> str:
        """Say where, if the effect says."""
        return "" if self.at is None else f" on {self.at}"


def _effect_in(step: Any) -> str:
    if not isinstance(step, dict):
        raise ValueError("A step is an effect with its value, as in `heal: 2`.")
    words = [word for word in step if word in EFFECTS]
    if len(words) > 1:
        both = "` and `".join(words)
        raise ValueError(f"A step has one effect, not `{both}`. Start each with `- `.")
    if not words:
        strays = [word for word in step if word not in EffectEntry.keys()]  # noqa: SIM118
        if not strays:
            raise ValueError("This step has no effect. Add one, or a `do` list.")
        raise ValueError(f"There is no effect `{strays[0]}`.{did_you_mean(strays[0], EFFECTS)}")
    return str(words[0])


Steps = Many[Annotated[Any, *EFFECTS.annotations(_effect_in)]]


class EffectEntry(Entry):
    """One effect in a `do` list. These keys may stand beside it, and apply in this order."""

    value: Number | None = key(None, "A number worked out once, as `value` in the step.", "1..6")
    area: Area | None = key(None, "The area for this step.", "{radius: 1}")
    condition: Condition | None = key(None, "Only if this holds.", "health < 50%", "if")
    chance: Probability | None = key(None, "Only with this chance.", "25%")
    otherwise: Steps = key([], "What to do if it does not happen.", "{heal: 1}", "else")

    def build(self, context: BuildContext) -> nodes.Effect:
        """Build the effect, within whatever stands beside it."""
        effect: nodes.Effect = self.declaration.build(context.at(self.word))
        if self.model_fields_set == {"declaration"}:
            return effect
        step = control.Block(vec[nodes.Effect]([effect]))
        step.value = optional(self.value, context.at("value"))
        step.area = None if self.area is None else self.area.build(context.at("area"))
        step.condition = optional(self.condition, context.at("if"))
        step.chance = optional(self.chance, context.at("chance"))
        step.otherwise = build_steps(self.otherwise, context.at("else"))
        return step

    def sentence(self, victims: str) -> str:
        """Say what the owner does, and when."""
        victims = victims if self.area is None else f"everyone in {self.area}"
        text: str = self.declaration.sentence(victims)
        notes = [
            self.value and f"`value` is {self.value}",
            self.condition and f"if {clause(self.condition.tree)}",
            self.chance and say_chance(self.chance.tree),
            (instead := say_steps(self.otherwise, victims)) and f"otherwise {instead}",
        ]
        details = "; ".join(note for note in notes if note)
        if not text or not details:
            return text
        # After several steps, the details would seem to be about the last alone.
        several = len(getattr(self.declaration, "steps", ())) > 1
        return f"({details}) {text}" if several else f"{text} ({details})"


def build_steps(steps: list[EffectEntry], context: BuildContext) -> vec[nodes.Effect]:
    """Build a `do` list."""
    return vec[nodes.Effect]([step.build(context.at(index)) for index, step in enumerate(steps)])


def say_steps(steps: list[EffectEntry], victims: str = "the target") -> str:
    """Say a `do` list as a sentence with no subject."""
    return joined([text for step in steps if (text := step.sentence(victims))])
