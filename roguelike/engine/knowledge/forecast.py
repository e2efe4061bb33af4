"""What the turn after a command costs the hero and does to others, as far as dice can tell."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from roguelike.engine.core import codes
from roguelike.engine.knowledge.disguise import passes
from roguelike.engine.knowledge.doubles import as_believed, as_they_appear, each_as_original
from roguelike.engine.knowledge.outcome import Outcome
from roguelike.engine.knowledge.threat import Threat
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.space.exits import can_escape, marks_on_hero
from roguelike.engine.systems.space.marks import all_marks
from roguelike.engine.systems.turns.commands import Command

MOST_TRIES: Final = 60


@final
class Guesses:
    """The fights that a view may stand for. The forecasts of one turn share them.

    `believed` is the id of the lookalike that the player takes for the original.
    """

    def __init__(self, view: View, believed: int = -1) -> None:
        guess = view.guess_fight(0)
        guessed = set(all_marks(guess))
        settled = as_believed(guess, believed) if believed >= 0 else ""
        self.view: Final = view
        # In their own order, the first would be the true one.
        self.possible: Final = sorted(each_as_original(guess, settled), key=_cells_of_originals)
        self.apparent: Final = (
            as_they_appear(copy_fight(guess), settled) if len(self.possible) > 1 else guess
        )
        self.unknown_marks: Final = [mark for mark in view.marks() if mark not in guessed]
        """Those of creatures that the hero has never seen."""
        self.shown_marks: Final = {_identity(mark) for mark in view.marks()}
        self.may_be_surprised: Final = any(
            not one.kind.announces and one.kind.state != codes.PASSIVE
            for one in view.unseen_enemies()
        )


def _cells_of_originals(fight: Fight) -> list[int]:
    return sorted([int(one.position.cell) for one in fight.creatures if not passes(one)])


def _identity(mark: Mark) -> tuple[int, str, int]:
    """Give what stays the same of a mark that is moved, or given to a lookalike."""
    return int(mark.owner), mark.cause.id, int(mark.due)


@final
class Hit:
    """What a turn does to a creature in view."""

    def __init__(self, least: int, most: int, kills: bool) -> None:
        self.least = least
        self.most = most
        self.kills = kills
        """Whether it dies however the dice fall."""


@final
class Forecast:
    """A search that can be paused.

    Harm to the hero is the worst of whichever lookalike is the original. Harm to others is as if
    each were.
    """

    def __init__(self, guesses: Guesses, command: Command) -> None:
        self.command: Final = command
        self.hits: Final[dict[int, Hit]] = {}
        """By the id of the creature."""
        self.shrugged: Final[set[int]] = set()
        """The ids of those whom the hero can strike for no damage. That may still set them off."""
        self.afflictions: Final[list[str]] = []
        """The names of the harmful statuses that the hero can gain."""
        self.spent: Final[dict[str, int]] = {}
        """The most that blows can take from each of the hero's shown variables, by its name."""
        self.cornered_by = ""
        """The name of a mark, shown now, that the hero could then no longer walk out of."""
        self.meets_unknown_mark = False
        """Whether a mark can land on the hero whose harm is not known, and so not in the cost."""
        self.can_lose = False
        self.wins = False
        self._guesses: Final = guesses
        self._costs: Final[set[tuple[int, int]]] = set()
        self._has_gaps = guesses.may_be_surprised
        self._tries = 0
        self._searches: Final[list[Threat]] = []
        self._among_doubles: Final = len(guesses.possible) > 1
        self._search(guesses.possible, self._note)
        if self._among_doubles:
            self._search([guesses.apparent], self._note_hits)

    def _search(self, fights: list[Fight], watch: Callable[[Outcome], None]) -> None:
        view = self._guesses.view
        self._searches.append(Threat(view, self.command, False, fights, watch, MOST_TRIES))

    @property
    def cost(self) -> int:
        """The most damage to the hero so far."""
        return self._searches[0].cost

    @property
    def can_kill(self) -> bool:
        """Whether the hero can die."""
        return self._searches[0].can_kill

    @property
    def is_certain(self) -> bool:
        """Whether every try cost the same, and nothing unseen can add to that."""
        return len(self._costs) == 1 and not (self._has_gaps or self.meets_unknown_mark)

    @property
    def is_safe(self) -> bool:
        """Whether no try did the hero any harm, or left it bound to take some."""
        harmed = self.cost > 0 or self.meets_unknown_mark or len(self.afflictions) > 0
        harmed = harmed or len(self.spent) > 0
        return not (harmed or self.can_lose or self.cornered_by != "")

    @property
    def finished(self) -> bool:
        """Whether `search` has nothing more to do."""
        return all(one.finished for one in self._searches)

    def search(self, tries: int = MOST_TRIES) -> Forecast:
        """Make some more tries."""
        for one in self._searches:
            one.search(tries)
        return self

    def _note(self, outcome: Outcome) -> None:
        fight = outcome.fight
        self._costs.add((outcome.cost, sum(outcome.spent.values())))
        for name, amount in outcome.spent.items():
            self.spent[name] = max(amount, self.spent.get(name, 0))
        self._has_gaps = self._has_gaps or outcome.cut_short
        self.can_lose = self.can_lose or fight.result == codes.LOST
        for name in outcome.afflictions:
            if name not in self.afflictions:
                self.afflictions.append(name)
        for mark in self._guesses.unknown_marks:
            if mark.due < fight.time and mark.covers(fight.hero.position.cell):
                self.meets_unknown_mark = True
        if not self._among_doubles:
            self._note_hits(outcome)
        if fight.result == codes.ONGOING and not self.cornered_by:
            self.cornered_by = _cornering(fight, self._guesses.shown_marks)

    def _note_hits(self, outcome: Outcome) -> None:
        first = self._tries == 0
        self.wins = (first or self.wins) and outcome.fight.result == codes.WON
        amounts: dict[int, int] = {}
        for key, harm in outcome.damage.items():
            amounts[key[0]] = amounts.get(key[0], 0) + harm
        self.shrugged.update(outcome.shrugged)
        dead = set(outcome.deaths)
        for creature in self._guesses.view.creatures:
            number = int(creature.id)
            amount, dies = amounts.get(number, 0), number in dead
            hit = self.hits.get(number)
            if hit is not None:
                hit.least, hit.most = min(hit.least, amount), max(hit.most, amount)
                hit.kills = hit.kills and dies
            elif amount > 0 or dies:
                self.hits[number] = Hit(amount if first else 0, amount, dies and first)
        self._tries += 1


def _cornering(fight: Fight, shown: set[tuple[int, str, int]]) -> str:
    """Name a mark that the hero cannot walk out of. Those that were not shown are dropped first."""
    if not marks_on_hero(fight):
        return ""
    fight.delayed = [mark for mark in fight.delayed if _identity(mark) in shown]
    for creature in fight.creatures:
        windup = creature.brain.windup
        if windup is not None and _identity(windup) not in shown:
            creature.brain.windup = None
    for mark in marks_on_hero(fight):
        if mark.cause.effects and not can_escape(fight, fight.hero.position.cell, mark):
            return mark.cause.shown_name()
    return ""
