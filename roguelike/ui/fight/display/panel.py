"""A fight drawn from its frames alone, for the fight screen and the replay viewer."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.engine.observers.events import is_hero
from roguelike.game.frames import belief
from roguelike.game.frames.picture import Frame, Gauge, Picture, SeenMark, SeenStatus
from roguelike.ui.fight.display import pad
from roguelike.ui.fight.display.animation import Overlay, animate, trails
from roguelike.ui.fight.display.bars import draw_boss_bars
from roguelike.ui.fight.display.layout import lay_out
from roguelike.ui.fight.display.log import KEPT, Log
from roguelike.ui.fight.display.map_view import MapView
from roguelike.ui.fight.display.mark_list import draw_mark_list
from roguelike.ui.fight.display.narration import Sentence, told_of
from roguelike.ui.fight.display.pad import Pad, draw_pad
from roguelike.ui.fight.display.roster import Outlook
from roguelike.ui.fight.display.sidebar import HeroNotes, draw_sidebar
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Text, rows_needed, width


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
    marks: tuple[SeenMark, ...] | None = None
    """Drawn on the map in place of the picture's."""
    outlook: Outlook = field(default_factory=Outlook)
    pad: Pad | None = None
    notes: Sequence[Overlay] = ()
    """A few characters for each of some cells, shown where they hide nothing."""
    believed: int = belief.NOBODY
    """The lookalike that the player takes for the original."""
    slot_rows: int = 0
    wants_details: bool = False
    more: str = ""
    """What to say when the log leaves out some of the latest turn."""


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
        self._empty_counts: list[Gauge] = []
        self._at_start = False
        self._lost = 0
        self._trails: list[Overlay] = []
        self._steps: deque[list[Overlay]] = deque()

    def reset(self, frames: Sequence[Frame], opening: Sequence[Sentence] = ()) -> None:
        """Show the last of some frames, with a log of the others."""
        self.log = Log()
        self.log.add(0, list(opening))
        hero = frames[0].picture.hero
        self._innate = [each for each in hero.statuses if each.turns is None and not each.harmful]
        self._empty_counts = [
            each for each in hero.gauges if each.value == 0 and not (each.bar or each.timer)
        ]
        first = (one.sentence for one in told_of(frames[0]))
        self._opening = list(dict.fromkeys(words for words, _ in (*opening, *first)))
        for frame in frames[-KEPT:-1]:
            self.log.tell(frame)
        self.show(frames[-1], False)

    def show(self, frame: Frame, animated: bool = True) -> None:
        """Go on to the next frame."""
        self._steps = deque(animate(self.picture, frame) if animated else ())
        self.picture = frame.picture
        self._at_start = frame.command is None
        blows = (event for event in frame.events if event.event == "damage")
        self._lost = sum(event.amount or 0 for event in blows if is_hero(event.target))
        self.log.tell(frame)
        self._trails = trails(frame)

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
        notice = extras.notice if extras.covers_log else ()
        layout = lay_out(canvas, self.picture, extras.wants_details, briefing, notice)
        draw_boss_bars(layout.bars, self.picture, "" if self.log.has_met_boss else extras.foe)
        shown = self.picture if extras.marks is None else self.picture._replace(marks=extras.marks)
        overlays = [*self._trails, *extras.overlays, *(self._steps[0] if self._steps else ())]
        doubles = belief.doubles(shown, extras.believed)
        faint = [mark for mark in shown.marks if mark.owner in doubles and not mark.projectile]
        if real := shown.figure(extras.believed):
            shown = belief.pictured(shown, doubles, faint)
            overlays += [Overlay(cell, "", palette.SELECTED) for cell in real.cells]
        self.arena.draw(
            layout.arena, layout.cell, shown, extras.cursor, overlays, extras.notes, faint
        )
        if layout.pad is not None:
            if extras.pad is not None:
                draw_pad(layout.pad, extras.pad)
            draw_mark_list(layout.pad.region(0, 0 if extras.pad is None else pad.ROWS), shown)
        above = layout.sidebar.height - extras.slot_rows
        draw_sidebar(
            layout.sidebar.region(0, 0, rows=above),
            belief.pictured(self.picture, set(), faint),
            HeroNotes(self._lost, extras.gear, self._innate, self._empty_counts),
            extras.outlook,
            extras.cursor,
        )
        self._draw_log(layout.log, extras)
        return Spaces(layout.sidebar.region(0, above), layout.details)

    def _draw_log(self, canvas: Canvas, extras: Extras) -> None:
        body = canvas.region(0, 1)
        lines = rows_needed(extras.notice, body.width)
        rows = min(lines, body.height if extras.covers_log else max(2, body.height - 3))
        notice = body.region(0, 0, rows=rows)
        notice.fill(palette.PANEL)
        notice.excerpt(extras.notice)
        folded = self.log.draw(body.region(0, rows)) and extras.more and not extras.covers_log
        more = f" {extras.more} " if folded else ""
        turn = f"turn {self.picture.turn}"
        title = f"{self.picture.title} · {turn}"
        canvas.rule(0, title if width(title + more) + 3 <= canvas.width else turn)
        canvas.text_right(0, more, palette.DIM)
