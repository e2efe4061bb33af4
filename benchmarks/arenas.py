"""Mods made for measuring."""

import textwrap

DUEL = """
creatures:
  rival: {name: Rival, glyph: R, hp: 50, damage: 3..12, accuracy: 12, evasion: 9, armor: 2}
heroes:
  fencer: {name: Fencer, hp: 50, damage: 3..12, accuracy: 12, evasion: 9, armor: 2}
encounters:
  duel:
    name: Duel
    boss: rival
    hero: fencer
    arena:
      legend: {R: rival}
      map: |
        ####
        #@R#
        ####
"""

_CROWD = """
creatures:
  rioter: {name: Rioter, glyph: r, hp: 100000, damage: 1..3, accuracy: 10, evasion: 10}
heroes:
  bulwark: {name: Bulwark, hp: 1000, damage: 1..3, accuracy: 10, evasion: 10}
encounters:
  crowd:
    name: Crowd
    boss: rioter
    hero: bulwark
    arena:
      legend: {r: rioter}
      map: |
"""
_BARRAGE = """
creatures:
  mortar:
    glyph: M
    hp: 100000
    speed: 0
    sight: 40
    moves:
      fire:
        do: {launch: {count: %d, range: %d, toward: north, rotate: 7 * turn, do: {damage: 1}}}
heroes:
  bulwark: {name: Bulwark, hp: 100000, damage: 1..3, accuracy: 10, sight: 40}
encounters:
  barrage:
    name: Barrage
    boss: mortar
    hero: bulwark
    win: turn >= 200
    arena:
      legend: {M: mortar}
      map: |
"""
_RANGE = 20
_SIDE = 61


def _hall(floor: list[str]) -> str:
    rows = ["#" * _SIDE, *textwrap.wrap("".join(floor), _SIDE), "#" * _SIDE]
    return "".join(f"        #{row}#\n" for row in rows)


def crowd(size: int) -> str:
    """Give an open hall in which `size` creatures, spread evenly, start out hunting the hero.

    None of them dies, so the crowd keeps its size until the hero falls.
    """
    floor = ["."] * (_SIDE * _SIDE - 1)
    for number in range(size):
        floor[number * len(floor) // size] = "r"
    floor.insert(len(floor) // 2, "@")
    return _CROWD + _hall(floor)


def barrage(size: int) -> str:
    """Give the same hall with a creature in its middle that keeps about `size` shots in the air."""
    floor = ["."] * (_SIDE * _SIDE)
    floor[_SIDE // 2], floor[len(floor) // 2] = "@", "M"
    return _BARRAGE % (size // _RANGE, _RANGE) + _hall(floor)
