"""The modes with a cursor on the map: looking, and aiming."""

from collections.abc import Callable
from functools import partial

from roguelike.engine.core.geometry import Point
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.chosen_rolls import InFull
from roguelike.engine.knowledge.forecast import Forecast
from roguelike.engine.knowledge.outcome import try_command
from roguelike.engine.model.entity import Entity
from roguelike.engine.systems.turns.commands import Command
from roguelike.ui.config.keymap import STEPS
from roguelike.ui.fight import inspection
from roguelike.ui.fight.auto import caution
from roguelike.ui.fight.auto.routes import route
from roguelike.ui.fight.choices import STAY, Choices, in_words
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.panel import Extras
from roguelike.ui.fight.play import Mode, Play
from roguelike.ui.fight.pushes import Preview, preview_pushes
from roguelike.ui.fight.uses import Use
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.toolkit.text import Text, spans
from roguelike.ui.widgets.dialogs import Reader, cancels, confirmation

_QUICK_SECONDS = 0.012


def read_about(play: Play, cell: Point) -> None:
    """Open the page about a cell."""
    play.app.push(Reader("Look", inspection.cell_page(play, cell)))


class Cursor(Mode):
    """Moves by the direction keys and the mouse, and jumps between `stops`."""

    def __init__(self, play: Play, stops: list[Point]) -> None:
        self.play = play
        self.stops = stops
        self.cell = stops[0] if stops else play.picture.hero.cell or (0, 0)
        self._previews: dict[Point, Preview] = {}
        self._without_odds: set[Point] = set()

    def preview(self, with_odds: bool) -> Preview:
        """Give the words and the marks on the map for where the cursor is."""
        raise NotImplementedError

    @property
    def stale(self) -> bool:
        return self.cell in self._without_odds

    def refresh(self) -> None:
        self._previews[self.cell] = self.preview(True)
        self._without_odds.discard(self.cell)

    def choose(self, action: str) -> None:
        """React to Enter or a click, which come as `confirm`, or to another action."""
        raise NotImplementedError

    def decorate(self, extras: Extras) -> None:
        if self.cell not in self._previews:
            self.play.unless_interrupted(self.refresh, _QUICK_SECONDS)
        if self.cell not in self._previews:
            quick = self.preview(False)
            waiting: Text = [("Working out the odds…", palette.DIM)]
            self._previews[self.cell] = quick._replace(lines=[*quick.lines, waiting])
            self._without_odds.add(self.cell)
        extras.notice, extras.overlays, extras.marks = self._previews[self.cell]
        extras.cursor = self.cell
        extras.covers_log = True

    def handle(self, event: Input) -> None:
        action = self.play.app.keymap.action(event)
        if cancels(event):
            self.play.mode = None
        elif isinstance(event, Mouse):
            self._point(event)
        elif event.name in ("tab", "backtab"):
            self._cycle(1 if event.name == "tab" else -1)
        elif action in STEPS:
            self._move_to((self.cell[0] + STEPS[action][0], self.cell[1] + STEPS[action][1]))
        else:
            self.choose("confirm" if event in (Key("enter"), Key("space")) else action)

    def _move_to(self, cell: Point | None) -> bool:
        if cell is None or not self.play.picture.contains(cell):
            return False
        self.cell = cell
        return True

    def _point(self, mouse: Mouse) -> None:
        if mouse.action in ("wheel_up", "wheel_down"):
            self._cycle(1 if mouse.action == "wheel_down" else -1)
        elif self._move_to(self.play.panel.arena.cell_at(mouse)) and mouse.action == "click":
            self.choose("confirm")

    def _cycle(self, way: int) -> None:
        if self.stops:
            index = self.stops.index(self.cell) + way if self.cell in self.stops else 0
            self.cell = self.stops[index % len(self.stops)]


class Looking(Cursor):
    """Reading about what is on the map, or choosing where to travel."""

    def __init__(self, play: Play, travel: Callable[[Point], None], travelling: bool) -> None:
        picture = play.picture
        seen = [figure.cell for figure in picture.in_view()]
        seen += [projectile.cell for projectile in picture.projectiles]
        unseen = [figure.cell for figure in picture.figures if not figure.visible]
        loot = [cell for layer in picture.items for cell in layer.cells]
        order = [*loot, picture.hero.cell, *unseen] if travelling else [*seen, *unseen, *loot]
        super().__init__(play, list(dict.fromkeys(cell for cell in order if cell is not None)))
        self.travel = travel
        self.travelling = travelling

    def preview(self, with_odds: bool) -> Preview:
        way = route(self.play.session, self.cell) if self.travelling else []
        dots = [Overlay(at, "•", palette.INFO) for at in way]
        picture, marks = self.play.picture, None
        figure = inspection.figure_at(self.play, self.cell)
        if picture.announced and not self.travelling and figure is not None:
            # Showing one creature's marks alone tells whose they are, without colour too.
            marks = tuple(mark for mark in picture.marks if mark.owner == figure.entity) or None
        if with_odds:
            return Preview(inspection.summary(self.play, self.cell), dots, marks)
        return Preview([inspection.cell_line(self.play, self.cell)], dots, marks)

    def choose(self, action: str) -> None:
        if action == "travel" or (action == "confirm" and self.travelling):
            self.play.mode = None
            self.travel(self.cell)
        elif action in ("confirm", "boss"):
            read_about(self.play, self.cell)
        elif action == "look":
            self.play.mode = None

    def keys(self) -> list[tuple[str, str]]:
        going = [("enter", "go there")]
        reading = [("enter", "read more"), (self.play.app.keymap.key("travel"), "go there")]
        return [*(going if self.travelling else reading), ("tab", "next"), ("escape", "back")]


class Aiming(Cursor):
    """Choosing the cell for an ability. It shows the line, the area and the odds."""

    def __init__(self, play: Play, use: Use, by_fire_key: bool = False) -> None:
        self.play, self.use = play, use
        self._by_fire_key = by_fire_key
        foes = [foe for foe in play.picture.in_view() if foe.hostile]
        cells = [(foe.cell, foe.entity) for foe in foes if foe.cell is not None]
        cells.sort(key=lambda stop: (not self._reaches(stop[0]), stop[1] != play.target))
        super().__init__(play, [cell for cell, _ in cells])

    def _command(self, cell: Point) -> Command:
        return self.use.command(self.play.known, self.play.known.grid.cell(*cell))

    def _refusal(self, cell: Point) -> str | None:
        return self.play.refusal(self._command(cell))

    def _reaches(self, cell: Point) -> bool:
        fight = self.play.known
        clear = self.play.view.clear_shot(fight.hero.position.cell, fight.grid.cell(*cell))
        return clear and self._refusal(cell) is None

    def preview(self, with_odds: bool) -> Preview:
        play, grid = self.play, self.play.known.grid
        hero = play.picture.hero.cell or self.cell
        lines = [self._heading()]
        if self.cell == hero:
            return Preview([*lines, "Move the cursor with the direction keys or the mouse."], [])
        lines.append(self._where())
        start = grid.cell(*hero)
        line = grid.line(start, grid.cell(*self.cell))[:-1]
        overlays = [Overlay(grid.point(start + offset), "·", palette.BRIGHT) for offset in line]
        try:
            refusal = self._refusal(self.cell)
            touched = try_command(play.known, self._command(self.cell), InFull())
            pushes = preview_pushes(play, self._command(self.cell), touched)
        except RuleError as error:
            refusal = str(error)
        if refusal is not None:
            return Preview([*lines, [(refusal, palette.WARNING)]], overlays)
        covered = [grid.point(cell) for cell in dict.fromkeys(touched.cells)]
        overlays += [
            Overlay(cell, glyph, color)
            for cell in covered
            for glyph, color in (("*", palette.BRIGHT), ("", palette.SELECTED))
        ]
        if touched.catches_hero:
            lines.append([("You would be caught in it.", palette.BAD)])
        if covered and self.cell not in covered and not self._reaches(self.cell):
            return Preview([*lines, [("Something is in the way.", palette.WARNING)]], overlays)
        if play.picture.announced:
            landing = grid.point(touched.fight.hero.position.cell)
            overlays += [Overlay(landing, "@ ", palette.INFO, on_top=True)] * (landing != hero)
        if with_odds and play.picture.announced:
            lines[1] = [
                *spans(lines[1]),
                " ",
                *spans(in_words(play.picture, self._forecast(), self.play.believed)),
            ]
        elif with_odds:
            lines += self._odds()
        return Preview(
            lines + pushes.lines,
            overlays + pushes.overlays,
            pushes.marks,
        )

    def _heading(self) -> Text:
        fight = self.play.known
        reach, cost = self.use.reach(fight, fight.grid.cell(*self.cell)), self.use.cost(fight)
        notes = ("" if reach is None else f", range {reach}", cost and f", costs {cost}")
        return [(self.use.title, palette.ACCENT), *notes]

    def _where(self) -> Text:
        return inspection.cell_line(self.play, self.cell)

    def _forecast(self) -> Forecast:
        choices = Choices(self.play.session, {STAY: self._command(self.cell)}, self.play.believed)
        self.play.search(choices)
        return choices.forecasts[STAY]

    def _foe(self) -> Entity | None:
        return self.play.view.creature_at(self.play.known.grid.cell(*self.cell))

    def _odds(self) -> list[Text]:
        fight, foe = self.play.known, self._foe()
        if foe is None:
            return []
        if self.play.in_doubt(foe.id):
            return [inspection.IN_DOUBT]
        compute = partial(odds.of_move, fight, fight.hero, foe, self.use.ability, self.use.item)
        return inspection.odds_line("You", compute, self.play.view.health(foe)[0], True)

    def choose(self, action: str) -> None:
        again = action == self.play.slots.holding(self.use) != "" or self.use.called(action)
        if (again or action in ("confirm", "fire")) and self._refusal(self.cell) is None:
            self.play.mode = None
            self.play.last_aimed = self.use.ability.path
            command = self._command(self.cell)
            if self._by_fire_key and (reason := caution.against(self.play.session, command)):
                hint = "Its quick slot or the inventory still uses it."
                self.play.note(f"{reason} {hint}", palette.WARNING)
            else:
                commit(self.play, self.use, command)

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("enter", self.use.ability.name.lower()),
            ("tab", "next enemy"),
            ("escape", "cancel"),
        ]


def commit(play: Play, use: Use, command: Command) -> None:
    """Use an ability, asking first if its content says that it cannot be undone."""
    if use.ability.confirm and play.refusal(command) is None:
        question = Bestiary(play.session.content, play.known, use.item).fill(use.ability.confirm)
        play.app.push(confirmation(question, partial(play.act, command)))
    else:
        play.act(command)
