import pytest

from roguelike.bots.runner import play_out
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.ranks import rank_mutators
from roguelike.errors import UsageError
from roguelike.game.campaign import picks
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run, hero_for
from roguelike.game.game import Game
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.replays import first_difference, read_replay
from roguelike.game.storage.history import read_history
from tests.game.world import climb, play, resumed, state
from tests.paths import CHECKOUT

EVERY_KEEPSAKE = "campaigns.climb.picks.keepsake.choices=5"
HAIL = "campaigns.climb.stages.1.omens=[hail]"


def new_run(*settings, seed=1, hero="climb_porter"):
    return Run(climb(*settings), RunProgress(campaign="climb", hero=hero, seed=seed))


def win(run, during=lambda fight: None):
    """Win the fight at hand, and make camp before the first boss of the next stage."""
    if not run.progress.stage:
        run.go(run.ways()[0])
    content = run.content.with_more_mutators(run.mutators_for(run.way))
    fight = run.setup().open(content)
    during(fight)
    play_out(fight, content.make_bot("brawler", fight.encounter.id))
    run.conclude(fight)
    if not run.progress.result:
        run.go(run.ways()[0])
    return run


def take(run, group, name):
    return picks.pick(run.camp, group, run.plan.rewards[name])


def items(run):
    return {item.kind.id: item for item in run.camp.rested().hero.inventory.items}


def at_second_camp(root, rank=0):
    content = climb(HAIL)
    game = Game.campaign(content, root, content.campaign("climb"), "climb_porter", 1, rank)
    game.run.go(game.run.ways()[0])
    play(game.set_out())
    game.conclude()
    game.run.go(game.run.ways()[0])
    return game


def test_no_boss_or_omen_comes_twice_and_a_boss_never_gets_what_it_is_without():
    seen = set()
    for seed in range(12):
        run = win(win(new_run(seed=seed)))
        first, second, last = run.progress.visits.values()
        assert list(first.omens.values()) == ["", ""]
        assert first.stop not in second.omens
        assert len(set(second.omens.values())) == 2
        assert second.omens[second.stop] != last.omens["bear"]
        seen.update(second.omens.items())
    assert {omen for boss, omen in seen if boss == "lynx"} == {"hail", "frost"}
    assert {omen for _, omen in seen} == {"fog", "hail", "frost"}


def test_a_stage_whose_bosses_and_omens_are_used_up_repeats_them():
    stage = "{bosses: ram, omens: fog}"
    run = win(new_run(f"campaigns.climb.stages=[{stage}, {stage}]"))
    assert run.camp.visit.omens == {"ram": "fog"}


def test_offers_leave_out_what_is_carried_excluded_or_for_another_class():
    run = win(new_run(EVERY_KEEPSAKE))
    assert {*run.camp.visit.offers["keepsake"]} == {
        "stout_heart",
        "spur",
        "buckler",
        "pebble",
        "feather",
    }
    assert take(run, "keepsake", "wand_case") == "That is not on offer."
    take(run, "keepsake", "spur")
    take(run, "training", "long_jab")
    win(run)
    assert {*run.camp.visit.offers["keepsake"]} == {"stout_heart", "buckler", "pebble", "feather"}
    assert run.camp.visit.offers["training"] == ["refill"]
    seer = win(new_run(EVERY_KEEPSAKE, "items.pebble.offer.weight=0", hero="climb_seer"))
    assert {"wand_case", "pebble"} & {*seer.camp.visit.offers["keepsake"]} == {"wand_case"}


def test_picks_of_two_groups_that_exclude_each_other_are_refused():
    run = win(new_run(EVERY_KEEPSAKE, "items.spur.offer.if=not carries(hard_jab)"))
    assert take(run, "keepsake", "spur") is None
    assert take(run, "training", "hard_jab") == "That does not go with your other pick."
    assert run.camp.visit.picks == {"keepsake": "spur"}


def test_a_pick_runs_its_pickup_rules_and_another_replaces_it():
    run = win(new_run(EVERY_KEEPSAKE))
    take(run, "keepsake", "stout_heart")
    assert run.camp.rested().hero.health.maximum == 48
    take(run, "keepsake", "spur")
    assert run.camp.rested().hero.health.maximum == 40
    take(run, "keepsake", "stout_heart")
    assert win(run).camp.rested().hero.health.hp == 48


def test_a_fight_leaves_the_hero_its_prize_but_no_drop_and_nothing_of_the_omen():
    run = win(new_run(HAIL, "campaigns.climb.stages.0.bosses=[ram]"))
    assert set(items(run)) == {"canteen", "ram_horn"}
    started = []
    win(run, during=lambda fight: started.append(fight.hero.health.maximum))
    hero = run.camp.rested().hero
    assert (started, hero.health.maximum) == ([35], 40)
    assert [status.kind.id for status in hero.buffs.active] == ["sure_footed"]


@pytest.mark.parametrize(("settings", "charges"), [((), 3), (("campaigns.climb.rest=[]",), 0)])
def test_charges_are_carried_over_and_resting_follows_the_picks(settings, charges):
    def drain(fight):
        fight.hero.inventory.items[0].charges = 0.0

    run = win(new_run(*settings), during=drain)
    take(run, "training", "refill")
    assert items(run)["canteen"].charges == charges


def test_an_items_spawn_rule_runs_once_a_fight_and_never_in_camp():
    rule = "items.spur.rules.swell={when: spawn, do: {add: {max_hp: 5}}}"
    run = win(new_run(EVERY_KEEPSAKE, rule))
    take(run, "keepsake", "spur")
    win(run)
    assert run.camp.rested().hero.health.maximum == 40
    assert run.setup().open(run.content).hero.health.maximum == 45


def test_a_resumed_camp_has_the_same_offers_and_its_picks_can_be_taken_back(tmp_path):
    game = at_second_camp(tmp_path)
    untouched = game.run.progress.model_dump(exclude={"visits": {"__all__": {"rolls"}}})
    take(game.run, "training", "refill")
    game.close()
    run = resumed(tmp_path).run
    assert items(run)["canteen"].level == 1
    picks.pick(run.camp, "training", None)
    run.go(None)
    run.go(run.ways()[0])
    assert run.progress.model_dump(exclude={"visits": {"__all__": {"rolls"}}}) == untouched


def test_an_omen_is_on_in_its_fight_its_save_and_its_replay_and_then_off(tmp_path):
    game = at_second_camp(tmp_path, rank=1)
    before = state(play(game.set_out(), 2))
    game.close()
    game = resumed(tmp_path)
    assert (game.session.content.mutators, state(game.session)) == (("steep", "hail"), before)
    replay = play(game.session).replay
    game.conclude()
    assert first_difference(climb(HAIL), read_replay(replay)) is None
    assert first_difference(climb(HAIL), read_replay(replay)._replace(mutators=["steep"])) == 0
    game.close()
    game = resumed(tmp_path)
    assert game.content.mutators == ("steep",)
    game.run.go(game.run.ways()[0])
    assert game.set_out().fight.creatures[-1].health.maximum == 30
    play(game.session)
    game.conclude()
    (record,) = read_history(tmp_path)
    assert (record.rank, record.score % 100, record.fights[1].omen) == (1, 1, "Hail")


def test_a_heros_id_gives_its_form_where_that_is_listed():
    content = climb()
    assert hero_for(content, content.campaign("climb"), "Seer") == "climb_seer"
    assert content.matchup("ram", "seer").hero.id == "climb_seer"
    assert content.matchup("goo", "seer").hero.id == "seer"


def test_a_rank_has_the_first_so_many_mutators_on_in_a_campaign_and_its_encounters():
    assert rank_mutators(climb(), "climb", 2) == ["steep", "steeper"]
    assert rank_mutators(climb(), "Lynx", 1) == ["steep"]
    for name, message in [
        ("climb", "ranks are 0 to 2"),
        ("goo", "no ranks"),
        ("clmb", "mean `climb`"),
    ]:
        with pytest.raises(UsageError, match=message):
            rank_mutators(climb(), name, 3)


def test_mutated_content_shares_what_is_unchanged_and_rebuilds_what_inherits_a_change():
    base = climb()
    frosty = base.with_more_mutators(["frost"])
    assert frosty.model("items", "spur") is base.model("items", "spur")
    assert [one.model("creatures", "lynx").armor.number for one in (base, frosty)] == [0, 1]


@pytest.mark.parametrize(
    ("changes", "medals"),
    [({}, ["dry", "quick"]), ({"loadout": new_run().progress.loadout}, [])],
)
def test_medals_are_for_a_win_at_par(tmp_path, changes, medals):
    game = Game.single(climb(), tmp_path, FightSetup("ram", "climb_porter", 1, **changes))
    play(game.session)
    assert game.conclude().medals == medals


def test_a_medal_reads_the_damage_and_a_mutator_forfeits_it(tmp_path):
    content = climb("creatures.ram.damage=0")
    earned = []
    for each in (content, content.with_mutators(["fog"])):
        game = Game.single(each, tmp_path, FightSetup("ram", "climb_porter", 1))
        play(game.session)
        earned.append(game.conclude().medals)
    assert earned == [["unhurt", "dry", "quick"], []]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("route={ram: {}}", "a `route` or `stages`, not both"),
        ("rewards={spur: {do: {heal: 1}}}", "Another offer has the id `spur`"),
        ("stages.0.omens=[fgo]", "Did you mean `fog`"),
        ("ranks=[steep, steep]", "only one rank"),
        ("picks.training.always.spur={do: {heal: 1}}", "Another offer has the id `spur`"),
    ],
)
def test_a_staged_campaign_that_makes_no_sense_is_refused(setting, message):
    with pytest.raises(ContentError, match=message):
        climb(f"campaigns.climb.{setting}")


def test_the_staged_campaign_in_the_docs_loads_and_starts():
    page = (CHECKOUT / "docs" / "campaigns.md").read_text("utf-8")
    mod = page.partition("## Stages")[2].partition("```yaml")[2].partition("```")[0]
    run = Run(load_text(mod), RunProgress(campaign="duels", hero="duelist", seed=0))
    assert len(run.ways()) == 2


def test_each_fight_of_each_run_has_a_seed_of_its_own():
    seeds = []
    for run in (new_run(seed=1), new_run(seed=2)):
        while not run.progress.result:
            win(run, during=lambda _, run=run: seeds.append(run.setup().seed))
    assert len(set(seeds)) == len(seeds) == 6
