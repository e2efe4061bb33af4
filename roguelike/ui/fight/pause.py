"""The menu on Escape."""

from collections.abc import Callable
from functools import partial

from roguelike.engine.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.terms import bosses_of
from roguelike.ui import palette
from roguelike.ui.dialogs import Chooser
from roguelike.ui.fight.pack import choose_for_slot
from roguelike.ui.fight.play import Play
from roguelike.ui.help import open_help
from roguelike.ui.options import open_options
from roguelike.ui.widgets import Entry


def open_pause(play: Play, leave: Callable[[], None]) -> None:
    """Open the menu."""
    app = play.app
    entries = [
        Entry("Back to the fight", lambda: None),
        Entry("Help", partial(open_help, app), "?"),
        Entry("Options", partial(open_options, app), "o"),
        Entry("Quick slots", partial(choose_for_slot, play), "s"),
    ]
    if play.session.practice:
        entries.append(Entry("Start again", partial(_choose_phase, play), "r"))
    entries.append(Entry("Save and go to the title", leave, "t"))
    entries.append(Entry("Save and quit", app.quit, "q"))
    app.push(Chooser("Paused", entries))


def _choose_phase(play: Play) -> None:
    entries = [Entry("From the start", partial(_restart, play, ""))]
    entries += [
        Entry(f"{kind.name}: {form.name}", partial(_restart, play, form.path))
        for kind in dict.fromkeys(
            [*bosses_of(play.fight.encounter), *(each.kind for each in play.fight.creatures)]
        )
        for form in kind.forms[1:]
    ]
    play.app.push(Chooser("Start again from where?", entries))


def _restart(play: Play, phase: str) -> None:
    try:
        play.session.restart(phase=phase)
    except (UserError, RuleError) as error:
        play.note(str(error), palette.BAD)
    else:
        play.reset()
