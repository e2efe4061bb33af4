"""Whole runs of a campaign as a job, with a bot that fights and one that chooses in between."""

from dataclasses import dataclass
from typing import NamedTuple

from roguelike.bots.runner import play_out
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.observers.statistics import Statistics
from roguelike.game.campaign.camp_bot import choose_stop, make_camp
from roguelike.game.campaign.progress import Progress, Visit
from roguelike.game.campaign.run import Run
from roguelike.game.session.fight_setup import FightSetup
from roguelike.lab.execution.jobs import Chunk, FightError
from roguelike.lab.simulation.amounts import AmountLog, ChunkWithAmounts
from roguelike.lab.simulation.trials import Trial, bot_for
from roguelike.lab.stats.totals import Totals


class RunRow(NamedTuple):
    """How one run went."""

    fight: int
    result: str
    fights_won: int
    ended_at: str
    hero_turns: int
    score: int
    rewards: str


@dataclass(frozen=True)
class CampaignJob:
    """The runs of a campaign by one hero and bot. Each depends on the seed and its number alone."""

    trial: Trial
    seed: int
    rows: bool = False
    variant: str = ""
    amounts: bool = False
    """Whether to look into the fights: for each run's amounts, and for the enemies that appear."""

    def names(self) -> dict[str, str]:
        """Say whose runs these are."""
        return self.trial.ids(self.variant)

    def run(self, start: int, stop: int) -> Chunk:
        """Play the runs numbered from `start` up to `stop`."""
        chunk = ChunkWithAmounts()
        statistics = Statistics()
        log = AmountLog(statistics)
        for number in range(start, stop):
            try:
                row, _ = self.play(number, chunk.totals, statistics if self.amounts else SILENT)
            except RuleError as error:
                where = ", ".join(self.names().values())
                chunk.error = FightError(str(error), where, self.seed, number)
                break
            if self.rows:
                chunk.rows.append(row)
            if self.amounts:
                log.note()
        if self.amounts:
            book, seen = self.trial.content.book, Totals()
            seen.add_statistics(statistics, book)
            chunk.totals.add("enemies", seen["enemies"].items())
            chunk.amounts = log.amounts(book)
        return chunk

    def play(
        self, number: int, totals: Totals, observer: Observer = SILENT
    ) -> tuple[RunRow, FightSetup]:
        """Play one run and count it. Give its row, and the setup of its last fight."""
        trial = self.trial
        progress = Progress(
            campaign=trial.encounter, hero=trial.hero, seed=derive_seed(self.seed, number)
        )
        run = Run(trial.content, progress)
        dice = seeded(progress.seed)
        visits: dict[str, Visit] = {}
        while not progress.result and (stop := choose_stop(run)) is not None:
            camp = run.go(stop)
            make_camp(camp, dice)
            visits[stop.id] = camp.visit
            if isinstance(observer, Statistics):
                observer.begin(number)
            setup = run.setup()._replace(timed=True)
            fight = setup.open(trial.content, observer)
            play_out(fight, bot_for(trial, stop.encounter))
            totals.note("reached", stop.id, number, fight.result == codes.WON)
            totals.note("turns", stop.id, number, fight.hero_turns)
            totals.note("levels", stop.id, number, camp.fight.hero.progress.level)
            run.conclude(fight)
        result = progress.result or codes.RESULT_NAMES[codes.WON]
        code = codes.RESULT_NAMES.index(result)
        score = run.score()
        turns = sum(fought.turns for fought in progress.fights)
        totals.note("results", code, number, score)
        totals.note(f"{result}_turns", turns, number)
        for place, visit in visits.items():
            for offer in visit.offers:
                table = "taken" if offer == visit.reward else "passed"
                totals.note(table, f"{place}.{offer}", number, code == codes.WON)
        ended_at = "" if code == codes.WON else list(visits)[-1]
        rewards = " ".join(visit.reward for visit in visits.values())
        return RunRow(number, result, len(progress.won), ended_at, turns, score, rewards), setup
