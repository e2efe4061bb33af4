"""Hot reload: saving a mod's file starts the fight again with the change."""

from collections.abc import Callable, Iterable
from pathlib import Path

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.builds.pool import with_build
from roguelike.ui.fight.play import Play
from roguelike.ui.toolkit import palette

POLL_SECONDS = 0.25


class Reloader:
    """If the changed mod has a fault, it is shown and the old version keeps running."""

    def __init__(self, play: Play, load: Callable[[], Content]) -> None:
        self._play = play
        self._load = load
        self._watcher = _FileWatcher(play.session.content.resolved.files)
        self.faults: list[str] = []

    def poll(self) -> None:
        """Reload if a file has changed."""
        if not self._watcher.changed():
            return
        try:
            self._reload()
        except (UserError, RuleError) as error:
            faults = error.faults if isinstance(error, ContentError) else [error]
            self.faults = [str(fault) for fault in faults]
        else:
            self.faults = []

    def _reload(self) -> None:
        play, session = self._play, self._play.session
        content = self._load()
        self._watcher.include(content.resolved.files)
        playing = set(session.content.resolved.files)
        for status in content.left_out:
            if not playing.isdisjoint(status.mod.files):
                raise ContentError(status.faults)
        # An editor's swap file, or a changed comment, is no reason to lose the fight so far.
        if export(content, []) == export(session.content, []):
            return
        phase = session.setup.phase
        lost = bool(phase) and not _defines(content, phase)
        encounter, hero = session.setup.encounter, session.setup.hero
        if hero == session.content.heroes_for(encounter)[0]:
            hero = content.heroes_for(encounter)[0]
        setup = with_build(content, session.setup._replace(hero=hero))
        session.restart(content, "" if lost else phase, setup)
        play.reset()
        play.note("The mod has changed, so the fight starts again.", palette.GOOD)
        if lost:
            play.note(f"It no longer has the phase {phase}.", palette.WARNING)


def _defines(content: Content, path: str) -> bool:
    try:
        content.book.find(path)
    except (KeyError, UserError):
        return False
    return True


class _FileWatcher:
    """Watches files, and their folders for new ones."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._paths: set[Path] = set()
        self._latest: dict[Path, tuple[int, int] | None] = {}
        # Nothing is handled yet: a file may have changed since it was loaded.
        self._handled = self._latest
        self.include(files)

    def include(self, files: Iterable[Path]) -> None:
        """Watch these too."""
        self._paths |= {path for file in files for path in (file, file.parent)}

    def changed(self) -> bool:
        """Tell whether something has changed and then kept still, as a finished save does."""
        stamps, earlier = {path: _stamp(path) for path in self._paths}, self._latest
        self._latest = stamps
        if stamps != earlier or stamps == self._handled:
            return False
        self._handled = stamps
        return True


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
