"""Creatures, abilities and the fight as tables of 32-bit whole numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_NUMBER, NOWHERE, whole
from roguelike.engine.knowledge.disguise import Guise
from roguelike.engine.knowledge.readings import Reading
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.learning.rows import (
    AbilityRow,
    known_cell,
    looks_like_boss,
)
from roguelike.engine.model.entity import Entity

_GAUGES: Final = 4
_STATUSES: Final = 6
_NO_GAUGES: Final[list[Reading]] = []
_GAUGE_COLUMNS: Final = [f"gauge_{number}" for number in range(_GAUGES)]
_STATUS_COLUMNS: Final = [
    f"{name}_{number}" for number in range(_STATUSES) for name in ("status", "status_turns")
]
CREATURE_COLUMNS: Final = [
    *["id", "seen", "dx", "dy", "hp", "max_hp", "hostile", "boss", "size", "phase"],
    *["state", "facing_dx", "facing_dy", "windup", "intent", "invulnerable"],
    *_GAUGE_COLUMNS,
    *_STATUS_COLUMNS,
]
ABILITY_COLUMNS: Final = ["aim", "ready", "cooldown", "item", "count", "charges"]
FIGHT_COLUMNS: Final = ["turn", "x", "y", *_GAUGE_COLUMNS]


@final
class Table:
    """Is written from left to right. What is not written is 0."""

    def __init__(self, rows: i64, columns: i64) -> None:
        self.data: Final = vec[i32]([0] * (rows * columns))
        self._columns: Final = columns
        self._at: i64 = 0

    def wipe(self) -> None:
        data = self.data
        for index in range(self._at):
            data[index] = 0
        self._at = 0

    def go_to(self, row: i64) -> None:
        self._at = row * self._columns

    def put(self, number: i64) -> None:
        self.data[self._at] = int(max(-MAX_NUMBER, min(number, MAX_NUMBER)))
        self._at += 1

    def put_flag(self, is_set: bool) -> None:
        self.put(1 if is_set else 0)

    def put_offset(self, view: View, start: i64, goal: i64) -> None:
        dx, dy = view.grid.between(start, goal)
        self.put(dx)
        self.put(dy)

    def put_gauges(self, gauges: list[Reading]) -> None:
        for index in range(_GAUGES):
            self.put(gauges[index][1] if index < len(gauges) else 0)


def fill_creatures(table: Table, view: View, numbering: Numbering, others: list[Entity]) -> None:
    """Put a row for the hero, and then one for each of the others."""
    table.wipe()
    for row in range(1 + len(others)):
        creature = view.hero if row == 0 else others[row - 1]
        table.go_to(row)
        guise = view.guise(creature)
        _put_remembered(view, numbering, table, creature, guise)
        if creature is view.hero or creature.sighting.visible:
            _put_seen(view, table, creature, guise)
            _put_statuses(view, numbering, table, guise)


def _put_remembered(
    view: View, numbering: Numbering, table: Table, creature: Entity, guise: Guise
) -> None:
    in_view = creature is view.hero or creature.sighting.visible
    here = view.hero.position.cell
    cell = known_cell(view, creature)
    hp, max_hp = view.health(creature)
    table.put(numbering.of(guise.kind))
    table.put(2 if in_view else 0 if cell == NOWHERE else 1)
    table.put_offset(view, here, here if cell == NOWHERE else cell)
    table.put(hp)
    table.put(max_hp)
    table.put_flag(view.hostile(creature))
    table.put_flag(looks_like_boss(view, creature))
    table.put(creature.size)
    table.put(guise.phase.number)


def _put_seen(view: View, table: Table, creature: Entity, guise: Guise) -> None:
    position = creature.position
    windup = guise.windup
    table.put(creature.brain.state)
    # As on the screen, the facing of a creature that turns at once does not show.
    shows_facing = creature is view.hero or creature.flags & codes.STIFF != 0
    table.put_offset(
        view, position.cell, position.cell + (position.facing if shows_facing else i64(0))
    )
    table.put(i64(0) if windup is None else view.mark_turns(windup))
    table.put(_first_number(view.intent(creature)) if guise.model.phase.intents else i64(0))
    table.put_flag(guise.model.flags & codes.INVULNERABLE != 0)
    has_gauges = creature is view.hero or len(guise.model.kind.variables) > 0
    table.put_gauges(view.gauges(creature) if has_gauges else _NO_GAUGES)


def _put_statuses(view: View, numbering: Numbering, table: Table, guise: Guise) -> None:
    for index in range(min(_STATUSES, len(guise.statuses))):
        status = guise.statuses[index]
        turns = view.status_turns(status)
        table.put(numbering.of(status.kind))
        table.put(0 if turns is None else turns)


def _first_number(text: str) -> i64:
    """Read the first whole number in a text, or give 0."""
    number: i64 = -1
    for character in text:
        if "0" <= character <= "9":
            number = min(MAX_NUMBER, max(0, number) * 10 + ord(character) - ord("0"))
        elif number >= 0:
            break
    return max(0, number)


def fill_abilities(
    table: Table, view: View, numbering: Numbering, abilities: list[AbilityRow]
) -> None:
    """Put a row for each ability. That of one which the hero has lost is empty."""
    table.wipe()
    for number, row in enumerate(abilities):
        if row.held:
            table.go_to(number)
            table.put(1 + row.ability.aim)
            table.put_flag(row.ready)
            table.put(view.cooldown(row.ability))
            item = row.item
            if item is not None:
                table.put(numbering.of(item.kind))
                table.put(item.count)
                table.put(whole(item.charges))


def fill_fight(table: Table, view: View) -> None:
    """Put the one row about the fight as a whole."""
    table.wipe()
    table.put(view.hero_turns)
    table.put(view.grid.x(view.hero.position.cell))
    table.put(view.grid.y(view.hero.position.cell))
    table.put_gauges(view.gauges(None))
