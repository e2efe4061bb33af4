from roguelike.bots.runner import play_out
from roguelike.bots.search.exchange import reserve
from roguelike.bots.search.rollouts import Evaluation, win_chance
from roguelike.engine.core.codes import LOST, WON
from roguelike.engine.knowledge.view import View
from tests.bots.playing import bot_for, choice, play
from tests.scenario import stage

CAST = """
creatures:
  # The hero's first blow lands half the time. A miss is the end.
  fencer: {hp: 10, damage: 1000, accuracy: 1000000, evasion: 1000000}
  # It outlasts the hero unless its imp, which the tactician would pass over, dies first.
  summoner: {hp: 40, speed: 0}
  biter: {hp: 10, damage: 10, accuracy: 1000000}
bots:
  frugal: {extends: expert, rollouts: {budget: 8}}
"""
LEGEND = {"F": "fencer", "S": "summoner", "b": "biter"}


def coin_toss():
    return stage("#@F#", LEGEND, mod=CAST, hero={"hp": 10}, boss="fencer")


def puzzle():
    """Stage a fight that only an attack on the lesser enemy wins."""
    scene = stage("#b@S#", LEGEND, mod=CAST, hero={"hp": 100}, boss="summoner")
    return scene.hurt(scene.hero, 75, by=None)


def finished(evaluation, turns=1000):
    while not evaluation.done:
        evaluation.refine(turns)
    return evaluation


def test_the_win_chance_of_a_coin_toss_is_a_half():
    scene = coin_toss()
    assert abs(win_chance(View(scene.fight), bot_for(scene), 1000) - 0.5) < 0.05


def test_an_appraisal_finds_the_one_winning_command():
    scene = puzzle()
    view, bot = View(scene.fight), bot_for(scene)
    assert win_chance(view, bot, 5) == 0
    evaluation = finished(Evaluation(view, bot))
    assert (evaluation.best.cell, evaluation.win_chance) == (scene.cell((1, 0)), 1)


def test_an_appraisal_keeps_the_bots_command_when_none_is_better():
    scene = coin_toss()
    assert finished(Evaluation(View(scene.fight), bot_for(scene))).best.same_as(choice(scene))


def test_an_appraisal_is_the_same_in_slices_and_while_the_fight_goes_on():
    scene = coin_toss()
    view, bot = View(scene.fight), bot_for(scene)
    whole, sliced = finished(Evaluation(view, bot)), Evaluation(view, bot)
    play(scene, 1)
    finished(sliced, turns=1)
    assert (sliced.rollouts, sliced.win_chance) == (whole.rollouts, whole.win_chance)


def test_a_stalemate_counts_as_not_won():
    scene = stage("#@#P#")
    assert win_chance(View(scene.fight), bot_for(scene), 1) == 0


def test_the_expert_wins_what_the_tactician_loses_if_its_budget_allows():
    def result(name):
        scene = puzzle()
        play_out(scene.fight, bot_for(scene, name))
        return scene.fight.result

    assert [result(name) for name in ("tactician", "expert", "frugal")] == [LOST, WON, LOST]


def test_the_reserve_counts_the_healing_in_each_charge():
    drink = "{charges: 1, advice: {heal: true}, do: {heal: 12}}"
    mod = f"items: {{gourd: {{charges: 3, abilities: {{drink: {drink}}}}}}}"
    scene = stage("#@P#", mod=mod, hero={"hp": 100, "gear": {"gourd": 1}})
    assert reserve(scene.fight) == 100 + 3 * 12


def test_a_policy_tells_what_its_moves_would_do_without_their_conditions():
    flee = {"moves": {"flee": {"if": False, "do": {"keep_away": 3}}}}
    scene = stage("#.@b#", LEGEND, mod=CAST, tactics=flee)
    cells = {command.cell for command in bot_for(scene).alternatives(View(scene.fight))}
    assert (choice(scene).cell, cells) == (
        scene.cell((3, 0)),
        {scene.cell((1, 0)), scene.cell((3, 0))},
    )
