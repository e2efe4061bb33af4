"""The mods that the features are timed on. Each is written into the working folder."""

import textwrap
from pathlib import Path

from processes import EXAMPLES
from roguelike.content.loading import sources

_CROWD = """
creatures:
  ringleader: {extends: descent_boss, name: Ringleader, glyph: R, hp: 100000}
  rioter: {extends: descent_minion, name: Rioter, glyph: r, hp: 100000, damage: 1}
  slinger:
    extends: rioter
    name: Slinger
    glyph: s
    moves:
      stone:
        extends: descent_lob
        numbers: {hurt: 1}
        cooldown: 12
        area: {cross: 1, around: target}
encounters:
  riot:
    extends: descent_fight
    boss: ringleader
    arena:
      legend: {R: ringleader, r: rioter, s: slinger}
      map: |
"""
_WIDTH, _HEIGHT = 23, 15


def riot(size: int) -> Path:
    """Write a Descent fight among so many creatures. All are in view, mark their blows and last."""
    floor = ["."] * (_WIDTH * _HEIGHT - 1)
    for number in range(size):
        floor[number * len(floor) // size] = "rrs"[number % 3] if number else "R"
    floor.insert(len(floor) // 2, "@")
    rows = ["#" * _WIDTH, *textwrap.wrap("".join(floor), _WIDTH), "#" * _WIDTH]
    path = Path("riot.yaml")
    path.write_text(_CROWD + "".join(f"        #{row}#\n" for row in rows), encoding="utf-8")
    return path


def install_mods(count: int) -> None:
    """Install copies of the Fen, each under a name of its own. All of them patch Descent."""
    for number in range(count):
        folder = sources.user_mods_folder() / f"fen{number}"
        folder.mkdir(parents=True)
        for file in (EXAMPLES / "fen").iterdir():
            text = file.read_text(encoding="utf-8")
            for name in (": fen", "fen_"):
                text = text.replace(name, name.replace("fen", folder.name))
            (folder / file.name).write_text(text, encoding="utf-8")
