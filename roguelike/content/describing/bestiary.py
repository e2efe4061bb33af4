"""The exact form of a definition in sentences, for modders. Players read `player_text`."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, singledispatch
from typing import TypeVar

from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model
from roguelike.content.describing.rule_text import sentence, tell_ability, tell_move, tell_rule
from roguelike.content.effects.base import say_steps
from roguelike.content.effects.statuses import Apply
from roguelike.content.effects.summoning import Summon
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import (
    clause,
    joined,
    listed,
    number_phrase,
    plural,
    so_many,
    spoken,
    with_article,
)
from roguelike.content.keywords import FLAGS, STATS
from roguelike.content.models import (
    arenas,
    creatures,
    encounters,
    items,
    kinds,
    rules,
    statuses,
    terrain,
)
from roguelike.content.models.bots import BotModel
from roguelike.content.models.campaigns import Campaign
from roguelike.wording import capitalized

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
_SPREADS = {"diffuse": "It spreads through the air.", "burn": "It spreads over what can burn."}


@dataclass(frozen=True)
class Passage:
    """Sentences under a heading. A page's first passage has none."""

    heading: str
    sentences: list[str]


def title(content: Content, section: str, name: str) -> str:
    """Give what a definition is called."""
    by_id = spoken(name).title() if section in _PROPER_NAMES else capitalized(spoken(name))
    return capitalized(getattr(content.model(section, name), "name", "")) or by_id


def figures(content: Content, section: str, name: str) -> list[tuple[str, str]]:
    """List a definition's numbers, each with its label."""
    model = content.model(section, name)
    shown = _ALWAYS_SHOWN if isinstance(model, creatures.Creature) else ()
    return _figures(model, _STAT_NAMES | _FIGURE_NAMES, shown)


def passages(content: Content, section: str, name: str) -> list[Passage]:
    """Tell what a definition does: first in general, then phase by phase."""
    model = content.model(section, name)
    told = [Passage("", [*nature(model), *_behaviour(model), *_drops(content, model)])]
    if isinstance(model, creatures.Creature):
        for key, phase in model.phases.items():
            heading = capitalized(phase.name or spoken(key))
            sentences = [*_change(phase), *_behaviour(phase), *_drops(content, phase)]
            told.append(Passage(heading, sentences))
    return [passage for passage in told if passage.sentences]


@lru_cache(maxsize=64)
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


def inflicted(content: Content, names: Iterable[str]) -> list[str]:
    """List the statuses that some creatures' own rules and moves apply."""
    parts = (part for name in names for part in models_in(content.model("creatures", name)))
    return list(dict.fromkeys(part.buff for part in parts if isinstance(part, Apply)))


def models_in(value: object) -> Iterator[Model]:
    """Yield a model and all that are within it, or within a list or a mapping."""
    if isinstance(value, Model):
        yield value
        value = vars(value)
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from models_in(inner)


def _creatures_in(model: Model) -> Iterator[str]:
    for part in models_in(model):
        if isinstance(part, Summon | arenas.Symbol):
            yield from part.creature
        if isinstance(part, arenas.Symbol):
            yield from part.id
        if isinstance(part, arenas.Generate):
            yield from (name.casefold() for name in part.place)


def _names(ids: Iterable[str], joint: str = "and") -> str:
    return listed([spoken(name) for name in ids], joint)


def _outfit(model: creatures.Outfit) -> str:
    """Say the gear of a creature or of a par, or give "" if there is none."""
    return listed(
        [
            so_many(gear.item or [name], gear.count.tree) + _upgrades(gear.level)
            for name, gear in model.gear.items()
            if gear.count.number != 0
        ]
    )


def _upgrades(level: Formula) -> str:
    if level.number is None:
        return f" (upgrades: {level})"
    return f" +{level}" if level.number else ""


def _figures(model: Model, labels: dict[str, str], shown: Iterable[str]) -> list[tuple[str, str]]:
    stated = {*model.model_fields_set, *shown}
    values = ((label, getattr(model, key)) for key, label in labels.items() if key in stated)
    return [(label, str(value)) for label, value in values if value is not None]


@singledispatch
def nature(_: Model) -> Iterator[str]:
    """Tell what is particular to one kind of definition."""
    return iter(())


@nature.register
def _creature(model: creatures.Creature) -> Iterator[str]:
    if model.state != "hunting":
        yield f"It starts out {model.state}."
    if gear := _outfit(model):
        yield f"It has {gear}."
    if model.size > 1:
        yield f"It fills {model.size} by {model.size} cells."
    if model.segments:
        yield f"It has a tail of {model.segments.count} segments, and can be hit on any of them."
    if model.shares_hp:
        yield f"It shares its HP with the other {plural(model.shares_hp)}."
    once = {name: one.condition for name, one in model.statuses.items() if one.during is None}
    if always := [name for name, condition in once.items() if condition.number]:
        yield f"It has lasting {_names(always)}."
    for name, status in model.statuses.items():
        if status.during is not None:
            yield f"It has {spoken(name)} while {clause(status.during.tree)}."
        elif status.condition.number is None:
            when = clause(status.condition.tree)
            yield f"It has lasting {spoken(name)} if, when it appears, {when}."


@nature.register
def _item(model: items.Item) -> Iterator[str]:
    if model.equip_if:
        yield f"It can be equipped only if {clause(model.equip_if.tree)}."
    if model.binds:
        yield "Once equipped, it never comes off."
    if model.enchantment:
        yield f"It always has {with_article(model.enchantment)} enchantment."


@nature.register
def _status(model: statuses.Status) -> Iterator[str]:
    if model.turns:
        yield f"It usually lasts {model.turns.counting('turn')}."


@nature.register
def _terrain(model: terrain.Terrain) -> Iterator[str]:
    if qualities := [text for key, text in _GROUND.items() if getattr(model, key)]:
        yield f"It {listed(qualities)}."


@nature.register
def _gas(model: terrain.Gas) -> Iterator[str]:
    if model.spread in _SPREADS:
        yield _SPREADS[model.spread]


@nature.register
def _encounter(model: encounters.Encounter) -> Iterator[str]:
    if model.win:
        yield f"It is won when {clause(model.win.tree)}."
    if model.lose:
        yield f"It is lost when {clause(model.lose.tree)}."
    level = f"level {model.par.level}" * ("level" in model.par.model_fields_set)
    if par := ", with ".join(filter(None, [level, _outfit(model.par)])):
        yield f"Par for a hero is {par}."


@nature.register
def _campaign(model: Campaign) -> Iterator[str]:
    for number, (key, stop) in enumerate(model.route.items(), 1):
        fight = f"fight {number}: {spoken(stop.encounter or key)}"
        needs = stop.needs and f"needs {with_article(stop.needs)}"
        yield sentence(fight, stop.optional and "optional", needs)
    for number, stage in enumerate(model.stages, 1):
        yield sentence(f"fight {number}: {' or '.join(map(spoken, stage.bosses))}")


@nature.register
def _bot(model: BotModel) -> Iterator[str]:
    if moves := sorted(model.moves, key=lambda key: -model.moves[key].priority):
        yield f"It tries these moves in order: {_names(moves)}."


def _change(phase: creatures.Phase) -> Iterator[str]:
    start = "it dies, with a new life" if phase.starts is None else clause(phase.starts.tree)
    yield f"It begins when {start}{', and cannot be skipped' * phase.unskippable}."
    if phase.gate:
        yield "No blow takes it past that point."
    if phase.description:
        yield f"For players: {phase.description}"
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
        told += _actions(model.abilities, tell_ability)
    if isinstance(model, creatures.PhaseStats):
        moves = dict(sorted(model.moves.items(), key=lambda entry: -entry[1].priority))
        told += _actions(moves, tell_move)
        if model.sequence:
            told.append(f"It goes through {_names(model.sequence)}, in that order.")
    if isinstance(model, kinds.Reactive):
        told += _actions(model.rules, lambda rule: tell_rule(rule, model))
    return told


def _drops(content: Content, model: Model) -> Iterator[str]:
    def called(item: str) -> str:
        return getattr(content.model("items", item), "name", "") or item

    if isinstance(model, creatures.PhaseStats) and model.drops:
        named = (
            loot.model_copy(update={"item": [called(item) for item in loot.item]})
            for loot in model.drops
        )
        yield f"It drops {listed([str(loot) for loot in named])}."


def _traits(model: kinds.Traits) -> Iterator[str]:
    own = isinstance(model, creatures.PhaseStats)
    who, whose = ("It", "Its") if own else ("Its bearer", "Its bearer's")
    qualities = [FLAGS[flag].phrase for flag in model.flags]
    if qualities:
        yield f"{who} {joined(qualities)}."
    if model.immune:
        yield f"{who} is immune to {_names(model.immune)}."
    if model.resistant:
        yield f"{who} resists {_names(model.resistant)}."
    for stat, change in model.modify.items():
        yield f"{whose} {say_modifier(stat, change.formula)}."
        if change.description:
            yield f"For players: {change.description}"


def say_modifier(
    stat: str, formula: Formula, for_player: Callable[[Formula], Formula] | None = None
) -> str:
    """Say how a stat is changed. `for_player` rewrites the amounts."""
    tree, noun = formula.tree, STATS[stat].phrase if stat in STATS else number_phrase(stat)
    if tree.name in _CHANGES and tree.operands[0].name == "value":
        by = Formula(formula.text, tree.operands[1])
        return f"{noun} is {_CHANGES[tree.name]} {for_player(by) if for_player else by}"
    new = for_player(formula) if for_player else formula
    if not any(node.name == "value" for node in tree.walk()):
        return f"{noun} is {new}"
    return f"{noun} changes" if for_player else f"{noun} goes from N to {formula}"


def _actions(actions: dict[str, _Action], tell: Callable[[_Action], str]) -> Iterator[str]:
    for key, action in actions.items():
        name = capitalized(action.name or spoken(key))
        if text := tell(action):
            yield f"{name}: {text}"
        if action.description and not action.hidden:
            yield f"{name}, for players: {action.description}"
