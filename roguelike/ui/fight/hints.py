"""First-time hints. They take no key, and their particulars come from descriptions in content."""

from collections.abc import Iterator

from roguelike.content.describing.page import ability_text
from roguelike.engine.core import codes
from roguelike.engine.core.geometry import distance
from roguelike.engine.model.fight import Fight
from roguelike.game.frames.picture import Appearance, Picture
from roguelike.game.session.session import Session
from roguelike.ui.config.keymap import Keymap
from roguelike.ui.config.profile import Profile
from roguelike.ui.fight.choices import Choices
from roguelike.ui.fight.display import marks, tiles
from roguelike.ui.fight.display.labels import ACTS
from roguelike.ui.fight.display.pad import KILL
from roguelike.ui.fight.slots import QuickSlots
from roguelike.ui.fight.uses import Use
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.wording import capitalized

Hint = tuple[str, str]
"""An id, and the words."""

_COMMANDS_SHOWN = 3
_NEARBY = 3
_LOW = 0.4


class Hints:
    """Shows each hint once: the most urgent that applies, for a few commands."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._current: Hint = ("", "")
        self._left = 0

    @property
    def text(self) -> str:
        """What to show now."""
        return self._current[1]

    def update(self, applicable: Iterator[Hint]) -> None:
        """Move on by one command. The hints that apply come most urgent first."""
        self._left -= 1
        for hint in applicable:
            if hint[0] == self._current[0] and self._left > 0:
                self._current = hint
                return
            if hint[0] not in self._profile.hints:
                self._current, self._left = hint, _COMMANDS_SHOWN
                self._profile.hints.append(hint[0])
                self._profile.save()
                return
        self._current = ("", "")


def applicable(
    session: Session, known: Fight, keys: Keymap, slots: QuickSlots, steps: Choices | None
) -> Iterator[Hint]:
    """Give the hints that fit the moment. A fight of announced blows has `steps`."""
    picture = session.frame.picture
    if session.over:
        return
    bestiary = Bestiary(session.content, known)
    if steps is not None:
        yield from _marks(picture, steps)
        yield from _own_step(session, known, bestiary)
        yield from _pad(picture, steps, keys)
    elif any(mark.cells and not mark.projectile for mark in picture.marks):
        yield (
            "marks",
            "An attack is coming to the hatched cells, in as many turns as the number on them. "
            "Step off them.",
        )
    if any(mark.cells for mark in picture.places):
        yield "places", f"{marks.PLACE} is a place to stand. Be on it when its number runs out."
    if any(mark.projectile for mark in picture.marks):
        yield "projectiles", "Arrows show the cells that a projectile crosses next. Keep off them."
    innate = {status.id for status in session.frames[0].picture.hero.statuses}
    for kind in (status.kind for status in known.hero.buffs.active):
        if kind.description and not kind.hidden and (kind.harmful or kind.id not in innate):
            about = bestiary.fill(kind.description, kind)
            yield kind.path, f"{capitalized(kind.name)}: {about}"
    if steps is None:
        yield (
            "start",
            f"You are @. Walk into an enemy to attack, or press {keys.label('attack')}. "
            f"{keys.label('look')} shows the odds, {keys.label('help')} all the keys.",
        )
    for use in slots.offered if steps is not None else ():
        if (slot := slots.holding(use)) and use.by_direction(known):
            key, name = keys.label(slot), capitalized(use.name)
            yield "directions", f"{key} shows {name} on the pad. A direction key then uses it."
    yield from _surroundings(session, bestiary)
    yield from _creatures(session, keys)
    if picture.items:
        yield (
            "items",
            "Walk over an item to take it. What is left when you win is gathered for you.",
        )
    if steps is None and any(use.aimed for use in slots.offered) and session.view.enemies:
        yield "ranged", f"{keys.label('fire')} aims something from afar; press it again to let fly."
    if session.practice and picture.turn > 0:
        coach, undo = keys.label("coach"), keys.label("undo")
        yield "practice", f"In Practice, {coach} asks the coach, and {undo} takes a turn back."


def _own_step(session: Session, known: Fight, bestiary: Bestiary) -> Iterator[Hint]:
    for rule in known.hero.phase.trait.rules[codes.ON_STEP]:
        if description := bestiary.fill(ability_text(session.content, rule.path)):
            yield rule.path, f"You are @. {description}"


def _marks(picture: Picture, steps: Choices) -> Iterator[Hint]:
    if any(one.cornered_by and not one.cost for one in steps.forecasts.values()):
        yield "stuck", "A step that says stuck is free now, but leaves no way out of a later mark."
    for name in sorted({name for one in steps.forecasts.values() for name in one.spent}):
        yield "spent", f"A cost in brackets is paid from your {name}, and not in HP."
    if any(mark.cells for mark in picture.marks):
        now, later = marks.face_of(1), marks.face_of(2)
        yield (
            "announced",
            f"Every attack marks its cells first: {now} lands after your next step, {later} after "
            "two. The pad shows what each step would cost you.",
        )


def _pad(picture: Picture, steps: Choices, keys: Keymap) -> Iterator[Hint]:
    forecasts = steps.forecasts.values()
    if any(one.in_doubt and one.winding for one in picture.figures):
        yield (
            "belief",
            f"The pad cannot tell a double's marks from real ones. Press {keys.label('believe')} "
            "until the one that you believe in is lit, and the pad goes by that.",
        )
    hit = (one for one in picture.in_view() if any(one.entity in each.hits for each in forecasts))
    if figure := next((one for one in hit if one.hostile), None):
        yield (
            "hits",
            f"The pad shows what each step hits: {figure.glyph}3 would be 3 damage to "
            f"{figure.name}, and {figure.glyph}{KILL} a kill. Dodge with a step that hits.",
        )
    if any(mark.landing for mark in picture.marks):
        yield "landing", f"{marks.LANDING * tiles.CELL} is where an enemy will come down."


def healing_hint(known: Fight, keys: Keymap, slots: QuickSlots, uses: list[Use]) -> str:
    """Name the key that heals, for as long as the hero is badly hurt and has one."""
    health = known.hero.health
    cures = [
        use for use in uses if use.advised("heal") and int(health.hp) <= _LOW * int(health.maximum)
    ]
    for use in sorted(cures, key=lambda use: not slots.holding(use)):
        if use.obstacle(known) is None:
            key = keys.label(slots.holding(use) or "abilities")
            return f"You are badly hurt. {key}: {use.title}."
    return ""


def _surroundings(session: Session, bestiary: Bestiary) -> Iterator[Hint]:
    def described(section: str, look: Appearance, face: str) -> Iterator[Hint]:
        kind = session.content.book.find(f"{section}.{look.id}")
        if description := bestiary.fill(getattr(kind, "description", "")):
            yield kind.path, f"{face.strip()} is {look.name}. {description}"

    picture = session.frame.picture
    for layer in picture.gases:
        yield from described("gases", layer.look, tiles.cloud_face(layer.look))
    x, y = picture.hero.cell or (0, 0)
    rows = picture.ground[max(0, y - _NEARBY) : y + _NEARBY + 1]
    for index in sorted(
        {code for row in rows for code in row[max(0, x - _NEARBY) : x + _NEARBY + 1]}
    ):
        look = picture.terrain[index]
        if {"hazard", "raised", "pit"} & set(look.flags):
            yield from described("terrain", look, tiles.face(look))


def _creatures(session: Session, keys: Keymap) -> Iterator[Hint]:
    picture = session.frame.picture
    for figure in picture.figures:
        if figure.hostile and figure.facing:
            yield "facing", f"The arrow beside {figure.name} shows which way it faces."
        if figure.hostile and figure.acts > 1 and distance(figure.cell, picture.hero.cell) <= 4:
            yield (
                "speed",
                f"{ACTS * 2} in the sidebar: {figure.name} gets more than one action to your one.",
            )
        if figure.boss and not any(one.visible and one.id == figure.id for one in picture.figures):
            where = f"{figure.glyph}? marks where it was last known to be. " if figure.cell else ""
            yield (
                "unseen",
                f"{figure.name} is out of sight. {where}{keys.label('attack')} goes looking.",
            )
