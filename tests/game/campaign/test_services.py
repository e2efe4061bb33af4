"""Any campaign can have any of the camp's services, and a fault in one stops no run."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.ranks import at_rank
from roguelike.engine.core.limits import RuleError
from roguelike.game.campaign import picks, shop, smith
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.game.game import Game
from roguelike.game.storage.formats import SAVE
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.trials import plan_runs
from tests.game.campaign import test_stages
from tests.game.campaign.test_stages import EVERY_KEEPSAKE, HAIL, items, take, win
from tests.game.world import MOD, SHOP, camp_at, climb, held, new_run, offered, play, trail
from tests.ui.menus.player import Player

FAILS = "1 / camp.wins"


def climbing(*settings):
    return win(test_stages.new_run(*SHOP, *settings))


def test_stages_can_have_a_shop_and_the_hero_keeps_money_but_no_other_drop():
    run = climbing()
    assert shop.buy(run.camp, run.camp.stage.wares["tonic"]) is None
    assert (run.camp.money, run.setup().loadout["max_hp"]) == (10, 45)
    assert win(run).camp.money == 40
    assert "crumb" not in items(run)


def test_another_boss_keeps_the_picks_and_takes_a_purchase_back():
    run = climbing(EVERY_KEEPSAKE)
    offers = run.camp.visit.offers
    shop.buy(run.camp, run.camp.stage.wares["tonic"])
    take(run, "keepsake", "stout_heart")
    camp = run.go(run.ways()[1])
    assert (camp.money, camp.fight.hero.health.maximum, camp.visit.offers) == (30, 48, offers)


def test_a_stage_can_be_optional_and_have_wares_of_its_own():
    own = "campaigns.climb.stages.1.wares={rope: {do: {give: crumb}}}"
    run = test_stages.new_run(*SHOP, own, "campaigns.climb.stages.1.optional=true")
    assert [ware.id for ware in shop.prices(win(run).camp)] == ["rope", "tonic"]
    run = test_stages.new_run(*SHOP, own, "campaigns.climb.stages.0.optional=true")
    assert [way.stage.number for way in run.ways()] == [0, 0, 1, 1]
    run.go(run.ways()[-1])
    assert list(offered(win(run))) == ["bear"]
    assert [ware.id for ware in shop.prices(run.camp)] == ["tonic"]


def test_stages_can_have_catch_up_which_keeps_what_is_dropped_but_not_an_omens_hp():
    run = test_stages.new_run(*SHOP, HAIL, "campaigns.climb.catch_up={purse: 7, strength: 12}")
    for way in run.ways():
        camp = run.go(way)
        assert (camp.is_skipped, camp.money, camp.fight.hero.experience.strength) == (False, 7, 12)
    assert win(win(run)).camp.money == 3 * 7 + 2 * 30
    assert held(run.camp, "crumb")
    assert run.camp.fight.hero.health.maximum == 40


def test_a_route_can_have_ranks_picks_and_a_rest(tmp_path):
    settings = (
        "campaigns.trail.ranks=[tough]",
        "campaigns.trail.picks={gift: {items: keepsake}}",
        "campaigns.trail.rest={add: {max_hp: 1}}",
    )
    content = load_text(
        MOD.read_text() + "mutators: {tough: {patch: {creatures.mole.hp: 33}}}", settings
    )
    game = Game.campaign(content, tmp_path, content.campaign("trail"), "scout", 1, rank=1)
    camp = camp_at(game.run, "burrow")
    assert picks.pick(camp, "gift", camp.plan.rewards["ribbon"]) is None
    fight = game.set_out().fight
    assert (fight.hero.health.maximum, fight.creatures[-1].health.maximum) == (51, 33)
    assert (game.end().rank, game.run.trophies()) == (1, ["ribbon"])


def test_a_shop_a_choice_of_bosses_and_a_rank_are_played_together(tmp_path):
    game = Game.campaign(climb(*SHOP), tmp_path, climb().campaign("climb"), "climb_porter", 1, 1)
    game.save()
    game.close()
    player = Player(climb(), tmp_path).press("c", "a").fight_out().press("enter")
    assert "choose boss 2 of 3" in player.text
    assert "40 HP · rank 1 · 30 coin" in player.press("b").text
    assert "45 HP · rank 1 · 10 coin" in player.press("s").choose("Tonic").press("escape").text
    session = player.press("f", "y").top.session
    assert (session.fight.hero.health.maximum, session.content.mutators[0]) == (45, "steep")


def test_a_shop_a_choice_of_bosses_and_a_rank_are_simulated_together():
    (trial,) = plan_runs(at_rank(climb(*SHOP), "climb", 1), "climb", bot="brawler")
    rows = CampaignJob(trial, 1, rows=True).run(0, 6).rows
    assert [row.stages[1]["bought"] for row in rows] == [{"tonic": 1}] * 6
    assert len({row.stages[0]["boss"] for row in rows}) > 1
    assert {row.score % 100 for row in rows} == {1}


@pytest.mark.parametrize(
    "setting",
    [
        f"wares.tonic.price={FAILS}",
        f"wares.tonic.if={FAILS}",
        f"rewards.vigor.weight={FAILS}",
        *(
            f"smith.arm.{key}={FAILS}"
            for key in ("if", "price", "cap", "lifted_cap", "enchant_price")
        ),
    ],
)
def test_a_formula_that_fails_in_camp_is_named_and_stops_no_run(tmp_path, setting):
    player = Player(trail(f"campaigns.trail.{setting}"), tmp_path).choose("Trail").choose("Scout")
    told = False
    for key in ("home", "s", "escape", "u", "escape", "a", "f"):
        if "division by zero" in player.text:
            told = True
            player.press("escape")
        if key != "escape" or "camp before" not in player.text:
            player.press(key)
    assert (told, player.top.session.setup.encounter) == (True, "burrow")


def test_a_reward_or_a_ware_whose_effect_fails_is_refused_and_changes_nothing(tmp_path):
    steps = f"[{{give: fang}}, {{add: {{max_hp: {FAILS}}}}}]"
    changes = (f"rewards.vigor.do={steps}", f"wares.tonic.do={steps}", "choices=5")
    content = trail(*(f"campaigns.trail.{change}" for change in changes))
    game = Game.campaign(content, tmp_path, content.campaign("trail"), "scout", 1)
    camp = camp_at(game.run, "burrow")
    picks.pick(camp, "reward", camp.plan.rewards["might"])
    before = camp.progress.loadout
    assert "division by zero" in picks.pick(camp, "reward", camp.plan.rewards["vigor"])
    assert "division by zero" in shop.buy(camp, camp.stage.wares["tonic"])
    assert (camp.progress.loadout, camp.visit.picks) == (before, {"reward": "might"})
    assert (camp.visit.bought, camp.money, held(camp, "fang")) == ({}, 50, None)
    assert play(game.set_out()).over


def test_an_offer_whose_description_fails_is_still_shown(tmp_path):
    content = trail("campaigns.trail.wares.tonic.description='It heals {1 / (level - 2)}.'")
    player = Player(content, tmp_path).choose("Trail").choose("Scout")
    assert "It heals" in player.press("s", "down").text


def test_a_prize_whose_pickup_rule_fails_stops_no_run(tmp_path):
    content = climb("items.ram_horn.rules.bad={when: pickup, do: {heal: 1 / (level - 1)}}")
    game = Game.campaign(content, tmp_path, content.campaign("climb"), "climb_porter", 1)
    camp_at(game.run, "ram")
    play(game.set_out())
    game.conclude()
    assert ("division by zero" in game.warnings[0], len(game.run.ways())) == (True, 2)


def test_the_lab_stops_at_a_price_that_fails():
    camp = camp_at(new_run(f"campaigns.trail.wares.tonic.price={FAILS}"), "burrow")
    with pytest.raises(RuleError, match="division by zero"):
        shop.prices(camp)


def test_a_routes_camp_of_save_version_3_keeps_its_undo():
    camp = camp_at(new_run(), "burrow")
    plain = camp.progress.loadout
    smith.upgrade(camp, held(camp, "club"))
    step = {"name": "Flask", "loadout": plain, "reward": "", "bought": {}}
    visit = {"before": plain, "offers": ["flask"], "reward": "flask", "actions": 1, "undo": [step]}
    old = {"campaign": "trail", "hero": "scout", "seed": 1, "loadout": camp.progress.loadout}
    old |= {"won": [], "stop": "burrow", "visit": visit, "par_level": 2, "granted_strength": 10}
    saved = SAVE.upgrade({"run": old, "fight": None}, 3)["run"]
    camp = Run(trail(), RunProgress.model_validate(saved)).camp
    assert (camp.visit.picks, camp.money) == ({"reward": "flask"}, 45)
    assert (camp.undo(), camp.visit.picks, camp.money) == (None, {}, 50)
    assert (camp.visit.par_level, camp.visit.granted_strength) == (2, 10)
