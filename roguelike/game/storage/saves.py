"""The folder of one game's save: atomic writes, the previous good save, and the lock."""

from __future__ import annotations

import json
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from roguelike.engine.model.components import Json
from roguelike.errors import UserError
from roguelike.files import drafting, replace_file
from roguelike.game.storage import formats
from roguelike.game.storage.formats import DAMAGE, Format, encode

if TYPE_CHECKING:
    from filelock import BaseFileLock

REPLAYS = "replays"
CURRENT = "save.json"
PREVIOUS = "save.previous.json"
_NEXT = "save.next.json"
_DAMAGED = "save.damaged.json"
_LOCK = "lock"
_CONTENTS = "content-*.json"
_OTHER_FILES = (_DAMAGED, _LOCK, _CONTENTS, "content.next", "bossrush-*.tmp")
"""What a game leaves in its folder besides its saves. Anything else there is the user's."""


def save_root(chosen: Path | None = None) -> Path:
    """Give the folder of all saves: the chosen one, a checkout's `saves`, or the user's own."""
    if chosen is not None:
        return chosen
    checkout = Path(__file__).resolve().parents[3]
    if (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir():
        return checkout / "saves"
    from platformdirs import user_data_path

    return user_data_path("bossrush", appauthor=False) / "saves"


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _with_checksum(stored: Format, data: Json) -> str:
    body, header = encode(data), encode(stored.header())
    return f'{header[:-1]},"checksum":"{_checksum(body)}","{stored.kind}":{body}}}\n'


def _read_checked(stored: Format, path: Path) -> Json:
    whole = json.loads(path.read_bytes())
    version = stored.version_of(whole, path)
    if _checksum(encode(whole[stored.kind])) != whole["checksum"]:
        raise ValueError("the checksum does not match")
    return stored.upgrade(dict(whole[stored.kind]), version)


class SaveFolder:
    """Where one game is saved. Nothing is made on disk before the first write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.id = path.name
        self._lock: BaseFileLock | None = None
        self._current_is_damaged = False

    @classmethod
    def new(cls, root: Path) -> SaveFolder:
        """Name a folder that no other game has."""
        return cls(root / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}")

    def saved_at(self) -> float:
        """Give the time of the latest save, or 0 if there is none."""
        for name in (CURRENT, _NEXT, PREVIOUS):
            with suppress(OSError):
                return (self.path / name).stat().st_mtime
        return 0.0

    def claim(self) -> None:
        """Keep other processes out of this game until `release`, or until this one ends."""
        from filelock import FileLock, Timeout

        if self._lock is not None:
            return
        lock = FileLock(self.path / _LOCK, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise UserError(
                f"The game in {self.path} is open in another bossrush. Quit that one first."
            ) from None
        self._lock = lock

    def release(self) -> None:
        """Let another process open the game."""
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def write(self, game: Json) -> None:
        """Make this the current save, and the current one the previous. Raise OSError if not."""
        self._prepare()
        with drafting(self.path / _NEXT, like=self.path / CURRENT) as file:
            file.write(_with_checksum(formats.SAVE, game).encode())
        with suppress(FileNotFoundError):
            aside = _DAMAGED if self._current_is_damaged else PREVIOUS
            (self.path / CURRENT).replace(self.path / aside)
        self._current_is_damaged = False
        (self.path / _NEXT).replace(self.path / CURRENT)

    def read(self) -> Iterator[tuple[Json, bool]]:
        """Give each sound save, newest first, and whether a newer one had to be passed over."""
        # A kill between the two renames of `write` leaves the newest save under its first name.
        newest = CURRENT if (self.path / CURRENT).exists() else _NEXT
        for name in (newest, PREVIOUS):
            try:
                game = _read_checked(formats.SAVE, self.path / name)
            except (OSError, *DAMAGE):
                continue
            self._current_is_damaged = name == PREVIOUS
            yield game, name == PREVIOUS

    def write_content(self, content: Json) -> str:
        """Keep the content that saves will refer to, and give the name of its file."""
        self._prepare()
        text = _with_checksum(formats.CONTENT, content)
        name = f"content-{_checksum(text)}.json"
        replace_file(self.path / name, text.encode())
        return name

    def has(self, name: str) -> bool:
        """Tell whether a file is still there."""
        return (self.path / name).exists()

    def read_content(self, name: str) -> Json:
        """Undo `write_content`. Raise OSError or one of `DAMAGE` if it is lost."""
        return _read_checked(formats.CONTENT, self.path / Path(name).name)

    def drop_unused_content(self) -> None:
        """Remove the content that hot reloads left behind."""
        used = {game.get("content") for game, _ in SaveFolder(self.path).read()}
        for path in self.path.glob(_CONTENTS):
            if path.name not in used:
                path.unlink()

    def delete(self) -> None:
        """Remove the game. The previous save goes first, so that a kill cannot turn time back."""
        for name in (PREVIOUS, _NEXT, CURRENT):
            (self.path / name).unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            for pattern in _OTHER_FILES:
                for path in self.path.glob(pattern):
                    path.unlink()
            self.path.rmdir()

    def _prepare(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self.claim()


def save_folders(root: Path) -> list[SaveFolder]:
    """List the saved games, the latest first."""
    try:
        folders = [SaveFolder(path) for path in sorted(root.iterdir())]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise UserError(f"Cannot read the saves in {root}: {error.strerror}.") from None
    return sorted(filter(SaveFolder.saved_at, folders), key=SaveFolder.saved_at, reverse=True)


def describe(folder: SaveFolder) -> Json:
    """Sum a saved game up. Its `state` is `ok`, `recoverable`, `damaged` or `newer`."""
    saved = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(folder.saved_at()))
    entry: Json = {"id": folder.id, "mode": "", "hero": "", "encounter": "", "turn": 0}
    state = "damaged"
    try:
        for game, fell_back in folder.read():
            entry |= {key: game[key] for key in ("mode", "hero", "encounter", "turn")}
            state = "recoverable" if fell_back else "ok"
            break
    except UserError:
        state = "newer"
    except DAMAGE:
        pass
    return entry | {"saved": saved, "state": state}


def list_saves(save_dir: Path | None = None) -> list[Json]:
    """Sum up each saved game, the latest first."""
    return [describe(folder) for folder in save_folders(save_root(save_dir))]
