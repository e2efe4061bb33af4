"""Guesses at a fight that do not say which of some lookalikes is the original."""

from mypy_extensions import i64

from roguelike.engine.knowledge.disguise import (
    in_shown_order,
    lookalikes,
    move_like,
    passes,
    shown_kind,
)
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.roster import add_creature, remove_creature
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.stats import refresh


def as_believed(guess: Fight, believed: int) -> str:
    """Make one of some lookalikes in a guess their original. Give the id of its kind, if done."""
    chosen, groups = guess.find(believed), lookalikes(guess)
    group = [] if chosen is None else groups.get(shown_kind(chosen).id, [])
    originals = [one for one in group if not passes(one)]
    if chosen is None or len(originals) != 1:
        return ""
    original = originals[0]
    if (chosen.size, chosen.kind.segments) != (original.size, original.kind.segments):
        return ""
    order = [one.id for one in in_shown_order(guess.creatures, groups)]
    # All are made anew, so that a right belief and a wrong one leave the same traces.
    for one in group:
        _replace(guess, one, original if one is chosen else chosen if one is original else one)
    _settle(guess, order)
    return original.kind.id


def as_they_appear(guess: Fight, settled: str = "") -> Fight:
    """Turn each double in a guess into a copy of its original, unless that is of kind `settled`."""
    pairs = _doubles(guess, settled)
    if pairs:
        order = [one.id for one in in_shown_order(guess.creatures, lookalikes(guess))]
        for double, original in pairs:
            _replace(guess, double, original)
        _settle(guess, order)
    return guess


def each_as_original(guess: Fight, settled: str = "") -> list[Fight]:
    """Give a guess, and for each double a copy in which it has changed places with its original."""
    fights = [guess]
    for double, original in _doubles(guess, settled):
        swapped = copy_fight(guess)
        for creature in swapped.creatures.copy():
            if creature.id in (double.id, original.id):
                _replace(swapped, creature, original if creature.id == double.id else double)
        _settle(swapped, [one.id for one in guess.creatures])
        fights.append(swapped)
    return fights


def _doubles(fight: Fight, settled: str) -> list[tuple[Entity, Entity]]:
    """Pair each double with its original, if that has the same shape."""
    pairs: list[tuple[Entity, Entity]] = []
    for group in lookalikes(fight).values():
        for original in [one for one in group if not passes(one) and one.kind.id != settled][:1]:
            shape = (original.size, original.kind.segments)
            pairs += [
                (one, original)
                for one in group
                if passes(one) and (one.size, one.kind.segments) == shape
            ]
    return pairs


def _replace(fight: Fight, old: Entity, model: Entity) -> None:
    """Put a creature like `model` in the place of `old`, doing what `old` was doing."""
    new = old.copy_as(model)
    # Who summoned it would tell a double from its original.
    new.summoner = -1
    new.brain.enemy = old.brain.enemy
    new.sighting.update(new.health, new.phase)
    windup = old.brain.windup
    move = None if windup is None else move_like(new, windup.cause)
    if windup is not None and move is not None:
        new.brain.windup = Mark(move, new.id, windup.due, windup.cells, windup.aim)
    fight.delayed = [
        _as_made_by(fight, mark, old, model) if mark.owner == old.id else mark
        for mark in fight.delayed
    ]
    remove_creature(fight, old)
    refresh(fight, new)
    add_creature(fight, new)


def _as_made_by(fight: Fight, mark: Mark, old: Entity, model: Entity) -> Mark:
    """Give another kind's version of a delayed effect or a projectile, if it has one."""
    path = model.kind.path + mark.cause.path.removeprefix(old.kind.path)
    if type(fight.book.by_path.get(path)) is not type(mark.cause):
        return mark
    written = mark.write(fight.grid)
    written["rule"] = path
    return Mark.read(written, fight.book, fight.grid)


def _settle(fight: Fight, order: list[i64]) -> None:
    by_id = {one.id: one for one in fight.creatures}
    fight.creatures = [by_id[number] for number in order]
    perceive(fight)
