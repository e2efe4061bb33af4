"""How the fight has gone for the hero. Bots keep no state, so they read it here. No rule does."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.model.components import Json

_FADING_TURNS: Final = 40
"""After this many turns a wound counts for half."""
_LULL_TURNS: Final = 12
_INEFFECTIVE_HITS: Final = 10
_INEFFECTIVE_TURNS: Final = 60
_NOBODY: Final[i64] = -1


@final
@mypyc_attr(acyclic=True)
class HeroHistory:
    """Times are in hero turns. Only `record` changes it."""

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
        self.attacked: i64 = _NOBODY
        self.attacked_turn: i64 = 0
        self.ineffective_hits: i64 = 0
        """The attacks in a row on `attacked` that have brought no progress."""
        self.ineffective_id: i64 = _NOBODY
        self.ineffective_turn: i64 = 0

    def copy_from(self, other: "HeroHistory") -> None:
        self.turn = other.turn
        self.cell = other.cell
        self.hp = other.hp
        self.wound = other.wound
        self.worst_wound = other.worst_wound
        self.worst_turn = other.worst_turn
        self.moved_turn = other.moved_turn
        self.progress_turn = other.progress_turn
        self.contact_turn = other.contact_turn
        self.attacked = other.attacked
        self.attacked_turn = other.attacked_turn
        self.ineffective_hits = other.ineffective_hits
        self.ineffective_id = other.ineffective_id
        self.ineffective_turn = other.ineffective_turn

    def write(self) -> Json:
        return {
            "turn": self.turn,
            "cell": self.cell,
            "hp": self.hp,
            "wound": self.wound,
            "worst_wound": self.worst_wound,
            "worst_turn": self.worst_turn,
            "moved_turn": self.moved_turn,
            "progress_turn": self.progress_turn,
            "contact_turn": self.contact_turn,
            "attacked": self.attacked,
            "attacked_turn": self.attacked_turn,
            "ineffective_hits": self.ineffective_hits,
            "ineffective_id": self.ineffective_id,
            "ineffective_turn": self.ineffective_turn,
        }

    def read(self, data: Json) -> None:
        self.turn = int(data["turn"])
        self.cell = int(data["cell"])
        self.hp = int(data["hp"])
        self.wound = int(data["wound"])
        self.worst_wound = int(data["worst_wound"])
        self.worst_turn = int(data["worst_turn"])
        self.moved_turn = int(data["moved_turn"])
        self.progress_turn = int(data["progress_turn"])
        self.contact_turn = int(data["contact_turn"])
        self.attacked = int(data["attacked"])
        self.attacked_turn = int(data["attacked_turn"])
        self.ineffective_hits = int(data["ineffective_hits"])
        self.ineffective_id = int(data["ineffective_id"])
        self.ineffective_turn = int(data["ineffective_turn"])

    def record(
        self, turn: i64, cell: i64, hp: i64, attacked: vec[i64], sees_enemy: bool, progress: bool
    ) -> None:
        """Take in what the hero did and now perceives. A second call changes nothing."""
        for entity in attacked:
            self._record_attack(entity)
        if progress:
            self.progress_turn = turn
        if self.turn != turn:
            self.turn = turn
            self.wound = max(0, self.hp - hp)
            if self.wound > 0 and self.wound >= self.recent_max_damage():
                self.worst_wound = self.wound
                self.worst_turn = turn
            if sees_enemy:
                if turn - self.contact_turn > _LULL_TURNS:
                    self.progress_turn = turn
                self.contact_turn = turn
        self.hp = hp
        if self.cell != cell:
            self.cell = cell
            self.moved_turn = turn

    def _record_attack(self, entity: i64) -> None:
        if entity != self.attacked or self.progress_turn > self.attacked_turn:
            self.ineffective_hits = 0
        self.attacked = entity
        self.attacked_turn = self.turn
        self.ineffective_hits += 1
        if self.ineffective_hits >= _INEFFECTIVE_HITS:
            self.ineffective_id = entity
            self.ineffective_turn = self.turn

    def ineffective_target(self) -> i64:
        """Give the number of the creature that recent attacks have failed to hurt, or -1."""
        recent = self.turn - self.ineffective_turn < _INEFFECTIVE_TURNS
        return self.ineffective_id if recent else _NOBODY

    def idle(self) -> i64:
        """Count the turns that have gone by without progress."""
        return self.turn - self.progress_turn

    def recent_max_damage(self) -> i64:
        """Give the most HP lost between two commands, faded by the time since."""
        return self.worst_wound * _FADING_TURNS // (_FADING_TURNS + self.turn - self.worst_turn)
