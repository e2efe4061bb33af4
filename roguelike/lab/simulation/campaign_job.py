"""Whole runs of a campaign as a job, with a bot that fights and one that chooses in between."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from roguelike.content.plans import Plan
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.statistics import Statistics
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.choices import sites
from roguelike.game.campaign.run import WON, Run, start_run
from roguelike.game.session.fight_setup import FightSetup
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.simulation.amounts import AmountLog, ChunkWithAmounts, append_amounts
from roguelike.lab.simulation.pools import layout_of, pool_size
from roguelike.lab.simulation.trials import Trial, bot_for, play_to_end
from roguelike.lab.stats.hp_lost import share_lost
from roguelike.lab.stats.layouts import Layout, Played
from roguelike.lab.stats.totals import Totals


class Stages(list[dict[str, Any]]):
    """What each stage of a run offered, what was chosen, and how it went. In a CSV it is JSON."""

    def __str__(self) -> str:
        return json.dumps(self, separators=(",", ":"), ensure_ascii=False)


class RunRow(NamedTuple):
    """How one run went."""

    fight: int
    result: str
    fights_won: int
    ended_at: str
    hero_turns: int
    score: int
    rewards: str
    stages: Stages


def _options(camp: Camp) -> dict[str, str]:
    """Give the options of the site or event that the hero went to, each with its YAML's id."""
    deals = sites.deals(camp, sites.place(camp)) if camp.visit.site else []
    return {deal.id: deal.offer.id for deal in deals if not deal.is_ware}


class SimulatedRun:
    """Plays one run, and counts it in some totals."""

    def __init__(self, job: "CampaignJob", number: int, totals: Totals) -> None:
        self._job = job
        self._number = number
        self._totals = totals
        self.amounts: Counter[tuple[str, str]] = Counter()
        self.layouts: list[Layout] = []
        """The generated ones that it was played on."""
        self.hp_lost = 0
        """What its fights lost, added up."""
        self.last_stop = ""
        """The stage of its latest fight."""
        self.last_fight: tuple[Trial, FightSetup]
        """The trial has the mutators of that fight on."""

    def play(self) -> RunRow:
        """Play the run to its end."""
        trial, seed = self._job.trial, derive_seed(self._job.seed, self._number)
        run = start_run(trial.content, trial.encounter, trial.hero, seed)
        dice, stages = seeded(seed), Stages()
        while (way := choose_way(run, dice)) is not None:
            camp = run.go(way)
            arrival = {"hp_in_camp": camp.fight.hero.health.hp, "money": camp.money}
            offered_sites = [site.place.id for site in sites.on_offer(camp)]
            make_camp(camp, dice)
            health, deals = camp.rested().hero.health, _options(camp)
            visit, fight = camp.visit, self._fight(run)
            stages.append(
                {
                    "stage": way.stage.id,
                    "boss": visit.stop,
                    "omen": run.omen(way) or None,
                    "layout": fight.encounter.arenas.index(fight.arena),
                    "bosses": {boss: omen or None for boss, omen in visit.omens.items()},
                    "offered": visit.offers,
                    "picked": visit.picks,
                    "bought": visit.bought,
                    "result": codes.RESULT_NAMES[fight.result],
                    "hero_turns": fight.hero_turns,
                    **arrival,
                    "hp": health.hp,
                    "max_hp": health.maximum,
                    "hp_left": max(0, fight.hero.health.hp),
                    "elite_offered": visit.elite or None,
                    "elite": run.is_elite(way),
                    "feat": visit.feats.get(visit.stop),
                    "feat_done": visit.feat_done,
                    "sites": offered_sites,
                    "site": visit.site or None,
                    "event": visit.event or None,
                    "options": deals,
                    "option": visit.option or None,
                }
            )
        row = self._row(run, stages)
        for at in stages:
            self._note_choice("bosses", at["stage"], at["bosses"], at["boss"], row)
            for group, offers in at["offered"].items():
                self._note_choice("rewards", at["stage"], offers, at["picked"].get(group, ""), row)
            self._note_between(run.plan, at, row)
        if row.ended_at:
            self._totals.note("lost_stages", self.last_stop, self._number)
        return row

    def _fight(self, run: Run) -> Fight:
        trial = self._job.trial.with_more_mutators(run.mutators_for(run.way))
        setup = run.setup()._replace(timed=True)
        self.last_fight = trial, setup
        # Each fight has its own, as its mutators decide how the definitions are numbered.
        statistics = Statistics()
        statistics.begin(self._number)
        fight = setup.open(trial.content, statistics)
        play_to_end(fight, bot_for(trial, setup.encounter), stepwise=False)
        self.hp_lost += share_lost(statistics.taken, fight.hero.health.maximum)
        if self._job.amounts:
            self._note_amounts(statistics, fight)
        assert setup.loadout is not None
        stop, number, totals = run.camp.stop.id, self._number, self._totals
        totals.note("reached", stop, number, fight.result == codes.WON)
        totals.note("turns", stop, number, fight.hero_turns)
        totals.note("levels", stop, number, setup.loadout["level"])
        if pool_size(trial.content, setup.encounter):
            self.layouts.append(layout_of(fight, stop))
        self.last_stop = run.progress.stage
        run.conclude(fight)
        return fight

    def _note_amounts(self, statistics: Statistics, fight: Fight) -> None:
        log, seen = AmountLog(statistics), Totals()
        log.note()
        self.amounts.update({key: column[0] for key, column in log.amounts(fight.book).items()})
        seen.add_statistics(statistics, fight.book)
        for table in ("enemies", "fired"):
            self._totals.add(table, seen[table].items())

    def _row(self, run: Run, stages: Stages) -> RunRow:
        progress, number = run.progress, self._number
        result, score = progress.result or WON, run.score()
        turns = sum(fought.turns for fought in progress.fights)
        self._totals.note("results", codes.RESULT_NAMES.index(result), number, score)
        self._totals.note(f"{result}_turns", turns, number)
        self._totals.note("hp_lost", self.hp_lost, number)
        if result == WON and not self.hp_lost:
            self._totals.note("unhurt", codes.WON, number)
        ended_at = "" if result == WON else stages[-1]["boss"]
        rewards = " ".join(one for at in stages for one in at["picked"].values())
        return RunRow(number, result, len(progress.won), ended_at, turns, score, rewards, stages)

    def _note_between(self, plan: Plan, at: dict[str, Any], row: RunRow) -> None:
        """Count what one stage's row says of HP, its site and event, its elite and its feat."""
        stage, number, totals = at["stage"], self._number, self._totals
        for key in ("hp_in_camp", "hp", "max_hp", "money"):
            totals.note(f"arrival_{key}", stage, number, at[key])
        self._note_choice("sites", stage, at["sites"], at["site"], row)
        if at["event"]:
            options = dict.fromkeys(f"{at['event']}.{one}" for one in at["options"].values())
            chosen = f"{at['event']}.{at['options'].get(at['option'])}"
            self._note_choice("events", stage, options, chosen, row)
        items = [name for name in at["options"] if name in plan.items]
        self._note_choice("rewards", stage, items, at["option"], row)
        if at["elite_offered"]:
            self._note_choice("elites", stage, ["elite"], "elite" if at["elite"] else "", row)
        if at["elite"]:
            totals.note("elite_fights", at["omen"], number, at["result"] == WON)
        if at["feat"]:
            totals.note("feats", at["feat"], number, at["feat_done"])

    def _note_choice(
        self, kind: str, place: str, offered: Iterable[str], chosen: str, row: RunRow
    ) -> None:
        for name in offered:
            table = f"{kind}_{'taken' if name == chosen else 'passed'}"
            self._totals.note(table, f"{place}.{name}", self._number, row.result == WON)


@dataclass(frozen=True)
class CampaignJob:
    """The runs of a campaign by one hero and bot. Each depends on the seed and its number alone."""

    trial: Trial
    seed: int
    rows: bool = False
    variant: str = ""
    amounts: bool = False
    """Whether to look into the fights: for each run's amounts, and what appears and fires."""

    def names(self) -> dict[str, str]:
        """Say whose runs these are."""
        return self.trial.ids(self.variant)

    def run(self, start: int, stop: int) -> Chunk:
        """Play the runs numbered from `start` up to `stop`."""
        chunk = ChunkWithAmounts()
        for number in range(start, stop):
            run = SimulatedRun(self, number, chunk.totals)
            try:
                row = run.play()
            except RuleError as error:
                chunk.error = self.trial.fight_error(error, self.seed, number, self.variant)
                break
            lost_at = None if row.result == WON else run.last_stop
            layouts = tuple(dict(run.layouts).items())
            chunk.played.append(Played(layouts, row.hero_turns, lost_at, run.hp_lost))
            if self.rows:
                chunk.rows.append(row)
            amounts = {key: [amount] for key, amount in run.amounts.items()}
            append_amounts(chunk.amounts, number - start, amounts, 1)
        return chunk
