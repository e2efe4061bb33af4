"""What became of the allies, and of the fight's shown variables, in a batch."""

from typing import NamedTuple

from roguelike.engine.core import codes
from roguelike.engine.observers.statistics import SAMPLED_TURNS, sample_key
from roguelike.lab.simulation.run_settings import FightBatch


class Ally(NamedTuple):
    """One kind of ally. All but the turn are means for a fight."""

    appeared: float
    damage: float
    died: float
    mean_death_turn: float | None


def allies_in(batch: FightBatch) -> dict[str, Ally]:
    """Describe each kind of ally that appeared, the most damaged first."""
    totals, fights = batch.totals, batch.fights
    allies = {}
    for path, count in totals["allies"].items():
        damage, deaths = totals.count("ally_damage", path), totals.count("ally_deaths", path)
        turn = deaths.amount / deaths.times if deaths.times else None
        allies[path] = Ally(
            count.times / fights, damage.amount / fights, deaths.times / fights, turn
        )
    return dict(sorted(allies.items(), key=lambda each: (-each[1].damage, each[0])))


class Course(NamedTuple):
    """The mean of one number after some turns, and at the end."""

    means: list[float]
    in_wins: float | None
    in_losses: float | None


class OverTime:
    """The allies' HP and the fight's shown variables, until most fights are over."""

    def __init__(self, batch: FightBatch, last_turn: int) -> None:
        before = sum(turn < last_turn for turn in SAMPLED_TURNS)
        self.turns = list(SAMPLED_TURNS[: before + 1])
        self.ally_hp = self._course(batch, 0) if batch.totals["ally_damage"] else None
        encounter = batch.trial.content.encounter(batch.trial.encounter)
        slots = batch.trial.content.book.slot_names
        self.variables = {
            f"{encounter.path}.vars.{slots[declared.slot]}": self._course(batch, index + 1)
            for index, declared in enumerate(encounter.variables)
            if declared.show != codes.SHOW_NOTHING
        }

    def _course(self, batch: FightBatch, series: int) -> Course:
        def mean(table: str, moment: int, fights: int) -> float:
            return batch.totals.count(table, sample_key(series, moment)).amount / fights

        losses = batch.totals.count("results", codes.LOST).times
        return Course(
            [mean("samples", moment, batch.fights) for moment in range(len(self.turns))],
            mean("last_samples", codes.WON, batch.wins) if batch.wins else None,
            mean("last_samples", codes.LOST, losses) if losses else None,
        )
