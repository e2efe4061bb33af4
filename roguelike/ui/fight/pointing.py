"""Aiming with one direction key, for an ability whose aim that can say."""

from roguelike.engine.core.geometry import Point, distance, heading
from roguelike.engine.knowledge.forecast import Forecast
from roguelike.engine.model.entity import Entity
from roguelike.engine.systems.turns.commands import ability_scope, why_not_there
from roguelike.game.frames import belief
from roguelike.ui.config.keymap import STEPS
from roguelike.ui.fight.choices import STAY, Choices
from roguelike.ui.fight.cursor import Aiming, Cursor
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.compass import ARROWS, bearing
from roguelike.ui.fight.display.panel import Extras
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.uses import Use, without_side_effects
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import Input
from roguelike.ui.toolkit.text import Text, spans
from roguelike.wording import capitalized


def aim(play: Play, use: Use, by_fire_key: bool = False) -> Aiming:
    """Start the way of aiming that suits an ability."""
    return (Pointing if use.by_direction(play.known) else Aiming)(play, use, by_fire_key)


class Pointing(Aiming):
    """A direction key uses the ability at once. Tab and the mouse show a direction first."""

    def __init__(self, play: Play, use: Use, by_fire_key: bool = False) -> None:
        super().__init__(play, use, by_fire_key)
        self._hero = play.picture.hero.cell or STAY
        # Clockwise from north.
        ways = [way for way in ARROWS if self._refusal(self._beside(way)) is None]
        commands = {way: self._command(self._beside(way)) for way in ways}
        announced = play.picture.announced
        self.choices = Choices(play.session, commands, play.believed) if announced else None
        target = self.cell
        Cursor.__init__(self, play, [self._beside(way) for way in ways])
        self.cell = max(self.stops or [self._beside((0, -1))], key=lambda c: self._worth(c, target))

    def _beside(self, way: Point) -> Point:
        return self._hero[0] + way[0], self._hero[1] + way[1]

    def _worth(self, cell: Point, target: Point) -> tuple[object, ...]:
        """Rank the direction to show first: a safe one, that hits most, towards the target."""
        way = heading(self._hero, cell)
        forecast = self.choices.forecasts.get(way) if self.choices else None
        hits = () if forecast is None else forecast.hits.values()
        doubles = belief.doubles(self.play.picture, self.play.believed)
        return (
            forecast is not None and forecast.is_safe,
            forecast is not None and doubles.isdisjoint(forecast.hits),
            sum(hit.least for hit in hits),
            way == heading(self._hero, target),
            -distance(cell, target),
        )

    def handle(self, event: Input) -> None:
        way = STEPS.get(self.play.app.keymap.action(event))
        if way is None:
            super().handle(event)
        elif self._move_to(self._beside(way)):
            # The player has made the choice, so the fire key has no reason to stop.
            self._by_fire_key = False
            self.choose("confirm")

    def _move_to(self, cell: Point | None) -> bool:
        if cell is None or cell == self._hero:
            return False
        return super()._move_to(self._beside(heading(self._hero, cell)))

    @property
    def stale(self) -> bool:
        return super().stale or (self.choices is not None and not self.choices.finished)

    def refresh(self) -> None:
        if self.choices is not None and not self.choices.finished:
            self._previews.clear()
            self.play.search(self.choices)
        super().refresh()

    def decorate(self, extras: Extras) -> None:
        if self.choices is not None:
            self._previews[self.cell] = self._previews.get(self.cell) or self.preview(True)
        super().decorate(extras)
        way = heading(self._hero, self.cell)
        # A cursor's brackets would hide the hero's other neighbours.
        extras.cursor = None
        extras.overlays = [
            *extras.overlays,
            Overlay(self.cell, "", palette.SELECTED),
            Overlay(self.cell, f"{ARROWS[way]} ", palette.BRIGHT),
        ]
        if self.choices is not None:
            extras.pad = self.choices.pad(capitalized(self.use.name), self.play.app.keymap, way)

    def _where(self) -> Text:
        way = (f"{capitalized(bearing(self._hero, self.cell))}:", palette.BRIGHT)
        return [way] if self.choices else [way, " ", *spans(super()._where())]

    def _forecast(self) -> Forecast:
        assert self.choices is not None
        return self.choices.forecasts[heading(self._hero, self.cell)]

    def _foe(self) -> Entity | None:
        fight = self.play.known
        with without_side_effects(fight):
            scope = ability_scope(fight, self.use.item, fight.grid.cell(*self.cell))
            why_not_there(self.use.ability, scope)
        return scope.target

    def keys(self) -> list[tuple[str, str]]:
        way = bearing(self._hero, self.cell)
        return [("enter", way), ("tab", "show the next direction"), ("escape", "cancel")]

    def _heading(self) -> Text:
        cost = self.use.cost(self.play.known)
        return [
            (self.use.title, palette.ACCENT),
            cost and f", costs {cost}",
            ". Press a direction.",
        ]
