"""A game that a person is playing, a whole run or one fight, and keeping it saved."""

from __future__ import annotations

import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.exporting import export
from roguelike.content.plans import Plan
from roguelike.content.ranks import at_rank, with_kit
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.components import Json
from roguelike.errors import UserError
from roguelike.game.builds.pool import with_build
from roguelike.game.campaign.build import build_of, names_in
from roguelike.game.campaign.choices import feats
from roguelike.game.campaign.medals import medals_earned
from roguelike.game.campaign.modes import PRACTICE
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import WON, Run, record_fight
from roguelike.game.campaign.run_check import left_out_notice, unusable_omens
from roguelike.game.campaign.unlocks import CHANGED_IN_PLAY, fight_changes, run_changes
from roguelike.game.frames.fight_summary import cause_of_death
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.game.storage import history
from roguelike.game.storage.saves import REPLAYS, SaveFolder
from roguelike.game.storage.summary import write_summary


def fresh_seed(plan: Plan | None = None) -> int:
    """Give a seed that is short enough to pass on: the UTC date for a daily campaign."""
    if plan is not None and plan.daily:
        return int(time.strftime("%Y%m%d", time.gmtime()))
    return secrets.randbelow(1_000_000)


class Game:
    """Every change is saved at once. Trouble with saving is a warning, and never stops play."""

    def __init__(self, content: Content, folder: SaveFolder, mode: str, practice: bool) -> None:
        self.content = content
        self.folder = folder
        self.root = folder.path.parent
        self.mode = mode
        self.practice = practice
        self.modded = bool(content.resolved.modded or content.resolved.applied or content.mutators)
        self.changes: str | None = ""
        """As in `history.Record`. Content that was saved cannot tell this, or `modded`."""
        self.run: Run | None = None
        self.session: Session | None = None
        self.warnings: list[str] = []
        self.content_file = ""
        self.ended = False
        self._unrecorded: history.Record | None = None
        self._earlier: list[Session] = []
        """The fights before this one whose replays are not yet written to the end."""
        self._trouble = ""
        self._faults: set[str] = set()
        self.on_saved: Callable[[str], None] = lambda trouble: None
        """Called after each try at saving, with what went wrong or an empty string."""

    @classmethod
    def single(
        cls,
        content: Content,
        root: Path,
        setup: FightSetup,
        mode: str = PRACTICE,
        practice: bool = True,
    ) -> Game:
        """Start a game of one fight. Nothing is written before the first `save`."""
        game = cls(content, SaveFolder.new(root), mode, practice)
        game._start_fight(with_build(content, setup))
        game.changes = fight_changes(content, mode, setup.encounter, setup.hero)
        return game

    @classmethod
    def campaign(
        cls,
        content: Content,
        root: Path,
        plan: Plan,
        hero: str,
        seed: int,
        rank: int = 0,
        kit: int = 1,
    ) -> Game:
        """Start a run, unless it could not be finished. Nothing is written before `save`."""
        game = cls(content, SaveFolder.new(root), plan.id, plan.practice)
        game.changes = run_changes(content, plan.id, hero)
        game._start_run(RunProgress(campaign=plan.id, hero=hero, seed=seed, rank=rank, kit=kit))
        return game

    def again(self, seed: int, rank: int | None = None) -> Game:
        """Start a game like this one. A run may be at a higher rank."""
        game = self._successor(self.content, self.mode, self.practice)
        if self.run is None:
            assert self.session is not None
            game._start_fight(with_build(self.content, self.session.setup._replace(seed=seed)))
        else:
            last = self.run.progress
            rank = last.rank if rank is None else rank
            game._start_run(
                RunProgress(
                    campaign=last.campaign, hero=last.hero, seed=seed, rank=rank, kit=last.kit
                )
            )
        return game

    def branching(self, session: Session, step: int) -> Game:
        """Start a practice game at a step of one of this game's fights."""
        game = self._successor(session.content, PRACTICE, True)
        game.take_session(session.branch(step, game.replay_path(session.setup.encounter)))
        return game

    def _successor(self, content: Content, mode: str, practice: bool) -> Game:
        game = Game(content, SaveFolder.new(self.root), mode, practice)
        game.modded, game.changes = self.modded, self.changes
        return game

    def _start_fight(self, setup: FightSetup) -> None:
        replay = self.replay_path(setup.encounter)
        self.take_session(Session(self.content, setup, self.practice, replay))

    def _start_run(self, progress: RunProgress) -> None:
        # A campaign's own mutators, ranks and kits are part of it, and make no run a modded one.
        content = with_kit(self.content, self.mode, progress.hero, progress.kit)
        self.content = at_rank(content, self.mode, progress.rank).for_campaign(self.mode)
        if self.changes != "":
            omens = unusable_omens(self.content, self.mode, progress.hero)
            progress.left_out = list(omens)
            self.warnings += omens.values()
        self.take_run(progress)

    def take_run(self, progress: RunProgress) -> None:
        """Make a run this game's."""
        self.run = Run(self.content, progress, self.save, self._note_fault)

    def _note_fault(self, error: RuleError) -> None:
        if str(error) not in self._faults:
            self._faults.add(str(error))
            self.warnings.append(f"A fault in the rules was passed over: {error}")

    def take_session(self, session: Session) -> None:
        """Make a fight this game's."""
        self.session = session
        session.warnings = self.warnings
        session.on_change = self.save
        if self.run is not None and (feat := self.run.feat(self.run.way)):
            session.goal = partial(feats.standing, self.run.camp, feat)

    def replay_path(self, encounter: str) -> Path:
        """Give the file for the replay of the fight at hand."""
        number = 1 if self.run is None else len(self.run.progress.fights) + 1
        name = re.sub(r"[^\w-]", "_", encounter)[:40]
        return self.root / REPLAYS / f"{self.folder.id}-{number:02}-{name}.jsonl"

    def fight_content(self) -> Content:
        """Give the content of the fight at hand: the game's, with any omen on."""
        return self.content.with_more_mutators(
            self.run.mutators_for(self.run.way) if self.run else ()
        )

    def set_out(self) -> Session:
        """Leave the camp for its fight."""
        assert self.run is not None
        session = self._open_fight(self.run)
        self.run.camp.visit.undo.clear()
        self.take_session(session)
        self.save()
        return session

    def _open_fight(self, run: Run) -> Session:
        """Open a run's fight. If it fails under its omen or its stage's mutators, do without."""
        setup = run.setup()
        replay = self.replay_path(setup.encounter)
        try:
            return Session(self.fight_content(), setup, self.practice, replay)
        except (UserError, RuleError) as error:
            if not (mutators := run.mutators_for(run.way)):
                raise
            # If it fails with none of them on, they are not to blame.
            setup.open(self.content)
            run.progress.left_out.append(mutators[-1])
            self.warnings.append(left_out_notice(self.content, mutators[-1], error))
            return self._open_fight(run)

    def conclude(self) -> history.Record | None:
        """Record the finished fight. If it ended the game, give the game's record."""
        session, run = self.session, self.run
        assert session is not None
        replay = self.replay_path(session.setup.encounter).name
        fought = record_fight(session.fight, replay)
        if run is None:
            return self.end(fought.result, [fought])
        run.progress.edited |= session.is_edited
        run.conclude(session.fight, replay)
        if run.progress.result:
            return self.end(run.progress.result)
        self._earlier.append(session)
        self.session = None
        self.save()
        return None

    def end(
        self, result: str = WON, fights: list[history.FightRecord] | None = None
    ) -> history.Record:
        """Put the game in the history, and only then remove its save."""
        run, session = self.run, self.session
        origin = self._origin()
        record = history.Record(
            id=self.folder.id,
            ended=time.strftime("%Y-%m-%d %H:%M"),
            mode=self.mode,
            hero=origin.hero,
            mode_name=name_of(self.content, "campaigns", self.mode),
            hero_name=name_of(self.content, "heroes", origin.hero),
            seed=origin.seed,
            result=result,
            cause="" if session is None else cause_of_death(session.frame),
            score=None if run is None or self.practice else run.score(),
            modded=self.modded,
            changes=CHANGED_IN_PLAY if run and run.progress.edited else self.changes,
            trophies=[] if run is None else run.trophies(),
            fights=(fights or []) if run is None else run.progress.fights,
        )
        if run is not None:
            record.rank = run.progress.rank if run.plan.ranks else None
            record.build = names_in(build_of(run.plan, run.camp.fight))
            record.kit, record.feats, record.found = run.progress.kit, run.feats_done(), run.found()
            record.ending = run.ending() if result == WON else ""
        elif session is not None:
            record.medals = [medal.id for medal in medals_earned(session, self.mode)]
        self.ended, self._unrecorded = True, record
        self.save()
        return record

    def close(self) -> None:
        """Unlock the save, so that it can be resumed."""
        self.folder.release()

    def _origin(self) -> RunProgress | FightSetup:
        if self.run is not None:
            return self.run.progress
        assert self.session is not None
        return self.session.setup

    def save(self) -> None:
        """Write the replay, and the save or the record of the end.

        Warn when that begins to fail, and when it works again.
        """
        trouble = ""
        write_game = self._write_record if self.ended else self._write_save
        for write, what in ((self._write_replays, "The replay"), (write_game, "The game")):
            try:
                write()
            except (OSError, UserError) as error:
                trouble = f"{what} cannot be saved in {self.root}: {_why(error)}."
        if trouble and not self._trouble:
            self.warnings.append(
                f"{trouble} Earlier saves are unharmed; each turn tries again, as does leaving."
            )
        elif self._trouble and not trouble:
            self.warnings.append("Saving works again.")
        self._trouble = trouble
        self.on_saved(trouble)

    def _write_replays(self) -> None:
        for session in filter(None, [*self._earlier, self.session]):
            (self.root / REPLAYS).mkdir(parents=True, exist_ok=True)
            session.flush_replay()
        self._earlier.clear()

    def _write_record(self) -> None:
        if self._unrecorded is not None:
            history.add_record(self.root, self._unrecorded)
            if self.run is not None and self.run.plan.draws_bosses:
                with suppress(OSError):  # The history has all that it says.
                    write_summary(self.root, self._unrecorded)
            self._unrecorded = None
        self.folder.delete()

    def _write_save(self) -> None:
        # A single fight may have been reloaded. A run's fight differs only by its own mutators.
        if self.run is None and self.session and self.session.content is not self.content:
            self.content, self.content_file = self.session.content, ""
            setup = self.session.setup
            self.changes = fight_changes(self.content, self.mode, setup.encounter, setup.hero)
        new_content = not self.content_file or not self.folder.has(self.content_file)
        if new_content:
            self.content_file = self.folder.write_content(export(self.content, self._encounters()))
        self.folder.write(self._describe())
        if new_content:
            with suppress(OSError):
                self.folder.drop_unused_content()

    def _encounters(self) -> list[str]:
        if self.run is not None:
            return [stop.encounter for stop in self.run.plan.route.values()]
        assert self.session is not None
        return [self.session.setup.encounter]

    def _describe(self) -> Json:
        run, session = self.run, self.session
        camped_at = run.camp.stop.encounter if run and run.progress.stage else ""
        return {
            "mode": self.mode,
            "hero": self._origin().hero,
            "encounter": camped_at if session is None else session.setup.encounter,
            "turn": 0 if session is None else session.fight.hero_turns,
            "practice": self.practice,
            "modded": self.modded,
            "changes": self.changes,
            "mutators": list(self.content.mutators),
            "content": self.content_file,
            "run": None if run is None else run.progress.model_dump(),
            "fight": None if session is None else session.write(),
        }


def _why(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).rstrip(".")
