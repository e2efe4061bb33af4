"""The charts of `rate`'s report."""

from collections.abc import Iterator, Sequence

from roguelike.content.models.bots import NOVICE
from roguelike.lab.rating.result import Rating
from roguelike.lab.rating.studied_job import GREEDY
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import ArenaMap, Bars, Chart, Curves, Estimates, Series
from roguelike.lab.report.pages.fight_charts import arena_map
from roguelike.lab.results.second_opinion import PLANNER
from roguelike.wording import counted


def skill_curves(rating: Rating, names: Names) -> list[Chart]:
    """Chart the wins, and then the HP lost, from bot to bot."""
    bots = list(rating.bots.values())
    ticks = [names.bot(name) for name in rating.bots]
    wins = [
        Series.of("won", [bot.win_rate for bot in bots]),
        Series.of("won unhurt", [bot.unhurt for bot in bots]),
    ]
    lost = [Series.of("HP lost", [bot.hp_lost for bot in bots])]
    xs = range(len(bots))
    return [
        Curves(
            "Wins by skill", "", f"share of {rating.trial.unit}s (95% interval)", xs, wins, ticks
        ),
        Curves("HP lost by skill", "", "share of full HP (95% interval)", xs, lost, ticks),
    ]


def hurt_maps(rating: Rating, names: Names) -> Iterator[ArenaMap]:
    """Map where each bot that searches is hurt. The cells of several layouts fit no one map."""
    for name in (PLANNER, NOVICE, GREEDY):
        if cells := rating.hurt_cells.get(name):
            arenas = rating.trial.content.encounter(rating.trial.encounter).arenas
            layout = f" on layout {cells.layout + 1} of {len(arenas)}" if len(arenas) > 1 else ""
            who = names.bot(name) if name == GREEDY else f"the {names.bot(name)}"
            title = f"Where {who} is hurt: {counted(cells.fights, 'fight')}{layout}"
            yield arena_map(title, arenas[cells.layout], cells.hp, "HP lost in all")


def novice_chart(
    ratings: Sequence[Rating], labels: Sequence[str], names: Names
) -> Iterator[Estimates]:
    """Chart the novice's win rate in each rating. All four bots would be too many to read."""
    rates = {
        label: rating.bots[NOVICE].win_rate
        for label, rating in zip(labels, ratings, strict=True)
        if NOVICE in rating.bots
    }
    if rates:
        series = Series.of("", list(rates.values()))
        title = f"Wins of the {names.bot(NOVICE)}"
        yield Estimates(title, "win rate (95% interval)", list(rates), series)


def class_chart(ratings: Sequence[Rating], labels: Sequence[str], names: Names) -> Bars:
    """Chart each bot's win rate in several ratings. Ctrl-C may have left the last one short."""
    bots = list(ratings[0].bots)
    whole = {
        label: one for label, one in zip(labels, ratings, strict=True) if list(one.bots) == bots
    }
    series = [
        Series.of(names.bot(bot), [rating.bots[bot].win_rate for rating in whole.values()])
        for bot in bots
    ]
    return Bars("Wins by skill", list(whole), series)
