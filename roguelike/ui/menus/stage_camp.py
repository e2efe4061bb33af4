"""The camp of a staged campaign: the next fight, the build, and the picks."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.content.plans import Offer
from roguelike.game.campaign.modes import boss_of
from roguelike.game.campaign.staged_run import StagedRun
from roguelike.game.game import Game
from roguelike.ui.menus.camp import described
from roguelike.ui.menus.context import MenuContext, show_warnings
from roguelike.ui.menus.list_screen import Shortcut, draw_beside, key_bar, sheet, take_shortcut
from roguelike.ui.menus.stage_screen import StageScreen
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input
from roguelike.ui.toolkit.text import Text, wrap
from roguelike.ui.widgets.dialogs import Reader, confirmation
from roguelike.ui.widgets.menu import Entry, Menu

_OFFER_KEYS = "abcdeghilmopqstuwxyz"
"""Without the letters that do something else here."""
_LEAST_MENU_ROWS = 9


class StageCamp(StageScreen):
    """Calls `set_out` for the fight, and `proceed` once the choice of boss is taken back."""

    def __init__(
        self,
        context: MenuContext,
        game: Game,
        run: StagedRun,
        set_out: Callable[[], None],
        proceed: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, run, leave)
        self._game = game
        self._set_out = set_out
        self._proceed = proceed
        self._stop = run.plan.route[run.visit.boss]
        self._menu = Menu(self._entries())

    def _entries(self) -> list[Entry]:
        keys = iter(_OFFER_KEYS)
        entries = [entry for group in self.run.visit.offers for entry in self._group(group, keys)]
        fight = Entry("Fight!", self._ask_to_fight, "f", detail=lambda: [self._left() or "Ready."])
        return [*entries, fight]

    def _group(self, group: str, keys: Iterator[str]) -> Iterator[Entry]:
        """List a group's offers under a heading, so that one Enter too many picks none."""
        offers, picked = self.run.offers(group), self.run.visit.picks.get(group)
        heading = [(self.run.plan.picks[group].name, palette.ACCENT)]
        note = [("" if picked else "pick one", palette.DIM)]
        yield Entry(
            heading, self._move_down, note=note, detail=partial(described, self.bestiary, offers)
        )
        for offer in offers:
            taken = offer.id == picked
            pick = partial(self._pick, group, None if taken else offer)
            note = [("taken" * taken, palette.GOOD)]
            yield Entry(
                f"  {offer.name}",
                pick,
                next(keys, ""),
                note,
                partial(described, self.bestiary, [offer]),
            )

    def _move_down(self) -> None:
        self._menu.index += 1

    def _pick(self, group: str, offer: Offer | None) -> None:
        run = self.run
        if refused := run.pick(group, offer):
            self.app.push(Reader(run.plan.picks[group].name, [refused]))
            return
        self.measure_hero()
        self._menu = Menu(self._entries(), self._next_row())

    def _next_row(self) -> int:
        """Find the heading of the first group without a pick, or else the last row."""
        row = 0
        for group, offers in self.run.visit.offers.items():
            if group not in self.run.visit.picks:
                break
            row += 1 + len(offers)
        return row

    def _left(self) -> str:
        visit, groups = self.run.visit, self.run.plan.picks
        left = [groups[group].name for group in visit.offers if group not in visit.picks]
        return f"You have picked nothing from: {', '.join(left)}." if left else ""

    def _ask_to_fight(self) -> None:
        if left := self._left():
            self.app.push(confirmation(f"{left} Fight all the same?", self._set_out))
        else:
            self._set_out()

    def _choose_again(self) -> None:
        self.run.go(None)
        self._proceed()

    def shortcuts(self) -> list[Shortcut]:
        picks = list(self.run.visit.picks)
        keys: list[Shortcut] = []
        has_choice = len(self.run.ways()) > 1
        if picks or has_choice:
            undo = partial(self._pick, picks[-1], None) if picks else self._choose_again
            keys.append(("U", "undo", undo))
        if has_choice:
            keys.append(("n", "other boss", self._choose_again))
        return [*keys, ("r", "read", partial(self.read_about, self._stop)), *super().shortcuts()]

    def draw(self, canvas: Canvas) -> None:
        keys = [("enter", "choose"), *key_bar(self.shortcuts())]
        body = sheet(canvas, *self.heading("camp before fight"), keys)
        boss = boss_of(self.run.content, self._stop.encounter)
        ahead: list[Text] = [[("Next: ", palette.INFO), (boss, palette.BRIGHT)]]
        ahead += self.stakes(self._stop)
        build = self.build_rows(body.width)
        room = body.height - _LEAST_MENU_ROWS - 2
        needed = sum(len(wrap(text, body.width)) for text in ahead)
        top = min(needed, max(room - len(build), room // 3))
        middle = min(len(build), room - top)
        body.region(0, 0, rows=top).excerpt(ahead)
        body.rule(top, "Your build")
        body.region(0, top + 1, rows=middle).excerpt(build)
        body.rule(top + 1 + middle)
        draw_beside(body.region(0, top + middle + 2), self._menu, min(body.width * 2 // 5, 40))

    def handle(self, event: Input) -> None:
        if not take_shortcut(self.shortcuts(), event):
            self._menu.handle(event)
        if self.app.screens[-1:] == [self]:
            show_warnings(self.app, self._game.warnings)
