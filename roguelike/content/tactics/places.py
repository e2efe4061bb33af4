"""How the places in a bot's moves are written."""

from __future__ import annotations

from typing import Annotated, ClassVar

from pydantic import AfterValidator, ValidationInfo

from roguelike.bots.navigation import places
from roguelike.bots.situation import Place
from roguelike.content.declaring.base import (
    CreatureTag,
    ItemTag,
    Many,
    Model,
    NameOf,
    key,
    refers_to,
)
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.errors import did_you_mean
from roguelike.content.loading.names import Names
from roguelike.engine.core.limits import MAX_ARENA_SIDE

PLACES: dict[str, tuple[str, Place]] = {
    "safe": ("No mark, hazard or harmful gas is on it, and it is not avoided.", places.Safe()),
    "melee": ("Next to the target.", places.Near(None, 1)),
    "firing_line": ("A shot from it would reach the target.", places.FiringLine()),
    "behind": ("To the rear of the way that the target faces.", places.Behind()),
    "cover": ("Out of the target's line of sight.", places.Cover()),
    "ambush": ("Cover that the target cannot see into until its last step.", places.Ambush()),
    "chokepoint": ("Enemies can reach it only in single file.", places.Chokepoint()),
    "loot": ("An item was seen on it.", places.Loot(None)),
}


def _known_place(word: str, info: ValidationInfo[Names]) -> str:
    word = word.strip().casefold()
    choices = [*PLACES, *info.context.of("regions"), *info.context.of("terrain tags")]
    if word not in choices:
        hint = did_you_mean(word, choices)
        hint = hint or f" A place is a region, a terrain or one of: {', '.join(PLACES)}."
        raise ValueError(f"There is no place `{word}`.{hint}")
    return word


class BotPlace(Model):
    """The cells that meet all of these keys. A word or a list of words stands for `is`."""

    short: ClassVar[str] = "is"

    words: Many[
        Annotated[str, AfterValidator(_known_place), NameOf("terrain tags", (*PLACES,))]
    ] = key(
        [],
        "A region, a terrain's id or tag, or one of: "
        + " ".join(f"`{word}`: {doc}" for word, (doc, _) in PLACES.items()),
        "[water, melee]",
        "is",
    )
    outside: BotPlace | None = key(None, "Not in this place.", "water", "not")
    near: Annotated[str, refers_to("creatures tags", ("target",))] | None = key(
        None,
        "Within `steps` of the `target`, or of a known creature with this id or tag.",
        "target",
    )
    steps: int = key(1, "How near.", "4", ge=0, le=MAX_ARENA_SIDE)
    faced_by: CreatureTag | None = key(
        None, "Just in front of such a creature, at its height, unless it is helpless.", "minion"
    )
    item: ItemTag | None = key(None, "An item with this id or tag was seen on it.", "weapon")
    lure: BotPlace | None = key(
        None, "To attack it, the target would have to stand in this place.", "{not: water}"
    )

    def build(self, context: BuildContext) -> Place:
        """Build the test of a cell."""
        parts = [_by_word(word, context) for word in self.words]
        if self.near is not None:
            label = None if self.near == "target" else context.label(self.near)
            parts.append(places.Near(label, self.steps))
        if self.faced_by is not None:
            parts.append(places.FacedBy(context.label(self.faced_by)))
        if self.item is not None:
            parts.append(places.Loot(context.label(self.item)))
        if self.outside is not None:
            parts.append(places.Outside(self.outside.build(context.at("not"))))
        if self.lure is not None:
            parts.append(places.Lure(self.lure.build(context.at("lure"))))
        if not parts:
            context.fault(
                "A place needs one of `is`, `not`, `near`, `faced_by`, `item` and `lure`."
            )
        # The slowest test goes last, where it is seldom reached.
        parts.sort(key=lambda part: isinstance(part, places.Safe))
        return parts[0] if len(parts) == 1 else places.AllOf(parts)


def _by_word(word: str, context: BuildContext) -> Place:
    if word in PLACES:
        return PLACES[word][1]
    return places.ByName(context.label(word))
