"""Fights in which no blow can miss, and the strengths of the search."""

import pytest

from roguelike.bots.search.by_tree import TreeDecision
from roguelike.bots.search.fingerprint import fingerprint
from roguelike.content.errors import ContentError
from roguelike.engine.knowledge.view import View
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.turns.commands import WAITING, perform
from tests.bots.playing import bot_for, choice, play, uses
from tests.scenario import content_of, stage

CAST = """
creatures:
  dummy: {hp: 100, speed: 0}
  turret:
    hp: 1000
    speed: 0
    sight: 30
    flags: [invulnerable]
    moves: {ray: {windup: 1, area: {line: 12}, do: {damage: 50}}}
  plated:
    hp: 50
    speed: 0
    rules: {plate: {when: taking_damage, if: target.is(hero), do: cancel}}
  bomber:
    hp: 100
    speed: 0
    moves: {blast: {once: true, windup: 2, area: {radius: 2}, do: {damage: 50}}}
  slammer:
    hp: 1000
    speed: 0
    moves: {slam: {windup: 1, area: {radius: 0, around: target}, do: {damage: 20}}}
bots:
  blind: {extends: novice, overlooks: {marks: 100%, options: 0}}
  careless: {extends: novice, overlooks: {marks: 30%, options: 0}}
  careful: {extends: novice, overlooks: {marks: 0, options: 0}}
  hurried: {extends: novice, overlooks: {marks: 0, options: 100%}}
"""
LEGEND = {"D": "dummy", "t": "turret", "A": "plated", "B": "bomber", "S": "slammer"}
SMITE = {"smite": {"aim": "creature", "cooldown": 9, "do": {"damage": 40}}}


def staged(drawing, boss, **hero):
    return stage(drawing, LEGEND, mod=CAST, hero={"hp": 100, "sight": 30} | hero, boss=boss)


def harm(scene):
    return sum(scene.amounts("damage", target="hero"))


@pytest.mark.parametrize("name", ["greedy", "careful", "planner", "expert"])
def test_each_strength_uses_an_ability_that_has_no_advice(name):
    scene = staged("#@D#", "dummy", abilities=SMITE)
    assert isinstance(bot_for(scene, name).begin(View(scene.fight)), TreeDecision)
    play(scene, 1, name)
    assert uses(scene) == ["smite"]


def test_it_finds_that_a_step_attacks():
    lunge = {
        "when": "step",
        "do": {"damage": {"amount": 30, "who": {"group": "enemies", "in": "ahead"}}},
    }
    scene = staged("#...#\n#@.D#\n#...#", "dummy", damage=1, rules={"lunge": lunge})
    play(scene, 8, "planner")
    assert scene.events("end", name="win")


def test_it_baits_a_ray_through_what_it_cannot_hurt():
    scene = staged("#.......#\n#t..A...#\n#.....@.#", "plated")
    play(scene, 8, "planner")
    assert scene.events("death", target="plated", source="turret")
    assert harm(scene) == 0


def test_a_command_that_takes_no_time_is_judged_with_the_attack_after_it():
    blink = {"aim": "cell", "range": 6, "time": 0, "cooldown": 9, "do": {"teleport": {"nearby": 1}}}
    scene = staged("#@.....D#", "dummy", abilities={"blink": blink})
    play(scene, 2, "planner")
    assert (uses(scene), scene.amounts("damage"), scene.fight.hero_turns) == (["blink"], [10], 1)


def test_greedy_stays_for_a_blow_that_it_cannot_then_escape_and_two_turns_of_sight_do_not():
    def hurt(name):
        scene = staged("#....@B#", "bomber").wait()
        play(scene, 3, name)
        return harm(scene)

    assert [hurt(name) for name in ("greedy", "careful", "planner")] == [50, 0, 0]


def test_a_novice_is_hit_by_the_marks_that_it_overlooks():
    def hits(name):
        scene = staged("#.....#\n#.@S..#\n#.....#", "slammer", hp=1000, damage=1)
        play(scene, 80, name)
        return harm(scene) / 20 / len(scene.events("warn"))

    assert hits("blind") > 0.9
    assert 0.1 < hits("careless") < 0.5
    assert hits("careful") == 0


def test_a_novice_that_overlooks_every_option_plays_as_the_tactician():
    scene = staged("#@D#", "dummy", abilities=SMITE)
    assert choice(scene, "hurried").same_as(choice(scene))


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("{extends: tactician, overlooks: {marks: 10%}}", "Only a bot with `rollouts`"),
        ("{extends: novice, overlooks: {marks: health}}", "plain chance"),
        ("{extends: novice, rollouts: {depth: 0}}", "depth"),
    ],
)
def test_a_strength_that_cannot_work_is_refused(bot, message):
    with pytest.raises(ContentError, match=message):
        content_of(f"bots: {{odd: {bot}}}")


def test_commands_that_lead_to_one_position_have_one_fingerprint():
    scene = staged("#.@...D#", "dummy", abilities={"smite": SMITE["smite"] | {"aim": "cell"}})

    def after(command):
        fight = copy_fight(scene.fight)
        assert perform(fight, command) is None
        return fingerprint(fight)

    near, far, hit = (scene.use_command(None, at=(x, 0)) for x in (3, 4, 6))
    assert after(near) == after(far)
    assert len({after(near), after(hit), after(WAITING)}) == 3


def test_a_wasted_turn_is_clearly_worse_and_an_equal_step_is_not():
    scene = staged("#....#\n#@..D#\n#....#", "dummy")
    decision = bot_for(scene, "planner").decide(View(scene.fight))
    assert decision.clearly_worse(WAITING)
    assert not any(decision.clearly_worse(one.command) for one in decision.runners_up[:1])


@pytest.mark.parametrize("name", ["greedy", "novice", "planner"])
def test_a_mods_own_bot_may_have_the_id_of_a_shipped_one(name):
    idler = "{extends: expert, rollouts: null, moves: {rest: {priority: 99, do: wait}}}"
    mod = f"bots: {{{name}: {idler}}}"
    assert choice(stage("#@P#", mod=mod), name).same_as(WAITING)
