"""Where the program starts, and what the title screen leads to."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from roguelike.errors import UsageError
from roguelike.game.storage.saves import SaveFolder, save_root
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.title import Title
from roguelike.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from roguelike.content.catalog import Content
    from roguelike.game.game import Game

# All that the title screen does without is imported when it is needed, so that it shows sooner.


class Router:
    """Opens the screen that each of the title's entries leads to."""

    def __init__(self, context: MenuContext) -> None:
        self.context = context

    def title(self) -> Title:
        """Make the title screen."""
        return Title(self.context, self.choose, self.resume, self.show_scores)

    def show_title(self) -> None:
        """Close all screens and open the title."""
        self.context.app.reset(self.title())

    def choose(self, mode: str) -> None:
        """Ask what a mode leaves open, and then start it."""
        from roguelike.ui.menus.new_game import ask_about

        self.context.attempt(partial(ask_about, self.context, mode, self.play))

    def resume(self, folder: SaveFolder) -> None:
        """Resume a saved game."""
        from roguelike.game.resume import resume

        self.context.attempt(lambda: self.play(resume(folder, lambda: self.context.content)))

    def play(self, game: Game, seeded: bool = False) -> None:
        """Go to where a game stands. If it was `seeded`, trying again keeps the seed."""
        from roguelike.ui.menus.game_flow import GameFlow

        GameFlow(self.context, game, seeded, self.show_title).proceed()

    def show_scores(self) -> None:
        """Open the scores."""
        from roguelike.game.session.replays import read_replay
        from roguelike.ui.menus.scores import Scores
        from roguelike.ui.menus.viewer import Viewer

        def watch(path: Path) -> None:
            self.context.attempt(lambda: self.context.app.push(Viewer.of(read_replay(path))))

        self.context.app.push(Scores(self.context.root, watch))
        self.context.warn_about_history()


class _StraightToGame(Screen):
    """Replaces itself with a game as soon as there is an app to show it in."""

    def __init__(self, router: Router, game: Game) -> None:
        self._router = router
        self._game = game

    def opened(self) -> None:
        self._router.context.app = self.app
        self._router.play(self._game, seeded=self._router.context.seed is not None)


def _load(
    mods: Sequence[Path],
    settings: Sequence[str],
    mutators: Sequence[str],
    encounter: str | None,
    hero: str | None,
    user_mods: bool,
) -> Content:
    from roguelike.content.catalog import load
    from roguelike.content.paths import split_par, with_par

    plain, par = split_par(settings)
    if encounter is None or not par:
        return load(mods, settings, mutators, user_mods=user_mods)
    return with_par(load(mods, plain, mutators, user_mods=user_mods), par, encounter, hero)


def first_screen(
    mods: Sequence[Path],
    settings: Sequence[str],
    encounter: str | None,
    hero: str | None,
    seed: int | None,
    phase: str | None,
    resume: bool,
    save_dir: Path | None,
    mutators: Sequence[str] = (),
    rank: int = 0,
    user_mods: bool = True,
    kit: int = 1,
) -> Screen:
    """Give the screen that a command line asks for, or raise UserError."""
    load_content = partial(_load, mods, settings, mutators, encounter, hero, user_mods)
    plain = not (mods or settings or mutators)
    context = MenuContext(load_content, save_root(save_dir), seed, user_mods, plain)
    router = Router(context)
    if resume:
        from roguelike.game.resume import resume_latest

        if encounter or hero or phase or rank or kit > 1 or seed is not None:
            raise UsageError(
                "--continue takes the fight, hero, seed, rank, kit and phase from the save."
            )
        return _StraightToGame(router, resume_latest(context.root, lambda: context.content))
    if encounter is None:
        if hero or phase or rank or kit > 1:
            raise UsageError(
                "--hero, --phase, --rank and --kit need an encounter: `bossrush play ENCOUNTER`."
            )
        return router.title()
    from roguelike.ui.menus.new_game import game_named

    left_out = context.content.left_out
    try:
        game = game_named(context, encounter, hero, phase, rank, kit)
    except UsageError as error:
        raise UsageError("\n".join([str(error), *(mod.notice() for mod in left_out)])) from None
    if left_out:
        names = ", ".join(status.mod.id for status in left_out)
        game.warnings.append(f"Mods left out: {names}. The Mods screen says why.")
    return _StraightToGame(router, game)
