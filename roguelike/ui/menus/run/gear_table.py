"""The table of the hero's gear and figures, before a camp and now."""

from collections import Counter
from typing import NamedTuple

from roguelike.engine.model.definitions import ItemKind
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.game.campaign.camp import Camp
from roguelike.ui.pages.items import hero_stats
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Text, pad, width
from roguelike.wording import capitalized

_NOTHING = "-"
_MAIN_STATS = ("Damage", "Armor")


class Row(NamedTuple):
    """A figure or an item."""

    name: str
    before: str
    now: str


_HEADING = Row("", "Before", "Now")


def gear_rows(camp: Camp) -> list[Row]:
    """List the main figures, what is or was equipped, and whatever else has changed."""
    before, now = camp.hero_in(camp.visit.before or camp.progress.loadout), camp.fight
    old, new = _figures(before), _figures(now)
    figures = [Row(name, old[name], new[name]) for name in new]
    main, minor = figures[: 2 + len(_MAIN_STATS)], figures[2 + len(_MAIN_STATS) :]
    old, new = _gear(before), _gear(now)
    worn = [_name(item) for one in (now, before) for item in _items(one) if item.equipped]
    gear = [
        Row(name, old.get(name, _NOTHING), new.get(name, _NOTHING))
        for name in dict.fromkeys([*worn, *new, *old])
    ]
    was, has = _stacks(before), _stacks(now)
    stacks = [
        Row(capitalized(kind.name), f"{was[kind]:,}", f"{has[kind]:,}")
        for kind in has | was
        if kind is not camp.plan.currency
    ]
    rest = (*gear, *stacks, *minor)
    rows = main + [row for row in rest if row.before != row.now or row.name in worn]
    # Before its first camp, the hero is a blank that nobody has played.
    return rows if camp.progress.won else [row._replace(before="") for row in rows]


def _items(fight: Fight) -> list[Item]:
    return fight.hero.inventory.items


def _figures(fight: Fight) -> dict[str, str]:
    hero = fight.hero
    stats = {name: words for name, (_, words) in hero_stats(fight).items()}
    main = {name: stats[name] for name in _MAIN_STATS}
    return {"Level": str(hero.experience.level), "HP": str(hero.health.maximum)} | main | stats


def _name(item: Item) -> str:
    own = item.enchantment if item.enchantment is not item.kind.enchantment else None
    return capitalized(item.kind.name) + (f" ({own.name})" if own else "")


def _gear(fight: Fight) -> dict[str, str]:
    """Give each piece's upgrades. Those of one that could be equipped and is not are bracketed."""
    gear: dict[str, list[str]] = {}
    for item in _items(fight):
        if not item.kind.stacks:
            level = f"{item.level:+}" if item.level or item.kind.slot else "yes"
            is_spare = item.kind.slot and not item.equipped
            gear.setdefault(_name(item), []).append(f"({level})" if is_spare else level)
    return {name: " ".join(levels) for name, levels in gear.items()}


def _stacks(fight: Fight) -> Counter[ItemKind]:
    counts: Counter[ItemKind] = Counter()
    for item in _items(fight):
        counts[item.kind] += item.count if item.kind.stacks else 0
    return +counts


def _figures_of(rows: list[Row]) -> list[Text]:
    """Set the two columns of figures, under their headings."""
    heading = _HEADING if any(row.before for row in rows) else _HEADING._replace(before="")
    rows = [heading, *rows]
    left, right = (max(width(row[side]) for row in rows) for side in (1, 2))
    return [
        [
            (row.before.rjust(left), palette.DIM),
            (
                row.now.rjust(right + 2),
                palette.DIM if row is heading or row.now == row.before else palette.BRIGHT,
            ),
        ]
        for row in rows
    ]


def draw_table(canvas: Canvas, rows: list[Row], more: str) -> None:
    """Draw as many rows as fit. If some do not, the last line ends with `more`."""
    shown = rows if len(rows) < canvas.height else rows[: max(0, canvas.height - 2)]
    for y, (row, figures) in enumerate(zip([_HEADING, *shown], _figures_of(shown), strict=True)):
        canvas.text_apart(y, row.name, figures)
    if hidden := len(rows) - len(shown):
        canvas.text(0, canvas.height - 1, f"And {hidden} more: {more}", palette.DIM)


def table_page(rows: list[Row]) -> list[Text]:
    """Give the whole table as lines."""
    margin = max(width(row.name) for row in rows) + 2
    lines = zip([_HEADING, *rows], _figures_of(rows), strict=True)
    page: list[Text] = [[pad(row.name, margin), *figures] for row, figures in lines]
    if any("(" in row.before + row.now for row in rows):
        page.append([("Gear in brackets is in the pack, and not equipped.", palette.DIM)])
    return page
