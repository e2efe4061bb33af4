"""What a campaign leads a player to expect of each fight: a prize, and perhaps no unmarked harm.

Harm is judged by how it is written, so a step that reaches beyond its own mark is for `rate`.
"""

from collections.abc import Iterator

from roguelike.content.arguments.selectors import Who
from roguelike.content.catalog import Content
from roguelike.content.describing.cast import cast
from roguelike.content.effects.base import EffectEntry, OnVictims
from roguelike.content.effects.control import Each, Later
from roguelike.content.effects.damage import Attack, Damage, Kill, Striking
from roguelike.content.effects.launching import Launch
from roguelike.content.effects.motion import Push
from roguelike.content.effects.statuses import Apply
from roguelike.content.effects.summoning import Summon
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import chain
from roguelike.content.models.campaigns import Campaign
from roguelike.content.models.creatures import Creature
from roguelike.content.models.rules import Action, Move, Rule
from roguelike.content.parts import Part, models_in, parts
from roguelike.content.ranks import staged_campaigns

_Finding = tuple[tuple[str | int, ...], str]
_WITH_A_BLOW = {"attack", "hit", "after_hit", "dealing_damage", "kill"}
"""What such a rule adds is as well announced as the blow."""
_ANYONE = {"hero", "everyone", "area"}
_NOT_THE_OWNER = {"enemies", "others"}


def broken_promises(content: Content, *, mods_only: bool) -> Iterator[_Finding]:
    """Yield the place of each, and what to write instead."""
    modded = content.resolved.modded
    seen: set[tuple[str | int, ...]] = set()
    for name, campaign in staged_campaigns(content).items():
        # A mod that only adds a boss to a campaign does not answer for the others.
        is_new = ("campaigns", name) not in content.resolved.shipped
        found = [*_without_prize(name, campaign)]
        if campaign.announced:
            found += _unannounced(content, name, campaign)
        for keys, message in found:
            if keys not in seen and (not mods_only or keys[:2] in modded or is_new):
                seen.add(keys)
                yield keys, message


def _without_prize(name: str, campaign: Campaign) -> Iterator[_Finding]:
    prized = {boss for boss, briefing in campaign.briefings.items() if briefing.prize}
    usual = any(boss in prized for boss in campaign.bosses)
    # A prize for a run's last fight is of no use.
    for stage in campaign.stages[:-1] if usual else ():
        for boss in (boss for boss in stage.bosses if boss not in prized and not stage.prizes):
            message = (
                f"Other bosses of `{name}` have a prize, and this one has none. Patch"
                f" `campaigns.{name}.briefings.{boss}.prize` with an item."
            )
            yield ("encounters", boss), message


def _unannounced(content: Content, name: str, campaign: Campaign) -> Iterator[_Finding]:
    promise = f"`{name}` promises that all harm is marked first"
    mutators = (*campaign.mutators, *campaign.ranks, *campaign.fight_mutators)
    holders = [("mutators", one) for one in mutators]
    for boss in campaign.bosses:
        holders += [("encounters", boss), *(("creatures", one) for one in cast(content, boss))]
    for keys in dict.fromkeys(holders):
        model = content.model(*keys)
        if isinstance(model, Creature) and model.faction == "hero":
            continue
        if isinstance(model, Creature) and _strikes_at_once(model):
            yield keys, f"{promise}, and its ordinary attack is not. Add `announces: true`."
        for part in parts(model, keys):
            if _hurts(content, part.value) and not _is_marked(part) and _reaches_hero(part):
                mend = (
                    "Put it in a move with a `windup` and an `area`, under `later`, or `launch` it."
                )
                yield part.keys, f"{promise}, and this is not. {mend}"


def _strikes_at_once(creature: Creature) -> bool:
    armed = any(form.damage is not None for form in [creature, *creature.phases.values()])
    return armed and not creature.announces and creature.faction != "neutral"


def _hurts(content: Content, step: object) -> bool:
    if not isinstance(step, Apply):
        return isinstance(step, Damage | Attack | Kill)
    # A status's `turn` rules first run at once.
    rules = content.model("buffs", step.buff).rules.values()
    ticks = [rule for rule in rules if "turn" in rule.when]
    return any(isinstance(one, Damage | Kill) for one in models_in(ticks, OnVictims))


def _is_marked(part: Part) -> bool:
    """Tell whether a step follows a mark, or else a blow that is judged by itself."""
    for holder in part.holders():
        value = holder.value
        if isinstance(value, Later) and not (value.area or _has_area(holder)):
            continue
        if isinstance(value, Later | Launch | Striking):
            return True
        if isinstance(value, Move):
            return bool(value.windup and value.area) and part.key_in(holder) == "do"
        if isinstance(value, Rule):
            return _WITH_A_BLOW.issuperset(value.when) and part.keys[0] == "creatures"
    return False


def _has_area(part: Part) -> bool:
    return any(getattr(holder.value, "area", None) for holder in part.holders())


def _reaches_hero(part: Part) -> bool:
    """Follow whom a step acts on outwards, through the steps that choose its `target`."""
    who: Who | None = part.value.who
    conditions = [None if who is None else who.condition]
    conditions += [
        one.value.condition for one in part.holders() if isinstance(one.value, EffectEntry | Action)
    ]
    if any(_leaves_hero_out(condition) for condition in conditions):
        return False
    rule = part.nearest(Rule)
    # An encounter's rule is the hero's own, unless it listens to someone else.
    is_heros = part.keys[0] != "creatures" and (rule is None or rule.who in (None, *_ANYONE))
    if who is not None and who.group != "target":
        return who.group in _ANYONE or who.group in ({"self"} if is_heros else _NOT_THE_OWNER)
    for holder in part.holders():
        value = holder.value
        if who is None and isinstance(value, EffectEntry) and value.area is not None:
            return True
        if isinstance(value, Summon):
            return False
        if isinstance(value, Push) or (isinstance(value, Each) and value.cell is None):
            return _reaches_hero(holder)
    return True


def _leaves_hero_out(condition: Formula | None) -> bool:
    """Tell whether a condition has `not target.is(hero)`, or `target.is` with something else."""
    if not condition:
        return False
    for node in chain(condition.tree, "and"):
        denied = node.name == "not"
        test = node.operands[0] if denied else node
        if test.name == "target.is" and (test.operands[0].name == "hero") == denied:
            return True
    return False
