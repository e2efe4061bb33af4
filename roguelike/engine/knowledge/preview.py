"""What an ability would touch, found by using it in a guess at the fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.knowledge.view import View
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import EffectSource, Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Blow
from roguelike.engine.model.observer import Observer
from roguelike.engine.systems.commands import Command, perform


class _Done(Exception):  # noqa: N818
    """Ends the preview before anyone else acts."""


@final
class Preview(Observer):
    """The cells that one try of a command reached."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: Final[list[int]] = []
        self.harms_hero = False

    def _cover(self, fight: Fight, cells: list[int], harmful: bool) -> None:
        self.cells.extend(cells)
        self.harms_hero = self.harms_hero or (harmful and fight.hero.position.cell in cells)

    def swept(self, fight: Fight, owner: Entity, cells: list[int], cause: EffectSource) -> None:
        self._cover(fight, cells, False)

    def warned(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        self._cover(fight, mark.cells, True)

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        self._cover(fight, [victim.position.cell], True)

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        if bearer is not fight.hero or status.kind.harmful:
            self._cover(fight, [bearer.position.cell], status.kind.harmful)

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


def preview_command(view: View, command: Command) -> Preview:
    """Try a command on what the hero knows, with other dice than the fight's."""
    trial = view.guess_fight(0)
    touched = Preview()
    trial.observer = touched
    before = {cloud.gas.id: list(cloud.amounts) for cloud in trial.clouds}
    try:  # noqa: SIM105
        perform(trial, command)
    except _Done:
        pass
    touched.add_new_gas(trial, before)
    return touched
