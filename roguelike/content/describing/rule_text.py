"""One sentence for a rule, a move or an ability."""

import re

from roguelike.content.declaring.base import Model
from roguelike.content.effects.base import say_steps
from roguelike.content.effects.variables import say_costs
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import clause, listed, odds, with_article
from roguelike.content.keywords import SITUATIONS, TRIGGERS
from roguelike.content.models import encounters, mutators, rules, statuses, terrain
from roguelike.wording import capitalized

_OTHER_PARTY = dict.fromkeys(("attacked", "struck", "taking_damage", "hurt"), "the attacker") | {
    "dying": "its killer",
    "death": "its killer",
}


def sentence(*clauses: object) -> str:
    """Make a sentence of the clauses that are not empty."""
    return capitalized(", ".join(str(clause) for clause in clauses if clause)) + "."


def _steps_text(action: rules.Action, other_party: str = "the target") -> str:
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
        action.condition and f"if {clause(action.condition.tree)}",
        chance and odds(chance.tree),
        isinstance(action, rules.Paid) and action.cost and f"for {say_costs(action.cost)}",
        action.once and "once only",
        action.cooldown and f"at most once in {action.cooldown.counting('turn')}",
    ]


def _other_party(rule: rules.Rule, holder: Model) -> str:
    if isinstance(holder, terrain.Gas | terrain.Terrain):
        return "whoever is there"
    if isinstance(holder, statuses.Status) and rule.when[0] in ("turn", "start", "end"):
        return "its bearer"
    return _OTHER_PARTY.get(rule.when[0], "the target")


def tell_rule(rule: rules.Rule, holder: Model) -> str:
    """Say when a rule runs and what it does, or give "" if it only speaks."""
    does = _steps_text(rule, _other_party(rule, holder))
    when = listed([TRIGGERS[trigger].phrase for trigger in rule.when], "or")
    if rule.every and rule.every > 1:
        when = f"every {rule.every} turns"
    occasion = ", ".join(map(str, filter(None, [when, *_conditions(rule, rule.chance)])))
    if not isinstance(holder, encounters.Encounter | mutators.Mutator):
        return does and sentence(occasion, f"it {does}")
    heard = "anyone" if rule.who == "everyone" else with_article(rule.who or "hero")
    return does and sentence(re.sub(r"\bit\b", heard, occasion), f"the arena {does}")


def tell_move(move: rules.Move) -> str:
    """Say when a move is made and what it does."""
    situations = [SITUATIONS[name].phrase for name in move.situations]
    does = _steps_text(move) or "waits"
    if move.windup is not None:
        marking = f"marks {move.area}" if move.area else "winds up"
        blow = _to_crowd(move, "everyone else there") if move.area else say_steps(move.do)
        does = f"{marking} for {move.windup.counting('turn')}, then {blow or 'waits'}"
    time = move.time
    text = sentence(
        move.situations != ["hunting"] and f"while {listed(situations, 'or')}",
        *_conditions(move, move.chance),
        f"it {does}",
        time and ("in no time" if time.number == 0 else f"taking {time.counting('turn')}"),
    )
    text += " If it is pushed, the mark moves with it." * move.follows
    return f"{text} It gives up if {clause(move.abort_if.tree)}." if move.abort_if else text


def tell_ability(ability: rules.Ability) -> str:
    """Say what an ability does, and at what cost."""
    does = _steps_text(ability, "the target" if ability.aim in ("cell", "creature") else "itself")
    charges = ability.charges
    return does and sentence(
        ability.offered and f"when {clause(ability.offered.tree)}",
        *_conditions(ability, None),
        ability.range and f"within {ability.range.counting('cell')}",
        f"it {does}",
        charges.number != 0 and f"for {charges.counting('charge')}",
    )
