"""Whether an encounter's boss appears in a layout, and whether the hero can get to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from roguelike.content.declaring.build_context import BuildContext
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.encounter import Arena


@dataclass(frozen=True)
class BossCheck:
    """What an encounter asks of each of its layouts. Its methods report what they find wrong."""

    boss: str
    must_be_reached: bool
    context: BuildContext = field(repr=False)
    """The encounter's."""

    def appears(self, placed: Iterable[CreatureKind]) -> bool:
        """Tell whether the boss is among those placed, or is summoned."""
        if any(map(self._is_boss, placed)) or self.boss in self.context.linker.names.summoned:
            return True
        self.context.at("boss").fault(f"`{self.boss}` is not on the map, and nothing summons it.")
        return False

    def passes(self, arena: Arena, drawn_at: BuildContext) -> bool:
        """Tell whether the boss appears in a layout, where the hero can get to it."""
        placed = [kind for placement in arena.placements for kind in placement.creatures]
        if not self.appears(placed):
            return False
        if not self.must_be_reached:
            return True
        cells = {one.cell for one in arena.placements if any(map(self._is_boss, one.creatures))}
        walled_in = cells - _reachable(arena)
        if not walled_in or any(map(self._changes_places, set(placed))):
            return True
        grid = arena.ground.grid
        place = f"column {grid.x(min(walled_in)) + 1} of row {grid.y(min(walled_in)) + 1}"
        drawn_at.fault(f"The hero cannot reach the boss, in {place}.")
        return False

    def _is_boss(self, kind: CreatureKind) -> bool:
        return self.boss in self.context.linker.names.labels_of("creatures", kind.id)

    def _changes_places(self, kind: CreatureKind) -> bool:
        names = self.context.linker.names
        return any(
            names.uses("creatures", kind.id, word) for word in ("terrain", "teleport", "arena")
        )


def _reachable(arena: Arena) -> set[int]:
    """Give the cells that the hero could get to by flying, or by burning a way."""
    ground = arena.ground
    reached = {arena.start}
    frontier = [arena.start]
    while frontier:
        origin = frontier.pop()
        for cell in (origin + offset for offset in ground.grid.around):
            passable = not ground.solid(cell) or ground.at(cell).burns_to is not None
            if passable and cell not in reached and ground.grid.holds(cell):
                reached.add(cell)
                frontier.append(cell)
    return reached
