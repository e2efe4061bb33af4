"""What it costs to stop fighting halfway, only dodge for a long while, and then go on."""

import math
from dataclasses import dataclass

from roguelike.bots.runner import play_out
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.statistics import FULL, Statistics, boss_health
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command, perform, refusal
from roguelike.lab.rating.recording import Recording
from roguelike.lab.simulation.trials import ResolvedTrial

STALLED_TURNS = 100
SLIGHT = 0.1
"""The share of its full HP that the hero or the boss may lose in a stall that counts as free."""
_LONGEST_REST = 3
_DEPTH = 4
_POSITIONS = 150
"""The most that one dodge looks at."""
_HURTING_THE_BOSS = 0.01
"""What that costs a dodge, in the hero's HP. A step may be an attack, and is then no stalling."""


@dataclass(frozen=True)
class Stall:
    """How one fight that the planner had won went with a stall in it."""

    won: bool
    """Whether the hero came through the stall almost unhurt, and the planner then won."""
    extra_hp_lost: float = 0.0
    """Over what the fight had cost without the stall, as a share of full HP."""


def stall(resolved: ResolvedTrial, recording: Recording, taken: int) -> Stall:
    """Play a fight again with a stall. Without one, the hero took so much damage."""
    statistics = Statistics()
    fight = recording.position(resolved, len(recording.commands) // 2, statistics)
    # The turn limit is the simulator's. No player meets it.
    fight.timed = False
    full_hp = int(fight.hero.health.maximum)
    most_taken = statistics.taken + int(SLIGHT * full_hp)
    least_boss = boss_health(fight) - int(SLIGHT * FULL)
    for turn in range(STALLED_TURNS):
        guess = View(fight).guess_fight(derive_seed(recording.number, turn))
        if perform(fight, _Dodge(guess).command) is not None:
            perform(fight, WAITING)
        is_over = fight.result != codes.ONGOING
        if is_over or statistics.taken > most_taken or boss_health(fight) < least_boss:
            return Stall(won=False)
    # If the rest takes far longer than the whole fight did, the stall was not free either.
    play_out(fight, resolved.bot, fight.hero_turns + _LONGEST_REST * len(recording.commands))
    return Stall(fight.result == codes.WON, (int(statistics.taken) - taken) / full_hp)


def _steps(fight: Fight) -> list[Command]:
    cells = (fight.hero.position.cell + offset for offset in fight.grid.around)
    steps = (Command(MOVE, cell) for cell in cells if fight.occupants[cell] is None)
    return [step for step in steps if refusal(fight, step, False) is None]


class _Dodge:
    """Finds the first of a few waits and steps that cost the least, by branch and bound."""

    def __init__(self, guess: Fight) -> None:
        self.command = WAITING
        self._least = math.inf
        self._positions = 0
        self._search(guess, [], 0.0)

    def _search(self, fight: Fight, line: list[Command], cost: float) -> None:
        if len(line) == _DEPTH or fight.result != codes.ONGOING:
            self.command, self._least = (line or [WAITING])[0], cost
            return
        for command in (WAITING, *_steps(fight)):
            if cost >= self._least or self._positions >= _POSITIONS:
                return
            self._positions += 1
            after = copy_fight(fight)
            perform(after, command)
            total = cost + max(0, int(fight.hero.health.hp - after.hero.health.hp))
            total += _HURTING_THE_BOSS * (boss_health(after) < boss_health(fight))
            if total < self._least and after.result != codes.LOST:
                self._search(after, [*line, command], total)
