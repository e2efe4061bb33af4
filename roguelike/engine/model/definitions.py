"""What content becomes: definitions that fights share and never change.

The loader makes each one blank and then fills it in, because they refer to each other in cycles.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.labels import NO_LABELS, Label, Labels
from roguelike.engine.model.components import Accuracy, Armor, Pace, Resistances
from roguelike.engine.model.nodes import NO_EFFECTS, ONE, ZERO, Area, Effect, Expr
from roguelike.engine.model.templates import Template


class Named:
    """Anything that reports, saves and errors can point at by its dotted path."""

    def __init__(self, path: str) -> None:
        self.path: Final = path
        self.id = path.rpartition(".")[2]
        self.name = self.id.replace("_", " ")
        self.index: i64 = -1
        """Its number, which `Rulebook.add` gives it."""


class EffectSource(Named):
    """A named list of effects. Damage and events record it as their cause."""

    def __init__(self, path: str, holder: Kind) -> None:
        super().__init__(path)
        self.holder: Final = holder
        self.has_attacker = True
        """Whether its owner is the attacker. Poison, gas, traps and delayed effects have none."""
        self.named = False
        """Whether the log uses its own name even if it has no attacker."""
        self.stand_here = False
        """Whether its mark is a place to be, and no danger."""
        self.shot = False
        """Whether it is a delayed effect on rays from its spot, which a new wall stops."""
        self.effects = NO_EFFECTS

    def shown_name(self) -> str:
        """Give what the log and the map's legend call it."""
        return self.name if self.has_attacker or self.named else self.holder.name


class Rule(EffectSource):
    """Effects, and the conditions under which they run."""

    def __init__(self, path: str, holder: Kind) -> None:
        super().__init__(path, holder)
        self.condition: Expr | None = None
        self.chance: Expr | None = None
        self.area: Area | None = None
        self.cooldown: Expr | None = None
        self.timer: i64 = -1
        """The variable that holds when it is next ready, if it has a cooldown or runs once."""
        self.every: i64 = 1
        self.listens_to: Label | None = None
        self.quiet = False
        """Whether the log leaves it out."""


@final
class Cost:
    """Part of a resource that a move or an ability needs and spends."""

    def __init__(self, name: str, amount: Expr, held: Expr, payment: Effect) -> None:
        self.name: Final = name
        self.amount: Final = amount
        self.held: Final = held
        self.payment: Final = payment
        self.kept = 0.0
        """What has to be left after paying."""


class Move(Rule):
    """What a creature may spend its turn on."""

    def __init__(self, path: str, holder: Kind) -> None:
        super().__init__(path, holder)
        self.states: i64 = codes.HUNTING
        self.priority = 0.0
        self.weight: Expr | None = None
        self.time: Expr | None = None
        self.windup: Expr | None = None
        self.warning = NO_EFFECTS
        self.abort: Expr | None = None
        self.costs: list[Cost] = []
        self.exits: Expr | None = None
        """How many safe cells its wind-up leaves within the hero's reach."""
        self.follows = False
        """Whether its wind-up moves with an owner that is moved, instead of being lost."""
        self.fixed = False
        """Whether its wind-up then stays where it is."""


@final
class ProjectileKind(Move):
    """What `launch` sends off. Its effects are those of a hit, so its odds are a move's."""

    def __init__(self, path: str, holder: Kind) -> None:
        super().__init__(path, holder)
        self.glyph = "*"
        self.color = ""
        self.pierces = False
        self.returns = False
        self.homing = 0.0
        """The degrees that it can turn on each move."""
        self.spares_allies = False
        self.landing = NO_EFFECTS


@final
class Ability(Move):
    """A move that the player chooses: drinking, zapping, throwing, leaping."""

    def __init__(self, path: str, holder: Kind) -> None:
        super().__init__(path, holder)
        self.labels = NO_LABELS
        self.aim: i64 = codes.AIM_NONE
        self.by_direction = False
        """Whether the cell that it is aimed at only stands for one of the eight directions."""
        self.reach: Expr | None = None
        self.accepts: Expr | None = None
        self.offered: Expr | None = None
        self.charges: Expr = ZERO
        self.consumes = False
        self.confirm = ""
        self.refusals: list[Intent] = []
        self.advice: list[Advice] = []


@final
class Advice:
    """When a bot should use an ability."""

    def __init__(self, occasion: Label, condition: Expr) -> None:
        self.occasion: Final = occasion
        self.condition: Final = condition


@final
class Strike:
    """One way of attacking. What it leaves out comes from the attacker or its weapon."""

    def __init__(self, cause: EffectSource, labels: Labels) -> None:
        self.cause: Final = cause
        self.labels = labels
        self.damage: Expr | None = None
        self.accuracy: Expr | None = None
        self.magic = False
        self.sure = False
        self.armored = True


@final
class NumberModifier:
    """A formula that a named number passes through."""

    def __init__(self, name: Label, formula: Expr) -> None:
        self.name: Final = name
        self.formula: Final = formula


@final
class Trait:
    """What a phase, status, item, enchantment or place adds to a creature."""

    def __init__(self) -> None:
        self.rules: Final = vec[vec[Rule]]([vec[Rule]()] * codes.TRIGGER_COUNT)
        self.triggers: i64 = 0
        self.modifiers = vec[Expr | None]([None] * codes.STAT_COUNT)
        self.numbers: list[NumberModifier] = []
        self.stats: i64 = 0
        self.volatile: i64 = 0
        """The stats whose formulas read what can change at any moment, such as HP or distance."""
        self.flags: i64 = 0
        self.resistances = Resistances(NO_LABELS, NO_LABELS)
        self.abilities: list[Ability] = []

    def add_rule(self, trigger: i64, rule: Rule) -> None:
        """Run the rule on the trigger, after those added before."""
        self.rules[trigger] = append(self.rules[trigger], rule)
        self.triggers |= 1 << trigger

    def add_modifier(self, stat: i64, formula: Expr) -> None:
        """Pass the stat through the formula."""
        self.modifiers[stat] = formula
        self.stats |= 1 << stat

    def add_number_modifier(self, name: Label, formula: Expr) -> None:
        """Pass a named number through the formula, in place of any that an earlier phase had."""
        self.numbers = [other for other in self.numbers if other.name is not name]
        self.numbers.append(NumberModifier(name, formula))
        self.stats |= codes.NAMED_NUMBERS


@final
class Declared:
    """A variable as it is declared."""

    def __init__(self, name: str, slot: i64, first: Expr) -> None:
        self.name: Final = name
        self.slot: Final = slot
        self.first: Final = first
        self.maximum: Expr | None = None
        """With one, the variable stays from 0 up to it."""
        self.show: i64 = codes.SHOW_NOTHING


@final
class Intent:
    """A line for while a condition holds: what a creature is about to do, or a refusal."""

    def __init__(self, condition: Expr | None, text: Template) -> None:
        self.condition: Final = condition
        self.text: Final = text


class Kind(Named):
    """A top-level definition."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.description = ""
        self.glyph = "?"
        self.color = "#c0c0c0"
        self.labels = NO_LABELS
        self.trait: Final = Trait()
        self.variables: list[Declared] = []


@final
class Loot:
    """An item that a creature drops, starts with or is given."""

    def __init__(self, kinds: list[ItemKind]) -> None:
        self.kinds: Final = kinds
        self.condition: Expr | None = None
        self.chance: Expr | None = None
        self.count: Expr = ONE
        self.level: Expr = ZERO
        self.charges: Expr | None = None
        self.enchantments: list[Enchantment] = []
        self.equipped = True


@final
class Approach:
    """Where a creature that announces takes its free steps."""

    def __init__(self, place: Area | None, distance: Expr, retreats: bool) -> None:
        self.place: Final = place
        self.distance: Final = distance
        self.retreats: Final = retreats


@final
class Phase(EffectSource):
    """A creature in one phase, with all earlier phases folded in."""

    def __init__(self, path: str, holder: Kind) -> None:
        super().__init__(path, holder)
        self.title = ""
        """The creature's name in this phase."""
        self.glyph = "?"
        self.color = ""
        self.number: i64 = 0
        self.next: Phase | None = None
        self.starts: Expr | None = None
        """None for the first phase, and for one that starts on death."""
        self.threshold = -1.0
        """The fraction of health at which it starts, if its formula is that simple."""
        self.unskippable: Phase | None = None
        """The next phase in this life that a killing blow starts."""
        self.gate: Expr | None = None
        """The HP of the next gate in this life, which one blow cannot take the creature below."""
        self.refills = False
        self.rolls: list[Expr] = []
        """The ranges within its stats, rolled once for each creature."""
        self.hp: Expr = ONE
        self.damage: Expr | None = None
        self.accuracy = Accuracy(ZERO, ZERO)
        self.armor = Armor(ZERO)
        self.pace = Pace(ONE, ONE)
        self.sight: Expr = ZERO
        self.xp: Expr = ZERO
        self.drops: list[Loot] = []
        self.trait: Final = Trait()
        self.moves: list[Move] = []
        self.sequence: list[Move] = []
        self.approach = Approach(None, ONE, False)
        self.targets: list[Label] = []
        """Whom it goes for before any other enemy, the most wanted first."""
        self.timed: list[Rule] = []
        """Its rules, moves and abilities that have a cooldown."""
        self.intents: list[Intent] = []
        self.art: list[str] = []


@final
class Outfit:
    """What a creature starts with."""

    def __init__(self) -> None:
        self.level: Expr = ONE
        self.strength: Expr = ZERO
        self.gear: list[Loot] = []
        self.statuses: list[tuple[StatusKind, Expr]] = []


@final
class CreatureKind(Kind):
    """A monster, ally or hero."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.phases: Final[list[Phase]] = []
        self.pronoun = "it"
        self.state: i64 = codes.HUNTING
        self.faction: Label | None = None
        self.disguise: CreatureKind | None = None
        self.announces = False
        """Whether it strikes, steps and marks again in one turn."""
        self.size: i64 = 1
        self.segments: i64 = 0
        self.segment_glyph = "o"
        self.pool: Label | None = None
        """The name of the HP that it shares with others."""
        self.conditional: list[tuple[StatusKind, Expr]] = []
        """The statuses that it has while a condition holds."""
        self.outfit = Outfit()
        self.next_level: Expr | None = None
        self.slots: dict[str, int] = {}
        self.melee: Final = Strike(EffectSource(path + ".attack", self), NO_LABELS)


@final
class StatusKind(Kind):
    """A status."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.turns: Expr | None = None
        self.stacking: i64 = codes.STACK_LONGER
        self.harmful = False
        self.hidden = False
        self.lasting = False


@final
class Enchantment(Kind):
    """Rules and modifiers that an item can be given."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.weight = 1.0


@final
class ItemKind(Kind):
    """An item. One that has `damage` is a weapon."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.slot = ""
        self.stacks = False
        self.binds = False
        self.equip_if: Expr | None = None
        self.equip_time: Expr = ONE
        self.damage: Expr | None = None
        self.accuracy: Expr = ONE
        self.attack_delay: Expr = ONE
        self.strength: Expr = ZERO
        self.charges: Expr | None = None
        self.recharge: Expr | None = None
        self.enchantment: Enchantment | None = None


@final
class Terrain(Kind):
    """A kind of ground or wall."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.code: i64 = -1
        """Its number among the terrains."""
        self.background = ""
        self.solid = False
        self.opaque = False
        self.airtight = False
        self.pit = False
        self.hazard = False
        self.height: i64 = 0
        self.burns_to: Terrain | None = None
        self.disguise: Terrain | None = None
        self.revealed: Terrain | None = None

    def appearance(self) -> Terrain:
        """Give the terrain that the hero sees: its disguise, or else itself."""
        return self if self.disguise is None else self.disguise


@final
class Gas(Kind):
    """Anything that lies over the ground in amounts: gas, fire, webs."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.spread: i64 = codes.SPREAD_DIFFUSE
        self.catches: i64 = 4
        self.harmful = True
