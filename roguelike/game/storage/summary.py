"""A run that has ended, as a text file to share."""

from pathlib import Path
from textwrap import fill

from roguelike.content.errors import printable
from roguelike.files import replace_file
from roguelike.game.storage.history import FightRecord, Record
from roguelike.wording import command_line, counted

_COLUMNS = 78
RESULTS = {"win": "won", "loss": "lost", "timeout": "timed out"}


def summary_path(root: Path, record: Record) -> Path:
    """Give the file of a run's summary."""
    return root / "summaries" / f"{record.id}.txt"


def write_summary(root: Path, record: Record) -> None:
    """Write a run's summary, or raise OSError."""
    path = summary_path(root, record)
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, summary_text(record).encode("utf-8", "replace"))


def how_it_went(fought: FightRecord) -> str:
    """Give what follows a fight's result: its length, the HP that it cost, and its feat."""
    hp = "" if fought.hp is None else f", HP {fought.hp[0]} to {fought.hp[1]}"
    feat = f", feat: {fought.feat}" if fought.feat else ""
    return f" after {counted(fought.turns, 'turn')}{hp}{feat}"


def summary_text(record: Record) -> str:
    """Tell a run, and how to play the same one."""
    options = {"--hero": record.hero, "--seed": record.seed}
    options |= {"--rank": record.rank} if record.rank else {}
    options |= {"--kit": record.kit} if record.kit > 1 else {}
    words = [str(word) for option in options.items() for word in option]
    rank = "" if record.rank is None else f", rank {record.rank}"
    score = "" if record.score is None else f" Score {record.score:,}."
    cause = f" Killed by {record.cause}." if record.cause else ""
    lines = [
        f"{record.mode_name} as the {record.hero_name}{rank}, seed {record.seed}",
        f"{record.ended}: {RESULTS[record.result]}.{cause}{score}",
        "",
    ]
    for number, fought in enumerate(record.fights, 1):
        omen = f" ({'elite: ' * fought.elite}{fought.omen})" if fought.omen else ""
        lines += [f"   {fought.site}"] if fought.site else []
        lines.append(
            f"{number}. {fought.title}{omen}: {RESULTS[fought.result]}{how_it_went(fought)}"
        )
    lines += ["", *(f"{heading}: {', '.join(names)}" for heading, names in record.build)]
    lines = [
        fill(line, _COLUMNS, subsequent_indent="     ", break_on_hyphens=False) for line in lines
    ]
    lines += ["", fill(record.ending, _COLUMNS)] if record.ending else []
    mods = ", with the same mods and settings" if record.modded else ""
    lines += ["", f"To play it{mods}:", command_line(["bossrush", "play", record.mode, *words])]
    return printable("\n".join(lines)) + "\n"
