"""A run whose costs carry: HP, sites, events, elites, feats, limits and kits."""

import shutil

import pytest

from roguelike.bots.runner import play_out
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.ranks import kit_mutators
from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.errors import UsageError
from roguelike.game.campaign import picks
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.camp_hero import grant
from roguelike.game.campaign.choices import limits, sites
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.unlocks import open_kits, run_changes
from roguelike.game.campaign.ways import bosses_ahead
from roguelike.game.game import Game
from roguelike.game.storage.history import read_history
from roguelike.game.storage.summary import summary_path
from tests.game.world import held, play, resumed, trek
from tests.paths import CHECKOUT

HERO = "climb_porter"
ONLY_CREVASSE = "campaigns.trek.events.shrine.weight=0"


def new_run(*settings, seed=1):
    return Run(trek(*settings), RunProgress(campaign="trek", hero=HERO, seed=seed))


def win(run, way=0, during=lambda fight: None):
    """Win against one of the bosses on offer, and make the next camp."""
    run.go(run.ways()[way])
    content = run.content.with_more_mutators(run.mutators_for(run.way))
    fight = run.setup().open(content)
    during(fight)
    play_out(fight, content.make_bot("brawler", fight.encounter.id))
    run.conclude(fight)
    if not run.progress.result:
        run.go(run.ways()[0])
    return fight


def camped(*settings, seed=1):
    run = new_run(*settings, seed=seed)
    win(run)
    return run


def enter(camp, site):
    return sites.enter(camp, camp.plan.sites[site])


def take(camp, name):
    return sites.take(camp, next(x for x in sites.deals(camp, sites.place(camp)) if x.id == name))


def give(camp, *names):
    for name in names:
        grant(camp.fight, camp.content.item(name))
    camp.commit()


def health(run):
    own = run.setup().open(run.content).hero.health
    return own.hp, own.maximum


def started(root, *settings, seed=1, kit=1):
    content = trek(*settings)
    game = Game.campaign(content, root, content.campaign("trek"), HERO, seed, kit=kit)
    game.run.go(game.run.ways()[0])
    return game


def fight_on(game):
    play(game.set_out())
    record = game.conclude()
    if record is None:
        game.run.go(game.run.ways()[0])
    return record


def test_hp_carry_only_in_a_campaign_that_keeps_them():
    run = new_run()
    left = win(run).hero.health.hp
    assert health(run) == (left, 40) != (40, 40)
    assert health(camped("campaigns.trek.keeps_hp=false")) == (40, 40)


@pytest.mark.parametrize(("trigger", "kept"), [("kill", 3), ("spawn", 0)])
def test_maximum_hp_gained_in_a_fight_carry_but_not_those_that_it_starts_with(trigger, kept):
    run = new_run(f"items.canteen.rules.grow={{when: {trigger}, do: {{add: {{max_hp: 3}}}}}}")
    before = run.camp.fight.hero.health.maximum
    assert win(run).hero.health.maximum == before + 3
    assert run.camp.fight.hero.health.maximum == before + kept


def test_an_omen_that_lowers_maximum_hp_does_so_for_its_fight_alone():
    run = camped("campaigns.trek.stages.1.omens=[hail]")
    assert win(run).hero.health.maximum == 35
    assert run.camp.fight.hero.health.maximum == 40


def test_one_site_is_visited_and_it_can_be_taken_back_with_what_was_taken_there():
    run = camped()
    camp, (hp, _) = run.camp, health(run)
    assert (enter(camp, "hut"), health(run)) == (None, (min(40, hp + 5), 40))
    assert enter(camp, "forge") == "You have been to a site already."
    camp.undo()
    enter(camp, "forge")
    assert (take(camp, "refill"), held(camp, "canteen").level) == (None, 1)
    assert take(camp, "refill") == "You have made your choice."
    camp.undo()
    camp.undo()
    assert (camp.visit.site, held(camp, "canteen").level, health(run)) == ("", 0, (hp, 40))


def test_a_shop_sells_an_item_once_and_nothing_that_would_be_wasted():
    camp = camped("creatures.ram.damage=0").camp
    enter(camp, "stall")
    assert take(camp, "salve") == "It would do nothing for you now."
    assert (take(camp, "stout_heart"), camp.money) == (None, 10 + 7 - 8)
    assert take(camp, "stout_heart") == "You have had that."


def test_the_sites_are_drawn_at_the_start_by_their_weights():
    weight = "campaigns.trek.sites.stall.weight=camp.wins > 1"
    drawn = [
        new_run("campaigns.trek.sites_offered=2", weight, seed=n).progress.sites for n in range(20)
    ]
    assert {len(names) for one in drawn for names in one.values()} == {2}
    assert {stage for one in drawn for stage in one if "stall" in one[stage]} == {"stage_3"}


def test_the_map_names_the_bosses_that_a_later_stage_will_offer():
    for seed in range(6):
        run = new_run("campaigns.trek.stages.1.offered=1", seed=seed)
        foreseen = bosses_ahead(run.plan, run.progress, run.plan.stages[1])
        win(run)
        assert foreseen == [way.stop.id for way in run.ways()]


def test_an_event_settles_all_before_it_and_must_be_answered():
    run = camped(ONLY_CREVASSE)
    camp = run.camp
    first, second = picks.on_offer(camp)["keepsake"]
    picks.pick(camp, "keepsake", first)
    enter(camp, "trail")
    assert camp.undo() == "There is nothing to take back."
    assert picks.pick(camp, "keepsake", second) == "That pick can no longer be taken back."
    with pytest.raises(UsageError, match="event's options"):
        run.setup()
    with pytest.raises(UsageError, match="cannot be taken back"):
        run.go(None)
    assert take(camp, "hire") == "You cannot afford that."
    take(camp, "crawl")
    assert camp.undo() is None
    take(camp, "jump")
    assert camp.undo() == "There is nothing to take back."
    run.go(run.ways()[1])
    assert (camp.visit.option, run.setup().encounter) == ("jump", run.ways()[1].stop.id)


def test_an_older_save_rolls_an_event_the_same_whatever_is_done_first(tmp_path):
    outcomes = set()
    for seed in range(8):
        first, copy = tmp_path / f"{seed}", tmp_path / f"{seed}-copy"
        game = started(first, ONLY_CREVASSE, seed=seed)
        fight_on(game)
        game.close()
        shutil.copytree(first, copy)
        told = []
        for root, dawdles in ((first, False), (copy, True)):
            camp = resumed(root).run.camp
            if dawdles:
                picks.pick(camp, "keepsake", picks.on_offer(camp)["keepsake"][0])
            enter(camp, "trail")
            take(camp, "jump")
            told += camp.visit.told
        assert told[0] == told[1]
        outcomes.add(told[0])
    assert outcomes == {"You clear it.", "You slip."}


def test_a_resumed_site_can_be_taken_back_and_a_resumed_event_cannot(tmp_path):
    game = started(tmp_path)
    fight_on(game)
    enter(game.run.camp, "hut")
    game.close()
    game = resumed(tmp_path)
    assert game.run.camp.undo() is None
    enter(game.run.camp, "trail")
    event = game.run.camp.visit.event
    game.close()
    camp = resumed(tmp_path).run.camp
    assert (camp.visit.event, camp.undo()) == (event, "There is nothing to take back.")


def test_no_event_item_or_feat_is_offered_again_while_others_remain():
    for seed in range(8):
        run = camped("campaigns.trek.feats.flawless.weight=1", seed=seed)
        enter(run.camp, "trail")
        take(run.camp, "pray" if run.camp.visit.event == "shrine" else "crawl")
        win(run)
        enter(run.camp, "trail")
        first, second, third = run.progress.visits.values()
        assert {second.event, third.event} == {"crevasse", "shrine"}
        assert not {*second.offers["keepsake"]} & {*third.offers["keepsake"]}
        assert {*first.feats.values()} == {"busy", "flawless"}


def test_a_site_with_no_event_that_can_happen_is_not_on_offer():
    camp = camped(ONLY_CREVASSE, "campaigns.trek.events.crevasse.if=false").camp
    assert [site.place.id for site in sites.on_offer(camp)] == ["hut", "forge", "stall"]


def test_nothing_in_camp_kills_the_hero():
    run = camped("campaigns.trek.sites.hut.do={damage: {amount: 5000, who: self}}")
    enter(run.camp, "hut")
    assert (run.camp.fight.hero.alive, health(run)) == (True, (1, 40))


@pytest.mark.parametrize(("way", "pay", "groups"), [(0, 10, []), (1, 15, ["trophy"])])
def test_an_elite_has_its_own_omen_and_pays_more(way, pay, groups):
    run = camped()
    assert [(run.omen(one), run.is_elite(one)) for one in run.ways()] == [
        ("fog", False),
        ("stampede", True),
    ]
    before = run.camp.money
    win(run, way)
    assert run.camp.money - before == pay + 7
    assert list(run.camp.visit.offers) == ["keepsake", *groups]
    assert run.score() == 200 + 10 * way + 2


def test_a_feat_pays_only_if_it_holds_at_the_win():
    run = camped("creatures.ram.hp=1")
    assert (run.camp.money, run.feats_done()) == (10, [])
    run = camped()
    assert (run.camp.money, run.feats_done()) == (17, ["busy"])


def test_a_feat_is_followed_during_a_fight_under_an_omen_and_after_a_resume(tmp_path):
    game = started(tmp_path)
    fight_on(game)
    session = game.set_out()
    assert session.goal(session.fight) == ("Busy", "Hit twice.", "0/2", False)
    while not session.goal(session.fight).holds:
        play(session, 1)
    game.close()
    session = resumed(tmp_path).session
    assert session.goal(session.fight).progress == "2/2"


def test_over_a_limit_one_item_is_given_up_with_what_needs_it():
    run = camped()
    camp = run.camp
    give(camp, "feint", "deep_feint", "spur")
    assert limits.give_up(camp, held(camp, "feint")) == "You need not give that up."
    give(camp, "lunge")
    with pytest.raises(UsageError, match="Give one up"):
        run.setup()
    limits.give_up(camp, held(camp, "feint"))
    assert {item["item"] for item in run.setup().loadout["items"]} == {
        "canteen",
        "coin",
        "spur",
        "lunge",
    }
    camp.undo()
    assert held(camp, "deep_feint")


def test_the_bot_gives_up_what_appeals_least():
    run = camped("campaigns.trek.picks.keepsake.also.trick=0")
    give(run.camp, "parry", "lunge")
    make_camp(run.camp, seeded(0))
    assert [bool(held(run.camp, name)) for name in ("parry", "lunge")] == [True, False]


@pytest.mark.parametrize(("hp", "rests", "elite"), [(40, False, True), (15, True, False)])
def test_the_bot_rests_when_low_and_takes_an_elite_when_well(hp, rests, elite):
    run = camped()
    run.camp.restore(run.progress.loadout | {"hp": hp})
    way = choose_way(run, seeded(0))
    make_camp(run.go(way), seeded(0))
    assert (run.camp.visit.site == "hut", run.is_elite(way)) == (rests, elite)


def test_the_bot_answers_an_event_even_if_no_option_appeals():
    settings = ("sites.trail.appeal=9", "events.crevasse.options.jump.if=false")
    run = camped(ONLY_CREVASSE, *(f"campaigns.trek.{one}" for one in settings))
    make_camp(run.camp, seeded(0))
    assert run.camp.visit.option == "crawl"


def test_a_feat_opens_a_kit_for_the_hero_and_the_content_that_it_was_done_in(tmp_path):
    game = started(tmp_path)
    while not fight_on(game):
        pass
    records = read_history(tmp_path)
    assert open_kits([], trek(), "trek", HERO) == [1]
    assert open_kits(records, trek(), "trek", HERO) == [1, 2]
    assert open_kits(records, trek("creatures.ram.hp=1"), "trek", HERO) == [1]


def test_a_kit_lasts_through_a_resume_and_leaves_the_run_unchanged(tmp_path):
    game = started(tmp_path, kit=2)
    game.close()
    game = resumed(tmp_path)
    assert not held(game.run.camp, "canteen")
    assert not held(game.again(2).run.camp, "canteen")
    assert game.changes == run_changes(trek(), "trek", HERO)


@pytest.mark.parametrize(
    ("name", "hero", "kit", "message"),
    [
        ("trek", "porter", 3, "Its kits are 1 to 2"),
        ("trek", "all", 2, "`climb_seer` has no kit 2"),
        ("rush", None, 2, "`rush` has no kits"),
    ],
)
def test_a_kit_that_is_not_there_is_refused(name, hero, kit, message):
    with pytest.raises(UsageError, match=message):
        kit_mutators(trek(), name, hero, kit)


def test_a_finished_run_leaves_a_summary_with_its_seed_route_and_ending(tmp_path):
    game = started(tmp_path, 'campaigns.trek.sites.hut.name="Hut\\e[31m"', seed=77, kit=2)
    fight_on(game)
    enter(game.run.camp, "hut")
    fight_on(game)
    record = fight_on(game)
    text = summary_path(tmp_path, record).read_text("utf-8")
    for part in ("   Hut\n2. ", "(Fog): won after", "HP 40 to", "feat: Busy", "The peak is yours."):
        assert part in text
    assert text.endswith("bossrush play trek --hero climb_porter --seed 77 --kit 2\n")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("kits.light_pack.feat=bsy", "Did you mean `busy`"),
        ("currency=null", "Give the campaign a `currency`"),
        ("feats.busy.if=count(ram) == 0", "A feat cannot read `count`"),
        ("feats.busy.if=boss.hp < 3", "A feat cannot read `boss.hp`"),
        ("feats.busy.if=camp.damage == 0", "A feat cannot read `camp.damage`"),
        ("sites.trail.options={go: {}}", "only that event's offers"),
        ("sites.forge.wares={refill: {}}", "An option has this id"),
    ],
)
def test_a_map_that_makes_no_sense_is_refused(setting, message):
    with pytest.raises(ContentError, match=message):
        trek(f"campaigns.trek.{setting}")


def test_the_mods_in_the_docs_load_and_the_campaign_plays():
    page = (CHECKOUT / "docs" / "campaigns.md").read_text("utf-8").partition("## The map")[2]
    own, patch = (part.partition("```")[0] for part in page.split("```yaml")[1:3])
    plan = load_text(patch).campaign("daily_descent")
    assert ("cold_bath" in plan.events, "close_call" in plan.feats) == (True, True)
    run = Run(load_text(own), RunProgress(campaign="pilgrimage", hero="warrior", seed=0))
    run.go(run.ways()[0])
    fight = run.setup().open(run.content)
    fight.result = codes.WON
    run.conclude(fight)
    make_camp(run.go(choose_way(run, seeded(0))), seeded(0))
    assert run.camp.visit.site in ("market", "road")
