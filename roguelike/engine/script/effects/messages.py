"""Effects on what the hero learns of a fight, and on how it ends."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.codes import ONGOING
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Area, Effect, Scope
from roguelike.engine.model.templates import Template
from roguelike.engine.script.effects.base import OnCreatures
from roguelike.engine.systems.space.environment import set_terrain
from roguelike.engine.systems.space.perception import remember_ground, reveal


@final
class Say(Effect):
    """Writes a line in the log."""

    def __init__(self, text: Template) -> None:
        self.text: Final = text

    def run(self, scope: Scope) -> None:
        scope.fight.observer.said(scope, self.text)


@final
class RevealCreatures(OnCreatures):
    """Lets the hero know where a creature is now."""

    def act(self, scope: Scope, creature: Entity) -> None:
        if creature is not scope.fight.hero:
            reveal(creature)


@final
class RevealCells(Effect):
    """Uncovers hidden terrain and items on cells, and brings the hero's map up to date."""

    def __init__(self, place: Area) -> None:
        self.place: Final = place

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        cells = self.place.cells(scope)
        for cell in cells:
            revealed = fight.ground.at(cell).revealed
            if revealed is not None:
                set_terrain(fight, vec[i64]([cell]), revealed, cell)
        for item in fight.floor:
            item.seen = item.seen or item.cell in cells
        remember_ground(fight, UNSEEN)


@final
class Outcome(Effect):
    """Gives the fight a named outcome."""

    def __init__(self, name: str) -> None:
        self.name: Final = name

    def run(self, scope: Scope) -> None:
        scope.fight.outcome = self.name


@final
class Finish(Effect):
    """Ends the fight when this action's rules have finished."""

    def __init__(self, result: i64) -> None:
        self.result: Final = result

    def run(self, scope: Scope) -> None:
        if scope.fight.result == ONGOING:
            scope.fight.result = self.result
