"""What the fight screen, its modes and its dialogs share."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from contextlib import suppress

from roguelike.engine.knowledge.attack_trials import Watcher
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.frames import belief
from roguelike.game.frames.picture import Picture
from roguelike.game.session.fight_setup import bosses_of
from roguelike.game.session.session import Session
from roguelike.ui.fight import hints
from roguelike.ui.fight.choices import Choices, steps_of
from roguelike.ui.fight.display.panel import Extras, FightPanel
from roguelike.ui.fight.slots import QuickSlots, called_for
from roguelike.ui.fight.uses import Use, all_uses, without_side_effects
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import Input
from roguelike.ui.toolkit.palette import Color
from roguelike.ui.widgets.screen import App

_POLL_SECONDS = 0.003


class _InterruptedError(Exception):
    pass


class Mode:
    """A state of the fight screen that takes over the input, such as aiming."""

    def handle(self, event: Input) -> None:
        """React to a key or the mouse."""
        raise NotImplementedError

    def decorate(self, extras: Extras) -> None:
        """Add to what is drawn."""
        raise NotImplementedError

    @property
    def stale(self) -> bool:
        """Whether `refresh` has something to do."""
        return False

    def refresh(self) -> None:
        """Work out what was too slow to show at once."""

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
        self.slots = QuickSlots(app.profile.slots.setdefault(session.setup.hero, {}))
        self.uses: list[Use] = []
        self.mode: Mode | None = None
        self.target = -1
        """The entity that was last attacked or aimed at."""
        self.believed = belief.NOBODY
        """The lookalike that the player takes for the original."""
        self.last_aimed = ""
        """The path of the ability that was last aimed."""
        self.foe = ""
        self.known: Fight
        """The fight as the hero knows it. Odds and pages come from it, so they leak nothing."""
        self.view: View
        self.steps: Choices | None = None
        """What each step would do, in a fight of announced blows."""
        self.reset()

    @property
    def picture(self) -> Picture:
        """What the hero sees."""
        return self.session.frame.picture

    def reset(self) -> None:
        """Show the session afresh, after it has started, gone back or started again."""
        encounter = self.session.view.encounter
        bosses = sorted(bosses_of(encounter), key=lambda kind: kind.id)
        self.foe = " and ".join(kind.name for kind in bosses)
        opening = [(f"You face {self.foe}. {encounter.description}".rstrip(), palette.TEXT)]
        self.panel.reset(self.session.frames, opening)
        self.mode, self.believed = None, belief.NOBODY
        self.slots.wanted = called_for(self.session.content, self.session.setup)
        self._refresh()

    def refusal(self, command: Command) -> str | None:
        """Say why a command would be refused, without giving it."""
        with without_side_effects(self.known):
            return self.view.refusal(command, in_full=True)

    def act(self, command: Command) -> bool:
        """Give a command, and tell whether it was carried out."""
        struck = (
            self.session.view.creature_at(command.cell)
            if self.session.view.grid.holds(command.cell)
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
        if self._target_is_lost_among_doubles():
            self.target = -1
        self.show_frame()
        return True

    def _target_is_lost_among_doubles(self) -> bool:
        jumped = (event.target for event in self.session.frame.events if event.name == "teleport")
        return self.in_doubt(self.target) and any(
            party and party.entity == self.target for party in jumped
        )

    def in_doubt(self, entity: int) -> bool:
        """Tell whether the hero knows that a creature may be a double."""
        return any(one.in_doubt for one in self.picture.figures if one.entity == entity)

    def show_frame(self) -> None:
        """Show what has just happened in the session."""
        if belief.is_lost(self.panel.picture, self.session.frame, self.believed):
            self.believed = belief.NOBODY
        self.panel.show(self.session.frame, self.app.settings.animations)
        self._refresh()

    def believe_next(self) -> None:
        """Take the next lookalike for the original. It takes no time."""
        if self.steps is None:
            self.note("Only a fight with the pad goes by your belief.")
        elif not belief.candidates(self.picture):
            self.note("You see no lookalikes.")
        else:
            self.believed = belief.following(self.picture, self.believed)
            self.steps = steps_of(self.session, self.believed)

    def unless_interrupted(self, work: Callable[[], None], seconds: float = math.inf) -> None:
        """Do work that may take long over odds. Drop it after a time, or when the player acts."""
        due = time.monotonic()
        deadline = due + seconds

        def check() -> None:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + _POLL_SECONDS
                if due > deadline or self.app.backend.has_input():
                    raise _InterruptedError

        known, observer = self.known, self.known.observer
        known.observer = Watcher(check)
        try:
            with suppress(_InterruptedError):
                work()
        finally:
            known.observer = observer

    def search(self, choices: Choices) -> None:
        """Go on with some forecasts. Under `unless_interrupted`, a key pauses that."""
        observer = self.known.observer
        choices.search(observer.check if isinstance(observer, Watcher) else lambda: None)

    def note(self, words: str, color: Color = palette.INFO) -> None:
        """Say something in the log that is not part of the fight."""
        if words:
            self.panel.log.add(self.picture.turn, [(words, color)])

    def refresh_uses(self) -> None:
        """Work out again what the hero knows and can use."""
        self.known = self.session.view.apparent_fight()
        self.view = View(self.known)
        self.uses = all_uses(self.known)
        self.slots.refresh(self.uses, self.known)

    def _refresh(self) -> None:
        self.refresh_uses()
        live = self.picture.announced and not self.session.over
        self.steps = steps_of(self.session, self.believed) if live else None
        for warning in self.session.drain_warnings():
            self.note(warning, palette.BAD)
        if self.app.settings.hints:
            self.hints.update(
                hints.applicable(self.session, self.known, self.app.keymap, self.slots, self.steps)
            )
