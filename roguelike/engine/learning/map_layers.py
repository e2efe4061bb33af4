"""The cells round the hero as layers of bytes."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from roguelike.engine.core.geometry import blank_table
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


def map_layers(view: View, numbering: Numbering) -> bytearray:
    """Fill the layers, each row by row with the hero in the middle. Off the map all are 0."""
    layers = blank_table(_SIZE)
    _fill_ground(view, numbering, layers)
    _fill_gases(view, numbering, layers)
    _fill_marks(view, view.marks(), layers, _MARK)
    _fill_marks(view, view.places_to_stand(), layers, _STAND)
    for item in view.items():
        _flag(view, layers, _ITEM, item.cell)
    for creature in view.creatures:
        for cell in cells_of(view.grid, creature):
            _flag(view, layers, _ENEMY if view.hostile(creature) else _OTHER, cell)
    for flight in view.projectiles():
        _flag(view, layers, _PROJECTILE, flight.cell)
    return bytearray(layers)


def _place(view: View, cell: i64) -> i64:
    """Give a cell's place in a layer, or NOWHERE if it is too far."""
    here = view.hero.position.cell
    if view.grid.distance(here, cell) > _RADIUS:
        return NOWHERE
    dx, dy = view.grid.between(here, cell)
    return (dy + _RADIUS) * SIDE + dx + _RADIUS


def _flag(view: View, layers: vec[u8], layer: i64, cell: i64) -> None:
    place = _place(view, cell)
    if place != NOWHERE:
        layers[layer + place] = 1


def _fill_ground(view: View, numbering: Numbering, layers: vec[u8]) -> None:
    ground = view.ground
    footing = ground.passability_for(view.hero.flags).open
    codes = ground.cells
    features = ground.features
    numbers = vec[u8]([0] * len(ground.kinds))
    here = view.hero.position.cell
    left, top, right, bottom = view.grid.extent(here, _RADIUS)
    for dy in range(top, bottom + 1):
        for dx in range(left, right + 1):
            cell = here + dy * view.grid.stride + dx
            place = (dy + _RADIUS) * SIDE + dx + _RADIUS
            code: i64 = codes[cell]
            if numbers[code] == 0:
                numbers[code] = int(min(_MOST, numbering.of(ground.at(cell))))
            layers[_TERRAIN + place] = numbers[code]
            layers[_OPEN + place] = footing[cell]
            layers[_HAZARD + place] = features[cell] & HAZARDOUS
            if view.sees(cell):
                layers[_VISIBLE + place] = 1


def _fill_gases(view: View, numbering: Numbering, layers: vec[u8]) -> None:
    for gas, cells in view.seen_gases():
        number: u8 = int(min(_MOST, numbering.of(gas)))
        harms = gas.harmful and not immune(view.hero, gas.labels)
        for cell in cells:
            place = _place(view, cell)
            # The highest number wins, as the order of the clouds depends on what is hidden.
            if place != NOWHERE and number > layers[_GAS + place]:
                layers[_GAS + place] = number
            if place != NOWHERE and harms:
                layers[_HAZARD + place] = 1


def _fill_marks(view: View, marks: list[Mark], layers: vec[u8], layer: i64) -> None:
    for mark in marks:
        turns: u8 = int(min(_MOST, view.mark_turns(mark)))
        for cell in mark.cells:
            place = _place(view, cell)
            if place != NOWHERE and not 0 < layers[layer + place] < turns:
                layers[layer + place] = turns
