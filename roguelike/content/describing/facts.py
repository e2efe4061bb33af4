"""The plain keys of a definition in words: numbers, bodies, gear, drops and defences."""

from collections.abc import Iterator
from functools import singledispatch

from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model
from roguelike.content.describing.line import Line, reworded
from roguelike.content.describing.naming import name_of
from roguelike.content.describing.rule_text import sentence
from roguelike.content.formula_syntax import Node
from roguelike.content.formulas.amounts import is_steady, say_amount
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import clause, listed, so_many, spoken, with_article
from roguelike.content.models import creatures, encounters, items, kinds, statuses, terrain
from roguelike.content.models.bots import BotModel
from roguelike.content.models.campaigns import Campaign
from roguelike.wording import capitalized

_SHOWN_FIGURES = {
    "hp": "{} HP",
    "damage": "{} damage",
    "accuracy": "accuracy {}",
    "evasion": "evasion {}",
    "armor": "armor {}",
    "speed": "speed {}",
    "attack_delay": "{} turns an attack",
}
_FIGURES = _SHOWN_FIGURES | {"xp": "{} XP", "recharge": "{} turns a charge"}
_FIGURES |= {
    key: f"{key} {{}}" for key in ("sight", "slot", "strength", "charges", "price", "depth")
}
_DEFENSIVE = ("hp", "evasion", "armor")
_FLAGS = {
    "flying": "flies",
    "climbing": "can climb",
    "invisible": "is invisible",
    "helpless": "cannot act",
    "rooted": "cannot walk",
    "dizzy": "steps at random",
    "afraid": "runs away",
    "berserk": "attacks other monsters first",
    "stiff": "has a front and a back",
}
_PROOF_AGAINST = {"invulnerable": "harmed", "vigilant": "surprised", "anchored": "pushed"}
_STARTS = {"sleeping": "Asleep at first.", "fleeing": "Runs away at first."}
_GROUND = {
    "solid": "is solid",
    "opaque": "blocks sight and shots",
    "airtight": "keeps gas out",
    "pit": "is a pit",
    "height": "is raised ground",
    "burns_to": "can burn",
}
_SPREADS = {"diffuse": "It spreads through the air.", "burn": "It spreads over what can burn."}
_MOST_CHOICES = 4


def _figure(key: str, value: object) -> str:
    text = _FIGURES[key].format(value)
    return text.replace("turns", "turn") if str(value) == "1" else text


def figures(model: Model) -> list[str]:
    """List the numbers that a definition or a phase states, and a creature's ratings."""
    ratings = ("accuracy", "evasion", "armor") if isinstance(model, creatures.Creature) else ()
    stated = (key for key in _FIGURES if key in model.model_fields_set or key in ratings)
    return [_figure(key, getattr(model, key)) for key in stated if getattr(model, key) is not None]


def shown_figures(model: creatures.PhaseStats) -> list[str]:
    """List those of a creature or a phase that matter to a player."""
    found = []
    for key, pattern in _SHOWN_FIGURES.items():
        formula = getattr(model, key) if key in model.model_fields_set else None
        if formula is None or (key in _DEFENSIVE and "invulnerable" in model.flags):
            continue
        if not is_steady(formula.tree):
            found.append(f"varying {pattern.format('').strip()}")
        elif formula.number != 0 or key in _DEFENSIVE or isinstance(model, creatures.Phase):
            found.append(_figure(key, formula))
    return found


def _some(ids: list[str], count: Formula) -> str:
    if len(ids) > _MOST_CHOICES:
        return f"one of {len(ids)} items, such as {with_article(ids[0])}"
    return so_many(ids, count.tree)


def gear(content: Content, model: creatures.Outfit) -> str:
    """Say the gear of a creature or of a par, or give "" if there is none."""
    return listed(
        [
            _some(one.item or [name_of(content, "items", name)], one.count)
            + ("" if one.level.number == 0 else f" (+{one.level})")
            for name, one in model.gear.items()
            if one.count.number != 0
        ]
    )


def _route_keys(content: Content) -> set[str]:
    """List the items that open a fight on a route. They are of use only in that mode."""
    routes = (one.get("route") or {} for one in content.resolved.sections["campaigns"].values())
    return {str((stop or {}).get("needs")) for route in routes for stop in route.values()}


def drops(content: Content, model: creatures.PhaseStats) -> Iterator[Line]:
    """Tell what a creature always leaves, and what it may leave. A choice gets its own sentence."""
    groups: dict[tuple[bool, int], list[str]] = {}
    for index, loot in enumerate(model.drops):
        if not _route_keys(content).issuperset(loot.item):
            group = (bool(loot.chance or loot.condition), index if len(loot.item) > 1 else -1)
            groups.setdefault(group, []).append(_some(loot.item, loot.count))
    shown = [
        f"{'May drop' if uncertain else 'Drops'} {listed(found)}."
        for (uncertain, _), found in sorted(groups.items())
    ]
    if model.drops:
        exact = f"Drops {listed([str(loot) for loot in model.drops])}."
        yield from reworded(Line(exact), " ".join(shown))


def _threats(content: Content, labels: list[str]) -> str:
    def called(label: str) -> str:
        if label in content.resolved.sections["enchantments"]:
            return f"the {capitalized(name_of(content, 'enchantments', label))} enchantment"
        return f"being {spoken(label)}" if spoken(label).endswith("ed") else spoken(label)

    return listed([called(label) for label in labels])


def defences(content: Content, model: kinds.Traits) -> Iterator[Line]:
    """Tell the flags, and then what does little or no harm."""
    told_already = isinstance(model, statuses.Status) and bool(model.description)
    invulnerable = "invulnerable" in model.flags
    qualities = [_FLAGS[flag] for flag in model.flags if flag in _FLAGS]
    if proof := [words for flag, words in _PROOF_AGAINST.items() if flag in model.flags]:
        qualities.append(f"cannot be {listed(proof, 'or')}")
    if "inert" in model.flags and not invulnerable:
        qualities.append("gets no statuses")
    # On an item's page, a sentence with no subject would seem to be about the item.
    label = "" if isinstance(model, creatures.PhaseStats) else "Bearer"
    if qualities:
        yield Line(sentence(listed(qualities)), label, told_already)
    if "inert" in model.flags and invulnerable:
        yield Line("Gets no statuses.", label, hidden=True)
    harms = {"Takes about half damage from": model.resistant, "Immune to": model.immune}
    for words, labels in harms.items():
        if labels:
            yield Line(f"{words} {_threats(content, labels)}.", label, told_already or invulnerable)


def goals(model: creatures.PhaseStats) -> Iterator[Line]:
    """Tell whom a creature or a phase goes for, and where it steps."""
    if model.targets:
        names = ("you" if name == "hero" else with_article(name) for name in model.targets)
        yield Line(f"Goes for {', or else '.join(names)}, even out of sight.", hidden=True)
    if "approach" in model.model_fields_set:
        approach = model.approach
        place, distance = approach.to or "its target", approach.distance
        way = "onto" if distance.number == 0 else f"to within {distance.counting('cell')} of"
        back = ", and back if it is nearer" if approach.retreats else ""
        yield Line(f"Steps {way} {place}{back}.", hidden=True)


@singledispatch
def nature(_: Model, content: Content) -> Iterator[Line]:
    """Tell what is particular to one kind of definition."""
    return iter(())


@nature.register
def _creature(model: creatures.Creature, content: Content) -> Iterator[Line]:
    if model.announces:
        yield Line("Strikes, steps and marks its next blow, all in one turn.", hidden=True)
    yield from goals(model)
    if model.size > 1:
        yield Line(f"Fills {model.size} by {model.size} cells.")
    if model.segments:
        yield Line(f"Has a tail of {model.segments.count} segments, and can be hit on any of them.")
    if model.shares_hp:
        exact = Line(f"Shares HP with every other {spoken(model.shares_hp)}.")
        yield from reworded(exact, "Shares HP with the others of the group, and they die together.")
    if model.state != "hunting":
        start = _STARTS.get(model.state)
        yield Line(start or f"Starts out {model.state}.", hidden=start is None)


@nature.register
def _item(model: items.Item, content: Content) -> Iterator[Line]:
    if model.equip_if:
        yield Line(f"It can be equipped only if {clause(model.equip_if.tree)}.", hidden=True)
    if model.binds:
        yield Line("Once equipped, it never comes off.", hidden=True)
    if model.enchantment:
        yield Line(f"It always has {with_article(model.enchantment)} enchantment.", hidden=True)
    if model.recharge and model.charges is not None and (model.charges.number or 0) >= 100:
        turns = Node("ceil", (Node("*", (model.charges.tree, model.recharge.tree)),))
        yield Line(f"A full charge takes {say_amount(turns)} turns to build up.")
    elif model.recharge:
        turns = Node("ceil", (model.recharge.tree,))
        yield Line(f"A charge comes back in {say_amount(turns)} turns.")


@nature.register
def _status(model: statuses.Status, content: Content) -> Iterator[Line]:
    if model.turns:
        yield Line(f"It usually lasts {model.turns.counting('turn')}.", hidden=True)


@nature.register
def _terrain(model: terrain.Terrain, content: Content) -> Iterator[Line]:
    if qualities := [text for key, text in _GROUND.items() if getattr(model, key)]:
        yield Line(f"It {listed(qualities)}.", hidden=bool(model.description))


@nature.register
def _gas(model: terrain.Gas, content: Content) -> Iterator[Line]:
    if model.spread in _SPREADS:
        yield Line(_SPREADS[model.spread], hidden=bool(model.description))


@nature.register
def _encounter(model: encounters.Encounter, content: Content) -> Iterator[Line]:
    level = f"level {model.par.level}" if "level" in model.par.model_fields_set else ""
    if par := ", with ".join(filter(None, [level, gear(content, model.par)])):
        yield Line(f"Par for a hero is {par}.", hidden=True)


@nature.register
def _campaign(model: Campaign, content: Content) -> Iterator[Line]:
    route = [(stop, [stop.encounter or key]) for key, stop in model.route.items()]
    for number, (stage, bosses) in enumerate(
        [*route, *((one, one.bosses) for one in model.stages)], 1
    ):
        names = listed([name_of(content, "encounters", boss) for boss in bosses], "or")
        needs = stage.needs and f"needs {with_article(stage.needs)}"
        yield Line(sentence(f"fight {number}: {names}", stage.optional and "optional", needs))


@nature.register
def _bot(model: BotModel, content: Content) -> Iterator[Line]:
    if moves := sorted(model.moves, key=lambda key: -model.moves[key].priority):
        yield Line(f"Tries these moves in order: {listed([spoken(key) for key in moves])}.")
