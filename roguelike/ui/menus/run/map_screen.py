"""The camp of a run with sites: the map of the whole run, above one choice at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from roguelike.game.campaign import picks
from roguelike.game.campaign.choices import limits, sites
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import Way
from roguelike.ui.menus.context import MenuContext, show_warnings
from roguelike.ui.menus.list_screen import Shortcut, key_bar, sheet, take_shortcut
from roguelike.ui.menus.run.cards import Cards
from roguelike.ui.menus.run.map_rows import map_rows
from roguelike.ui.menus.run.run_screen import RunScreen
from roguelike.ui.menus.run.services import CampMenu, menus_of, undo_shortcut
from roguelike.ui.menus.run.steps import Step, give_up_step, pick_step, site_step
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.toolkit.text import Text, rows_needed, width
from roguelike.ui.widgets.dialogs import Reader, confirmation
from roguelike.ui.widgets.menu import Entry

_KEYS = "abcdefgmnoptwxyz"
"""Without the letters that do something else here."""
_TURNS = {"left": -1, "h": -1, "4": -1, "right": 1, "l": 1, "6": 1, "tab": 1}


class MapScreen(RunScreen):
    """Calls `set_out` for the fight."""

    def __init__(
        self,
        context: MenuContext,
        run: Run,
        warnings: list[str],
        set_out: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._warnings = warnings
        self._set_out = set_out
        self._ways = [way for way in run.ways() if way.stage is run.camp.stage]
        self._titles: list[Rect] = []
        super().__init__(context, run, leave)
        self._open(self._first_open())

    def measure_hero(self) -> None:
        super().measure_hero()
        camp = self.run.camp
        self._listed_for = camp.progress.loadout
        self._steps = [pick_step(camp, group, self._do) for group in picks.on_offer(camp)]
        if camp.visit.site or sites.on_offer(camp):
            self._steps.append(site_step(camp, self._do))
        if limits.excess(camp):
            self._steps.insert(0, give_up_step(camp, self._do))
        self._steps.append(self._fight_step())

    def _fight_step(self) -> Step:
        names = fight_names(self.run.content, (way.stop.encounter for way in self._ways))
        entries = []
        for way, name in zip(self._ways, names, strict=True):
            page = self.stakes(way)
            if not self.run.omen(way):
                page[:0] = [self.run.content.model("encounters", way.stop.encounter).description]
            entries.append(Entry(name, partial(self._ask_to_fight, way), detail=page.copy))
        return Step("Fight", [], entries, True)

    def _first_open(self) -> int:
        return next(index for index, step in enumerate(self._steps) if step.is_open)

    def _open(self, step: int, row: int = 0) -> None:
        self._step = step % len(self._steps)
        entries = self._steps[self._step].entries
        keys = [*_KEYS, *[""] * len(entries)]
        keyed = [replace(entry, key=key) for entry, key in zip(entries, keys, strict=False)]
        self._cards = Cards(keyed, row)

    def _do(self, action: Callable[[], str | None]) -> None:
        """Do something, and go on to the next choice unless there is something to read here."""
        visit, before, row = self.run.camp.visit, self._steps[self._step], self._cards.index
        told, site = len(visit.told), visit.site
        if refused := action():
            self.app.push(Reader(before.title, [refused]))
        self.measure_hero()
        at_site = len(self._steps) - 2
        if limits.excess(self.run.camp):
            self._open(0)
        elif len(visit.told) > told or (visit.site and not site and self._steps[at_site].entries):
            self._open(at_site, row if site else 0)
        else:
            step = self._first_open()
            self._open(step, row if self._steps[step].title == before.title else 0)

    def _ask_to_fight(self, way: Way) -> None:
        def fight() -> None:
            self.run.go(way)
            self._set_out()

        camp = self.run.camp
        missed = picks.not_picked(camp)
        missed += ["Site"] if sites.on_offer(camp) and not camp.visit.site else []
        missed += [sites.place(camp).name] if sites.has_option(camp) else []
        if left := self.run.left_to_do():
            self._open(0 if limits.excess(camp) else -2)
            self.app.push(Reader("Not yet", [left]))
        elif missed:
            question = f"You have chosen nothing from: {', '.join(missed)}. Fight all the same?"
            self.app.push(confirmation(question, fight))
        else:
            fight()

    def shortcuts(self) -> list[Shortcut]:
        camp = self.run.camp
        keys = undo_shortcut(camp, partial(self._do, camp.undo))
        if self._step == len(self._steps) - 1:
            keys.append(("r", "read", partial(self.read_about, self._ways[self._cards.index])))
        for menu in menus_of(camp):
            keys.append((menu.key, menu.name.lower(), partial(self._open_menu, menu)))
        return [*keys, *super().shortcuts()]

    def _open_menu(self, menu: type[CampMenu]) -> None:
        self.app.push(menu(self.run.camp, self._warnings))

    def _refresh(self) -> None:
        """List the choices again if something was done in one of the camp's menus."""
        if self._listed_for is not self.run.progress.loadout:
            self.measure_hero()
            self._open(self._first_open())

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        enter = [("enter", "choose")] if self._cards.entries else []
        turn = [("right", "next")] if self._steps[1:] else []
        body = sheet(canvas, *self.heading("fight"), [*enter, *turn, *key_bar(self.shortcuts())])
        step = self._steps[self._step]
        intro = step.intro or (self.spoils() if step is self._steps[0] else [])
        # The map gives way to the choice at hand.
        spare = (
            body.height - 1 - rows_needed(intro, body.width) - self._cards.least_rows(body.width)
        )
        rows = map_rows(self.run, max(1, min(spare, body.height * 3 // 10)))
        for y, row in enumerate(rows):
            body.text(0, y, row)
        self._draw_titles(body.region(0, len(rows), rows=1))
        rest = body.region(0, len(rows) + 1)
        above = min(rows_needed(intro, rest.width), rest.height // 2)
        rest.region(0, 0, rows=above).excerpt(intro)
        self._cards.draw(
            rest.region(0, above + (0 < above < rest.height // 4 and spare > len(rows)))
        )

    def _draw_titles(self, row: Canvas) -> None:
        row.rule(0)
        x, self._titles = 1, []
        for index, step in enumerate(self._steps):
            ink = palette.TEXT if step.is_open else palette.DIM
            title: Text = [(f" {step.title} ", ink)]
            if index == self._step:
                title = [(f"[{step.title}]", palette.ACCENT)]
            self._titles.append(row.region(x, 0, width(title)).rect)
            x = row.text(x, 0, title) + 2

    def handle(self, event: Input) -> None:
        self._refresh()
        click = event if isinstance(event, Mouse) and event.action == "click" else None
        if clicked := [at for at, rect in enumerate(self._titles) if click and rect.locate(click)]:
            self._open(clicked[0])
        elif isinstance(event, Key) and event.name in _TURNS:
            self._open(self._step + _TURNS[event.name])
        elif not take_shortcut(self.shortcuts(), event):
            self._cards.handle(event)
        if self.app.screens[-1:] == [self]:
            show_warnings(self.app, self._warnings)
