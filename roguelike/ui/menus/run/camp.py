"""The camp: what the last fight brought, what the next one holds, the picks and the services."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from roguelike.content.plans import Offer
from roguelike.game.campaign import pack, picks
from roguelike.game.campaign.choices import sites
from roguelike.game.campaign.modes import boss_of
from roguelike.game.campaign.run import Run
from roguelike.game.session.fight_setup import bosses_of
from roguelike.ui.menus.briefing import advice_for, as_paragraphs
from roguelike.ui.menus.context import MenuContext, show_warnings
from roguelike.ui.menus.list_screen import Shortcut, draw_beside, key_bar, sheet, take_shortcut
from roguelike.ui.menus.run.gear_table import draw_table, gear_rows, table_page
from roguelike.ui.menus.run.run_screen import RunScreen
from roguelike.ui.menus.run.services import CampMenu, choice_menus, menus_of, undo_shortcut
from roguelike.ui.pages.creatures import kind_page
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input
from roguelike.ui.toolkit.text import Text, rows_needed
from roguelike.ui.widgets.dialogs import Reader, confirmation
from roguelike.ui.widgets.menu import Entry, Menu

_OFFER_KEYS = "abcdeghlmopqtwxyz"
"""Without the letters that do something else here."""
_ROOMY = 12
"""With more rows than this for the next fight, the boss's own page is shown too."""
_WIDEST_TABLE = 46
_LEAST_MENU_ROWS = 9
_HELP = (
    "You arrive healed, with all that the last fight left on the floor.",
    "",
    "The camp raises your level and issues gear to suit the next fight. What you choose stays on "
    "top of that: upgrades and enchantments that you buy move over to the gear that replaces it.",
    "",
    "One reward is free. Money and supplies that you do not use are kept for later.",
    "",
    "Until the fight starts, U takes back what you picked, bought, used or equipped, latest first.",
    "",
    "You have one life. The game is saved after all that you do.",
)


class CampScreen(RunScreen):
    """Calls `set_out` for the fight, and `choose_again` to take the choice of boss back."""

    def __init__(
        self,
        context: MenuContext,
        run: Run,
        warnings: list[str],
        set_out: Callable[[], None],
        choose_again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._camp = run.camp
        self._warnings = warnings
        self._set_out = set_out
        self._choose_again = choose_again
        self._encounter = run.content.encounter(run.camp.stop.encounter)
        self._menu = Menu([])
        super().__init__(context, run, leave)

    @cached_property
    def _bosses(self) -> list[Text]:
        pages = (
            kind_page(self.run.content, self.rested, one) for one in bosses_of(self._encounter)
        )
        return [text for page in pages for text in page]

    def measure_hero(self) -> None:
        super().measure_hero()
        camp, keys = self._camp, iter(_OFFER_KEYS)
        self._listed_for = camp.progress.loadout
        self._table = gear_rows(camp) if camp.plan.catches_up else []
        menus = [*choice_menus(camp), *menus_of(camp)]
        entries = [
            *(row for group in picks.on_offer(camp).items() for row in self._group(*group, keys)),
            *(self._menu_entry(menu(camp, self._warnings)) for menu in menus),
            Entry(
                "Fight!", self._ask_to_fight, "f", detail=lambda: [self._left_undone() or "Ready."]
            ),
        ]
        self._menu = Menu(entries, self._menu.index)

    def _refresh(self) -> None:
        """List the rows again if something was done since, here or in one of the camp's menus."""
        if self._listed_for is not self._camp.progress.loadout:
            self.measure_hero()

    def _group(self, group: str, offers: list[Offer], keys: Iterator[str]) -> Iterator[Entry]:
        """List a group's offers under a heading, so that one Enter too many picks none."""
        picked = self._camp.visit.picks.get(group)
        heading = [(self.run.plan.picks[group].name, palette.ACCENT)]
        note = [("" if picked else "pick one", palette.DIM)]
        yield Entry(heading, self._move_down, "", note, partial(self._described, offers))
        for offer in offers:
            pick = partial(self._pick, group, None if offer.id == picked else offer)
            note = [("taken" if offer.id == picked else "", palette.GOOD)]
            yield Entry(
                f"  {offer.name}", pick, next(keys, ""), note, partial(self._described, [offer])
            )

    def _described(self, offers: list[Offer]) -> list[Text]:
        return [[(f"{one.name}: ", palette.BRIGHT), self.bestiary.offer(one)] for one in offers]

    def _move_down(self) -> None:
        self._menu.index += 1

    def _pick(self, group: str, offer: Offer | None) -> None:
        if refused := picks.pick(self._camp, group, offer):
            self.app.push(Reader(self.run.plan.picks[group].name, [refused]))
        else:
            self._point_at_next()

    def _undo(self) -> None:
        self._camp.undo()
        self._point_at_next()

    def _point_at_next(self) -> None:
        """Move to the heading of the first group without a pick, or else past all the groups."""
        self._menu.index = 0
        for group, offers in picks.on_offer(self._camp).items():
            if group not in self._camp.visit.picks:
                break
            self._menu.index += 1 + len(offers)

    def _menu_entry(self, camp_menu: CampMenu) -> Entry:
        action = (lambda: self.app.push(camp_menu)) if camp_menu.menu.entries else None
        note = [(camp_menu.flag(), palette.ACCENT)]
        return Entry(camp_menu.title, action, camp_menu.key, note, lambda: [camp_menu.about])

    def _left_undone(self) -> str:
        camp = self._camp
        if left := picks.not_picked(camp):
            return f"You have picked nothing from: {', '.join(left)}."
        if sites.on_offer(camp) and not camp.visit.site:
            return "You have been to no site."
        undone = [("equipped", item) for item in pack.unworn(camp)]
        undone += [("used", item) for item in pack.unused(camp) if pack.is_open(camp)]
        return " ".join(f"You have not {verb} the {item.kind.name}." for verb, item in undone[:2])

    def _ask_to_fight(self) -> None:
        if left := self.run.left_to_do():
            self.app.push(Reader("Not yet", [left]))
        elif left_undone := self._left_undone():
            self.app.push(confirmation(f"{left_undone} Fight all the same?", self._set_out))
        else:
            self._set_out()

    def _news(self) -> list[Text]:
        return [[(line, palette.WARNING)] for line in self._camp.visit.gear_changes]

    def build_page(self) -> list[Text]:
        table = [*self._news(), *table_page(self._table)] if self._table else []
        parts = filter(None, [table, self.spoils(), super().build_page()])
        return [text for part in parts for text in ("", *part)][1:]

    def shortcuts(self) -> list[Shortcut]:
        keys = undo_shortcut(self._camp, self._undo)
        if len(self._camp.visit.omens) > 1 and not self._camp.visit.settled:
            keys = keys or [("U", "undo", self._choose_again)]
            keys.append(("n", "other boss", self._choose_again))
        keys += [("r", "read", partial(self.read_about, self.run.way)), *super().shortcuts()]
        if self._table:
            keys.insert(-2, ("?", "help", partial(self.app.push, Reader("The camp", self._help()))))
        return keys

    def _help(self) -> tuple[str, ...]:
        return _HELP[2:] if self.run.plan.keeps_hp else _HELP

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        keys = [("enter", "choose"), *key_bar(self.shortcuts())]
        body = sheet(canvas, *self.heading("camp before fight"), keys)
        room = (
            body.height - min(max(len(self._menu.entries), _LEAST_MENU_ROWS), body.height // 2) - 1
        )
        rows = (self._draw_with_table if self._table else self._draw_with_build)(body, room)
        draw_beside(body.region(0, rows + 1), self._menu, min(body.width * 2 // 5, 40))

    def _draw_with_table(self, body: Canvas, room: int) -> int:
        """Draw the gear beside the next fight, and give the row of the line below them."""
        rows, left = min(room, 22), min(body.width // 2, _WIDEST_TABLE)
        draw_table(body.region(0, 0, left - 1, rows), self._table, "press v")
        ahead = [*self._ahead(), "", *self._bosses] if rows > _ROOMY else self._ahead()
        body.region(left + 2, 0, rows=rows).excerpt(ahead)
        body.rule(rows)
        if names := [part.name for _, parts in self.build for part in parts]:
            label: Text = [(" Build: ", palette.INFO), f"{', '.join(names)} "]
            body.region(1, rows, body.width - 2, 1).text(0, 0, label)
        return rows

    def _draw_with_build(self, body: Canvas, room: int) -> int:
        """Draw the next fight above the build, and give the row of the line below them."""
        ahead, build = self._ahead(), self.build_rows(body.width)
        needed = rows_needed(ahead, body.width)
        top = min(needed, max(room - 1 - len(build), room // 3))
        middle = min(len(build), room - 1 - top)
        body.region(0, 0, rows=top).excerpt(ahead)
        body.rule(top, "Your build")
        body.region(0, top + 1, rows=middle).excerpt(build)
        body.rule(top + 1 + middle)
        return top + 1 + middle

    def _ahead(self) -> list[Text]:
        boss, way = boss_of(self.run.content, self._encounter.id), self.run.way
        ahead: list[Text] = [[("Next: ", palette.INFO), (boss, palette.BRIGHT)], *self._news()]
        if not self._table:
            return [*ahead, *self.stakes(way), *advice_for(way.stop)]
        ahead += [*advice_for(way.stop), *self.stakes(way)]
        return [*ahead, *as_paragraphs(self._encounter.description), *self.spoils()]

    def handle(self, event: Input) -> None:
        self._refresh()
        if not take_shortcut(self.shortcuts(), event):
            self._menu.handle(event)
        if self.app.screens[-1:] == [self]:
            show_warnings(self.app, self._warnings)
