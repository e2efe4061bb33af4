"""`tune` with several paths, several heroes and a band."""

import csv
from pathlib import Path

import pytest
import yaml

from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.search import Target
from tests.lab.duel import exact_win_rate

TWIN = "heroes: {twin: {extends: fencer, hp: %d}}\npatch: {encounters.bout.heroes: [twin]}"


def test_several_paths_move_in_step_and_give_one_patch(duel):
    vary = "--vary creatures.troll.hp=10..40 --vary creatures.troll.armor=3..0"
    result = duel("tune", f"{vary} --target 55-85% --fights 150 --json").json
    tried = [tuple(map(int, point["values"])) for point in result["points"]]
    assert (tried[0], tried[-1]) == ((10, 3), (40, 0))
    assert all(abs(armor - (40 - hp) / 10) <= 0.5 for hp, armor in tried)
    hp, armor = result["patch"].values()
    assert (result["status"], result["path"], result["value"]) == ("found", result["paths"][0], hp)
    assert 0.55 < exact_win_rate(hp=hp, armor=armor) < 0.85


def test_one_value_puts_every_hero_in_the_encounters_own_band(duel):
    Path("twin.yaml").write_text(TWIN % 34)
    options = "--mod twin.yaml --hero all --fights 100 --json"
    band = "--set encounters.bout.win_rate=35%..90%"
    result = duel("tune", f"{options} {band} --vary creatures.troll.hp=8,16,22,36,60").json
    assert (result["status"], result["band"], result["value"]) == ("found", [0.35, 0.9], 22)
    seed = result["confirmation_seed"]
    again = duel("sim", f"{options} --set creatures.troll.hp=22 --seed {seed}").json
    assert [(each["hero"], each["wins"]) for each in result["heroes"]] == [
        (each["hero"], each["wins"]) for each in again
    ]
    assert result["win_rate"] == pytest.approx(sum(each["win_rate"] for each in again) / 2)


def test_tune_says_when_the_heroes_are_too_far_apart_for_one_value(duel):
    Path("twin.yaml").write_text(TWIN % 90)
    vary = "--vary creatures.troll.hp=5,24,200"
    out = duel("tune", f"--mod twin.yaml --hero all {vary} --target 60%..80% --fights 40").out
    assert "No value meets the target" in out
    assert "No one value suits every hero" in out


def test_a_band_is_aimed_at_with_the_best_and_the_worst_hero():
    rates = [0.2, 0.8, 0.8]
    assert Target(0.5, 0.7).combined(rates) == pytest.approx(0.5)
    assert Target(0.6, 0.6).combined(rates) == pytest.approx(0.6)


def test_a_par_path_is_tuned_for_each_hero_by_itself(duel):
    Path("twin.yaml").write_text(TWIN % 1)
    options = (
        "--mod twin.yaml --hero all --fights 60"
        " --set 'heroes.fencer.hp=4 * level' --set 'heroes.twin.hp=2 * level'"
    )
    out = duel("tune", f"{options} --vary par.level=1,4,8,16,32 --target 40%..80%").out
    assert "Set par level to 8 for Fencer; 16 for Twin." in out
    Path("tuned.yaml").write_text(out[out.index("patch:") :])
    assert yaml.safe_load(Path("tuned.yaml").read_text())["patch"] == {
        "encounters.bout.par.heroes.fencer.level": 8,
        "encounters.bout.par.heroes.twin.level": 16,
    }
    for each in duel("sim", f"{options} --mod tuned.yaml --seed 1 --json").json:
        assert f"{each['win_rate']:.1%}" in out


def test_a_hero_who_is_out_of_reach_is_left_out_of_the_patch(duel):
    Path("twin.yaml").write_text(TWIN % 1)
    options = "--mod twin.yaml --hero all --set 'heroes.fencer.hp=4 * level' --fights 60 --json"
    ran = duel("tune", f"{options} --vary par.level=1,8 --target 40%..80%")
    assert [each["status"] for each in ran.json["heroes"]] == ["found", "out_of_reach"]
    assert (ran.status, ran.json["patch"]) == (1, {"encounters.bout.par.heroes.fencer.level": 8})


@pytest.mark.parametrize(
    ("command", "options", "key"),
    [
        ("tune", "--vary par.gear.tonic=0,3", "heroes"),
        ("sweep", "--stats", "ranking"),
    ],
)
def test_ctrl_c_gives_the_heroes_and_entries_that_are_done(
    siege, monkeypatch, command, options, key
):
    monkeypatch.setattr(Dispatcher, "interrupted", property(lambda self: self.fights >= 20))
    ran = siege(command, f"{options} --hero all --fights 10 --json --report r.html")
    (result,) = ran.json if command == "sweep" else [ran.json]
    assert (ran.status, result["partial"], len(result[key])) == (130, True, 1)
    assert "PARTIAL" in Path("r.html").read_text()


def test_with_no_band_anywhere_tune_asks_for_a_target(duel):
    ran = duel("tune", "--vary creatures.troll.hp=1..9")
    assert (ran.status, "states no `win_rate` band" in ran.err) == (2, True)


def test_factors_that_round_to_one_value_are_one_point_with_fights_of_its_own(duel):
    vary = "--vary creatures.troll.armor=x0..x2 --target 50% --fights 150"
    result = duel("tune", f"{vary} --json --csv rows.csv").json
    assert [point["values"] for point in result["points"]] == [[str(at)] for at in range(5)]
    with Path("rows.csv").open() as rows:
        fights = [(row["seed"], row["fight"]) for row in csv.DictReader(rows)]
    assert len(set(fights)) == len(fights) > 150


def test_tune_says_when_a_path_has_no_effect_and_only_then(duel):
    def warnings(vary):
        return " ".join(
            duel("tune", f"--vary {vary} --target 99% --fights 30 --json").json["warnings"]
        )

    assert "had no effect" in warnings("creatures.troll.xp=1..3")
    assert "had no effect" not in warnings("creatures.troll.hp=30..32")
