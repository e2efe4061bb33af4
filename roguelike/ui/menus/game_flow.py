"""The order of the screens within one game: route, camp, fight, results, and again."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.game.campaign.medals import medals_for
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.unlocks import kits_opened, rank_opened
from roguelike.game.campaign.ways import Way
from roguelike.game.game import Game, fresh_seed
from roguelike.game.session.session import Session
from roguelike.game.storage.history import Record, read_history
from roguelike.game.storage.summary import summary_path
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.menus.briefing import as_paragraphs
from roguelike.ui.menus.context import MenuContext, show_warnings
from roguelike.ui.menus.list_screen import Shortcut
from roguelike.ui.menus.results import ResultsScreen
from roguelike.ui.menus.run.boss_choice import BossChoice
from roguelike.ui.menus.run.camp import CampScreen
from roguelike.ui.menus.run.map_screen import MapScreen
from roguelike.ui.menus.run.route import RouteList
from roguelike.ui.menus.run.summary import RunSummary
from roguelike.ui.menus.scores import standing
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.leaving import leave_game


class GameFlow:
    """Leads the player through a game."""

    def __init__(
        self, context: MenuContext, game: Game, seeded: bool, show_title: Callable[[], None]
    ) -> None:
        self._context = context
        self._app = context.app
        self._game = game
        self._seeded = seeded
        self._show_title = show_title
        game.on_saved = partial(setattr, self._app, "unsaved")
        self._app.save = game.save

    def _guarded(self, action: Callable[[], object]) -> Callable[[], None]:
        return partial(self._context.attempt, action)

    def _leaving(self, action: Callable[[], object]) -> Callable[[], None]:
        """Give an action that leaves this game, which is then saved or knowingly given up."""

        def leave() -> None:
            action()
            self._game.close()
            if self._app.save == self._game.save:
                # No other game has taken its place.
                self._app.unsaved = ""

        return partial(leave_game, self._app, self._guarded(leave))

    def proceed(self) -> None:
        """Show the screen for where the game stands."""
        game, run = self._game, self._game.run
        if run is not None and game.session is None:
            self._skip_what_asks_nothing(run)
        game.save()
        if game.session is not None:
            self._show_fight(game.session)
            return
        assert run is not None
        leave = self._leaving(self._show_title)
        go = partial(self._go, run)
        if run.progress.stage and run.has_map:
            set_out = self._guarded(self._set_out)
            self._app.reset(MapScreen(self._context, run, game.warnings, set_out, leave))
        elif run.progress.stage:
            set_out, back = self._guarded(self._set_out), partial(go, None)
            self._app.reset(CampScreen(self._context, run, game.warnings, set_out, back, leave))
        elif any(way.stage.optional for way in run.ways()):
            self._app.reset(RouteList(self._context, run, go, self._leaving(self._retire), leave))
        else:
            self._app.reset(BossChoice(self._context, run, go, leave))
        show_warnings(self._app, game.warnings)

    def _skip_what_asks_nothing(self, run: Run) -> None:
        """Take the only way on, and start a fight that has no camp. A map offers the bosses."""
        ways = run.ways()
        choices = len({way.stage for way in ways} if run.has_map else ways)
        if not run.progress.stage and choices == 1 and not run.may_retire:
            run.go(ways[0])
        if run.progress.stage and run.camp.is_skipped and not (run.has_map or run.left_to_do()):
            self._game.set_out()

    def _go(self, run: Run, way: Way | None) -> None:
        def make_camp() -> None:
            run.go(way)
            self.proceed()

        self._context.attempt(make_camp)

    def _set_out(self) -> None:
        self._show_fight(self._game.set_out())

    def _show_fight(self, session: Session) -> None:
        alone = session.practice and self._game.run is None
        on_end = self._guarded(partial(self._conclude, session))
        reload = self._reloaded if alone else None
        self._app.reset(FightScreen(session, on_end, self._leaving(self._show_title), reload))

    def _reloaded(self) -> Content:
        """Load the mods again, with the mutators of this fight rather than the command line's."""
        return self._context.load_content().with_mutators(self._game.content.mutators)

    def _conclude(self, session: Session) -> None:
        game = self._game
        record = game.conclude()
        news: list[Text] = [] if record is None else self._news(record, session)
        if game.run is not None and (feat := game.run.progress.fights[-1].feat):
            news.insert(0, [("Feat done: ", palette.DIM), (f"{feat}.", palette.GOOD)])
        onward: list[Shortcut] = [("enter", "go on", self._guarded(self.proceed))]
        if record is not None:
            purpose = "play again" if record.result == "win" else "try again"
            again = self._leaving(partial(self._again, session))
            onward = [("enter", purpose, again)]
            if (rank := self._rank_opened(record)) is not None:
                news.append([(f"Rank {rank} is now open to the {record.hero_name}.", palette.GOOD)])
                higher = self._leaving(partial(self._again, session, rank))
                onward = [("enter", f"play rank {rank}", higher), ("a", purpose, again)]
        news += [[(warning, palette.WARNING)] for warning in session.drain_warnings()]
        leave: Shortcut = ("escape", "title", self._leaving(self._show_title))
        if (
            record is not None
            and game.run is not None
            and (game.run.plan.draws_bosses or record.ending)
        ):
            summary = RunSummary(record, news, summary_path(game.root, record), [*onward, leave])
            onward = [("enter", "see the run", partial(self._app.reset, summary))]

        def practise(step: int) -> None:
            self._leaving(partial(self._practise, session, step))()

        self._app.reset(ResultsScreen(session, news, [*onward, leave], practise))

    def _news(self, record: Record, session: Session) -> list[Text]:
        """Say what a game that has ended scored and earned."""
        game = self._game
        news = standing(game.root, record)
        if record.medals:
            medals = medals_for(session.content, session.setup.encounter)
            names = ", ".join(medal.name for medal in medals if medal.id in record.medals)
            news.append([("Medals: ", palette.DIM), (f"{names}.", palette.GOOD)])
        for kit in (
            kits_opened(read_history(game.root), record, game.content) if record.feats else ()
        ):
            name = name_of(game.content, "mutators", kit)
            news.append([(f"The kit {name} is now open to the {record.hero_name}.", palette.GOOD)])
        return news

    def _rank_opened(self, record: Record) -> int | None:
        game = self._game
        highest = 0 if game.run is None else len(game.run.plan.ranks)
        return rank_opened(read_history(game.root), record, highest)

    def _retire(self) -> None:
        record = self._game.end()
        self._show_title()
        ending = as_paragraphs(record.ending)
        self._app.push(Reader("You retire", [*ending, *standing(self._game.root, record)]))
        show_warnings(self._app, self._game.warnings)

    def _again(self, session: Session, rank: int | None = None) -> None:
        run = self._game.run
        seed = session.setup.seed if run is None else run.progress.seed
        seed = seed if self._seeded else fresh_seed(None if run is None else run.plan)
        again = self._game.again(seed, rank)
        GameFlow(self._context, again, self._seeded, self._show_title).proceed()

    def _practise(self, session: Session, step: int) -> None:
        branch = self._game.branching(session, step)
        GameFlow(self._context, branch, False, self._show_title).proceed()
