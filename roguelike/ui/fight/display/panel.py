"""A fight drawn from its frames alone, for the fight screen and the replay viewer."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Frame, Picture, SeenStatus
from roguelike.ui.fight.display.animation import Overlay, animate, trails
from roguelike.ui.fight.display.bars import draw_boss_bars
from roguelike.ui.fight.display.layout import lay_out
from roguelike.ui.fight.display.log import KEPT, Log
from roguelike.ui.fight.display.map_view import MapView
from roguelike.ui.fight.display.narration import Sentence, lines_of
from roguelike.ui.fight.display.sidebar import draw_sidebar
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Text, wrap


@dataclass
class Extras:
    """What a live fight adds to the picture."""

    gear: Sequence[Text] = ()
    notice: Sequence[Text] = ()
    """Shown above the log, which gives way to it."""
    covers_log: bool = False
    briefing: Sequence[Text] = ()
    """A notice to make room for before the first command."""
    foe: str = ""
    """Whom to name at the top until a boss has been seen."""
    cursor: Point | None = None
    overlays: list[Overlay] = field(default_factory=list)
    slot_rows: int = 0
    wants_details: bool = False
    more: str = ""
    """What to say when the latest turn does not fit in the log."""


class Spaces(NamedTuple):
    """The parts that were left free, as `Extras` asked."""

    slots: Canvas
    details: Canvas | None


class FightPanel:
    """The bosses' bars, the map, the sidebar and the log."""

    def __init__(self) -> None:
        self.arena = MapView()
        self.log = Log()
        self.picture: Picture
        self._opening: list[str] = []
        self._innate: list[SeenStatus] = []
        self._at_start = False
        self._trails: list[Overlay] = []
        self._steps: deque[list[Overlay]] = deque()

    def reset(self, frames: Sequence[Frame], opening: Sequence[Sentence] = ()) -> None:
        """Show the last of some frames, with a log of the others."""
        self.log = Log()
        self.log.add(0, list(opening))
        statuses = frames[0].picture.hero.statuses
        self._innate = [each for each in statuses if each.turns is None and not each.harmful]
        self._opening = [words for words, _ in (*opening, *lines_of(frames[0]))]
        for frame in frames[-KEPT:-1]:
            self.log.add(frame.picture.turn, lines_of(frame))
        self.show(frames[-1], False)

    def show(self, frame: Frame, animated: bool = True) -> None:
        """Go on to the next frame."""
        self.picture = frame.picture
        self._at_start = frame.command is None
        if frame.command is not None:
            self.log.age()
        self.log.add(frame.picture.turn, lines_of(frame))
        self._trails = trails(frame)
        self._steps = deque(animate(frame) if animated else ())

    @property
    def animating(self) -> bool:
        """Whether `step` should be called, every `animation.STEP_SECONDS`."""
        return bool(self._steps)

    def step(self) -> None:
        """Take the animation one step on."""
        if self._steps:
            self._steps.popleft()

    def skip(self) -> None:
        """End the animation."""
        self._steps.clear()

    def draw(self, canvas: Canvas, extras: Extras | None = None) -> Spaces:
        """Draw it all."""
        extras = extras or Extras()
        briefing = [*extras.briefing, *self._opening] if self._at_start else []
        layout = lay_out(canvas, self.picture, extras.wants_details, briefing)
        draw_boss_bars(layout.bars, self.picture, extras.foe)
        self._draw_arena(layout.arena, extras)
        above = layout.sidebar.height - extras.slot_rows
        draw_sidebar(
            layout.sidebar.region(0, 0, rows=above),
            self.picture,
            extras.gear,
            self._innate,
            extras.cursor,
        )
        self._draw_log(layout.log, extras)
        return Spaces(layout.sidebar.region(0, above), layout.details)

    def _draw_arena(self, canvas: Canvas, extras: Extras) -> None:
        picture = self.picture
        self.arena.draw(canvas, picture, extras.cursor)
        playing = self._steps[0] if self._steps else []
        occupied = {cell for figure in (picture.hero, *picture.figures) for cell in figure.cells}
        marked = {cell for mark in picture.marks for cell in mark.cells}
        self.arena.draw_overlays([*self._trails, *extras.overlays, *playing], occupied | marked)
        if extras.cursor is not None:
            self.arena.point(extras.cursor, occupied)

    def _draw_log(self, canvas: Canvas, extras: Extras) -> None:
        canvas.rule(0, f"{self.picture.title} · turn {self.picture.turn}")
        body = canvas.region(0, 1)
        lines = sum(len(wrap(text, body.width)) for text in extras.notice)
        rows = min(lines, body.height if extras.covers_log else max(2, body.height // 2))
        notice = body.region(0, 0, rows=rows)
        notice.fill(palette.PANEL)
        notice.excerpt(extras.notice)
        if self.log.draw(body.region(0, rows)) and extras.more and not extras.covers_log:
            canvas.text_right(0, f" {extras.more} ", palette.ACCENT)
