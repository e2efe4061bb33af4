"""One sentence for a rule, a move or an ability. It has no subject, so it suits any owner."""

from roguelike.content.declaring.base import Model
from roguelike.content.effects.base import say_steps
from roguelike.content.effects.variables import say_costs
from roguelike.content.formulas.amounts import say_chance
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import clause, listed, with_article
from roguelike.content.keywords import SITUATIONS, TRIGGERS
from roguelike.content.models import encounters, mutators, rules, statuses
from roguelike.wording import capitalized

_OTHER_PARTY = dict.fromkeys(("attacked", "struck", "taking_damage", "hurt"), "the attacker") | {
    "dying": "the killer",
    "death": "the killer",
}
_TO_HERO = {"the target is": "you are", "the target's": "your", "the target": "you"}
_BY_THE_CLOCK = ("turn", "start", "end")


def sentence(*clauses: object) -> str:
    """Make a sentence of the clauses that are not empty."""
    return capitalized(", ".join(str(clause) for clause in clauses if clause)) + "."


def tell(action: rules.Action, holder: Model, target: str) -> str:
    """Say when something is done and what it does, or give "" if it only speaks."""
    if isinstance(action, rules.Ability):
        return _tell_ability(action)
    if isinstance(action, rules.Move):
        return _tell_move(action, target)
    assert isinstance(action, rules.Rule)
    return _tell_rule(action, holder, target)


def _steps_text(action: rules.Action, other_party: str) -> str:
    if action.area is None:
        return say_steps(action.do, other_party)
    victims = f"everyone else in {action.area}"
    text = _to_crowd(action, victims)
    return text if not text or victims in text else f"{text}, in {action.area}"


def _to_crowd(action: rules.Action, victims: str) -> str:
    before, first, after = say_steps(action.do, victims).partition(victims)
    return before + first + after.replace(victims, "them")


def _say_if(condition: Formula, target: str) -> str:
    text = f"if {clause(condition.tree)}"
    for words, to_hero in _TO_HERO.items() if target == "you" else ():
        text = text.replace(words, to_hero)
    return text


def _conditions(action: rules.Action, chance: Formula | None, target: str) -> list[object]:
    return [
        action.condition and _say_if(action.condition, target),
        chance and say_chance(chance.tree),
        isinstance(action, rules.Paid) and action.cost and f"for {say_costs(action.cost)}",
        action.once and "once only",
        action.cooldown and f"at most once in {action.cooldown.counting('turn')}",
    ]


def _tell_rule(rule: rules.Rule, holder: Model, target: str) -> str:
    other_party = _OTHER_PARTY.get(rule.when[0], target)
    if isinstance(holder, statuses.Status) and rule.when[0] in _BY_THE_CLOCK:
        other_party = "the bearer"
    when = listed([TRIGGERS[trigger].phrase for trigger in rule.when], "or")
    if rule.every and rule.every > 1:
        when = f"every {rule.every} turns"
    in_arena = isinstance(holder, encounters.Encounter | mutators.Mutator)
    if in_arena and (rule.who or rule.when[0] not in _BY_THE_CLOCK):
        heard = "anyone" if rule.who == "everyone" else with_article(rule.who or "hero")
        when = f"for {heard}, {when}"
    does = _steps_text(rule, other_party)
    return does and sentence(when, *_conditions(rule, rule.chance, other_party), does)


def _tell_move(move: rules.Move, target: str) -> str:
    situations = [SITUATIONS[name].phrase for name in move.situations]
    does = _steps_text(move, target) or "waits"
    if move.windup is not None:
        marking = f"marks {move.area}" if move.area else "winds up"
        blow = _to_crowd(move, "everyone else there") if move.area else say_steps(move.do, target)
        does = f"{marking} for {move.windup.counting('turn')}, then {blow or 'waits'}"
    time = move.time
    text = sentence(
        move.situations != ["hunting"] and f"while {listed(situations, 'or')}",
        *_conditions(move, move.chance, target),
        does,
        time and ("in no time" if time.number == 0 else f"taking {time.counting('turn')}"),
    )
    text += " A push moves the mark too." if move.follows else ""
    text += " A push does not stop it." if move.fixed else ""
    return f"{text} Gives up {_say_if(move.abort_if, target)}." if move.abort_if else text


def _tell_ability(ability: rules.Ability) -> str:
    does = _steps_text(ability, "the target" if ability.aimed_on_map else "itself")
    return does and sentence(
        ability.offered and f"when {clause(ability.offered.tree)}",
        ability.condition and _say_if(ability.condition, ""),
        does,
    )


def terms(ability: rules.Ability) -> str:
    """Say what an ability costs, how far it reaches, and how long it takes."""
    charges = "" if ability.charges.number == 0 else ability.charges.counting("charge")
    cost, time, wait = say_costs(ability.cost, charges), ability.time, ability.cooldown
    takes = time and ("no time" if time.number == 0 else time.counting("turn"))
    again = wait and f"Ready again after {wait.counting('turn')}."
    told = [
        cost and f"Costs {cost}.",
        ability.aim == "direction" and "Aimed in one of eight directions.",
        ability.range and f"Reaches {ability.range.counting('cell')}.",
        time and time.number != 1 and f"Takes {takes}.",
        "Once a fight." if ability.once else again,
        ability.consumes and "Single use.",
    ]
    return " ".join(part for part in told if part)
