"""The pages of `rate`: one hero in one encounter, or a table of several."""

from collections.abc import Iterator, Sequence

from roguelike.content.models.bots import NOVICE
from roguelike.lab.rating.charts import class_chart, hurt_maps, novice_chart, skill_curves
from roguelike.lab.rating.result import BotRating, Play, Pooled, Rating
from roguelike.lab.rating.stages import stage_ratings
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Block, Facts, Note, Page, Table
from roguelike.lab.results.second_opinion import PLANNER
from roguelike.lab.stats.formatting import figure, whole_percent
from roguelike.lab.stats.intervals import Estimate
from roguelike.wording import capitalized, counted

_ROWS = 5
_FEW_FIGHTS = 10
_MANY_TIMEOUTS = 0.1
_BRACKETS = "In brackets: 95% intervals. "
_KEY = "HP lost is damage taken, as a share of full HP{}."
_MODEL = "The novice is a model of a beginner, and is not fitted to people."


def rate_page(ratings: Sequence[Rating], names: Names, seed: int, is_one: bool) -> Page:
    """Lay the ratings out. `is_one` tells that one hero in one place was asked for."""
    trial = ratings[0].trial
    is_all = any(rating.trial.encounter != trial.encounter for rating in ratings)
    title = "Every encounter" if is_all else names.place(trial.encounter)
    if is_all and trial.placement:
        title = names.place(trial.placement.campaign)
    if _is_one_hero(ratings, names):
        title += f": {names.hero(trial.hero)}"
    title += names.conditions(
        trial.content.mutators, trial.phase, trial.stage if trial.placement or not is_all else None
    )
    page = Page(title, f"rated by {counted(len(ratings[0].bots), 'bot')}, seed {seed}")
    if is_one:
        page.answer = _answer(ratings[0], names)
        page.chart, *charts = skill_curves(ratings[0], names)
        page.blocks = [*_one(ratings[0], names), *charts, *hurt_maps(ratings[0], names)]
    else:
        page.answer = _extremes(ratings, names, is_all) if ratings[1:] else ""
        if not is_all:
            page.chart = class_chart(ratings, _labels(ratings, names, is_all), names)
        page.blocks = list(_several(ratings, names, is_all))
    in_runs = ", added up over a run's fights" if trial.is_campaign else ""
    key = f"{'' if is_all else _BRACKETS}{_KEY.format(in_runs)} {_MODEL}"
    page.blocks += [*_warnings(ratings, names), Note(key)]
    return page


def _with_interval(share: Estimate) -> str:
    low, high = share.interval
    return f"{whole_percent(share.value)} ({100 * low:.0f}-{100 * high:.0f})"


def _answer(rating: Rating, names: Names) -> str:
    unit, span = rating.trial.unit, " in a run" if rating.trial.is_campaign else ""
    return " ".join(
        f"The {names.bot(name)} wins {whole_percent(bot.win_rate.value)} of {unit}s, and loses "
        f"{whole_percent(bot.hp_lost.value)} of its HP{span}."
        for name in (PLANNER, NOVICE)
        if (bot := rating.bots.get(name))
    )


def _one(rating: Rating, names: Names) -> Iterator[Block]:
    yield from _figures("Bot", rating, names)
    yield _findings([("", rating)])
    if rating.play is not None:
        yield from _harm_table(rating, names)
        yield from _dealt_table(rating.play, names)


def _figures(heading: str, rating: Rating, names: Names) -> Iterator[Block]:
    rows = [
        [
            capitalized(names.bot(name)),
            f"{bot.fights:,}",
            *map(_with_interval, (bot.win_rate, bot.hp_lost, bot.unhurt)),
        ]
        for name, bot in rating.bots.items()
    ]
    unit = f"{rating.trial.unit.title()}s"
    yield Table([heading, unit, "Won", "HP lost", "Won unhurt"], rows)
    if rating.play is not None:
        yield Facts(list(_facts(rating.bots[PLANNER], rating.play)))
    if rating.encounters:
        yield from _fights_of(rating, names)


def _facts(planner: BotRating, play: Play) -> Iterator[tuple[str, str]]:
    if planner.damage_taken and planner.unannounced:
        yield "Unannounced", f"{_with_interval(planner.unannounced)} of the planner's damage"
    else:
        yield "Unannounced", "none, as the planner took no damage"
    yield (
        "Decisions",
        f"{_with_interval(play.decisions)} of turns: greedy's command is clearly worse "
        f"({play.judged_turns:,} judged)",
    )
    yield "Length", f"the planner's median is {play.median_turns:,g} turns"
    if play.rules:
        changed = sum(test.changed for test in play.rules)
        untested = sum(not (test.changed or test.is_idle) for test in play.rules)
        text = f"{changed} of {len(play.rules)} changed a command when switched off"
        text += f"; {untested} came up too seldom to tell" if untested else ""
        yield "Boss's rules", text


def _findings(named: Sequence[tuple[str, Rating]]) -> Facts:
    lines = [
        (finding.topic, f"{name}: {finding.sentence}" if name else finding.sentence)
        for name, rating in named
        for finding in rating.findings
    ]
    return Facts(lines or [("Findings", "none")])


def _harm_table(rating: Rating, names: Names) -> Iterator[Table]:
    """List the novice's damage too, as the planner knows the rules and may need no warning."""
    rows: list[list[str]] = []
    groups: dict[int, str] = {}
    for name in (PLANNER, NOVICE):
        harms = rating.bots[name].damage_taken if name in rating.bots else {}
        # However small, an unannounced rule is what a designer is looking for.
        listed = [rule for at, rule in enumerate(harms) if at < _ROWS or harms[rule].unannounced]
        if listed:
            groups[len(rows)] = capitalized(names.bot(name))
        for rule, label in zip(listed, names.of_all(listed), strict=True):
            taken, unannounced = harms[rule]
            rows.append([label, figure(taken), whole_percent(unannounced / taken)])
    if rows:
        yield Table(["Damage taken", "HP a fight", "Unannounced"], rows, detail=True, groups=groups)


def _dealt_table(play: Play, names: Names) -> Iterator[Table]:
    rules = list(play.dealt)[:_ROWS]
    rows = [
        [label, _with_interval(play.dealt[rule])]
        for rule, label in zip(rules, names.of_all(rules), strict=True)
    ]
    if rows:
        bars = [play.dealt[rule].value for rule in rules]
        yield Table(["Damage dealt, with the planner", "Share"], rows, bars, detail=True)


def _is_one_hero(ratings: Sequence[Rating], names: Names) -> bool:
    """Tell by the names, since the forms of a hero have ids of their own."""
    return len({names.hero(rating.trial.hero) for rating in ratings}) == 1


def _labels(ratings: Sequence[Rating], names: Names, is_all: bool) -> list[str]:
    places = names.places(rating.trial.encounter for rating in ratings) if is_all else {}
    if is_all and _is_one_hero(ratings, names):
        return [places[rating.trial.encounter] for rating in ratings]
    return [
        ", ".join(filter(None, [places.get(one.trial.encounter), names.hero(one.trial.hero)]))
        for one in ratings
    ]


def _several(ratings: Sequence[Rating], names: Names, is_all: bool) -> Iterator[Block]:
    labels = _labels(ratings, names, is_all)
    if is_all:
        yield from _stage_table(ratings, names)
        yield _all_table(ratings, labels, names)
        yield _summary_key(ratings)
        yield from novice_chart(ratings, labels, names)
    else:
        for label, rating in zip(labels, ratings, strict=True):
            yield from _figures(label, rating, names)
        if ratings[1:]:
            yield from _stage_table([part for one in ratings for part in one.encounters], names)
    yield _findings(list(zip(labels, ratings, strict=True)))


def _all_table(ratings: Sequence[Rating], labels: list[str], names: Names) -> Table:
    if _is_one_hero(ratings, names):
        return _summary("Encounter", ratings, labels, names)
    places = names.places(rating.trial.encounter for rating in ratings)
    table = _summary("Hero", ratings, [names.hero(one.trial.hero) for one in ratings], names)
    for row, rating in enumerate(ratings):
        if not row or ratings[row - 1].trial.encounter != rating.trial.encounter:
            table.groups[row] = places[rating.trial.encounter]
    return table


def _fights_of(campaign: Rating, names: Names) -> Iterator[Block]:
    parts = campaign.encounters
    places = names.places(part.trial.encounter for part in parts)
    labels = [places[part.trial.encounter] for part in parts]
    table = _summary("By itself" if campaign.stages else "At par", parts, labels, names)
    for row, part in enumerate(parts if campaign.stages else ()):
        if not row or parts[row - 1].trial.stage != part.trial.stage:
            table.groups[row] = f"Stage {part.trial.stage}"
    yield from _stage_table(parts, names)
    yield table
    yield _summary_key(parts)
    if campaign.unannounced is not None and campaign.decisions is not None:
        unannounced, decisions = map(whole_percent, (campaign.unannounced, campaign.decisions))
        yield Facts(
            [
                ("Unannounced", f"{unannounced} of the planner's damage in these fights"),
                ("Decisions", f"{decisions} of their turns"),
            ]
        )


def _stage_table(fights: Sequence[Rating], names: Names) -> Iterator[Table]:
    """Give the mean of each stage, over these bosses and classes."""
    stages = stage_ratings(fights)
    bots = list(stages[0].bots) if stages else []
    rows = [
        [f"Stage {stage}", *(_won_and_lost(own.get(bot)) for bot in bots)] for stage, own in stages
    ]
    if rows:
        heading = "All bosses" if _is_one_hero(fights, names) else "All bosses and classes"
        yield Table([heading, *(capitalized(names.bot(bot)) for bot in bots)], rows)


def _summary(heading: str, ratings: Sequence[Rating], labels: list[str], names: Names) -> Table:
    """Give a row for each rating, narrow enough for 80 columns."""
    bots = list(ratings[0].bots)
    rows = [
        [
            label,
            *(_won_and_lost(rating.bots.get(bot)) for bot in bots),
            *(
                "-" if share is None else whole_percent(share)
                for share in (rating.unannounced, rating.decisions)
            ),
        ]
        for label, rating in zip(labels, ratings, strict=True)
    ]
    return Table(
        [heading, *(capitalized(names.bot(bot)) for bot in bots), "Unannounced", "Decisions"], rows
    )


def _won_and_lost(bot: BotRating | Pooled | None) -> str:
    if bot is None:
        return "-"
    return "/".join(whole_percent(share.value)[:-1] for share in (bot.win_rate, bot.hp_lost))


def _summary_key(ratings: Sequence[Rating]) -> Note:
    counts = sorted(bot.fights for rating in ratings for bot in rating.bots.values())
    size = " to ".join(dict.fromkeys(f"{count:,}" for count in (counts[0], counts[-1])))
    return Note(
        "Under each bot: the percentage of fights won / of HP lost. "
        f"Fights for each figure: {size}. --json has the intervals."
    )


def _extremes(ratings: Sequence[Rating], names: Names, is_all: bool) -> str:
    labelled = zip(_labels(ratings, names, is_all), ratings, strict=True)
    lost = {label: one.bots[NOVICE].hp_lost.value for label, one in labelled if NOVICE in one.bots}
    if not lost:
        return ""
    least, most = min(lost, key=lost.__getitem__), max(lost, key=lost.__getitem__)
    if whole_percent(lost[least]) == whole_percent(lost[most]):
        return f"The {names.bot(NOVICE)} loses {whole_percent(lost[most])} of its HP in each."
    return (
        f"The {names.bot(NOVICE)} loses from {whole_percent(lost[least])} of its HP ({least}) to "
        f"{whole_percent(lost[most])} ({most})."
    )


def _warnings(ratings: Sequence[Rating], names: Names) -> Iterator[Note]:
    unit = ratings[0].trial.unit
    for name, bot in ratings[0].bots.items() if len(ratings) == 1 else ():
        if bot.timeouts > bot.fights * _MANY_TIMEOUTS:
            share = f"{bot.timeouts:,} of {counted(bot.fights, unit)}"
            yield Note(f"The {names.bot(name)} ran out of turns in {share}. That is not a win.")
    planners = [rating.bots[PLANNER] for rating in ratings if PLANNER in rating.bots]
    if len(planners) == 1 and planners[0].win_rate.value < 1 / 2:
        doubt = "Either that is as hard as it looks, or it takes a longer plan: give it `tactics`."
        yield Note(f"The planner does not win most {unit}s. {doubt}", warning=True)
    if (fewest := min((bot.fights for bot in planners), default=_FEW_FIGHTS)) < _FEW_FIGHTS:
        size = f"as few as {counted(fewest, unit)}"
        yield Note(f"The planner's figures rest on {size}. --fights plays more.", warning=True)
