"""Steps and keys that are valid, but cannot do what they say where they stand.

Each check gives a message that says what to write instead, or an empty string.
"""

from functools import singledispatch

from roguelike.content.arguments.areas import Area
from roguelike.content.effects.base import EffectEntry, OnVictims
from roguelike.content.effects.control import Chain, Each, Later, Repeat
from roguelike.content.effects.damage import Attack, Cancel, Damage, Kill, Striking
from roguelike.content.effects.launching import Launch
from roguelike.content.effects.motion import Push, Teleport
from roguelike.content.effects.statuses import Apply
from roguelike.content.effects.summoning import Summon
from roguelike.content.effects.variables import Assigning
from roguelike.content.formulas.formula import Formula
from roguelike.content.keywords import SUBJECTS
from roguelike.content.models.creatures import Creature, LastingStatus, Phase
from roguelike.content.models.kinds import Modifier
from roguelike.content.models.rules import Ability, Action, Move, Rule
from roguelike.content.parts import Part, words_in

_USE_AMOUNT = {"hit", "struck", "dealing_damage", "taking_damage", "gaining"}
"""The triggers after which `amount` is still used."""
_CAN_CANCEL = _USE_AMOUNT | {"attack", "attacked", "dying"}
_HAVE_SPOT = {"step", "teleport", "dodge", "land", "enter", "exit"}
_CAN_BE_DODGED = {"distance", "in_danger", "caught", "sees_target", "clear_shot"}
"""Words with which a modder decides for themselves who has got away."""
_NEVER_DODGE = ("area", "self", "allies", "boss")
"""Those in the mark, and the owner's own side, whom a trick may hurt wherever they are."""
_CHANGING = {"count", "hp", "health", "distance", "turn", "has", "phase", "state", "standing_on"}


@singledispatch
def why_idle(value: object, part: Part) -> str:
    """Say why a part of a definition does nothing, and what to write instead."""
    return ""


def _too_late(part: Part, in_time: set[str]) -> str:
    """Name the moment at which a step runs, if that is after the blow has been settled."""
    for holder in part.holders():
        if isinstance(holder.value, Striking):
            return f"an attack's `{part.key_in(holder)}` steps"
        if isinstance(holder.value, Rule) and in_time.isdisjoint(holder.value.when):
            return f"`when: {holder.value.when[0]}`"
    return ""


@why_idle.register
def _assigning(value: Assigning, part: Part) -> str:
    moment = "amount" in value.numbers and _too_late(part, _USE_AMOUNT)
    mend = "Use `when: taking_damage` or `when: dealing_damage`."
    return f"Changing `amount` in {moment} changes no damage. {mend}" if moment else ""


@why_idle.register
def _cancel(value: Cancel, part: Part) -> str:
    moment = _too_late(part, _CAN_CANCEL)
    mend = "Use `when: attacked`, `when: taking_damage` or `when: dying`."
    return f"In {moment} it is too late to `cancel` what happens. {mend}" if moment else ""


def _has_spot(part: Part) -> bool:
    return part.keys[0] in ("terrain", "gases") or any(
        isinstance(value, Later | Launch)
        or (isinstance(value, Each) and value.cell is not None)
        or (isinstance(value, Rule) and not _HAVE_SPOT.isdisjoint(value.when))
        or (isinstance(value, Move) and value.windup is not None)
        or (isinstance(value, Ability) and value.aimed_on_map)
        for value in (holder.value for holder in part.holders())
    )


@why_idle.register
def _teleport(value: Teleport, part: Part) -> str:
    place, rule = value.to.around, part.nearest(Rule)
    after_a_death = rule is not None and not {"death", "kill"}.isdisjoint(rule.when)
    if value.to.model_fields_set != {"around"} or after_a_death:
        return ""
    mend = "Give it cells to choose from, as in `{radius: 3, around: target}`."
    if place == "spot" and not _has_spot(part):
        return f"There is no `spot` here but the owner's own cell, so nobody moves. {mend}"
    return f"The cell of `{place}` is taken, so nobody moves. {mend}" if place in SUBJECTS else ""


@why_idle.register
def _area(value: Area, part: Part) -> str:
    pointed = value.line or value.shot or value.cone or value.pattern
    holds_others = value.plus or value.minus or value.only
    if value.toward is not None and not (pointed or holds_others):
        return (
            "`toward` points only a `line`, `shot`, `cone` or `pattern`. For the centre, write"
            " `around`."
        )
    if value.rotate is not None and not (pointed or holds_others or value.cross or value.star):
        return "`rotate` turns only a `line`, `shot`, `cone`, `cross`, `star` or `pattern`."
    if value.eight_ways and not (value.line or value.shot or value.cone or holds_others):
        return "`eight_ways` holds only a `line`, `shot` or `cone` to the eight directions."
    if value.width and not (value.line or value.shot or value.cross or value.star or value.ring):
        return "Only a `line`, `shot`, `cross`, `star` or `ring` has a `width`."
    return ""


@why_idle.register
def _creature(value: Creature, part: Part) -> str:
    if value.announces and part.keys[0] == "heroes":
        return "A hero's turns are the player's, so `announces` does nothing here."
    return ""


@why_idle.register
def _action(value: Action, part: Part) -> str:
    if "do" in value.model_fields_set:
        return ""
    phase, creature = part.nearest(Phase), part.nearest(Creature)
    if phase is not None and creature is not None:
        section, name = part.keys[-2:]
        if any(name in getattr(one, str(section)) for one in _before(phase, creature)):
            return (
                f"This replaces the earlier `{name}` as a whole, and leaves it with no steps. Write"
                " its `do` again here, or remove it with `without`."
            )
    if isinstance(value, Rule):
        return "This rule has no steps. Add a `do` list."
    return ""


def _before(phase: Phase, creature: Creature) -> list[Creature | Phase]:
    forms: list[Creature | Phase] = [creature, *creature.phases.values()]
    return forms[: next(index for index, form in enumerate(forms) if form is phase)]


@why_idle.register(Damage)
@why_idle.register(Attack)
@why_idle.register(Kill)
@why_idle.register(Push)
@why_idle.register(Each)
@why_idle.register(Apply)
def _harm(value: OnVictims, part: Part) -> str:
    """Find harm that follows a warning, but does not keep to the marked cells."""
    who = value.who
    if who is not None and (who.group in _NEVER_DODGE or who.inside is not None):
        return ""
    if (isinstance(value, Each) and value.cell) or (
        who and words_in(who.condition) & _CAN_BE_DODGED
    ):
        return ""
    own_area = False
    for holder in part.holders():
        step = holder.value
        if isinstance(step, Each | Chain | Striking | Push | Summon | Launch):
            return ""
        if isinstance(step, EffectEntry):
            own_area = own_area or step.area is not None
            if words_in(step.condition) & _CAN_BE_DODGED:
                return ""
        if isinstance(step, Later) and step.stand_here:
            return _on_a_place_to_stand(value)
        if isinstance(step, Later):
            around = (getattr(one.value, "area", None) for one in holder.holders())
            return _off_the_mark(value) if who and (step.area or any(around)) else ""
        if isinstance(step, Move) and step.windup is not None and part.key_in(holder) == "do":
            if step.area is not None:
                return _off_the_mark(value) if who and not step.abort_if else ""
            if step.abort_if is None and not own_area:
                return (
                    "This wind-up marks no cells, so it hits wherever its target has gone. Give the"
                    " move an `area`, as in `{radius: 1, around: target}`."
                )
    return ""


def _on_a_place_to_stand(value: OnVictims) -> str:
    if not isinstance(value, Damage | Attack | Kill):
        return ""
    return (
        "This also hits those who are on the place to stand. Give it `who: hero`, and the step"
        " `if: not caught(hero)`."
    )


def _off_the_mark(value: OnVictims) -> str:
    assert value.who is not None
    group = value.who.group
    group = "enemies" if group in SUBJECTS else group
    return (
        "`who` ignores the marked cells, so this also hits those who have left them. Leave `who`"
        f" out, or write `who: {{group: {group}, in: area}}`."
    )


@why_idle.register
def _formula(value: Formula, part: Part) -> str:
    words = words_in(value)
    if "value" in words and not any(_gives_value(part, holder) for holder in part.holders()):
        return (
            "Nothing gives `value` a number here, so it is 0. It works in `modify`, under a step's"
            " `value`, and in a patch of a key that is written. Write the number itself."
        )
    if "cell_count" in words and not any(
        getattr(one.value, "area", None) for one in part.holders()
    ):
        return "No `area` lies around this, so `cell_count` is 0. Give the rule or the step one."
    holder = part.parent
    in_statuses = holder and isinstance(holder.value, LastingStatus) and part.key_in(holder) == "if"
    if in_statuses and words & _CHANGING:
        return (
            "This condition is read only once, when the creature appears. To follow it through the"
            " fight, write `{while: ...}`."
        )
    return ""


def _gives_value(part: Part, holder: Part) -> bool:
    step = holder.value
    if isinstance(step, EffectEntry):
        return step.value is not None and part.key_in(holder) != "value"
    return isinstance(step, Modifier | Repeat | Chain)
