"""Whatever is done to the shipped YAML, the result is a located fault or a fight that runs."""

import copy
import json
import os
import random
from dataclasses import replace

import pytest
import yaml

from roguelike.content.catalog import Content
from roguelike.content.describing.page import page_of
from roguelike.content.describing.to_json import publish
from roguelike.content.errors import ContentError
from roguelike.content.mods.shipped import resolve_text
from roguelike.content.mods.shipped_files import shipped_files
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.observer import Observer
from roguelike.lab.experiments.reach import involved
from roguelike.lab.simulation.trials import plan_trials, resolve_trial
from tests.scenario import content_of

pytestmark = pytest.mark.usefixtures("quick_descent")

ROUNDS = int(os.environ.get("MUTATIONS", "60"))
ODD_VALUES = [
    *(None, True, False, 0, -1, 0.5, 1000, 10**9, 10**30, 1e-9),
    *("", " ", "x", "hero", "self", "0..0", "1 / 0", "1 / (hp - hp)", "-hp", "9 ^ 99", "amount"),
    *([], [[]], [None], [1, 2], ["x"], {}, {"x": 1}, {"do": []}, [{}]),
]


@pytest.fixture(scope="module")
def shipped():
    content = content_of("")
    users = {}
    for encounter in content.ids("encounters"):
        for name in involved(content, encounter, content.heroes_for(encounter)):
            users.setdefault(name, []).append(encounter)
    written = {
        (section, name): definition
        for source in shipped_files().values()
        for document, _ in source.documents
        for section, definitions in json.loads(json.dumps(document)).items()
        for name, definition in definitions.items()
    }
    return written, users, content.ids("encounters")


def slots(tree):
    """List every (container, key) in a tree."""
    keys = range(len(tree)) if isinstance(tree, list) else tree if isinstance(tree, dict) else ()
    return [slot for key in keys for slot in [(tree, key), *slots(tree[key])]]


def drop(tree, dice):
    holder, key = dice.choice(slots(tree))
    del holder[key]


def rename(tree, dice):
    named = [(holder, key) for holder, key in slots(tree) if isinstance(holder, dict)]
    holder, key = dice.choice(named)
    holder[dice.choice([f"{key}s", dice.choice(named)[1]])] = holder.pop(key)


def retype(tree, dice):
    holder, key = dice.choice(slots(tree))
    holder[key] = copy.deepcopy(dice.choice([*ODD_VALUES, [holder[key]], str(holder[key])]))


def swap(tree, dice):
    (one, first), (other, second) = dice.choice(slots(tree)), dice.choice(slots(tree))
    one[first], other[second] = copy.deepcopy(other[second]), copy.deepcopy(one[first])


def as_mod(name, original, mutated):
    """Write patches that take every key off a definition, and then give it the mutated ones."""
    path = ".".join(name)
    documents = [{"patch": {path: dict.fromkeys(original)}}, {"patch": {path: mutated}}]
    return yaml.safe_dump_all(documents, sort_keys=False)


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_mutation_gives_a_located_fault_or_a_fight(shipped, seed):
    written, users, encounters = shipped
    dice = random.Random(seed)
    (name,) = dice.choices(list(written), [len(slots(each)) for each in written.values()])
    mutated = copy.deepcopy(written[name])
    (drop, rename, retype, swap)[seed % 4](mutated, dice)
    encounter = dice.choice(users.get(name, encounters))
    mod = as_mod(name, written[name], mutated)
    content = Content(resolve_text(mod, [f"encounters.{encounter}.hero_turn_limit=40"]))
    try:
        faults = content.faults(everything=False)
        if not faults:
            for changed in content.resolved.modded:
                page_of(content, *changed)
                publish(content, *changed)
            trial = plan_trials(content, encounter)[0]
            if trial.searches and name[0] != "bots":
                # The novice tries every command too, but looks less far ahead than the planner.
                trial = replace(trial, bot="novice")
            fight = resolve_trial(trial).play(seed, 0, Observer())
            assert fight.result
    except ContentError as error:
        faults = error.faults
    except RuleError as error:
        assert any(f"{section}." in str(error) for section in content.resolved.sections)
    assert all(fault.location for fault in faults), mod
