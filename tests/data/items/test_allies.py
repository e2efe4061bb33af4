"""Bombs, turrets and the Egg."""

import pytest

from roguelike.engine.new_fight import new_fight
from roguelike.engine.storage.loadout import write_loadout
from tests.data.yard import BESIDE, FAR, NEAR, TRAP, give, lost, put, refused, use, yard


def test_a_bomb_goes_off_two_turns_later_hardest_at_its_centre_and_spares_nobody():
    for scene in yard().seeds(10):
        centre, outside = put(scene, "post"), put(scene, "post", (10, 2))
        use(scene, "bomb", at=centre)
        assert not scene.events("damage")
        scene.wait(2)
        assert 16 <= lost(centre) <= 32
        assert 1 <= lost(scene.hero) <= 32
        assert lost(outside) == 0


def test_a_cluster_bomb_scatters_blasts_up_to_three_cells_away():
    reached = 0
    for scene in yard().seeds(10):
        edge = put(scene, "post", (8, 0))
        use(scene, "cluster_bomb", at=FAR).wait(2)
        reached += lost(edge) > 0
        assert lost(scene.hero) == 0
    assert 0 < reached < 10


def test_a_seeking_bomb_walks_to_an_enemy():
    scene = yard()
    enemy = put(scene, "lurker", (0, 1))
    use(scene, "seeking_cluster_bomb", at=(5, 2)).wait(8)
    assert lost(enemy) > 0
    assert not scene.all("walking_bomb")


def test_a_dumpling_bomb_lulls_monsters_and_removes_the_unhurt():
    scene = yard()
    fresh, hurt = put(scene, "post", FAR), put(scene, "post", (11, 1))
    immune = put(scene, "warded", (11, 3))
    use(scene.hurt(hurt, 1), "dumpling_bomb", at=FAR).wait(8)
    assert [scene.statuses(one) for one in (fresh, hurt, immune)] == [["sleep"], ["sleep"], []]
    assert scene.distance(fresh, FAR) > 4
    assert (scene.at(hurt), scene.at(immune)) == ((11, 1), (11, 3))


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("mr_destructo", 11, 23), ("mr_destructo_2", 31, 43), ("orb_of_zot", 100, 300)],
)
def test_a_turret_fires_past_armor_until_it_wears_out(name, low, high):
    scene = yard()
    scene.give_status(put(scene, "lurker", FAR), "barkskin", 9999)
    use(scene, name, "throw", at=BESIDE).wait(30)
    rays = scene.amounts("damage", target="lurker")
    assert len(rays) >= 10
    assert low <= min(rays) <= max(rays) <= high
    assert not scene.all("turret")


def test_a_turrets_ray_hits_a_hero_in_its_way():
    scene = yard()
    put(scene, "lurker", FAR)
    assert lost(use(scene, "mr_destructo", at=(5, 2)).wait(2).hero) > 0


def test_the_orb_of_zot_rests_after_use_and_holds_a_journal_page():
    scene = use(yard(), "orb_of_zot", "throw", at=BESIDE)
    assert refused(scene, "orb_of_zot", "throw", at=NEAR)
    scene.use("orb_of_zot", "smash")
    assert (scene.carried("orb_of_zot"), scene.carried("dolyahaven_page")) == (0, 1)


def test_the_egg_hatches_after_five_doses_of_poison():
    scene = use(yard(), "egg", "throw", at=TRAP).move("sw", "s")
    give(scene, "potion_of_mending")
    scene.use("egg", "steep", on="potion").give_status(scene.hero, "poison", 1)
    assert refused(scene, "egg", "hatch")
    scene.give_status(scene.hero, "poison", 1).use("egg", "hatch")
    assert (len(scene.all("violet_dragon")), scene.carried("egg")) == (1, 0)


def hatched():
    scene = yard()
    give(scene, "egg")
    for _ in range(5):
        scene.give_status(scene.hero, "poison", 1)
    return scene.use("egg", "hatch")


def test_the_dragon_breathes_poison_then_bites():
    scene = hatched()
    enemy = put(scene, "lurker", (0, 2))
    scene.wait(12)
    assert scene.events("buff", name="poison", target="lurker")
    assert len(scene.events("act", name="breathe")) == 1
    assert len(scene.events("damage", source="violet_dragon", target_entity=enemy.id)) > 3


def test_the_dragon_comes_to_the_next_fight():
    scene = hatched()
    fight = new_fight(scene.content.matchup("test"), 1, loadout=write_loadout(scene.fight))
    assert [creature.kind.id for creature in fight.creatures[1:]] == ["violet_dragon"]
