"""The page of `rate --peers`."""

from roguelike.lab.experiments.pairing import Gaps
from roguelike.lab.experiments.peers import AmongPeers, PeerRating
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Facts, Note, Page, Table
from roguelike.lab.report.pages.compare import differences_chart, in_points
from roguelike.lab.stats.formatting import points, points_range, whole_percent
from roguelike.lab.stats.metrics import HP_LOST
from roguelike.wording import counted

_VERDICTS = {"higher": "harder", "lower": "easier", "unclear": "unclear", "identical": "the same"}


def peers_page(result: PeerRating, names: Names) -> Page:
    """Lay a boss out beside the others, stage by stage and class by class."""
    heroes = [each.hero for each in result.stages[0].heroes]
    page = Page(
        names.title(result, heroes),
        f"beside the bosses of {names.place(result.campaign)}, "
        f"{counted(result.fights, 'fight')} each on the same seeds, seed {result.seed}",
        answer=_answer(result, names),
    )
    table = Table(["HP lost", "Here", "Peers", "Gap", "95% interval", ""], [], worded=True)
    listed = Facts([])
    for stage in result.stages:
        peers = names.places(peer.encounter for peer in stage.heroes[0].peers)
        table.groups[len(table.rows)] = f"Stage {stage.stage}"
        listed.lines.append((f"Peers at stage {stage.stage}", ", ".join(peers.values())))
        table.rows += [[names.hero(one.hero), *_figures(one), *_gap(one)] for one in stage.heroes]
        if heroes[1:]:
            table.rows.append(["All classes", "", "", *_gap(stage)])
    named = [(f"Stage {stage.stage}", stage) for stage in result.stages]
    page.chart = differences_chart("Against the mean of its peers", named, HP_LOST)
    key = "Peers: the least and the most that the stage's other bosses take. Gap: from their mean."
    page.blocks = [table, listed, Note(f"{key} --json has each peer, and the win rates.")]
    return page


def _figures(one: AmongPeers) -> list[str]:
    lost = sorted(peer.hp_lost.value for peer in one.peers)
    span = " to ".join(dict.fromkeys(map(whole_percent, (lost[0], lost[-1]))))
    return [whole_percent(one.hp_lost.value), span]


def _gap(gaps: Gaps) -> list[str]:
    gap = gaps.gap(HP_LOST)
    return [points(gap.value), points_range(gap.interval), _VERDICTS[gaps.verdict_on(HP_LOST)]]


def _answer(result: PeerRating, names: Names) -> str:
    boss = names.places([result.encounter])[result.encounter]
    nearest = next(stage for stage in result.stages if stage.stage == result.nearest_stage)
    gap = in_points(nearest.gap(HP_LOST), " of HP lost")
    verdict = nearest.verdict_on(HP_LOST)
    if verdict in ("higher", "lower"):
        nearness = ", where it comes nearest" if result.stages[1:] else ""
        return (
            f"{boss} is {_VERDICTS[verdict]} than the bosses of stage {nearest.stage}{nearness}: "
            f"{gap}."
        )
    fits = "comes nearest to" if result.stages[1:] else "is not clearly harder or easier than"
    return f"{boss} {fits} the bosses of stage {nearest.stage}: {gap}."
