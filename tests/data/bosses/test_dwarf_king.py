import pytest

from roguelike.engine.core import codes
from tests.data.bosses.duels import (
    AFAR,
    CORNER,
    blows,
    bring,
    dismiss,
    dropped,
    figures,
    freeze,
    hand,
    haul,
    hits,
    lair,
    meet,
    near,
    stat_line,
    wait_until,
)

WIKI = {
    "dwarf_king": figures(
        hp=500, damage=[20, 38], accuracy=32, evasion=25, armor=14, speed=1, xp=40,
        resistant={"grim", "psionic"}, immune={"terror", "toxic_gas"},
    ),
    "dwarf_king_tomb": figures(
        hp=600, damage=None, accuracy=0, evasion=5, armor=8, speed=0, xp=10, resistant=set(),
    ),
    "undead_dwarf": figures(
        hp=50, damage=[12, 16], accuracy=16, evasion=15, armor=5, xp=0, drops=[],
        immune={"grim", "paralysis"},
    ),
    "dwarf_lich": figures(
        hp=[190, 240], damage=[20, 32], accuracy=[45, 46], evasion=[32, 34], armor=16,
        speed=[2, 3], xp=14, resistant={"poison", "vampiric"},
    ),
}  # fmt: skip
NORTH, SOUTH, BEFORE_THE_TOMB = (10, 3), (10, 7), (14, 4)


def hall(seed=1):
    scene = lair("dwarf_king", "e", "e", seed=seed)
    return scene.place(scene.hero, (7, 5)), scene.one("dwarf_king")


def next_summons(scene):
    """Wait for the King to raise the dead."""
    return wait_until(scene.forget(), lambda: scene.events("act", name="raise_the_dead"))


def unwarded(seed=1):
    scene, king = hall(seed)
    freeze(*scene.kill(king).all("dwarf_lich"))
    return scene.place(scene.hero, BEFORE_THE_TOMB).forget(), scene.one("dwarf_king_tomb")


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_the_tomb_is_there_from_the_start_and_the_king_comes_as_the_door_locks():
    assert [one.kind.id for one in lair("dwarf_king", "e").all("undying")] == ["dwarf_king_tomb"]
    assert hall()[0].terrain((3, 5)) == "locked_door"


def test_the_king_goes_back_and_forth_between_his_pedestals():
    scene, king = hall()
    stops = [dismiss(next_summons(scene), "undead_dwarf").at(king) for _ in range(4)]
    assert stops == [NORTH, SOUTH, NORTH, SOUTH]


@pytest.mark.parametrize(("hp", "army"), [(500, 1), (340, 2), (240, 3), (140, 4), (1, 5)])
def test_the_more_he_is_hurt_the_more_dwarves_he_raises_up_to_five(hp, army):
    scene, king = hall()
    scene.place(king, NORTH).hurt(king, 500 - hp)
    assert len(next_summons(scene).all("undead_dwarf")) == army


def test_a_summons_heals_him_by_half_of_his_wounds_on_average():
    healed = []
    for seed in range(60):
        scene, king = hall(seed)
        scene.place(king, NORTH).hurt(king, 400)
        healed += next_summons(scene).amounts("heal", name="raise_the_dead")
    assert 150 < sum(healed) / 60 < 250


def test_with_five_dwarves_up_he_leaves_the_pedestals_and_fights():
    scene, king = hall()
    freeze(*[bring(scene, "undead_dwarf", (x, 1)) for x in range(5, 10)])
    assert blows(scene.hurt(king, 450).wait(12), "dwarf_king")
    assert scene.events("act", source="dwarf_king") == []


def test_he_fights_a_hero_who_stands_on_the_lit_pedestal_and_then_lights_the_other():
    scene, king = hall()
    next_summons(scene.place(scene.hero, NORTH))
    assert blows(scene, "dwarf_king")
    assert scene.at(king) == SOUTH


def test_he_heals_a_little_at_random():
    scene, king = meet("dwarf_king")
    healed = scene.hurt(king, 499).wait(100).amounts("heal", name="mend")
    assert near(len(healed), 100, 1 / 3)
    assert max(healed) <= 12


def test_nothing_harms_the_tomb_while_the_king_lives():
    scene, _ = hall()
    tomb = scene.one("dwarf_king_tomb")
    hand(scene, "pickaxe").place(scene.hero, BEFORE_THE_TOMB).attack(tomb).kill(tomb)
    assert tomb.health.hp == 600


def test_his_death_raises_four_liches_round_the_tomb_and_does_not_end_the_fight():
    scene, king = hall()
    liches = scene.kill(king).all("dwarf_lich")
    assert sorted(map(scene.at, liches)) == [(14, 5), (15, 4), (15, 6), (16, 5)]
    assert set(dropped(scene)) == {"sokoban_page_4"}
    assert not scene.fight.result


@pytest.mark.parametrize("status", ["poison", "burning", "paralysis"])
def test_the_tomb_takes_a_status_only_once_the_king_is_dead(status):
    scene, king = hall()
    tomb = scene.one("dwarf_king_tomb")
    assert scene.give_status(tomb, status).statuses(tomb) == ["royal_ward"]
    assert scene.kill(king).give_status(tomb, status).statuses(tomb) == [status]


def test_then_any_weapon_wears_the_tomb_down():
    scene, tomb = unwarded()
    assert 590 <= scene.attack(tomb).one("dwarf_king_tomb").health.hp < 600


@pytest.mark.parametrize("seed", range(10))
def test_exactly_four_pickaxe_hits_break_the_tomb(seed):
    scene, tomb = unwarded(seed)
    hand(scene, "pickaxe")
    while tomb.alive and scene.fight.hero_turns < 20:
        scene.attack(tomb)
    assert not tomb.alive
    assert len(hits(scene, "hero", "dwarf_king_tomb")) == 4


def test_the_tombs_end_dissolves_liches_and_dwarves_and_wins():
    scene, tomb = unwarded()
    bring(scene, "undead_dwarf", SOUTH)
    assert scene.kill(tomb).fight.creatures == [scene.hero]
    assert scene.fight.result == codes.WON


def test_the_tomb_yields_the_key_the_armor_kit_and_4900_to_10000_gold():
    gold = []
    for seed in range(100):
        scene, tomb = unwarded(seed)
        assert {"skeleton_key", "armor_kit"} <= set(dropped(scene.kill(tomb)))
        gold += scene.amounts("drop", name="gold")
    assert 4900 <= min(gold) < 5200
    assert 9700 < max(gold) <= 10000


@pytest.mark.parametrize(
    ("name", "place", "chance"), [("undead_dwarf", (8, 4), 0.2), ("dwarf_lich", AFAR, 1 / 15)]
)
def test_a_courtiers_hit_may_paralyse(name, place, chance):
    scene = meet(name, place)[0].wait(600)
    assert near(len(scene.events("buff", name="paralysis")), len(hits(scene, name)), chance)


def test_a_lich_runs_from_melee_and_shoots_from_afar():
    scene, lich = meet("dwarf_lich")
    assert scene.wait(2).distance(lich) == 2
    assert {"ranged", "physical"} <= set(blows(scene, "dwarf_lich")[0]["tags"])


def test_a_cornered_lich_raises_wraiths_instead_of_attacking():
    scene, _ = meet("dwarf_lich", CORNER)
    freeze(*[bring(scene, "undead_dwarf", place) for place in [(13, 0), (14, 1)]])
    assert len(scene.place(scene.hero, (13, 1)).wait(8).all("red_wraith")) == 8
    assert blows(scene, "dwarf_lich") == []


def test_a_wraith_has_one_hp_and_its_touch_may_bring_vertigo():
    scene, wraith = meet("red_wraith", depth=20)
    assert wraith.health.hp == 1
    assert scene.wait(40).events("buff", name="vertigo")


def test_liches_and_wraiths_drop_at_the_wikis_chances():
    counts = haul("dwarf_lich", 400)
    assert near(counts["black_berry"], 400, 0.2)
    assert near(counts["potion_of_healing"], 400, 0.2)
    counts = haul("red_wraith", 800)
    assert near(counts["red_dew"], 800, 0.5)
    assert counts["red_dew"] + counts["yellow_dew"] == 800
    assert near(counts["ring_of_wealth"], 800, 0.04)
