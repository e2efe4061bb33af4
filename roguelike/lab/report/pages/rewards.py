"""The page of `sweep --rewards`."""

from collections.abc import Iterator, Sequence

from roguelike.lab.report.names import Names, told_apart
from roguelike.lab.report.page import Block, Estimates, Note, Page, Series, Table
from roguelike.lab.report.pages.compare import in_points
from roguelike.lab.report.pages.matrix import first_few
from roguelike.lab.rewards.result import HP_LEFT, RewardRanking
from roguelike.lab.stats.formatting import points, points_range
from roguelike.lab.stats.intervals import margin
from roguelike.wording import capitalized, counted

_KEY = (
    "A reward is given after the first win, to half of some runs that are otherwise the same. "
    "HP left is the mean share of full HP after a run's fights, with 0 from a loss on."
)


def rewards_page(results: Sequence[RewardRanking], names: Names) -> Page:
    """Lay out what each reward adds, for each hero."""
    first = results[0]
    runs = counted(sum(result.fights for result in results), "run")
    page = Page(
        names.title(first, [result.hero for result in results]),
        f"each reward against none, in {runs}, seed {first.seed}",
    )
    answers = []
    for result in results:
        ids = [*(one.item for one in result.ranking), *result.not_measured]
        labels = told_apart({name: names.reward(result.encounter, name) for name in ids})
        hero = names.hero(result.hero)
        answers.append((f"{hero}: " if results[1:] else "") + _answer(result, labels))
        page.blocks += _blocks(result, labels, hero)
    page.answer = "\n".join(answers)
    if not results[1:]:
        page.chart = next((one for one in page.blocks if isinstance(one, Estimates)), None)
        page.blocks = [one for one in page.blocks if one is not page.chart]
    page.blocks.append(Note(_KEY))
    return page


def _answer(result: RewardRanking, labels: dict[str, str]) -> str:
    if not result.ranking:
        return "No reward could be measured."
    best = result.ranking[0]
    worth = in_points(best.difference, f" of {result.metric.name}")
    parts = [f"{labels[best.item]} adds {'most, ' if result.ranking[1:] else ''}{worth}."]
    for outlier, words in (("strong", "Far stronger"), ("weak", "Far weaker")):
        if listed := [labels[one.item] for one in result.ranking if one.outlier == outlier]:
            parts.append(f"{words} than the usual reward: {first_few(listed)}.")
    if result.usual is not None and not parts[1:]:
        parts.append("None is clearly far from the usual reward.")
    if pairs := [_pair(one.items, labels) for one in result.pairs if one.worth_more]:
        parts.append(f"Worth more together: {'; '.join(pairs)}.")
    return " ".join(parts)


def _pair(items: Sequence[str], labels: dict[str, str]) -> str:
    return " with ".join(labels[item] for item in items)


def _blocks(result: RewardRanking, labels: dict[str, str], hero: str) -> Iterator[Block]:
    metric = result.metric
    if result.ranking:
        yield _ranking(result, labels, hero)
        series = Series.of("", [one.difference for one in result.ranking])
        named = [labels[one.item] for one in result.ranking]
        yield Estimates(hero, f"points of {metric.name} (95% interval)", named, series, signed=True)
    if (usual := result.usual) is not None:
        if margin(usual.interval):
            yield Note(f"The usual reward, drawn from the others, adds {in_points(usual)}.")
        else:
            yield Note(f"The usual reward is the median, which adds {points(usual.value)} points.")
    rows = [
        [
            _pair(one.items, labels),
            points(one.difference.value),
            points_range(one.difference.interval),
            "more" if one.worth_more else "",
        ]
        for one in result.pairs
    ]
    if rows:
        headings = ["Together, over their sum", capitalized(metric.name), "95% interval", ""]
        yield Table(headings, rows, worded=True)
    if missed := [labels[name] for name in result.not_measured]:
        yield Note(f"Not measured, as no run of {hero} could be given them: {first_few(missed)}.")


def _ranking(result: RewardRanking, labels: dict[str, str], hero: str) -> Table:
    by_hp = result.metric == HP_LEFT
    rows = []
    for one in result.ranking:
        other = one.win_rate_difference if by_hp else one.hp_left_difference
        rows.append(
            [
                labels[one.item],
                points(one.difference.value),
                points_range(one.difference.interval),
                f"{100 * other.value:+z.0f} ±{100 * margin(other.interval):.0f}",
                one.outlier or "",
            ]
        )
    headings = [capitalized(result.metric.name), "95% interval", "Win rate" if by_hp else "HP left"]
    return Table([f"{hero}, in points", *headings, "Outlier"], rows, worded=True)
