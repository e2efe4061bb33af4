"""Practice's debug page: the hidden state of the fight, and ways to change it."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.engine.core.geometry import Point
from roguelike.engine.core.limits import MAX_NUMBER
from roguelike.engine.model.components import Json
from roguelike.engine.model.entity import Entity
from roguelike.game.debug import edits, state
from roguelike.game.debug.transcript import FIRINGS, event_text
from roguelike.ui.fight.cursor import Cursor
from roguelike.ui.fight.display.panel import Extras
from roguelike.ui.fight.play import Play
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Chooser, Reader
from roguelike.ui.widgets.menu import Entry
from roguelike.ui.widgets.prompt import NumberPrompt


def open_debug(play: Play) -> None:
    """Open the page. It reads the fight itself, and not what the hero knows of it."""
    if not play.session.practice:
        play.note("Only Practice has the debug page.")
        return
    actions = [
        ("h", "set HP", partial(_choose_creature, play, "Set whose HP?", _ask_for_hp)),
        ("p", "put elsewhere", partial(_choose_creature, play, "Put whom elsewhere?", _relocate)),
        ("n", "new creature", partial(_choose_kind, play)),
        ("f", "force a move", partial(_choose_move, play)),
    ]
    play.app.push(Reader("Debug", list(_page(play)), [] if play.session.over else actions))


def _page(play: Play) -> Iterator[Text]:
    fight = play.session.fight
    fired = [
        event_text(event)
        for event in play.session.frame.events
        if event.event in (*FIRINGS, "warn")
    ]
    yield [("This turn", palette.BRIGHT)]
    yield from (f"  {line}" for line in fired or ["No rule fired."])
    for creature in _creatures(play):
        yield ""
        yield [(state.heading_of(fight, creature), palette.BRIGHT)]
        yield from _facts(state.creature_facts(fight, creature))
    if facts := state.fight_facts(fight):
        yield ""
        yield [("The fight", palette.BRIGHT)]
        yield from _facts(facts)


def _facts(facts: dict[str, str]) -> list[Text]:
    return [[(f"  {name}: ", palette.DIM), text] for name, text in facts.items()]


def _creatures(play: Play) -> list[Entity]:
    fight = play.session.fight
    return sorted(fight.creatures, key=lambda creature: not fight.is_boss(creature))


def _apply(play: Play, edit: Json, done: str) -> None:
    refusal = play.session.edit(edit)
    if refusal is None:
        play.show_frame()
    else:
        play.refresh_uses()
    play.note(refusal or f"Debug: {done}.", palette.WARNING if refusal else palette.INFO)


def _choose_creature(play: Play, question: str, then: Callable[[Play, Entity], None]) -> None:
    entries = [
        Entry(state.heading_of(play.session.fight, creature), partial(then, play, creature))
        for creature in _creatures(play)
    ]
    play.app.push(Chooser(question, entries))


def _ask_for_hp(play: Play, creature: Entity) -> None:
    name, health = state.name_of(play.session.fight, creature), creature.health

    def accept(hp: int | None) -> None:
        if hp is not None:
            _apply(play, edits.hp_edit(creature, hp), f"{name} has {max(1, hp)} HP")

    question = f"{name} has {health.hp} of {health.maximum}. How many should it have, from 1 up?"
    play.app.push(NumberPrompt("Set HP", question, MAX_NUMBER, accept))


def _relocate(play: Play, creature: Entity) -> None:
    name = state.name_of(play.session.fight, creature)
    play.mode = _Placing(play, name, partial(edits.relocation_edit, creature))


def _choose_kind(play: Play) -> None:
    content, fight = play.session.content, play.session.fight

    def place(kind: str) -> None:
        play.mode = _Placing(play, kind, partial(edits.creature_edit, kind))

    def order(kind: str) -> tuple[bool, bool]:
        """Put those on the map first, and then the others that this fight has needed."""
        on_map = fight.count(fight.book.label(kind))
        return not on_map, f"creatures.{kind}" not in fight.book.by_path

    kinds = sorted(sorted(content.ids("creatures")), key=order)
    play.app.push(
        Chooser("Add which creature?", [Entry(each, partial(place, each)) for each in kinds])
    )


def _choose_move(play: Play) -> None:
    fight = play.session.fight
    entries = [
        Entry(
            f"{name}: {move.id}",
            partial(_apply, play, edits.move_edit(creature, move), f"{name} had to make {move.id}"),
        )
        for creature in _creatures(play)
        for name in [state.name_of(fight, creature)]
        for move in creature.phase.moves
    ]
    if entries:
        intro = "You wait a turn, and the move is made whatever its conditions."
        play.app.push(Chooser("Force which move?", entries, [intro]))
    else:
        play.note("No creature here has a move.")


class _Placing(Cursor):
    """Choosing the cell to put a creature on."""

    def __init__(self, play: Play, name: str, edit: Callable[[Point], Json]) -> None:
        super().__init__(play, [])
        self._name = name
        self._edit = edit

    def decorate(self, extras: Extras) -> None:
        extras.notice = [f"Put {self._name} on column {self.cell[0]} of row {self.cell[1]}?"]
        extras.cursor = self.cell

    def choose(self, action: str) -> None:
        if action == "confirm":
            self.play.mode = None
            _apply(self.play, self._edit(self.cell), f"{self._name} is placed")

    def keys(self) -> list[tuple[str, str]]:
        return [("enter", "put it there"), ("escape", "cancel")]
