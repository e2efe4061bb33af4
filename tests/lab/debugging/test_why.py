"""`bossrush why`, and a fight as text. The newt dies of ten blows, and acts after nine."""

import json
import re
import shlex

import pytest

from tests.lab.debugging.pond import POND


@pytest.fixture
def why(bossrush, write):
    def run(path, *patches, bot="brawler"):
        mod = write(POND + "patch:\n" + "".join(f"  {patch}\n" for patch in patches))
        ran = bossrush("why", "pond", path, "--mod", mod, "--bot", bot, "--fights", 2)
        return " ".join((ran.out + ran.err).split())

    return run


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        (
            "if: alive and by(fire)",
            "`hurt` came 20 times. `by(fire)` was false in 18 (the blows were melee, physical,"
            " wader). `alive` was false in 2. It never fired.",
        ),
        (
            "if: (hp - 1) * 2 > 900 or not flying and turn < 0",
            "`(hp - 1) * 2 > 900 or not flying and turn < 0` was false in all 20"
            " (`hp` was 0 to 90 and `turn` was 0 to 9).",
        ),
        ("if: chance(0) and hp >= 0", "`chance(0)` was false in all 20."),
        ("if: caught(enemies) > 1, area: {radius: 1}", "(`caught(enemies)` was 1)"),
        ("chance: 0%", "Its `chance` of 0% failed in all 20."),
        (
            "once: true",
            "It has `once`, and had already run, in 18. It fired 2 times."
            " It ran in 2 of the fights",
        ),
        ("cooldown: 2", "It was on its `cooldown` of 2 in 10. It fired 10 times."),
        ("when: teleport", "`teleport` never came."),
        ("when: turn, every: 50", "With `every: 50`, it was not due in all 18."),
    ],
)
def test_what_stops_a_rule(why, keys, sentence):
    assert sentence in why("sulk", f"creatures.newt.rules.sulk: {{{keys}}}")


def test_a_rule_after_one_that_cancels(why):
    rules = "{a: {when: taking_damage, once: true, do: cancel}, b: {when: taking_damage}}"
    assert "An earlier rule had cancelled the blow in 2." in why(
        "b", f"creatures.newt.rules: {rules}"
    )


@pytest.mark.parametrize(
    ("patch", "sentence"),
    [
        (
            "spit.if: mood > 99",
            "chose what to do 18 times while it had this move. `mood > 99` was false in all 18"
            " (`mood` was 1 to 9). It was never made.",
        ),
        ("spit.while: fleeing", "Its owner was not fleeing (see `while`) in all 18."),
        ("spit.cost: {mood: 50}", "could not pay its `cost` of 50 mood in all 18."),
        ("idle: {priority: 1}", "The move `idle` was chosen instead in all 18."),
        (
            "spit.abort_if: true",
            "Its wind-up began 6 times, and was lost 6 times. It was never made.",
        ),
    ],
)
def test_what_stops_a_move(why, patch, sentence):
    assert sentence in why("creatures.newt.moves.spit", f"creatures.newt.moves.{patch}")


def test_what_stops_a_phase_and_what_is_in_it(why):
    late = "creatures.newt.phases.angry: {starts: health <= 5%, rules: {roar: {when: turn}}}"
    assert "(`health` was 10% to 90%). It was never entered. A killing blow" in why("angry", late)
    assert "The phase `angry` was never entered, so" in why("roar", late)
    later = "creatures.newt.phases.last: {starts: hp > 0}"
    assert "The phase `angry` was never entered, so" in why("last", late, later)
    unseen = "creatures.whale.rules.sing: {when: turn}"
    assert "`whale` never appeared" in why("creatures.whale.rules.sing", unseen)


def test_what_stops_a_bots_move(why):
    rest = "encounters.pond.tactics.moves.rest: {priority: %s, if: hp < 9, do: wait}"
    assert "`hp < 9` was false in all" in why("rest", rest % 999, bot="tactician")
    assert "The move `attack` came first in" in why("rest", rest % -999, bot="tactician")
    assert "It chose this move 20 times." in why("bots.brawler.moves.attack")


def test_a_name_that_fits_nothing_or_too_much(why):
    assert "Did you mean `sulk`?" in why("sluk")
    twin = "creatures.newt.phases.angry.rules.sulk: {when: turn}"
    assert "`sulk` fits 2 paths" in why("sulk", twin)


def test_check_points_to_it(bossrush, write):
    mod = write(POND + "patch: {creatures.newt.moves.spit.if: mood > 99}")
    out = bossrush("check", mod, "--fights", 2, "--jobs", 1).out
    command = shlex.split(out.split("Ask why: bossrush ")[1].splitlines()[0])
    assert "`mood > 99` was false" in bossrush(*command, "--fights", 1).out


def test_why_and_the_text_follow_the_fights_that_sim_plays(bossrush, write, tmp_path):
    rolls = "patch: {creatures.newt.rules.sulk.if: chance(50%) and (1..9) > 2,"
    rolls += " heroes.wader.damage: 5..15}"
    options = ("--mod", write(POND + rolls), "--seed", 5)
    bossrush("sim", "pond", *options, "--fights", 3, "--jobs", 1, "--trace", "trace.jsonl")
    events = [json.loads(line) for line in (tmp_path / "trace.jsonl").read_text().splitlines()]
    fired = sum(event.get("name") == "sulk" for event in events)
    assert (
        f"It fired {fired} times." in bossrush("why", "pond", "sulk", *options, "--fights", 3).out
    )
    text = bossrush("sim", "pond", *options, "--only", 2, "--text", "--why").out
    damage = [one["amount"] for one in events if (one["fight"], one["event"]) == (2, "damage")]
    assert [int(amount) for amount in re.findall(r"takes (\d+) from", text)] == damage
    assert (
        "Turn 1: hero 500/500, newt#1 100/100\n  > attack newt#1  [move attack, target newt#1]"
        in text
    )
    assert "newt#1 passes over spit: its condition is false" in text
