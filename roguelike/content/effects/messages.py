"""Effects on what the hero learns of a fight, and on how it ends."""

from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from roguelike.content.arguments.areas import build_place
from roguelike.content.arguments.selectors import Who
from roguelike.content.declaring.base import Choice, Tag, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, OnCells
from roguelike.content.formulas.numbered import Prose
from roguelike.content.formulas.templates import build_template
from roguelike.engine.core import codes
from roguelike.engine.script.effects import messages

_RESULTS = {"win": codes.WON, "loss": codes.LOST}


class Say(Effect):
    """Writes a line in the log, if the hero sees the owner or the target, or it is the boss."""

    example: ClassVar[str] = "say: The cauldron tips!"
    short: ClassVar[str] = "text"

    text: Prose = key(
        ...,
        "The line. `{self}` and `{target}` become names, and a formula in braces becomes its "
        "number, unless it rolls dice. Other braces stay as they are.",
        '"{self} has {hp} HP left."',
    )

    def build(self, context: BuildContext) -> messages.Say:
        return messages.Say(build_template(self.text, context))

    def sentence(self, victims: str) -> str:
        return ""


class Reveal(OnCells):
    """Shows the hero where creatures are, as a noise would, or else what is hidden on cells."""

    example: ClassVar[str] = "reveal: {at: {anywhere: true}}"
    short: ClassVar[str] = "who"
    who: Who | None = key(
        None, "The creatures. Without it, hidden traps and items, and the map as it now is.", "self"
    )

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.who is not None and self.at is not None:
            raise ValueError("`reveal` has either `who` or `at`.")
        return self

    def build(self, context: BuildContext) -> messages.RevealCreatures | messages.RevealCells:
        if self.who is None:
            return messages.RevealCells(build_place(self.at, context))
        return messages.RevealCreatures(self.who.build(context))

    def sentence(self, victims: str) -> str:
        if self.who is None:
            return f"reveals what is hidden{self.where()}"
        return "gives itself away" if self.who.group == "self" else f"gives away {self.who}"


class Outcome(Effect):
    """Gives the fight a named outcome, for reports and campaigns."""

    example: ClassVar[str] = "outcome: escaped"
    short: ClassVar[str] = "name"

    name: Tag = key(..., "The name.", "escaped")

    def build(self, context: BuildContext) -> messages.Outcome:
        return messages.Outcome(self.name)

    def sentence(self, victims: str) -> str:
        return ""


class Finish(Effect):
    """Ends the fight when this action's rules have finished."""

    example: ClassVar[str] = "finish: win"
    short: ClassVar[str] = "result"

    result: Annotated[str, Choice("result", _RESULTS)] = key(..., "`win` or `loss`.", "loss")

    def build(self, context: BuildContext) -> messages.Finish:
        return messages.Finish(_RESULTS[self.result])

    def sentence(self, victims: str) -> str:
        return f"ends the fight in a {self.result}"
