"""Descent's whole runs, against their targets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean

from descent_fights import CAMPAIGN
from roguelike.content.catalog import Content
from roguelike.content.ranks import at_rank
from roguelike.lab.execution.batches import Size
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import plan_runs
from tables import CLASSES, heading, report, row

# For each class, three builds: the items that a run is offered and takes, in this order.
BUILDS = {
    "warrior": {
        "Lunge": "grudge_book last_candle",
        "Explosions": "powder_keg counterweight flint_knuckles shoulder",
        "Water": "undertow_stone storm_bell winter_fang",
    },
    "mage": {
        "Sparks": "grudge_book last_candle",
        "Flare": "flare beacon second_wind wind_chime",
        "Fire": "bellows cinder_cloak ash_urn salamander_scale",
    },
    "rogue": {
        "Cuts": "grudge_book silk_slippers last_candle",
        "Knives": "knives bandolier second_wind wind_chime",
        "Water": "undertow_stone storm_bell winter_fang",
    },
    "huntress": {
        "Arrows": "grudge_book last_candle",
        "Boomerang": "twin_blade wind_chime second_wind",
        "Fire": "bellows cinder_cloak ash_urn",
    },
}
_CLEARS = {"greedy": (0.0, 0.10), "novice": (0.25, 0.55), "planner": (0.85, 1.0)}
_CLEARS_AT_THE_TOP = {"novice": (0.0, 0.03), "planner": (0.20, 0.60)}
_FIRST_FIGHT, _ONE_BOSS = 0.10, 0.30
_REST_GAIN = 0.05
_BUILD_SPREAD = 0.15
_PLANNER_SHARE = 4
"""The planner plays this many times fewer runs."""


def _runs(
    run: RunSettings, content: Content, bot: str, hero: str = "all", *, amounts: bool = False
) -> list[FightBatch]:
    batches = [
        run.batch(trial, keep_rows=True, amounts=amounts)
        for trial in plan_runs(content, CAMPAIGN, hero, bot)
    ]
    count = run.size.fights or 1
    run.dispatcher.fill(batches, Size(count // _PLANNER_SHARE if bot == "planner" else count))
    run.require(not run.dispatcher.interrupted)
    return batches


def _clears(batches: Sequence[FightBatch]) -> float:
    return fmean(not one.ended_at for batch in batches for one in batch.rows)


def _fights_won(batches: Sequence[FightBatch]) -> float:
    return fmean(one.fights_won for batch in batches for one in batch.rows)


def _end_faults(who: str, batches: Sequence[FightBatch]) -> Iterator[str]:
    lost = [one for batch in batches for one in batch.rows if one.ended_at]
    if not lost:
        return
    first = fmean(one.fights_won == 0 for one in lost)
    boss, count = Counter(one.ended_at for one in lost).most_common(1)[0]
    share = count / len(lost)
    print(f"Of {len(lost)} lost by {who}, {first:.0%} end in fight 1, and {share:.0%} at `{boss}`.")
    if first >= _FIRST_FIGHT:
        yield f"the first fight ends {first:.0%} of the runs lost by {who}"
    if share > _ONE_BOSS:
        yield f"{boss} ends {share:.0%} of the runs lost by {who}"


def run_table(run: RunSettings, content: Content) -> bool:
    """Print how often each bot clears rank 0 with each class, and where the novice's runs end."""
    heroes = [trial.hero for trial in plan_runs(content, CAMPAIGN, "all")]
    heading("Bot", *(hero.removeprefix("descent_").title() for hero in heroes))
    misses, played = [], {}
    for bot, (low, high) in _CLEARS.items():
        played[bot] = _runs(run, content, bot)
        clears = [_clears([batch]) for batch in played[bot]]
        row(bot.title(), *(f"{share:.0%}" for share in clears))
        misses += [
            f"{bot} clears {share:.0%} as {hero}"
            for hero, share in zip(heroes, clears, strict=True)
            if not low <= share <= high
        ]
    print()
    return report([*misses, *_end_faults("the novice", played["novice"])])


def rank_table(run: RunSettings, content: Content) -> bool:
    """Print the novice's runs at each rank, and the planner's where those leave doubt."""
    top = len(content.campaign(CAMPAIGN).ranks)

    @cache
    def played(bot: str, rank: int) -> list[FightBatch]:
        batches = _runs(run, at_rank(content, CAMPAIGN, rank), bot)
        row(str(rank), bot.title(), f"{_clears(batches):.0%}", f"{_fights_won(batches):.2f}")
        return batches

    def is_harder(bot: str, rank: int) -> bool:
        return _fights_won(played(bot, rank - 1)) > _fights_won(played(bot, rank))

    heading("Rank", "Bot", "Clears", "Fights won")
    misses = [
        f"rank {rank} is no harder than the last"
        for rank in range(1, top + 1)
        if not (is_harder("novice", rank) or is_harder("planner", rank))
    ]
    at_top = {bot: played(bot, top) for bot in _CLEARS_AT_THE_TOP}
    print()
    for bot, (low, high) in _CLEARS_AT_THE_TOP.items():
        if not low <= (share := _clears(at_top[bot])) <= high:
            misses.append(f"the {bot} clears {share:.0%} at the top rank")
        misses += _end_faults(f"the {bot} at the top rank", at_top[bot])
    return report(misses)


def rest_table(run: RunSettings, content: Content) -> bool:
    """Print the novice's runs with three ways of choosing when to rest."""
    heading("The novice rests", "Clears")
    path = f"campaigns.{CAMPAIGN}.sites.rest.appeal"
    clears = {}
    for way, settings in {"When low": [], "Always": [f"{path}=99"], "Never": [f"{path}=0"]}.items():
        clears[way] = _clears(_runs(run, content.with_settings(settings), "novice"))
        row(way, f"{clears[way]:.1%}")
    worst = clears.pop("When low") - _REST_GAIN
    return report([f"{way} resting clears {one:.0%}" for way, one in clears.items() if one > worst])


def _main_source(batch: FightBatch) -> tuple[str, float]:
    """Give the hero's rule that dealt the most in some runs, and its share of the hero's damage."""
    dealt: dict[str, float] = Counter()
    for (table, rule), column in batch.amounts.items():
        if table == "damage_dealt_by_rule" and not rule.startswith(("encounters.", "terrain.")):
            own = rule.startswith(("heroes.", "items.", "buffs.", "creatures.descent_hound"))
            dealt[rule.partition(".do.")[0]] += own * sum(column)
    rule = max(dealt, key=lambda one: dealt[one])
    section, owner, *_, name = rule.split(".")
    name = name if section == "heroes" else owner.removeprefix("descent_")
    return name.replace("_", " "), dealt[rule] / sum(dealt.values())


def steered(content: Content, items: str) -> Content:
    """Have a run offer some items first and take them first, in their order."""
    return content.with_settings(
        [
            f"items.descent_{item}.offer={{weight: {10 ** (6 - place)}, appeal: {9 - place}}}"
            for place, item in enumerate(items.split())
        ]
    )


def build_table(run: RunSettings, content: Content) -> bool:
    """Print the novice's runs when it is steered towards each of three builds."""
    heading("Class", "Build", "Clears", "Main source of damage")
    misses = []
    for hero in CLASSES:
        clears, sources = [], set()
        for build, items in BUILDS[hero].items():
            batches = _runs(run, steered(content, items), "novice", hero, amounts=True)
            source, share = _main_source(batches[0])
            clears.append(_clears(batches))
            sources.add(source)
            row(hero.title(), build, f"{clears[-1]:.0%}", f"{source} ({share:.0%})")
        if max(clears) - min(clears) > _BUILD_SPREAD:
            misses.append(f"the {hero}'s builds are {max(clears) - min(clears):.0%} apart")
        if len(sources) < len(clears):
            misses.append(f"two of the {hero}'s builds have one main source")
    return report(misses)
