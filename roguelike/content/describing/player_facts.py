"""The plain keys of a definition as a player reads them: numbers, drops, defences and costs."""

from collections.abc import Iterator

from roguelike.content.catalog import Content
from roguelike.content.describing.plain_models import braced, name_of
from roguelike.content.effects.variables import cost_noun
from roguelike.content.formula_syntax import Node
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.plain import can_work_out, is_steady
from roguelike.content.formulas.to_text import listed, so_many, spoken, with_article
from roguelike.content.models import creatures, items, kinds, rules
from roguelike.wording import capitalized

_FIGURES = {
    "hp": "{} HP",
    "damage": "{} damage",
    "accuracy": "accuracy {}",
    "evasion": "evasion {}",
    "armor": "armor {}",
    "speed": "speed {}",
    "attack_delay": "{} turns an attack",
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
_STARTS = {"sleeping": "It is asleep at first.", "fleeing": "It runs away at first."}
_MOST_CHOICES = 4


def _number(formula: Formula) -> str:
    return braced(formula.tree) if can_work_out(formula.tree) else "some"


def figures(model: creatures.PhaseStats) -> list[str]:
    """List the numbers that a creature or a phase states, and that matter."""
    found = []
    for key, pattern in _FIGURES.items():
        formula = getattr(model, key) if key in model.model_fields_set else None
        if formula is None or (key in _DEFENSIVE and "invulnerable" in model.flags):
            continue
        if not is_steady(formula.tree):
            found.append(f"varying {pattern.format('').strip()}")
        elif formula.number != 0 or key in _DEFENSIVE or isinstance(model, creatures.Phase):
            text = pattern.format(braced(formula.tree))
            found.append(text.replace("turns", "turn") if formula.number == 1 else text)
    return found


def body(model: creatures.Creature) -> Iterator[str]:
    """Tell how a creature is built, and how it starts."""
    if model.size > 1:
        yield f"It fills {model.size} by {model.size} cells."
    if model.segments:
        yield f"It has a tail of {model.segments.count} segments, and can be hit on any of them."
    if model.shares_hp:
        yield "It shares its HP with its fellows, and they die together."
    if model.state in _STARTS:
        yield _STARTS[model.state]


def _some(content: Content, ids: list[str], count: Formula) -> str:
    names = [name_of(content, item, ("items",)) or item for item in ids]
    if len(names) > _MOST_CHOICES:
        return f"one of {len(names)} items, such as {with_article(names[0])}"
    return so_many(names, count.tree if count.span else Node(_number(count), number=2))


def gear(content: Content, model: creatures.Creature) -> Iterator[str]:
    """Tell what a creature starts with."""
    carried = [
        _some(content, one.item or [name], one.count)
        for name, one in model.gear.items()
        if one.count.number != 0
    ]
    if carried:
        yield f"It has {listed(carried)}."


def _route_keys(content: Content) -> set[str]:
    """List the items that open a fight on a route. They are of use only in that mode."""
    routes = (one.get("route") or {} for one in content.resolved.sections["campaigns"].values())
    return {str((stop or {}).get("needs")) for route in routes for stop in route.values()}


def drops(content: Content, model: creatures.PhaseStats) -> Iterator[str]:
    """Tell what a creature always leaves, and what it may leave. A choice gets its own sentence."""
    groups: dict[tuple[bool, int], list[str]] = {}
    for index, loot in enumerate(model.drops):
        if not _route_keys(content).issuperset(loot.item):
            group = (bool(loot.chance or loot.condition), index if len(loot.item) > 1 else -1)
            groups.setdefault(group, []).append(_some(content, loot.item, loot.count))
    for (uncertain, _), found in sorted(groups.items()):
        yield f"It {'may drop' if uncertain else 'drops'} {listed(found)}."


def _threats(content: Content, labels: list[str]) -> str:
    def called(label: str) -> str:
        if enchantment := name_of(content, label, ("enchantments",)):
            return f"the {capitalized(enchantment)} enchantment"
        name = name_of(content, label, ("damage_types", "buffs", "gases")) or spoken(label)
        return f"being {name}" if name.endswith("ed") else name

    return listed([called(label) for label in labels])


def defences(content: Content, model: kinds.Traits) -> Iterator[str]:
    """Tell the flags, and then what does little or no harm."""
    qualities = [_FLAGS[flag] for flag in model.flags if flag in _FLAGS]
    if proof := [words for flag, words in _PROOF_AGAINST.items() if flag in model.flags]:
        qualities.append(f"cannot be {listed(proof, 'or')}")
    if "inert" in model.flags and "invulnerable" not in model.flags:
        qualities.append("gets no statuses")
    if qualities:
        yield f"It {listed(qualities)}."
    if "invulnerable" in model.flags:
        return
    if model.resistant:
        yield f"It takes about half damage from {_threats(content, model.resistant)}."
    if model.immune:
        yield f"It is immune to {_threats(content, model.immune)}."


def recharging(model: items.Item) -> str:
    """Tell how fast an item's charges come back."""
    assert model.recharge is not None
    if model.charges is not None and (model.charges.number or 0) >= 100:
        turns = Node("*", (model.charges.tree, model.recharge.tree))
        return f"A full charge takes {braced(Node('ceil', (turns,)))} turns to build up."
    return f"A charge comes back in {braced(Node('ceil', (model.recharge.tree,)))} turns."


def _counted(formula: Formula, noun: str) -> str:
    return f"{_number(formula)} {noun}{'s' * (formula.number != 1)}"


def _cost(ability: rules.Ability) -> str:
    costs = [f"{_number(amount)} {cost_noun(path)}" for path, amount in ability.cost.items()]
    if ability.charges.number != 0:
        costs.insert(0, _counted(ability.charges, "charge"))
    return listed(costs)


def terms(ability: rules.Ability) -> str:
    """Say what an ability costs, how far it reaches, and how long it takes."""
    parts = [f"Costs {_cost(ability)}."] if _cost(ability) else []
    if ability.range is not None:
        parts.append(f"Reaches {_counted(ability.range, 'cell')}.")
    if ability.time is not None and ability.time.number != 1:
        time = "no time" if ability.time.number == 0 else _counted(ability.time, "turn")
        parts.append(f"Takes {time}.")
    if ability.once:
        parts.append("Once a fight.")
    elif ability.cooldown is not None:
        parts.append(f"Ready again after {_counted(ability.cooldown, 'turn')}.")
    return " ".join([*parts, *["Single use."] * ability.consumes])


def without_terms(ability: rules.Ability) -> rules.Ability:
    """Give an ability without what `terms` and its refusals tell."""
    free = {"cost": {}, "charges": Formula("0", Node("0", number=0)), "once": False}
    untold = dict.fromkeys(("range", "cooldown", "offered", "condition"))
    return ability.model_copy(update=free | untold)
