import pytest

from roguelike.engine.core.limits import TURN
from roguelike.engine.storage.snapshot import write_fight
from roguelike.engine.systems.turns.commands import MOVE, Command, perform
from tests.scenario import stage


def against(stats, drawing="@..........F"):
    return stage(drawing, {"F": "foe"}, mod=f"creatures: {{foe: {{hp: 999, sight: 20, {stats}}}}}")


@pytest.mark.parametrize(("speed", "steps"), [(1, 4), (2, 8), (0.5, 2), (0, 0)])
def test_speed_is_steps_a_turn(speed, steps):
    assert len(against(f"speed: {speed}").wait(4).events("move")) == steps


@pytest.mark.parametrize(("stats", "attacks"), [("speed: 2", 4), ("attack_delay: 0.5", 8)])
def test_only_attack_delay_changes_how_often_a_creature_attacks(stats, attacks):
    assert len(against(f"damage: 1, {stats}", "@F").wait(4).events("attack")) == attacks


def test_an_action_takes_at_least_one_tick():
    assert len(against("damage: 1, attack_delay: 0", "@F").wait().events("attack")) == TURN


@pytest.mark.parametrize(
    ("statuses", "step", "attack"),
    [(["slow"], 2, 2), (["haste"], 0.25, 0.5), (["cripple"], 2, 1), (["haste", "cripple"], 1, 0.5)],
)
def test_statuses_change_what_steps_and_attacks_cost(statuses, step, attack):
    scene = stage("@.P", hero={"statuses": statuses}).move("e")
    assert scene.fight.time == step * TURN
    assert scene.move("e").fight.time == (step + attack) * TURN


def test_a_refused_command_changes_nothing():
    scene = stage("#@F", {"F": "foe"}, mod="creatures: {foe: {hp: 9, damage: 1..5}}")
    before = write_fight(scene.fight)
    assert perform(scene.fight, Command(MOVE, scene.cell((0, 0)))) == "The way is blocked."
    assert write_fight(scene.fight) == before


def test_an_ability_that_takes_no_time_is_no_hero_turn():
    scene = stage("@.P", hero={"abilities": {"hum": {"time": 0, "do": {"say": "Hm."}}}}).use(None)
    assert (scene.fight.time, scene.fight.hero_turns, len(scene.events("say"))) == (0, 0, 1)


def test_a_rule_with_every_follows_the_clock_whatever_the_speed():
    scene = against("speed: 3, rules: {tick: {when: turn, every: 4, do: []}}").wait(12)
    assert [event["time"] for event in scene.events("rule")] == [3, 7, 11]


def test_a_summons_waits_two_turns():
    call = "rules: {call: {when: spawn, if: not summoned, do: {summon: foe}}}"
    scene = against(call).wait(3)
    assert [event["time"] for event in scene.events("move", target_entity=2)] == [2]
