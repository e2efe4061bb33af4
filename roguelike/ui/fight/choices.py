"""What each of some commands, one for each direction, would cost and hit."""

from collections.abc import Callable, Iterator, Mapping

from roguelike.engine.core.geometry import Point
from roguelike.engine.knowledge.forecast import Forecast, Guesses
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command
from roguelike.game.frames import belief
from roguelike.game.frames.picture import Figure, Picture
from roguelike.game.session.session import Session
from roguelike.ui.config.keymap import STEPS, Keymap
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.compass import short_bearing
from roguelike.ui.fight.display.labels import cost_label
from roguelike.ui.fight.display.pad import HITS, Pad, Square, Struck
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.palette import Color
from roguelike.ui.toolkit.text import Span, Text, range_text
from roguelike.wording import capitalized

STAY: Point = (0, 0)
_ACTIONS = {offset: action for action, offset in STEPS.items()} | {STAY: "wait"}
_VERDICT_COLUMNS = 5


class Choices:
    """Each command is tried once at first. Other falls of the dice are tried between keys."""

    def __init__(self, session: Session, commands: Mapping[Point, Command], believed: int) -> None:
        self._picture, self._believed = session.frame.picture, believed
        guesses = Guesses(session.view, believed)
        self.forecasts = {way: Forecast(guesses, command) for way, command in commands.items()}

    @property
    def finished(self) -> bool:
        """Whether `search` has nothing more to do."""
        return all(forecast.finished for forecast in self.forecasts.values())

    def search(self, check: Callable[[], None]) -> None:
        """Make the other tries. `check` is called between them, and may raise to pause."""
        while not self.finished:
            for forecast in self.forecasts.values():
                check()
                forecast.search(1)

    def pad(self, title: str, keymap: Keymap, chosen: Point | None = None) -> Pad:
        """Give what is known so far, for the pad."""
        picture = self._picture
        squares = {
            way: Square(_key(keymap, way), *_verdict(one), _struck(picture, one, self._believed))
            for way, one in self.forecasts.items()
        }
        if real := picture.figure(self._believed):
            way = short_bearing(picture.hero.cell or STAY, real.cell or STAY)
            title = f"If {real.glyph} {way} is real"
        spent = sorted({name for one in self.forecasts.values() for name in one.spent})
        return Pad(title, squares, chosen, ", ".join(spent))

    def notes(self) -> list[Overlay]:
        """Give each step's cell its cost, or else say that it hits more than waiting would."""
        anyway = self._dealt(self.forecasts[STAY])
        x, y = self._picture.hero.cell or STAY
        notes = []
        for (dx, dy), one in self.forecasts.items():
            if not one.is_safe:
                notes.append(Overlay((x + dx, y + dy), _verdict(one)[0], palette.BRIGHT))
            elif self._dealt(one) > anyway:
                notes.append(Overlay((x + dx, y + dy), HITS, palette.GOOD))
        return notes

    def _dealt(self, forecast: Forecast) -> int:
        struck = _struck(self._picture, forecast, self._believed)
        return sum(one.damage for one in struck if one.hostile and not one.double)


def steps_of(session: Session, believed: int) -> Choices:
    """Try waiting, and each step or attack that would not be refused."""
    view = session.view
    x, y = view.grid.point(view.hero.position.cell)
    steps = {(dx, dy): Command(MOVE, view.grid.cell(x + dx, y + dy)) for dx, dy in STEPS.values()}
    allowed = {way: step for way, step in steps.items() if view.refusal(step) is None}
    return Choices(session, allowed | {STAY: WAITING}, believed)


def _key(keymap: Keymap, way: Point) -> str:
    """Give a direction's key: one that is a single character, if it has one."""
    return min(keymap.keys(_ACTIONS[way]), key=lambda key: len(key) > 1, default="")


def _verdict(forecast: Forecast) -> tuple[str, Color | None]:
    doubt = "" if forecast.is_certain else "?"
    if forecast.can_lose:
        return f"{'die' if forecast.can_kill else 'lose'}{doubt}", palette.DANGER
    if forecast.cost or forecast.meets_unknown_mark:
        both = cost_label(forecast.cost, sum(forecast.spent.values())) + doubt
        fits = forecast.cost and len(both) <= _VERDICT_COLUMNS + 1
        return both if fits else f"-{forecast.cost or ''}{doubt}", palette.DANGER
    if forecast.spent:
        return cost_label(0, sum(forecast.spent.values())) + doubt, palette.SPENDING
    if forecast.afflictions:
        name = forecast.afflictions[0]
        fits = len(name) <= _VERDICT_COLUMNS
        return name if fits else f"{name[: _VERDICT_COLUMNS - 1]}.", palette.COMING
    if forecast.cornered_by:
        return "stuck", palette.COMING
    return f"{'win' if forecast.wins else 'safe'}{doubt}", None


def _hit(picture: Picture, forecast: Forecast, believed: int) -> Iterator[tuple[Figure, Struck]]:
    if not (forecast.hits or forecast.shrugged):
        return
    bosses, doubles = picture.boss_ids(), belief.doubles(picture, believed)
    for figure in sorted(picture.in_view(), key=lambda one: one.id not in bosses):
        if hit := forecast.hits.get(figure.entity):
            known = not figure.in_doubt or figure.entity == believed
            certain = (hit.kills or hit.least == hit.most > 0) and known
            double = figure.entity in doubles
            yield (
                figure,
                Struck(figure.glyph, hit.least, hit.kills, certain, not figure.ally, double),
            )
        elif figure.entity in forecast.shrugged and not figure.in_doubt:
            yield figure, Struck(figure.glyph, 0, False, True, not figure.ally)


def _struck(picture: Picture, forecast: Forecast, believed: int) -> tuple[Struck, ...]:
    return tuple(struck for _, struck in _hit(picture, forecast, believed))


def in_words(picture: Picture, forecast: Forecast, believed: int) -> Text:
    """Say in full what a square of the pad says in short."""
    spans: list[Span] = []
    for figure, struck in _hit(picture, forecast, believed):
        if struck.double:
            spans.append(("It hits one that you take for a double. ", palette.BAD))
            continue
        hit = forecast.hits.get(figure.entity)
        fate = f"takes {range_text(hit.least, hit.most)}" if hit else "is struck, for no damage"
        fate = "dies" if struck.kills else fate
        unless = ", unless it is a double" if figure.in_doubt else ""
        ink = palette.ACCENT if struck.hostile else palette.BAD
        spans.append((f"{capitalized(figure.name)} {fate}{unless}. ", ink))
    harm = _harm_words(forecast)
    return [*spans, (harm or "You are not hurt.", palette.BAD if harm else palette.GOOD)]


def _harm_words(forecast: Forecast) -> str:
    """Say what a command does to the hero, if anything."""
    if forecast.can_lose:
        can = "" if forecast.is_certain else "can "
        return f"You {can}{'die' if forecast.can_kill else 'lose the fight'}."
    parts = []
    if forecast.meets_unknown_mark:
        parts.append("An unseen enemy's mark lands on you.")
    if forecast.cost:
        parts.append(f"You take {'' if forecast.is_certain else 'up to '}{forecast.cost}.")
    parts += [f"You lose {amount} {name}." for name, amount in forecast.spent.items()]
    if forecast.afflictions:
        parts.append(f"You suffer: {', '.join(forecast.afflictions)}.")
    if forecast.cornered_by:
        parts.append(f"You could no longer walk out of {forecast.cornered_by}.")
    return " ".join(parts)
