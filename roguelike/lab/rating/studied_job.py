"""Fights that are played as `sim` plays them, and then gone through again command by command."""

from collections import Counter
from dataclasses import dataclass, field

from roguelike.bots.runner import BotRunner
from roguelike.bots.search.planner import Planner
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.observers.statistics import Statistics
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.storage.snapshot import write_command
from roguelike.engine.systems.turns.commands import Command, perform
from roguelike.lab.execution.interrupts import abandon_if_pressed
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.rating.hits import Hit, hits_after
from roguelike.lab.rating.recording import Recording
from roguelike.lab.rating.stalling import Stall, stall
from roguelike.lab.results.second_opinion import PLANNER
from roguelike.lab.simulation.amounts import ChunkWithAmounts
from roguelike.lab.simulation.fight_job import FightJob
from roguelike.lab.simulation.trials import ResolvedTrial

GREEDY = "greedy"
_STRIDE = 5
"""Greedy is judged on one turn in so many. It is odd, so as to meet both halves of a dance."""
_STALLED_FIGHTS = 6
_RECORDED_FIGHTS = 12


@dataclass
class Study:
    """What one fight showed. All after `hits` is only of the planner's."""

    layout: int
    turns: int = 0
    hits: list[Hit] = field(default_factory=list)
    steps_back: int = 0
    """Turns that took the hero back to the cell that it had last left."""
    judged: int = 0
    """Turns on which greedy was asked too."""
    decisions: int = 0
    """Those of them on which its command was clearly worse."""
    dealt: Counter[str] = field(default_factory=Counter)
    """The HP that enemies lost, by rule. A rule's projectiles and delayed effects count as it."""
    blows: int = 0
    stall: Stall | None = None
    recording: Recording | None = None


@dataclass
class StudiedChunk(ChunkWithAmounts):
    """A chunk with a study of each fight."""

    studies: list[Study] = field(default_factory=list)


@dataclass(frozen=True)
class StudiedJob(FightJob):
    """Gives the same totals, rows and trace as a plain job."""

    def _new_chunk(self) -> ChunkWithAmounts:
        return StudiedChunk()

    def _play(
        self, resolved: ResolvedTrial, statistics: Statistics, chunk: Chunk, stepwise: bool
    ) -> Fight:
        assert isinstance(chunk, StudiedChunk)
        number = statistics.number
        fight = resolved.open(self.seed, number, statistics)
        study = Study(fight.encounter.arenas.index(fight.arena))
        if statistics.taken:
            recorder = Recorder()
            opened = resolved.open(self.seed, number, recorder)
            study.hits += hits_after(opened, recorder.events, statistics.taken)
        runner = BotRunner(fight, resolved.bot)
        commands: list[Command] = []
        while fight.result == codes.ONGOING:
            abandon_if_pressed()
            before, taken = copy_fight(fight), statistics.taken
            commands.append(runner.step())
            if statistics.taken > taken or not fight.hero.alive:
                recorder = Recorder()
                perform(copy_fight(before, recorder), commands[-1])
                study.hits += hits_after(before, recorder.events, statistics.taken - taken)
        study.turns = fight.hero_turns
        if self.trial.bot == PLANNER:
            written = [write_command(fight.grid, command) for command in commands]
            _study_play(study, resolved, Recording(self.seed, number, written))
        chunk.studies.append(study)
        return fight


def _study_play(study: Study, resolved: ResolvedTrial, recording: Recording) -> None:
    """Go through one of the planner's fights again, and fill in the rest of its study."""
    planner, greedy = resolved.bot, resolved.find_bot(GREEDY)
    assert isinstance(planner, Planner)
    statistics = Statistics()
    fight = recording.position(resolved, 0, statistics)
    view, hero = View(fight), fight.hero
    left, judged_turn = NOWHERE, -1
    for command in recording.between(fight, 0):
        abandon_if_pressed()
        turn, origin = fight.hero_turns, hero.position.cell
        if (turn + recording.number) % _STRIDE == 0 and turn != judged_turn:
            judged_turn, other = turn, greedy.choose(view)
            study.judged += 1
            if not other.same_as(command):
                study.decisions += planner.decide(view).clearly_worse(other)
        perform(fight, command)
        if hero.position.cell != origin:
            study.steps_back += hero.position.cell == left == command.cell
            left = origin
    for index, (blows, amount, *_) in statistics.by_definition["dealt_by_rule"].lines().items():
        study.dealt[fight.book.named[index].path.partition(".do.")[0]] += amount
        study.blows += blows
    if recording.number < _STALLED_FIGHTS and fight.result == codes.WON:
        study.stall = stall(resolved, recording, statistics.taken)
    if recording.number < _RECORDED_FIGHTS:
        study.recording = recording
