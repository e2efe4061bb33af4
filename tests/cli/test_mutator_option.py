"""`--mutator`, in each command that loads content."""

from pathlib import Path

import pytest

import roguelike
from tests.game.world import MOD
from tests.lab.duel import TROLL

STOUT = "--mutator thick_hides"
AS_STOUT = f"--set creatures.troll.hp={TROLL.hp * 3 // 2}"


def figures(result):
    return {
        key: value for key, value in result.items() if key not in ("run", "mutators", "settings")
    }


@pytest.mark.parametrize(
    "command",
    [
        "play goo",
        "list creatures",
        "show goo",
        "check duel.yaml",
        "sim goo",
        "solve goo",
        "sweep goo",
        "compare goo --variant bot=brawler",
        "tune goo --vary creatures.goo.hp=1..9",
    ],
)
def test_each_command_looks_the_mutator_up(lab, command):
    ran = lab(f"{command} --mutator high_stakes --mutator thick_hide")
    assert ran.status == 2
    assert "Did you mean `thick_hides`?" in ran.err


def test_show_and_list_tell_of_mutators(lab):
    assert lab(f"show creatures.troll.hp --mod duel.yaml {STOUT} --json").json == 36
    assert "Patch creatures.*.hp: value * 1.5" in lab("show mutators.thick_hides").out
    assert "thick_hides" in [row["id"] for row in lab("list mutators --json").json]


def test_check_and_show_both_read_value_as_the_default(lab):
    Path("quick.yaml").write_text("mutators: {quick: {patch: {creatures.troll.speed: value * 2}}}")
    options = "--mod duel.yaml --mod quick.yaml --mutator quick"
    assert lab(f"show creatures.troll.speed {options} --json").json == 2
    assert lab(f"check {options}").out == "No faults in 4 definitions.\n"


def test_sim_under_a_mutator_is_sim_with_its_patch(duel):
    mutated = duel("sim", f"{STOUT} --fights 40 --json").json
    assert mutated["mutators"] == ["thick_hides"]
    assert figures(mutated) == figures(duel("sim", f"{AS_STOUT} --fights 40 --json").json)
    assert figures(mutated) != figures(duel("sim", "--fights 40 --json").json)


def test_workers_apply_patches_and_rules_once(duel):
    options = f"{STOUT} --mutator high_stakes --fights 200 --json"
    here, there = (duel("sim", f"{options} --jobs {jobs}").json for jobs in (1, 2))
    assert there["run"]["jobs"] == 2
    assert figures(there) == figures(here)
    assert there["rules"]["encounters.bout.rules.high_stakes"]["fights"] == 200


def test_a_simulated_replay_is_checked_without_the_option(duel, lab):
    assert "with Thick hides" in duel("sim", f"{STOUT} --only 0 --replay a.replay").out
    assert "replays exactly" in lab("replay a.replay --check --mod duel.yaml").out
    assert lab("replay a.replay --check --mod duel.yaml --mutator high_stakes").status == 1


def test_a_variant_switches_a_mutator_on_and_its_command_does_too(duel):
    variants = "--variant mutator=thick_hides --variant creatures.troll.hp=36"
    first, second = duel("compare", f"{variants} --fights 40 --json").json["variants"]
    assert first["difference"] == second["difference"] < 0
    watch = first["matchups"][0]["flipped"]["to_loss"]["watch"]
    assert STOUT in watch["changed"]
    assert STOUT not in watch["baseline"]


def test_a_sweep_scales_once_under_a_mutator_and_through_a_wildcard(duel):
    def wins(options):
        return [
            one["wins"] for one in duel("sweep", f"{options} --fights 40 --json").json["points"]
        ]

    expected = wins("--vary creatures.troll.hp=18,36")
    assert expected[0] > expected[1]
    assert wins(f"{STOUT} --vary creatures.troll.hp=x0.5,x1") == expected
    assert wins("--vary creatures.*.hp=x0.75,x1.5") == expected


def test_a_factor_is_refused_where_value_is_the_stat(duel):
    ran = duel("sweep", "--vary buffs.*.modify.speed=x1,x2")
    assert (ran.status, "no value" in ran.err) == (2, True)


def test_the_lab_plays_a_campaign_under_its_mutators_and_can_vary_them(lab):
    Path("doom.yaml").write_text("mutators: {doom: {patch: {creatures.mole.hp: 9999}}}")
    doomed = "campaigns.trail.mutators=[doom]"
    options = f"trail --mod '{MOD}' --mod doom.yaml --bot brawler --fights 2 --jobs 1 --json"
    options += " --set creatures.mole.damage=5 --set encounters.burrow.hero_turn_limit=60"
    options += " --set heroes.scout.hp=5000"
    result = lab(f"sim {options} --set {doomed}").json
    assert (result["mutators"], result["wins"]) == (["doom"], 0)
    swept = lab(f"sweep {options} --set {doomed} --vary {doomed},[]").json
    assert [point["wins"] for point in swept["points"]] == [0, 2]


def test_check_fights_under_a_mutator_and_finds_its_idle_rule(lab):
    Path("idle.yaml").write_text(
        "mutators: {idle: {rules: {never: {when: turn, if: hero.hp < 0, do: {say: Hm.}}}}}\n"
    )
    others = [each for each in roguelike.load().ids("encounters") if each != "rat_boss"]
    brief = " ".join(f"--set encounters.{each}.hero_turn_limit=1" for each in others)
    ran = lab(f"check idle.yaml --mutator idle --fights 1 --jobs 1 --bot brawler {brief}")
    assert ran.status == 1
    assert ran.out.count("idle.yaml:1:27") == 1
    assert "--mutator idle" in ran.out


def test_the_python_api_takes_one_mutator_or_several(write):
    mod = write("creatures: {ogre: {hp: 10}}")
    for mutators in ("thick_hides", ["high_stakes", "thick_hides"]):
        content = roguelike.load(mod, mutators=mutators)
        assert content.resolved.sections["creatures"]["ogre"]["hp"] == 15
