"""Choosing positions for being unlike any that a search has had, however poor they look."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.fingerprint import mix
from roguelike.bots.search.foresight.features import features_of, state_of
from roguelike.bots.search.foresight.walks import special_cells
from roguelike.engine.model.fight import Fight


@final
class Novelty:
    """A position is new if no chosen one had the hero on its cell, in its state of the features."""

    def __init__(self, root: Fight, most: i64) -> None:
        features = features_of(root, special_cells(root))
        # Nearly every ability changes one of the hero's variables.
        self._features: Final = [
            one for one in features if not (one.is_variable and one.owner == root.hero.id)
        ]
        self._most: Final = most
        self._seen: Final[set[int]] = set()

    def choose(self, fights: list[Fight]) -> list[int]:
        """Give the indices of some new positions, from a list that has the best first.

        Each state has its best chosen before any has its second.
        """
        keys: list[int] = []
        met = self._seen.copy()
        counts: dict[int, int] = {}
        ranks: list[int] = []
        for index, fight in enumerate(fights):
            state = state_of(fight, self._features)
            key = mix(state, fight.hero.position.cell)
            if key not in met:
                met.add(key)
                counts[state] = counts.get(state, 0) + 1
                ranks.append(counts[state] * len(fights) + index)
            keys.append(key)
        chosen = [rank % len(fights) for rank in sorted(ranks)[: self._most]]
        self._seen.update([keys[index] for index in chosen])
        return chosen
