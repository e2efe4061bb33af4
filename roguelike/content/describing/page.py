"""The one walk over a definition: the lines of its page, each of them hidden or shown."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model
from roguelike.content.describing import facts
from roguelike.content.describing.line import Line, reworded
from roguelike.content.describing.naming import name_of, with_names
from roguelike.content.describing.rule_text import sentence, tell, terms
from roguelike.content.effects.base import Effect, Steps, say_steps
from roguelike.content.effects.control import Do
from roguelike.content.effects.variables import Assigning
from roguelike.content.formula_syntax import source_of
from roguelike.content.formulas.amounts import say_amount
from roguelike.content.formulas.checker import split
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import (
    chain,
    clause,
    has_plain_words,
    listed,
    number_phrase,
    spoken,
)
from roguelike.content.keywords import STATS
from roguelike.content.models import creatures, encounters, kinds, rules
from roguelike.content.parts import models_in
from roguelike.content.paths import model_at
from roguelike.wording import capitalized

_CHANGES = {"+": "raised by", "-": "lowered by", "*": "multiplied by", "/": "divided by"}
_ON_SCREEN = ("hp", "max_hp", "strength", "xp", "level", "charges", "amount")


@lru_cache(maxsize=512)
def page_of(content: Content, section: str, name: str) -> list[Line]:
    """Tell what a definition does, with what it does to others first and its defences last."""
    return list(_Writer(content, section, name).lines())


def shown_lines(content: Content, section: str, name: str) -> list[Line]:
    """List the lines of a page that players read."""
    return [line for line in page_of(content, section, name) if not line.hidden]


def ability_text(content: Content, path: str) -> str:
    """Say what the ability at a path does and what it costs, as players read it."""
    section, name, *_ = path.split(".")
    return "".join(line.text for line in shown_lines(content, section, name) if line.path == path)


def offer_text(content: Content, path: str) -> str:
    """Say what the reward or ware at a path gives."""
    offer = model_at(content, path)
    if not offer.do:
        return str(offer.description)
    steps = [] if offer.description else _shown_steps(with_names(content, offer).do, set())
    return offer.description or sentence(say_steps(steps, "itself") or "gains something lasting")


def _shown_steps(steps: Steps, variables: set[str]) -> Steps:
    """Leave out the steps that only change numbers that the screen does not show."""
    shown = {*variables, *_ON_SCREEN}

    def is_seen(effect: Effect) -> bool:
        if isinstance(effect, Assigning):
            return any(split(path)[1] in shown for path in effect.numbers)
        return not isinstance(effect, Do) and bool(effect.sentence("you"))

    return [step for step in steps if any(map(is_seen, models_in(step, Effect)))]


def _harms(action: rules.Action) -> bool:
    return any(effect.harms for effect in models_in(action.do, Effect))


def _say_modifier(stat: str, formula: Formula) -> str:
    tree, noun = formula.tree, STATS[stat].phrase if stat in STATS else number_phrase(stat)
    if tree.name in _CHANGES and tree.operands[0].name == "value":
        return sentence(f"{noun} is {_CHANGES[tree.name]} {say_amount(tree.operands[1])}")
    return sentence(f"{noun} is {formula}")


class _Writer:
    def __init__(self, content: Content, section: str, name: str) -> None:
        self.content = content
        self.model = model = with_names(content, content.model(section, name))
        self.path = f"{section}.{name}"
        self.variables = {key for key, one in getattr(model, "vars", {}).items() if one.show}
        """Those that are on screen."""
        self.variables |= set(getattr(model, "shown", ()))
        self.is_hero = section == "heroes"
        self.target = "whoever is there" if section in ("gases", "terrain") else "the target"
        """Whom its steps act on, if they do not say."""
        if section == "creatures" and model.faction != "hero":
            self.target = "you"

    def lines(self) -> Iterator[Line]:
        model = self.model
        if isinstance(model, encounters.Encounter):
            yield from self._goal(model)
        if isinstance(model, kinds.Reactive):
            yield from self._behaviour(model, self.path)
        if isinstance(model, creatures.Creature):
            yield from self._statuses(model)
        yield from facts.nature(model, self.content)
        if isinstance(model, creatures.Creature):
            if gear := facts.gear(self.content, model):
                yield Line(f"Has {gear}.", hidden=self.is_hero)
            yield from facts.drops(self.content, model)
        phases = getattr(model, "phases", {})
        for key, phase in phases.items():
            yield from self._phase(key, phase)
        if isinstance(model, kinds.Traits):
            defences = list(facts.defences(self.content, model))
            if defences and phases:
                yield Line("", "Defences", all(line.hidden for line in defences), is_heading=True)
            yield from defences

    def _goal(self, model: encounters.Encounter) -> Iterator[Line]:
        for verb, condition in (("win", model.win), ("lose", model.lose)):
            if condition:
                text = f"You {verb} when {clause(condition.tree, 'you')}."
                yield Line(text, hidden=bool(model.goal), path=f"{self.path}.{verb}")
        if model.goal:
            yield Line(model.goal, "To win", reworded=True)

    def _behaviour(self, model: Model, path: str) -> Iterator[Line]:
        for key, ability in getattr(model, "abilities", {}).items():
            yield from self._action(f"{path}.abilities.{key}", key, ability)
        actions = [
            (f"{path}.{group}.{key}", key, action)
            for group in ("moves", "rules")
            for key, action in getattr(model, group, {}).items()
        ]
        for inner, key, action in sorted(actions, key=lambda each: not _harms(each[2])):
            yield from self._action(inner, key, action)
        if isinstance(model, creatures.PhaseStats):
            yield from self._order(model)
        if isinstance(model, kinds.Traits):
            yield from self._modifiers(model, path)

    def _action(self, path: str, key: str, action: rules.Action) -> Iterator[Line]:
        name = label = capitalized(action.name or spoken(key))
        simpler: dict[str, Any] = {"do": _shown_steps(action.do, self.variables)}
        costs = classes = ""
        if isinstance(action, rules.Ability):
            # A refusal tells the conditions, when one fails.
            simpler |= {"offered": None, "condition": None}
            parts = chain(action.offered.tree, "and") if action.offered else []
            classes = " and ".join(source_of(part) for part in parts if part.name == "is")
            costs = terms(action)
        elif isinstance(action, rules.Rule) and action.description:
            label = name if action.name and _harms(action) else ""
        does = tell(action, self.model, self.target)
        exact = Line(f"{does} {costs}".strip(), name, only_if=classes, path=path)
        simple = action.model_copy(update=simpler)
        shown = action.description or tell(simple, self.model, self.target)
        return reworded(exact, costs if action.hidden else f"{shown} {costs}".strip(), label)

    def _order(self, model: creatures.PhaseStats) -> Iterator[Line]:
        moves = self.model.moves | model.moves

        def names(keys: list[str]) -> str:
            return ", ".join((key in moves and moves[key].name) or spoken(key) for key in keys)

        if len(model.moves) > 1:
            tried = sorted(model.moves, key=lambda key: -moves[key].priority)
            yield Line(f"Tries these moves in order: {names(tried)}.", hidden=True)
        if model.sequence:
            yield Line(f"Repeats these in order: {names(model.sequence)}.")

    def _modifiers(self, model: kinds.Traits, path: str) -> Iterator[Line]:
        """Tell changes to stats. The description of an item or a status stands for them."""
        told_already = not isinstance(model, creatures.PhaseStats) and self.model.description
        for stat, change in model.modify.items():
            exact = Line(_say_modifier(stat, change.formula), path=f"{path}.modify.{stat}")
            yield from reworded(exact, change.description or ("" if told_already else exact.text))

    def _statuses(self, model: creatures.Creature) -> Iterator[Line]:
        for name, lasting in model.statuses.items():
            status = self.content.model("buffs", name)
            label = capitalized(name_of(self.content, "buffs", name))
            told = (line.text for line in shown_lines(self.content, "buffs", name))
            text = status.description or " ".join(told) or "Has this status."
            if lasting.during is not None:
                when = f", while {clause(lasting.during.tree, model.pronoun)}"
                is_plain = has_plain_words(lasting.during.tree, self.variables)
                vaguely = "" if is_plain or not status.description else ", at times"
            elif lasting.condition.number is None:
                when = f", if at the start {clause(lasting.condition.tree, model.pronoun)}"
                vaguely = ", in some fights"
            elif lasting.condition.number:
                when = vaguely = ""
            else:
                continue
            hidden = status.hidden or bool(vaguely)
            yield Line(text, label + when, hidden, path=f"{self.path}.statuses.{name}")
            if vaguely and not status.hidden:
                yield Line(text, label + vaguely, reworded=True)

    def _phase(self, key: str, phase: creatures.Phase) -> Iterator[Line]:
        path = f"{self.path}.phases.{key}"
        yield Line("", capitalized(phase.name or spoken(key)), is_heading=True, path=path)
        start = f"When {self.model.pronoun} dies, {self.model.pronoun} rises again"
        if phase.starts is not None:
            start = f"This begins when {clause(phase.starts.tree, self.model.pronoun)}"
        start += ", and no blow goes past that point." if phase.gate else "."

        def opening(steps: Steps) -> str:
            does = say_steps(steps, self.target)
            return f"{start} At once, {does}." if does else start

        shown = opening(_shown_steps(phase.do, self.variables))
        if phase.description:
            is_plain = phase.starts is None or has_plain_words(phase.starts.tree, self.variables)
            shown = f"{start} {phase.description}" if is_plain else phase.description
        yield from reworded(Line(opening(phase.do), path=path), shown)
        if phase.unskippable:
            yield Line("This phase cannot be skipped.", hidden=True)
        exact, changed = listed(facts.figures(phase)), listed(facts.shown_figures(phase))
        yield from reworded(
            Line(exact and f"From then on: {exact}."), changed and f"From then on: {changed}."
        )
        yield from self._given_up(phase)
        yield from self._behaviour(phase, path)
        yield from facts.goals(phase)
        yield from facts.drops(self.content, phase)
        yield from facts.defences(self.content, phase)

    def _given_up(self, phase: creatures.Phase) -> Iterator[Line]:
        stages = [self.model, *self.model.phases.values()]
        moves = {key: move for stage in stages for key, move in stage.moves.items()}
        names = {key: (key in moves and moves[key].name) or spoken(key) for key in phase.without}
        shown = [name for key, name in names.items() if key in moves and not moves[key].hidden]
        if names:
            exact = Line(f"No longer uses {listed(list(names.values()))}.")
            yield from reworded(exact, f"No longer uses {listed(shown)}." if shown else "")
