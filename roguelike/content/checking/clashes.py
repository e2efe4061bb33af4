"""Faults that would stop a run part way: those that show only with one fight's mutators on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError, Fault
from roguelike.content.mods.shipped import resolve
from roguelike.content.plans import Plan
from roguelike.errors import UsageError

_Fight = tuple[tuple[str, ...], str]
"""A boss, under the mutators of its stage and any omen."""


class Clash(NamedTuple):
    """Some mutators that a fight of a run cannot have."""

    mutators: tuple[str, ...]
    omen: str
    """The omen among them, or an empty string if the fight fails without any."""
    faults: list[Fault]


def clashes(
    content: Content, plan: Plan, hero: str | None, *, mods_only: bool = False
) -> Iterator[Clash]:
    """Try each stage's bosses with its mutators, and then with each of its omens too.

    With `mods_only`, a fight that is just as it was shipped is not built.
    """
    shipped = _shipped_fights(content, plan, hero) if mods_only else set()
    tried: set[_Fight] = set()

    def attempt(mutators: tuple[str, ...], omen: str, bosses: Sequence[str]) -> Clash | None:
        untried = [boss for boss in bosses if (mutators, boss) not in tried]
        tried.update((mutators, boss) for boss in untried)
        new = [boss for boss in untried if (mutators, plan.route[boss].encounter) not in shipped]
        faults = _faults(content, plan, mutators, new, hero) if untried else []
        return Clash(mutators, omen, faults) if faults else None

    # Switching mutators on is slow, so the stages that share theirs are tried together.
    for mutators in dict.fromkeys(tuple(stage.mutators) for stage in plan.stages):
        stages = [stage for stage in plan.stages if tuple(stage.mutators) == mutators]
        if clash := attempt(mutators, "", [boss for stage in stages for boss in stage.bosses]):
            yield clash
            continue
        fights = {
            omen: [
                boss
                for stage in stages
                for boss in stage.bosses
                if omen in stage.all_omens and omen not in plan.route[boss].without
            ]
            for stage in stages
            for omen in stage.all_omens
        }
        # An omen without a patch gives every encounter the same rules, and takes nothing away.
        # So one encounter shows its faults, and one try with all such omens tells if there are any.
        plain = [omen for omen in fights if not content.model("mutators", omen).patch]
        are_sound = not _faults(content, plan, (*mutators, *plain), stages[0].bosses[:1], hero)
        for omen, bosses in fights.items():
            if omen in plain and are_sound:
                continue
            if clash := attempt((*mutators, omen), omen, bosses[:1] if omen in plain else bosses):
                yield clash


def _shipped_fights(content: Content, plan: Plan, hero: str | None) -> set[_Fight]:
    """Give a campaign's fights as shipped, unless a mod has changed more than campaigns."""
    shipped, written = resolve(), content.unmutated.resolved.written
    is_unchanged = all(
        written[section].get(name) is shipped.written[section][name]
        for section, name in shipped.shipped
        if section != "campaigns"
    )
    if not (is_unchanged and ("campaigns", plan.id) in shipped.shipped):
        return set()
    model = Content(shipped, parent=content.unmutated).model("campaigns", plan.id)
    if not {*content.mutators} <= {*model.mutators, *model.ranks} or hero not in model.heroes:
        return set()
    return {
        (mutators, boss)
        for stage in model.stages
        for mutators in (
            tuple(stage.mutators),
            *((*stage.mutators, omen) for omen in (*stage.omens, *stage.elites)),
        )
        for boss in stage.bosses
        if not {*mutators} & {*getattr(model.briefings.get(boss), "without", ())}
    }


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
