"""Who fights whom, and the playing of one such fight."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from roguelike.bots.bot import Bot, FunctionBot
from roguelike.bots.runner import BotRunner, play_out
from roguelike.bots.search.planner import Planner
from roguelike.content.catalog import Content
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.content.origin import options_for
from roguelike.content.placement import Placement, checked_placement, placement_at, stage_mutators
from roguelike.content.plans import Plan
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Phase
from roguelike.engine.model.encounter import Matchup
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import Observer
from roguelike.engine.new_fight import new_fight
from roguelike.engine.systems.turns.commands import Command
from roguelike.errors import UsageError
from roguelike.game.builds.pool import Builds, builds_for
from roguelike.game.campaign.run import hero_for, heroes_of
from roguelike.game.session.fight_setup import find_phase
from roguelike.lab.execution.interrupts import abandon_if_pressed
from roguelike.lab.execution.jobs import FightError, PackedContent, with_more_mutators
from roguelike.lab.simulation import public_view
from roguelike.lab.simulation.public_command import to_engine
from roguelike.lab.simulation.public_view import BotFunction
from roguelike.lab.stats.intervals import Interval
from roguelike.wording import command_line


@dataclass(frozen=True)
class Trial:
    """An encounter, a hero and a bot, by their ids in some content."""

    packed_content: PackedContent
    encounter: str
    hero: str
    bot: str | BotFunction = DEFAULT_BOT
    phase: str | None = None
    is_campaign: bool = False
    """Whether `encounter` is the id of a campaign. Each of the trial's fights is then a run."""
    placement: Placement | None = None
    """The stage that was asked for. Its mutators are on."""
    builds: Builds | None = None
    """What the hero brings, if not its own gear and the par."""

    @property
    def stage(self) -> int | None:
        """The stage that was asked for, or else that of its builds."""
        placement = self.placement or (self.builds and self.builds.placement)
        return placement.stage if placement else None

    @property
    def content(self) -> Content:
        """The content that the ids refer to."""
        return self.packed_content.content

    @property
    def bot_name(self) -> str:
        """What to call the bot."""
        if isinstance(self.bot, str):
            return self.bot
        return getattr(self.bot, "__name__", type(self.bot).__name__)

    @property
    def section(self) -> str:
        """The section of the content that `encounter` is in."""
        return "campaigns" if self.is_campaign else "encounters"

    @property
    def unit(self) -> str:
        """The noun for what its batches count."""
        return "run" if self.is_campaign else "fight"

    @property
    def band(self) -> Interval | None:
        """The win rates that its encounter is meant to have, if it states any."""
        return None if self.is_campaign else self.content.model("encounters", self.encounter).band

    @property
    def encounters(self) -> list[str]:
        """Its encounter, or each one that a run of its campaign can meet."""
        if not self.is_campaign:
            return [self.encounter]
        route = self.content.campaign(self.encounter).route
        return list(dict.fromkeys(stop.encounter for stop in route.values()))

    @property
    def searches(self) -> bool:
        """Whether its bot searches, which costs hundreds of times more than fixed moves."""
        bot = self.bot
        return isinstance(bot, str) and self.content.model("bots", bot).rollouts is not None

    @property
    def advised_bot(self) -> str:
        """The bot whose moves `solve` looks at. A custom bot gets tactics through `View.ask`."""
        return self.bot if isinstance(self.bot, str) else DEFAULT_BOT

    @property
    def is_staged(self) -> bool:
        """Whether it is of a campaign with stages."""
        return self.is_campaign and self.content.campaign(self.encounter).draws_bosses

    @property
    def uses_par(self) -> bool:
        """Whether an encounter's par has a say in what the hero brings."""
        return not self.is_campaign or self.content.campaign(self.encounter).catches_up

    def with_more_mutators(self, names: tuple[str, ...]) -> "Trial":
        """Give the trial with the mutators that one fight of a run has on."""
        if not names:
            return self
        return replace(self, packed_content=with_more_mutators(self.packed_content, names))

    def ids(self, variant: str = "") -> dict[str, str]:
        """Say whose fights these are, in rows, traces and errors."""
        ids = {"encounter": self.encounter, "hero": self.hero, "bot": self.bot_name}
        return ids | {"variant": variant} if variant else ids

    def command(self, name: str, seed: int, *more: str) -> str:
        """Write a command of the lab that plays this trial's fights, on this very content."""
        words = ["bossrush", name, self.encounter, "--hero", self.hero]
        usual = self.bot_name == DEFAULT_BOT == self.content.own_bot(self.section, self.encounter)
        words += [] if usual else ["--bot", self.bot_name]
        words += [] if self.phase is None else ["--phase", self.phase]
        words += [] if self.placement is None else ["--stage", str(self.placement.stage)]
        return command_line([*words, "--seed", str(seed), *more, *options_for(self.content)])

    def fight_error(
        self, error: RuleError, seed: int, number: int, variant: str = ""
    ) -> FightError:
        """Add to a rule's error the fight in which it happened."""
        return FightError(str(error), ", ".join(self.ids(variant).values()), seed, number)


def takes_tactics(trial: Trial) -> bool:
    """Tell whether a trial's bot follows an encounter's tactics."""
    return isinstance(trial.bot, str) and bool(trial.content.model("bots", trial.bot).heeds_tactics)


def needs_tactics(trial: Trial) -> bool:
    """Tell whether a trial's bot follows tactics, and has no search to make up for poor ones."""
    return takes_tactics(trial) and not trial.searches


def plan_trials(
    content: Content,
    encounter: str,
    hero: str | None = None,
    bot: str | BotFunction | None = None,
    phase: str | None = None,
    stage: int | None = None,
) -> list[Trial]:
    """Check the ids and give a trial for each matchup. Encounter and hero may each be `all`.

    With no bot given, each encounter is played by its own.
    """
    packed_content = PackedContent(content)
    places = content.ids("encounters") if encounter == "all" else [encounter]
    trials = [
        Trial(packed_content, matchup.encounter.id, matchup.hero.id, player, phase)
        for place in places
        for player in [_chosen_bot(content, "encounters", place, bot)]
        for each in (content.heroes_offered(place) if hero == "all" else [hero])
        for matchup in [content.matchup(place, each)]
    ]
    return [checked(trial if stage is None else at_stage(trial, stage)) for trial in trials]


def at_stage(trial: Trial, stage: int) -> Trial:
    """Move an encounter's trial to a stage of its campaign. `checked` must follow."""
    placement = placement_at(trial.content, trial.encounter, trial.hero, stage)
    return replace(trial, placement=placement)


def _chosen_bot(
    content: Content, section: str, name: str, bot: str | BotFunction | None
) -> str | BotFunction:
    chosen = content.own_bot(section, name) if bot is None else bot
    return content.known("bots", chosen) if isinstance(chosen, str) else chosen


def names_a_campaign(content: Content, name: str) -> bool:
    """Tell whether an id is a campaign's. An encounter with the same id comes first."""
    name = name.casefold()
    return name in content.ids("campaigns") and name not in content.ids("encounters")


def fights_at(trial: Trial, stage: int) -> list[Trial]:
    """Give a trial for each boss of one stage of a campaign's trial."""
    placement = checked_placement(trial.content, trial.encounter, stage)
    fight = replace(trial, is_campaign=False, placement=placement)
    bosses = trial.content.campaign(trial.encounter).stages[stage - 1].bosses
    return [checked(replace(fight, encounter=boss)) for boss in bosses]


def plan_runs(
    content: Content,
    campaign: str,
    hero: str | None = None,
    bot: str | BotFunction | None = None,
    phase: str | None = None,
    stage: int | None = None,
) -> list[Trial]:
    """Check the ids, and give a campaign's trial for one hero, or for each with `all`."""
    if stage is not None:
        raise UsageError(f"A stage is for an encounter, and `{campaign}` is a campaign.")
    content = content.for_campaign(campaign)
    plan = _campaign_with_route(content, campaign)
    packed_content = PackedContent(content)
    bot = _chosen_bot(content, "campaigns", plan.id, bot)
    heroes = heroes_of(content, plan) if hero == "all" else [hero_for(content, plan, hero)]
    return [
        checked(Trial(packed_content, plan.id, each, bot, phase, is_campaign=True))
        for each in heroes
    ]


def _campaign_with_route(content: Content, campaign: str) -> Plan:
    plan = content.campaign(campaign)
    if not plan.route:
        raise UsageError(f"`{campaign}` has no route to run. Name an encounter, or `all`.")
    return plan


def checked(trial: Trial) -> Trial:
    """Give a trial back, with its hero's form and builds. Raise UsageError if it is unplayable."""
    if not trial.is_campaign:
        if trial.placement is not None:
            trial = _with_stage_mutators(trial, trial.placement)
        hero = resolve_trial(trial).matchup.hero.id
        builds = builds_for(trial.content, trial.encounter, hero, trial.placement, trial.builds)
        return replace(trial, hero=hero, builds=builds)
    if trial.phase is not None:
        raise UsageError(f"A phase is for an encounter, and `{trial.encounter}` is a campaign.")
    plan = _campaign_with_route(trial.content, trial.encounter)
    hero = hero_for(trial.content, plan, trial.hero)
    for stop in plan.route.values():
        bot_for(trial, stop.encounter)
    return replace(trial, hero=hero)


def _with_stage_mutators(trial: Trial, placement: Placement) -> Trial:
    content = trial.content
    if set(wanted := stage_mutators(content, placement)) <= set(content.mutators):
        return trial
    if not set(content.mutators_of(placement.campaign)) <= set(content.mutators):
        trial = replace(
            trial, packed_content=PackedContent(content.for_campaign(placement.campaign))
        )
    return trial.with_more_mutators(wanted)


@dataclass(frozen=True)
class ResolvedTrial:
    """A trial whose ids have been looked up."""

    matchup: Matchup
    phase: Phase | None
    bot: Bot
    find_bot: Callable[[str], Bot]
    builds: Builds | None = None

    def open(self, seed: int, number: int, observer: Observer) -> Fight:
        """Start the fight with this number in a batch."""
        seed = derive_seed(seed, number)
        loadout = None if self.builds is None else self.builds.for_seed(seed)
        return new_fight(self.matchup, seed, observer, loadout, self.phase)

    def play(self, seed: int, number: int, observer: Observer, *, stepwise: bool = True) -> Fight:
        """Play the fight with this number in a batch."""
        fight = self.open(seed, number, observer)
        play_to_end(fight, self.bot, stepwise=stepwise)
        return fight


def play_to_end(fight: Fight, bot: Bot, *, stepwise: bool) -> None:
    """Let a bot finish a fight. One compiled loop is quicker, but does not notice Ctrl-C."""
    is_slow = isinstance(bot, Planner)
    if not (stepwise or is_slow):
        play_out(fight, bot)
        return
    runner = BotRunner(fight, bot)
    while fight.result == codes.ONGOING:
        if is_slow:
            abandon_if_pressed()
        runner.step()


def resolve_trial(trial: Trial) -> ResolvedTrial:
    """Look a trial's ids up. Raise UsageError for one that is unknown."""
    matchup = trial.content.matchup(trial.encounter, trial.hero)
    phase = find_phase(trial.content, matchup.encounter, trial.phase)
    find_bot = partial(trial.packed_content.bot, encounter=trial.encounter)
    return ResolvedTrial(matchup, phase, bot_for(trial, trial.encounter), find_bot, trial.builds)


def bot_for(trial: Trial, encounter: str) -> Bot:
    """Give the trial's bot, ready to play an encounter."""
    return bot_among(trial, partial(trial.packed_content.bot, encounter=encounter))


def bot_among(trial: Trial, find_bot: Callable[[str], Bot]) -> Bot:
    """Give the trial's bot, where `find_bot` gives each of the content's that it is or asks."""
    function = trial.bot
    if isinstance(function, str):
        return find_bot(function)

    def choose(view: View) -> Command:
        try:
            return to_engine(view, function(public_view.View(view, trial.packed_content, find_bot)))
        except UsageError as error:
            raise RuleError(f"the bot failed on turn {view.hero_turns}: {error}") from error

    return FunctionBot(choose)
