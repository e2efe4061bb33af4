import numpy as np
import pytest
import yaml

import roguelike
from roguelike.lab.execution import dispatcher
from tests.game.world import climb
from tests.scenario import content_of

# The keg kills whoever breaks it, and stands nearer than the witch. Four blows of hers kill.
CELLAR = {
    "heroes": {"squire": {"hp": 20, "damage": 5, "accuracy": 50}},
    "creatures": {
        "witch": {"hp": 5, "damage": 5, "accuracy": 50, "speed": 0},
        "keg": {"hp": 1, "speed": 0, "rules": {"burst": {"when": "death", "do": {"kill": "hero"}}}},
    },
    "encounters": {
        name: {
            "boss": "witch",
            "hero": "squire",
            "hero_turn_limit": turns,
            "arena": {"legend": {"W": "witch", "k": "keg"}, "map": drawing},
        }
        for name, drawing, turns in [("cellar", "#k@.W#", 3), ("attic", "#@W#", 9)]
    },
    "mutators": {"tough": {"patch": {"creatures.witch.hp": 99}}},
}
HP = "creatures.witch.hp"


@pytest.fixture
def content():
    return content_of(yaml.safe_dump(CELLAR))


def idle(view):
    return view.wait()


def test_compare_takes_each_kind_of_change(content):
    variants = {
        "same": {"content": content, "hero": "squire"},
        "set": {HP: np.int64(99)},
        "mutated": {"mutators": "tough"},
        "idle": {"bot": idle},
    }
    result = roguelike.compare(content, "attic", variants=variants, bot="brawler", fights=2)
    differences = {each["variant"]: each["difference"] for each in result["variants"]}
    assert differences == {"same": 0, "set": -1, "mutated": -1, "idle": -1}


def test_a_variants_bot_that_workers_cannot_be_sent_is_refused_or_played_here(content, monkeypatch):
    asked = {"variants": {"idle": {"bot": lambda view: view.wait()}}, "bot": "brawler", "fights": 2}
    with pytest.raises(roguelike.UserError, match="top level"):
        roguelike.compare(content, "attic", jobs=2, **asked)
    # With these, any batch is long enough for workers.
    monkeypatch.setattr(dispatcher, "available_cores", lambda: 2)
    monkeypatch.setattr(dispatcher, "_TASK_SECONDS", 0)
    monkeypatch.setattr(dispatcher, "_POOL_SECONDS", 0)
    result = roguelike.compare(content, "attic", jobs=None, **asked)
    assert (result["variants"][0]["difference"], result["run"]["jobs"]) == (-1, 1)


def test_sweep_and_tune_find_where_the_hero_starts_to_lose(content):
    shared = {"bot": lambda view: view.move((2, 0)), "fights": 4}
    swept = roguelike.sweep(content, "attic", vary={HP: np.array([20, 21])}, **shared)
    assert [point["win_rate"] for point in swept["points"]] == [1, 0]
    tuned = roguelike.tune(content, "attic", vary={HP: (20, 21)}, target=(0.9, 1), **shared)
    assert (tuned["status"], tuned["patch"]) == ("found", {HP: 20})


def test_solve_gives_its_tactics_to_the_bot_that_a_function_asks(content):
    result = roguelike.solve(content, "cellar", bot=lambda view: view.ask(), fights=1000)
    assert (result["baseline_win_rate"], result["win_rate"]) == (0, 1)
    assert list(result["patch"]) == ["encounters.cellar.tactics"]


def test_a_rank_switches_its_mutators_on():
    runs = roguelike.simulate(climb(), "climb", bot="brawler", fights=1, rank=1)
    assert runs.statistics["mutators"] == ["steep"]
    assert roguelike.Fight(climb(), "ram", rank=2).view.hero.max_hp == 30
    with pytest.raises(roguelike.UserError, match="no rank 3"):
        roguelike.sweep(climb(), "climb", vary={"creatures.ram.hp": [1, 2]}, rank=3)


@pytest.mark.parametrize(
    ("name", "keywords", "message"),
    [
        ("compare", {"variants": {}}, "maps names to changes"),
        ("compare", {"variants": {"a": "bot=basher"}}, "must be a mapping"),
        ("compare", {"variants": {"a": {"heros": "x"}}}, "Did you mean `hero`"),
        ("sweep", {"vary": {HP: 5}}, "maps paths to values"),
        ("sweep", {"vary": {HP: [5, 5]}}, "needs two values or more"),
        ("tune", {"vary": {HP: (1, 5, 9)}, "target": 0.6}, "not .1, 5, 9."),
        ("tune", {"vary": {HP: ("a", 9)}, "target": 0.6}, "must be numbers"),
        ("tune", {"vary": {HP: (1, 9)}, "target": 60}, "from 0 to 1"),
        ("tune", {"vary": {HP: (1, 9)}}, "no `win_rate` band"),
        ("solve", {"fights": 5}, "must be from 1000"),
        ("solve", {"bot": "brawler"}, "ignores tactics"),
    ],
)
def test_a_faulty_argument_is_named(content, name, keywords, message):
    with pytest.raises(roguelike.UserError, match=message):
        getattr(roguelike, name)(content, "attic", **keywords)
