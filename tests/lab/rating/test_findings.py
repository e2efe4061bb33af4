"""Each finding is made of a fight that has the fault, and not of one that lacks it."""

import pytest

from roguelike.lab.rating import studied_job

CHIP = "creatures.dummy.rules: {chip: {when: turn, do: {damage: {amount: 1, who: hero}}}}"
SLAM = "{windup: 1, cooldown: 4, area: {ring: 1}, do: {damage: 5}}"


def about(words, result):
    return [sentence for sentence in result["findings"] if words in sentence]


@pytest.mark.parametrize(("cooldown", "found"), [(0, True), (9, False)])
def test_one_ability_does_most_of_the_work(drill, cooldown, found):
    smite = f"{{aim: creature, range: 1, cooldown: {cooldown}, do: {{damage: 2}}}}"
    result = drill(f"patch: {{heroes.cadet.abilities: {{smite: {smite}}}}}", fights=4).json
    assert result["damage_dealt"]["heroes.cadet.abilities.smite"]["share"] == (1 if found else 0.5)
    sentence = "One ability does most of the work: Cadet (smite) deals 100% of the damage"
    assert len(about("One ability", result)) == len(about(sentence, result)) == found


def test_a_hero_with_nothing_but_its_attack_has_no_ability_at_fault(drill):
    result = drill(fights=4).json
    assert result["damage_dealt"]["heroes.cadet.attack"]["share"] == 1
    assert not about("One ability", result)


@pytest.mark.parametrize(("damage", "found"), [(3, True), (0, False)])
def test_the_hero_mostly_steps_back_and_forth(drill, damage, found):
    rule = f"{{when: step, do: {{damage: {{amount: {damage}, who: boss}}}}}}"
    change = (
        f"patch: {{heroes.cadet.rules: {{stamp: {rule}}}, creatures.dummy.hp: {4 + 4 * damage}}}"
    )
    result = drill(change, fights=4).json
    assert (result["steps_back"] > 0.5) == found
    assert len(about("mostly steps back and forth", result)) == found


@pytest.mark.parametrize(
    ("change", "won"),
    [
        ("{}", 3),
        (f"patch: {{{CHIP}}}", 0),
        ("patch: {encounters.drill.lose: turn > 60}", 0),
        # Nothing hurts a hero who waits, but the fight after it costs more.
        (
            "patch: {creatures.dummy.rules: {spite: {when: hurt, if: turn > 60, do: {damage: 6}}}}",
            3,
        ),
    ],
    ids=["free", "hurts", "clock", "enraged"],
)
def test_stalling_is_free(drill, monkeypatch, change, won):
    monkeypatch.setattr(studied_job, "_STALLED_FIGHTS", 3)
    result = drill(change, fights=3).json
    assert (result["stalling"]["fights"], result["stalling"]["won"]) == (3, won)
    assert len(about("Stalling is free: in 3 of 3 fights", result)) == (change == "{}")
    assert len(about("Stalling", result)) == (change == "{}")


def test_a_rule_that_never_changes_a_command_is_named(drill):
    far = "{windup: 1, if: distance > 9, area: {ring: 1}, do: {damage: 5}}"
    change = f"""
        patch:
          creatures.dummy.hp: 24
          creatures.dummy.moves.slam: {SLAM}
          creatures.dummy.moves.lob: {far}
          creatures.dummy.rules:
            prickle: {{when: hurt, once: true, do: {{damage: 1}}}}
            burst: {{when: death, do: {{damage: {{amount: 1, who: hero}}}}}}
            taunt: {{when: hurt, do: {{say: Ha.}}}}
    """
    result = drill(change, fights=2).json
    changed = {rule.rpartition(".")[2]: test["changed"] for rule, test in result["rules"].items()}
    assert changed == {"slam": True, "lob": False, "prickle": False, "burst": False}
    assert result["rules"]["creatures.dummy.rules.burst"]["positions"] == 0
    prickle, lob = about("never changed what the planner did", result)
    assert prickle.startswith("Dummy (prickle)") and "from just before it acted" in prickle
    assert lob.startswith("Dummy (lob)") and "Nor did it ever act" in lob


def test_a_rule_that_acts_as_the_fight_opens_is_switched_off_before_that(drill):
    shove = "{when: spawn, do: {push: {distance: 1, who: hero}}}"
    result = drill(f"patch: {{creatures.dummy.rules: {{shove: {shove}}}}}").json
    assert result["rules"]["creatures.dummy.rules.shove"]["changed"]


def test_too_few_positions_are_no_evidence_against_a_rule(drill):
    # The fights repeat, so three of them have no more positions than one.
    result = drill(f"patch: {{{CHIP}}}", fights=3).json
    assert result["rules"]["creatures.dummy.rules.chip"] == {"positions": 4, "changed": False}
    assert not about("never changed", result)


@pytest.mark.parametrize(("hp", "found"), [(1, True), (19, False)])
def test_one_class_is_far_from_the_others(drill, hp, found):
    change = f"""
        heroes: {{page: {{extends: cadet, hp: {hp}}}}}
        patch: {{{CHIP}, creatures.dummy.hp: 2, encounters.drill.heroes: [page]}}
    """
    cadet, page = drill(change, "--json --hero all", fights=4).json
    assert not about("far from", cadet)
    sentence = "Page is far from the other classes: the planner wins 0% of fights with it, against"
    assert len(about("far from", page)) == len(about(sentence, page)) == found
