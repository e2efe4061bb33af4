"""The benchmarks still run, and count what they say. Nothing here asserts a speed."""

import importlib
import inspect
import pkgutil

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.engine.model.observer import SILENT
from roguelike.engine.new_fight import new_fight
from roguelike.engine.systems.turns.commands import WAITING, perform
from roguelike.gym.environment import FightEnv
from roguelike.lab.simulation.trials import resolve_trial
from tests.paths import CHECKOUT


@pytest.fixture
def benchmark_module(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "benchmarks")
    return importlib.import_module


@pytest.mark.parametrize(
    ("value", "target", "verdict"),
    [
        (4.9, {"at_least": 5}, ["MISSED"]),
        (5.0, {"at_least": 5}, ["met"]),
        (12.1, {"at_most": 12}, ["MISSED"]),
        (12.0, {"at_most": 12}, ["met"]),
        (None, {"at_least": 5}, []),
    ],
)
def test_a_figure_is_judged_only_if_it_was_measured(benchmark_module, value, target, verdict):
    figure = benchmark_module("figures").Figure("speed", value, "x", "", **target)
    assert [word for word in str(figure).split() if word in ("met", "MISSED")] == verdict
    assert figure.missed == (verdict == ["MISSED"])


@pytest.mark.parametrize("size", [90, 900])
def test_a_crowd_has_the_size_asked_for(benchmark_module, size):
    content = load_text(benchmark_module("arenas").crowd(size))
    assert len(new_fight(content.matchup("crowd"), 0).creatures) == size + 1


def test_a_barrage_keeps_about_as_many_projectiles_in_the_air_as_asked_for(benchmark_module):
    fight = new_fight(load_text(benchmark_module("arenas").barrage(80)).matchup("barrage"), 0)
    for _ in range(30):
        perform(fight, WAITING)
    assert len(fight.delayed) == 80


@pytest.mark.parametrize("python", ["libpython3.11.so.1.0", "python3.13"])
def test_pythons_share_leaves_out_its_extensions(benchmark_module, python):
    report = f"""# Overhead  Shared Object
        80.50%  roguelike_compiled__mypyc.cpython-311-x86_64-linux-gnu.so
        12.25%  {python:<30}
         7.25%  vecs.cpython-311-x86_64-linux-gnu.so
    """
    assert benchmark_module("interpreter_share").python_share(report) == 12.25


def test_the_environments_player_takes_only_legal_actions(benchmark_module, monkeypatch):
    environments = benchmark_module("environments")
    monkeypatch.setattr(environments, "_STEPS", 20)
    allowed, step = [], FightEnv.step

    def watched(env, action):
        allowed.append(env.action_masks()[action])
        return step(env, action)

    monkeypatch.setattr(FightEnv, "step", watched)
    assert environments.fight("goo")() == sum(allowed) == len(allowed)


def test_a_slice_counts_the_hero_turns_of_its_own_fights(benchmark_module):
    pace = benchmark_module("pace")
    batch = pace.start_batch(load(user_mods=False), "goo")
    pace.play_slice(batch)
    first = batch.fights
    counted = pace.play_slice(batch)
    staged = resolve_trial(batch.job.trial)
    fights = [staged.play(0, number, SILENT) for number in range(first, batch.fights)]
    assert counted == sum(fight.hero_turns for fight in fights) > 0


def test_tunes_search_is_counted_apart_from_its_confirmation(benchmark_module):
    plan = benchmark_module("figures").Plan([], 0.01)
    whole, search, _ = benchmark_module("tuning").against_bisection(plan)
    fights = [int(each.detail.split()[0].replace(",", "")) for each in (whole, search)]
    assert fights[0] - fights[1] == 10_000


def test_every_row_of_the_features_calls_a_function_that_takes_its_input(benchmark_module):
    for row in benchmark_module("features").ROWS.values():
        for case in (row.small, row.large):
            function = pkgutil.resolve_name(case.function)
            assert inspect.signature(function).bind(*case.arguments, **case.keywords).arguments


def test_rows_are_chosen_by_feature_by_name_or_by_pattern(benchmark_module):
    chosen = benchmark_module("features").chosen
    assert chosen(["sim", "rate/cli"]) == ["sim/cli", "sim/api", "rate/cli"]
    assert (chosen(["*/gym"]), chosen(["si"])) == (["step/gym", "render/gym"], [])


def test_a_timed_key_takes_a_turn_and_shows_the_steps_in_the_whole_crowd(
    benchmark_module, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    screen, _ = next(benchmark_module("timed_screens")._turns(6, animations=False))
    assert screen.session.fight.hero_turns == 1
    assert len(screen.play.picture.in_view()) == 6
    assert any("Your steps" in line for line in screen.app.backend.lines())
    screen.app.quit()


def test_figures_replace_only_their_parts_table_and_have_no_verdict(benchmark_module):
    page, figures = benchmark_module("page"), benchmark_module("figures")
    table = page.table([figures.Figure("speed", 2.345, "x", "fast", at_least=5)])
    old = "<!-- a -->old<!-- end -->\n<!-- b -->kept<!-- end -->"
    new = page.replaced(old, "a", table)
    assert "| speed | 2.35\N{MULTIPLICATION SIGN} | fast |\n\n<!-- end -->" in new
    assert ("old" in new, "kept" in new, "MISSED" in new) == (False, True, False)
