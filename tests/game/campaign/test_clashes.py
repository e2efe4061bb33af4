"""A run that starts can be finished."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.checking.check import all_faults
from roguelike.content.checking.clashes import _shipped_fights
from roguelike.content.exporting import export, load_data
from roguelike.errors import UserError
from roguelike.game.campaign import picks
from roguelike.game.game import Game
from tests.game.world import climb, play, resumed, trail

STRONG = "heroes.climb_porter.damage=30"
BROKEN = "{patch: {creatures.bear.moves.roar.do.0.heal: value - 3}}"
ROARS = "creatures.bear.moves.roar={once: true, do: [{say: Roar.}, {heal: 1}]}"
FLASK = """
patch:
  items.descent_flask.abilities.drink.do: [{say: Gulp.}, {heal: 20}]
  mutators.descent_thin_wine.patch: &less {items.descent_flask.abilities.drink.do.0.heal: 9}
  mutators.descent_rank_9.patch: *less
"""


def start(root, *settings, rank=0, seed=1):
    content = climb(STRONG, *settings)
    return Game.campaign(content, root, content.campaign("climb"), "climb_porter", seed, rank)


def finish(game):
    while not game.ended:
        game.run.go(game.run.ways()[0])
        play(game.set_out())
        record = game.conclude()
    return record


def test_an_omen_that_clashes_with_a_mod_is_named_at_the_start_and_never_drawn(tmp_path):
    for seed in range(6):
        game = start(tmp_path / str(seed), ROARS, f"mutators.frost={BROKEN}", seed=seed)
        (warning,) = game.warnings
        assert ("Frost" in warning, "creatures.bear.moves.roar" in warning) == (True, True)
        game.save()
        game.close()
        game = resumed(tmp_path / str(seed))
        assert finish(game).result == "win"
        assert "frost" not in game.run.progress.visits["stage_3"].omens.values()
        assert game.warnings == []


@pytest.mark.parametrize("mutator", ["thin_air", "steep"])
def test_a_run_whose_stage_or_rank_clashes_does_not_start(tmp_path, mutator):
    with pytest.raises(UserError, match=r"creatures\.bear\.moves\.roar"):
        start(tmp_path, ROARS, f"mutators.{mutator}={BROKEN}", rank=1)


def test_a_run_whose_last_fight_cannot_open_does_not_start(tmp_path):
    with pytest.raises(UserError, match="division by zero"):
        start(tmp_path, "creatures.bear.rules.fail={when: spawn, do: {add: {hp: 1 / count(ram)}}}")


def test_a_fight_that_cannot_open_under_its_omen_goes_on_without_it(tmp_path):
    fails = "{rules: {fail: {when: start, do: {add: {hero.hp: 1 / count(lynx)}}}}}"
    game = start(tmp_path, f"mutators.hail={fails}", "campaigns.climb.stages.2.omens=[hail]")
    record = finish(game)
    assert (record.result, record.fights[2].omen) == ("win", "")
    assert "Hail" in game.warnings[0]


@pytest.mark.parametrize(
    "setting",
    [
        "items.spur.offer={weight: 1 / (camp.wins - 2)}",
        "items.spur.offer={if: 1 / (camp.wins - 2)}",
        "campaigns.climb.rest=[{heal: 1 / (camp.wins - 2)}]",
        "campaigns.climb.score=1 / (camp.wins - 3)",
    ],
)
def test_a_formula_that_fails_between_fights_is_named_and_stops_no_run(tmp_path, setting):
    game = start(tmp_path, setting)
    record = finish(game)
    assert (record.result, len(record.fights)) == ("win", 3)
    assert ["division by zero" in warning for warning in game.warnings] == [True]


def test_a_formula_that_fails_in_a_routes_camp_stops_no_run(tmp_path):
    content = trail("campaigns.trail.catch_up.purse=1 / (camp.wins - 1)")
    game = Game.campaign(content, tmp_path, content.campaign("trail"), "scout", 1)
    assert len(finish(game).fights) > 1
    assert "division by zero" in game.warnings[0]


def test_a_pick_whose_effect_fails_is_refused(tmp_path):
    game = start(tmp_path, "campaigns.climb.picks.training.always.refill.do={heal: 1 / camp.rank}")
    game.run.go(game.run.ways()[0])
    play(game.set_out())
    game.conclude()
    game.run.go(game.run.ways()[0])
    assert "division by zero" in picks.pick(
        game.run.camp, "training", game.run.plan.rewards["refill"]
    )
    assert finish(game).result == "win"


def test_check_finds_a_mods_clash_with_a_shipped_omen_and_a_shipped_rank():
    content = load_text(FLASK)
    assert "`descent_thin_wine`" in str(all_faults(content, mods_only=True)[0])
    content = load_text(FLASK, ["mutators.descent_thin_wine.patch=null"])
    assert "`descent_rank_9`" in str(all_faults(content, mods_only=True)[0])


def test_check_tries_a_boss_that_a_mod_adds_under_the_shipped_omens():
    # The omen gives every boss a rule `wisp`, whose `every` does not suit this one's trigger.
    content = load_text("""
creatures:
  imp:
    extends: descent_boss
    hp: 9
    rules: {wisp: {when: hit, do: {heal: 1}}}
encounters:
  imp: {extends: descent_fight, boss: imp, arena: {legend: {i: imp}, map: "@..i"}}
patch:
  campaigns.descent.stages.1.bosses.+: imp
""")
    (fault, *_) = all_faults(content, mods_only=True)
    assert ("`descent_wisps`" in fault.message, fault.path[:14]) == (True, "creatures.imp.")


def test_a_shipped_boss_is_tried_again_only_where_a_mod_has_moved_it():
    content = load_text("patch: {campaigns.descent.stages.0.bosses.+: descent_zot}")
    ranked = content.for_campaign("descent")
    plan = ranked.campaign("descent")
    shipped = _shipped_fights(ranked, plan, plan.heroes[0])
    first = tuple(plan.stages[0].mutators)
    assert ((first, "descent_goo") in shipped, (first, "descent_zot") in shipped) == (True, False)
    saved = load_data(export(content, [])).for_campaign("descent")
    assert _shipped_fights(saved, plan, plan.heroes[0]) == set()
