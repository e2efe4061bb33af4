"""`compare`, `sweep` and `tune`, against the duel's exact odds."""

from decimal import Decimal
from pathlib import Path

import pytest

from roguelike.content.catalog import load_text
from roguelike.errors import UsageError
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.axes import axis_of, read_vary
from roguelike.lab.experiments.scaling import scaled
from roguelike.lab.experiments.search import Target
from roguelike.lab.experiments.tune import tune
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.tune import tune_page
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.stats.intervals import margin
from tests.lab.duel import DUEL, exact_win_rate
from tests.lab.siege import SIEGE


def holds(interval, value):
    """One 95% interval in 20 misses, so ask for 99.9%. test_intervals.py checks the coverage."""
    return abs(value - sum(interval) / 2) <= 3.29 / 1.96 * margin(interval)


def test_compare_gives_each_variant_a_paired_difference_and_a_verdict(duel):
    Path("weak.yaml").write_text("patch: {creatures.troll.hp: 16}")
    variants = ["mod=weak.yaml", "creatures.troll.accuracy=17", "creatures.troll.xp=9"]
    options = " ".join(f"--variant {variant}" for variant in variants)
    weak, sharp, same = duel("compare", f"{options} --fights 250 --json").json["variants"]
    assert [each["verdict"] for each in (weak, sharp, same)] == ["higher", "lower", "identical"]
    assert holds(weak["difference_interval"], exact_win_rate(hp=16) - exact_win_rate())
    assert holds(sharp["difference_interval"], exact_win_rate(accuracy=17) - exact_win_rate())
    assert weak["matchups"][0]["length_difference"] < 0 < weak["matchups"][0]["hp_left_difference"]

    alone = duel("sim", "--mod weak.yaml --fights 250 --json").json
    assert weak["matchups"][0]["changed"]["wins"] == alone["wins"]


def test_pairing_gives_a_narrower_interval_than_two_separate_batches(duel):
    result = duel("compare", "--variant creatures.troll.hp=25 --precision 2% --json").json
    low, high = result["variants"][0]["difference_interval"]
    assert (high - low) / 2 <= 0.02
    # Unpaired, that margin would take over 4,000 fights on each side.
    assert result["fights"] < 1000


def test_a_small_difference_in_few_fights_is_unclear(duel):
    ran = duel("compare", "--variant creatures.troll.hp=25 --fights 30")
    assert "no clear difference" in ran.out


def test_compare_pools_matchups_and_joins_changes(siege):
    variant = "--variant 'bot=tactician; name=better; heroes.knight.gear.tonic=3'"
    (result,) = siege("compare", f"--hero all {variant} --fights 25 --json").json["variants"]
    assert result["variant"] == "better"
    assert [each["hero"] for each in result["matchups"]] == ["knight", "squire"]
    mean = sum(each["difference"] for each in result["matchups"]) / 2
    assert (result["difference"], result["verdict"]) == (pytest.approx(mean), "higher")


def test_sweep_follows_the_exact_curve(duel):
    result = duel("sweep", "--vary creatures.troll.hp=10..40:15 --fights 300 --json").json
    assert [point["values"] for point in result["points"]] == [["10"], ["25"], ["40"]]
    for point, hp in zip(result["points"], (10, 25, 40), strict=True):
        assert point["win_rate"] == pytest.approx(exact_win_rate(hp=hp), abs=0.08)


def test_a_sweep_of_two_paths_runs_each_pair_as_sim_would(duel):
    axes = "--vary creatures.troll.hp=10,30 --vary creatures.troll.damage=x1..x2:1"
    points = duel("sweep", f"{axes} --fights 50 --json").json["points"]
    assert [point["values"] for point in points] == [
        [hp, damage] for hp in ("10", "30") for damage in ("4..12", "8..24")
    ]
    settings = "--set creatures.troll.hp=10 --set creatures.troll.damage=8..24"
    assert points[1]["wins"] == duel("sim", f"{settings} --fights 50 --json").json["wins"]


def test_sweep_says_when_a_path_has_no_effect(duel):
    assert "had no effect" in duel("sweep", "--vary creatures.troll.xp=1,2 --fights 10").out
    assert "had no effect" not in duel("sweep", "--vary creatures.troll.hp=1,9 --fights 10").out


def test_the_ranking_puts_the_weightiest_numbers_first(duel):
    ranking = duel("sweep", "--fights 150 --json").json["ranking"]
    by_key = {entry["path"].removeprefix("creatures.troll."): entry for entry in ranking}
    assert set(by_key) == {"hp", "damage", "accuracy", "evasion", "armor"}
    assert set(list(by_key)[:2]) == {"hp", "damage"}
    assert [by_key["armor"][end]["value"] for end in ("low", "high")] == ["1", "3"]
    assert holds(by_key["hp"]["difference_interval"], exact_win_rate(hp=29) - exact_win_rate(hp=19))


def test_the_ranking_reaches_into_rules_moves_and_minions(siege):
    paths = {entry["path"] for entry in siege("sweep", "--fights 1 --json").json["ranking"]}
    assert paths >= {
        "creatures.imp.hp",
        "creatures.warlock.moves.blast.cooldown",
        "creatures.warlock.moves.blast.do.0.damage",
        "creatures.warlock.rules.curse.chance",
    }
    assert not any("drops" in path or "starts" in path for path in paths)


def test_tune_finds_the_best_value_and_confirms_it_on_fresh_seeds(duel):
    options = "--vary creatures.troll.hp=1..65 --target 60% --fights 800"
    result = duel("tune", f"{options} --json").json
    best = min(abs(exact_win_rate(hp=hp) - 0.6) for hp in range(15, 25))
    assert abs(exact_win_rate(hp=result["value"]) - 0.6) <= best + 0.02
    assert (result["status"], result["monotonic"], result["warnings"]) == ("found", True, [])
    assert result["confirmation_seed"] != result["seed"]
    assert result["patch"] == {"creatures.troll.hp": result["value"]}


def test_the_patch_that_tune_prints_gives_the_confirmed_win_rate(duel):
    out = duel("tune", "--vary creatures.troll.damage=x0.2..x3 --target 25% --fights 200").out
    Path("tuned.yaml").write_text(out[out.index("patch:") :])
    again = duel("sim", "--mod tuned.yaml --fights 200 --seed 1 --json").json
    assert f"Win rate   {again['win_rate']:.1%}" in out
    assert again["win_rate"] == pytest.approx(0.25, abs=0.12)


def test_tune_says_when_the_target_is_out_of_reach(duel):
    ran = duel("tune", "--vary creatures.troll.hp=40..42 --target 90% --fights 200")
    assert (ran.status, "cannot be reached" in ran.out, "patch:" in ran.out) == (1, True, False)


def test_tune_says_confirmed_only_if_its_interval_holds_the_target():
    content = load_text(DUEL)
    trials = plan_trials(content, "bout")
    axis = axis_of(read_vary("creatures.troll.hp=1..65"), trials[0], None)
    with Dispatcher(jobs=1) as dispatcher:
        result = tune(RunSettings(dispatcher, size=Size(200)), trials, [axis], Target(0.6, 0.6))
    names = Names(content)

    def labels(low, high):
        result.status, result.win_rate = "found", result.win_rate._replace(interval=(low, high))
        return [label for label, _ in tune_page(result, names).blocks[0].lines]

    assert (labels(0.55, 0.65)[-1], labels(0.61, 0.69)[-1]) == ("Confirmed", "Measured")


def test_tune_says_when_the_win_rate_jumps_over_the_target(duel):
    sure = "--set heroes.fencer.damage=12 --set creatures.troll.evasion=0"
    fatal = "--set creatures.troll.damage=99 --set heroes.fencer.evasion=0"
    options = "--set creatures.troll.armor=0 --vary creatures.troll.hp=1..30 --target 60%"
    result = duel("tune", f"{sure} {fatal} {options} --fights 200 --json").json
    assert (result["status"], result["value"]) in [("nearest", hp) for hp in range(1, 13)]
    assert "from 100.0% at 12 to 0.0% at 13" in result["warnings"][0]


def test_tune_says_when_the_response_is_not_monotonic(duel):
    valley = "--set 'creatures.troll.hp=8 + 4 * abs(depth - 8)'"
    options = f"{valley} --vary encounters.bout.depth=2,5,8,11,14 --target 60% --fights 150 --json"
    result = duel("tune", options).json
    assert (result["monotonic"], result["value"] in (5, 11)) == (False, True)
    assert "not monotonic" in result["warnings"][-1]


@pytest.fixture(scope="module")
def trial():
    own_par = "encounters.siege.par.heroes.knight.gear.tonic=2"
    return plan_trials(load_text(SIEGE, [own_par]), "siege", bot="brawler")[0]


@pytest.mark.parametrize(
    ("vary", "values"),
    [
        ("creatures.imp.hp=100..400", "100 150 200 250 300 350 400"),
        ("creatures.imp.hp=1..3", "1 2 3"),
        ("creatures.imp.hp=1..10:4", "1 5 9 10"),
        ("creatures.imp.speed=1..2", "1 1.2 1.4 1.6 1.8 2"),
        ("creatures.warlock.rules.curse.chance=0%..30%:10%", "0% 10% 20% 30%"),
        ("creatures.warlock.rules.curse.chance=x1..x3:1", "40% 80% 100%"),
        ("creatures.warlock.damage=x0.5..1.5:0.5", "1..4 2..8 3..12"),
        ("creatures.imp.damage=1..2,min(3,hp)", "1..2 min(3,hp)"),
    ],
)
def test_vary_gives_these_values(trial, vary, values):
    axis = axis_of(read_vary(vary), trial, 7)
    assert [axis.value(index) for index in range(len(axis))] == values.split()


def test_par_means_the_heros_own_par_where_that_states_the_key(trial):
    paths = [
        axis_of(read_vary(f"par.{key}=1..3"), trial, 7).path for key in ("level", "gear.tonic")
    ]
    assert paths == ["encounters.siege.par.level", "encounters.siege.par.heroes.knight.gear.tonic"]


@pytest.mark.parametrize("values", ["", "5", "9..1", "1..9:0", "x-1..x2", "3..3", "1,1"])
def test_vary_refuses_what_is_not_several_values(trial, values):
    with pytest.raises(UsageError, match="--vary"):
        axis_of(read_vary(f"creatures.imp.hp={values}"), trial, 7)


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("hp", 25, "38"),
        ("speed", 1, "1.5"),
        ("damage", "4-14", "6..21"),
        ("damage", [4, 14], "6..21"),
        ("chance", 0.8, "1"),
        ("armor", "2 + 3 * count(imp)", "(2 + 3 * count(imp)) * 1.5"),
    ],
)
def test_scaling_keeps_the_kind_of_value(key, value, expected):
    assert scaled(f"creatures.imp.{key}", value, Decimal("1.5")) == expected
