"""Drawn fights of announced blows, and reading their pad."""

import json

from tests.ui.player import playing

KEYS = dict(zip(((x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)), "ykuh.lbjn", strict=True))
ROOM = "#.......#\n#.@....O#\n#.......#"
UNDER_YOU = {"radius": 0, "around": "target"}
SLAM = {"moves": {"slam": {"windup": 1, "area": UNDER_YOU, "do": {"damage": 8}}}}
LUNGE = {"damage": {"amount": 3, "who": {"group": "enemies", "stepped": "toward"}}}
LUNGER = {
    "hp": 40,
    "damage": 1,
    "rules": {"lunge": {"description": "Step up to strike.", "when": "step", "do": LUNGE}},
}


def announced(drawing, hero=None, mod=None, legend=None, *, size=(80, 24), settings=None, **foes):
    """The ogre is the boss, and `O` on the map. Each other foe is there as its first letter."""
    glyphs = {name: "O" if name == "ogre" else name[0] for name in foes}
    creatures = {
        name: {"hp": 99, "speed": 0, "announces": True, "glyph": glyphs[name]} | keys
        for name, keys in foes.items()
    }
    return playing(
        drawing,
        {glyph: name for name, glyph in glyphs.items()} | (legend or {}),
        mod=json.dumps({"creatures": creatures} | (mod or {})),
        hero=LUNGER | (hero or {}),
        boss="ogre",
        size=size,
        settings=settings,
    )


def pad(player):
    """Give the two rows of each square on the screen, by its key."""
    x, y = player.find("──────┼──────┼")
    squares = {}
    for (dx, dy), key in KEYS.items():
        left, top = x + 7 * (dx + 1), y + 1 + 3 * dy
        first, second = (line[left : left + 6] for line in player.lines[top : top + 2])
        if first.strip():
            assert first[0] in (key, " ")
            squares[key] = first[1:].strip(), second.strip()
    return squares
