"""Why a key that acts for the player should not give a command: harm that can be foreseen."""

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Point, distance
from roguelike.engine.knowledge.chosen_rolls import InFull
from roguelike.engine.knowledge.outcome import try_command
from roguelike.engine.knowledge.threat import Threat
from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command
from roguelike.game.frames.picture import Picture
from roguelike.game.session.session import Session
from roguelike.ui.fight.auto.routes import dangers, is_flying

_REST_TURNS = 6
"""How long before harm a rest stops, so that there is time to do something about it."""
_STEP_TURNS = 2
_TRIES = 30
"""The most falls of the dice that a key waits for."""


def _forecast(view: View, command: Command, waits: int) -> tuple[list[str], str]:
    """Name what harms the hero while the others keep still, and what kills it, if anything does.

    Whether a rule's chance is good or bad for the hero is not known, so both are tried.
    """
    known = view.apparent_fight()
    tries = [try_command(known, command, InFull(least), waits) for least in (0.0, 1.0)]
    return [harm for one in tries for harm in one.harms], tries[0].killer or tries[1].killer


def against_resting(session: Session) -> str:
    """Give the reason not to wait another turn, or an empty string."""
    picture = session.frame.picture
    danger = dangers(picture, True).get(picture.hero.cell or (-1, -1))
    if danger is not None:
        return f"You cannot rest here: {danger}."
    harms, _ = _forecast(session.view, WAITING, _REST_TURNS)
    return f"You cannot rest: {harms[0]} would harm you." if harms else ""


def against(session: Session, command: Command) -> str:
    """Give the reason not to step, attack or shoot, or an empty string."""
    view, picture = session.view, session.frame.picture
    here = view.grid.point(view.hero.position.cell)
    other = view.creature_at(command.cell) if command.action == MOVE else None
    steps = command.action == MOVE and (other is None or not view.hostile(other))
    reason = _against_step(session, command, here) if steps else ""
    marks = [mark.name for mark in picture.marks if here in mark.cells]
    if marks and (reason or not steps):
        return f"You stop: this cell is about to be hit by {marks[0]}."
    if reason:
        return reason
    killer = Threat(view, command).search(_TRIES).killer
    return f"You stop: {killer} could kill you this turn." if killer else ""


def _against_step(session: Session, command: Command, here: Point) -> str:
    view, picture = session.view, session.frame.picture
    there = view.grid.point(command.cell)
    known = dangers(picture, is_flying(session))
    if there in known:
        return f"You stop short of the {known[there]}."
    if view.hero.flags & codes.DIZZY:
        for cell, danger in known.items():
            if distance(cell, here) <= 1:
                return f"You stop: you could stumble into the {danger}."
    # A flight must last until the hero can be back on the ground.
    to_land = _steps_to_land(picture, there)
    harms, killer = _forecast(view, command, _STEP_TURNS + to_land)
    if not harms or to_land < _steps_to_land(picture, here):
        return ""
    # On firm ground, what would happen anyway, such as poison, is no reason to stay.
    firm = not killer and to_land == 0
    anyway = _forecast(view, WAITING, _STEP_TURNS)[0] if firm else []
    new = [harm for harm in harms if harm not in anyway]
    return f"You stop: {killer or new[0]} would harm you there." if new else ""


def _steps_to_land(picture: Picture, start: Point) -> int:
    """Count the steps in a straight line to a cell that is safe to stand on."""
    unsafe = [not {"pit", "hazard", "solid"}.isdisjoint(look.flags) for look in picture.terrain]
    if not unsafe[picture.ground[start[1]][start[0]]]:
        return 0
    return min(
        (
            distance((x, y), start)
            for y, row in enumerate(picture.ground)
            for x, index in enumerate(row)
            if not unsafe[index]
        ),
        default=0,
    )
