"""A campaign's single fights take their builds from simulated runs."""

import pickle

import pytest

import roguelike
from roguelike.content.catalog import load_text
from roguelike.engine.model.observer import SILENT
from roguelike.errors import UsageError
from roguelike.game.builds.runs import POOL
from roguelike.game.campaign.medals import medals_earned
from roguelike.game.game import Game
from roguelike.game.resume import resume
from roguelike.game.session import replays
from roguelike.game.session.fight_setup import FightSetup
from roguelike.lab.experiments.axes import varied
from roguelike.lab.simulation.replay_export import write_replay
from roguelike.lab.simulation.trials import plan_trials, resolve_trial
from tests.lab.simulation.tower import CHARMS, TOWER


@pytest.fixture(scope="module")
def tower():
    return load_text(TOWER)


def trial_of(content, encounter, hero=None, stage=None):
    return plan_trials(content, encounter, hero, stage=stage)[0]


def opened(trial, fights=20):
    return [resolve_trial(trial).open(0, number, SILENT) for number in range(fights)]


def kit(fight):
    return {item.kind.id for item in fight.hero.inventory.items}


def kits(trial, fights=20):
    return [kit(fight) for fight in opened(trial, fights)]


def test_a_hero_brings_a_pick_and_a_prize_for_each_earlier_stage(tower):
    found = kits(trial_of(tower, "roof"))
    assert all(len(each & CHARMS) == 2 and {"cellar_key", "hall_key"} <= each for each in found)
    assert len({frozenset(each) for each in found}) > 3


def test_a_boss_of_several_stages_is_fought_at_its_last_by_a_hero_who_has_not_beaten_it(tower):
    trial = trial_of(tower, "hall")
    assert trial.stage == 2
    assert all(len(each & CHARMS) == 1 and each - CHARMS == {"cellar_key"} for each in kits(trial))


def test_a_stage_that_is_asked_for_brings_its_mutators_and_its_builds(tower):
    first = opened(trial_of(tower, "hall", stage=1), 1)[0]
    assert (kit(first), first.creatures[1].health.maximum) == (set(), 5)
    late = opened(trial_of(tower, "hall", stage=3), 1)[0]
    assert (len(kit(late) & CHARMS), late.creatures[1].health.maximum) == (2, 20)


@pytest.mark.parametrize(
    ("encounter", "stage", "message"),
    [
        ("hall", 4, "Its stages are 1 to 3"),
        ("goo", 2, "is in a campaign"),
        ("tower", 2, "is a camp"),
    ],
)
def test_a_stage_that_does_not_exist_is_refused(tower, encounter, stage, message):
    with pytest.raises(UsageError, match=message):
        roguelike.simulate(tower, encounter, stage=stage, fights=1)


def test_a_written_par_wins_for_the_heroes_that_it_is_for(tower):
    content = tower.with_settings(["encounters.roof.par.heroes.climber.gear.fang=1"])
    assert kits(trial_of(content, "roof"), 3) == [{"fang"}] * 3
    assert all(len(each) == 4 for each in kits(trial_of(content, "roof", "giant"), 3))


def test_a_class_that_extends_one_of_the_campaigns_gets_builds_and_another_hero_none():
    content = load_text(
        TOWER.replace("heroes:\n", "heroes:\n  elf: {extends: climber}\n  ox: {hp: 9}\n", 1)
    )
    assert all(len(each) == 4 for each in kits(trial_of(content, "roof", "elf"), 3))
    assert kits(trial_of(content, "roof", "ox"), 3) == [set()] * 3


def test_builds_are_the_same_in_another_process_and_in_whatever_order_they_are_needed(tower):
    trial = trial_of(tower, "roof")
    fresh = load_text(TOWER)
    kits(trial_of(fresh, "cellar"), 7)
    sent = pickle.loads(pickle.dumps(trial_of(fresh, "roof")))
    assert kits(sent) == kits(trial)


def test_a_variant_keeps_the_builds_although_its_runs_would_differ(tower):
    trial, setting = trial_of(tower, "roof"), "campaigns.tower.picks.charm.choices=1"
    assert kits(varied(trial, [setting])) == kits(trial)
    assert kits(trial_of(tower.with_settings([setting]), "roof")) != kits(trial)


def test_a_variant_of_the_hero_makes_the_same_picks_with_its_new_numbers(tower):
    trial = trial_of(tower, "roof")
    changed = varied(trial, ["heroes.climber.hp=77"])
    assert kits(changed) == kits(trial)
    assert {fight.hero.health.maximum for fight in opened(changed)} == {77}


def test_a_variant_with_a_par_is_not_compared_against_builds(tower):
    result = roguelike.compare(tower, "roof", variants={"a": {"par.gear.pebble": 1}}, fights=40)
    assert (result["builds"], result["variants"][0]["verdict"]) == (None, "identical")


def test_results_say_where_the_builds_are_from_and_allow_for_their_number(tower):
    result = roguelike.simulate(tower, "roof", fights=800).statistics
    assert (result["stage"], result["builds"]) == (3, POOL)
    plain = roguelike.simulate(tower, "roof", stage=1, fights=800).statistics
    widths = [high - low for low, high in (each["hp_lost_interval"] for each in (result, plain))]
    assert widths[0] > 2 * widths[1]


def test_a_simulated_fights_replay_has_its_build(tower, tmp_path):
    trial = trial_of(tower, "roof")
    write_replay(tmp_path / "a.replay", trial, 0, 5)
    replay = replays.read_replay(tmp_path / "a.replay")
    assert kit(replay.setup.open(tower)) == kits(trial, 6)[5]
    assert replays.first_difference(tower, replay) is None


def test_practice_has_the_build_of_its_seed_keeps_it_in_a_save_and_earns_medals(tower, tmp_path):
    game = Game.single(tower, tmp_path, FightSetup("roof", "climber", 1))
    brought = kit(game.session.fight)
    assert len(brought) == 4
    assert len({frozenset(kit(game.again(seed).session.fight)) for seed in range(6)}) > 1
    game.save()
    game.close()
    session = resume(game.folder, lambda: tower).session
    assert kit(session.fight) == brought
    bot = tower.make_bot("brawler", "roof")
    while not session.over:
        session.perform(bot.choose(session.view))
    assert [medal.id for medal in medals_earned(session, "practice")] == ["done"]


WORN = [
    "campaigns.tower.keeps_hp=true",
    "heroes.climber.damage=1",
    "heroes.climber.accuracy=1000000",
    "creatures.porter.damage=3",
    "creatures.porter.accuracy=1000000",
]


def hps(trial):
    return {fight.hero.health.hp for fight in opened(trial, 12)}


def test_each_earlier_fight_costs_the_hp_that_a_played_first_fight_did(tower):
    content = tower.with_settings(WORN)
    played = trial_of(content, "cellar", stage=1)
    (lost,) = {100 - resolve_trial(played).play(0, n, SILENT).hero.health.hp for n in range(3)}
    assert lost > 0
    assert hps(trial_of(content, "cellar")) == {100 - lost}
    assert hps(trial_of(content, "roof")) == {100 - 2 * lost}


def test_a_variant_keeps_the_hp_although_its_first_fights_would_cost_more(tower):
    trial, harder = trial_of(tower.with_settings(WORN), "roof"), "creatures.porter.damage=6"
    assert hps(varied(trial, [harder])) == hps(trial)
    assert hps(varied(trial, [harder, "items.fang.name=Tusk"])) == hps(trial)
    assert hps(trial_of(trial.content.with_settings([harder]), "roof")) != hps(trial)


@pytest.mark.parametrize(("goal", "gold"), [("turn <= 2", set()), ("turn <= 9", {"gold"})])
def test_a_fight_that_is_not_played_does_a_feat_only_if_the_played_one_would(tower, goal, gold):
    feat = ["campaigns.tower.currency=gold", f"campaigns.tower.feats.swift={{if: {goal}, pays: 5}}"]
    found = kits(trial_of(tower.with_settings([*WORN, *feat]), "cellar"), 4)
    assert [each & {"gold"} for each in found] == [gold] * 4


def test_a_variant_may_change_a_creature_that_only_a_builds_item_brings():
    pet = ["items.pebble.rules.call={when: spawn, do: {summon: helper}}"]
    content = load_text(TOWER.replace("creatures:\n", "creatures:\n  helper: {hp: 1}\n", 1), pet)
    variants = {"tough": {"creatures.helper.hp": 50}}
    assert roguelike.compare(content, "roof", variants=variants, fights=2)["builds"] == POOL
    with pytest.raises(UsageError, match="does not appear there"):
        roguelike.compare(content, "roof", stage=1, variants=variants, fights=2)


def test_gymnasium_episodes_are_the_fights_of_a_batch_with_their_builds(tower, write):
    environment = pytest.importorskip("roguelike.gym.environment")
    env = environment.FightEnv("hall", mods=write(TOWER), stage=3)
    seen = []
    for number in range(4):
        env.reset(seed=None if number else 0)
        seen.append(kit(pickle.loads(pickle.dumps(env))._started().episode.fight))
    assert seen == kits(trial_of(tower, "hall", stage=3), 4)


def test_a_hero_who_extends_the_creature_of_its_own_id_is_no_class_of_the_campaign():
    content = load_text(TOWER.replace("heroes:\n", "heroes:\n  porter: {extends: porter}\n", 1))
    assert trial_of(content, "roof", "porter").builds is None
