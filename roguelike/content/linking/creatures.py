"""Fills in a creature: its outfit, and its phases."""

from dataclasses import dataclass, field, replace

from roguelike.content.arguments.loot import Gear
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import build_steps
from roguelike.content.errors import did_you_mean
from roguelike.content.formula_syntax import Node, literal
from roguelike.content.formulas.formula import Formula, deterministic, optional
from roguelike.content.keywords import STATES, STATS
from roguelike.content.linking import traits
from roguelike.content.linking.bodies import fill_body, read_art
from roguelike.content.linking.simple_kinds import build_variables
from roguelike.content.models import creatures
from roguelike.engine.model.components import Accuracy, Armor, Pace
from roguelike.engine.model.definitions import Ability, Approach, CreatureKind, Move, Outfit, Phase
from roguelike.engine.model.nodes import ZERO, Constant, Expr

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
        for name, status in model.statuses.items():
            inner = context.at("statuses", name)
            statuses[name] = ZERO if status.during else status.condition.build(inner)
            if status.during and not isinstance(model, creatures.Creature):
                inner.at("while").fault("`while` works in the `statuses` of a creature or a hero.")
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
    kind.labels = context.labels([*context.source_tags, "everyone", *(["hero"] if is_hero else [])])
    kind.melee.labels = context.labels(["melee", "physical", *context.source_tags])
    kind.pronoun = model.pronoun
    kind.announces = model.announces and not is_hero
    context.linker.book.has_announcers |= kind.announces
    kind.state = STATES[model.state].code
    kind.faction = None if model.faction is None else context.label(model.faction)
    kind.disguise = None if model.disguise is None else context.linker.creature(model.disguise)
    kind.variables = build_variables(model.vars, context)
    kind.outfit = build_outfit([(model, context)])
    kind.conditional = [
        (context.linker.status(name), deterministic(status.during, context.at("statuses", name)))
        for name, status in model.statuses.items()
        if status.during is not None
    ]
    fill_body(kind, model, context)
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
        phase.threshold = _threshold(model.starts, self.kind.phases[-2].hp, context.at("starts"))
        gate = _gate(model.starts, context.at("gate")) if model.gate else None
        for earlier in [] if new_life else reversed(self.kind.phases[:-1]):
            earlier.gate = earlier.gate or gate
            if model.unskippable:
                earlier.unskippable = earlier.unskippable or phase
            if earlier.starts is None:
                break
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
        self._set_goals(phase, model, context)
        actions = [
            *self.moves.values(),
            *self.abilities.values(),
            *(rule for _, rule in self.rules.values()),
        ]
        phase.timed = [action for action in actions if action.timer >= 0]
        if model.art:
            phase.art = read_art(model.art, kind.size, context.at("art"))
        if "intent" in model.model_fields_set:
            phase.intents = traits.build_lines(model.intent, context.at("intent"))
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

    def _set_goals(self, phase: Phase, model: creatures.PhaseStats, context: BuildContext) -> None:
        if "targets" in model.model_fields_set:
            phase.targets = [context.label(name) for name in model.targets]
        if "approach" in model.model_fields_set:
            approach, context = model.approach, context.at("approach")
            if not self.kind.announces:
                context.fault("`approach` needs `announces: true`. Without it, use a `step` move.")
            place = None if approach.to is None else approach.to.build(context.at("to"))
            distance = approach.distance.build(context.at("distance"))
            phase.approach = Approach(place, distance, approach.retreats)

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
    phase.approach = earlier.approach
    phase.targets = earlier.targets
    phase.intents = earlier.intents
    phase.art = earlier.art
    phase.trait.modifiers = earlier.trait.modifiers[:]
    phase.trait.numbers = earlier.trait.numbers
    phase.trait.stats = earlier.trait.stats
    phase.trait.volatile = earlier.trait.volatile


def _measure(starts: Formula | None) -> str:
    """Give `hp` or `health`, if a phase starts when that falls to a limit."""
    if starts is None or starts.tree.name not in ("<", "<="):
        return ""
    name = starts.tree.operands[0].name
    return name if name in ("hp", "health") else ""


def _threshold(starts: Formula | None, full: Expr, context: BuildContext) -> float:
    """Give the share of its HP at which a phase starts, or -1 if that is not known at load."""
    measure = _measure(starts)
    if starts is None or not measure:
        return -1.0
    limit = starts.tree.operands[1]
    if measure == "hp":
        if not isinstance(full, Constant) or full.number < 1:
            return -1.0
        most = literal(full.number)
        limit = Node("/", (_with_max_hp(limit, most), most))
    share = Formula("", limit).build(context)
    return share.number if isinstance(share, Constant) and share.number <= 1 else -1.0


def _with_max_hp(node: Node, most: Node) -> Node:
    operands = tuple(_with_max_hp(one, most) for one in node.operands)
    return most if node.name == "max_hp" else replace(node, operands=operands)


def _gate(starts: Formula | None, context: BuildContext) -> Expr | None:
    """Give the most HP with which a phase starts."""
    measure = _measure(starts)
    if starts is None or not measure:
        context.fault("A gate needs `starts: health <= 50%` or `starts: hp <= 40`.")
        return None
    limit = starts.tree.operands[1]
    hp = limit if measure == "hp" else Node("*", (limit, Node("max_hp")))
    if starts.tree.name == "<":
        hp = Node("-", (Node("ceil", (hp,)), literal(1)))
    return deterministic(Formula("", hp), context)
