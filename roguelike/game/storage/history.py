"""The games that have ended, and the best of them."""

import json
import re
from pathlib import Path

from pydantic import BaseModel

from roguelike.files import append_lines
from roguelike.game.storage import formats
from roguelike.game.storage.formats import DAMAGE, NewerFormatError, encode
from roguelike.wording import seed_keys

_FILE = "history.jsonl"
_COPY = "history.copy.jsonl"
"""It has every game too, so that a damaged line costs no rank or medal."""
_ID = re.compile(rb'"id":"([^"]+)"')


class FightRecord(BaseModel, defer_build=True):
    """One fight of a game."""

    encounter: str
    title: str
    result: str
    turns: int
    replay: str = ""
    """The name of its file in the `replays` folder."""
    omen: str = ""
    """The name of the omen that it was fought under."""
    elite: bool = False
    feat: str = ""
    """The name of the feat that was done in it."""
    site: str = ""
    """Where the hero went before it, and what it took there."""
    hp: tuple[int, int] | None = None
    """At its start and at its end, in a run whose HP carry."""


class Record(BaseModel, defer_build=True):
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
    """What the hero of a run had at its end: headings, each with some names."""
    medals: list[str] = []
    """The ids of those that a single fight earned."""
    kit: int = 1
    feats: list[str] = []
    """The ids of those that a run did."""
    found: list[str] = []
    """The paths of the items that a run held and of the events that it met."""
    ending: str = ""
    changes: str | None = None
    """Identifies the content that its rank or medals belong to. None if that is not known."""


class _File:
    """What can be read of one file of the history."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.records: dict[str, Record] = {}
        self.lines: dict[str, bytes] = {}
        """The line of each record."""
        self.damaged: dict[int, str] = {}
        """By line number: the id of its game, if that is still there."""
        self.problem = ""
        try:
            lines = path.read_bytes().splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self.problem = f"{path} cannot be read: {error.strerror}."
            return
        for number, line in enumerate(lines, 1):
            if line.strip():
                self._read(number, line)

    def _read(self, number: int, line: bytes) -> None:
        try:
            data = json.loads(line)
            version = formats.RECORD.version_of(data, self.path)
            record = Record.model_validate(formats.RECORD.upgrade(data, version))
        except NewerFormatError:
            self.problem = f"{self.path} has games that only a newer bossrush can read."
        except DAMAGE:
            found = _ID.search(line)
            self.damaged[number] = found[1].decode(errors="replace") if found else ""
        else:
            self.records.pop(record.id, None)
            self.records[record.id], self.lines[record.id] = record, line


def add_record(root: Path, record: Record) -> None:
    """Append a game to the history and to its copy, or raise OSError."""
    root.mkdir(parents=True, exist_ok=True)
    data = formats.RECORD.header() | record.model_dump() | seed_keys(record.seed)
    append_lines(root / _FILE, [encode(data)], sync=True)
    # The copy also gets what it lacks, such as the games of an earlier release.
    copied, lines = _File(root / _COPY).records, _File(root / _FILE).lines
    missing = [line for name, line in lines.items() if name not in copied or name == record.id]
    append_lines(root / _COPY, [line.decode("utf-8-sig") for line in missing], sync=True)


def read_history(root: Path) -> list[Record]:
    """List the games that have ended, the latest first."""
    own, copy = _File(root / _FILE).records, _File(root / _COPY).records
    order = [*copy, *own] if len(copy) > len(own) else [*own, *copy]
    records = copy | own
    return [records[name] for name in reversed(dict.fromkeys(order))]


def history_problem(root: Path) -> str:
    """Say which games `read_history` may lack, or give an empty string."""
    own, copy = _File(root / _FILE), _File(root / _COPY)
    known = own.records.keys() | copy.records.keys()
    lost = [number for number, name in own.damaged.items() if name and name not in known]
    nameless = [number for number, name in own.damaged.items() if not name]
    if len(nameless) > len(known - own.records.keys() - set(own.damaged.values())):
        lost += nameless
    cost = "Scores, ranks and medals may be missing."
    if lost:
        others = f", as are {len(lost) - 1} more" if len(lost) > 1 else ""
        return (
            f"Line {min(lost)} of {own.path} is damaged{others}, and has no copy. {cost}"
            " `bossrush play MODE --rank N` starts at any rank."
            " Mend or delete the line to end this notice."
        )
    return own.problem and f"{own.problem} {cost}"


def high_scores(records: list[Record], mode: str) -> list[Record]:
    """Rank a mode's games. Of two equal scores, the earlier stands higher."""
    scored = [one for one in reversed(records) if one.mode == mode and one.score is not None]
    return sorted(scored, key=lambda record: -(record.score or 0))
