"""On whom an effect acts."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from roguelike.content.arguments.areas import Area, build_place
from roguelike.content.declaring.base import Choice, Model, key, refers_to
from roguelike.content.declaring.build_context import SIDES, BuildContext
from roguelike.content.formulas.compiler import subject
from roguelike.content.formulas.formula import Amount, Condition, optional
from roguelike.content.formulas.to_text import clause, spoken
from roguelike.content.keywords import SUBJECTS
from roguelike.engine.model import nodes
from roguelike.engine.script import selectors

_ORDERS = {
    "oldest": selectors.OLDEST,
    "nearest": selectors.NEAREST,
    "weakest": selectors.WEAKEST,
}
_STEPS = {
    "toward": (selectors.TOWARD, "that it stepped up to"),
    "past": (selectors.PAST, "that it stepped past"),
    "away": (selectors.AWAY, "that it stepped away from"),
}
_MOVEMENTS = frozenset(("step", "teleport", "dodge"))


class Who(Model):
    """Some creatures. A single word is all of that group."""

    short: ClassVar[str] = "group"

    group: Annotated[str, refers_to("creatures tags", (*SUBJECTS, *SIDES, "area"))] = key(
        "everyone",
        "`self`, `target`, `hero`, `boss` or `source`; `enemies`, `allies`, `others` or "
        "`everyone`; `area` for everyone in the rule's area; or a creature's id or tag.",
        "allies",
    )
    inside: Area | None = key(None, "Only those in these cells.", "{radius: 2}", "in")
    within: Amount | None = key(None, "Only those within this many steps of the owner.", "3")
    in_view: bool = key(False, "Only those that the owner sees.", "true")
    stepped: Annotated[str, Choice("way", _STEPS)] | None = key(
        None,
        "In a `step`, `teleport` or `dodge` rule: only those beside the owner now but not before "
        "(`toward`), both now and before (`past`), or only before (`away`).",
        "past",
    )
    condition: Condition | None = key(
        None, "Only those for whom, as `target`, this holds.", "target.health < 50%", "if"
    )
    pick: Amount | None = key(None, "Only this many, at random. With `prefer` alone, one.", "2")
    prefer: Annotated[str, Choice("order", _ORDERS)] | None = key(
        None, "Pick the `oldest`, `nearest` or `weakest` ones, not at random.", "nearest"
    )

    @model_validator(mode="after")
    def _one_needs_no_filter(self) -> Self:
        if self.group in SUBJECTS and self.group != "hero" and self.model_fields_set != {"group"}:
            raise ValueError(f"`{self.group}` is one creature. Put an `if` on the step instead.")
        return self

    def build(self, context: BuildContext) -> nodes.Selector:
        """Build the engine's selector."""
        if self.group in SUBJECTS and self.model_fields_set == {"group"}:
            return selectors.Subject(subject(self.group, context))
        crowd = selectors.FilteredGroup(
            context.group("everyone" if self.group == "area" else self.group)
        )
        if self.group == "area" or self.inside is not None:
            crowd.area = build_place(self.inside, context)
        crowd.within = optional(self.within, context)
        crowd.in_view = self.in_view
        if self.stepped is not None:
            crowd.stepped = _STEPS[self.stepped][0]
            if not (context.triggers and context.triggers <= _MOVEMENTS):
                context.fault(
                    "`stepped` works in a rule whose `when` is `step`, `teleport` or `dodge`."
                )
        crowd.condition = optional(self.condition, context)
        crowd.pick = optional(self.pick, context) or (nodes.ONE if self.prefer else None)
        crowd.order = selectors.AT_RANDOM if self.prefer is None else _ORDERS[self.prefer]
        return crowd

    def __str__(self) -> str:
        if self.group in SUBJECTS:
            return SUBJECTS[self.group].phrase
        sides = {"area": "everyone there", "others": "everyone else", "everyone": "everyone"}
        text = f"{'the' if self.group in SIDES else 'every'} {spoken(self.group)}"
        parts: list[Any] = [
            (self.prefer or self.pick) and f"{self.pick or 1} ({self.prefer or 'random'}) of",
            sides.get(self.group, text),
            self.inside and f"in {self.inside}",
            self.within and f"within {self.within}",
            self.in_view and "in view",
            self.stepped and _STEPS[self.stepped][1],
            self.condition and f"where {clause(self.condition.tree)}",
        ]
        return " ".join(part for part in parts if part)
