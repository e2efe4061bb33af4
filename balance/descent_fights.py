"""Descent's single fights, with builds from simulated runs, against their targets."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median

from roguelike import Command, View
from roguelike.content.catalog import Content
from roguelike.lab.rating.rate import rate
from roguelike.lab.rating.result import Play, Rating
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, plan_trials
from tables import CLASSES, Result, heading, pooled, report, results_of, row

CAMPAIGN = "descent"
# What switches each boss's idea off.
IDEAS = {
    "goo": "goo.moves.leap.numbers.impaled=0",
    "tengu": "tengu.moves.jump.numbers.fall=0",
    "yeti": "yeti.rules.roar.numbers.crushed=0",
    "gnoll": "pot.rules.roll.numbers.blast=0",
    "dm300": "printer.rules.surge.numbers.hurt=0",
    "tomb_lord": "tomb_lord.rules.tear.numbers.hurt=0",
    "crab_king": "shell.rules.surge.numbers.shock=0",
    "skeleton_king": "skeleton.rules.burst.numbers.shards=0",
    "dwarf_king": "terrain.descent_pedestal.numbers.hurt=0",
    "yog": "fist.moves.pound.numbers.gouge=0",
    "zot": "double.rules={watch: {do: {face: target}}, appear: {do: {face: target}}}",
}
_LAST = ("descent_yog", "descent_zot")
_UNHURT = 0.80
_DECISIONS, _DECISIONS_POOLED, _DECISIONS_LAST = 0.20, 0.25, 0.30
_GREEDY_FIRST, _GREEDY_LAST = 0.80, 0.50
_SHORTEST, _LONGEST, _LONGEST_LAST = 25, 45, 60
_LONGER, _DEARER = 1.5, 2.0
_ONE_ANSWER = 0.40
_RANDOM_WINS = 0.10


def _trials(content: Content, encounter: str, bot: str, stage: int | None = None) -> list[Trial]:
    return [plan_trials(content, encounter, hero, bot, stage=stage)[0] for hero in CLASSES]


def _mean(ratings: Sequence[Rating], bot: str, figure: str) -> float:
    return fmean(getattr(rating.bots[bot], figure).value for rating in ratings)


def _plays(ratings: Sequence[Rating]) -> list[Play]:
    return [rating.play for rating in ratings if rating.play]


def _decisions(ratings: Sequence[Rating]) -> float:
    plays = _plays(ratings)
    return fmean([play.decisions.value for play in plays], [play.judged_turns for play in plays])


def _turns(ratings: Sequence[Rating]) -> float:
    return median(play.median_turns for play in _plays(ratings))


def _unannounced(ratings: Sequence[Rating]) -> float:
    """Give the most HP a fight that any bot lost to one rule without warning."""
    bots = [bot for rating in ratings for bot in rating.bots.values()]
    return max((harm.unannounced for bot in bots for harm in bot.damage_taken.values()), default=0)


def _faults(encounter: str, ratings: Sequence[Rating]) -> Iterator[str]:
    last = encounter in _LAST
    if _unannounced(ratings):
        yield f"{_unannounced(ratings):.2f} HP a fight is unannounced"
    if (unhurt := _mean(ratings, "expert", "unhurt")) < _UNHURT:
        yield f"the expert wins {unhurt:.0%} unhurt"
    if _decisions(ratings) < (_DECISIONS_LAST if last else _DECISIONS):
        yield f"{_decisions(ratings):.0%} of turns are decisions"
    if last and (wins := _mean(ratings, "greedy", "win_rate")) > _GREEDY_LAST:
        yield f"greedy wins {wins:.0%}"
    if wins := _mean(ratings, "basher", "win_rate"):
        yield f"the basher wins {wins:.0%}"
    if not _SHORTEST <= _turns(ratings) <= (_LONGEST_LAST if last else _LONGEST):
        yield f"the median fight lasts {_turns(ratings):.0f} turns"


def _order_faults(content: Content, rated: dict[str, list[Rating]]) -> Iterator[str]:
    lost = {name: _mean(ratings, "novice", "hp_lost") for name, ratings in rated.items()}
    tiers = dict.fromkeys(tuple(stage.bosses) for stage in content.campaign(CAMPAIGN).stages)
    means = [fmean(lost[boss] for boss in tier) for tier in tiers]
    print(f"\nThe novice's HP lost, by tier: {', '.join(f'{mean:.0%}' for mean in means)}.")
    if any(earlier >= later for earlier, later in pairwise(means)):
        yield "the novice's HP lost does not rise from tier to tier"
    if set(sorted(lost, key=lambda name: lost[name])[-len(_LAST) :]) != set(_LAST):
        yield "the novice's HP lost is not highest in the last fights"
    share = _decisions([rating for ratings in rated.values() for rating in ratings])
    print(f"Decisions, pooled: {share:.0%}.")
    if share < _DECISIONS_POOLED:
        yield f"{share:.0%} of all turns are decisions"


def _answer_faults(ratings: Sequence[Rating]) -> Iterator[str]:
    """Print where each class's damage comes from. A boss's own idea is not the class's."""
    heading("Class", "Its step", "Its best ability", "Share")
    for hero in CLASSES:
        dealt: dict[str, float] = Counter()
        for play in _plays([one for one in ratings if one.trial.hero.endswith(hero)]):
            for rule, share in play.dealt.items():
                if rule.startswith(("heroes.", "items.")):
                    dealt[rule] += share.value
        total = sum(dealt.values())
        step = max((rule for rule in dealt if rule.startswith("heroes.")), key=lambda r: dealt[r])
        best = max((rule for rule in dealt if ".abilities." in rule), key=lambda r: dealt[r])
        name, most = best.rpartition(".")[2], dealt[best] / total
        row(hero.title(), f"{dealt[step] / total:.0%}", name.replace("_", " "), f"{most:.0%}")
        if most > _ONE_ANSWER:
            yield f"{name} makes {most:.0%} of the {hero}'s damage"


def fight_table(run: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print what `rate` says of each boss at its last stage, over the four classes."""
    heading(
        "Encounter",
        "Greedy wins",
        "Novice wins",
        "Novice's HP lost",
        "Planner unhurt",
        "Expert unhurt",
        "Decisions",
        "Turns",
    )
    rated = {}
    for name in encounters:
        ratings = rated[name] = rate(run, _trials(content, name, "planner"), run.size, "expert")
        figures = ("greedy", "win_rate"), ("novice", "win_rate"), ("novice", "hp_lost")
        shares = [_mean(ratings, *figure) for figure in figures]
        shares += [_mean(ratings, bot, "unhurt") for bot in ("planner", "expert")]
        cells = (f"{share:.0%}" for share in [*shares, _decisions(ratings)])
        row(f"`{name}`", *cells, f"{_turns(ratings):.0f}")
    misses = [f"{name}: {text}" for name in rated for text in _faults(name, rated[name])]
    if len(rated) == len(IDEAS):
        misses += _order_faults(content, rated)
        misses += _answer_faults([rating for ratings in rated.values() for rating in ratings])
    return report(misses)


def _length(results: Sequence[Result]) -> float:
    return fmean(result["length"]["median"] for result in results)


def idea_table(run: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print the planner's fights with each boss's idea, and without."""
    heading("Encounter", "Turns", "Without", "HP lost", "Without", "Wins", "Without")
    misses = []
    for name in encounters:
        change = IDEAS[name.removeprefix("descent_")]
        setting = change if change.startswith("terrain") else f"creatures.descent_{change}"
        on, off = (
            results_of(run, _trials(each, name, "planner"))
            for each in (content, content.with_settings([setting]))
        )
        keys = ("hp_lost", "win_rate")
        shares = (f"{pooled(results, key):.0%}" for key in keys for results in (on, off))
        row(f"`{name}`", f"{_length(on):.0f}", f"{_length(off):.0f}", *shares)
        # Twice almost nothing would prove nothing.
        dearer = pooled(off, "hp_lost") >= _DEARER * max(0.05, pooled(on, "hp_lost"))
        if _length(off) < _LONGER * _length(on) and not dearer:
            misses.append(f"{name}: its idea matters too little")
    return report(misses)


def random_safe_step(view: View) -> Command:
    """Step to any cell that is neither marked nor in harmful ground or gas, if there is one."""
    steps = [cell for cell in view.steps() if cell not in view.marked]
    steps = [cell for cell in steps if set(view.gases(cell)) <= {"descent_spark"}] or steps
    dice = random.Random(f"{view.turn} {view.hero.cell}")
    return Command("move", dice.choice(steps)) if steps else Command("wait")


def floor_table(run: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print how far play without thought gets."""
    heading("Encounter", "Random safe steps win", "In a first fight", "Greedy, in a first fight")
    first_bosses = content.campaign(CAMPAIGN).stages[0].bosses
    wins: list[float] = []
    greedy: list[float] = []
    for name in encounters:
        cells = []
        for stage in (None, 1) if name in first_bosses else (None,):
            trials = [
                plan_trials(content, name, hero, random_safe_step, stage=stage)[0]
                for hero in CLASSES
            ]
            wins.append(pooled(results_of(run, trials), "win_rate"))
            cells.append(f"{wins[-1]:.0%}")
        if name in first_bosses:
            greedy.append(pooled(results_of(run, _trials(content, name, "greedy", 1)), "win_rate"))
            cells.append(f"{greedy[-1]:.0%}")
        row(f"`{name}`", *cells, *[""] * (3 - len(cells)))
    misses = [f"random safe steps win {fmean(wins):.0%}"] if fmean(wins) >= _RANDOM_WINS else []
    if greedy and fmean(greedy) < _GREEDY_FIRST:
        misses.append(f"greedy wins {fmean(greedy):.0%} of first fights")
    return report(misses)
