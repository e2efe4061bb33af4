"""A stored baseline of win rates, and the drift from it. docs/formats.md has the file's format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import NormalDist
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from roguelike.content.errors import printable
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.content.origin import mod_ids
from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UserError
from roguelike.files import replace_file
from roguelike.game.storage.formats import BASELINE, DAMAGE
from roguelike.lab.experiments.findings import Example, Finding
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.lab.stats.formatting import percent, points
from roguelike.lab.stats.intervals import Interval, unpaired_interval
from roguelike.wording import seed_keys

FALSE_ALARMS = 0.01
"""The most often that luck alone may fail a check, over all of its matchups together."""
MAX_BYTES = 4_000_000


class Baseline(BaseModel):
    """How many fights each hero won in each encounter."""

    model_config = ConfigDict(strict=True)

    bot: str
    bots: dict[str, str]
    """By encounter, for those that were played by their own bot in place of `bot`."""
    seed_text: str = Field(pattern=r"^[0-9]{1,20}$")
    fights: int = Field(ge=1, le=10**12)
    mods: list[str] | None = None
    """Their ids. Releases 1 and 2 stored none."""
    wins: dict[str, dict[str, Annotated[int, Field(ge=0)]]] = Field(min_length=1)

    @property
    def seed(self) -> int:
        """The seed, from its text, which no reader of JSON has rounded."""
        return int(self.seed_text)

    @property
    def players(self) -> dict[str, str]:
        """The bot of each stored encounter."""
        return {encounter: self.bots.get(encounter, self.bot) for encounter in self.wins}

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.seed > MAX_SEED:
            raise ValueError("`seed_text` is too large")
        for encounter, heroes in self.wins.items():
            if not heroes or max(heroes.values()) > self.fights:
                raise ValueError(f"`wins.{encounter}` has no hero, or more wins than `fights`")
        return self


def read_baseline(path: Path) -> Baseline:
    """Read a baseline. Raise UserError, with the cause, for any file that is not one."""
    if not path.is_file():
        cause = "it is not a file" if path.exists() else "there is no such file"
        raise UserError(f"Cannot read the baseline {path}: {cause}.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is not a baseline: it is over the limit of {MAX_BYTES:,} bytes.")
    try:
        data = json.loads(path.read_bytes())
        version = BASELINE.version_of(data, path)
    except json.JSONDecodeError as error:
        raise UserError(f"{path} is damaged, or is not a baseline: {error}.") from None
    except DAMAGE:
        raise UserError(
            f"{path} is not a baseline: it lacks the `format` and `version` of one."
        ) from None
    try:
        return Baseline.model_validate(BASELINE.upgrade(data, version))
    except ValidationError as error:
        fault = error.errors()[0]
        place = f" at `{'.'.join(map(str, fault['loc']))}`" if fault["loc"] else ""
        cause = fault["msg"].removeprefix("Value error, ")
        raise UserError(printable(f"The baseline {path} is damaged{place}: {cause}.")) from None


def check_replaceable(path: Path) -> None:
    """Raise UserError unless there is nothing at the path to lose but an intact baseline."""
    if path.exists() and not path.is_file():
        raise UserError(f"Cannot write {path}: a baseline needs an ordinary file.")
    if path.exists() and path.stat().st_size:
        try:
            read_baseline(path)
        except UserError as error:
            raise UserError(f"{error}\nIt was not replaced. Delete it, or name another.") from None


def write_baseline(path: Path, batches: Sequence[FightBatch]) -> None:
    """Store the wins of batches that share their seed and size."""
    check_replaceable(path)
    wins: dict[str, dict[str, int]] = {}
    for batch in batches:
        wins.setdefault(batch.trial.encounter, {})[batch.trial.hero] = batch.wins
    first = batches[0]
    bots = {batch.trial.encounter: batch.trial.bot_name for batch in batches}
    usual = first.trial.bot_name if len(set(bots.values())) == 1 else DEFAULT_BOT
    data = {
        **BASELINE.header(),
        "bot": usual,
        "bots": {encounter: bot for encounter, bot in bots.items() if bot != usual},
        **seed_keys(first.seed),
        "fights": first.fights,
        "mods": mod_ids(first.trial.content),
        "wins": wins,
    }
    try:
        replace_file(path, f"{json.dumps(data, indent=2)}\n".encode())
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from None


@dataclass(frozen=True)
class Drift:
    """How far a batch's win rate is from the stored one."""

    batch: FightBatch
    before: float
    interval: Interval
    """That of the difference, at the confidence that `FALSE_ALARMS` calls for."""

    @property
    def is_clear(self) -> bool:
        """Whether luck cannot explain it."""
        return self.interval[0] > 0.0 or self.interval[1] < 0.0

    def finding(self) -> Finding:
        """Report it at its encounter."""
        trial, now = self.batch.trial, self.batch.win_rate
        message = (
            f"The win rate as {trial.hero} has drifted by {points(now - self.before)} points, "
            f"from the baseline's {percent(self.before)} to {percent(now)}."
        )
        return Finding(f"encounters.{trial.encounter}", message, Example(self.batch))


def drifts(baseline: Baseline, batches: Sequence[FightBatch]) -> list[Drift]:
    """Measure the drift of each batch that the baseline has a win rate for."""
    stored = [
        (batch, wins)
        for batch in batches
        if (wins := baseline.wins.get(batch.trial.encounter, {}).get(batch.trial.hero)) is not None
    ]
    # Bonferroni's correction: the matchups share the allowance of false alarms.
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / (2 * max(1, len(stored))))
    return [
        Drift(
            batch,
            wins / baseline.fights,
            unpaired_interval((wins, baseline.fights), (batch.wins, batch.fights), z),
        )
        for batch, wins in stored
    ]
