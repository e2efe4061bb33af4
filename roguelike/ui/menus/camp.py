"""The camp: what the last fight brought, what the next one holds, and a reward to pick."""

from collections.abc import Callable
from functools import cached_property, partial

from roguelike.content.plans import Offer
from roguelike.game.campaign.build import Build, build_of
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.modes import boss_of
from roguelike.game.campaign.progress import Change
from roguelike.game.game import Game
from roguelike.game.session.fight_setup import bosses_of
from roguelike.ui.menus.briefing import advice_for, full_briefing
from roguelike.ui.menus.build import build_page
from roguelike.ui.menus.context import show_warnings
from roguelike.ui.menus.gear_table import Row, draw_table, gear_rows, table_page
from roguelike.ui.menus.list_screen import Shortcut, draw_beside, key_bar, sheet, take_shortcut
from roguelike.ui.menus.shop import CampMenu, Pack, Shop, Smith, purse, undo_shortcut
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.creatures import kind_page
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Reader, confirmation
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.menu import Entry, Menu
from roguelike.ui.widgets.screen import Screen

_ROOMY = 12
"""With more rows than this for the next fight, the boss's own page is shown too."""
_WIDEST_TABLE = 46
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


def _changes(changes: list[Change]) -> str:
    def said(change: Change) -> str:
        name = f"{change.name} {change.level:+}" if change.level else change.name
        return name if change.count == 1 else f"{name} x{change.count:,}"

    return ", ".join(said(change) for change in changes)


def described(bestiary: Bestiary, offers: list[Offer]) -> list[Text]:
    """Say what each of some offers gives."""
    return [[(f"{offer.name}: ", palette.BRIGHT), bestiary.offer(offer)] for offer in offers]


class CampScreen(Screen):
    """Calls `set_out` for the fight, and `leave` for the title screen."""

    def __init__(
        self, game: Game, camp: Camp, set_out: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._game = game
        self._camp = camp
        self._set_out = set_out
        self._leave = leave
        self._encounter = game.content.encounter(camp.stop.encounter)
        self._menu = Menu([])
        self._listed_for: object = None
        self._table: list[Row] = []
        self._build: Build = []

    @cached_property
    def _bosses(self) -> list[Text]:
        content, fight = self._game.content, self._camp.fight
        pages = (kind_page(content, fight, one) for one in bosses_of(self._encounter))
        return [text for page in pages for text in page]

    def _refresh(self) -> None:
        """List the rows again if something was done since, here or in one of the camp's menus."""
        camp = self._camp
        if self._listed_for is camp.progress.loadout:
            return
        self._listed_for = camp.progress.loadout
        self._table, self._build = gear_rows(camp), build_of(camp.plan, camp.fight)
        about = "Its numbers, its moves and its minions: all that is known of the next fight."
        entries = [
            *self._reward_entries(),
            Entry("Read about the boss", self._read, "r", detail=lambda: [about]),
            *(self._menu_entry(camp_menu(self._game, camp)) for camp_menu in (Shop, Smith, Pack)),
            Entry(
                "Fight!", self._ask_to_fight, "f", detail=lambda: [self._left_undone() or "Ready."]
            ),
        ]
        self._menu = Menu(entries, self._menu.index)

    def _reward_entries(self) -> list[Entry]:
        """List the rewards under a heading, so that one Enter too many picks none."""
        camp = self._camp
        bestiary = Bestiary(self._game.content, camp.fight)
        if camp.visit.reward:
            taken = camp.plan.rewards[camp.visit.reward]
            note = [("taken", palette.GOOD)]
            return [Entry(taken.name, note=note, detail=partial(described, bestiary, [taken]))]
        offers = camp.rewards()
        entries = [
            Entry(
                f"  {one.name}",
                partial(self._pick, one),
                key,
                "",
                partial(described, bestiary, [one]),
            )
            for one, key in zip(offers, "abcde", strict=False)
        ]
        heading = [("Pick one reward:", palette.ACCENT)]
        overview = Entry(
            heading, self._point_at_reward, detail=partial(described, bestiary, offers)
        )
        return [overview, *entries] if offers else []

    def _point_at_reward(self) -> None:
        self._menu.index = 1

    def _pick(self, offer: Offer) -> None:
        self._camp.pick(offer)
        self._menu.index = 0

    def _menu_entry(self, camp_menu: CampMenu) -> Entry:
        action = partial(self.app.push, camp_menu) if camp_menu.menu.entries else None
        note = [(camp_menu.flag(), palette.ACCENT)]
        return Entry(camp_menu.title, action, camp_menu.key, note, lambda: [camp_menu.about])

    def _read(self) -> None:
        page = full_briefing(self._game.content, self._camp.stop, self._camp.fight)
        self.app.push(Reader(self._encounter.name, page))

    def _left_undone(self) -> str:
        camp = self._camp
        if camp.rewards():
            return "You have not picked a reward."
        undone = [("equipped", item) for item in camp.unworn()]
        undone += [("used", item) for item in camp.unused()]
        return " ".join(f"You have not {verb} the {item.kind.name}." for verb, item in undone[:2])

    def _ask_to_fight(self) -> None:
        if left_undone := self._left_undone():
            self.app.push(confirmation(f"{left_undone} Fight all the same?", self._set_out))
        else:
            self._set_out()

    def _news(self) -> list[Text]:
        return [[(line, palette.WARNING)] for line in self._camp.visit.gear_changes]

    def _spoils(self) -> list[Text]:
        spoils = _changes(self._camp.progress.spoils)
        return [[("Collected: ", palette.INFO), f"{spoils}."]] if spoils else []

    def _view(self) -> None:
        page = [*self._news(), *table_page(self._table)]
        if spoils := self._spoils():
            page += ["", *spoils]
        if self._build:
            page += ["", *build_page(self._game.content, self._camp.fight, self._build)]
        self.app.push(Reader("Gear and build", page))

    def _shortcuts(self) -> list[Shortcut]:
        return [
            *undo_shortcut(self._camp, self._camp.undo),
            ("v", "build", self._view),
            ("?", "help", partial(self.app.push, Reader("The camp", _HELP))),
            ("escape", "title", self._leave),
            ("Q", "quit", quitting(self.app)),
        ]

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        camp = self._camp
        title = f"{camp.plan.name}: camp before fight {len(camp.progress.fights) + 1}"
        aside: Text = [(f"{camp.fight.hero.kind.name}  ", palette.TEXT), purse(camp)]
        body = sheet(canvas, title, aside, [("enter", "choose"), *key_bar(self._shortcuts())])
        rows = min(len(self._menu.entries), body.height // 2)
        above = min(body.height - rows - 1, 22)
        left = min(body.width // 2, _WIDEST_TABLE)
        draw_table(body.region(0, 0, left - 1, above), self._table, "press v")
        body.region(left + 2, 0, rows=above).excerpt(self._ahead(above))
        body.rule(above)
        if names := [part.name for _, parts in self._build for part in parts]:
            label: Text = [(" Build: ", palette.INFO), f"{', '.join(names)} "]
            body.region(1, above, body.width - 2, 1).text(0, 0, label)
        draw_beside(body.region(0, above + 1), self._menu, body.width * 2 // 5)

    def _ahead(self, rows: int) -> list[Text]:
        boss = boss_of(self._game.content, self._encounter.id)
        ahead: list[Text] = [[("Next: ", palette.INFO), (boss, palette.BRIGHT)], *self._news()]
        ahead += [*advice_for(self._camp.stop), self._encounter.description]
        ahead += self._spoils()
        return [*ahead, "", *self._bosses] if rows > _ROOMY else ahead

    def handle(self, event: Input) -> None:
        self._refresh()
        if not take_shortcut(self._shortcuts(), event):
            self._menu.handle(event)
        if self.app.screens[-1:] == [self]:
            show_warnings(self.app, self._game.warnings)
