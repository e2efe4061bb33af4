import json
import re
import shlex
from pathlib import Path

import pytest

POND = """\
creatures:
  newt:
    hp: 30
    damage: 1
    rules:
      sting: {when: hit, do: {damage: 1}}
heroes:
  wader: {hp: 100, damage: 10, accuracy: 1000}
encounters:
  pond:
    boss: newt
    hero: wader
    hero_turn_limit: 50
    arena:
      legend: {N: newt}
      map: |
        @..N
        ....
        ....
patch:
"""


@pytest.fixture
def lint(bossrush, write):
    def run(*patches, mod=POND):
        text = mod + "".join(f"  {patch}\n" for patch in patches)
        return bossrush("check", write(text), "--fights", 20, "--jobs", 1, "--bot", "tactician")

    return run


def replayed(bossrush, run):
    """Run the command that a finding gives, and read its trace."""
    command = re.search(r"See it: bossrush (.*)", run.out)[1]
    assert bossrush(*shlex.split(command)).status == 0
    return [json.loads(line) for line in Path("trace.jsonl").read_text().splitlines()]


def test_a_mod_in_which_everything_happens_passes(lint):
    run = lint()
    assert run.status == 0
    assert "pond as wader: won 100.0% of 20 fights" in run.out
    assert run.out.count(" as ") == 1


@pytest.mark.parametrize(
    ("path", "definition", "finding"),
    [
        ("creatures.newt.rules.sulk", "when: hurt, if: hp > 99", "rule never fired"),
        ("creatures.newt.moves.leap", "if: distance > 9", "move was never made"),
        ("creatures.newt.phases.huge", "starts: hp > 99", "phase was never reached"),
        ("encounters.pond.rules.dusk", "when: turn, every: 999", "rule never fired"),
    ],
)
def test_what_never_happens_is_reported_unless_it_says_why(lint, path, definition, finding):
    run = lint(f"{path}: {{{definition}}}")
    assert run.status == 1
    assert f"mod.yaml:21:3: {path}: This {finding} in 20 fights" in run.out
    assert lint(f"{path}: {{{definition}, rare: It takes luck.}}").status == 0


def test_the_trace_of_a_finding_says_why_the_move_was_passed_over(bossrush, lint):
    trace = replayed(bossrush, lint("creatures.newt.moves.leap: {if: distance > 9}"))
    reasons = {(event["name"], event["text"]) for event in trace if event["event"] == "pass"}
    assert reasons == {("leap", "its condition is false")}


def test_the_rules_of_a_phase_never_reached_are_not_further_findings(lint):
    run = lint("creatures.newt.phases.huge: {starts: hp > 99, rules: {roar: {when: turn}}}")
    assert run.out.count("See it") == 1


def test_a_stalemate_is_reported_with_a_fight_that_shows_it(bossrush, lint):
    run = lint("creatures.newt.rules.mend: {when: turn, do: {heal: 30}}", "heroes.wader.hp: 999")
    assert run.status == 1
    assert "Stalemate: 20 of 20 fights" in run.out
    assert replayed(bossrush, run)[-1]["name"] == "timeout"


def test_a_mark_is_reported_only_if_it_leaves_no_way_out(lint):
    move = "creatures.newt.moves.spit: {cooldown: 9, windup: 1, area: %s, do: {damage: 1}}"
    run = lint(move % "{radius: 1, around: target}")
    assert run.status == 1
    assert "20 of its 20 marks left the hero no cell to escape to" in run.out
    assert lint(move % "target").status == 0
    assert lint(move % "{radius: 1, around: target}, inescapable: It is a tax.").status == 0


def test_a_win_rate_outside_its_band_fails(lint):
    run = lint("encounters.pond.win_rate: 20%..60%")
    assert run.status == 1
    assert "outside the band of 20% to 60%" in run.out
    assert lint("encounters.pond.win_rate: 20%..95%").status == 0


def test_division_by_zero_names_the_rule_and_the_fight(lint):
    run = lint("creatures.newt.rules.sting.do.0.damage: 1 / (hp - hp)")
    assert run.status == 1
    assert re.search(r"mod.yaml:\d+:\d+: creatures.newt.rules.sting.*division by zero", run.out)
    assert "--seed 0 --only 0" in run.out


def test_a_mod_is_not_blamed_for_rules_that_it_only_inherits(lint):
    dry_goo = POND.replace("    hp: 30\n", "    extends: goo\n    hp: 30\n    moves: null\n")
    run = lint("creatures.newt.rules.bud: null", mod=dry_goo)
    assert (run.status, run.out.count("See it")) == (0, 0)


def test_marks_that_land_together_or_on_a_paralysed_hero_leave_no_way_out(lint):
    fuse = "{later: {turns: 1, area: %s, do: {damage: 1}}}"
    spot, ring = fuse % "target", fuse % "{ring: 1, around: target}"
    move = "creatures.newt.moves.spit: {cooldown: 9, %s}"
    assert "no cell to escape to" in lint(move % f"do: [{spot}, {ring}]").out
    stun = "windup: 1, area: target, warn: {apply: {buff: paralysis, turns: 3}}, do: {damage: 1}"
    assert "no cell to escape to" in lint(move % stun).out


def test_a_hero_who_leaves_one_mark_too_late_and_enters_another_had_a_way_out(lint):
    rule = "creatures.newt.rules.%s: {when: turn, if: turn == %d, do: {later: %s}}"
    run = lint(
        "creatures.newt.speed: 0",
        rule % ("spot", 0, "{turns: 2, area: hero, do: {damage: 1}}"),
        rule % ("ring", 1, "{turns: 1, area: {ring: 1, around: hero}, do: {damage: 1}}"),
        "encounters.pond.tactics.moves.linger: {priority: 99, if: turn < 2, do: wait}",
        "encounters.pond.tactics.moves.run: {priority: 98, if: turn == 2, do: {go_to: melee}}",
    )
    assert (run.status, "no cell to escape to" in run.out) == (0, False)


def test_a_hero_who_walls_itself_into_a_mark_had_a_way_out(lint):
    run = lint(
        "creatures.newt.speed: 0",
        "creatures.newt.rules.spot: {when: turn, once: true,"
        " do: {later: {turns: 1, area: hero, do: {damage: 1}}}}",
        "heroes.wader.abilities.wall: {do: {terrain: {to: wall, at: {ring: 1}}}}",
        "encounters.pond.tactics.moves.hide: {priority: 99, if: turn == 1,"
        " do: {use: {ability: wall}}}",
    )
    assert "Stalemate" in run.out
    assert "no cell to escape to" not in run.out
