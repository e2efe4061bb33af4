"""A boss beside the others of its campaign, and under its omens."""

import pytest

import roguelike
from roguelike.content.catalog import load_text
from tests.lab.simulation.tower import TOWER

GUEST = """
creatures:
  guest: {extends: porter, hp: 40}
mutators:
  storm: {name: Great storm, patch: {creatures.*.damage: 4..6}}
  breeze: {patch: {creatures.rat_boss.hp: 1}}
encounters:
  attic: {extends: cellar, boss: guest, arena: {legend: {B: guest}}}
patch:
  campaigns.tower.stages.1.omens: [breeze, storm]
  campaigns.tower.briefings.hall.without: [storm]
"""


@pytest.fixture
def tower(lab, write):
    write(TOWER, "tower.yaml")
    write(GUEST, "guest.yaml")
    return lambda line: lab(f"{line} --mod tower.yaml --mod guest.yaml --bot brawler --jobs 1")


def test_a_boss_comes_nearest_to_the_stage_of_its_twin(tower):
    result = tower("rate attic --peers --fights 40 --json").json
    assert (result["campaign"], result["nearest_stage"], result["mutators"]) == ("tower", 3, [])
    assert [stage["hp_lost_verdict"] for stage in result["stages"][:2]] == ["higher", "higher"]
    last = result["stages"][2]
    assert [hero["hero"] for hero in last["heroes"]] == ["climber", "giant"]
    assert last["hp_lost_difference"] == 0
    first = result["stages"][0]["heroes"][0]
    alone = tower("sim cellar --stage 1 --fights 40 --json").json
    assert first["peers"][0]["hp_lost"] == alone["hp_lost"]
    mean = sum(peer["hp_lost"] for peer in first["peers"]) / 2
    assert first["hp_lost_difference"] == pytest.approx(first["hp_lost"] - mean)


def test_the_page_of_peers_answers_first(tower):
    out = tower("rate attic --peers --stage 2 --hero giant --fights 40 --report r.html").out
    assert "Guest is harder than the bosses of stage 2: +" in out
    assert "Peers at stage 2  Porter, Butler" in out


def test_tune_makes_a_boss_as_hard_as_its_peers(tower):
    line = (
        "tune attic --stage 2 --target peers --vary creatures.guest.hp=5,10,20,40,80 --fights 200"
    )
    result = tower(f"{line} --json").json
    assert (result["value"], result["metric"], result["peers"]) == (
        20,
        "hp_lost",
        ["cellar", "hall"],
    )
    assert "as measured for its peers: Porter, Butler" in tower(line).out


def test_the_api_tunes_to_the_peers_of_a_bosss_own_stage():
    vary = {"creatures.butler.hp": "5,20,80"}
    result = roguelike.tune(load_text(TOWER), "hall", vary=vary, target="peers", fights=100)
    assert (result["value"], result["stage"], result["peers"]) == (20, 2, ["cellar"])


def test_each_boss_is_played_under_the_omens_that_it_can_get(tower):
    line = "sweep tower --omens --metric hp_lost --fights 30"
    result = tower(f"{line} --json").json
    verdicts = {
        boss["encounter"]: {omen: one["hp_lost_verdict"] for omen, one in boss["omens"].items()}
        for boss in result["bosses"]
    }
    assert verdicts == {
        "cellar": {"breeze": "identical", "storm": "higher"},
        "hall": {"breeze": "identical"},
    }
    assert [each["omen"] for each in result["ranking"]] == ["storm", "breeze"]
    out = tower(line).out
    assert "The hardest omen is Great storm: +" in out
    assert ["Great", "storm", "-"] in [
        row.split()[:2] + row.split()[3:] for row in out.splitlines()
    ]


@pytest.mark.parametrize("line", ["sweep tower --omens", "rate attic --peers"])
def test_workers_play_the_same_builds_and_mutators(lab, tower, line):
    alone = tower(f"{line} --fights 8 --json").json
    options = "--mod tower.yaml --mod guest.yaml --bot brawler --jobs 2 --fights 8 --json"
    assert lab(f"{line} {options}").json | {"run": None} == alone | {"run": None}


def test_added_leaves_out_what_is_shipped(tower):
    results = tower("sim all --added --fights 1 --json").json
    assert {each["encounter"] for each in results} == {"cellar", "hall", "roof", "attic"}


def test_added_keeps_a_mods_class_in_a_shipped_encounter(lab, write):
    write("heroes: {monk: {extends: mage}}")
    results = lab("sim goo --hero all --added --mod mod.yaml --fights 1 --json").json
    assert [each["hero"] for each in results] == ["monk"]


def test_rate_gives_each_stage_the_mean_of_its_bosses(lab, write):
    write(TOWER.replace("butler: {extends: porter", "butler: {extends: porter, hp: 20"))
    weak = " ".join(
        f"--set bots.{bot}.rollouts.budget=4" for bot in ("planner", "novice", "greedy")
    )
    result = lab(f"rate tower --mod mod.yaml --fights 2 --jobs 1 {weak} --json").json
    parts = {
        (one["stage"], one["encounter"]): one["bots"]["basher"] for one in result["encounters"]
    }
    assert list(parts) == [(1, "cellar"), (1, "hall"), (2, "cellar"), (2, "hall"), (3, "roof")]
    assert parts[1, "cellar"]["hp_lost"] < parts[1, "hall"]["hp_lost"]
    mean = (parts[1, "cellar"]["hp_lost"] + parts[1, "hall"]["hp_lost"]) / 2
    assert result["stages"][0]["bots"]["basher"]["hp_lost"] == pytest.approx(mean)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rate tower --peers", "is a campaign"),
        ("rate roof --peers --stage 3", "has no peers"),
        ("rate goo --peers", "is in a campaign with stages"),
        ("rate tower --stage 9", "Its stages are 1 to 3"),
        ("tune attic --target peers --vary creatures.guest.hp=1..9", "Give a stage"),
        ("sweep roof --omens", "gets no omens"),
        ("sweep rush --omens", "gets no omens"),
        ("sim roof --added", "limits `all`"),
        ("sim goo --hero all --added", "no mod adds"),
    ],
)
def test_what_cannot_be_asked_is_refused(tower, line, message):
    ran = tower(line)
    assert (ran.status, message in " ".join(ran.err.split())) == (2, True), ran.err
