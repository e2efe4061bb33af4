"""The reference is current, and every example in it and in the manual works."""

import json
import re

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.declaring.validation import validate
from roguelike.content.effects.base import EFFECTS, EffectEntry
from roguelike.content.formulas.bot_words import BOT_WORDS
from roguelike.content.formulas.checker import WORDS
from roguelike.content.keywords import FLAGS, SITUATIONS, STATS, TRIGGERS
from roguelike.content.loading.merge import SECTIONS
from roguelike.content.loading.sources import read_text
from roguelike.content.models.scenarios import OfferTest, Test, Turn
from roguelike.content.models.sections import SECTION_MODELS
from roguelike.content.schema.reference import (
    NOTATION,
    documented_models,
    example_of,
    keys_of,
    reference,
)
from roguelike.content.tactics.tactics import TACTICS
from roguelike.engine.observers.events import trace_line
from roguelike.engine.observers.recorder import Recorder
from roguelike.lab.simulation.trials import plan_trials, resolve_trial
from tests.paths import CHECKOUT

DOCS = CHECKOUT / "docs"
# What the reference says that its examples suppose. The hero hits with the trinket.
SUPPOSED = """
creatures:
  minion: {hp: 500, damage: 1, vars: {combo: 0}}
heroes:
  tester: {hp: 500, accuracy: 1000, gear: {trinket: 1}, statuses: [aura]}
items:
  trinket: {slot: weapon, damage: 1, numbers: {hurt: 7}}
buffs:
  aura: {}
terrain:
  patch: {}
enchantments:
  gleaming: {}
encounters:
  lair:
    boss: minion
    hero: tester
    hero_turn_limit: 4
    vars: {charge: 0}
    arena: {map: "..@B..", legend: {B: minion}, regions: {start: [0, 0, 1, 0]}}
"""
HOLDERS = {
    "creature": "creatures.minion",
    "status": "buffs.aura",
    "item": "items.trinket",
    "terrain": "terrain.patch",
}


@pytest.fixture(scope="module")
def supposed():
    return load_text(SUPPOSED)


def parsed(text):
    source = read_text(text, "example")
    assert source.faults == []
    return source.documents[0][0]


def fired(content, changes, bot="brawler"):
    """Fight with these changes, and give the names of the rules that fired."""
    settings = [f"{path}={json.dumps(value)}" for path, value in changes.items()]
    recorder = Recorder()
    resolve_trial(plan_trials(content.with_settings(settings), "lair", bot=bot)[0]).play(
        0, 0, recorder
    )
    return {trace_line(event).get("name") for event in recorder.events}


def test_the_reference_is_current():
    written = (DOCS / "reference.md").read_text(encoding="utf-8")
    assert written == reference(), "Run `make reference`."


def test_the_reference_covers_every_section_and_its_links_lead_to_headings():
    assert set(SECTION_MODELS) == set(SECTIONS)
    text = reference()
    anchors = {
        re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
        for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)
    }
    assert set(re.findall(r"\]\(#(.+?)\)", text)) <= anchors


@pytest.mark.parametrize(
    "model",
    [*documented_models(), *EFFECTS.values(), *TACTICS.values(), EffectEntry],
    ids=lambda model: model.__name__,
)
def test_the_example_of_every_key_is_valid(supposed, model):
    keys = keys_of(model)
    examples = {key: parsed(f"{key}: {example_of(field)}")[key] for key, field in keys.items()}
    required = {key: examples[key] for key, field in keys.items() if field.is_required()}
    if model is EffectEntry:
        model, required = EFFECTS.model_of("heal"), {"heal": 1}
    if model is OfferTest:
        required["offers"] = examples["offers"]
    if model is Test:
        required |= {key: examples[key] for key in ("expect", "seeds")}
    for key, value in examples.items():
        if model is Turn:
            required = {"wait": 1} if key == "times" else {}
        needs_a_way = model is EFFECTS["step"] and key == "blocked"
        definition = required | {key: value} | ({"toward": "target"} if needs_a_way else {})
        assert validate(model, definition, ["example"], supposed.names).model_fields_set
        assert keys[key].description


@pytest.mark.parametrize("word", EFFECTS)
def test_the_example_of_every_effect_runs(supposed, word):
    rule = {"when": "hit", "once": True, "do": [parsed(EFFECTS[word].example)]}
    assert "example" in fired(supposed, {"items.trinket.rules.example": rule})


@pytest.mark.parametrize("word", TRIGGERS)
def test_the_example_of_every_trigger_loads_and_is_for_that_trigger(supposed, word):
    trigger = TRIGGERS[word]
    rule = parsed(trigger.example)
    assert rule["when"] == word
    fired(supposed, {f"{HOLDERS[trigger.holders[0]]}.rules.example": rule})


FORMULAS = [(word.example, "bot" if word in BOT_WORDS else word.needs) for word in WORDS] + [
    (text, "") for _, text in NOTATION
]


def test_the_example_of_every_formula_word_is_worked_out(supposed):
    changes = {}
    for number, (example, needs) in enumerate(FORMULAS):
        if needs == "bot":
            changes[f"encounters.lair.tactics.moves.m{number}"] = {"if": example, "do": "attack"}
        else:
            rule = {"when": "hit", "do": {"set": {"fight.charge": example}}}
            changes[f"{HOLDERS.get(needs, HOLDERS['item'])}.rules.r{number}"] = rule
    rules = {path.rpartition(".")[2] for path in changes if ".rules." in path}
    assert rules <= fired(supposed, changes, "tactician")


def test_the_examples_of_stats_flags_states_and_tactics_run(supposed):
    changes = {f"buffs.aura.modify.{name}": term.example for name, term in STATS.items()}
    changes["creatures.minion.flags"] = [parsed(term.example)[0] for term in FLAGS.values()]
    changes["creatures.minion.moves.idle"] = {"while": [one.example for one in SITUATIONS.values()]}
    changes["encounters.lair.tactics.moves.all"] = [parsed(one.example) for one in TACTICS.values()]
    assert "aura" in fired(supposed, changes, "tactician")


MANUAL = re.findall(r"```yaml\n(.*?)```", (DOCS / "modding.md").read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("mod", MANUAL, ids=range(len(MANUAL)))
def test_every_example_in_the_manual_is_a_mod_that_loads(mod):
    assert load_text(mod).resolved.modded
