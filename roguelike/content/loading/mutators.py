"""What switching a mutator on does: its patches, and its rules in every encounter."""

from collections.abc import Mapping

from roguelike.content.errors import ContentError, Fault
from roguelike.content.loading.extends import MAX_INHERITED_NODES, overlay, patch_of
from roguelike.content.loading.patch import Patch, patches_in
from roguelike.content.loading.tree import LocatedMap, count_nodes

MAX_MUTATORS = 256
TOO_MANY_MUTATORS = f"There can be at most {MAX_MUTATORS} mutators."
_TOO_MANY_RULES = (
    f"Copied into each encounter, the rules of mutators pass the limit of {MAX_INHERITED_NODES:,}"
    " nodes."
)


def patches_of(mutators: Mapping[str, LocatedMap], faults: list[Fault]) -> list[Patch]:
    """List the patches of some mutators, in order. What is wrong is added to `faults`."""
    patches = []
    for mutator in mutators.values():
        for patch in patches_in(patch_of(mutator)):
            if patch.path[0] == "mutators":
                faults += patch.refusal("A mutator cannot patch a mutator. Use `extends`.").faults
            elif patch.path[0] == "campaigns" and patch.path[2:3] == ["mutators"]:
                faults += patch.refusal("A mutator cannot switch others on. Use `extends`.").faults
            else:
                patches.append(patch)
    return patches


def with_rules(
    encounters: Mapping[str, LocatedMap], mutators: Mapping[str, LocatedMap]
) -> dict[str, LocatedMap]:
    """Give the encounters that change, with the mutators' rules after their own."""
    having, nodes = {}, 0
    for name, mutator in mutators.items():
        rules = mutator.get("rules")
        if isinstance(rules, LocatedMap) and rules:
            having[name] = _with_numbers(rules, mutator.get("numbers"))
            nodes += count_nodes(rules) * len(encounters)
            if nodes > MAX_INHERITED_NODES:
                raise ContentError([Fault(mutator.location, f"mutators.{name}", _TOO_MANY_RULES)])
    return {name: _joined(one, having) for name, one in encounters.items()} if having else {}


def _with_numbers(rules: LocatedMap, numbers: object) -> LocatedMap:
    """Give each rule its mutator's numbers, which it could not see from within an encounter."""
    if not isinstance(numbers, LocatedMap):
        return rules
    shared, rules = LocatedMap(), rules.copy()
    shared["numbers"] = numbers
    rules.update(
        {key: overlay(shared, one) for key, one in rules.items() if isinstance(one, LocatedMap)}
    )
    return rules


def _joined(encounter: LocatedMap, rules_by_mutator: Mapping[str, LocatedMap]) -> LocatedMap:
    own = encounter.get("rules", LocatedMap())
    if not isinstance(own, LocatedMap):
        return encounter
    joined = encounter.copy()
    joined["rules"] = rules = own.copy()
    for mutator, added in rules_by_mutator.items():
        for key, rule in added.items():
            # It never replaces a rule of the encounter, or of another mutator.
            free = key
            while free in rules:
                free = f"{mutator}_{free}"
            rules.put(free, rule, *added.locations_of(key))
    return joined
