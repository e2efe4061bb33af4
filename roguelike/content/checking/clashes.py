"""Faults that would stop a run part way: those that show only with one fight's mutators on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError, Fault
from roguelike.content.plans import Plan
from roguelike.errors import UsageError


class Clash(NamedTuple):
    """Some mutators that a fight of a run cannot have."""

    mutators: tuple[str, ...]
    omen: str
    """The omen among them, or an empty string if the fight fails without any."""
    faults: list[Fault]


def clashes(content: Content, plan: Plan, hero: str | None) -> Iterator[Clash]:
    """Try each stage's bosses with its mutators, and then with each of its omens too."""
    tried: set[tuple[tuple[str, ...], str]] = set()

    def attempt(mutators: tuple[str, ...], omen: str, bosses: Sequence[str]) -> Clash | None:
        untried = [boss for boss in bosses if (mutators, boss) not in tried]
        tried.update((mutators, boss) for boss in untried)
        faults = _faults(content, plan, mutators, untried, hero) if untried else []
        return Clash(mutators, omen, faults) if faults else None

    # Switching mutators on is slow, so the stages that share theirs are tried together.
    for mutators in dict.fromkeys(tuple(stage.mutators) for stage in plan.stages):
        stages = [stage for stage in plan.stages if tuple(stage.mutators) == mutators]
        if clash := attempt(mutators, "", [boss for stage in stages for boss in stage.bosses]):
            yield clash
            continue
        for omen in dict.fromkeys(omen for stage in stages for omen in stage.all_omens):
            bosses = [
                boss
                for stage in stages
                for boss in stage.bosses
                if omen in stage.all_omens and omen not in plan.route[boss].without
            ]
            # An omen without a patch gives every encounter the same rules, so one shows them.
            bosses = bosses if content.model("mutators", omen).patch else bosses[:1]
            if clash := attempt((*mutators, omen), omen, bosses):
                yield clash


def _faults(
    content: Content,
    plan: Plan,
    mutators: Sequence[str],
    bosses: Sequence[str],
    hero: str | None,
) -> list[Fault]:
    items = {kind.id for kind in plan.prizes}.union(plan.items)
    try:
        mutated = content.with_more_mutators(mutators)
        for boss in bosses:
            mutated.matchup(plan.route[boss].encounter, hero)
        for item in sorted(items):
            if ("items", item) in mutated.resolved.modded or item not in mutated.names.of("items"):
                mutated.item(item)
    except ContentError as error:
        return error.faults
    except UsageError as error:
        return [Fault(None, f"campaigns.{plan.id}", str(error))]
    return []
