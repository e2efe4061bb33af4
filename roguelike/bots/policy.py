"""A bot that goes down a list of moves and makes the first that it can."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.bots.abilities import UsableAbility, usable_abilities
from roguelike.bots.bot import Bot
from roguelike.bots.situation import Place, Situation
from roguelike.bots.tactics.base import Tactic
from roguelike.bots.targeting import Targeting
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Ability, CreatureKind
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr
from roguelike.engine.systems.turns.commands import WAITING, Command, abilities_of


@final
class PolicyMove:
    """Tactics, of which the first that gives a command is taken, and when to try them."""

    def __init__(self, name: str) -> None:
        self.name: Final = name
        self.priority: i64 = 0
        self.from_encounter = False
        """Whether the encounter's tactics say what it does."""
        self.condition: Expr | None = None
        self.tactics = vec[Tactic]()
        self._usable = vec[bool]()
        """For each tactic, whether the hero has what it needs."""

    def select_abilities(self, abilities_at_hand: list[UsableAbility]) -> bool:
        """Note the tactics that can work with these abilities, and tell whether there are any."""
        if len(self._usable) != len(self.tactics):
            self._usable = vec[bool]([False] * len(self.tactics))
        for index, tactic in enumerate(self.tactics):
            self._usable[index] = tactic.select_abilities(abilities_at_hand)
        return True in self._usable

    def attempt(self, situation: Situation) -> Command | None:
        """Give the move's command, if its condition holds and it has one."""
        if self.condition is not None and not self.condition.holds(situation.scope):
            return None
        return self.command(situation)

    def command(self, situation: Situation) -> Command | None:
        """Give the command of its first tactic that has one."""
        for index, usable in enumerate(self._usable):
            command = self.tactics[index].command(situation) if usable else None
            if command is not None:
                return command
        return None


@final
class Policy(Bot):
    """A priority list."""

    def __init__(
        self,
        moves: list[PolicyMove],
        targeting: Targeting,
        wary: bool,
        avoided: Place | None,
        crossed: Place | None,
    ) -> None:
        self.moves: Final = moves
        self.targeting: Final = targeting
        self.wary: Final = wary
        self.avoided: Final = avoided
        self.crossed: Final = crossed
        self.by_hero: Final[dict[str, Policy]] = {}
        """The policies that take its place for some heroes, by id."""
        self._kind: CreatureKind | None = None
        self._for_kind: Policy | None = None
        self.usable: list[PolicyMove] = []
        """The moves that the hero has the items and abilities for."""
        # These lists are replaced whenever they change, so they tell when to look again.
        self._items: list[Item] | None = None
        self._abilities: list[Ability] | None = None

    def for_hero(self, view: View) -> "Policy":
        """Give the policy that plays this hero."""
        kind = view.hero.kind
        if kind is not self._kind:
            self._kind = kind
            self._for_kind = self.by_hero.get(kind.id)
        return self._for_kind or self

    def assess(self, view: View) -> Situation:
        """Take in a view and pick a target."""
        hero = view.hero
        abilities = abilities_of(hero, None)
        same = abilities is self._abilities or abilities == self._abilities
        if hero.inventory.items is not self._items or not same:
            self._items = hero.inventory.items
            self._abilities = abilities
            abilities_at_hand = usable_abilities(hero)
            self.usable = [move for move in self.moves if move.select_abilities(abilities_at_hand)]
        situation = Situation(view, self.wary, self.avoided, self.crossed)
        self.targeting.aim(situation)
        return situation

    def choose(self, view: View) -> Command:
        return self.move_and_command(view)[1]

    def move_and_command(self, view: View) -> tuple[PolicyMove | None, Command]:
        """Give the first move that fits and its command. If none does, the hero waits."""
        policy = self.for_hero(view)
        situation = policy.assess(view)
        for move in policy.usable:
            command = move.attempt(situation)
            if command is not None:
                return move, command
        return None, WAITING

    def alternatives(self, view: View) -> list[Command]:
        """List what each move would do if it were the only one and had no condition."""
        policy = self.for_hero(view)
        policy.assess(view)
        commands = [move.command(policy.assess(view)) for move in policy.usable]
        return [command for command in commands if command is not None]
