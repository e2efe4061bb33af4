"""Adding up the studies of a batch's fights."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from roguelike.engine.core.geometry import Point
from roguelike.lab.execution.batches import Listener
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.rating.result import BotRating, Harm, HurtCells, Play, Stalling
from roguelike.lab.rating.rule_job import RuleTest
from roguelike.lab.rating.studied_job import StudiedChunk, StudiedJob, Study
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.pools import smallest_pool
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.ratios import grouped_share


class StudiedBatch(FightBatch):
    """One bot's fights, with their studies. Runs have none."""

    def __init__(self, job: StudiedJob | CampaignJob, export: Listener) -> None:
        super().__init__(job, 0, export, keep_rows=False)
        self.studies: list[Study] = []

    def _hear(self, chunk: Chunk) -> None:
        super()._hear(chunk)
        if isinstance(chunk, StudiedChunk):
            self.studies += chunk.studies

    def rating(self) -> BotRating:
        """Say how the bot fared."""
        hits = sum(len(study.hits) for study in self.studies)
        unannounced = self._share(_unannounced, hits) if self.studies else None
        figures = Estimate(self.win_rate, self.interval), self.hp_lost, self.unhurt
        return BotRating(self.fights, self.timeouts, *figures, unannounced, _harms(self.studies))

    def play(self, rules: list[RuleTest]) -> Play:
        """Say how the planner fought."""
        studies = self.studies
        judged = sum(study.judged for study in studies)
        turns = [study.turns for study in studies]
        dealt = sum((study.dealt for study in studies), Counter[str]())
        ranked = sorted(dealt, key=lambda rule: (-dealt[rule], rule))
        return Play(
            statistics.median(turns),
            self._share(lambda study: (study.decisions, study.judged), judged),
            judged,
            self._share(lambda study: (study.steps_back, study.turns), sum(turns)),
            {rule: self._dealt_by(rule) for rule in ranked},
            _stalling(studies),
            rules,
            frozenset(self.totals["fired"]),
        )

    def _dealt_by(self, rule: str) -> Estimate:
        blows = sum(study.blows for study in self.studies)
        return self._share(lambda study: (study.dealt[rule], study.dealt.total()), blows)

    def _share(self, counts: Callable[[Study], tuple[int, int]], things: int) -> Estimate:
        """Each fight is a group, or each layout if they are a few of the many that could be."""
        by_layout = smallest_pool(self.trial) is not None
        parts, wholes = Counter[int](), Counter[int]()
        for number, study in enumerate(self.studies):
            part, whole = counts(study)
            group = study.layout if by_layout else number
            parts[group] += part
            wholes[group] += whole
        return grouped_share([(parts[group], wholes[group]) for group in wholes], things)


def _unannounced(study: Study) -> tuple[int, int]:
    hits = study.hits
    return sum(hit.amount for hit in hits if not hit.announced), sum(hit.amount for hit in hits)


def _harms(studies: Sequence[Study]) -> dict[str, Harm]:
    taken, unannounced = Counter[str](), Counter[str]()
    for study in studies:
        for hit in study.hits:
            taken[hit.rule] += hit.amount
            unannounced[hit.rule] += 0 if hit.announced else hit.amount
    return {
        rule: Harm(amount / len(studies), unannounced[rule] / len(studies))
        for rule, amount in taken.most_common()
    }


def hurt_cells(studies: Sequence[Study]) -> HurtCells | None:
    """Add up where the hero was hurt, if it was."""
    layouts: defaultdict[int, Counter[Point]] = defaultdict(Counter)
    for study in studies:
        for hit in study.hits:
            layouts[study.layout][hit.cell] += hit.amount
    if not layouts:
        return None
    worst = max(layouts, key=lambda layout: layouts[layout].total())
    return HurtCells(worst, sum(study.layout == worst for study in studies), layouts[worst])


def _stalling(studies: Sequence[Study]) -> Stalling:
    stalls = [study.stall for study in studies if study.stall is not None]
    extras = [stall.extra_hp_lost for stall in stalls if stall.won]
    return Stalling(len(stalls), len(extras), statistics.fmean(extras) if extras else None)
