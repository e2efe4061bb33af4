"""Effects on a creature's statuses, state and next action."""

from typing import Annotated, ClassVar

from roguelike.content.arguments.areas import Area
from roguelike.content.declaring.base import Choice, Many, Some, StatusId, key, refers_to
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import OnOwner, OnVictims
from roguelike.content.formulas.formula import Amount, Number, optional
from roguelike.content.formulas.to_text import listed, spoken
from roguelike.content.keywords import STATES
from roguelike.engine.core import codes
from roguelike.engine.script.effects import statuses

STACKINGS = {
    "longer": codes.STACK_LONGER,
    "add": codes.STACK_ADD,
    "reset": codes.STACK_RESET,
    "ignore": codes.STACK_IGNORE,
}
Stacking = Annotated[str, Choice("way to stack", STACKINGS)]
State = Annotated[str, Choice("state", STATES)]
ActionName = Annotated[str, refers_to("actions")]
_HARMFUL = "harmful"


class Apply(OnVictims):
    """Gives a status."""

    example: ClassVar[str] = "apply: {buff: poison, turns: 4}"
    short: ClassVar[str] = "buff"

    buff: StatusId = key(..., "The status.", "poison")
    turns: Amount | None = key(None, "For how long, if not the status's usual time.", "7..9")
    power: Number = key(0, "A number for the status's own rules to read.", "10")
    stacking: Stacking | None = key(None, "How it stacks, if not in its usual way.", "add")

    def build(self, context: BuildContext) -> statuses.Apply:
        effect = statuses.Apply(
            self.selector(context), context.cause, context.linker.status(self.buff)
        )
        effect.turns = optional(self.turns, context)
        effect.power = self.power.build(context)
        effect.stacking = -1 if self.stacking is None else STACKINGS[self.stacking]
        return effect

    def sentence(self, victims: str) -> str:
        length = f" for {self.turns.counting('turn')}" if self.turns else ""
        status, whom = spoken(self.buff), self.whom(victims)
        is_adjective = status.endswith(("ed", "burning"))
        if whom == "itself":
            return f"{'is' if is_adjective else 'gains'} {status}{length}"
        return f"{'leaves' if is_adjective else 'gives'} {whom} {status}{length}"


class Cure(OnOwner):
    """Ends statuses."""

    example: ClassVar[str] = "cure: [poison, burning]"
    short: ClassVar[str] = "buff"

    buff: Some[Annotated[str, refers_to("buffs tags", (_HARMFUL,))]] = key(
        ..., "Their ids or tags, or `harmful` for all that are.", "[poison]"
    )

    def build(self, context: BuildContext) -> statuses.Cure:
        labels = context.labels(self.buff)
        return statuses.Cure(self.selector(context), labels, _HARMFUL in self.buff)

    def sentence(self, victims: str) -> str:
        statuses = listed(
            ["all harmful statuses" if name == _HARMFUL else spoken(name) for name in self.buff]
        )
        return self.does(f"ends {statuses}", f"rids {{}} of {statuses}")


class Become(OnOwner):
    """Changes what a monster is doing."""

    example: ClassVar[str] = "become: fleeing"
    short: ClassVar[str] = "state"

    state: State = key(..., "The new state.", "hunting")

    def build(self, context: BuildContext) -> statuses.Become:
        return statuses.Become(self.selector(context), STATES[self.state].code)

    def sentence(self, victims: str) -> str:
        verb = "turns" if self.state == "passive" else "starts"
        return self.does(f"{verb} {self.state}", f"sets {{}} {self.state}")


class Alert(OnOwner):
    """Wakes monsters that are not passive, and calls them to a cell and the enemy on it."""

    example: ClassVar[str] = "alert: {who: allies, to: hero}"
    short: ClassVar[str] = "who"

    to: Area = key("self", "Where they go.", "target")

    def build(self, context: BuildContext) -> statuses.Alert:
        return statuses.Alert(self.selector(context), self.to.build(context))

    def sentence(self, victims: str) -> str:
        return self.does(f"heads for {self.to}", f"calls {{}} to {self.to}")


class Interrupt(OnVictims):
    """Makes a creature lose the move that it is winding up."""

    example: ClassVar[str] = "interrupt: self"
    short: ClassVar[str] = "who"

    def build(self, context: BuildContext) -> statuses.Interrupt:
        return statuses.Interrupt(self.selector(context))

    def sentence(self, victims: str) -> str:
        return f"interrupts {self.whom(victims)}"


class Delay(OnVictims):
    """Delays a creature's next action."""

    example: ClassVar[str] = "delay: {turns: 2, who: self}"
    short: ClassVar[str] = "turns"

    turns: Amount = key(..., "By how long.", "1")

    def build(self, context: BuildContext) -> statuses.Delay:
        return statuses.Delay(self.selector(context), self.turns.build(context))

    def sentence(self, victims: str) -> str:
        whom, turns = self.whom(victims), self.turns.counting("turn")
        return f"waits {turns}" if whom == "itself" else f"makes {whom} lose {turns}"


class Ready(OnOwner):
    """Takes turns off the cooldowns of a creature's moves and abilities, its items' too."""

    example: ClassVar[str] = "ready: 2"
    short: ClassVar[str] = "turns"

    turns: Amount = key(..., "How many.", "2")
    only: Many[ActionName] = key([], "The moves or abilities, if not all.", "[drink]")

    def build(self, context: BuildContext) -> statuses.ChangeCooldowns:
        turns = self.turns.build(context)
        return statuses.ChangeCooldowns(self.selector(context), turns, self.only, adds=False)

    def sentence(self, victims: str) -> str:
        less = f"takes {self.turns.counting('turn')} off {_cooldowns(self.only)}"
        return self.does(less, f"{less} for {{}}")


class Unready(OnVictims):
    """Adds turns to those cooldowns. What has a cooldown and is ready must wait that long."""

    example: ClassVar[str] = "unready: 2"
    short: ClassVar[str] = "turns"

    turns: Amount = key(..., "How many.", "2")
    only: Many[ActionName] = key([], "The moves or abilities, if not all.", "[drink]")

    def build(self, context: BuildContext) -> statuses.ChangeCooldowns:
        turns = self.turns.build(context)
        return statuses.ChangeCooldowns(self.selector(context), turns, self.only, adds=True)

    def sentence(self, victims: str) -> str:
        more = f"adds {self.turns.counting('turn')} to {_cooldowns(self.only)}"
        return more if (whom := self.whom(victims)) == "itself" else f"{more} for {whom}"


def _cooldowns(only: list[str]) -> str:
    names = listed([spoken(name) for name in only])
    return f"the {names} cooldown{'s' if only[1:] else ''}" if only else "all cooldowns"
