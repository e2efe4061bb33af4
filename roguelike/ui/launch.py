"""Opening the terminal or the window, and running screens in it."""

from contextlib import AbstractContextManager
from pathlib import Path

from roguelike.ui.backends.base import Backend
from roguelike.ui.config.profile import FILE_NAME, Profile
from roguelike.ui.config.settings import config_path, load_settings
from roguelike.ui.widgets.screen import App, Screen


def launch(first: Screen, window: bool = False, save_dir: Path | None = None) -> None:
    """Show a screen, and those that follow from it, until the player leaves."""
    settings = load_settings(config_path())
    profile = Profile(None if save_dir is None else save_dir / FILE_NAME)
    with _open(window) as backend:
        App(backend, settings, profile).run(first)


def _open(window: bool) -> AbstractContextManager[Backend]:
    # Each back end has libraries to import that the other does without.
    if window:
        from roguelike.ui.backends.window import open_window

        return open_window()
    from roguelike.ui.backends.terminal import open_terminal

    return open_terminal()
