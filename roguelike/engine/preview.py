"""What an ability would touch, found by trying it out in an imagined fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.commands import Command, perform
from roguelike.engine.components import Buff, Entity, Pending
from roguelike.engine.definitions import Cause, Terrain
from roguelike.engine.fight import Fight
from roguelike.engine.nodes import Blow
from roguelike.engine.sink import Sink
from roguelike.engine.view import View


class _Done(Exception):  # noqa: N818
    """Ends the trial before the world answers."""


@final
class Footprint(Sink):
    """The cells that one try of a command reached."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: Final[list[int]] = []
        self.harms_hero = False

    def _cover(self, fight: Fight, cells: list[int], harmful: bool) -> None:
        self.cells.extend(cells)
        self.harms_hero = self.harms_hero or (harmful and fight.hero.position.cell in cells)

    def swept(self, fight: Fight, owner: Entity, cells: list[int], cause: Cause) -> None:
        self._cover(fight, cells, False)

    def warned(self, fight: Fight, owner: Entity, pending: Pending) -> None:
        self._cover(fight, pending.cells, True)

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        self._cover(fight, [victim.position.cell], True)

    def buffed(self, fight: Fight, source: Entity | None, bearer: Entity, buff: Buff) -> None:
        if bearer is not fight.hero or buff.kind.harmful:
            self._cover(fight, [bearer.position.cell], buff.kind.harmful)

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        if creature is fight.hero:
            self._cover(fight, [creature.position.cell], False)

    def terrain_changed(self, fight: Fight, cell: i64, terrain: Terrain) -> None:
        self._cover(fight, [cell], False)

    def hero_acted(self, fight: Fight) -> None:
        raise _Done

    def add_new_gas(self, fight: Fight, before: dict[str, list[int]]) -> None:
        """Cover the cells that have more of a gas than they had."""
        for cloud in fight.clouds:
            earlier = before.get(cloud.gas.id)
            cells = [
                cell
                for cell in cloud.cells
                if earlier is None or cloud.amounts[cell] > earlier[cell]
            ]
            self._cover(fight, cells, cloud.gas.harmful)


def footprint(view: View, command: Command) -> Footprint:
    """Try a command on what the hero knows, with other dice than the fight's."""
    trial = view.imagine(0)
    prints = Footprint()
    trial.sink = prints
    before = {cloud.gas.id: cloud.amounts.copy() for cloud in trial.clouds}
    try:  # noqa: SIM105
        perform(trial, command)
    except _Done:
        pass
    prints.add_new_gas(trial, before)
    return prints
