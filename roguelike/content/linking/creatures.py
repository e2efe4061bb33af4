"""Fills in a creature: its outfit, and its phases."""

from dataclasses import dataclass, field

from roguelike.content.arguments.loot import Gear
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import build_steps
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.formula import Formula, optional
from roguelike.content.keywords import STATES, STATS
from roguelike.content.linking import traits
from roguelike.content.linking.things import build_variables
from roguelike.content.models import creatures
from roguelike.engine.model.components import Accuracy, Armor, Pace
from roguelike.engine.model.definitions import Ability, CreatureKind, Move, Outfit, Phase
from roguelike.engine.model.nodes import ZERO, Expr

_STATS = ("hp", "accuracy", "evasion", "armor", "speed", "attack_delay", "sight", "xp")
_RESISTANCE_KEYS = ("flags", "immune", "resistant")

Layer = tuple[creatures.Outfit, BuildContext]


def build_outfit(layers: list[Layer]) -> Outfit:
    """Build what a creature starts with. Each layer overrides the ones before, key by key."""
    outfit = Outfit()
    gear: dict[str, tuple[Gear, BuildContext]] = {}
    statuses: dict[str, Expr] = {}
    for model, context in layers:
        if "level" in model.model_fields_set:
            outfit.level = model.level.build(context.at("level"))
        if "strength" in model.model_fields_set:
            outfit.strength = model.strength.build(context.at("strength"))
        # Later gear goes first, to be the one that gets a contested slot.
        added = {name: (entry, context.at("gear", name)) for name, entry in model.gear.items()}
        for name, (entry, place) in added.items():
            if name in gear:
                added[name] = (gear.pop(name)[0].overlaid(entry), place)
        gear = added | gear
        for name, condition in model.statuses.items():
            statuses[name] = condition.build(context.at("statuses", name))
    built = (entry.build(name, place) for name, (entry, place) in gear.items())
    outfit.gear = [loot for loot in built if loot is not None]
    linker = layers[0][1].linker
    outfit.statuses = [(linker.status(name), condition) for name, condition in statuses.items()]
    return outfit


def fill_creature(kind: CreatureKind, model: creatures.Creature, context: BuildContext) -> None:
    """Fill in a monster, ally or hero."""
    is_hero = context.keys[0] == "heroes"
    kind.name = kind.name.title()
    kind.glyph = "@" if is_hero else (model.name or kind.name)[0]
    context = traits.describe(kind, model, context)
    kind.labels = context.labels([*context.source_tags, "everyone", *["hero"] * is_hero])
    kind.melee.labels = context.labels(["melee", "physical", *context.source_tags])
    kind.state = STATES[model.state].code
    kind.faction = None if model.faction is None else context.label(model.faction)
    kind.disguise = None if model.disguise is None else context.linker.creature(model.disguise)
    kind.variables = build_variables(model.vars, context)
    kind.outfit = build_outfit([(model, context)])
    kind.next_level = optional(model.next_level, context.at("next_level"))
    kind.slots = dict(model.slots)
    builder = _PhaseBuilder(kind, model)
    builder.add_stats(model, context, f"{context.path}.start")
    for name, phase in model.phases.items():
        builder.add_phase(phase, context.at("phases", name))


@dataclass
class _PhaseBuilder:
    """Builds a creature's phases in order. Each starts from the one before."""

    kind: CreatureKind
    resistances: creatures.PhaseStats
    stats: dict[str, Expr] = field(default_factory=dict)
    rolls: list[Expr] = field(default_factory=list)
    rules: dict[str, traits.BuiltRule] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)

    def add_phase(self, model: creatures.Phase, context: BuildContext) -> None:
        for name in model.without:
            if not any([self.rules.pop(name, None), self.moves.pop(name, None)]):
                hint = did_you_mean(name, [*self.rules, *self.moves])
                context.at("without").fault(f"There is no earlier rule or move `{name}`.{hint}")
        new_life = model.starts is None
        if new_life:
            self.stats["xp"] = ZERO
        phase = self.add_stats(model, context, context.path)
        phase.name = model.name or phase.name
        phase.title = model.title or phase.title
        phase.starts = optional(model.starts, context.at("starts"))
        phase.threshold = _threshold(model.starts)
        phase.unskippable = model.unskippable
        phase.refills = new_life or model.hp is not None
        if new_life and not model.drops:
            phase.drops = []
        phase.effects = build_steps(model.do, context.at("do").replace(source=phase))

    def add_stats(self, model: creatures.PhaseStats, context: BuildContext, path: str) -> Phase:
        kind = self.kind
        phase = context.linker.book.add(Phase(path, kind))
        phase.number = len(kind.phases)
        phase.title, phase.glyph, phase.color = kind.name, kind.glyph, kind.color
        if kind.phases:
            _inherit(phase, kind.phases[-1])
        kind.phases.append(phase)
        phase.glyph = model.glyph or phase.glyph
        phase.color = model.color or phase.color
        if model.damage is not None:
            phase.damage = model.damage.build(
                context.at("damage").having("blow").replace(bell=True)
            )
        if "drops" in model.model_fields_set:
            phase.drops = [one.build(context.at("drops", at)) for at, one in enumerate(model.drops)]
        self._set_stats(phase, model, context)
        self._set_trait(phase, model, context)
        self._set_moves(phase, model, context)
        return phase

    def _set_stats(self, phase: Phase, model: creatures.PhaseStats, context: BuildContext) -> None:
        stats = self.stats
        for name in _STATS:
            if name in model.model_fields_set or name not in stats:
                formula: Formula = getattr(model, name)
                stats[name] = formula.build(context.at(name).replace(rolls=self.rolls))
                if name in STATS:
                    phase.trait.volatile |= formula.volatile << STATS[name].code
        phase.rolls = self.rolls.copy()
        phase.hp, phase.sight, phase.xp = stats["hp"], stats["sight"], stats["xp"]
        phase.accuracy = Accuracy(stats["accuracy"], stats["evasion"])
        phase.armor = Armor(stats["armor"])
        phase.pace = Pace(stats["speed"], stats["attack_delay"])

    def _set_trait(self, phase: Phase, model: creatures.PhaseStats, context: BuildContext) -> None:
        self.rules |= traits.build_rules(model, self.kind, context)
        self.abilities |= traits.build_abilities(model, self.kind, context)
        stated = {
            name: getattr(model, name)
            for name in model.model_fields_set
            if name in _RESISTANCE_KEYS
        }
        self.resistances = self.resistances.model_copy(update=stated)
        traits.add_rules(phase.trait, self.rules.values())
        traits.add_modifiers(phase.trait, model.modify, context)
        traits.add_resistances(phase.trait, self.resistances, context)
        phase.trait.abilities = list(self.abilities.values())

    def _set_moves(self, phase: Phase, model: creatures.PhaseStats, context: BuildContext) -> None:
        added = {
            name: traits.build_move(move, self.kind, context.at("moves", name))
            for name, move in model.moves.items()
        }
        self.moves = added | {name: move for name, move in self.moves.items() if name not in added}
        phase.moves = sorted(self.moves.values(), key=lambda move: -move.priority)
        order = [move.id for move in phase.sequence]
        if "sequence" in model.model_fields_set:
            order = model.sequence
            for name in (name for name in order if name not in self.moves):
                hint = did_you_mean(name, self.moves)
                context.at("sequence").fault(f"There is no move `{name}`.{hint}")
        phase.sequence = [self.moves[name] for name in order if name in self.moves]


def _inherit(phase: Phase, earlier: Phase) -> None:
    earlier.next = phase
    phase.title, phase.glyph, phase.color = earlier.title, earlier.glyph, earlier.color
    phase.damage = earlier.damage
    phase.drops = earlier.drops
    phase.sequence = earlier.sequence
    phase.trait.modifiers = earlier.trait.modifiers.copy()
    phase.trait.stats = earlier.trait.stats
    phase.trait.volatile = earlier.trait.volatile


def _threshold(starts: Formula | None) -> float:
    if starts is None or starts.tree.name not in ("<", "<="):
        return -1.0
    left, right = starts.tree.operands
    return right.number if left.name == "health" and right.number is not None else -1.0
