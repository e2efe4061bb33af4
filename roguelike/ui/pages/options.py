"""The options dialog. A change shows at once and is written to the config file."""

from functools import partial

from roguelike.ui.config.settings import CHOICES
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Chooser
from roguelike.ui.widgets.menu import Entry
from roguelike.ui.widgets.screen import App

_LABELS = {
    "colors": "Colours in the terminal",
    "colorblind": "Colour-blind palette",
    "ascii": "ASCII only",
    "animations": "Animations",
    "hints": "First-time hints",
    "mouse": "Mouse",
}


def open_options(app: App, index: int = 0, trouble: str = "") -> None:
    """Open the dialog over the current screen."""
    entries = []
    for row, name in enumerate(CHOICES):
        value = getattr(app.settings, name)
        shown = ("on" if value else "off") if isinstance(value, bool) else str(value)
        entries.append(Entry(_LABELS[name], partial(_advance, app, name, row), note=shown))
    intro: list[Text] = [[(trouble, palette.BAD)]] if trouble else []
    if app.settings.path is not None:
        intro.append([(f"Keys can be changed in {app.settings.path}", palette.DIM)])
    chooser = Chooser("Options", entries, intro, index)
    chooser.keys[0] = ("enter", "change")
    app.push(chooser)


def _advance(app: App, name: str, row: int) -> None:
    choices = CHOICES[name]
    value = choices[(choices.index(getattr(app.settings, name)) + 1) % len(choices)]
    trouble = ""
    try:
        app.settings.change(name, value)
    except OSError as error:
        trouble = f"The change lasts only until you quit: {error.strerror}."
    open_options(app, row, trouble)
