"""Ideas on what to fetch, equip and use, and when to drink."""

from collections.abc import Iterator
from typing import Any

from roguelike.bots.tactics.redirect import push_distance
from roguelike.engine.core import codes
from roguelike.engine.model.definitions import ItemKind
from roguelike.lab.solver.idea import Idea, move
from roguelike.lab.solver.survey import Survey, Usable

_HEAL = "heal"
_SURVIVE = "survive"
"""The name of the tactician's move that heals."""
_RECOVER = "recover"
_SAVED = "saved healing"
"""What healing late gives, and what healing for one status may need."""


def item_ideas(survey: Survey) -> Iterator[Idea]:
    """Yield the ideas about the fight's items and abilities."""
    if any(_heals(usable) for usable in survey.usables):
        yield from _drinking(survey)
    for item in survey.lying:
        yield from _fetching(survey, item)
    for item in survey.carried:
        if item.slot and item not in survey.worn:
            yield from _equipping(survey, item)
    if survey.winds_up and any(push_distance(usable.ability) for usable in survey.usables):
        text = "Push enemies so that marked attacks land on them"
        yield move(text, "redirect", "", "redirect", priority=45)
    for usable in survey.usables:
        if usable.ability.aim != codes.AIM_ITEM and not _heals(usable):
            yield from _using(survey, usable)


def _heals(usable: Usable) -> bool:
    return any(advice.occasion.name == _HEAL for advice in usable.ability.advice)


def _drinking(survey: Survey) -> Iterator[Idea]:
    def heal(text: str, condition: str, *, tempting: bool = False) -> Idea:
        heed = {"heed": _HEAL}, {"heed": "escape"}
        return move(text, _SURVIVE, condition, *heed, priority=30, tempting=tempting)

    for share in (15, 22, 30, 40, 50, 65):
        yield heal(f"Heal below {share}% of your HP", f"health < {share}%", tempting=share == 65)
    for share in (22, 30):
        # The tactician also heals at leisure, which spends what a late drinker means to save.
        late = heal("", f"health < {share}%").changes["moves"] | {_RECOVER: {"if": False}}
        text = f"Save all healing until below {share}% of your HP"
        yield Idea(text, _SURVIVE, {"moves": late}, gives=frozenset({_SAVED}))
    for factor, turns in (
        ("0.7 * ", "an ordinary turn"),
        ("", "a bad turn"),
        ("1.6 * ", "two turns"),
    ):
        condition = f"health < 70% and hp <= {factor}danger + 3% * max_hp"
        yield heal(f"Heal only once {turns} could kill you", condition)
    for status in survey.hero_statuses:
        if status.harmful:
            for share in (30, 50):
                text = f"With {status.name}, heal below {share}% of your HP"
                condition = f"has({status.id}) and health < {share}%"
                yield move(text, f"heal_{status.id}", condition, {"heed": _HEAL}, priority=30)
            ending = f"has({status.id}) and turns_left({status.id}) <= 2 and health < 40%"
            text = f"Just before {status.name} ends, heal below 40% of your HP"
            yield move(
                text, f"heal_{status.id}", ending, {"heed": _HEAL}, priority=30, needs=_SAVED
            )


def _fetching(survey: Survey, item: ItemKind) -> Iterator[Idea]:
    topic, gives = f"fetch_{item.id}", frozenset({item.id})
    fetch = {"go_to": {"place": {"item": item.id}, "within": 30}}
    lacking = f"not carries({item.id})"
    if item.slot:
        text = f"Fetch the {item.name} and equip it"
        yield move(text, topic, "", {"equip": item.id}, fetch, priority=2, gives=gives)
    needed = any(item.id in survey.words(each) for each in (survey.encounter, *survey.enemies))
    if item.trait.abilities or item.trait.triggers or item.trait.stats or needed:
        yield move(f"Fetch the {item.name}", topic, lacking, fetch, gives=gives)
    if item.trait.abilities:
        near = {"go_to": {"place": {"item": item.id}, "within": 4}}
        text = f"Pick up each {item.name} that lies near, while no enemy is next to you"
        yield move(text, topic, "foes(1) == 0", near, gives=gives)


def _equipping(survey: Survey, item: ItemKind) -> Iterator[Idea]:
    topic, equip = f"equip_{item.id}", {"equip": item.id}
    yield move(f"Equip the {item.name}", topic, "", equip, priority=2, tempting=True)
    for group in survey.groups:
        if len(group.members) == 1 and len(survey.enemies) > 1:
            text = f"Equip the {item.name} against {group.one}"
            yield move(text, topic, f"target.is({group.label})", equip, priority=2)


def _moments(survey: Survey, usable: Usable, *, aimed: bool) -> Iterator[tuple[str, str]]:
    """Yield the times at which to try an ability, in words and as a condition."""
    boss = f"target.is({survey.boss})"
    yield "whenever you can", "appeared"
    yield "when the boss is next to you", f"{boss} and distance == 1"
    yield "when the boss is in view but out of reach", f"{boss} and distance > 1"
    yield "when you are below half of your HP", "health < 50%"
    if len(survey.enemies) > 1 or any(group.several for group in survey.groups):
        yield "in a crowd", "foes(2) >= 3"
    if aimed:
        yield "when you face the boss, next to it", f"{boss} and distance == 1 and angle <= 90"
    else:
        yield "when no enemy is in view", "appeared and not target.alive"
    if survey.winds_up and usable.item is None:
        yield "while the target is winding up", "target.winding_up"
    for status in survey.boss_statuses:
        yield f"while the target has {status.name}", f"target.turns_left({status.id}) >= 2"


def _using(survey: Survey, usable: Usable) -> Iterator[Idea]:
    ability, item = usable.ability, usable.item
    use: dict[str, Any] = {"ability": ability.id}
    what, topic = ability.name, f"use_{ability.id}"
    if item is not None:
        use = {"item": item.id, **use}
        what = f"the {item.name}" + (f" ({ability.name})" if len(item.trait.abilities) > 1 else "")
        topic = f"{ability.id}_{item.id}"
    notes: dict[str, Any] = {"gives": frozenset(usable.statuses), "needs": usable.needs}
    aimed = ability.aim != codes.AIM_NONE
    # Without this, a whole stack would go on one status.
    unless = "".join(f" and not has({status})" for status in usable.statuses[:1])
    for index, (when, condition) in enumerate(_moments(survey, usable, aimed=aimed)):
        tempting = index == 0 and not usable.needs
        text = f"Use {what} {when}"
        yield move(text, topic, condition + unless, {"use": use}, tempting=tempting, **notes)
    if ability.aim == codes.AIM_CELL:
        yield from _aiming(survey, usable, what, topic, use)


def _aiming(
    survey: Survey, usable: Usable, what: str, topic: str, use: dict[str, Any]
) -> Iterator[Idea]:
    holder = usable.ability.holder
    ready = f"{'has' if usable.item is None else 'carries'}({usable.needs})" if usable.needs else ""
    ready = ready or (f"carries({usable.item.id})" if usable.item else "")
    for terrain in survey.terrains:
        burns = terrain.burns_to is not None and "release" in survey.words(holder)
        named = any(survey.mentions(each, terrain) for each in (holder, *survey.enemies))
        if not (burns or named or terrain.trait.triggers & (1 << codes.ON_LAND)):
            continue
        throw = {"use": {**use, "at": terrain.id}}
        text = f"Aim {what} at the {terrain.name}"
        yield move(text, topic, "", throw, needs=usable.needs)
        if ready and not terrain.solid:
            carry = {"go_to": {"place": terrain.id, "within": 30}}
            yield move(
                f"{text}, walking there first", topic, ready, throw, carry, needs=usable.needs
            )
        for region in survey.regions if terrain.solid else ():
            throw = {"use": {**use, "at": [terrain.id, region]}}
            where = f"{text} of the {region.replace('_', ' ')} region"
            yield move(where, topic, "not target.alive", throw, needs=usable.needs)
    if "later" in survey.words(holder):
        ahead = {"use": {**use, "at": {"faced_by": survey.boss}}}
        far = f"target.is({survey.boss}) and distance >= 3 and not target.in_danger"
        yield move(f"Aim {what} just in front of the boss", topic, far, ahead, priority=1)
        for status in survey.boss_statuses:
            text = f"Aim {what} just in front of the boss while it has {status.name}"
            condition = f"{far} and target.turns_left({status.id}) >= 2"
            yield move(text, topic, condition, ahead, priority=1)
