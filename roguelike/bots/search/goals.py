"""What a fight asks of the hero, read from the rules that end it and that shield its boss."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.definitions import CreatureKind, Rule, Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import ZERO, Blow, Constant, Effect, Expr, Scope, with_children
from roguelike.engine.script.effects.control import Block
from roguelike.engine.script.effects.damage import Cancel
from roguelike.engine.script.effects.messages import Finish
from roguelike.engine.script.formulas import arithmetic, creatures, situation
from roguelike.engine.script.formulas.arithmetic import (
    Both,
    Calculation,
    Comparison,
    Either,
    Not,
    Rounding,
)
from roguelike.engine.script.formulas.creatures import Carries, Fact, Variable
from roguelike.engine.script.formulas.situation import FightVariable, LabelCount, ScopeValue
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.systems.damage import deal
from roguelike.engine.systems.turns.commands import WAITING, perform

_TEST_BLOW: Final = 1000


@final
class Counter:
    """A number that the hero wants higher or lower, such as a variable of the fight."""

    def __init__(self, number: Expr, owner: i64, start: float, goal: float) -> None:
        self.number: Final = number
        self.owner: Final = owner
        self.start: Final = start
        self.goal: Final = goal
        self.wanted = True
        """Whether reaching the goal helps. If not, it loses the fight."""

    def share(self, fight: Fight) -> float:
        """Give how far it has come from its start towards its goal, where 1 is there."""
        owner = fight.find(self.owner)
        if owner is None:
            return 0.0
        now = self.number.value(Scope(fight, owner, None))
        return max(-1.0, min(1.0, (now - self.start) / (self.goal - self.start)))


@final
class Goals:
    """Whom to kill, whom to keep alive, and which numbers to move.

    A condition is read as a list of its parts that do not yet stand as the hero wants them.
    """

    def __init__(self, fight: Fight) -> None:
        self._fight: Final = fight
        self._to_kill: Final[list[Label]] = []
        self._to_protect: Final[list[Label]] = []
        self._to_spare: Final[list[Label]] = []
        self.counters: Final[list[Counter]] = []
        self.shielded: Final = shielded_kinds(fight)
        encounter = fight.encounter
        hero = fight.hero
        if encounter.win is None:
            self._to_kill.append(encounter.boss)
        else:
            self._read(encounter.win, True, True, hero)
        if encounter.lose is not None:
            self._read(encounter.lose, True, False, hero)
        self._read_endings(encounter.trait, hero)
        kinds: list[CreatureKind] = []
        for creature in fight.creatures:
            if creature.kind not in kinds:
                kinds.append(creature.kind)
                self._read_endings(creature.phase.trait, creature)
        for creature in fight.creatures:
            if self.to_kill(creature.kind):
                if creature.kind in self.shielded:
                    self._read_shields(creature)
                else:
                    self._read_next_phase(creature)

    @property
    def can_be_lost(self) -> bool:
        """Whether anything but the hero's death is known to lose the fight."""
        return len(self._to_protect) > 0 or any(not one.wanted for one in self.counters)

    @property
    def out_of_reach(self) -> bool:
        """Whether some must die, and a blow would hurt none of them."""
        wanted = [one.kind for one in self._fight.creatures if self.to_kill(one.kind)]
        return len(wanted) > 0 and all(kind in self.shielded for kind in wanted)

    @property
    def is_puzzle(self) -> bool:
        """Whether there is more to winning than hitting one boss."""
        bosses = {one.kind.id for one in self._fight.creatures if self._fight.is_boss(one)}
        return self.out_of_reach or len(bosses) > 1

    def turns_left(self) -> float:
        """Count the turns until the fight times out, or is lost by a number that runs by itself."""
        fight = self._fight
        turns = float(fight.encounter.hero_turn_limit - fight.hero_turns if fight.timed else NEVER)
        clocks = [counter for counter in self.counters if not counter.wanted]
        if clocks:
            later = copy_fight(fight)
            perform(later, WAITING)
            for clock in clocks:
                if clock.share(later) > 0.0:
                    turns = min(turns, 1.0 / clock.share(later))
            recycle(later)
        return max(1.0, turns)

    def to_kill(self, kind: CreatureKind) -> bool:
        """Tell whether the death of such a creature brings the win nearer."""
        return _has_any(kind, self._to_kill)

    def is_shielded(self, kind: CreatureKind) -> bool:
        """Tell whether a blow would not hurt such a creature."""
        return any(other is kind for other in self.shielded)

    def to_protect(self, kind: CreatureKind) -> bool:
        """Tell whether the death of such a creature brings a loss nearer."""
        return _has_any(kind, self._to_protect)

    def to_spare(self, kind: CreatureKind) -> bool:
        """Tell whether the death of such a creature would only start a boss's next phase."""
        return _has_any(kind, self._to_spare)

    def _read_next_phase(self, boss: Entity) -> None:
        phase = boss.phase.next
        starts = None if phase is None else phase.starts
        if isinstance(starts, Comparison) and isinstance(starts.left, LabelCount):
            self._to_spare.append(starts.left.label)

    def _read_endings(self, trait: Trait, owner: Entity) -> None:
        for trigger in range(codes.TRIGGER_COUNT):
            if trait.triggers & (1 << trigger):
                for rule in trait.rules[trigger]:
                    self._read_ending(rule, trigger, owner)

    def _read_ending(self, rule: Rule, trigger: i64, owner: Entity) -> None:
        conditions: list[Expr] = []
        ending = _find(rule.effects, conditions, True)
        if not isinstance(ending, Finish):
            return
        wins = ending.result == codes.WON
        for condition in conditions if rule.condition is None else [rule.condition, *conditions]:
            self._read(condition, True, wins, owner)
        if trigger == codes.ON_DEATH:
            dying = rule.listens_to
            if dying is None and owner is not self._fight.hero:
                dying = self._fight.book.label(owner.kind.id)
            if dying is not None:
                (self._to_kill if wins else self._to_protect).append(dying)

    def _read_shields(self, boss: Entity) -> None:
        """Aim to end whatever now keeps a creature from harm."""
        phase = boss.phase.next
        if phase is not None and phase.starts is not None:
            self._read(phase.starts, True, True, boss)
        for status, while_true in boss.kind.conditional:
            if status.trait.flags & boss.flags & codes.INVULNERABLE:
                self._read(while_true, False, True, boss)
        for rule in boss.phase.trait.rules[codes.ON_TAKING_DAMAGE]:
            conditions: list[Expr] = [] if rule.condition is None else [rule.condition]
            if _find(rule.effects, conditions, False) is not None:
                for condition in conditions:
                    self._read(condition, False, True, boss)

    def _read(self, condition: Expr, truth: bool, wanted: bool, owner: Entity) -> None:
        """Take in that it helps, or else loses, if a condition comes to be `truth`."""
        if isinstance(condition, Not):
            self._read(condition.operand, not truth, wanted, owner)
        elif isinstance(condition, (Both, Either)):
            self._read(condition.left, truth, wanted, owner)
            self._read(condition.right, truth, wanted, owner)
        elif not isinstance(condition, Comparison):
            self._read(Comparison(arithmetic.GREATER, condition, ZERO), truth, wanted, owner)
        elif _is_plain(condition.left) and _is_plain(condition.right):
            scope = Scope(self._fight, owner, None)
            if condition.holds(scope) != truth:
                self._read_comparison(condition, truth, wanted, scope)

    def _read_comparison(self, test: Comparison, truth: bool, wanted: bool, scope: Scope) -> None:
        mirrored = isinstance(test.left, Constant)
        number = test.right if mirrored else test.left
        start = number.value(scope)
        goal = (test.left if mirrored else test.right).value(scope)
        relation = test.relation
        rising = (relation == arithmetic.GREATER or relation == arithmetic.AT_LEAST) == truth
        rising = rising != mirrored
        if relation == arithmetic.EQUAL or relation == arithmetic.UNEQUAL:
            rising = goal >= start
        if goal == start:
            goal += 1.0 if rising else -1.0
        whose = self._whose_life(number)
        if whose is None:
            counter = Counter(number, scope.owner.id, start, goal)
            counter.wanted = wanted
            self.counters.append(counter)
        elif not rising:
            (self._to_kill if wanted else self._to_protect).append(whose)
        elif not wanted:
            self._to_kill.append(whose)

    def _whose_life(self, number: Expr) -> Label | None:
        """Give the creatures whose deaths bring a number down, if that is what it counts."""
        if isinstance(number, LabelCount):
            return number.label
        if isinstance(number, Fact) and number.who == codes.BOSS:
            return self._fight.encounter.boss
        return None


def shielded_kinds(fight: Fight) -> list[CreatureKind]:
    """List the kinds of enemy that a blow of the hero's would not hurt now, by trying one."""
    trial = copy_fight(fight)
    hero = trial.hero
    strike = hero.kind.melee
    tried: list[CreatureKind] = []
    shielded: list[CreatureKind] = []
    for creature in trial.creatures.copy():
        if creature.kind not in tried and trial.hostile(hero, creature):
            tried.append(creature.kind)
            # So many HP that the blow starts no phase, and changes nothing for the others.
            creature.health.maximum = creature.health.hp = hero.health.hp = 1000 * _TEST_BLOW
            blow = Blow(float(_TEST_BLOW), strike.labels, strike.cause, hero.inventory.weapon)
            if deal(trial, hero, creature, blow) == 0:
                shielded.append(creature.kind)
    recycle(trial)
    return shielded


def _has_any(kind: CreatureKind, labels: list[Label]) -> bool:
    for label in labels:  # noqa: SIM110
        if kind.labels.has(label):
            return True
    return False


def _is_plain(number: Expr) -> bool:
    """Tell whether a number means the same outside its rule, and cannot fail there."""
    if isinstance(number, Fact):
        of_life = number.fact in (creatures.HP, creatures.HEALTH, creatures.ALIVE)
        return of_life and number.who != codes.TARGET
    if isinstance(number, Variable):
        return number.who != codes.TARGET
    if isinstance(number, Rounding):
        return _is_plain(number.operand)
    if isinstance(number, Calculation):
        divides = number.operation in (arithmetic.DIVIDE, arithmetic.REMAINDER, arithmetic.POWER)
        safe = not divides or isinstance(number.right, Constant)
        return safe and _is_plain(number.left) and _is_plain(number.right)
    if isinstance(number, ScopeValue):
        return number.fact == situation.TIME
    return isinstance(number, (Constant, FightVariable, LabelCount, Carries))


def _find(effects: vec[Effect], conditions: list[Expr], ending: bool) -> Effect | None:
    """Find an end of the fight, or else a `cancel`. Add the conditions on the way to it."""
    for effect in effects:
        if isinstance(effect, Finish) if ending else isinstance(effect, Cancel):
            return effect
        found = _find(effect.children(), conditions, ending)
        if found is not None:
            if isinstance(effect, Block) and effect.condition is not None:
                in_else = found in with_children(effect.otherwise)
                conditions.append(Not(effect.condition) if in_else else effect.condition)
            return found
    return None
