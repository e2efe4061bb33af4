"""The effects that send projectiles off, and that stop them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.limits import (
    MAX_FLIGHT,
    MAX_LAUNCHED,
    NOWHERE,
    TURN,
    ticks,
    whole,
)
from roguelike.engine.model.definitions import ProjectileKind
from roguelike.engine.model.mark import Flight
from roguelike.engine.model.nodes import ONE, ZERO, Area, Effect, Expr, Scope
from roguelike.engine.script.shapes import Pointing
from roguelike.engine.systems.delayed import room_for
from roguelike.engine.systems.projectiles import deflect, launch

_SLOWEST: Final = 0.01


@final
class Deflect(Effect):
    """Strikes down the projectiles on some cells, or sends them back."""

    def __init__(self, place: Area, back: bool) -> None:
        self.place: Final = place
        self.back: Final = back

    def run(self, scope: Scope) -> None:
        if scope.fight.delayed:
            deflect(scope.fight, scope.owner, self.place.cells(scope), self.back)


@final
class Launch(Effect):
    """Sends one projectile, a fan or a ring from a creature, or from each cell of an area."""

    def __init__(self, kind: ProjectileKind, origin: Area, pointing: Pointing) -> None:
        self.kind: Final = kind
        self.origin: Final = origin
        self.pointing: Final = pointing
        self.count: Expr = ONE
        self.spread: Expr | None = None
        """The degrees between two neighbours. Without it, they share the whole circle."""
        self.speed: Expr = ONE
        self.range: Expr = ONE
        self.bounces: Expr = ZERO

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        flights = self._flights(scope)
        if flights:
            fight.observer.launched(fight, scope.owner, self.kind, len(flights))
        for flight in flights:
            fight.effects += 1
            launch(fight, scope.owner, flight, scope.value)

    def _flights(self, scope: Scope) -> list[Flight]:
        """Make as many as there is room for in the air."""
        fight = scope.fight
        body = self.origin.body(scope)
        starts = self.origin.cells(scope) if body is None else vec[i64]([self.origin.anchor(scope)])
        aim = self.pointing.aim(scope)
        angles = self._angles(scope)
        common = self._in_common(scope, aim)
        room = room_for(fight, True)
        flights: list[Flight] = []
        for start in starts:
            for angle in angles:
                if len(flights) >= room:
                    return flights
                flight = common.copy()
                flight.cell, flight.dx, flight.dy = self.pointing.ray(
                    fight, start, body, aim, angle
                )
                if flight.dx != 0 or flight.dy != 0:
                    flights.append(flight)
        return flights

    def _angles(self, scope: Scope) -> list[float]:
        count = min(MAX_LAUNCHED, whole(self.count.value(scope)))
        first = self.pointing.degrees(scope)
        apart = 360.0 / float(max(1, count))
        if self.spread is not None:
            apart = self.spread.value(scope)
            first -= apart * float(count - 1) / 2.0
        return [first + apart * float(index) for index in range(count)]

    def _in_common(self, scope: Scope, aim: i64) -> Flight:
        """Make a flight with what all of this launch have in common."""
        flight = Flight(self.kind, scope.owner.kind, scope.owner.faction)
        speed = max(_SLOWEST, self.speed.value(scope))
        flight.speed = max(1, min(MAX_FLIGHT, whole(speed)))
        if 1.0 < speed < MAX_FLIGHT:
            flight.fraction = whole((speed - float(flight.speed)) * TURN + 0.5)
        flight.interval = TURN if speed >= 1.0 else ticks(1.0 / speed)
        flight.range = min(MAX_FLIGHT, whole(self.range.value(scope)))
        flight.left = flight.range
        flight.bounces = min(MAX_FLIGHT, whole(self.bounces.value(scope)))
        target = scope.target or (None if aim == NOWHERE else scope.fight.occupants[aim])
        flight.target = -1 if target is None else target.id
        return flight
