"""Why a command is worth giving, read from what it does in a guess at the fight."""

from collections.abc import Iterator

from roguelike.engine.core.geometry import distance
from roguelike.engine.knowledge.chosen_rolls import InFull
from roguelike.engine.knowledge.outcome import mark_harms, try_command
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.frames.capture import picture_of
from roguelike.game.frames.picture import Figure, Picture
from roguelike.ui.fight.auto.routes import dangers
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.prospects import nearest_enemy

_MOST_REASONS = 2


def why(play: Play, command: Command) -> str:
    """Give the weightiest things that a command does, as a sentence."""
    fight = try_command(play.known, command, InFull()).fight
    # Both pictures are of guesses, so that they differ by the command alone.
    before, after = picture_of(play.known), picture_of(fight)
    new_harms = mark_harms(play.known, command).keys() - mark_harms(play.known).keys()
    turned = [
        f"turns {name} on {figure.name}"
        for entity, name in sorted(new_harms)
        for figure in before.in_view()
        if figure.entity == entity and figure.hostile
    ]
    found = [*_for_hero(before, after), *turned, *_to_enemies(before, after)]
    found = found or [_place(before, after, play.target)]
    return f"That {' and '.join(list(dict.fromkeys(found))[:_MOST_REASONS])}."


def _for_hero(before: Picture, after: Picture) -> Iterator[str]:
    was, now = before.hero, after.hero
    danger = dangers(before, True).get(was.cell or (-1, -1))
    if danger and now.cell not in dangers(after, True):
        yield f"gets you clear of the {danger}"
    if now.hp > was.hp:
        yield f"heals you by up to {now.hp - was.hp}"
    old, new = ({status.id for status in one.statuses} for one in (was, now))
    yield from (f"ends {one.name}" for one in was.statuses if one.harmful and one.id not in new)
    yield from (
        f"gives you {one.name}" for one in now.statuses if one.id not in old and not one.harmful
    )
    left = {cell for layer in after.items for cell in layer.cells}
    for layer in before.items:
        if now.cell in layer.cells and now.cell not in left:
            yield f"picks up the {layer.look.name}"


def _to_enemies(before: Picture, after: Picture) -> Iterator[str]:
    later = {figure.entity: figure for figure in after.figures}
    for was in (figure for figure in before.in_view() if figure.hostile):
        now = later.get(was.entity)
        if now is None or now.lives < was.lives:
            yield f"can kill {was.name}"
            continue
        if was.winding and now.visible and not now.winding:
            yield f"breaks off {was.winding}"
        if now.hp < was.hp:
            yield f"takes up to {was.hp - now.hp} of {was.name}'s {was.hp} HP"
        old = {status.id for status in was.statuses}
        yield from (f"puts {one.name} on {was.name}" for one in now.statuses if one.id not in old)


def _place(before: Picture, after: Picture, target: int) -> str:
    """Say what a command that changes nobody does for the hero's position."""
    foe = nearest_enemy(before, target)
    stays = before.hero.cell == after.hero.cell
    if foe is None:
        return "lets the enemy come to you" if stays else "goes looking for the enemy"
    if stays:
        near = any(distance(cell, before.hero.cell) == 1 for cell in dangers(before, True))
        return "keeps you out of the danger beside you" if near else "keeps your place"
    gains = {one: _gap(one, before) - _gap(one, after) for one in before.in_view() if one.hostile}
    if gains[foe] < 0:
        return f"keeps you away from {foe.name}"
    nearer = next((one for one in (foe, *gains) if gains[one] > 0), None)
    return f"moves you round {foe.name}" if nearer is None else f"closes in on {nearer.name}"


def _gap(figure: Figure, picture: Picture) -> int:
    return min(distance(cell, picture.hero.cell) for cell in figure.cells)
