"""A copy of the fight on which something is tried, and which is then left to run."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from roguelike.bots.search.foresight.features import is_prop
from roguelike.bots.search.foresight.landings import LASTING_HP, Landings
from roguelike.bots.search.paired_dice import dice_for
from roguelike.bots.search.valuation import Valuation, hp_left
from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.systems.turns.commands import WAITING, Command, perform

_USUAL_TURNS: Final = 16
_WIN: Final = 0.3
_LOSS: Final = 1.0
_TURN_LOST: Final = 0.1
"""What a loss costs on each turn after it, so that putting it off counts."""


@final
class Trial:
    """A position, with a score for each turn that led to it, and one for the start."""

    def __init__(self, fight: Fight, scores: vec[float]) -> None:
        self.fight: Final = fight
        self.scores = scores

    @property
    def turns(self) -> i64:
        """The turns since the start."""
        return len(self.scores) - 1

    def score(self, turn: i64) -> float:
        """Give its score after so many turns, or its last."""
        return self.scores[min(turn, self.turns)]

    def add(self, score: float) -> None:
        """Take in the score of one more turn."""
        self.scores = append(self.scores, score)


@final
class Trials:
    """Plays trials on the same dice. Nobody on the hero's side can die, so all the harm shows."""

    def __init__(self, root: Fight, valuation: Valuation, seed: int) -> None:
        self._valuation: Final = valuation
        self._landings: Final = Landings(valuation)
        self._seed: Final = seed
        self._dice: Final[list[Dice]] = []
        self._props: Final = vec[i64]([one.id for one in root.creatures if is_prop(root, one)])
        self.played: i64 = 0
        """The turns of all trials so far."""
        fight = copy_fight(root)
        for friend in fight.non_monsters:
            if friend is fight.hero or valuation.goals.to_protect(friend.kind):
                friend.health.hp += LASTING_HP
        self._copies: Final = [fight]
        self.start: Final = Trial(fight, vec[float]([self.score(fight)]))

    def copy(self, trial: Trial) -> Trial:
        """Give a trial that goes on from another."""
        fight = copy_fight(trial.fight)
        self._copies.append(fight)
        return Trial(fight, extend(vec[float](capacity=_USUAL_TURNS), trial.scores))

    def close(self) -> None:
        """Hand back the fights of all the trials."""
        while self._copies:
            recycle(self._copies.pop())

    def play(self, trial: Trial, command: Command) -> None:
        """Play one more turn of a trial."""
        fight = trial.fight
        if fight.result != codes.ONGOING:
            lost = _TURN_LOST if fight.result == codes.LOST else 0.0
            trial.add(trial.scores[-1] - lost)
            return
        while len(self._dice) <= trial.turns:
            self._dice.append(dice_for(self._seed, len(self._dice)))
        fight.dice.copy_from(self._dice[trial.turns])
        turns = fight.hero_turns
        perform(fight, command)
        if fight.hero_turns == turns:
            perform(fight, WAITING)
        self.played += 1
        trial.add(self.score(fight))

    def run(self, trial: Trial, last_turn: i64) -> Trial:
        """Let the hero of a trial wait until a turn. The marks that are then pending count too."""
        while trial.turns < last_turn:
            self.play(trial, WAITING)
        if last_turn > 0 and trial.fight.result == codes.ONGOING:
            trial.scores[-1] += self._landings.value(trial.fight)
        return trial

    def score(self, fight: Fight) -> float:
        """Value how the goals stand. The hero would dodge, and minions are the search's matter."""
        total = self.safety(fight) + self._valuation.supplies.worth(fight.hero, only_loot=True)
        for creature in fight.creatures:
            if creature is not fight.hero:
                worth = self._valuation.worth(fight, creature)
                if worth.goal or (worth.hostile and creature.id in self._props):
                    total -= worth.hp * hp_left(fight, creature)
        if fight.result == codes.WON:
            return total + _WIN
        return total - (_LOSS * self._valuation.urgency if fight.result == codes.LOST else 0.0)

    def safety(self, fight: Fight) -> float:
        """Value the numbers that decide the fight, and the HP of those who must live."""
        total = self._valuation.progress(fight)
        for friend in fight.non_monsters:
            if friend is not fight.hero and friend.health.hp > LASTING_HP // 2:
                worth = self._valuation.worth(fight, friend)
                total -= worth.hp * float(friend.health.hp - LASTING_HP)
        return total
