"""The dice against exact distributions."""

import math
from collections import Counter
from fractions import Fraction

import pytest
from librt.vecs import vec

from roguelike.engine.core.dice import MAX_SEED, derive_seed, seeded
from roguelike.engine.systems.combat import hit_chance
from tests.scenario import stage

DRAWS = 20_000


def assert_follows(counts, expected):
    total = sum(counts.values())
    assert set(counts) <= set(expected)
    for outcome, chance in expected.items():
        spread = math.sqrt(chance * (1 - chance) / total)
        assert abs(counts[outcome] / total - chance) <= 4 * spread, outcome


def triangle(low, high):
    def below(x):
        return x * x / 2 if x <= 1 else 1 - (2 - x) ** 2 / 2

    size = high - low + 1
    edges = [below(Fraction(2 * step, size)) for step in range(size + 1)]
    return {low + step: edges[step + 1] - edges[step] for step in range(size)}


def test_the_triangle_has_the_reference_values():
    assert list(triangle(1, 4).values()) == [Fraction(n, 8) for n in (1, 3, 3, 1)]
    assert list(triangle(1, 3).values()) == [Fraction(n, 9) for n in (2, 5, 2)]


@pytest.mark.parametrize(("low", "high"), [(1, 3), (1, 4), (2, 12), (-3, 3)])
def test_a_bell_roll_is_triangular(low, high):
    dice = seeded(7)
    assert_follows(Counter(dice.bell(low, high) for _ in range(DRAWS)), triangle(low, high))


def test_a_flat_roll_is_uniform():
    dice = seeded(8)
    assert_follows(Counter(dice.flat(0, 6) for _ in range(DRAWS)), dict.fromkeys(range(7), 1 / 7))


def test_a_backward_roll_gives_its_first_end():
    assert (seeded(1).flat(5, 2), seeded(1).bell(5, 2)) == (5, 5)


def test_a_weighted_draw_follows_the_weights():
    dice = seeded(9)
    counts = Counter(dice.weighted(vec[float]([1.0, 0.0, 3.0, -2.0])) for _ in range(DRAWS))
    assert_follows(counts, {0: 0.25, 2: 0.75})
    assert dice.weighted(vec[float]([0.0])) == -1


@pytest.mark.parametrize(
    ("accuracy", "evasion", "chance"),
    [(10, 10, 0.5), (20, 10, 0.75), (10, 20, 0.25), (0, 5, 0), (5, 0, 1), (0, 0, 1)],
)
def test_the_hit_chance_is_that_of_one_roll_beating_another(accuracy, evasion, chance):
    assert hit_chance(float(accuracy), float(evasion)) == chance


def test_every_seed_up_to_64_bits_gives_its_own_fights():
    seeds = [derive_seed(seed, index) for seed in (0, 1, 2**63, MAX_SEED) for index in range(50)]
    assert len({seeded(seed).unit() for seed in seeds}) == len(seeds)


def test_an_attack_is_a_hit_roll_then_a_bell_less_a_flat_armor_roll():
    mod = "creatures: {foe: {hp: 100000, evasion: 10, armor: 2, speed: 0}}"
    scene = stage("@F", {"F": "foe"}, mod=mod, hero={"damage": "1..4", "accuracy": 20})
    for _ in range(4000):
        scene.move("e")
    expected = Counter({"miss": Fraction(1, 4)})
    for damage, chance in triangle(1, 4).items():
        for armor in range(3):
            expected[max(0, damage - armor)] += chance / 4
    counts = Counter(scene.amounts("damage"))
    counts["miss"] = 4000 - counts.total()
    assert_follows(counts, expected)


def test_resistance_rolls_damage_again_from_zero():
    scene = stage("@F", {"F": "foe"}, mod="creatures: {foe: {hp: 100000, resistant: [fire]}}")
    for _ in range(2000):
        scene.hurt(scene.one("foe"), 4, "fire")
    assert_follows(Counter(scene.amounts("damage")), dict.fromkeys(range(5), 0.2))


def test_a_bolt_has_twice_the_accuracy_and_ignores_armor():
    mod = """
    creatures:
      foe: {hp: 9, accuracy: 10, moves: {zap: {do: {attack: {damage: 5, magic: true}}}}}
    """
    scene = stage("@.F", {"F": "foe"}, mod=mod, hero={"evasion": 10, "armor": 50}).wait(2000)
    counts = Counter(scene.amounts("damage"))
    counts["miss"] = 2000 - counts.total()
    assert_follows(counts, {5: 0.75, "miss": 0.25})
