"""One fight, played by numbered actions."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.codes import ONGOING, TIMED_OUT
from roguelike.engine.core.limits import MAX_FREE_COMMANDS
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.actions import action_mask, command_of
from roguelike.engine.learning.map_layers import map_layers
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.learning.rows import AbilityRow, creature_rows, update_abilities
from roguelike.engine.learning.tables import ability_table, creature_table, fight_table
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
        self.fight: Final = fight
        self.view: Final = view
        self.mask = action_mask(view, others, abilities)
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
            self.mask = action_mask(self.view, self._others, self._abilities)
        self._free_actions = self._free_actions + 1 if fight.hero_turns == turn else 0
        stalled = fight.result == ONGOING and self._free_actions >= MAX_FREE_COMMANDS
        self.result = TIMED_OUT if stalled else fight.result
        return command

    def observe(self) -> tuple[bytearray, bytearray, bytearray, bytearray]:
        """Give new buffers for the map, the creatures, the abilities and the fight."""
        return (
            map_layers(self.view, self._numbering),
            creature_table(self.view, self._numbering, self._others),
            ability_table(self.view, self._numbering, self._abilities),
            fight_table(self.view),
        )
