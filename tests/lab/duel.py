"""A duel whose odds are worked out exactly, with none of the engine's code."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache


@dataclass(frozen=True)
class Fighter:
    hp: int
    low: int
    high: int
    accuracy: int
    evasion: int
    armor: int

    def as_yaml(self):
        return (
            f"{{hp: {self.hp}, damage: {self.low}..{self.high}, accuracy: {self.accuracy}, "
            f"evasion: {self.evasion}, armor: {self.armor}}}"
        )


FENCER = Fighter(hp=26, low=3, high=10, accuracy=15, evasion=7, armor=1)
TROLL = Fighter(hp=24, low=4, high=12, accuracy=11, evasion=9, armor=2)

DUEL = f"""
creatures:
  troll: {TROLL.as_yaml()}
heroes:
  fencer: {FENCER.as_yaml()}
encounters:
  bout:
    boss: troll
    hero: fencer
    arena:
      legend: {{T: troll}}
      map: |
        ####
        #@T#
        ####
"""


def _triangle(x):
    """The chance that the mean of two uniform numbers is below x."""
    return 2 * x * x if x <= Fraction(1, 2) else 1 - 2 * (1 - x) ** 2


def _swing(attacker, defender):
    """The chance of each amount of damage from one swing."""
    aim, dodge = attacker.accuracy, defender.evasion
    hit = 1 - Fraction(dodge, 2 * aim) if aim >= dodge else Fraction(aim, 2 * dodge)
    faces = attacker.high - attacker.low + 1
    chances = Counter({0: 1 - hit})
    for face in range(faces):
        rolled = _triangle(Fraction(face + 1, faces)) - _triangle(Fraction(face, faces))
        for stopped in range(defender.armor + 1):
            chances[max(0, attacker.low + face - stopped)] += hit * rolled / (defender.armor + 1)
    return {damage: float(chance) for damage, chance in chances.items()}


def _survival(attacker, defender, swings=150):
    """The chance that the defender is alive after 0, 1, 2... swings."""
    swing, hps, alive = _swing(attacker, defender), {defender.hp: 1.0}, []
    for _ in range(swings):
        alive.append(sum(hps.values()))
        after = Counter()
        for hp, chance in hps.items():
            for damage, rolled in swing.items():
                if hp > damage:
                    after[hp - damage] += chance * rolled
        hps = after
    assert alive[-1] < 1e-9
    return alive


@cache
def exact_win_rate(**troll_changes):
    """The hero swings first, so its swing n comes if it has survived n - 1 of the troll's."""
    troll = replace(TROLL, **troll_changes)
    troll_alive, hero_alive = _survival(FENCER, troll), _survival(troll, FENCER)
    return sum(
        (troll_alive[n] - troll_alive[n + 1]) * hero_alive[n] for n in range(len(troll_alive) - 1)
    )
