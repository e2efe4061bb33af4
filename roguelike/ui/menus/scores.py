"""High scores and past games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from roguelike.game.storage.history import Record, high_scores, read_history
from roguelike.game.storage.saves import REPLAYS
from roguelike.game.storage.summary import how_it_went
from roguelike.ui.menus.list_screen import TabbedList
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text, pad, width
from roguelike.ui.widgets.dialogs import Chooser
from roguelike.ui.widgets.menu import Entry
from roguelike.wording import counted

_RESULTS = {"win": ("won", palette.GOOD), "timeout": ("timed out", palette.WARNING)}
_LOST = ("lost", palette.BAD)


def standing(root: Path, record: Record) -> list[Text]:
    """Say what a finished run scored, and how that ranks."""
    if record.score is None:
        return [[(f"Seed {record.seed}.", palette.DIM)]]
    ranking = [one.id for one in high_scores(read_history(root), record.mode)]
    placing = ""
    if record.id in ranking and len(ranking) > 1:
        place = ranking.index(record.id) + 1
        placing = (
            ", your best yet" if place == 1 else f", number {place} of your {len(ranking)} runs"
        )
    wins = counted(sum(fought.result == "win" for fought in record.fights), "win")
    cleared = record.result == "win"
    lead = f"{record.mode_name} cleared!" if cleared else f"The run ends after {wins}."
    news: list[Text] = [
        [
            (lead, palette.GOOD if cleared else palette.TEXT),
            (f" Score {record.score:,}{placing}.", palette.ACCENT),
            (f" Seed {record.seed}.", palette.DIM),
        ]
    ]
    return news + _trophies(record)


def _trophies(record: Record) -> list[Text]:
    return [[("Trophies: ", palette.DIM), ", ".join(record.trophies)]] if record.trophies else []


def _page(record: Record) -> list[Text]:
    page: list[Text] = [
        [(f"{record.mode_name} as the {record.hero_name}{_rank(record)}", palette.BRIGHT)],
        [
            (
                f"{record.ended}, seed {record.seed}{', with mods' if record.modded else ''}",
                palette.DIM,
            )
        ],
    ]
    if record.cause:
        page.append(f"Killed by {record.cause}.")
    page += [*_trophies(record), ""]
    for fought in record.fights:
        word, ink = _RESULTS.get(fought.result, _LOST)
        title = f" {fought.title} ({fought.omen})" if fought.omen else f" {fought.title}"
        page.append([(pad(word, 4), ink), title, (f" {fought.turns}", palette.DIM)])
    build: list[Text] = [
        [(f"{heading}: ", palette.DIM), ", ".join(names)] for heading, names in record.build
    ]
    return [*page, "", *build] if build else page


def route_rows(record: Record) -> list[Text]:
    """Give a run's fights as a table, with their omens."""
    titles = max((width(fought.title) for fought in record.fights), default=0)
    omens = max((width(fought.omen) for fought in record.fights), default=0)
    rows: list[Text] = []
    for number, fought in enumerate(record.fights, 1):
        word, ink = _RESULTS.get(fought.result, _LOST)
        rows += [[(f"   {fought.site}", palette.DIM)]] if fought.site else []
        rows.append(
            [
                (f"{number}. ", palette.DIM),
                pad(fought.title, titles + 2),
                (
                    pad(fought.omen, omens and omens + 2),
                    palette.BAD if fought.elite else palette.WARNING,
                ),
                (word, ink),
                (how_it_went(fought), palette.DIM),
            ]
        )
    return rows


def _rank(record: Record) -> str:
    return "" if record.rank is None else f", rank {record.rank}"


class Scores(TabbedList):
    """A tab of high scores for each mode that has any, and one of all games."""

    choose = "replays"
    empty = "No game has ended yet."

    def __init__(self, root: Path, watch: Callable[[Path], None]) -> None:
        self._replays = root / REPLAYS
        self._watch = watch
        records = read_history(root)
        scored = {one.mode: one.mode_name for one in records if one.score is not None}
        tabs = [
            (name, [self._entry(one, at) for at, one in enumerate(high_scores(records, mode), 1)])
            for mode, name in scored.items()
        ]
        super().__init__([*tabs, ("All games", [self._entry(one, 0) for one in records])])

    def _entry(self, record: Record, place: int) -> Entry:
        label = f"{record.ended[5:10]} {record.mode_name}, {record.hero_name}"
        if place:
            label = (
                f"{place:>2}. {record.score:>7,}{'*' if record.modded else ' '} {record.hero_name}"
            )
        note = [_RESULTS.get(record.result, _LOST)]
        return Entry(
            label + _rank(record), partial(self._choose, record), "", note, partial(_page, record)
        )

    def _choose(self, record: Record) -> None:
        entries = [
            Entry(
                fought.title,
                partial(self._watch, self._replays / Path(fought.replay).name),
                note=counted(fought.turns, "turn"),
            )
            for fought in record.fights
        ]
        self.app.push(Chooser("Watch which fight?", entries, index=len(entries) - 1))
