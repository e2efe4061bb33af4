"""The help page. It shows the keys that are in force."""

from roguelike.ui.config.keymap import BINDINGS, STEPS, Keymap
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import key_label
from roguelike.ui.toolkit.text import Span, Text, pad
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.screen import App

_SIGNS = (
    ("@", "you; the sign beside a creature is what it stands in or on"),
    ("╳╳", "an attack lands here after your next action"),  # noqa: RUF001
    ("╱╱", "an attack lands here later; the number counts your actions"),  # noqa: RUF001
    ("××", "the mark of one that you take for a double"),  # noqa: RUF001
    ("▼▼", "an enemy will come down here"),
    ("{}", "a place to stand; the number counts your actions"),
    ("*→", "a projectile; arrows show the cells that it crosses next"),
    ("^!", "a trap or other hazard"),
    (".!", "a step here would do you harm; the pad says what"),
    ("%░", "gas or a web; fire fills both columns"),
    ("m*", "winding up an attack"),
    ("m→", "facing that way; at the edge, off screen"),
    ("mz", "asleep"),
    ("m?", "last seen here"),
    ("»", "in the sidebar: acts before your next turn; »» acts twice"),
    ("┃", "on a boss's bar: a new phase starts here"),
)
_RULES = (
    "Time passes only when you act. Walk into an enemy to attack it, and over an item to take it.",
    "Armor takes a random amount off each physical hit. A creature that has not seen you coming "
    "cannot dodge.",
    "Look mode gives the exact chance to hit, the damage after armor, and the fewest hits that "
    "kill: `kills in 3+`. A ~ marks a figure that had to be sampled.",
    "Under your HP, `up to -9` is the most that waiting can cost, with the marks under you. "
    "`about` means that it could be more.",
    "Where all blows are announced, the pad shows each step: what it costs you, and under that "
    "what it hits. `G3` is 3 damage to G, `g✗` a kill, and `G*` a blow that does none. "
    "`stuck` is free now, but leaves no way "
    "out of a later mark. `(-8)` costs no HP, but 8 of what the pad names. `?` means not "
    "certain.",
    "Click a cell to go there, or an enemy to attack. Right-click to read about it.",
    "Every turn is saved.",
)
_DIRECTION_ROWS = (
    ("northwest", "north", "northeast"),
    ("west", "wait", "east"),
    ("southwest", "south", "southeast"),
)


def open_help(app: App) -> None:
    """Open the page over the current screen."""
    page: list[Text] = [*_movement_keys(app.keymap), "", *_commands(app.keymap)]
    page += ["", [("On the screen", palette.BRIGHT)]]
    page += [[(pad(sign, 4), palette.ACCENT), meaning] for sign, meaning in _SIGNS]
    page += ["", [("Good to know", palette.BRIGHT)], *(f"- {rule}" for rule in _RULES)]
    app.push(Reader("Help", page))


def _movement_keys(keymap: Keymap) -> list[Text]:
    """Lay the movement keys out as they point, each direction with all of its keys."""
    return [
        [
            ("Move or attack  " if row is _DIRECTION_ROWS[0] else " " * 16, palette.TEXT),
            *((pad(" ".join(map(key_label, keymap.keys(way))), 14), palette.ACCENT) for way in row),
        ]
        for row in _DIRECTION_ROWS
    ]


def _commands(keymap: Keymap) -> list[Text]:
    cells: list[list[Span]] = [
        [(pad(keymap.label(action), 4), palette.ACCENT), (pad(binding.purpose, 33), palette.TEXT)]
        for action, binding in BINDINGS.items()
        if action not in STEPS
    ]
    half = -(-len(cells) // 2)
    rows = zip(cells[:half], [*cells[half:], []], strict=False)
    return [
        [*left, *((words.rstrip() if ink == palette.TEXT else words, ink) for words, ink in right)]
        for left, right in rows
    ]
