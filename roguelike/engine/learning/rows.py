"""Which creatures and abilities get a row in an observation. Actions refer to the same rows."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import order_of
from roguelike.engine.core.codes import AIM_ITEM
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.disguise import shown_kind
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.bodies import nearness
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.systems.turns.commands import abilities_of

MAX_OTHERS: Final = 8
"""The creatures other than the hero that get a row."""
MAX_ABILITIES: Final = 10
_NO_ROW: Final = 1 << 60


def known_cell(view: View, creature: Entity) -> i64:
    """Give the cell at which a creature is seen or was last seen, or else NOWHERE."""
    if creature is view.hero or creature.sighting.visible:
        return view.cell_of(creature)
    return creature.sighting.cell


def looks_like_boss(view: View, creature: Entity) -> bool:
    """Tell whether a creature is the boss, or passes for it."""
    return shown_kind(creature).labels.has(view.encounter.boss)


def creature_rows(view: View) -> list[Entity]:
    """List the others that matter most: bosses, those in view, and then the nearest."""
    known = view.known_creatures()
    here = view.hero.position.cell
    ranks = vec[i64]([_NO_ROW] * len(known))
    for index, creature in enumerate(known):
        cell = known_cell(view, creature)
        is_boss = looks_like_boss(view, creature)
        group: i64 = (0 if is_boss else 3) + (0 if creature.sighting.visible else 1)
        # The cell breaks ties, as the order of appearance would tell a double from its original.
        if cell != NOWHERE:
            ranks[index] = group << 50 | nearness(view.grid, cell, here) << 20 | cell
        elif is_boss:
            ranks[index] = 2 << 50
    return [known[index] for index in order_of(ranks)[:MAX_OTHERS] if ranks[index] != _NO_ROW]


@final
class AbilityRow:
    """An ability, and where the hero has it now."""

    def __init__(self, ability: Ability) -> None:
        self.ability: Final = ability
        self.held = False
        self.ready = False
        self.item: Item | None = None
        self.index: i64 = -1
        """The item's place in the inventory."""


def update_abilities(view: View, rows: list[AbilityRow]) -> None:
    """Find the hero's abilities. Each keeps its row for the fight, so no action changes meaning."""
    for row in rows:
        row.held = False
        row.ready = False
    _note_abilities(view, rows, -1, None)
    for index, item in enumerate(view.hero.inventory.items):
        _note_abilities(view, rows, index, item)


def _note_abilities(view: View, rows: list[AbilityRow], index: i64, item: Item | None) -> None:
    for ability in abilities_of(view.hero, item):
        row = _row_for(rows, ability)
        # Of several stacks with one ability, the first that is ready gives it.
        if row is not None and not row.ready:
            row.ready = view.is_ready(ability, item)
            if row.ready or not row.held:
                row.held = True
                row.item = item
                row.index = index


def _row_for(rows: list[AbilityRow], ability: Ability) -> AbilityRow | None:
    for row in rows:
        if row.ability is ability:
            return row
    if ability.aim == AIM_ITEM or len(rows) == MAX_ABILITIES:
        return None
    rows.append(AbilityRow(ability))
    return rows[-1]
