"""Which of some lookalikes the player takes for the original. It goes by pictures alone."""

from roguelike.game.frames.picture import Figure, Frame, Picture, SeenMark

NOBODY = -1


def candidates(picture: Picture) -> list[int]:
    """List the lookalikes in view, from the top of the map."""
    alike = (one for one in picture.figures if one.in_doubt and one.visible and one.cell)
    return [one.entity for one in sorted(alike, key=lambda one: (one.cell or (0, 0))[::-1])]


def following(picture: Picture, believed: int) -> int:
    """Give the next lookalike, and after the last, nobody."""
    order = [NOBODY, *candidates(picture), NOBODY]
    return order[order.index(believed) + 1]


def is_lost(before: Picture, frame: Frame, believed: int) -> bool:
    """Tell whether a player could lose track of one. A belief that lasted would be a tell."""
    alike, left = set(candidates(before)), set(candidates(frame.picture))
    jumped = (event.target for event in frame.events if event.name == "teleport")
    return (
        believed not in left
        or not left <= alike
        or any(party and party.entity in alike for party in jumped)
    )


def doubles(picture: Picture, believed: int) -> set[int]:
    """Give those that a belief takes for doubles."""
    chosen = picture.figure(believed)
    alike = (one for one in picture.figures if chosen and one.in_doubt and one.id == chosen.id)
    return {one.entity for one in alike} - {believed}


def pictured(picture: Picture, supposed: set[int], faint: list[SeenMark]) -> Picture:
    """Give a picture without some marks, in which the supposed doubles look it."""
    return picture._replace(
        marks=tuple(mark for mark in picture.marks if mark not in faint),
        figures=tuple(
            _as_double(one) if one.entity in supposed else one for one in picture.figures
        ),
    )


def _as_double(figure: Figure) -> Figure:
    """Give a look that tells a supposed double from the original, without colour too."""
    glyph = figure.glyph.swapcase()
    return figure._replace(glyph=glyph if len(glyph) == 1 else figure.glyph, color="#707080")
