"""`bossrush test`. Each kind of check is seen to pass, and to fail."""

import re
import shlex
import textwrap

import pytest

from tests.lab.debugging.pond import POND


@pytest.fixture
def run(bossrush, write):
    write(POND, "pond.yaml")

    def run_test(body, *options):
        body = textwrap.indent(textwrap.dedent(body), "    ")
        write(f"tests:\n  it:\n    encounter: pond\n{body}", "tests.yaml")
        return bossrush("test", "pond.yaml", "tests.yaml", *options)

    return run_test


@pytest.mark.parametrize(
    ("body", "right", "wrong", "message"),
    [
        (
            "play: attack\nexpect: hp > 0 and boss.hp == %s",
            "90",
            "80",
            "`boss.hp == 80` is false (`boss.hp` was 90)",
        ),
        ("given: {boss.hp: %s}\nplay: [attack]\nfired: [angry]", "51", "61", "`angry` never ran"),
        ("play: [%s]\nnot_fired: newt.sulk", "wait", "attack", "`newt.sulk` ran 1 time"),
        (
            "play: [{attack: newt, times: 3}]\nfired: {sulk: %s}",
            "2..3",
            "2",
            "ran 3 times, and should have run 2",
        ),
        (
            "given: {boss.mood: 2}\nplay: [wait, {expect: in_danger}, %s]\nexpect: hp == 500",
            "north",
            "wait",
            "`hp` was 493",
        ),
        ("play: [{force: spit}, {wait: %s}]\nexpect: hp == 493", "1", "2", "`hp` was 491"),
        (
            "given: {boss.hp: 50, fry.hp: 9}\nexpect: {of: fry, that: hp == %s}",
            "9",
            "5",
            "is false of fry#2",
        ),
        ("given: {fight.tide: 5}\nexpect: fight.tide == %s", "5", "3", "`fight.tide` was 5"),
        ("play: [{do: {damage: %s}}]\nresult: win", "100", "99", "The result is `ongoing`"),
        ("play: [{bot: %s}]\nbot: brawler\nresult: win", "50", "2", "The result is `ongoing`"),
        (
            "given: {boss.hp: %s}\nplay: [attack, wait]\nfired: sulk",
            "60",
            "1",
            "The fight was over before this",
        ),
        ("patch: {creatures.newt.hp: %s}\nexpect: boss.hp == 7", "7", "8", "`boss.hp` was 8"),
        ("phase: angry\nexpect: count(fry) == %s", "1", "0", "`count(fry)` was 1"),
        (
            "map: '%s'\nplay: attack\nexpect: not inside(bank)",
            "@N",
            "@.N",
            "No enemy is next to the hero",
        ),
    ],
)
def test_a_check_passes_and_fails(run, body, right, wrong, message):
    passed, failed = run(body % right), run(body % wrong)
    assert (passed.status, passed.out) == (0, "passed  it\n1 passed, 0 failed\n")
    assert failed.status == 1
    assert message in failed.out
    assert re.search(r"^tests\.yaml:\d+:\d+: tests\.it", failed.out, re.MULTILINE)


def test_a_failure_shows_the_line_the_events_the_map_and_the_values(run):
    body = """\
        map: |
          ....W.
          @N....
        legend: {W: whale}
        patch: {creatures.newt.moves.spit.do: {launch: {glyph: o, speed: 1, do: {damage: 1}}}}
        play: [attack, attack]
        expect: boss.mood == 0
    """
    out = run(body).out
    assert "tests.yaml:10:13: tests.it.expect: `boss.mood == 0` is false (`boss.mood` was 2)" in out
    assert "  > attack newt#2\n      hero hits newt#2\n      newt#2 takes 10 from" in out
    assert "    ....WW\n    @N..WW\n" in out
    assert "vars: mood = 2\n      cooldowns: spit in 2 turns" in out


def test_the_hero_can_attack_and_aim_at_any_cell_of_a_large_body(run):
    body = """\
        map: "W.....\\n..@..."
        legend: {W: whale}
        boss: whale
        patch:
          heroes.wader.abilities.zap: {aim: creature, do: {damage: 3}}
        play: [attack, {use: {ability: zap}}]
        expect: boss.hp == 37
    """
    assert run(body).status == 0


def test_many_seeds_meet_every_layout_and_the_failing_one_can_be_seen_again(run, bossrush):
    failed = run("play: [east]\nfired: sulk\nseeds: 20")
    passed = int(re.search(r"FAILED  it \((\d+) of 20 seeds\)", failed.out)[1])
    assert 0 < passed < 20
    again = bossrush(*shlex.split(failed.out.split("See it: bossrush ")[1].splitlines()[0]))
    assert "layout: 2 of 2" in again.out
    assert run("play: [east]\nfired: sulk\nseeds: 40\npasses: 30%..70%").status == 0
    assert "It passed on" in run("play: [east]\nfired: sulk\nseeds: 40\npasses: 0..10%").out
    assert "(7 of 7 seeds)" in run("play: attack\nfired: sulk", "--seeds", 7).out


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            "not_fired: [slk]",
            "4:17: tests.it.not_fired.0: There is no rule, move or phase `slk` in this fight."
            " Did you mean `sulk`?",
        ),
        ("play: [attack]", "This test checks nothing"),
        ("expcet: hp > 0", "Did you mean `expect`?"),
        ("play: attack, wait\nfired: sulk", "Write a list such as"),
        ("play: [atack]\nfired: sulk", "Did you mean `attack`?"),
        ("given: {boss.hp: 50%}\nfired: sulk", "HP is set in points"),
        ("given: {boss.mod: 1}\nfired: sulk", "Did you mean `mood`?"),
        ("expect: amount > 0", "4:13: tests.it.expect: `amount` means something only"),
        ("map: '@.X'\nfired: sulk", "tests.yaml:4:13"),
        ("patch: {creatures.newt.hp: x}\nfired: sulk", "tests.yaml:4:32"),
        ("phase: calm\nfired: sulk", "has no phase `calm`"),
        ("passes: 10%..20%\nfired: sulk", "Add `seeds: 200`"),
    ],
)
def test_a_test_that_is_written_wrongly_fails_and_check_warns_of_it(run, bossrush, body, message):
    ran, checked = run(body), bossrush("check", "pond.yaml", "tests.yaml")
    assert (ran.status, checked.status) == (1, 0)
    assert message in ran.out
    assert message in checked.out


def test_no_tests_is_a_failure(bossrush, write):
    assert bossrush("test", write(POND)).status == 1


def test_a_new_mod_has_a_test_that_passes_and_can_fail(bossrush):
    bossrush("new", "imp")
    assert bossrush("test", "imp.yaml", "--seeds", 10).status == 0
    wider = "creatures.imp.moves.slam.area={radius: 1, around: target}"
    assert bossrush("test", "imp.yaml", "--set", wider).status == 1


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ("{use: {item: pickaxe}}", "The hero has no `pickaxe`"),
        ("{force: nothing}", "No creature has a move `nothing`"),
        ("{do: {kill: boss}}, wait", "The fight was over before this"),
        ("{do: {chance: 50%, do: {kill: boss}}}, wait", "The fight was over before this"),
        ("{do: {damage: 1 / (hp - hp)}}", "zero"),
    ],
)
def test_a_seed_that_could_not_be_played_never_helps_a_share_to_pass(run, turns, cause):
    ran = run(f"play: [{turns}]\nfired: [angry]\nseeds: 20\npasses: 0%..10%")
    assert ran.status == 1
    assert "could not be played on" in ran.out and cause in ran.out
    assert run("play: wait\nfired: [angry]\nseeds: 20\npasses: 0%..10%").status == 0


def test_a_seed_that_could_not_be_played_counts_against_a_least_share(run):
    test = (
        "play: [{do: {chance: 50%, do: {kill: boss}}}, wait]\nexpect: hp > 0\nseeds: 40\npasses: "
    )
    assert [run(test + share).status for share in ("20%..100%", "90%..100%")] == [0, 1]


def test_a_creature_that_is_missing_fails_a_check_and_does_not_stop_the_test(run):
    assert run("play: wait\nexpect: {of: fry, that: hp > 0}\nseeds: 5\npasses: 0%..10%").status == 0
