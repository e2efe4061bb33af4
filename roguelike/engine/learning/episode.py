"""One fight, played by numbered actions."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from roguelike.engine.core.cells import blank_table
from roguelike.engine.core.codes import ONGOING, TIMED_OUT
from roguelike.engine.core.limits import MAX_FREE_COMMANDS
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.actions import ACTION_COUNT, command_of, fill_mask
from roguelike.engine.learning.map_layers import MapLayers
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.learning.rows import (
    MAX_ABILITIES,
    MAX_OTHERS,
    AbilityRow,
    creature_rows,
    update_abilities,
)
from roguelike.engine.learning.tables import (
    ABILITY_COLUMNS,
    CREATURE_COLUMNS,
    FIGHT_COLUMNS,
    Table,
    fill_abilities,
    fill_creatures,
    fill_fight,
)
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import Command, perform


@final
class Episode:
    """All that it tells comes from the hero's view."""

    def __init__(self, fight: Fight, numbering: Numbering) -> None:
        view = View(fight)
        abilities: list[AbilityRow] = []
        update_abilities(view, abilities)
        others = creature_rows(view)
        mask = blank_table(ACTION_COUNT)
        fill_mask(mask, view, others, abilities)
        self.fight: Final = fight
        self.view: Final = view
        self.mask: Final = mask
        self._layers: Final = MapLayers(view, numbering)
        self._creature_table: Final = Table(1 + MAX_OTHERS, len(CREATURE_COLUMNS))
        self._ability_table: Final = Table(MAX_ABILITIES, len(ABILITY_COLUMNS))
        self._fight_table: Final = Table(1, len(FIGHT_COLUMNS))
        self.result = fight.result
        """The fight's, or a timeout after too many actions in a row that took no time."""
        self._numbering: Final = numbering
        self._abilities: Final = abilities
        self._others = others
        self._free_actions: i64 = 0

    def command(self, action: i64) -> Command | None:
        """Give what an action means now, or None if it is masked out."""
        if self.mask[action] == 0:
            return None
        return command_of(self.view, self._others, self._abilities, action)

    def take(self, action: i64) -> Command | None:
        """Carry an action out, and give its command. One that is masked out changes nothing."""
        if self.result != ONGOING:
            return None
        fight = self.fight
        turn = fight.hero_turns
        command = self.command(action)
        if command is not None:
            perform(fight, command)
            update_abilities(self.view, self._abilities)
            self._others = creature_rows(self.view)
            fill_mask(self.mask, self.view, self._others, self._abilities)
        self._free_actions = self._free_actions + 1 if fight.hero_turns == turn else i64(0)
        stalled = fight.result == ONGOING and self._free_actions >= MAX_FREE_COMMANDS
        self.result = i64(TIMED_OUT) if stalled else fight.result
        return command

    def buffers(self) -> tuple[vec[u8], vec[i32], vec[i32], vec[i32]]:
        """Give the map, the creatures, the abilities and the fight. `observe` writes over them."""
        return (
            self._layers.data,
            self._creature_table.data,
            self._ability_table.data,
            self._fight_table.data,
        )

    def observe(self) -> None:
        """Bring the buffers up to date."""
        self._layers.fill()
        fill_creatures(self._creature_table, self.view, self._numbering, self._others)
        fill_abilities(self._ability_table, self.view, self._numbering, self._abilities)
        fill_fight(self._fight_table, self.view)
