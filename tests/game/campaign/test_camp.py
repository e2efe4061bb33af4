import pytest

from roguelike.bots.runner import play_out
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.engine.core.dice import seeded
from roguelike.engine.systems.turns.commands import EQUIP, Command, perform
from roguelike.game.campaign import pack, picks, shop, smith
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from tests.game.world import MOD, camp_at, fight_out, held, new_run


def ware(camp, name):
    return camp.stage.wares[name]


def at_pond(run):
    fight_out(run)
    return camp_at(run, "pond")


def test_the_first_camp_brings_the_hero_to_par():
    camp = camp_at(new_run(), "burrow")
    hero = camp.fight.hero
    assert (hero.experience.level, hero.health.maximum, hero.experience.strength) == (2, 50, 10)
    assert (held(camp, "club").level, held(camp, "club").equipped) == (1, True)
    assert (held(camp, "tonic").count, camp.money) == (2, 50)


def test_a_share_of_par_scales_level_upgrades_and_supplies_but_not_strength():
    camp = camp_at(new_run("campaigns.trail.route.burrow.catch_up={share: 200%}"), "burrow")
    progress = camp.fight.hero.experience
    assert (progress.level, held(camp, "club").level, held(camp, "tonic").count) == (4, 2, 4)
    assert progress.strength == 10


def test_the_fight_starts_with_what_the_camp_ended_with():
    run = new_run()
    camp = camp_at(run, "burrow")
    smith.upgrade(camp, held(camp, "club"))
    hero = run.setup().open(run.content).hero
    assert (hero.inventory.weapon.level, hero.health.hp) == (2, 50)


def test_a_camp_offers_three_different_rewards_whose_conditions_hold():
    offers = [
        tuple(camp_at(new_run(seed=seed), "burrow").visit.offers["reward"]) for seed in range(20)
    ]
    assert all(len(set(three)) == 3 for three in offers)
    assert set().union(*offers) == {"vigor", "might", "purse", "flask"}


def test_only_one_reward_can_be_picked():
    camp = camp_at(new_run("campaigns.trail.choices=4"), "burrow")
    rewards = camp.plan.rewards
    assert picks.pick(camp, "reward", rewards["never"]) == "That is not on offer."
    assert picks.pick(camp, "reward", rewards["vigor"]) is None
    assert (camp.fight.hero.health.maximum, camp.fight.hero.experience.strength) == (60, 10)
    assert picks.pick(camp, "reward", rewards["might"]) is None
    assert (camp.fight.hero.health.maximum, camp.fight.hero.experience.strength) == (50, 11)
    shop.buy(camp, ware(camp, "tonic"))
    assert "Take back" in picks.pick(camp, "reward", rewards["vigor"])
    assert (camp.visit.picks, camp.money) == ({"reward": "might"}, 40)


def test_a_seed_gives_the_same_offers_whatever_was_bought_before():
    thrifty, lavish = new_run(seed=3), new_run(seed=3)
    camp_at(thrifty, "burrow")
    camp = camp_at(lavish, "burrow")
    smith.upgrade(camp, held(camp, "club"))
    assert at_pond(thrifty).visit.offers == at_pond(lavish).visit.offers


def test_a_camp_that_is_saved_and_resumed_rolls_alike():
    run = new_run("campaigns.trail.choices=4")
    camp = camp_at(run, "burrow")
    twin = Run(run.content, RunProgress.model_validate(run.progress.model_dump()))
    for each in (camp, twin.camp):
        picks.pick(each, "reward", each.plan.rewards["purse"])
    assert camp.money > 50
    assert twin.progress == run.progress


def test_prices_rise_and_stock_runs_out_as_the_formulas_say():
    camp = camp_at(new_run(), "burrow")
    tonic = ware(camp, "tonic")
    assert [shop.buy(camp, tonic) for _ in range(3)] == [None, None, "That is not for sale."]
    assert (camp.money, held(camp, "tonic").count) == (50 - 10 - 20, 4)


def test_what_cannot_be_afforded_changes_nothing():
    run = new_run("campaigns.trail.catch_up.purse=4")
    camp = camp_at(run, "burrow")
    before = run.progress.model_dump()
    assert smith.upgrade(camp, held(camp, "club")) == "You cannot afford that."
    assert shop.buy(camp, ware(camp, "tonic")) == "You cannot afford that."
    assert run.progress.model_dump() == before


def test_upgrades_stop_at_the_cap_until_its_item_lifts_it():
    run = new_run()
    camp = camp_at(run, "burrow")
    shop.buy(camp, ware(camp, "den_pass"))
    refusals = [smith.upgrade(camp, held(camp, "club")) for _ in range(3)]
    assert refusals == [None, None, "It can take no more upgrades."]
    fight_out(run)
    camp_at(run, "den")
    camp = at_pond(run)
    assert [smith.upgrade(camp, held(camp, "axe")) is None for _ in range(3)] == [True, True, False]
    assert held(camp, "axe").level == 3 + 4


def test_upgrades_and_enchantments_move_to_the_gear_of_the_next_par():
    run = new_run()
    camp = camp_at(run, "burrow")
    club = held(camp, "club")
    smith.upgrade(camp, club)
    enchantment = next(iter(smith.enchantments(camp, club)))
    assert smith.enchant(camp, club, enchantment) is None
    camp = at_pond(run)
    axe = held(camp, "axe")
    assert (axe.level, axe.enchantment, axe.equipped) == (3 + 1, enchantment, True)
    assert held(camp, "club") is None


def test_a_weapon_of_the_players_choice_stays_in_hand():
    run = new_run()
    camp = camp_at(run, "burrow")
    shop.buy(camp, ware(camp, "den_pass"))
    fight_out(run)
    camp = camp_at(run, "den")
    index = camp.fight.hero.inventory.items.index(held(camp, "fang"))
    assert pack.carry_out(camp, Command(EQUIP, item=index)) is None
    camp = at_pond(run)
    assert (held(camp, "fang").equipped, held(camp, "axe").equipped) == (True, False)


@pytest.mark.parametrize(("found", "then"), [(0, 3), (1, 4), (9, 9)])
def test_found_gear_is_raised_with_par_but_its_levels_beyond_the_cap_are_not_added(found, then):
    run = new_run(f"creatures.mole.drops.2.level={found}")
    camp_at(run, "burrow")
    assert held(at_pond(run), "fang").level == then


def test_a_side_fight_with_a_lower_par_takes_nothing_back():
    run = new_run("encounters.den.par.gear={fang: {level: 0}, club: null}")
    camp = camp_at(run, "burrow")
    shop.buy(camp, ware(camp, "den_pass"))
    fight_out(run)
    camp = camp_at(run, "den")
    assert (held(camp, "club").level, held(camp, "club").equipped) == (1, True)


def test_gear_of_another_role_takes_the_slot_of_outdated_gear_which_is_kept():
    run = new_run("items.axe.tags=[tool]")
    camp_at(run, "burrow")
    camp = at_pond(run)
    assert (held(camp, "axe").equipped, held(camp, "club").equipped) == (True, False)


def test_earned_strength_and_hp_stay_on_top_of_par():
    run = new_run("campaigns.trail.choices=4")
    camp = camp_at(run, "burrow")
    picks.pick(camp, "reward", camp.plan.rewards["vigor"])
    camp = at_pond(run)
    ((_, ways),) = pack.uses(camp, held(camp, "primer"))
    assert pack.carry_out(camp, ways[0]) is None
    hero = camp.fight.hero
    assert (hero.experience.level, hero.health.maximum, hero.experience.strength) == (6, 100, 15)
    assert held(camp, "primer") is None


def test_only_abilities_with_the_camp_tag_can_be_used_there():
    camp = camp_at(new_run(), "burrow")
    assert pack.uses(camp, held(camp, "tonic")) == []


def test_the_camp_collects_what_was_left_on_the_floor():
    run = new_run()
    camp_at(run, "burrow")
    assert {item.kind.id for item in fight_out(run).floor} == {"coin", "primer", "fang"}
    spoils = {change.name: change.count for change in run.progress.spoils}
    assert spoils == {"coin": 100, "primer": 1, "fang": 1}
    assert camp_at(run, "pond").money == 50 + 100 + 50


def test_the_counter_is_handed_over_only_to_a_hero_who_has_none():
    for settings in ((), ("creatures.mole.drops=[nutcracker]",)):
        run = new_run(*settings)
        camp_at(run, "burrow")
        items = at_pond(run).fight.hero.inventory.items
        assert [item.kind.id for item in items].count("nutcracker") == 1


def test_a_counter_that_must_be_worn_is_pointed_out_and_the_bot_wears_it():
    run = new_run("campaigns.trail.briefings.pond.counters.fang={why: It is sharp., wear: true}")
    camp_at(run, "burrow")
    camp = at_pond(run)
    assert pack.unworn(camp) == [held(camp, "fang")]
    make_camp(camp, seeded(0))
    assert (pack.unworn(camp), held(camp, "fang").equipped) == ([], True)


def test_a_counter_taken_up_in_the_fight_is_put_away_after_it():
    run = new_run("campaigns.trail.briefings.burrow={counters: {fang: It digs.}}")
    camp = camp_at(run, "burrow")
    fight = run.setup().open(run.content)
    assert perform(fight, pack.toggle(camp, held(camp, "fang"))) is None
    play_out(fight, run.content.make_bot("brawler", "burrow"))
    run.conclude(fight)
    assert camp_at(run, "pond").fight.hero.inventory.weapon.kind.id == "axe"


def test_an_optional_fight_needs_its_key_and_closes_once_passed():
    run = new_run()
    camp_at(run, "burrow")
    fight_out(run)
    assert [way.stop.id for way in run.ways()] == ["pond"]
    run = new_run("campaigns.trail.route.last={encounter: burrow}")
    camp = camp_at(run, "burrow")
    shop.buy(camp, ware(camp, "den_pass"))
    fight_out(run)
    assert [way.stop.id for way in run.ways()] == ["den", "pond"]
    camp_at(run, "pond")
    fight_out(run)
    assert [way.stop.id for way in run.ways()] == ["last"]


def test_winning_the_last_fight_wins_the_run_with_its_prizes():
    run = new_run()
    camp_at(run, "burrow")
    at_pond(run)
    fight_out(run)
    assert (run.progress.result, run.trophies(), run.score()) == ("win", ["ribbon"], 207)


def test_one_death_ends_the_run():
    run = new_run("creatures.mole.damage=999")
    camp_at(run, "burrow")
    fight_out(run)
    assert (run.progress.result, run.score()) == ("loss", 0)


def test_a_hero_may_retire_only_when_no_fight_is_compulsory():
    run = new_run("campaigns.trail.route.pond={optional: true, appeal: 0}")
    assert not run.may_retire
    camp_at(run, "burrow")
    fight_out(run)
    assert run.may_retire
    assert choose_way(run, seeded(0)) is None


def test_the_bot_follows_the_appeals():
    run = new_run("campaigns.trail.choices=4")
    camp = camp_at(run, "burrow")
    make_camp(camp, seeded(0))
    assert (camp.visit.picks["reward"], camp.visit.bought) == ("vigor", {"den_pass": 1})
    assert held(camp, "club").level == 3
    assert held(camp, "club").enchantment is not None
    fight_out(run)
    camp = run.go(choose_way(run, seeded(0)))
    make_camp(camp, seeded(0))
    assert (camp.stop.id, held(camp, "primer")) == ("den", None)


def test_a_free_ware_does_not_keep_the_bot_in_camp_for_ever():
    camp = camp_at(new_run("campaigns.trail.wares.gift={do: {give: tonic}}"), "burrow")
    make_camp(camp, seeded(0))
    assert 0 < camp.visit.bought["gift"] <= 100


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("      pond: {prizes", "      pnod: {prizes", "Did you mean `pond`?"),
        ("needs: den_pass", "needs: den_pas", "Did you mean `den_pass`?"),
        ("100 * camp.wins", "100 * camp.win", "Did you mean `camp.wins`?"),
    ],
)
def test_a_fault_in_a_campaign_is_located(old, new, message):
    text = MOD.read_text().replace(old, new)
    with pytest.raises(ContentError) as caught:
        load_text(text)
    (fault,) = caught.value.faults
    assert message in fault.message
    assert new in text.splitlines()[fault.location.line - 1]
