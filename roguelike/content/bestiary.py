"""Definitions told in sentences. They are made from the definitions, so they cannot drift."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from roguelike.content.catalog import Content
from roguelike.content.effects.base import say_steps
from roguelike.content.effects.motion import Summon
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.phrasing import (
    counted,
    joined,
    listed,
    odds,
    phrase,
    spoken,
    with_article,
)
from roguelike.content.models import creatures, encounters, kinds, rules, things
from roguelike.content.models.base import Model
from roguelike.content.words import FLAGS, SITUATIONS, STATS, TRIGGERS

_Action = TypeVar("_Action", bound=rules.Action)
_STAT_NAMES = {
    "hp": "HP",
    "damage": "damage",
    "accuracy": "accuracy",
    "evasion": "evasion",
    "armor": "armor",
    "speed": "speed",
    "attack_delay": "attack time",
    "sight": "sight",
    "xp": "XP",
}
_PROPER_NAMES = ("creatures", "heroes", "encounters")
_ALWAYS_SHOWN = ("accuracy", "evasion", "armor")
_FIGURE_NAMES = {
    "slot": "slot",
    "strength": "strength",
    "charges": "charges",
    "recharge": "turns to recharge",
    "price": "price",
    "depth": "depth",
}
_GROUND = {
    "solid": "is solid",
    "opaque": "blocks sight and shots",
    "airtight": "keeps gas out",
    "pit": "is a pit",
    "height": "is raised ground",
    "burns_to": "can burn",
}
_CHANGES = {"+": "raised by", "-": "lowered by", "*": "multiplied by", "/": "divided by"}
_OTHER_PARTY = dict.fromkeys(("attacked", "struck", "hurting", "hurt"), "the attacker") | {
    "dying": "its killer",
    "death": "its killer",
}
_SPREADS = {"diffuse": "It spreads through the air.", "burn": "It spreads over what can burn."}


@dataclass(frozen=True)
class Passage:
    """Sentences under a heading. A page's first passage has none."""

    heading: str
    sentences: list[str]


def title(content: Content, section: str, name: str) -> str:
    """Give what a definition is called."""
    by_id = spoken(name).title() if section in _PROPER_NAMES else _capital(spoken(name))
    return _capital(getattr(content.model(section, name), "name", "")) or by_id


def figures(content: Content, section: str, name: str) -> list[tuple[str, str]]:
    """List a definition's numbers, each with its label."""
    model = content.model(section, name)
    shown = _ALWAYS_SHOWN if isinstance(model, creatures.Creature) else ()
    return _figures(model, _STAT_NAMES | _FIGURE_NAMES, shown)


def passages(content: Content, section: str, name: str) -> list[Passage]:
    """Tell what a definition does: first in general, then phase by phase."""
    model = content.model(section, name)
    told = [Passage("", [*_nature(model), *_behaviour(model)])]
    if isinstance(model, creatures.Creature):
        for key, phase in model.phases.items():
            heading = _capital(phase.name or spoken(key))
            told.append(Passage(heading, [*_change(phase), *_behaviour(phase)]))
    return [passage for passage in told if passage.sentences]


def sentences(content: Content, section: str, name: str) -> list[str]:
    """Tell the same as one list, without the description and the figures."""
    told: list[str] = []
    for passage in passages(content, section, name):
        first, *rest = passage.sentences
        told += [f"Phase {passage.heading}. {first}" if passage.heading else first, *rest]
    return told


def outfit(model: creatures.Outfit) -> str:
    """Say the gear of a creature or of a par, or give "" if there is none."""
    return listed(
        [
            counted(gear.item or [name], gear.count.tree) + _upgrades(gear.level)
            for name, gear in model.gear.items()
            if gear.count.number != 0
        ]
    )


def cast(content: Content, encounter: str) -> list[str]:
    """List the creatures that an encounter can bring in: the boss first, summons included."""
    model = content.model("encounters", encounter)
    found: dict[str, None] = {}
    waiting = deque(_creatures_in(model))
    while waiting:
        name = waiting.popleft()
        if name not in found and content.names.has("creatures", name):
            found[name] = None
            waiting += _creatures_in(content.model("creatures", name))
    return sorted(
        found, key=lambda name: model.boss not in content.names.labels_of("creatures", name)
    )


def _creatures_in(value: object) -> Iterator[str]:
    if isinstance(value, Summon | encounters.Symbol):
        yield from value.creature
    if isinstance(value, encounters.Symbol) and value.id:
        yield value.id
    if isinstance(value, Model):
        value = vars(value)
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _creatures_in(inner)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _sentence(*clauses: object) -> str:
    return _capital(", ".join(str(clause) for clause in clauses if clause)) + "."


def _names(ids: Iterable[str], joint: str = "and") -> str:
    return listed([spoken(name) for name in ids], joint)


def _turns(length: Formula) -> str:
    return f"{length} turn{'s' * (length.number != 1)}"


def _upgrades(level: Formula) -> str:
    if level.number is None:
        return f" (upgrades: {level})"
    return f" +{level}" if level.number else ""


def _figures(model: Model, labels: dict[str, str], shown: Iterable[str]) -> list[tuple[str, str]]:
    stated = {*model.model_fields_set, *shown}
    values = ((label, getattr(model, key)) for key, label in labels.items() if key in stated)
    return [(label, str(value)) for label, value in values if value is not None]


def _nature(model: Model) -> Iterator[str]:
    if isinstance(model, creatures.Creature):
        if model.state != "hunting":
            yield f"It starts out {model.state}."
        if gear := outfit(model):
            yield f"It has {gear}."
        if model.statuses:
            yield f"It has lasting {_names(model.statuses)}."
    elif isinstance(model, things.Item):
        if model.equip_if:
            yield f"It can be equipped only if {model.equip_if}."
        if model.binds:
            yield "Once equipped, it never comes off."
        if model.enchantment:
            yield f"It always has {with_article(model.enchantment)} enchantment."
    elif isinstance(model, things.Buff) and model.turns:
        yield f"It usually lasts {_turns(model.turns)}."
    elif isinstance(model, things.Terrain):
        if qualities := [text for key, text in _GROUND.items() if getattr(model, key)]:
            yield f"It {listed(qualities)}."
    elif isinstance(model, things.Gas) and model.spread in _SPREADS:
        yield _SPREADS[model.spread]
    elif isinstance(model, encounters.Encounter):
        if model.win:
            yield f"It is won when {model.win}."
        level = f"level {model.par.level}" * ("level" in model.par.model_fields_set)
        if par := ", with ".join(filter(None, [level, outfit(model.par)])):
            yield f"Par for a hero is {par}."


def _change(phase: creatures.Phase) -> Iterator[str]:
    start = "it dies, with a new life" if phase.starts is None else phase.starts
    yield f"It begins when {start}{', and cannot be skipped' * phase.unskippable}."
    if phase.description:
        yield phase.description
    if steps := say_steps(phase.do):
        yield f"At once it {steps}."
    if stats := _figures(phase, _STAT_NAMES, ()):
        yield f"From then on it has {listed([f'{label} {value}' for label, value in stats])}."
    if phase.without:
        yield f"It gives up {_names(phase.without)}."


def _behaviour(model: Model) -> list[str]:
    told: list[str] = []
    if isinstance(model, kinds.Traits):
        told += _traits(model)
        told += _actions(model.abilities, _ability)
    if isinstance(model, creatures.Form):
        moves = dict(sorted(model.moves.items(), key=lambda entry: -entry[1].priority))
        told += _actions(moves, _move)
        if model.sequence:
            told.append(f"It goes through {_names(model.sequence)}, in that order.")
    if isinstance(model, kinds.Reactive):
        told += _actions(model.rules, lambda rule: _rule(rule, model))
    if isinstance(model, creatures.Form) and model.drops:
        told.append(f"It drops {listed([str(loot) for loot in model.drops])}.")
    return told


def _traits(model: kinds.Traits) -> Iterator[str]:
    own = isinstance(model, creatures.Form)
    who, whose = ("It", "Its") if own else ("Its bearer", "Its bearer's")
    qualities = [FLAGS[flag].phrase for flag in model.flags]
    if qualities:
        yield f"{who} {joined(qualities)}."
    if model.immune:
        yield f"{who} is immune to {_names(model.immune)}."
    if model.resistant:
        yield f"{who} resists {_names(model.resistant)}."
    for stat, formula in model.modify.items():
        yield f"{whose} {STATS[stat].phrase} {_modified(formula)}."


def _modified(formula: Formula) -> str:
    tree = formula.tree
    if tree.name in _CHANGES and tree.operands[0].name == "value":
        return f"is {_CHANGES[tree.name]} {phrase(tree.operands[1])}"
    reads_value = any(node.name == "value" for node in tree.walk())
    return f"goes from N to {formula}" if reads_value else f"is {formula}"


def _actions(actions: dict[str, _Action], tell: Callable[[_Action], str]) -> Iterator[str]:
    for key, action in actions.items():
        if text := action.description or tell(action):
            yield f"{_capital(action.name or spoken(key))}: {text}"


def _deed(action: rules.Action, other_party: str = "the target") -> str:
    if action.area is None:
        return say_steps(action.do, other_party)
    victims = f"everyone else in {action.area}"
    text = _to_crowd(action, victims)
    return text if not text or victims in text else f"{text}, in {action.area}"


def _to_crowd(action: rules.Action, victims: str) -> str:
    before, first, after = say_steps(action.do, victims).partition(victims)
    return before + first + after.replace(victims, "them")


def _conditions(action: rules.Action, chance: Formula | None) -> list[object]:
    return [
        action.condition and f"if {action.condition}",
        chance and odds(chance.tree),
        action.once and "once only",
        action.cooldown and f"at most once in {_turns(action.cooldown)}",
    ]


def _other_party(rule: rules.Rule, holder: Model) -> str:
    if isinstance(holder, things.Gas | things.Terrain):
        return "whoever is there"
    if isinstance(holder, things.Buff) and rule.when[0] in ("turn", "start", "end"):
        return "its bearer"
    return _OTHER_PARTY.get(rule.when[0], "the target")


def _rule(rule: rules.Rule, holder: Model) -> str:
    deed = _deed(rule, _other_party(rule, holder))
    when = listed([TRIGGERS[trigger].phrase for trigger in rule.when], "or")
    if rule.every and rule.every > 1:
        when = f"every {rule.every} turns"
    occasion = ", ".join(map(str, filter(None, [when, *_conditions(rule, rule.chance)])))
    if not isinstance(holder, encounters.Encounter):
        return deed and _sentence(occasion, f"it {deed}")
    heard = "anyone" if rule.who == "everyone" else with_article(rule.who or "hero")
    return deed and _sentence(re.sub(r"\bit\b(?! is by)", heard, occasion), f"the arena {deed}")


def _move(move: rules.Move) -> str:
    situations = [SITUATIONS[name].phrase for name in move.situations]
    deed = _deed(move) or "waits"
    if move.windup is not None:
        marking = f"marks {move.area}" if move.area else "winds up"
        blow = _to_crowd(move, "everyone else there") if move.area else say_steps(move.do)
        deed = f"{marking} for {_turns(move.windup)}, then {blow or 'waits'}"
    text = _sentence(
        move.situations != ["hunting"] and f"while {listed(situations, 'or')}",
        *_conditions(move, move.chance),
        f"it {deed}",
        move.time and ("in no time" if move.time.number == 0 else f"taking {_turns(move.time)}"),
    )
    return f"{text} It gives up if {move.abort_if}." if move.abort_if else text


def _ability(ability: rules.Ability) -> str:
    deed = _deed(ability, "the target" if ability.aim in ("cell", "creature") else "itself")
    charges = ability.charges
    return deed and _sentence(
        ability.offered and f"when {ability.offered}",
        *_conditions(ability, None),
        ability.range and f"within {ability.range} cells",
        f"it {deed}",
        charges.number != 0 and f"for {charges} charge{'s' * (charges.number != 1)}",
    )
