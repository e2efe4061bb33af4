"""The hero's sense of how the fight has been going. Bots keep nothing, so they read it here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

if TYPE_CHECKING:
    from roguelike.engine.fight import Fight

_FADING_TURNS: Final = 40
"""After this many turns a wound counts for half."""
_LULL_TURNS: Final = 12
_VAIN_BLOWS: Final = 10
_FUTILE_TURNS: Final = 60
_NOBODY: Final = -1
_SCOUTING_MARGIN: Final = 2
"""How far inside the field of view a lookout must be for the cells round it to count as seen."""


@final
class Impressions:
    """Times are in hero turns. No rule reads any of this."""

    def __init__(self) -> None:
        self.turn: i64 = 0
        self.cell: i64 = 0
        self.hp: i64 = 0
        self.wound: i64 = 0
        """The HP lost since the command before."""
        self.worst_wound: i64 = 0
        self.worst_turn: i64 = 0
        self.moved_turn: i64 = 0
        self.progress_turn: i64 = 0
        """When an enemy was last seen to lose HP, or came into view after a lull."""
        self.contact_turn: i64 = 0
        self.struck = _NOBODY
        self.struck_turn: i64 = 0
        self.vain_blows: i64 = 0
        """The blows in a row at `struck` that have brought no progress."""
        self.futile = _NOBODY
        self.futile_turn: i64 = 0

    def write(self) -> list[int]:
        """Give the fields as plain numbers."""
        return [
            self.turn,
            self.cell,
            self.hp,
            self.wound,
            self.worst_wound,
            self.worst_turn,
            self.moved_turn,
            self.progress_turn,
            self.contact_turn,
            self.struck,
            self.struck_turn,
            self.vain_blows,
            self.futile,
            self.futile_turn,
        ]

    def read(self, numbers: list[int]) -> None:
        """Undo `write`."""
        (
            self.turn,
            self.cell,
            self.hp,
            self.wound,
            self.worst_wound,
            self.worst_turn,
            self.moved_turn,
            self.progress_turn,
            self.contact_turn,
            self.struck,
            self.struck_turn,
            self.vain_blows,
            self.futile,
            self.futile_turn,
        ) = numbers

    def note_blow(self, entity: i64) -> None:
        """Take in an attack of the hero's on a creature."""
        if entity != self.struck or self.progress_turn > self.struck_turn:
            self.vain_blows = 0
        self.struck = entity
        self.struck_turn = self.turn
        self.vain_blows += 1
        if self.vain_blows >= _VAIN_BLOWS:
            self.futile = entity
            self.futile_turn = self.turn

    def impervious(self) -> i64:
        """Give the number of the creature on which blows have lately been wasted, or -1."""
        return self.futile if self.turn - self.futile_turn < _FUTILE_TURNS else _NOBODY

    def idle(self) -> i64:
        """Count the turns that have gone by without progress."""
        return self.turn - self.progress_turn

    def dread(self) -> i64:
        """Give the most HP lost between two commands, faded by the time since."""
        return self.worst_wound * _FADING_TURNS // (_FADING_TURNS + self.turn - self.worst_turn)


def take_note(fight: Fight) -> None:
    """Take in what the hero has just perceived. A second call changes nothing."""
    impressions = fight.memory.impressions
    hp = fight.hero.health.hp
    if impressions.turn != fight.hero_turns:
        impressions.turn = fight.hero_turns
        impressions.wound = max(0, impressions.hp - hp)
        if impressions.wound > 0 and impressions.wound >= impressions.dread():
            impressions.worst_wound = impressions.wound
            impressions.worst_turn = impressions.turn
        if fight.memory.enemies:
            if impressions.turn - impressions.contact_turn > _LULL_TURNS:
                impressions.progress_turn = impressions.turn
            impressions.contact_turn = impressions.turn
    impressions.hp = hp
    if impressions.cell != fight.hero.position.cell:
        impressions.cell = fight.hero.position.cell
        impressions.moved_turn = impressions.turn
        _scout(fight)


def _scout(fight: Fight) -> None:
    memory = fight.memory
    # Until the boss is out, looking is not enough: it may be waiting for a footstep.
    near = max(1, memory.radius - _SCOUTING_MARGIN) if fight.boss_appeared else 1
    for index, cell in enumerate(fight.encounter.arena.lookouts):
        if memory.view[cell] <= near:
            memory.scouted[index] = fight.hero_turns + 1
