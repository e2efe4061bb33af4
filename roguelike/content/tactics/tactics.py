"""Each tactic, declared once: its keys, its docs and the node that it builds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from roguelike.bots.navigation.pathfinding import Pathfinder
from roguelike.bots.tactics import aiming, attacking, base, best_attack, positioning, redirect
from roguelike.bots.tactics import items as item_tactics
from roguelike.bots.targeting import Targeting
from roguelike.content.declaring.advice import OCCASIONS
from roguelike.content.declaring.base import Choice, ItemTag, Model, Some, Tag, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.declaring.registry import Entry, Registry
from roguelike.content.errors import did_you_mean
from roguelike.content.tactics.places import BotPlace
from roguelike.engine.core.limits import FAR

TACTICS: Registry[Tactic] = Registry("tactic", lambda: Entry)
"""By the word that a move names it with. Declaring one, with an `example`, lists it here."""
_WITH_ABILITIES = ("items", "enchantments", "buffs", "heroes")
_PATIENCE = "Give up once `idle` reaches this, so that the fight goes on."


@dataclass(frozen=True)
class BotServices:
    """What the tactics of one bot share."""

    targeting: Targeting
    paths: Pathfinder = field(default_factory=Pathfinder)


class Tactic(Model):
    """A declaration. The class name, in snake case, is its word."""

    example: ClassVar[str]
    """A whole entry of a `do` list, in YAML."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        TACTICS.declare(cls)

    def build(self, context: BuildContext, services: BotServices) -> base.Tactic:
        """Build the bot's node."""
        raise NotImplementedError


class Attack(Tactic):
    """Strikes the target, if it is next to the hero."""

    example: ClassVar[str] = "attack: any"
    short: ClassVar[str] = "whom"

    whom: Annotated[str, Choice("choice", ("target", "any"))] = key(
        "target", "With `any`, else the weakest neighbour that is not left alone.", "any"
    )

    def build(self, context: BuildContext, services: BotServices) -> attacking.Attack:
        return attacking.Attack(services.targeting, self.whom == "any")


class BestAttack(Tactic):
    """Makes the attack that should hurt the target most: a blow, an ability or another weapon."""

    example: ClassVar[str] = "best_attack"

    def build(self, context: BuildContext, services: BotServices) -> best_attack.BestAttack:
        strike = attacking.Attack(services.targeting, False)
        aim = aiming.AtEnemy(services.targeting)
        return best_attack.BestAttack(aim, context.label("attack"), strike)


class Approach(Tactic):
    """Steps towards the target, or where it was last seen, cutting through who is in the way."""

    example: ClassVar[str] = "approach"

    def build(self, context: BuildContext, services: BotServices) -> attacking.Approach:
        return attacking.Approach(services.paths)


class Search(Tactic):
    """Steps towards the part of the arena that has gone unseen the longest."""

    example: ClassVar[str] = "search"

    def build(self, context: BuildContext, services: BotServices) -> attacking.Search:
        return attacking.Search(services.paths)


class Dodge(Tactic):
    """Leaves marked cells, if staying would cost more, and goes to a place to stand."""

    example: ClassVar[str] = "dodge"

    def build(self, context: BuildContext, services: BotServices) -> positioning.Dodge:
        return positioning.Dodge(services.paths)


class Redirect(Tactic):
    """Pushes an enemy into a mark, or its wind-up onto others. Walks to where that works."""

    example: ClassVar[str] = "redirect"

    def build(self, context: BuildContext, services: BotServices) -> redirect.Redirect:
        return redirect.Redirect(services.paths)


class GoTo(Tactic):
    """Steps towards the nearest cell of a place. Once there, it leaves the turn to later moves."""

    example: ClassVar[str] = "go_to: {place: water, within: 4}"
    short: ClassVar[str] = "place"

    place: BotPlace = key(..., "Where to.", "water")
    within: int = key(FAR, "Only if it is at most this many steps away.", "4", ge=0, le=FAR)

    @classmethod
    def expand(cls, value: Any) -> Any:
        """Take a place that is written as a mapping for a shorthand too."""
        bare = isinstance(value, dict) and value and set(value) <= set(BotPlace.keys())
        return {"place": value} if bare else super().expand(value)

    def build(self, context: BuildContext, services: BotServices) -> base.Tactic:
        return self._way(context, services)

    def _way(self, context: BuildContext, services: BotServices) -> positioning.GoTo:
        return positioning.GoTo(services.paths, self.place.build(context.at("place")), self.within)


class Hold(GoTo):
    """Goes to a place and stays: later moves may strike, shoot or wait there, but not walk."""

    example: ClassVar[str] = "hold: {place: chokepoint, within: 3}"

    patience: int = key(10, _PATIENCE, "20", ge=1, le=FAR)

    def build(self, context: BuildContext, services: BotServices) -> positioning.Hold:
        return positioning.Hold(self._way(context, services), self.patience)


class KeepAway(Tactic):
    """Steps back from enemies that are too near, if there is room."""

    example: ClassVar[str] = "keep_away: 3"
    short: ClassVar[str] = "distance"

    distance: int = key(2, "The distance to keep.", "3", ge=2, le=FAR)
    patience: int = key(10, _PATIENCE, "20", ge=1, le=FAR)

    def build(self, context: BuildContext, services: BotServices) -> positioning.KeepAway:
        return positioning.KeepAway(self.distance, self.patience)


class Heed(Tactic):
    """Uses the ability whose `advice` for an occasion gives the highest number above 0."""

    example: ClassVar[str] = "heed: heal"
    short: ClassVar[str] = "occasion"

    occasion: Annotated[str, Choice("occasion", OCCASIONS)] = key(..., "The occasion.", "heal")

    def build(self, context: BuildContext, services: BotServices) -> item_tactics.UseAdvised:
        aims = {"escape": aiming.Away(), "deploy": aiming.Aside()}
        aim = aims.get(self.occasion, aiming.AtEnemy(services.targeting))
        return item_tactics.UseAdvised(aim, context.label(self.occasion))


class Use(Tactic):
    """Uses an item or an ability, whatever its advice."""

    example: ClassVar[str] = "use: {item: potion, ability: drink}"
    short: ClassVar[str] = "item"

    item: ItemTag | None = key(None, "The item's id or tag.", "potion")
    ability: Tag | None = key(None, "The ability's id, if not the item's first.", "drink")
    at: BotPlace | None = key(None, "The place to aim at, if not the target.", "water")

    def build(self, context: BuildContext, services: BotServices) -> item_tactics.Use:
        if self.item is None and self.ability is None:
            context.fault("`use` needs an `item`, an `ability` or both.")
        abilities = _ability_ids(context) if self.ability else []
        if self.ability and self.ability not in abilities:
            hint = did_you_mean(self.ability, abilities)
            context.at("ability").fault(f"There is no ability `{self.ability}`.{hint}")
        aim: aiming.Aim = aiming.AtEnemy(services.targeting)
        if self.at is not None:
            aim = aiming.AtPlace(self.at.build(context.at("at")))
        return item_tactics.Use(
            aim, context.label(self.item) if self.item else None, self.ability or ""
        )


def _ability_ids(context: BuildContext) -> list[str]:
    sections = context.linker.resolved.sections
    holders = [each for section in _WITH_ABILITIES for each in sections[section].values()]
    listed = [holder.get("abilities") for holder in holders]
    return [name for abilities in listed if isinstance(abilities, dict) for name in abilities]


class Equip(Tactic):
    """Equips the first of some items that the hero carries, unless that is equipped already."""

    example: ClassVar[str] = "equip: weapon"
    short: ClassVar[str] = "items"

    items: Some[ItemTag] = key(..., "Ids or tags, the most wanted first.", "[weapon]")

    def build(self, context: BuildContext, services: BotServices) -> item_tactics.Equip:
        return item_tactics.Equip([context.label(name) for name in self.items])


class Wait(Tactic):
    """Lets a turn pass."""

    example: ClassVar[str] = "wait"

    def build(self, context: BuildContext, services: BotServices) -> base.Wait:
        return base.Wait()


def _tactic_in(entry: Any) -> str:
    if not isinstance(entry, dict) or len(entry) != 1:
        raise ValueError("This takes one tactic, as in `attack` or `go_to: water`.")
    (word,) = entry
    if word not in TACTICS:
        hint = did_you_mean(word, TACTICS) or f" Choose from: {', '.join(TACTICS)}."
        raise ValueError(f"There is no tactic `{word}`.{hint}")
    return str(word)


Entries = Some[Annotated[Any, *TACTICS.annotations(_tactic_in)]]
