"""What aiming shows of a push: where creatures come down, and what becomes of their marks."""

from typing import NamedTuple

from roguelike.engine.core.geometry import Point, distance, heading, line
from roguelike.engine.knowledge.outcome import Outcome, mark_harms
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.frames.capture import picture_of
from roguelike.game.frames.picture import Figure, SeenMark
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.bodies import body_faces
from roguelike.ui.fight.display.compass import ARROWS, bearing
from roguelike.ui.fight.play import Play
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text, pad
from roguelike.wording import capitalized, counted


class Preview(NamedTuple):
    """What is shown for where the cursor is."""

    lines: list[Text]
    overlays: list[Overlay]
    marks: tuple[SeenMark, ...] | None = None
    """The marks as they would lie afterwards, if a push could move them."""


def preview_pushes(play: Play, command: Command, after: Outcome) -> Preview:
    """Show the pushes in the outcome of a command."""
    known = (play.picture.hero, *play.picture.in_view())
    pushed = [figure for figure in known if figure.entity in after.pushed]
    if not pushed:
        return Preview([], [])
    lines: list[Text] = []
    overlays: list[Overlay] = []
    marks = picture_of(after.fight).marks
    # In a fight of announced blows, the forecast of the turn tells whom the marks hit.
    harms = {} if play.picture.announced else mark_harms(play.known, command)
    for figure in pushed:
        cells = tuple(map(after.fight.grid.point, after.pushed[figure.entity]))
        start, goal = figure.cells[0], cells[0]
        who = "You go" if figure is play.picture.hero else f"{capitalized(figure.name)} goes"
        way = f"{counted(distance(start, goal), 'cell')} {bearing(start, goal)}"
        ground = play.picture.terrain_at(goal)
        onto = f", onto the {ground.name}" if {"hazard", "pit"} & set(ground.flags) else ""
        lines.append([(f"{who} {way}{onto}.", palette.INFO)])
        overlays += _outline(figure, cells)
        if figure.winding and after.fight.find(figure.entity) is not None:
            own = [mark for mark in marks if mark.windup and mark.owner == figure.entity]
            stays = any(own[0].cells == mark.cells for mark in play.picture.marks if own)
            fate = "stays where it is" if stays else "moves with it" if own else "is broken off"
            lines.append([(f"Its {figure.winding} {fate}.", palette.INFO)])
    for (entity, name), amount in harms.items():
        for figure in (one for one in known if one.entity == entity):
            whom = f"{figure.name} for up to {amount}"
            # "Up to" on the hero would read as the cost of the whole turn.
            words = (
                f"{capitalized(name)} would hit {'you' if figure is play.picture.hero else whom}."
            )
            lines.append([(words, palette.GOOD if figure.hostile else palette.BAD)])
    return Preview(lines, overlays, marks)


def _outline(figure: Figure, cells: tuple[Point, ...]) -> list[Overlay]:
    """Draw arrows along the way, and the creature where it comes down."""
    start, goal = figure.cells[0], cells[0]
    arrow = ARROWS.get(heading(start, goal), "")
    faces = {goal: pad(figure.glyph, 2)} | body_faces(figure._replace(body=cells))
    way = [cell for cell in line(start, goal)[1:-1] if cell not in figure.cells]
    return [
        *(Overlay(cell, arrow, palette.BRIGHT, on_top=True) for cell in way),
        *(Overlay(cell, face, palette.BRIGHT, on_top=True) for cell, face in faces.items()),
        *(Overlay(cell, "", palette.SELECTED) for cell in faces),
    ]
