"""Fights in which dice decide the blows."""

from roguelike.bots.runner import play_out
from roguelike.bots.search.by_rollouts import RolloutDecision
from roguelike.bots.search.paired_dice import PairedDice
from roguelike.bots.win_chance import WinChance
from roguelike.engine.core.codes import LOST, WON
from roguelike.engine.core.dice import seeded
from roguelike.engine.knowledge.view import View
from tests.bots.playing import bot_for, choice, play
from tests.scenario import stage

CAST = """
creatures:
  # The hero's first blow lands half the time. A miss is the end.
  fencer: {hp: 10, damage: 1000, accuracy: 1000000, evasion: 1000000}
  # It outlasts the hero unless its imp, which the tactician would pass over, dies first.
  summoner: {hp: 40, speed: 0, evasion: 1}
  biter: {hp: 10, damage: 10, accuracy: 1000000}
bots:
  frugal: {extends: expert, rollouts: {budget: 4}}
  resting: {extends: expert, rollouts: {if: false}}
"""
LEGEND = {"F": "fencer", "S": "summoner", "b": "biter"}


def coin_toss():
    return stage("#@F#", LEGEND, mod=CAST, hero={"hp": 10}, boss="fencer")


def puzzle():
    """Stage a fight that only an attack on the lesser enemy wins."""
    scene = stage("#b@S#", LEGEND, mod=CAST, hero={"hp": 100}, boss="summoner")
    return scene.hurt(scene.hero, 75, by=None)


def refined(estimate, rollouts, commands=1000):
    while estimate.rollouts < rollouts:
        estimate.refine(commands)
    return estimate.chance


def win_chance(scene, rollouts):
    return refined(WinChance(View(scene.fight), bot_for(scene)), rollouts)


def test_the_win_chance_of_a_coin_toss_is_a_half():
    assert abs(win_chance(coin_toss(), 1000) - 0.5) < 0.05


def test_a_win_chance_is_the_same_in_slices_and_while_the_fight_goes_on():
    scene = coin_toss()
    whole, sliced = win_chance(scene, 50), WinChance(View(scene.fight), bot_for(scene))
    play(scene, 1)
    assert refined(sliced, 50, commands=1) == whole


def test_a_stalemate_counts_as_not_won():
    assert win_chance(stage("#@#P#"), 1) == 0


def test_rollouts_find_the_one_winning_command():
    scene = puzzle()
    assert win_chance(scene, 5) == 0
    decision = bot_for(scene, "planner").decide(View(scene.fight))
    assert isinstance(decision, RolloutDecision)
    assert decision.best.command.cell == scene.cell((1, 0))
    assert decision.clearly_worse(choice(scene))
    assert not decision.clearly_worse(decision.best.command)


def test_the_tacticians_command_is_kept_when_none_is_better():
    scene = coin_toss()
    assert choice(scene, "planner").same_as(choice(scene))


def test_the_search_wins_what_the_tactician_loses_if_its_budget_and_its_condition_allow():
    def result(name):
        scene = puzzle()
        play_out(scene.fight, bot_for(scene, name))
        return scene.fight.result

    names = ("tactician", "planner", "expert", "frugal", "resting")
    assert [result(name) for name in names] == [LOST, WON, WON, LOST, LOST]


def test_a_sides_nth_attack_rolls_the_same_whatever_was_rolled_between():
    def attacks(dice, between):
        rolls = []
        for _ in range(20):
            between(dice)
            rolls.append((dice.hits(0.5, True), dice.bell(0, 1000)))
        return rolls

    plain = attacks(PairedDice(seeded(3)), lambda dice: None)
    assert attacks(PairedDice(seeded(3)), lambda dice: dice.hits(0.5, False)) == plain
    assert attacks(PairedDice(seeded(3)), PairedDice.start_turn) == plain
    assert len(set(plain)) > 15


def test_a_policy_tells_what_its_moves_would_do_without_their_conditions():
    flee = {"moves": {"flee": {"if": False, "do": {"keep_away": 3}}}}
    scene = stage("#.@b#", LEGEND, mod=CAST, tactics=flee)
    cells = {command.cell for command in bot_for(scene).alternatives(View(scene.fight))}
    assert (choice(scene).cell, cells) == (
        scene.cell((3, 0)),
        {scene.cell((1, 0)), scene.cell((3, 0))},
    )
