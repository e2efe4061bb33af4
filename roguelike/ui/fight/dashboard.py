"""What a live fight shows beyond its picture: gear, quick slots, the verdict, the details."""

from roguelike.content.describing.naming import name_of
from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Frame
from roguelike.ui.config.keymap import SLOTS
from roguelike.ui.fight import inspection
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.prospects import nearest_enemy
from roguelike.ui.fight.uses import Use
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Text, width
from roguelike.wording import capitalized

_SHORTEST_LABEL = 10
_ROW_COLUMNS = 27
"""The width of the narrowest sidebar."""
_VERDICTS = {
    "win": ("Victory!", palette.GOOD),
    "loss": ("Defeat.", palette.BAD),
    "timeout": ("Out of time.", palette.WARNING),
}


def gear(play: Play, roomy: bool) -> list[Text]:
    """Name the weapon in hand, or if there is room, all that is equipped."""
    inventory = play.known.hero.inventory
    shown = (
        item for item in inventory.items if item is inventory.weapon or (roomy and item.equipped)
    )
    return [capitalized(item_name(item)) for item in shown]


def mutators(play: Play) -> list[Text]:
    """Name the feat, and the mutators that are on or their number if they need more than a row."""
    content = play.session.content
    on = content.mutators
    label = ", ".join(name_of(content, "mutators", each) for each in on)
    if len(on) > 1 and width(label) > _ROW_COLUMNS:
        label = f"{len(on)} mutators"
    rows: list[Text] = [[(label, palette.ACCENT)]] if on else []
    return [*_goal(play), *rows]


def _goal(play: Play) -> list[Text]:
    """Say how the fight's feat stands, and whether a win now would do it."""
    if play.session.goal is None:
        return []
    now = play.session.goal(play.session.fight)
    words = ["Feat:", now.name, now.progress, "ok" if now.holds else ""]
    return [[(" ".join(filter(None, words)), palette.GOOD if now.holds else palette.DIM)]]


def verdict(play: Play) -> Text:
    """Say how the fight ended."""
    return [_VERDICTS[play.picture.result], (" Press Enter to go on.", palette.BRIGHT)]


def slot_rows(play: Play) -> int:
    """Count the rows that the quick slots need."""
    return len(play.slots.names) + 1 if play.slots.names else 0


def draw_slots(canvas: Canvas, play: Play) -> None:
    """Draw the quick slots that hold something. A click uses one."""
    canvas.rule(0, "Quick slots")
    keymap = play.app.keymap
    for y, slot in enumerate((slot for slot in SLOTS if slot in play.slots.names), 1):
        use = play.slots.get(slot)
        ready = use is not None and use.obstacle(play.known) is None
        label: Text = [
            (f"{keymap.label(slot)} ", palette.ACCENT if ready else None),
            capitalized(play.slots.names[slot]),
        ]
        notes = ["none"] if use is None else _slot_notes(play, use, ready)
        while len(notes) > 1 and len(", ".join(notes)) > canvas.width - _SHORTEST_LABEL:
            notes.pop(0)
        canvas.text_apart(y, label, ", ".join(notes), palette.TEXT if ready else palette.DIM)
        canvas.button(0, y, canvas.width, keymap.key(slot))


def _slot_notes(play: Play, use: Use, ready: bool) -> list[str]:
    """List a use's cost, what is left of it and its wait, the most needed last."""
    fight = play.known
    notes = list(filter(None, (use.cost(fight), use.supply(fight), use.wait(fight))))
    return notes or (["not now"] if not ready else ["ready"] if use.ability.cooldown else [])


class Details:
    """On a large screen, the page of what is under the cursor or of the nearest enemy.

    It is worked out when the player pauses, so that odds never delay a turn.
    """

    def __init__(self, play: Play) -> None:
        self._play = play
        self._page: list[Text] = []
        self._shown: tuple[Frame, Point | None] | None = None
        self._wanted: tuple[Frame, Point | None] | None = None

    @property
    def stale(self) -> bool:
        """Whether `refresh` has something to do."""
        wanted, shown = self._wanted, self._shown
        if wanted is None or shown is None:
            return wanted is not None
        return wanted[0] is not shown[0] or wanted[1] != shown[1]

    def refresh(self) -> None:
        """Work the page out."""
        play = self._play
        cursor = self._wanted and self._wanted[1]
        foe = nearest_enemy(play.picture, play.target)
        if cursor is not None:
            self._page = inspection.cell_page(play, cursor)
        elif foe is not None:
            self._page = inspection.creature_page(play, foe)
        else:
            self._page = inspection.fight_page(play)
        self._shown = self._wanted

    def draw(self, canvas: Canvas | None, cursor: Point | None) -> None:
        """Draw the latest page, if there is room for one."""
        self._wanted = None if canvas is None else (self._play.session.frame, cursor)
        if canvas is not None:
            canvas.fill(palette.PANEL)
            canvas.region(1, 0, canvas.width - 2).excerpt(self._page)
