"""The page of `sim` for a campaign."""

from typing import Any

from roguelike.lab.report.page import Block, Facts, Note, Page, Table
from roguelike.lab.stats.formatting import percent, percent_range, points, points_range
from roguelike.wording import counted

_EDGE = (
    "A reward's edge is the points by which the runs that took it were cleared more often than "
    "those that took another at the same camp."
)


def runs_page(results: list[dict[str, Any]]) -> Page:
    """Lay out where the runs ended, for each hero."""
    first = results[0]
    blocks: list[Block] = []
    for result in results:
        blocks += [_facts(result), _route_table(result)]
    if len(results) == 1 and any(reward["stops"] for reward in first["rewards"].values()):
        blocks += [_rewards_table(first), Note(_EDGE)]
    subtitle = f"{counted(first['fights'], 'run')} by the {first['bot']}, seed {first['seed']}"
    return Page(first["encounter"], subtitle, blocks)


def _facts(result: dict[str, Any]) -> Facts:
    cleared = f"{percent(result['win_rate'])} ({percent_range(result['win_rate_interval'])})"
    lines = [("Hero", result["hero"]), ("Cleared", cleared)]
    if result["timeouts"]:
        lines.append(("Timed out", counted(result["timeouts"], "run")))
    return Facts([*lines, ("Mean score", f"{result['score']:,.0f}")])


def _route_table(result: dict[str, Any]) -> Table:
    stops = {name: stop for name, stop in result["route"].items() if stop["reached"]}
    shares = [stop["share_of_lost_runs"] or 0.0 for stop in stops.values()]
    rows = [
        [
            name,
            f"{stop['reached']:,}",
            f"{stop['level']:.0f}",
            f"{stop['hero_turns']:.0f}",
            percent(stop["wins"] / stop["reached"]),
            percent(share),
        ]
        for (name, stop), share in zip(stops.items(), shares, strict=True)
    ]
    return Table(["Fight", "Reached", "Level", "Turns", "Won", "Of lost runs"], rows, shares)


def _rewards_table(result: dict[str, Any]) -> Table:
    rows = []
    for name, reward in result["rewards"].items():
        offered, taken = (
            sum(stop[key] for stop in reward["stops"].values()) for key in ("offered", "taken")
        )
        if offered:
            known = reward["edge"] is not None
            edge = [points(reward["edge"]), points_range(reward["edge_interval"])] if known else []
            rows.append([name, f"{offered:,}", percent(taken / offered), *(edge or ["", ""])])
    return Table(["Reward", "Offered", "Taken", "Edge", "95% interval"], rows)
