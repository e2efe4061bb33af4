import copy
import importlib
import pickle
import re
import sys
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import roguelike
import roguelike.gym
from roguelike import Command
from roguelike.engine.learning.episode import Episode
from roguelike.engine.learning.numbering import Numbering
from tests.lab.yard import YARD
from tests.paths import CHECKOUT
from tests.scenario import content_of

ID = "bossrush/Fight-v0"
JAB, HUM, YIELD, DRINK, TOSS = (9 + 129 * row for row in range(5))
NO_AIM, FIRST_CREATURE = 60, 121


@pytest.fixture
def make(monkeypatch):
    """Make environments from content that is loaded once."""
    monkeypatch.setattr("roguelike.gym.environment.load", lambda *_, **__: content_of(YARD))
    return lambda encounter="yard", **more: gymnasium.make(ID, encounter=encounter, **more)


@pytest.fixture
def env(make):
    made = make().unwrapped
    made.reset(seed=0)
    return made


def row(env, observation, table, number):
    """Give the columns of a row that are not 0."""
    values = zip(env.columns[table], observation[table][number].tolist(), strict=True)
    return {name: value for name, value in values if value}


def layer(env, observation, name):
    """Give the cells that are not 0, by their offset from the hero."""
    cells = observation["map"][env.columns["map"].index(name)]
    return {(x - 8, y - 8): cells[y, x] for y, x in np.argwhere(cells).tolist()}


def same(first, second):
    return all(np.array_equal(first[name], second[name]) for name in first)


@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_checks_with_a_mod(write):
    env = gymnasium.make(ID, encounter="yard", hero="scout", mods=[write(YARD)])
    check_env(env.unwrapped, skip_render_check=True, skip_close_check=True)


@pytest.mark.filterwarnings("error")
def test_it_renders_the_fight_screen(make):
    check_env(make(render_mode="ansi").unwrapped)
    text, image = make(render_mode="ansi"), make(render_mode="rgb_array")
    for env in (text, image):
        env.reset(seed=0)
    before = image.render()
    for env in (text, image):
        env.step(0)
    assert "##@2~ . . └OO┘. ##" in text.render()
    assert "Ogre prepares smash!" in text.render()
    assert image.render().shape == before.shape
    assert (image.render() != before).any()


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork has the loaded content")
@pytest.mark.parametrize(("mode", "options"), [("sync", {}), ("async", {"context": "fork"})])
def test_it_runs_under_make_vec(make, mode, options):
    envs = gymnasium.make_vec(ID, 2, mode, options, encounter="yard")
    try:
        _, info = envs.reset(seed=0)
        assert np.array_equal(info["action_mask"], envs.call("action_masks"))
        _, rewards, terminated, _, _ = envs.step([YIELD + NO_AIM, 0])
        assert (rewards.tolist(), terminated.tolist()) == ([-1, 0], [True, False])
        assert envs.step([0, 0])[0]["fight"][:, 0].tolist() == [0, 2]
    finally:
        envs.close()


def test_the_observation_shows_what_the_hero_knows(env):
    seen, *_ = env.step(JAB + FIRST_CREATURE)
    ogre = row(env, seen, "creatures", 1)
    assert 0 < ogre.pop("hp") < 40
    assert ogre.items() >= {"id": env.ids["creatures.ogre"], "seen": 2, "dx": 4, "size": 2}.items()
    assert (ogre["boss"], ogre["windup"], ogre["intent"]) == (1, 2, 11)
    assert (ogre["status_0"], "status_turns_0" in ogre) == (env.ids["buffs.proud"], False)
    assert row(env, seen, "creatures", 0).items() >= {"hp": 70000, "gauge_0": 2}.items()
    assert row(env, seen, "creatures", 2) == {}, "the mole is invisible"
    assert row(env, seen, "abilities", 0) == {"aim": 3, "cooldown": 2}
    pebbles = {"aim": 2, "ready": 1, "item": env.ids["items.pebble"], "count": 2}
    assert row(env, seen, "abilities", 4) == pebbles
    assert seen["fight"].tolist() == [1, 1, 2, 0, 0, 0, 0]
    assert set(layer(env, seen, "enemy")) == {(4, -1), (5, -1), (4, 0), (5, 0)}
    assert (layer(env, seen, "mark"), layer(env, seen, "item")) == ({(0, 0): 2}, {(1, -1): 1})
    assert layer(env, seen, "terrain")[1, 0] == env.ids["terrain.water"]
    assert (len(layer(env, seen, "terrain")), len(layer(env, seen, "open"))) == (9 * 5, 7 * 3)

    for _ in range(4):
        seen, *_ = env.step(0)
    assert layer(env, seen, "projectile") == {(3, 0): 1}
    assert layer(env, seen, "mark") == {(2, 0): 1, (3, 0): 1}
    assert row(env, seen, "creatures", 0)["status_turns_0"] == 2


def test_an_observation_keeps_nothing_of_an_earlier_one_and_never_changes():
    env = gymnasium.make(ID, encounter="goo").unwrapped
    env.action_space.seed(0)
    first, info = env.reset(seed=0)
    kept = {name: array.copy() for name, array in first.items()}
    for _ in range(60):
        moves = info["action_mask"] * (np.arange(env.action_space.n) < JAB).astype(np.int8)
        seen, *_, info = env.step(env.action_space.sample(moves))
        fresh = Episode(env._arrays.episode.fight, Numbering(env.ids))
        fresh.observe()
        layers, creatures, _, fight = fresh.buffers()
        shown = [seen[name].ravel().tolist() for name in ("map", "creatures", "fight")]
        assert shown == [list(layers), list(creatures), list(fight)]
    assert same(first, kept)
    assert not same(first, seen)


def test_a_step_before_the_first_reset_is_refused(make):
    with pytest.raises(gymnasium.error.ResetNeeded):
        make().step(0)


def test_an_ability_keeps_its_action_when_another_is_used_up(env):
    seen, *_ = env.step(DRINK + NO_AIM)
    assert (row(env, seen, "abilities", 3), env.command(DRINK + NO_AIM)) == ({}, None)
    assert env.command(TOSS + 11 * 4 + 7) == Command("use", (3, 1), "pebble", "toss")


def test_a_masked_action_changes_nothing_and_cannot_go_on_for_ever(env, make):
    twin = make().unwrapped
    start, info = twin.reset(seed=0)
    west = 4
    assert not info["action_mask"][west]
    for action in (west, JAB, 1298):
        seen, *rest, _ = env.step(action)
        assert (same(seen, start), rest) == (True, [0, False, False])
    assert same(env.step(JAB + FIRST_CREATURE)[0], twin.step(JAB + FIRST_CREATURE)[0])
    for _ in range(998):
        env.step(west)
    assert [env.step(HUM + NO_AIM)[2:4] for _ in range(2)] == [(False, False), (False, True)]


@pytest.mark.parametrize(
    ("action", "ending"),
    [
        (JAB + FIRST_CREATURE, (1, True, False, "win")),
        (YIELD + NO_AIM, (-1, True, False, "loss")),
        (0, (0, False, True, "timeout")),
    ],
)
def test_each_ending_has_its_reward_and_flag(env, action, ending):
    info = {}
    while "result" not in info:
        _, reward, terminated, truncated, info = env.step(action * env.action_masks()[action])
    assert (reward, terminated, truncated, info["result"]) == ending
    assert (info["action_mask"].nonzero()[0].tolist(), env.step(0)[1]) == ([0], 0)


def next_cell(view, command):
    here = view.hero.cell
    steps = view.distance(command.cell)
    cell = tuple(a + (b - a) / steps for a, b in zip(here, command.cell, strict=True))
    return replace(command, cell=cell)


@pytest.mark.parametrize(
    ("encounter", "hero"),
    [("descent_goo", "mage"), ("descent_tengu", "huntress"), ("descent_zot", "rogue")],
)
def test_an_episode_is_a_fight_of_the_batch_and_the_mask_its_legal_commands(make, encounter, hero):
    env = make(encounter, hero=hero).unwrapped
    env.reset(seed=5)
    seen, info = env.reset()
    env.action_space.seed(0)
    fight = roguelike.Fight(content_of(YARD), encounter, hero, seed=5, number=1)
    view = fight.view
    for _ in range(6):
        allowed = {env.command(action) for action in info["action_mask"].nonzero()[0]}
        legal = {one for one in view.commands() if one.action in ("wait", "move", "use")}
        assert [one for one in allowed if view.refusal(one)] == []
        # The mask has every aim along a direction, and the list only the next cell.
        assert {one if one in legal else next_cell(view, one) for one in allowed} <= legal
        for one in legal - allowed:
            # A large body is aimed at by its nearest cell only.
            is_body = any(one.cell in each.cells and one.cell != each.cell for each in view.enemies)
            assert view.distance(one.cell) > 5 or is_body
        action = env.action_space.sample(info["action_mask"])
        fight.step(env.command(action))
        seen, *_, info = env.step(action)
        assert seen in env.observation_space
        assert (*seen["fight"][:3], seen["creatures"][0, 4]) == (
            view.turn, *view.hero.cell, view.hero.hp
        )  # fmt: skip


def played(env, steps):
    """Take random allowed actions, and give all that came of them."""
    space, outcomes = env.unwrapped.action_space, []
    for _ in range(steps):
        seen, *rest, _ = env.step(space.sample(env.unwrapped.action_masks().astype(np.int8)))
        outcomes.append(([array.tobytes() for array in seen.values()], rest))
    return outcomes


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does_and_needs_no_mod_file(clone, write):
    mod = write("patch: {creatures.descent_goo.hp: 77}")
    env = gymnasium.make(ID, encounter="descent_goo", hero="mage", mods=mod, render_mode="ansi")
    mod.unlink()
    env = clone(env)
    env.reset(seed=3)
    env.reset()
    env.action_space.seed(0)
    played(env, 5)
    env.render()
    twin = clone(env)
    assert twin.render() == env.render()
    assert played(twin, 5) == played(env, 5)
    (first, _), (second, _) = twin.reset(), env.reset()
    assert same(first, second)
    assert first["creatures"][1, 5] == 77


def test_steps_draw_nothing_and_a_late_picture_is_the_same(make, monkeypatch):
    often, late = make(render_mode="ansi"), make(render_mode="ansi")
    for env in (often, late):
        env.reset(seed=1)
        env.render()
        env.reset()
    for _ in range(4):
        often.step(0)
        picture = often.render()
    with monkeypatch.context() as patched:
        patched.setattr("roguelike.gym.rendering.frame_of", None)
        for _ in range(4):
            late.step(0)
    assert late.render() == picture


def test_a_mod_renumbers_nothing_that_was_there_without_it(write, user_mods):
    def ids(*mods):
        return gymnasium.make(ID, encounter="goo", mods=mods).unwrapped.ids.items()

    yard, unused = write(YARD), "creatures: {%s: {hp: 1}}\nterrain: {%s_mud: {}}"
    shipped, with_yard = ids(), ids(yard)
    assert shipped < with_yard < ids(yard, write(unused % ("imp", "imp"), "imp.yaml"))
    write(unused % ("eel", "eel"), user_mods / "eel.yaml")
    assert with_yard < ids(yard)


def test_the_installed_mods_can_be_left_out(write, user_mods):
    write("patch: {creatures.descent_goo.hp: 777}", user_mods / "tough.yaml")

    def boss_hp(**options):
        seen, _ = gymnasium.make(ID, encounter="descent_goo", **options).reset(seed=0)
        return seen["creatures"][1, 5]

    assert boss_hp() == 777 != boss_hp(installed_mods=False)
    assert roguelike.load(installed_mods=False).mods == []


def test_faulty_arguments_are_named(make, env):
    with pytest.raises(roguelike.UserError, match="Did you mean `yard`"):
        make("yeard")
    with pytest.raises(roguelike.UserError, match="is a campaign"):
        make("descent")
    with pytest.raises(roguelike.UserError, match="from 0 to 1298, not -1"):
        env.step(-1)


def test_the_page_runs_and_names_every_layer_and_column(env, capsys):
    page = (CHECKOUT / "docs/gym.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "Mage" in capsys.readouterr().out
    names = {name for names in env.columns.values() for name in names}
    assert [name for name in names if f"`{re.sub('[0-9]', '0', name)}`" not in page] == []
    assert f"Discrete({env.action_space.n})" in page


def test_the_training_examples_wrappers_and_count_of_wins(make, monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "examples")
    example = importlib.import_module("train_ppo")
    env = example.make_env("yard", None)
    env.reset(seed=0)
    few = {env.action(action): action for action in range(env.action_space.n)}
    jab, give_up = few[JAB + FIRST_CREATURE], few[YIELD + NO_AIM]
    seen, reward, *_ = env.step(jab)
    assert (seen in env.observation_space, reward > 0) == (True, True)
    assert example.count_wins(lambda _, mask: jab * mask[jab], env, 2) == 2
    assert example.count_wins(lambda *_: give_up, env, 2) == 0
