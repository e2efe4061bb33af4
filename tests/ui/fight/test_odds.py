import math
from collections import Counter
from fractions import Fraction

import pytest

from roguelike.engine.core.dice import seeded
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.enumerate_rolls import distribution_of
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.storage.snapshot import write_fight
from roguelike.engine.systems import combat
from tests.scenario import shipped, stage

SWINGS = 1500


def duel(hero, foe, mod=""):
    creature = f"creatures:\n  foe: {{hp: 100000, flags: [vigilant], state: passive, {foe}}}\n"
    return stage("#@F#", {"F": "foe"}, mod=creature + mod, hero=hero)


def shown(scene):
    return odds.of_melee(scene.fight, scene.hero, scene.one("foe"))


def simulated(fight, attacker, defender):
    """Give the HP lost to each attack that hit, out of SWINGS real ones from this state."""
    losses = []
    for seed in range(SWINGS):
        twin = copy_fight(fight)
        twin.dice = seeded(seed)
        one, other = twin.find(attacker.id), twin.find(defender.id)
        other.health.hp = other.health.maximum = 100_000
        strike, weapon = one.kind.melee, one.inventory.weapon
        if combat.attack(combat.prepare(twin, one, other, strike, weapon), other, strike, weapon):
            losses.append(100_000 - other.health.hp)
    return losses


def assert_matches(found, losses):
    def close(count, total, chance):
        return abs(count - total * chance) <= 4.5 * math.sqrt(total * chance * (1 - chance)) + 1e-6

    assert found.exact and found.damage.exact
    assert close(len(losses), SWINGS, found.hit)
    assert set(losses) <= set(found.damage.chances)
    below = 0.0
    for amount, chance in sorted(found.damage.chances.items())[:-1]:
        below += chance
        assert close(sum(loss <= amount for loss in losses), len(losses), below)


@pytest.mark.parametrize(
    ("accuracy", "evasion", "chance"),
    [(20, 10, 0.75), (10, 20, 0.25), (10, 0, 1.0), (0, 10, 0.0), (0, 0, 1.0)],
)
def test_the_chance_to_hit_is_exact_and_matches_real_attacks(accuracy, evasion, chance):
    scene = duel({"accuracy": accuracy, "damage": "2..9"}, f"evasion: {evasion}, armor: 4")
    assert shown(scene).hit == pytest.approx(chance)
    assert_matches(shown(scene), simulated(scene.fight, scene.hero, scene.one("foe")))


@pytest.mark.parametrize(
    "foe",
    [
        "rules: {dodge: {when: attacked, chance: 30%, do: cancel}}",
        "armor: 3, rules: {hide: {when: taking_damage, do: {set: {amount: amount / 4}}}}",
        "resistant: [physical]",
        "rules: {soft: {when: struck, chance: 25%, do: {damage: {amount: 5, who: self}}}}",
    ],
)
def test_the_odds_follow_rules_that_alter_a_hit(foe):
    scene = duel({"accuracy": 20, "damage": "8..19"}, f"evasion: 10, {foe}")
    plain = shown(duel({"accuracy": 20, "damage": "8..19"}, "evasion: 10"))
    found = shown(scene)
    assert abs(found.hit * found.damage.mean - plain.hit * plain.damage.mean) > 0.5
    assert_matches(found, simulated(scene.fight, scene.hero, scene.one("foe")))


def test_the_odds_follow_what_a_rule_does_on_the_way_to_the_hit():
    rage = {"when": "attack", "do": {"set": {"fury": 5}}}
    scene = duel({"vars": {"fury": 0}, "damage": "10 + fury", "rules": {"rage": rage}}, "armor: 0")
    assert shown(scene).damage.chances == {15: 1.0}


def test_the_odds_hold_both_ways_in_a_shipped_fight_and_change_nothing():
    scene = shipped("goo")
    goo = scene.one("goo")
    scene.place(scene.hero, (scene.at(goo)[0] - 1, scene.at(goo)[1])).wait(2)
    before = write_fight(scene.fight)
    for attacker, defender in ((scene.hero, goo), (goo, scene.hero)):
        found = odds.of_melee(scene.fight, attacker, defender)
        assert 0 < found.hit < 1
        assert_matches(found, simulated(scene.fight, attacker, defender))
    assert write_fight(scene.fight) == before


def test_a_huge_range_under_a_rule_keeps_its_true_extremes_and_is_marked_as_sampled():
    quarter = "rules: {hide: {when: taking_damage, do: {set: {amount: amount / 4}}}}"
    damage = shown(duel({"damage": "400..2000"}, quarter)).damage
    assert (damage.low, damage.high, damage.exact) == (100, 500, False)
    assert damage.mean == pytest.approx(300, abs=1)


def test_the_fewest_hits_are_of_the_best_roll_against_no_armor():
    found = shown(duel({"damage": "2..9"}, "armor: 4"))
    assert (found.damage.low, found.damage.high) == (0, 9)
    assert [found.fewest_hits(hp) for hp in (1, 9, 10, 28)] == [1, 1, 2, 4]


def test_no_number_of_hits_kills_what_is_immune():
    assert shown(duel({}, "immune: [physical]")).fewest_hits(1) is None


def test_a_move_has_the_odds_of_its_own_attack_or_damage():
    moves = (
        "{bolt: {do: {attack: {damage: 7, accuracy: 5}}},"
        " blast: {do: {damage: 3..6}}, rest: {do: {heal: 1}}}"
    )
    scene = duel({"evasion": 10}, f"moves: {moves}")
    foe = scene.one("foe")
    bolt, blast, rest = (
        odds.of_move(scene.fight, foe, scene.hero, move) for move in foe.phase.moves
    )
    assert (bolt.hit, bolt.damage.chances) == (0.25, {7: 1.0})
    assert (blast.hit, blast.damage.chances) == (1.0, dict.fromkeys(range(3, 7), 0.25))
    assert rest is None


def test_the_odds_of_a_move_follow_its_values_and_chances():
    zap = "{value: 'flat(1, 2)', chance: 25%, damage: 10 * value}"
    scene = duel({}, f"moves: {{zap: {{do: {zap}}}}}")
    foe = scene.one("foe")
    found = odds.of_move(scene.fight, foe, scene.hero, foe.phase.moves[0])
    assert (found.hit, found.damage.chances, found.exact) == (0.25, {10: 0.5, 20: 0.5}, True)


@pytest.mark.parametrize(
    ("steps", "chances"),
    [
        ("[{damage: 9}, {chance: 50%, damage: 3}]", {9: 0.5, 12: 0.5}),
        ("[{attack: {damage: 4, accuracy: 9999}}, {damage: 3}]", {7: 1.0}),
        ("[{damage: 2}, {push: {distance: 2, blocked: {damage: 5}}}]", {7: 1.0}),
        ("{repeat: {times: 3, do: {damage: 2}}}", {6: 1.0}),
    ],
)
def test_the_odds_of_a_move_add_up_all_its_blows(steps, chances):
    scene = duel({"evasion": 0}, f"moves: {{flurry: {{do: {steps}}}}}")
    foe = scene.one("foe")
    assert odds.of_move(scene.fight, foe, scene.hero, foe.phase.moves[0]).damage.chances == chances


def test_an_attack_that_grows_with_those_it_catches_stays_exact():
    ray = "{value: caught(everyone), attack: {accuracy: 5, damage: 'value * flat(1, 900)'}}"
    mod = f"creatures: {{foe: {{hp: 9, moves: {{ray: {{area: {{line: 9}}, do: {ray}}}}}}}}}"
    scene = stage("#P@F#", {"F": "foe"}, mod=mod, hero={"evasion": 10}).wait()
    foe = scene.one("foe")
    found = odds.of_move(scene.fight, foe, scene.hero, foe.phase.moves[0])
    assert (found.hit, found.damage.low, found.damage.high) == (0.25, 2, 1800)
    assert found.exact and found.damage.exact


def test_the_bell_rolls_chances_are_those_of_two_dice():
    spread = distribution_of(lambda dice: dice.bell(1, 4), 100)
    assert spread.chances == {
        n: Fraction(k, 8) for n, k in zip(range(1, 5), (1, 3, 3, 1), strict=True)
    }
    dice = seeded(1)
    rolled = Counter(dice.bell(1, 4) for _ in range(8000))
    assert all(abs(rolled[n] / 8000 - chance) < 0.02 for n, chance in spread.chances.items())


def test_rolls_with_too_many_ways_are_sampled_and_say_so():
    spread = distribution_of(lambda dice: dice.flat(0, 1_000_000), 400)
    assert not spread.exact
    assert spread.mean == pytest.approx(500_000, rel=0.1)
