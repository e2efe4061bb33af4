"""Dice that give rival commands the same luck, so that few rollouts tell them apart."""

from typing import Final, final

from roguelike.engine.core.dice import Dice, derive_seed, seeded

_LARGEST_WORD: Final = (1 << 31) - 1


def dice_for(seed: int, turn: int) -> Dice:
    """Give the dice of one turn. Every line gets the same, so that luck favours none."""
    return seeded(derive_seed(seed, turn))


@final
class PairedDice(Dice):
    """Each turn, and each side's nth attack, rolls the same whatever has been rolled before."""

    def __init__(self, seeds: Dice) -> None:
        super().__init__(0, 0, 0, 1)
        self._turns: Final = seeds.copy()
        self._at_hero: Final = _reseeded(seeds.copy(), self._turns)
        self._at_others: Final = _reseeded(seeds.copy(), self._turns)

    def start_turn(self) -> None:
        """Take the next turn's rolls."""
        _reseeded(self, self._turns)

    def hits(self, probability: float, on_hero: bool) -> bool:
        _reseeded(self, self._at_hero if on_hero else self._at_others)
        return self.unit() < probability


def _reseeded(dice: Dice, seeds: Dice) -> Dice:
    dice.a = seeds.flat(0, _LARGEST_WORD)
    dice.b = seeds.flat(0, _LARGEST_WORD)
    dice.c = seeds.flat(0, _LARGEST_WORD)
    dice.d = seeds.flat(1, _LARGEST_WORD)
    return dice
