"""Opening the terminal or the window, and running screens in it."""

from contextlib import AbstractContextManager
from pathlib import Path

from roguelike.errors import UserError
from roguelike.ui.backends.base import Backend
from roguelike.ui.config.profile import FILE_NAME, Profile
from roguelike.ui.config.settings import config_path, load_settings
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.screen import App, Screen


def launch(first: Screen, window: bool = False, save_dir: Path | None = None) -> None:
    """Show a screen, and those that follow from it, until the player leaves."""
    settings = load_settings(config_path())
    profile = Profile(None if save_dir is None else save_dir / FILE_NAME)
    warnings = [] if window else settings.terminal_warnings
    notices = [Reader("The config file", [*warnings])] if warnings else []
    with _open(window) as backend:
        app = App(backend, settings, profile)
        try:
            app.run(first, *notices)
        except KeyboardInterrupt:
            if not app.unsaved:
                raise
    if app.unsaved:
        raise UserError(f"{app.unsaved} What was played since the last save is lost.")


def _open(window: bool) -> AbstractContextManager[Backend]:
    # Each back end has libraries to import that the other does without.
    if window:
        from roguelike.ui.backends.window import open_window

        return open_window()
    from roguelike.ui.backends.terminal import open_terminal

    return open_terminal()
