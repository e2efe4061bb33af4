"""A beam search over the hero's commands, on one seed."""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.bots.policy import Policy
from roguelike.bots.search.candidates import FEW_CELLS, blows, steps, uses
from roguelike.bots.search.fingerprint import fingerprint, mix
from roguelike.bots.search.foresight.features import state_of
from roguelike.bots.search.foresight.novelty import Novelty
from roguelike.bots.search.option import Option
from roguelike.bots.search.paired_dice import dice_for
from roguelike.bots.search.prospects import Prospects
from roguelike.bots.search.valuation import Valuation
from roguelike.bots.search.weights import discounted
from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.systems.space.exits import can_escape
from roguelike.engine.systems.space.marks import mark_on
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command, perform

_CREATURES_AIMED_AT: Final = 2
_CELLS_IF_CORNERED: Final = 8
_TIE_BREAK: Final = 0.1
_FREE_COMMAND: Final = 0.0005
"""What a command that takes no time costs, so that none is given for nothing."""


@final
class Node:
    """A position, and the commands that led to it."""

    def __init__(
        self, fight: Fight, parent: "Node | None", command: Command, option: Option
    ) -> None:
        self.fight: Final = fight
        self.parent: Final = parent
        self.command: Final = command
        self.option: Final = option
        self.promise = 0.0
        self.standing = 0.0
        self.gain = 0.0
        """What the way here was worth. Later turns count for less."""
        self.value = 0.0
        """The gain, and what the position promises."""
        self.progress = 0.0
        """What the way here was worth, leaving out what the hero has lost."""
        self.turns: i64 = 0
        self.scripted = False
        """Whether the script, and after its end the policy, gave every command on the way."""
        self.promising = True
        """Whether it would have been kept for its value alone."""
        self._has_fight = parent is not None

    def release(self) -> None:
        """Hand back its copy of the fight. Its values and its line can still be read."""
        if self._has_fight:
            self._has_fight = False
            recycle(self.fight)

    def line(self) -> list[Command]:
        """List the commands that led here."""
        return [] if self.parent is None else [*self.parent.line(), self.command]

    def plan(self) -> list[Command]:
        """List the first of those on each turn."""
        if self.parent is None:
            return []
        plan = self.parent.plan()
        return plan if len(plan) > self.parent.turns else [*plan, self.command]


def _nearest_to_gain(node: Node) -> float:
    return node.progress + _TIE_BREAK * node.value


def _lowest_last(node: Node) -> float:
    return -node.value


@final
class Tree:
    """Keeps the best few positions of each turn, and plays every command from each of them."""

    def __init__(
        self, root: Fight, policy: Policy, valuation: Valuation, prospects: Prospects, depth: i64
    ) -> None:
        self._root: Final = root
        self._policy: Final = policy
        self._valuation: Final = valuation
        self._prospects: Final = prospects
        self._depth: Final = depth
        self.script: list[Command] = []
        """A command for each of the first turns, which stands in for the policy's."""
        self.novelty: Novelty | None = None
        """What chooses further positions to keep, in a long search."""
        self._explores: Final = valuation.goals.out_of_reach
        """Whether to keep positions on many cells, since no blow shows which way is best."""
        self._dice: list[Dice] = []
        self._free: Final[list[Ability]] = []
        """The abilities that have been seen to take no time."""
        self._steps_attack = False
        """Whether the hero has rules for its steps, and a step has been seen to do harm."""
        self.rolled = False
        """Whether any line has drawn dice."""
        self.leaves: list[Node] = []
        """The positions at the end of the latest search, the best first."""

    def search(
        self, options: list[Option], scripted: Option | None, width: i64, seed: int
    ) -> Iterator[None]:
        """Search the lines that start with some options. The policy's line is always kept."""
        self._dice = [dice_for(seed, turn) for turn in range(self._depth)]
        start = self._start(options[0])
        children: list[Node] = []
        for option in options:
            self._add(children, start, option.command, option, option is scripted)
            yield None
        per_option = width if len(options) == 1 else max(1, width // 2)
        # A first command may pay only with the second, as a step back does before a lunge.
        beam = self._select(children, 2 * width if len(options) > 1 else width, per_option)
        for turn in range(1, self._depth):
            children = []
            for node in beam:
                self._expand(children, node, width == 1 or turn == self._depth - 1)
                if node.fight.result == codes.ONGOING:
                    node.release()
                yield None
            beam = self._select(children, width, per_option)
        for node in beam:
            node.release()
        self.leaves = beam

    def follow(self, option: Option) -> float:
        """Value the plan that an option has, on the seed of the latest search."""
        node = self._start(option)
        for command in option.plan:
            children: list[Node] = []
            if node.fight.result == codes.ONGOING:
                self._add(children, node, command, option, False)
            if children:
                node.release()
                node = children[0]
        node.release()
        return node.value

    def _start(self, option: Option) -> Node:
        start = Node(self._root, None, WAITING, option)
        start.promise = self._prospects.promise(self._root)
        start.standing = self._valuation.standing(self._root) + start.promise
        return start

    def _expand(self, children: list[Node], node: Node, best_only: bool) -> None:
        """Add the positions a turn later. If only the best is wanted, steps can often be spared."""
        fight = node.fight
        if fight.result != codes.ONGOING:
            children.append(node)
            return
        if node.scripted:
            within = node.turns < len(self.script)
            command = self.script[node.turns] if within else self._policy.choose(View(fight))
            self._add(children, node, command, node.option, True)
            if not node.promising:
                return
        marked = mark_on(fight, fight.hero) is not None
        first = len(children)
        cells: i64 = 0 if not marked else _CELLS_IF_CORNERED if _cornered(fight) else FEW_CELLS
        for command in blows(fight) + uses(fight, _CREATURES_AIMED_AT, cells):
            self._add(children, node, command, node.option, False)
        if best_only and not (marked or self._steps_attack):
            for index in range(first, len(children)):
                if children[index].gain > node.gain:
                    return
        for command in self._safe_steps(fight):
            self._add(children, node, command, node.option, False)

    def _safe_steps(self, fight: Fight) -> list[Command]:
        """Leave out the steps into a blow, unless all are, or it may be better to take one."""
        commands = steps(fight)
        prospects = self._prospects
        due = prospects.blows_due(fight)
        if not due or self._valuation.goals.can_be_lost:
            return commands
        here = fight.hero.position.cell
        safe: list[Command] = []
        for command in commands:
            if prospects.harm_on(fight, due, command.cell if command.action == MOVE else here) == 0:
                safe.append(command)
        return safe or commands

    def _add(
        self, children: list[Node], node: Node, command: Command, option: Option, scripted: bool
    ) -> None:
        """Add the position after a command. One that takes no time is followed by each attack."""
        child = self._play(node, command, option)
        if child.turns > node.turns:
            child.scripted = scripted
            children.append(child)
            return
        if command.ability is not None and command.ability not in self._free:
            self._free.append(command.ability)
        fight = child.fight
        best: Node | None = None
        for following in [WAITING, *blows(fight), *uses(fight, 1, 0)]:
            if following.ability is None or following.ability not in self._free:
                after = self._play(child, following, option)
                if after.turns > node.turns and (best is None or after.value > best.value):
                    if best is not None:
                        best.release()
                    best = after
                else:
                    after.release()
        child.release()
        if best is not None:
            best.scripted = scripted
            children.append(best)

    def _play(self, node: Node, command: Command, option: Option) -> Node:
        before = node.fight
        fight = copy_fight(before)
        dice = self._dice[node.turns]
        fight.dice.copy_from(dice)
        cast = fight.creatures.copy()
        if perform(fight, command) is not None:
            perform(fight, WAITING)
        self.rolled = self.rolled or fight.dice.a != dice.a
        timed = fight.hero_turns > before.hero_turns or fight.result != codes.ONGOING
        child = Node(fight, node, command, option)
        child.turns = node.turns + int(timed)
        child.promise = self._prospects.promise(fight)
        child.standing = self._valuation.standing(fight) + child.promise
        dealt = self._valuation.dealt(before, cast, fight)
        if dealt > 0.0 and command.action == MOVE and fight.hero.position.cell == command.cell:
            self._steps_attack = fight.hero.triggers & (1 << codes.ON_STEP) != 0
        change = child.standing - node.standing + dealt + self._prospects.stood(before, fight)
        change -= self._valuation.pain(before, fight)
        child.gain = node.gain + discounted(change, node.turns) - (0.0 if timed else _FREE_COMMAND)
        child.progress = node.progress + discounted(
            child.promise - node.promise + dealt, node.turns
        )
        child.value = child.gain + self._prospects.of(fight)
        return child

    def _select(self, children: list[Node], width: i64, per_option: i64) -> list[Node]:
        """Keep the best distinct positions, from more than one first command."""
        beam: list[Node] = []
        prints = vec[i64]()
        ranked = sorted(children, key=_lowest_last)
        for child in ranked:
            if child.scripted:
                child.promising = len(prints) < width
                beam.append(child)
            elif len(prints) < width and _count(beam, child.option) < per_option:
                number = self._likeness(child.fight)
                if number not in prints:
                    prints = append(prints, number)
                    beam.append(child)
        if self.novelty is not None:
            novel = [ranked[index] for index in self.novelty.choose([one.fight for one in ranked])]
            beam = sorted(beam + [one for one in novel if one not in beam], key=_lowest_last)
        if self._explores and self._prospects.outlook.errands and children:
            # A plan that starts with a wound would otherwise be dropped before it pays.
            eager = max(children, key=_nearest_to_gain)
            if eager not in beam:
                beam.append(eager)
        for child in children:
            if not any(kept is child for kept in beam):
                child.release()
        return beam

    def _likeness(self, fight: Fight) -> i64:
        """Give a number that is the same for positions of which only the best is kept."""
        if self._explores:
            state = state_of(fight, self._prospects.outlook.features)
            return mix(mix(state, fight.hero.position.cell), len(fight.creatures))
        return fingerprint(fight)


def _cornered(fight: Fight) -> bool:
    mark = mark_on(fight, fight.hero)
    return mark is not None and not can_escape(fight, fight.hero.position.cell, mark)


def _count(beam: list[Node], option: Option) -> i64:
    total: i64 = 0
    for node in beam:
        total += int(node.option is option)
    return total
