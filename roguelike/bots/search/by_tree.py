"""Deciding by a tree of commands, where blows cannot miss."""

import math
from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.policy import Policy
from roguelike.bots.search.decision import Decision
from roguelike.bots.search.foresight.novelty import Novelty
from roguelike.bots.search.foresight.outlook import Outlook
from roguelike.bots.search.foresight.survey import Survey
from roguelike.bots.search.goals import Goals
from roguelike.bots.search.option import Option, best_first
from roguelike.bots.search.paired_dice import dice_for
from roguelike.bots.search.prospects import Prospects
from roguelike.bots.search.recollection import Recollection
from roguelike.bots.search.strength import Strength
from roguelike.bots.search.tree import Tree
from roguelike.bots.search.weights import FOR_TREE
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import Observer
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import perform

_MARGIN: Final = 0.004
"""By how much a command must beat the policy's. One that tactics give is held to more firmly."""
_FURTHER: Final = 3
"""The turns that a puzzle adds to a search of at least as many."""
_LONG_DEPTHS: Final = (10, 12)
_NOVEL_POSITIONS: Final = (6, 10)
"""By the effort of a long search: the positions kept for being new, for each kept for its value."""
_FINALISTS: Final = 3
_HOPELESS: Final = 0.06
"""How far behind on one seed a command is dropped."""


@final
class TreeDecision(Decision):
    """One wide search finds the best commands. If it drew dice, narrow ones try other seeds."""

    def __init__(
        self,
        view: View,
        root: Fight,
        policy: Policy,
        strength: Strength,
        recollection: Recollection,
    ) -> None:
        super().__init__(view, root, policy, strength, FOR_TREE)
        self._survey: Survey | None = None
        outlook = Outlook(root, False)
        earlier = recollection.outlook
        if earlier is not None and earlier.holds_for(root):
            outlook = earlier
        elif strength.depth > 1:
            effort = 0 if strength.depth < _FURTHER else 1 + strength.width // 8
            self._survey = Survey(root, self.valuation, self.seed, effort)
            outlook = self._survey.outlook
        recollection.outlook = outlook
        self._recollection: Final = recollection
        self._prospects: Final = Prospects(self.valuation, outlook, strength.depth > 1)
        deeper = looks_further(strength, self.valuation.goals)
        self._width: Final = strength.width * (2 if deeper else 1)
        self._depth: Final = strength.depth + (_FURTHER if deeper else 0)
        self._tree = self._new_tree(self._depth)
        move = self.move
        self._margin: Final = _MARGIN * (2.5 if move is not None and move.from_encounter else 1.0)

    def steps(self, thorough: bool = False) -> Iterator[None]:
        if self._survey is not None:
            yield from self._survey.steps()
        strength = self.strength
        root = self.root
        recollection = self._recollection
        options = [self.own, *self.rivals(2 + self._width)]
        if strength.depth >= _FURTHER:
            yield from self._search_long(options)
        plan = recollection.plan_for(root)
        planned = [one for one in options if plan and one.command.same_as(plan[0])]
        if planned:
            self._tree = self._new_tree(max(self._depth, len(plan)))
            self._tree.script = plan
        tree = self._tree
        yield from tree.search(options, (planned or options)[0], self._width, self.seed)
        finalists: list[Option] = []
        for leaf in tree.leaves:
            if leaf.option not in finalists:
                self._add(leaf.option, leaf.value)
                leaf.option.line = leaf.line()
                leaf.option.plan = leaf.plan()
                finalists.append(leaf.option)
        finalists = best_first(finalists)
        dropped: list[Option] = []
        most = _FINALISTS + int(strength.width) // 8
        for number in range(strength.samples if tree.rolled else 0):
            least = finalists[0].total - _HOPELESS * math.sqrt(float(number + 1))
            close = len([one for one in finalists if one.total >= least])
            count = min(close, most if number == 0 else most - 1)
            if count == 1:
                break
            dropped = finalists[count:] + dropped
            for option in finalists[:count]:
                yield from self.play(option, number)
            finalists = best_first(finalists[:count])
        self.best = finalists[0]
        self.runners_up = finalists[1:] + dropped
        recollection.keep_plan(root, self.best.plan[: len(plan)] if planned else [])

    def _new_tree(self, depth: i64) -> Tree:
        return Tree(self.root, self.policy, self.valuation, self._prospects, depth)

    def _search_long(self, options: list[Option]) -> Iterator[None]:
        """If it is time to, look far ahead for a plan, by way of positions that look poor."""
        effort = self._recollection.long_search_effort(self.root, self.valuation.goals)
        if effort == 0:
            return
        tree = self._new_tree(max(self._depth, _LONG_DEPTHS[effort - 1]))
        tree.novelty = Novelty(self.root, _NOVEL_POSITIONS[effort - 1] * self.strength.width)
        yield from tree.search(options, None, self._width, self.seed)
        self._recollection.keep_plan(self.root, tree.leaves[0].plan())

    def play(self, option: Option, number: int) -> Iterator[None]:
        width = max(1, int(self.strength.width) // 3)
        yield from self._tree.search([option], None, width, derive_seed(self.seed, -1 - number))
        value = self._tree.leaves[0].value
        # A narrow search may not find again the line that the wide one found.
        self._add(option, max(value, self._tree.follow(option)) if option.plan else value)

    def replay(self, observer: Observer) -> list[Fight]:
        fights = [self.root]
        for command in self.best.line:
            fight = copy_fight(fights[-1], observer)
            fight.dice = dice_for(self.seed, fight.hero_turns - self.root.hero_turns)
            perform(fight, command)
            fights.append(fight)
        return fights[:-1]

    def _add(self, option: Option, value: float) -> None:
        option.add(value + (self._margin if option is self.own else 0.0))

    def seeds_for_evidence(self) -> int:
        return 4


def looks_further(strength: Strength, goals: Goals) -> bool:
    """Tell whether the tree is deeper and twice as wide. A bot that sees little stays as it is."""
    return strength.depth >= _FURTHER and goals.is_puzzle
