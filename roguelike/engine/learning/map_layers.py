"""The cells round the hero as layers of bytes."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from roguelike.engine.core.cells import USUAL_CELLS, blank_table
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems.stats import immune

LAYERS: Final = (
    "terrain",
    "open",
    "hazard",
    "visible",
    "gas",
    "item",
    "enemy",
    "other",
    "mark",
    "projectile",
    "stand",
)
_RADIUS: Final = 8
SIDE: Final = 2 * _RADIUS + 1
_AREA: Final = SIDE * SIDE
_TERRAIN: Final = 0
_OPEN: Final = _AREA
_HAZARD: Final = 2 * _AREA
_VISIBLE: Final = 3 * _AREA
_GAS: Final = 4 * _AREA
_ITEM: Final = 5 * _AREA
_ENEMY: Final = 6 * _AREA
_OTHER: Final = 7 * _AREA
_MARK: Final = 8 * _AREA
_PROJECTILE: Final = 9 * _AREA
_STAND: Final = 10 * _AREA
_SIZE: Final = 11 * _AREA
_MOST: Final = 255


@final
class MapLayers:
    """The layers, each row by row with the hero in the middle. Off the map all are 0."""

    def __init__(self, view: View, numbering: Numbering) -> None:
        self.data: Final = blank_table(_SIZE)
        self._view: Final = view
        self._numbering: Final = numbering
        self._written = vec[i64]()
        """Where there is anything in the layers above the ground's, which are mostly empty."""

    def fill(self) -> None:
        """Bring them up to date."""
        view = self._view
        for index in self._written:
            self.data[index] = 0
        self._written = vec[i64](capacity=USUAL_CELLS)
        self._fill_ground()
        self._fill_gases()
        self._fill_marks(view.marks(), _MARK)
        self._fill_marks(view.places_to_stand(), _STAND)
        for cell in view.loot(None):
            self._flag(_ITEM, cell)
        for creature in view.creatures:
            for cell in cells_of(view.grid, creature):
                self._flag(_ENEMY if view.hostile(creature) else _OTHER, cell)
        for flight in view.projectiles():
            self._flag(_PROJECTILE, flight.cell)

    def _put(self, index: i64, value: i64) -> None:
        self.data[index] = int(min(_MOST, value))
        self._written = append(self._written, index)

    def _flag(self, layer: i64, cell: i64) -> None:
        place = _place(self._view, cell)
        if place != NOWHERE:
            self._put(layer + place, 1)

    def _fill_ground(self) -> None:
        view = self._view
        layers = self.data
        ground = view.ground
        footing = ground.passability_for(view.hero.flags).open
        codes = ground.cells
        features = ground.features
        radii, sight = view.field_of_view()
        # Neighbours mostly have one terrain, which is then looked up once.
        code: i64 = -1
        number: u8 = 0
        here = view.hero.position.cell
        left, top, right, bottom = view.grid.extent(here, _RADIUS)
        place: i64 = 0
        dy: i64
        for dy in range(-_RADIUS, _RADIUS + 1):
            row = here + dy * view.grid.stride
            for cell in range(row - _RADIUS, row + _RADIUS + 1):
                if top <= dy <= bottom and row + left <= cell <= row + right:
                    if codes[cell] != code:
                        code = codes[cell]
                        number = int(min(_MOST, self._numbering.of(ground.at(cell))))
                    layers[_TERRAIN + place] = number
                    layers[_OPEN + place] = footing[cell]
                    layers[_HAZARD + place] = features[cell] & HAZARDOUS
                    layers[_VISIBLE + place] = radii[cell] <= sight
                else:
                    layers[_TERRAIN + place] = layers[_OPEN + place] = 0
                    layers[_HAZARD + place] = layers[_VISIBLE + place] = 0
                place += 1

    def _fill_gases(self) -> None:
        view = self._view
        for gas, cells in view.seen_gases():
            number = self._numbering.of(gas)
            harms = gas.harmful and not immune(view.hero, gas.labels)
            for cell in cells:
                place = _place(view, cell)
                # The highest number wins, as the order of the clouds depends on what is hidden.
                if place != NOWHERE and number > int(self.data[_GAS + place]):
                    self._put(_GAS + place, number)
                if place != NOWHERE and harms:
                    self.data[_HAZARD + place] = 1

    def _fill_marks(self, marks: list[Mark], layer: i64) -> None:
        for mark in marks:
            turns = self._view.mark_turns(mark)
            for cell in mark.cells:
                place = _place(self._view, cell)
                if place != NOWHERE and not 0 < int(self.data[layer + place]) < turns:
                    self._put(layer + place, turns)


def _place(view: View, cell: i64) -> i64:
    """Give a cell's place in a layer, or NOWHERE if it is too far."""
    here = view.hero.position.cell
    if view.grid.distance(here, cell) > _RADIUS:
        return NOWHERE
    dx, dy = view.grid.between(here, cell)
    return (dy + _RADIUS) * SIDE + dx + _RADIUS
