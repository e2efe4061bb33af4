"""The games that have ended, and the best of them."""

import json
from pathlib import Path

from pydantic import BaseModel

from roguelike.errors import UserError
from roguelike.files import append_lines
from roguelike.game.storage import formats
from roguelike.game.storage.formats import DAMAGE, encode
from roguelike.wording import seed_keys

_FILE = "history.jsonl"


class FightRecord(BaseModel):
    """One fight of a game."""

    encounter: str
    title: str
    result: str
    turns: int
    replay: str = ""
    """The name of its file in the `replays` folder."""
    omen: str = ""
    """The name of the omen that it was fought under."""


class Record(BaseModel):
    """A game that has ended."""

    id: str
    ended: str
    mode: str
    hero: str
    mode_name: str
    hero_name: str
    seed: int
    result: str
    """`win`, `loss` or `timeout`."""
    cause: str = ""
    score: int | None = None
    """None in practice."""
    modded: bool = False
    trophies: list[str] = []
    fights: list[FightRecord] = []
    rank: int | None = None
    """None in a mode that has no ranks."""
    build: list[tuple[str, list[str]]] = []
    """What the hero of a staged run had at its end: headings, each with some names."""
    medals: list[str] = []
    """The ids of those that a single fight earned."""


def add_record(root: Path, record: Record) -> None:
    """Append a game to the history, or raise OSError."""
    root.mkdir(parents=True, exist_ok=True)
    data = formats.RECORD.header() | record.model_dump() | seed_keys(record.seed)
    append_lines(root / _FILE, [encode(data)])


def read_history(root: Path) -> list[Record]:
    """List the games that have ended, the latest first. Unreadable lines are passed over."""
    path = root / _FILE
    try:
        lines = path.read_bytes().splitlines()
    except OSError:
        return []
    records: dict[str, Record] = {}
    for line in reversed(lines):
        try:
            data = json.loads(line)
            version = formats.RECORD.version_of(data, path)
            record = Record.model_validate(formats.RECORD.upgrade(data, version))
        except (UserError, *DAMAGE):
            continue
        records.setdefault(record.id, record)
    return list(records.values())


def high_scores(records: list[Record], mode: str) -> list[Record]:
    """Rank a mode's games. Of two equal scores, the earlier stands higher."""
    scored = [one for one in reversed(records) if one.mode == mode and one.score is not None]
    return sorted(scored, key=lambda record: -(record.score or 0))


def open_rank(records: list[Record], mode: str, hero: str) -> int:
    """Give the rank after the highest at which a hero has won a mode, or 0 before any win."""
    won = (one for one in records if (one.mode, one.hero, one.result) == (mode, hero, "win"))
    return max(((one.rank or 0) + 1 for one in won), default=0)


def medals_won(records: list[Record]) -> dict[tuple[str, str], set[str]]:
    """Gather the medals by encounter and hero."""
    won: dict[tuple[str, str], set[str]] = {}
    for record in records:
        if record.medals and record.fights:
            won.setdefault((record.fights[0].encounter, record.hero), set()).update(record.medals)
    return won
