"""The part of `sim`'s page on allies and on the fight's shown variables."""

from collections.abc import Iterator

from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Block, Curves, Series, Table
from roguelike.lab.results.summary import Summary
from roguelike.lab.stats.formatting import figure
from roguelike.wording import capitalized, counted

_MOST_COLUMNS = 6
_MOST_CHARTS = 6


def losses_alive(result: Summary, names: Names) -> str:
    """Say how many fights were lost with the hero alive, and what kills allies, or give ""."""
    alive = result.losses - sum(result.deaths.values())
    if alive <= 0:
        return ""
    text = f"The hero was alive in {alive:,} of {counted(result.losses, 'loss', 'losses')}."
    if result.ally_deaths:
        cause, deaths = next(iter(result.ally_deaths.items()))
        share = f"{deaths:,} of {sum(result.ally_deaths.values()):,}"
        text += f" The most common cause of an ally's death is {names.cause(cause)}: {share}."
    return text


def objective_blocks(result: Summary, names: Names) -> Iterator[Block]:
    """Lay out the allies, if any was hurt, and what is followed over time."""
    if result.ally_damage or result.ally_deaths:
        rows = zip(names.of_all(result.allies), result.allies.values(), strict=True)
        yield Table(
            ["Ally, per fight", "Appeared", "HP lost", "Died", "Mean turn of death"],
            [[name, *map(figure, ally)] for name, ally in rows],
        )
    over_time = result.over_time
    courses = [("Allies' HP", over_time.ally_hp)] if over_time.ally_hp else []
    courses += [
        (capitalized(names.value(path, result.encounter)), course)
        for path, course in over_time.variables.items()
    ]
    if not courses:
        return
    last = len(over_time.turns) - 1
    shown = sorted({round(last * step / (_MOST_COLUMNS - 1)) for step in range(_MOST_COLUMNS)})
    yield Table(
        ["Mean after turn", *(f"{over_time.turns[at]:,}" for at in shown), "Won", "Lost"],
        [
            [name, *map(figure, [*(each.means[at] for at in shown), each.in_wins, each.in_losses])]
            for name, each in courses
        ],
    )
    for name, course in courses[:_MOST_CHARTS]:
        line = Series(name, course.means, [(mean, mean) for mean in course.means])
        yield Curves(
            f"{name} over time", "hero turns", "mean", over_time.turns, [line], shares=False
        )
