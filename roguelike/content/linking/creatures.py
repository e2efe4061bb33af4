"""Fills in a creature: its outfit, and a form for each phase."""

from dataclasses import dataclass, field

from roguelike.content.effects.base import build_steps
from roguelike.content.faults import did_you_mean
from roguelike.content.formulas.formula import Formula, optional
from roguelike.content.linking import traits
from roguelike.content.linking.things import build_variables
from roguelike.content.models import creatures
from roguelike.content.models.loot import Gear
from roguelike.content.site import Site
from roguelike.content.words import STATES, STATS
from roguelike.engine.components import Accuracy, Armor, Pace
from roguelike.engine.definitions import Ability, CreatureKind, Form, Move, Outfit
from roguelike.engine.nodes import ZERO, Expr

_STATS = ("hp", "accuracy", "evasion", "armor", "speed", "attack_delay", "sight", "xp")
_WARDS = ("flags", "immune", "resistant")

Layer = tuple[creatures.Outfit, Site]


def build_outfit(layers: list[Layer]) -> Outfit:
    """Build what a creature starts with. Each layer overrides the ones before, key by key."""
    outfit = Outfit()
    gear: dict[str, tuple[Gear, Site]] = {}
    statuses: dict[str, Expr] = {}
    for model, site in layers:
        if "level" in model.model_fields_set:
            outfit.level = model.level.build(site.at("level"))
        if "strength" in model.model_fields_set:
            outfit.strength = model.strength.build(site.at("strength"))
        # Later gear goes first, to be the one that gets a contested slot.
        added = {name: (entry, site.at("gear", name)) for name, entry in model.gear.items()}
        for name, (entry, place) in added.items():
            if name in gear:
                added[name] = (gear.pop(name)[0].overlaid(entry), place)
        gear = added | gear
        for name, condition in model.statuses.items():
            statuses[name] = condition.build(site.at("statuses", name))
    built = (entry.build(name, place) for name, (entry, place) in gear.items())
    outfit.gear = [loot for loot in built if loot is not None]
    linker = layers[0][1].linker
    outfit.statuses = [(linker.buff(name), condition) for name, condition in statuses.items()]
    return outfit


def fill_creature(kind: CreatureKind, model: creatures.Creature, site: Site) -> None:
    """Fill in a monster, ally or hero."""
    is_hero = site.keys[0] == "heroes"
    kind.name = kind.name.title()
    kind.glyph = "@" if is_hero else (model.name or kind.name)[0]
    site = traits.describe(kind, model, site)
    kind.labels = site.labels([*site.source, "everyone", *["hero"] * is_hero])
    kind.melee.labels = site.labels(["melee", "physical", *site.source])
    kind.state = STATES[model.state].code
    kind.faction = None if model.faction is None else site.label(model.faction)
    kind.variables = build_variables(model.vars, site)
    kind.outfit = build_outfit([(model, site)])
    kind.next_level = optional(model.next_level, site.at("next_level"))
    kind.slots = dict(model.slots)
    lineage = _Lineage(kind, model)
    lineage.add_form(model, site, f"{site.path}.start")
    for name, phase in model.phases.items():
        lineage.add_phase(phase, site.at("phases", name))


@dataclass
class _Lineage:
    """What a creature's forms have come to so far."""

    kind: CreatureKind
    wards: creatures.Form
    stats: dict[str, Expr] = field(default_factory=dict)
    rolls: list[Expr] = field(default_factory=list)
    rules: dict[str, traits.BuiltRule] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)

    def add_phase(self, model: creatures.Phase, site: Site) -> None:
        for name in model.without:
            if not any([self.rules.pop(name, None), self.moves.pop(name, None)]):
                hint = did_you_mean(name, [*self.rules, *self.moves])
                site.at("without").fault(f"There is no earlier rule or move `{name}`.{hint}")
        new_life = model.starts is None
        if new_life:
            self.stats["xp"] = ZERO
        form = self.add_form(model, site, site.path)
        form.name = model.name or form.name
        form.title = model.title or form.title
        form.starts = optional(model.starts, site.at("starts"))
        form.threshold = _threshold(model.starts)
        form.unskippable = model.unskippable
        form.refills = new_life or model.hp is not None
        if new_life and not model.drops:
            form.drops = []
        form.effects = build_steps(model.do, site.at("do").but(blamed=form))

    def add_form(self, model: creatures.Form, site: Site, path: str) -> Form:
        kind = self.kind
        form = site.linker.book.add(Form(path, kind))
        form.number = len(kind.forms)
        form.title, form.glyph, form.color = kind.name, kind.glyph, kind.color
        if kind.forms:
            _inherit(form, kind.forms[-1])
        kind.forms.append(form)
        form.glyph = model.glyph or form.glyph
        form.color = model.color or form.color
        if model.damage is not None:
            form.damage = model.damage.build(site.at("damage").having("blow").but(bell=True))
        if "drops" in model.model_fields_set:
            form.drops = [one.build(site.at("drops", at)) for at, one in enumerate(model.drops)]
        self._set_stats(form, model, site)
        self._set_trait(form, model, site)
        self._set_moves(form, model, site)
        return form

    def _set_stats(self, form: Form, model: creatures.Form, site: Site) -> None:
        stats = self.stats
        for name in _STATS:
            if name in model.model_fields_set or name not in stats:
                formula: Formula = getattr(model, name)
                stats[name] = formula.build(site.at(name).but(rolls=self.rolls))
                if name in STATS:
                    form.trait.volatile |= formula.volatile << STATS[name].code
        form.rolls = self.rolls.copy()
        form.hp, form.sight, form.xp = stats["hp"], stats["sight"], stats["xp"]
        form.accuracy = Accuracy(stats["accuracy"], stats["evasion"])
        form.armor = Armor(stats["armor"])
        form.pace = Pace(stats["speed"], stats["attack_delay"])

    def _set_trait(self, form: Form, model: creatures.Form, site: Site) -> None:
        self.rules |= traits.build_rules(model, self.kind, site)
        self.abilities |= traits.build_abilities(model, self.kind, site)
        stated = {name: getattr(model, name) for name in model.model_fields_set if name in _WARDS}
        self.wards = self.wards.model_copy(update=stated)
        traits.add_rules(form.trait, self.rules.values())
        traits.add_modifiers(form.trait, model.modify, site)
        traits.add_wards(form.trait, self.wards, site)
        form.trait.abilities = list(self.abilities.values())

    def _set_moves(self, form: Form, model: creatures.Form, site: Site) -> None:
        added = {
            name: traits.build_move(move, self.kind, site.at("moves", name))
            for name, move in model.moves.items()
        }
        self.moves = added | {name: move for name, move in self.moves.items() if name not in added}
        form.moves = sorted(self.moves.values(), key=lambda move: -move.priority)
        order = [move.id for move in form.sequence]
        if "sequence" in model.model_fields_set:
            order = model.sequence
            for name in (name for name in order if name not in self.moves):
                hint = did_you_mean(name, self.moves)
                site.at("sequence").fault(f"There is no move `{name}`.{hint}")
        form.sequence = [self.moves[name] for name in order if name in self.moves]


def _inherit(form: Form, earlier: Form) -> None:
    earlier.next = form
    form.title, form.glyph, form.color = earlier.title, earlier.glyph, earlier.color
    form.damage = earlier.damage
    form.drops = earlier.drops
    form.sequence = earlier.sequence
    form.trait.modifiers = earlier.trait.modifiers.copy()
    form.trait.stats = earlier.trait.stats
    form.trait.volatile = earlier.trait.volatile


def _threshold(starts: Formula | None) -> float:
    if starts is None or starts.tree.name not in ("<", "<="):
        return -1.0
    left, right = starts.tree.operands
    return right.number if left.name == "health" and right.number is not None else -1.0
