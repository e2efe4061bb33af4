"""What a player reads of a definition. Its sentences may hold formulas, for `live_numbers`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model
from roguelike.content.describing import player_facts
from roguelike.content.describing.bestiary import models_in, nature, say_modifier
from roguelike.content.describing.plain_models import Plain, name_of
from roguelike.content.describing.rule_text import tell_ability, tell_move, tell_rule
from roguelike.content.effects.base import say_steps
from roguelike.content.effects.damage import Attack, Damage
from roguelike.content.effects.ground import Release
from roguelike.content.effects.launching import Launch
from roguelike.content.effects.motion import Push
from roguelike.content.effects.statuses import Apply
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.plain import written
from roguelike.content.formulas.pronouns import as_you, with_pronoun
from roguelike.content.formulas.to_text import chain, clause, listed, spoken
from roguelike.content.models import creatures, encounters, items, kinds, rules, statuses, terrain
from roguelike.wording import capitalized

_LONGEST = 190
"""A generated sentence that is longer has to be read twice."""


@dataclass(frozen=True)
class Line:
    """A sentence or two, perhaps after a label."""

    label: str
    text: str
    is_heading: bool = False
    only_if: str = ""
    """A formula that tells whether the line is for this hero."""


@dataclass
class Page:
    """What a definition does, with what it does to the hero first and its resistances last."""

    lines: list[Line] = field(default_factory=list)
    wanting: dict[str, str] = field(default_factory=dict)
    """By path, why a generated sentence is poor. Such a part wants a `description`."""


@lru_cache(maxsize=512)
def page_of(content: Content, section: str, name: str) -> Page:
    """Write the page of a definition, all but its own description."""
    return _Writer(content, section, name).write()


def _at(content: Content, path: str) -> Any:
    section, name, *keys = path.split(".")
    part = content.model(section, name)
    while keys:
        key = keys.pop(0)
        # A name may have a dot in it.
        while isinstance(part, dict) and key not in part:
            key += f".{keys.pop(0)}"
        part = part[key] if isinstance(part, dict) else getattr(part, key)
    return part


@lru_cache(maxsize=512)
def ability_line(content: Content, path: str) -> Line:
    """Give the name of the ability at a path, what it does and what it costs."""
    section, name, *_, key = path.split(".")
    return _Writer(content, section, name).ability(path, key, _at(content, path))


def offer_text(content: Content, path: str) -> tuple[str, list[str]]:
    """Say what the reward or ware at a path gives, and why that is poorly said, if it is."""
    offer = _at(content, path)
    plain = Plain(content, set())
    steps = [] if offer.description else [plain.copy(step) for step in offer.do]
    does = say_steps(steps, "itself") or "gains something lasting"
    return offer.description or with_pronoun(f"It {does}.", "you"), plain.shortcomings


def _harms(action: rules.Action) -> bool:
    return any(
        isinstance(one, Launch | Release)
        or (isinstance(one, Attack | Damage | Apply | Push) and str(one.who) != "itself")
        for one in models_in(action.do)
    )


class _Writer:
    def __init__(self, content: Content, section: str, name: str) -> None:
        self.content = content
        self.model = model = content.model(section, name)
        self.path = f"{section}.{name}"
        self.page = Page()
        self.shown = {key for key, one in getattr(model, "vars", {}).items() if one.show}
        self.shown |= set(getattr(model, "shown", ()))
        borne = section in ("heroes", "items", "enchantments")
        self.pronoun = "you" if borne else getattr(model, "pronoun", "it")
        self.is_enemy = section == "creatures" and model.faction != "hero"

    def write(self) -> Page:
        model, add = self.model, self.page.lines.extend
        if isinstance(model, encounters.Encounter):
            add(self._goal(model))
        add(self._behaviour(model, self.path))
        if isinstance(model, creatures.Creature):
            add(self._statuses(model))
            add(self._said(player_facts.body(model)))
            if self.pronoun != "you":
                add(self._said(player_facts.gear(self.content, model)))
            add(self._drops(model))
            for key, phase in model.phases.items():
                add(self._phase(key, phase))
        if isinstance(model, items.Item) and model.recharge:
            add([Line("", player_facts.recharging(model))])
        if isinstance(model, terrain.Terrain | terrain.Gas) and not model.description:
            add(self._said(nature(model)))
        if isinstance(model, statuses.Status) and model.description:
            return self.page
        if isinstance(model, kinds.Traits):
            defences = list(self._said(player_facts.defences(self.content, model)))
            phased = defences and getattr(model, "phases", None)
            add([Line("Defences", "", True)] * bool(phased) + defences)
        return self.page

    def _words(self, text: str) -> str:
        hero = ("the hero", *(("the target", "its foe") if self.is_enemy else ()))
        return capitalized(with_pronoun(as_you(text, *hero), self.pronoun))

    def _said(self, sentences: Iterator[str]) -> Iterator[Line]:
        return (Line("", self._words(sentence)) for sentence in sentences)

    def _generated(self, path: str, text: str, plain: Plain) -> str:
        if text and (len(text) > _LONGEST or text.count(" (") > 2):
            plain.shortcomings.append("its sentence is too long")
        if text and plain.shortcomings:
            self.page.wanting[path] = plain.shortcomings[0]
        return self._words(text)

    def _plain(self) -> Plain:
        return Plain(self.content, self.shown)

    def _when(self, path: str, opening: str, condition: Formula) -> str:
        plain = self._plain()
        return self._generated(path, f"{opening} {clause(plain.condition(condition).tree)}", plain)

    def _goal(self, model: encounters.Encounter) -> Iterator[Line]:
        if model.goal:
            yield Line("To win", model.goal)
        elif model.win:
            yield Line("", self._when(f"{self.path}.goal", "You win when", model.win) + ".")
        if model.lose and not model.goal:
            yield Line("", self._when(f"{self.path}.goal", "You lose when", model.lose) + ".")

    def _behaviour(self, model: Model, path: str) -> Iterator[Line]:
        for key, ability in getattr(model, "abilities", {}).items():
            yield self.ability(f"{path}.abilities.{key}", key, ability)
        actions = [
            (f"{path}.{group}.{key}", key, action)
            for group in ("moves", "rules")
            for key, action in getattr(model, group, {}).items()
            if not action.hidden
        ]
        for inner, key, action in sorted(actions, key=lambda each: not _harms(each[2])):
            is_move = isinstance(action, rules.Move)
            if text := action.description or self._tell(inner, action):
                named = is_move or (action.name and _harms(action))
                yield Line(capitalized(action.name or spoken(key)) if named else "", text)
        if isinstance(model, creatures.PhaseStats) and model.sequence:
            moves = self.model.moves | model.moves
            order = [(key in moves and moves[key].name) or spoken(key) for key in model.sequence]
            yield Line("", self._words(f"It repeats these in order: {', '.join(order)}."))
        if isinstance(model, kinds.Traits):
            yield from self._modifiers(model, path)

    def _tell(self, path: str, action: rules.Action) -> str:
        plain = self._plain()
        copy = plain.copy(action)
        if isinstance(copy, rules.Ability):
            return self._generated(path, tell_ability(player_facts.without_terms(copy)), plain)
        if isinstance(copy, rules.Move):
            return self._generated(path, tell_move(copy), plain)
        assert isinstance(copy, rules.Rule)
        return self._generated(path, tell_rule(copy, self.model), plain)

    def ability(self, path: str, key: str, ability: rules.Ability) -> Line:
        does = "" if ability.hidden else ability.description or self._tell(path, ability)
        terms = player_facts.terms(ability)
        parts = chain(ability.offered.tree, "and") if ability.offered else []
        classes = " and ".join(written(part) for part in parts if part.name == "is")
        name = capitalized(ability.name or spoken(key))
        return Line(name, f"{does} {terms}".strip(), only_if=classes)

    def _modifiers(self, model: kinds.Traits, path: str) -> Iterator[Line]:
        """Tell changes to stats, unless the description of an item or a status is there to."""
        own = isinstance(model, creatures.PhaseStats)
        for stat, change in model.modify.items():
            if change.description:
                yield Line("", change.description)
            elif own or not self.model.description:
                plain = self._plain()
                text = say_modifier(stat, change.formula, plain.amount)
                yield Line("", self._generated(f"{path}.modify.{stat}", f"Its {text}.", plain))

    def _statuses(self, model: creatures.Creature) -> Iterator[Line]:
        for name, lasting in model.statuses.items():
            status = self.content.model("buffs", name)
            if status.hidden:
                continue
            label, condition = name_of(self.content, name, ("buffs",)) or name, lasting.during
            if condition is not None:
                path, plain = f"{self.path}.statuses.{name}", self._plain()
                text = f"{label}, while {clause(plain.condition(condition).tree)}"
                vague = plain.shortcomings and status.description
                label = f"{label}, at times" if vague else self._generated(path, text, plain)
            elif lasting.condition.number is None:
                label += ", in some fights"
            told = [line.text for line in page_of(self.content, "buffs", name).lines]
            text = status.description or " ".join(told) or self._words("It has this status.")
            yield Line(capitalized(label), text)

    def _drops(self, model: creatures.PhaseStats) -> Iterator[Line]:
        return self._said(player_facts.drops(self.content, model))

    def _phase(self, key: str, phase: creatures.Phase) -> Iterator[Line]:
        path = f"{self.path}.phases.{key}"
        yield Line(capitalized(phase.name or spoken(key)), "", True)
        plain = self._plain()
        if phase.starts is None:
            start = "When it dies, it rises again"
        else:
            start = f"This begins when {clause(plain.condition(phase.starts).tree)}"
        start += ", and no blow takes it past that point." if phase.gate else "."
        if not phase.description:
            steps = say_steps([plain.copy(step) for step in phase.do])
            start += f" At once it {steps}." * bool(steps)
        opening = (
            "" if phase.description and plain.shortcomings else self._generated(path, start, plain)
        )
        yield Line("", f"{opening} {phase.description}".strip())
        if changed := player_facts.figures(phase):
            yield Line("", self._words(f"From then on, it has {listed(changed)}."))
        earlier = [self.model, *self.model.phases.values()]
        lost = {
            name: move.name or spoken(name)
            for stage in earlier
            for name, move in stage.moves.items()
            if name in phase.without and not move.hidden
        }
        if lost:
            yield Line("", self._words(f"It no longer uses {listed(list(lost.values()))}."))
        yield from self._behaviour(phase, path)
        yield from self._drops(phase)
        yield from self._said(player_facts.defences(self.content, phase))
