"""Who fights whom, and the playing of one such fight."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from roguelike.bots.bot import Bot
from roguelike.bots.runner import Runner, play_out
from roguelike.content.bots.models import DEFAULT_BOT
from roguelike.content.catalog import Content
from roguelike.engine import codes
from roguelike.engine.commands import Command, perform
from roguelike.engine.definitions import Form
from roguelike.engine.dice import derive_seed
from roguelike.engine.encounter import Matchup
from roguelike.engine.fight import Fight
from roguelike.engine.limits import RuleError
from roguelike.engine.opening import new_fight
from roguelike.engine.sink import Sink
from roguelike.engine.view import View
from roguelike.errors import UsageError
from roguelike.game.terms import find_phase
from roguelike.lab import scene
from roguelike.lab.scene import Policy
from roguelike.lab.work import Cargo

_MAX_FREE_COMMANDS = 1000


@dataclass(frozen=True)
class Trial:
    """An encounter, a hero and a bot, by their ids in some content."""

    cargo: Cargo
    encounter: str
    hero: str
    bot: str | Policy = DEFAULT_BOT
    phase: str | None = None

    @property
    def content(self) -> Content:
        """The content that the ids refer to."""
        return self.cargo.content

    @property
    def bot_name(self) -> str:
        """What to call the bot."""
        if isinstance(self.bot, str):
            return self.bot
        return getattr(self.bot, "__name__", type(self.bot).__name__)


def plan_trials(
    content: Content,
    encounter: str,
    hero: str | None = None,
    bot: str | Policy = DEFAULT_BOT,
    phase: str | None = None,
) -> list[Trial]:
    """Check the ids and give a trial for each matchup. Encounter and hero may each be `all`."""
    cargo = Cargo(content)
    bot = content.known("bots", bot) if isinstance(bot, str) else bot
    places = content.ids("encounters") if encounter == "all" else [encounter]
    trials = [
        Trial(cargo, matchup.encounter.id, matchup.hero.id, bot, phase)
        for place in places
        for each in (content.heroes_for(place) if hero == "all" else [hero])
        for matchup in [content.matchup(place, each)]
    ]
    for trial in trials:
        stage(trial)
    return trials


@dataclass(frozen=True)
class Stage:
    """A trial whose ids have been looked up."""

    matchup: Matchup
    phase: Form | None
    bot: Bot | Policy
    find_bot: Callable[[str], Bot]

    def open(self, seed: int, number: int, sink: Sink) -> Fight:
        """Start the fight with this number in a batch."""
        return new_fight(self.matchup, derive_seed(seed, number), sink, None, self.phase)

    def view(self, fight: Fight) -> scene.View:
        """Give a custom bot's view of a fight."""
        return scene.View(View(fight), self.find_bot)

    def commands(self, fight: Fight) -> Iterator[Command]:
        """Play a fight to its end, giving each command once it has been carried out."""
        if isinstance(self.bot, Bot):
            runner = Runner(fight, self.bot)
            while fight.result == codes.ONGOING:
                yield runner.step()
        else:
            yield from _follow_policy(fight, self.view(fight), self.bot)

    def play(self, seed: int, number: int, sink: Sink, *, stepwise: bool = True) -> Fight:
        """Play a fight to its end. In one compiled loop it is quicker, but deaf to Ctrl-C."""
        fight = self.open(seed, number, sink)
        if isinstance(self.bot, Bot) and not stepwise:
            play_out(fight, self.bot)
        else:
            deque(self.commands(fight), maxlen=0)
        return fight


def stage(trial: Trial) -> Stage:
    """Look a trial's ids up. Raise UsageError for one that is unknown."""
    matchup = trial.content.matchup(trial.encounter, trial.hero)
    phase = find_phase(trial.content, matchup.encounter, trial.phase)
    find_bot = partial(trial.cargo.bot, encounter=trial.encounter)
    bot = find_bot(trial.bot) if isinstance(trial.bot, str) else trial.bot
    return Stage(matchup, phase, bot, find_bot)


def _follow_policy(fight: Fight, view: scene.View, policy: Policy) -> Iterator[Command]:
    """Play a fight with a custom bot, whose mistakes are errors rather than lost turns."""
    free_commands = 0
    while fight.result == codes.ONGOING:
        turns = fight.hero_turns
        try:
            command = policy(view)
        except UsageError as error:
            raise RuleError(f"the bot failed on turn {turns}: {error}") from error
        if not isinstance(command, Command):
            raise RuleError(f"the bot returned {command!r}, which is not a Command")
        refusal = perform(fight, command)
        if refusal is not None:
            raise RuleError(f"the bot's command on turn {turns} was refused: {refusal}")
        free_commands = free_commands + 1 if fight.hero_turns == turns else 0
        if free_commands > _MAX_FREE_COMMANDS:
            raise RuleError(f"the bot gave {_MAX_FREE_COMMANDS:,} commands that took no time")
        yield command
