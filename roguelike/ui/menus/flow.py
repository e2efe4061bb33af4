"""Where the program starts, and what the title screen leads to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from roguelike.content.catalog import Content, load
from roguelike.engine.limits import RuleError
from roguelike.errors import UsageError, UserError
from roguelike.game.saves import SaveFolder, save_root
from roguelike.ui import palette
from roguelike.ui.dialogs import Reader
from roguelike.ui.menus.title import Title
from roguelike.ui.screen import App, Screen

if TYPE_CHECKING:
    from roguelike.game.game import Game

# All that the title screen does without is imported when it is needed, so that it shows sooner.


class Flow:
    """What the screens share: the content, the save folder, and the ways between them."""

    app: App

    def __init__(
        self, load_content: Callable[[], Content], root: Path, seed: int | None = None
    ) -> None:
        self.load_content = load_content
        self.root = root
        self.seed = seed
        """The seed from the command line."""

    @cached_property
    def content(self) -> Content:
        """The installed content with the mods. A resumed game has its own."""
        return self.load_content()

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something. If a mod or a file is at fault, show that and stay."""
        try:
            action()
        except (UserError, RuleError, OSError) as error:
            self.app.push(Reader("That did not work", [[(str(error), palette.BAD)]]))

    def show_title(self) -> None:
        """Close all screens and open the title."""
        self.app.reset(Title(self))

    def choose(self, mode: str) -> None:
        """Ask what a mode leaves open, and then start it."""
        from roguelike.ui.menus.starting import ask_about

        self.attempt(partial(ask_about, self, mode))

    def resume(self, folder: SaveFolder) -> None:
        """Take a saved game up."""
        from roguelike.game.resuming import resume

        self.attempt(lambda: self.play(resume(folder, lambda: self.content)))

    def play(self, game: Game, seeded: bool = False) -> None:
        """Go to where a game stands. If it was `seeded`, trying again keeps the seed."""
        from roguelike.ui.menus.playing import Playing

        Playing(self, game, seeded).proceed()

    def show_scores(self) -> None:
        """Open the scores."""
        from roguelike.game.replays import read_replay
        from roguelike.ui.menus.scores import Scores
        from roguelike.ui.menus.viewer import Viewer

        def watch(path: Path) -> None:
            self.attempt(lambda: self.app.push(Viewer.of(read_replay(path))))

        self.app.push(Scores(self.root, watch))


class _Entrance(Screen):
    """Gives way to a game as soon as there is an app to show it in."""

    def __init__(self, flow: Flow, game: Game) -> None:
        self._flow = flow
        self._game = game

    def opened(self) -> None:
        self._flow.app = self.app
        self._flow.play(self._game, seeded=self._flow.seed is not None)


def first_screen(
    mods: Sequence[Path],
    settings: Sequence[str],
    encounter: str | None,
    hero: str | None,
    seed: int | None,
    phase: str | None,
    resume: bool,
    save_dir: Path | None,
) -> Screen:
    """Give the screen that a command line asks for, or raise UserError."""
    flow = Flow(partial(load, mods, settings), save_root(save_dir), seed)
    if resume:
        from roguelike.game.resuming import resume_latest

        if encounter or hero or phase or seed is not None:
            raise UsageError("--continue takes the fight, hero, seed and phase from the save.")
        return _Entrance(flow, resume_latest(flow.root, lambda: flow.content))
    if encounter is None:
        if hero or phase:
            raise UsageError("--hero and --phase need an encounter: `bossrush play ENCOUNTER`.")
        return Title(flow)
    from roguelike.ui.menus.starting import game_named

    return _Entrance(flow, game_named(flow, encounter, hero, phase))
