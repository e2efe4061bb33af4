"""Effects that damage, heal, kill or remove creatures."""

from typing import ClassVar

from roguelike.content.declaring.base import AnyLabel, Many, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Effect, OnOwner, OnVictims, Steps, build_steps, say_steps
from roguelike.content.formulas.formula import Points, Rating, optional
from roguelike.content.formulas.to_text import spoken
from roguelike.engine.model.definitions import Strike
from roguelike.engine.script.effects import damage as damage_effects


class Damage(OnVictims):
    """Deals damage, with no roll to hit. An amount of 0 does nothing."""

    example: ClassVar[str] = "damage: {amount: 10..20, type: fire}"
    short: ClassVar[str] = "amount"

    amount: Points = key(..., "How much, rolled for each victim.", "10..20")
    type: Many[AnyLabel] = key([], "Its damage types, for resistances and `by()`.", "fire")
    armor: bool = key(False, "Whether an armor roll is taken off.", "true")

    def build(self, context: BuildContext) -> damage_effects.Damage:
        labels = context.labels([*self.type, *context.source_tags])
        amount = self.amount.build(context)
        return damage_effects.Damage(
            self.selector(context), context.cause, amount, labels, self.armor
        )

    def sentence(self, victims: str) -> str:
        kind = " ".join([*map(spoken, self.type), "damage"])
        damage = f"{self.amount} {kind}{' (less armor)' if self.armor else ''}"
        whom = self.whom(victims)
        return f"takes {damage}" if whom == "itself" else f"deals {damage} to {whom}"


class Striking(Effect):
    """The keys of an attack."""

    damage: Rating | None = key(None, "Its damage, if not the usual. A range is a bell.", "5..30")
    accuracy: Rating | None = key(None, "Its accuracy, if not the usual.", "30")
    sure: bool = key(False, "It cannot miss.", "true")
    type: Many[AnyLabel] = key([], "Its damage types, for resistances and `by()`.", "lightning")
    hit: Steps = key([], "What follows a hit, with the one hit as the target.", "{apply: slow}")
    miss: Steps = key([], "What follows a miss.", "{heal: 1}")

    def fill(self, attack: damage_effects.Attack, context: BuildContext) -> damage_effects.Attack:
        """Give the engine's attack these keys."""
        context = context.having("blow")
        attack.strike.damage = optional(self.damage, context.replace(bell=True))
        attack.strike.accuracy = optional(self.accuracy, context)
        attack.strike.sure = self.sure
        attack.on_hit = build_steps(self.hit, context.at("hit"))
        attack.on_miss = build_steps(self.miss, context.at("miss"))
        return attack

    def details(self) -> str:
        """Say what sets the attack apart."""
        notes = [
            self.damage and " ".join([str(self.damage), *map(spoken, self.type), "damage"]),
            self.accuracy and f"accuracy {self.accuracy}",
            self.sure and "cannot miss",
            (on_hit := say_steps(self.hit)) and f"a hit {on_hit}",
            (on_miss := say_steps(self.miss)) and f"a miss {on_miss}",
        ]
        details = "; ".join(note for note in notes if note)
        return f" ({details})" if details else ""


class Attack(Striking, OnVictims):
    """Attacks with hit, damage and armor rolls, at any distance. It takes the attack delay."""

    example: ClassVar[str] = "attack: {damage: 5..30, accuracy: 30}"
    short: ClassVar[str] = "damage"

    ranged: bool = key(False, "It is tagged `ranged`, not `melee`.", "true")
    magic: bool = key(False, "A bolt: ranged, with twice the accuracy, and past armor.", "true")
    armor: bool | None = key(None, "Whether an armor roll is taken off.", "false")

    def build(self, context: BuildContext) -> damage_effects.Attack:
        reach = "ranged" if self.ranged or self.magic else "melee"
        nature = "magic" if self.magic else "physical"
        strike = Strike(
            context.cause, context.labels([reach, nature, *self.type, *context.source_tags])
        )
        strike.magic = self.magic
        strike.armored = not self.magic if self.armor is None else self.armor
        return self.fill(damage_effects.Attack(self.selector(context), strike), context)

    def sentence(self, victims: str) -> str:
        verb = (
            "fires an armor-piercing bolt at"
            if self.magic
            else "shoots"
            if self.ranged
            else "attacks"
        )
        return f"{verb} {self.whom(victims)}{self.details()}"


class Heal(OnOwner):
    """Restores HP, up to the maximum."""

    example: ClassVar[str] = "heal: 2"
    short: ClassVar[str] = "amount"

    amount: Points = key(..., "How much.", "max_hp / 4")

    def build(self, context: BuildContext) -> damage_effects.Heal:
        return damage_effects.Heal(
            self.selector(context), context.cause, self.amount.build(context)
        )

    def sentence(self, victims: str) -> str:
        return self.does(f"heals {self.amount} HP", f"heals {{}} by {self.amount} HP")


class Kill(OnVictims):
    """Kills outright, despite immunities, `dying` rules and further lives."""

    example: ClassVar[str] = "kill: allies"
    short: ClassVar[str] = "who"

    def build(self, context: BuildContext) -> damage_effects.Kill:
        return damage_effects.Kill(self.selector(context), context.cause)

    def sentence(self, victims: str) -> str:
        return f"kills {self.whom(victims)}"


class Leave(OnOwner):
    """Takes a creature out of the fight without a death, drops or XP."""

    example: ClassVar[str] = "leave"
    short: ClassVar[str] = "who"

    def build(self, context: BuildContext) -> damage_effects.Leave:
        return damage_effects.Leave(self.selector(context))

    def sentence(self, victims: str) -> str:
        return self.does("leaves the fight", "removes {} from the fight")


class Cancel(Effect):
    """Stops the attack, damage, status or death that the rule is about, and its later rules."""

    example: ClassVar[str] = "cancel"

    def build(self, context: BuildContext) -> damage_effects.Cancel:
        context.need("blow", "cancel")
        return damage_effects.Cancel()

    def sentence(self, victims: str) -> str:
        return "prevents that"
