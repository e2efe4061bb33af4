"""Ideas on whom to fight first, whom to spare, and whom to keep away from."""

from collections.abc import Iterator
from typing import Any

from roguelike.engine.core import codes
from roguelike.lab.solver.idea import GivenTactics, Idea, move
from roguelike.lab.solver.survey import Group, Survey


def _order(text: str, topic: str, targets: dict[str, Any], *, tempting: bool = False) -> Idea:
    fought = frozenset(_fighting(label) for label, worth in targets.items() if worth not in (-1, 0))
    return Idea(text, topic, {"targets": targets}, tempting, gives=fought)


def _fighting(label: str) -> str:
    return f"fighting {label}"


def _can_be_surprised(group: Group) -> bool:
    return not group.is_boss and any(kind.state != codes.HUNTING for kind in group.members)


def target_ideas(survey: Survey, given: GivenTactics) -> Iterator[Idea]:
    """Yield the ideas about the fight's enemies."""
    bosses = [group for group in survey.groups if group.is_boss]
    minions = [group for group in survey.groups if not group.is_boss]
    boss = bosses[0].one if len(bosses) == 1 else "the bosses"
    stated = [label for layer in given.layers for label in layer.get("targets", {})]
    if stated:
        everyone = dict.fromkeys([*stated, "all"], 0)
        yield _order("Fight whoever is nearest", "order", everyone | {survey.boss: 1})
    if minions:
        yield from _boss_first(survey, boss, stated)
    for group in minions:
        yield from _minion_ideas(survey, group, boss)
    for group in bosses if len(bosses) > 1 else []:
        yield _order(f"Go for {group.the} first", f"fight_{group.label}", {group.label: 60})
    for group in survey.groups:
        yield from _by_state(group)
        if len(group.members) == 1:
            yield from _avoiding(group)
    for status in survey.boss_statuses:
        yield _order(
            f"Leave {boss} alone while it has {status.name}",
            "fight_boss",
            {survey.boss: f"if(boss.has({status.id}), -1, 1)"},
        )
    yield move(
        "Strike whoever is next to you before moving on",
        "strike_neighbours",
        "foes(1) > 0 and (distance > 1 or not target.alive)",
        {"attack": "any"},
        priority=-40,
    )


def _boss_first(survey: Survey, boss: str, stated: list[str]) -> Iterator[Idea]:
    def only(worth: int, others: int) -> dict[str, Any]:
        labels = [label for label in stated if label not in ("boss", survey.boss)]
        return {survey.boss: worth} | dict.fromkeys([*labels, "all"], others)

    yield _order(f"Fight only {boss}", "order", only(50, -1), tempting=True)
    yield _order(f"Go for {boss} first", "order", only(50, 0))
    yield _order(f"Prefer {boss} to whatever is a little nearer", "order", only(5, 0))
    yield _order(f"Fight everything else before {boss}", "order", only(0, 20), tempting=True)


def _minion_ideas(survey: Survey, group: Group, boss: str) -> Iterator[Idea]:
    label, topic = group.label, f"fight_{group.label}"
    count = f"count({label})"

    def then_boss(left: Any) -> dict[str, Any]:
        return {survey.boss: f"if({count} > {left}, -1, 10)"}

    yield _order(f"Kill {group.the} first", topic, {label: 60}, tempting=True)
    yield _order(f"Prefer {group.one} to whatever is a little nearer", topic, {label: 5})
    yield _order(f"Leave {group.the} alive", topic, {label: -1})
    yield _order(
        f"Leave {boss} alone until {group.the} is dead", "order", {label: 20} | then_boss(0)
    )
    for left, word in ((1, "one"), (2, "two")) if group.several else ():
        targets = {label: f"if({count} > {left}, 20, -1)"} | then_boss(left)
        yield _order(f"Kill {group.the} but {word}, and then {boss}", "order", targets)
    for kind in group.members if len(group.members) > 1 else ():
        targets = {kind.id: -1, label: 20} | then_boss(f"count({kind.id})")
        yield _order(f"Kill {group.the} but the {kind.name}, and then {boss}", "order", targets)


def _by_state(group: Group) -> Iterator[Idea]:
    label, topic = group.label, f"fight_{group.label}"
    if _can_be_surprised(group):
        worth = "if(target.state(hunting) and not target.helpless, 4, -1)"
        yield _order(f"Fight {group.one} only once it hunts you", topic, {label: worth})
    if group.several:
        worth = "if(target.helpless, if(target.in_danger, -1, 6), 1)"
        yield _order(f"Finish {group.one} off while it is helpless", topic, {label: worth})
        worth = "if(target.state(fleeing), -1, 1)"
        yield _order(f"Let {group.one} go when it flees", topic, {label: worth})


def _avoiding(group: Group) -> Iterator[Idea]:
    for steps in () if group.is_boss else (1, 3):
        place = {"near": group.label, "steps": steps}
        away = "out of reach of" if steps == 1 else f"over {steps} steps from"
        yield Idea(f"Keep {away} {group.the}", "avoid", {"avoid": place})
    # Coming from behind gains nothing against a minion that the hero does not go for.
    needs = _fighting(group.label) if _can_be_surprised(group) else ""
    faced = {"avoid": {"faced_by": group.label}}
    yield Idea(f"Never step in front of {group.one}", "avoid", faced, needs=needs)
