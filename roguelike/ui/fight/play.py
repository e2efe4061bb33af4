"""A fight in the player's hands: what the fight screen, its modes and its dialogs share."""

from __future__ import annotations

from roguelike.engine.commands import Command
from roguelike.engine.fight import Fight
from roguelike.game.picture import Picture
from roguelike.game.session import Session
from roguelike.game.terms import bosses_of
from roguelike.ui import palette
from roguelike.ui.fight import hints
from roguelike.ui.fight.panel import Extras, FightPanel
from roguelike.ui.fight.slots import QuickSlots
from roguelike.ui.fight.uses import Use, all_uses, peeking
from roguelike.ui.inputs import Input
from roguelike.ui.palette import Color
from roguelike.ui.screen import App


class Mode:
    """A state of the fight screen that takes over the input, such as aiming."""

    def handle(self, event: Input) -> None:
        """React to a key or the mouse."""
        raise NotImplementedError

    def decorate(self, extras: Extras) -> None:
        """Add to what is drawn."""
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        """List the keys to offer, with what each does."""
        raise NotImplementedError


class Play:
    """Gives the session its commands, and keeps what is shown in step with it."""

    def __init__(self, app: App, session: Session) -> None:
        self.app = app
        self.session = session
        self.panel = FightPanel()
        self.hints = hints.Hints(app.profile)
        self.slots = QuickSlots(app.profile.slots.setdefault(session.terms.hero, {}))
        self.uses: list[Use] = []
        self.mode: Mode | None = None
        self.target = -1
        """The entity that was last attacked or aimed at."""
        self.last_aimed = ""
        """The path of the ability that was last aimed."""
        self.foe = ""
        self.reset()

    @property
    def fight(self) -> Fight:
        """The fight as it stands. Undo replaces it."""
        return self.session.fight

    @property
    def picture(self) -> Picture:
        """What the hero sees."""
        return self.session.frame.picture

    def reset(self) -> None:
        """Show the session afresh, after it has started, gone back or started again."""
        encounter = self.fight.encounter
        bosses = sorted(bosses_of(encounter), key=lambda kind: kind.id)
        self.foe = " and ".join(kind.name for kind in bosses)
        opening = [(f"You face {self.foe}. {encounter.description}".rstrip(), palette.TEXT)]
        self.panel.reset(self.session.frames, opening)
        self.mode = None
        self._take_stock()

    def refusal(self, command: Command) -> str | None:
        """Say why a command would be refused, without giving it."""
        with peeking(self.fight):
            return self.session.view.refusal(command)

    def act(self, command: Command) -> bool:
        """Give a command, and tell whether it was carried out."""
        struck = (
            self.session.view.creature_at(command.cell)
            if self.fight.grid.holds(command.cell)
            else None
        )
        refusal = self.session.perform(command)
        if refusal is not None:
            self.note(refusal)
            # A fault in the rules puts an earlier copy of the fight in its place.
            self.refresh_uses()
            return False
        if struck is not None:
            self.target = struck.id
        self.panel.show(self.session.frame, self.app.settings.animations)
        self._take_stock()
        return True

    def note(self, words: str, color: Color = palette.INFO) -> None:
        """Say something in the log that is not part of the fight."""
        if words:
            self.panel.log.add(self.picture.turn, [(words, color)])

    def refresh_uses(self) -> None:
        """Work out again what the hero can use."""
        self.uses = all_uses(self.fight)
        self.slots.refresh(self.uses)

    def _take_stock(self) -> None:
        self.refresh_uses()
        for warning in self.session.drain_warnings():
            self.note(warning, palette.BAD)
        if self.app.settings.hints:
            self.hints.update(hints.applicable(self.session, self.app.keymap, self.uses))
