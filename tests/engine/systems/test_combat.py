"""Attacks, with and without a weapon, and the rules that they set off."""

import pytest

from roguelike.engine.core.limits import TURN
from roguelike.engine.systems import combat
from tests.scenario import stage

PIKE = """
items:
  pike:
    slot: weapon
    damage: 20 + item.level
    accuracy: 1 + item.level
    attack_delay: 2 + item.level
    rules: {jab: {when: hit, do: {say: jab}}}
enchantments:
  loud: {rules: {ring: {when: attack, do: {say: ring}}}}
"""


def said(scene):
    return [event["text"] for event in scene.events("say")]


def test_a_weapon_sets_damage_and_time_and_it_and_its_enchantment_have_their_rules():
    hero = {"gear": {"pike": {"level": 1, "enchantment": "loud"}}}
    scene = stage("#@P#", mod=PIKE, hero=hero).move("e")
    assert (scene.amounts("damage"), scene.fight.time, said(scene)) == (
        [21],
        3 * TURN,
        ["ring", "jab"],
    )


def test_a_weapon_scales_accuracy_and_an_abilitys_own_is_not_kept_for_the_next_blow():
    mod = PIKE + "creatures: {wisp: {hp: 9999, evasion: 40, speed: 0, flags: [vigilant]}}"
    lunge = {"do": {"attack": {"accuracy": 100_000, "who": "wisp"}}}
    hero = {"accuracy": 10, "gear": {"pike": {"level": 1}}, "abilities": {"lunge": lunge}}
    scene = stage("#@W#", {"W": "wisp"}, mod=mod, hero=hero)
    for _ in range(8):
        scene.use(None)
    assert len(scene.amounts("damage", source="hero")) == 8
    hits = scene.forget().move(*"e" * 400).amounts("damage", source="hero")
    assert len(hits) / 400 == pytest.approx(0.25, abs=0.06)


@pytest.mark.parametrize(
    ("accuracy", "evasion", "chance"), [(1, 0, 1), (1, 1, 0.5), (4, 1, 0.875), (1, 4, 0.125)]
)
def test_the_chance_to_hit(accuracy, evasion, chance):
    assert combat.hit_chance(accuracy, evasion) == chance


def duel(own, theirs, **keys):
    """Strike a foe once. Each side has some rules."""
    foe = {"hp": 100, "speed": 0, "rules": theirs} | keys
    return stage("#@F#", {"F": "foe"}, mod=f"creatures: {{foe: {foe}}}", hero={"rules": own}).move(
        "e"
    )


def telling(*triggers, condition="true"):
    return {when: {"when": when, "if": condition, "do": {"say": when}} for when in triggers}


def test_a_hit_runs_the_rules_of_both_sides_in_order_each_with_the_other_as_target():
    own = telling(
        "attack", "hit", "dealing_damage", "miss", "kill", condition="target.is(foe) and by(melee)"
    )
    theirs = telling(
        "attacked",
        "struck",
        "taking_damage",
        "hurt",
        "death",
        condition="target.is(hero) and by(melee)",
    )
    order = ["attacked", "attack", "hit", "struck", "dealing_damage", "taking_damage"]
    assert said(duel(own, theirs)) == [*order, "hurt"]
    assert said(duel(own, theirs, hp=1)) == [*order, "death", "kill", "hurt"]


def test_a_miss_runs_only_the_rule_for_a_miss():
    scene = duel(telling("hit", "miss"), {}, evasion=10**9, flags=["vigilant"])
    assert said(scene) == ["miss"]


@pytest.mark.parametrize("side", ["own", "theirs"])
def test_either_side_can_cancel_an_attack(side):
    rule = {"stop": {"when": "attack" if side == "own" else "attacked", "do": "cancel"}}
    scene = duel(rule, {}) if side == "own" else duel({}, rule)
    assert scene.amounts("damage") == [] and scene.events("attack", source="hero", hit=True) == []


@pytest.mark.parametrize(("keys", "word"), [({"sure": True}, "hit"), ({"accuracy": 0}, "miss")])
def test_an_attack_step_goes_on_with_its_hit_or_its_miss(keys, word):
    attack = keys | {"who": "foe", "hit": {"say": "hit"}, "miss": {"say": "miss"}}
    mod = "creatures: {foe: {hp: 99, evasion: 5, speed: 0, flags: [vigilant]}}"
    hero = {"abilities": {"swing": {"do": {"attack": attack}}}}
    assert said(stage("#@F#", {"F": "foe"}, mod=mod, hero=hero).use(None)) == [word]


def test_damage_that_heeds_armor_loses_from_none_to_all_of_it():
    mod = "creatures: {foe: {hp: 9999, armor: 3, state: passive}}"
    hero = {"abilities": {"blast": {"do": {"damage": {"amount": 2, "armor": True, "who": "foe"}}}}}
    scene = stage("#@F#", {"F": "foe"}, mod=mod, hero=hero)
    for _ in range(40):
        scene.use(None)
    assert set(scene.amounts("damage")) == {0, 1, 2}
