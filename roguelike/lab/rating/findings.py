"""The likely faults of a fight, each as a sentence that gives its evidence."""

from collections.abc import Iterator, Sequence

from roguelike.content.models.bots import NOVICE
from roguelike.engine.model.observer import SILENT
from roguelike.engine.systems.turns.commands import abilities_of
from roguelike.lab.rating.result import Finding, Play, Rating
from roguelike.lab.rating.stalling import SLIGHT, STALLED_TURNS
from roguelike.lab.report.names import Names
from roguelike.lab.results.second_opinion import PLANNER
from roguelike.lab.simulation.trials import Trial, resolve_trial
from roguelike.lab.stats.formatting import whole_percent
from roguelike.lab.stats.intervals import Estimate
from roguelike.wording import counted

_MOST = 0.5
_LEAST_STALLS = 3
_FREE_STALLS = 0.75
_FAR = 0.2
"""How far a class's win rate or HP lost must be from that of every other."""
_HEROS_OWN = ("heroes.", "items.", "enchantments.")


def findings_of(trial: Trial, play: Play, names: Names) -> list[Finding]:
    """List what the planner's fights show."""
    return [
        *_one_ability(trial, play, names),
        *_back_and_forth(play),
        *_free_stalling(play),
        *_idle_rules(play, names),
    ]


def _is_most(share: Estimate) -> bool:
    return share.interval[0] > _MOST


def _one_ability(trial: Trial, play: Play, names: Names) -> Iterator[Finding]:
    own = [rule for rule in play.dealt if rule.startswith(_HEROS_OWN)]
    if own and _is_most(play.dealt[own[0]]) and (own[1:] or _has_abilities(trial)):
        yield Finding(
            "One ability",
            f"One ability does most of the work: {names.cause(own[0])} deals "
            f"{whole_percent(play.dealt[own[0]].value)} of the damage that enemies take.",
        )


def _has_abilities(trial: Trial) -> bool:
    """Tell whether the hero has a choice. One with nothing but its attack is not at fault."""
    hero = resolve_trial(trial).open(0, 0, SILENT).hero
    return any(abilities_of(hero, item) for item in (None, *hero.inventory.items))


def _back_and_forth(play: Play) -> Iterator[Finding]:
    if _is_most(play.steps_back):
        yield Finding(
            "Back and forth",
            f"The hero mostly steps back and forth: on {whole_percent(play.steps_back.value)} of "
            "its turns, the planner returns to the cell that it last left.",
        )


def _free_stalling(play: Play) -> Iterator[Finding]:
    stalling = play.stalling
    if stalling.extra_hp_lost is None or stalling.extra_hp_lost > SLIGHT:
        return
    if stalling.won >= max(_LEAST_STALLS, _FREE_STALLS * stalling.fights):
        extra = whole_percent(stalling.extra_hp_lost)
        cost = f"{extra} more of its HP" if stalling.extra_hp_lost > 0 else "no more HP"
        yield Finding(
            "Stalling",
            f"Stalling is free: in {stalling.won} of {stalling.fights} fights, the hero stopped "
            f"halfway, only dodged for {STALLED_TURNS} turns, and still won. It lost {cost}.",
        )


def _idle_rules(play: Play, names: Names) -> Iterator[Finding]:
    for test in play.rules:
        if test.is_idle:
            where = ", from just before it acted." if test.rule in play.fired else ""
            yield Finding(
                "Idle rule",
                f"{names.cause(test.rule)} never changed what the planner did: with it switched "
                f"off, the command was the same in all {counted(test.positions, 'position')} tried"
                f"{where or '. Nor did it ever act.'}",
            )


def add_far_classes(ratings: Sequence[Rating], names: Names) -> None:
    """Among the ratings of one encounter or campaign, note each class that is far from the rest."""
    for rating in ratings:
        others = [other for other in ratings if other is not rating]
        sentences = (
            sentence
            for bot in (PLANNER, NOVICE)
            if others and all(bot in each.bots for each in ratings)
            for sentence in _far_in(bot, rating, others, names)
        )
        if sentence := next(sentences, None):
            rating.findings.append(Finding("Class", sentence))


def _far_in(bot: str, rating: Rating, others: Sequence[Rating], names: Names) -> Iterator[str]:
    own, rest = rating.bots[bot], [other.bots[bot] for other in others]
    figures = (
        (
            f"wins {{}} of {rating.trial.unit}s",
            own.win_rate,
            [each.win_rate for each in rest],
            False,
        ),
        ("loses {} of its HP", own.hp_lost, [each.hp_lost for each in rest], True),
    )
    for words, share, shares, high_is_bad in figures:
        above = all(_far_above(share, other) for other in shares)
        below = all(_far_above(other, share) for other in shares)
        # Each of two classes is as far from the other, so only the weaker is named.
        if (above or below) and (others[1:] or above == high_is_bad):
            values = sorted(other.value for other in shares)
            span = " to ".join(dict.fromkeys(map(whole_percent, (values[0], values[-1]))))
            yield (
                f"{names.hero(rating.trial.hero)} is far from the other classes: the "
                f"{names.bot(bot)} {words.format(whole_percent(share.value))} with it, against "
                f"{span} with the {'others' if others[1:] else 'other'}."
            )


def _far_above(high: Estimate, low: Estimate) -> bool:
    return high.value - low.value >= _FAR and high.interval[0] > low.interval[1]
