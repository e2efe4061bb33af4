"""The menu on Escape."""

from collections.abc import Callable
from functools import partial

from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.session.fight_setup import bosses_of
from roguelike.ui.fight.debug import open_debug
from roguelike.ui.fight.pack import choose_for_slot
from roguelike.ui.fight.play import Play
from roguelike.ui.pages.help import open_help
from roguelike.ui.pages.options import open_options
from roguelike.ui.toolkit import palette
from roguelike.ui.widgets.dialogs import Chooser
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.menu import Entry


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
        entries.append(Entry("Debug page", partial(open_debug, play), "d"))
    entries.append(Entry("Save and go to the title", leave, "t"))
    entries.append(Entry("Save and quit", quitting(app), "q"))
    app.save_again()
    app.push(Chooser("Paused", entries, [[(app.unsaved, palette.BAD)]] if app.unsaved else []))


def _choose_phase(play: Play) -> None:
    entries = [Entry("From the start", partial(_restart, play, ""))]
    entries += [
        Entry(f"{kind.name}: {phase.name}", partial(_restart, play, phase.path))
        for kind in dict.fromkeys(
            [*bosses_of(play.known.encounter), *(each.kind for each in play.known.creatures)]
        )
        for phase in kind.phases[1:]
    ]
    play.app.push(Chooser("Start again from where?", entries))


def _restart(play: Play, phase: str) -> None:
    try:
        play.session.restart(phase=phase)
    except (UserError, RuleError) as error:
        play.note(str(error), palette.BAD)
    else:
        play.reset()
