"""The fight screen: turns keys and clicks into commands, and shows what comes of them."""

from collections.abc import Callable
from functools import partial

from roguelike.bots.assist import attack_command
from roguelike.content.catalog import Content
from roguelike.engine.core.geometry import Point, distance
from roguelike.engine.core.limits import RuleError
from roguelike.engine.systems.turns.commands import WAITING, Command
from roguelike.game.frames import belief
from roguelike.game.session.session import Session
from roguelike.ui.config.keymap import SLOTS, STEPS
from roguelike.ui.fight import dashboard, hints, inspection, pack, reloading
from roguelike.ui.fight.auto import auto_travel, caution
from roguelike.ui.fight.auto.attack_step import best_step
from roguelike.ui.fight.auto.routes import is_flying, step_to
from roguelike.ui.fight.choices import Choices
from roguelike.ui.fight.coaching import Coaching
from roguelike.ui.fight.cursor import Looking, read_about
from roguelike.ui.fight.debug import open_debug
from roguelike.ui.fight.display.animation import STEP_SECONDS
from roguelike.ui.fight.display.panel import Extras
from roguelike.ui.fight.pause import open_pause
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.prospects import Prospects
from roguelike.ui.pages.help import open_help
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.leaving import quitting
from roguelike.ui.widgets.screen import Screen
from roguelike.wording import counted

_AUTO_SECONDS = 0.02
_PAUSE_SECONDS = 0.05
_ROOMY_ROWS = 38
_AFTER_THE_END = ("look", "inventory", "hero", "boss", "log", "undo", "debug", "help", "quit")


class FightScreen(Screen):
    """Calls `on_end` when the player has seen the result, and `on_leave` for the title screen."""

    def __init__(
        self,
        session: Session,
        on_end: Callable[[], None],
        on_leave: Callable[[], None],
        reload: Callable[[], Content] | None = None,
    ) -> None:
        self.session = session
        self._on_end = on_end
        self._on_leave = on_leave
        self._reload = reload
        self._auto_action: auto_travel.AutoAction | None = None
        self._coaching: Coaching | None = None
        self._hovered: Point | None = None
        self._warned_of: Point | None = None

    def opened(self) -> None:
        self.play = Play(self.app, self.session)
        self._details = dashboard.Details(self.play)
        self._prospects = Prospects(self.play)
        self._actions = self._make_actions()
        self._reloader = None
        if self._reload is not None and self.session.content.resolved.files:
            self._reloader = reloading.Reloader(self.play, self._reload)

    def _make_actions(self) -> dict[str, Callable[[], object]]:
        play = self.play
        return {
            **{way: partial(self._step, offset) for way, offset in STEPS.items()},
            **{verb: partial(pack.open_uses, play, verb) for verb in pack.VERBS},
            **{slot: partial(pack.use_slot, play, slot) for slot in SLOTS},
            "wait": partial(play.act, WAITING),
            "rest": lambda: self._set_out(auto_travel.Rest(self.session)),
            "attack": self._attack,
            "fire": partial(pack.fire, play),
            "look": partial(self._look, False),
            "believe": play.believe_next,
            "travel": partial(self._look, True),
            "inventory": partial(pack.open_inventory, play),
            "equip": partial(pack.open_gear, play),
            "abilities": partial(pack.open_abilities, play),
            "hero": lambda: self.app.push(Reader("You", inspection.hero_page(play))),
            "boss": lambda: self.app.push(Reader(play.picture.title, inspection.fight_page(play))),
            "log": self._open_log,
            "coach": self._toggle_coach,
            "undo": self._undo,
            "debug": partial(open_debug, play),
            "help": partial(open_help, self.app),
            "menu": partial(open_pause, play, self._on_leave),
            "quit": quitting(self.app),
        }

    def handle(self, event: Input) -> None:
        play = self.play
        if not (isinstance(event, Mouse) and event.action == "move"):
            play.panel.skip()
            self._hovered = None
            if self._auto_action is not None:
                self._auto_action = None
                return
        if play.mode is not None:
            play.mode.handle(event)
        elif isinstance(event, Mouse):
            self._handle_mouse(event)
        else:
            self._handle_key(event)

    def failed(self, error: RuleError) -> None:
        self.play.mode = self._auto_action = self._coaching = None
        self.play.note(f"A fault in the rules: {error}", palette.BAD)

    def _handle_key(self, key: Key) -> None:
        action = self.app.keymap.action(key)
        over = self.session.over
        if action not in STEPS:
            self._warned_of = None
        if over and key.name in ("enter", "space", "escape"):
            self._on_end()
        elif action and (not over or action in _AFTER_THE_END):
            self._actions[action]()
        elif key.name == "enter" and self._coaching and self._coaching.best:
            self.play.act(self._coaching.best)
        elif not over and key.name not in ("enter", "space", "ctrl+l"):
            self.play.note(
                f"That key does nothing. {self.app.keymap.label('help')} lists the keys."
            )

    def _handle_mouse(self, mouse: Mouse) -> None:
        cell = self.play.panel.arena.cell_at(mouse)
        cell = cell if cell is not None and self.play.picture.contains(cell) else None
        if mouse.action == "move":
            self._hovered = cell
        elif mouse.action == "wheel_up":
            self._open_log()
        elif cell is not None and mouse.action == "right_click":
            read_about(self.play, cell)
        elif cell is not None and mouse.action == "click" and not self.session.over:
            self._travel(cell)

    def _step(self, offset: Point) -> None:
        x, y = self.play.picture.hero.cell or (0, 0)
        self._move(step_to(self.session, (x + offset[0], y + offset[1])))

    def _move(self, command: Command) -> None:
        """Step or attack. A step onto a known trap is asked for twice, unless the pad prices it."""
        picture, grid = self.play.picture, self.play.known.grid
        cell = grid.point(command.cell)
        warned, self._warned_of = self._warned_of, None
        unwarned = warned != cell and not picture.announced
        if picture.contains(cell) and unwarned and not is_flying(self.session):
            look = picture.terrain_at(cell)
            if "hazard" in look.flags and self.session.view.creature_at(command.cell) is None:
                self._warned_of = cell
                words = f"That step is onto the {look.name}. Do it again to step there."
                self.play.note(words, palette.WARNING)
                return
        self.play.act(command)

    def _attack(self) -> None:
        if self.play.steps is not None:
            self._attack_by_step(self.play.steps)
            return
        outcome = attack_command(self.play.view, self.play.target)
        if outcome is None:
            self.play.note("You see no way to reach an enemy.")
        elif reason := caution.against(self.session, outcome):
            self.play.note(f"{reason} A direction key still acts.", palette.WARNING)
        elif outcome is WAITING:
            self.play.note("You cannot move, and wait.")
            self.play.act(outcome)
        else:
            self.play.act(outcome)

    def _attack_by_step(self, steps: Choices) -> None:
        command = best_step(self.play, steps)
        if command is None:
            self.play.note("No step is safe. Choose one, or use an ability.", palette.WARNING)
        else:
            self.play.act(command)

    def _travel(self, goal: Point) -> None:
        steps = distance(goal, self.play.picture.hero.cell)
        if steps == 1:
            self._move(step_to(self.session, goal))
        elif steps and not self.session.over:
            self._set_out(auto_travel.Travel(self.session, goal))

    def _set_out(self, auto_action: auto_travel.AutoAction) -> None:
        self._auto_action = auto_action
        self._run_auto_action(auto_action)

    def _run_auto_action(self, auto_action: auto_travel.AutoAction) -> None:
        outcome = auto_action.next()
        if isinstance(outcome, str):
            self.play.note(outcome)
        stopped = isinstance(outcome, str) or not self.play.act(outcome)
        if stopped or self.session.over or self.play.panel.log.has_news:
            self._auto_action = None

    def _look(self, travelling: bool) -> None:
        self.play.mode = Looking(self.play, self._travel, travelling)

    def _open_log(self) -> None:
        faults: list[Text] = [[(fault, palette.BAD)] for fault in self._faults()]
        self.app.push(Reader("Log", [*self.play.panel.log.paragraphs(), *faults], at_end=True))

    def _toggle_coach(self) -> None:
        if self.session.practice:
            self._coaching = None if self._coaching else Coaching(self.play)
        else:
            self.play.note("The coach advises only in Practice.")

    def _undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self.play.reset()
            self.play.note("You take that back.")
        elif self.session.practice:
            self.play.note("There is nothing to take back.")
        else:
            self.play.note("Only Practice lets you take a turn back.")

    def _faults(self) -> list[str]:
        return self._reloader.faults if self._reloader else []

    def _background_tasks(self) -> list[tuple[float, Callable[[], None]]]:
        """List what there is to do without input, each with its delay, the most urgent first."""
        tasks: list[tuple[float, Callable[[], None]]] = []
        if self.play.panel.animating:
            return [(STEP_SECONDS, self.play.panel.step)]
        if self._auto_action is not None:
            resting = isinstance(self._auto_action, auto_travel.Rest)
            return [
                (
                    0.0 if resting else _AUTO_SECONDS,
                    partial(self._run_auto_action, self._auto_action),
                )
            ]
        if self._coaching and self._coaching.thinking:
            tasks.append((0.0, self._coaching.think))
        mode = self.play.mode
        if mode is not None and mode.stale:
            return [(0.0, partial(self.play.unless_interrupted, mode.refresh))]
        steps = self.play.steps
        if steps is not None and not steps.finished:
            search = partial(self.play.search, steps)
            return [*tasks, (0.0, partial(self.play.unless_interrupted, search))]
        for slow in (self._prospects, self._details):
            if slow.stale:
                tasks.append((_PAUSE_SECONDS, partial(self.play.unless_interrupted, slow.refresh)))
                break
        if self._reloader:
            tasks.append((reloading.POLL_SECONDS, self._reloader.poll))
        return tasks

    def tick_delay(self) -> float | None:
        return min((delay for delay, _ in self._background_tasks()), default=None)

    def tick(self) -> None:
        for _, task in self._background_tasks():
            task()

    def draw(self, canvas: Canvas) -> None:
        play = self.play
        gear = dashboard.gear(play, canvas.height >= _ROOMY_ROWS) + dashboard.mutators(play)
        extras = Extras(gear=gear, foe=play.foe, wants_details=True, believed=play.believed)
        extras.briefing = [f"Hint: {play.hints.text}"] if play.hints.text else []
        extras.outlook = self._prospects.outlook()
        extras.slot_rows = dashboard.slot_rows(play)
        extras.more = f"{self.app.keymap.label('log')} for more"
        if play.steps is not None:
            extras.pad = play.steps.pad("Your steps", self.app.keymap)
        if play.mode is not None:
            play.mode.decorate(extras)
        else:
            extras.notes = play.steps.notes() if play.steps else ()
            self._decorate(extras)
        spaces = play.panel.draw(canvas.region(0, 0, rows=canvas.height - 1), extras)
        dashboard.draw_slots(spaces.slots, play)
        self._details.draw(spaces.details, extras.cursor)
        canvas.keys(canvas.height - 1, play.mode.keys() if play.mode else self._keys())

    def _decorate(self, extras: Extras) -> None:
        play, faults = self.play, self._faults()
        if faults:
            heading = f"{counted(len(faults), 'fault')} in the mod; the old version keeps running."
            extras.notice = [[(heading, palette.BAD)], *faults]
            extras.covers_log = True
        elif self.session.over:
            extras.notice = [dashboard.verdict(play)]
        elif self._hovered is not None and play.picture.contains(self._hovered):
            extras.notice, extras.cursor = (
                [inspection.cell_line(play, self._hovered)],
                self._hovered,
            )
        elif self._coaching is not None:
            self._coaching.decorate(extras)
        elif self.app.settings.hints:
            healing_hint = hints.healing_hint(play.known, self.app.keymap, play.slots, play.uses)
            hint: Text = [("Hint: ", palette.INFO), (play.hints.text, palette.BRIGHT)]
            lines = (([(healing_hint, palette.WARNING)], healing_hint), (hint, play.hints.text))
            extras.notice = [line for line, words in lines if words]

    def _keys(self) -> list[tuple[str, str]]:
        key = self.app.keymap.key
        undo = [(key("undo"), "undo")] if self.session.can_undo else []
        if self._auto_action is not None:
            return [("escape", "stop")]
        if self.session.over:
            return [("enter", "go on"), *undo, (key("log"), "log"), (key("look"), "look")]
        offers = [(key("help"), "help"), (key("attack"), "attack"), (key("look"), "look")]
        if self.play.steps is not None and belief.candidates(self.play.picture):
            offers.insert(1, (key("believe"), "which is real"))
        if self._faults():
            offers.append((key("log"), "all faults"))
        if self._coaching is not None:
            offers += [("enter", "follow advice"), (key("coach"), "dismiss coach"), *undo]
        announced = self.play.picture.announced
        offers.append((key("abilities"), "abilities") if announced else (key("inventory"), "items"))
        if announced:
            offers.append((key("hero"), "you"))
        elif any(use.aimed for use in self.play.uses):
            offers.append((key("fire"), "fire"))
        offers.append((key("wait"), "wait"))
        if self.session.practice and self._coaching is None:
            offers += [(key("coach"), "coach"), *undo]
        extra = ("boss", "log") if announced else ("abilities", "travel", "rest", "log", "boss")
        return [*offers, (key("menu"), "menu"), *((key(action), action) for action in extra)]
