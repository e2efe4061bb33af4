"""Leaving a game whose latest state may not be saved."""

from collections.abc import Callable
from functools import partial

from roguelike.ui.toolkit import palette
from roguelike.ui.widgets.dialogs import Chooser
from roguelike.ui.widgets.menu import Entry
from roguelike.ui.widgets.screen import App


def leave_game(app: App, leave: Callable[[], object]) -> None:
    """Leave once the game is saved. If another try fails too, the player decides."""
    app.save_again()
    if not app.unsaved:
        leave()
        return
    answers = [
        Entry("Try again", partial(leave_game, app, leave), "t"),
        Entry("Stay", lambda: None, "s"),
        Entry("Leave without saving", leave, "x"),
    ]
    loss = "If you leave, what was played since the last save is lost."
    app.push(Chooser("Not saved", answers, [[(app.unsaved, palette.BAD)], loss]))


def quitting(app: App) -> Callable[[], None]:
    """Give the action that ends the program from a screen of a game."""
    return partial(leave_game, app, app.quit)
