"""Effects on the arena: its gases and terrain."""

from typing import Final, final

from roguelike.engine.core.labels import Labels
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.definitions import Gas, Terrain
from roguelike.engine.model.nodes import Area, Effect, Expr, Scope
from roguelike.engine.systems.environment import disperse, release, set_terrain


@final
class Release(Effect):
    """Puts a gas, fire or web on cells."""

    def __init__(self, place: Area, gas: Gas, amount: Expr) -> None:
        self.place: Final = place
        self.gas: Final = gas
        self.amount: Final = amount

    def run(self, scope: Scope) -> None:
        for cell in self.place.cells(scope):
            release(scope.fight, self.gas, cell, whole(self.amount.value(scope)))


@final
class Clear(Effect):
    """Takes gases off cells."""

    def __init__(self, place: Area, labels: Labels) -> None:
        self.place: Final = place
        self.labels: Final = labels

    def run(self, scope: Scope) -> None:
        cells = self.place.cells(scope)
        for cloud in scope.fight.clouds:
            if cloud.gas.labels.meets(self.labels):
                disperse(cloud, cells)


@final
class Reshape(Effect):
    """Changes the terrain of cells."""

    def __init__(self, place: Area, terrain: Terrain) -> None:
        self.place: Final = place
        self.terrain: Final = terrain
        self.spares_spot = False
        """Set in an `enter` rule, where one step must not enter a switch's two states for ever."""

    def run(self, scope: Scope) -> None:
        spared = scope.cell if self.spares_spot and not self.terrain.pit else NOWHERE
        set_terrain(scope.fight, self.place.cells(scope), self.terrain, spared)
