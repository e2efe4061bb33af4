"""Variables with a maximum, costs, text with formulas, intent, held statuses and gates."""

import pytest

from roguelike.engine.knowledge.readings import gauges_of, intent_of
from roguelike.engine.systems.turns.commands import refusal
from tests.scenario import stage

MAGE = {
    "hp": 10,
    "vars": {"mana": {"start": 9, "max": 3, "show": "bar"}},
    "abilities": {
        "bolt": {"cost": {"mana": 2}, "do": {"say": "{mana} left"}},
        "pray": {"cost": {"hp": 5}, "do": {"add": {"mana": 9}}},
        "waste": {"do": {"add": {"mana": -9}}},
    },
}


def boss(drawing="@.B.P", mod=None, **keys):
    definitions = {"creatures": {"boss": {"hp": 100, "speed": 0} | keys}} | (mod or {})
    return stage(drawing, {"B": "boss"}, mod=repr(definitions))


def test_a_variable_stays_from_zero_up_to_its_maximum():
    scene = stage("@", hero=MAGE)
    assert gauges_of(scene.fight, scene.hero) == [("mana", 3, 3, True)]
    assert scene.use(None, "waste").variable("mana", scene.hero) == 0
    assert scene.use(None, "pray").variable("mana", scene.hero) == 3


def test_a_cost_is_paid_or_refused():
    scene = stage("@", hero=MAGE).use(None, "bolt")
    assert scene.events("say")[0]["text"] == "1 left"
    assert (
        refusal(scene.fight, scene.use_command(None, "bolt")) == "It costs 2 mana, and you have 1."
    )
    assert scene.use(None, "pray").hero.health.hp == 5
    assert "5 HP" in refusal(scene.fight, scene.use_command(None, "pray"))


def test_a_move_waits_until_it_can_be_paid_for():
    rules = {"warm": {"when": "turn", "do": {"add": {"heat": 1}}}}
    scene = boss(vars={"heat": 0}, rules=rules, moves={"vent": {"cost": {"heat": 3}, "do": []}})
    assert [event["time"] for event in scene.wait(7).events("act")] == [2, 5]


@pytest.mark.parametrize(("text", "said"), [
    ("{self} has {hp} HP, {hp / 8} each.", "Boss has 100 HP, 12.5 each."),
    ("{no formula} {} {7} {1..6} {amount} {hpp}", "{no formula} {} {7} {1..6} {amount} {hpp}"),
    ("{{hp}} {hp / (hp - 100)}", "{100} ?"),
])  # fmt: skip
def test_only_formulas_in_braces_become_numbers(text, said):
    scene = boss(rules={"speak": {"when": "spawn", "do": {"say": text}}})
    assert scene.events("say")[0]["text"] == said


def test_the_first_intent_that_fits_is_shown():
    intent = [{"if": "cooldown(jump) > 0", "text": "jumps in {cooldown(jump)}"}, "is ready"]
    scene = boss(intent=intent, moves={"jump": {"cooldown": 3, "do": []}})
    lines = [intent_of(scene.wait().fight, scene.one("boss")) for _ in range(3)]
    assert lines == ["jumps in 2", "jumps in 1", "is ready"]


def test_ready_takes_turns_off_cooldowns():
    abilities = {"roar": {"cooldown": 9, "do": []}, "focus": {"do": {"ready": 7}}}
    scene = stage("@", hero={"abilities": abilities}).use(None, "roar")
    assert refusal(scene.fight, scene.use_command(None, "roar"))
    assert refusal(scene.use(None, "focus").fight, scene.use_command(None, "roar")) is None


def test_a_variable_may_still_be_called_cooldown():
    scene = boss(vars={"cooldown": 4}, intent="{cooldown}")
    assert intent_of(scene.fight, scene.one("boss")) == "4"


def test_a_status_holds_while_its_condition_does():
    plated = {"buffs": {"plated": {"flags": ["invulnerable"]}}}
    scene = boss(mod=plated, statuses={"plated": {"while": "count(test_post) > 0"}})
    assert scene.hurt(scene.one("boss"), 10).statuses(scene.one("boss")) == ["plated"]
    assert scene.kill(scene.one("test_post")).statuses(scene.one("boss")) == []
    assert scene.hurt(scene.one("boss"), 10).one("boss").health.hp == 90


@pytest.mark.parametrize(("starts", "hp"), [
    ("health <= 29%", 29), ("health < 50%", 49), ("hp <= 40", 40), ("health <= 1 / 3", 33),
])  # fmt: skip
def test_no_blow_crosses_a_gate(starts, hp):
    phases = {"early": {"starts": "health < 90%"}, "late": {"starts": starts, "gate": True}}
    scene = boss(phases=phases)
    creature = scene.one("boss")
    assert (scene.kill(creature).one("boss").health.hp, creature.phase.id) == (hp, "late")
    assert not scene.kill(creature).all("boss")


def test_a_quiet_rule_tells_only_what_must_be_told():
    steps = [{"heal": 1}, {"damage": 1}, {"say": "Hm."}]
    scene = boss("@B", rules={"shrug": {"when": "hurt", "quiet": True, "do": steps}})
    events = scene.forget().move("e").recorder.events
    assert [(one.event, one.quiet) for one in events][1:] == [
        ("damage", False), ("rule", True), ("heal", True), ("damage", False), ("say", False),
    ]  # fmt: skip
