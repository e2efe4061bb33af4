"""The screen after a fight: how it ended, and the chance of winning turn by turn."""

from collections.abc import Callable, Sequence
from functools import partial

from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.frames.fight_summary import cause_of_death, harm_taken, unused_healing
from roguelike.game.session.review import Review
from roguelike.game.session.session import Session
from roguelike.ui.fight.display.narration import sentences_of, told_of
from roguelike.ui.menus.graph import ChanceGraph
from roguelike.ui.menus.list_screen import Shortcut, key_bar, sheet, take_shortcut
from roguelike.ui.menus.viewer import Viewer
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.toolkit.text import Text, rows_needed
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.screen import Screen
from roguelike.wording import counted

_SLICE_SECONDS = 0.03
_STRIDES = {"left": -1, "h": -1, "right": 1, "l": 1, "pageup": -10, "pagedown": 10}
_HEADINGS = {
    "win": ("Victory", palette.GOOD),
    "loss": ("You died", palette.BAD),
    "timeout": ("Time ran out", palette.WARNING),
}


class ResultsScreen(Screen):
    """`news` is about the whole game. `onward` lists what can be done next, the usual first."""

    def __init__(
        self,
        session: Session,
        news: Sequence[Text],
        onward: Sequence[Shortcut],
        practise: Callable[[int], None],
    ) -> None:
        self._session = session
        self._onward = onward
        self._practise = practise
        self._frames = session.frames[-len(session.undo_history.commands) - 1 :]
        self._story = [*_story(session), *news]
        self._last = len(self._frames) - 1
        self._graph = ChanceGraph(self._last)
        self._chosen: int | None = None
        self._review: Review | None = None
        self._fault = ""

    def tick_delay(self) -> float | None:
        return None if self._fault or (self._review and self._review.done) else 0.0

    def tick(self) -> None:
        try:
            self._review = self._review or Review(self._session)
            self._review.work(_SLICE_SECONDS)
        except (UserError, RuleError) as error:
            self._fault = f"The chances cannot be worked out: {error}"

    @property
    def _turning(self) -> int | None:
        return None if self._review is None else self._review.turning_point()

    @property
    def _cursor(self) -> int:
        """The step that the player has moved to, or else the turning point."""
        return (self._turning or 0) if self._chosen is None else self._chosen

    def _shortcuts(self) -> list[Shortcut]:
        cursor = self._cursor
        watch = Viewer(self._frames, cursor)
        turn = self._frames[cursor].picture.turn
        return [
            *self._onward[:1],
            ("p", f"practise from turn {turn}", partial(self._practise, cursor)),
            ("w", "watch", partial(self.app.push, watch)),
            *self._onward[1:],
            ("Q", "quit", quitting(self.app)),
        ]

    def handle(self, event: Input) -> None:
        if take_shortcut(self._shortcuts(), event):
            return
        if isinstance(event, Key) and event.name in _STRIDES:
            self._move_to(self._cursor + _STRIDES[event.name])
        elif isinstance(event, Mouse) and event.action == "click":
            step = self._graph.step_at(event)
            self._move_to(self._cursor if step is None else step)

    def _move_to(self, step: int) -> None:
        self._chosen = max(0, min(step, self._last - 1))
        if self._review is not None:
            self._review.include(self._chosen)

    def draw(self, canvas: Canvas) -> None:
        picture = self._frames[-1].picture
        aside = f"{picture.title} · {counted(picture.turn, 'turn')}"
        heading = [_HEADINGS[picture.result]]
        body = sheet(canvas, heading, [(aside, palette.DIM)], key_bar(self._shortcuts()))
        rows = min(rows_needed(self._story, body.width), body.height - 12)
        body.region(0, 0, rows=rows).excerpt(self._story)
        body.rule(rows, self._verdict())
        chances = {} if self._review is None else self._review.chances()
        plot = body.region(0, rows + 1, rows=min(body.height - rows - 4, 18))
        self._graph.draw(plot, chances, self._cursor, self._turning)
        body.region(0, rows + 1 + plot.height).excerpt(self._moment(chances))

    def _verdict(self) -> str:
        review, turning = self._review, self._turning
        if self._fault or review is None or len(review.chances()) < 2:
            return self._fault or "Chance of winning"
        busy = "" if review.done else f" (thinking, {review.progress:.0%})"
        if turning is None:
            verdict = "never in doubt" if review.won else "slim all along"
        else:
            turn = self._frames[turning].picture.turn
            verdict = f"{'lowest at' if review.won else 'lost after'} turn {turn}"
        return f"Chance of winning: {verdict}{busy}"

    def _moment(self, chances: dict[int, float]) -> list[Text]:
        """Say how things stood at the cursor, and what came next."""
        cursor = self._cursor
        picture = self._frames[cursor].picture
        chance = f", {chances[cursor]:.0%} to win" if cursor in chances else ""
        stood = f"Turn {picture.turn}: {picture.hero.hp}/{picture.hero.max_hp} HP{chance}."
        following = [
            one for frame in self._frames[cursor + 1 : cursor + 2] for one in told_of(frame)
        ]
        then = [(f" {words}", ink) for words, ink in sentences_of(following)]
        return [
            [(stood, palette.BRIGHT), ("  ← → choose a turn", palette.DIM)],
            [("Then:", palette.DIM), *then] if then else "",
        ]


def _story(session: Session) -> list[Text]:
    frames = session.frames
    picture = frames[-1].picture
    cause = cause_of_death(frames[-1])
    if picture.result == "win":
        lead = f"You won with {picture.hero.hp} of {picture.hero.max_hp} HP."
    else:
        bosses = [one for one in picture.figures if one.boss]
        left = f" {bosses[0].name} had {bosses[0].hp} HP left." if len(bosses) == 1 else ""
        lead = (f"Killed by {cause}." if cause else "The fight is lost.") + left
    story: list[Text] = [[(lead, palette.BRIGHT)]]
    harm = ", ".join(f"{name} {total}" for name, total in harm_taken(frames)[:4])
    left_over = unused_healing(session.view.hero) if picture.result == "loss" else []
    rows = (("Damage taken", harm), ("Left unused", ", ".join(map(item_name, left_over))))
    return story + [[(f"{label}: ", palette.DIM), f"{words}."] for label, words in rows if words]
